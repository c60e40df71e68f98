## How a round opens.

article-due-game = طبق قوانین، بازیکن { $player } با مهره‌ی { $colour } با { $opponent } بازی می‌کند. دلیلش را ببینیم.
article-due-bye = طبق قوانین، بازیکن { $player } استراحت می‌خورد. دلیلش را ببینیم.
article-accelerated = این دور شتاب‌دار است، پس امتیازهای مجازی هم در امتیازها حساب شده‌اند.
article-cards-key = هر چه لازم داریم در کارت‌های قرعه‌کشی هست. ستون CD تفاوت رنگ است و هر پیکان یک تنزل یا صعود را با شماره‌ی دورش نشان می‌دهد.
article-cards-now = حالا کارت‌ها به این صورت است.
article-cards-bye = ستون استراحت نشان می‌دهد چه کسی دیگر نمی‌تواند استراحت بخورد و دلیلش کدام دور است.
article-column-no-wish = بدون ترجیح
article-wish-none = بازیکن { $player } هنوز بازی نکرده است و ترجیح رنگ ندارد.
article-wish =
    رنگ‌های بازیکن { $player } تا اینجا { $colours } و تفاوت رنگش { $difference } است{ $case ->
        [mild] ، پس رنگی را می‌خواهد که در بازی آخر نداشته، یعنی { $colour }، و این ترجیح ضعیف است
        [strong] ، پس ترجیح قوی برای { $colour } دارد
        [ahead] ، پس ترجیح مطلق برای { $colour } دارد
       *[run] . اما دو بازی آخرش هم‌رنگ بوده، پس ترجیح او برای { $colour } مطلق است
    } ({ $article }).
article-needs = یادآوری: { $rule } به کار می‌آید.

## A bracket.

article-bracket = قلاب { $number }، امتیاز { $score }.
article-bracket-last = قلاب { $number }، همه‌ی باقی‌مانده‌ها.
article-floats-alone = { $players } در این قلاب تنهاست و تنزل می‌کند.
article-one-bracket = امتیاز هر { $count } بازیکن برابر است، پس همه در یک قلاب همگن قرار دارند.
article-holds = در این قلاب { $residents } را داریم.
article-joins =
    { $moved } به { $residents } اضافه { $count ->
        [1] می‌شود.
       *[other] می‌شوند.
    }
article-again = پس قلاب را دوباره قرعه‌کشی می‌کنیم.
article-no-pair = قرعه‌ای به دست نمی‌آید.
article-line-in-order = همان حالت اول، یعنی { $pairs }، پذیرفته می‌شود.
article-line = در نهایت { $pairs } را خواهیم داشت.
article-line-rules = حالت‌های اول طبق { $rules } رد می‌شوند و به { $pairs } می‌رسیم.
article-subgroups = زیرگروه S1 می‌شود { $s1 } و S2 می‌شود { $s2 }.
article-remainder = در پسمانده S1 می‌شود { $s1 } و S2 می‌شود { $s2 }.
article-in-order = پس { $pairs } را داریم.
article-then = بعد از آن { $pairs } مانعی ندارد.
article-likewise = با همین روش به { $pairs } می‌رسیم.
article-further = با همین روش { $count } قرعه‌ی دیگر هم به دست می‌آید.
article-tries = حریف‌های { $player } را به ترتیب امتحان می‌کنیم.
article-leaves = فقط { $pair } باقی می‌ماند.
article-kept = بنابراین قرعه‌ی { $pair } را خواهیم داشت.
article-nobody-suits = پس { $player } در S2 حریف مناسبی ندارد.
article-no-order = هیچ ترتیبی از S2 جواب نمی‌دهد.
article-exchanged = اولین تبادلی که جواب می‌دهد { $swap } است. حالا S1 می‌شود { $s1 } و S2 می‌شود { $s2 }.
article-too-few = فقط { $residents } بازیکن مقیم داریم.
article-limbo =
    پس { $players } در برزخ { $players_count ->
        [1] می‌ماند.
       *[other] می‌مانند.
    }
article-imperfect = با این حال { $fault }؛ یعنی هیچ نامزدی کامل نیست.
article-lesser-fault = اما { $higher } بر { $lower } مقدم است، پس ناچار همین را که بهترین نامزد است می‌پذیریم ({ $article }).
article-none-better = نامزد بهتری هم نداریم، پس همین را می‌پذیریم ({ $article }).
article-floats =
    { $players } تنزل { $count ->
        [1] می‌کند.
       *[other] می‌کنند.
    }
article-bye = { $players } استراحت می‌خورد.
article-picture-key = { $caption }. خط پیوسته قرعه‌ی پذیرفته و خط‌چین قرعه‌ی ردشده است. مربع کوچک رنگی است که بازیکن می‌خواهد و پیکان یعنی تنزل.

## Colours and boards.

article-all-granted = در هیچ قرعه‌ای دو طرف یک رنگ را نمی‌خواهند، پس همه به ترجیح رنگ خود می‌رسند ({ $article }).
article-others-granted = در بقیه‌ی میزها همه به ترجیح رنگ خود می‌رسند ({ $article }).
article-granted-here = این دو یک رنگ را نمی‌خواهند، پس قرعه { $board } می‌شود ({ $article }).
article-newcomers = در { $boards } هیچ‌کدام از دو طرف بازی نکرده است.
article-by-lot = رنگ اولیه { $colour } است و رنگ‌ها با زوج و فرد بودن شماره‌ها تعیین می‌شود ({ $article }).
article-counting-the-present = کسی که هنوز در هیچ قرعه‌کشی‌ای نبوده در این شمارش حساب نمی‌شود.
article-clash = { $first } و { $second } هر دو { $colour } می‌خواهند
article-stronger =
    { $clash }. ترجیح { $winner } { $strength ->
        [absolute] مطلق
       *[strong] قوی
    } است و ترجیح { $other } { $weaker ->
        [strong] قوی
       *[mild] ضعیف
    }، پس قرعه { $board } می‌شود ({ $article }).
article-wider = { $clash } و ترجیح هر دو مطلق است. تفاوت رنگ { $winner } از صفر دورتر است، پس قرعه { $board } می‌شود ({ $article }).
article-alternate = { $clash } و ترجیحشان هم‌اندازه است. آخرین باری که رنگشان فرق داشت { $white } سیاه بود (دور { $round })، پس این بار قرعه { $board } می‌شود ({ $article }).
article-higher = { $clash }، ترجیحشان هم‌اندازه است و سابقه‌ی رنگشان هم فرقی ندارد. رتبه‌ی { $winner } بالاتر است، پس قرعه { $board } می‌شود ({ $article }).
article-same-rule = همین قاعده { $boards } را می‌دهد.
article-rule-gives = رنگ‌ها در { $boards } طبق { $article } تعیین می‌شود.
article-rank-by-score = توجه کنید که اینجا رتبه‌ی قرعه‌کشی ({ $article }) ملاک است، نه شماره: { $player } امتیاز بیشتری دارد و بالاتر از { $other } است.
article-top-boards = از { $count } میز، { $shown } میز اول را می‌آوریم.
