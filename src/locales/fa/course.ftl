## An exercise as it is put.

course-untitled = تمرین
course-question = پرسش { $number } ({ $marks } نمره)
course-terms = { $title }. مسابقه { $players } بازیکن و { $total } دور دارد. رنگ اولیه { $colour } است.
course-scoring = امتیاز برد { $win }، تساوی { $draw }، باخت { $loss } و استراحت قرعه‌کشی { $bye } است.
course-virtual-points = امتیاز مجازی این دور: { $points } برای { $players }.
course-prohibited = به حکم آیین‌نامه‌ی مسابقه، بازیکنان { $players } با هم بازی نمی‌کنند.
course-results = نتایج تا این‌جا، هر یک به ترتیب با حریف، رنگ و امتیاز گرفته‌شده:
course-round = دور { $round }
course-game = { $opponent } { $colour } { $points }
course-forfeit = { $opponent } بدون بازی { $points }
course-no-game =
    { $kind ->
        [allocated] استراحت { $points }
        [requested] استراحت درخواستی { $points }
       *[absent] غایب { $points }
    }
course-cards = کارت‌های قرعه‌کشی. نشانه‌ی ↓ تنزل و ↑ صعود است و عدد کنارش شماره‌ی دور.
course-ask-pair = دور { $round } را قرعه‌کشی و رنگ‌ها را تعیین کنید.
course-ask-all-cards = کارت قرعه‌کشی همه‌ی بازیکنان را پیش از دور { $round } پر کنید: { $columns }.
course-ask-cards =
    { $players_count ->
        [one] کارت قرعه‌کشی بازیکن { $players }
       *[other] کارت قرعه‌کشی بازیکنان { $players }
    } را پیش از دور { $round } پر کنید: { $columns }.
course-ask-spot = این قرعه‌کشی برای دور { $round } اعلام شده است؛ بازیکن سفید در سمت چپ است. نخستین خطا در کدام قرعه یا استراحت است و کدام ماده را نقض می‌کند؟
course-ask-why-not = بازیکن { $player } می‌پرسد: «چرا در دور { $round } با { $other } بازی نمی‌کنم؟» با ماده‌ی تعیین‌کننده پاسخ دهید.
course-ask-why-no-bye = بازیکن { $player } می‌پرسد: «چرا در دور { $round } استراحت به من نمی‌رسد؟» با ماده‌ی تعیین‌کننده پاسخ دهید.
course-column =
    { $column ->
        [score] امتیاز
        [difference] تفاوت رنگ
        [prefers] رنگ ترجیحی
        [strength] شدت ترجیح
        [float] تنزل یا صعود دور پیش
       *[earlier_float] تنزل یا صعود دو دور پیش
    }
course-solution = پاسخ تشریحی
