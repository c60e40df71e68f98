## Time controls.

clock-heading = Time control { $control }
clock-minutes =
    { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }
clock-minutes-seconds =
    { $minutes ->
        [0] {""}
        [one] 1 minute{" "}
       *[other] { $minutes } minutes{" "}
    }{ $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }
clock-for-moves = { $time } for { $moves } moves
clock-for-rest =
    { $part ->
        [rest] then { $time } for the rest of the game
       *[whole] { $time } for the whole game
    }
clock-with-increment =
    { $base } with { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    } added for each move
clock-each = Each player has { $periods } ({ $control }).
clock-unequal = White has { $white }. Black has { $black }.
clock-no-ratings = No rating is given, so both players are taken as rated below 1800. In standard play, a higher rating needs more time.
clock-higher-rating = The higher rating of the two is { $rating }.
clock-ratings = The players are rated { $ratings }.
clock-shorter-side = The shorter of the two times is judged.
clock-increments = { $added } of increments ({ $moves } × { $each } seconds)
clock-time =
    For 60 moves a player has { $parts_count ->
        [one] { $time }
       *[other] { $parts }: { $time } in all
    }.
clock-repeated = The last period has a number of moves, so it is taken to repeat.
clock-open-move-61 = A period that begins at move 61 is not added; FIDE's text leaves this open.
clock-pace =
    { $pace ->
        [blitz] That is 10 minutes or less, so the game is blitz
        [rapid] That is more than 10 minutes and less than 60, so the game is rapid
       *[standard] That is 60 minutes or more, so the game is standard
    } ({ $article }).
clock-needs-equal-times = In rapid and blitz, both players must have the same time.
clock-needs-three = Rated blitz needs more than 3 minutes.
clock-needs-thirty = A first period needs at least 30 moves, and this one has { $moves }.
clock-needs-time = A player is rated { $rating } or more, so at least { $time } are needed.
clock-needs-an-hour = Neither player is rated 1800 or more, so 60 minutes are enough.
clock-rated =
    The game can be rated on the { $pace ->
        [blitz] blitz
        [rapid] rapid
       *[standard] standard
    } list ({ $article }).
clock-not-rated = The game cannot be rated ({ $article }).
clock-a-day =
    { $pace ->
        [standard] A day may hold 12 hours of play, so the most rounds in a day are { $rounds }.
       *[other] The most rounds in a day are { $rounds }.
    }
clock-column-seconds = Seconds for 60 moves
clock-task = judge the time control
clock-ask = How many minutes has a player for 60 moves? Is the game blitz, rapid or standard? Can it be rated, yes or no?
clock-two-ratings = A game has only two players.
clock-two-ratings-fix = Give one rating or two.
