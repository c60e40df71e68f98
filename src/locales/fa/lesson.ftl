## The frame of a lesson.

lesson-numbered = درس { $number }: { $name }
lesson-why = چرا؟
lesson-method = روش کار
lesson-rules = قوانین
lesson-rule = { $rule }:
lesson-so-far = { $family }. تا اینجا این‌ها را دیده‌اید: { $rules }.
lesson-example = یک مثال حل‌شده
lesson-picture = { $caption }.
lesson-slip = اشتباه رایج
lesson-exercises = تمرین‌ها
lesson-exercise = { $title } ({ $id })
lesson-unknown = در این دوره درسی به نام «{ $id }» نیست. شماره‌ای از ۱ تا { $count }، شناسه‌ی یک تمرین، یا یکی از این نام‌ها را بدهید: { $names }.
