//! A tournament that a test can alter, write down and pair. It shares nothing with the search.

use std::fmt::Write;

use serde_json::Value;
use swisstrace::{Round, Tournament};

use crate::engine::random::Dice;

pub type Id = u16;
/// White and Black, or one player with the bye.
pub type Seats = Vec<Id>;

pub const RESULTS: [&str; 3] = ["1-0", "0-1", "1/2"];

#[derive(Clone, Debug)]
pub struct Event {
    pub rules: u64,
    pub colour: String,
    /// The value of that key, if it has one.
    pub acceleration: Option<String>,
    /// Boards of the next round that are fixed by hand.
    pub fixed: Vec<Seats>,
    /// The initial ranking. A file gives the players their places in it as numbers.
    pub ranking: Vec<Id>,
    /// Whoever a round leaves out was absent.
    pub rounds: Vec<Vec<(Seats, &'static str)>>,
}

impl Event {
    pub fn new(dice: &mut Dice) -> Event {
        let size = dice.pick(&[12, 12, 16, 24]) + dice.below(4) as Id;
        Event {
            rules: dice.pick(&[2017, 2026]),
            colour: dice.pick(&["white", "black"]).to_owned(),
            acceleration: None,
            fixed: Vec::new(),
            ranking: (1..=size).collect(),
            rounds: Vec::new(),
        }
    }

    fn number(&self, player: Id) -> usize {
        self.ranking.iter().position(|&own| own == player).unwrap() + 1
    }

    fn absences(&self, present: &[Id]) -> Vec<String> {
        let absent = self.ranking.iter().filter(|own| !present.contains(own));
        (absent.map(|&own| format!("{} absent", self.number(own)))).collect()
    }

    pub fn yaml(&self) -> String {
        let (rules, colour, size) = (self.rules, &self.colour, self.ranking.len());
        let mut text =
            format!("rules: {rules}\ninitial_colour: {colour}\ntotal_rounds: 7\nplayers: {size}\n");
        if let Some(acceleration) = &self.acceleration {
            writeln!(text, "acceleration: {acceleration}").unwrap();
        }
        let round = |games: &Vec<(Seats, &str)>| {
            let mut entries =
                self.absences(&Vec::from_iter(games.iter().flat_map(|g| g.0.clone())));
            entries.extend(games.iter().map(|(seats, result)| match seats[..] {
                [white, black] => format!("{}-{} {result}", self.number(white), self.number(black)),
                _ => format!("{} bye", self.number(seats[0])),
            }));
            format!("[{}]", entries.join(", "))
        };
        let rounds = Vec::from_iter(self.rounds.iter().map(round));
        text + &format!("rounds: [{}]\n", rounds.join(", "))
    }

    /// The next round for these players, with the bye last.
    pub fn pair(&self, present: &[Id]) -> Vec<Seats> {
        let (round, absences) = (self.rounds.len() as u8 + 1, self.absences(present));
        let mut file = self.yaml() + &format!("announced: {{{round}: [{}]}}", absences.join(", "));
        let board = |own: &Seats| format!("{}-{}", self.number(own[0]), self.number(own[1]));
        let fixed = Vec::from_iter(self.fixed.iter().map(board));
        write!(file, "\nfixed: [{}]", fixed.join(", ")).unwrap();
        let position = Tournament::parse(file).unwrap().position(Round(round));
        let pairing = swisstrace::pair(&position.unwrap()).unwrap();
        let id = |number: swisstrace::PlayerId| self.ranking[usize::from(number.0) - 1];
        let boards = (pairing.boards.iter()).map(|own| vec![id(own.white), id(own.black)]);
        boards.chain(pairing.bye.map(|own| vec![id(own)])).collect()
    }

    pub fn play(&mut self, boards: Vec<Seats>, dice: &mut Dice) {
        let games = boards.into_iter().map(|own| (own, dice.pick(&RESULTS)));
        self.rounds.push(games.collect());
    }

    /// Holds one of `check`'s causes against a round: with its conditions written into the file,
    /// the pairing lacks exactly the recorded boards that it says.
    pub fn verify(&self, round: usize, cause: &Value) {
        let recorded = Vec::from_iter(self.rounds[round - 1].iter().map(|own| own.0.clone()));
        let (mut then, mut present) = (self.clone(), recorded.concat());
        then.rounds.truncate(round - 1);
        let conditions = cause["conditions"].as_array().unwrap();
        for condition in conditions {
            then.suppose(condition, &mut present);
        }
        let paired = then.pair(&present);
        let lists = |key: &str| serde_json::from_value::<Vec<Seats>>(cause[key].clone()).unwrap();
        let (by_hand, mut claimed) = (lists("by_hand"), [lists("by_hand"), lists("left")].concat());
        let mut lacking = recorded.clone();
        lacking.retain(|seats| !paired.contains(seats) || then.fixed.contains(seats));
        lacking.sort();
        claimed.sort();
        assert_eq!(lacking, claimed, "round {round}: {cause}\n{}", self.yaml());
        assert!(2 * lacking.len() < recorded.len(), "{cause}");

        // Only a player whom a condition names, or leaves with no opponent, is seated by hand.
        let seats = |own: &&Value| own["kind"] != "swapped_numbers";
        let named = Vec::from_iter(conditions.iter().filter(seats).flat_map(players));
        for player in by_hand.concat() {
            let own = paired.iter().find(|seats| seats.contains(&player));
            let is_alone = |own: &Seats| own.len() == 1 || own.iter().any(|p| named.contains(p));
            assert!(
                named.contains(&player) || own.is_some_and(is_alone),
                "{cause}"
            );
        }
    }

    fn suppose(&mut self, condition: &Value, present: &mut Vec<Id>) {
        let id = |value: &Value| value.as_u64().unwrap() as Id;
        let named = players(condition);
        match condition["kind"].as_str().unwrap() {
            "other_edition" => self.rules = condition["rules"].as_u64().unwrap(),
            "initial_colour" => self.colour = condition["colour"].as_str().unwrap().to_owned(),
            "baku" => self.acceleration = Some("baku".to_owned()),
            "virtual_points" => {
                let last = self.number(id(&condition["last_player"]));
                let grants = (1..).zip(condition["points"].as_array().unwrap());
                let grants = Vec::from_iter(grants.map(|(round, points)| {
                    format!("{{players: 1-{last}, rounds: {round}-{round}, points: {points}}}")
                }));
                self.acceleration = Some(format!("[{}]", grants.join(", ")));
            }
            "adjourned" | "corrected_result" => {
                let seats = ["white", "black"].map(|side| id(&condition["game"][side]));
                let games = &mut self.rounds[usize::from(id(&condition["round"])) - 1];
                let game = games.iter_mut().find(|game| game.0 == seats).unwrap();
                game.1 = match condition["winner"].as_str() {
                    Some("white") => "1-0",
                    Some(_) => "0-1",
                    None => "1/2",
                };
            }
            "swapped_numbers" => {
                let (a, b) = (self.number(named[0]), self.number(named[1]));
                self.ranking.swap(a - 1, b - 1);
            }
            "moved_in_ranking" => {
                let (player, after) = (id(&condition["player"]), condition["after"].as_u64());
                self.ranking.retain(|&own| own != player);
                let place = after.map_or(0, |other| self.number(other as Id));
                self.ranking.insert(place, player);
            }
            "set_by_hand" if condition["counted"] == true => self.fixed.push(named),
            "late_entry" | "set_by_hand" => present.retain(|own| !named.contains(own)),
            "late_absence" => present.extend(named),
            "changed_by_hand" => assert!(named.len() <= 6),
            other => panic!("{other} is not known"),
        }
    }
}

fn players(condition: &Value) -> Vec<Id> {
    serde_json::from_value(condition["players"].clone()).unwrap_or_default()
}
