//! The recorded rounds, and the byes announced for later ones.

use std::collections::HashSet;

use crate::document::{Text, code, msg};
use crate::formats::irregular::is_begun;
use crate::formats::notation::{self, Entry, EntryKind, WrittenIn};
use crate::formats::yaml::{Fields, Node, Value};
use crate::formats::{Reader, Roster, Span, fault};
use crate::tournament::{
    Bye, ByeKind, Defect, Draft, Game, GameResult, GivenPair, MAX_ROUNDS, Outcome, PlayerId, Round,
    RoundRecord,
};

/// A bye from `announced`, with its place.
type Notice = (Round, Bye, Span);

pub(super) fn read(
    reader: &mut Reader,
    fields: &mut Fields<'_>,
    roster: &Roster,
    draft: &mut Draft,
) {
    let rounds = fields.take_any(&["rounds", "results"]);
    let announced = fields.take_any(&["announced", "announced_byes", "byes"]);
    let fixed = fields.take_any(&[
        "fixed",
        "fixed_boards",
        "manual",
        "manual_boards",
        "by_hand",
    ]);
    if roster.is_empty() {
        return;
    }
    let mut notices = announced
        .and_then(|node| notices(reader, node, roster))
        .unwrap_or_default();
    let nodes = rounds
        .and_then(|node| round_nodes(reader, node))
        .unwrap_or_default();
    for (index, node) in nodes.iter().enumerate() {
        let round = Round::after(index);
        let faults = reader.fault_count();
        let entries = entries(reader, node, roster);
        let is_last = index + 1 == nodes.len();
        if is_last && is_yet_to_pair(&entries, draft, round) {
            notices.extend(notices_of(reader, round, entries));
            break;
        }
        let mut open = OpenRound::new(round, roster);
        for entry in &entries {
            match entry.kind {
                EntryKind::Bye(bye) => open.enter_bye(reader, bye, &entry.span),
                EntryKind::Game(pair, result) => open.enter_game(reader, pair, result, entry),
            }
        }
        for (_, bye, span) in notices.iter().filter(|notice| notice.0 == round) {
            if !open.record.byes.contains(bye) {
                open.enter_bye(reader, *bye, span);
            }
        }
        if is_last && is_begun(draft, round, &open.record) {
            open.check_entries(reader, draft, &node.span);
            notices.retain(|notice| notice.0 != round);
            reader.fix_boards(draft, open.record, Some(&node.span));
            break;
        }
        if reader.fault_count() == faults {
            open.check_attendance(reader, draft, &node.span);
            open.check_entries(reader, draft, &node.span);
        }
        draft.rounds.push(open.record);
    }
    if let Some(node) = fixed {
        read_fixed(reader, node, roster, draft);
    }
    let mut seen: HashSet<_> = draft
        .fixed_players()
        .map(|player| (draft.next_round(), player))
        .collect();
    notices.retain(|(round, ..)| round.index() >= draft.rounds.len());
    for (round, bye, span) in notices {
        if !seen.insert((round, bye.player)) {
            reader.fault(&span, Defect::TwiceInRound(bye.player, round));
        } else if reader.check_entered(bye.player, &span, roster).is_some() {
            draft.announced.push((round, bye));
        }
    }
}

fn read_fixed(reader: &mut Reader, node: &Node, roster: &Roster, draft: &mut Draft) {
    let mut open = OpenRound::new(draft.next_round(), roster);
    for entry in entries(reader, node, roster) {
        match entry.kind {
            EntryKind::Game(pair, result @ GameResult::Pending) if pair.has_colours => {
                open.enter_game(reader, pair, result, &entry);
            }
            _ => reader.fault(&entry.span, fault!("input-fixed")),
        }
    }
    open.check_entries(reader, draft, &node.span);
    draft
        .fixed
        .extend(open.record.games.iter().map(Game::board));
}

/// A last round of byes alone is one that is yet to be paired, unless nobody is left to pair.
fn is_yet_to_pair(entries: &[Entry], draft: &Draft, round: Round) -> bool {
    let is_bye = |entry: &Entry| matches!(entry.kind, EntryKind::Bye(_));
    let entered = draft.players.iter().filter(|p| p.is_entered_in(round));
    entries.iter().all(is_bye) && entries.len() < entered.count()
}

/// The rounds in order, from a list or from a map of their numbers.
fn round_nodes<'n>(reader: &mut Reader, node: &'n Node) -> Option<Vec<&'n Node>> {
    let nodes: Vec<&Node> = match &node.value {
        Value::Text(_) => return reader.refuse(&node.span, fault!("input-rounds")),
        Value::List(items) => items.iter().collect(),
        Value::Map(_) => {
            let mut numbered = Vec::new();
            for (key, value) in reader.entries(node)? {
                numbered.push((reader.round(key)?, key, value));
            }
            numbered.sort_by_key(|&(round, ..)| round);
            for (index, (round, key, _)) in numbered.iter().enumerate() {
                if round.index() != index {
                    let fault = fault!("input-round-skipped", round = Round::after(index));
                    return reader.refuse(&key.span, fault);
                }
            }
            numbered.into_iter().map(|(.., value)| value).collect()
        }
    };
    match nodes.get(usize::from(MAX_ROUNDS)) {
        Some(extra) => reader.refuse(&extra.span, Defect::TooManyRounds),
        None => Some(nodes),
    }
}

fn entries(reader: &mut Reader, node: &Node, roster: &Roster) -> Vec<Entry> {
    let mut tokens = reader.tokens_of(node).unwrap_or_default();
    if tokens.first().is_some_and(|token| token.means("key-round")) {
        notation::take_round_label(&mut tokens);
    }
    reader.entries_from(tokens, roster, WrittenIn::Tournament)
}

fn notices(reader: &mut Reader, node: &Node, roster: &Roster) -> Option<Vec<Notice>> {
    if !node.is_map() {
        return reader.refuse(&node.span, fault!("input-announced"));
    }
    let mut notices = Vec::new();
    for (key, value) in reader.entries(node)? {
        if let Some(round) = reader.round(key) {
            let entries = entries(reader, value, roster);
            notices.extend(notices_of(reader, round, entries));
        }
    }
    Some(notices)
}

fn notices_of(reader: &mut Reader, round: Round, entries: Vec<Entry>) -> Vec<Notice> {
    let notice = |Entry { kind, span, .. }| {
        let EntryKind::Bye(bye) = kind else {
            return reader.refuse(&span, fault!("input-announced"));
        };
        reader.doubt_announced(round, bye, &span);
        Some((round, bye, span))
    };
    entries.into_iter().filter_map(notice).collect()
}

/// One round as it is being read.
struct OpenRound<'r> {
    round: Round,
    roster: &'r Roster,
    record: RoundRecord,
    seen: HashSet<PlayerId>,
}

impl<'r> OpenRound<'r> {
    fn new(round: Round, roster: &'r Roster) -> OpenRound<'r> {
        OpenRound {
            round,
            roster,
            record: RoundRecord::default(),
            seen: HashSet::new(),
        }
    }

    fn enter_bye(&mut self, reader: &mut Reader, bye: Bye, span: &Span) {
        self.seat(reader, bye.player, span);
        self.record.byes.push(bye);
    }

    fn enter_game(
        &mut self,
        reader: &mut Reader,
        given: GivenPair,
        result: GameResult,
        entry: &Entry,
    ) {
        let (pair, round, at) = (given.players(), self.round, &entry.span);
        self.seat(reader, given.white, at);
        self.seat(reader, given.black, at);
        let says_played = || {
            let typed = notation::key_form(reader.text_at(at));
            notation::spellings("played").any(|word| typed.contains(word))
        };
        if result.exceeds_a_point() {
            reader.fault(at, Defect::MoreThanAPoint(pair, round));
        } else if !given.has_colours
            && matches!(result, GameResult::Played(..) | GameResult::Adjourned)
        {
            let fault = fault!("input-game-without-colours", pair, round);
            reader.fault(at, fault);
        } else if result == GameResult::Played(Outcome::Loss, Outcome::Loss) && !says_played() {
            reader.warn(at, fault!("input-both-lost"));
        }
        self.record.games.push(Game {
            white: given.white,
            black: given.black,
            result,
            has_colours: given.has_colours,
            is_unrated: entry.is_unrated && matches!(result, GameResult::Played(..)),
        });
    }

    fn seat(&mut self, reader: &mut Reader, player: PlayerId, span: &Span) {
        if reader.check_entered(player, span, self.roster).is_some() && !self.seen.insert(player) {
            reader.fault(span, Defect::TwiceInRound(player, self.round));
        }
    }

    /// Everybody who is entered must be accounted for.
    fn check_attendance(&self, reader: &mut Reader, draft: &Draft, span: &Span) {
        let round = self.round;
        let entered = draft.players.iter().filter(|p| p.is_entered_in(round));
        let mut missing: Vec<PlayerId> = entered.map(|p| p.id).collect();
        missing.retain(|id| !self.seen.contains(id));
        if let Some(&first) = missing.first() {
            let shown = Text::Players(missing.iter().take(12).copied().collect());
            let example = code(format!("{first} absent"));
            let fault = fault!(
                "input-left-out",
                round,
                players = shown,
                count = missing.len()
            )
            .with_remedy(msg!("input-left-out-fix", example));
            reader.fault(span, fault);
        }
    }

    /// Nobody else may play.
    fn check_entries(&self, reader: &mut Reader, draft: &Draft, span: &Span) {
        let round = self.round;
        let away = draft.players.iter().filter(|p| !p.is_entered_in(round));
        let sat_out: HashSet<PlayerId> = (self.record.byes.iter())
            .filter(|bye| bye.kind != ByeKind::PairingAllocated)
            .map(|bye| bye.player)
            .collect();
        for player in away.map(|p| p.id) {
            if self.seen.contains(&player) && !sat_out.contains(&player) {
                let fault = fault!("input-not-entered", round, player);
                reader.fault(span, fault);
            }
        }
    }
}
