## The instructor's own questions.

own-rules = پاسخ‌نامه‌ی مدرس
own-title = پرسش‌های مدرس
own-no-rules = پرسش‌های خود مدرس به هیچ‌یک از قوانینی که swisstrace می‌شناسد مربوط نیستند.
own-task-choice = چندگزینه‌ای
own-task-written = تشریحی
own-ask-one = یک گزینه را انتخاب کنید و حرف آن را بنویسید.
own-ask-several = بیش از یک گزینه درست است. حرف همه‌ی گزینه‌های درست را بنویسید.
own-ask-written = پاسخ را با بیان خودتان بنویسید.
own-choice = { $letter } ({ $words })
own-right = پاسخ درست { $choices } است.
own-wrong = شما { $choices } را انتخاب کرده‌اید
own-unclear = «{ $text }» هیچ‌یک از گزینه‌ها نیست
own-none = پاسخی داده نشده است
own-no-hint = مدرس برای این پرسش راهنمایی ننوشته است.
own-given = پاسخ داوطلب:
own-model = معیار نمره‌دهی:
own-no-model = مدرس پاسخ نمونه ننوشته است.
own-no-text = پرسش { $number } متن ندارد.
own-no-text-fix = کلید text را با صورت پرسش اضافه کنید.
own-choices = پرسش { $number } باید از ۲ تا { $most } گزینه‌ی متفاوت داشته باشد.
own-choices-fix = گزینه‌ها را زیر کلید choices بنویسید، هر کدام در یک سطر و پس از خط تیره.
own-key = در پرسش { $number }، پاسخ «{ $text }» هیچ‌یک از گزینه‌ها نیست.
own-key-fix = حرف گزینه‌ی درست را بنویسید: A برای اولی و B برای دومی.
