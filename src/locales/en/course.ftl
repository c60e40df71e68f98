## An exercise as it is put.

course-untitled = Exercise
course-question =
    Question { $number } ({ $marks ->
        [one] { $marks } mark
       *[other] { $marks } marks
    })
course-terms =
    { $title }. There are { $players } players and { $total ->
        [one] one round
       *[other] { $total } rounds
    }. The initial colour is { $colour }.
course-scoring = A win scores { $win }, a draw { $draw }, a loss { $loss } and the pairing-allocated bye { $bye }.
course-virtual-points = Virtual points in this round: { $points } for { $players }.
course-prohibited = The event's regulations keep players { $players } apart.
course-results = The results so far, each with the opponent, the colour and the points scored:
course-round = Round { $round }
course-game = { $opponent } { $colour } { $points }
course-forfeit = { $opponent } forfeit { $points }
course-no-game =
    { $kind ->
        [allocated] bye { $points }
        [requested] requested bye { $points }
       *[absent] absent { $points }
    }
course-cards = The pairing cards. CD is the colour difference, and ↓2 or ↑2 would be a downfloat or an upfloat in round 2.
course-ask-pair = Pair round { $round }, with colours.
course-ask-all-cards = Fill in every pairing card as it stands before round { $round }: { $columns }.
course-ask-cards =
    { $players_count ->
        [one] Fill in the pairing card of player { $players } as it stands
       *[other] Fill in the pairing cards of players { $players } as they stand
    } before round { $round }: { $columns }.
course-ask-spot = This pairing of round { $round } was published, with White first. Which pair or bye is the first error, and which article does it break?
course-ask-why-not = Player { $player } asks: “Why do I not play { $other } in round { $round }?” Answer with the article that decides it.
course-ask-why-no-bye = Player { $player } asks: “Why do I not get the bye in round { $round }?” Answer with the article that decides it.
course-column =
    { $column ->
        [score] score
        [difference] colour difference
        [prefers] preferred colour
        [strength] strength of preference
        [float] float in the last round
       *[earlier_float] float two rounds ago
    }
course-solution = Solution
