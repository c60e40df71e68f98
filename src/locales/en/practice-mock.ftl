## The further words that a student can type in a mock exam.

practice-words-go = go, question
practice-words-finish = finish, submit, done
