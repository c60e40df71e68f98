## Shown on a terminal while long work goes on.

common-working = در حال انجام
exam-writing = در حال نوشتن برگه‌ها
