//! Round chess: schedules in which nobody sits out.
