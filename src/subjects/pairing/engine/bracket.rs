//! One bracket's place in the round.

use std::ops::Range;

use super::players::{Engine, Rank};
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::BracketKind;
use crate::tournament::Score;

#[derive(Clone, Debug)]
pub(super) struct Bracket {
    pub number: u16,
    pub kind: BracketKind,
    pub moved_down: Vec<Rank>,
    pub residents: Range<Rank>,
    /// 2026, in an odd field: the lowest score on which the bye can fall.
    pub bye_score: Option<Score>,
    /// The criteria that a search leaves out, to show what they are needed for.
    pub waived: Vec<Rule>,
    /// Whether the lower players had to be modelled to pair it. They most likely must be for any
    /// other choice in it too.
    pub is_hemmed_in: bool,
}

impl Bracket {
    /// In rank order.
    pub fn members(&self) -> impl Iterator<Item = Rank> + '_ {
        self.moved_down
            .iter()
            .copied()
            .chain(self.residents.clone())
    }

    pub fn size(&self) -> usize {
        self.moved_down.len() + self.residents.len()
    }

    pub fn holds(&self, rank: Rank) -> bool {
        self.residents.contains(&rank) || self.moved_down.binary_search(&rank).is_ok()
    }

    /// Whether a member came from the bracket before.
    pub fn is_moved_down(&self, member: Rank) -> bool {
        member < self.residents.start
    }

    pub fn looks_ahead(&self) -> bool {
        self.kind == BracketKind::Ordinary && !self.waived.contains(&Rule::LookAhead)
    }

    pub fn ends_the_round(&self) -> bool {
        matches!(self.kind, BracketKind::Last | BracketKind::Collapsed)
    }
}

impl Engine {
    /// The scoregroup that starts at this rank; empty past the last player.
    pub(super) fn scoregroup(&self, start: Rank) -> Range<Rank> {
        let rest = &self.cards[start..];
        start..start + rest.partition_point(|card| card.score == rest[0].score)
    }

    /// Everyone below a bracket.
    pub(super) fn below(&self, bracket: &Bracket) -> Range<Rank> {
        bracket.residents.end..self.cards.len()
    }

    pub(super) fn first_bracket(&self, bye_score: Option<Score>) -> Bracket {
        self.bracket(1, Vec::new(), 0, bye_score)
    }

    /// The bracket into which `floaters` move, unless `bracket` ends the round.
    pub(super) fn bracket_after(&self, bracket: &Bracket, floaters: Vec<Rank>) -> Option<Bracket> {
        if bracket.ends_the_round() {
            return None;
        }
        let start = bracket.residents.end;
        let mut next = self.bracket(bracket.number + 1, floaters, start, bracket.bye_score);
        if bracket.kind == BracketKind::Penultimate {
            (next.kind, next.residents) = (BracketKind::Collapsed, self.below(bracket));
        }
        Some(next)
    }

    fn bracket(
        &self,
        number: u16,
        moved_down: Vec<Rank>,
        start: Rank,
        bye_score: Option<Score>,
    ) -> Bracket {
        let residents = self.scoregroup(start);
        let is_last = residents.end == self.cards.len();
        let kind = if is_last {
            BracketKind::Last
        } else {
            BracketKind::Ordinary
        };
        Bracket {
            number,
            kind,
            moved_down,
            residents,
            bye_score,
            waived: Vec::new(),
            is_hemmed_in: false,
        }
    }
}
