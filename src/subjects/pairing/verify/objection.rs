//! The objection that some choices deserve.

use super::bracket::{Bracket, Choices};
use super::matching::{pairs_off, singles};
use super::players::{Pair, Rank, without};
use super::search::{Rated, Search};
use crate::document::{Message, msg};
use crate::subjects::pairing::rules::{Bar, Measure, Rule};
use crate::subjects::pairing::trace::{Candidate, Comparison, DeadEnd, Ground, Objection};
use crate::tournament::Edition;

impl Search<'_> {
    /// `None` if the choices lose nothing. Of the `given` objection only its proofs are used, and
    /// whether it shows a rival; one that is unsound is the error.
    pub fn objection(
        &mut self,
        accepted: &Rated,
        choices: &Choices,
        given: Option<&Objection>,
    ) -> Result<Option<Objection>, Message> {
        let (bracket, players) = (self.bracket, self.bracket.players);
        let bars = choices.pairs.iter().filter_map(|&(a, b)| players.bar(a, b));
        if let Some(objection) = bracket.barred(bars.collect(), &choices.pairs) {
            return Ok(Some(objection));
        }
        if let Some(proved) = given.and_then(|given| bracket.proved(choices, given)) {
            return Ok(Some(proved));
        }
        let shows_rival = given.is_some_and(|given| given.rival.is_some());
        let Some(rival) = self.best(choices, shows_rival) else {
            return bracket.impossibility(choices, given).map(Some);
        };
        let objection =
            worse(&rival, accepted, shows_rival).or_else(|| bracket.later(&rival, accepted));
        Ok(objection.map(|objection| Objection {
            rival: shows_rival.then(|| bracket.candidate(&rival.pairs)),
            ..objection
        }))
    }
}

fn worse(rival: &Rated, accepted: &Rated, names_players: bool) -> Option<Objection> {
    rival.compare(accepted).is_gt().then_some(())?;
    let shown = |measure: &Measure| {
        let mut shown = measure.clone();
        shown.players.retain(|_| names_players);
        shown
    };
    let comparisons: Vec<Comparison> = (rival.quality.iter().zip(&accepted.quality))
        .filter(|(own, best)| own.value > best.value)
        .map(|(own, best)| Comparison {
            rival: shown(own),
            accepted: shown(best),
        })
        .collect();
    Some(Objection::new(
        comparisons.first()?.rival.rule,
        Ground::Worse { comparisons },
    ))
}

impl Bracket<'_> {
    /// The objection to any illegal ones among `pairs`, under the most important criterion that
    /// they break.
    pub fn barred(&self, mut bars: Vec<Bar>, pairs: &[Pair]) -> Option<Objection> {
        bars.sort_by_key(|bar| bar.rule == Rule::SameAbsolutePreference);
        let rule = bars.first()?.rule;
        let barred_bye = match self.left_by(pairs)[..] {
            [left] if self.ends_the_round() && !self.players.complete(&[left], None) => {
                Some(self.players.id(left))
            }
            _ => None,
        };
        Some(Objection::new(rule, Ground::Barred { bars, barred_bye }))
    }

    fn later(&self, rival: &Rated, accepted: &Rated) -> Option<Objection> {
        let [own, best] = [rival, accepted].map(|rated| self.turn(&rated.pairs, None));
        (rival.compare(accepted).is_eq() && own > best)
            .then(|| Objection::new(best.parting_rule(&own), Ground::Later))
    }

    /// The objection to some pairs, if the given dead end settles it with no search.
    fn proved(&self, choices: &Choices, given: &Objection) -> Option<Objection> {
        let (Ground::DeadEnd { dead_end }, None, None) = (&given.ground, &given.rival, &choices.s1)
        else {
            return None;
        };
        let is_more_than_the_bye = dead_end.groups.len() > dead_end.opponents.len() + 1;
        let is_the_reason =
            self.must_complete() && (is_more_than_the_bye || !self.ends_the_round());
        let proof = is_the_reason.then(|| self.checked(dead_end, choices, None))?;
        Some(self.incomplete(proof.ok()?))
    }

    fn incomplete(&self, dead_end: DeadEnd) -> Objection {
        let rule = match self.players.edition() {
            Edition::Dutch2017 if self.ends_the_round() => Rule::RoundPairing,
            _ => Rule::Completion,
        };
        Objection::new(rule, Ground::DeadEnd { dead_end })
    }

    /// Why no candidate has these legal choices.
    fn impossibility(
        &self,
        choices: &Choices,
        given: Option<&Objection>,
    ) -> Result<Objection, Message> {
        if let Some(shortage) = self.shortage(choices, given)? {
            return Ok(shortage);
        }
        let rival = given.and_then(|given| given.rival.clone());
        let floaters = (rival.as_ref().map(|rival| self.example(choices, rival))).transpose()?;
        let left_over = self.left_over(choices);
        if !left_over.is_empty() {
            if floaters.is_some_and(|floaters| floaters.len() != 1) {
                return Err(msg!("verify-proof-rival"));
            }
            let players = self.players.ids(&left_over);
            let objection = Objection::new(Rule::SecondBye, Ground::ByeBarred { players });
            return Ok(Objection { rival, ..objection });
        }
        let dead_end = match given.map(|given| &given.ground) {
            Some(Ground::DeadEnd { dead_end }) => self.checked(dead_end, choices, floaters)?,
            _ => DeadEnd::default(),
        };
        let objection = self.incomplete(dead_end);
        Ok(Objection { rival, ..objection })
    }

    /// The objection to subgroups whose S1 cannot all be given opponents.
    fn shortage(
        &self,
        choices: &Choices,
        given: Option<&Objection>,
    ) -> Result<Option<Objection>, Message> {
        let Some(s1) = &choices.s1 else {
            return Ok(None);
        };
        let (free, may_pair) = (self.free(choices), |a, b| self.may_pair(choices, a, b));
        let s2 = without(&free, s1);
        if pairs_off(&free, s2.len() - s1.len(), may_pair, |p| !choices.in_s1(p)) {
            return Ok(None);
        }
        let (players, opponents, bars) = match given.map(|given| &given.ground) {
            Some(Ground::TooFewOpponents {
                players, opponents, ..
            }) => {
                let bars = self.players.check_shortage([s1, &s2], players, opponents)?;
                (players.clone(), opponents.clone(), bars)
            }
            _ => Default::default(),
        };
        // Colours are blamed whenever they are needed for the proof.
        let rule = [
            Rule::SameAbsolutePreference,
            Rule::Rematch,
            Rule::ProhibitedPair,
        ]
        .into_iter()
        .find(|&rule| bars.iter().any(|bar| bar.rule == rule));
        let ground = Ground::TooFewOpponents {
            players,
            opponents,
            bars,
        };
        Ok(Some(Objection::new(rule.unwrap_or(Rule::Rematch), ground)))
    }

    /// In the bracket that ends the round, those who can be its only downfloater.
    fn left_over(&self, choices: &Choices) -> Vec<Rank> {
        if !self.ends_the_round() {
            return Vec::new();
        }
        let may_pair = |a, b| self.may_pair(choices, a, b);
        match (
            singles(&self.free(choices), may_pair),
            &choices.floaters[..],
        ) {
            ((1, players), []) => players,
            ((0, _), &[floater]) => vec![floater],
            _ => Vec::new(),
        }
    }

    /// The downfloaters of a rival, which must be a legal candidate with the choices.
    fn example(&self, choices: &Choices, rival: &Candidate) -> Result<Vec<Rank>, Message> {
        let ranks = self
            .players
            .ranks(rival.pairs.as_flattened())
            .unwrap_or_default();
        let pairs: Vec<Pair> = ranks.as_chunks().0.iter().map(|&[a, b]| (a, b)).collect();
        match self.allows(choices, &pairs) && self.candidate(&pairs) == *rival {
            true => Ok(self.left_by(&pairs)),
            false => Err(msg!("verify-proof-rival")),
        }
    }

    /// A dead end is about the rival's downfloaters or, with no rival, about all who are not paired
    /// yet. At the end of the round several downfloaters are one in themselves.
    fn checked(
        &self,
        proof: &DeadEnd,
        choices: &Choices,
        floaters: Option<Vec<Rank>>,
    ) -> Result<DeadEnd, Message> {
        let stranded = |floaters: &Vec<Rank>| DeadEnd {
            groups: floaters.iter().map(|&p| vec![self.players.id(p)]).collect(),
            opponents: Vec::new(),
            bye: self.players.is_odd(),
        };
        let could_meet =
            |floaters: &&Vec<Rank>| floaters.len() > 1 && self.players.complete(floaters, None);
        if let Some(floaters) = floaters
            .as_ref()
            .filter(|_| self.ends_the_round())
            .filter(could_meet)
        {
            return Ok(stranded(floaters));
        }
        let open = floaters.unwrap_or_else(|| self.left_by(&choices.pairs));
        self.players
            .check_dead_end(&self.with_lower(&open), proof)?;
        Ok(proof.clone())
    }
}
