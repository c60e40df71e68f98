## خواندن TRF. هر ایراد یک علت دارد و یک `-fix` که می‌گوید چه باید کرد.

input-trf-other-system =
    { $kind ->
        [team] این مسابقه تیمی است و swisstrace تنها مسابقه‌های سوئیسی انفرادی را قرعه‌کشی می‌کند.
        [round-robin] این مسابقه دوره‌ای است و swisstrace تنها مسابقه‌های سوئیسی را قرعه‌کشی می‌کند.
       *[other] این مسابقه روش قرعه‌کشی دیگری دارد، «{ $text }»، و swisstrace تنها روش هلندی فیده را دارد.
    }
input-trf-other-system-fix = اگر مسابقه در واقع سوئیسی انفرادی به روش هلندی است، این خط را بردارید.
input-trf-record = این خط { $code } خوانده نمی‌شود.
input-trf-record-fix = آن را مانند { $example } و در ستون‌هایی که قالب تعیین کرده است بنویسید.
input-trf-extension = کد { $code } افزونه‌ای است که swisstrace نمی‌شناسد و ممکن است قرعه‌کشی را تغییر دهد.
input-trf-extension-fix = اگر بر قرعه‌کشی اثری ندارد، این خط را بردارید.
input-trf-conflict = این خط می‌گوید «{ $text }»، ولی خطی پیش از آن می‌گوید «{ $earlier }».
input-trf-conflict-fix = خط نادرست را بردارید.
input-trf-too-many-records = رکوردهای ویژه بیش از حد مجاز، یعنی { $most } مورد، دارند.
input-trf-too-many-records-fix = بررسی کنید که فایل درست را داده باشید.
input-trf-irregular = این خط 299 امتیازها را طوری تغییر می‌دهد که swisstrace نمی‌تواند اعمال کند.
input-trf-irregular-fix = دور و بازیکنانِ پاداش یا جریمه را مشخص کنید. به دور بدون بازی حرفی را بدهید که همان ارزش را دارد: F، H یا Z.
input-trf-unknown-value = به نتایج نامعلوم ارزشی (X) جز تساوی داده شده است، که swisstrace نمی‌تواند اعمال کند.
input-trf-unknown-value-fix = آن نتایج را وارد کنید، یا X را بردارید.
input-trf-unknown-result = نتیجه‌ی نامعلوم تساوی به حساب می‌آید.
input-trf-unknown-result-fix = اگر اکنون معلوم است، آن را وارد کنید.
input-trf-date-doubt = این تاریخ را دو جور می‌توان خواند. قوانین { $edition } به کار رفت.
input-trf-date-doubt-fix = ویرایش را با { $option } انتخاب کنید، یا تاریخ را به ترتیب سال، ماه و روز بنویسید.
    .site = «ویرایش قوانین» را زیر فایل انتخاب کنید، یا تاریخ را به ترتیب سال، ماه و روز بنویسید.
input-trf-colour-assumed = رنگ اولیه (XXC یا 152) داده نشده است، پس سفید فرض شد.
input-trf-colour-assumed-fix = خط «XXC white1» یا «XXC black1» را بیفزایید.
input-trf-colour-inferred = رنگ اولیه (XXC یا 152) داده نشده است، پس از میز نخست دور ۱ برداشت شد.
input-trf-colour-inferred-fix = برای اعلام آن، خط «XXC white1» یا «XXC black1» را بیفزایید.
input-trf-players-short = تعداد بازیکنان { $count } اعلام شده است، ولی فایل { $found } خط بازیکن دارد.
input-trf-players-short-fix = بررسی کنید که فایل کامل باشد.
input-trf-all-absent = همه‌ی بازیکنان در دور { $round } غایب ثبت شده‌اند، پس این نشانه‌ها نادیده گرفته شد.
input-trf-all-absent-fix = غیبت‌های واقعی را با خط XXZ وارد کنید. اگر آن دور لغو شده است، خط { $line } را بیفزایید.

## خط‌های بازیکنان.

input-trf-number = این خط بازیکن با 001 و شماره‌ی قرعه‌کشی آغاز نمی‌شود.
input-trf-number-fix = کد 001 را در ستون‌های ۱ تا ۳ و شماره را در ستون‌های ۵ تا ۸ بگذارید.
input-trf-long-name = بازیکن { $player }: ستون‌ها جابه‌جا شده‌اند، چون نام بیش از { $most } نویسه دارد.
input-trf-long-name-fix = نام را کوتاه کنید تا ریتینگ در ستون‌های ۴۹ تا ۵۲ قرار بگیرد.
input-trf-shifted = بازیکن { $player }: ستون‌ها جابه‌جا شده‌اند، یا این عدد نیست.
input-trf-shifted-fix = جای ریتینگ ستون‌های ۴۹ تا ۵۲ است، جای امتیاز ۸۱ تا ۸۴ و جای رتبه ۸۶ تا ۸۹.
input-trf-block = بازیکن { $player }، دور { $round }: «{ $text }» حریف، رنگ و نتیجه در ستون‌های خودشان نیست.
input-trf-block-fix = آن را مانند { $game } یا { $bye } بنویسید. دور ۱ در ستون ۹۹ تمام می‌شود و هر دور بعدی ۱۰ ستون جلوتر.
input-trf-colour-alone = بازیکن { $player }، دور { $round }: رنگ آمده است ولی حریف نه.
input-trf-colour-alone-fix = حریف را بیفزایید، یا آن دور را خالی بگذارید.
input-trf-win-alone = بازیکن { $player }، دور { $round }: برد بدون حریف، استراحت قرعه‌کشی به شمار آمد.
input-trf-win-alone-fix = برای آن استراحت U بنویسید، و برای استراحت با امتیاز کامل F.
input-trf-no-such-opponent = دور { $round }: حریف بازیکن { $player } شماره‌ی { $opponent } ثبت شده است، ولی بازیکن دیگری این شماره را ندارد.
input-trf-no-such-opponent-fix = حریف را درست کنید، یا خط جاافتاده را بیفزایید.
input-trf-one-sided = دور { $round }: حریف بازیکن { $player } بازیکن { $opponent } ثبت شده است، ولی حریف بازیکن { $opponent } بازیکن { $named }.
input-trf-one-sided-fix = خط‌ها را طوری درست کنید که دو حریف از یکدیگر نام ببرند.
input-trf-unanswered = دور { $round }: حریف بازیکن { $player } بازیکن { $opponent } ثبت شده است، ولی بازیکن { $opponent } حریفی ندارد.
input-trf-unanswered-fix = خط‌ها را طوری درست کنید که دو حریف از یکدیگر نام ببرند.
input-trf-same-colour = دور { $round }: بازیکنان { $players } هر دو { $colour } هستند.
input-trf-same-colour-fix = رنگ را در خط یکی از آن دو درست کنید.
input-trf-both-won = دور { $round }: بازیکنان { $players } هر دو برده‌اند.
input-trf-both-won-fix = نتیجه را در خط یکی از آن دو درست کنید.
input-trf-results-differ = دور { $round }: نتایج بازیکنان { $players } با هم نمی‌خواند.
input-trf-results-differ-fix = یکی را درست کنید: 1 با 0 می‌آید، «=» با «=» و «+» با «-».
input-trf-bye-conflict = دور { $round }: اینجا به بازیکن { $player } استراحت داده شده است، ولی او بازی یا استراحت دیگری دارد.
input-trf-bye-conflict-fix = مورد نادرست را بردارید.
input-trf-points = بازیکن { $player }: امتیاز { $stated } نوشته شده است، ولی از نتایج { $total } به دست می‌آید.
input-trf-points-fix = امتیاز یا نتایج را درست کنید. اگر برد یا استراحت در این مسابقه ارزش دیگری دارد، آن را در خطی مانند «XXS W=3 D=1 PAB=3» بگویید.
input-trf-bye-inferred = بازیکن { $player } در دور { $round } نتیجه‌ای ندارد. برای جور شدن با امتیازش، استراحتی به ارزش { $points } به شمار آمد.
input-trf-bye-inferred-fix = در هر دور بدون بازی U، F، H یا Z بنویسید.
