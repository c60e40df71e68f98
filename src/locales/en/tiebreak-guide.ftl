## A question, one step at a time.

tiebreak-guide-terms = The terms
tiebreak-guide-term = What does round { $round } ({ $result }) give to { $code } of player { $player }?
tiebreak-guide-cuts = The cut
tiebreak-guide-cut = Which term is cut now?
tiebreak-guide-option = { $value }, from round { $round }
tiebreak-guide-value = What is { $code } of player { $player }?
tiebreak-guide-sum = In direct encounter, how many points does player { $player } have against { $others }?
tiebreak-guide-has = Player { $player } has { $sum }.
tiebreak-guide-all-met = For direct encounter, has each of players { $players } met each of the others?
tiebreak-guide-all = All have met.
tiebreak-guide-not-all = A game is missing.
tiebreak-guide-met =
    Player { $player } has met { $met_count ->
        [0] none of them
       *[other] { $met }
    }.
tiebreak-guide-leader = Who stays ahead of all the others, even if they win their missing games? It may be nobody.
tiebreak-guide-highest = Who ranks highest of { $players }? If some share that rank, name them all.
tiebreak-guide-wrong-lines = Whose published line is wrong? Name each such player.
tiebreak-guide-compare = Hold what you have just worked out against the published lines, one at a time.
