## The form for an article.

web-article-all-rounds = All
web-article-everyone = Everyone
web-article-exercises = End with exercises for the reader
web-article-notes = Your own text
web-article-notes-advice = Write in Markdown; the article below follows as you type. Text before any heading is the introduction. The heading { $round } begins a note on round 3, { $bracket } one on its bracket 2, and { $end } the conclusion.
web-article-key-title = title
web-article-key-author = author
web-article-save-notes = Save the text
web-article-open-notes = Open a saved text…
web-article-docx = Download for Word
web-article-blog = Download for a blog
