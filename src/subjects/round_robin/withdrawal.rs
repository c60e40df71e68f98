//! The standings of a round robin that a player has left.

use super::ROUND_ROBIN;
use crate::document::{Article, Block, Message, Table, Text, code, msg, paragraph};
use crate::formats::yaml::Writer;
use crate::formats::{Fault, fault};
use crate::regulations::withdrawal::{Withdrawal, withdrawals};
use crate::subject::{
    Calculated, Calculation, Facts, Field, Kind, Mistake, Pen, Question, Shape, Step,
};
use crate::tournament::{Encounter, Outcome, Part, PlayerId, Score, Scorecard, Tournament};

pub const WITHDRAWAL: Article =
    Article::lasting(2, "withdrawal", crate::regulations::withdrawal::ARTICLE);

pub const NOTHING_STRUCK: Mistake = Mistake::new("nothing-struck", WITHDRAWAL);
pub const FORFEITS_KEPT: Mistake = Mistake::new("forfeits-kept", WITHDRAWAL);
pub const STRUCK_AT_HALF: Mistake = Mistake::new("struck-at-half", WITHDRAWAL);

static PLAYED: Field = Field::new(
    &["played"],
    "The games that the player completed.",
    Shape::Number,
);
static STAND: Field = Field::new(
    &["stand"],
    "Whether the player's results stay in the standings.",
    Shape::Choice(&["yes", "no"]),
);
static POINTS: Field = Field::new(
    &["totals"],
    "The points of the other players, in the order of their numbers.",
    Shape::Numbers,
);

pub static KIND: Kind = Kind {
    names: &["withdrawal"],
    about: "Give the points of a round robin that one player has left.",
    reply: &[&PLAYED, &STAND, &POINTS],
    ..Kind::PLAIN
};

pub struct PlayedEvent(pub Tournament);

impl Facts for PlayedEvent {
    fn subject(&self) -> &'static Calculated {
        &ROUND_ROBIN
    }

    fn size(&self) -> (usize, usize) {
        self.0.size()
    }

    fn write(&self, file: &mut Writer) {
        file.results(&self.0);
    }

    fn terms(&self) -> Text {
        msg!(
            "berger-played",
            players = self.0.size().0,
            win = code("+"),
            loss = code("-")
        )
        .into()
    }

    /// A row for each player, and a column for each opponent.
    fn tables(&self) -> Vec<Block> {
        let cards = self.0.scorecards();
        let cell = |card: &Scorecard, other: &Scorecard| {
            let games = card.rounds.iter().filter(|own| {
                own.opponent
                    .as_ref()
                    .is_some_and(|own| own.number == other.number())
            });
            let signs = games.map(|own| match own.encounter {
                Encounter::Played(Outcome::Win) | Encounter::Unrated(Outcome::Win) => "1",
                Encounter::Played(Outcome::Draw) | Encounter::Unrated(Outcome::Draw) => "½",
                Encounter::ForfeitWin => "+",
                Encounter::ForfeitLoss => "-",
                _ => "0",
            });
            Some(Vec::from_iter(signs).join(" "))
                .filter(|own| !own.is_empty())
                .map_or(Text::EMPTY, code)
        };
        let row = |card: &Scorecard| {
            [card.player.id.into()]
                .into_iter()
                .chain(cards.iter().map(|other| cell(card, other)))
                .collect()
        };
        let header = [msg!("common-player").into()]
            .into_iter()
            .chain(cards.iter().map(|own| Text::from(own.player.id)));
        vec![Block::Table(Table::new(header, cards.iter().map(row)))]
    }

    fn calculation(&self, question: &Question) -> Result<Box<dyn Calculation>, Fault> {
        match withdrawals(&self.0)[..] {
            _ if *question.kind != KIND => Err(fault!("berger-needs-table")),
            [left] => Ok(Box::new(Remaining::new(&self.0, left))),
            _ => Err(fault!("berger-one-withdrawal")),
        }
    }
}

/// What one of those who stayed has scored.
struct Tally {
    player: PlayerId,
    total: Score,
    /// Against the one who left.
    at_the_board: Score,
    by_forfeit: Score,
}

struct Remaining {
    left: Withdrawal,
    tallies: Vec<Tally>,
}

impl Remaining {
    fn new(event: &Tournament, left: Withdrawal) -> Remaining {
        let (draft, none) = (event.draft(), Score::ZERO);
        let totals = draft
            .players
            .iter()
            .zip(event.points_after(draft.rounds.len()));
        let mut tallies = Vec::from_iter(totals.map(|(own, total)| Tally {
            player: own.id,
            total,
            at_the_board: none,
            by_forfeit: none,
        }));
        for record in &draft.rounds {
            for (tally, (part, points)) in tallies.iter_mut().zip(event.parts(record)) {
                match part {
                    Part::Game { opponent, .. } if opponent == left.player => {
                        tally.at_the_board = tally.at_the_board + points
                    }
                    Part::ForfeitWin { opponent } if opponent == left.player => {
                        tally.by_forfeit = tally.by_forfeit + points
                    }
                    _ => {}
                }
            }
        }
        tallies.retain(|own| own.player != left.player);
        Remaining { left, tallies }
    }
}

impl Calculation for Remaining {
    fn name(&self) -> Message {
        msg!("berger-task-withdrawal", player = self.left.player)
    }

    fn wording(&self) -> Message {
        msg!("berger-ask-withdrawal", player = self.left.player)
    }

    fn steps(&self) -> Vec<Step> {
        let (
            Withdrawal {
                player,
                played,
                scheduled,
                ..
            },
            is_struck,
        ) = (self.left, self.left.strikes_out());
        let row = |own: &Tally| {
            let against = own.at_the_board + own.by_forfeit;
            let points = if is_struck {
                code(format!(
                    "{} - {against} = {}",
                    own.total,
                    own.total - against
                ))
            } else {
                own.total.into()
            };
            vec![own.player.into(), points]
        };
        let table = Table::new(
            [msg!("common-player"), msg!("tiebreak-column-points")],
            self.tallies.iter().map(row),
        );
        let verdict = msg!(
            "berger-withdrawn",
            fate = Text::Key(if is_struck { "out" } else { "in" }),
            player,
            article = WITHDRAWAL
        );
        let players = self
            .tallies
            .iter()
            .map(|own| msg!("calculation-player", player = own.player));
        vec![
            Step::new(
                &PLAYED,
                WITHDRAWAL,
                50,
                vec![paragraph([msg!(
                    "berger-completed",
                    player,
                    played,
                    scheduled
                )])],
            )
            .shown_by(&POINTS),
            Step::new(&STAND, WITHDRAWAL, 100, vec![paragraph([verdict])]).shown_by(&POINTS),
            Step::new(&POINTS, WITHDRAWAL, 150, vec![Block::Table(table)])
                .with_slip(50)
                .with_parts(players),
        ]
    }

    fn work(&self, pen: &mut Pen) {
        let (reading, played) = (pen.reading, pen.count(&PLAYED, self.left.played as i64));
        let left = Withdrawal {
            played: played.clamp(0, 999) as usize,
            ..self.left
        };
        let is_struck = left.strikes_out()
            || reading.makes(STRUCK_AT_HALF) && 2 * left.played == left.scheduled;
        let stand = pen.yes_or_no(&STAND, !is_struck || reading.makes(NOTHING_STRUCK));
        let points = |own: &Tally| match stand {
            true => own.total,
            false if reading.makes(FORFEITS_KEPT) => own.total - own.at_the_board,
            false => own.total - own.at_the_board - own.by_forfeit,
        };
        pen.numbers(&POINTS, &Vec::from_iter(self.tallies.iter().map(points)));
    }
}
