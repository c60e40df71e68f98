## Questions about one round of a tournament.

web-explain-player = یک بازیکن، با نام یا شماره
web-explain-everyone = کل دور
web-audit-round = بررسی این دور
