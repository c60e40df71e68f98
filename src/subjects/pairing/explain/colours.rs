//! Who has White, and why.

use crate::document::{Block, Message, Text, msg};
use crate::subjects::pairing::rules::{Card, ColourGround, Facts, Rule};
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
    let verdict = verdict(facts, [white, black], ground);
    let marked = match ground {
        ColourGround::Alternation { games_ago, .. } => Some(games_ago),
        ColourGround::HigherRanked { .. } => None,
        _ => return Some((verdict?.into(), None)),
    };
    let letters = Block::Preformatted(histories([white, black], marked));
    let reason = Text::run(tie(facts, white).into_iter().chain(verdict));
    Some((reason, Some(Block::Indented(vec![letters]))))
}

/// Why the preferences alone settle nothing.
fn tie(facts: &Facts, either: &Card) -> Option<Message> {
    let wish = either.preference?;
    Some(msg!(
        "explain-colour-tie",
        strength = wish.strength,
        colour = wish.colour,
        both = facts.article(Rule::BothPreferences),
        stronger = facts.article(Rule::StrongerPreference)
    ))
}

fn verdict(facts: &Facts, [white, black]: [&Card; 2], ground: ColourGround) -> Option<Message> {
    // A player's card and colour, and the opponent's card.
    let side = |player: PlayerId| match player == white.id {
        true => (white, Colour::White, black),
        false => (black, Colour::Black, white),
    };
    let article = facts.article(ground.rule());
    Some(match ground {
        ColourGround::BothPreferences => msg!(
            "explain-colour-both",
            white = white.id,
            black = black.id,
            article
        ),
        ColourGround::OnlyPreference { player } => {
            let (_, colour, other) = side(player);
            msg!(
                "explain-colour-only",
                player,
                other = other.id,
                colour,
                article
            )
        }
        ColourGround::StrongerPreference { player } => {
            let (card, colour, other) = side(player);
            msg!(
                "explain-colour-stronger",
                player,
                other = other.id,
                colour,
                strength = card.preference?.strength,
                weaker = other.preference?.strength,
                article
            )
        }
        ColourGround::WiderDifference { player } => {
            let (card, colour, other) = side(player);
            msg!(
                "explain-colour-wider",
                player,
                colour,
                own = Text::Signed(card.difference.into()),
                other = Text::Signed(other.difference.into()),
                article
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
            white = white.id,
            black = black.id,
            round = white_had_black_in,
            other_round = black_had_white_in,
            article
        ),
        ColourGround::HigherRanked { player } => {
            let (card, colour, other) = side(player);
            msg!(
                "explain-colour-higher",
                player,
                colour,
                by = Text::Key(if card.score == other.score {
                    "number"
                } else {
                    "score"
                }),
                alternate = facts.article(Rule::AlternateColours),
                article
            )
        }
        ColourGround::InitialColour { player, place } => msg!(
            if place == usize::from(player.0) {
                "explain-colour-initial"
            } else {
                "explain-colour-initial-place"
            },
            player,
            place,
            parity = Text::Key(if place % 2 == 1 { "odd" } else { "even" }),
            colour = side(player).1,
            article
        ),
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
