//! Why one of two equally good candidates is generated first.

use super::objection::Case;
use crate::document::{Message, Text, msg};
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::{BracketFacts, Candidate};
use crate::tournament::PlayerId;

impl Case<'_> {
    /// Sentences in which "it" is the later candidate.
    pub fn generated_later(&self) -> Vec<Message> {
        let Some((bracket, rival)) = self.bracket.zip(self.objection.rival.as_ref()) else {
            return Vec::new();
        };
        match self.objection.rule {
            Rule::MovedDownChoice => vec![self.later_set(bracket, rival)],
            Rule::Exchange => self.later_exchange(bracket, rival),
            _ => Vec::from_iter(self.later_transposition(bracket, rival)),
        }
    }

    fn later_set(&self, bracket: &BracketFacts, rival: &Candidate) -> Message {
        let [own, other] =
            [rival, &bracket.accepted].map(|both| Text::Sequence(bracket.paired_moved_down(both)));
        msg!("explain-later-set", own, other)
    }

    fn later_transposition(&self, bracket: &BracketFacts, rival: &Candidate) -> Option<Message> {
        let mut both = rival.pairs.iter().zip(&bracket.accepted.pairs);
        let (&[player, own], &[_, other]) = both.find(|(own, other)| own != other)?;
        Some(msg!("explain-later-transposition", player, own, other))
    }

    fn later_exchange(&self, bracket: &BracketFacts, rival: &Candidate) -> Vec<Message> {
        let [own, other] = [rival, &bracket.accepted].map(|both| Swap::of(bracket, both));
        let (s1, s2) = own.remainder.split_at(own.border);
        let needed = msg!(
            "explain-later-needs-exchange",
            s1 = Text::Sequence(s1.to_vec()),
            s2 = Text::Sequence(s2.to_vec()),
            leaving = own.players(&own.leaving),
            entering = own.players(&own.entering)
        );
        if other.leaving.is_empty() {
            return vec![needed, msg!("explain-later-no-exchange")];
        }
        let earlier = msg!(
            "explain-later-other-exchange",
            leaving = other.players(&other.leaving),
            entering = other.players(&other.entering)
        );
        let reason = if own.leaving.len() != other.leaving.len() {
            msg!("explain-exchange-fewer")
        } else if own.spread() != other.spread() {
            msg!(
                "explain-exchange-closer",
                own = own.spread(),
                other = other.spread()
            )
        } else if own.leaving != other.leaving {
            msg!("explain-exchange-lower-leaves", spread = own.spread())
        } else {
            msg!("explain-exchange-higher-enters")
        };
        vec![needed, earlier, reason]
    }
}

/// The least exchange that gives a candidate. Players are known by their place in the remainder.
struct Swap {
    remainder: Vec<PlayerId>,
    /// The size of S1.
    border: usize,
    leaving: Vec<usize>,
    entering: Vec<usize>,
}

impl Swap {
    fn of(bracket: &BracketFacts, candidate: &Candidate) -> Swap {
        let (with_moved_down, pairs): (Vec<[PlayerId; 2]>, Vec<_>) =
            (candidate.pairs.iter()).partition(|pair| bracket.moved_down.contains(&pair[0]));
        let mut remainder = bracket.residents.clone();
        remainder.retain(|id| !with_moved_down.as_flattened().contains(id));
        let border = pairs.len().min(remainder.len());
        let is_in_s1 = |place: &usize| pairs.iter().any(|pair| pair[0] == remainder[*place]);
        Swap {
            leaving: (0..border).filter(|place| !is_in_s1(place)).collect(),
            entering: (border..remainder.len()).filter(is_in_s1).collect(),
            border,
            remainder,
        }
    }

    fn players(&self, places: &[usize]) -> Vec<PlayerId> {
        places.iter().map(|&place| self.remainder[place]).collect()
    }

    /// The sum of the places that enter S1, less the sum of those that leave it.
    fn spread(&self) -> usize {
        (self.entering.iter().sum::<usize>()).saturating_sub(self.leaving.iter().sum())
    }
}
