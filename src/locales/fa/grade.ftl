## The verdict on one answer. $whose is "yours" for a student's pairing, "record" for a recorded one.

grade-title = { $subject }: { $verdict }
grade-edition = روش هلندی فیده { $edition }
grade-mistakes =
    { $count ->
        [0] درست
        [1] یک اشتباه
       *[other] { $count } اشتباه
    }
grade-student = داوطلب: { $name }.
grade-exercise = تمرین: { $title }.
grade-paper = برگه: { $id }.
grade-total = نمره: { $marks } از { $out_of }، { $result }. حد نصاب قبولی { $pass } درصد است.
grade-total-undecided = نمره تا اینجا: { $marks } از { $out_of }. حد نصاب قبولی { $pass } درصد است.
grade-pass = قبول
grade-fail = مردود
grade-undecided = در انتظار بازبینی
grade-review = پیش از قطعی شدن نمره، کسی باید این پاسخ را بازبینی کند.
grade-review-unknown = در آن از بازیکن { $players } نام برده شده که وجود ندارد. شاید اشتباه تایپی باشد.
grade-question = پرسش { $number }، { $task }: { $marks } از { $out_of }
grade-task-pair = قرعه‌کشی دور { $round }
grade-task-cards = کارت‌ها پیش از دور { $round }
grade-task-spot = خطای دور { $round }
grade-task-why-not = دلیل رد { $what } در دور { $round }
grade-right = درست است.
grade-none = هیچ

## The two pairings side by side.

grade-column-given =
    { $whose ->
        [yours] پاسخ شما
       *[record] ثبت‌شده
    }
grade-column-correct = درست
grade-row-right = ✓
grade-row-missing = ✗ جاافتاده
grade-row-void = ✗ کنار گذاشته شد
grade-row-illegal = ✗ غیرمجاز
grade-row-pair = ✗ حریف
grade-row-bye = ✗ استراحت
grade-row-colours = ✗ رنگ
grade-row-follows = ← پیامد

## What every finding has.

grade-heading = { $what } ({ $article })
grade-board = میز { $number }
grade-the-bye = استراحت
grade-bye-for = استراحت { $player }
grade-cost = برای این اشتباه { $marks } نمره کم می‌شود.
grade-cost-none = برای این اشتباه نمره‌ی بیشتری کم نمی‌شود.
grade-cost-follows = این مورد به یکی از اشتباه‌های بالا برمی‌گردد و نمره‌ی بیشتری کم نمی‌کند.
grade-cost-remark = این تنها یک تذکر است و نمره‌ای کم نمی‌کند.
grade-consequences = در نتیجه‌ی آنچه گفته شد، پاسخ شما در { $entries } هم تفاوت دارد. برای این تفاوت نمره‌ی بیشتری کم نمی‌شود.
grade-consequences-half = در نتیجه‌ی آنچه گفته شد، پاسخ شما در { $entries } هم تفاوت دارد. این بخش با فرض انتخاب‌های پیشین شما درست است و نیمی از نمره‌اش را می‌گیرد.
grade-consequences-lost = راه‌حل شما را نمی‌توان تا { $entries } دنبال کرد. این بخش جزو قرعه‌کشی درست نیست و نمره‌ای نمی‌گیرد.
grade-with-consequences = نمره‌ای که از میزهای متأثر از این اشتباه کم می‌شود هم به حساب همین اشتباه آمده است.
grade-tested-rule = این تمرین { $rule } را می‌سنجد و آن قانون درست همین‌جا تعیین‌کننده است. پس در این پرسش قبول نمی‌شوید و حداکثر نیمی از نمره‌ی باقی‌مانده به حساب می‌آید.

## An answer that is not a pairing of the round.

grade-unknown = بازیکن { $players } وجود ندارد
grade-unknown-why = در این مسابقه کسی این شماره را ندارد.
grade-absent = بازیکن { $players } در این دور حضور ندارد
grade-absent-why = بازیکنی که غایب است، استراحت خواسته، انصراف داده یا هنوز وارد مسابقه نشده است قرعه‌کشی نمی‌شود.
grade-repeated =
    { $times ->
        [2] بازیکن { $players } دو بار آمده است
       *[other] بازیکن { $players } در پاسخ { $times } بار آمده است
    }
grade-missing =
    { $players_count ->
        [1] بازیکن { $players } اصلاً نیامده است
       *[other] بازیکنان { $players } اصلاً نیامده‌اند
    }
grade-no-pairing = قرعه‌کشی نوشته نشده است
grade-once-each = هر بازیکن این دور باید دقیقاً یک بار بیاید: یا سر یک میز، یا در استراحت.
grade-surplus-bye = استراحتی برای { $players } در کار نیست
grade-one-bye = تنها یک بازیکن می‌تواند استراحت قرعه‌کشی بگیرد.
grade-no-bye = تعداد بازیکنان این دور زوج است، پس همه بازی می‌کنند.
grade-set-aside = پس { $entries } کنار گذاشته می‌شود و بقیه‌ی پاسخ تصحیح می‌شود.

## Who meets whom.

grade-illegal-pair = { $place }: { $players } اجازه‌ی بازی با هم را ندارند
grade-illegal-bye = استراحت: { $players } اجازه‌ی استراحت ندارد
grade-incomplete = { $place }: بقیه‌ی دور را نمی‌توان قرعه‌کشی کرد
grade-stuck = بازیکنان باقی‌مانده را نمی‌توان قرعه‌کشی کرد
grade-worse = { $place }: نامزد بهتری وجود دارد
grade-later = { $place }: نامزدی به همین خوبی زودتر ساخته می‌شود
grade-wrong-float = { $place }: { $player } نباید تنزل کند
grade-wrong-bye = استراحت: نباید به { $player } برسد
grade-displaced = این قلاب به همان صورتی سنجیده می‌شود که پس از انتخاب‌های بالاتر درآمده است.
grade-bracket = این قلاب { $players } را در بر دارد.
grade-bracket-large = این قلاب { $count } بازیکن دارد، پس تنها قرعه‌های متفاوت نشان داده می‌شوند.
grade-left-over = باقی ماندن { $players }
grade-leaving = باقی گذاشتن { $player }
grade-rules-accept = طبق قوانین این نامزد پذیرفته می‌شود: { $right }.
grade-rules-accept-given = حتی اگر { $given } را قبول کنیم، طبق قوانین این نامزد پذیرفته می‌شود: { $right }.
grade-rules-accept-given-many = حتی اگر انتخاب‌های قبلی این قلاب را قبول کنیم، طبق قوانین این نامزد پذیرفته می‌شود: { $right }.
grade-own-candidate =
    { $whose ->
        [yours] نامزد شما این است: { $own }.
       *[record] نامزدی که انتخاب شده این است: { $own }.
    }
grade-own-partial = بهترین نامزدی که با انتخاب‌های شما ساخته می‌شود این است: { $own }.
grade-own-choice = با انتخاب جداگانه‌ی دیگری، یعنی { $choice }، نامزد چنین می‌شود: { $own }.

## Colours and boards.

grade-colours = { $place }: حریف‌ها درست‌اند، اما رنگ‌ها نه
grade-colours-too = { $place }: رنگ‌ها برای این دو حریف نادرست است
grade-no-colours = { $place }: رنگ‌ها تعیین نشده است
grade-right-colours = این میز باید { $board } باشد، یعنی { $white } با سفید و { $black } با سیاه بازی کند.
grade-both-wishes = بازیکن { $white } سفید می‌خواهد و { $black } سیاه، پس هر دو ترجیح باید برآورده شود ({ $article }).
grade-one-wish = بازیکن { $player } رنگ { $colour } را می‌خواهد و { $other } هنوز ترجیحی ندارد، پس همین یک ترجیح باید برآورده شود ({ $article }).
grade-both-denied =
    { $whose ->
        [yours] در پاسخ شما
       *[record] در این قرعه‌کشی
    } با { $given } هیچ‌یک از دو بازیکن به رنگ دلخواه خود نمی‌رسد.
grade-one-denied =
    { $whose ->
        [yours] در پاسخ شما
       *[record] در این قرعه‌کشی
    } با { $given } بازیکن { $player } به رنگ دلخواه خود نمی‌رسد.
grade-board-order = ترتیب میزها درست نیست
grade-board-order-why =
    { $early } پیش از { $late } می‌آید، چون { $ground ->
        [top] بازیکن بالاتر آن امتیاز بیشتری دارد
        [total] مجموع امتیاز دو بازیکن آن بیشتر است
       *[number] امتیازها برابرند و بازیکن بالاتر آن شماره‌ی کوچک‌تری دارد
    } ({ $article }).

## Misconceptions.

grade-skips-alternation =
    { $whose ->
        [yours] پاسخ شما
       *[record] این رنگ‌بندی
    } همان است که از { $later } به دست می‌آید، اما { $first } مقدم است.
grade-misconception =
    { $whose ->
        [yours] کل قرعه‌کشی شما
       *[record] کل این قرعه‌کشی
    } دقیقاً همان است که با این اشتباه به دست می‌آید: { $belief }
grade-belief-initial-colour = { $other } فرض کردن رنگ اولیه، در حالی که رنگ اولیه { $colour } است.
grade-belief-absentees = دادن رنگ اولیه بر پایه‌ی شماره‌های فهرست. بازیکنانی که هنوز در هیچ قرعه‌کشی نبوده‌اند شمرده نمی‌شوند ({ $article }).
grade-belief-forfeit-game = به حساب آوردن برد و باخت بدون بازی، مثل یک بازی واقعی. بازی انجام‌نشده رنگ ندارد و آن دو بازیکن هنوز می‌توانند با هم بازی کنند.
grade-belief-forfeit-colour = به حساب آوردن رنگ بازی انجام‌نشده. تنها بازی‌های انجام‌شده رنگ دارند.
grade-belief-exchange = آزمودن این تبادل پیش از نوبت آن. نخست همه‌ی جابه‌جایی‌ها آزموده می‌شوند و سپس تبادل‌ها به ترتیب { $article }.
grade-belief-bye-float = فراموش کردن این‌که استراحت تنزل به شمار می‌آید ({ $article }).
grade-belief-float = فراموش کردن { $float } بازیکن { $player } در دور { $round }.
grade-belief-no-floats = نادیده گرفتن تنزل و صعود دورهای پیشین.
grade-belief-edition = پیروی از قوانین { $other }. اینجا قوانین { $edition } اجرا می‌شود.
grade-downfloat = تنزل
grade-upfloat = صعود

## An answer or an exercise that cannot be marked. Each has its remedy in the message ending in -fix.

grade-no-such-question = به پرسش { $number } پاسخ داده شده است، اما این تمرین { $count } پرسش دارد.
grade-no-such-question-fix = بررسی کنید که پاسخ همین تمرین باشد، و پاسخ‌ها را از ۱ شماره بزنید.
grade-question-self = پرسش { $number } بازیکنی را با خودش روبه‌رو می‌کند.
grade-question-self-fix = دو بازیکن متفاوت بنویسید.
grade-question-no-bye = پرسش { $number } درباره‌ی استراحت است، اما تعداد بازیکنان دور آن زوج است.
grade-question-no-bye-fix = درباره‌ی یک قرعه یا دوری دیگر بپرسید.
grade-question-absent = پرسش { $number } از بازیکن { $player } نام می‌برد که در آن دور قرعه‌کشی نمی‌شود.
grade-question-absent-fix = بازیکن یا دور دیگری را بنویسید.
grade-unpairable = این دور قرعه‌کشی مجاز ندارد.
grade-unpairable-fix = دور را قرعه‌کشی کنید تا ببینید کدام بازیکنان بی‌حریف می‌مانند.
grade-unknown-paper = این پاسخ برای برگه‌ی «{ $paper }» است که در میان برگه‌های این تصحیح نیست.
grade-unknown-paper-fix = شناسه را از روی برگه‌ی داوطلب بنویسید، یا آن را با امتحان خودش تصحیح کنید.
grade-no-paper = معلوم نیست این پاسخ برای کدام برگه است.
grade-no-paper-fix = سطری با کلید paper و شناسه‌ی چاپ‌شده روی برگه‌ی داوطلب بیفزایید.
grade-no-papers = در این پوشه برگه‌ی امتحانی نیست.
grade-no-papers-fix = نخست تمرین و سپس پاسخ‌ها را بدهید. برای امتحان، پوشه‌ی برگه‌های YAML آن را بدهید.
grade-no-answers = اینجا پاسخی نیست.
grade-no-answers-fix = پوشه‌ای با یک فایل برای هر داوطلب بدهید، یا جدولی که پاسخ‌ها در آن وارد شده باشد.
