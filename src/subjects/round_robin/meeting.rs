//! "When do these two meet, and who has White?"

use super::table::{BERGER, BergerTable, EventRound};
use crate::document::{Message, msg};
use crate::formats::{Fault, fault};
use crate::subject::{Calculation, Field, Kind, Pen, Reading, Record, Shape, Step, Value};
use crate::tournament::{Board, PlayerId};

static TWO: Field = Field::new(&["players"], "The numbers of two players.", Shape::Players);
static FIRST: Field = Field::new(
    &["first_round"],
    "The round in which they meet first.",
    Shape::Number,
);
static SECOND: Field = Field::new(
    &["second_round"],
    "In two cycles, the round in which they meet again.",
    Shape::Number,
);
static WHITE: Field = Field::new(
    &["white"],
    "Who has White when they meet first.",
    Shape::Number,
);

pub static KIND: Kind = Kind {
    names: &["meeting"],
    about: "Say when two players of a round robin meet, and who has White.",
    required: &[&TWO],
    reply: &[&FIRST, &SECOND, &WHITE],
    ..Kind::PLAIN
};

pub fn asking_about(pair: [PlayerId; 2]) -> Record {
    Record(vec![(&TWO, Value::Players(pair.into()))])
}

pub struct TwoPlayers {
    table: BergerTable,
    pair: [PlayerId; 2],
}

impl TwoPlayers {
    pub fn new(table: BergerTable, players: &[PlayerId]) -> Result<TwoPlayers, Fault> {
        match *players {
            [a, b]
                if a != b
                    && [a, b]
                        .iter()
                        .all(|own| (1..=table.players).contains(&own.0)) =>
            {
                Ok(TwoPlayers {
                    table,
                    pair: [a, b],
                })
            }
            _ => Err(fault!("berger-two-players", last = table.players)),
        }
    }

    pub fn asked(table: BergerTable, parameters: &Record) -> Result<TwoPlayers, Fault> {
        TwoPlayers::new(table, parameters.players(&TWO).unwrap_or_default())
    }

    /// Each of their games, in order.
    pub fn games(&self, reading: Reading) -> Vec<(EventRound, Board)> {
        let meeting = self.table.meeting_as(self.pair, reading);
        let game = |round| {
            let source = self.table.source_as(round, reading);
            let [white, black] = match meeting.lower_has_white != source.reversed {
                true => [meeting.lower, meeting.higher],
                false => [meeting.higher, meeting.lower],
            };
            (source.table_round == meeting.table_round).then_some((round, Board { white, black }))
        };
        self.table.rounds().filter_map(game).collect()
    }
}

impl Calculation for TwoPlayers {
    fn name(&self) -> Message {
        msg!("berger-task-meeting", players = &self.pair[..])
    }

    fn wording(&self) -> Message {
        msg!(
            "berger-ask-meeting",
            players = &self.pair[..],
            cycles = 1 + usize::from(self.table.is_double)
        )
    }

    fn steps(&self) -> Vec<Step> {
        let first = self.games(Reading::RIGHT).into_iter().next();
        let colours =
            Vec::from_iter(first.map(|(round, board)| self.table.why_colours(board, round)));
        let steps = [
            Some(Step::new(&FIRST, BERGER, 200, vec![self.table.when(self.pair)]).with_slip(100)),
            self.table
                .is_double
                .then(|| Step::new(&SECOND, BERGER, 100, vec![self.table.again(self.pair)])),
            Some(Step::new(&WHITE, BERGER, 100, colours)),
        ];
        steps.into_iter().flatten().collect()
    }

    fn work(&self, pen: &mut Pen) {
        let games = self.games(pen.reading);
        let Some(&(round, board)) = games.first() else {
            return;
        };
        let given = pen.count(&FIRST, round.0.into());
        if let Some(&(again, _)) = games.get(1) {
            let own = u16::try_from(given)
                .ok()
                .filter(|&own| own != round.0 && (1..=self.table.cycle()).contains(&own));
            let follows = own.map(|own| {
                self.table
                    .source_as(EventRound(own), pen.reading)
                    .table_round
                    + self.table.cycle()
            });
            pen.count(&SECOND, follows.unwrap_or(again.0).into());
        }
        pen.count(&WHITE, board.white.0.into());
    }
}
