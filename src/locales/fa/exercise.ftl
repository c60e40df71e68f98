## Faults in an exercise or an answer. Each has its remedy in the message ending in -fix.

exercise-article = «{ $text }» از ماده‌های قوانین { $edition } نیست.
exercise-article-fix = شماره‌ی هر ماده را همان‌گونه که در هندبوک فیده آمده بنویسید و میان ماده‌ها ویرگول بگذارید.
exercise-card-entry = «{ $text }» را نمی‌توان در این جای کارت قرعه‌کشی نوشت.
exercise-card-entry-fix =
    { $column ->
        [score] امتیاز را با عدد بنویسید، مانند ۲٫۵.
        [difference] تفاوت رنگ را با یک عدد صحیح علامت‌دار بنویسید.
        [prefers] بنویسید سفید، سیاه یا هیچ.
        [strength] بنویسید مطلق، قوی، ضعیف یا هیچ.
       *[float] بنویسید تنزل، صعود یا هیچ.
    }
exercise-column = کارت قرعه‌کشی ستونی به نام «{ $text }» ندارد.
exercise-column-fix = از میان این‌ها انتخاب کنید: { $known }.
exercise-difficulty = «{ $text }» درجه‌ی دشواری نیست.
exercise-difficulty-fix = بنویسید easy یا medium یا hard.
exercise-kind = «{ $text }» از انواع پرسش نیست.
exercise-subject = «{ $text }» از موضوع‌ها نیست.
exercise-choices = بنویسید { $known }.
exercise-unknown-article = «{ $text }» از ماده‌های این موضوع ({ $rules }) نیست.
exercise-unknown-article-fix = هر ماده را همان‌طور بنویسید که فرمان swisstrace rule نشان می‌دهد.
    .site = هر ماده را همان‌طور بنویسید که در صفحه‌ی «قوانین» آمده است.
exercise-marks = «{ $text }» نمره نیست.
exercise-marks-fix = عددی نامنفی با حداکثر دو رقم اعشار بنویسید.
exercise-no-board-marks = این بارم برای میز نمره‌ای ندارد، پس ممکن است قرعه‌ی نادرست هیچ نمره‌ای کم نکند.
exercise-no-board-marks-fix = به board مقداری بیش از صفر بدهید.
exercise-not-one-pair = «{ $text }» یک قرعه یا یک استراحت نیست.
exercise-not-one-pair-fix = برای قرعه شماره‌ی دو بازیکن را با خط تیره بنویسید، و برای استراحت پس از شماره‌ی بازیکن bye بنویسید.
exercise-pass = «{ $text }» حد نصاب قبولی نیست.
exercise-pass-fix = آن را به درصد بنویسید، مانند ۸۰.
exercise-scheme = «{ $text }» شیوه‌ی نمره‌دهی نیست.
exercise-player = این مسابقه بازیکن { $player } ندارد.
exercise-player-fix = تنها بازیکنان همین مسابقه را نام ببرید، یا فهرست را ننویسید تا همه‌ی کارت‌ها خواسته شود.
exercise-question-bare = برای این نوع پرسش، نام آن کافی نیست.
exercise-question-bare-fix = آن را با kind بنویسید و برای spot_error کلید published و برای why_not کلید pair را بیفزایید.
exercise-seed = «{ $text }» بذر تصادفی نیست.
exercise-seed-fix = یک عدد صحیح بنویسید یا این سطر را حذف کنید.

## The comments of a blank answer.

exercise-template-pair = دور { $round } را قرعه‌کشی کنید. میزها را به ترتیب بنویسید، در هر میز نخست سفید، و در پایان استراحت را:
exercise-template-optional = نوشتن راه‌حل اختیاری است.
exercise-template-paid = راه‌حل نمره دارد.
exercise-template-working =
    { $worth } بخش زیر را برای هر قلاب تکرار کنید. در rejected و colours هر قرعه را
    با ماده‌ی آن بنویسید: { "{" }11-22: article, 33-44: article{ "}" }
exercise-template-cards =
    کارت‌ها را برای پیش از دور { $round } پر کنید. برای ترجیح رنگ بنویسید سفید، سیاه یا هیچ؛
    برای شدت آن مطلق، قوی یا ضعیف؛ و برای float تنزل، صعود یا هیچ.
exercise-template-spot =
    قرعه یا بازیکنی را که نخستین خطای قرعه‌کشی اعلام‌شده‌ی دور { $round } در آن است، با ماده‌ی
    نقض‌شده بنویسید. اگر خطایی نیست، به جای ماده بنویسید «هیچ».
exercise-key-note = پرسش { $number }: { $note }
exercise-template-why-not = ماده‌ای را که آن را رد می‌کند بنویسید. اگر چنین ماده‌ای نیست، بنویسید «هیچ».

## The questions.

exercise-ask-pair = دور { $round } را قرعه‌کشی و رنگ‌ها را تعیین کنید.
exercise-ask-pair-in-order = دور { $round } را قرعه‌کشی کنید و رنگ‌ها و ترتیب میزها را تعیین کنید.
exercise-ask-with-working = { $pairing } { $working }
exercise-ask-working = راه‌حل نمره دارد. برای هر قلاب، بازیکنان آن، S1 و S2، قرعه‌های ردشده با ماده‌ی هر یک، و نتیجه‌ی قلاب را بنویسید. برای هر میز ماده‌ای را بنویسید که رنگ‌ها را تعیین می‌کند.
exercise-ask-all-cards = کارت قرعه‌کشی همه‌ی بازیکنان را پیش از دور { $round } پر کنید: { $columns }.
exercise-ask-cards =
    { $players_count ->
        [one] کارت قرعه‌کشی بازیکن { $players }
       *[other] کارت قرعه‌کشی بازیکنان { $players }
    } را پیش از دور { $round } پر کنید: { $columns }.
exercise-ask-spot = این قرعه‌کشی برای دور { $round } اعلام شده است؛ بازیکن سفید در سمت چپ است. نخستین خطا در کدام قرعه یا استراحت است و کدام ماده نقض شده است؟
exercise-ask-why-not = بازیکن { $player } می‌پرسد: «چرا در دور { $round } با { $other } بازی نمی‌کنم؟» در پاسخ، ماده‌ی تعیین‌کننده را بنویسید.
exercise-ask-why-no-bye = بازیکن { $player } می‌پرسد: «چرا در دور { $round } استراحت به من نمی‌رسد؟» در پاسخ، ماده‌ی تعیین‌کننده را بنویسید.
exercise-accepted = اگر { $articles } را بنویسید هم نمره‌ی کامل می‌گیرید.
exercise-ask-column =
    { $column ->
        [score] امتیاز
        [difference] تفاوت رنگ
        [prefers] رنگ ترجیحی
        [strength] شدت ترجیح
        [float] تنزل یا صعود دور پیش
       *[earlier_float] تنزل یا صعود دو دور پیش
    }

## Each kind of question, and each field and word that a page or a paper shows, by its key.

exercise-name-pair = قرعه‌کشی یک دور
exercise-name-cards = پر کردن کارت‌ها
exercise-name-spot_error = یافتن خطا
exercise-name-why_not = پاسخ به «چرا نه؟»
exercise-name-choice = چندگزینه‌ای
exercise-name-written = تشریحی
exercise-field-choice = گزینه
exercise-field-words = پاسخ
exercise-field-score = امتیاز
exercise-field-difference = تفاوت رنگ
exercise-field-prefers = ترجیح رنگ
exercise-field-strength = شدت ترجیح
exercise-field-float = تنزل یا صعود در دور قبل
exercise-field-wrong = قرعه یا استراحت نادرست
exercise-field-article = ماده
exercise-field-earlier_float = تنزل یا صعود در دو دور قبل
exercise-field-bracket = بازیکنان قلاب
exercise-field-s1 = S1
exercise-field-s2 = S2
exercise-field-limbo = برزخ
exercise-field-rejected = قرعه‌های ردشده، هر کدام با ماده‌اش
exercise-field-pairs = قرعه‌های پذیرفته
exercise-field-downfloaters = باقی‌مانده‌ها
exercise-field-remainder = بازیکنان، اگر این یادداشت برای پسمانده است
exercise-field-colours = رنگ‌ها: هر میز با ماده‌ی تعیین‌کننده
exercise-reason-unfinished = در «{ $text }» یکی از قرعه‌ها ماده ندارد.
exercise-reason-unfinished-fix = پس از هر قرعه ماده‌اش را بنویسید و میان آن‌ها ویرگول بگذارید.
exercise-word-white = سفید
exercise-word-black = سیاه
exercise-word-absolute = مطلق
exercise-word-strong = قوی
exercise-word-mild = ضعیف
exercise-word-down = ↓ تنزل
exercise-word-up = ↑ صعود
exercise-word-none = ندارد

## A reply in one cell of a sheet.

exercise-type-boards = میزها به ترتیب، اول سفید، و در پایان استراحت: { $example }
exercise-type-error = میز نادرست و ماده: { $example }
exercise-type-article = ماده: { $example }
exercise-type-cards = { $columns } هر بازیکن به ترتیب، با نقطه‌ویرگول میان بازیکنان: { $example }. به جای خانه‌ی خالی‌مانده، { $gap }
exercise-type-marks = نمره‌ای که می‌دهید، حداکثر { $most }
exercise-type-plain = حرف گزینه‌های انتخاب‌شده
exercise-cell-date = در این خانه تاریخ «{ $text }» آمده است. صفحه‌گسترده هر چه را شبیه تاریخ باشد به تاریخ تبدیل می‌کند.
exercise-cell-date-fix = قالب ستون را متن (Text) کنید و پاسخ را دوباره بنویسید.

## An exercise in a link.

exercise-link-damaged = این پیوند ناقص است یا تغییر کرده است.
exercise-link-damaged-fix = همه‌ی آن را کپی کنید، یا دوباره آن را بگیرید.
exercise-link-later = این پیوند را نسخه‌ی تازه‌تری از swisstrace ساخته است.
exercise-link-later-fix = آن را با همان نسخه باز کنید.
exercise-link-too-large = تمرین این پیوند بیش از حد بزرگ است.
exercise-link-too-large-fix = فایل آن را بگیرید.
