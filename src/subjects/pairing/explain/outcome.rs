//! How a bracket ends.

use super::bracket::BracketExplainer;
use super::criteria::tally;
use super::passage::{Passage, Role};
use super::shortage::Remaining;
use crate::document::{Detail, Message, Text, msg, paragraph};
use crate::subjects::pairing::rules::{Facts, Measure, Rule};
use crate::subjects::pairing::trace::{BracketFacts, BracketKind, Outline};
use crate::tournament::PlayerId;

impl BracketExplainer<'_> {
    /// A candidate that `is_just_given` is not written out again.
    pub fn result(&self, is_just_given: bool) -> Passage {
        let (outline, accepted) = (self.outline, &self.bracket().accepted);
        let mut blemishes = blemishes(outline);
        if self.audience.detail != Detail::Full {
            blemishes.truncate(1);
        }
        let rule = outline.acceptance();
        let mut rules: Vec<Rule> = blemishes.iter().map(|measure| measure.rule).collect();
        let mut sentences = Vec::new();
        if !accepted.pairs.is_empty() {
            rules.push(rule);
            let faults = Text::and(blemishes.iter().map(|measure| self.blemish(measure)));
            sentences.push(self.verdict(faults, is_just_given));
            sentences.extend(self.why_not_the_tempting(&mut rules));
        }
        rules.extend(
            match (outline.incomplete, accepted.downfloaters.is_empty()) {
                (Some(_), _) => Some(Rule::RoundPairing),
                (None, true) => None,
                (None, false) if self.bracket().ends_the_round() => Some(Rule::Bye),
                (None, false) => Some(Rule::Floats),
            },
        );
        sentences.extend(self.outcome());
        Passage::new(Role::Result, rules, vec![paragraph(sentences)])
    }

    /// That the candidate is accepted. How one that is not perfect can be is said once in a round.
    fn verdict(&self, faults: Text, is_just_given: bool) -> Message {
        let (outline, mut accepted) = (self.outline, self.bracket().accepted.clone());
        if outline.incomplete.is_none() {
            // They are named when they float.
            accepted.downfloaters.clear();
        }
        let (candidate, article) = (
            self.shown(&accepted),
            self.facts.article(outline.acceptance()),
        );
        if outline.bracket.is_perfect {
            return match is_just_given {
                true => msg!("explain-perfect-at-once", article),
                false => msg!("explain-perfect", candidate, article),
            };
        }
        let is_news = |id: &'static str| self.said_in_round.is_first(&msg!(id));
        let id = match is_just_given {
            _ if outline.bracket.kind == BracketKind::Penultimate => "explain-best-now",
            true if is_news("explain-best-at-once") => "explain-best-at-once",
            true => "explain-best-at-once-short",
            false if is_news("explain-best") => "explain-best",
            false => "explain-best-short",
        };
        msg!(id, candidate, article, faults)
    }

    /// A candidate that a reader would take for better, unless it or its rule has been met on the way.
    pub fn why_not_the_tempting(&self, rules: &mut Vec<Rule>) -> Vec<Message> {
        let tempting = self.decision.tempting();
        let met = self.outline.deciding_rules();
        let Some((candidate, better, objection)) = tempting.filter(|(candidate, _, objection)| {
            !met.contains(&objection.rule)
                && !self.said.has_refuted(&[], |told, _| told == candidate)
        }) else {
            return Vec::new();
        };
        rules.extend([better, objection.rule]);
        let lead = msg!(
            "explain-tempting",
            candidate = self.shown(&candidate),
            article = self.facts.article(better)
        );
        self.refuted(lead, &candidate, &objection)
    }

    fn blemish(&self, measure: &Measure) -> Message {
        let kind = match measure.rule {
            Rule::TopscorerColourDifference => "difference",
            Rule::TopscorerColourRun => "run",
            Rule::DeniedPreference => "colour",
            Rule::DeniedStrongPreference => "strong",
            Rule::RepeatedUpfloat | Rule::EarlierUpfloat => "up",
            _ => "down",
        };
        msg!(
            "explain-blemish",
            kind = Text::Key(kind),
            players = tally(&measure.players),
            round = self.facts.earlier_round(measure.rule),
            article = self.facts.article(measure.rule)
        )
    }

    /// What becomes of those left over.
    pub fn outcome(&self) -> Vec<Message> {
        let (facts, bracket) = (self.facts, self.bracket());
        let players = &bracket.accepted.downfloaters[..];
        if let Some(dead_end) = self.outline.incomplete {
            let lead = msg!(
                "explain-dropped",
                article = facts.article(Rule::RoundPairing)
            );
            let remaining = Remaining::after(Some(bracket), &bracket.accepted.pairs);
            let Some(shortage) = facts.shortage(dead_end, remaining) else {
                return vec![lead];
            };
            // What fails here fails on completion when the bracket is paired again.
            let reason = shortage.reason(Rule::Completion, [Some(lead), None]);
            self.said.refute(&bracket.accepted, &reason);
            let name = msg!("explain-dropped-result").into();
            return self.said.tell(facts, &reason, name);
        }
        Vec::from_iter((!players.is_empty()).then(|| facts.left_over_sentence(bracket, players)))
    }
}

impl Facts {
    /// That these players, whom a bracket leaves unpaired, float down or get the bye.
    pub(super) fn left_over_sentence(
        &self,
        bracket: &BracketFacts,
        players: &[PlayerId],
    ) -> Message {
        let [bye, floats] = [Rule::Bye, Rule::Floats].map(|rule| self.article(rule));
        match bracket.ends_the_round() {
            true => msg!("explain-gets-bye", player = players, article = bye),
            false => msg!("explain-floats-down", players, article = floats),
        }
    }
}

/// What keeps a candidate from being perfect. A list of score differences is left out when its
/// players are already counted for the same float.
fn blemishes<'o>(outline: &'o Outline) -> Vec<&'o Measure> {
    let counted = |rule| outline.measure(rule).map(|measure| &measure.players);
    let adds_something = |measure: &&Measure| match measure.rule {
        Rule::RepeatedDownfloatGap => counted(Rule::RepeatedDownfloat) != Some(&measure.players),
        Rule::EarlierDownfloatGap => counted(Rule::EarlierDownfloat) != Some(&measure.players),
        Rule::RepeatedUpfloatGap | Rule::EarlierUpfloatGap => false,
        _ => true,
    };
    let all = outline.quality.iter().filter(|found| found.is_blemish());
    all.filter(adds_something).collect()
}
