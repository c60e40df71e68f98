## The exercises on tie-breaks.

course-title-count-wins = Count the wins
course-title-progressive-scores = Progressive scores
course-title-rounds-elected = Rounds elected to play
course-title-rank-by-black-wins = Rank by wins with Black
course-title-buchholz = A first Buchholz
course-title-rank-by-buchholz = Rank by Buchholz, cut 1
course-title-median-buchholz = An error in a median
course-title-fore-buchholz = Before the last round is played
course-title-sonneborn-berger = Sonneborn-Berger
course-title-koya = Koya
course-title-rank-a-round-robin = Rank a round robin
course-title-all-have-met = All have met
course-title-a-game-is-missing = A game is missing
course-title-forfeit-in-the-group = A forfeit inside the group
course-title-encounter-comes-second = Direct encounter after another tie-break
course-title-opponent-withdrew = An opponent withdrew
course-title-opponent-came-back = An opponent came back
course-title-dummy = The dummy's score
course-title-voluntary-cut = Which term is cut
course-title-error-in-a-cut = An error in the standings
course-title-rank-with-byes = Rank with unplayed rounds
course-title-average-rating = The opponents' average
course-title-performance = A performance rating
