## The exercises on tie-breaks.

course-title-count-wins = شمارش بردها
course-title-progressive-scores = امتیاز تصاعدی
course-title-rounds-elected = دورهای حضور
course-title-rank-by-black-wins = رده‌بندی بر اساس برد با سیاه
course-title-buchholz = نخستین بوخ‌هولتس
course-title-rank-by-buchholz = رده‌بندی بر اساس بوخ‌هولتس با حذف یک سهم
course-title-median-buchholz = خطا در بوخ‌هولتس میانه
course-title-fore-buchholz = پیش از انجام دور آخر
course-title-sonneborn-berger = زونه‌برن برگر
course-title-koya = کویا
course-title-rank-a-round-robin = رده‌بندی مسابقه‌ی دوره‌ای
course-title-all-have-met = همه با هم بازی کرده‌اند
course-title-a-game-is-missing = یک بازی انجام نشده است
course-title-forfeit-in-the-group = برد بدون بازی درون گروه
course-title-encounter-comes-second = رویارویی مستقیم پس از گره‌گشایی دیگر
course-title-opponent-withdrew = حریفی انصراف داده است
course-title-opponent-came-back = حریفی برگشته است
course-title-dummy = امتیاز حریف فرضی
course-title-voluntary-cut = کدام سهم حذف می‌شود
course-title-error-in-a-cut = خطا در رده‌بندی
course-title-rank-with-byes = رده‌بندی با دورهای بازی‌نشده
course-title-average-rating = میانگین ریتینگ حریفان
course-title-performance = ریتینگ عملکرد
