## The standings on a tournament's page.

web-standings-title = Standings
web-standings-advice = A list begins with PTS for the score, as in PTS,DE,BH/C1,SB. Give one player's number to see the working, or two to see why one ranks above the other.
web-standings-list = List of tie-breaks
web-standings-rules = Tie-break rules
web-standings-whose = Player, or two players
web-standings-show = Show the standings
web-standings-print = Download to print
web-standings-only = { $causes } So its pairings are not checked, and only the standings are shown.
