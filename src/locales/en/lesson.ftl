## The frame of a lesson.

lesson-numbered = Lesson { $number }: { $name }
lesson-why = Why?
lesson-method = How it is done
lesson-rules = The rules
lesson-rule = { $rule }:
lesson-example = A worked example
lesson-slip = The usual slip
lesson-exercises = Exercises
lesson-exercise = { $title } ({ $id })
lesson-unknown = The course has no lesson “{ $id }”. Give a number from 1 to { $count }, the id of an exercise, or one of these names: { $names }.
