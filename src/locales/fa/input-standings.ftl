## What a file says about its standings. Each fault has its remedy in the message ending in -fix.

input-system = «{ $text }» روش برگزاری مسابقه نیست.
input-round-robin = این مسابقه دوره‌ای است و swisstrace فقط مسابقه‌ی سوئیسی را قرعه‌کشی می‌کند.
input-round-robin-fix = رده‌بندی آن را می‌توان حساب کرد. اگر مسابقه در واقع سوئیسی است، این سطر را بردارید.
input-tiebreak-rules = «{ $text }» ویرایشی از قوانین گره‌گشایی نیست.
input-tiebreak-rules-fix = بنویسید 2024 یا 2026.
input-trf-unranked = برنامه‌ی swisstrace فقط مسابقه‌های انفرادی سوئیسی و دوره‌ای را رده‌بندی می‌کند و این سطر نوع دیگری را نام می‌برد.
input-trf-unranked-fix = اگر مسابقه در واقع یکی از این دو است، این سطر را بردارید.
input-no-outcome = رده‌بندی را نمی‌توان نشان داد. { $cause }
