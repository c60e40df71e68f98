## What may account for a round that differs. A cause is a possibility, never a fact.

check-round-caused =
    { $count ->
        [1] دور { $round } تفاوت دارد و شاید همه‌اش از یک علت باشد
       *[other] دور { $round } تفاوت دارد و شاید همه‌اش از { $count } علت باشد
    }
check-round-mostly-caused =
    { $count ->
        [1] دور { $round } تفاوت دارد و شاید بیشترش از یک علت باشد
       *[other] دور { $round } تفاوت دارد و شاید بیشترش از { $count } علت باشد
    }
# Several conditions follow as a list.
check-right-if =
    { $conditions_count ->
        [1] این دور به شرطی درست است که { $conditions }.
       *[other] این دور به شرطی درست است که همه‌ی این‌ها برقرار باشد:
    }
check-also-right-if = اگر به جای آن { $conditions }، باز هم درست است.
check-mostly-right-if =
    { $conditions_count ->
        [1] بیشتر این دور به شرطی درست است که { $conditions }.
       *[other] بیشتر این دور به شرطی درست است که همه‌ی این‌ها برقرار باشد:
    }
check-still-differs = با این حال در { $boards } باز هم تفاوت می‌ماند.
check-then-by-hand = در آن صورت باقی را داور دستی چیده است: { $boards }.
check-as-it-stands = بر پایه‌ی فایل کنونی: { $count } مورد مغایرت با قوانین
check-see-all = برای دیدن همه‌ی موارد، { $option } را اضافه کنید.
    .site = برای دیدن همه‌ی موارد، دور را در بالا انتخاب کنید و «بررسی این دور» را بزنید.
check-older = این مسابقه پیش از ۱ ژوئیه‌ی ۲۰۱۷، یعنی پیش از اجرای قوانین ۲۰۱۷، آغاز شده است. این برنامه قوانین قدیمی‌تر را نمی‌شناسد؛ پس دوری که اینجا تفاوت دارد شاید در زمان خودش درست بوده باشد.

## Each completes "This round is right if".

check-if-edition = با قوانین { $rules } قرعه‌کشی شده باشد
check-if-initial-colour = رنگ اولیه { $colour } بوده باشد
check-if-baku = مسابقه به روش باکو شتاب داده شده باشد
check-if-virtual-points = مسابقه شتاب‌دار بوده و بازیکنان ۱ تا { $last_player } امتیاز مجازی ({ $grants }) گرفته باشند
check-points-in-round = { $points } در دور { $round }
check-if-adjourned = بازی { $game } از دور { $round } هنگام قرعه‌کشی تساوی حساب شده باشد، چه ناتمام بوده و چه نتیجه‌اش بعداً اصلاح شده باشد
check-if-corrected = نتیجه‌ی بازی { $game } از دور { $round } هنگام قرعه‌کشی { $result } بوده و بعداً اصلاح شده باشد
check-if-swapped = شماره‌های { $players } بعداً با هم عوض شده باشد
check-if-moved = شماره‌ها بعداً از نو داده شده و { $player } در آن زمان درست پس از { $other } بوده باشد
check-if-was-first = شماره‌ها بعداً از نو داده شده و { $player } در آن زمان نفر اول فهرست بوده باشد
check-if-late-entry =
    { $players_count ->
        [1] { $players } پس از قرعه‌کشی اضافه شده باشد
       *[other] { $players } پس از قرعه‌کشی اضافه شده باشند
    }
check-if-late-absence =
    { $players_count ->
        [1] { $players } در قرعه‌کشی بوده و پس از آن کنار رفته باشد
       *[other] { $players } در قرعه‌کشی بوده و پس از آن کنار رفته باشند
    }
check-if-set-by-hand = بازی میان { $players } دستی چیده شده و بقیه بدون آن دو قرعه‌کشی شده باشند
check-if-fixed-first = نخست بازی میان { $players } دستی ثابت شده و سپس بقیه قرعه‌کشی شده باشند
check-if-changed-by-hand =
    { $boards_count ->
        [1] پس از قرعه‌کشی رنگ‌ها جابه‌جا شده و { $boards } به دست آمده باشد
       *[other] نخست طبق قوانین قرعه‌کشی شده، سپس میزها دستی عوض شده و { $boards } به دست آمده باشد
    }

## A number or a board, with names.

check-players = بازیکنان
check-named = { $player } ({ $name })
# The board runs from left to right and the names the other way, so each name is given its colour.
check-named-board = { $board } (سفید: { $white }؛ سیاه: { $black })
