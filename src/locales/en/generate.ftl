generate-title = Round { $round } with { $players } players
generate-bye = bye { $player }
generate-searching = Searching
generate-made = { $round }: an exercise on { $topic }. Difficulty: { $difficulty }. Seed: { $seed }.

## Topics that have no article of their own.

generate-topic-limbo = the Limbo
generate-topic-remainder = the remainder
generate-topic-penultimate = the penultimate pairing bracket (PPB)
generate-topic-collapsed = the collapsed last bracket (CLB)

generate-difficulty = { $level ->
    [easy] easy
    [medium] medium
   *[hard] hard
}

## Requests that cannot be met.

generate-unknown-topic = “{ $text }” is neither an article of the { $edition } rules nor a topic such as Limbo or remainder. The command swisstrace rule lists the articles.
    .site = “{ $text }” is neither an article of the { $edition } rules nor a topic such as Limbo or remainder. The page “Rules” lists the articles.
generate-renumbered = “{ $text }” belongs to the { $other } rules. Choose that edition, or use the number that it has in { $edition }: { $topic }.
generate-only-in = That is impossible: only the { $other } rules have { $topic }, and this exercise is under those of { $edition }.
generate-why-not-colour = That is impossible: a “why not?” question asks why two players do not meet, and { $topic } decides only their colours. Choose another kind of question.
generate-spot-completion = That is impossible: whoever breaks { $topic } cannot finish the pairing legally, so there is no pairing with only that error to publish. Choose another kind of question.
generate-players-limit = An exercise can have from 2 to { $most } players.
generate-rounds-limit = The rounds of an exercise are numbered from 1 to { $most }.
generate-too-few-players = That is impossible: { $topic } needs at least { $least } players.
generate-no-bye = That is impossible: { $topic } is about the bye, and with { $players } players there is none. Choose an odd number of players.
generate-past-the-end = That is impossible: the tournament ends with round { $total }, so it has no round { $round }.
generate-not-final = That is impossible: { $topic } applies only in the final round, and round { $round } of { $total } is not the final one.
generate-too-late = That is impossible: { $players } players have no new opponents left after round { $most }, and this exercise needs round { $round }. Choose more players.
generate-too-early = That is impossible: { $topic } cannot decide before round { $first }. { $reason }
generate-needs = { $what ->
    [scores] In round 1 everyone has the same score, so there is only one bracket.
    [preference] Nobody has a colour preference before playing a game.
    [absolute] It needs absolute colour preferences, and nobody has one before playing two games.
    [run] Until then, a third game running with one colour also takes the colour difference beyond two, and that criterion comes first.
    [strengths] It needs preferences of different strengths, and after one round every preference is strong.
    [histories] Until then, two players with the same preference, of the same strength, have had the same colours.
    [downfloat] It looks at last round's downfloats, and round 1 has no round before it.
    [upfloat] It looks at last round's upfloats, and nobody floats up before round 2.
    [earlier-downfloat] It looks at the downfloats of two rounds ago.
    [earlier-upfloat] It looks at the upfloats of two rounds ago, and nobody floats up before round 2.
   *[results] In round 1 nobody has a history, so the first candidate is always perfect.
}
generate-not-found = The search ended without finding a round in which { $topic } decides. One may still exist. Try another seed, or leave the number of players, the round or the difficulty open.
