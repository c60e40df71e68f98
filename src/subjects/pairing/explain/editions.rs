//! Where the two editions part on one round, and why.

use serde::Serialize;

use super::objection::{Case, Voice};
use super::shortage::Remaining;
use super::why_not::{pairings_table, pairs_of, shortened};
use crate::document::{Block, Message, Section, Text, Tone, msg, paragraph, section};
use crate::subjects::pairing::board_order::with_fixed;
use crate::subjects::pairing::explain::pairing_table;
use crate::subjects::pairing::rules::{Facts, Rule};
use crate::subjects::pairing::solution::{Decision, Solution, Unpairable};
use crate::subjects::pairing::trace::{BracketFacts, BracketKind, Candidate, DeadEnd, Objection};
use crate::tournament::{Edition, Pairing, PlayerId, Position};

/// One round under both editions.
#[derive(Serialize)]
pub(crate) struct EditionComparison {
    /// The rule that makes the pairings differ, if they do.
    pub cause: Option<Rule>,
    /// That of 2017, then that of 2026.
    pub editions: [EditionOutcome; 2],
    #[serde(skip)]
    pub document: Section,
}

#[derive(Serialize)]
pub(crate) struct EditionOutcome {
    rules: Edition,
    /// `None` if this edition cannot pair the round.
    pairing: Option<Pairing>,
    /// The first of its brackets to turn down the other edition's pairs.
    bracket: Option<u16>,
    /// The article on which it does so.
    article: Option<&'static str>,
}

/// Pairs a position under both editions. Fails if neither can.
pub(crate) fn compare_editions(position: &Position) -> Result<EditionComparison, Unpairable> {
    let facts = Edition::ALL.map(|edition| {
        Facts::new(Position {
            edition,
            ..position.clone()
        })
    });
    let solved = facts.clone().map(Solution::of);
    if let [Err(old), Err(new)] = &solved {
        let is_old = position.edition == Edition::Dutch2017;
        return Err(Unpairable::clone(if is_old { old } else { new }));
    }
    let [old, new] = [0, 1].map(|side| {
        let [own, other] = [side, 1 - side].map(|side| solved[side].as_ref().ok());
        Side {
            facts: &facts[side],
            pairing: own.map(|own| &own.pairing),
            dead_end: solved[side].as_ref().err().map(|stuck| &stuck.dead_end),
            parting: (own.zip(other))
                .and_then(|(own, other)| Parting::find(&own.brackets, &other.pairing)),
        }
    });
    let cause = cause(&old, &new);
    let mut document = document(&old, &new, cause);
    if let Some(note) = position.fixed_note() {
        document.paragraph(note);
    }
    Ok(EditionComparison {
        cause,
        document,
        editions: [old, new].map(|side| side.outcome()),
    })
}

struct Side<'a> {
    facts: &'a Facts,
    pairing: Option<&'a Pairing>,
    dead_end: Option<&'a DeadEnd>,
    parting: Option<Parting>,
}

/// Where one edition turns down what the other does.
struct Parting {
    number: u16,
    bracket: BracketFacts,
    candidate: Candidate,
    objection: Objection,
}

impl Parting {
    fn find(decisions: &[Decision], other: &Pairing) -> Option<Parting> {
        let pairs = pairs_of(other);
        decisions.iter().find_map(|decision| {
            Some(Parting {
                objection: decision.object_to_candidate(&pairs)?,
                number: decision.number(),
                bracket: decision.facts(),
                candidate: decision.candidate_of(&pairs),
            })
        })
    }
}

impl Side<'_> {
    fn outcome(&self) -> EditionOutcome {
        let rules = self.facts.edition();
        EditionOutcome {
            rules,
            pairing: (self.pairing.cloned()).map(|own| with_fixed(&self.facts.position, own)),
            bracket: self.parting.as_ref().map(|parting| parting.number),
            article: (self.parting.as_ref())
                .and_then(|parting| parting.objection.rule.article(rules)),
        }
    }

    fn heading(&self) -> Message {
        msg!("explain-editions-under", edition = self.facts.edition())
    }

    fn section(&self) -> Option<Block> {
        let (facts, heading) = (self.facts, self.heading());
        if let Some(dead_end) = self.dead_end {
            let lead = vec![msg!("explain-editions-unpairable")];
            let shortage = facts.shortage(dead_end, Remaining::after(None, &[]));
            let proof = shortage.iter().flat_map(|found| found.sentences(facts));
            let mut blocks = vec![paragraph(lead.into_iter().chain(proof))];
            blocks.extend(shortage.iter().flat_map(|found| found.table(facts)));
            return Some(section(heading, blocks));
        }
        let parting = self.parting.as_ref()?;
        let (bracket, candidate) = (&parting.bracket, &parting.candidate);
        let mut setting = vec![msg!("why-in-bracket", number = parting.number)];
        setting.extend(facts.setting(bracket));
        let accepted = shortened(&bracket.accepted, candidate);
        setting.push(msg!("why-accepted", candidate = accepted));
        let (why, fixed) = (&parting.objection, &candidate.pairs);
        let case = Case::new(facts, Some(bracket), why, Voice::Candidate, fixed);
        let other = msg!(
            "explain-editions-other",
            edition = facts.edition().other(),
            candidate = shortened(candidate, &bracket.accepted)
        );
        let reason = paragraph([vec![other], case.sentences()].concat());
        let blocks = [paragraph(setting), reason].into_iter().chain(case.key());
        Some(section(heading, blocks.collect()))
    }
}

/// Each edition turns down the other's candidate on some rule. On the more important of the two,
/// one edition sees a difference that the other does not.
fn cause(old: &Side, new: &Side) -> Option<Rule> {
    if old.pairing == new.pairing {
        return None;
    }
    // Only the ban on a second bye can make a round pairable under one edition alone.
    if old.pairing.is_none() || new.pairing.is_none() {
        return Some(Rule::SecondBye);
    }
    let partings = [&old.parting, &new.parting].into_iter().flatten();
    let Some(rule) = partings.map(|parting| parting.objection.rule).min() else {
        return Some(Rule::BoardOrder);
    };
    let is_collapsed = (old.parting.as_ref())
        .is_some_and(|parting| parting.bracket.kind == BracketKind::Collapsed);
    let is_on_floats = rule.counted_float().is_some();
    Some(match rule {
        Rule::SecondBye | Rule::ByeScore | Rule::ByeUnplayedGames => rule,
        _ if is_on_floats && !other_floats(old, new).is_empty() => Rule::Floats,
        _ if is_collapsed => Rule::RoundPairing,
        _ => rule,
    })
}

/// Those whose earlier floats the editions read differently, among the players of the brackets
/// where they part.
fn other_floats(old: &Side, new: &Side) -> Vec<PlayerId> {
    let floats = |side: &Side, player| side.facts.card(player).map(|card| card.floats);
    let mut players = old
        .parting
        .as_ref()
        .map(|parting| parting.bracket.members())
        .unwrap_or_default();
    players.retain(|&player| floats(old, player) != floats(new, player));
    players
}

fn document(old: &Side, new: &Side, cause: Option<Rule>) -> Section {
    let position = &old.facts.position;
    let verdict = cause.map_or(msg!("explain-editions-same"), |rule| {
        let cite = |edition| {
            let article = rule.article(edition).map(|_| rule.cite(edition))?;
            Some(msg!("explain-editions-article", article, edition))
        };
        msg!(
            "explain-editions-differ",
            name = rule.name(),
            articles = Text::list(Edition::ALL.into_iter().filter_map(cite))
        )
    });
    let change = cause.and_then(|rule| change(rule, old, new));
    let mut blocks = vec![paragraph([verdict.toned(Tone::Strong), Text::run(change)])];
    match (old.pairing, new.pairing) {
        (Some(first), Some(second)) if cause.is_some() => {
            let columns = [(old.heading(), first), (new.heading(), second)];
            blocks.push(pairings_table(columns, cause == Some(Rule::BoardOrder)));
        }
        (Some(pairing), _) | (_, Some(pairing)) => {
            blocks.push(Block::Table(pairing_table(position, pairing)))
        }
        (None, None) => {}
    }
    blocks.extend([old, new].into_iter().filter_map(Side::section));
    let title = msg!("explain-editions-title", round = position.round);
    Section::new(title, blocks)
}

/// What 2026 changed in a rule.
fn change(rule: Rule, old: &Side, new: &Side) -> Option<Message> {
    Some(match rule {
        Rule::Floats => msg!("explain-changed-floats", players = other_floats(old, new)),
        Rule::SecondBye => msg!("explain-changed-second-bye"),
        Rule::RoundPairing | Rule::Completion => msg!("explain-changed-completion"),
        Rule::ByeScore => msg!("explain-changed-bye-score"),
        Rule::ByeUnplayedGames => msg!("explain-changed-unplayed"),
        Rule::LookAhead => msg!("explain-changed-look-ahead"),
        Rule::BoardOrder => msg!("explain-changed-board-order"),
        _ => return None,
    })
}
