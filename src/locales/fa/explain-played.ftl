## What was played, where the rules pair the round otherwise.

explain-played-otherwise = دور { $round } آن‌گونه که قوانین { $edition } می‌گویند برگزار نشده است: { $count } میز تفاوت دارد.
explain-played-game = بازی واقعی بازیکن { $player } این بود: { $game }.
explain-played-bye = بازیکن { $player } در واقع استراحت خورد.
explain-played-same = برای بازیکن { $player } تفاوتی نیست.
explain-played-boards = میزهایی که تفاوت دارند
explain-played-not-this = توضیح زیر درباره‌ی قرعه‌کشی طبق قوانین است، نه قرعه‌کشی‌ای که در عمل اجرا شد.
