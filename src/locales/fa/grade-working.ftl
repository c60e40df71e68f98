## Pairing cards.

grade-card = کارت بازیکن { $players }
grade-card-scored = امتیاز دورهای پیشین به ترتیب { $scores } بوده است.
grade-card-virtual = امتیاز قرعه‌کشی برابر است با { $points } امتیاز جدول و { $extra } امتیاز مجازی.
grade-card-colours = تنها بازی‌های انجام‌شده به حساب می‌آیند و رنگ آن‌ها { $colours } بوده است.
grade-card-no-games = این بازیکن هنوز بازی نکرده است.
grade-card-no-round = چنین دوری وجود نداشته است.
grade-card-met = در دور { $round }، بازیکن { $player } با { $own } امتیاز در برابر بازیکن { $opponent } با { $theirs } امتیاز بازی کرد.
grade-card-unplayed =
    این بازیکن در دور { $round } بازی نکرد. { $edition ->
        [2017] هر دور بدون بازی تنزل است.
       *[other] چنین دوری تنها وقتی تنزل است که استراحت قرعه‌کشی باشد یا بیش از باخت امتیاز بدهد.
    }
grade-blank-cards = کارت‌ها کامل نشده‌اند
grade-blank-cards-why = در کارت { $players } روی هم { $places } جا خالی مانده است.

## Brackets.

grade-stranger = راه‌حل: چنین انتخابی در این دور نیست
grade-stranger-why = برای { $players } کارت، قرعه یا استراحتی نوشته شده که در این دور ممکن نیست.
grade-group =
    راه‌حل: بازیکنان { $group ->
        [bracket] یکی از قلاب‌ها
        [first] S1
        [second] S2
        [limbo] برزخ
       *[remainder] پسمانده
    } درست نیستند
grade-group-why =
    { $group ->
        [bracket] قلاب یک گروه امتیازی است به همراه کسانی که در قلاب بالاتر بی‌حریف مانده‌اند.
        [first] زیرگروه S1 شامل بازیکنان تنزل‌یافته‌ای است که می‌توانند حریف بگیرند. در قلاب بدون تنزل‌یافته و در پسمانده، بالاترین بازیکنان به تعداد قرعه‌های ممکن در S1 قرار می‌گیرند.
        [second] زیرگروه S2 شامل همه‌ی بازیکنان مقیمی است که در S1 نیستند.
        [limbo] برزخ شامل بازیکنان تنزل‌یافته‌ای است که در این قلاب حریف نمی‌گیرند.
       *[remainder] پسمانده یعنی بازیکنان مقیمی که پس از تعیین حریف بازیکنان تنزل‌یافته باقی می‌مانند.
    }
grade-outcome = راه‌حل: نتیجه‌ی یکی از قلاب‌ها درست نیست
grade-outcome-why = در راه‌حل شما { $noted } آمده است که با قرعه‌کشی خودتان نمی‌خواند. طبق قوانین این نامزد پذیرفته می‌شود: { $right }.

## Reasons.

grade-no-article = ماده‌ای نوشته نشده است
grade-wrong-reason = دلیل رد { $what } درست نیست
grade-not-first = دلیل رد { $what } درست است، اما نخستین دلیل نیست
grade-not-ruled-out = هیچ قانونی { $what } را رد نمی‌کند
grade-is-chosen = طبق قوانین همین { $what } انتخاب می‌شود.
grade-as-for = درباره‌ی { $what }:
grade-cites = شما { $cited } را آورده‌اید، اما قانون تعیین‌کننده { $right } است.
grade-cites-later = شما { $cited } را آورده‌اید.
grade-true-apart = درست است که این قانون بازی { $players } با هم را منع می‌کند.
grade-true-no-bye = درست است که این قانون استراحت را برای { $players } منع می‌کند.
grade-true-stranded = درست است که در آن صورت قرعه‌کشی برای { $players } کامل نمی‌شد.
grade-true-concerns = درست است که این قانون به { $players } مربوط می‌شود.
grade-decides = اما قانون تعیین‌کننده { $right } است.
grade-cites-nothing = نوشته‌اید که هیچ قانونی نقض نمی‌شود، اما { $right } نقض می‌شود.
grade-unknown-article = «{ $text }» (که از ماده‌های قوانین قرعه‌کشی نیست)
grade-colour-reason = دلیل رنگ‌های { $pair } درست نیست

## Spotting the error.

grade-spot-article = ماده درست نیست
grade-spot-not-first = خطایی که یافته‌اید واقعاً خطاست، اما اولین خطا نیست
grade-spot-players = جای خطا پیدا نشده است
grade-spot-nobody = از کسی نام نبرده‌اید. خطا به { $players } مربوط است.
grade-spot-others = شما از { $named } نام برده‌اید. خطا به { $players } مربوط است.
grade-published-right = قرعه‌کشی اعلام‌شده درست است.
grade-published-wrong = اشکال قرعه‌کشی اعلام‌شده این است.

## A reply that is partly right.

grade-part-place = جای خطا را درست یافته‌اید، پس نیمی از پاسخ درست است.
grade-part-article = ماده‌ای که آورده‌اید پذیرفته است، پس نیمی از پاسخ درست است.
grade-part-reason = دلیل شما درست است، هرچند دلیل تعیین‌کننده نیست.
grade-part-card = بخشی از این کارت درست است: { $columns }.

## Working that earns marks.

grade-steps-all = راه‌حل شما همه‌ی گام‌ها را دارد و همه‌ی نمره‌ی راه‌حل را می‌گیرد.
grade-steps-none = راه‌حلی نوشته نشده است
grade-steps-none-why = پاسخ شما هیچ‌یک از این گام‌ها را ندارد و نمره‌ی آن‌ها را نمی‌گیرد.
grade-steps = راه‌حل: همه‌ی گام‌ها نمره نگرفته‌اند
grade-steps-hint = قرعه‌کشی شما درست است. بقیه‌ی نمره به راه‌حل مربوط است.
grade-steps-right = از { $count } گام، { $full } گام را درست نوشته‌اید.
grade-steps-following = { $half } گام دیگر با فرض انتخاب‌های پیشین شما درست است و نیمی از نمره را می‌گیرد.
grade-steps-share = پس { $percent } درصد نمره‌ی راه‌حل به دست می‌آید.
grade-steps-bracket = قلاب { $number }.
grade-steps-colours = ماده‌های رنگ‌ها.
grade-steps-earned = با نمره‌ی کامل: { $steps }.
grade-steps-half = با نیمی از نمره: { $steps }.
grade-steps-missing = بی‌نمره: { $steps }.
grade-step-members = بازیکنان آن
grade-step-subgroups = زیرگروه‌های آن
grade-step-reason = دلیل رد { $what }
grade-step-outcome = نتیجه‌ی آن
