## A round that differs everywhere, of which only the first causes are found.

check-round-at-least = دور { $round }: دست‌کم { $count } مورد مغایرت با قوانین
check-as-it-stands-at-least = بر پایه‌ی فایل کنونی: دست‌کم { $count } مورد مغایرت با قوانین
check-untraced = جست‌وجوی علت‌ها در همین‌جا متوقف شد. { $count } میز دیگر هم تفاوت دارد که ممکن است مغایرتی دیگر باشد یا فقط پیامد همین موارد.
