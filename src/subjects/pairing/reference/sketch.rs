//! An example as data: a few players, and what the text claims of them.

use crate::document::{Column, Table, Text, msg};
use crate::subjects::pairing::rules::{self, Card, Float, PlayedGame, Preference};
use crate::subjects::pairing::solution::NOBODY;
use crate::tournament::{
    Board, Colour, Edition, Part, PastRound, PlayerId, Position, Round, Score, Standing,
};

/// What an example says of one player.
#[derive(Clone, Default)]
pub(super) struct Sketch {
    pub id: u16,
    pub half_points: i32,
    /// As `W` and `B`. No player has both colours and opponents.
    pub colours: &'static str,
    pub met: &'static [u16],
    pub floats: [Option<Float>; 2],
    /// A round in which the player did not play.
    pub unplayed: Option<Part>,
}

#[derive(Default)]
pub(super) struct Example {
    pub players: Vec<Sketch>,
    pub is_final_round: bool,
    pub prohibited: &'static [u16],
    /// In board order.
    pub accepted: &'static [[u16; 2]],
    pub rejected: &'static [[u16; 2]],
    /// The lists of the accepted and the rejected candidate, in half points.
    pub lists: [&'static [i32]; 2],
    /// White, then Black.
    pub game: Option<[u16; 2]>,
}

fn score(half_points: i32) -> Score {
    Score::from_hundredths(50 * half_points)
}

impl Sketch {
    fn standing(&self) -> Standing {
        let games = self.colours.chars().map(|letter| Part::Game {
            opponent: NOBODY,
            colour: match letter {
                'W' => Colour::White,
                _ => Colour::Black,
            },
        });
        let past = |part| PastRound {
            part,
            score_before: Score::ZERO,
            scored: Score::ZERO,
        };
        Standing {
            player: PlayerId(self.id),
            name: None,
            present: true,
            points: score(self.half_points),
            score: score(self.half_points),
            history: games.chain(self.unplayed).map(past).collect(),
        }
    }

    /// Adds what a history could only say with more players than the example has.
    fn complete(&self, card: &mut Card) {
        card.floats = self.floats;
        card.games.extend(self.met.iter().map(|&id| PlayedGame {
            round: Round::FIRST,
            opponent: PlayerId(id),
            colour: Colour::White,
        }));
    }
}

impl Example {
    pub fn accepted(&self) -> Vec<[PlayerId; 2]> {
        self.accepted.iter().map(|p| p.map(PlayerId)).collect()
    }

    pub fn rejected(&self) -> Vec<[PlayerId; 2]> {
        self.rejected.iter().map(|p| p.map(PlayerId)).collect()
    }

    pub fn better(&self) -> Vec<Score> {
        self.lists[0].iter().copied().map(score).collect()
    }

    pub fn worse(&self) -> Vec<Score> {
        self.lists[1].iter().copied().map(score).collect()
    }

    pub fn game(&self) -> Option<Board> {
        let [white, black] = self.game?.map(PlayerId);
        Some(Board { white, black })
    }

    pub fn position(&self, edition: Edition) -> Position {
        Position {
            accelerated: false,
            adjusted: false,
            fixed: Vec::new(),
            edition,
            round: Round(5),
            total_rounds: Round(if self.is_final_round { 5 } else { 9 }),
            initial_colour: Colour::White,
            win: Score::ONE,
            loss: Score::ZERO,
            players: self.players.iter().map(Sketch::standing).collect(),
            prohibited: vec![self.prohibited.iter().copied().map(PlayerId).collect()],
        }
    }

    pub fn cards(&self, position: &Position) -> Vec<Card> {
        let mut cards = rules::cards(position);
        for card in &mut cards {
            if let Some(sketch) = self.players.iter().find(|sketch| sketch.id == card.id.0) {
                sketch.complete(card);
            }
        }
        cards
    }

    /// The players' cards, without the columns that would be empty. Players who have not even a
    /// score need no table.
    pub fn table(&self, edition: Edition) -> Option<Table> {
        let cards = self.cards(&self.position(edition));
        let float = |float: Option<Float>| match float? {
            Float::Down => Some(msg!("grade-downfloat").into()),
            Float::Up => Some(msg!("grade-upfloat").into()),
        };
        let columns: [Column<Card>; 8] = [
            (msg!("common-player"), &|card| Some(card.id.into())),
            (msg!("common-score"), &|card| Some(card.score.into())),
            (msg!("reference-colours"), &|card| {
                (card.preference).map(|_| Text::Colours(card.colours().collect()))
            }),
            (msg!("reference-difference"), &|card| {
                (card.preference).map(|_| Text::Signed(card.difference.into()))
            }),
            (msg!("explain-card-preference"), &|card| {
                let Preference { colour, strength } = card.preference?;
                Some(msg!("reference-wish", colour, strength).into())
            }),
            (msg!("reference-met"), &|card| {
                let met = card.games.iter().map(|game| game.opponent);
                let met = Vec::from_iter(met.filter(|&opponent| opponent != NOBODY));
                (!met.is_empty()).then(|| Text::list(met))
            }),
            (msg!("reference-last-round"), &|card| float(card.floats[0])),
            (msg!("reference-two-rounds-ago"), &|card| {
                float(card.floats[1])
            }),
        ];
        let card_of = |sketch: &Sketch| cards.iter().find(|card| card.id.0 == sketch.id);
        let as_sketched = Vec::from_iter(self.players.iter().filter_map(card_of));
        (cards.iter().any(|card| card.score > Score::ZERO))
            .then(|| Table::of_columns(&as_sketched, &columns))
    }
}
