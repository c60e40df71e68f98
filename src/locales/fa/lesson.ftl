## The frame of a lesson.

lesson-numbered = درس { $number }: { $name }
lesson-why = چرا؟
lesson-method = روش کار
lesson-rules = قوانین
lesson-rule = { $rule }:
lesson-example = یک مثال حل‌شده
lesson-slip = اشتباه رایج
lesson-exercises = تمرین‌ها
lesson-exercise = { $title } ({ $id })
lesson-unknown = دوره درسی به نام «{ $id }» ندارد. شماره‌ای از ۱ تا { $count }، شناسه‌ی یک تمرین، یا یکی از این نام‌ها را بدهید: { $names }.
