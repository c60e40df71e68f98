## A file that is no trace.

verify-refused = { $file } cannot be read as a trace. { $cause } To make a trace, run { $command }.
verify-too-large = It is larger than { $megabytes } MB.
verify-not-json = A trace is a JSON object, and this is not one.
verify-no-events = It has no list of events.
verify-malformed = The reader says: { $error }.
verify-other-format = It has format { $format }, and this version of swisstrace reads format { $known } only. A newer version may read it.

## A true trace.

verify-true =
    { $count ->
        [0] { $round }: the trace is true, as there is nobody to pair
        [one] { $round }: the one event of the trace is true
       *[other] { $round }: all { $count } events of the trace are true
    }
verify-proved = Proved
verify-proved-position = The players' histories agree with each other and with their scores.
verify-proved-steps = No step is missing, added or out of order, and each has the right article and players.
verify-proved-values = Every card, criterion value, proof, colour and board follows from the position.
verify-proved-search = Each accepted candidate is the earliest of the best, and each rejected choice loses first on the stated rule. This was found without the engine, by trying every candidate that could be best.
verify-proved-search-small = In brackets of up to { $most } players that are not named below, the accepted candidate is the earliest of the best, and each rejected choice loses first on the stated rule. This was found without the engine.
verify-trusted = Taken on trust
verify-trusted-facts = The position is that of the real tournament: its results, its initial ranking and who is present.
verify-trusted-prohibited = The prohibited pairs that the trace lists are just those that the event has announced.
verify-trusted-none-prohibited = The event has no prohibited pairs in this round.
verify-trusted-virtual = The pairing scores hold the right virtual points.
verify-trusted-adjusted = The points hold the arbiter's adjustments correctly.
verify-trusted-definitions = We have read the Handbook's definitions and criteria correctly. The check shares that reading with the engine.
verify-trusted-search =
    { $brackets_count ->
        [one] Bracket { $brackets } has
       *[other] Brackets { $brackets } have
    } too many possibilities to try. There the engine's search vouches, claim by claim, that no better or earlier candidate exists.

## A false trace.

verify-false = { $round }: the trace is false
verify-at-position = The position is wrong.
verify-at-end = The trace ends too soon.
verify-at-event = Event { $number }, { $event }, is the first false one.
verify-at-entry = Event { $number } is the first false one.
verify-true-so-far =
    { $count ->
        [one] The first event is true.
       *[other] The first { $count } events are true.
    }
verify-event = the { $kind } event
verify-event-about = the { $kind } event about { $players }
verify-unreadable = It is not an event. The reader says: { $error }.
verify-ends-early = The next must be { $due }.
verify-out-of-place = Here must come { $due }. A step is missing, added or out of order.
verify-extra = The pairing is already finished, so nothing may follow.
verify-differs = Its { $field } is { $said }, but the position gives { $right }.
verify-lacks = It has no { $field }, but the position gives { $right }.
verify-unfounded = Its { $field } is { $said }, but there should be none.
verify-no-candidate = This bracket has no legal candidate.
verify-loses-nothing = The choice that concerns { $players } comes first and loses nothing, so it cannot be passed over.

verify-proof-strangers = Its proof names a player twice, or one who is not among those to be paired.
verify-proof-even-group = Its proof has a group with an even number of players, who could all meet each other.
verify-proof-may-meet = Its proof needs { $player } to be kept from { $other }, but they may meet.
verify-proof-idle = Its proof lists { $player } as a possible opponent, but none of its players may meet { $player }.
verify-proof-bye = Its proof is wrong about whether one of its players can have the bye.
verify-proof-count = Its proof shows no shortage: the places needed are { $needed }, and those available are { $places }.
verify-proof-rival = Its rival is not a legal candidate that has the rejected choice and fails in the stated way.

verify-position-round = There is no round { $round } in a tournament of { $total } rounds, or there are more than 99 rounds.
verify-position-scoring = A win must be worth more than a loss.
verify-position-empty = It has no players.
verify-position-number = The pairing number { $player } is used twice, or is not between 1 and { $most }.
verify-position-history = The history of { $player } must have one entry for each earlier round: { $rounds } in all.
verify-position-prohibited = A prohibited pair names { $player }, who is not in the tournament.
verify-position-one-sided = In round { $round }, { $player } was paired with { $opponent }, but the history of { $opponent } does not have the other side of that game.
verify-position-result = In round { $round }, the game of { $player } brought more points than a win or fewer than a loss.
verify-position-score = Before round { $round }, the score of { $player } is given as { $stated }, but the results give { $sum }.
verify-position-unpairable = It has no legal pairing, so it can have no trace.
