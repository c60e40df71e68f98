## The further words that a student can type in a mock exam.

practice-words-go = برو، پرسش، سؤال
practice-words-finish = تحویل، تمام
