## Events that did not go to plan. Each fault has its remedy in the message ending in -fix.

input-adjourned = The game { $board } of round { $round } is not finished, so it counts as a draw for pairing.
input-adjourned-fix = Enter its result when it is known.
input-adjourned-more =
    { $count ->
        [one] One more game is not finished, and counts as a draw for pairing.
       *[other] { $count } more games are not finished, and count as draws for pairing.
    }
input-adjourned-more-fix = Check that no results are missing.
input-round-void = Round { $round } has no games, since everybody has a bye or is absent. It counts as a round that is over.
input-round-void-fix = If it is still to be played, take those byes and absences out.
input-round-begun = Round { $round } has only some of its boards, and no results. They were taken as fixed by hand, with the rest still to be paired.
input-round-begun-fix = If the round is complete, mark the other players as absent.
input-fixed = A fixed board is two players with their colours, and no result.
input-fixed-fix = Write it like { $line }, with White first. A bye goes under "announced".
input-fixed-rematch = Players { $players } have a fixed board, but they already met in round { $round }. The rules forbid a second game.
input-fixed-rematch-fix = Take that board out, unless the event's own rules allow it.
input-open-game-note = This note cannot be read.
input-open-game-note-fix = After the colon, give the round and the numbers of White and Black.
input-baku-scoring =
    { $edition ->
        [2017] Under the 2017 rules, Baku acceleration is only for events with one point for a win, half for a draw and none for a loss.
       *[2026] Baku acceleration is only for events in which a win is worth two draws and a loss nothing.
    } This event scores otherwise. The method was applied all the same, with the points of a win.
input-baku-scoring-fix = Correct the scoring, or give the virtual points that the event's own rules announce.
input-baku-schedule =
    Sources differ on Baku acceleration under the 2017 rules when there are not nine rounds. It was scaled to this event's length.
    The Arbiters' Manual always accelerates five rounds, which gives other virtual points in { $count ->
        [one] round
       *[other] rounds
    } { $rounds }.
input-baku-schedule-fix = If the event follows the Manual, give its virtual points one by one.
