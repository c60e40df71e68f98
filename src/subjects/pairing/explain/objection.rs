//! Why a choice or a candidate loses.

use super::facts::candidate_text;
use super::shortage::{Remaining, Shortage};
use crate::document::{Block, Message, Text, msg, paragraph};
use crate::subjects::pairing::rules::{Facts, Measure, Rule};
use crate::subjects::pairing::trace::{BracketFacts, Candidate, Ground, Objection};
use crate::tournament::PlayerId;

/// What an objection is to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voice {
    /// A choice, judged by the best candidate that has it.
    Choice,
    /// A whole candidate, which has just been shown.
    Candidate,
}

/// Why something loses, with the numbers that decide. `bracket` is the one in which it was judged;
/// give `None` only for an objection that belongs to no bracket.
pub(crate) fn objection_blocks(
    facts: &Facts,
    bracket: Option<&BracketFacts>,
    objection: &Objection,
    voice: Voice,
) -> Vec<Block> {
    let case = Case::new(facts, bracket, objection, voice, &[]);
    let reason = paragraph(case.sentences());
    [reason].into_iter().chain(case.key()).collect()
}

/// One objection, and all that its wording needs.
pub(super) struct Case<'a> {
    pub facts: &'a Facts,
    pub bracket: Option<&'a BracketFacts>,
    pub objection: &'a Objection,
    pub voice: Voice,
    /// The pairs that the choice or candidate fixes, where the caller knows them.
    pub fixed: Vec<[PlayerId; 2]>,
    /// The one of them that is being tried.
    pub pair: Option<[PlayerId; 2]>,
}

impl<'a> Case<'a> {
    pub fn new(
        facts: &'a Facts,
        bracket: Option<&'a BracketFacts>,
        objection: &'a Objection,
        voice: Voice,
        fixed: &[[PlayerId; 2]],
    ) -> Case<'a> {
        Case {
            facts,
            bracket,
            objection,
            voice,
            fixed: fixed.to_vec(),
            pair: None,
        }
    }

    /// The rival, the rule on which it loses, and the evidence.
    pub fn sentences(&self) -> Vec<Message> {
        let lead = self.lead(self.objection.rival.as_ref());
        lead.into_iter().chain(self.details()).collect()
    }

    /// The evidence, and what holds for this rival alone.
    pub fn details(&self) -> Vec<Message> {
        let mut details = self.evidence();
        if let Some(entries) = self.psd_entries() {
            details.insert(details.len().min(1), entries);
        }
        details.extend(self.later_floats());
        details
    }

    /// Names what loses, so that the evidence can call it "it".
    pub fn lead(&self, rival: Option<&Candidate>) -> Option<Message> {
        let rule = self.facts.named(self.objection.rule);
        let voice = Text::Key(match self.voice {
            Voice::Choice => "choice",
            Voice::Candidate => "candidate",
        });
        let rival = rival
            .filter(|_| self.voice != Voice::Candidate)
            .map(candidate_text);
        let article = self.facts.article(self.objection.rule);
        Some(match (&self.objection.ground, rival) {
            (Ground::Barred { .. } | Ground::ByeBarred { .. }, _) => match self.voice {
                Voice::Candidate => msg!("explain-illegal"),
                Voice::Choice => return None,
            },
            (Ground::TooFewOpponents { .. }, _) => return None,
            (Ground::DeadEnd { .. }, Some(rival)) => {
                msg!("explain-incomplete-example", rule = article, rival)
            }
            (Ground::DeadEnd { .. }, None) => {
                msg!("explain-incomplete", voice, rule = article)
            }
            (Ground::Worse { .. }, Some(rival)) => {
                msg!("explain-loses-shown", rival, rule)
            }
            (Ground::Worse { .. }, None) => msg!("explain-loses", voice, rule),
            (Ground::Later, Some(rival)) => {
                msg!("explain-later-shown", rival, rule)
            }
            (Ground::Later, None) => msg!("explain-later", voice, rule),
        })
    }

    pub fn evidence(&self) -> Vec<Message> {
        let facts = self.facts;
        match &self.objection.ground {
            Ground::Barred { bars, .. } => {
                [facts.bar_sentences(bars), self.barred_bye_too()].concat()
            }
            Ground::TooFewOpponents {
                players,
                opponents,
                bars,
            } => {
                let shortage = msg!(
                    if opponents.is_empty() {
                        "explain-no-opponent"
                    } else {
                        "explain-few-opponents"
                    },
                    players = &players[..],
                    opponents = &opponents[..],
                    article = facts.article(self.objection.rule)
                );
                [vec![shortage], facts.few_bar_sentences(bars)].concat()
            }
            Ground::ByeBarred { players } => {
                let left = Text::or(players.iter().copied());
                let lead = (self.bracket).map(|_| msg!("explain-bye-would-go", players = left));
                [Vec::from_iter(lead), facts.bye_bar_sentences(players)].concat()
            }
            Ground::DeadEnd { .. } => (self.shortage())
                .map(|shortage| shortage.sentences(facts))
                .unwrap_or_default(),
            Ground::Worse { comparisons } => (comparisons.first())
                .map(|first| self.comparison(first))
                .unwrap_or_default(),
            Ground::Later => self.generated_later(),
        }
    }

    /// The proof, if the objection is a dead end.
    pub fn shortage(&self) -> Option<Shortage> {
        let Ground::DeadEnd { dead_end } = &self.objection.ground else {
            return None;
        };
        let rival = self.objection.rival.as_ref();
        let pairs = rival.map_or(&self.fixed, |rival| &rival.pairs);
        self.facts
            .shortage(dead_end, Remaining::after(self.bracket, pairs))
    }

    /// Where the fixed pairs leave one player of the last bracket, who may not have the bye.
    pub fn barred_bye_too(&self) -> Vec<Message> {
        let Ground::Barred {
            barred_bye: Some(player),
            ..
        } = self.objection.ground
        else {
            return Vec::new();
        };
        let left = msg!("explain-bye-too", player);
        [vec![left], self.facts.bye_bar_sentences(&[player])].concat()
    }

    /// Where colours or floats decide, the later counts of floats on which the rival is worse too.
    pub fn later_floats(&self) -> Option<Message> {
        let faults = Vec::from_iter(self.later_measures().map(|own| self.facts.fault_of(own)));
        (!faults.is_empty()).then(|| msg!("explain-worse-too", faults = Text::and(faults)))
    }

    pub fn later_measures(&self) -> impl Iterator<Item = &Measure> {
        let comparisons = match &self.objection.ground {
            Ground::Worse { comparisons }
                if self.objection.rule >= Rule::TopscorerColourDifference =>
            {
                &comparisons[..]
            }
            _ => &[],
        };
        let later = comparisons.iter().skip(1).map(|both| &both.rival);
        later.filter(|own| (Rule::RepeatedDownfloat..=Rule::EarlierUpfloat).contains(&own.rule))
    }
}
