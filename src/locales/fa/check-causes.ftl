## What may account for a round that differs. A cause is a possibility, never a fact.

check-round-caused =
    { $count ->
        [1] دور { $round } تفاوت دارد و یک علت می‌تواند آن را توضیح دهد
       *[other] دور { $round } تفاوت دارد و { $count } علت با هم می‌توانند آن را توضیح دهند
    }
check-round-mostly-caused =
    { $count ->
        [1] دور { $round } تفاوت دارد و یک علت می‌تواند بیشتر آن را توضیح دهد
       *[other] دور { $round } تفاوت دارد و { $count } علت با هم می‌توانند بیشتر آن را توضیح دهند
    }
# Several conditions follow as a list.
check-right-if =
    { $conditions_count ->
        [1] این دور درست است اگر { $conditions }.
       *[other] این دور درست است اگر همه‌ی این‌ها برقرار باشد:
    }
check-also-right-if = همچنین درست است اگر به‌جای آن { $conditions }.
check-mostly-right-if =
    { $conditions_count ->
        [1] بیشتر این دور درست است اگر { $conditions }.
       *[other] بیشتر این دور درست است اگر همه‌ی این‌ها برقرار باشد:
    }
check-still-differs = آنچه باز هم تفاوت خواهد داشت: { $boards }.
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
