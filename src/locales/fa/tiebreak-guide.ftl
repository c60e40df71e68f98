## A question, one step at a time.

tiebreak-guide-terms = سهم دورها
tiebreak-guide-term = سهم دور { $round } ({ $result }) در { $code } بازیکن { $player } چقدر است؟
tiebreak-guide-cuts = حذف
tiebreak-guide-cut = اکنون کدام سهم حذف می‌شود؟
tiebreak-guide-option = { $value } از دور { $round }
tiebreak-guide-value = مقدار { $code } برای بازیکن { $player } چقدر است؟
tiebreak-guide-sum = در رویارویی مستقیم، بازیکن { $player } از { $others } چند امتیاز دارد؟
tiebreak-guide-has = بازیکن { $player } دارای { $sum } امتیاز است.
tiebreak-guide-all-met = از نظر رویارویی مستقیم، آیا بازیکنان { $players } همه دوبه‌دو با هم بازی کرده‌اند؟
tiebreak-guide-all = همه با هم بازی کرده‌اند.
tiebreak-guide-not-all = دست‌کم یک بازی انجام نشده است.
tiebreak-guide-met =
    بازیکن { $player } با { $met_count ->
        [0] هیچ‌کدام بازی نکرده
       *[other] { $met } بازی کرده
    } است.
tiebreak-guide-leader = چه کسی از همه جلوتر می‌ماند، حتی اگر بقیه بازی‌های انجام‌نشده‌شان را ببرند؟ شاید هیچ‌کس.
tiebreak-guide-highest = از میان { $players } چه کسی بالاتر است؟ اگر چند نفر این رتبه را دارند، همه را نام ببرید.
tiebreak-guide-wrong-lines = سطر اعلام‌شده‌ی چه کسی نادرست است؟ اگر چند نفرند، همه را نام ببرید.
tiebreak-guide-compare = آنچه را هم‌اکنون حساب کردید، سطر به سطر با رده‌بندی اعلام‌شده بسنجید.
