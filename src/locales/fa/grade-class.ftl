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
grade-flag-duplicate = این داوطلب { $file } را هم تحویل داده است. هر دو تصحیح شده‌اند؛ یکی را انتخاب کنید.
grade-flag-same-paper = داوطلب دیگری در { $file } به همین برگه پاسخ داده است.
grade-flag-paper = این برگه برای { $name } طرح شده بود.
grade-flag-round = پاسخ دور { $round } است، اما بیشتر کلاس به دور دیگری پاسخ داده‌اند.
grade-class-unanswered = برای برگه‌ی { $names } پاسخی نرسیده است.
grade-class-missed = ماده‌هایی که بیش از همه اشتباه شده‌اند
grade-class-answers = تعداد پاسخ‌ها

## Files for the grade book and for the students.

grade-sheet-marks = نمره‌ها
grade-sheet-missed = ماده‌های پراشتباه
grade-unmarked-title = پاسخ { $name } تصحیح نشد
grade-progress = در حال تصحیح
grade-sheets-written = { $count } برگه‌ی بازخورد در { $folder } نوشته شد.
