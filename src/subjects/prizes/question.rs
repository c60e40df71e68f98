//! "What does each player get?": its file, its steps, and lists by chance.

use super::PRIZES;
use super::explain::plain_sum;
use super::solve::{EQUAL, Group, HORT, LIMIT, MINIMUM, PrizeList, System};
use crate::document::{Block, Message, Text, msg};
use crate::formats::notation::{self, COMMAS};
use crate::formats::yaml::{Node, Writer, flow};
use crate::formats::{Fault, ReadResult, Reader, fault};
use crate::subject::{
    Aim, Calculated, Calculation, Dice, Envelope, Facts, Field, Invented, Kind, Opened, Pen,
    Question, Reading, Record, Shape, Stated, Step, read_facts,
};
use crate::tournament::Score;

/// What an answer can hold, in cents.
const LARGEST: i64 = 2_000_000_000;

static SHARES: Field = Field::new(
    &["shares"],
    "The share of each tied group that has prize money, from the top.",
    Shape::Numbers,
);
static PAID: Field = Field::new(
    &["amounts"],
    "What each player gets, from the first place down.",
    Shape::Numbers,
);

pub static AMOUNTS: Kind = Kind {
    names: &["amounts", "prizes"],
    about: "Share out the prizes.",
    reply: &[&SHARES, &PAID],
    ..Kind::PLAIN
};

/// Numbers with commas or spaces between them.
pub fn list<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    let words = text.split(|c: char| c.is_whitespace() || COMMAS.contains(&c));
    let all = words
        .filter(|word| !word.is_empty())
        .map(read)
        .collect::<Option<Vec<_>>>();
    all.filter(|all| !all.is_empty())
}

fn listed<T>(reader: &mut Reader, node: &Node, read: fn(&str) -> Option<T>) -> Option<Vec<T>> {
    let item = |node| {
        reader.parsed(
            node,
            |text| list(text, read),
            |text| fault!("prize-numbers", text),
        )
    };
    let all = node.items().iter().map(item).collect::<Option<Vec<_>>>()?;
    Some(all.into_iter().flatten().collect())
}

pub fn read(bytes: &[u8], envelope: Envelope) -> ReadResult<Opened> {
    read_facts(bytes, envelope, |reader, fields| {
        let system = reader.required_as(fields, &["system"], |reader, node| {
            reader.parsed(node, System::named, |text| {
                Fault::with_choices(msg!("scorecard-word", text), System::ALL.map(System::key))
            })
        });
        let prizes = reader.required_as(fields, &["prizes"], |reader, node| {
            listed(reader, node, notation::cents)
        });
        let scores = reader.required_as(fields, &["scores"], |reader, node| {
            listed(reader, node, notation::score)
        });
        let limit = reader.optional(fields, &["limit"], |reader, node| {
            reader.parsed(node, limit, |text| fault!("input-number", text))
        });
        let minimum = reader.optional(fields, &["minimum"], |reader, node| {
            reader.parsed(node, notation::cents, |text| fault!("prize-numbers", text))
        });
        let list = PrizeList {
            system: system?,
            prizes: prizes?,
            scores: scores?,
            limit,
            minimum,
        };
        list.checked()
            .map_err(|fault| reader.fault_near(None, fault))
            .ok()
            .map(Stated::new)
    })
}

pub fn limit(text: &str) -> Option<usize> {
    notation::count(text)
        .filter(|&own| own > 0)
        .map(usize::from)
}

pub fn schema() -> schemars::Schema {
    schemars::json_schema!({
        "properties": {
            "prizes": { "description": "The prizes, from the first." },
            "scores": { "description": "The players' points, from the first place down." },
            "limit": { "description": "Only so many places take part in the prizes." },
            "minimum": { "description": "The least amount that is paid to a player with no prize of their own." },
        },
        "required": ["prizes"],
    })
}

impl Facts for PrizeList {
    fn subject(&self) -> &'static Calculated {
        &PRIZES
    }

    fn size(&self) -> (usize, usize) {
        (self.scores.len(), 0)
    }

    fn write(&self, file: &mut Writer) {
        file.entry("system", self.system.key());
        file.entry("prizes", flow(self.prizes.iter().copied().map(plain_sum)));
        file.entry("scores", flow(&self.scores));
        file.optional("limit", self.limit);
        file.optional("minimum", self.minimum.map(plain_sum));
    }

    fn terms(&self) -> Text {
        Text::run(
            PrizeList::terms(self)
                .into_iter()
                .chain([msg!("prize-ranked")]),
        )
    }

    fn tables(&self) -> Vec<Block> {
        vec![Block::Table(self.table(&[], &[]))]
    }

    fn calculation(&self, _: &Question) -> Result<Box<dyn Calculation>, Fault> {
        match self.prizes.iter().all(|&own| own <= LARGEST)
            && !self.groups(Reading::RIGHT).is_empty()
        {
            true => Ok(Box::new(self.clone())),
            false => Err(fault!("prize-no-question")),
        }
    }
}

fn as_number(cents: i64) -> Score {
    Score::from_hundredths(cents.try_into().unwrap_or(i32::MAX))
}

impl Calculation for PrizeList {
    fn name(&self) -> Message {
        msg!("prize-task")
    }

    fn wording(&self) -> Message {
        msg!("prize-ask")
    }

    fn steps(&self) -> Vec<Step> {
        let groups = self.groups(Reading::RIGHT);
        let shared = Vec::from_iter(groups.iter().filter(|own| self.is_shared(own)));
        let rule = match () {
            _ if groups.iter().any(|own| !own.dropped.is_empty()) => MINIMUM,
            _ if groups.iter().any(|own| own.is_cut_by_limit) => LIMIT,
            _ => self.system.article(),
        };
        let shares = Step::new(&SHARES, rule, 200, self.shares_told(&groups))
            .with_slip(100)
            .shown_by(&PAID);
        let places = (1..=self.scores.len()).map(|place| msg!("prize-place", place));
        let amounts = Step::new(
            &PAID,
            self.system.article(),
            200,
            self.amounts_told(&groups),
        );
        let shares =
            (!shared.is_empty()).then(|| shares.with_parts(shared.iter().map(|own| own.name())));
        shares
            .into_iter()
            .chain([amounts.with_slip(100).with_parts(places)])
            .collect()
    }

    fn work(&self, pen: &mut Pen) {
        let mut groups = self.groups(pen.reading);
        let mut shared: Vec<&mut Group> = groups
            .iter_mut()
            .filter(|own| self.is_shared(own))
            .collect();
        let due = Vec::from_iter(shared.iter().map(|own| as_number(own.share())));
        let given = pen.numbers(&SHARES, &due);
        for (group, share) in shared
            .iter_mut()
            .zip(&given)
            .filter(|_| given.len() == due.len())
        {
            if *share != as_number(group.share()) {
                group.pool = i64::from(share.hundredths()) * group.sharing as i64;
            }
        }
        pen.numbers(
            &PAID,
            &Vec::from_iter(
                self.amounts(&groups, pen.reading)
                    .into_iter()
                    .map(as_number),
            ),
        );
    }
}

/// Only lists that come out in whole cents, so that nothing turns on when one rounds.
pub fn invent(aim: Aim, dice: &mut Dice) -> Option<Invented> {
    let players = aim
        .request
        .players
        .map_or([6, 8, 10][aim.difficulty as usize], usize::from);
    let count = (players
        .checked_sub(2)
        .filter(|own| (2..=30).contains(own))?
        - dice.place(players / 4))
    .min(7);
    let mut prizes = vec![i64::from(dice.between(2, 6)) * 2_000];
    while prizes.len() < count {
        prizes.insert(
            0,
            prizes[0] + i64::from(dice.between(1, 2 * prizes.len() as u16 + 1)) * 2_000,
        );
    }
    let mut scores = vec![Score::from_hundredths(50 * i32::from(dice.between(13, 16)))];
    while scores.len() < players {
        let step = if dice.chance(if scores.len() < count { 45 } else { 10 }) {
            Score::HALF
        } else {
            Score::ZERO
        };
        scores.push(*scores.last()? - step);
    }
    let list = PrizeList {
        system: match aim.rule {
            EQUAL => System::Equal,
            HORT => System::Hort,
            _ => dice.pick(&[System::Equal, System::Hort, System::Hort])?,
        },
        limit: (aim.rule == LIMIT).then(|| count + dice.place(2)),
        minimum: (aim.rule == MINIMUM).then(|| 500 * i64::from(dice.between(3, 12))),
        prizes,
        scores,
    };
    let groups = list.groups(Reading::RIGHT);
    let is_even = |group: &Group| group.pool % (2 * group.sharing as i64) == 0;
    let is_varied =
        groups.iter().filter(|own| list.is_shared(own)).count() > usize::from(players > 6);
    (groups.iter().all(is_even) && is_varied).then(|| (Stated::new(list), Record::default()))
}
