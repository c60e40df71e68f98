## Faults in a blueprint. Each has its remedy in the message ending in -fix.

exam-not-a-blueprint = این فایل طرح امتحان نیست.
exam-not-a-blueprint-fix = طرح امتحان کلیدهای rules، students و questions را دارد. راهنمای فرمان exam نمونه‌ای از آن را نشان می‌دهد.
    .site = طرح امتحان کلیدهای rules، students و questions را دارد.
exam-edition = «{ $text }» ویرایشی از قوانین نیست.
exam-edition-fix = بنویسید 2017 یا 2026. ویرایش پیشین گره‌گشایی 2024 است.
exam-no-edition = موضوع این پرسش چند ویرایش دارد و طرح امتحان هیچ‌کدام را نام نبرده است.
exam-no-edition-fix = کلید rules را با ۲۰۱۷ یا ۲۰۲۶ اضافه کنید.
exam-students = هر امتحان برای ۱ تا { $most } داوطلب است.
exam-students-fix = تعداد آن‌ها را بنویسید، یا نام‌هایشان را درون کروشه و جداشده با کاما فهرست کنید.
exam-student-twice = «{ $text }» دو بار در فهرست آمده است.
exam-student-twice-fix = چیزی اضافه کنید که این دو داوطلب را از هم جدا کند، مثلاً نام پدر.
exam-questions-count = هر امتحان از ۱ تا { $most } پرسش دارد که حداکثر { $generated } تای آن‌ها را برنامه می‌سازد.
exam-questions-count-fix = پرسش‌ها را کم یا زیاد کنید.
exam-marks = «{ $text }» نمره نیست.
exam-marks-fix = عددی بزرگ‌تر از صفر و با حداکثر دو رقم اعشار بنویسید.
exam-given = برگه نمی‌تواند «{ $text }» را نشان دهد.
exam-given-fix = برای نمایش کارت‌های قرعه‌کشی cards بنویسید، یا results تا داوطلبان خودشان آن‌ها را به دست آورند.
exam-spelling = «{ $text }» به شیوه‌ی ویرایش دیگر نوشته شده است. در قوانین { $edition } آن را { $topic } می‌خوانیم.
exam-spelling-fix = اگر قانون دیگری منظورتان بوده است، شماره‌ی آن یا ویرایش را تغییر دهید.
exam-no-rule = این پرسش نمی‌گوید کدام قانون را می‌سنجد.
exam-no-rule-fix = کلید teach را با یک ماده اضافه کنید. فقط پرسش کارت‌ها به آن نیازی ندارد.
exam-topic-remedy = ماده و ویرایشی را که کلید rules تعیین می‌کند بررسی کنید.
exam-minutes = «{ $text }» مدت امتحان نیست.
exam-minutes-fix = تعداد دقیقه‌ها را بنویسید، مثلاً ۹۰.
exam-vary = «{ $text }» نه yes است و نه no.
exam-vary-fix = اگر می‌خواهید پاسخ همه‌ی برگه‌ها یک ماده باشد، no بنویسید.
exam-impossible-remedy = این پرسش را تغییر دهید یا حذف کنید.

## Making the exam.

exam-setting = طرح برگه‌ها
exam-varied = برای اینکه پاسخ دست‌به‌دست نشود، پرسش { $number } بسته به برگه { $topics } را می‌سنجد.
exam-same-article = در پرسش { $number } پاسخ { $count } برگه یک ماده است و ممکن است دست‌به‌دست شود. زیر teach چند قانون بنویسید، یا داوطلبان را دور از هم بنشانید.
exam-not-found = برای پرسش { $number } دوری پیدا نشد که { $topic } در آن تعیین‌کننده باشد. شاید چنین دوری وجود داشته باشد. بذر (seed) یا نوع پرسش دیگری را امتحان کنید، یا تعداد بازیکنان، دور یا دشواری را آزاد بگذارید.
exam-repeated = در پرسش { $number } وضعیت چند داوطلب یکسان است، چون وضعیت‌های متفاوت به اندازه‌ی کافی پیدا نشد. با بازیکنان بیشتر یا دوری دیرتر، وضعیت‌های بیشتری پیدا می‌شود.
exam-folder-used = در { $folder } امتحان دیگری هست که برای تصحیح پاسخ‌هایش لازم است. چیزی نوشته نشد. پوشه‌ی دیگری انتخاب کنید یا آن را پاک کنید.
exam-folder-is-file = مسیر { $folder } یک فایل است، ولی امتحان به پوشه نیاز دارد. نام دیگری انتخاب کنید.
exam-outline = این امتحان { $papers } برگه دارد، هر یک با { $questions } پرسش و { $marks } نمره، و طبق { $rules } است. با همین طرح و بذر { $seed } دوباره همین امتحان ساخته می‌شود.
exam-place-stack = همه‌ی برگه‌ها، برای چاپ یک‌جا
exam-place-handout = برگه و پاسخ‌برگ خالی هر داوطلب
exam-place-key = صاحب هر برگه و پاسخ‌های آن
exam-place-sheets = پاسخ‌برگ یک‌صفحه‌ای هر داوطلب
exam-place-entry = جدولی که پاسخ‌ها را در آن وارد می‌کنید
exam-place-keys = پاسخ‌نامه‌ی تشریحی هر برگه
exam-place-papers = تمرین‌ها، برای تصحیح
exam-next = محتوای { $instructor } و طرح امتحان را دور از دسترس داوطلبان نگه دارید. برای تصحیح، پاسخ‌ها را در جدول وارد کنید یا فایل‌های پاسخ را در یک پوشه جمع کنید، و نام آن را به جای ANSWERS بنویسید:

## A paper.

exam-title =
    { $subject ->
        [pairing] امتحان قرعه‌کشی
       *[other] امتحان داوری
    }
exam-date = تاریخ
exam-use-rules =
    { $subject ->
        [tiebreaks] گره‌گشایی‌ها را با قوانین فیده، ویرایش { $edition }، حساب کنید.
       *[pairing] با قوانین هلندی فیده، ویرایش { $edition }، پاسخ دهید.
    }
exam-instructions =
    { $count ->
        [one] این برگه یک پرسش دارد.
       *[other] این برگه { $count } پرسش دارد.
    } نمره‌ی کل { $marks } و حد نصاب قبولی { $pass } درصد است.
    پاسخ را روی همین برگه یا پاسخ‌برگ خود، یا در فایل { $file } بنویسید.
exam-apart = هر پرسش درباره‌ی مسابقه‌ای جداگانه است.
exam-time = مدت امتحان { $minutes } دقیقه است.
exam-question = پرسش { $number } از برگه‌ی { $paper } ({ $marks } نمره)
exam-cards = کارت‌های قرعه‌کشی آن‌ها پیش از دور { $round } چنین است. ستون CD تفاوت رنگ است؛ پیکان رو به پایین تنزل و پیکان رو به بالا صعود را با شماره‌ی دورش نشان می‌دهد.
exam-results = در نتایج زیر، شماره و امتیاز بازیکن سفید در سمت چپ آمده است.
exam-forfeits = برد بدون بازی با { $white } یا { $black } نشان داده شده است.
exam-game = { $board } ({ $result })
exam-bye =
    { $kind ->
        [allocated] { $player } استراحت
        [full] { $player } استراحت یک‌امتیازی
        [half] { $player } استراحت نیم‌امتیازی
       *[zero] { $player } غایب
    }
exam-working = راه‌حل
exam-answer-sheet = پاسخ‌برگ: { $title }
exam-answer-to = پرسش { $number }: { $task }
exam-box = پرسش { $number }
exam-box-by-hand = پرسش { $number } ✱
exam-by-hand-advice = ✱ پاسخ این پرسش را روی برگه‌ی پرسش‌ها بنویسید. این خانه برای نمره‌ی مصحح است.

## The key.

exam-key-title = پاسخ‌نامه: { $title }
exam-key-private = فقط برای مدرس.
exam-key-paper = پاسخ‌نامه‌ی برگه‌ی { $paper }
exam-key-questions = پرسش‌ها
exam-key-answers = پاسخ‌ها
exam-key-question = پرسش
exam-key-kind = نوع
exam-key-tests = موضوع
exam-key-marks = نمره
exam-key-difficulty = سطح
exam-key-see-worked = در پاسخ‌نامه‌ی تشریحی
exam-key-about = این پرسش { $topic } را می‌سنجد. سطح: { $difficulty }.
exam-key-answer = پاسخ: { $answer }
exam-key-error = { $wrong } خلاف { $article } است
exam-key-solution = روند قرعه‌کشی این دور
exam-key-typing = وارد کردن پاسخ‌ها
exam-key-typing-lead = فایل { $file } برای هر برگه یک سطر و برای هر پرسش یک ستون دارد. نوشته‌ی داوطلب را، درست یا نادرست، وارد کنید. سطر غایبان را پاک کنید.
exam-key-type = آنچه وارد می‌کنید
