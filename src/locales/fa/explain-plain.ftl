## The simple reason. $what is one of the clauses below.

explain-plain-loses = طبق { $article } رد می‌شود: { $what }.
explain-plain-then = در این صورت { $what } ({ $article }).
explain-plain-at-best = در بهترین حالت { $what } ({ $article }).
explain-plain-instead = { $what }، در حالی که می‌شد فقط برای { $others } چنین باشد
explain-plain-on-top = { $what }، علاوه بر { $least } موردی که چاره‌ای ندارد
explain-plain-later = بهترین نتیجه به همان خوبی است، اما طبق { $rule } دیرتر می‌آید.
explain-plain-rival = بهترین نتیجه‌ی آن { $rival } است.
explain-plain-rest = بقیه‌ی قرعه‌ها { $pairs } می‌شود.

## The bye, the number of pairs and the scores.

explain-plain-bye = پس استراحت به امتیازی بالاتر از { $lowest } می‌رسد ({ $article }).
explain-plain-bye-needed = پس استراحت ناچار به امتیازی بالاتر از { $lowest } می‌رسد ({ $article }).
explain-plain-unplayed =
    { $player } با { $own } دور بدون بازی استراحت می‌کند، نه { $rightful } { $other ->
        [0] که دور بدون بازی ندارد
       *[other] با { $other } دور
    }
explain-plain-rematch = یا { $first } و { $second } باید دوباره بازی کنند، یا قلاب یک قرعه کمتر دارد
explain-plain-no-opponent = برای { $players } در قلاب حریفی نمی‌ماند و قرعه‌ها کمتر می‌شود
explain-plain-fewer-pairs = قرعه‌ها کمتر می‌شود و { $players } بی‌حریف می‌مانند
explain-plain-further-pair = افزودن { $pair } طبق { $rule } رد می‌شود.
explain-plain-higher = { $player } { $what } بی‌حریف می‌ماند
explain-plain-stranded = برای { $player } حریفی نمی‌ماند و { $what } کنار می‌ماند
explain-plain-higher-than = به‌جای { $lower }، که امتیاز کمتری دارد،
explain-plain-higher-instead = با امتیازی بالاتر به‌جای او
explain-plain-psd = مقدار PSD به‌جای { $other } برابر { $own } می‌شود
explain-plain-psds = مقدار PSD به‌جای { $other } برابر { $own } می‌شود.

## The look-ahead.

explain-plain-sends =
    { $players } تنزل { $players_count ->
        [1] می‌کند
       *[other] می‌کنند
    } و { $harm }
explain-plain-next-pairs =
    در قلاب بعدی { $own } بازیکن بی‌حریف می‌مانند، { $other ->
        [0] در حالی که می‌شد همه قرعه بخورند
       *[other] نه { $other } بازیکن
    }
explain-plain-next-score = در قلاب بعدی بازیکنی با امتیاز بالاتر بی‌حریف می‌ماند
explain-plain-next-fails = قلاب آخر را نمی‌توان تا آخر قرعه‌کشی کرد
explain-plain-held-back = قرعه‌ی بیشتر در آن قلاب طبق { $rule } رد می‌شود.

## Colours and floats.

explain-plain-clash = هر دو { $colour } می‌خواهند، ولی می‌شود همه به رنگ خود برسند ({ $article }).
explain-plain-clash-count = هر دو { $colour } می‌خواهند: دست‌کم { $count } بازیکن به رنگ خود نمی‌رسند، نه { $least } بازیکن ({ $article }).
explain-plain-colour =
    { $players } به ترجیح رنگ خود { $count ->
        [1] نمی‌رسد
       *[other] نمی‌رسند
    }
explain-plain-strong = ترجیح رنگ قوی { $players } برآورده نمی‌شود
explain-plain-difference = در بازی یک پرامتیاز، قدر مطلق تفاوت رنگ { $players } از ۲ می‌گذرد
explain-plain-run = در بازی یک پرامتیاز، یک رنگ برای سومین بار پیاپی به { $players } می‌رسد
explain-plain-down =
    { $players } مانند دور { $round } دوباره تنزل { $count ->
        [1] می‌کند
       *[other] می‌کنند
    }
explain-plain-up =
    { $players } مانند دور { $round } دوباره صعود { $count ->
        [1] می‌کند
       *[other] می‌کنند
    }
explain-plain-gaps =
    { $direction ->
        [down] تنزل
       *[up] صعود
    } دور { $round } برای { $players } با تفاوت امتیاز { $own } تکرار می‌شود، نه { $other }

## The same in running text.

explain-fails = { $which }.
explain-fails-for = { $which }:
explain-fails-because = { $which }، چون { $clause } ({ $article }).
explain-one-fails = قرعه‌ی { $pair } پذیرفته نیست
explain-several-fail = قرعه‌ی { $player } با { $opponents } پذیرفته نیست
explain-all-fail = طبق { $rule }، { $player } نباید با { $opponents } بازی کند.
explain-failed-before = قرعه‌ی { $pairs } را قبلاً رد کرده‌ایم.
explain-because-then = در این صورت { $what }
explain-because-at-best = در بهترین حالت هم { $what }
explain-because-clash = هر دو { $colour } می‌خواهند
explain-because-clash-count = هر دو { $colour } می‌خواهند و به‌جای { $least } نفر، دست‌کم { $count } نفر به رنگ خود نمی‌رسند
explain-many-exchanges-fail = { $count } تبادل طبق { $rule } رد می‌شود.
explain-fault = { $what } ({ $article })
explain-fault-unnamed = از نظر { $article } هم وضع بدتر می‌شود
