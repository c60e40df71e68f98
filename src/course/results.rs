//! A tournament before one round: its terms, and what each player has done so far.

use crate::document::{Block, Table, Text, msg};
use crate::tournament::{Part, PastRound, PlayerId, Position, Round, Score, Standing, Tournament};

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
    let absent = players_who(position, |standing| !standing.present);
    if !absent.is_empty() {
        sentences.push(msg!("pair-absent", players = absent));
    }
    let mut bonuses: Vec<Score> = position.players.iter().map(virtual_points).collect();
    bonuses.sort_unstable();
    bonuses.dedup();
    for points in bonuses.into_iter().filter(|&points| points != Score::ZERO) {
        let players = players_who(position, |standing| virtual_points(standing) == points);
        sentences.push(msg!(
            "course-virtual-points",
            points = points,
            players = players
        ));
    }
    for group in &position.prohibited {
        sentences.push(msg!("course-prohibited", players = &group[..]));
    }
    Text::Run(sentences.into_iter().map(Text::from).collect())
}

fn virtual_points(standing: &Standing) -> Score {
    standing.score - standing.points
}

fn players_who(position: &Position, test: impl Fn(&Standing) -> bool) -> Vec<PlayerId> {
    let found = position.players.iter().filter(|standing| test(standing));
    found.map(|standing| standing.player).collect()
}

/// A row for each player and a column for each round. Before round 1 it only gives any names.
pub(super) fn results(position: &Position) -> Vec<Block> {
    let has_names = position.has_names();
    let rounds = (0..position.round.index()).map(Round::after);
    let titles = [msg!("pair-player")]
        .into_iter()
        .chain(has_names.then(|| msg!("pair-name")));
    let titles = titles.chain(rounds.map(|round| msg!("course-round", round = round)));
    let row = |standing: &Standing| {
        let name = has_names.then(|| position.name_of(standing.player));
        let past = standing.history.iter().map(past_text);
        [standing.player.into()]
            .into_iter()
            .chain(name)
            .chain(past)
            .collect()
    };
    let table = Block::Table(Table {
        header: titles.map(Text::from).collect(),
        rows: position.players.iter().map(row).collect(),
    });
    match position.round {
        Round::FIRST => Vec::from_iter(has_names.then_some(table)),
        _ => vec![Block::Paragraph(msg!("course-results").into()), table],
    }
}

fn past_text(past: &PastRound) -> Text {
    let points = past.scored;
    let unplayed = |kind| msg!("course-no-game", kind = Text::Key(kind), points = points);
    Text::from(match past.part {
        Part::Game { opponent, colour } => {
            let colour = Text::Colours(vec![colour]);
            msg!(
                "course-game",
                opponent = opponent,
                colour = colour,
                points = points
            )
        }
        Part::ForfeitWin { opponent } | Part::ForfeitLoss { opponent } => {
            msg!("course-forfeit", opponent = opponent, points = points)
        }
        Part::PairingBye => unplayed("allocated"),
        Part::FullPointBye | Part::HalfPointBye => unplayed("requested"),
        Part::Absent => unplayed("absent"),
    })
}
