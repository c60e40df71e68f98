//! A whole round: its brackets from the top down, their pairs, and the floats between them.

use std::collections::HashSet;

use super::Mistakes;
use super::drawing::{Drawing, RADIUS, SMALL, WIDTH, units};
use super::panels::{Link, LinkKind};
use super::rows::shortened;
use crate::document::figure::{Align, Fill, Shape, Stroke};
use crate::document::{Figure, Text, Tone, msg};
use crate::subjects::pairing::solution::Solution;
use crate::subjects::pairing::trace::Outline;
use crate::tournament::{PlayerId, Score};

const PAIRS_IN_A_ROW: usize = 3;
const MOST_PAIRS: usize = 12;
const MOST_FLOATERS: usize = 6;
const ROW: i32 = 38;
const PAIR_WIDTH: i32 = 90;
/// Where the floaters stand, beside the pairs.
const LANE: i32 = WIDTH - 42;

/// Each pair is drawn in its colours, White first.
pub(crate) fn round_figure(solution: &Solution, mistakes: &Mistakes) -> Figure {
    let position = &solution.position;
    let boards = &solution.pairing.boards;
    let whites: HashSet<PlayerId> = boards.iter().map(|board| board.white).collect();

    let mut drawing = Drawing::new(position.edition, mistakes);
    for outline in solution
        .outlines()
        .filter(|outline| outline.incomplete.is_none())
    {
        let residents = outline.bracket.residents.iter();
        let scores: Vec<Score> = residents.map(|&id| solution.score(id)).collect();
        drawing.boxed(Stroke::None, |drawing| {
            drawing.title(&outline, &scores);
            drawing.outcome(&outline, &whites);
        });
        drawing.y += 10;
    }
    drawing.y -= 6;
    // The arrows reach into the next bracket, so they lie on top of its box.
    (drawing.shapes).sort_by_key(|shape| matches!(shape, Shape::Arrow(..)));
    Figure {
        // White is on the left in every language, as in the notation.
        mirrors: false,
        ..drawing.into_figure(msg!("picture-round-caption", round = position.round))
    }
}

impl Drawing<'_> {
    fn title(&mut self, outline: &Outline, scores: &[Score]) {
        let scores = match (scores.first(), scores.last()) {
            (Some(&high), Some(&low)) if high != low => msg!("picture-scores", high, low).into(),
            (Some(&score), _) => msg!("picture-score", score).into(),
            (None, _) => Text::EMPTY,
        };
        let title = Text::Run(vec![outline.name().into(), scores]).toned(Tone::Strong);
        self.words((WIDTH / 2, self.y + 13), title, SMALL, Align::Middle);
        self.y += 24;
    }

    fn outcome(&mut self, outline: &Outline, whites: &HashSet<PlayerId>) {
        let top = self.y;
        let pairs = &outline.bracket.accepted.pairs;
        let is_marked = |pair: &[PlayerId; 2]| pair.iter().any(|&id| self.mistakes.has_player(id));
        let shown = shortened(pairs, MOST_PAIRS, is_marked);
        for row in shown.chunks(PAIRS_IN_A_ROW) {
            for (&[a, b], column) in row.iter().zip(0..) {
                let players = if whites.contains(&a) { [a, b] } else { [b, a] };
                let centre = (54 + PAIR_WIDTH * column, self.y + 19);
                let link = Link::new(players, LinkKind::Paired);
                self.pair(centre, &link, [Fill::White, Fill::Black]);
            }
            self.y += ROW;
        }
        self.left_out(pairs.len() - shown.len());
        self.y = self.floaters(outline, top) + 4;
    }

    /// Draws those left over, beside the pairs, and gives the lower edge of both.
    fn floaters(&mut self, outline: &Outline, top: i32) -> i32 {
        let all = &outline.bracket.accepted.downfloaters;
        let shown = shortened(all, MOST_FLOATERS, |&id| self.mistakes.has_player(id));
        let has_more = shown.len() < all.len();
        let height = ROW * units(shown.len() + usize::from(has_more));
        let bottom = self.y.max(top + height);
        let mut y = bottom - height + 19;
        if has_more {
            let more = Text::Signed(units(all.len() - shown.len()).into());
            self.words((LANE, y), more, SMALL, Align::Middle);
            y += ROW;
        }
        for (&player, row) in shown.iter().zip(0..) {
            self.player((LANE, y + ROW * row), player, Fill::Shaded);
        }
        // A line between two players would be a pair, so a frame joins those who go down together.
        if shown.len() > 1 {
            let corner = (LANE - RADIUS - 5, y - RADIUS - 4);
            let size = (2 * RADIUS + 10, ROW * units(shown.len()) - 2);
            self.rectangle(corner, size, Fill::None, Stroke::Dotted);
        }
        let last = bottom - 19;
        if outline.bracket.ends_the_round() && !all.is_empty() {
            self.words((LANE, bottom + 5), msg!("pair-bye"), SMALL, Align::Middle);
            return bottom + 12;
        } else if !all.is_empty() {
            (self.shapes).push(Shape::Arrow(
                (LANE, last + RADIUS + 4),
                (LANE, bottom + 20),
                Stroke::Thick,
            ));
        }
        bottom
    }
}
