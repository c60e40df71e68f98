## Berger tables.

berger-title =
    Berger table for { $players } players{ $cycles ->
        [one] {""}
       *[other] , two cycles
    }
berger-round-title = Round { $round } of a round robin of { $players }
berger-column-free = Free
berger-terms =
    { $players } players, numbered by lot, play a round robin of { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    } by the Berger table.
berger-terms-double = Everyone meets twice. The last two rounds of the first cycle are exchanged, as FIDE recommends; the second cycle keeps the table's order, with the colours reversed.
berger-terms-odd = One player is free in each round; write that player as the bye.

## The rule.

berger-detail = Call the highest number M, adding one to an odd field; whoever meets that added number is free. In round r, M meets (r + 1) / 2 if r is odd, and has Black; if r is even, M meets (r + M) / 2, and has White. For the other boards, count up and down from M's opponent, one step for each board. Bring each number back between 1 and M − 1 by adding or subtracting M − 1. The one reached by counting up has White.
berger-example = This is the table for { $players } players, with White first.

## The working.

berger-odd = The field is odd, so the number { $last } is added, and whoever meets it is free.
berger-method = The table's highest number is { $last } ({ $article }). Any other number that falls outside 1 to { $cycle } is brought back by adding or subtracting { $cycle }; an arrow shows that.
berger-exchanged = The last two rounds of the first cycle are exchanged, so round { $round } is round { $source } of the table.
berger-second-cycle = Round { $round } is in the second cycle: it is round { $source } of the table, with the colours reversed.
berger-pivot =
    Round { $round } of the table is { $parity ->
        [odd] odd
       *[even] even
    }, so the opponent of { $last } is { $sum }.
berger-free = So player { $player } is free.
berger-first-board =
    In the table, { $last } has { $parity ->
        [odd] Black in an odd round
       *[even] White in an even round
    }. { $colours ->
        [reversed] With the colours reversed, board 1 is
       *[plain] So board 1 is
    } { $board }.
berger-others =
    Count up and down from { $player }, one step for each board. The number reached by counting up has { $colours ->
        [reversed] White in the table, and so Black here.
       *[plain] White.
    }
berger-up = Up
berger-down = Down

## One pair.

berger-when = To find the round of the table in which two players meet, add their numbers and subtract 1; if that is above { $cycle }, subtract { $cycle }. Here { $sum }.
berger-when-last = To find the round of the table in which a player meets { $last }, double the player's number and subtract 1; if that is above { $cycle }, subtract { $cycle }. Here { $sum }.
berger-meet =
    So { $players } meet in { $rounds_count ->
        [one] round
       *[other] rounds
    } { $rounds } of this event.
berger-is-free =
    So player { $player } is free in { $rounds_count ->
        [one] round
       *[other] rounds
    } { $rounds } of this event.
berger-colour =
    The sum of the numbers is { $parity ->
        [odd] odd ({ $sum }), so the table gives White to the lower,
       *[even] even ({ $sum }), so the table gives White to the higher,
    } { $white }.
berger-colour-last = Against { $last }, the numbers up to { $half } have White and the others have Black. So the table gives White to { $white }.
berger-colour-reversed = The second cycle reverses the colours.
berger-colour-so = The board is { $board }.

## Marking and hints.

berger-wrong-pair = { $players } do not meet in this round
berger-not-free = Player { $player } is not free in this round
berger-wrong-colours = { $pair } does not have the right colours
berger-one-free = Only one player is free in a round.
berger-board-order = The boards follow the count up and down from the player who meets { $last }, one step for each board.
berger-hint-start = First find who meets { $last }, the table's highest number, in this round. Every other board is counted from that player.
berger-hint-mistake = Look again at what you wrote for { $players }.

## Faults. Each has its remedy in the message ending in -fix.

berger-players = A Berger table is for { $least } to { $most } players.
berger-players-fix = Write the number of players.
berger-cycles = A round robin has one cycle or two.
berger-cycles-fix = Write 1 or 2.
berger-no-such-round =
    There is no round { $round }: this round robin has { $count ->
        [one] one round.
       *[other] { $count } rounds.
    }
berger-no-such-round-fix = Name one of its rounds.
berger-no-round = This exercise does not say which round to pair.
berger-no-round-fix = Add the key round, with its number.
berger-impossible = No round robin fits this request. An easy one has one cycle and up to 8 players, a medium one has one cycle and more players, and a hard one has two cycles. Unless you give their number, there are 5 to 14 players.

## Guided steps.

berger-ask-free = Who meets { $last }, the number that is nobody's, and so is free?
berger-told-free = { $player } is free.
