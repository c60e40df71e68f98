## Ratings: what is given and what is assumed.

rating-heading = Ratings
rating-rated = { $who } is rated { $rating }.
rating-unrated = { $who } has no rating, and this is taken as the player's first event.
rating-has-k = K is { $k }.
rating-born = The player was born in { $year }.
rating-peak = The player's highest published rating is { $peak }.
rating-earlier-games = Before this month the player had completed { $games } rated games.
rating-month-games = In this month the player has { $games } rated games in all.
rating-assumed = It is assumed that the player { $assumed }.
rating-assume-peak = never had a higher rating
rating-assume-games = had completed 30 rated games
rating-assume-age = is over 18
rating-assume-month = has no other event in the month
rating-assumed-of-all = A file has no history. Where K is not given, it is assumed that each player had completed 30 rated games and never had a higher rating, and is over 18 unless the dates show otherwise. Nobody is taken to have another event in the month, and for an unrated player this is taken as the first event.
rating-date = The event began on { $day }.
rating-no-date = No date is given, so the rules in force since October 2025 are used.
rating-too-early = That is before March 2024, when these rules came into force, so FIDE's own figures for it may differ.
rating-control = The time control is { $control }.
rating-no-control = No time control is given, so the games are taken as standard games that are long enough to be rated.
rating-fast =
    That is { $pace ->
        [blitz] blitz
       *[rapid] rapid
    }, which has a list of its own ({ $article }); the ratings are taken as those that count on it.

## The working of a change.

rating-left-out =
    { $rounds_count ->
        [one] Round { $rounds } does
       *[other] Rounds { $rounds } do
    } not count: { $reason ->
        [bye] there was no game
        [forfeit] a forfeit is no game
        [pending] there is no result yet
        [marked] the result is marked as not rated
        [unrated] the opponent has no FIDE rating
        [fast] the time control does not suffice for rating
       *[mismatch] the ratings differ by 600 or more, and one is above 2600
    } ({ $article }).
rating-look-up = Look up each difference of ratings in the table of expected scores ({ $article }). Where the player is the lower rated, take the entry from 1.
rating-limited = A difference of more than 400 is taken as 400, in every such game ({ $article }).
rating-unlimited = The player is rated 2650 or more, so a difference of more than 400 is used as it is ({ $article }).
rating-column-difference = Difference
rating-column-row = Table row
rating-column-expected = Expected
rating-column-games = Games
rating-column-rounded = Rounded
rating-column-initial = Initial rating
rating-sum = Take the sum of the expected scores from the score: { $sum }.
rating-k =
    { $ground ->
        [stated] K is given as { $k }
        [master] The player has had a rating of 2400, so K is { $k } for good
        [newcomer] The player has never had 2400 and had not completed 30 games, so K is { $k }
        [junior] The player is at most 18 in this year and has never had 2300, so K is { $k }
        [strong] The player is at most 18 in this year but has had 2300, though never 2400, so K is { $k }
       *[usual] The player has never had 2400, is over 18 and had completed 30 games, so K is { $k }
    } ({ $article }).
rating-k-capped = But K times the month's games may not pass 700, and { $product }. So K is { $quotient }, rounded down: { $k }.
rating-k-uncapped = K times the month's games does not pass 700: { $product }.
rating-change = The change is K times the score less the expected score: { $product } ({ $article }).
rating-rounded = It is rounded once, a half away from zero, to { $change } ({ $article }).
rating-new = The new rating is { $sum }.
rating-lost = That is below 1400, so the player becomes unrated ({ $article }).
rating-no-games = No game counts.

## The working of an initial rating.

rating-counted =
    { $games ->
        [one] One game counts
       *[other] { $games } games count
    }, with a score of { $points }.
rating-average = The opponents' ratings add up to { $total }. Two draws against opponents rated 1800 are added ({ $article }), so the average is { $average }.
rating-share = With those two draws the score is { $share }, which is looked up as { $percentage }%.
rating-difference = For { $percentage }% the table gives { $difference } ({ $article }).
rating-initial-sum = Add that to the rounded average: { $sum }.
rating-initial =
    { $kind ->
        [capped] An initial rating has an upper limit, so it is { $rating }
       *[plain] The initial rating is { $rating }
    } ({ $article }).
rating-none =
    { $why ->
        [zero-score] The player has no points against rated opponents, so a first event is discarded and there is no rating
        [few-games] Five games against rated opponents are needed, so there is no rating yet. These games are kept, to be pooled with later ones
       *[below-1400] That is below 1400, so no rating is published
    } ({ $article }).
rating-none-in-brief =
    { $why ->
        [zero-score] none: no points
        [few-games] none: too few games
       *[below-1400] none: below 1400
    }
rating-open-half = A figure here falls on a half. The rating rules do not say which way it goes; it is rounded upwards, as for titles.

## Questions.

rating-task =
    { $kind ->
        [new_rating] work out the new rating
        [k] find K
        [initial] work out the initial rating
       *[change] work out the change of rating
    }
rating-ask =
    { $kind ->
        [new_rating] Work out the player's new rating. Show your steps.
        [k] Which K is used for the player in this month?
        [initial] Work out the player's initial rating, or write 0 if there is none yet. Show your steps.
       *[change] Work out the change of the player's rating. Show your steps.
    }
rating-needs-rated = This question is about a rated player, and the player has no rating.
rating-needs-rated-fix = Give the player a rating, or ask a question of the kind initial.
rating-needs-unrated = The player has a rating already, and so gets no initial one.
rating-needs-unrated-fix = Leave the rating out, or ask a question of the kind change.
rating-needs-games = None of the player's games counts, so there is nothing to work out.
rating-needs-games-fix = Add a game that counts.
