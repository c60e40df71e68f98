//! Compares a student's working with the trace by meaning: order, layout and omissions are free.
//! What is right given the student's own earlier choices is never held against them.

use super::cards;
use super::finding::{Detail, Finding, FindingKind, Group, Moment, Phase, Weight, players_of};
use super::pardon::breach;
use super::reasons::{self, Setting};
use super::sheet::Sheet;
use super::slips::{self, Move};
use super::solved::Key;
use super::versions::{Set, Versions, group_finding, set};
use super::walk::{ends_the_round, moves_in};
use crate::exercise::{BracketNote, Citation, Working};
use crate::subjects::pairing::engine::{Decision, Wish};
use crate::subjects::pairing::trace::each_once;
use crate::tournament::{Edition, GivenPair, PlayerId};

/// The findings on some working. `others` are those on the pairing that it led to.
pub(super) fn judge(
    key: &Key,
    working: &Working,
    sheet: &Sheet,
    others: &[Finding],
) -> Vec<Finding> {
    let notes = working.cards.iter();
    let mut findings: Vec<Finding> = notes.flat_map(|note| cards::judge(key, note)).collect();
    if working.brackets.is_empty() && working.colours.is_empty() {
        return findings;
    }
    let mut course = Course::new(key, sheet);
    for note in &working.brackets {
        for found in course.judge(note) {
            add(&mut findings, joined_to_slip(found, others));
        }
    }
    let colours = working.colours.iter();
    findings.extend(colours.filter_map(|(pair, cited)| course.colour_reason(*pair, cited, others)));
    findings
}

/// One article taken for another is one mistake, however often it is made.
fn add(findings: &mut Vec<Finding>, found: Finding) {
    let same = |earlier: &&mut Finding| {
        (earlier.rule, earlier.weight) == (found.rule, found.weight)
            && matches!((&earlier.detail, &found.detail),
                (Detail::Reasons { cited, .. }, Detail::Reasons { cited: again, .. }) if cited == again)
    };
    let Some(earlier) = findings.iter_mut().find(same) else {
        return findings.push(found);
    };
    if let (Detail::Reasons { cases, .. }, Detail::Reasons { cases: more, .. }) =
        (&mut earlier.detail, found.detail)
    {
        cases.extend(more);
    }
    earlier.players = each_once([&earlier.players[..], &found.players].concat());
}

/// A bracket that is set out wrongly, or loses its right pair, and is then paired wrongly, has one
/// mistake and not two.
fn joined_to_slip(found: Finding, others: &[Finding]) -> Finding {
    let leads_astray = match found.detail {
        Detail::Group(_) => true,
        Detail::Reasons { .. } => found.rule.is_none() && found.is_mistake(),
        _ => false,
    };
    let is_its_slip =
        |other: &Finding| other.is_about_opponents() && other.bracket() == found.bracket();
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
struct Course<'c, 'a> {
    key: &'c Key<'a>,
    sheet: &'c Sheet,
    /// Those that the answer's own pairing makes, then those that its working makes, then the right ones.
    brackets: Vec<Decision<'a>>,
    /// Whether the answer's own brackets could be followed to the end of the round.
    is_whole: bool,
    has_strayed: bool,
}

impl<'c, 'a> Course<'c, 'a> {
    fn new(key: &'c Key<'a>, sheet: &'c Sheet) -> Self {
        let has_strayed = sheet.entries.iter().any(|entry| !key.solved.has(entry.1));
        let mut brackets = Vec::new();
        let mut next = key.decisions().first().filter(|_| has_strayed).cloned();
        while let Some(decision) = next {
            let moves = moves_in(&decision, sheet);
            let floaters = match own_version(key, &decision, &moves) {
                Some(own) => own.accepted().downfloaters,
                None => slips::candidate(&moves).downfloaters,
            };
            next = decision.next_with(&floaters).unwrap_or(None);
            brackets.push(decision);
        }
        let is_whole = brackets.last().is_none_or(ends_the_round);
        brackets.extend_from_slice(key.decisions());
        Course {
            key,
            sheet,
            brackets,
            is_whole,
            has_strayed,
        }
    }

    fn judge(&mut self, note: &BracketNote) -> Vec<Finding> {
        let Some(decision) = self.bracket_of(note).cloned() else {
            return Vec::new();
        };
        let own = moves_in(&decision, self.sheet);
        let mut versions = Versions::of(&decision);
        let right = versions.clone();
        if !slips::compare(&decision, &own).1.is_empty() {
            versions.add_own(own_version(self.key, &decision, &own).as_ref(), &own);
        }
        let members = note.members.as_deref();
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
        let setting = Setting {
            decision: &decision,
            own: &own,
        };
        // In a bracket that is not the right one, only the absolute criteria still hold.
        let rejected = note.rejected.iter();
        let judged =
            rejected.filter(|(wish, _)| !is_astray || breach(self.key.field, *wish).is_some());
        findings.extend(judged.filter_map(|(wish, cited)| {
            reasons::weigh(self.key, Some(setting), *wish, Some(cited))
        }));
        self.follow(&decision, note);
        let moment = Moment::Bracket(decision.number(), Phase::Reasoning);
        findings.into_iter().map(|found| found.at(moment)).collect()
    }

    /// The bracket that a note is about: the one with most of its players and fewest others.
    fn bracket_of(&self, note: &BracketNote) -> Option<&Decision<'a>> {
        let groups = [
            &note.s1,
            &note.s2,
            &note.limbo,
            &note.remainder,
            &note.downfloaters,
        ];
        let grouped = groups.into_iter().flatten().flatten().copied();
        let paired = note.pairs.iter().flatten().flatten().copied();
        let rejected = note.rejected.iter().flat_map(|(wish, _)| players_of(*wish));
        let named: Set = match &note.members {
            Some(members) => set(members),
            None => grouped.chain(paired).chain(rejected).collect(),
        };
        self.brackets.iter().min_by_key(|decision| {
            let members = set(&decision.members());
            let outside = named.difference(&members).count();
            let unnamed = members.difference(&named).count();
            let is_clean = note.members.is_some() || outside > 0;
            // With no list of members, the first bracket that holds everyone named is meant.
            (outside, if is_clean { unnamed } else { 0 })
        })
    }

    /// Whether a slip above may have led to this bracket in a way that was not followed: past a
    /// dead end, or by collapsing the rest of the round.
    fn may_be_lost(&self, members: &[PlayerId]) -> bool {
        let lowest = self.key.field.cards().last();
        let may_collapse = self.has_strayed && self.key.field.edition() == Edition::Dutch2017;
        !self.is_whole || may_collapse && lowest.is_some_and(|card| members.contains(&card.id))
    }

    /// Adds the bracket into which a note's own downfloaters move.
    fn follow(&mut self, decision: &Decision<'a>, note: &BracketNote) {
        let floaters = [&note.limbo, &note.downfloaters].into_iter().flatten();
        let floaters: Vec<PlayerId> = floaters.flatten().copied().collect();
        if note.downfloaters.is_some() && set(&floaters) != set(&decision.accepted().downfloaters) {
            self.brackets
                .extend(decision.next_with(&floaters).unwrap_or(None));
        }
    }

    fn colour_reason(
        &self,
        pair: GivenPair,
        cited: &Citation,
        others: &[Finding],
    ) -> Option<Finding> {
        let players = vec![pair.white, pair.black];
        let colours = self.key.field.colours(pair.white, pair.black);
        let Some((right, ground)) = colours.filter(|_| pair.white != pair.black) else {
            return Some(Finding::stranger(players));
        };
        if cited.rule(self.key.field.edition()) == Some(ground.rule()) {
            return None;
        }
        let is_its_colours = |other: &&Finding| matches!(other.detail, Detail::Colours { right: board, .. } if board == right);
        let colours = others.iter().find(is_its_colours);
        let holds = |decision: &&Decision| players.iter().all(|&player| decision.holds(player));
        let bracket = self.brackets.iter().find(holds).map(Decision::number);
        let bracket = colours.and_then(Finding::bracket).or(bracket);
        let detail = Detail::ColourReason {
            cited: cited.clone(),
            right,
            ground,
        };
        let found = Finding::new(FindingKind::Working, ground.rule(), players, detail).at(
            Moment::Bracket(bracket.unwrap_or(u16::MAX), Phase::ColourReasons),
        );
        Some(found.weighing(colours.map_or(Weight::Mistake, |_| Weight::FollowOn)))
    }
}

/// The bracket paired as the answer pairs it, if that is legal and lets the round go on.
fn own_version<'a>(key: &Key, decision: &Decision<'a>, moves: &[Move]) -> Option<Decision<'a>> {
    let is_illegal = |choice: &Move| matches!(*choice, Move::Pair(pair) if breach(key.field, Wish::Pair(pair)).is_some());
    match moves.iter().any(is_illegal) {
        true => None,
        false => slips::keeping(decision, moves).ok(),
    }
}
