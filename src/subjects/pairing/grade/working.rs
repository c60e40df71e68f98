//! Compares a student's working with the trace by meaning: order, layout and omissions are free.
//! What is right given the student's own earlier choices is never held against them.

use super::cards;
use super::diagnosis::{Cause, Diagnosis, Group, Moment, Phase};
use super::key::Key;
use super::reasons::{self, Context};
use super::slips::{self, Move};
use super::versions::{Set, Versions, group_finding, set};
use super::walk::moves_in;
use crate::subject::{Citation, FindingKind, Record, Seating, Weight};
use crate::subjects::pairing::notes::{
    self, CARDS, COLOURS, LIMBO, MEMBERS, REJECTED, REMAINDER, S1, S2, WORKING,
};
use crate::subjects::pairing::solution::{Decision, Unpairable};
use crate::tournament::{Edition, Placement, PlayerId, each_once};

/// A note, the bracket that it was taken to be about, and what was found in it.
pub(super) struct Reading<'r> {
    pub note: &'r Record,
    pub decision: Decision,
    /// Whether its players are not those of that bracket.
    pub is_astray: bool,
    pub findings: Vec<Diagnosis>,
}

/// The findings on the working of a reply, and how its notes were read. `others` are the findings
/// on the pairing that it led to.
pub(super) fn judge<'r>(
    key: &Key,
    reply: &'r Record,
    seating: &Seating,
    others: &[Diagnosis],
) -> Result<(Vec<Diagnosis>, Vec<Reading<'r>>), Unpairable> {
    let notes = reply.by_player(&CARDS).unwrap_or_default().iter();
    let mut findings: Vec<Diagnosis> = notes.flat_map(|note| cards::judge(key, note)).collect();
    let (brackets, colours) = (reply.notes(&WORKING), reply.reasons(&COLOURS));
    if brackets.is_none() && colours.is_none() {
        return Ok((findings, Vec::new()));
    }
    let mut trail = Trail::new(key, seating);
    let mut readings = Vec::new();
    for note in brackets.unwrap_or_default() {
        readings.extend(trail.judge(note)?);
    }
    for found in readings.iter().flat_map(|reading| &reading.findings) {
        add(&mut findings, joined_to_slip(found.clone(), others));
    }
    let colours = colours.unwrap_or_default().iter();
    findings.extend(colours.filter_map(|(pair, cited)| trail.colour_reason(*pair, cited, others)));
    Ok((findings, readings))
}

/// One article taken for another is one mistake, however often it is made.
fn add(findings: &mut Vec<Diagnosis>, found: Diagnosis) {
    let same = |earlier: &&mut Diagnosis| {
        (earlier.rule, earlier.weight) == (found.rule, found.weight)
            && matches!((&earlier.cause, &found.cause),
                (Cause::Reasons { cited, .. }, Cause::Reasons { cited: again, .. }) if cited == again)
    };
    let Some(earlier) = findings.iter_mut().find(same) else {
        return findings.push(found);
    };
    if let (Cause::Reasons { cases, .. }, Cause::Reasons { cases: more, .. }) =
        (&mut earlier.cause, found.cause)
    {
        cases.extend(more);
    }
    earlier.players = each_once([&earlier.players[..], &found.players].concat());
}

/// A bracket that is set out wrongly, or loses its right pair, and is then paired wrongly, has one
/// mistake and not two.
fn joined_to_slip(found: Diagnosis, others: &[Diagnosis]) -> Diagnosis {
    let leads_astray = match found.cause {
        Cause::Group(_) => true,
        Cause::Reasons { .. } => found.rule.is_none() && found.is_mistake(),
        _ => false,
    };
    let is_its_slip =
        |other: &Diagnosis| other.is_about_opponents() && other.bracket() == found.bracket();
    match found
        .bracket()
        .filter(|_| leads_astray && others.iter().any(is_its_slip))
    {
        Some(number) => {
            (found.weighing(Weight::FollowOn)).at(Moment::Bracket(number, Phase::Consequences))
        }
        None => found,
    }
}

/// The brackets that the student may fairly be working in.
struct Trail<'c> {
    key: &'c Key,
    seating: &'c Seating,
    /// Those that the answer's own pairing makes, then those that its working makes, then the right ones.
    brackets: Vec<Decision>,
    /// Whether the answer's own brackets could be followed to the end of the round.
    is_whole: bool,
    has_strayed: bool,
}

impl<'c> Trail<'c> {
    fn new(key: &'c Key, seating: &'c Seating) -> Self {
        let has_strayed = seating.entries.iter().any(|entry| !key.has(entry.1));
        let mut brackets = Vec::new();
        let mut next = key.brackets.first().filter(|_| has_strayed).cloned();
        while let Some(decision) = next {
            let moves = moves_in(&decision, seating);
            let floaters = match own_version(key, &decision, &moves) {
                Some(own) => own.accepted().downfloaters,
                None => slips::candidate(&moves).downfloaters,
            };
            next = decision.next_with(&floaters).ok().flatten();
            brackets.push(decision);
        }
        let is_whole = brackets.last().is_none_or(Decision::ends_the_round);
        brackets.extend_from_slice(&key.brackets);
        Trail {
            key,
            seating,
            brackets,
            is_whole,
            has_strayed,
        }
    }

    fn judge<'r>(&mut self, note: &'r Record) -> Result<Option<Reading<'r>>, Unpairable> {
        let Some(decision) = self.bracket_of(note).cloned() else {
            return Ok(None);
        };
        let own = moves_in(&decision, self.seating);
        let mut versions = Versions::of(&decision);
        let right = versions.clone();
        if !slips::compare(&decision, &own).1.is_empty() {
            versions.add_own(own_version(self.key, &decision, &own).as_ref(), &own);
        }
        let members = note.players(&MEMBERS);
        let is_astray = members.is_some_and(|members| !versions.is_bracket(&decision, members));
        let mut findings = Vec::new();
        if !is_astray {
            findings.extend(versions.wrong_group(&right, note));
            findings.extend(versions.wrong_outcome(self.key, &decision, note));
        } else if !self.may_be_lost(members.unwrap_or_default()) {
            findings.push(group_finding(
                Group::Bracket,
                members.unwrap_or_default(),
                decision.members(),
            ));
        }
        let context = Context {
            decision: &decision,
            own: &own,
        };
        // In a bracket that is not the right one, only the absolute criteria still hold.
        for (placement, cited) in note.reasons(&REJECTED).unwrap_or_default() {
            if !is_astray || self.key.breach(*placement).is_some() {
                findings.extend(reasons::weigh(
                    self.key,
                    Some(context),
                    *placement,
                    Some(cited),
                )?);
            }
        }
        self.follow(&decision, note);
        let moment = Moment::Bracket(decision.number(), Phase::Reasoning);
        let findings = findings.into_iter().map(|found| found.at(moment)).collect();
        Ok(Some(Reading {
            note,
            decision,
            is_astray,
            findings,
        }))
    }

    /// The bracket that a note is about: the one with most of its players and fewest others.
    fn bracket_of(&self, note: &Record) -> Option<&Decision> {
        let groups = [&S1, &S2, &LIMBO, &REMAINDER].map(|field| note.players(field));
        let grouped = groups
            .into_iter()
            .chain([notes::downfloaters(note)])
            .flatten();
        let rejected = note.reasons(&REJECTED).unwrap_or_default().iter();
        let mut named: Set = grouped
            .chain(rejected.map(|(placement, _)| placement.players()))
            .flatten()
            .copied()
            .collect();
        named.extend(notes::pairs(note).as_flattened());
        let named = note.players(&MEMBERS).map_or(named, set);
        self.brackets.iter().min_by_key(|decision| {
            let members = set(&decision.members());
            let outside = named.difference(&members).count();
            let unnamed = members.difference(&named).count();
            let is_clean = note.players(&MEMBERS).is_some() || outside > 0;
            // With no list of members, the first bracket that holds everyone named is meant.
            (outside, if is_clean { unnamed } else { 0 })
        })
    }

    /// Whether a slip above may have led to this bracket in a way that was not followed: past a
    /// dead end, or by collapsing the rest of the round.
    fn may_be_lost(&self, members: &[PlayerId]) -> bool {
        let lowest = self.key.cards.last();
        let may_collapse = self.has_strayed && self.key.edition() == Edition::Dutch2017;
        !self.is_whole || may_collapse && lowest.is_some_and(|card| members.contains(&card.id))
    }

    /// Adds the bracket into which a note's own downfloaters move.
    fn follow(&mut self, decision: &Decision, note: &Record) {
        let downfloaters = notes::downfloaters(note);
        let floaters = [note.players(&LIMBO), downfloaters].into_iter().flatten();
        let floaters: Vec<PlayerId> = floaters.flatten().copied().collect();
        if downfloaters.is_some() && set(&floaters) != set(&decision.accepted().downfloaters) {
            self.brackets
                .extend(decision.next_with(&floaters).ok().flatten());
        }
    }

    fn colour_reason(
        &self,
        pair: Placement,
        cited: &Citation,
        others: &[Diagnosis],
    ) -> Option<Diagnosis> {
        let players = pair.players().to_vec();
        let (first, second) = (*players.first()?, *players.last()?);
        let Some((right, ground)) = self.key.colours(first, second).filter(|_| first != second)
        else {
            return Some(Diagnosis::stranger(players));
        };
        if cited.rule(self.key.edition()) == Some(ground.rule()) {
            return None;
        }
        let is_its_colours = |other: &&Diagnosis| matches!(other.cause, Cause::Colours { right: board, .. } if board == right);
        let colours = others.iter().find(is_its_colours);
        let holds = |decision: &&Decision| players.iter().all(|&player| decision.holds(player));
        let bracket = self.brackets.iter().find(holds).map(Decision::number);
        let bracket = colours.and_then(Diagnosis::bracket).or(bracket);
        let cause = Cause::ColourReason {
            cited: cited.clone(),
            right,
            ground,
        };
        let found = Diagnosis::new(FindingKind::Working, ground.rule(), players, cause).at(
            Moment::Bracket(bracket.unwrap_or(u16::MAX), Phase::ColourReasons),
        );
        Some(found.weighing(colours.map_or(Weight::Mistake, |_| Weight::FollowOn)))
    }
}

/// The bracket paired as the answer pairs it, if that is legal and lets the round go on.
fn own_version(key: &Key, decision: &Decision, moves: &[Move]) -> Option<Decision> {
    let is_illegal = |choice: &Move| matches!(*choice, Move::Pair(pair) if key.breach(Placement::Pair(pair)).is_some());
    match moves.iter().any(is_illegal) {
        true => None,
        false => slips::keeping(decision, moves).ok(),
    }
}
