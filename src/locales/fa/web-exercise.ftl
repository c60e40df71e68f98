## The page of an exercise.

web-as-tables = همین داده‌ها به شکل جدول
web-check = تصحیح پاسخ من
web-hint = راهنمایی
web-solution = پاسخ تشریحی
web-nothing-to-check = هنوز پاسخی برای تصحیح نداده‌اید.
web-solved-unaided = بدون کمک حل شد.
web-solved-helped = با کمک حل شد. فقط تمرینی که بار نخست و بدون کمک درست حل شود در تسلط بر قانون به حساب می‌آید.
web-unsolved-pass = این نمره برای قبولی بس است، اما تمرین تا وقتی اشتباهی دارد حل‌شده به حساب نمی‌آید. آنچه را در زیر آمده است درست کنید و دوباره تصحیح را بزنید.
web-unsolved-by-hand = تا اینجا اشتباهی نیست، اما بخشی از این تمرین را فقط مدرس شما می‌تواند تصحیح کند.
web-stale = این بازخورد مربوط به پاسخ قبلی شماست و بعد از آن پاسخ را تغییر داده‌اید.
web-compare = مقایسه‌ی میزهای من با میزهای درست
web-picture-key = راهنمای خواندن شکل
web-hints = راهنمایی‌ها
web-hints-for = راهنمایی‌های پرسش { $number }
web-no-hint = پاسخ شما به راهنمایی نیاز ندارد. آن را برای تصحیح بفرستید.
web-next-hint = راهنمایی بیشتر
web-next-step = گام بعد
web-all-steps = نمایش همه
web-step-count = { $number } از { $count }
web-why-not = چرا نه؟
web-why-not-lead = دو بازیکن دلخواه را انتخاب کنید و ببینید چه چیزی مانع بازی آن‌ها در دور { $round } است.
web-why-not-other = در برابر
web-why-not-ask = بپرس
web-hand-in = تحویل پاسخ
web-hand-in-lead = پاسخ خود را برای مدرس در یک فایل ذخیره کنید، یا آن را در پیامی بفرستید.
web-your-name = نام شما
web-download-answer = دریافت فایل پاسخ
web-download-exercise = دریافت فایل تمرین
web-previous-exercise = تمرین قبل
web-next-exercise = تمرین بعد
web-after-course = ادامه با تمرین‌های تازه
web-another = تمرینی دیگر از همین قانون

## The cards.

web-players = بازیکنان
web-scoregroup = امتیاز { $score }
web-past = دور { $round }: { $what }، { $points } امتیاز.
web-past-game = { $colour } در برابر { $opponent }
web-past-forfeit = بدون بازی در برابر { $opponent }
web-past-unplayed =
    { $kind ->
        [allocated] استراحت قرعه‌کشی
        [requested] استراحت درخواستی
       *[absent] غایب
    }
web-card-no-preference = بدون ترجیح رنگ
web-card-difference = تفاوت رنگ { $difference }
web-card-no-bye = استراحت نمی‌گیرد
web-card-unplayed = { $count } دور بدون بازی
web-card-topscorer = پرامتیاز
web-key-white = سفید داشته
web-key-black = سیاه داشته
web-key-forfeit = برد یا باخت بدون بازی
web-key-bye = استراحت قرعه‌کشی
web-key-absent = در قرعه‌کشی نبوده
web-key-squares = هر خانه یک دور است و دور نخست در سمت چپ قرار دارد؛ حریف درون خانه و امتیاز زیر آن آمده است.
web-key-facts = سپس ترجیح رنگ، تفاوت رنگ و تنزل و صعودهای اخیر می‌آید: ↓۳ یعنی تنزل در دور ۳.
web-card-of = کارت بازیکن { $player } را دوباره ببینید.

## The pairing board.

web-your-boards = میزهای شما
web-pick-white = بازیکن سفید را انتخاب کنید.
web-pick-black = { $player } سفید است. اکنون سیاه را انتخاب کنید.
web-pick-last = فقط { $player } مانده است.
web-pick-done = جای همه معلوم شد.
web-seat-white = سفید در برابر { $opponent }
web-seat-black = سیاه در برابر { $opponent }
web-give-bye = استراحت
web-undo = برگشت
web-clear = پاک کردن
web-swap = عوض کردن رنگ‌ها
web-raise = بالا بردن این میز
web-remove = حذف این قرعه
web-remove-bye = پس گرفتن استراحت
web-type = یا قرعه‌ها را بنویسید
web-type-advice = سفید در سمت چپ، مانند { $example }
web-undrawn = نوشته‌ی شما را نمی‌توان به صورت میز خواند. پیش از انتخاب کارت دیگر، آن را درست یا پاک کنید. اگر تصحیح را بزنید، اشکالش را می‌بینید.
web-keys = روی کارت‌ها با پیکان‌ها حرکت کنید. کلید Enter برای انتخاب است، B برای استراحت، S برای عوض کردن رنگ‌ها، Delete برای حذف قرعه و Ctrl+Z برای برگشت.

## The other kinds of question.

web-spot-board = نخستین خطا کجاست؟
web-spot-nowhere = هیچ‌جا
web-spot-article = ماده‌ای که نقض شده است
web-spot-none = هیچ: قرعه‌کشی درست است
web-why-article = ماده‌ی تعیین‌کننده
web-why-none = هیچ: مانعی ندارد

## Step by step, and working.

web-read-lesson = خواندن درس
web-next-lesson = درس بعدی
web-guided-exercise = تمرین گام‌به‌گام
web-handout = جزوه برای چاپ
web-guide = گام‌به‌گام
web-guide-check = بررسی این گام
web-guide-show = نشانم بده
web-guide-leave = پاسخ بدون گام‌ها
web-guide-every = گام‌هایی را هم که بلدم بپرس
web-guide-tables = همه‌ی بازیکنان
web-tap-one = یکی را بزنید.
web-tap-some = روی تک‌تک آن‌ها بزنید. اگر کسی نیست، خالی بگذارید.
web-tap-pairs = روی دو بازیکن هر قرعه بزنید.
web-tap-order = میزها را از میز ۱ به پایین بزنید.
web-my-working = راه‌حل من
web-working-lead = برای هر قلاب یک یادداشت بنویسید و برای پسمانده‌اش یکی دیگر. روی یک سطر و سپس روی بازیکنانش بزنید. آنچه وارد کنید تصحیح و همراه پاسخ شما تحویل می‌شود. هر سطری را می‌توانید خالی بگذارید.
web-add-note = افزودن قلاب
web-then-article = پس از هر قرعه، ماده‌اش را انتخاب کنید…
web-in-working = در راه‌حل شما، زیر «{ $line }»:
