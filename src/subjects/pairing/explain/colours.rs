//! Who has White, and why.

use crate::document::{Block, Message, Text, msg};
use crate::subjects::pairing::rules::Facts;
use crate::subjects::pairing::rules::{Card, ColourGround, Preference, Rule, Strength};
use crate::tournament::{Board, Colour, PlayerId};

/// Why a pair has the colours of `board`. Where the histories count, both are shown, aligned at the
/// latest game and with the deciding one marked.
pub(crate) fn colour_blocks(facts: &Facts, board: Board, ground: ColourGround) -> Vec<Block> {
    let (reason, histories) = colour_reason(facts, board, ground).unwrap_or((Text::EMPTY, None));
    [Block::Paragraph(reason)]
        .into_iter()
        .chain(histories)
        .collect()
}

/// The sentences and the histories apart. `None` unless both players have a card.
pub(super) fn colour_reason(
    facts: &Facts,
    board: Board,
    ground: ColourGround,
) -> Option<(Text, Option<Block>)> {
    let (white, black) = (facts.card(board.white)?, facts.card(board.black)?);
    let pair = Pair {
        facts,
        white,
        black,
        ground,
    };
    let marked = match ground {
        ColourGround::Alternation { games_ago, .. } => Some(games_ago),
        ColourGround::HigherRanked { .. } => None,
        _ => return Some((pair.verdict()?.into(), None)),
    };
    let letters = Block::Preformatted(histories([white, black], marked));
    let reason = Text::run(pair.tie().into_iter().chain(pair.verdict()));
    Some((reason, Some(Block::Indented(vec![letters]))))
}

struct Pair<'a> {
    facts: &'a Facts,
    white: &'a Card,
    black: &'a Card,
    ground: ColourGround,
}

impl Pair<'_> {
    /// This player's card and colour, and the opponent's card.
    fn side(&self, player: PlayerId) -> (&Card, Colour, &Card) {
        if player == self.white.id {
            (self.white, Colour::White, self.black)
        } else {
            (self.black, Colour::Black, self.white)
        }
    }

    /// Why the preferences alone settle nothing.
    fn tie(&self) -> Option<Message> {
        let wish = self.white.preference?;
        Some(msg!(
            "explain-colour-tie",
            strength = strength_key(wish),
            colour = wish.colour,
            both = self.facts.article(Rule::BothPreferences),
            stronger = self.facts.article(Rule::StrongerPreference)
        ))
    }

    fn verdict(&self) -> Option<Message> {
        let article = self.facts.article(self.ground.rule());
        let (white, black) = (self.white.id, self.black.id);
        Some(match self.ground {
            ColourGround::BothPreferences => {
                msg!(
                    "explain-colour-both",
                    white = white,
                    black = black,
                    article = article
                )
            }
            ColourGround::OnlyPreference { player } => {
                let (_, colour, other) = self.side(player);
                msg!(
                    "explain-colour-only",
                    player = player,
                    other = other.id,
                    colour = colour,
                    article = article
                )
            }
            ColourGround::StrongerPreference { player } => {
                let (card, colour, other) = self.side(player);
                msg!(
                    "explain-colour-stronger",
                    player = player,
                    other = other.id,
                    colour = colour,
                    strength = strength_key(card.preference?),
                    weaker = strength_key(other.preference?),
                    article = article
                )
            }
            ColourGround::WiderDifference { player } => {
                let (card, colour, other) = self.side(player);
                msg!(
                    "explain-colour-wider",
                    player = player,
                    colour = colour,
                    own = Text::Signed(card.difference.into()),
                    other = Text::Signed(other.difference.into()),
                    article = article
                )
            }
            ColourGround::Alternation {
                white_had_black_in,
                black_had_white_in,
                ..
            } => msg!(
                if white_had_black_in == black_had_white_in {
                    "explain-colour-alternate"
                } else {
                    "explain-colour-alternate-apart"
                },
                white = white,
                black = black,
                round = white_had_black_in,
                other_round = black_had_white_in,
                article = article
            ),
            ColourGround::HigherRanked { player } => {
                let (card, colour, other) = self.side(player);
                msg!(
                    "explain-colour-higher",
                    player = player,
                    colour = colour,
                    by = Text::Key(if card.score == other.score {
                        "number"
                    } else {
                        "score"
                    }),
                    alternate = self.facts.article(Rule::AlternateColours),
                    article = article
                )
            }
            ColourGround::InitialColour { player, place } => msg!(
                if place == usize::from(player.0) {
                    "explain-colour-initial"
                } else {
                    "explain-colour-initial-place"
                },
                player = player,
                place = place,
                parity = Text::Key(if place % 2 == 1 { "odd" } else { "even" }),
                colour = self.side(player).1,
                article = article
            ),
        })
    }
}

pub(super) fn strength_key(preference: Preference) -> Text {
    Text::Key(match preference.strength {
        Strength::Mild => "mild",
        Strength::Strong => "strong",
        Strength::Absolute => "absolute",
    })
}

/// Two histories that end in the same column, with a caret under the game so many games ago.
fn histories(mut cards: [&Card; 2], marked: Option<usize>) -> String {
    cards.sort_by_key(|card| card.id);
    let games = usize::max(cards[0].games.len(), cards[1].games.len());
    let (number_width, width) = (cards[1].id.to_string().len(), 2 * games);
    let letter = |colour| if colour == Colour::White { " W" } else { " B" };
    let line = |card: &Card| {
        let letters: String = card.colours().map(letter).collect();
        format!("{:>number_width$}  {letters:>width$}", card.id.0)
    };
    let mut lines = Vec::from(cards.map(line));
    if let Some(games_ago) = marked {
        let column = number_width + 2 + 2 * (games + 1).saturating_sub(games_ago);
        lines.push(format!("{:>column$}", '^'));
    }
    lines.join("\n")
}
