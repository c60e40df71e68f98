## Standings.

tiebreak-rules = قوانین گره‌گشایی فیده، ویرایش { $edition }
tiebreak-final = رده‌بندی نهایی
tiebreak-after = رده‌بندی پس از دور { $round }
tiebreak-titled = { $title }: { $heading }
tiebreak-event =
    این مسابقه‌ی { $system ->
        [swiss] سوئیسی
       *[robin] دوره‌ای
    } { $players } بازیکن دارد و طبق { $rules } رده‌بندی می‌شود.
tiebreak-listed = رده‌بندی به این ترتیب است: { $list }.
tiebreak-usual-list = گره‌گشایی‌های این مسابقه اعلام نشده است، پس این فهرست را خود swisstrace انتخاب کرده است.
tiebreak-named = { $code } ({ $name })
tiebreak-score = امتیاز
tiebreak-with-forfeits = با احتساب برد و باخت بدون بازی
tiebreak-with-fore = از بوخ‌هولتس پیشاپیش
tiebreak-with-reverse = برعکس
tiebreak-player-named = بازیکن { $player } ({ $name })
tiebreak-no-value = ندارد
tiebreak-column-rank = رتبه
tiebreak-column-rating = ریتینگ
tiebreak-column-points = امتیاز
tiebreak-sheet-standings = رده‌بندی
tiebreak-sheet-crosstable = جدول نتایج
tiebreak-cell =
    { $kind ->
        [allocated] استراحت
        [full] استراحت کامل
        [half] استراحت نیم
        [free] استراحت
       *[absent] غایب
    }
tiebreak-key = در ستون هر دور، { $win } یعنی برد با سفید در برابر بازیکن ۵ و { $draw } یعنی تساوی با سیاه در برابر بازیکن ۳.
tiebreak-key-forfeits = نشانه‌ی { $win } یعنی برد بدون بازی در برابر بازیکن ۴ و { $loss } یعنی باخت بدون بازی.
tiebreak-key-scoring = برد { $win } و تساوی { $draw } امتیاز دارد.
tiebreak-key-bye = «استراحت» به‌تنهایی همان استراحت قرعه‌کشی است و { $points } امتیاز دارد.
tiebreak-key-encounter = ستون { $code } جای بازیکن را در گروهی نشان می‌دهد که رویارویی مستقیم آن را از هم جدا کرده است.
tiebreak-key-shared = بازیکنانی که در همه‌ی فهرست برابرند اینجا رتبه‌ی مشترک دارند. اگر در پایان مسابقه هم چنین باشد، میان آن‌ها قرعه می‌کشند، مگر مقررات مسابقه رتبه‌ی مشترک را بپذیرد.

## What a reader must know before trusting them.

tiebreak-caution-no-points = فهرست با { $points } آغاز نمی‌شود، پس بازیکنان نخست با امتیاز رده‌بندی نشده‌اند.
tiebreak-caution-dropped = { $cause } پس طبق قانون { $codes } از فهرست کنار رفته است.
tiebreak-caution-adjustments = پاداش‌ها، جریمه‌ها و نتیجه‌هایی که امتیاز ویژه دارند در امتیاز کل حساب شده‌اند. هر جا گره‌گشایی امتیاز یک دور را بخواهد، امتیاز معمول آن نتیجه گرفته شده است.
tiebreak-caution-pending = دور { $round } بازیِ بی‌نتیجه دارد، پس فقط دورهای پیش از آن حساب شده است.
tiebreak-caution-open = درباره‌ی برخی نتیجه‌های این مسابقه، مانند برد و باخت بدون بازی، از قانون دو برداشت می‌توان کرد. برنامه‌های دیگر شاید برای { $codes } به مقدار دیگری برسند.

## The working of one value.

tiebreak-column-opposing = امتیاز حریف
tiebreak-column-term = سهم
tiebreak-column-note = توضیح
tiebreak-lead-fore = اینجا بوخ‌هولتس پیشاپیش گرفته می‌شود.
tiebreak-lead-line = حد نصاب { $line } امتیاز است.
tiebreak-lead-not-last = دور آخر جزو این دورها نیست، پس اینجا بوخ‌هولتس پیشاپیش با بوخ‌هولتس برابر است.
tiebreak-note-free = دور استراحت سهمی ندارد.
tiebreak-note-no-opponent = حریفی نبوده است، پس سهمی هم ندارد.
tiebreak-note-forfeit = برد یا باخت بدون بازی سهمی ندارد.
tiebreak-note-no-value = این حریف مقداری ندارد و کنار گذاشته می‌شود.
tiebreak-note-announced = این فهرست برد و باخت بدون بازی را بازی حساب می‌کند.
tiebreak-note-robin-forfeit = در مسابقه‌ی دوره‌ای این نتیجه مانند بازی حساب می‌شود ({ $article }).
tiebreak-note-below-line = حریف به حد نصاب نرسیده است.
tiebreak-note-kind =
    { $kind ->
        [given_bye] این استراحت به بازیکن داده شده است
        [forfeit_win] برد بدون بازی است
        [requested_bye] بازیکن به خواست خود بازی نکرده و سپس برگشته است
        [forfeit_loss] باخت بدون بازی است، پس بازی نکردن به خواست خود بازیکن حساب می‌شود
       *[closing_bye] بازیکن به خواست خود بازی نکرده و دیگر برنگشته است
    } ({ $article }).
tiebreak-note-dummy = حریف فرضی امتیاز خود بازیکن را دارد: { $own } ({ $article }).
tiebreak-note-capped = امتیاز خود بازیکن { $own } است، اما امتیاز حریف فرضی نمی‌تواند از { $limit } بیشتر باشد ({ $article }).
tiebreak-note-within-cap = حریف فرضی امتیاز خود بازیکن، { $own }، را دارد که از سقف { $limit } بیشتر نیست ({ $article }).
tiebreak-cap-opponent = { $cap }، یعنی امتیاز تعدیل‌شده‌ی حریفِ تعیین‌شده،
tiebreak-cap-draws = { $cap }، یعنی تساوی در همه‌ی دورها،
tiebreak-note-adjusted =
    بازیکن { $player } دارای { $real } امتیاز است، اما { $rounds_count ->
        [1] دور { $rounds } را بازی نکرده و برنگشته است. این دور
       *[other] دورهای { $rounds } را بازی نکرده و برنگشته است. هر یک از این دورها
    } تساوی حساب می‌شود و امتیاز او { $adjusted } می‌شود ({ $article }).
tiebreak-note-against-draw = حریفی نبوده است، پس امتیاز با تساوی سنجیده می‌شود.
tiebreak-note-equal-points = امتیاز دو طرف برابر است.
tiebreak-note-unplayed-win = بازی انجام نشده، اما بازیکن امتیاز یک برد را گرفته است.
tiebreak-note-was-there = بازی نکردن به خواست بازیکن نبوده است.
tiebreak-note-voluntary = بازیکن به خواست خود بازی نکرده است.
tiebreak-note-no-game = بازی‌ای انجام نشده است.
tiebreak-term = سهم دور { $round } ({ $result }) برابر { $value } است.
tiebreak-term-product = این حاصل‌ضرب امتیاز حریف، { $score }، در امتیاز آن دور، { $points }، است.
tiebreak-cut-mark = { $value } (حذف)
tiebreak-cut-lowest = کمترین سهم حذف می‌شود: { $value } از دور { $round } ({ $article }).
tiebreak-cut-voluntary = کمترین سهمِ دورهایی که بازیکن به خواست خود بازی نکرده است حذف می‌شود، بقیه‌ی سهم‌ها هر چه باشند: { $value } از دور { $round } ({ $article }).
tiebreak-cut-earliest = نخستین سهم حذف می‌شود: { $value } پس از دور { $round }. امتیاز آن در سهم دورهای بعد می‌ماند ({ $article }).
tiebreak-cut-highest = بزرگ‌ترین سهم حذف می‌شود: { $value } از دور { $round } ({ $article }).
tiebreak-cut-opponent = سهمِ کم‌امتیازترین حریف حذف می‌شود، و اگر چند تا باشند کوچک‌ترینشان: { $value } از دور { $round } ({ $article }).
tiebreak-cut-both = دور { $round } هم کم‌امتیازترین حریف را دارد و هم کوچک‌ترین سهم را در میان دورهای بازی‌نشده به خواست بازیکن. پس سهم آن، { $value }، حذف می‌شود ({ $article }).
tiebreak-cut-larger = سهمِ کم‌امتیازترین حریف، در دور { $lowest }، برابر { $lowest_value } است. کوچک‌ترین سهمِ دورهای بازی‌نشده به خواست بازیکن، در دور { $voluntary }، برابر { $voluntary_value } است. از این دو، سهم بزرگ‌تر حذف می‌شود و اگر برابر باشند، دومی: { $value } از دور { $round } ({ $article }).
tiebreak-cut-again = اکنون سهم‌های باقی‌مانده را در نظر بگیرید. { $told }
tiebreak-sum = جمع سهم‌ها چنین است: { $sum }.
tiebreak-mean = میانگین چنین است: { $mean }.
tiebreak-mean-rounded = میانگین چنین است: { $mean }، که با گرد کردن (نیم به بالا) { $rounded } می‌شود.
tiebreak-performance = بازیکن از { $games } بازی { $score } امتیاز گرفته است، یعنی { $share } درصد. جدول برای این درصد اختلاف { $difference } را می‌دهد.
tiebreak-perfect = بازیکن از بازی‌ها { $score } امتیاز گرفته است. مقدار این گره‌گشایی کمترین ریتینگی است که با آن امتیاز مورد انتظار در برابر این حریفان به این عدد می‌رسد.
tiebreak-perfect-none = بازیکن از بازی‌ها امتیازی نگرفته است، پس مقدار ۸۰۰ واحد کمتر از پایین‌ترینِ این ریتینگ‌هاست.
tiebreak-so = مقدار { $code } برای بازیکن { $player } برابر { $value } است.
tiebreak-nothing-to-average = چیزی برای میانگین گرفتن نمانده است. بازیکن مقداری ندارد و در این گره‌گشایی پایین‌تر از کسانی قرار می‌گیرد که مقدار دارند.

## Direct encounter, and the order.

tiebreak-column-games = امتیازها درون گروه
tiebreak-column-sum = جمع
tiebreak-column-best-case = بهترین حالت
tiebreak-against = { $points } از بازیکن { $player }
tiebreak-pass = در رویارویی مستقیم فقط بازی‌های میان بازیکنان { $players } حساب می‌شود ({ $article }).
tiebreak-pass-large = در رویارویی مستقیم فقط بازی‌های میان { $count } بازیکنِ برابر حساب می‌شود که همه‌شان اینجا نیامده‌اند ({ $article }).
tiebreak-pass-forfeit = برد و باخت بدون بازی میان آن‌ها حساب نمی‌شود ({ $article }).
tiebreak-pass-repeated = چند بازیِ دو بازیکن با هم یک بار و با میانگینشان حساب می‌شود ({ $article }).
tiebreak-pass-no-games = آن‌ها با هم بازی نکرده‌اند، پس کسی جدا نمی‌شود.
tiebreak-all-met = همه با هم بازی کرده‌اند، پس جمع‌ها ترتیب را تعیین می‌کند ({ $article }): { $order }.
tiebreak-all-met-equal = همه با هم بازی کرده‌اند، اما جمع‌ها برابر است، پس کسی جدا نمی‌شود ({ $article }).
tiebreak-robin-unfinished = بعضی با هم بازی نکرده‌اند و در مسابقه‌ی دوره‌ای جمع‌ها فقط وقتی تعیین‌کننده است که همه بازی کرده باشند ({ $article }). پس کسی جدا نمی‌شود.
tiebreak-not-all-met = بعضی با هم بازی نکرده‌اند، پس در بهترین حالتِ هر بازیکن برای هر بازی انجام‌نشده یک برد افزوده می‌شود ({ $article }).
tiebreak-leader = بازیکن { $player } دارای { $sum } امتیاز است و هیچ‌یک از بقیه به بیش از { $best } نمی‌رسد، پس بالاتر از آن‌ها قرار می‌گیرد.
tiebreak-no-leader = بازیکن { $player } دارای { $sum } امتیاز است، اما بازیکن { $rival } می‌تواند به { $best } برسد، پس این مرحله همین‌جا تمام می‌شود.
tiebreak-not-needed = وقتی نوبت به این گره‌گشایی می‌رسد، بازیکن { $player } با کسی برابر نیست.
tiebreak-has = برای بازیکن { $player } برابر { $value }
tiebreak-values = مقدار { $name } { $values } است.
tiebreak-lower-better = اینجا عدد کمتر بالاتر قرار می‌گیرد.
tiebreak-still-tied = { $players } (هنوز برابر)
tiebreak-stay-tied = پس { $players } برابر می‌مانند.
tiebreak-gives-order = پس ترتیب چنین است: { $order }.
tiebreak-why-above = بازیکن { $above } به دلیل { $name } بالاتر از بازیکن { $below } است
tiebreak-why-shared = بازیکنان { $players } رتبه‌ی مشترک دارند
tiebreak-why-lots = فهرست تمام شده است. اگر در پایان مسابقه هم چنین باشد، میان آن‌ها قرعه می‌کشند، مگر مقررات مسابقه رتبه‌ی مشترک را بپذیرد ({ $article }).

## The two editions.

tiebreak-compared = { $heading }، با قوانین { $first } و { $second }
tiebreak-compared-alike = مقدارها و رتبه‌ی همه‌ی بازیکنان در هر دو ویرایش یکی است.
tiebreak-compared-alike-for = مقدارها و رتبه‌ی بازیکن { $player } در هر دو ویرایش یکی است.
tiebreak-compared-dummy = دو ویرایش در یک نکته فرق دارند: فقط ۲۰۲۶ برای امتیاز حریف فرضیِ دورهای بازی‌نشده سقف می‌گذارد ({ $article }).
tiebreak-compared-forfeits = دو ویرایش در برد و باخت بدون بازی فرق دارند ({ $article }). به برداشت swisstrace، ویرایش ۲۰۲۴ همه را بازی حساب می‌کند؛ ویرایش ۲۰۲۶ در گره‌گشایی‌های ریتینگی هیچ‌کدام را، و در بردهای سر میز و بازی‌های با سیاه فقط برد بدون بازی را.
tiebreak-compared-moved =
    { $moved ->
        [0] هیچ رتبه‌ای عوض نمی‌شود.
       *[other] رتبه‌ی { $moved } بازیکن عوض می‌شود.
    }
tiebreak-uncomparable = برای مقایسه‌ی دو ویرایش، فهرستی بدهید که کدهایش در هر دو باشد.

## Faults. Each has its remedy in the message ending in -fix.

tiebreak-unknown = «{ $text }» کد هیچ‌یک از گره‌گشایی‌های مسابقه‌ی انفرادی نیست.
tiebreak-modifier = «{ $text }» پسوندی دارد که { $code } نمی‌پذیرد، یا دو پسوند ناسازگار.
tiebreak-own = «{ $text }» گره‌گشایی ویژه‌ی خود مسابقه است و swisstrace نمی‌تواند آن را حساب کند.
tiebreak-own-fix = فهرست را بدون آن بدهید و آن را دستی اعمال کنید.
tiebreak-list = فهرست باید ۱ تا { $most } کد داشته باشد.
tiebreak-list-fix = کدها را با ویرگول از هم جدا کنید، مانند PTS,DE,BH/C1.
tiebreak-not-in-edition = کد { $code } در قوانین گره‌گشایی { $edition } نیست.
tiebreak-not-in-edition-fix = آن را از فهرست بردارید، یا قوانین ۲۰۲۶ را به کار ببرید.
tiebreak-round-robin = گره‌گشایی { $code } در مسابقه‌ی دوره‌ای به کار نمی‌رود. آنجا همه با هم بازی می‌کنند، پس بوخ‌هولتسِ هم‌امتیازها برابر است و قوانین ۲۰۲۶ هم آن را ممنوع کرده است.
tiebreak-round-robin-fix = گره‌گشایی دیگری مانند DE، SB یا KS را به کار ببرید.
tiebreak-unrated =
    گره‌گشایی { $code } به ریتینگ همه‌ی بازیکنان نیاز دارد ({ $article })، اما { $others ->
        [0] بازیکن { $player } ریتینگ ندارد
       *[other] بازیکن { $player } و { $others } نفر دیگر ریتینگ ندارند
    }.
tiebreak-unrated-fix = گره‌گشایی دیگری به کار ببرید. اگر مسابقه برای بازیکنان بی‌ریتینگ ریتینگی اعلام کرده است، آن را در فایل بنویسید یا با گزینه‌ی unrated به فرمان standings بدهید.
    .site = گره‌گشایی دیگری به کار ببرید. اگر مسابقه برای بازیکنان بی‌ریتینگ ریتینگی اعلام کرده است، آن را در فایل بنویسید.
tiebreak-no-rounds = هنوز نتایج هیچ دوری کامل نیست.
tiebreak-no-rounds-fix = برای رده‌بندی دست‌کم یک دور کامل لازم است.
tiebreak-round-open = رده‌بندی پس از دور { $round } را نمی‌توان داد: نتایج فقط تا دور { $last } کامل است.
tiebreak-round-open-fix = یکی از دورهای قبل را انتخاب کنید.
tiebreak-no-player = مسابقه بازیکن { $player } ندارد.
tiebreak-no-player-fix = شماره‌ی قرعه‌کشی بازیکن را بدهید.
tiebreak-one-or-two = محاسبه برای یک بازیکن یا برای دو بازیکنِ متفاوت نشان داده می‌شود.
tiebreak-one-or-two-fix = یک یا دو شماره بدهید.

## A round robin that a player has left.

tiebreak-struck-out = بازیکن { $player } پس از { $played } بازی از { $scheduled } بازی انصراف داده است. این کمتر از نصف است، پس او و همه‌ی نتیجه‌هایش کنار گذاشته شده است ({ $article }).
tiebreak-may-have-withdrawn = بازیکن { $player } از { $scheduled } بازی فقط { $played } بازی را انجام داده و در بازی آخر حاضر نشده، اما تا نیمه‌ی مسابقه در جدول بوده است. همه‌ی نتیجه‌هایش حساب شده است. اگر انصراف داده، نتیجه‌هایش باید کنار برود ({ $article })؛ در این صورت دورهای پس از انصراف را غیبت ثبت کنید.
tiebreak-player-struck = بازیکن { $player } پیش از انجام نیمی از بازی‌ها انصراف داده است و در رده‌بندی نیست.
tiebreak-player-struck-fix = بازیکن دیگری انتخاب کنید.
