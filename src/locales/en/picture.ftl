## Labels. A picture has room for about 45 letters in a line, and for 8 on a tag.

picture-s1 = S1
picture-s2 = S2
picture-limbo = Limbo
picture-remainder = The remainder
picture-exchanged = After the exchange
picture-exchange = exchange
picture-rejected = × { $article }
picture-yours = × yours
picture-yours-rejected = × yours: { $article }
picture-pairs = The pairs
picture-more = and { $count } more
picture-bracket = Bracket { $number }
picture-penultimate = Bracket { $number } as the PPB
picture-collapsed = Bracket { $number }, the CLB
picture-score = (score { $score })
picture-scores = (scores { $high } to { $low })
picture-dropped = The round cannot be completed after this.
picture-bye = { $player } gets the bye.
picture-floats =
    { $players_count ->
        [one] { $players } floats down.
       *[other] { $players } float down.
    }
picture-many-float = { $count } players float down.
picture-games = Games

## Captions.

picture-bracket-caption = Round { $round }: { $bracket }
picture-round-caption = The brackets of round { $round }, with each pair in its colours. An arrow is a downfloat.
picture-colours-caption = Colours before round { $round }. Each square is a game played, with the number of its round. CD is the colour difference.
picture-key =
    In the picture of a bracket, a solid line is a pair that is made. A dashed line is a pair that is
    tried and rejected, marked with the article that rejects it. A small square shows the colour that
    a player wants. An arrow comes in to a player who has moved down, and leads out from one who is
    left over.
picture-pair-caption = The colours of { $players }, with the round of each game.
picture-differed-caption = The colours of { $players }. The frame is where they last differed.
