## The lesson on round robins.

lesson-name-berger = Berger tables
lesson-idea-berger = In a round robin everyone meets everyone, and nothing depends on the results: the numbers that the players draw fix every round. The rounds are printed in the Berger tables, but you need not learn those. Any round can be worked out.
lesson-why-berger = A fixed table lets the players prepare, and shares out the colours as evenly as they can be.
lesson-step-berger-1 = Call the highest number M. With an odd number of players, add one: M is then nobody's number, and whoever meets M is free.
lesson-step-berger-2 = Find M's opponent. In an odd round, add 1 to the round and halve it; that player has White. In an even round, add M to the round and halve it; M has White. This is the first board.
lesson-step-berger-3 = From M's opponent, count one up and one down. Those two meet on the next board, and the one reached by counting up has White. Leave M out, so that 1 comes after the number before M.
lesson-step-berger-4 = Count two up and two down for the board after that, and so on.
lesson-step-berger-5 = A second cycle repeats the table with the colours reversed. In such an event, the last two rounds of the first cycle change places.
lesson-slip-berger = Counting on to M. The highest number stands outside the circle: with eight players, the one after 7 is 1.
