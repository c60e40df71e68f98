course-numbered-lesson = درس { $number }: { $name }
course-after-opening =
    { $edition ->
        [2017] دوره با قوانین ۲۰۱۷ ادامه می‌یابد، پس شماره‌ی ماده‌ها همان است که دیده‌اید. این قوانین تا ۳۱ ژانویه‌ی ۲۰۲۶ معتبر بود. برای قوانین پس از آن، این فرمان را اجرا کنید: { $command }
       *[2026] درس‌های آغازین با قوانین ۲۰۱۷ بود. از این‌جا دوره با قوانینی پیش می‌رود که از اول فوریه‌ی ۲۰۲۶ اجرا می‌شود. روش همان است و قرعه‌کشی هر یازده دور هم فرقی نمی‌کند، اما شماره‌ی ماده‌ها تازه است. شماره‌ی تعریف‌ها با ۱ آغاز می‌شود، پس A.6 اکنون 1.7 است. گام‌های B.1 تا B.8 اکنون 3.1 تا 3.8 و قوانین رنگ E.1 تا E.5 اکنون 5.2.1 تا 5.2.5 هستند. معیارها دیگر نقطه ندارند و به شماره‌ی معیارهای پایانی دو تا افزوده شده است: معیار C.1 همان C1 است، اما C.10 اکنون C12 و C.12 اکنون C14 است. آنچه به‌راستی تازه است در جای خود آموزش داده می‌شود. اگر امتحان شما با قوانین ۲۰۱۷ است، این فرمان را اجرا کنید: { $command }
    }

## The lessons.

course-lesson-eight-players = هشت بازیکن، سه دور
course-introduction-eight-players =
    در روش سوئیسی بازیکنان هم‌امتیاز با هم بازی می‌کنند و قوانین هلندی چیزی را به سلیقه نمی‌سپارد:
    هر دور تنها یک قرعه‌کشی درست دارد. کار را با قرعه‌کشی دوربه‌دور سه مسابقه‌ی کوچک آغاز می‌کنید.
    شماره‌ی ماده‌ها در آن‌ها از قوانین ۲۰۱۷ است که هنوز در بسیاری از جزوه‌ها دیده می‌شود. قلم و کاغذ دم دست داشته باشید.
course-lesson-seven-players = هفت بازیکن و یک استراحت
course-introduction-seven-players = در جدول فرد، هر دور یک بازیکن باقی می‌ماند. او استراحت می‌خورد: حریف و رنگ ندارد، اما یک امتیاز می‌گیرد.
course-lesson-nine-players = نُه بازیکن، پنج دور
course-introduction-nine-players = این مسابقه دوربه‌دور سخت‌تر می‌شود، چون حریف هم‌امتیاز کم می‌آید. دور آخرش آزمونی جدی است. از راهنمایی خواستن نترسید: درس‌های بعد یکی‌یکی به همه‌ی قوانین برمی‌گردند.
course-lesson-groundwork = پایه‌ها
course-introduction-groundwork = قرعه‌کشی هر دور همین گام‌ها را دارد. کارت‌ها را به‌روز کنید. بازیکنان را رتبه‌بندی کنید و قلاب‌ها را بسازید. قلاب‌ها را از بالا به پایین قرعه‌کشی کنید. رنگ‌ها را تعیین و میزها را مرتب کنید.
course-lesson-colours = سفید با کیست
course-introduction-colours = رنگ هر قرعه را پنج قانون تعیین می‌کند. آن‌ها را به ترتیب بیازمایید و در نخستین قانون تعیین‌کننده بایستید: ترجیح هر دو بازیکن، ترجیح قوی‌تر، آخرین تفاوت در رنگ‌ها، ترجیح بازیکن بالاتر و رنگ اولیه.
course-lesson-absolute-criteria = آنچه هرگز مجاز نیست
course-introduction-absolute-criteria = سه معیار مطلق‌اند. نامزدی که یکی از آن‌ها را نقض کند غیرمجاز است، هر قدر هم از جهات دیگر خوب باشد؛ پس نخست این‌ها را بیازمایید.
course-lesson-search = یافتن نامزد بعدی
course-introduction-search = وقتی نامزد اول مناسب نیست، ترتیب آزمودن نامزدهای دیگر را قوانین تعیین می‌کند. نخست ترتیب S2 را عوض کنید، که جابه‌جایی نام دارد. تنها وقتی هیچ جابه‌جایی به اندازه‌ی کافی خوب نبود، میان S1 و S2 تبادل کنید.
course-lesson-moving-down = تنزل به قلاب بعد
course-introduction-moving-down = هر که در قلابی باقی بماند به‌عنوان بازیکن تنزل‌یافته (MDP) به قلاب بعد می‌رود و آن‌جا پیش از دیگران قرعه‌کشی می‌شود. معیارهای این درس تعیین می‌کنند چه کسی تنزل کند و همه بر ترجیح رنگ مقدم‌اند. به میزها دقت کنید: قرعه‌ای که دیرتر پیدا می‌شود ممکن است میز بالاتری داشته باشد.
course-lesson-floats = پخش کردن تنزل‌ها و صعودها
course-introduction-floats = هیچ‌کس نباید پی‌درپی تنزل یا صعود کند. چهار معیار به گذشته نگاه می‌کنند، نخست به دور پیش و سپس به دو دور پیش. این معیارها تنها میان نامزدهایی به کار می‌آیند که از نظر رنگ برابرند.
course-lesson-completion = تکمیل دور
course-introduction-completion =
    { $edition ->
        [2017] گاهی بهترین قرعه‌های یک قلاب برای بازیکنان پایین‌تر هیچ قرعه‌کشی مجازی باقی نمی‌گذارد. آن قلاب دوباره، به‌عنوان قلاب ماقبل آخر (PPB)، قرعه‌کشی می‌شود و همه‌ی باقی‌ماندگان یک قلاب پایانی ادغام‌شده (CLB) می‌سازند.
       *[2026] گاهی بهترین قرعه‌های یک قلاب برای بازیکنان پایین‌تر هیچ قرعه‌کشی مجازی باقی نمی‌گذارد؛ پس هر قلاب باید تکمیل دور را ممکن نگه دارد. دو معیار هم که در قوانین ۲۰۱۷ نیست تعیین می‌کند استراحت به چه کسی برسد.
    }
course-lesson-topscorers = دور آخر
course-introduction-topscorers = در دور آخر، بازیکنی که بیش از نیمی از امتیاز ممکن را دارد پرامتیاز است و می‌تواند با کسی بازی کند که همان ترجیح رنگ مطلق را دارد. دو معیار زیان این کار را تا حد ممکن کم می‌کنند.
course-lesson-score-differences = چهار معیار پایانی
course-introduction-score-differences = گاهی هر نامزدی را بگیرید، تنزل یا صعودی تکرار می‌شود. چهار معیار پایانی آن‌گاه می‌پرسند با چه تفاوت امتیازی. این معیارها به‌ندرت تعیین‌کننده‌اند، و تنها وقتی که همه‌ی معیارهای دیگر برابر باشند.

## The opening: each round's title, and what must be known to pair it.

course-title-first-round = دور اول
course-briefing-first-round =
    بازیکنان به ترتیب قدرت شماره دارند و هنوز کسی امتیازی ندارد، پس همه در یک قلاب‌اند.
    نیمه‌ی بالای قلاب را S1 و نیمه‌ی پایین را S2 بنامید. نفر اول S1 با نفر اول S2 بازی می‌کند، نفر دوم
    با نفر دوم، و همین‌طور تا آخر. بازیکن S1 اگر شماره‌اش فرد باشد رنگ اولیه را می‌گیرد و اگر زوج
    باشد رنگ دیگر را.
course-title-colour-preferences = ترجیح رنگ
course-briefing-colour-preferences =
    بازیکنان هم‌امتیاز یک قلاب می‌سازند و نخست بالاترین قلاب قرعه‌کشی می‌شود. اکنون هر کس رنگی را
    ترجیح می‌دهد که نداشته است. اگر روبه‌رو کردن S1 با S2 دو خواهان یک رنگ را به هم برساند، ترتیب‌های دیگر S2
    را بیازمایید و تغییر را از انتهای آن آغاز کنید. نخستین ترتیبی را بگیرید که بیشترین شمار بازیکنان را به ترجیح خود می‌رساند.
course-title-mild-preferences = ترجیح رنگ ضعیف
course-briefing-mild-preferences = بازیکنی که هر دو رنگ را به یک اندازه داشته است، ترجیحی ضعیف برای خلاف رنگ آخرین بازی‌اش دارد. نخست با امتیاز و سپس با شماره رتبه‌بندی کنید و هر قلاب را مانند پیش قرعه‌کشی کنید.
course-title-first-bye = نخستین استراحت
course-briefing-first-bye = در قلاب فرد، S1 نیمه‌ی کوچک‌تر است. هر که در قلاب آخر باقی بماند استراحت می‌خورد.
course-title-no-preference = بازیکنی بدون ترجیح رنگ
course-briefing-no-preference = استراحت رنگ ندارد. کسی که هنوز بازی نکرده ترجیح رنگی ندارد و با هر حریفی جور است.
course-title-same-colour-wanted = وقتی هر دو یک رنگ می‌خواهند
course-briefing-same-colour-wanted = دو بازیکن هرگز دو بار با هم بازی نمی‌کنند، حتی اگر پرهیز از آن به بهای رنگ کسی تمام شود. وقتی هر دو بازیکن یک قرعه یک رنگ را بخواهند، ترجیح قوی‌تر برنده است: نخست مطلق، سپس قوی، سپس ضعیف.
course-title-odd-field = باز هم جدول فرد
course-briefing-odd-field = اگر می‌توانید، این دور اول را بی‌کمک قرعه‌کشی کنید. به اندازه‌ی S1 دقت کنید.
course-title-moving-down = بازیکنی تنزل می‌کند
course-briefing-moving-down = در قلاب فرد یک بازیکن باقی می‌ماند و به قلاب بعد تنزل می‌کند. آن‌جا نخست برای او حریف بیابید. سپس دیگران را، که پسمانده نام دارند، به S1 و S2 خودشان تقسیم کنید.
course-title-floating-twice = تنزل دوم
course-briefing-floating-twice = بازی با حریف کم‌امتیازتر تنزل است و استراحت هم تنزل به شمار می‌آید. نگذارید کسی دو دور پیاپی تنزل کند، البته تنها تا جایی که به ترجیح رنگ کسی لطمه نزند. اگر هیچ ترتیبی از S2 به اندازه‌ی کافی خوب نبود، بازیکنی را میان S1 و S2 تبادل کنید. اگر دو ترجیح با هم ناسازگار باشند و چیز دیگری آن‌ها را از هم جدا نکند، ترجیح بازیکن بالاتر برآورده می‌شود.
course-title-met-before = بازیکنانی که با هم بازی کرده‌اند
course-briefing-met-before = دو چیز هرگز مجاز نیست: بازی تکراری و استراحت دوم. پیش از آن‌که به رنگ‌ها فکر کنید، هر دو را در کارت‌ها بررسی کنید.
course-title-no-perfect-candidate = وقتی نامزد کاملی نیست
course-briefing-no-perfect-candidate =
    بازیکن تنزل‌یافته‌ای که در قلاب حریف مجازی ندارد در برزخ می‌ماند و باز تنزل می‌کند.
    تفاوت امتیازها را تا می‌توانید کم نگه دارید و اگر همه‌ی نامزدها ایراد دارند، بهترین را بگیرید.
    وقتی دو ترجیح هم‌قدرت ناسازگارند، نخست آخرین باری را بیابید که رنگ آن دو فرق داشته است.

## The exercises on each rule.

course-title-pairing-cards = پر کردن کارت‌ها
course-title-subgroups = قلاب‌ها و زیرگروه‌ها
course-title-bye = بازیکنی که باقی می‌ماند
course-title-board-order = ترتیب میزها
course-title-initial-colour = رنگ اولیه
course-title-both-preferences = برآوردن هر دو ترجیح
course-title-stronger-preference = ترجیح قوی‌تر
course-title-higher-ranked-preference = ترجیح بازیکن بالاتر
course-title-alternate-colours = آخرین تفاوت در رنگ‌ها
course-title-colours-spot-the-error = خطا را بیابید: رنگ‌ها
course-title-rematch = منع بازی تکراری
course-title-second-bye = منع استراحت دوم
course-title-same-absolute-preference = ترجیح مطلق یکسان
course-title-prohibited-pair = قرعه‌ی ممنوع
course-title-absolute-criteria-why-not = بازیکنی می‌پرسد چرا نه
course-title-denied-preference = کمترین ترجیح برآورده‌نشده
course-title-transposition = ترتیب جابه‌جایی‌ها
course-title-exchange = تبادل
course-title-denied-strong-preference = نگه داشتن ترجیح‌های قوی
course-title-best-candidate = بهترینِ نامزدهای ناکامل
course-title-search-spot-the-error = خطا را بیابید: یافتن نامزد
course-title-remainder = پسمانده
course-title-most-pairs = بیشترین قرعه
course-title-limbo = برزخ
course-title-pairing-score-difference = کمترین تفاوت امتیاز
course-title-downfloater-scores = تنزل کم‌امتیازترها
course-title-moved-down-choice = انتخاب بازیکنان تنزل‌یافته
course-title-look-ahead = نگاه به قلاب بعدی
course-title-moving-down-why-not = بازیکن دومی می‌پرسد چرا نه
course-title-unplayed-rounds = کارت‌ها پس از دورهای بدون بازی
course-title-repeated-downfloat = تنزل دور پیش
course-title-repeated-upfloat = صعود دور پیش
course-title-earlier-downfloat = تنزل دو دور پیش
course-title-earlier-upfloat = صعود دو دور پیش
course-title-floats-why-not = بازیکن سومی می‌پرسد چرا نه
course-title-penultimate-bracket = قلاب ماقبل آخر
course-title-completion = جا گذاشتن برای قرعه‌کشی دیگران
course-title-collapsed-bracket = قلاب پایانی ادغام‌شده
course-title-bye-score = استراحت برای کمترین امتیاز
course-title-bye-unplayed-games = استراحت و بازی‌های انجام‌نشده
course-title-topscorer-colour-difference = پرامتیازها: تفاوت رنگ
course-title-topscorer-colour-run = پرامتیازها: سه بار یک رنگ
course-title-repeated-downfloat-gap = تفاوت امتیاز در تکرار تنزل دور پیش
course-title-repeated-upfloat-gap = تفاوت امتیاز در تکرار صعود دور پیش
course-title-earlier-downfloat-gap = تفاوت امتیاز در تکرار تنزل دو دور پیش
course-title-earlier-upfloat-gap = تفاوت امتیاز در تکرار صعود دو دور پیش
course-title-all-rules-spot-the-error = خطا را بیابید: همه‌ی قوانین
