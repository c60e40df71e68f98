## The other hand methods.

berger-whole-table = To write the whole table, begin round 1 with { $first }, then { $from }, and so on inwards. For each next round, add { $half } to every number but { $last }, and reverse the colours on the board of { $last }. So { $from } becomes { $to }.
berger-first-exchanged = Their first game is in one of the two rounds that change places, but the second cycle keeps the table's order.
berger-again = For the second game, add the length of a cycle to the round of the table: { $sum }.
berger-opponent-method = To find a number's opponent, add 1 to the round and subtract the number; bring the result between 1 and { $cycle }. If that is the number itself, it meets { $last }, whose own opponent is found as for board 1 ({ $article }).
berger-opponent =
    Round { $round }: { $sum }{ $whose ->
        [own] , which is the number itself
       *[other] {""}
    }, so the opponent is { $opponent }.
berger-other-round = Your boards are those of round { $round }.
berger-task-meeting = find when { $players } meet
berger-ask-meeting =
    { $cycles ->
        [one] In which round do { $players } meet, and who has White?
       *[other] In which two rounds do { $players } meet, and who has White in the first game?
    }

## Varma's groups.

berger-varma-table = No two numbers of one group meet in the last three rounds. An odd field takes the groups of the next even one, without its last number.
berger-varma-group = Number { $player } is in group { $group }, with { $others } ({ $article }).
berger-varma-none-of-them = None of them is in the group.
berger-task-varma = find the group and the last opponents of number { $player }
berger-ask-varma =
    The numbers are drawn by Varma's tables, and the first player of a federation draws number { $player }. Which numbers may the others of that federation draw? Whom does number { $player } meet in the last three rounds?{ $field ->
        [odd] {" "}Write { $last } for a free round.
       *[even] {""}
    }

## A withdrawal.

berger-played = { $players } players were in a round robin. Each row has one player's results against each opponent; { $win } and { $loss } are a win and a loss by forfeit.
berger-task-withdrawal = give the points after player { $player } withdrew
berger-ask-withdrawal = Player { $player } withdrew. Do that player's results stay in the standings, yes or no? Give the final points of the others, in the order of their numbers.
berger-completed = Player { $player } completed { $played } of { $scheduled } games.
berger-withdrawn =
    { $fate ->
        [out] That is less than half, so all results against player { $player } leave the standings, the wins by forfeit too. The games that were played are still rated
       *[in] That is at least half, so all results against player { $player } stay, and the missed games are wins by forfeit
    } ({ $article }).

## The audit.

berger-audit-title = { $file }: { $verdict }
berger-audit-terms =
    This round robin is held against the Berger table for { $players } players{ $cycles ->
        [exchanged] , in two cycles, with the last two rounds of the first exchanged
        [plain] , in two cycles, each in the table's order
       *[one] {""}
    } ({ $article }).
berger-audit-lots = The numbers in the file do not fit the table. The rounds are judged as if the players had drawn these, which the pairings suggest:
berger-column-number = Number in the table
berger-audit-right =
    { $count ->
        [one] the round follows
       *[other] all { $count } rounds follow
    } the Berger table{ $numbers ->
        [other] , with other numbers
       *[own] {""}
    }
berger-audit-differs =
    { $rounds_count ->
        [one] round { $rounds } differs
       *[other] rounds { $rounds } differ
    } from the Berger table
berger-audit-not-due = The table does not have { $boards } in this round.
berger-audit-missing = It has { $boards }, which the file lacks.
berger-audit-reversed = The table gives { $boards } the other colours.

## Faults. Each has its remedy in the message ending in -fix.

berger-two-players = Two different players are needed, with numbers from 1 to { $last }.
berger-two-players-fix = Give both numbers.
berger-no-varma = Varma's tables are for one cycle of 9 to 24 players.
berger-no-varma-fix = Give a round robin of that size.
berger-varma-number = This question needs one number of the table that is not alone in its group.
berger-varma-number-fix = Write another under the key number.
berger-needs-table = An exercise with a played event can ask only about a withdrawal.
berger-needs-table-fix = Ask a question of the kind withdrawal, or give only the number of players.
berger-one-withdrawal = This question needs a finished round robin that just one player has left.
berger-one-withdrawal-fix = Give the system and every round, with that player's missed games as forfeits.
