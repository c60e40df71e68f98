## Why not this pair, or this bye?

why-title-pair = { $round }: why not { $first } against { $second }?
why-title-bye = { $round }: why not the bye for { $player }?
why-has-bye = { $player } has the bye in this round.
why-they-meet = They do meet: { $board } is on board { $number }.
why-they-meet-reversed = They do meet, but with the other colours: { $board } is on board { $number }.
why-verdict = Because of { $rule }.
why-shared-bracket = Both are in bracket { $number }.
why-apart = { $first } (score { $first_score }) and { $second } (score { $second_score }) are never in one bracket.
why-bye-goes-to = The bye goes to { $player }.
why-first-change = The best pairing with your choice first departs from the right one in bracket { $number }.
why-accepted = The accepted candidate is { $candidate }.
why-departs = With your choice it would be { $candidate }.
why-among-others = one that has, among other pairs, { $candidate }
why-cannot-go-on = Nor could the round be completed after that candidate.
why-higher-bye = In the end the bye would also fall on the score { $own }, when it must fall on { $lowest } ({ $article }).
why-side-by-side = The whole round, with * on what differs:
why-side-by-side-changes = The games that differ:
why-column-right = Right pairing
why-column-wished = With your choice
why-marked = { $text } *
why-bye-cell = bye: { $player }

## One player's round.

why-title-player = { $round }: player { $player }
why-plays = { $player } has { $colour } against { $opponent } on board { $number }.
why-heading-opponent = Why this opponent?
why-heading-bye = Why the bye?
why-heading-colour = Why this colour?
why-heading-float = Is it a float?
why-in-bracket = Bracket { $number }.
why-seat =
    { $player } starts in place { $place } of { $part ->
        [remainder] the remainder's { $subgroup }
       *[bracket] { $subgroup }
    }, opposite { $facing }.
why-seat-unfaced =
    { $player } starts in place { $place } of { $part ->
        [remainder] the remainder's { $subgroup }
       *[bracket] { $subgroup }
    }, with nobody opposite.
why-paired-here = The accepted candidate pairs { $player } with { $opponent }.
why-alternatives = The other opponents here:
why-nearest-alternatives = The nearest of the other opponents here:
why-float-bye = Yes. The bye counts as a downfloat ({ $article }).
why-no-float = No. Both players have the score { $score } ({ $article }).
why-float =
    Yes. { $player } has the score { $own } and { $opponent } has { $other }, so this round is
    { $direction ->
        [down] a downfloat
       *[up] an upfloat
    } for { $player } ({ $article }).

## Bad usage.

why-unknown-player = The tournament has no player { $player }. Give a pairing number, as { $command } shows them.
    .site = The tournament has no player { $player }. Give a pairing number, as the cards show them.
why-absent-player = Player { $player } is not playing in round { $round }, and so is not paired.
why-same-player = A pair needs two different players, and { $player } is given twice.
why-no-bye = Round { $round } has an even number of players, so nobody gets the pairing-allocated bye.
