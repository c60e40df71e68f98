//! A tournament as TRF. Each engine drops the lines that it does not know, so a setting is written
//! in every form that can hold it.

mod heading;

use std::collections::{BTreeMap, HashSet};
use std::fmt::Display;

use heading::{date, fits_its_field, heading, scoring_lines};

use super::open_games;
use super::player_line::NAME_WIDTH;
use super::points::decimal;
use crate::tournament::{
    ByeKind, Colour, Draft, Federation, Game, GameResult, MAX_ROUNDS, Outcome, PlayerId, Round,
    RoundRecord, Score, Sex, Tournament,
};

pub(crate) fn write_trf(tournament: &Tournament) -> String {
    let draft = tournament.draft();
    let mut lines = heading(tournament);
    lines.extend(scoring_lines(draft.scoring));
    let mut coming = coming_byes(tournament);
    let next = coming.remove(&tournament.next_round()).unwrap_or_default();
    lines.extend(player_lines(tournament, &next));
    lines.extend(open_games::notes(draft));
    lines.extend(bye_lines(draft, coming));
    lines.extend(acceleration_lines(tournament));
    lines.extend(prohibition_lines(draft));
    lines.extend(value_lines(tournament));
    for change in &draft.adjustments {
        let (points, round, player) = (decimal(change.points), change.round, change.player);
        lines.push(format!("299 {points:>13}  {round:>3} {player:>4}"));
    }
    lines.iter().map(|line| format!("{line}\r\n")).collect()
}

/// `299` for the values that `162` cannot tell apart. bbpPairings refuses the record, so it is left
/// out where nobody has such a result, and for a forfeit loss, which it takes from `BBF`.
fn value_lines(tournament: &Tournament) -> Vec<String> {
    let (draft, scoring) = (tournament.draft(), tournament.draft().scoring);
    let recorded = draft
        .rounds
        .iter()
        .flat_map(|record| blocks(tournament, record));
    let recorded = recorded.filter_map(|block| block.chars().next_back());
    let used: HashSet<char> = recorded
        .chain(draft.announced.iter().map(|(_, bye)| letter(bye.kind)))
        .collect();
    let values = [
        ('+', scoring.forfeit_win, scoring.white.win),
        ('F', scoring.full_point_bye, scoring.white.win),
        ('H', scoring.half_point_bye, scoring.white.draw),
    ];
    let unusual = values
        .into_iter()
        .filter(|(symbol, own, usual)| own != usual && used.contains(symbol));
    unusual
        .map(|(symbol, own, _)| format!("299 {symbol} {:>11}", decimal(own)))
        .collect()
}

/// One line for each kind and round. Absences in last rounds with no games are stated here too,
/// lest they pass for one block too many.
fn bye_lines(draft: &Draft, coming: BTreeMap<Round, BTreeMap<PlayerId, ByeKind>>) -> Vec<String> {
    let mut groups = BTreeMap::<_, Vec<PlayerId>>::new();
    let void = (draft.rounds.iter().enumerate().rev()).take_while(|(_, own)| own.games.is_empty());
    for (index, _) in
        void.filter(|(_, own)| own.byes.iter().all(|bye| bye.kind == ByeKind::ZeroPoint))
    {
        groups.insert(
            (Round::after(index), 'Z'),
            draft.players.iter().map(|own| own.id).collect(),
        );
    }
    for (round, byes) in coming {
        for (player, kind) in byes {
            groups
                .entry((round, letter(kind)))
                .or_default()
                .push(player);
        }
    }
    let line = |((round, kind), players): (_, Vec<_>)| {
        format!("240 {kind} {round:>3}{}", cells(players.iter()))
    };
    groups.into_iter().map(line).collect()
}

/// Who sits out each round that is yet to be paired. TRF knows no withdrawals but these.
fn coming_byes(tournament: &Tournament) -> BTreeMap<Round, BTreeMap<PlayerId, ByeKind>> {
    let draft = tournament.draft();
    let next = tournament.next_round();
    let last = draft.total_rounds.unwrap_or(next.min(Round(MAX_ROUNDS)));
    let mut coming = BTreeMap::<_, BTreeMap<_, _>>::new();
    for round in (next.0..=last.0).map(Round) {
        let away = draft.players.iter().filter(|p| !p.is_entered_in(round));
        let absences = away.map(|player| (player.id, ByeKind::ZeroPoint));
        coming.insert(round, absences.collect());
    }
    for (round, bye) in &draft.announced {
        // A `240` line has no letter for the pairing-allocated bye, which is not yet anybody's.
        let kind = match bye.kind {
            ByeKind::PairingAllocated if *round != next => ByeKind::FullPoint,
            kind => kind,
        };
        coming.entry(*round).or_default().insert(bye.player, kind);
    }
    let seated = draft
        .fixed_players()
        .map(|player| (player, ByeKind::ZeroPoint));
    coming.entry(next).or_default().extend(seated);
    coming
}

fn player_lines(tournament: &Tournament, next: &BTreeMap<PlayerId, ByeKind>) -> Vec<String> {
    let draft = tournament.draft();
    let mut points = tournament.points_after(draft.rounds.len());
    // Some engines insist that a bye which stands in the line is in its points too.
    for (&player, &kind) in next {
        let total = &mut points[tournament.place(player)];
        *total = *total + draft.scoring.of_bye(kind);
    }
    let mut standings: Vec<usize> = (0..points.len()).collect();
    standings.sort_by_key(|&place| std::cmp::Reverse(points[place]));
    let mut lines = vec![String::new(); points.len()];
    for (place, rank) in standings.into_iter().zip(1..) {
        let player = &draft.players[place];
        let title = player.title.as_deref().unwrap_or_default();
        let name = player.name.as_deref().unwrap_or_default();
        let rating = player.rating.map_or_else(String::new, |r| r.to_string());
        let total = Some(decimal(points[place]))
            .filter(|total| total.len() <= 4)
            .unwrap_or_default();
        let known = &player.background;
        let sex = known
            .sex
            .map_or(' ', |sex| if sex == Sex::Female { 'w' } else { 'm' });
        let federation = known.federation.as_ref().filter(|own| fits_its_field(own));
        let federation = federation.map_or("", Federation::as_str);
        let born = known.born.map(date).unwrap_or_default();
        lines[place] = format!(
            "001 {:>4} {sex}{title:>3.3} {name:NAME_WIDTH$.NAME_WIDTH$} {rating:>4} {federation:15} {born:10} {total:>4} {rank:>4}",
            player.id
        );
    }
    for record in &draft.rounds {
        for (line, block) in lines.iter_mut().zip(blocks(tournament, record)) {
            *line += &block;
        }
    }
    for (&player, &kind) in next {
        lines[tournament.place(player)] += &bye_block(kind);
    }
    lines
}

/// Each player's block for one round, in ranking order.
fn blocks(tournament: &Tournament, record: &RoundRecord) -> Vec<String> {
    let mut blocks = vec![bye_block(ByeKind::ZeroPoint); tournament.draft().players.len()];
    for bye in &record.byes {
        blocks[tournament.place(bye.player)] = bye_block(bye.kind);
    }
    for game in &record.games {
        let sides = [
            (game.white, game.black, Colour::White, 'w'),
            (game.black, game.white, Colour::Black, 'b'),
        ];
        for (player, opponent, colour, letter) in sides {
            let letter = if game.has_colours { letter } else { '-' };
            blocks[tournament.place(player)] =
                format!("  {opponent:>4} {letter} {}", sign(game, colour));
        }
    }
    blocks
}

fn sign(game: &Game, colour: Colour) -> char {
    match (game.result, colour) {
        (GameResult::Played(outcome, _), Colour::White)
        | (GameResult::Played(_, outcome), Colour::Black) => match (outcome, game.is_unrated) {
            (Outcome::Win, false) => '1',
            (Outcome::Draw, false) => '=',
            (Outcome::Loss, false) => '0',
            (Outcome::Win, true) => 'W',
            (Outcome::Draw, true) => 'D',
            (Outcome::Loss, true) => 'L',
        },
        (GameResult::Forfeit(winner), _) if winner == Some(colour) => '+',
        (GameResult::Forfeit(_), _) => '-',
        (GameResult::Adjourned, _) => 'D',
        (GameResult::Pending, _) => ' ',
    }
}

fn bye_block(kind: ByeKind) -> String {
    format!("  0000 - {}", letter(kind))
}

fn letter(kind: ByeKind) -> char {
    match kind {
        ByeKind::PairingAllocated => 'U',
        ByeKind::FullPoint => 'F',
        ByeKind::HalfPoint => 'H',
        ByeKind::ZeroPoint => 'Z',
    }
}

/// Baku's method is spelt out too, because programs differ on the size of its top group.
/// `XXA` comes first: bbpPairings adds it to what `250` has given, but lets `250` replace it.
fn acceleration_lines(tournament: &Tournament) -> Vec<String> {
    let mut lines = Vec::new();
    let mut by_player = BTreeMap::<u16, Vec<Score>>::new();
    for grant in tournament.virtual_points() {
        let (rounds, players) = (grant.rounds, grant.players);
        lines.push(format!(
            "250 {:>9} {:>3} {:>3} {:>4} {:>4}",
            decimal(grant.points),
            rounds.start(),
            rounds.end(),
            players.start(),
            players.end()
        ));
        for player in players.start().0..=players.end().0 {
            let row = by_player.entry(player).or_default();
            row.resize(row.len().max(rounds.end().index() + 1), Score::ZERO);
            row[rounds.start().index()..=rounds.end().index()].fill(grant.points);
        }
    }
    let older = by_player
        .into_iter()
        .map(|(player, row)| format!("XXA {player:>4}{}", cells(row.into_iter().map(decimal))));
    older.chain(lines).collect()
}

/// Each value in four columns, after a blank.
fn cells(values: impl Iterator<Item = impl Display>) -> String {
    values.map(|value| format!(" {value:>4}")).collect()
}

fn prohibition_lines(draft: &Draft) -> Vec<String> {
    let mut lines = Vec::new();
    for ban in &draft.prohibitions {
        let players = cells(ban.players.iter());
        let always = Round::FIRST..=draft.total_rounds.unwrap_or(Round(MAX_ROUNDS));
        let rounds = ban.rounds.as_ref().unwrap_or(&always);
        let (first, last) = (rounds.start(), rounds.end());
        lines.push(format!("260 {first:>3} {last:>3}{players}"));
        if ban.rounds.is_none() {
            lines.push(format!("XXP{players}"));
        }
    }
    lines
}
