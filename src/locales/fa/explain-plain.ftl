## The simple reason. $what is one of the clauses below.

explain-plain-loses = طبق { $article } رد می‌شود: { $what }.
explain-plain-then = در این صورت { $what } ({ $article }).
explain-plain-at-best = در بهترین حالت { $what } ({ $article }).
explain-plain-instead = { $what }، به‌جای فقط { $others }
explain-plain-on-top = { $what }، افزون بر { $least } مورد ناگزیر
explain-plain-later = بهترین نتیجه به همان خوبی است، اما طبق { $rule } دیرتر می‌آید.
explain-plain-rival = بهترین نتیجه‌ی آن { $rival } است.
explain-plain-rest = بقیه‌ی قرعه‌ها: { $pairs }.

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
explain-plain-higher = { $player } { $what } باقی می‌ماند
explain-plain-stranded = { $player } این‌جا حریفی ندارد و { $what } باقی می‌ماند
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

explain-plain-clash = هر دو { $colour } می‌خواهند، در حالی که می‌توان همه‌ی ترجیح‌ها را برآورد ({ $article }).
explain-plain-clash-count = هر دو { $colour } می‌خواهند: دست‌کم { $count } بازیکن به رنگ خود نمی‌رسند، نه { $least } بازیکن ({ $article }).
explain-plain-colour = ترجیح رنگ { $players } برآورده نمی‌شود
explain-plain-strong = ترجیح رنگ قوی { $players } برآورده نمی‌شود
explain-plain-difference = در بازی یک پرامتیاز، قدر مطلق تفاوت رنگ { $players } از ۲ می‌گذرد
explain-plain-run = در بازی یک پرامتیاز، یک رنگ برای سومین بار پیاپی به { $players } می‌رسد
explain-plain-down = تنزل دور { $round } برای { $players } تکرار می‌شود
explain-plain-up = صعود دور { $round } برای { $players } تکرار می‌شود
explain-plain-gaps =
    { $direction ->
        [down] تنزل
       *[up] صعود
    } دور { $round } برای { $players } با تفاوت امتیاز { $own } تکرار می‌شود، نه { $other }
