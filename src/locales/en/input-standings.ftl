## What a file says about its standings. Each fault has its remedy in the message ending in -fix.

input-system = "{ $text }" is not a system of play.
input-round-robin = This is a round robin, and swisstrace pairs Swiss tournaments only.
input-round-robin-fix = Its standings can still be worked out. If it is in fact a Swiss, take this line out.
input-tiebreak-rules = "{ $text }" is not an edition of the tie-break rules.
input-tiebreak-rules-fix = Write 2024 or 2026.
input-trf-unranked = swisstrace has standings only for individual Swiss events and round robins, and this line names another kind of event.
input-trf-unranked-fix = If it is in fact one of those, take this line out.
input-no-outcome = There are no standings to show. { $cause }
