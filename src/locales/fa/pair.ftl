## The pairing of a round.

pair-pair = قرعه
pair-bye = استراحت
pair-name = نام
pair-named-bye = { $name } ({ $player }) استراحت می‌کند.
pair-absent = غایب در این دور: { $players }.

## A round that cannot be paired.

pair-dead-end-title = { $round }: قرعه‌کشی مجاز ممکن نیست
pair-dead-end-players =
    { $players_count ->
        [1] بازیکن { $players } را نمی‌توان قرعه‌کشی کرد.
       *[other] بازیکنان { $players } را نمی‌توان همگی قرعه‌کشی کرد.
    }
pair-dead-end-alone =
    { $players_count ->
        [1] { $players } اجازه‌ی بازی با هیچ‌کس را ندارد.
       *[other] { $players } اجازه‌ی بازی با هیچ‌کس را ندارند.
    }
pair-dead-end-alone-but = برای { $players } همه‌ی حریفان به‌جز { $others } منتفی‌اند.
pair-dead-end-group =
    تعداد بازیکنان { $players } فرد است، پس اگر با هم بازی کنند دست‌کم یک نفر باقی می‌ماند.
    آن بازیکن اجازه‌ی بازی با هیچ‌کس بیرون از این گروه را ندارد.
pair-dead-end-group-but =
    تعداد بازیکنان { $players } فرد است، پس اگر با هم بازی کنند دست‌کم یک نفر باقی می‌ماند.
    برای آن بازیکن همه‌ی حریفان بیرون از این گروه به‌جز { $others } منتفی‌اند.
pair-dead-end-even = تعداد بازیکنان این دور زوج است، پس استراحتی در کار نیست.
pair-dead-end-no-bye =
    { $players_count ->
        [1] این بازیکن اجازه‌ی استراحت ندارد ({ $article }).
       *[other] هیچ‌یک از این بازیکنان اجازه‌ی استراحت ندارد ({ $article }).
    }
pair-dead-end-count =
    پس دست‌کم { $needed } بازیکن به { $what ->
        [bye] استراحت
        [opponent] حریفی که در بالا آمد
       *[either] استراحت یا حریفی که در بالا آمد
    } نیاز دارند، اما تنها برای { $places } نفر جا هست.
pair-dead-end-met = حریفان پیشین ({ $article })
pair-dead-end-prohibited = قرعه‌ی ممنوع با
pair-dead-end-colour = ترجیح رنگ مطلق یکسان با ({ $article })
pair-dead-end-bye-barred = منع استراحت ({ $article })
pair-dead-end-since = به دلیل دور { $round }
pair-dead-end-shortened = جدول تنها { $shown } نفر نخست از این بازیکنان را نشان می‌دهد.
pair-dead-end-advice =
    بررسی کنید که نتایج، استراحت‌ها و غیبت‌ها درست ثبت شده باشند. اگر درست‌اند، قوانین
    تصمیم را به داور واگذار می‌کنند ({ $article }).
