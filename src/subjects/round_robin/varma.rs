//! Varma's groups: numbers that do not meet in the last three rounds.

use super::table::{BERGER, BergerTable, EventRound};
use crate::document::{Article, Block, Message, Table, Text, code, msg, paragraph};
use crate::formats::{Fault, fault};
use crate::subject::{Calculation, Field, Kind, Pen, Record, Shape, Step, Value, aid, whole};
use crate::tournament::{PlayerId, Score};

pub const VARMA: Article = Article::lasting(1, "varma-groups", "C.05 Annex 2");

pub const NAMES: [&str; 4] = ["A", "B", "C", "D"];

/// For the tables of 10, 12 and so on.
const GROUPS: [[&[u16]; 4]; 8] = [
    [&[3, 4, 8], &[5, 7, 9], &[1, 6], &[2, 10]],
    [&[4, 5, 9, 10], &[2, 6, 7], &[1, 8, 12], &[3, 11]],
    [&[4, 5, 6, 11, 12], &[1, 2, 8, 9], &[7, 10, 13], &[3, 14]],
    [
        &[5, 6, 7, 12, 13, 14],
        &[1, 2, 3, 9, 10],
        &[8, 11, 15],
        &[4, 16],
    ],
    [
        &[5, 6, 7, 8, 14, 15, 16],
        &[1, 2, 3, 10, 11, 12],
        &[9, 13, 17],
        &[4, 18],
    ],
    [
        &[6, 7, 8, 9, 15, 16, 17, 18],
        &[1, 2, 3, 11, 12, 13, 14],
        &[5, 10, 19],
        &[4, 20],
    ],
    [
        &[6, 7, 8, 9, 10, 17, 18, 19, 20],
        &[1, 2, 3, 4, 12, 13, 14, 15],
        &[11, 16, 21],
        &[5, 22],
    ],
    [
        &[6, 7, 8, 9, 10, 11, 19, 20, 21, 22],
        &[1, 2, 3, 4, 13, 14, 15, 16, 17],
        &[12, 18, 23],
        &[5, 24],
    ],
];

static DRAWN: Field = Field::new(
    &["number"],
    "The number that the first player of a federation drew.",
    Shape::Players,
);
static GROUP: Field = Field::new(
    &["group"],
    "The other numbers of that group.",
    Shape::Numbers,
);
static OPPONENTS: Field = Field::new(
    &["opponents"],
    "That number's opponents in the last three rounds, in order.",
    Shape::Numbers,
);

pub static KIND: Kind = Kind {
    names: &["varma"],
    about: "Name the numbers that a player's compatriots may draw, and the player's last three opponents.",
    required: &[&DRAWN],
    reply: &[&GROUP, &OPPONENTS],
    ..Kind::PLAIN
};

pub fn asking_about(player: PlayerId) -> Record {
    Record(vec![(&DRAWN, Value::Players(vec![player]))])
}

impl BergerTable {
    /// Without the number that is nobody's.
    pub fn varma_groups(self) -> Result<[Vec<PlayerId>; 4], Fault> {
        let groups = usize::from(self.last().0 / 2)
            .checked_sub(5)
            .and_then(|row| GROUPS.get(row));
        let own = |group: &[u16]| {
            Vec::from_iter(
                group
                    .iter()
                    .filter(|&&own| own <= self.players)
                    .map(|&own| PlayerId(own)),
            )
        };
        groups
            .filter(|_| !self.is_double)
            .map(|all| all.map(own))
            .ok_or_else(|| fault!("berger-no-varma"))
    }
}

fn groups_table(tables: impl Iterator<Item = BergerTable>) -> Table {
    let row = |table: BergerTable| {
        let groups = table.varma_groups().into_iter().flatten().map(Text::list);
        [table.players.into()].into_iter().chain(groups).collect()
    };
    Table::new(
        [msg!("web-players").into()]
            .into_iter()
            .chain(NAMES.map(code)),
        tables.map(row),
    )
}

pub fn all_groups() -> (Message, Table) {
    let tables = (10..=24).step_by(2).map(|players| BergerTable {
        players,
        is_double: false,
    });
    (msg!("berger-varma-table"), groups_table(tables))
}

pub fn groups_of(table: BergerTable) -> (Message, Table) {
    (
        msg!("berger-varma-table"),
        groups_table([table].into_iter()),
    )
}

pub struct DrawnNumber {
    table: BergerTable,
    player: PlayerId,
    name: &'static str,
    others: Vec<PlayerId>,
}

impl DrawnNumber {
    pub fn asked(table: BergerTable, parameters: &Record) -> Result<DrawnNumber, Fault> {
        let groups = table.varma_groups()?.into_iter().zip(NAMES);
        let found = |&player| {
            let (mut others, name) = groups.clone().find(|own| own.0.contains(&player))?;
            others.retain(|&own| own != player);
            (!others.is_empty()).then_some(DrawnNumber {
                table,
                player,
                name,
                others,
            })
        };
        let only = parameters
            .players(&DRAWN)
            .filter(|all| all.len() == 1)
            .and_then(<[_]>::first);
        only.and_then(found)
            .ok_or_else(|| fault!("berger-varma-number"))
    }

    fn last_rounds(&self) -> impl Iterator<Item = EventRound> {
        (self.table.cycle() - 2..=self.table.cycle()).map(EventRound)
    }
}

fn numbers(players: impl IntoIterator<Item = PlayerId>) -> Vec<Score> {
    players.into_iter().map(|own| whole(own.0)).collect()
}

impl Calculation for DrawnNumber {
    fn name(&self) -> Message {
        msg!("berger-task-varma", player = self.player)
    }

    fn wording(&self) -> Message {
        msg!(
            "berger-ask-varma",
            player = self.player,
            last = self.table.last(),
            field = Text::Key(if self.table.is_odd() { "odd" } else { "even" })
        )
    }

    fn steps(&self) -> Vec<Step> {
        let group = msg!(
            "berger-varma-group",
            player = self.player,
            group = code(self.name),
            others = self.others.clone(),
            article = VARMA
        );
        let each = self
            .last_rounds()
            .map(|round| self.table.opponent_told(self.player, round).into());
        let told = vec![
            paragraph([msg!(
                "berger-opponent-method",
                cycle = self.table.cycle(),
                last = self.table.last(),
                article = BERGER
            )]),
            Block::Bullets(each.collect()),
            paragraph([msg!("berger-varma-none-of-them")]),
        ];
        let rounds = self
            .last_rounds()
            .map(|round| msg!("calculation-round", round = round.0));
        vec![
            Step::new(&GROUP, VARMA, 100, vec![paragraph([group])])
                .with_aid(aid(groups_of(self.table))),
            Step::new(&OPPONENTS, BERGER, 300, told)
                .with_slip(100)
                .with_parts(rounds),
        ]
    }

    fn work(&self, pen: &mut Pen) {
        pen.numbers(&GROUP, &numbers(self.others.iter().copied()));
        pen.numbers(
            &OPPONENTS,
            &numbers(
                self.last_rounds()
                    .map(|round| self.table.opponent(self.player, round)),
            ),
        );
    }
}
