## The pages of the subjects' commands.

web-calculate-title = Calculate
web-calculate-lead = Standings, ratings, norms, Berger tables, prizes and time controls, each with its working.
web-calculate-name-standings = Standings
web-calculate-about-standings = Rank an event by score and tie-breaks.
web-calculate-name-rating = Ratings
web-calculate-about-rating = Everyone's change of rating, and the initial ratings.
web-calculate-name-norm = Title norms
web-calculate-about-norm = Who made a norm, or what is needed in the last round.
web-calculate-name-berger = Berger tables
web-calculate-about-berger = The rounds of a round robin, and Varma's groups.
web-calculate-name-prizes = Prizes
web-calculate-about-prizes = By place, in equal shares, or by the Hort system.
web-calculate-name-timecontrol = Time controls
web-calculate-about-timecontrol = Blitz, rapid or standard, and whether it is rated.
web-calculate-full = Show all the working
web-calculate-show = Work it out
web-calculate-page = Save as a page
web-calculate-sheet = Save as a spreadsheet
web-calculate-all = All calculations
web-subjects = Subjects
web-welcome-more = The rest of the computed exam is taught in the same way: tie-breaks, ratings, norms, round robins, prizes and time controls.
web-welcome-subject = Each lesson works an example, and guides you through the first exercise. Every answer is marked step by step.
