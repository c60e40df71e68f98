//! FIDE's Tournament Report File: TRF06, TRF16, TRF-2026 and the engines' extensions.

mod irregular;
mod line;
mod open_games;
mod particulars;
mod player_line;
mod points;
mod records;
mod rounds;
mod scoring;
mod system;
mod write;

pub(super) use player_line::{PlayerLine, RoundBlock};
pub(crate) use points::decimal;
pub(super) use rounds::Crosstable;
pub(crate) use write::write_trf;

use std::collections::HashSet;

use line::Line;
use records::Records;
use system::Kind;

use super::load::Need;
use super::{Options, Reader, fault};
use crate::tournament::{
    Acceleration, Defect, Draft, MAX_PLAYERS, Prohibition, RankingTerms, System, Tournament,
};

pub(super) fn read(reader: &mut Reader, options: Options, need: Need) -> Option<Tournament> {
    if reader.source.contains('\t') {
        reader.source = line::without_tabs(&reader.source);
    }
    let source = reader.source.clone();
    let mut records = Records::default();
    let mut players = Vec::new();
    for line in Line::all(&source) {
        if line.code() != "001" {
            records.read(reader, line);
        } else if players.len() < MAX_PLAYERS {
            players.extend(PlayerLine::read(reader, line));
        } else {
            return reader.refuse(&line.span(), Defect::TooManyPlayers);
        }
        if reader.has_seen_enough() {
            return None;
        }
    }
    let games = players.iter().flat_map(|line| {
        let blocks = line.blocks.iter().enumerate();
        blocks.filter_map(|(round, block)| Some((round, line.player.id, block.opponent?)))
    });
    let kind = records.system.kind(reader, need, games)?;
    // Games cannot be matched while a line is missing, and another system's need not match.
    if reader.fault_count() > 0 {
        return None;
    }
    let found = players.len();
    if let Some((count, span)) = records.player_count.take_if(|(count, _)| *count > found) {
        let warning = fault!("input-trf-players-short", count, found);
        reader.warn(&span, warning);
    }
    if !records.is_ranked_by_line {
        players.sort_by_key(|line| line.player.id);
    }
    let stated_total = records.total_rounds.clone();
    let total_at = stated_total.filter(|_| options.total_rounds.is_none());
    let draft = assemble(reader, &players, records, kind, options, need)?;
    let tournament = reader.validate(draft, total_at.as_ref().map(|(_, span)| span))?;
    points::reconcile(reader, tournament, &players)
}

fn assemble(
    reader: &mut Reader,
    players: &[PlayerLine],
    records: Records,
    kind: Kind,
    options: Options,
    need: Need,
) -> Option<Draft> {
    let table = rounds::Crosstable::new(reader, players)?;
    let stated_total = records.total_rounds.map(|(total, _)| total);
    let has_unknown_results = table.unknown_result().is_some();
    let (system, stated, is_baku) = match kind {
        Kind::Dutch { edition, is_baku } => (System::Swiss, edition, is_baku),
        Kind::RoundRobin(_) => (System::RoundRobin, None, false),
        _ => (System::Swiss, None, false),
    };
    let is_to_pair = need != Need::Results && system == System::Swiss;
    let mut draft = Draft {
        ranking: RankingTerms {
            system,
            order: (records.order).unwrap_or_else(|| RankingTerms::after_points(records.tiebreaks)),
            rules: records.tiebreak_rules,
        },
        title: records.title,
        edition: (options.rules.or(stated))
            .unwrap_or_else(|| records.particulars.edition(reader, is_to_pair)),
        total_rounds: options.total_rounds.or(stated_total),
        initial_colour: records.initial_colour.map(|(colour, _)| colour),
        players: players.iter().map(|line| line.player.clone()).collect(),
        scoring: records.scoring.finish(reader, has_unknown_results),
        ..Draft::default()
    };
    records.particulars.fill(reader, need, players, &mut draft);
    if let Kind::RoundRobin(cycles) = kind {
        draft.particulars.cycles = cycles;
    }
    table.fill(reader, &mut draft);
    records.open_games.apply(&mut draft);
    rounds::drop_empty_column(reader, &records.notices, &mut draft);
    for (player, span) in records.mentions {
        if !table.has(player) {
            reader.fault(&span, Defect::UnknownPlayer(player));
        }
    }
    if reader.fault_count() > 0 {
        return None;
    }
    table.add_notices(reader, &records.notices, &mut draft);
    draft.prohibitions = without_repeats(records.prohibitions);
    draft.acceleration = match records.grants {
        grants if !grants.is_empty() => Acceleration::Granted(grants),
        _ if is_baku => Acceleration::Baku,
        _ => Acceleration::None,
    };
    irregular::apply(reader, &records.irregular, &table, &mut draft);
    if is_to_pair && draft.initial_colour.is_none() {
        let warning = match draft.rounds.is_empty() {
            true => fault!("input-trf-colour-assumed"),
            false => fault!("input-trf-colour-inferred"),
        };
        reader.warn_near(None, warning);
    }
    Some(draft)
}

/// A file for several engines may state one prohibition both as `260` and as `XXP`.
fn without_repeats(mut bans: Vec<Prohibition>) -> Vec<Prohibition> {
    let lasting = bans.iter().filter(|ban| ban.rounds.is_none());
    let lasting: HashSet<_> = lasting.map(|ban| ban.players.clone()).collect();
    bans.retain(|ban| ban.rounds.is_none() || !lasting.contains(&ban.players));
    bans
}
