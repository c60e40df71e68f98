## The form for an article.

web-article-all-rounds = همه
web-article-everyone = همه‌ی بازیکنان
web-article-exercises = در پایان چند تمرین برای خواننده بیاید
web-article-notes = متن خودتان
web-article-notes-advice = با Markdown بنویسید؛ مقاله‌ی پایین هم‌زمان به‌روز می‌شود. هر چه پیش از اولین عنوان بیاید مقدمه است. زیر عنوان { $round } یادداشت دور ۳ را بنویسید، زیر { $bracket } یادداشت قلاب دوم آن را و زیر { $end } جمع‌بندی را.
web-article-key-title = عنوان
web-article-key-author = نویسنده
web-article-save-notes = ذخیره‌ی متن
web-article-open-notes = باز کردن متن ذخیره‌شده…
web-article-docx = دریافت برای Word
web-article-blog = دریافت برای وبلاگ
