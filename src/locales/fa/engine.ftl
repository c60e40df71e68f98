## خط فرمان bbpPairings و JaVaFo.

engine-other-system = این برنامه تنها به روش هلندی قرعه‌کشی می‌کند. تعداد بازیکنان هر چه باشد، آن را با { $option } فراخوانی کنید.
engine-file-twice = { $file } فایل دیگری از همین فرمان است، پس بازنویسی نشد. نام دیگری برای خروجی انتخاب کنید.
engine-no-colour = رنگ اولیه (XXC یا 152) داده نشده است و دور ۱ بدون آن قرعه‌کشی نمی‌شود.
engine-no-colour-fix = خط «XXC white1» یا «XXC black1» را بیفزایید.
engine-baku-past = فایل پیش از دور { $round } امتیاز مجازی ندارد، پس تنزل‌ها و صعودهای دورهای قبل بدون امتیاز مجازی تعیین می‌شوند.
engine-baku-past-fix = اگر آن دورها امتیاز مجازی داشته‌اند، آن را در خط‌های XXA یا 250 بدهید.

## تولید مسابقه‌ی تصادفی.

engine-progress = برگزاری دورها
engine-two-sources = حداکثر یک بذر (seed) بدهید، و از مسابقه‌ی الگو و فایل تنظیمات تنها یکی را.
engine-stuck = با بذر { $seed } دور { $round } را نمی‌توان طبق قوانین قرعه‌کشی کرد. دورهای پیش از آن در فایل نوشته شد. بذر دیگر، بازیکنان بیشتر یا دورهای کمتر را امتحان کنید.
engine-key = تنظیمی به نام «{ $key }» وجود ندارد.
engine-value = این تنظیم نمی‌تواند چنین مقداری داشته باشد.
engine-value-fix = امتیازی از ۰ تا ۹۹٫۹ بدهید، با حداکثر یک رقم اعشار.
engine-value-number = عددی صحیح از { $least } تا { $most } بدهید.
engine-ratings = مقدار LowestRating از HighestRating بیشتر است.
engine-ratings-fix = جای آن دو را عوض کنید.
engine-scoring = امتیازهای برد، تساوی و باخت به همین ترتیب کم نمی‌شوند.
engine-scoring-fix = مقدار PointsForWin را بیشتر از PointsForLoss بدهید، و PointsForDraw را میان آن دو.
