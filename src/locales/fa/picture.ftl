## Labels. A picture has room for about 45 letters in a line, and for 8 on a tag.

picture-s1 = S1
picture-s2 = S2
picture-limbo = برزخ
picture-remainder = پسمانده
picture-exchanged = پس از تبادل
picture-exchange = تبادل
picture-rejected = × { $article }
picture-yours = × شما
picture-yours-rejected = × شما: { $article }
picture-pairs = قرعه‌ها
picture-more = و { $count } مورد دیگر
picture-bracket = قلاب { $number }
picture-penultimate = قلاب { $number }، ماقبل آخر
picture-collapsed = قلاب { $number }، پایانی ادغام‌شده
picture-score = (امتیاز { $score })
picture-scores = (امتیاز { $high } تا { $low })
picture-dropped = پس از این قرعه‌ها دور کامل نمی‌شود.
picture-bye = { $player } استراحت می‌خورد.
picture-floats =
    { $players_count ->
        [one] { $players } تنزل می‌کند.
       *[other] { $players } تنزل می‌کنند.
    }
picture-many-float = { $count } بازیکن تنزل می‌کنند.
picture-games = بازی‌ها

## Captions.

picture-bracket-caption = دور { $round }: { $bracket }
picture-round-caption = قلاب‌های دور { $round } و قرعه‌ها با رنگ هر بازیکن. هر پیکان یک تنزل است.
picture-colours-caption = رنگ‌ها پیش از دور { $round }. هر مربع یک بازیِ انجام‌شده است و شماره‌ی دورش را دارد. تفاوت رنگ زیر CD آمده است.
picture-key =
    در شکل هر قلاب، خط پیوسته قرعه‌ای است که پذیرفته می‌شود. خط‌چین قرعه‌ای است که آزموده و رد می‌شود،
    و ماده‌ای که آن را رد می‌کند رویش نوشته شده است. مربع کوچک رنگی را نشان می‌دهد که بازیکن ترجیح
    می‌دهد. پیکانِ ورودی نشانه‌ی بازیکن تنزل‌یافته است و پیکانِ خروجی نشانه‌ی بازیکنی که بی‌حریف می‌ماند.
picture-pair-caption = رنگ‌های { $players }، همراه با دورِ هر بازی.
picture-differed-caption = رنگ‌های { $players }. قاب، آخرین جایی است که رنگشان فرق داشته است.
