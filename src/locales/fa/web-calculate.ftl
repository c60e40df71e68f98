## The pages of the subjects' commands.

web-calculate-title = محاسبه
web-calculate-lead = رده‌بندی، ریتینگ، نورم، جدول برگر، جایزه‌ها و زمان بازی، همه همراه با راه‌حل.
web-calculate-name-standings = رده‌بندی
web-calculate-about-standings = رده‌بندی یک مسابقه با امتیاز و گره‌گشایی‌ها.
web-calculate-name-rating = ریتینگ
web-calculate-about-rating = تغییر ریتینگ همه‌ی بازیکنان و ریتینگ‌های اولیه.
web-calculate-name-norm = نورم‌ها
web-calculate-about-norm = چه کسی نورم گرفته است، یا در دور آخر چه نتیجه‌ای لازم است.
web-calculate-name-berger = جدول‌های برگر
web-calculate-about-berger = دورهای مسابقه‌ی دوره‌ای و گروه‌های وارما.
web-calculate-name-prizes = جایزه‌ها
web-calculate-about-prizes = بر پایه‌ی مقام، با سهم مساوی یا به روش هورت.
web-calculate-name-timecontrol = زمان بازی
web-calculate-about-timecontrol = برق‌آسا، سریع یا استاندارد، و این‌که ریتینگی است یا نه.
web-calculate-full = نمایش راه‌حل کامل
web-calculate-show = حساب کن
web-calculate-page = ذخیره به صورت صفحه
web-calculate-sheet = ذخیره به صورت فایل اکسل
web-calculate-all = همه‌ی محاسبه‌ها
web-subjects = موضوع‌ها
web-welcome-more = باقی بخش محاسباتی امتحان هم به همین شیوه آموزش داده می‌شود: گره‌گشایی، ریتینگ، نورم، مسابقه‌ی دوره‌ای، جایزه‌ها و زمان بازی.
web-welcome-subject = در هر درس یک مثال حل می‌شود و نخستین تمرین را گام‌به‌گام و با راهنمایی حل می‌کنید. هر پاسخ گام‌به‌گام تصحیح می‌شود.
