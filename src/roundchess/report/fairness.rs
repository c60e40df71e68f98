//! How fair a schedule is. Every number here is counted from its boards.

use crate::document::{Block, Document, Table, Text, msg};
use crate::roundchess::balance::{Balance, Meetings, match_teams};
use crate::roundchess::rings::Rings;
use crate::roundchess::roster::{Player, Roster};
use crate::roundchess::schedule::Game;
use crate::roundchess::side::Side;

pub(super) fn describe(
    document: &mut Document,
    roster: &Roster,
    games: &[Game],
    is_playable: bool,
) {
    document.heading(2, msg!("roundchess-balance"));
    let balance = Balance::count(roster.len(), games);
    if !is_playable {
        list_pairs(document, roster, &balance);
        return;
    }
    document.paragraph(colours(games));
    if let Some(Meetings {
        teammates,
        opponents,
    }) = balance.exact()
    {
        document.paragraph(msg!(
            "roundchess-balanced",
            teammates = teammates,
            opponents = opponents
        ));
    } else if let Some(teams) = match_teams(games) {
        let [first, second] = teams.map(|team| Text::And(roster.names(&team)));
        let boards = games.len();
        document.paragraph(msg!(
            "roundchess-match",
            first = first,
            second = second,
            boards = boards
        ));
    } else {
        let teammates = range(balance.range(|meetings| meetings.teammates));
        let opponents = range(balance.range(|meetings| meetings.opponents));
        document.paragraph(msg!(
            "roundchess-unbalanced",
            teammates = teammates,
            opponents = opponents
        ));
        list_pairs(document, roster, &balance);
    }
}

pub(super) fn describe_rings(document: &mut Document, roster: &Roster, rings: &Rings) {
    let games = rings.games();
    let balance = Balance::count(roster.len(), &games);
    let meetings = msg!(
        "roundchess-rings-balance",
        games = games.len(),
        rounds = rings.rounds.len(),
        opponents = range(balance.range(|meetings| meetings.opponents))
    );
    document.heading(2, msg!("roundchess-balance"));
    document.paragraph(Text::Run(vec![meetings.into(), colours(&games)]));
}

/// All routes are shifts of one another, and all sit in every ring, so one player stands for all.
fn colours(games: &[Game]) -> Text {
    let count = |side| {
        games
            .iter()
            .filter(|game| game.team(side).contains(&Player(0)))
            .count()
    };
    msg!(
        "roundchess-colours",
        white = count(Side::White),
        black = count(Side::Black)
    )
    .into()
}

/// A number of games, or the least and the greatest.
fn range((least, most): (usize, usize)) -> Text {
    match least == most {
        true => msg!("roundchess-games", games = least).into(),
        false => msg!("roundchess-games-range", least = least, most = most).into(),
    }
}

fn list_pairs(document: &mut Document, roster: &Roster, balance: &Balance) {
    let pair = |pair: &[Player; 2]| match roster.is_lettered() {
        true => Text::Plain(roster.spellings(pair).concat()),
        false => Text::And(roster.names(pair)),
    };
    let row = |(meetings, pairs): (&Meetings, &Vec<[Player; 2]>)| {
        let pairs = Text::List(pairs.iter().map(pair).collect());
        vec![meetings.teammates.into(), meetings.opponents.into(), pairs]
    };
    let header = [
        msg!("roundchess-teammates"),
        msg!("roundchess-opponents"),
        msg!("roundchess-pairs"),
    ];
    document.paragraph(msg!("roundchess-pairs-table"));
    document.push(Block::Table(Table {
        header: header.map(Text::from).into(),
        rows: balance.0.iter().map(row).collect(),
    }));
}
