//! What answers of different merit earn, in generated exercises of 9 to 16 players.

use rayon::prelude::*;
use serde_json::Value;

use super::{graded, nine_players, number};
use crate::common::{Scratch, run};
use crate::engine::literal::{Id, Sheet, Solution};
use crate::engine::literally;
use crate::engine::random::Dice;
use swisstrace::Tournament;

/// Criteria and steps that only an answer with the right opponents gets right.
const TESTED: [&str; 6] = ["C1", "C3", "C12", "C14", "C15", "4.3"];

struct Set {
    scratch: Scratch,
    file: String,
    solution: Solution,
    dice: Dice,
}

impl Set {
    fn new(article: &str, players: u64) -> Set {
        let (scratch, count) = (Scratch::new(), players.to_string());
        let made = run(&[
            "generate",
            "--teach",
            article,
            "--rules",
            "2026",
            "--players",
            &count,
            "--seed",
            "1",
        ]);
        let text = made.exits(0).stdout;
        let tournament = Tournament::parse(&text).unwrap();
        let position = tournament.position(tournament.next_round()).unwrap();
        Set {
            file: scratch.write("exercise.yaml", text),
            scratch,
            solution: literally(&position).unwrap(),
            dice: Dice::new(players),
        }
    }

    /// The share of the marks that each answer earns, and whether it passes.
    fn marks(&self, sheets: &[Sheet]) -> Vec<(f64, bool)> {
        let write = |(place, sheet): (usize, &Sheet)| {
            let boards = sheet.boards.iter().map(|[w, b]| format!("{w}-{b}"));
            let entries = Vec::from_iter(boards.chain(sheet.bye.map(|p| format!("{p} bye"))));
            (self.scratch).write(
                &format!("{place}.yaml"),
                format!("pairings: [{}]", entries.join(", ")),
            )
        };
        // One is given twice, so that even a lone answer is marked as a class.
        let files = Vec::from_iter(sheets.iter().enumerate().map(write));
        let mut args = vec!["grade", &self.file, "--format", "json"];
        args.extend(files.iter().chain(&files[..1]).map(String::as_str));
        let earned = |own: &Value| {
            (
                number(&own["marks"]) / number(&own["out_of"]),
                own["passed"] == true,
            )
        };
        let class = run(&args).json();
        class["answers"].as_array().unwrap()[..sheets.len()]
            .iter()
            .map(earned)
            .collect()
    }

    /// These pairs with the colours that the rules give them.
    fn coloured(&self, pairs: impl Iterator<Item = [Id; 2]>, bye: Option<Id>) -> Sheet {
        let field = &self.solution.field;
        let game = |pair: [Id; 2]| field.colours(field.ranked(pair.to_vec()).try_into().unwrap());
        let boards = pairs
            .map(game)
            .map(|game| [game.white, game.black])
            .collect();
        Sheet { boards, bye }
    }

    /// Each scoregroup's upper half against its lower, with the last of an odd one moving down.
    fn in_order(&self) -> Sheet {
        let (field, mut pairs, mut left) = (&self.solution.field, Vec::new(), None);
        for group in field
            .players()
            .chunk_by(|&a, &b| field.score(a) == field.score(b))
        {
            let mut rest = group;
            if let Some(moved_down) = left {
                pairs.push([moved_down, rest[0]]);
                rest = &rest[1..];
            }
            let half = rest.len() / 2;
            pairs.extend((0..half).map(|place| [rest[place], rest[half + place]]));
            left = rest.get(2 * half).copied();
        }
        self.coloured(pairs.into_iter(), left)
    }

    /// The right pairing with the Black players of half of its boards, side by side, moved round.
    fn half_wrong(&self, from_the_top: bool) -> Sheet {
        let Sheet { mut boards, bye } = self.solution.sheet();
        let (count, half) = (boards.len(), boards.len().div_ceil(2));
        let changed = &mut boards[if from_the_top {
            0..half
        } else {
            count - half..count
        }];
        let mut blacks = Vec::from_iter(changed.iter().map(|board| board[1]));
        blacks.rotate_left(1);
        changed
            .iter_mut()
            .zip(blacks)
            .for_each(|(board, black)| board[1] = black);
        self.coloured(boards.into_iter(), bye)
    }

    fn with_colours_reversed(sheet: &Sheet, board: usize) -> Sheet {
        let (mut boards, bye) = (sheet.boards.clone(), sheet.bye);
        boards[board].reverse();
        Sheet { boards, bye }
    }
}

#[test]
fn marks_follow_what_was_understood() {
    let sets = Vec::from_iter(TESTED.into_iter().cycle().zip((9..=16).chain(9..=16)));
    let check = |&(article, players): &(&str, u64)| {
        let (mut set, name) = (
            Set::new(article, players),
            format!("{article}, {players} players"),
        );
        let (right, half) = (
            set.solution.sheet(),
            [true, false].map(|top| set.half_wrong(top)),
        );
        for (share, _) in set.marks(&half) {
            assert!(share <= 0.7, "{name}: {share}");
        }
        let careless = set.in_order();
        assert!(
            !set.marks(std::slice::from_ref(&careless))[0].1,
            "{name}: {careless}"
        );
        let slips = Vec::from_iter(
            (0..right.boards.len()).map(|at| Set::with_colours_reversed(&right, at)),
        );
        let slips = set.marks(&slips);
        assert!(
            slips.iter().all(|&slip| slip == (slips[0].0, true)),
            "{name}: {slips:?}"
        );

        let everyone = set.solution.field.players();
        let random = Vec::from_iter((0..12).map(|_| set.dice.sheet(&everyone)));
        set.marks(&random).iter().map(|own| own.0).sum::<f64>() / 12.0
    };
    let mean = sets.par_iter().map(check).sum::<f64>() / sets.len() as f64;
    assert!(mean < 0.2, "{mean}");
}

#[test]
fn a_slip_of_colour_fails_where_its_rule_is_the_test() {
    for players in [9, 16] {
        let set = Set::new("5.2.3", players);
        let right = set.solution.sheet();
        for (board, game) in set.solution.games.iter().enumerate() {
            let passes = set.marks(&[Set::with_colours_reversed(&right, board)])[0].1;
            assert_eq!(
                passes,
                game.rule != swisstrace::Rule::AlternateColours,
                "{players}, {board}"
            );
        }
    }
}

/// The marks of an answer to the nine players, who have some more keys.
fn of_nine(keys: &str, answer: &str) -> f64 {
    let (scratch, tournament) = (Scratch::new(), std::fs::read_to_string(nine_players()));
    let file = scratch.write("exercise.yaml", tournament.unwrap() + keys);
    number(&graded(&file, answer, &[])["marks"])
}

/// 2 and 7 have met, and so have 8 and 5.
const TWO_REMATCHES: &str = "2-7 8-5 9-4 3-6 1 bye";

#[test]
fn marking_by_root_cause_takes_only_the_board_of_the_slip() {
    assert_eq!(of_nine("rubric: {scheme: root_cause}", TWO_REMATCHES), 6.0);
    assert_eq!(
        of_nine(
            "rubric: {scheme: root_cause}\nteaches: [E.3]",
            "5-2 7-8 9-4 3-6 1 bye"
        ),
        13.0
    );
    assert_eq!(of_nine("teaches: [E.3]", "5-2 7-8 9-4 3-6 1 bye"), 6.5);
}

#[test]
fn an_illegal_pair_costs_its_board_and_what_the_rubric_says() {
    let illegal = |keys| of_nine(keys, TWO_REMATCHES);
    assert_eq!(
        illegal("rubric: {illegal: 0}") - illegal("rubric: {illegal: 2}"),
        4.0
    );
}

#[test]
fn an_empty_file_earns_nothing() {
    assert_eq!(of_nine("", " \n"), 0.0);
}
