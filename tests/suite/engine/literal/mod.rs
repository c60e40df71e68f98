//! A second engine, which reads the Handbook literally: it lists every candidate in order and
//! evaluates every criterion by brute force. It shares only names and units with the real engine,
//! and is quick up to about twelve players.
//!
//! `solve(&position_json)` gives a `Solution`: the pairing, and each `Bracket` with its candidates.

mod bracket;
mod card;
mod colours;
mod criteria;
mod facts;
mod field;
mod misreading;
mod order;
mod verdict;

use std::fmt;
use std::rc::Rc;

use swisstrace::Edition;

pub(crate) use bracket::{Bracket, Candidate, Kind};
pub(crate) use colours::Game;
pub(crate) use criteria::{Measure, Value};
pub(crate) use facts::{Entrant, Facts, Part, PastRound};
pub(crate) use field::Field;
pub(crate) use misreading::Misreading;
pub(crate) use order::{Exchange, exchanges};

/// A pairing number.
pub(crate) type Id = u16;

/// The most players for which the literal engine is quick.
pub(crate) const MAX_PLAYERS: usize = 12;

/// The pairing of the position in this JSON (a `Position` or a whole trace), if there is one.
pub(crate) fn solve(position: &serde_json::Value) -> Option<Solution> {
    Solution::of(Field::new(Facts::of(position), None))
}

pub(crate) struct Solution {
    pub field: Rc<Field>,
    /// From the top down.
    pub brackets: Vec<Bracket>,
    /// 2017: the first attempt at the bracket that then became the PPB.
    pub abandoned: Option<Bracket>,
    /// In board order.
    pub games: Vec<Game>,
    pub bye: Option<Id>,
}

impl Solution {
    pub fn of(field: Field) -> Option<Solution> {
        let field = Rc::new(field);
        let mut waiting = field.players();
        if !field.can_complete(&waiting) {
            return None;
        }
        let mut brackets: Vec<Bracket> = Vec::new();
        let mut abandoned = None;
        let mut moved_down = Vec::new();
        while !waiting.is_empty() {
            let mut bracket = match abandoned {
                Some(_) => Bracket::collapsed(&field, &moved_down, &waiting),
                None => Bracket::next(&field, &moved_down, &waiting),
            };
            if field.edition() == Edition::Dutch2017 && !bracket.completes(bracket.accepted()) {
                let again = bracket.as_penultimate();
                abandoned = Some(std::mem::replace(&mut bracket, again));
            }
            moved_down = bracket.accepted().downfloaters.clone();
            waiting = bracket.lower.clone();
            brackets.push(bracket);
        }
        let pairs = brackets
            .iter()
            .flat_map(|bracket| &bracket.accepted().pairs);
        let mut games: Vec<Game> = pairs.map(|&pair| field.colours(pair)).collect();
        games.sort_by_key(|game| field.board_key(game));
        Some(Solution {
            field,
            brackets,
            abandoned,
            games,
            bye: moved_down.first().copied(),
        })
    }

    pub fn sheet(&self) -> Sheet {
        Sheet {
            boards: self.games.iter().map(|g| [g.white, g.black]).collect(),
            bye: self.bye,
        }
    }
}

/// A round's pairing, right or wrong. As text it is `5-2 8-7 1`: White first, the bye alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sheet {
    pub boards: Vec<[Id; 2]>,
    pub bye: Option<Id>,
}

impl Sheet {
    pub fn parse(text: &str) -> Sheet {
        let number = |digits: &str| digits.parse().unwrap();
        let mut sheet = Sheet::default();
        for word in text.split_whitespace() {
            match word.split_once('-') {
                Some((white, black)) => sheet.boards.push([number(white), number(black)]),
                None => sheet.bye = Some(number(word)),
            }
        }
        sheet
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let boards = self.boards.iter().map(|[w, b]| format!("{w}-{b}"));
        let words: Vec<String> = boards.chain(self.bye.map(|bye| bye.to_string())).collect();
        f.write_str(&words.join(" "))
    }
}

/// `players` without those in `taken`, in the same order.
pub(crate) fn without(players: &[Id], taken: &[Id]) -> Vec<Id> {
    let rest = players.iter().filter(|player| !taken.contains(player));
    rest.copied().collect()
}
