//! Judges a pairing that somebody made.

use std::collections::HashSet;

use super::finding::players_of;
use super::finding::{self, Detail, Finding, FindingKind, Moment, OrderGround, Phase, Weight};
use super::misconception;
use super::pardon::breach;
use super::sheet::{Entry, Flaw, FlawKind, Sheet};
use super::slips::Slip;
use super::solved::Key;
use super::walk::{Walked, walk};
use crate::subjects::pairing::engine::{Field, Wish};
use crate::subjects::pairing::rules::{self, Rule};
use crate::subjects::pairing::trace::{Ground, Objection, each_once};
use crate::tournament::{Attempt, GivenPair, PlayerId};

/// Where an attempt comes from, which decides what can be asked of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Student,
    /// A tournament's record. It need not keep the order of the boards, or a forfeit's colours.
    Record,
}

/// All that is wrong with an attempt, root cause first. No marks are taken off yet.
pub(super) fn judge(key: &Key, attempt: &Attempt, sheet: &Sheet, source: Source) -> Vec<Finding> {
    let illegal: Vec<_> = (sheet.entries.iter())
        .filter_map(|&(entry, wish)| Some((entry, wish, breach(key.field, wish)?)))
        .collect();
    let mut colours = colour_findings(key, attempt, sheet, source);
    colours.retain(|found| illegal.iter().all(|bad| Some(bad.0) != found.entry));
    let strays = sheet.entries.iter().any(|&(_, wish)| !key.solved.has(wish));
    let wishes: Vec<Wish> = illegal.iter().map(|bad| bad.1).collect();
    let walked = match strays || !colours.is_empty() {
        true => walk(key, sheet, &wishes),
        false => Walked::default(),
    };

    let mut findings: Vec<Finding> = (illegal.into_iter())
        .map(|(entry, wish, objection)| {
            let (rule, detail) = (objection.rule, Detail::Illegal(Box::new(objection)));
            Finding::new(FindingKind::Illegal, rule, players_of(wish), detail).on(Some(entry))
        })
        .map(|found| walked.place(found, Phase::Legality))
        .collect();
    findings.sort_by_key(|found| (found.moment, found.rule));
    for (number, slip) in &walked.slips {
        excuse_forced_breach(&mut findings, *number, slip);
    }
    findings.extend(walked.slips.iter().map(|(n, s)| slip_finding(sheet, *n, s)));
    findings.sort_by_key(|found| found.moment);
    if strays
        && findings
            .iter()
            .all(|f| matches!(f.kind, FindingKind::Worse | FindingKind::Order))
    {
        findings.extend(stuck_rest(key, sheet));
    }
    findings.extend(consequences(key, sheet, &walked, &findings));
    findings.extend(colours.into_iter().map(|f| walked.place(f, Phase::Colours)));
    findings.extend(flaw_findings(sheet, &findings));
    if source == Source::Student {
        findings.extend(board_order(key, attempt, sheet));
    }
    finding::sort(&mut findings);
    misconception::name(key, attempt, &mut findings);
    findings
}

impl Walked {
    /// Puts a finding about a pair or the bye in the bracket where that is settled.
    fn place(&self, finding: Finding, phase: Phase) -> Finding {
        let numbers = finding
            .players
            .iter()
            .map(|p| self.brackets.get(p).copied());
        let number = numbers.map(|number| number.unwrap_or(u16::MAX)).max();
        finding.at(Moment::Bracket(number.unwrap_or(u16::MAX), phase))
    }
}

fn kind_of(slip: &Slip) -> FindingKind {
    match slip.objection.ground {
        Ground::Worse { .. } => FindingKind::Worse,
        Ground::Later => FindingKind::Order,
        _ => FindingKind::Incomplete,
    }
}

fn slip_finding(sheet: &Sheet, bracket: u16, slip: &Slip) -> Finding {
    let chosen = slip.choice.players();
    let entry = chosen.first().and_then(|&player| sheet.entry_of(player));
    let players = each_once([chosen, slip.objection.players()].concat());
    let detail = Detail::Slip(Box::new(slip.clone()));
    let (kind, rule) = match kind_of(slip) {
        FindingKind::Incomplete => (FindingKind::Incomplete, Rule::Completion),
        kind => (kind, slip.objection.rule),
    };
    Finding::new(kind, rule, players, detail)
        .at(Moment::Bracket(bracket, Phase::Pairs))
        .on(entry.map(|(entry, _)| entry))
}

/// The players whom a partial answer leaves, if they cannot be paired although no one bracket shows it.
fn stuck_rest(key: &Key, sheet: &Sheet) -> Option<Finding> {
    let mut rest = key.field.cards().to_vec();
    rest.retain(|card| sheet.entry_of(card.id).is_none());
    let dead_end = Field::with_cards(&key.solved.position, rest)
        .decide()
        .err()?;
    let objection = Objection {
        rule: Rule::Completion,
        ground: Ground::DeadEnd { dead_end },
        rival: None,
    };
    let (rule, players) = (objection.rule, objection.players());
    let detail = Detail::Stuck(Box::new(objection));
    Some(Finding::new(FindingKind::Incomplete, rule, players, detail))
}

/// After a dead end, someone who is caught in it has to be given an illegal pair or bye.
fn excuse_forced_breach(illegal: &mut [Finding], bracket: u16, slip: &Slip) {
    if kind_of(slip) != FindingKind::Incomplete {
        return;
    }
    let caught = slip.objection.players();
    let is_forced = |found: &&mut Finding| {
        found.is_mistake()
            && found.bracket() > Some(bracket)
            && found.players.iter().any(|player| caught.contains(player))
    };
    if let Some(forced) = illegal.iter_mut().find(is_forced) {
        forced.weight = Weight::FollowOn;
    }
}

/// The entries that differ from the right pairing but are not at fault. Each takes its kind and
/// its rule from the nearest of the `causes` above it.
fn consequences(key: &Key, sheet: &Sheet, walked: &Walked, causes: &[Finding]) -> Vec<Finding> {
    let blamed: HashSet<Entry> = causes.iter().filter_map(|cause| cause.entry).collect();
    let roots: Vec<&Finding> = causes.iter().filter(|cause| cause.is_mistake()).collect();
    let follows = |&(entry, wish): &(Entry, Wish)| {
        let first = roots.first()?;
        let found = Finding::new(
            first.kind,
            first.rule?,
            players_of(wish),
            Detail::Consequence,
        );
        let mut found = walked.place(found, Phase::Consequences).on(Some(entry));
        let above = roots.iter().rfind(|root| root.moment < found.moment);
        let nearest = above.and_then(|last| roots.iter().find(|r| r.moment == last.moment));
        let cause = nearest.unwrap_or(first);
        (found.kind, found.rule) = (cause.kind, cause.rule);
        // What follows from an illegal pair is not itself illegal, nor a dead end.
        if matches!(found.kind, FindingKind::Illegal | FindingKind::Incomplete) {
            found.kind = FindingKind::Worse;
        }
        found.moment = found.moment.max(cause.moment);
        Some(found.weighing(Weight::FollowOn))
    };
    let differs =
        |(entry, wish): &&(Entry, Wish)| !key.solved.has(*wish) && !blamed.contains(entry);
    (sheet.entries.iter().filter(differs).filter_map(follows)).collect()
}

fn boards<'a>(attempt: &'a Attempt, sheet: &'a Sheet) -> impl Iterator<Item = (Entry, GivenPair)> {
    sheet.entries.iter().filter_map(|&(entry, _)| match entry {
        Entry::Board(place) => Some((entry, *attempt.pairs.get(place)?)),
        Entry::Bye(_) => None,
    })
}

/// In the rank order of the pairs.
fn colour_findings(key: &Key, attempt: &Attempt, sheet: &Sheet, source: Source) -> Vec<Finding> {
    let finding = |(entry, given): (Entry, GivenPair)| {
        let (right, ground) = key.field.colours(given.white, given.black)?;
        let is_right = match given.has_colours {
            true => given.white == right.white,
            false => source == Source::Record,
        };
        let detail = Detail::Colours {
            given,
            right,
            ground,
        };
        let players = vec![given.white, given.black];
        let found = || Finding::new(FindingKind::Colour, ground.rule(), players, detail);
        (!is_right).then(|| found().on(Some(entry)))
    };
    let mut findings: Vec<Finding> = boards(attempt, sheet).filter_map(finding).collect();
    findings.sort_by_key(|found| found.players.iter().map(|&p| key.field.rank(p)).min());
    findings
}

/// Someone who runs into a dead end has to stop there, so the dead end is told first.
fn flaw_findings(sheet: &Sheet, others: &[Finding]) -> Vec<Finding> {
    let is_stuck = others.iter().any(|f| f.kind == FindingKind::Incomplete);
    let finding = |(players, flaw): &(Vec<PlayerId>, Flaw)| {
        let detail = Detail::Flaw(flaw.clone());
        let moment = match flaw.kind {
            FlawKind::Missing if is_stuck => Moment::End,
            _ => Moment::Form,
        };
        Finding::new(
            FindingKind::Malformed,
            Rule::RoundPairing,
            players.clone(),
            detail,
        )
        .at(moment)
    };
    sheet.flaws.iter().map(finding).collect()
}

/// The first two neighbouring boards that should change places.
fn board_order(key: &Key, attempt: &Attempt, sheet: &Sheet) -> Option<Finding> {
    let keyed = boards(attempt, sheet).filter_map(|(_, pair)| {
        let (white, black) = (key.field.card(pair.white)?, key.field.card(pair.black)?);
        Some((rules::board_key(white, black, key.field.edition()), pair))
    });
    let keyed: Vec<_> = keyed.collect();
    let mut neighbours = keyed.iter().zip(keyed.iter().skip(1));
    let (&(above, late), &(below, early)) = neighbours.find(|(above, below)| above.0 > below.0)?;
    let ground = if above.top_score != below.top_score {
        OrderGround::TopScore
    } else if above.total_score != below.total_score {
        OrderGround::TotalScore
    } else {
        OrderGround::Number
    };
    let players = vec![early.white, early.black, late.white, late.black];
    let detail = Detail::BoardOrder {
        early,
        late,
        ground,
    };
    let found = Finding::new(FindingKind::BoardOrder, Rule::BoardOrder, players, detail);
    Some(found.weighing(Weight::Remark))
}
