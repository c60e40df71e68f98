## Norms: what is given and what is assumed.

norm-heading = Title norms
norm-for = { $who }: { $title } norm
norm-event =
    { $who } is in a { $system ->
        [robin] round robin
       *[swiss] Swiss event
    } of { $rounds } rounds.
norm-federation = The player's federation is { $federation }.
norm-no-federation = The player's federation is not given, so every opponent is taken as foreign.
norm-woman = The player is a woman.
norm-exempt = The event is exempt from the rules on federations.
norm-not-exempt = No exemption applies.
norm-opponents-unknown = An opponent whose federation is not given counts for no federation.
norm-assumed =
    It is assumed that the event was registered for norms, { $time ->
        [unknown] gave each player 120 minutes,{" "}
       *[known] {""}
    }and had at most two rounds a day. The shorter norms of world and continental events are not judged.
norm-too-fast = At { $control } a player has less than 120 minutes, so this event gives no norms unless FIDE approved it specially ({ $article }). The figures show only whether the other requirements are met.
norm-too-early = The event began before 2024, when these rules came into force.
norm-unfinished = Some games before the last round have no result yet, and do not count.
norm-exempt-as-stated = As you said, the event is exempt from the rules on federations.
norm-no-exemption = The file shows no exemption from the rules on federations. It cannot show that of a zonal or of a national championship.
norm-visitors = Every round has at least { $players } rated visitors from { $federations } federations, { $masters } of them GM, IM, WGM or WIM. So the event is exempt from the rules on federations ({ $article }).
norm-visitors-short = An exemption from the rules on federations needs 20 rated visitors from 3 federations in every round, 10 of them GM, IM, WGM or WIM ({ $article }). The least numbers here are { $players }, { $federations } and { $masters }. A visitor who misses one round is not counted in it; FIDE's text leaves that open.
norm-players-unknown =
    { $count ->
        [one] One player has no federation, and counts
       *[other] { $count } players have no federation, and count
    } for none.
norm-sex-unknown = Where the file does not give the sex, a player is judged for the women's titles only if she holds one.
norm-nobody = No norm was found for a title that its player does not yet have.
norm-holds-all = The player already has the highest of these titles.
norm-requirements = What each title asks:
norm-least-performance = Least performance
norm-least-average = Least average
norm-column-floor = Floor for one opponent

## The working.

norm-met = ✓
norm-not-met = ✗
norm-test =
    { $mark } { $what }: { $value }; at { $limit ->
        [most] most { $bound } allowed
       *[least] least { $bound } needed
    } ({ $article }).
norm-test-sex = { $mark } This title is for women ({ $article }).
norm-requirement =
    { $what ->
        [games] Games
        [federations] Federations besides the player's own
        [own-federation] Games against the player's own federation
        [one-federation] Most games against one federation
        [title-holders] Games against title holders
        [required-titles] Games against a { $titles }
        [required-players] Different opponents who are a { $titles }
        [average] Average
        [score] Score
       *[performance] Performance
    }
norm-left-out =
    { $rounds_count ->
        [one] Round { $rounds } does
       *[other] Rounds { $rounds } do
    } not count: { $reason ->
        [federation] the opponent belongs to no FIDE federation
        [scoreless] in a round robin, an unrated opponent who scored nothing against rated players is left out
       *[unplayed] only rated play at the board does
    } ({ $article }).
norm-eight = The event has nine rounds, and the ninth point was a forfeit win or the pairing-allocated bye, so eight games will do ({ $article }).
norm-all-fail = The games that count give no norm as they stand: { $failure }.
norm-ignore-wins =
    A game against a beaten opponent may be ignored ({ $article }). Ignore { $rounds_count ->
        [one] round
       *[other] rounds
    } { $rounds }, and work everything out afresh.
norm-ignore-late =
    All games after some round may be ignored ({ $article }). Stop after round { $last }, which leaves out { $rounds_count ->
        [one] round
       *[other] rounds
    } { $rounds }.
norm-forfeit-as-loss = With just eight games, the last round's forfeit win may stand as a game that was lost ({ $article }). The absent opponent then counts.
norm-federations = The games by federation: { $list }.
norm-from = { $federation } { $count }
norm-fide-flag = { $flag } is no federation.
norm-tests-lifted = The exemption lifts the three tests on federations ({ $article }).
norm-no-holder = { $title } does not count as a title here.
norm-double =
    In a double round robin, half of the games must be against this title or a higher one, and against three players. There { $games ->
        [one] is one such game
       *[other] are { $games } such games
    }.
norm-unrated = An unrated opponent counts as { $rating }.
norm-raised = The lowest opponent, { $rating }, is raised to the floor of { $floor } ({ $article }).
norm-none-raised = No opponent is below the floor of { $floor } ({ $article }).
norm-only-one = Nobody else is raised.
norm-open-double = That opponent is raised in both games; FIDE's text leaves this open.
norm-average = The average is { $sum }, which is taken as { $average } ({ $article }).
norm-share = The score is { $share }.
norm-performance = The performance is { $sum }.
norm-failure =
    { $what ->
        [sex] the title is for women
        [games] there are too few games
        [federations] the opponents come from too few federations
        [own-federation] too many opponents are from the player's own federation
        [one-federation] too many opponents are from one federation
        [title-holders] too few opponents hold a title
        [required-titles] too few opponents hold this title or a higher one
        [average] the average is too low
        [score] the score is below 35%
       *[performance] the performance is only { $performance }
    }
norm-yes = It is a norm for { $title }.
norm-no = It is no norm for { $title }: { $failure }.
norm-forfeit-no-help = Counting the last round's forfeit win as a lost game gives none either.
norm-ignoring-no-help = No permitted choice of games to ignore gives one either.
norm-too-long = There are so many games that not every choice of games to ignore was tried.
norm-open-mix = In a round robin, games may be ignored only if the mix of opponents holds without that; FIDE's own comment on this seems more lenient.
norm-open-free-round = A free round is not taken as a pairing-allocated bye; FIDE's text leaves this open.
norm-each-result = The title needs a performance of { $performance }. Judge each result of the last round with the table ({ $article }):
norm-if =
    { $result ->
        [loss] A loss
        [draw] A draw
       *[win] A win
    } gives { $score } of { $games }, or { $percentage }%, and { $sum }.
norm-if-ignored =
    That is with { $rounds_count ->
        [one] round
       *[other] rounds
    } { $rounds } ignored.
norm-needed = Needed in the last round: { $result }.

## Questions.

norm-task =
    { $kind ->
        [last] find what the { $title } norm needs in the last round
       *[norm] judge the { $title } norm
    }
norm-ask =
    { $kind ->
        [last] Which result does the player need in the last round for the { $title } norm: a loss, a draw or a win? Or is it impossible? Count the last opponent in your figures.
       *[norm] Has the player made a norm for { $title }, yes or no?
    } Give the figures of a set of games that gives the norm, or else of all that count.
norm-which-title = The exercise does not say which title is sought.
norm-which-title-fix = Add a question with the keys kind and title.
norm-needs-last-round = This question needs a card whose last round has an opponent and no result, and whose other rounds are over.
norm-needs-last-round-fix = Write pending as the result of the last round, and of no other.
norm-needs-results = A round of this card has no result yet.
norm-needs-results-fix = Give every result, or ask a question of the kind last_round.
norm-last-round-unpaired = There is no opponent in the last round, so nothing can be said of its result.
norm-last-round-unpaired-fix = Add the pairing of the last round to the file.
