## The introduction.

article-title = قرعه‌کشی دستی: { $event }
article-untitled = قرعه‌کشی دستی یک مسابقه‌ی سوئیسی
article-title-round = قرعه‌کشی دستی دور { $round }: { $event }
article-title-complaint = چرا قرعه‌ی { $player } در دور { $round } این‌طور درآمد؟
article-title-player = قرعه‌های { $player }، دور به دور
article-title-series = قرعه‌کشی سوئیسی با قلم و کاغذ
article-player = بازیکن { $player }
article-byline = نوشته‌ی { $author }
article-series = می‌خواهیم { $count } مسابقه را با قلم و کاغذ و طبق ویرایش { $edition } روش هلندی فیده قرعه‌کشی کنیم. در هر کدام از نکته‌های قبلی استفاده می‌کنیم.
article-part = مسابقه‌ی { $number }: { $event }
article-part-untitled = مسابقه‌ی { $number }
article-size = این مسابقه { $players } بازیکن و { $total } دور دارد.
article-scope =
    می‌خواهیم { $extent ->
        [one] دور { $first }
        [all] همه‌ی دورها
       *[some] دورهای { $first } تا { $last }
    } را با قلم و کاغذ و طبق ویرایش { $edition } روش هلندی فیده قرعه‌کشی کنیم.
article-departures =
    قرعه‌کشی خودِ مسابقه در
    { $rounds_count ->
        [one] دور { $rounds }
       *[other] دورهای { $rounds }
    }
    با این قوانین نمی‌خواند. جای اختلاف را نشان می‌دهیم و کار را از بازی‌های انجام‌شده پی می‌گیریم.
article-purpose =
    نرم‌افزار سریع‌تر قرعه‌کشی می‌کند، اما داور هم باید این کار را بلد باشد: گاهی بازیکنی توضیح می‌خواهد، گاهی
    کامپیوتر از کار می‌افتد، و در امتحان داوری هم آن را می‌پرسند.
article-boxes = هر نکته را یک بار، همان جا که اولین بار به کار می‌آید، در یک کادر توضیح می‌دهیم.
article-own-words = قوانین نقل به مضمون شده‌اند و شماره‌ی ماده‌های هندبوک فیده داخل پرانتز آمده است.
article-try-first = پاسخ هر دور پنهان است تا بتوانید پیش از دیدن آن، خودتان قرعه‌کشی کنید.
article-method = هر دور چگونه قرعه‌کشی می‌شود
article-method-cards = کارت قرعه‌کشی هر بازیکن را به‌روز کنید: امتیاز، حریفان، رنگ‌ها، تنزل و صعود، و استراحت.
article-method-brackets = بازیکنان را بر پایه‌ی امتیاز گروه‌بندی کنید و گروه‌ها را از بالا به پایین قرعه‌کشی کنید. هر کس در گروهی بی‌حریف بماند به گروه بعد می‌رود.
article-method-criteria =
    هر پیشنهاد را با معیارها بسنجید. معیارهای مطلق می‌گویند چه چیزی ممنوع است. معیارهای دیگر، به
    ترتیبی ثابت، می‌گویند از دو پیشنهاد مجاز کدام بهتر است.
article-method-colours = وقتی حریف همه معلوم شد، رنگ‌ها و میز هر قرعه را تعیین کنید.
article-notation =
    قرعه را پیش از تعیین رنگ به صورت { $pair } می‌نویسیم و پس از آن به صورت { $board }، یعنی { $white } سفید است و
    { $black } سیاه. { $colours } یعنی اول سفید و بعد سیاه. این نمادها و نتیجه‌ی بازی‌ها را از چپ به راست بخوانید.

## The players.

article-players = بازیکنان
article-numbers-only = این { $count } بازیکن را با شماره‌ی قرعه‌کشی‌شان می‌نامیم که از رده‌بندی اولیه می‌آید.
article-by-number = از این پس بازیکنان را با شماره‌ی قرعه‌کشی‌شان می‌نامیم.
article-column-title = عنوان
article-column-rating = ریتینگ
article-initial-colour = رنگ اولیه، که به حکم قرعه تعیین می‌شود، { $colour } است.
article-scoring = برد { $win } امتیاز دارد، تساوی { $draw } و باخت { $loss }.
article-scoring-white = با مهره‌ی سفید، برد { $win } امتیاز دارد، تساوی { $draw } و باخت { $loss }.
article-scoring-black = با مهره‌ی سیاه، برد { $win } امتیاز دارد، تساوی { $draw } و باخت { $loss }.
article-scoring-bye = استراحت قرعه‌کشی { $points } امتیاز دارد.
article-adjusted = در امتیاز برخی بازیکنان، امتیازی که داور افزوده یا کاسته نیز حساب شده است.

## A round.

article-round = دور { $round }: { $ideas }
article-round-familiar = دور { $round }: بدون نکته‌ی تازه
article-round-unpairable = دور { $round }: هیچ قرعه‌کشی مجازی وجود ندارد
article-scoregroup = { $players } با امتیاز { $score }
article-scoregroups = گروه‌های امتیازی این‌ها هستند: { $groups }.
article-reminder = یادآوری: در این دور { $rules } به کار می‌آید.
article-new = نکته‌ی تازه: { $name } ({ $article })
article-needed = نکته‌های دیگری که لازم دارید
article-fold = پاسخ دور { $round }
article-departure = این دور در مسابقه جور دیگری قرعه‌کشی شد
article-departure-lead = قرعه‌کشی بالا همان است که قوانین می‌دهند، اما با آنچه ثبت شده یکی نیست.
article-departure-end = دورهای بعد را بر اساس بازی‌هایی که واقعاً انجام شده قرعه‌کشی می‌کنیم.
article-arbiter-decided = این دور به صورت زیر ثبت شده است و دورهای بعد بر پایه‌ی آن قرعه‌کشی می‌شوند.
article-unplayed = این دور هنوز بازی نشده است و نتیجه‌ای ندارد.
article-stops = با آنچه ثبت شده نمی‌توان دور بعد را قرعه‌کشی کرد.

## Ideas, as they stand in a list in a heading.

article-name-heterogeneous = قلاب ناهمگن
article-name-remainder = پسمانده
article-name-limbo = برزخ
article-name-second-downfloat = تنزل دوم
article-name-collapse = قلاب پایانی ادغام‌شده
article-name-no-preference = بازیکن بدون ترجیح رنگ
article-name-mild = ترجیح رنگ ضعیف
article-name-strong = ترجیح رنگ قوی
article-name-absolute = ترجیح رنگ مطلق
article-short-ranking = رده‌بندی اولیه
article-short-subgroups = دو زیرگروه
article-short-bye = استراحت
article-short-preferences = ترجیح رنگ
article-short-rematch = بازی تکراری
article-short-second-bye = منع استراحت دوباره
article-short-clash = برخورد دو ترجیح مطلق
article-short-prohibited = قرعه‌های ممنوع
article-short-psd = PSD
article-short-look-ahead = نگاه به قلاب بعد
article-short-downfloat = تکرار تنزل
article-short-upfloat = تکرار صعود
article-short-transposition = جابه‌جایی
article-short-exchange = تبادل
article-short-alternation = تناوب رنگ‌ها
article-short-earlier-downfloat = تنزلِ دو دور پیش
article-short-earlier-upfloat = صعودِ دو دور پیش
article-short-gap = اندازه‌ی تنزل یا صعود تکراری
article-short-topscorers = رنگ بازیکنان پرامتیاز
article-short-bye-score = کمترین امتیاز برای استراحت
article-short-unplayed = بازی‌های انجام‌نشده
article-short-floaters = امتیاز بازیکنان تنزل‌یابنده
article-short-strong = تقدم ترجیح قوی
article-short-rank = تعیین رنگ با رتبه
article-short-imperfect = نبودِ نامزد کامل

## Lessons that the rule reference does not have in this form.

article-lesson-homogeneous = اگر کسی از بالا نیامده باشد، امتیاز همه یکی است و قلاب را همگن می‌نامند.
article-lesson-max-pairs = تعداد قرعه‌هایی را که قلاب می‌تواند بسازد MaxPairs می‌نامند. این عدد معمولاً نصف تعداد بازیکنان است که به پایین گرد شده باشد.
article-lesson-halves =
    در قلاب همگن، بالاترین بازیکنان به تعداد MaxPairs در S1 قرار می‌گیرند و بقیه در S2.{ $edition ->
        [2017] { " " }هندبوک تعداد بازیکنان S1 را N1 می‌نامد.
       *[2026] { "" }
    }
article-lesson-candidate = نامزد تا وقتی با معیارها سنجیده نشده، تنها یک پیشنهاد است.
article-lesson-judging =
    نوشتن همه‌ی نامزدها وقت‌گیر است، پس انتخاب‌ها را یکی‌یکی و به همان ترتیب بررسی می‌کنیم. هر انتخاب
    را با بهترین نامزدی می‌سنجیم که با آن انتخاب و با حفظ قرعه‌های پیشین هنوز شدنی است.
article-lesson-moved-down = آن‌گاه همان M1 بازیکن در S1 قرار می‌گیرند و همه‌ی بازیکنان مقیم در S2.
article-lesson-limbo =
    وقتی M1 از M0 کمتر است، همه‌ی بازیکنان تنزل‌یافته در S1 جا نمی‌گیرند. بقیه بیرون از هر دو زیرگروه،
    در برزخ می‌مانند و در این قلاب حریفی نمی‌گیرند.
article-lesson-second-downfloat =
    بازیکنی که در برزخ است در همان دور برای بار دوم تنزل می‌کند و ممکن است تا یافتن حریف از چند قلاب
    بگذرد. امتیاز او تغییر نمی‌کند، پس با هر قلاب فاصله‌اش با حریف بیشتر می‌شود. هر قدر هم پایین برود،
    برای آن دور تنها یک تنزل در کارتش ثبت می‌شود.
article-lesson-no-preference = بازیکن { $player } هنوز بازی نکرده است، پس هیچ رنگی را ترجیح نمی‌دهد. چنین بازیکنی از نظر رنگ با هر حریفی جور است و حریفش رنگ دلخواه خود را می‌گیرد.
article-lesson-preference =
    بازیکن { $player } را در نظر بگیرید که سابقه‌ی رنگش { $colours } است. تفاوت رنگ او { $difference } است.
    { $case ->
        [mild] تعداد دو رنگ برابر است و آخرین بازی‌اش با { $other } بوده، پس ترجیح ضعیف برای { $colour } دارد.
        [strong] یک بازی بیشتر با { $other } داشته، پس ترجیح قوی برای { $colour } دارد.
        [ahead] دست‌کم دو بازی بیشتر با { $other } داشته، پس ترجیح مطلق برای { $colour } دارد.
       *[run] اما دو بازی آخرش هر دو با { $other } بوده، پس ترجیح مطلق برای { $colour } دارد.
    }

## Results and the crosstable.

article-results = نتایج
article-forfeit = { $result } بدون بازی
article-pending = هنوز بی‌نتیجه
article-full-bye = استراحت با امتیاز کامل
article-half-bye = استراحت نیم‌امتیازی
article-absent = غایب
article-bye-points = { $bye }، { $points } امتیاز

## The index.

article-index = نمایه‌ی قوانین به‌کاررفته
article-index-lead = هر قانون در نخستین دوری که برایش آمده توضیح داده شده است.
article-column-rounds = دورها
article-span = { $first } تا { $last }
article-round-of = { $round } در مسابقه‌ی { $tournament }

## The end.

article-exercises = تمرین‌ها
article-exercise = تمرین { $number }
article-answers = پاسخ‌ها
article-answer = { $pairing }. نکته‌ی این تمرین { $rule } است.
article-conclusion = جمع‌بندی

## The command.

article-page-has-pictures = در این قالب شکل‌ها داخل خود فایل‌اند و { $option } کاربردی ندارد. آن را حذف کنید یا خروجی Markdown بگیرید.
article-editions = ویرایش قوانین در این مسابقه با مسابقه‌ی اول مجموعه فرق دارد.
article-editions-fix = با { $option } برای همه یک ویرایش تعیین کنید.
    .site = برای همه یک ویرایش تعیین کنید.
article-no-player = این مسابقه بازیکن { $player } ندارد.
article-no-player-fix = نام بازیکن یا شماره‌ی قرعه‌کشی او را بنویسید.
article-one-event = گزینه‌ی { $option } برای یک مسابقه است و در مجموعه به کار نمی‌رود.
