## The short name of each rule on ratings, norms, round robins, prizes and time controls.

rule-name-rated-games = the games that are rated
rule-name-five-games = five games for a rating
rule-name-lowest-rating = the lowest rating
rule-name-difference-table = from a score to a rating difference
rule-name-expected-score = the expected score
rule-name-zero-score = a first event with no points
rule-name-added-draws = the two added draws
rule-name-initial-rating = the initial rating
rule-name-four-hundred = the 400-point rule
rule-name-rating-change = the change of a rating
rule-name-k-factor = the coefficient K
rule-name-rating-rounding = rounding a change
rule-name-rapid-ratings = rapid and blitz ratings
rule-name-womens-titles = titles for women
rule-name-norm-event = events that give norms
rule-name-norm-games = the number of games, and ignoring some
rule-name-norm-counted-games = the games that count for a norm
rule-name-norm-federations = other federations
rule-name-norm-one-federation = opponents from one federation
rule-name-norm-titles = the opponents' titles
rule-name-rating-floor = the rating floor
rule-name-norm-average = the opponents' average
rule-name-norm-performance = the performance for a norm
rule-name-norm-table = the table for performances
rule-name-whole-title = from norms to the title
rule-name-varma-groups = Varma's groups
rule-name-withdrawal = leaving a round robin
rule-name-hort-system = the Hort system
rule-name-equal-shares = equal shares
rule-name-prizes-by-place = prizes by place
rule-name-prize-limit = a limit on the places
rule-name-least-prize = a least amount
rule-name-rapid-game = rapid and standard games
rule-name-blitz-game = blitz games
rule-name-rated-time = the time that a rated game needs

## The subjects.

subject-name-pairing = Pairing
subject-name-tiebreaks = Tie-breaks
subject-name-ratings = Ratings
subject-name-norms = Title norms
subject-name-round-robin = Round robins
subject-name-prizes = Prizes
subject-name-time-controls = Time controls
