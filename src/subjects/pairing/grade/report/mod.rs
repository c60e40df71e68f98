//! What to say about marked answers and audited tournaments.

mod answer;
mod audit;
mod boards;
mod class;
mod gradebook;
mod json;
mod pairing;
mod working;

pub(crate) use audit::audits_document;
pub(crate) use json::audits_json;

use std::collections::BTreeMap;

use super::finding::{Detail, Finding, Weight};
use super::misconception::Misconception;
use super::pairing::Source;
use super::sheet::Entry;
use super::solved::Solved;
use crate::document::{Block, Message, Text, Tone, msg};
use crate::exercise::Marks;
use crate::subjects::pairing::engine::Wish;
use crate::subjects::pairing::explain::{self, Facts};
use crate::subjects::pairing::rules::{Float, Rule};
use crate::subjects::pairing::trace::Candidate;
use crate::tournament::Attempt;

/// A round of a large open can differ on hundreds of boards. Past these, its findings are counted.
const MOST_TOLD_OF_A_RECORD: usize = 8;

/// Words the findings on one attempt at one round.
struct Teller<'a> {
    solved: &'a Solved,
    facts: Facts<'a>,
    attempt: &'a Attempt,
    source: Source,
}

/// A finding in words.
struct Told {
    heading: Message,
    body: Vec<Block>,
}

impl<'a> Teller<'a> {
    fn new(solved: &'a Solved, attempt: &'a Attempt, source: Source) -> Teller<'a> {
        Teller {
            solved,
            facts: Facts::new(&solved.position),
            attempt,
            source,
        }
    }

    /// Each finding under a heading of this level. Boards that only follow share one sentence.
    fn findings(&self, findings: &[Finding], level: u8) -> Vec<Block> {
        let mut blocks = Vec::new();
        let mut own = findings
            .iter()
            .filter(|f| !matches!(f.detail, Detail::Consequence));
        let most = match self.source {
            Source::Student => usize::MAX,
            Source::Record => MOST_TOLD_OF_A_RECORD,
        };
        for found in own.by_ref().take(most) {
            blocks.extend(self.finding(found, level, self.cost(found)));
        }
        blocks.extend(self.untold(own));
        blocks.extend(self.consequences(findings));
        blocks
    }

    /// One finding under its heading, with the misconceptions that explain it and any cost.
    fn finding(&self, found: &Finding, level: u8, cost: Option<Message>) -> Vec<Block> {
        let Some(Told { heading, mut body }) = self.tell(found) else {
            return Vec::new();
        };
        let named = found.misconceptions.iter();
        body.extend(named.map(|&named| paragraph(self.misconception(named))));
        body.extend(cost.map(|cost| paragraph(Text::from(cost).toned(Tone::Quiet))));
        let heading = match found.rule.filter(|_| found.weight != Weight::Remark) {
            Some(rule) if !matches!(found.detail, Detail::BlankCards(_)) => {
                let article = self.article(rule);
                msg!("grade-heading", what = heading, article = article)
            }
            _ => heading,
        };
        vec![Block::Heading(level, heading.into()), Block::Indented(body)]
    }

    fn untold<'f>(&self, findings: impl Iterator<Item = &'f Finding>) -> Option<Block> {
        let mut counts: BTreeMap<Rule, usize> = BTreeMap::new();
        for rule in findings.filter_map(|found| found.rule) {
            *counts.entry(rule).or_default() += 1;
        }
        let under =
            |(rule, count)| msg!("check-under", count = count, article = self.article(rule)).into();
        let counts: Vec<Text> = counts.into_iter().map(under).collect();
        (!counts.is_empty()).then(|| paragraph(msg!("check-untold", counts = Text::And(counts))))
    }

    fn tell(&self, found: &Finding) -> Option<Told> {
        Some(match &found.detail {
            Detail::Consequence => return None,
            Detail::Flaw(flaw) => self.flaw(found, flaw),
            Detail::Illegal(objection) => self.illegal(found, objection),
            Detail::Stuck(objection) => self.stuck(objection),
            Detail::Slip(slip) => self.slip(found, slip),
            Detail::Colours {
                given,
                right,
                ground,
            } => self.colours(found, *given, *right, *ground),
            Detail::BoardOrder {
                early,
                late,
                ground,
            } => self.board_order(*early, *late, *ground),
            Detail::Card(cells) => self.card(found, cells),
            Detail::BlankCards(places) => working::blank_cards(found, *places),
            Detail::Stranger => working::stranger(found),
            Detail::Group(wrong) => self.group(wrong),
            Detail::Outcome { noted, right } => working::outcome(noted, right),
            Detail::Reasons { cited, cases } => self.reasons(found, cited.as_ref(), cases),
            Detail::ColourReason {
                cited,
                right,
                ground,
            } => self.colour_reason(cited, *right, *ground),
            Detail::SpottedRule(cited) => self.spotted_rule(found, cited.as_ref()),
            Detail::SpottedPlayers(named) => working::spotted_players(found, named),
        })
    }

    fn cost(&self, found: &Finding) -> Option<Message> {
        match found.weight {
            Weight::FollowOn if self.source == Source::Record => Some(msg!("check-follows")),
            _ if self.source == Source::Record => None,
            Weight::FollowOn => Some(msg!("grade-cost-follows")),
            Weight::Remark => Some(msg!("grade-cost-remark")),
            Weight::Mistake if found.lost == Marks::ZERO => Some(msg!("grade-cost-none")),
            Weight::Mistake => Some(msg!("grade-cost", marks = found.lost)),
        }
    }

    fn consequences(&self, findings: &[Finding]) -> Option<Block> {
        let following = findings
            .iter()
            .filter(|f| matches!(f.detail, Detail::Consequence));
        let entries: Vec<Text> = following.filter_map(|f| self.entry(f.entry?)).collect();
        if entries.is_empty() {
            return None;
        }
        let entries = Text::And(entries);
        Some(paragraph(match self.source {
            Source::Student => msg!("grade-consequences", entries = entries),
            Source::Record => msg!("check-consequences", entries = entries),
        }))
    }

    fn misconception(&self, named: Misconception) -> Message {
        let article = |rule| self.article(rule);
        let belief = match named {
            Misconception::AlternationSkipped => {
                let (later, first) = (Rule::HigherRankedPreference, Rule::AlternateColours);
                return msg!(
                    "grade-skips-alternation",
                    whose = self.whose(),
                    later = article(later),
                    first = article(first)
                );
            }
            Misconception::InitialColourReversed => {
                let colour = self.solved.position.initial_colour;
                msg!(
                    "grade-belief-initial-colour",
                    colour = colour,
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
                    player = player,
                    round = round,
                    float = float_word(Some(float))
                )
            }
            Misconception::FloatsIgnored => msg!("grade-belief-no-floats"),
            Misconception::OtherEdition => {
                let edition = self.solved.position.edition;
                msg!(
                    "grade-belief-edition",
                    edition = edition,
                    other = edition.other()
                )
            }
        };
        msg!("grade-misconception", whose = self.whose(), belief = belief)
    }

    fn whose(&self) -> Text {
        Text::Key(match self.source {
            Source::Student => "yours",
            Source::Record => "record",
        })
    }

    fn article(&self, rule: Rule) -> Text {
        rule.cite(self.solved.position.edition)
    }

    /// A board or a bye as the attempt has it.
    fn entry(&self, entry: Entry) -> Option<Text> {
        Some(match entry {
            Entry::Board(place) => Text::from(*self.attempt.pairs.get(place)?),
            Entry::Bye(place) => wish_text(Wish::Bye(*self.attempt.byes.get(place)?)),
        })
    }

    /// What a heading calls the entry of a finding. A record has no board numbers to go by.
    fn place(&self, found: &Finding) -> Text {
        match (found.entry, self.source) {
            (Some(Entry::Board(place)), Source::Student) => {
                msg!("grade-board", number = place + 1).into()
            }
            (Some(entry @ Entry::Board(_)), Source::Record) => {
                self.entry(entry).unwrap_or(Text::EMPTY)
            }
            _ => msg!("grade-the-bye").into(),
        }
    }
}

fn paragraph(text: impl Into<Text>) -> Block {
    Block::Paragraph(text.into())
}

fn wish_text(wish: Wish) -> Text {
    match wish {
        Wish::Pair(players) => players.into(),
        Wish::Bye(player) => msg!("grade-bye-for", player = player).into(),
    }
}

/// The candidate may be only a part of one, so without pairs it does not say that there are none.
fn candidate_text(candidate: &Candidate) -> Text {
    match (&candidate.pairs[..], &candidate.downfloaters[..]) {
        ([], []) => msg!("grade-none").into(),
        ([], players) => msg!("grade-left-over", players = players).into(),
        _ => explain::candidate_text(candidate),
    }
}

fn float_word(float: Option<Float>) -> Message {
    match float {
        Some(Float::Down) => msg!("grade-downfloat"),
        Some(Float::Up) => msg!("grade-upfloat"),
        None => msg!("grade-none"),
    }
}
