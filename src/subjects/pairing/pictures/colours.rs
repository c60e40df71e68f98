//! Colour histories as rows of squares.

use super::Mistakes;
use super::drawing::{Drawing, SMALL, WIDTH, fill_of, units};
use crate::document::figure::{Align, Fill, Shape, Stroke};
use crate::document::{Figure, Message, Text, Tone, msg};
use crate::subjects::pairing::explain::preference_text;
use crate::subjects::pairing::rules::{Card, Facts};
use crate::tournament::{Colour, PlayerId};

const MOST_PLAYERS: usize = 24;
const ROW: i32 = 38;
const FIRST_SQUARE: i32 = 50;
/// The squares have the room up to here; the difference and the preference follow.
const LAST_SQUARE: i32 = WIDTH - 156;
const LARGEST_SQUARE: i32 = 26;
/// Older games are left out, because their squares would be too small for a round's number.
const MOST_GAMES: usize = 11;

/// The played games of everyone, in rank order. As the rules compare them, the rows
/// have no gaps and end together at the latest game.
pub(crate) fn colours_figure(facts: &Facts) -> Figure {
    let caption = msg!("picture-colours-caption", round = facts.position.round);
    histories(facts, &Vec::from_iter(&facts.cards), None, caption)
}

/// The histories of a pair, White's first, with a frame where they `differed` so many games ago.
pub(crate) fn pair_colours_figure(
    facts: &Facts,
    pair: [PlayerId; 2],
    differed: Option<usize>,
) -> Figure {
    let caption = match differed {
        Some(_) => msg!("picture-differed-caption", players = &pair[..]),
        None => msg!("picture-pair-caption", players = &pair[..]),
    };
    let cards = Vec::from_iter(pair.iter().filter_map(|&id| facts.card(id)));
    histories(facts, &cards, differed, caption)
}

fn histories(facts: &Facts, cards: &[&Card], framed: Option<usize>, caption: Message) -> Figure {
    let shown = &cards[..cards.len().min(MOST_PLAYERS)];
    let longest = shown
        .iter()
        .map(|card| card.games.len())
        .fold(1, usize::max);
    let games = units(longest.min(MOST_GAMES));
    let size = LARGEST_SQUARE.min((LAST_SQUARE - FIRST_SQUARE) / games);
    let end = FIRST_SQUARE + (size * games).max(60);

    let unmarked = Mistakes::default();
    let mut drawing = Drawing::new(facts.edition(), &unmarked);
    let titles = [
        (FIRST_SQUARE, msg!("picture-games"), Align::Start),
        (end + 30, msg!("explain-card-difference"), Align::Middle),
        (end + 62, msg!("explain-card-preference"), Align::Start),
    ];
    for (x, title, align) in titles {
        drawing.words(
            (x, drawing.y + 8),
            title.toned(Tone::Quiet),
            SMALL - 1,
            align,
        );
    }
    drawing.y += 18;
    if let Some(back) = framed.map(units).filter(|&back| back <= games) {
        let extent = (size + 2, ROW * units(shown.len()) - 4);
        drawing.rectangle(
            (end - back * size - 2, drawing.y + 2),
            extent,
            Fill::Shaded,
            Stroke::Thick,
        );
    }
    for card in shown {
        drawing.history(card, end, size);
    }
    drawing.left_out(cards.len() - shown.len());
    Figure {
        width: WIDTH.min(end + 164),
        // A history runs from left to right in every language, as its letters do.
        mirrors: false,
        ..drawing.into_figure(caption)
    }
}

impl Drawing<'_> {
    fn history(&mut self, card: &Card, end: i32, size: i32) {
        let y = self.y + ROW / 2;
        self.player((24, y), card.id, Fill::Shaded);
        for (game, back) in card.games.iter().rev().take(MOST_GAMES).zip(1..) {
            let left = end - back * size;
            self.rectangle(
                (left + 1, y - 11),
                (size - 4, 22),
                fill_of(game.colour),
                Stroke::Thin,
            );
            self.shapes.push(Shape::Label {
                at: (left + size / 2 - 1, y),
                text: game.round.into(),
                size: SMALL.min(size - 5),
                align: Align::Middle,
                inverted: game.colour == Colour::Black,
            });
        }
        let difference = Text::Signed(card.difference.into());
        self.words((end + 30, y), difference, 13, Align::Middle);
        self.words(
            (end + 62, y),
            preference_text(card.preference),
            SMALL,
            Align::Start,
        );
        self.y += ROW;
    }
}
