## Bad input.

roundchess-bad-count = “{ $typed }” is not a number of players from 3 to 26. Give such a number, or the players' names.
roundchess-name-count = Round chess needs from 3 to 26 players, but { $given } names were given.
roundchess-number-among-names = “{ $typed }” is a number, not a name. Give either one number of players, or only their names.
roundchess-name-twice = Two players are called { $name }. Add a surname or a letter to tell them apart.
roundchess-even-rings = Ring rounds need an odd number of players, and { $players } is even. An even field can play an ordinary all-play-all without a bye.
roundchess-no-steps = The walk has no steps. Write them as in { $example }.
roundchess-bad-step = Step { $place }, { $typed }, is not a number of boards to walk. Write small whole numbers, as in { $example }.
roundchess-many-steps = The walk has { $given } steps, and the most is { $most }. Give one cycle only: it is repeated.
roundchess-bad-result = Result { $place }, { $typed }, cannot be read. Write { $results }, or { $unfinished } for a game that has not ended.
roundchess-result-count =
    There are { $boards } boards, but { $given ->
        [one] one result was
       *[other] { $given } results were
    } given. Give one for each board in order, with { $unfinished } for a game that has not ended.
roundchess-ring-result-count =
    Each round has { $boards } boards and there are { $games } games in all, but { $given ->
        [one] one result was
       *[other] { $given } results were
    } given. Give whole rounds, board by board, with { $unfinished } for a game that has not ended.
roundchess-unplayable-warning = This walk cannot be played, because each player would have both colours on one board.

## Labels.

roundchess-teams = White-Black
roundchess-route = Boards, with White and Black in turn
roundchess-ring = Ring
roundchess-move = move { $number }

## The schedule.

roundchess-title = Round chess for { $players } players
roundchess-start =
    Set { $boards } boards in a ring, numbered clockwise. { $first } starts at board 1, { $second } at
    board 2, and so on. Everyone makes one move at each stop: for White, then for Black, in turn.
roundchess-steps = Between moves, all take these steps, again and again (plus is clockwise): { $steps }
roundchess-own-routes = No one list of steps serves everyone here, so each player repeats a route of their own.
roundchess-boards = The boards
roundchess-move-order = The players of a team move in the order shown.
roundchess-routes = The routes
roundchess-walk-caption = The walk of { $name }, from board { $start }: White on the white boards and Black on the black ones.
roundchess-rings-title = Ring rounds for { $players } players
roundchess-rings-idea =
    Everyone plays both neighbours at once: White against the next player in the ring, and Black
    against the one before. The last has White against the first. Board 1 is the first player's
    game with White, board 2 the second player's, and so on.
roundchess-ring-caption = Each player sits between two boards, and has White on the one that lies clockwise.

## The balance.

roundchess-balance = Who meets whom, counted from the boards
roundchess-games =
    { $games ->
        [one] one game
       *[other] { $games } games
    }
roundchess-games-range = { $least } to { $most } games
roundchess-colours =
    Each player has White in { $white ->
        [one] 1 game
       *[other] { $white } games
    } and Black in { $black }.
roundchess-balanced =
    The schedule is exactly balanced: every two players are teammates on { $teammates ->
        [one] 1 board
       *[other] { $teammates } boards
    } and opponents on { $opponents }.
roundchess-unbalanced = The schedule is not exactly balanced: two players are teammates in { $teammates } and opponents in { $opponents }.
roundchess-match = This is a match between two teams, which are the same on all { $boards } boards: { $first } against { $second }.
roundchess-rings-balance =
    There are { $games } games in { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }. Every two players meet in { $opponents }.
roundchess-pairs-table = The table gives the number of boards on which each pair are teammates, and opponents.
roundchess-teammates = Teammates
roundchess-opponents = Opponents
roundchess-pairs = Pairs

## The construction.

roundchess-why = How the schedule is made
roundchess-why-prime =
    { $players } is a prime. Square each number, divide by { $players } and keep the remainder. These
    remainders are the squares modulo { $players }; higher numbers only give the same ones again.
roundchess-number = Number
roundchess-square = Squared
roundchess-remainder = Remainder
roundchess-why-squares = The model route has White on the squares and Black on the non-squares.
roundchess-why-colours =
    { $name } has White on { $white_count ->
        [one] board
       *[other] boards
    } { $white }, has Black on { $black }, and passes board { $last } by.
roundchess-why-shortest =
    The route { $route } takes White and Black in turn, and its steps add up to { $length }. A complete
    search found no shorter cycle that alternates between these two sets of boards.
roundchess-why-turned = The others walk as { $name } does, each from a different board, so two players never need the same board at once.
roundchess-why-agreement =
    Two players have { $shared ->
        [one] one board
       *[other] { $shared } boards
    } in common, since each passes one by. The squares have a special property: however their
    pattern is shifted, it agrees with itself on { $same } of those boards and differs on { $other }.
    That is why the schedule is balanced.
roundchess-why-field =
    { $players } is not a prime, but it is { $prime } times { $prime }, so there is a finite field of
    { $players } numbers. Write a board's number as { $board }, with a and b less than { $prime }, and
    count board { $players } as 0. That board stands for { $number }. Add and multiply these numbers as
    usual, but keep only the remainders of a and b after dividing by { $prime }. Half of the numbers
    other than 0 are then squares.
roundchess-why-shifted =
    Every other route is that of { $name } with one number of the field added to each board, so two
    players never need the same board at once. Adding in the field is not a turn of the ring, which
    is why the players' steps differ.
roundchess-why-fairest =
    { $players } is neither a prime nor a power of one, so there is no finite field whose squares could
    be used. Instead, every way of dividing one player's { $divided } boards equally between White and
    Black was compared. With the same steps for all, none is exactly balanced, and none has a
    narrower range than this one.
roundchess-why-match =
    All take one step at a time, and the colour changes at every step. As { $players } is even, a
    player comes back to each board with the same colour as before. Those who start at odd boards
    always have White on the odd boards and Black on the even ones. The others have the opposite.
roundchess-why-stepping =
    Round 1 takes the players in order. Each further round counts one further along the list: every
    second player, then every third, and so on. As { $players } is a prime, each count reaches everyone
    before the ring closes. Two players are neighbours only in the round that counts their distance.
roundchess-why-zigzag =
    Counting along the list by a fixed step will not do here: a step of { $step } closes the ring after
    only { $closed } players. So these rings use Walecki's construction. Picture { $name } in the middle
    and the other { $others } on a circle. A ring goes from { $name } to the circle, zigzags across it (one
    place forwards, two back, three forwards, and so on) and returns to { $name }. Each round turns the
    zigzag by one place, and no two turns share a line.

## A person's own walk.

roundchess-playable = This walk can be played
roundchess-unplayable = This walk cannot be played
roundchess-returns = The walk returns to its start.
roundchess-strays = The walk does not return to its start: after the last step, { $name } is at board { $board }, not board 1.
roundchess-odd-steps = It has an odd number of steps, so everyone comes back to the start with Black to move.
roundchess-clash =
    { $name } plays both colours on board { $board }: move { $first } for { $first_side } and move
    { $second } for { $second_side }. The same happens to every other player.
roundchess-no-clash = Nobody plays both colours on a board.
roundchess-revisit = { $name } stops at board { $board } more than once in a cycle, and so makes more than one of the team's moves in it.
roundchess-length = The steps add up to a distance of { $length }.
roundchess-all-passes = After { $passes } passes through the steps, all are back at the start with White to move. The boards show that whole cycle.
roundchess-first-pass = The boards and counts below show only the first pass through the steps.

## Standings.

roundchess-standings = Standings
roundchess-place = Place
roundchess-points = Points
roundchess-won = Won
roundchess-drawn = Drawn
roundchess-lost = Lost
roundchess-shared-places = { $first }-{ $last }
roundchess-and-a-half = { $whole }.5
roundchess-so-far = These standings are not final. Games ended: { $ended } of { $games }.
roundchess-winner = { $name } wins.
roundchess-shared-win = { $names } tie for first place.
roundchess-match-score = The team of { $first } scores { $first_points }, and the team of { $second } scores { $second_points }.

## The rules of play.

roundchess-rules = Rules of play
roundchess-rule-room =
    Set { $boards } boards in a ring and number them clockwise. Give each a clock, a pen and its score
    sheet. Turn White's side of each board outwards, and play both colours from that side.
roundchess-rule-walk =
    Begin at the first board on your route card. Make one move there for White, walk to your next
    board, and make one move there for Black. Go on like this, and repeat the card until every game
    has ended.
roundchess-rule-sheet =
    Before you move, check that the next empty box on the score sheet has your initial. If it has
    somebody else's, wait for them. The sheet also tells you whether you may castle or take en
    passant. Write your move in the box before you leave.
roundchess-rule-teams =
    All who move for one colour on a board are a team. They do not discuss the game. In all else the
    ordinary laws of chess apply.
roundchess-rule-clock =
    Each team has { $minutes ->
        [one] one minute
       *[other] { $minutes } minutes
    } on the board's clock, and loses if that runs out. Walking costs no time: after your move, pause
    the clock, unless the next player is already there. Whoever finds it paused starts their own
    team's time.
roundchess-rule-limit =
    No move may take more than { $seconds ->
        [one] one second
       *[other] { $seconds } seconds
    }, so that nobody is kept waiting. Choose a timekeeper. When they call time, move at once.
roundchess-rule-end =
    The player whose turn it is may resign, offer a draw or accept one for the whole team. When a game
    ends, write down the result. That board stays on every route: walk on from it without moving.
roundchess-rule-points =
    You score what each of your teams scores: 1 for a win, ½ for a draw and 0 for a loss. The highest
    total wins the evening, and equal totals share a place.
roundchess-ring-rule-seats =
    In each round, sit between the two boards on your card and play both games at once, by the
    ordinary laws of chess. Change seats when all the round's games have ended.
roundchess-ring-rule-clock =
    Each board has its own clock, with { $minutes ->
        [one] one minute
       *[other] { $minutes } minutes
    } for each player. Your time may be running on both boards at once.
roundchess-ring-rule-points =
    A win scores 1, a draw ½ and a loss 0. The highest total wins the evening, and equal totals share
    a place.

## Cards and score sheets.

roundchess-card-title = Route card: { $name }
roundchess-card-note = Start at board { $start }. Read row by row, then begin again. Your initial: { $initial }
roundchess-ring-card-note = Sit between your two boards. In the pictures you are { $initial }.
roundchess-card-moves = Moves
roundchess-card-numbers = { $first }, { $second }, { $third }, …
roundchess-card-white = White at board
roundchess-card-black = Black at board
roundchess-card-step = Then walk (+ is clockwise)
roundchess-card-against = Against
roundchess-sheet-title = Score sheet: board { $board }
roundchess-sheet-team = { $side }: { $names }
roundchess-sheet-caption = Write your move beside your initial. After move { $last }, go on overleaf in the same order.
