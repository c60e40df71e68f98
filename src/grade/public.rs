//! What library users see of grading.
