## Where to look.

hint-look-bracket =
    به قلاب { $number } نگاه کنید که { $players_count ->
        [one] بازیکن { $players } در آن است.
       *[other] بازیکنان { $players } در آن‌اند.
    }
hint-moved-down =
    { $players_count ->
        [one] بازیکن { $players } به آن تنزل کرده است.
       *[other] بازیکنان { $players } به آن تنزل کرده‌اند.
    }
hint-collapsed = همه‌ی باقی‌ماندگان در این قلاب‌اند، چون قلاب بالاتر ناچار دوباره قرعه‌کشی شده است.
hint-method = زیرگروه‌های S1 و S2 آن را بنویسید و نامزد اول را با کارت‌ها بسنجید.
hint-look-colours = پس از یافتن قرعه‌ها، به رنگ بازیکن { $player } و حریفش نگاه کنید. قوانین رنگ را به ترتیب امتحان کنید.
hint-look-boards = پس از یافتن قرعه‌ها، امتیاز هر بازیکن را کنارش بنویسید و به ترتیب میزها نگاه کنید.
hint-look-card = کارت‌ها را یکی‌یکی پر کنید و از بازیکن { $player } آغاز کنید. دورهای او را مرور کنید و ببینید در کدام‌ها واقعاً بازی کرده است.
hint-card = کارت بازیکن { $player } چنین است:

## The first mistake of an answer.

hint-mistake-form = هر که در این دور بازی می‌کند باید درست یک بار بیاید و نام کس دیگری نباید بیاید. { $players } را بررسی کنید.
hint-mistake-illegal =
    آنچه برای { $players_count ->
        [one] بازیکن { $players } نوشته‌اید مجاز نیست. دوباره به کارت او نگاه کنید.
       *[other] بازیکنان { $players } نوشته‌اید مجاز نیست. دوباره به کارت‌هایشان نگاه کنید.
    }
hint-mistake-colour = بازیکنان { $players } درست با هم افتاده‌اند. دوباره به رنگ‌هایشان نگاه کنید.
hint-mistake-order = به ترتیب میزهایتان نگاه کنید.
hint-mistake-working =
    دوباره به راه‌حلی که برای { $players_count ->
        [one] بازیکن { $players }
       *[other] بازیکنان { $players }
    } نوشته‌اید نگاه کنید.
hint-mistake-bracket = نخستین اشتباه شما در تعیین حریف‌هاست.
hint-mistake-card = دوباره به کارت بازیکن { $player } نگاه کنید.

## The rule.

hint-rule = قانونی که باید به آن فکر کنید { $rule } است.
hint-rule-in-words = متن قانون را، بدون شماره‌اش، بخوانید.
hint-find-article = برای یافتن ماده‌ی آن، فهرست قوانین را با این فرمان ببینید: { $command }
    .site = برای یافتن ماده‌ی آن، صفحه‌ی «قوانین» را ببینید.

## Spotting an error.

hint-spot-method = دور را خودتان قرعه‌کشی کنید و از بالا به پایین مقایسه کنید.
hint-spot-maybe-none = قرعه‌کشی اعلام‌شده لزوماً نادرست نیست. اگر قرعه‌کشی شما همان است، پاسخ «هیچ» است.
hint-spot-article-right = ماده را درست گفته‌اید، اما خطا جای دیگری است.
hint-spot-half-right = تنها یک بخش از پاسخ شما درست است.
hint-spot-neither-right = خطا این نیست.
hint-spot-colours = نخستین خطا در رنگ یکی از قرعه‌هاست.
hint-spot-boards = به ترتیب میزها نگاه کنید.
hint-spot-form = بررسی کنید که هر بازیکن حاضر درست یک بار آمده باشد.

## Why not?

hint-why-not-wrong = قانون تعیین‌کننده این نیست.
hint-why-not-pair-first = نخست دور را خودتان قرعه‌کشی کنید.
hint-why-not-maybe-none = شاید بازیکن اشتباه می‌کند. اگر خواسته‌ی او در قرعه‌کشی شما هست، پاسخ «هیچ» است.
hint-why-not-cards =
    لازم نیست دور را قرعه‌کشی کنید. به { $players_count ->
        [one] کارت بازیکن { $players }
       *[other] کارت‌های بازیکنان { $players }
    } نگاه کنید.
hint-why-not-compare = نامزد درست آن قلاب را با بهترین نامزدی که خواسته‌ی بازیکن را برآورده می‌کند مقایسه کنید.
hint-why-not-rest = فرض کنید خواسته‌ی او برآورده شود و سعی کنید بقیه را قرعه‌کشی کنید.

## Giving them.

hint-heading = راهنمایی { $level } از { $count }
hint-more = برای راهنمایی بعدی، این را به فرمان بیفزایید: { $option }
hint-not-needed = پاسخ شما درست است و راهنمایی لازم ندارید.
hint-no-question = پرسش { $number } وجود ندارد.
hint-no-question-fix = این تمرین { $count } پرسش دارد.
