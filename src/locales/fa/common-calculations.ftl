## The short name of each rule on ratings, norms, round robins, prizes and time controls.

rule-name-rated-games = بازی‌های ریتینگی
rule-name-five-games = پنج بازی برای ریتینگ
rule-name-lowest-rating = کمترین ریتینگ
rule-name-difference-table = از درصد امتیاز به اختلاف ریتینگ
rule-name-expected-score = امتیاز مورد انتظار
rule-name-zero-score = نخستین مسابقه‌ی بی‌امتیاز
rule-name-added-draws = دو تساوی فرضی
rule-name-initial-rating = ریتینگ اولیه
rule-name-four-hundred = قاعده‌ی ۴۰۰
rule-name-rating-change = تغییر ریتینگ
rule-name-k-factor = ضریب K
rule-name-rating-rounding = گرد کردن تغییر ریتینگ
rule-name-rapid-ratings = ریتینگ سریع و برق‌آسا
rule-name-womens-titles = عنوان‌های بانوان
rule-name-norm-event = مسابقه‌های نورم‌دار
rule-name-norm-games = تعداد بازی‌ها و نادیده گرفتن بعضی
rule-name-norm-counted-games = بازی‌های قابل محاسبه برای نورم
rule-name-norm-federations = فدراسیون‌های دیگر
rule-name-norm-one-federation = حریفان یک فدراسیون
rule-name-norm-titles = عنوان حریفان
rule-name-rating-floor = کف ریتینگ
rule-name-norm-average = میانگین حریفان
rule-name-norm-performance = عملکرد لازم برای نورم
rule-name-norm-table = جدول عملکرد
rule-name-whole-title = از نورم تا عنوان
rule-name-varma-groups = گروه‌های وارما
rule-name-withdrawal = انصراف از مسابقه‌ی دوره‌ای
rule-name-hort-system = روش هورت
rule-name-equal-shares = سهم مساوی
rule-name-prizes-by-place = جایزه بر پایه‌ی مقام
rule-name-prize-limit = محدودیت مقام‌ها
rule-name-least-prize = کمترین مبلغ
rule-name-rapid-game = بازی سریع و استاندارد
rule-name-blitz-game = بازی برق‌آسا
rule-name-rated-time = وقت لازم برای بازی ریتینگی

## The subjects.

subject-name-pairing = قرعه‌کشی
subject-name-tiebreaks = گره‌گشایی
subject-name-ratings = ریتینگ
subject-name-norms = نورم‌ها
subject-name-round-robin = مسابقه‌های دوره‌ای
subject-name-prizes = جایزه‌ها
subject-name-time-controls = زمان بازی
