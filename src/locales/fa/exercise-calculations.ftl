## Questions that are answered with numbers.

exercise-name-compute = محاسبه‌ی یک گره‌گشایی
exercise-name-rank = رده‌بندی بازیکنان هم‌امتیاز
exercise-field-value = مقدار
exercise-field-order = ترتیب
exercise-field-player = بازیکن
exercise-number = «{ $text }» عدد نیست.
exercise-number-fix = یک عدد با حداکثر دو رقم اعشار بنویسید.
exercise-numbers = «{ $text }» ردیفی از عددها نیست.
exercise-numbers-fix = عددها را با فاصله از هم بنویسید و به جای هر عددی که نمی‌نویسید علامت سؤال بگذارید.
exercise-unclear = «{ $text }» را نمی‌توان پاسخ این پرسش دانست.
