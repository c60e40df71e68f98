## Prize money.

prize-heading = Prizes
prize-list =
    { $prizes_count ->
        [one] The prize is
       *[other] The prizes are
    } { $prizes }.
prize-system =
    { $system ->
        [place] They go by place alone.
        [equal] Players on equal points share equally.
       *[hort] Players on equal points share by the Hort system.
    }
prize-limit = Only the places down to { $limit } take part.
prize-minimum = No player without a prize of their own is paid less than { $minimum }.
prize-ranked = The tie-breaks have given these places.
prize-column-place = Place
prize-column-own = Prize of the place
prize-column-working = Working
prize-column-amount = Gets
prize-place = place { $place }
prize-places = places { $first } to { $last }
prize-cut = The limit leaves out everyone after place { $last }, even on equal points ({ $article }).
prize-pool = The players in { $places } have { $score } points each, and their prizes come to { $sum }.
prize-dropped = Among { $count }, place { $place } would get only { $amount }, and so drops out ({ $article }).
prize-share =
    The share { $count ->
        [one] of the one who is left
       *[other] of each of { $count }
    } is { $share }.
prize-rule =
    { $system ->
        [place] Each player gets the prize of the place.
        [equal] Each player of a tied group gets the share, and any other the prize of the place.
       *[hort] Each player of a tied group gets half the prize of the place and half the share; any other gets the prize of the place.
    }
prize-rest = The later places get nothing.
prize-rising = A later prize is larger than an earlier one. Check the list, and write no commas inside a sum.
prize-unbroken = No tie-break parts { $players }, and their amounts differ. They are listed by their numbers; settle their order before you pay.
prize-all-listed = It is assumed that nobody else has the last of these scores.
prize-left-over = There are more prizes than places that take part, so { $paid } of { $offered } is paid.
prize-rounding = Each amount is rounded to a hundredth, so they add up to { $paid }, not { $offered }.
prize-task = share out the prizes
prize-ask = What does each player get? Show the share of each tied group that has prize money.

## Faults. Each has its remedy in the message ending in -fix.

prize-numbers = “{ $text }” is not a number that can stand here.
prize-numbers-fix = Write plain numbers with at most two decimals, and no signs between the thousands.
prize-too-many = There can be at most { $most } prizes or players.
prize-too-many-fix = Leave out the players who are far from the prizes.
prize-out-of-order = Place { $place } has more points than the place above it.
prize-out-of-order-fix = The places must go by points, from the first down.
prize-no-question = No question can be asked on these prizes.
prize-no-question-fix = Some prize must be paid, and none may be above twenty million. Give them in thousands if need be.
prize-scores-or-file = The standings come either from a file or from a list of scores.
prize-scores-or-file-fix = Give just one of the two.
