//! Pairing cards: what the rules make of each player's history.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::tournament::{
    Colour, Edition, Part, PastRound, PlayerId, Position, Round, Score, Standing,
};

/// How much a colour is wanted.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Strength {
    Mild,
    Strong,
    Absolute,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub(crate) struct Preference {
    pub colour: Colour,
    pub strength: Strength,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Float {
    Down,
    Up,
}

/// One game that was played over the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayedGame {
    pub round: Round,
    pub opponent: PlayerId,
    pub colour: Colour,
}

/// What the rules need to know of one player who is to be paired.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Card {
    pub id: PlayerId,
    /// The place in the initial ranking, from 0.
    pub seed: usize,
    /// The place, from 1, among those who are in this round's pairing or were in an earlier one.
    pub place: usize,
    /// The pairing score, virtual points included.
    pub score: Score,
    /// The points in the standings.
    pub points: Score,
    pub games: Vec<PlayedGame>,
    pub difference: i32,
    pub preference: Option<Preference>,
    /// Last round's float, then that of the round before.
    pub floats: [Option<Float>; 2],
    /// The first round that rules out a pairing-allocated bye.
    pub bye_barred_by: Option<Round>,
    pub unplayed_rounds: usize,
    pub is_topscorer: bool,
}

impl Card {
    /// The colours of the played games, oldest first.
    pub fn colours(&self) -> impl DoubleEndedIterator<Item = Colour> + '_ {
        self.games.iter().map(|game| game.colour)
    }

    /// The opponents of those games.
    pub fn opponents(&self) -> Vec<PlayerId> {
        self.games.iter().map(|game| game.opponent).collect()
    }

    /// The colour of the last two games, if they had the same one.
    pub fn colour_run(&self) -> Option<Colour> {
        colour_run(&self.games)
    }

    pub fn may_have_bye(&self) -> bool {
        self.bye_barred_by.is_none()
    }
}

/// The cards of the players to be paired, in rank order.
pub(crate) fn cards(position: &Position) -> Vec<Card> {
    let fixed = position.fixed_players();
    let taking_part = position.players.iter().enumerate().filter(|(_, standing)| {
        standing.present
            || fixed.contains(&standing.player)
            || standing.history.iter().any(|past| past.part.was_paired())
    });
    let mut cards: Vec<Card> = (1..)
        .zip(taking_part)
        .filter(|(_, (_, standing))| standing.present)
        .map(|(place, (seed, standing))| card(position, standing, seed, place))
        .collect();
    cards.sort_by_key(|card| std::cmp::Reverse(card.score));
    cards
}

/// The most points that anyone can have, if this is the final round and so has topscorers.
pub(crate) fn topscorer_maximum(position: &Position) -> Option<Score> {
    let rounds_played = i32::from(position.total_rounds.0) - 1;
    (position.round == position.total_rounds)
        .then(|| Score::from_hundredths(position.win.hundredths().saturating_mul(rounds_played)))
}

fn card(position: &Position, standing: &Standing, seed: usize, place: usize) -> Card {
    let history = &standing.history;
    let games: Vec<PlayedGame> = (history.iter().enumerate())
        .filter_map(|(index, past)| match past.part {
            Part::Game { opponent, colour } => Some(PlayedGame {
                round: Round::after(index),
                opponent,
                colour,
            }),
            _ => None,
        })
        .collect();
    let difference = games.iter().map(|game| colour_step(game.colour)).sum();
    let float = |back| float_in(position, standing, history.len().checked_sub(back)?);
    Card {
        id: standing.player,
        seed,
        place,
        score: standing.score,
        points: standing.points,
        difference,
        preference: preference(difference, &games),
        floats: [float(1), float(2)],
        bye_barred_by: (history.iter())
            .position(|past| bars_the_bye(position, past))
            .map(Round::after),
        unplayed_rounds: history.len() - games.len(),
        is_topscorer: topscorer_maximum(position)
            .is_some_and(|maximum| standing.score + standing.score > maximum),
        games,
    }
}

/// What a game with this colour adds to the colour difference.
pub(super) fn colour_step(colour: Colour) -> i32 {
    match colour {
        Colour::White => 1,
        Colour::Black => -1,
    }
}

fn colour_run(games: &[PlayedGame]) -> Option<Colour> {
    match games {
        [.., before, last] if before.colour == last.colour => Some(last.colour),
        _ => None,
    }
}

fn preference(difference: i32, games: &[PlayedGame]) -> Option<Preference> {
    let alternating = games.last()?.colour.opposite();
    let evening = if difference > 0 {
        Colour::Black
    } else {
        Colour::White
    };
    // The difference comes first: after a broken colour limit the two tests can disagree.
    let (colour, strength) = match difference.abs() {
        2.. => (evening, Strength::Absolute),
        _ if colour_run(games).is_some() => (alternating, Strength::Absolute),
        1 => (evening, Strength::Strong),
        _ => (alternating, Strength::Mild),
    };
    Some(Preference { colour, strength })
}

/// The float that a player had in the round with this index.
fn float_in(position: &Position, standing: &Standing, index: usize) -> Option<Float> {
    let past = standing.history.get(index)?;
    if let Part::Game { opponent, .. } = past.part {
        let theirs = position.standing(opponent)?.history.get(index)?;
        return match past.score_before.cmp(&theirs.score_before) {
            std::cmp::Ordering::Greater => Some(Float::Down),
            std::cmp::Ordering::Less => Some(Float::Up),
            std::cmp::Ordering::Equal => None,
        };
    }
    let floats_down = match position.edition {
        Edition::Dutch2017 => true,
        Edition::Dutch2026 => past.part == Part::PairingBye || past.scored > position.loss,
    };
    floats_down.then_some(Float::Down)
}

fn bars_the_bye(position: &Position, past: &PastRound) -> bool {
    match past.part {
        Part::Game { .. } => false,
        Part::PairingBye | Part::ForfeitWin { .. } => true,
        _ => position.edition == Edition::Dutch2026 && past.scored >= position.win,
    }
}
