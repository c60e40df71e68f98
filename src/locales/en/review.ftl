## Missed rules that come back.

review-title = Due for review
review-lead = A rule that you miss comes back after a day, and again a week later. Solve a fresh exercise on each of these, at the first try and without help.
review-opening = First a review of what you missed earlier: { $rules }. Type skip to leave one for another time.
review-exercise = Review: a fresh exercise on { $topic }.
review-dates =
    { $days ->
        [0] Due for review now: { $rules }.
        [one] Due for review within a day: { $rules }.
       *[other] Due for review within { $days } days: { $rules }.
    }
