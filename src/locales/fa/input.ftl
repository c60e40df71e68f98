## خواندن فایل‌ها. هر ایراد یک علت دارد و یک `-fix` که می‌گوید چه باید کرد.

input-in-file = { $file }: { $cause }
input-at-line = خط { $line }: { $cause }
input-several-faults = فایل { $file } چند ایراد دارد.
input-more = موارد دیگری هم هست که نشان داده نشده است.
input-more-fix = نخست به موارد بالا رسیدگی کنید.

## خود فایل.

input-no-file = چنین فایلی وجود ندارد.
input-no-file-fix = نام و پوشه‌ی آن را بررسی کنید.
input-file-misnamed = چنین فایلی وجود ندارد.
input-file-misnamed-fix = آیا منظورتان { $meant } بود؟
input-is-folder = این یک پوشه است.
input-is-folder-fix = نام یک فایل را بدهید.
input-denied = خواندن این فایل مجاز نیست.
input-denied-fix = اگر در برنامه‌ی دیگری باز است آن را ببندید، یا از یک کپی آن استفاده کنید.
input-unreadable = فایل خوانده نشد: { $error }.
input-unreadable-fix = یک کپی از آن را در پوشه‌ی دیگری امتحان کنید.
input-too-large = فایل از حد مجاز، یعنی { $most } مگابایت، بزرگ‌تر است.
input-too-large-fix = بررسی کنید که فایل درست را داده باشید.
input-too-many-lines = فایل بیش از حد مجاز، یعنی { $most } خط، دارد.
input-too-many-lines-fix = بررسی کنید که فایل درست را داده باشید.
input-empty = فایل خالی است.
input-empty-fix = بررسی کنید که فایل درست را داده باشید و ذخیره شده باشد.
input-not-text =
    { $kind ->
        [office] این یک سند یا کاربرگ است، نه فایل متنی.
        [picture] این یک تصویر یا PDF است، نه فایل متنی.
       *[other] این یک فایل متنی نیست.
    }
input-not-text-fix =
    { $kind ->
        [office] آن را به صورت متن ساده ذخیره کنید، یا اگر جدول است با قالب XLSX یا CSV.
        [picture] محتوای آن را در یک فایل متنی بنویسید.
       *[other] از برنامه‌ی مسابقه گزارش فیده (TRF) بگیرید، یا فایل را به صورت متن ساده ذخیره کنید.
    }
input-encoding-guessed = فایل یونیکد نیست، پس با کدگذاری { $encoding } خوانده شد.
input-encoding-guessed-fix = اگر نام‌ها درست دیده نمی‌شوند، آن را با UTF-8 ذخیره کنید.
input-not-a-tournament = این نه مسابقه‌ای به قالب YAML است، نه فایل TRF، نه فهرست بازیکنان، نه جدول نتایج و نه PGN.
input-not-a-tournament-fix = مسابقه در قالب YAML خطی مانند «players: 8» دارد. فهرست بازیکنان یا جدول نتایج سطر عنوانی با ستون «نام» دارد.
input-other-subject = این فایل تمرینی در موضوعی دیگر است و مسابقه‌ی سوئیسی ندارد.
input-other-subject-fix = آن را با show یا hint یا grade یا lint به کار ببرید.
input-answer-as-tournament = این فایل یک پاسخ است، نه یک مسابقه.
input-answer-as-tournament-fix = نخست مسابقه را بدهید و سپس پاسخ را.
input-tournament-as-answer = این فایل یک مسابقه است، نه یک پاسخ.
input-tournament-as-answer-fix = نخست مسابقه را بدهید و سپس پاسخ را.

## YAML.

input-yaml =
    { $problem ->
        [bracket] کروشه‌ی این فهرست بسته نشده است، یا در آن ویرگولی جا افتاده یا تکرار شده است.
        [brace] آکولاد این گروه بسته نشده است، یا در آن ویرگولی جا افتاده است.
        [quote] این نقل‌قول بسته نشده است، یا در آن بک‌اسلش هست.
        [colon] این دونقطه جایی آمده است که هیچ کلیدی نمی‌تواند تمام شود.
        [key] این خط کلید ندارد.
        [indent] این بخش با خط‌های بالای خود هم‌تراز نیست.
        [documents] فایل بیش از یک سند YAML دارد.
       *[other] این بخش را نمی‌توان به صورت YAML خواند.
    }
input-yaml-fix =
    { $problem ->
        [bracket] آن را مانند { $list } بنویسید.
        [brace] آن را مانند { $map } بنویسید.
        [quote] در هر سر متن یک نشانه‌ی نقل‌قول تکی بگذارید.
        [colon] هر کلید را در خطی جدا و زیر کلید بالایی آغاز کنید. متنی را که دونقطه دارد میان نشانه‌های نقل‌قول بگذارید.
        [key] بنویسید «key: value»، یا توضیح را با «#» آغاز کنید.
        [indent] تورفتگی همه‌ی عضوهای یک فهرست را یکسان کنید و هر یک را با خط تیره و فاصله آغاز کنید.
        [documents] خطی را که سه خط تیره دارد بردارید و هر سند را در فایلی جدا نگه دارید.
       *[other] متنی را که با نشانه‌ای مانند «*»، «&» یا «!» آغاز می‌شود میان نشانه‌های نقل‌قول بگذارید.
    }
input-yaml-mended = «{ $typed }» در YAML درست نیست، پس به شکلی که اینجا می‌بینید خوانده شد.
input-yaml-mended-fix = اگر منظورتان همین بود، در فایل هم همین‌طور بنویسید.
input-title-line = این خط کلید ندارد، پس عنوان به شمار آمد و نادیده گرفته شد.
input-title-line-fix = اگر یک تنظیم است، آن را به صورت «key: value» بنویسید.
input-too-deep = فهرست‌ها بیش از حد مجاز، یعنی { $most } لایه، تودرتو شده‌اند.
input-too-deep-fix = بررسی کنید که همه‌ی کروشه‌ها بسته شده باشند.
input-too-many-values = فایل بیش از { $most } مقدار دارد، یا با نام‌های مستعار بیش از اندازه تکرار می‌کند.
input-too-many-values-fix = بررسی کنید که فایل درست را داده باشید، و به جای نام‌های مستعار خود مقدارها را بنویسید.
input-list-too-long = این فهرست بلندتر از آن است که یک دور با { $most } بازیکن لازم دارد.
input-list-too-long-fix = بررسی کنید که فایل درست را داده باشید.
input-format = «{ $text }» شماره‌ی هیچ قالبی نیست.
input-format-fix = بنویسید «format: 1».
input-format-later = فایل در قالب { $text } است و این نسخه‌ی swisstrace قالب ۱ را می‌خواند.
input-format-later-fix = نسخه‌ی تازه‌تری نصب کنید.
input-not-a-map = اینجا باید کلیدها با مقدارشان بیایند.
input-not-a-map-fix = هر یک را به صورت «key: value» بنویسید، با یک فاصله پس از دونقطه.
input-not-a-text = اینجا باید یک مقدار بیاید، نه یک فهرست.
input-not-a-text-fix = متنی را که کروشه یا دونقطه دارد میان نشانه‌های نقل‌قول بگذارید.
input-key-missing = کلید { $key } نیامده است یا مقدار ندارد.
input-key-missing-fix = کلید { $key } را با مقدارش بیفزایید.
input-key-repeated = کلید «{ $key }» دو بار آمده است.
input-key-repeated-fix = تنها یکی را نگه دارید.
input-key-misspelt = کلیدی به نام «{ $key }» وجود ندارد.
input-key-misspelt-fix = آیا منظورتان { $meant } بود؟
input-key-unknown = کلیدی به نام «{ $key }» وجود ندارد.
input-key-unknown-fix = کلیدهای این بخش عبارت‌اند از: { $known }.
input-key-unspaced = در «{ $key }» پس از دونقطه فاصله نیست.
input-key-unspaced-fix = میان دونقطه و مقدار یک فاصله بگذارید.
input-key-stray = «{ $key }» کلید شناخته‌شده‌ای نیست و مقدار هم ندارد.
input-key-stray-fix = اگر دنباله‌ی متن پیش از خود است، همه‌ی متن را میان نشانه‌های نقل‌قول بگذارید.

## مقدارها.

input-number = «{ $text }» عدد صحیح نیست.
input-number-fix = آن را با رقم بنویسید.
input-round = «{ $text }» شماره‌ی دور نیست.
input-round-fix = عددی از ۱ تا { $most } بنویسید.
input-score = «{ $text }» امتیاز نیست.
input-score-fix = آن را مانند 2، 2.5 یا 2½ بنویسید، با حداکثر دو رقم اعشار.
input-colour = «{ $text }» رنگ نیست.
input-colour-fix = بنویسید سفید یا سیاه.
input-rating = «{ $text }» ریتینگ نیست.
input-rating-fix = عددی صحیح مانند ۱۸۵۰ بنویسید، یا برای بازیکن بدون ریتینگ چیزی ننویسید.
input-rules = «{ $text }» ویرایشی از قوانین نیست.
input-rules-fix = بنویسید ۲۰۱۷ یا ۲۰۲۶.
input-range = «{ $text }» یک بازه نیست.
input-range-fix = یک عدد بنویسید، یا نخستین و آخرین را مانند { $range }.

## بازیکنان.

input-players = «{ $text }» نه تعداد بازیکنان است و نه فهرست آن‌ها.
input-players-fix = بنویسید «players: 8»، یا هر بازیکن را در خطی بیاورید که با خط تیره آغاز می‌شود.
input-no-players = مسابقه هیچ بازیکنی ندارد.
input-no-players-fix = بازیکنان را بیفزایید، یا بررسی کنید که فایل کامل باشد.
input-too-many-players = تعداد بازیکنان از حد مجاز، یعنی { $most }، بیشتر است.
input-too-many-players-fix = عدد را بررسی کنید، یا مسابقه را به چند جدول تقسیم کنید.
input-number-out-of-range = { $player } نمی‌تواند شماره‌ی قرعه‌کشی باشد.
input-number-out-of-range-fix = بازیکنان را از ۱ تا حداکثر { $most } شماره بزنید.
input-number-twice = دو بازیکن شماره‌ی { $player } را دارند.
input-number-twice-fix = به هر بازیکن شماره‌ای جدا بدهید.
input-number-missing = این بازیکن شماره‌ی قرعه‌کشی ندارد، ولی دیگران دارند.
input-number-missing-fix = یا به همه شماره بدهید، یا به هیچ‌کس تا بر پایه‌ی ریتینگ رده‌بندی شوند.
input-ranking = «{ $text }» روشی برای رده‌بندی بازیکنان نیست.
input-ranking-fix = بنویسید rating، یا برای نگه داشتن ترتیب فهرست listed.
input-ranked-by-name = هیچ بازیکنی ریتینگ ندارد، پس بازیکنان بر پایه‌ی عنوان و نام شماره گرفتند، نه به ترتیب فهرست.
input-ranked-by-name-fix = برای نگه داشتن ترتیب فهرست، به بازیکنان شماره‌ی قرعه‌کشی بدهید.
input-name-repeated = بازیکنی با همین نام و ریتینگ پیش‌تر در فهرست آمده است.
input-name-repeated-fix = اگر یک نفرند، یکی را بردارید.
input-player-unclear = در «{ $text }» معلوم نیست نام کدام است و ریتینگ کدام.
input-player-unclear-fix = فقط نام و پس از آن ریتینگ را بنویسید، یا بازیکن را مانند { $player } بنویسید.
input-name-number = عددی که در «{ $name }» آمده بخشی از نام به شمار آمد، نه ریتینگ.
input-name-number-fix = اگر ریتینگ است، آن را از نام بردارید و جدا بنویسید.
input-name-split = به خاطر ویرگول، «{ $text }» دو بازیکن حساب می‌شود.
input-name-split-fix = اگر یک بازیکن است، همه‌ی آن را میان نشانه‌های نقل‌قول بگذارید. اگر دو نفرند، هر یک را در خطی جدا بنویسید.
input-list-renumbered = عددی که در آغاز «{ $text }» آمده با شماره‌ی قرعه‌کشی‌ای که این بازیکن گرفت یکی نیست.
input-list-renumbered-fix = برای شماره‌گذاری بازیکنان به ترتیب فهرست، { $line } را اضافه کنید.
input-title-unknown = «{ $title }» عنوان فیده نیست، پس در رده‌بندی اولیه به حساب نمی‌آید.
input-title-unknown-fix = عنوان‌هایی که به حساب می‌آیند این‌ها هستند: «GM, IM, WGM, FM, WIM, CM, WFM, WCM».
input-unknown-player = بازیکنی با شماره‌ی { $player } وجود ندارد.
input-unknown-player-fix = شماره را درست کنید، یا بازیکن را به فهرست بیفزایید.
input-not-one-player = «{ $text }» یک بازیکن نیست.
input-not-one-player-fix = یک شماره یا یک نام بنویسید.
input-name-misspelt = هیچ بازیکنی «{ $text }» نام ندارد.
input-name-misspelt-fix = آیا منظورتان { $name } بود؟
input-name-unknown = «{ $text }» نه نام بازیکن است و نه واژه‌ای شناخته‌شده.
input-name-unknown-fix = نام را همان‌گونه که در مسابقه آمده است بنویسید، یا شماره‌ی بازیکن را به کار ببرید.
input-word-unknown = «{ $text }» در اینجا معنایی ندارد.
input-word-unknown-fix = بازیکنان را با شماره بنویسید، میز را مانند { $board } و استراحت را مانند { $bye }.
input-name-shared = «{ $text }» می‌تواند هر یک از بازیکنان { $players } باشد.
input-name-shared-fix = نام کامل یا شماره‌ی بازیکن را بنویسید.
input-coming-or-going = اینجا روشن نیست که کدام بازیکن و کدام دور منظور است.
input-coming-or-going-fix = ورود دیرهنگام را مانند { $late } بنویسید و انصراف را مانند { $gone }.
input-listed-twice = بازیکن { $player } دو بار در این فهرست آمده است.
input-listed-twice-fix = یکی را نگه دارید. در تک‌دورهایی که بازیکن نبوده است، پس از شماره‌اش بنویسید «غایب».

## دورها.

input-rounds = کلید rounds بازی‌های هر دور را به صورت فهرست نگه می‌دارد.
input-rounds-fix = برای تعداد دورهای مسابقه total_rounds را بنویسید. بازی‌های هر دور را در خطی بیاورید که با خط تیره آغاز می‌شود.
input-round-skipped = دور { $round } جا افتاده یا دو بار آمده است.
input-round-skipped-fix = هر دور را، از دور ۱ به بعد، یک بار بیاورید.
input-too-many-rounds = تعداد دورها از حد مجاز، یعنی { $most }، بیشتر است.
input-too-many-rounds-fix = تعداد دورها را بررسی کنید.
input-more-rounds = { $recorded } دور ثبت شده است، ولی تعداد کل دورها { $total } اعلام شده است.
input-more-rounds-fix = تعداد کل دورها را درست کنید.
input-game = «{ $text }» نه بازی است و نه استراحت.
input-game-fix = سفید، سیاه و نتیجه را مانند { $game } بنویسید، برد بدون بازی را مانند { $forfeit } و استراحت را مانند { $bye }.
input-board = «{ $text }» نه میز است و نه استراحت.
input-board-fix = سفید و سیاه را مانند { $board } و استراحت را مانند { $bye } بنویسید، و میان میزها ویرگول بگذارید.
input-no-pairings = در پاسخ قرعه‌کشی نیامده است.
input-no-pairings-fix = در هر خط یک میز مانند { $board } بنویسید، یا خطی مانند { $line }.
input-loose-players = از «{ $text }» معلوم نیست چه کسی با چه کسی بازی می‌کند.
input-loose-players-fix = بازیکنان هر میز را مانند { $board } به هم وصل کنید و هر استراحت را مانند { $bye } بنویسید.
input-title-or-board = «{ $text }» را نمی‌توان میز خواند، اما گویا از بازیکنانی نام می‌برد که در پاسخ نیامده‌اند.
input-title-or-board-fix = میز را مانند { $board } و استراحت را مانند { $bye } بنویسید. اگر این خط عنوان است، آن را با # آغاز کنید.
input-title-passed = «{ $text }» عنوان به شمار آمد و نادیده گرفته شد.
input-title-passed-fix = اگر بخشی از قرعه‌کشی است، میز را مانند { $board } و استراحت را مانند { $bye } بنویسید.
input-title-black = «{ $text }» عنوان به شمار آمد، پس بازیکن اول هر میز سفید است.
input-title-black-fix = اگر سیاه اول آمده است، بالای میزها خطی بگذارید که فقط «سیاه سفید» در آن باشد.
input-words-passed = «{ $text }» نه میز است و نه استراحت، و نادیده گرفته شد.
input-time-passed = «{ $text }» زمان یا فرستنده‌ی پیام به شمار آمد و نادیده گرفته شد.
input-mail-line =
    این خط { $kind ->
        [header] سرآیند ایمیل
        [quoted] نقل‌قول از پیامی دیگر
       *[signature] سخن پایانی یا امضا
    } به شمار آمد و نادیده گرفته شد.
input-mail-lines =
    خط‌های { $first } تا { $last } { $kind ->
        [header] سرآیند ایمیل
        [quoted] نقل‌قول از پیامی دیگر
       *[signature] سخن پایانی یا امضا
    } به شمار آمد و نادیده گرفته شد.
input-words-passed-fix = اگر پاسخ را تغییر می‌دهد، خودِ میزها را بنویسید، هر یک در خطی جدا.
input-time-passed-fix = { input-words-passed-fix }
input-mail-line-fix = { input-words-passed-fix }
input-mail-lines-fix = { input-words-passed-fix }
input-comment-passed = «{ $text }» شاید میز باشد، اما توضیح به شمار آمد و نادیده گرفته شد.
input-comment-passed-fix = اگر بخشی از قرعه‌کشی است، نشانه‌ی # را بردارید.
input-row-disagrees = در ردیف «{ $text }» نام‌ها و شماره‌های قرعه‌کشی با هم نمی‌خوانند.
input-row-disagrees-fix = نام‌ها یا شماره‌ها را درست کنید.
input-round-implied = «{ $text }» به دوری اشاره دارد که تمام شده است، پس پاسخ برای دور { $round } به شمار آمد.
input-round-implied-fix = اگر برای دور دیگری است، دوری را که قرعه‌کشی کرده‌اید مانند «دور ۴» بنویسید.
input-round-doubted = «{ $text }» به نتایج اشاره دارد، اما دور { $round } دورِ قرعه‌کشی‌شده به شمار آمد.
input-round-doubted-fix = اگر دور دیگری است، دوری را که قرعه‌کشی کرده‌اید مانند «دور ۴» بنویسید.
input-no-question = پرسشی با شماره‌ی { $number } وجود ندارد.
input-no-question-fix = هر پاسخ را با شماره‌ی پرسش آن آغاز کنید.
input-no-reply = «{ $text }» پاسخ هیچ پرسشی نیست و نادیده گرفته شد.
input-no-reply-fix = اگر پاسخ است، آن را با شماره‌ی پرسش و دونقطه آغاز کنید.
input-not-asked = در این پاسخ چیزی آمده که پرسش { $number } نخواسته است و به آن نمره داده نمی‌شود.
input-not-asked-fix = ببینید پاسخ زیر شماره‌ی درست نوشته شده باشد.
input-round-unread = معلوم نیست منظور از «{ $text }» کدام دور است.
input-round-unread-fix = دوری را که قرعه‌کشی کرده‌اید مانند «دور ۴» بنویسید. اگر این خط فقط عنوان است، آن را با # آغاز کنید.
input-two-rounds = دوری که در این خط آمده با دوری که بالاتر آمده یکی نیست.
input-two-rounds-fix = فقط دوری را بنویسید که قرعه‌کشی کرده‌اید.
input-twice-in-round = بازیکن { $player } در دور { $round } دو بار آمده است.
input-twice-in-round-fix = یکی از آن دو را درست کنید.
input-more-than-a-point = در دور { $round }، بازی { $pair } روی هم بیش از یک برد به دو بازیکن می‌دهد.
input-more-than-a-point-fix = نتیجه را درست کنید. تساوی ½-½ نوشته می‌شود.
input-game-without-colours = در دور { $round }، بازی { $pair } انجام شده است ولی رنگ ندارد.
input-game-without-colours-fix = مشخص کنید چه کسی سفید بوده است. تنها بازی انجام‌نشده می‌تواند بی‌رنگ باشد.
input-both-lost = این یک بازی انجام‌شده به شمار آمد که هر دو بازیکن آن را باخته‌اند.
input-both-lost-fix = اگر هیچ‌کدام حاضر نشدند، به جای نتیجه بنویسید { $forfeit }. اگر بازی کردند، بنویسید { $played }.
input-left-out =
    { $count ->
        [one] در دور { $round } بازیکن { $players } جا افتاده است.
       *[other] در دور { $round }، { $count } بازیکن جا افتاده‌اند، از جمله { $players }.
    }
input-left-out-fix = موارد جاافتاده را بیفزایید. برای بازیکنی که قرعه‌کشی نشده است بنویسید { $example }، یا late_entries یا withdrawals را به کار ببرید.
input-not-entered = بازیکن { $player } در دور { $round }، پیش از ورود یا پس از انصراف، قرعه‌کشی شده است.
input-not-entered-fix = آن دور را درست کنید، یا آنچه را برای این بازیکن زیر late_entries یا withdrawals آمده است.
input-announced = تنها استراحت و غیبت را می‌توان از پیش اعلام کرد، هر یک زیر دور خودش.
input-announced-fix = آن‌ها را مانند { $line } بنویسید.
input-bye-preassigned = استراحت قرعه‌کشی دور { $round } از پیش به بازیکن { $player } داده شده است و او در قرعه‌کشی آن دور نمی‌آید.
input-bye-preassigned-fix = اگر قوانین باید گیرنده‌ی استراحت را تعیین کنند، آن را بردارید.
input-colour-assumed = رنگ اولیه داده نشده است، پس سفید فرض شد.
input-colour-assumed-fix = خط «initial_colour: white» یا «initial_colour: black» را بیفزایید.

## شرایط ویژه.

input-scoring = امتیاز برد، تساوی و باخت خوانده نمی‌شود، یا به همین ترتیب کم نمی‌شود.
input-scoring-fix = هر سه را مانند { $points } بدهید، طوری که برد بیش از باخت امتیاز داشته باشد.
input-acceleration = «{ $text }» روشی برای شتاب‌دهی نیست.
input-acceleration-fix = بنویسید baku، یا امتیازهای مجازی را مانند { $grant } فهرست کنید.
input-too-many-grants = امتیازهای مجازی بارها و بارها به همان بازیکنان و دورها داده شده است.
input-too-many-grants-fix = امتیاز مجازی هر بازیکن در هر دور را یک بار بدهید.
input-prohibition = این یک جفت یا یک گروه از بازیکنان نیست.
input-prohibition-fix = جفت‌ها را مانند { $pairs } فهرست کنید. گروهی را که هیچ دو عضوش نباید روبه‌رو شوند مانند { $group } بنویسید.

## دوری که باید قرعه‌کشی شود.

input-total-missing =
    { $kind ->
        [trf] تعداد کل دورها (XXR یا 142) نیامده است، و دور آخر قوانین خودش را دارد.
       *[other] تعداد کل دورها نیامده است، و دور آخر قوانین خودش را دارد.
    }
input-total-missing-fix =
    { $kind ->
        [trf] آن را با { $option } بدهید، یا خطی مانند «XXR 9» بیفزایید.
        [yaml] آن را با { $option } بدهید، یا خطی مانند «total_rounds: 9» بیفزایید.
        [csv] آن را با { $option } بدهید.
       *[other] آن را در فایل بنویسید.
    }
    .site = خانه‌ی «تعداد دورها» را زیر فایل پر کنید، یا آن را در فایل بنویسید.
input-exercise-dropped = تنها خود مسابقه تبدیل می‌شود و آنچه ویژه‌ی تمرین است کنار می‌ماند: { $keys }.
input-exercise-dropped-fix = فایل اصلی را نگه دارید، یا اگر خروجی YAML است آن خط‌ها را در آن کپی کنید.
input-total-inferred = تعداد کل دورها نیامده است، پس دور { $total } دور آخر فرض شد.
input-total-inferred-fix = اگر دورهای بیشتری بوده است، تعداد آن‌ها را با { $option } بدهید.
    .site = اگر دورهای بیشتری بوده است، خانه‌ی «تعداد دورها» را زیر فایل پر کنید.
input-finished =
    { $kind ->
        [trf] همه‌ی دورهای اعلام‌شده در XXR یا 142 انجام شده است: دور { $total } دور آخر بود.
       *[other] همه‌ی دورها انجام شده است: دور { $total } دور آخر بود.
    }
input-finished-fix = با { $round } یکی از دورهای ثبت‌شده را انتخاب کنید، یا با { $total } تعداد دورها را بیشتر کنید.
    .site = یکی از دورهای ثبت‌شده را بخواهید، یا در خانه‌ی «تعداد دورها» زیر فایل عدد بزرگ‌تری بنویسید.
input-past-the-end = دور { $round } وجود ندارد: دور { $total } دور آخر است.
input-past-the-end-fix = یکی از دورهای پیش از آن را انتخاب کنید.
input-not-reached = دور { $round } را هنوز نمی‌توان قرعه‌کشی کرد: دور بعد دور { $next } است.
input-not-reached-fix = همان دور یا دوری پیش از آن را انتخاب کنید، یا دورهای جاافتاده را بیفزایید.
input-no-result = در دور { $round }، بازی { $board } نتیجه ندارد.
input-no-result-fix = نخست همه‌ی نتایج را وارد کنید. برای بازی ناتمام بنویسید «ناتمام»، و در TRF تساوی. برای قرعه‌کشی خود آن دور { $option } را به کار ببرید.
    .site = نخست همه‌ی نتایج را وارد کنید. برای بازی ناتمام بنویسید «ناتمام»، و در TRF تساوی.

## فهرست بازیکنان.

input-csv-no-ratings = ستونی برای ریتینگ پیدا نشد.
input-csv-no-ratings-fix = اگر چنین ستونی هست، نامش را «ریتینگ» بگذارید.
input-csv-renumbered = بازیکنان بر پایه‌ی ریتینگ شماره گرفتند، که با ترتیب شماره‌های این فهرست یکی نیست.
input-csv-renumbered-fix = اگر آن‌ها شماره‌های قرعه‌کشی هستند، نام ستونشان را «شماره‌ی قرعه‌کشی» بگذارید.
input-csv-extra-cells = این سطر بیش از سطر عنوان خانه دارد.
input-csv-extra-cells-fix = نامی را که جداکننده‌ی { $separator } در آن هست میان نشانه‌های نقل‌قول بگذارید.
input-csv-no-name = این سطر نام ندارد.
input-csv-no-name-fix = نام را بیفزایید، یا سطر را بردارید.
input-csv-too-wide = فهرست بیش از حد مجاز است: بیش از { $cells } خانه دارد، یا سطری بلندتر از { $most } کیلوبایت.
input-csv-too-wide-fix = تنها ستون‌های نام، ریتینگ و عنوان را نگه دارید.
input-csv-open-quote = نشانه‌ی نقل‌قول در این سطر بسته نشده است، پس سطرهای بعدی جزو نام می‌شوند.
input-csv-open-quote-fix = نقل‌قول را ببندید، یا نشانه را بردارید.
input-csv-summary = این سطر جمع‌بندی سطرهای دیگر است، پس بازیکن به شمار نیامد.
input-csv-summary-fix = اگر بازیکن است، نام کوچکش را بیفزایید.

## A table in a spreadsheet's file.

input-sheet-too-large = این جدول بیش از حد بزرگ است. حداکثر { $rows } سطر و { $columns } ستون پذیرفته می‌شود.
input-sheet-too-large-fix = فقط سطرها و ستون‌های لازم را در فایلی تازه بریزید.
input-workbook-damaged = این فایل اکسل آسیب دیده است.
input-workbook-damaged-fix = آن را در برنامه‌ی صفحه‌گسترده باز کنید و دوباره با قالب XLSX یا CSV ذخیره کنید.
input-worksheet-unread = کاربرگ «{ $name }» خوانده نشد.
input-worksheet-unread-fix = اگر سطرهایش باید حساب شوند، آن‌ها را زیر بقیه‌ی سطرها ببرید.
input-above-header = این سطر بالای عنوان ستون‌هاست و خوانده نشد.
input-above-header-fix = اگر باید حساب شود، آن را زیر عنوان‌ها ببرید.
input-archive-damaged = این فایل آسیب دیده یا با رمز قفل شده است.
input-archive-damaged-fix = آن را دوباره ذخیره یا دریافت کنید.
input-archive-too-large = این فایل پس از باز شدن بیش از { $most } مگابایت است.
input-archive-too-large-fix = خودتان آن را باز کنید و فقط فایل‌های لازم را بدهید.
