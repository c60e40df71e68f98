## Questions about one round of a tournament.

web-explain-player = One player, by name or number
web-explain-everyone = The whole round
web-audit-round = Check this round
