## How this language is written.

common-language-name = فارسی
common-direction = rtl
common-digits = ۰۱۲۳۴۵۶۷۸۹
common-decimal-sign = ٫
common-comma = ،{ " " }
common-and = { " " }و{ " " }
common-or = { " " }یا{ " " }
common-white = سفید
common-black = سیاه

common-player = بازیکن
common-round = دور
common-column-board = میز
common-result = نتیجه
common-score = امتیاز
common-bye = استراحت
common-rule = قانون
common-article = ماده
common-student = داوطلب
common-paper = برگه
common-player-n = بازیکن { $player }
common-round-n = دور { $round }
common-board-n = میز { $board }
common-question-n = پرسش { $number }

## Notation. It always runs from left to right, in Latin digits.

common-board = { $first }-{ $second }
common-pair = { "{" }{ $first },{ $second }{ "}" }
common-sequence = <{ $items }>
common-sequence-separator = ,
common-white-letter = W
common-black-letter = B

## Errors and output.

common-error = خطا:
common-warning = هشدار:
common-trace-needs-json = گزینه‌ی { $option } بدون { $json } اثری ندارد.
common-print-failed = خروجی نوشته نشد. { $cause }
common-write-failed = نوشتن { $file } ممکن نشد. { $cause }
common-write-over-input = فایل { $file } ورودی همین فرمان است، پس بازنویسی نشد. نام دیگری برای خروجی انتخاب کنید.
common-write-kept = محتوای قبلی { $file } فرق داشت و در { $copy } نگه داشته شد.
common-write-no-folder = پوشه‌ی آن وجود ندارد. پوشه را بسازید یا پوشه‌ی دیگری انتخاب کنید.
common-write-is-folder = این یک پوشه است. نام یک فایل را بدهید.
common-write-disk-full = دیسک پر است. کمی جا باز کنید و دوباره تلاش کنید.
common-write-denied = نوشتن در آن‌جا مجاز نیست. اگر فایل در برنامه‌ی دیگری باز است آن را ببندید، یا جای دیگری انتخاب کنید.
common-write-other = پیام سیستم: { $error }

## Rounds and rules.

common-round-title = دور { $round }، روش هلندی فیده { $edition }
common-named-rule = { $article } ({ $name })

## The short name of each rule, which stands in brackets after its article.

rule-name-initial-ranking = رده‌بندی اولیه
rule-name-rank = رتبه‌ی قرعه‌کشی
rule-name-brackets = گروه‌های امتیازی و قلاب‌ها
rule-name-floats = تنزل و صعود
rule-name-bye = استراحت قرعه‌کشی
rule-name-colour-preference = تفاوت رنگ و ترجیح رنگ
rule-name-topscorers = بازیکنان پرامتیاز
rule-name-score-difference = تفاوت‌های امتیاز
rule-name-round-pairing = قرعه‌کشی کل دور
rule-name-bracket-parameters = پارامترهای قلاب
rule-name-subgroups = زیرگروه‌ها
rule-name-candidate = ساختن نامزد
rule-name-perfect-candidate = نامزد کامل
rule-name-next-candidate = نامزد بعدی
rule-name-homogeneous-alterations = تغییرها در قلاب همگن یا پسمانده
rule-name-heterogeneous-alterations = تغییرها در قلاب ناهمگن
rule-name-best-candidate = بهترین نامزد
rule-name-board-order = ترتیب میزها
rule-name-rematch = منع بازی تکراری
rule-name-second-bye = منع استراحت پس از استراحت یا برد بدون بازی
rule-name-same-absolute-preference = منع بازی دو بازیکن با ترجیح رنگ مطلق یکسان
rule-name-prohibited-pair = پرهیز از قرعه‌ی ممنوع
rule-name-completion = تکمیل دور
rule-name-bye-score = کمترین امتیاز برای استراحت
rule-name-most-pairs = بیشترین تعداد قرعه
rule-name-pairing-score-difference = کمترین تفاوت‌های امتیاز
rule-name-downfloater-scores = کمترین امتیاز برای بازیکنان تنزل‌یابنده
rule-name-look-ahead = نگاه به قلاب بعدی
rule-name-bye-unplayed-games = کمترین بازی انجام‌نشده برای استراحت
rule-name-topscorer-colour-difference = تفاوت رنگ در بازی‌های بازیکنان پرامتیاز
rule-name-topscorer-colour-run = سه رنگ یکسان پیاپی در بازی‌های بازیکنان پرامتیاز
rule-name-denied-preference = ترجیح‌های رنگ برآورده‌نشده
rule-name-denied-strong-preference = ترجیح‌های رنگ قوی برآورده‌نشده
rule-name-repeated-downfloat = تکرار تنزل دور قبل
rule-name-repeated-upfloat = تکرار صعود دور قبل
rule-name-earlier-downfloat = تکرار تنزل دو دور قبل
rule-name-earlier-upfloat = تکرار صعود دو دور قبل
rule-name-repeated-downfloat-gap = تفاوت امتیاز در تکرار تنزل دور قبل
rule-name-repeated-upfloat-gap = تفاوت امتیاز در تکرار صعود دور قبل
rule-name-earlier-downfloat-gap = تفاوت امتیاز در تکرار تنزل دو دور قبل
rule-name-earlier-upfloat-gap = تفاوت امتیاز در تکرار صعود دو دور قبل
rule-name-transposition = ترتیب جابه‌جایی‌ها
rule-name-exchange = ترتیب تبادل‌ها
rule-name-moved-down-choice = انتخاب بازیکنان تنزل‌یافته
rule-name-both-preferences = برآوردن هر دو ترجیح رنگ
rule-name-stronger-preference = ترجیح رنگ قوی‌تر
rule-name-alternate-colours = عوض کردن رنگ‌ها نسبت به آخرین بازی با رنگ متفاوت
rule-name-higher-ranked-preference = ترجیح رنگ بازیکن با رتبه‌ی بالاتر
rule-name-initial-colour = رنگ اولیه
rule-name-berger-table = جدول برگر
