## Candidates and counts.

explain-candidate = { $pairs } ({ $players } بی‌حریف)
explain-candidate-no-pair = هیچ قرعه ({ $players } بی‌حریف)
explain-none = هیچ
explain-no-one = هیچ‌کس
explain-a-player = بازیکنی
explain-tally =
    { $count ->
        [0] هیچ‌کس
        [1] یک بازیکن
       *[other] { $count } بازیکن
    }
explain-tally-named =
    { $players_count ->
        [1] بازیکن { $players }
       *[other] بازیکنان { $players }
    }
explain-value-of =
    { $players_count ->
        [1] { $value } (بازیکن { $players })
       *[other] { $value } (بازیکنان { $players })
    }
explain-list-of = { $list } (از بزرگ به کوچک، برای بازیکنان { $players })

## The absolute criteria.

explain-meeting = با { $player } در دور { $round }
explain-illegal = این نامزد غیرمجاز است.
explain-rematch = { $player } { $meetings } بازی کرده است ({ $article }).
explain-clash = { $player } مانند { $others } ترجیح مطلق { $colour } دارد ({ $article }).
explain-clash-final-round = { $player } مانند { $others } ترجیح مطلق { $colour } دارد و هیچ‌کدام پرامتیاز نیستند ({ $article }).
explain-prohibited = در این مسابقه قرعه‌ی { $player } با { $others } ممنوع است، گویی با هم بازی کرده‌اند ({ $article }).
explain-more-bars = { $count } قرعه‌ی دیگر نیز مجاز نیست.
explain-no-opponent = در S2 هیچ حریف مجازی برای { $players } نیست ({ $article }).
explain-few-opponents = برای { $players } همه‌ی بازیکنان S2 به‌جز { $opponents } منتفی‌اند و به همه حریف نمی‌رسد ({ $article }).
explain-bye-would-go = استراحت ناچار به { $players } می‌رسد.
explain-bye-too = ضمناً استراحت به { $player } می‌رسد.
explain-bye-too-again = اینجا هم استراحت به { $player } می‌رسد ({ $article }).
explain-bye-barred =
    { $cause ->
        [bye] { $player } در دور { $round } استراحت کرده است و نمی‌تواند دوباره استراحت کند ({ $article }).
        [forfeit] { $player } در دور { $round } بدون بازی برده است و نمی‌تواند استراحت کند ({ $article }).
       *[points] { $player } در دور { $round } بدون بازی امتیاز برد گرفته است و نمی‌تواند استراحت کند ({ $article }).
    }
explain-byes-barred = هیچ‌یک از بازیکنان { $players } نمی‌تواند استراحت کند ({ $article }).

## Completing the round.

explain-incomplete =
    { $voice ->
        [candidate] پس از این نامزد نمی‌توان دور را تکمیل کرد ({ $rule }).
       *[choice] در این صورت نمی‌توان دور را تکمیل کرد ({ $rule }).
    }
explain-incomplete-example = در این صورت نمی‌توان دور را تکمیل کرد ({ $rule }). برای نمونه { $rival } را در نظر بگیرید.
explain-stuck-alone = برای { $player } حریفی نمی‌ماند.
explain-stuck-rematch = { $first } و { $second } باید دوباره با هم بازی کنند.
explain-stuck-group = تعداد { $players } فرد است و حریف دیگری برایشان نمی‌ماند.
explain-stuck-one-bye = تنها یک بازیکن می‌تواند استراحت کند.
explain-stuck-count = برای { $needy } تنها { $open } می‌ماند: { $needed } بازیکن برای { $places } جا.
explain-one-of = یک نفر از گروه فرد { $group }
explain-the-bye = استراحت
explain-only-bye =
    تنها { $players } حق استراحت { $players_count ->
        [1] دارد ({ $article }) و او هم قرعه می‌خورد.
       *[other] دارند ({ $article }) و آن‌ها هم قرعه می‌خورند.
    }
explain-only-bye-below =
    در این قلاب و پایین‌تر، تنها { $players } حق استراحت { $players_count ->
        [1] دارد ({ $article }) و او هم قرعه می‌خورد.
       *[other] دارند ({ $article }) و آن‌ها هم قرعه می‌خورند.
    }
explain-only-low-bye =
    با امتیاز { $score } یا کمتر، تنها { $players } حق استراحت { $players_count ->
        [1] دارد و او هم قرعه می‌خورد.
       *[other] دارند و آن‌ها هم قرعه می‌خورند.
    }
explain-see-table = جدول حریفان مجاز را ببینید.
explain-can-meet = با رعایت معیارهای مطلق، در این قلاب و پایین‌تر این حریفان می‌مانند:
explain-can-meet-remaining = با رعایت معیارهای مطلق، از میان بازیکنان باقی‌مانده این حریفان می‌مانند:
explain-column-can-meet = حریفان مجاز
explain-column-may-not-meet = حریفان غیرمجاز
explain-column-may-have-bye = حق استراحت
explain-stuck-last = برای { $players } حریفی نمی‌ماند و قلاب دیگری هم در پی نیست.
explain-stuck-moved-down =
    بازیکنان { $players } تنزل می‌کنند و در قلاب‌های پایین‌تر برای همه‌ی آن‌ها جا نیست: بازیکنان
    تنزل‌یافته هرگز با هم قرعه نمی‌خورند.

## The quality criteria.

explain-loses =
    { $voice ->
        [candidate] این نامزد طبق { $rule } رد می‌شود.
       *[choice] بهترین نامزد با این انتخاب طبق { $rule } رد می‌شود.
    }
explain-loses-shown = بهترین نامزد با این انتخاب، یعنی { $rival }، طبق { $rule } رد می‌شود.
explain-worse-too = ضمناً { $faults }.
explain-worse-bye-score = پس از آن، استراحت به امتیازی کمتر از { $own } نمی‌رسد؛ پس از نامزد پذیرفته‌شده می‌تواند به امتیاز { $other } برسد.
explain-worse-most-pairs = این نامزد { $own } را بی‌حریف می‌گذارد، { $others ->
        [0] اما در نامزد پذیرفته‌شده چنین مشکلی نیست.
       *[other] اما در نامزد پذیرفته‌شده این مشکل فقط برای { $other } هست.
    }
explain-worse-pairing-score-difference = مقدار PSD آن { $own } است، اما در نامزد پذیرفته‌شده { $other } است.
explain-worse-downfloater-scores = امتیاز بازیکنان تنزل‌یابنده‌ی آن { $own } است، اما در نامزد پذیرفته‌شده { $other } است.
explain-unplayed =
    در آن استراحت به { $player } با { $own } دور بدون بازی می‌رسد؛ در نامزد پذیرفته‌شده به { $rightful } { $other ->
        [0] که دور بدون بازی ندارد
       *[other] با { $other } دور بدون بازی
    }.
explain-worse-topscorer-colour-difference =
    در بازی‌های بازیکنان پرامتیاز، قدر مطلق تفاوت رنگ { $own } از ۲ بیشتر می‌شود، { $others ->
        [0] اما در نامزد پذیرفته‌شده چنین مشکلی نیست.
       *[other] اما در نامزد پذیرفته‌شده این مشکل فقط برای { $other } هست.
    }
explain-worse-topscorer-colour-run =
    در بازی‌های بازیکنان پرامتیاز، به { $own } برای سومین بار پیاپی یک رنگ می‌رسد، { $others ->
        [0] اما در نامزد پذیرفته‌شده چنین مشکلی نیست.
       *[other] اما در نامزد پذیرفته‌شده این مشکل فقط برای { $other } هست.
    }
explain-worse-denied-preference = در آن ترجیح رنگ { $own } برآورده نمی‌شود، { $others ->
        [0] اما در نامزد پذیرفته‌شده چنین مشکلی نیست.
       *[other] اما در نامزد پذیرفته‌شده این مشکل فقط برای { $other } هست.
    }
explain-worse-denied-strong-preference = در آن ترجیح رنگ قوی { $own } برآورده نمی‌شود، { $others ->
        [0] اما در نامزد پذیرفته‌شده چنین مشکلی نیست.
       *[other] اما در نامزد پذیرفته‌شده این مشکل فقط برای { $other } هست.
    }
explain-worse-repeated-downfloat =
    { $edition ->
        [old] در آن تنزل دور { $round } برای { $own } تکرار می‌شود، { $others ->
        [0] اما در نامزد پذیرفته‌شده چنین مشکلی نیست.
       *[other] اما در نامزد پذیرفته‌شده این مشکل فقط برای { $other } هست.
    }
       *[new] در آن، از میان بازیکنان مقیم، تنزل دور { $round } برای { $own } تکرار می‌شود، { $others ->
        [0] اما در نامزد پذیرفته‌شده چنین مشکلی نیست.
       *[other] اما در نامزد پذیرفته‌شده این مشکل فقط برای { $other } هست.
    }
    }
explain-worse-earlier-downfloat = { explain-worse-repeated-downfloat }
explain-worse-repeated-upfloat = در آن صعود دور { $round } برای { $own } تکرار می‌شود، { $others ->
        [0] اما در نامزد پذیرفته‌شده چنین مشکلی نیست.
       *[other] اما در نامزد پذیرفته‌شده این مشکل فقط برای { $other } هست.
    }
explain-worse-earlier-upfloat = { explain-worse-repeated-upfloat }
explain-worse-repeated-downfloat-gap =
    تفاوت امتیاز { $edition ->
        [old] بازیکنانی
       *[new] بازیکنان تنزل‌یافته‌ای
    } که مانند دور { $round } تنزل می‌کنند { $own } است، اما در نامزد پذیرفته‌شده { $other } است.
explain-worse-earlier-downfloat-gap = { explain-worse-repeated-downfloat-gap }
explain-worse-repeated-upfloat-gap =
    تفاوت امتیاز بازیکنانی که مانند دور { $round } صعود می‌کنند { $own } است، اما در نامزد پذیرفته‌شده { $other } است.
explain-worse-earlier-upfloat-gap = { explain-worse-repeated-upfloat-gap }
explain-both-want = { $first } و { $second } هر دو { $colour } می‌خواهند
explain-clashes = در اینجا { $clashes }.
explain-would-get = سابقه‌ی رنگ { $player } { $history } است و در برابر { $opponent } { $colour } می‌گیرد.

explain-psd-long = { $gaps } و سپس { $zeros } صفر
explain-psd-left = بی‌حریف ماندن { $player }
explain-psd-entry = { $gap } برای { $what }
explain-psd-entries = در این حالت { $own } را داریم و در نامزد پذیرفته‌شده { $other } را.
explain-key-psd =
    تفاوت امتیاز هر قرعه فاصله‌ی امتیاز دو بازیکن آن است. برای بازیکن بی‌حریف، فاصله‌ی او تا کمترین امتیاز
    قلاب به‌علاوه‌ی ۱ حساب می‌شود. PSD همه‌ی آن‌ها را از بزرگ به کوچک می‌آورد و نخستین عضو متفاوت
    تعیین‌کننده است ({ $article }).
explain-key-differences =
    تفاوت امتیاز هر بازیکن فاصله‌ی امتیاز او با حریفش است. برای بازیکن بی‌حریف، فاصله‌ی او تا کمترین امتیاز
    قلاب به‌علاوه‌ی ۱ حساب می‌شود. دنباله‌ها از بزرگ‌ترین عضو مقایسه می‌شوند.

explain-sends-down = این نامزد { $players } را به قلاب بعدی، نزد { $residents } (امتیاز { $score })، می‌فرستد.
explain-with-floaters = اما با تنزل { $players }
explain-with-best = اما پس از نامزد پذیرفته‌شده
explain-following-fails = قلاب بعدی آخرین قلاب است و در این صورت نمی‌توان آن را تا آخر قرعه‌کشی کرد؛ { $instead } می‌توان.
explain-following-pairs =
    { $edition ->
        [old] در این صورت
       *[new] در این صورت، با رعایت C1 تا C5،
    } در قلاب بعدی دست‌کم { $own } بازیکن بی‌حریف می‌ماند؛ { $instead } { $other ->
        [0] کسی بی‌حریف نمی‌ماند
       *[other] تنها { $other } بازیکن
    }.
explain-following-scores =
    { $edition ->
        [old] در این صورت بهترین PSD قلاب بعدی { $own } است؛ { $instead } برابر { $other } می‌شود.
       *[new] در این صورت، با رعایت C1 تا C5، امتیاز بازیکنان تنزل‌یابنده‌ی قلاب بعدی در بهترین حالت { $own } است؛ { $instead } برابر { $other } می‌شود.
    }

## The order of generation.

explain-later =
    { $voice ->
        [candidate] این نامزد
       *[choice] بهترین نامزد با این انتخاب
    } به خوبی نامزد پذیرفته‌شده است، اما طبق { $rule } دیرتر ساخته می‌شود.
explain-later-shown = بهترین نامزد با این انتخاب، یعنی { $rival }، به خوبی نامزد پذیرفته‌شده است، اما طبق { $rule } دیرتر ساخته می‌شود.
explain-later-set =
    بازیکنان تنزل‌یافته‌ی S1 در آن { $own } و در نامزد پذیرفته‌شده { $other } هستند. این مجموعه‌ها به ترتیب رتبه
    آزموده می‌شوند، پس { $other } جلوتر است.
explain-later-transposition =
    نخستین تفاوت این دو در حریف { $player } است: در آن { $own } و در نامزد پذیرفته‌شده { $other }. بازیکنان S2 به
    ترتیب رتبه آزموده می‌شوند و { $other } پیش از { $own } است.
explain-later-needs-exchange = اگر S1 برابر { $s1 } و S2 برابر { $s2 } باشد، این نامزد به تبادل { $leaving } با { $entering } نیاز دارد.
explain-later-no-exchange = نامزد پذیرفته‌شده به تبادل نیاز ندارد و همه‌ی جابه‌جایی‌ها پیش از نخستین تبادل آزموده می‌شوند.
explain-later-other-exchange = نامزد پذیرفته‌شده از تبادل { $leaving } با { $entering } به دست می‌آید.
explain-exchange-fewer = تبادلی که بازیکنان کمتری دارد جلوتر است.
explain-exchange-closer =
    این بازیکنان را به ترتیب رتبه از ۱ شماره بزنید و شماره‌های خارج‌شونده از S1 را از شماره‌های واردشونده
    کم کنید. تفاضل کوچک‌تر جلوتر است: { $other } پیش از { $own }.
explain-exchange-lower-leaves =
    این بازیکنان را به ترتیب رتبه از ۱ شماره بزنید: در هر دو تبادل، تفاضل شماره‌های واردشونده به S1 و
    خارج‌شونده از آن { $spread } است. پس تبادلی جلوتر است که بازیکن با رتبه‌ی پایین‌تر را از S1 خارج کند.
explain-exchange-higher-enters =
    دو تبادل در مجموع شماره‌ها و در بازیکنان خارج‌شونده از S1 برابرند، پس آن که بازیکن با رتبه‌ی بالاتر را
    وارد S1 کند جلوتر است.

## Colours.

explain-colour-both = { $white } سفید می‌خواهد و { $black } سیاه، پس هر دو ترجیح برآورده می‌شود ({ $article }).
explain-colour-only = { $other } هنوز بازی نکرده و ترجیحی ندارد، پس { $player } به رنگ دلخواه خود، { $colour }، می‌رسد ({ $article }).
explain-colour-stronger =
    هر دو { $colour } می‌خواهند. ترجیح { $player } { $strength ->
        [absolute] مطلق
       *[strong] قوی
    } است و ترجیح { $other } { $weaker ->
        [strong] قوی
       *[mild] ضعیف
    }، پس { $colour } به { $player } می‌رسد ({ $article }).
explain-colour-wider =
    هر دو ترجیح مطلق { $colour } دارند. تفاوت رنگ { $player } از صفر دورتر است ({ $own } در برابر
    { $other })، پس { $colour } به { $player } می‌رسد ({ $article }).
explain-colour-tie =
    { $strength ->
        [absolute] هر دو ترجیح مطلق { $colour } دارند و تفاوت رنگشان به یک اندازه از صفر دور است،
        [strong] هر دو ترجیح قوی { $colour } دارند،
       *[mild] هر دو ترجیح ضعیف { $colour } دارند،
    } پس { $both } و { $stronger } تعیین‌کننده نیستند.
explain-colour-alternate = آخرین بار در دور { $round } رنگشان متفاوت بود، پس اکنون رنگ‌ها عوض می‌شود: سفید به { $white } می‌رسد ({ $article }).
explain-colour-alternate-apart =
    اگر بازی‌های انجام‌شده را از آخر بشماریم، آخرین تفاوت جایی است که { $white } سیاه بود (دور { $round })
    و { $black } سفید (دور { $other_round }). اکنون رنگ‌ها عوض می‌شود: سفید به { $white } می‌رسد ({ $article }).
explain-colour-higher =
    { $alternate } هم تعیین‌کننده نیست: تا جایی که هر دو بازی کرده‌اند رنگ‌هایشان یکسان است. رتبه‌ی
    { $player } { $by ->
        [score] به دلیل امتیاز بیشتر
       *[number] به دلیل شماره‌ی کوچک‌تر
    } بالاتر است، پس { $colour } به او می‌رسد ({ $article }).
explain-colour-initial =
    هیچ‌کدام بازی نکرده‌اند. شماره‌ی بازیکن با رتبه‌ی بالاتر، { $player }، { $parity ->
        [odd] فرد است، پس رنگ اولیه
       *[even] زوج است، پس رنگ مخالف رنگ اولیه
    } یعنی { $colour } به او می‌رسد ({ $article }).
explain-colour-initial-place =
    هیچ‌کدام بازی نکرده‌اند. بازیکن با رتبه‌ی بالاتر، { $player }، در میان کسانی که در قرعه‌کشی این دور یا
    دورهای پیش بوده‌اند نفر { $place } است. این عدد { $parity ->
        [odd] فرد است، پس رنگ اولیه
       *[even] زوج است، پس رنگ مخالف رنگ اولیه
    } یعنی { $colour } به او می‌رسد ({ $article }).

## Pairing cards.

explain-card-points = امتیاز واقعی
explain-card-opponents = حریفان
explain-card-colours = رنگ‌ها
explain-card-difference = CD
explain-card-preference = ترجیح رنگ
explain-card-floats = تنزل و صعود
explain-card-unplayed = بدون بازی
explain-card-topscorer = پرامتیاز
explain-card-yes = بله
explain-card-no = نه
explain-card-no-bye = نه (دور { $round })
explain-card-float =
    { $direction ->
        [down] ↓{ $round }
       *[up] ↑{ $round }
    }
explain-preference =
    { $strength ->
        [absolute] { $colour }، مطلق
        [strong] { $colour }، قوی
       *[mild] { $colour }، ضعیف
    }
