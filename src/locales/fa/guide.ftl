## A guided exercise, in any subject.

guide-none = این تمرین حل گام‌به‌گام ندارد.
guide-part-of = پرسش { $number }. { $part }
guide-shown = پاسخ این است: { $answer }
guide-nobody = هیچ‌کس
guide-yes = بله
guide-no = نه
guide-entry = { $column }: { $value }
guide-finished = ✓ این گام آخر بود. پاسخی که از این گام‌های درست به دست می‌آید { $marks } نمره از { $out_of } می‌گیرد.
guide-one-player = تنها یک بازیکن را نام ببرید.
guide-not-offered = بازیکن { $player } در این گام نقشی ندارد.
guide-choose-among = این گام درباره‌ی { $players } است.
guide-no-option = یکی از { $count } گزینه را انتخاب کنید.
guide-no-option-fix = شماره‌ی آن را بنویسید.
guide-not-the-boards = میزهایی که باید مرتب شوند این‌هاست: { $boards }.
guide-not-the-boards-fix = هر کدام را یک بار بیاورید.

## At the prompt.

guide-at-the-prompt = گام‌به‌گام پیش می‌رویم. برای دیدن پاسخ هر گام بنویسید «راهنمایی»، و برای پاسخ دادن بدون گام‌ها بنویسید «تنها».
guide-spared = گام‌هایی را که بلدید نمی‌پرسیم و فقط پاسخشان را می‌گوییم.
guide-try-again = دوباره تلاش کنید یا بنویسید «راهنمایی».
guide-type-player = بنویسید { $players }.
guide-type-players = شماره‌هایشان را بنویسید؛ اگر کسی نیست بنویسید «ندارد».
guide-type-pairs = به این شکل بنویسید: { $example }
guide-type-order = { $boards } را از میز ۱ به پایین بنویسید.
guide-type-article = یکی از این‌ها را بنویسید.
guide-type-word = { $column }: { $words }.
guide-type-values = همه را در یک سطر، به این شکل بنویسید: { $example }.
guide-type-choice = شماره‌ی گزینه را بنویسید.

## Pairing: what is asked.

guide-bracket = قلاب { $number }
guide-the-question = پرسش
guide-ask-card = کارت بازیکن { $player } را پر کنید: { $columns }.
guide-ask-members = چه کسانی در این قلاب‌اند؟
guide-ask-s1 = چه کسانی در S1 هستند؟
guide-ask-remainder-s1 = چه کسانی در S1 پسمانده هستند؟
guide-ask-s2 = چه کسانی در S2 هستند؟
guide-ask-limbo = چه کسانی در برزخ‌اند؟
guide-ask-first = زیرگروه S1 را به همین ترتیب با S2 روبه‌رو کنید. چه قرعه‌هایی به دست می‌آید؟
guide-ask-first-moved-down = زیرگروه S1 را به همین ترتیب با S2 روبه‌رو کنید و پسمانده را برای بعد بگذارید. چه قرعه‌هایی به دست می‌آید؟
guide-ask-fault = نامزد این است: { $candidate }. چرا رد می‌شود؟ اولین معیاری را نام ببرید که این نامزد نقض می‌کند یا نامزد دیگری در آن بهتر است.
guide-nothing-better = هیچ: نامزد بهتری نیست
guide-ask-alteration = برای رسیدن به بهترین نامزد چه باید کرد؟
guide-transposition = جابه‌جایی در S2
guide-exchange = تبادل میان S1 و S2
guide-ask-exchange = کدام بازیکنان میان S1 و S2 جا عوض می‌کنند؟ نخستین تبادلی را بگیرید که به بهترین نامزد می‌رسد.
guide-ask-turn = حریف { $player } کیست؟ نخستین بازیکن آزاد S2 را بگیرید که با او هنوز می‌توان به بهترین نامزد رسید.
guide-ask-opponent = حریف { $player } کیست؟
guide-ask-why-not = در S2، بازیکن { $other } پیش از حریف { $player } می‌آید. کدام معیار { $pair } را رد می‌کند؟
guide-ask-floats = چه کسی باقی می‌ماند و تنزل می‌کند؟
guide-ask-bye = چه کسی باقی می‌ماند و استراحت می‌خورد؟
guide-ask-complete = بهترین نامزد این است: { $candidate }. آیا بقیه‌ی دور را هنوز می‌توان قرعه‌کشی کرد؟
guide-ask-white = در { $pair } سفید با کیست؟
guide-ask-colour-rule = کدام قانون رنگ‌های { $board } را تعیین می‌کند؟
guide-ask-order = میزها را مرتب کنید.

## Pairing: what is settled.

guide-told-card = بازیکن { $player }. { $entries }.
guide-told-members = قلاب این است: { $players }.
guide-told-again = همین بازیکنان دوباره قرعه‌کشی می‌شوند، این بار چنان که دور تکمیل شود.
guide-told-remainder = پسمانده این است: { $players }.
guide-told-s1 = زیرگروه S1 این است: { $players }.
guide-told-no-s1 = زیرگروه S1 خالی است: از این بازیکنان قرعه‌ای به دست نمی‌آید.
guide-told-s2 = زیرگروه S2 این است: { $players }.
guide-told-limbo = برزخ این است: { $players }.
guide-told-first = اگر S1 و S2 را به ترتیب روبه‌رو کنیم، { $pairs } به دست می‌آید.
guide-told-accepted = نامزد بهتری نیست، پس همین نامزد پذیرفته می‌شود ({ $article }): { $candidate }.
guide-told-transposition = جابه‌جایی کافی است. نوبت تبادل تنها پس از همه‌ی جابه‌جایی‌ها می‌رسد ({ $article }).
guide-told-no-transposition = هیچ جابه‌جایی در S2 به بهترین نامزد نمی‌رسد، پس تبادل لازم است ({ $article }).
guide-told-exchange = در این تبادل { $leaving } از S1 بیرون می‌رود و { $entering } جای آن را می‌گیرد ({ $article }). حالا { $s1 } را در S1 و { $s2 } را در S2 داریم.
guide-told-pairs = قرعه: { $pairs }.
guide-told-floats =
    { $players } به قلاب بعد تنزل { $players_count ->
        [1] می‌کند.
       *[other] می‌کنند.
    }
guide-told-bye = بازیکن { $players } استراحت می‌خورد.
guide-told-board = میز { $board } است؛ سفید در سمت چپ آمده است.

## Pairing: why a step is wrong.

guide-too-low = امتیاز بازیکن { $player } برابر { $own } است و جایش در قلابی پایین‌تر است. گروه امتیازی این قلاب { $score } امتیاز دارد ({ $article }).
guide-moves-in = بازیکن { $player } در قلاب بالا باقی ماند، پس به این قلاب می‌پیوندد ({ $article }).
guide-resident = امتیاز بازیکن { $player } برابر { $score } است، پس او در گروه امتیازی همین قلاب است ({ $article }).
guide-size = از { $players } بازیکن { $pairs } قرعه به دست می‌آید.
guide-fewer-pairs =
    { $pairs ->
        [0] از این بازیکنان هیچ قرعه‌ای به دست نمی‌آید
       *[other] از این بازیکنان تنها { $pairs } قرعه به دست می‌آید
    } ({ $article }): قرعه‌ی بیشتر یا معیاری مطلق را نقض می‌کند یا به بقیه‌ی دور لطمه می‌زند.
guide-upper-half = به تعداد قرعه‌ها، بازیکنان بالای رتبه‌بندی در S1 قرار می‌گیرند ({ $article }). رتبه‌بندی اینجا چنین است: { $players }.
guide-belongs =
    { $place ->
        [first] بازیکن { $player } در S1 است
        [limbo] بازیکن { $player } تنزل‌یافته است و در S1 نیست، پس در برزخ است
       *[second] بازیکن { $player } مقیم است و در S1 نیست، پس در S2 است
    } ({ $article }).
guide-resident-in-s1 = بازیکن { $player } مقیم است. در قلابی که بازیکن تنزل‌یافته دارد، تنها تنزل‌یافته‌ها می‌توانند در S1 باشند ({ $article }).
guide-must-wait = بازیکن { $player } تنزل‌یافته است، اما در این قلاب حریفی نمی‌گیرد؛ پس در S1 نیست.
guide-nor-others = هیچ‌یک از مقیم‌های دیگر هم مناسب نیست.
guide-need-not-wait = با این انتخاب، { $players } در برزخ می‌ماند و باز تنزل می‌کند.
guide-first-with-first = نفر اول S1 با نفر اول S2 بازی می‌کند، نفر دوم با نفر دوم، و همین‌طور تا آخر ({ $article }). اینجا { $s1 } را در S1 و { $s2 } را در S2 داریم.
guide-in-order = پس قرعه‌ی شماره‌ی { $place } میان { $player } و { $opponent } است.
guide-surplus-pair = وقتی S1 تمام شود، بقیه‌ی S2 باقی می‌مانند.
guide-does-not-stand = طبق قوانین، انتخاب درست این نیست.
guide-does-not-decide = اینجا { $cited } تعیین‌کننده نیست.
guide-true-but-later = درست است که از نظر { $cited } هم بدتر است، اما پیش از آن معیار دیگری تکلیف را روشن می‌کند.
guide-is-legal = این نامزد هیچ معیار مطلقی را نقض نمی‌کند.
guide-can-complete = با این نامزد دور را هنوز می‌توان تکمیل کرد.
guide-not-compared = نامزدهای این قلاب با { $cited } مقایسه نمی‌شوند.
guide-blemish = درست است که این معیار برای { $players } برآورده نمی‌شود.
guide-none-better = هیچ‌یک از نامزدهای مجاز در { $cited } بهتر نیست، مگر آن‌که در یکی از معیارهای قبلی بدتر باشد.
guide-uneven-exchange = در تبادل، از S1 و S2 به یک تعداد بازیکن برداشته می‌شود، و از هر کدام دست‌کم یکی.
guide-exchange-fails = این تبادل زودتر آزموده می‌شود، اما هیچ‌یک از جابه‌جایی‌هایش به بهترین نامزد نمی‌رسد.
guide-exchange-later = یکی از تبادل‌های قبلی به بهترین نامزد می‌رسد، پس نوبت به این یکی نمی‌رسد.
guide-exchange-other = این نخستین تبادلی نیست که به بهترین نامزد می‌رسد.
guide-not-candidate = این نامزد رد می‌شود: { $candidate }.
guide-not-pair = قرعه‌ی { $pair } رد می‌شود.
guide-has-opponent = بازیکن { $player } همین‌جا قرعه دارد: { $pair }.
guide-no-opponent = بازیکن { $player } در این قلاب حریفی ندارد.
