//! Each innocent cause is planted in right tournaments. It must be named, and all that is named must hold.

use serde_json::Value;

use super::event::{Event, Id, RESULTS, Seats};
use crate::common::{Scratch, run};
use crate::engine::random::{Dice, seeds};

/// An event whose last round is about to be paired.
struct Eve<'a> {
    /// As it is when that round is paired.
    then: Event,
    /// As its file will have it.
    file: Event,
    present: Vec<Id>,
    dice: &'a mut Dice,
}

impl Eve<'_> {
    /// Plays all rounds before one of these, with the odd absence. `differ` says how the file errs.
    fn new<'a>(dice: &'a mut Dice, rounds: &[usize], differ: fn(&mut Event, &mut Dice)) -> Eve<'a> {
        let mut file = Event::new(dice);
        let mut then = file.clone();
        differ(&mut then, dice);
        let last = dice.pick(rounds);
        loop {
            let mut present = then.ranking.clone();
            present.retain(|_| !dice.percent(6));
            if then.rounds.len() + 1 == last {
                file.rounds.clone_from(&then.rounds);
                return Eve {
                    then,
                    file,
                    present,
                    dice,
                };
            }
            then.play(then.pair(&present), dice);
        }
    }

    fn usual(dice: &mut Dice) -> Eve<'_> {
        Eve::new(dice, &[1, 2, 3, 4], |_, _| ())
    }

    fn take_out(&mut self) -> Id {
        self.present.remove(self.dice.below(self.present.len()))
    }

    /// Records the round, once `alter` has had its way with the pairing. `None` if it is then right
    /// after all, or has a board or a bye that no arbiter may allow.
    fn record(mut self, alter: impl FnOnce(&mut Vec<Seats>, &mut Dice)) -> Option<Event> {
        let mut boards = self.then.pair(&self.present);
        let paired = boards.clone();
        alter(&mut boards, self.dice);
        let right = self.file.pair(&boards.concat());
        let is_allowed = |seats: &Seats| paired.contains(seats) || is_legal(&self.file, seats);
        let is_wanted = boards.iter().all(is_allowed) && boards.iter().any(|b| !right.contains(b));
        self.file.play(boards, self.dice);
        is_wanted.then_some(self.file)
    }

    fn record_unchanged(self) -> Option<Event> {
        self.record(|_, _| ())
    }
}

fn is_legal(event: &Event, seats: &Seats) -> bool {
    let earlier = || event.rounds.iter().flatten().map(|game| &game.0);
    let bound_colour = |player: &Id| {
        let games = earlier().filter(|own| own.len() == 2 && own.contains(player));
        let steps = Vec::from_iter(games.map(|own| if own[0] == *player { 1 } else { -1 }));
        match (steps.iter().sum::<i32>(), &steps[..]) {
            (sum @ (..-1 | 2..), _) => Some(sum.signum()),
            (_, [.., a, b]) if a == b => Some(*a),
            _ => None,
        }
    };
    let clashes = matches!(&seats[..], [a, b] if bound_colour(a).is_some() && bound_colour(a) == bound_colour(b));
    let is_repeat = |own: &Seats| own.len() == seats.len() && own.iter().all(|p| seats.contains(p));
    !clashes && !earlier().any(is_repeat)
}

/// Gives a player who has no opponent the one with the bye, or else the bye.
fn seat(boards: &mut Vec<Seats>, player: Id) {
    match boards.iter_mut().find(|seats| seats.len() == 1) {
        Some(bye) => bye.push(player),
        None => boards.push(vec![player]),
    }
}

/// A game of the round before, or now and then of an earlier one, stood otherwise at the time.
fn other_result(dice: &mut Dice, results: &[&'static str]) -> Option<Event> {
    let mut eve = Eve::new(dice, &[2, 3, 4], |_, _| ());
    let back = eve.dice.pick(&[1, 1, 1, 2]);
    let round = eve.then.rounds.len().saturating_sub(back);
    let games = &mut eve.then.rounds[round];
    let game = eve.dice.below(games.len());
    games[game].1 = eve.dice.pick(results);
    eve.record_unchanged()
}

/// The causes of each round of each event, all verified.
fn causes(events: &[Event]) -> Vec<Vec<Vec<Value>>> {
    let scratch = Scratch::new();
    for (number, event) in events.iter().enumerate() {
        scratch.write(&format!("{number}.yaml"), event.yaml());
    }
    let json = run(&["check", &scratch.path(""), "--format", "json"])
        .exits(1)
        .json();
    let of_event = |(event, file): (&Event, &Value)| {
        let of_round = |(round, found): (usize, &Value)| {
            let causes = found["causes"].as_array().unwrap().clone();
            assert!(causes.is_empty() || found["status"] == "differs");
            causes.iter().for_each(|cause| event.verify(round, cause));
            causes
        };
        (1..)
            .zip(file["rounds"].as_array().unwrap())
            .map(of_round)
            .collect()
    };
    (events
        .iter()
        .zip(json["files"].as_array().unwrap())
        .map(of_event))
    .collect()
}

fn planted(count: u64, plant: impl Fn(&mut Dice) -> Option<Event>) -> Vec<Event> {
    let events = (0..).filter_map(|seed| plant(&mut Dice::new(seed)));
    events.take(seeds(count).count()).collect()
}

/// In nine cases of ten, one of these kinds by itself accounts for the whole last round.
fn is_named(kinds: &[&str], plant: impl Fn(&mut Dice) -> Option<Event>) {
    let events = planted(10, plant);
    let is_it = |cause: &Value| {
        let conditions = cause["conditions"].as_array().unwrap();
        matches!(&conditions[..], [only] if kinds.iter().any(|kind| only["kind"] == *kind))
            && cause["left"].as_array().unwrap().is_empty()
    };
    let mut missed = Vec::new();
    for (event, mut rounds) in events.iter().zip(causes(&events)) {
        let last = rounds.pop().unwrap();
        if !last.iter().any(is_it) {
            missed.push(format!("{}{}", event.yaml(), Value::from(last)));
        }
    }
    println!(
        "{kinds:?}: {} of {} missed\n{}",
        missed.len(),
        events.len(),
        missed.join("\n\n")
    );
    assert!(10 * missed.len() <= events.len());
}

#[test]
fn the_other_edition() {
    is_named(&["other_edition"], |dice| {
        Eve::new(dice, &[2, 3], |then, _| {
            then.rules = 2017 + 2026 - then.rules
        })
        .record_unchanged()
    });
}

#[test]
fn the_other_initial_colour() {
    let reverse = |then: &mut Event, _: &mut Dice| {
        then.colour = if then.colour == "white" {
            "black"
        } else {
            "white"
        }
        .to_owned();
    };
    is_named(&["initial_colour"], |dice| {
        Eve::new(dice, &[1], reverse).record_unchanged()
    });
}

#[test]
fn an_acceleration_that_is_not_recorded() {
    let accelerate = |then: &mut Event, dice: &mut Dice| {
        let half = then.ranking.len() / 2;
        let classic = format!("[{{players: 1-{half}, rounds: 1-2, points: 1}}]");
        then.acceleration = Some(dice.pick(&["baku", &classic]).to_owned());
    };
    is_named(&["baku", "virtual_points"], |dice| {
        Eve::new(dice, &[1, 2, 3, 4], accelerate).record_unchanged()
    });
}

#[test]
fn numbers_reissued() {
    let reissue = |then: &mut Event, dice: &mut Dice| {
        let [from, to] = [(); 2].map(|()| dice.below(then.ranking.len()));
        if dice.percent(50) {
            return then.ranking.swap(from, to);
        }
        let player = then.ranking.remove(from);
        then.ranking.insert(to, player);
    };
    is_named(&["swapped_numbers", "moved_in_ranking"], |dice| {
        Eve::new(dice, &[1, 2, 3], reissue).record_unchanged()
    });
}

#[test]
fn an_adjourned_game() {
    is_named(&["adjourned"], |dice| other_result(dice, &RESULTS[2..]));
}

#[test]
fn a_corrected_result() {
    is_named(&["corrected_result"], |dice| {
        other_result(dice, &RESULTS[..2])
    });
}

#[test]
fn a_late_entry() {
    is_named(&["late_entry"], |dice| {
        let mut eve = Eve::usual(dice);
        let late = eve.take_out();
        let mut earlier = eve.file.rounds.iter().flatten();
        earlier.all(|game| !game.0.contains(&late)).then_some(())?;
        eve.record(|boards, _| seat(boards, late))
    });
}

#[test]
fn a_late_absence() {
    is_named(&["late_absence"], |dice| {
        Eve::usual(dice).record(|boards, dice| {
            let mut board = boards.remove(dice.below(boards.len()));
            board.remove(dice.below(board.len()));
            // The opponent is given another, or the bye, or goes home too.
            if let Some(opponent) = board.pop().filter(|_| dice.percent(70)) {
                seat(boards, opponent);
            }
        })
    });
}

#[test]
fn a_board_added_by_hand() {
    // If only its colours come out wrong, that is all that can be said of it.
    is_named(&["set_by_hand", "changed_by_hand"], |dice| {
        let mut eve = Eve::usual(dice);
        let board = vec![eve.take_out(), eve.take_out()];
        eve.record(|boards, _| boards.push(board))
    });
}

#[test]
fn a_board_fixed_before_the_rest_is_paired() {
    is_named(&["set_by_hand", "changed_by_hand"], |dice| {
        let mut eve = Eve::new(dice, &[1], |_, _| ());
        let board = vec![eve.take_out(), eve.take_out()];
        eve.present.extend(&board);
        eve.then.fixed.push(board);
        eve.record_unchanged()
    });
}

#[test]
fn boards_changed_by_hand() {
    is_named(&["changed_by_hand", "set_by_hand"], |dice| {
        Eve::usual(dice).record(|boards, dice| {
            let [a, b] = [(); 2].map(|()| dice.below(boards.len() - 1));
            (boards[a][0], boards[b][1]) = (boards[b][1], boards[a][0]);
        })
    });
}

#[test]
fn two_causes_at_once_are_claimed_truly() {
    let events = planted(3, |dice| {
        let mut eve = Eve::new(dice, &[1], |_, _| ());
        // Late entries are often the lowest ranked.
        let added = [(); 2].map(|()| eve.present.split_off(eve.present.len() - 2));
        (eve.present.len() > 20).then_some(())?;
        eve.record(|boards, _| boards.extend(added))
    });
    let has_two = |cause: &Value| cause["conditions"].as_array().unwrap().len() == 2;
    for rounds in causes(&events) {
        assert!(rounds[0].iter().any(has_two), "{rounds:?}");
    }
}

#[test]
fn a_round_drawn_by_lot_has_no_innocent_cause() {
    let events = planted(3, |dice| {
        let mut eve = Eve::usual(dice);
        let sheet = eve.dice.sheet(&eve.present);
        let boards = sheet.boards.into_iter().map(Vec::from);
        eve.file.play(
            boards.chain(sheet.bye.map(|own| vec![own])).collect(),
            eve.dice,
        );
        (eve.present.len() > 14).then_some(eve.file)
    });
    assert_eq!(causes(&events).concat().concat(), [Value::Null; 0]);
}
