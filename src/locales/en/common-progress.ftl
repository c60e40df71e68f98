## Shown on a terminal while long work goes on.

common-working = Working
