//! How a bracket ends.

use super::bracket::BracketExplainer;
use super::criteria::tally;
use super::objection::Voice;
use super::passage::{Detail, Passage, Role, paragraph};
use crate::document::{Message, Text, msg};
use crate::subjects::pairing::rules::{Measure, Rule};

impl BracketExplainer<'_> {
    /// A candidate that `is_just_given` is not written out again.
    pub fn result(&self, is_just_given: bool) -> Passage {
        let (outline, accepted) = (self.outline, &self.bracket().accepted);
        let mut blemishes = blemishes(outline.quality);
        if self.audience.detail != Detail::Full {
            blemishes.truncate(1);
        }
        let rule = outline.acceptance();
        let mut rules: Vec<Rule> = blemishes.iter().map(|measure| measure.rule).collect();
        let mut sentences: Vec<Text> = Vec::new();
        if !accepted.pairs.is_empty() {
            rules.push(rule);
            let faults = blemishes.iter().map(|measure| self.blemish(measure).into());
            let verdict = msg!(
                match (outline.is_perfect, is_just_given) {
                    (true, true) => "explain-perfect-at-once",
                    (true, false) => "explain-perfect",
                    (false, true) => "explain-best-at-once",
                    (false, false) => "explain-best",
                },
                candidate = self.shown(accepted),
                article = self.facts.article(rule),
                faults = Text::And(faults.collect())
            );
            sentences.push(verdict.into());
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

    /// A candidate that a reader would take for better, unless its rule has been met on the way.
    fn why_not_the_tempting(&self, rules: &mut Vec<Rule>) -> Vec<Text> {
        let tempting = self.decision.tempting();
        let met = self.outline.deciding_rules();
        let Some((candidate, better, objection)) =
            tempting.filter(|(.., objection)| !met.contains(&objection.rule))
        else {
            return Vec::new();
        };
        rules.extend([better, objection.rule]);
        let lead = msg!(
            "explain-tempting",
            candidate = self.shown(&candidate),
            article = self.facts.article(better)
        );
        let case = self.case(&objection, Voice::Candidate, &candidate.pairs);
        [vec![lead.into()], case.sentences()].concat()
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
    pub fn outcome(&self) -> Vec<Text> {
        let (facts, bracket) = (self.facts, self.bracket());
        let players = &bracket.accepted.downfloaters[..];
        if let Some(dead_end) = self.outline.incomplete {
            let article = facts.article(Rule::RoundPairing);
            let paired = bracket.accepted.pairs.as_flattened();
            let proof = facts.dead_end_sentences(dead_end, Some(bracket), paired);
            return [
                vec![msg!("explain-dropped", article = article).into()],
                proof,
            ]
            .concat();
        }
        let sentence = match (players, bracket.ends_the_round()) {
            ([], _) => return Vec::new(),
            (_, true) => msg!(
                "explain-gets-bye",
                player = players,
                article = facts.article(Rule::Bye)
            ),
            (_, false) => msg!(
                "explain-floats-down",
                players = players,
                article = facts.article(Rule::Floats)
            ),
        };
        vec![sentence.into()]
    }
}

/// What keeps a candidate from being perfect. A list of score differences is left out when its
/// players are already counted for the same float.
fn blemishes(quality: &[Measure]) -> Vec<&Measure> {
    let counted = |rule| {
        quality
            .iter()
            .find(|measure| measure.rule == rule)
            .map(|measure| &measure.players)
    };
    let adds_something = |measure: &&Measure| match measure.rule {
        Rule::RepeatedDownfloatGap => counted(Rule::RepeatedDownfloat) != Some(&measure.players),
        Rule::EarlierDownfloatGap => counted(Rule::EarlierDownfloat) != Some(&measure.players),
        Rule::RepeatedUpfloatGap | Rule::EarlierUpfloatGap => false,
        _ => true,
    };
    quality
        .iter()
        .filter(|measure| measure.is_blemish())
        .filter(adds_something)
        .collect()
}
