## Shown on a terminal while the files are made.

exam-writing = در حال نوشتن برگه‌ها
