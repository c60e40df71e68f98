//! The players, and when they come and go.

use super::{particulars, player_line};
use crate::formats::notation::{self, key_form};
use crate::formats::ranking::Entrant;
use crate::formats::yaml::{Fields, Node, Value};
use crate::formats::{Reader, Roster, Span, fault};
use crate::locales::words;
use crate::tournament::{Defect, MAX_PLAYERS, Player, PlayerId, Round};

pub(super) fn read(reader: &mut Reader, fields: &mut Fields<'_>) -> Vec<Player> {
    let as_listed = fields.take("ranking").and_then(|node| {
        let parse = |text: &str| match key_form(text).as_str() {
            "listed" | "aslisted" => Some(true),
            "rating" | "byrating" => Some(false),
            _ => None,
        };
        reader.parsed(node, parse, |text| fault!("input-ranking", text))
    });
    let Some(node) = reader.required(fields, &["players"]) else {
        return Vec::new();
    };
    let faults = reader.fault_count();
    let entrants: Vec<Entrant> = match &node.value {
        Value::Text(_) => return counted(reader, node).unwrap_or_default(),
        Value::List(items) => (items.iter().take(MAX_PLAYERS + 1))
            .filter_map(|item| entrant(reader, item))
            .collect(),
        Value::Map(entries) => (entries.iter().take(MAX_PLAYERS + 1))
            .filter_map(|(number, item)| {
                let number = Some(player_number(reader, number)?);
                Some(Entrant {
                    number,
                    ..entrant(reader, item)?
                })
            })
            .collect(),
    };
    if entrants.is_empty() && reader.fault_count() == faults {
        reader.fault(&node.span, Defect::NoPlayers);
    }
    let players = reader.rank(entrants, as_listed.unwrap_or(false));
    if reader.fault_count() == faults {
        player_line::doubt_commas(reader, node.items());
        player_line::warn_of_counts(reader, node.items(), &players);
    }
    // With a player missing or misplaced, every round would seem wrong too.
    if reader.fault_count() > faults {
        Vec::new()
    } else {
        players
    }
}

fn counted(reader: &mut Reader, node: &Node) -> Option<Vec<Player>> {
    let refusal = |text| fault!("input-players", text);
    let count = reader.parsed(node, notation::whole_number, refusal)?;
    match u16::try_from(count) {
        Ok(0) => reader.refuse(&node.span, Defect::NoPlayers),
        Ok(count) if usize::from(count) <= MAX_PLAYERS => {
            Some((1..=count).map(PlayerId).map(Player::numbered).collect())
        }
        _ => reader.refuse(&node.span, Defect::TooManyPlayers),
    }
}

fn player_number(reader: &mut Reader, node: &Node) -> Option<PlayerId> {
    reader.parsed(node, notation::player_number, |text| {
        fault!("input-number", text)
    })
}

fn entrant(reader: &mut Reader, node: &Node) -> Option<Entrant> {
    let mut entrant = Entrant {
        number: None,
        player: Player::numbered(PlayerId(0)),
        span: node.span.clone(),
    };
    if !node.is_map() {
        let text = reader.line(node)?;
        entrant.number = notation::player_number(&text);
        if entrant.number.is_none() {
            let unclear = fault!("input-player-unclear", text = reader.quote(&node.span));
            entrant.player =
                player_line::described(&text).or_else(|| reader.refuse(&node.span, unclear))?;
        }
        return Some(entrant);
    }
    let mut fields = reader.fields(node)?;
    let number = fields.take_any(&["number", "no", "id", "pairing_number"]);
    entrant.number = number.and_then(|node| player_number(reader, node));
    let player = &mut entrant.player;
    player.name = reader.optional(&mut fields, words("player-name"), Reader::line);
    player.rating = fields.take_any(words("player-rating")).and_then(|node| {
        let refusal = |text| fault!("input-rating", text);
        reader.parsed(node, notation::rating, refusal)?
    });
    player.title = fields.take_any(words("player-title")).and_then(|node| {
        let text = reader.line(node)?;
        reader.chess_title(&text, &node.span, number.is_none())
    });
    player.background = particulars::background(reader, &mut fields);
    // These identify a player, and have no bearing on a pairing.
    for key in ["fide_id", "club"] {
        fields.take(key);
    }
    reader.finish(fields);
    Some(entrant)
}

const LATE: [&str; 2] = ["late_entries", "late_entry"];
const FIRST_ROUND: [&str; 3] = ["first_round", "from_round", "round"];
const GONE: [&str; 2] = ["withdrawals", "withdrawn"];
const LAST_ROUND: [&str; 3] = ["after_round", "last_round", "after"];

type ReadRound = fn(&mut Reader, &Node) -> Option<Round>;
type Slot = fn(&mut Player) -> &mut Option<Round>;

pub(super) fn read_comings_and_goings(
    reader: &mut Reader,
    fields: &mut Fields<'_>,
    roster: &Roster,
    players: &mut [Player],
) {
    let mut read = |keys, round_keys, round: ReadRound, slot: Slot| {
        for item in fields.take_any(keys).map(Node::items).unwrap_or_default() {
            if let Some((id, round)) = player_and_round(reader, item, roster, round_keys, round)
                && let Some(player) = players.iter_mut().find(|player| player.id == id)
                && slot(player).replace(round).is_some()
            {
                reader.fault(&item.span, fault!("input-listed-twice", player = id));
            }
        }
    };
    read(&LATE, &FIRST_ROUND, Reader::round, |p| &mut p.joins);
    read(&GONE, &LAST_ROUND, round_after, |p| &mut p.withdraws);
}

fn round_after(reader: &mut Reader, node: &Node) -> Option<Round> {
    match node.as_text().and_then(notation::whole_number) {
        Some(0) => Some(Round::FIRST),
        _ => reader.round(node).map(|last| Round(last.0 + 1)),
    }
}

/// Reads `{player: 9, ...}`, whose round stands under one of `keys`.
fn player_and_round(
    reader: &mut Reader,
    item: &Node,
    roster: &Roster,
    keys: &[&'static str],
    round: ReadRound,
) -> Option<(PlayerId, Round)> {
    let fields = item.is_map().then(|| reader.fields(item)).flatten();
    let Some(mut fields) = fields.filter(|fields| fields.peek("player").is_some()) else {
        return reader.refuse(&item.span, fault!("input-coming-or-going"));
    };
    let player = reader.entered_player(&mut fields, roster);
    let round = reader.required_as(&mut fields, keys, round);
    reader.finish(fields);
    player.zip(round)
}

impl Reader {
    /// Takes `player`, who must be of this tournament. Where the list of players is faulty,
    /// nothing more is said.
    pub(super) fn entered_player(
        &mut self,
        fields: &mut Fields<'_>,
        roster: &Roster,
    ) -> Option<PlayerId> {
        let node = self.required(fields, &["player"])?;
        if roster.is_empty() {
            return None;
        }
        let player = self.player(node, roster)?;
        self.check_entered(player, &node.span, roster)
    }

    pub(super) fn check_entered(
        &mut self,
        player: PlayerId,
        span: &Span,
        roster: &Roster,
    ) -> Option<PlayerId> {
        if roster.contains(player) {
            return Some(player);
        }
        self.refuse(span, Defect::UnknownPlayer(player))
    }
}
