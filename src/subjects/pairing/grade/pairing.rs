//! Judges a pairing that somebody made.

use std::collections::HashSet;

use super::diagnosis::{self, Cause, Credit, Diagnosis, Moment, OrderGround, Phase};
use super::key::Key;
use super::misconception;
use super::slips::Slip;
use super::walk::{Walked, walk};
use crate::subject::{Entry, FindingKind, Flaw, FlawKind, Seating, Source, Weight};
use crate::subjects::pairing::rules::{self, Facts, Rule};
use crate::subjects::pairing::solution::{Solution, Unpairable};
use crate::subjects::pairing::trace::{Ground, Objection};
use crate::tournament::{Attempt, GivenPair, Placement, each_once};

/// What is wrong with an attempt. No marks are taken off yet.
pub(super) struct Judgement {
    /// Root cause first.
    pub findings: Vec<Diagnosis>,
    /// If there are more slips than were asked for, the other entries whose players differ.
    pub untraced: Vec<Entry>,
}

pub(super) fn judge(
    key: &Key,
    attempt: &Attempt,
    seating: &Seating,
    source: Source,
    most_slips: usize,
) -> Result<Judgement, Unpairable> {
    let illegal: Vec<_> = (seating.entries.iter())
        .filter_map(|&(entry, placement)| Some((entry, placement, key.breach(placement)?)))
        .collect();
    let mut colours = colour_findings(key, attempt, seating, source);
    colours.retain(|found| illegal.iter().all(|bad| Some(bad.0) != found.entry));
    let strays = seating
        .entries
        .iter()
        .any(|&(_, placement)| !key.has(placement));
    let placements: Vec<Placement> = illegal.iter().map(|bad| bad.1).collect();
    let walked = match strays || !colours.is_empty() {
        true => walk(key, seating, &placements, most_slips)?,
        false => Walked::default(),
    };

    let mut findings: Vec<Diagnosis> = (illegal.into_iter())
        .map(|(entry, placement, objection)| {
            let (rule, cause) = (objection.rule, Cause::Illegal(Box::new(objection)));
            Diagnosis::new(
                FindingKind::Illegal,
                rule,
                placement.players().to_vec(),
                cause,
            )
            .on(Some(entry))
        })
        .map(|found| walked.place(found, Phase::Legality))
        .collect();
    findings.sort_by_key(|found| (found.moment, found.rule));
    for (number, slip) in &walked.slips {
        excuse_forced_breach(&mut findings, *number, slip);
    }
    findings.extend(
        walked
            .slips
            .iter()
            .map(|(n, s)| slip_finding(seating, *n, s)),
    );
    findings.sort_by_key(|found| found.moment);
    if strays
        && findings
            .iter()
            .all(|f| matches!(f.kind, FindingKind::Worse | FindingKind::Order))
    {
        findings.extend(stuck_rest(key, seating));
    }
    let (unblamed, mut untraced) = (unblamed(key, seating, &findings), Vec::new());
    match walked.is_cut_short {
        true => untraced.extend(unblamed.iter().map(|&(entry, _)| entry)),
        false => findings.extend(consequences(&unblamed, &walked, &findings)),
    }
    findings.extend(colours.into_iter().map(|f| walked.place(f, Phase::Colours)));
    findings.extend(flaw_findings(seating, &findings));
    if source == Source::Student {
        findings.extend(board_order(key, attempt, seating));
    }
    diagnosis::sort(&mut findings);
    misconception::name(key, attempt, source, &mut findings);
    Ok(Judgement { findings, untraced })
}

impl Walked {
    /// Puts a finding about a pair or the bye in the bracket where that is settled.
    fn place(&self, finding: Diagnosis, phase: Phase) -> Diagnosis {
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

fn slip_finding(seating: &Seating, bracket: u16, slip: &Slip) -> Diagnosis {
    let chosen = slip.choice.players();
    let entry = chosen.first().and_then(|&player| seating.entry_of(player));
    let players = each_once([chosen, slip.objection.players()].concat());
    let cause = Cause::Slip(Box::new(slip.clone()));
    let (kind, rule) = match kind_of(slip) {
        FindingKind::Incomplete => (FindingKind::Incomplete, Rule::Completion),
        kind => (kind, slip.objection.rule),
    };
    Diagnosis::new(kind, rule, players, cause)
        .at(Moment::Bracket(bracket, Phase::Pairs))
        .on(entry.map(|(entry, _)| entry))
}

/// The players whom a partial answer leaves, if they cannot be paired although no one bracket shows it.
fn stuck_rest(key: &Key, seating: &Seating) -> Option<Diagnosis> {
    let mut rest = key.cards.to_vec();
    rest.retain(|card| seating.entry_of(card.id).is_none());
    let dead_end = Solution::of(Facts::with_cards(key.position.clone(), rest))
        .err()?
        .dead_end;
    let objection = Objection::new(Rule::Completion, Ground::DeadEnd { dead_end });
    let (rule, players) = (objection.rule, objection.players());
    let cause = Cause::Stuck(Box::new(objection));
    Some(Diagnosis::new(
        FindingKind::Incomplete,
        rule,
        players,
        cause,
    ))
}

/// After a dead end, someone who is caught in it has to be given an illegal pair or bye.
fn excuse_forced_breach(illegal: &mut [Diagnosis], bracket: u16, slip: &Slip) {
    if kind_of(slip) != FindingKind::Incomplete {
        return;
    }
    let caught = slip.objection.players();
    let is_forced = |found: &&mut Diagnosis| {
        found.is_mistake()
            && found.bracket() > Some(bracket)
            && found.players.iter().any(|player| caught.contains(player))
    };
    if let Some(forced) = illegal.iter_mut().find(is_forced) {
        forced.weight = Weight::FollowOn;
    }
}

/// The entries that differ from the right pairing, and that none of the `causes` is about.
fn unblamed(key: &Key, seating: &Seating, causes: &[Diagnosis]) -> Vec<(Entry, Placement)> {
    let blamed: HashSet<Entry> = causes.iter().filter_map(|cause| cause.entry).collect();
    let differs =
        |(entry, placement): &(Entry, Placement)| !key.has(*placement) && !blamed.contains(entry);
    seating.entries.iter().copied().filter(differs).collect()
}

/// Each entry takes its kind and its rule from the nearest of the `causes` above it.
fn consequences(
    entries: &[(Entry, Placement)],
    walked: &Walked,
    causes: &[Diagnosis],
) -> Vec<Diagnosis> {
    let roots: Vec<&Diagnosis> = causes.iter().filter(|cause| cause.is_mistake()).collect();
    let follows = |&(entry, placement): &(Entry, Placement)| {
        let first = roots.first()?;
        let found = Diagnosis::new(
            first.kind,
            first.rule?,
            placement.players().to_vec(),
            Cause::Consequence(Credit::Full),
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
    entries.iter().filter_map(follows).collect()
}

fn boards<'a>(
    attempt: &'a Attempt,
    seating: &'a Seating,
) -> impl Iterator<Item = (Entry, GivenPair)> {
    seating
        .entries
        .iter()
        .filter_map(|&(entry, _)| match entry {
            Entry::Board(place) => Some((entry, *attempt.pairs.get(place)?)),
            Entry::Bye(_) => None,
        })
}

/// In the rank order of the pairs.
fn colour_findings(
    key: &Key,
    attempt: &Attempt,
    seating: &Seating,
    source: Source,
) -> Vec<Diagnosis> {
    let finding = |(entry, given): (Entry, GivenPair)| {
        let (right, ground) = key.colours(given.white, given.black)?;
        let is_right = match given.has_colours {
            true => given.white == right.white,
            false => source == Source::Record,
        };
        let cause = Cause::Colours {
            given,
            right,
            ground,
        };
        let players = vec![given.white, given.black];
        let found = || Diagnosis::new(FindingKind::Colour, ground.rule(), players, cause);
        (!is_right).then(|| found().on(Some(entry)))
    };
    let mut findings: Vec<Diagnosis> = boards(attempt, seating).filter_map(finding).collect();
    findings.sort_by_key(|found| found.players.iter().map(|&p| key.rank(p)).min());
    findings
}

/// Someone who runs into a dead end has to stop there, so the dead end is told first.
fn flaw_findings(seating: &Seating, others: &[Diagnosis]) -> Vec<Diagnosis> {
    let is_stuck = others.iter().any(|f| f.kind == FindingKind::Incomplete);
    let finding = |flaw: &Flaw| {
        let cause = Cause::Flaw(flaw.clone());
        let moment = match flaw.kind {
            FlawKind::Missing if is_stuck => Moment::End,
            _ => Moment::Form,
        };
        Diagnosis::new(
            FindingKind::Malformed,
            Rule::RoundPairing,
            flaw.players.clone(),
            cause,
        )
        .at(moment)
    };
    seating.flaws.iter().map(finding).collect()
}

/// The first two neighbouring boards that should change places.
fn board_order(key: &Key, attempt: &Attempt, seating: &Seating) -> Option<Diagnosis> {
    let keyed = boards(attempt, seating).filter_map(|(_, pair)| {
        let (white, black) = (key.card(pair.white)?, key.card(pair.black)?);
        Some((rules::board_key(white, black, key.edition()), pair))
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
    let cause = Cause::BoardOrder {
        early,
        late,
        ground,
    };
    let found = Diagnosis::new(FindingKind::BoardOrder, Rule::BoardOrder, players, cause);
    Some(found.weighing(Weight::Remark))
}
