## One player's opponents and results.

scorecard-opponent = حریف
scorecard-rating = ریتینگ حریف
scorecard-title = عنوان
scorecard-federation = فدراسیون
scorecard-the-player = بازیکن
scorecard-unrated = بدون ریتینگ
scorecard-national = بدون ریتینگ (ملی { $rating })
scorecard-scoreless = بدون ریتینگ و بی‌امتیاز در برابر ریتینگ‌داران
scorecard-unrated-game = { $points }، غیرریتینگی
scorecard-result =
    { $kind ->
        [won] برد بدون بازی
        [lost] باخت بدون بازی
        [allocated] استراحت قرعه‌کشی
        [full] استراحت یک‌امتیازی
        [half] استراحت نیم‌امتیازی
        [absent] قرعه‌کشی نشده
       *[pending] هنوز بازی نشده
    }
scorecard-expected-table = این جدول برای هر امتیاز مورد انتظار (PD) بازیکن قوی‌تر، بزرگ‌ترین اختلاف ریتینگ را نشان می‌دهد: عنوان ستون را به عنوان سطر بیفزایید. بالاتر از ۷۳۵، PD یک است. امتیاز مورد انتظار حریف او «یک منهای PD» است.

## Faults. Each has its remedy in the message ending in -fix.

scorecard-word = «{ $text }» اینجا معنایی ندارد.
scorecard-no-opponent = حریف این بازی نوشته نشده است.
scorecard-no-opponent-fix = ریتینگ حریف و نتیجه را با کلیدهای rating و result بنویسید.
scorecard-whose = این تمرین یک مسابقه‌ی کامل دارد و نمی‌گوید ریتینگ یا نورم چه کسی خواسته شده است.
scorecard-whose-fix = کلید player را با شماره‌ی یکی از بازیکنان اضافه کنید.
