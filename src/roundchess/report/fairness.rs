//! How fair a schedule is. Every number here is counted from its boards.

use crate::document::{Block, Message, Table, Text, msg, paragraph};
use crate::roundchess::balance::{Balance, Meetings, match_teams};
use crate::roundchess::rings::Rings;
use crate::roundchess::roster::{Player, Roster};
use crate::roundchess::schedule::Game;
use crate::roundchess::side::Side;

pub(super) fn describe(roster: &Roster, games: &[Game], is_playable: bool) -> Vec<Block> {
    let balance = Balance::count(roster.len(), games);
    if !is_playable {
        return list_pairs(roster, &balance);
    }
    let mut pairs = Vec::new();
    let verdict = if let Some(exact) = balance.exact() {
        msg!(
            "roundchess-balanced",
            teammates = exact.teammates,
            opponents = exact.opponents
        )
    } else if let Some(teams) = match_teams(games) {
        let [first, second] = teams.map(|team| Text::And(roster.names(&team)));
        msg!("roundchess-match", first, second, boards = games.len())
    } else {
        pairs = list_pairs(roster, &balance);
        msg!(
            "roundchess-unbalanced",
            teammates = range(balance.range(|meetings| meetings.teammates)),
            opponents = range(balance.range(|meetings| meetings.opponents))
        )
    };
    let summary = vec![paragraph([colours(games)]), paragraph([verdict])];
    [summary, pairs].concat()
}

pub(super) fn describe_rings(roster: &Roster, rings: &Rings) -> Block {
    let games = rings.games();
    let balance = Balance::count(roster.len(), &games);
    let meetings = msg!(
        "roundchess-rings-balance",
        games = games.len(),
        rounds = rings.rounds.len(),
        opponents = range(balance.range(|meetings| meetings.opponents))
    );
    paragraph([meetings, colours(&games)])
}

/// All routes are shifts of one another, and all sit in every ring, so one player stands for all.
fn colours(games: &[Game]) -> Message {
    let [white, black] = [Side::White, Side::Black].map(|side| {
        let has_side = |game: &&Game| game.team(side).contains(&Player(0));
        games.iter().filter(has_side).count()
    });
    msg!("roundchess-colours", white, black)
}

/// A number of games, or the least and the greatest.
fn range((least, most): (usize, usize)) -> Message {
    match least == most {
        true => msg!("roundchess-games", games = least),
        false => msg!("roundchess-games-range", least, most),
    }
}

fn list_pairs(roster: &Roster, balance: &Balance) -> Vec<Block> {
    let pair = |pair: &[Player; 2]| match roster.is_lettered() {
        true => Text::Plain(roster.spellings(pair).concat()),
        false => Text::And(roster.names(pair)),
    };
    let row = |(meetings, pairs): (&Meetings, &Vec<[Player; 2]>)| {
        let pairs = Text::list(pairs.iter().map(pair));
        vec![meetings.teammates.into(), meetings.opponents.into(), pairs]
    };
    let header = [
        msg!("roundchess-teammates"),
        msg!("roundchess-opponents"),
        msg!("roundchess-pairs"),
    ];
    let table = Block::Table(Table::new(header, balance.0.iter().map(row)));
    vec![paragraph([msg!("roundchess-pairs-table")]), table]
}
