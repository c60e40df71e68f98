## Faults in an author's notes.

notes-heading = The heading “{ $text }” does not say where its note goes.
notes-heading-fix = Write { $round } for round 3, { $bracket } for its bracket 2, or { $end } for the conclusion. Begin a heading of your own with { $own }.
notes-front-matter = “{ $text }” is not used.
notes-front-matter-fix = The lines at the top give the title and the author, once each.
notes-too-deep = Too many lists or quotations stand within one another here.
notes-too-deep-fix = Set them out more simply.
notes-renumbered = This list will be numbered from 1.
notes-renumbered-fix = To keep its numbers, write its items as paragraphs.
notes-inner-list = A list within a list is run together as text.
notes-inner-list-fix = Give it a paragraph of its own.
notes-html = HTML is shown as it is typed.
notes-html-fix = Use Markdown's own marks, which work in every format.
notes-picture = A picture of your own is not put in. Its description and its address stand in its place.
notes-picture-fix = Add it to the finished article in your editor.
notes-link = “{ $text }” is no address on the web, so it is shown as text.
notes-link-fix = Give the whole address, beginning with https.
notes-left-out = The note on round { $round } is not shown, because the article leaves that round out.
notes-left-out-fix = To see it, write the article on all the rounds.
notes-no-tournament =
    There is no tournament { $number }: the article has { $count ->
        [one] only one
       *[other] { $count }
    }.
notes-no-tournament-fix = A heading with a single # gives a tournament's place in a series. That of a round has two.
notes-no-round = There is no round { $round } to put this note with. The last that can be paired is round { $last }.
notes-no-round-fix = Give the note another number, or take it out.
notes-no-bracket =
    Round { $round } has no bracket { $number }. It has { $count ->
        [0] none, since it cannot be paired
        [one] only one
       *[other] { $count }
    }.
notes-no-bracket-fix = The brackets of a round are counted from the top, one for each score.
