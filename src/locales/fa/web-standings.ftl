## The standings on a tournament's page.

web-standings-title = رده‌بندی
web-standings-advice = فهرست با PTS برای امتیاز آغاز می‌شود، مانند PTS,DE,BH/C1,SB. برای دیدن محاسبه شماره‌ی یک بازیکن را بدهید، یا شماره‌ی دو بازیکن را تا ببینید چرا یکی بالاتر است.
web-standings-list = فهرست گره‌گشایی‌ها
web-standings-rules = قوانین گره‌گشایی
web-standings-whose = یک یا دو بازیکن
web-standings-show = نمایش رده‌بندی
web-standings-print = دریافت برای چاپ
web-standings-only = { $causes } پس قرعه‌کشی آن بررسی نمی‌شود و فقط رده‌بندی نشان داده می‌شود.
