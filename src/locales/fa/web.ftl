## The serve command.

web-serve-ready = نشانی { $address } را در مرورگر باز کنید. برای توقف، همین‌جا Ctrl-C را بزنید.
web-serve-private = فقط همین رایانه به آن دسترسی دارد. برای کلاس، آن را با { $option } اجرا کنید.
web-serve-classroom = همه‌ی رایانه‌های شبکه هم بدون گذرواژه به آن دسترسی دارند. نشانی این رایانه در شبکه را به این شکل به آن‌ها بدهید: { $example }
web-serve-open = هر رایانه‌ای که به این نشانی برسد، بدون گذرواژه می‌تواند از آن استفاده کند.
web-serve-stopped = متوقف شد.
web-serve-port-busy = درگاه { $port } اشغال است؛ شاید swisstrace از پیش در حال اجراست. آن برنامه را ببندید یا درگاه دیگری انتخاب کنید، مانند { $option }.
web-serve-port-denied = استفاده از درگاه { $port } مجاز نیست. درگاه دیگری انتخاب کنید، مانند { $option }.
web-serve-no-host = نشانی { $host } از نشانی‌های این رایانه نیست. برای استفاده از همه‌ی نشانی‌های آن { $option } را بدهید.
web-serve-failed = سرور اجرا نمی‌شود. پیام سیستم: { $error }
web-serve-no-output = این فرمان فایلی نمی‌نویسد. گزینه‌ی { $option } را حذف کنید.

## On every page.

web-skip = رفتن به محتوا
web-nav = بخش‌ها
web-nav-course = دوره
web-nav-practice = تمرین
web-nav-rules = قوانین
web-footer = این برنامه قوانین فیده را آموزش می‌دهد اما محصول فیده نیست.
web-privacy-server = پاسخ‌ها و فایل‌های شما به رایانه‌ای فرستاده می‌شوند که برنامه را اجرا می‌کند، و آن رایانه هیچ‌یک را نگه نمی‌دارد.
web-privacy-device = همه‌ی کارها روی همین دستگاه انجام می‌شود. هیچ فایل یا پاسخی از آن بیرون نمی‌رود.
web-close = بستن
web-choose = انتخاب کنید…
web-edition = ویرایش قوانین
web-working = در حال انجام…
web-to-course = رفتن به دوره
web-back-to = بازگشت به «{ $name }»
web-needs-script = این صفحه به جاوااسکریپت نیاز دارد. آن را برای این نشانی روشن کنید.
web-offline = سرور پاسخ نداد. آنچه وارد کرده‌اید از دست نرفته است. مطمئن شوید که swisstrace هنوز در حال اجراست و دوباره تلاش کنید. اگر فایلی را پس از انتخاب تغییر داده‌اید، آن را دوباره انتخاب کنید.
web-unsent = این کار انجام نشد. آنچه وارد کرده‌اید از دست نرفته است. اگر فایلی را پس از انتخاب تغییر داده‌اید، آن را دوباره انتخاب کنید.
web-storage-later = نسخه‌ی تازه‌تری از swisstrace کاری را در این مرورگر ذخیره کرده است. آن کار دست‌نخورده می‌ماند و این نسخه چیزی روی آن نمی‌نویسد.
web-storage-damaged = بخشی از کار ذخیره‌شده در این مرورگر خوانده نشد و کنار گذاشته شد.
web-storage-closed = این مرورگر اجازه‌ی ذخیره نمی‌دهد؛ پس پیشرفت و پاسخ نیمه‌کاره‌ی شما با بارگذاری دوباره‌ی صفحه از دست می‌رود.
web-warnings = { $count } هشدار

## With no server.

web-shell-opening = در حال باز شدن…
web-shell-needs = این برنامه به مرورگری از سال ۲۰۲۴ یا پس از آن و به جاوااسکریپت نیاز دارد. اگر این نوشته را در پیش‌نمایش فایل می‌بینید، فایل را در مرورگر باز کنید.
web-shell-unfetched = برنامه دریافت نشد. اتصال خود را بررسی کنید و دوباره تلاش کنید. پیشرفت شما محفوظ است.
web-shell-failed = برنامه اجرا نشد. دوباره تلاش کنید یا مرورگر تازه‌تری به کار ببرید. اگر آن را به صورت فایل گرفته‌اید، شاید فایل ناقص باشد: آن را دوباره بگیرید. پیشرفت شما محفوظ است.
web-shell-retry = تلاش دوباره
web-shell-cancel = لغو
web-shell-file = دریافت برنامه در یک فایل، برای نگه‌داشتن یا فرستادن به دیگران

## Refusals.

web-not-found = چنین صفحه‌ای نیست
web-refused = این کار انجام نشد
web-refused-address = در این نشانی چیزی نیست. املای آن را بررسی کنید یا از صفحه‌ی دوره آغاز کنید.
web-refused-request = درخواست نامفهوم بود. صفحه را از نو بارگذاری کنید و دوباره تلاش کنید.
web-refused-value = «{ $text }» برای { $name } پذیرفتنی نیست. آن را اصلاح کنید و دوباره تلاش کنید.
web-refused-size = این صفحه هر بار حداکثر { $kilobytes } کیلوبایت می‌پذیرد. فایل‌های کمتر یا کوچک‌تری بفرستید یا از خط فرمان استفاده کنید.
web-refused-files = هر درخواست حداکثر { $files } فایل و { $fields } خانه می‌تواند داشته باشد. آن‌ها را در چند نوبت بفرستید یا از خط فرمان استفاده کنید.
web-refused-players = فایل { $count } بازیکن دارد و مرورگر برای این کار حداکثر { $most } بازیکن می‌پذیرد. خط فرمان بیش از این را هم می‌پذیرد.
web-refused-rounds = این صفحه حداکثر { $most } دور می‌پذیرد و فایل بیش از این دارد. خط فرمان بیش از این را هم می‌پذیرد.
web-refused-questions = این صفحه حداکثر { $most } پرسش می‌پذیرد و تمرین بیش از این دارد. خط فرمان بیش از این را هم می‌پذیرد.
web-refused-busy = سرور الان درگیر کارهای زیادی از این نوع است. کمی صبر کنید و دوباره تلاش کنید.
web-refused-slow = این کار بیش از { $seconds } ثانیه طول کشید و متوقف شد. با داده‌ی کمتری دوباره تلاش کنید یا از خط فرمان استفاده کنید که محدودیت زمانی ندارد.
web-refused-cancelled = این کار را لغو کردید. آنچه وارد کرده‌اید از دست نرفته است.
web-refused-stalled = درخواست نیمه‌کاره رسید. اتصال خود را بررسی کنید و دوباره تلاش کنید.
web-refused-fault = این درخواست انجام نشد و ایراد از خود برنامه است. لطفاً این خطا را همراه با فایل‌هایی که فرستادید گزارش کنید.

## The course.

web-welcome = قرعه‌کشی دستی به روش سوئیسی را بیاموزید
web-welcome-lead = روش هلندی فیده را قانون‌به‌قانون تمرین کنید. هر پاسخ بی‌درنگ تصحیح می‌شود و برای هر اشتباه می‌بینید کدام ماده نقض شده است و چرا.
web-begin = آغاز دوره
web-continue = ادامه‌ی دوره
web-progress = { $done } تمرین از { $count } تمرین حل شده است
web-door-practice = از هر قانون، هر چند بار که بخواهید، تمرین تازه بگیرید.
web-door-class = پاسخ‌ها را بدهید؛ نمره‌ها، برگه‌های بازخورد و فایل اکسل را بگیرید.
web-door-tournament = فایل TRF، جدول نتایج یا PGN را بدهید تا همه‌ی دورها بررسی و توضیح داده شوند.
web-course-editions = قوانین ۲۰۲۶ از اول فوریه‌ی ۲۰۲۶ اجرا می‌شود. ویرایش ۲۰۱۷ را تنها وقتی انتخاب کنید که امتحان شما هنوز با آن ویرایش است.
web-state-solved = حل‌شده
web-state-helped = حل‌شده با کمک
web-state-tried = آغازشده
web-progress-kept = پیشرفت شما فقط در همین مرورگر نگه داشته می‌شود. برای بردن آن به دستگاه دیگر یا به خط فرمان، اینجا آن را در فایل ذخیره کنید و آنجا از فایل بیفزایید. با افزودن، چیزی از پیشرفت کنونی کم نمی‌شود.
web-export = ذخیره‌ی پیشرفت در فایل
web-import = افزودن پیشرفت از فایل…
web-forget = پاک کردن پیشرفت من
web-forget-question = پیشرفت، نام، پاسخ‌های ذخیره‌شده و هر جدول و نمره‌ی کلاس از این مرورگر پاک شود؟

## The rules.

web-rules-query = شماره‌ی ماده یا یک واژه
web-rules-find = جست‌وجو
web-rules-none = درباره‌ی «{ $query }» چیزی یافت نشد. شماره‌ی یک ماده را امتحان کنید یا فهرست زیر را ببینید.
web-rules-near = این قوانین به «{ $query }» نزدیک‌ترند:
web-rules-all = همه‌ی قوانین
web-rules-practise = تمرین این قانون

## Exercises outside the course.

web-practice-title = تمرین هر قانون
web-practice-lead = قانونی را انتخاب کنید تا تمرین تازه‌ای بگیرید که حلش به همان قانون بستگی دارد، یا تمرینی را که مدرس به شما داده است باز کنید.
web-fresh-title = تمرین تازه
web-fresh-kind = نوع پرسش
web-fresh-make = ساختن تمرین
web-fresh-unfit = با پرسش‌هایی که کم‌رنگ شده‌اند نمی‌توان این قانون را سنجید.
web-fresh-not-on-cards = با پر کردن کارت‌ها نمی‌توان { $topic } را سنجید، پس این تمرین برای آن به حساب نمی‌آید. برای تمرین آن قانون، نوع دیگری از پرسش را انتخاب کنید.
web-unfinished = ادامه‌ی تمرین‌های نیمه‌کاره
web-unfinished-discard = حذف
web-own-title = تمرین از فایل
web-own-file = تمرین را اینجا رها کنید
web-own-file-advice = تمرینی در قالب YAML، یا مسابقه‌ای که می‌خواهید دور بعدش را قرعه‌کشی کنید.
web-own-open = باز کردن تمرین

## Files.

web-choose-files = انتخاب…
web-choose-folder = انتخاب پوشه…
web-remove-files = برداشتن این فایل‌ها
web-files-chosen = { $count } فایل
web-no-file = فایلی کم است. آن را انتخاب کنید و دوباره تلاش کنید.
web-as-file = مطابق فایل
web-total-rounds = تعداد دورها

## A class.

web-class-title = تصحیح کلاس
web-class-lead = هر پاسخ نمره می‌گیرد، نخستین اشتباهش پیدا می‌شود و بازخوردش نوشته می‌شود. فایلی که خوانده نشود مانع تصحیح بقیه نیست.
web-class-exercise = تمرین یا امتحان را اینجا رها کنید
web-class-exercise-advice = یک فایل YAML یا TRF، یا کل پوشه یا فایل ZIP یک امتحان.
web-class-message = چسباندن پاسخ از یک پیام
web-class-message-advice = هر بار پاسخ یک داوطلب
web-class-message-add = افزودن به پاسخ‌ها
web-class-message-name = پیام
web-class-answers = پاسخ‌ها را اینجا رها کنید
web-class-answers-advice = فایل‌های داوطلبان، پوشه‌ی آن‌ها، یا جدولی با قالب CSV یا XLSX. یا پاسخ‌ها را در جدولی که پایین ظاهر می‌شود وارد کنید.
web-class-mark = تصحیح پاسخ‌ها
web-class-no-answers = پاسخی برای تصحیح نیست. فایل‌های داوطلبان را رها کنید، یا پاسخ‌هایشان را در جدول وارد کنید.
web-class-unrelated = { $first } و { $second } دو تمرین جدا هستند، نه بخش‌های یک امتحان. فایل‌ها را بردارید و فقط یکی از آن دو را بدهید.
web-class-scheme = شیوه‌ی نمره‌دهی
web-class-scheme-name =
    { $scheme ->
        [fair] بر پایه‌ی میزان درک داوطلب
       *[other] فقط بر پایه‌ی اشتباه اصلی
    }
web-class-downloads = بایگانی، بازخورد و اعلام نتایج
web-class-by-name = فهرست نتایج، با نام
web-class-by-paper = فهرست نتایج، با شناسه‌ی برگه
web-class-rulings = دریافت نمره‌های خودم (CSV)
web-class-own-marks = نمره‌های داده‌شده در این صفحه
web-class-grid-name = جدول
web-grid-title = وارد کردن پاسخ‌ها در جدول ({ $papers } برگه با { $questions } پرسش)
web-grid-advice = نوشته‌ی هر داوطلب را، درست یا نادرست، وارد کنید. با Enter یا Tab به خانه‌ی بعد و با ↑ و ↓ به داوطلب دیگر می‌روید، و با Ctrl+Enter کلاس تصحیح می‌شود. سطر غایبان را خالی بگذارید؛ برای برگه‌ی سفید، در یک خانه { $dash } بنویسید. این مرورگر نوشته‌های شما را نگه می‌دارد.
web-grid-mark = تصحیح این پاسخ‌ها
web-grid-download = دریافت جدول (CSV)
web-grid-clear = پاک کردن جدول
web-grid-clear-question = همه‌ی پاسخ‌های جدول و نمره‌هایی که در این صفحه داده‌اید پاک شود؟
web-ruling-title = نمره‌ی خودتان را بدهید
web-ruling-question = پرسش { $number }: { $marks } از { $out_of }
web-ruling-confirm = هیچ‌کدام: نمره‌ها تأیید شود
web-ruling-reason = دلیل، که داوطلب خواهد خواند
web-ruling-apply = ثبت
web-ruling-withdraw = پس گرفتن نمره‌ی من برای پرسش { $number }
web-ruling-unconfirm = بازبینی دوباره‌ی این پاسخ
web-class-xlsx = دریافت نمره‌ها (XLSX)
web-class-csv = دریافت نمره‌ها (CSV)
web-class-all-sheets = دریافت همه‌ی بازخوردها برای چاپ
web-class-sheets = برگه‌های بازخورد
web-class-sheet = دریافت این برگه

## A tournament.

web-tournament-title = بررسی مسابقه
web-tournament-lead = هر دور ثبت‌شده از روی دورهای پیش از آن دوباره قرعه‌کشی می‌شود و هر تفاوت توضیح داده می‌شود.
web-tournament-file = مسابقه را اینجا رها کنید
web-tournament-file-advice = فایل TRF از برنامه‌ی قرعه‌کشی شما، جدول نتایج با قالب XLSX یا CSV، بازی‌ها در قالب PGN، یا مسابقه‌ای در قالب YAML.
web-tournament-audit = بررسی همه‌ی دورها
web-tournament-unplayed = هنوز دوری برگزار نشده است، پس چیزی برای بررسی نیست.
web-explain-title = توضیح یک دور
web-explain = توضیح بده
web-explain-cannot = دور { $round } را هنوز نمی‌توان توضیح داد.
web-next-round = { $round } (دور بعد)
web-detail = میزان جزئیات
web-detail-name =
    { $detail ->
        [brief] کوتاه
        [full] کامل
       *[normal] معمولی
    }
web-article-title = مقاله‌ی آموزشی این مسابقه
web-article-fold = پاسخ‌ها بسته باشند تا خواننده نخست خودش حل کند
web-article-read = خواندن
web-article-html = دریافت HTML
web-article-markdown = دریافت Markdown

## The instructor's forms.

web-nav-make = طرح سؤال
web-make-title = طرح تمرین یا امتحان
web-make-lead = تمرین را با یک پیوند بفرستید، یا امتحانی چاپ کنید که برگه‌ی هر داوطلبش جداست.
web-make-exercise = یک تمرین
web-make-exam = یک امتحان
web-make-any = دلخواه
web-make-usual = مثل همیشه
web-make-own-title = عنوان (اختیاری)
web-make-intro = توضیح شما بالای تمرین (اختیاری)
web-make-minutes = مدت (دقیقه)
web-make-unlimited = نامحدود
web-make-pass = حد نصاب قبولی
web-make-percent = { $percent } درصد
web-make-seed = بذر، برای تکرار امتحان
web-make-new-seed = بذر تازه
web-make-students = داوطلبان: تعداد، یا در هر سطر یک نام
web-make-instructions = دستورالعمل (اختیاری)
web-make-add = افزودن پرسش
web-make-raise = بالا بردن این پرسش
web-make-remove = حذف این پرسش
web-make-bare = فقط نتایج نشان داده شود تا داوطلب کارت‌ها را خودش به دست آورد
web-make-text = صورت پرسش
web-make-choices = گزینه‌ها، هر کدام در یک سطر
web-make-right = حرف گزینه‌های درست (A اولی است)
web-make-fixed = ترتیب گزینه‌ها در همه‌ی برگه‌ها همین باشد
web-make-model = معیار نمره‌دهی، برای پاسخ‌نامه
web-make-papers = ساختن برگه‌ها
web-make-blueprint = استفاده از فایل طرح امتحان
web-make-blueprint-advice = طرح هر امتحان در فایل ZIP آن هست. تا وقتی اینجا فایلی انتخاب شده باشد، فرم بالا به کار نمی‌رود.
web-make-no-students = تعداد داوطلبان یا نام آن‌ها را بنویسید.
web-make-no-questions = یک پرسش اضافه کنید.
web-make-fault = پرسش { $number }: { $cause }
web-make-keep = همین حالا امتحان را دریافت کنید و دور از دسترس داوطلبان نگه دارید. برای تصحیح به این فایل نیاز دارید.
web-make-download = دریافت امتحان (ZIP)
web-make-print-papers = چاپ برگه‌ها
web-make-print-sheets = چاپ پاسخ‌برگ‌ها
web-make-print-key = چاپ پاسخ‌نامه

## Sharing and handing in.

web-share = فرستادن یا چاپ این تمرین
web-share-link = کل تمرین در همین پیوند هست
web-share-advice = داوطلب آن را باز می‌کند، یا در بخش «تمرین» نسخه‌ی خودش می‌چسباند. راهنمایی‌ها و راه‌حل هم همراه آن است. برای تصحیح پاسخ‌ها، فایل تمرین را نگه دارید.
web-share-statement = دریافت برای چاپ
web-share-key = دریافت همراه با راه‌حل
web-share-paste = یا پیوند یک تمرین را بچسبانید
web-share-open = باز کردن پیوند
web-answer-text = کپی به صورت متن
web-text-no-name = اول نامتان را بنویسید تا مدرس بداند پاسخ از کیست.
web-text-advice = این را همین‌طور که هست برای مدرس بفرستید
web-copy = کپی
web-copied = کپی شد.
web-copy-failed = این مرورگر اجازه‌ی کپی به صفحه نمی‌دهد. متن انتخاب شده است؛ خودتان آن را کپی کنید.
