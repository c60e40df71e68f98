## An exercise as it is put.

course-untitled = تمرین
course-question = پرسش { $number } ({ $marks } نمره)
course-terms = { $title }. مسابقه { $players } بازیکن و { $total } دور دارد. رنگ اولیه { $colour } است.
course-scoring = امتیاز برد { $win }، تساوی { $draw }، باخت { $loss } و استراحت قرعه‌کشی { $bye } است.
course-virtual-points = امتیاز مجازی این دور: { $points } برای { $players }.
course-prohibited = طبق آیین‌نامه‌ی مسابقه، بازیکنان { $players } با هم بازی نمی‌کنند.
course-results = نتایج تا اینجا چنین است. در هر خانه به ترتیب حریف، رنگ و امتیاز آمده است:
course-game = { $opponent } { $colour } { $points }
course-forfeit = { $opponent } بدون بازی { $points }
course-no-game =
    { $kind ->
        [allocated] استراحت { $points }
        [requested] استراحت درخواستی { $points }
       *[absent] غایب { $points }
    }
course-cards = کارت‌های قرعه‌کشی. تفاوت رنگ (CD) تعداد سفیدها منهای تعداد سیاه‌هاست.
course-cards-floats = نشانه‌ی ↓ تنزل و ↑ صعود است، همراه با شماره‌ی دور.
course-cards-bye = ستون استراحت کسانی را نشان می‌دهد که نمی‌توانند استراحت بخورند، همراه با دوری که علت آن است.
course-cards-topscorers =
    این دور آخر است و { $players_count ->
        [one] بازیکن { $players } پرامتیاز است.
       *[other] بازیکنان { $players } پرامتیازند.
    }
course-solution = پاسخ تشریحی

## An answer that is typed. Each fault has its remedy in the message ending in -fix.

course-type-pairs = میزها را از بالا بنویسید و در هر میز نخست بازیکن سفید را، مانند این: { $example }
course-type-card = کارت‌ها را یکی‌یکی بنویسید، مانند { $example }. رنگ «سفید» یا «سیاه» است، شدت «مطلق»، «قوی» یا «ضعیف»، و برای دورهای پیش «تنزل» یا «صعود». هر جا چیزی نیست بنویسید «هیچ».
course-type-error = قرعه یا استراحت نادرست و سپس ماده را بنویسید، مانند این: { $example }
course-type-article = ماده را بنویسید، مانند این: { $example }
course-type-answer = پاسخ را به این شکل بنویسید: { $example }
course-bye = استراحت { $player }
course-so-far = تا اینجا: { $given }. هنوز مانده: { $players }.
course-card-entries = این یک کارت کامل نیست.
course-card-entries-fix = { $columns } را با فاصله از هم بنویسید.
course-no-article = این ماده‌ای از قوانین { $edition } نیست.
course-no-article-fix = شماره‌ی ماده را همان‌طور که در هندبوک آمده بنویسید، یا اگر قانونی نقض نمی‌شود بنویسید «هیچ».
course-no-error-named = این یک قرعه یا استراحت همراه با ماده‌ای از قوانین { $edition } نیست.
course-no-error-named-fix = هر دو را بنویسید، یا اگر خطایی نیست بنویسید «هیچ».

## Finding an exercise.

course-no-exercise = چنین فایلی نیست و در دوره هم تمرینی به این نام پیدا نشد.
course-no-exercise-fix = نام را بررسی کنید. برای دیدن تمرین‌ها، این فرمان را اجرا کنید: { $command }
course-did-you-mean = آیا منظورتان { $ids } است؟
course-none-left = همه‌ی دوره را گذرانده‌اید. نام تمرینی را بدهید، یا با این فرمان تمرین تازه‌ای بگیرید: { $command }

## The contents, and a student's progress.

course-contents = دوره‌ی آموزشی، { $rules }
course-done = حل شد
course-done-with-help = با کمک حل شد
course-skipped = برای بعد ماند
course-count-done = از { $total } تمرین دوره، { $done } تمرین را انجام داده‌اید.
course-contents-next = برای حل آن‌ها { $practice } را اجرا کنید. برای خواندن یک درس { $lesson } را اجرا کنید. برای دیدن هر تمرین شناسه‌اش را بدهید: { $show }.
course-contents-other = برای دوره با قوانین { $other }، فرمان { $list } را اجرا کنید.
course-mastery = تسلط شما بر { $rules }
course-right = درست
course-missed = نادرست
course-mastered = مسلط
course-to-practise = نیازمند تمرین
course-mastery-key =
    تمرینی درست به شمار می‌آید که در تلاش اول و بی‌کمک حل شود. برای تسلط بر قانونی که در آن
    اشتباه کرده‌اید، دو تمرین درست پیاپی لازم است. { $untried ->
        [0] همه‌ی قوانین را دیده‌اید.
       *[other] هنوز { $untried } قانون مانده است.
    }
course-imported = پیشرفتِ درون فایل به پیشرفت شما افزوده شد.
course-imported-nothing = همه‌ی پیشرفتِ درون این فایل را از پیش داشتید.
course-import-damaged = این فایلِ پیشرفت نیست، یا آسیب دیده است. چیزی افزوده نشد.
course-import-damaged-fix = پیشرفت خود را دوباره در فایل ذخیره کنید و همان فایل را انتخاب کنید.
course-import-later = این فایل پیشرفت را نسخه‌ی تازه‌تری از برنامه با قالب { $format } نوشته است. چیزی افزوده نشد.
course-import-later-fix = برنامه را به‌روز کنید و فایل را دوباره بیفزایید.
course-import-unsaved = چیزی افزوده نشد، چون پیشرفت شما را نمی‌توان ذخیره کرد.
course-export-unread = فایلی ساخته نشد، چون پیشرفت شما را نمی‌توان خواند.
