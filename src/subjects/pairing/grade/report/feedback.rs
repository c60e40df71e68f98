//! From diagnoses to findings in words.

use std::collections::BTreeMap;

use super::{Feedback, steps, working};
use crate::document::{Block, Message, Section, Text, msg, paragraph};
use crate::subject::{
    Comparison, Entry, EntryFault, Finding, FindingKind, Judged, Marks, Record, Source, Weight,
};
use crate::subjects::pairing::grade::diagnosis::{
    Cause, Credit, Diagnosis, Misconception, RightPart, Surcharge,
};
use crate::subjects::pairing::grade::key::Key;
use crate::subjects::pairing::played::compared;
use crate::subjects::pairing::rules::{Float, Rule};
use crate::tournament::Attempt;

impl Feedback<'_> {
    /// On a student's reply.
    pub fn on<'a>(key: &'a Key, reply: &'a Record) -> Feedback<'a> {
        Feedback {
            key,
            attempt: reply.pairing(),
            source: Source::Student,
        }
    }

    /// A student's findings, whose losses are out of `counted`.
    pub fn judged(&self, findings: &[Diagnosis], counted: Marks) -> Judged {
        Judged {
            findings: findings.iter().map(|found| self.charged(found)).collect(),
            counted,
            comparison: None,
            closing: Vec::from_iter(self.consequences(findings)),
        }
    }

    /// The findings on a record: so many in words, and the rest counted. Boards that only follow
    /// share a sentence.
    pub fn of_record(&self, findings: &[Diagnosis], most: usize) -> Vec<Block> {
        let mut blocks = Vec::new();
        let mut own = findings.iter().filter(|found| !found.only_follows());
        for found in own.by_ref().take(most) {
            let note = (found.weight == Weight::FollowOn).then(|| msg!("check-follows"));
            blocks.extend(self.finding(found).told(note));
        }
        blocks.extend(self.untold(own));
        blocks.extend(self.consequences(findings));
        blocks
    }

    /// The players of the `untraced` entries differ too, though no finding says why.
    pub fn comparison(&self, findings: &[Diagnosis], untraced: &[Entry]) -> Comparison {
        let mut faults = Vec::from_iter(untraced.iter().map(|&own| (own, EntryFault::Players)));
        for found in findings {
            let (entries, fault) = match (&found.cause, found.kind) {
                (Cause::Flaw(flaw), _) => (&flaw.spoilt[..], EntryFault::Void),
                (Cause::Consequence(_), _) => (found.entry.as_slice(), EntryFault::Follows),
                (_, FindingKind::Illegal) => (found.entry.as_slice(), EntryFault::Illegal),
                (_, FindingKind::Colour) => (found.entry.as_slice(), EntryFault::Colours),
                _ => (found.entry.as_slice(), EntryFault::Players),
            };
            faults.extend(entries.iter().map(|&entry| (entry, fault)));
        }
        compared(self.key, self.attempt, self.source, &faults)
    }

    /// One finding, with what its cost stands for.
    fn charged(&self, found: &Diagnosis) -> Finding {
        let mut finding = self.finding(found);
        let sentence = |surcharge: &Surcharge| match *surcharge {
            Surcharge::Consequences => msg!("grade-with-consequences"),
            Surcharge::TestedRule(rule) => msg!("grade-tested-rule", rule = self.key.named(rule)),
        };
        if let Some(words) = finding
            .words
            .as_mut()
            .filter(|_| !found.surcharges.is_empty())
        {
            words.push(paragraph(found.surcharges.iter().map(sentence)));
        }
        finding
    }

    /// One finding, with no cost and without the right boards.
    pub fn alone(&self, found: &Diagnosis) -> Vec<Block> {
        Vec::from_iter(self.finding(found).told(None))
    }

    /// One finding in words, with the misconceptions that explain it.
    pub fn finding(&self, found: &Diagnosis) -> Finding {
        let right_part = found.right_part.as_ref().map(working::right_part);
        let words = self.tell(found).map(|mut words| {
            // The words on a true reason are about that already.
            if found.right_part != Some(RightPart::Reason) {
                let sentence = right_part.clone();
                words.blocks.extend(sentence.map(|own| paragraph([own])));
            }
            let named = found.misconceptions.iter();
            words
                .blocks
                .extend(named.map(|&named| paragraph([self.misconception(named)])));

            let is_cited =
                found.weight != Weight::Remark && !matches!(found.cause, Cause::BlankCards(_));
            if let Some(rule) = found.rule.filter(|_| is_cited) {
                let article = self.key.article(rule);
                words.heading = msg!("grade-heading", what = words.heading, article).into();
            }
            words
        });
        let mut finding = found.finding(self.key.edition());
        finding.is_blank |=
            matches!(found.cause, Cause::Flaw(_)) && *self.attempt == Attempt::default();
        Finding {
            words,
            right_part,
            ..finding
        }
    }

    fn untold<'f>(&self, findings: impl Iterator<Item = &'f Diagnosis>) -> Option<Block> {
        let mut counts: BTreeMap<Rule, usize> = BTreeMap::new();
        for rule in findings.filter_map(|found| found.rule) {
            *counts.entry(rule).or_default() += 1;
        }
        let under = |(rule, count)| msg!("check-under", count, article = self.key.article(rule));
        let counts = Vec::from_iter(counts.into_iter().map(under));
        (!counts.is_empty()).then(|| paragraph([msg!("check-untold", counts = Text::and(counts))]))
    }

    fn tell(&self, found: &Diagnosis) -> Option<Section> {
        Some(match &found.cause {
            Cause::Consequence(_) => return None,
            Cause::Flaw(flaw) => flaw.words(
                self.attempt,
                match self.key.has_bye() {
                    true => msg!("grade-one-bye"),
                    false => msg!("grade-no-bye"),
                },
            ),
            Cause::Illegal(objection) => self.illegal(found, objection),
            Cause::Stuck(objection) => self.stuck(objection),
            Cause::Slip(slip) => self.slip(found, slip),
            Cause::Colours {
                given,
                right,
                ground,
            } => self.colours(found, *given, *right, *ground),
            Cause::BoardOrder {
                early,
                late,
                ground,
            } => self.board_order(*early, *late, *ground),
            Cause::Card(cells) => self.card(found, cells),
            Cause::BlankCards(places) => working::blank_cards(found, *places),
            Cause::Stranger => working::stranger(found),
            Cause::Group(wrong) => self.group(wrong),
            Cause::Outcome { noted, right } => working::outcome(noted, right),
            Cause::Reasons { cited, cases } => self.reasons(found, cited.as_ref(), cases),
            Cause::ColourReason {
                cited,
                right,
                ground,
            } => self.colour_reason(cited, *right, *ground),
            Cause::Shortfall(tally) => steps::shortfall(tally),
            Cause::SpottedRule(cited, truth) => {
                self.spotted_rule(found, cited.as_ref(), truth.as_ref())
            }
            Cause::SpottedPlayers(named) => working::spotted_players(found, named),
        })
    }

    fn consequences(&self, findings: &[Diagnosis]) -> Option<Block> {
        let sentence = |credit| {
            let earns_it =
                |f: &&Diagnosis| matches!(f.cause, Cause::Consequence(own) if own == credit);
            let following = findings.iter().filter(earns_it);
            let entries = Vec::from_iter(following.filter_map(|f| f.entry?.text(self.attempt)));
            let entries = Text::And(Some(entries).filter(|all| !all.is_empty())?);
            Some(match (self.source, credit) {
                (Source::Record, _) => msg!("check-consequences", entries),
                (_, Credit::Full) => msg!("grade-consequences", entries),
                (_, Credit::Half) => msg!("grade-consequences-half", entries),
                (_, Credit::Nothing) => msg!("grade-consequences-lost", entries),
            })
        };
        let all = [Credit::Full, Credit::Half, Credit::Nothing].map(sentence);
        all.iter()
            .any(Option::is_some)
            .then(|| paragraph(all.into_iter().flatten()))
    }

    fn misconception(&self, named: Misconception) -> Message {
        let article = |rule| self.key.article(rule);
        let belief = match named {
            Misconception::AlternationSkipped => {
                let (later, first) = (Rule::HigherRankedPreference, Rule::AlternateColours);
                return msg!(
                    "grade-skips-alternation",
                    whose = self.source.whose(),
                    later = article(later),
                    first = article(first)
                );
            }
            Misconception::InitialColourReversed => {
                let colour = self.key.position.initial_colour;
                msg!(
                    "grade-belief-initial-colour",
                    colour,
                    other = colour.opposite()
                )
            }
            Misconception::AbsenteesCounted => msg!(
                "grade-belief-absentees",
                article = article(Rule::InitialColour)
            ),
            Misconception::ForfeitAsGame => msg!("grade-belief-forfeit-game"),
            Misconception::ForfeitAsColour => msg!("grade-belief-forfeit-colour"),
            Misconception::ExchangeOrder => {
                msg!("grade-belief-exchange", article = article(Rule::Exchange))
            }
            Misconception::ByeFloatForgotten => {
                msg!("grade-belief-bye-float", article = article(Rule::Floats))
            }
            Misconception::FloatForgotten {
                player,
                round,
                float,
            } => {
                msg!(
                    "grade-belief-float",
                    player,
                    round,
                    float = float_word(float)
                )
            }
            Misconception::FloatsIgnored => msg!("grade-belief-no-floats"),
            Misconception::OtherEdition => {
                let edition = self.key.position.edition;
                msg!("grade-belief-edition", edition, other = edition.other())
            }
        };
        msg!("grade-misconception", whose = self.source.whose(), belief)
    }
}

fn float_word(float: Float) -> Message {
    match float {
        Float::Down => msg!("grade-downfloat"),
        Float::Up => msg!("grade-upfloat"),
    }
}
