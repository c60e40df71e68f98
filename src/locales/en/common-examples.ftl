## The titles of the example tournaments.

common-example-seven = Seven players and a bye
common-example-eight = Eight players, three rounds
common-example-nine = Nine players, five rounds
common-example-club = Club open
