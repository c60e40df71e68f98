## The questions.

tiebreak-exercise-title = گره‌گشایی با { $players } بازیکن
tiebreak-rounds-all = هر { $rounds } دور برگزار شده است.
tiebreak-rounds-so-far = مسابقه تمام نشده است: نتایج تا دور { $rounds } را کل مسابقه بگیرید.
tiebreak-task-compute = { $code } بازیکن { $player }
tiebreak-task-rank = رده‌بندی بازیکنان { $players }
tiebreak-task-spot = یافتن خطای رده‌بندی
tiebreak-ask-compute = مقدار { $name } را برای بازیکن { $player } حساب کنید. حتی اگر مقدار نادرست باشد، راه‌حل شما می‌تواند نمره بگیرد.
tiebreak-ask-rank = بازیکنان { $players } را از بالا به پایین مرتب کنید.
tiebreak-ask-spot = این سطرها بخشی از رده‌بندی اعلام‌شده است. سطر کدام بازیکن خطا دارد و عدد درست چیست؟ اگر مقداری نادرست است همان را اصلاح کنید؛ اگر فقط ترتیب نادرست است، رتبه‌ی درست آن بازیکن را بنویسید.
tiebreak-difference-table = این جدول اختلاف ریتینگ را برای هر درصد امتیاز نشان می‌دهد: عنوان ستون را به عنوان سطر بیفزایید. برای کمتر از ۵۰، عددِ «۱۰۰ منهای درصد» را بخوانید و آن را کم کنید.
tiebreak-label-terms = راه‌حل: سهم هر دور، پیش از حذف
tiebreak-label-cut = راه‌حل: آنچه حذف می‌شود
tiebreak-label-values = راه‌حل: { $code } بازیکنان { $players }، به همین ترتیب
tiebreak-label-order = ترتیب، از بالا به پایین
tiebreak-label-whose = بازیکنی که سطرش خطا دارد
tiebreak-label-correction = عدد درست
tiebreak-template-compute = مقدار را بنویسید. به عنوان راه‌حل می‌توانید سهم هر دور و سهم‌های حذف‌شده را هم بنویسید.
tiebreak-template-order = شماره‌ی بازیکنان را از بالا به پایین بنویسید.
tiebreak-template-rank = شماره‌ی بازیکنان را از بالا به پایین در order بنویسید. به عنوان راه‌حل می‌توانید برای { $codes } ردیفی از مقدارها بنویسید، هر ردیف به ترتیب برای بازیکنان { $players }.
tiebreak-template-spot = بازیکنی را که سطرش خطا دارد و عدد درست را بنویسید.
tiebreak-type-value = مقدار را بنویسید: { $alone }. برای نشان دادن راه‌حل، سهم هر دور را پیش از آن بیاورید: { $worked }
tiebreak-type-cut = مقدار را بنویسید: { $alone }. برای نشان دادن راه‌حل، سهم هر دور و سپس آنچه را حذف می‌شود پیش از آن بیاورید: { $worked }
tiebreak-type-order = شماره‌ی بازیکنان را از بالا به پایین بنویسید: { $alone }
tiebreak-type-rank = شماره‌ی بازیکنان را از بالا به پایین بنویسید: { $alone }. برای نشان دادن راه‌حل، پیش از آن برای هر گره‌گشاییِ عددی یک ردیف بیاورید، به ترتیب شماره‌ی بازیکنان و با { $gap } برای جای خالی: { $worked }
tiebreak-type-spot = شماره‌ی بازیکن و سپس عدد درست را بنویسید: { $example }
tiebreak-worked = صورت مسئله: { $task }.
tiebreak-comparison = مقایسه
tiebreak-order-is = ترتیب درست چنین است: { $order }.
tiebreak-also-accepted = هر یک از این‌ها هم پاسخ درست است. { $others }

## Marking.

tiebreak-blank = پاسخی داده نشده است
tiebreak-fits =
    { $count ->
        [1] این اشتباهِ رایج به همان چیزی می‌رسد که نوشته‌اید:
       *[other] هر یک از این اشتباه‌های رایج به همان چیزی می‌رسد که نوشته‌اید:
    }
tiebreak-published-fits =
    { $count ->
        [1] این اشتباهِ رایج به همان چیزی می‌رسد که اعلام شده است:
       *[other] هر یک از این اشتباه‌های رایج به همان چیزی می‌رسد که اعلام شده است:
    }
tiebreak-partly-right = پاسخ شما از راه‌حلتان به دست می‌آید، اما در راه‌حل اشتباهی هست.
tiebreak-other-reading = این نکته محل اختلاف است؛ پاسخ شما با برداشت دیگری از آن می‌خواند و پذیرفته می‌شود
tiebreak-other-reading-why = به برداشت swisstrace از قانون، مقدار { $value } است.
tiebreak-wrong-value = مقدار { $code } برابر { $right } است، نه { $given }
tiebreak-no-result = مقداری ننوشته‌اید؛ { $code } برابر { $right } است
tiebreak-no-working = سهم دورها را ننوشته‌اید، پس نمره‌ای برای آن‌ها نمی‌گیرید.
tiebreak-too-many-slips = تعداد سهم‌های نادرست آن‌قدر زیاد است که گام‌های بعد نمره نمی‌گیرند.
tiebreak-wrong-terms = در سهم‌ها اشتباهی هست
tiebreak-strays = در میان سهم‌های شما، { $numbers } نابه‌جاست.
tiebreak-missed =
    { $count ->
        [1] این سهم
       *[other] این سهم‌ها
    } را جا انداخته‌اید:
tiebreak-wrong-cut = حذف درست نیست
tiebreak-cut-unseen = نگفته‌اید چه چیزی را حذف کرده‌اید و از مقدارتان هم معلوم نمی‌شود.
tiebreak-cut-none = مقدار شما همان است که از سهم‌هایتان، بدون هیچ حذفی، به دست می‌آید.
tiebreak-cut-stated = شما { $cut } را حذف کرده‌اید.
tiebreak-cut-implied = مقدار شما همان است که با حذف { $cut } به دست می‌آید.
tiebreak-cut-due = از سهم‌های خود شما، باید { $cut } حذف شود.
tiebreak-follows = مقدار شما به‌درستی از راه‌حل خودتان به دست می‌آید.
tiebreak-own-terms-give = از سهم‌های خود شما { $value } به دست می‌آید.
tiebreak-does-not-follow = این مقدار از راه‌حل خودتان به دست نمی‌آید.
tiebreak-terms-right = راه‌حل شما تا پیش از گام آخر درست است.
tiebreak-wrong-values = { $count } مقدار نادرست است
tiebreak-wrong-value-of = مقدار { $code } برای بازیکن { $player } برابر { $right } است، نه { $given }.
tiebreak-no-order = ترتیبی ننوشته‌اید
tiebreak-wrong-order = ترتیب { $given } درست نیست
tiebreak-each-once = در ترتیب باید هر یک از بازیکنان { $players } یک بار بیاید و کسی که در مسابقه نیست نباید بیاید.
tiebreak-order-follows = ترتیب شما به‌درستی از مقدارهای خودتان به دست می‌آید.
tiebreak-values-unshown = مقدارهایی که ننوشته‌اید نمره‌ای نمی‌گیرد.
tiebreak-error-value = در ستون { $name }، عدد بازیکن { $player } باید { $right } باشد، نه { $published }.
tiebreak-error-rank = مقدارها درست است، اما رتبه‌ی بازیکن { $player } باید { $right } باشد، نه { $published }.
tiebreak-wrong-line = خطا در سطر بازیکن { $player } است
tiebreak-wrong-correction = سطر را درست یافته‌اید، اما عددتان درست نیست
tiebreak-right-line = خطا در همین سطر است.

## Hints.

tiebreak-hint-rounds = دورهای بازیکن { $player } را یکی‌یکی ببینید و سهم هر کدام را بنویسید.
tiebreak-hint-care =
    به { $rounds_count ->
        [1] دور
       *[other] دورهای
    } { $rounds } دقت کنید.
tiebreak-hint-values = از { $code } هر یک از این بازیکنان شروع کنید. گره‌گشایی بعدی را فقط برای آن‌ها که هنوز برابرند به کار ببرید.
tiebreak-hint-encounter = بازی‌های بازیکنانِ برابر با یکدیگر را پیدا کنید و ببینید آیا همه با هم بازی کرده‌اند.
tiebreak-hint-column = ستون { $name } را برای هر یک از این بازیکنان دوباره حساب کنید.
tiebreak-hint-ranks = همه‌ی مقدارها درست است. ترتیب هم‌امتیازها را بررسی کنید.

## Faults of an exercise or a request. Each has its remedy in the message ending in -fix.

tiebreak-no-single-round = تمرین گره‌گشایی درباره‌ی همه‌ی دورهای ثبت‌شده در آن است.
tiebreak-no-single-round-fix = دوری را نام نبرید.
tiebreak-nothing-to-compute = این پرسش چیزی برای محاسبه ندارد: گره‌گشایی آن برای این بازیکن سهم یا مقداری ندارد.
tiebreak-nothing-to-compute-fix = گره‌گشایی یا بازیکن دیگری را نام ببرید. برای رویارویی مستقیم، پرسشی از نوع rank بگذارید.
tiebreak-one-player = این پرسش درباره‌ی یک بازیکن است.
tiebreak-one-player-fix = برای هر بازیکن پرسشی جدا بگذارید.
tiebreak-nobody-tied = در این پرسش کسی نیست که رده‌بندی شود.
tiebreak-nobody-tied-fix = دو بازیکن یا بیشتر را نام ببرید.
tiebreak-published-lines = هر سطرِ اعلام‌شده باید یکی از بازیکنان مسابقه، رتبه و { $count } مقدار داشته باشد.
tiebreak-published-lines-fix = نخست امتیاز و سپس هر یک از گره‌گشایی‌های فهرست، جز رویارویی مستقیم، را بنویسید.
tiebreak-published-right = سطرهای اعلام‌شده هیچ خطایی ندارند.
tiebreak-published-right-fix = یک مقدار یا رتبه را تغییر دهید.
tiebreak-remark-tied = در پرسش { $number } برخی بازیکنان برابر می‌مانند، پس هر ترتیبی از آن‌ها درست است.
tiebreak-not-set = درباره‌ی { $rule } تمرینی ساخته نمی‌شود.
tiebreak-cannot-compute = این گره‌گشایی، یعنی { $topic }، بازیکنان را مرتب می‌کند و مقداری برای محاسبه ندارد. نوع rank یا spot_error را انتخاب کنید.
tiebreak-impossible = هیچ مسابقه‌ای با این درخواست جور نیست. مسابقه‌ی سوئیسی ۶ تا ۲۰ بازیکن و ۳ تا ۹ دور دارد و بازیکنانش دست‌کم دو تا بیشتر از دورهاست. قانون‌های مسابقه‌ی دوره‌ای ۵ تا ۱۰ بازیکن می‌خواهد که همه‌ی دورها را بازی کنند.
