## A round that differs everywhere, of which only the first causes are found.

check-round-at-least = Round { $round }: at least { $count } departures from the rules
check-as-it-stands-at-least = As the file stands: at least { $count } departures from the rules
check-untraced =
    The search for causes stopped there. { $count ->
        [one] One more board differs, and may be a further departure or only follow from these.
       *[other] { $count } more boards differ, and each may be a further departure or only follow from these.
    }
