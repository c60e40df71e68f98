## Headings.

explain-heading-cards = کارت‌های قرعه‌کشی
explain-heading-bracket = قلاب { $number }: امتیاز { $score }
explain-heading-penultimate = دوباره قلاب { $number }، به‌عنوان قلاب ماقبل آخر (PPB)
explain-heading-collapsed = قلاب { $number }: قلاب پایانی ادغام‌شده (CLB)
explain-heading-colours = تعیین رنگ
explain-heading-boards = میزها

## Before the first bracket.

explain-key-rank = رتبه‌ی بازیکنان نخست با امتیاز و سپس با شماره تعیین می‌شود ({ $article }).
explain-blank-cards = { $players } بازیکن بر پایه‌ی رده‌بندی اولیه شماره گرفته‌اند ({ $article }) و هنوز کسی بازی نکرده است.
explain-key-accelerated = این دور شتاب‌یافته است: امتیاز برابر است با امتیاز واقعی به‌علاوه‌ی امتیاز مجازی این دور.
explain-key-colours =
    حریفان و رنگ‌ها تنها از بازی‌های انجام‌شده‌اند. تفاوت رنگ (CD) تعداد سفیدها منهای تعداد سیاه‌هاست و
    همراه با آخرین رنگ‌ها ترجیح رنگ را تعیین می‌کند ({ $article }).
explain-key-floats = نشانه‌ی ↓ تنزل و ↑ صعود است، همراه با شماره‌ی دور؛ تنها دو دور آخر به حساب می‌آید ({ $article }).
explain-key-unplayed = ستون «بدون بازی» تعداد دورهایی است که در آن‌ها بازی انجام نشده است ({ $article }).
explain-key-bye = ستون استراحت دوری را نشان می‌دهد که مانع استراحت است ({ $article }).
explain-topscorers =
    این دور آخر است، پس هر که بیش از نیمی از { $maximum } امتیاز ممکن را دارد پرامتیاز است
    ({ $article }): { $players }.
explain-bye-score = استراحت باید به کمترین امتیاز ممکن برسد، که { $score } است ({ $article }).
explain-bye-strands = اگر { $players } استراحت کند، نمی‌توان همه‌ی دیگران را قرعه‌کشی کرد.
explain-method =
    قلاب‌ها از بالا به پایین قرعه‌کشی می‌شوند ({ $article }). MaxPairs تعداد قرعه‌های هر قلاب است. از جفت
    کردن زیرگروه‌های S1 و S2 به ترتیب، یک نامزد به دست می‌آید که قرعه‌هایش هنوز رنگ ندارند.
explain-method-moved-down = M0 تعداد بازیکنان تنزل‌یافته از قلاب بالاتر (MDP) است و M1 تعداد کسانی از آن‌ها که قرعه می‌خورند.
explain-method-choices =
    نامزدها به ترتیب معیارها مقایسه می‌شوند و نخستین تفاوت تعیین‌کننده است. هر انتخاب با بهترین نامزدی
    سنجیده می‌شود که با حفظ قرعه‌های پیشین هنوز ممکن است.

## A bracket begins.

explain-alone = { $player } در این قلاب تنهاست.
explain-with-score = { $player } (امتیاز { $score })
explain-homogeneous = این قلاب همگن است ({ $article }) و { $residents } را در بر دارد.
explain-heterogeneous-short = قلاب ناهمگن است ({ $article }): { $moved } به { $residents } می‌پیوندند.
explain-heterogeneous =
    قلاب ناهمگن است ({ $article }): { $moved } از بالا به { $residents } { $moved_count ->
        [1] می‌پیوندد.
       *[other] می‌پیوندند.
    }
explain-penultimate =
    همان بازیکنان دوباره قرعه‌کشی می‌شوند. این بار بازیکنان تنزل‌یابنده باید تکمیل دور را ممکن کنند
    ({ $completion }) و نگاه به قلاب بعدی ({ $look_ahead }) به کار نمی‌رود.
explain-is-penultimate = این قلاب ماقبل آخر (PPB) است: پس از نخستین قرعه‌کشی آن نمی‌شد دور را تکمیل کرد، پس دوباره قرعه‌کشی می‌شود ({ $article }).
explain-collapsed =
    پس از قلاب ماقبل آخر، همه‌ی گروه‌های امتیازی پایین‌تر در یک قلاب پایانی ادغام می‌شوند ({ $article }):
    { $moved } به { $residents } { $moved_count ->
        [1] می‌پیوندد.
       *[other] می‌پیوندند.
    } هر کس امتیاز خود را نگه می‌دارد، پس تفاوت امتیاز میان بازیکنان مقیم هم حساب می‌شود.
explain-max-pairs = بیشترین تعداد قرعه (MaxPairs) برابر { $pairs } است ({ $article }).
explain-parameters = مقدار M0 برابر { $moved }، M1 برابر { $paired } و MaxPairs برابر { $pairs } است ({ $article }).
explain-same-subgroups = زیرگروه‌ها مانند قبل‌اند.
explain-no-more-pairs = با رعایت معیارهای مطلق، قرعه‌ی بیشتری ممکن نیست.
explain-more-pairs = قرعه‌های بیشتری هم مجاز است، اما همه‌ی چنین نامزدهایی رد می‌شوند. نمونه: { $candidate }.
explain-more-pairs-dropped = مانند نتیجه‌ی کنارگذاشته قرعه‌های بیشتری هم مجاز است، اما همه‌ی چنین نامزدهایی رد می‌شوند ({ $article }).
explain-tempting = نامزد دیگری، یعنی { $candidate }، در { $article } بهتر است، اما در معیاری مهم‌تر رد می‌شود.
explain-subgroups = زیرگروه S1 می‌شود { $s1 } و S2 می‌شود { $s2 } ({ $article }).
explain-subgroups-limbo = زیرگروه S1 برابر { $s1 }، S2 برابر { $s2 } و برزخ { $limbo } است ({ $article }).
explain-subgroups-empty = زیرگروه S1 خالی است؛ { $s2 } در S2 و { $limbo } در برزخ است ({ $article }).
explain-remainder = در پسمانده S1 می‌شود { $s1 } و S2 می‌شود { $s2 } ({ $article }).
explain-span = { $count } بازیکن از { $first } تا { $last }
explain-colour-count =
    { $white } بازیکن سفید و { $black } بازیکن سیاه می‌خواهند؛ در بهترین نامزدها { $denied ->
        [0] هیچ ترجیحی نادیده نمی‌ماند
       *[other] { $denied } ترجیح برآورده نمی‌شود
    }.

## Candidates and transpositions.

explain-later-set-of-moved-down = به ترتیب رتبه S1 برابر { $highest } می‌شد، اما یکی از مجموعه‌های بعدی بهتر است ({ $article }).
explain-later-set-short = انتخاب { $highest } برای S1 بدتر است ({ $article }).
explain-limbo-surplus-short =
    با تنها { $residents } بازیکن مقیم، { $players } با رتبه‌ی پایین‌تر در برزخ { $players_count ->
        [1] می‌ماند
       *[other] می‌مانند
    } ({ $article }).
explain-limbo-short =
    { $players } در برزخ { $players_count ->
        [1] می‌ماند:
       *[other] می‌مانند:
    }
explain-limbo =
    { $players } در برزخ { $players_count ->
        [1] می‌ماند،
       *[other] می‌مانند،
    } چون هیچ بازیکن مقیمی مناسب نیست:
explain-limbo-surplus =
    { $moved } بازیکن تنزل کرده‌اند و تنها { $residents } بازیکن مقیم داریم، پس { $players } که رتبه‌ی پایین‌تری { $players_count ->
        [1] دارد در برزخ می‌ماند
       *[other] دارند در برزخ می‌مانند
    } ({ $article }).
explain-in-order = اگر S1 را به ترتیب مقابل S2 بگذاریم، { $pairs } را خواهیم داشت.
explain-moved-down-in-order = اگر S1 را به ترتیب مقابل S2 بگذاریم، قرعه‌ی تنزل‌یافته‌ها { $pairs } می‌شود.
explain-moved-down-short = قرعه‌ی تنزل‌یافته‌ها { $pairs } است.
explain-and-so-on = { $pairs } و به همین ترتیب تا { $last }
explain-many-pairs = { $count } قرعه
explain-first-candidate = در نامزد اول { $candidate } را داریم ({ $article }).
explain-transpose-short =
    در { $part ->
        [remainder] S2 پسمانده
       *[bracket] S2
    } جابه‌جایی می‌کنیم ({ $articles }):
explain-transpose-anew =
    اکنون { $part ->
        [remainder] پسمانده
       *[bracket] S2
    } جابه‌جایی لازم دارد ({ $articles }):
explain-transpose =
    در S2 جابه‌جایی انجام می‌دهیم ({ $articles }). { $players ->
        [1] بازیکن S1
       *[other] هر بازیکن S1 به نوبت
    } نخستین حریفی از S2 را می‌گیرد که با او { $reach ->
        [subgroups] و با همین S1 هنوز
       *[any] هنوز
    } بتوان به یکی از بهترین نامزدها رسید:
explain-not-pair = قرعه‌ی { $pair } رد می‌شود.
explain-not-any = قرعه‌ی { $player } با { $opponents } رد می‌شود.
explain-among = { $count } بازیکن در فاصله‌ی { $first } تا { $last }
explain-at-best = بهترین نتیجه‌ی آن { $rival } است که طبق { $rule } رد می‌شود.
explain-each-loses = بهترین نتیجه هم طبق { $rule } بدتر است.
explain-as-for = همان مشکل { $earlier } پیش می‌آید ({ $article }).
explain-candidate-above = نامزد بالا
explain-dropped-result = نتیجه‌ی کنارگذاشته
explain-unaltered = زیرگروه‌های اصلی
explain-no-better = هیچ نامزد دیگری با { $pair } از نامزد اول بهتر نیست ({ $article }).
explain-known =
    { $pairs } مانند بالا رد { $pairs_count ->
        [1] می‌شود
       *[other] می‌شوند
    } ({ $articles })
explain-known-alone = { $known }.
explain-barred-above =
    بالاتر دیدیم که { $pairs } مجاز { $pairs_count ->
        [1] نیست.
       *[other] نیستند.
    }
explain-kept = بنابراین { $pairs } را خواهیم داشت.
explain-kept-instead = به‌جای { $failed } قرعه‌ی { $pairs } را خواهیم داشت.
explain-kept-at-once = قرعه‌ی { $pairs } مانعی ندارد.

## Exchanges.

explain-no-one-suits = هیچ جابه‌جایی‌ای ({ $article }) جواب نمی‌دهد، چون در S2 حریف مناسبی برای { $player } نیست:
explain-no-one-else = هیچ جابه‌جایی‌ای ({ $article }) جواب نمی‌دهد، چون { $player } در S2 حریف مناسب دیگری ندارد:
explain-no-better-transposition = هیچ جابه‌جایی‌ای در این S2 نتیجه‌ی بهتری نمی‌دهد ({ $article }).
explain-exchange-again = پس میان S1 و S2 تبادل انجام می‌دهیم ({ $articles }).
explain-no-transposition = هیچ جابه‌جایی‌ای در این S2 جواب نمی‌دهد ({ $article }).
explain-exchange =
    پس میان S1 و S2 تبادل انجام می‌دهیم ({ $articles }): با کمترین تعداد بازیکن، و نخست با کسانی که به
    مرز دو زیرگروه نزدیک‌ترند.
explain-swap = { $leaving }↔{ $entering }
explain-not-exchange = تبادل { $swaps } رد می‌شود.
explain-exchanges-fail = با تبادل { $swaps }، حتی بهترین جابه‌جایی هم طبق { $rule } رد می‌شود.
explain-more-exchanges = تبادل‌های بسیار دیگری نیز به ترتیب می‌آیند و رد می‌شوند.
explain-exchange-kept = اولین تبادلی که جواب می‌دهد { $swap } است. حالا S1 می‌شود { $s1 } و S2 می‌شود { $s2 }.

## Tables of decisions.

explain-column-pair = قرعه
explain-column-passed = حریفان ردشده
explain-column-why = دلیل
explain-column-number = ردیف
explain-column-candidate = قرعه‌ها
explain-column-left = بی‌حریف
explain-column-verdict = نتیجه
explain-short-both-want = { $article }: هر دو { $colour } می‌خواهند
explain-short-others-clash = { $article }: از باقی‌مانده‌ها بازیکنان بیشتری به رنگ خود نمی‌رسند
explain-short-stuck = { $article }: دور برای { $players } تکمیل نمی‌شود
explain-short-later = { $article }: به همان خوبی، اما دیرتر
explain-short-look-ahead = { $rule }: قلاب بعدی با { $players } بدتر می‌شود
explain-short-values = { $rule }: { $own }، در برابر { $other }
explain-short-accepted = پذیرفته
explain-candidates =
    { $extent ->
        [first] { $count } نامزد نخست یک‌به‌یک چنین‌اند ({ $article })؛ نامزدهای دیگری هم هست.
        [perfect] نامزدها تا نخستین نامزد کامل یک‌به‌یک چنین‌اند ({ $article }).
       *[all] هیچ نامزدی کامل نیست، پس باید هر { $count } نامزد را مقایسه کرد ({ $article }).
    }
    نامزدهای تکراری نیامده‌اند.

## A bracket ends.

explain-perfect = نتیجه { $candidate } است. این نامزد کامل است و پذیرفته می‌شود ({ $article }).
explain-perfect-at-once = این نامزد کامل است و پذیرفته می‌شود ({ $article }).
explain-best = هیچ نامزدی کامل نیست، پس از میان بهترین‌ها اولی را می‌پذیریم ({ $article }): { $candidate }. ایراد آن { $faults } است.
explain-best-at-once = این نامزد کامل نیست و ایرادش { $faults } است. اما نامزد بهتری نداریم، پس همین را می‌پذیریم ({ $article }).
explain-best-at-once-short = با وجود { $faults }، نامزد بهتری نیست ({ $article }).
explain-best-short = با وجود { $faults }، اولین نامزد از میان بهترین‌ها { $candidate } است ({ $article }).
explain-best-now = این بار { $candidate } اولین نامزد از میان بهترین‌هاست و با وجود { $faults } آن را می‌پذیریم ({ $article }).
explain-blemish =
    { $kind ->
        [difference] تفاوت رنگ بیش از ۲ برای { $players }
        [run] سه رنگ یکسان پیاپی برای { $players }
        [colour] برآورده نشدن ترجیح رنگ { $players }
        [strong] برآورده نشدن ترجیح رنگ قوی { $players }
        [up] تکرار صعود دور { $round } برای { $players }
       *[down] تکرار تنزل دور { $round } برای { $players }
    } ({ $article })
explain-dropped = اما با بازیکنان باقی‌مانده نمی‌توان دور را تکمیل کرد، پس این نتیجه کنار گذاشته می‌شود ({ $article }).
explain-gets-bye = قلاب دیگری نداریم، پس { $player } استراحت می‌خورد ({ $article }).
explain-floats-down =
    { $players } تنزل { $players_count ->
        [1] می‌کند
       *[other] می‌کنند
    } ({ $article }).
explain-brief-rules = انتخاب‌های پیشین طبق { $rules } رد می‌شوند.
explain-brief-result = در نتیجه { $pairs } را خواهیم داشت.

## Colours and boards.

explain-colours-granted = در { $boards } دو بازیکن رنگ‌های متفاوتی می‌خواهند و هر دو ترجیح برآورده می‌شود ({ $article }).
explain-colours-one-wish = در { $boards } تنها یکی از دو بازیکن ترجیح رنگ دارد و همان برآورده می‌شود ({ $article }).
explain-colours-by-lot =
    در { $boards } هیچ‌یک از دو بازیکن بازی نکرده است. بازیکن با رتبه‌ی بالاتر اگر شماره‌اش فرد باشد رنگ
    اولیه یعنی { $colour } را می‌گیرد و اگر زوج باشد { $other } را ({ $article }).
explain-colours-of = { $board }:
explain-aside = ({ $text })
explain-column-white = سابقه‌ی رنگ سفید
explain-column-black = سابقه‌ی رنگ سیاه
explain-column-top = امتیاز بالاتر
explain-column-sum = مجموع
explain-column-colour-rule = قانون رنگ
explain-board-order =
    ترتیب میزها نخست با امتیاز بالاتر هر قرعه، سپس با مجموع دو امتیاز و سپس با شماره‌ی بازیکنی که در قرعه
    رتبه‌ی بالاتر دارد تعیین می‌شود ({ $article }). در هر قرعه سفید در سمت چپ آمده است.
explain-board-order-points = امتیاز مجازی در اینجا حساب نمی‌شود.
explain-board-order-scores = امتیاز مجازی در اینجا هم حساب می‌شود.

## The two editions.

explain-editions-title = دور { $round } با روش هلندی فیده ۲۰۱۷ و ۲۰۲۶
explain-editions-same = قرعه‌کشی در هر دو ویرایش یکسان است.
explain-editions-differ = نتیجه‌ی دو ویرایش متفاوت است. دلیل آن قانون «{ $name }» است ({ $articles }).
explain-editions-article = { $article } در { $edition }
explain-editions-under = ویرایش { $edition }
explain-editions-unpairable = قرعه‌کشی مجاز ممکن نیست.
explain-editions-other = قرعه‌کشی ویرایش { $edition } در اینجا { $candidate } را دارد.
explain-changed-floats =
    در ۲۰۱۷ هر دور بدون بازی یک تنزل است. در ۲۰۲۶ باخت بدون بازی و غیبت بی‌امتیاز تنزل نیستند و همین
    سابقه‌ی تنزل { $players } را تغییر می‌دهد.
explain-changed-second-bye = در ۲۰۲۶ استراحت با امتیاز کامل هم مانع استراحت قرعه‌کشی است؛ در ۲۰۱۷ چنین نیست.
explain-changed-completion =
    ویرایش ۲۰۲۶ در هر قلاب امکان تکمیل دور را تضمین می‌کند و گروه‌های امتیازی را جدا نگه می‌دارد. ویرایش
    ۲۰۱۷ این را پس از قرعه‌کشی قلاب بررسی می‌کند و اگر ممکن نبود، قلاب را دوباره قرعه‌کشی و همه‌ی بازیکنان پایین‌تر را ادغام می‌کند.
explain-changed-bye-score = تنها ویرایش ۲۰۲۶ استراحت را روی کمترین امتیاز ممکن نگه می‌دارد، حتی به بهای قرعه‌های قلاب‌های بالاتر.
explain-changed-unplayed = تنها ویرایش ۲۰۲۶ ترجیح می‌دهد استراحت به بازیکنی برسد که بازی انجام‌نشده‌ی کمتری دارد.
explain-changed-look-ahead =
    در ۲۰۲۶ نگاه به قلاب بعدی همیشه به کار می‌رود و تنها قرعه‌کشی‌هایی را حساب می‌کند که دور را تکمیل کنند و
    امتیاز استراحت را نگه دارند. در ۲۰۱۷ این نگاه از همان قلاب فراتر نمی‌رود و در قلاب ماقبل آخر به کار نمی‌رود.
explain-changed-board-order = بازی‌ها یکسان‌اند. در ترتیب میزها ویرایش ۲۰۲۶ امتیاز مجازی را حساب می‌کند و ۲۰۱۷ نه.

## Bad usage.

explain-no-such-bracket = قلاب { $number } وجود ندارد: این دور { $count } قلاب دارد. برای دیدن همه‌ی آن‌ها { $option } را ندهید.
explain-whole-trace = خروجی JSON همیشه همه‌ی رویدادها را دارد، پس { $option } اثری ندارد.
