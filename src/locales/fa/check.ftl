## The audit of played tournaments.

check-title = { $file }، روش هلندی فیده { $edition }: { $verdict }
check-round-right = دور { $round } درست است
check-all-right = هر { $count } دور درست است
check-differ =
    { $rounds_count ->
        [1] دور { $rounds } تفاوت دارد
       *[other] دورهای { $rounds } تفاوت دارند
    }
check-not-all-checked = بررسی همه‌ی دورها ممکن نشد
check-right =
    { $rounds_count ->
        [1] دور { $rounds } درست است.
       *[other] دورهای { $rounds } درست‌اند.
    }
check-round = دور { $round }: { $count } مورد مغایرت با قوانین
check-unchecked = بررسی دور { $round } ممکن نشد
check-follows = این مورد نتیجه‌ی مورد بالاست.
check-untold = موارد دیگری هم هست که در اینجا شرح داده نشده‌اند: { $counts }.
check-under = { $count } مورد برای { $article }
check-consequences = در نتیجه‌ی آنچه گفته شد، قرعه‌کشی در { $entries } هم تفاوت دارد.
check-total = از { $rounds } دور در { $files } فایل، { $right } دور درست است.
check-unread = بررسی { $count } فایل دیگر ممکن نشد.
check-progress = در حال بررسی

## What cannot be checked. Each has its remedy in the message ending in -fix.

check-no-rounds = هیچ دوری ثبت نشده است، پس چیزی برای بررسی نیست.
check-no-rounds-fix = فایل مسابقه‌ای را بدهید که آغاز شده باشد. برای قرعه‌کشی دور نخست از فرمان pair استفاده کنید.
    .site = فایل مسابقه‌ای را بدهید که آغاز شده باشد.
check-not-recorded = دور { $round } ثبت نشده است؛ آخرین دور ثبت‌شده دور { $last } است.
check-not-recorded-fix = یکی از دورهای ثبت‌شده را انتخاب کنید، یا دور را ننویسید تا همه بررسی شوند.
check-no-files = در این پوشه مسابقه‌ای نیست.
check-no-files-fix = تنها فایل‌هایی با پسوند trf، trfx، txt، yaml یا pgn و جدول‌های نتایج با قالب CSV یا XLSX بررسی می‌شوند. هر فایل دیگری را با نام خودش بدهید.
