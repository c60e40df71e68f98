//! The recorded rounds, and the byes announced for later ones.

use std::collections::HashSet;

use crate::document::{Text, code, msg};
use crate::formats::notation::{self, Entry, EntryKind, WrittenIn};
use crate::formats::yaml::{Fields, Node, Value};
use crate::formats::{Reader, Roster, Span, fault};
use crate::tournament::{
    Bye, ByeKind, Defect, Draft, Game, GameResult, MAX_ROUNDS, Outcome, PlayerId, Round,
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
        if is_last
            && entries
                .iter()
                .all(|entry| matches!(entry.kind, EntryKind::Bye(_)))
            && !gives_every_player(&entries, draft, round)
        {
            notices.extend(
                entries
                    .into_iter()
                    .filter_map(|entry| notice(reader, round, entry)),
            );
            break;
        }
        let mut open = OpenRound::new(round, roster);
        for entry in &entries {
            open.enter(reader, entry);
        }
        for (_, bye, span) in notices.iter().filter(|notice| notice.0 == round) {
            if !open.record.byes.contains(bye) {
                open.enter(
                    reader,
                    &Entry {
                        kind: EntryKind::Bye(*bye),
                        span: span.clone(),
                    },
                );
            }
        }
        if reader.fault_count() == faults {
            open.check_attendance(reader, draft, &node.span);
        }
        draft.rounds.push(open.record);
    }
    let mut seen = HashSet::new();
    for (round, bye, span) in notices
        .into_iter()
        .filter(|notice| notice.0.index() >= draft.rounds.len())
    {
        if !seen.insert((round, bye.player)) {
            reader.fault(
                &span,
                Defect::TwiceInRound {
                    player: bye.player,
                    round,
                }
                .into(),
            );
        } else if reader.check_entered(bye.player, &span, roster).is_some() {
            draft.announced.push((round, bye));
        }
    }
}

/// A last round of byes alone is one that is yet to be paired, unless nobody is left to pair.
fn gives_every_player(entries: &[Entry], draft: &Draft, round: Round) -> bool {
    entries.len()
        >= draft
            .players
            .iter()
            .filter(|p| p.is_entered_in(round))
            .count()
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
            let mut places = numbered.iter().enumerate();
            if let Some((index, (_, key, _))) =
                places.find(|(index, entry)| entry.0.index() != *index)
            {
                return reader.refuse(
                    &key.span,
                    fault!("input-round-skipped", round = Round::after(index)),
                );
            }
            numbered.into_iter().map(|(.., value)| value).collect()
        }
    };
    match nodes.get(usize::from(MAX_ROUNDS)) {
        Some(extra) => reader.refuse(&extra.span, Defect::TooManyRounds.into()),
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
            let entries = entries(reader, value, roster).into_iter();
            notices.extend(entries.filter_map(|entry| notice(reader, round, entry)));
        }
    }
    Some(notices)
}

fn notice(reader: &mut Reader, round: Round, entry: Entry) -> Option<Notice> {
    let EntryKind::Bye(bye) = entry.kind else {
        return reader.refuse(&entry.span, fault!("input-announced"));
    };
    if bye.kind == ByeKind::PairingAllocated {
        reader.warn(
            &entry.span,
            fault!("input-bye-preassigned", player = bye.player, round = round),
        );
    }
    Some((round, bye, entry.span))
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

    fn enter(&mut self, reader: &mut Reader, entry: &Entry) {
        match entry.kind {
            EntryKind::Bye(bye) => {
                self.seat(reader, bye.player, &entry.span);
                self.record.byes.push(bye);
            }
            EntryKind::Game(pair, result) => {
                let game = Game {
                    white: pair.white,
                    black: pair.black,
                    result,
                    has_colours: pair.has_colours,
                };
                self.seat(reader, game.white, &entry.span);
                self.seat(reader, game.black, &entry.span);
                self.check_result(reader, game, &entry.span);
                self.record.games.push(game);
            }
        }
    }

    fn seat(&mut self, reader: &mut Reader, player: PlayerId, span: &Span) {
        if reader.check_entered(player, span, self.roster).is_some() && !self.seen.insert(player) {
            reader.fault(
                span,
                Defect::TwiceInRound {
                    player,
                    round: self.round,
                }
                .into(),
            );
        }
    }

    fn check_result(&self, reader: &mut Reader, game: Game, span: &Span) {
        let Game {
            white,
            black,
            result,
            ..
        } = game;
        let says_played = || {
            let typed = notation::key_form(reader.source.get(span.clone()).unwrap_or_default());
            notation::spellings("played").any(|word| typed.ends_with(word))
        };
        if result.exceeds_a_point() {
            reader.fault(
                span,
                Defect::MoreThanAPoint {
                    white,
                    black,
                    round: self.round,
                }
                .into(),
            );
        } else if !game.has_colours && matches!(result, GameResult::Played(..)) {
            reader.fault(
                span,
                fault!(
                    "input-game-without-colours",
                    pair = [white, black],
                    round = self.round
                ),
            );
        } else if result == GameResult::Played(Outcome::Loss, Outcome::Loss) && !says_played() {
            reader.warn(span, fault!("input-both-lost"));
        }
    }

    /// Everybody who is entered must be accounted for, and nobody else may play.
    fn check_attendance(&self, reader: &mut Reader, draft: &Draft, span: &Span) {
        let round = self.round;
        let (entered, away): (Vec<_>, Vec<_>) =
            draft.players.iter().partition(|p| p.is_entered_in(round));
        let missing: Vec<PlayerId> = entered
            .iter()
            .map(|p| p.id)
            .filter(|id| !self.seen.contains(id))
            .collect();
        if let Some(&first) = missing.first() {
            let shown = Text::Players(missing.iter().take(12).copied().collect());
            let example = code(format!("{first} absent"));
            let fault = fault!(
                "input-left-out",
                round = round,
                players = shown,
                count = missing.len()
            )
            .with_remedy(msg!("input-left-out-fix", example = example));
            reader.fault(span, fault);
        }
        let sat_out: HashSet<PlayerId> = (self.record.byes.iter())
            .filter(|bye| bye.kind != ByeKind::PairingAllocated)
            .map(|bye| bye.player)
            .collect();
        for player in away
            .iter()
            .map(|p| p.id)
            .filter(|id| self.seen.contains(id) && !sat_out.contains(id))
        {
            reader.fault(
                span,
                fault!("input-not-entered", round = round, player = player),
            );
        }
    }
}
