## A file that is no trace.

verify-refused = { $file } به‌عنوان ردپای قرعه‌کشی خوانده نشد. { $cause } برای ساختن ردپا فرمان { $command } را اجرا کنید.
verify-too-large = از { $megabytes } مگابایت بزرگ‌تر است.
verify-not-json = ردپا یک شیء JSON است و این فایل چنین نیست.
verify-no-events = فهرست رویدادها را ندارد.
verify-malformed = پیام خواننده‌ی فایل: { $error }.
verify-other-format = قالب آن { $format } است و این نسخه‌ی برنامه فقط قالب { $known } را می‌خواند. شاید نسخه‌ی تازه‌تری آن را بخواند.

## A true trace.

verify-true =
    { $count ->
        [0] { $round }: ردپا درست است، چون بازیکنی برای قرعه‌کشی نیست
        [1] { $round }: تنها رویداد ردپا درست است
       *[other] { $round }: هر { $count } رویداد ردپا درست است
    }
verify-proved = آنچه ثابت شد
verify-proved-position = سابقه‌های بازیکنان با یکدیگر و با امتیازهایشان سازگار است.
verify-proved-steps = هیچ گامی جا نیفتاده، اضافه نشده یا نابه‌جا نیامده است، و ماده و بازیکنان هر گام درست است.
verify-proved-values = هر کارت، مقدار معیار، برهان، رنگ و میز از وضعیت مسابقه نتیجه می‌شود.
verify-proved-search = هر نامزد پذیرفته‌شده زودترینِ بهترین‌هاست، و هر انتخاب ردشده نخست در همان قانون یادشده می‌بازد. این بدون موتور قرعه‌کشی و با آزمودن هر نامزدی که می‌توانست بهترین باشد معلوم شد.
verify-proved-search-small = در قلاب‌های حداکثر { $most } نفره که در پایین نام برده نشده‌اند، نامزد پذیرفته‌شده زودترینِ بهترین‌هاست و هر انتخاب ردشده نخست در همان قانون یادشده می‌بازد. این بدون موتور قرعه‌کشی معلوم شد.
verify-trusted = آنچه بدون اثبات پذیرفته شد
verify-trusted-facts = وضعیت ذخیره‌شده همان وضعیت مسابقه‌ی واقعی است: نتایج، رده‌بندی اولیه و حاضران.
verify-trusted-prohibited = قرعه‌های ممنوعی که در فایل آمده‌اند درست همان‌هایی هستند که مسابقه اعلام کرده است.
verify-trusted-none-prohibited = مسابقه در این دور هیچ قرعه‌ی ممنوعی ندارد.
verify-trusted-virtual = امتیازهای مجازی در امتیازهای قرعه‌کشی درست حساب شده‌اند.
verify-trusted-adjusted = اصلاح‌های داور در امتیازها درست حساب شده‌اند.
verify-trusted-definitions = برداشت ما از تعریف‌ها و معیارهای هندبوک درست است. این بررسی و موتور قرعه‌کشی از همان یک برداشت استفاده می‌کنند.
verify-trusted-search =
    { $brackets_count ->
        [1] در قلاب { $brackets }
       *[other] در قلاب‌های { $brackets }
    } حالت‌ها بیش از آن است که همه آزموده شوند. آن‌جا جست‌وجوی موتور، ادعا به ادعا، گواهی می‌دهد که نامزد بهتر یا زودتری وجود ندارد.

## A false trace.

verify-false = { $round }: ردپا نادرست است
verify-at-position = وضعیت ذخیره‌شده نادرست است.
verify-at-end = ردپا زودتر از موعد تمام می‌شود.
verify-at-event = رویداد { $number }، یعنی { $event }، نخستین رویداد نادرست است.
verify-at-entry = رویداد { $number } نخستین رویداد نادرست است.
verify-true-so-far =
    { $count ->
        [1] نخستین رویداد درست است.
       *[other] { $count } رویداد نخست درست است.
    }
verify-event = رویداد { $kind }
verify-event-about = رویداد { $kind } درباره‌ی { $players }
verify-unreadable = این یک رویداد نیست. پیام خواننده‌ی فایل: { $error }.
verify-ends-early = پس از این باید { $due } بیاید.
verify-out-of-place = این‌جا باید { $due } بیاید. گامی جا افتاده، اضافه شده یا نابه‌جا آمده است.
verify-extra = قرعه‌کشی تمام شده است، پس چیزی نباید در پی آن بیاید.
verify-differs = مقدار { $field } در آن { $said } است، اما از وضعیت مسابقه { $right } به دست می‌آید.
verify-lacks = در آن { $field } نیامده است، اما از وضعیت مسابقه { $right } به دست می‌آید.
verify-unfounded = مقدار { $field } در آن { $said } است، اما نباید مقداری داشته باشد.
verify-no-candidate = این قلاب هیچ نامزد مجازی ندارد.
verify-loses-nothing = انتخاب مربوط به { $players } زودتر می‌آید و در هیچ معیاری نمی‌بازد، پس نمی‌توان از آن گذشت.

verify-proof-strangers = برهان آن بازیکنی را دو بار نام می‌برد، یا کسی را که جزو بازیکنان مورد قرعه‌کشی نیست.
verify-proof-even-group = برهان آن گروهی با تعداد زوج دارد که ممکن است همه با هم بازی کنند.
verify-proof-may-meet = برهان آن بر منع بازی { $player } با { $other } تکیه دارد، اما این بازی مجاز است.
verify-proof-idle = برهان آن { $player } را حریف ممکن می‌شمارد، اما هیچ‌یک از بازیکنانش اجازه‌ی بازی با او را ندارد.
verify-proof-bye = برهان آن درباره‌ی این‌که یکی از بازیکنانش می‌تواند استراحت کند یا نه نادرست است.
verify-proof-count = برهان آن کمبودی نشان نمی‌دهد: { $needed } جا لازم است و { $places } جا هست.
verify-proof-rival = نامزد رقیبِ آن نامزد مجازی نیست که انتخاب ردشده را داشته باشد و به شکل یادشده رد شود.

verify-position-round = در مسابقه‌ای { $total } دوره دور { $round } وجود ندارد، یا تعداد دورها بیش از ۹۹ است.
verify-position-scoring = امتیاز برد باید از باخت بیشتر باشد.
verify-position-empty = هیچ بازیکنی ندارد.
verify-position-number = شماره‌ی قرعه‌کشی { $player } دو بار به کار رفته است، یا میان ۱ و { $most } نیست.
verify-position-history = سابقه‌ی { $player } باید برای هر دور پیشین یک مدخل داشته باشد: روی هم { $rounds } مدخل.
verify-position-prohibited = یک قرعه‌ی ممنوع از { $player } نام می‌برد که در مسابقه نیست.
verify-position-one-sided = در دور { $round } بازیکن { $player } حریف { $opponent } بوده است، اما طرف دیگر آن بازی در سابقه‌ی { $opponent } نیست.
verify-position-result = در دور { $round } امتیاز بازی { $player } از برد بیشتر یا از باخت کمتر است.
verify-position-score = پیش از دور { $round } امتیاز { $player } برابر { $stated } ثبت شده است، اما از نتایج { $sum } به دست می‌آید.
verify-position-unpairable = هیچ قرعه‌کشی مجازی ندارد، پس نمی‌تواند ردپایی داشته باشد.
