## What the subjects that are calculations share.

calculation-rules-ratings = ریتینگ فیده
calculation-rules-norms = نورم عنوان‌های فیده
calculation-rules-round-robin = جدول‌های برگر
calculation-rules-prizes = جایزه‌های نقدی
calculation-rules-time-controls = زمان بازی
calculation-round = دور { $round }
calculation-player = بازیکن { $player }

## The question that each step answers.

calculation-ask-expected = امتیاز مورد انتظار بازیکن در هر بازیِ قابل محاسبه، به ترتیب دورها، چقدر است؟
calculation-ask-sum = امتیاز بازیکن منهای مجموع امتیازهای مورد انتظار چقدر می‌شود؟
calculation-ask-k = ضریب K چند است؟
calculation-ask-change = ریتینگ چقدر تغییر می‌کند؟
calculation-ask-rating = چه ریتینگی منتشر می‌شود؟ اگر هیچ، صفر بنویسید.
calculation-ask-games = چند بازی حساب می‌شود؟
calculation-ask-average = طبق قوانین، میانگین ریتینگ حریفان چقدر است؟
calculation-ask-percentage = طبق قوانین، امتیاز بازیکن چند درصد است؟
calculation-ask-ignored = اگر لازم است، بازی کدام دورها را باید نادیده گرفت؟
calculation-ask-federations = حریفان، جز فدراسیون خود بازیکن، از چند فدراسیون‌اند؟
calculation-ask-holders = چند بازی با حریفانی است که عنوانِ قابل قبول دارند؟
calculation-ask-required = چند بازی با دارندگان همین عنوان یا عنوانی بالاتر است؟
calculation-ask-performance = ریتینگ عملکرد چقدر است؟
calculation-ask-norm = آیا نورم به دست آمده است؟
calculation-ask-needed = کمترین نتیجه‌ای که نورم می‌دهد کدام است؟
calculation-ask-shares = سهم مساوی در هر گروه هم‌امتیازِ جایزه‌دار، از بالا به پایین، چقدر است؟
calculation-ask-amounts = هر بازیکن، از مقام اول به بعد، چقدر می‌گیرد؟
calculation-ask-minutes = هر بازیکن برای ۶۰ حرکت چند دقیقه وقت دارد؟
calculation-ask-kind = بازی از چه نوعی است؟
calculation-ask-rated = آیا بازی در ریتینگ حساب می‌شود؟
calculation-ask-first_round = نخستین بار در کدام دور با هم بازی می‌کنند؟
calculation-ask-second_round = بار دوم در کدام دور با هم بازی می‌کنند؟
calculation-ask-white = در نخستین بازی‌شان چه کسی سفید دارد؟
calculation-ask-group = چه شماره‌های دیگری در آن گروه هست؟
calculation-ask-opponents = آن شماره در سه دور آخر، به ترتیب، با چه کسانی بازی می‌کند؟
calculation-ask-played = بازیکنی که انصراف داد چند بازی را به پایان رسانده بود؟
calculation-ask-stand = آیا نتیجه‌های او در رده‌بندی می‌ماند؟
calculation-ask-totals = هر یک از بازیکنان دیگر، به ترتیب شماره، چند امتیاز دارد؟

## How to answer.

calculation-template = هر گام نمره دارد. { $steps }
calculation-typing = این‌ها را به ترتیب و با نقطه‌ویرگول بنویسید و به جای هر کدام که نمی‌نویسید { $gap } بگذارید: { $steps }. برای نمونه: { $example }
calculation-type-numbers = عددها را با فاصله از هم بنویسید.

## Marking and hints.

calculation-wrong = { $label }: شما { $given } نوشته‌اید و پاسخ درست { $right } است
calculation-wrong-list = { $label }: در آن اشتباهی هست
calculation-wrong-part = برای { $part } نوشته‌اید { $given }؛ درستش { $right } است.
calculation-follows = با محاسبه‌ی قبلی خودتان همین به دست می‌آید.
calculation-from-yours = از عددهای قبلی خودتان { $value } به دست می‌آمد.
calculation-no-working = گام‌های پیش از این را ننوشته‌اید. اگر آن‌ها را درست نوشته بودید نمره‌شان را می‌گرفتید.
calculation-missing = بی‌پاسخ مانده است: { $steps }
calculation-not-it = درست نیست.
calculation-look-again = { $parts } را دوباره بررسی کنید.
calculation-length = باید { $count } عدد بنویسید: برای { $parts }.
calculation-hint-wrong = نخستین اشتباه شما در این گام یا در محاسبه‌ی پیش از آن است. { $question }
calculation-hint-next = گام بعدی این است. { $question }

## Refusals.

calculation-unknown-rule = «{ $text }» از قانون‌های این موضوع ({ $family }) نیست. قانون‌های آن { $known } است.
calculation-other-kind = { $topic } با این نوع پرسش آزموده نمی‌شود. { $kinds } را انتخاب کنید.
calculation-no-single-round = در این تمرین دوری قرعه‌کشی نمی‌شود، پس نباید دوری را نام ببرد.
calculation-no-single-round-fix = شماره‌ی دور را حذف کنید.
calculation-options-unused = این موضوع ویرایش ندارد و تعداد دورها در خود تمرین آمده است.
calculation-options-unused-fix = ویرایش یا تعداد دوری که داده‌اید به کار نمی‌رود.
