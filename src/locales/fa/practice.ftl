## The words that a student can type, with commas between them and the usual one first. Each is
## a single word. The English ones work in every language.

practice-words-hint = راهنمایی، راهنما
practice-words-solution = پاسخ، جواب، حل
practice-words-guide = گام، گام‌به‌گام
practice-words-alone = تنها
practice-words-lesson = درس
practice-words-why = چرا
practice-words-not = نه
practice-words-rule = قانون، قوانین، ماده
practice-words-show = نمایش، دوباره
practice-words-skip = بعدی، رد
practice-words-progress = پیشرفت، تسلط
practice-words-help = کمک، ؟
practice-words-quit = خروج، پایان

practice-help-hint = یک راهنمایی؛ برای راهنمایی بیشتر دوباره بخواهید (hint)
practice-help-solution = پاسخ تشریحی (solution)
practice-help-guide = حل گام‌به‌گام تمرین (guide)
practice-help-alone = پاسخ دادن بدون گام‌ها (alone)
practice-help-lesson = نمایش دوباره‌ی درس (lesson)
practice-help-why = چرا آن دو با هم بازی نمی‌کنند؛ همچنین «چرا ۶ استراحت» (why)
practice-help-rule = قانون این تمرین؛ برای قانونی دیگر، ماده یا واژه‌ای بیفزایید (rule)
practice-help-show = نمایش دوباره‌ی تمرین (show)
practice-help-skip = گذاشتن این تمرین برای بعد (skip)
practice-help-progress = تسلط شما بر هر قانون (progress)
practice-help-help = همین فهرست (help)
practice-help-quit = پایان کار؛ پیشرفت شما می‌ماند (quit)

## The dialogue.

practice-welcome = خوش آمدید. پاسخ هر تمرین را بنویسید و Enter را بزنید. هر زمان می‌توانید این‌ها را هم بنویسید:
practice-welcome-back = دوباره خوش آمدید. برای دیدن فرمان‌ها بنویسید «کمک».
practice-begin-lesson = برای آغاز Enter را بزنید.
practice-place = درس { $lesson }، تمرین { $number } از { $count } ({ $id })
practice-about = این تمرین درباره‌ی { $rule } است. { $summary }
practice-see-help = برای دیدن فرمان‌ها بنویسید «کمک».
practice-mistyped = آیا منظورتان «{ $word }» است؟
practice-right = ✓ درست است.
practice-go-on = برای تمرین بعدی Enter را بزنید. هنوز می‌توانید «پاسخ»، «چرا» یا «قانون» را بنویسید.
practice-end = برای پایان Enter را بزنید. هنوز می‌توانید «پاسخ»، «چرا» یا «قانون» را بنویسید.
practice-see-lesson = برای خواندن دوباره‌ی آن بنویسید «درس».
practice-no-lesson = این تمرین به درس خاصی وابسته نیست. برای خواندن همه‌ی درس‌ها این فرمان را اجرا کنید: { $command }
practice-only-guided = این تمرین چند پرسش دارد و اینجا تنها گام‌به‌گام حل می‌شود.
practice-accepted = ✓ پذیرفته است، اما تنها تا حدی درست است.
practice-partly-right = ✗ بخشی از پاسخ درست است.
practice-wrong = ✗ هنوز درست نیست.
practice-wrong-pairing =
    { $count ->
        [1] یک اشتباه دارید:
       *[other] { $count } اشتباه دارید. نخستین آن‌ها:
    } { $kind ->
        [illegal] یکی از قرعه‌ها یا استراحت مجاز نیست.
        [incomplete] یکی از انتخاب‌ها برای بقیه‌ی دور هیچ قرعه‌کشی مجازی باقی نمی‌گذارد.
        [worse] یکی از قلاب‌ها نامزدی بهتر از نامزد شما دارد.
        [order] یکی از قلاب‌ها نامزدی به خوبی نامزد شما دارد که زودتر می‌آید.
        [colour] رنگ یکی از قرعه‌ها درست نیست.
        [board_order] ترتیب میزها درست نیست.
        [wrong] حریف یکی از بازیکنان، یا بازیکنی که استراحت دارد، درست تعیین نشده است.
       *[working] یکی از گام‌های راه‌حل درست نیست.
    }
practice-wrong-cards =
    { $players_count ->
        [one] کارت بازیکن { $players } نادرست است.
       *[other] کارت‌های بازیکنان { $players } نادرست است.
    }
practice-wrong-reason = پاسخ این نیست.
practice-try-again = دوباره تلاش کنید، یا بنویسید «راهنمایی» یا «پاسخ».
practice-no-more-hints = این آخرین راهنمایی این گام بود. آنچه تا اینجا یافته‌اید بنویسید و دوباره راهنمایی بخواهید، یا بنویسید «پاسخ».
practice-your-answer = آخرین پاسخ شما
practice-why-what = دو بازیکن این دور را نام ببرید، مانند «چرا ۲ و ۴». اگر دور استراحت دارد، می‌توانید بپرسید «چرا ۶ استراحت».
practice-after-course =
    به پایان دوره رسیده‌اید. { $weak ->
        [0] در هیچ قانونی ضعف ندارید، پس تمرین‌های تازه به قوانینی می‌پردازند که کمتر تمرین کرده‌اید.
       *[other] تمرین‌های تازه با { $weak } قانونی آغاز می‌شود که در آن اشتباه کرده‌اید.
    }
practice-fresh = تمرینی تازه درباره‌ی { $topic }.
practice-goodbye = پیشرفت شما ذخیره شد. برای ادامه از همین‌جا، این فرمان را اجرا کنید: { $command }

## Trouble.

practice-unknown-id = در این دوره تمرینی به نام «{ $id }» نیست.
practice-no-output = تمرین به شکل گفت‌وگوست و در فایل نوشته نمی‌شود. گزینه‌ی فایل خروجی را بردارید.
practice-damaged = پیشرفت شما در { $file } خوانده نشد. آن فایل با نام { $aside } نگه داشته شد و فایل تازه‌ای جایش را می‌گیرد.
practice-later-format = پیشرفت شما در { $file } قالب { $format } دارد که از نسخه‌ی تازه‌تری از برنامه است. فایل دست‌نخورده می‌ماند و چیزی ذخیره نمی‌شود. برنامه را به‌روز کنید، یا متغیر { $variable } را برابر پوشه‌ی دیگری بگذارید.
practice-not-saved = پیشرفت شما را نمی‌توان در { $file } نگه داشت: { $error }. می‌توانید تمرین کنید، اما دیگر چیزی ذخیره نمی‌شود. برای ذخیره در جای دیگر، متغیر { $variable } را برابر یک پوشه بگذارید.
practice-no-folder = پوشه‌ی داده‌ای ندارید، پس پیشرفت شما ذخیره نمی‌شود. برای ذخیره‌ی آن، متغیر { $variable } را برابر یک پوشه بگذارید.
