## Time controls.

clock-heading = زمان بازی { $control }
clock-minutes =
    { $minutes ->
       *[other] { $minutes } دقیقه
    }
clock-minutes-seconds =
    { $minutes ->
        [0] {""}
       *[other] { $minutes } دقیقه و{" "}
    }{ $seconds ->
       *[other] { $seconds } ثانیه
    }
clock-for-moves = { $time } برای { $moves } حرکت
clock-for-rest =
    { $part ->
        [rest] سپس { $time } برای باقی بازی
       *[whole] { $time } برای همه‌ی بازی
    }
clock-with-increment =
    { $base } با { $seconds ->
       *[other] { $seconds } ثانیه
    } وقت اضافه برای هر حرکت
clock-each = وقت هر بازیکن چنین است: { $periods } ({ $control }).
clock-unequal = وقت سفید: { $white }. وقت سیاه: { $black }.
clock-no-ratings = ریتینگی داده نشده است، پس هر دو بازیکن زیر ۱۸۰۰ فرض می‌شوند. در شطرنج استاندارد، ریتینگ بالاتر وقت بیشتری می‌خواهد.
clock-higher-rating = ریتینگ بازیکن قوی‌تر { $rating } است.
clock-ratings = ریتینگ دو بازیکن { $ratings } است.
clock-shorter-side = از دو زمان، کوتاه‌تر سنجیده می‌شود.
clock-increments = { $added } وقت اضافه ({ $moves } بار، هر بار { $each } ثانیه)
clock-time =
    هر بازیکن برای ۶۰ حرکت { $parts_count ->
        [one] { $time } وقت دارد
       *[other] { $parts } دارد، یعنی روی هم { $time }
    }.
clock-repeated = برای مرحله‌ی آخر تعداد حرکت آمده است، پس تکرارشونده فرض شده است.
clock-open-move-61 = وقتِ مرحله‌ای که از حرکت ۶۱ شروع می‌شود حساب نشده است؛ متن فیده در این باره صریح نیست.
clock-pace =
    { $pace ->
        [blitz] این ۱۰ دقیقه یا کمتر است، پس بازی برق‌آساست
        [rapid] این بیش از ۱۰ و کمتر از ۶۰ دقیقه است، پس بازی سریع است
       *[standard] این ۶۰ دقیقه یا بیشتر است، پس بازی استاندارد است
    } ({ $article }).
clock-needs-equal-times = در شطرنج سریع و برق‌آسا وقت دو بازیکن باید برابر باشد.
clock-needs-three = برق‌آسای ریتینگی بیش از ۳ دقیقه وقت می‌خواهد.
clock-needs-thirty = مرحله‌ی اول باید دست‌کم ۳۰ حرکت باشد و اینجا { $moves } حرکت است.
clock-needs-time = ریتینگ یکی از بازیکنان { $rating } یا بیشتر است، پس دست‌کم { $time } لازم است.
clock-needs-an-hour = ریتینگ هیچ‌کدام به ۱۸۰۰ نمی‌رسد، پس ۶۰ دقیقه کافی است.
clock-rated =
    بازی در ریتینگ { $pace ->
        [blitz] برق‌آسا
        [rapid] سریع
       *[standard] استاندارد
    } حساب می‌شود ({ $article }).
clock-not-rated = بازی در ریتینگ حساب نمی‌شود ({ $article }).
clock-a-day =
    { $pace ->
        [standard] در هر روز حداکثر ۱۲ ساعت بازی مجاز است، یعنی حداکثر { $rounds } دور.
       *[other] در هر روز حداکثر { $rounds } دور مجاز است.
    }
clock-column-seconds = ثانیه برای ۶۰ حرکت
clock-task = بررسی زمان بازی
clock-ask = هر بازیکن برای ۶۰ حرکت چند دقیقه وقت دارد؟ بازی برق‌آساست، سریع یا استاندارد؟ آیا در ریتینگ حساب می‌شود، بله یا خیر؟
clock-two-ratings = هر بازی فقط دو بازیکن دارد.
clock-two-ratings-fix = یک یا دو ریتینگ بنویسید.
