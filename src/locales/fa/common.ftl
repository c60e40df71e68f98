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
common-print-failed = خروجی نوشته نشد. { $cause }
common-write-failed = { $file } نوشته نشد. { $cause }
common-write-over-input = { $file } ورودی همین فرمان است، پس بازنویسی نشد. نام دیگری برای خروجی انتخاب کنید.
common-write-no-folder = پوشه‌ی آن وجود ندارد. پوشه را بسازید یا پوشه‌ی دیگری انتخاب کنید.
common-write-is-folder = این یک پوشه است. نام یک فایل را بدهید.
common-write-disk-full = دیسک پر است. کمی جا باز کنید و دوباره تلاش کنید.
common-write-denied = نوشتن در آن‌جا مجاز نیست. اگر فایل در برنامه‌ی دیگری باز است آن را ببندید، یا جای دیگری انتخاب کنید.
common-write-other = پیام سیستم: { $error }
