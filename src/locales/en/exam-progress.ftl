## Shown on a terminal while the files are made.

exam-writing = Writing the papers
