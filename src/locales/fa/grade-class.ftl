## The table of a class.

grade-class-tally = { $passed } قبولی از { $marked } پاسخ
grade-class-question = پرسش { $number }
grade-class-total = جمع
grade-class-out-of = از
grade-class-percent = درصد
grade-class-first = نخستین اشتباه
grade-class-file = فایل
grade-class-unmarked = تصحیح نشد
grade-class-flagged = (یادداشت‌ها را ببینید)
grade-class-blank = بی‌پاسخ مانده
grade-kind =
    { $kind ->
        [malformed] ناقص یا نامعتبر
        [illegal] غیرمجاز
        [incomplete] بن‌بست
        [worse] نامزد بدتر
        [order] نامزد دیرتر
        [colour] رنگ
        [board_order] ترتیب میزها
        [wrong] خلاف قاعده
       *[working] استدلال
    }
grade-class-notes = یادداشت‌ها
grade-class-note = { $file }: { $notes }
grade-flag-duplicate = این داوطلب { $file } را هم تحویل داده است. هر دو تصحیح شده‌اند و در آمار کلاس یکی شمرده می‌شود. آن را که نباید حساب شود بردارید.
grade-flag-same-paper = داوطلب دیگری در { $file } به همین برگه پاسخ داده است.
grade-flag-paper = این برگه برای { $name } طرح شده بود.
grade-flag-round = این پاسخ برای دور { $round } است، اما بیشتر کلاس به دور دیگری پاسخ داده‌اند.
grade-class-unanswered = برای برگه‌ی { $names } پاسخی نرسیده است.
grade-class-missed = ماده‌هایی که بیشترین اشتباه در آن‌ها بوده است
grade-class-answers = تعداد پاسخ‌ها

## Files for the grade book and for the students.

grade-sheet-marks = نمره‌ها
grade-sheet-missed = ماده‌های پراشتباه
grade-unmarked-title = پاسخ { $name } تصحیح نشد
grade-progress = در حال تصحیح
grade-sheets-written = { $count } برگه‌ی بازخورد در { $folder } نوشته شد.
grade-stamp = تصحیح‌شده با { $command }
grade-sheets-removed = { $count } برگه از تصحیح قبلی دیگر معتبر نبود و پاک شد.
grade-passed-over = { $count } فایل که خود swisstrace نوشته است، از جمله { $file }، پاسخ به حساب نیامد.
grade-returned-exercise = این خود تمرین است و پاسخی در آن نیست.
grade-returned-exercise-fix = از داوطلب بپرسید؛ شاید فایل را اشتباه فرستاده باشد.

## How the class did.

grade-class-review = { $count } پاسخ پیش از قطعی شدن نمره باید بازبینی شود و بالای جدول آمده است.
grade-class-row = { $name } ({ $file })
grade-class-questions = عملکرد کلاس در هر پرسش
grade-class-average = میانگین
grade-class-full = نمره‌ی کامل
grade-class-nothing = صفر
grade-class-most-missed = پراشتباه‌ترین

## A sheet of answers.

grade-not-a-sheet = عنوان ستون‌های این جدول نمی‌گوید هر سطر مال کیست و هر ستون پاسخ کدام پرسش است.
grade-not-a-sheet-fix = عنوان یک ستون را student و، در امتحان، یکی را paper بگذارید. بالای هر ستون دیگر شماره‌ی پرسش را بنویسید.
grade-column-twice = ستون «{ $title }» همان معنای یکی از ستون‌های قبلی را دارد.
grade-column-twice-fix = یکی از آن دو را بردارید یا عنوانش را عوض کنید.
grade-columns-unused = این ستون‌ها خوانده نشدند: { $titles }.
grade-columns-unused-fix = اگر در یکی از آن‌ها پاسخ هست، شماره‌ی پرسش را عنوانش کنید.
grade-row-too-long = خانه‌های این سطر از عنوان‌ها بیشتر است: { $cells }.
grade-row-too-long-fix = پاسخی که ویرگول دارد باید میان دو علامت نقل‌قول بیاید.
grade-cell-unread = این پاسخ خوانده نشد.
grade-review-cell = پرسش { $number }: { $fault }
grade-review-unclear = پاسخ پرسش { $number } هیچ‌یک از گزینه‌هایش نیست. شاید اشتباه تایپی باشد.
grade-review-by-hand = پرسش { $numbers } هنوز دستی تصحیح نشده است.

## The examiner's own marks.

grade-marks-of = { $marks } از { $out_of }
grade-ruled = نمره‌ی مصحح { $marks } است.
grade-overruled = مصحح نمره را از { $computed } به { $marks } تغییر داده است.
grade-ruled-because = دلیل: { $reason }
grade-confirmed = مصحح این پاسخ را بازبینی و نمره‌اش را تأیید کرده است. دلیل: { $reason }
grade-note-ruling = پرسش { $number }: { $ruling }
grade-rulings-found = نمره‌های مصحح در { $file } اعمال شد.
grade-not-rulings = این فایل جدول نمره‌های مصحح نیست.
grade-not-rulings-fix = یک فایل CSV یا XLSX با ستون‌های student، question، marks و reason بدهید.
grade-ruling-student = پاسخی به نام «{ $name }» پیدا نشد.
grade-ruling-student-fix = نام را مثل جدول کلاس بنویسید، یا شناسه‌ی برگه را بنویسید، یا این سطر را بردارید.
grade-ruling-several = «{ $name }» چند پاسخ با نمره‌های متفاوت دارد.
grade-ruling-several-fix = آن‌هایی را که نباید حساب شوند بردارید، یا اینجا نام فایل را بنویسید.
grade-ruling-unmarked = معلوم نیست «{ $name }» به کدام برگه پاسخ داده است.
grade-ruling-unmarked-fix = شناسه‌ی برگه را به آن پاسخ اضافه کنید.
grade-ruling-twice = همین پرسشِ «{ $name }» در سطری بالاتر هم آمده است.
grade-ruling-twice-fix = فقط سطری را که باید حساب شود نگه دارید.
grade-ruling-number = «{ $text }» شماره‌ی پرسش نیست.
grade-ruling-number-fix = شماره را بنویسید. برای تأیید همه‌ی نمره‌ها، پرسش و نمره را خالی بگذارید و دلیل را بنویسید.
grade-ruling-question = پرسش { $number } وجود ندارد. آخرین پرسش { $count } است.
grade-ruling-question-fix = شماره را درست کنید.
grade-ruling-marks = «{ $text }» نمی‌تواند نمره‌ی پرسش { $number } باشد، چون بارم این پرسش { $out_of } است.
grade-ruling-marks-fix = کل نمره‌ی پرسش را بنویسید، نه مقدار تغییر را.
grade-ruling-reason = برای تغییر نمره‌ی محاسبه‌شده‌ی پرسش { $number } باید دلیل بنویسید.
grade-ruling-reason-fix = آن را در ستون reason جدول نمره‌های مصحح بنویسید. داوطلب آن را خواهد خواند.

## The list that is published.

grade-list-title = نتایج
grade-list-titled = نتایج: { $title }
grade-list-pass = حد نصاب قبولی { $pass } درصد است.
grade-list-blank = بدون پاسخ
grade-list-no-papers = فقط برگه‌های امتحان شناسه دارند. این نتایج را با نام فهرست کنید.
grade-list-no-json = فهرست نتایج برای خواندن است و JSON ندارد. یکی از این دو گزینه را بردارید.
grade-list-held-back = { $count } پاسخ هنوز باید بازبینی شود، پس نمره‌اش در فهرست نیامده است.
