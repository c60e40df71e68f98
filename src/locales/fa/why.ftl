## Why not this pair, or this bye?

why-title-pair = { $round }: چرا { $first } با { $second } بازی نمی‌کند؟
why-title-bye = { $round }: چرا { $player } استراحت نمی‌کند؟
why-has-bye = بازیکن { $player } در این دور استراحت می‌کند.
why-they-meet = این دو با هم بازی می‌کنند: { $board } در میز { $number }.
why-they-meet-reversed = این دو با هم بازی می‌کنند، اما با رنگ‌های برعکس: { $board } در میز { $number }.
why-verdict = دلیلش { $rule } است.
why-shared-bracket = هر دو در قلاب { $number } هستند.
why-apart = بازیکنان { $first } (امتیاز { $first_score }) و { $second } (امتیاز { $second_score }) هرگز در یک قلاب قرار نمی‌گیرند.
why-bye-goes-to = استراحت به { $player } می‌رسد.
why-first-change = اگر انتخاب شما را بپذیریم، اولین تفاوت بهترین قرعه‌کشی ممکن با قرعه‌کشی درست در قلاب { $number } است.
why-accepted = نامزد پذیرفته‌شده { $candidate } است.
why-departs = با انتخاب شما نامزد چنین می‌شود: { $candidate }.
why-among-others = نامزدی شامل { $candidate } در کنار قرعه‌های دیگر
why-cannot-go-on = پس از آن نامزد، دور را هم نمی‌توان تکمیل کرد.
why-higher-bye = در پایان، استراحت هم به امتیاز { $own } می‌رسد، در حالی که باید به امتیاز { $lowest } برسد ({ $article }).
why-side-by-side = کل دور چنین است و تفاوت‌ها با * مشخص شده‌اند:
why-side-by-side-changes = بازی‌هایی که تفاوت دارند:
why-column-right = قرعه‌کشی درست
why-column-wished = با انتخاب شما
why-marked = { $text } *
why-bye-cell = استراحت: { $player }

## One player's round.

why-title-player = { $round }: بازیکن { $player }
why-plays = بازیکن { $player } در میز { $number } با مهره‌ی { $colour } مقابل { $opponent } بازی می‌کند.
why-heading-opponent = چرا این حریف؟
why-heading-bye = چرا استراحت؟
why-heading-colour = چرا این رنگ؟
why-heading-float = آیا تنزل یا صعودی در کار است؟
why-in-bracket = قلاب { $number }.
why-seat =
    بازیکن { $player } در آغاز نفر { $place } در { $part ->
        [remainder] زیرگروه { $subgroup } پسمانده
       *[bracket] زیرگروه { $subgroup }
    } است و روبه‌روی { $facing } قرار دارد.
why-seat-unfaced =
    بازیکن { $player } در آغاز نفر { $place } در { $part ->
        [remainder] زیرگروه { $subgroup } پسمانده
       *[bracket] زیرگروه { $subgroup }
    } است و کسی روبه‌روی او نیست.
why-paired-here = در نامزد پذیرفته‌شده { $player } با { $opponent } بازی می‌کند.
why-alternatives = حریفان دیگر در این قلاب:
why-nearest-alternatives = نزدیک‌ترین حریفان دیگر در این قلاب:
why-float-bye = بله. استراحت تنزل به حساب می‌آید ({ $article }).
why-no-float = نه. امتیاز هر دو بازیکن { $score } است ({ $article }).
why-float =
    بله. امتیاز { $player } برابر { $own } و امتیاز { $opponent } برابر { $other } است، پس این دور برای
    { $player } { $direction ->
        [down] تنزل
       *[up] صعود
    } حساب می‌شود ({ $article }).

## Bad usage.

why-unknown-player = این مسابقه بازیکن { $player } ندارد. شماره‌ی قرعه‌کشی را همان‌طور که { $command } نشان می‌دهد بدهید.
    .site = این مسابقه بازیکن { $player } ندارد. شماره‌ی قرعه‌کشی را همان‌طور که روی کارت‌ها آمده است بدهید.
why-absent-player = بازیکن { $player } در دور { $round } غایب است و قرعه‌کشی نمی‌شود.
why-same-player = هر قرعه دو بازیکن متفاوت می‌خواهد، اما { $player } دو بار آمده است.
why-no-bye = تعداد بازیکنان دور { $round } زوج است، پس کسی استراحت قرعه‌کشی نمی‌گیرد.
