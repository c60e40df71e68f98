//! A small bracket's candidates, one by one.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::decision::Decision;
use super::model::Premises;
use super::players::Rank;
use super::search::{Fixed, Rated, Wanted};
use super::subgroups::Layout;
use crate::subjects::pairing::rules::{Measure, Rule};
use crate::subjects::pairing::trace::{Candidate, Objection};
use crate::tournament::Edition;

/// Candidates are factorially many, so only a bracket up to this size has them listed.
const MOST_PLAYERS: usize = 12;

type Pairs = Vec<(Rank, Rank)>;
type Visit<'v> = &'v mut dyn FnMut(&mut Pairs) -> ControlFlow<()>;

impl Decision {
    /// Up to `most` candidates in the order of generation, legal or not, leaving out those that
    /// repeat an earlier one. None for a large bracket.
    pub fn candidates(&self, most: usize) -> Vec<Candidate> {
        let mut found = Vec::new();
        if self.bracket.size() > MOST_PLAYERS {
            return found;
        }
        let residents: Vec<Rank> = self.bracket.residents.clone().collect();
        let mut keep = |pairs: &mut Pairs| {
            if found.len() == most {
                return ControlFlow::Break(());
            }
            let ids = pairs
                .iter()
                .map(|&(a, b)| [a, b].map(|r| self.engine.id(r)));
            found.push(self.candidate_of(&ids.collect::<Vec<_>>()));
            ControlFlow::Continue(())
        };
        let _ = self.moved_down_sets().iter().try_for_each(|s1| {
            transpose(s1, &residents, &mut Vec::new(), &mut |pairs| {
                self.pair_remainder(pairs, &mut keep)
            })
        });
        found
    }

    fn pair_remainder(&self, pairs: &mut Pairs, visit: Visit) -> ControlFlow<()> {
        let layout = Layout {
            remainder_pairs: self.layout().remainder_pairs,
            ..Layout::of(&self.bracket, pairs)
        };
        (layout.exchanges()).try_for_each(|s1| transpose(&s1, &layout.s2_beside(&s1), pairs, visit))
    }

    /// The sets of M1 MDPs in their order. 2026 tries only those that leave the best Limbo.
    fn moved_down_sets(&self) -> Vec<Vec<Rank>> {
        let moved_down = &self.bracket.moved_down;
        let accepted: Vec<Rank> = self
            .layout()
            .moved_down_pairs
            .iter()
            .map(|pair| pair.0)
            .collect();
        let scores = |set: &[Rank]| {
            set.iter()
                .map(|&r| self.engine.cards[r].score)
                .collect::<Vec<_>>()
        };
        let members = |bits: u32| {
            let places = (0..moved_down.len()).filter(|place| bits >> place & 1 == 1);
            places.map(|place| moved_down[place]).collect::<Vec<Rank>>()
        };
        let mut sets: Vec<Vec<Rank>> = (0..1 << moved_down.len()).map(members).collect();
        sets.retain(|set| match self.engine.edition() {
            Edition::Dutch2017 => set.len() == accepted.len(),
            Edition::Dutch2026 => scores(set) == scores(&accepted),
        });
        sets.sort_by_key(|set| (Reverse(scores(set)), set.clone()));
        sets
    }

    /// A legal candidate with more pairs than the accepted one, and what rules it out. `None` if
    /// the absolute criteria alone allow no more pairs.
    pub fn with_more_pairs(&self) -> Option<(Candidate, Objection)> {
        let most = self.best_in_itself()?;
        if most.pairs.len() <= self.best.pairs.len() {
            return None;
        }
        let candidate = self.engine.candidate(&most.pairs, &most.floaters);
        let objection = self.object_to_candidate(&candidate.pairs)?;
        Some((candidate, objection))
    }

    /// A candidate with as many pairs that looks better within the bracket: the first criterion on
    /// which it does, and what rules it out all the same.
    pub fn tempting(&self) -> Option<(Candidate, Rule, Objection)> {
        let rival = self
            .best_in_itself()
            .filter(|rival| rival.pairs.len() == self.best.pairs.len())?;
        let is_local = |measure: &&Measure| {
            !matches!(
                measure.rule,
                Rule::ByeScore | Rule::LookAhead | Rule::ByeUnplayedGames
            )
        };
        let [own, best] = [&rival, &self.best].map(|rated| rated.quality.iter().filter(is_local));
        let (better, _) = own.zip(best).find(|(own, best)| own.value < best.value)?;
        let candidate = self.engine.candidate(&rival.pairs, &rival.floaters);
        let objection = self.object_to_candidate(&candidate.pairs)?;
        Some((candidate, better.rule, objection))
    }

    /// The best candidate with no regard for the lower players or the bye.
    fn best_in_itself(&self) -> Option<Rated> {
        let setting = Premises::of_bracket_alone(&self.engine, &self.bracket);
        Some(setting.rate(setting.search(&Fixed::default(), Wanted::Earliest)?, None))
    }
}

/// Visits `pairs` extended by each transposition of `s2` in which nobody of `s1` ranks below the
/// opponent.
fn transpose(s1: &[Rank], s2: &[Rank], pairs: &mut Pairs, visit: Visit) -> ControlFlow<()> {
    let Some((&player, rest)) = s1.split_first() else {
        return visit(pairs);
    };
    for &opponent in s2.iter().filter(|&&opponent| opponent > player) {
        let others: Vec<Rank> = s2.iter().copied().filter(|&r| r != opponent).collect();
        pairs.push((player, opponent));
        transpose(rest, &others, pairs, visit)?;
        pairs.pop();
    }
    ControlFlow::Continue(())
}
