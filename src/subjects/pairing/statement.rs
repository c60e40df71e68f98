//! A tournament before one round: its terms, and what each player has done so far.

use super::explain::{cards_table, narrow_cards_table, notation};
use super::rules::Facts;
use crate::document::{Block, Table, Text, msg, paragraph};
use crate::subject::Shown;
use crate::tournament::{
    Board, Bye, ByeKind, Colour, GameResult, Part, PastRound, PlayerId, Position, Round,
    RoundRecord, Score, Standing, Tournament,
};

/// All that the pairing depends on and the results do not show.
pub(super) fn terms(tournament: &Tournament, position: &Position) -> Text {
    let mut sentences = vec![msg!(
        "course-terms",
        title = position.title(),
        players = position.players.len(),
        total = position.total_rounds,
        colour = position.initial_colour,
    )];
    let scoring = &tournament.draft().scoring;
    if *scoring != Default::default() {
        sentences.push(msg!(
            "course-scoring",
            win = scoring.win(),
            draw = scoring.white.draw,
            loss = scoring.loss(),
            bye = scoring.pairing_bye,
        ));
    }
    sentences.extend(position.absence_note());
    sentences.extend(position.fixed_note());
    let adjourned = tournament
        .draft()
        .adjourned()
        .filter(|(round, _)| *round < position.round);
    sentences.extend(adjourned.map(|(round, board)| msg!("input-adjourned", round, board)));
    let mut bonuses: Vec<Score> = position.players.iter().map(virtual_points).collect();
    bonuses.sort_unstable();
    bonuses.dedup();
    for points in bonuses.into_iter().filter(|&points| points != Score::ZERO) {
        let players = players_who(position, |standing| virtual_points(standing) == points);
        sentences.push(msg!("course-virtual-points", points, players));
    }
    for group in &position.prohibited {
        sentences.push(msg!("course-prohibited", players = &group[..]));
    }
    Text::run(sentences)
}

fn virtual_points(standing: &Standing) -> Score {
    standing.score - standing.points
}

fn players_who(position: &Position, test: impl Fn(&Standing) -> bool) -> Vec<PlayerId> {
    let found = position.players.iter().filter(|standing| test(standing));
    found.map(|standing| standing.player).collect()
}

/// A row for each player and a column for each round. Before round 1 it only gives any names.
fn by_player(position: &Position) -> Vec<Block> {
    let has_names = position.has_names();
    let rounds = (0..position.round.index()).map(Round::after);
    let titles = [msg!("common-player")]
        .into_iter()
        .chain(has_names.then(|| msg!("pair-name")));
    let titles = titles.chain(rounds.map(|round| msg!("common-round-n", round)));
    let row = |standing: &Standing| {
        let name = has_names.then(|| position.name_of(standing.player));
        let past = standing.history.iter().map(past_text);
        [standing.player.into()]
            .into_iter()
            .chain(name)
            .chain(past)
            .collect()
    };
    let table = Block::Table(Table::new(titles, position.players.iter().map(row)));
    match position.round {
        Round::FIRST => Vec::from_iter(has_names.then_some(table)),
        _ => vec![paragraph([msg!("course-results")]), table],
    }
}

fn past_text(past: &PastRound) -> Text {
    let points = past.scored;
    let unplayed = |kind| msg!("course-no-game", kind = Text::Key(kind), points);
    Text::from(match past.part {
        Part::Game { opponent, colour } => {
            let colour = Text::Colours(vec![colour]);
            msg!("course-game", opponent, colour, points)
        }
        Part::ForfeitWin { opponent } | Part::ForfeitLoss { opponent } => {
            msg!("course-forfeit", opponent, points)
        }
        Part::PairingBye => unplayed("allocated"),
        Part::FullPointBye | Part::HalfPointBye => unplayed("requested"),
        Part::Absent => unplayed("absent"),
    })
}

/// On paper, either the cards or the results are enough to pair the next round.
pub(super) fn tables(tournament: &Tournament, facts: &Facts, shown: Shown) -> Vec<Block> {
    let round = facts.position.round;
    let played = &tournament.draft().rounds[..round.index()];
    if !shown.is_on_paper {
        let cards = (!played.is_empty() && !shown.is_bare).then(|| cards(facts));
        return by_player(&facts.position)
            .into_iter()
            .chain(cards.into_iter().flatten())
            .collect();
    }
    if played.is_empty() {
        return Vec::new();
    }
    if !shown.is_bare {
        return vec![
            paragraph([msg!("exam-cards", round)]),
            Block::Table(cards_table(facts)),
        ];
    }
    let mut games = played.iter().flat_map(|record| &record.games);
    let forfeits = games.any(|game| game.result.is_forfeit()).then(|| {
        let [white, black] =
            [Colour::White, Colour::Black].map(|side| notation(GameResult::Forfeit(Some(side))));
        msg!("exam-forfeits", white, black)
    });
    vec![
        paragraph([msg!("exam-results")].into_iter().chain(forfeits)),
        Block::Table(by_round(played)),
    ]
}

fn cards(facts: &Facts) -> [Block; 2] {
    let has_floats = facts.cards.iter().any(|card| card.floats != [None; 2]);
    let topscorers = facts.cards.iter().filter(|card| card.is_topscorer);
    let topscorers: Vec<PlayerId> = topscorers.map(|card| card.id).collect();
    let key = [
        Some(msg!("course-cards")),
        has_floats.then(|| msg!("course-cards-floats")),
        (facts.has_bye() && facts.cards.iter().any(|card| !card.may_have_bye()))
            .then(|| msg!("course-cards-bye")),
        (!topscorers.is_empty()).then(|| msg!("course-cards-topscorers", players = topscorers)),
    ];
    [
        paragraph(key.into_iter().flatten()),
        Block::Table(narrow_cards_table(facts)),
    ]
}

/// A column for each round.
fn by_round(rounds: &[RoundRecord]) -> Table {
    let column = |record: &RoundRecord| -> Vec<Text> {
        let games = record.games.iter().map(|game| {
            let (white, black) = (game.white, game.black);
            let result = notation(game.result);
            msg!("exam-game", board = Board { white, black }, result).into()
        });
        games.chain(record.byes.iter().map(bye_text)).collect()
    };
    let columns: Vec<Vec<Text>> = rounds.iter().map(column).collect();
    let cell = |column: &Vec<Text>, row: usize| column.get(row).cloned().unwrap_or(Text::EMPTY);
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let header = (1..=rounds.len()).map(|round| msg!("common-round-n", round));
    Table::new(
        header,
        (0..height).map(|row| columns.iter().map(|c| cell(c, row)).collect()),
    )
}

fn bye_text(bye: &Bye) -> Text {
    let kind = Text::Key(match bye.kind {
        ByeKind::PairingAllocated => "allocated",
        ByeKind::FullPoint => "full",
        ByeKind::HalfPoint => "half",
        ByeKind::ZeroPoint => "zero",
    });
    msg!("exam-bye", player = bye.player, kind).into()
}
