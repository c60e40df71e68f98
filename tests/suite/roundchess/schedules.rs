//! The schedules that the program builds.

use std::collections::{BTreeMap, BTreeSet};

use super::{Evening, assert_refused, prose, roundchess};
use crate::common::{root, run, snapshot};

fn built(players: usize) -> Evening {
    Evening::of(&players.to_string(), 0)
}

fn length(evening: &Evening) -> usize {
    let steps = evening.steps.iter().flatten();
    steps.map(|step| step.unsigned_abs() as usize).sum()
}

#[test]
fn every_size_can_be_walked_and_has_the_balance_that_it_claims() {
    for n in 3..=26 {
        let evening = built(n);
        assert_eq!((evening.players.len(), evening.boards.len()), (n, n));
        assert_can_be_walked(&evening);
        let meetings = evening.meetings();
        let claim = match n {
            _ if n % 2 == 0 => {
                assert_eq!(meetings, [(0, n), (n, 0)].into());
                assert_eq!(evening.steps, Some(vec![1; n]));
                "a match between two teams".to_owned()
            }
            15 | 21 => {
                let ((a, d), (b, c)) = (meetings.first().unwrap(), meetings.last().unwrap());
                assert_eq!(b - a, narrowest_range(n));
                format!(
                    "not exactly balanced: two players are teammates in {a} to {b} games and opponents in {c} to {d} games"
                )
            }
            _ => {
                let (with, against) = ((n - 3) / 2, (n - 1) / 2);
                assert_eq!(meetings, [(with, against)].into(), "{n}");
                let s = if with == 1 { "" } else { "s" };
                format!("teammates on {with} board{s} and opponents on {against}.")
            }
        };
        assert_eq!(evening.balanced, meetings.len() == 1, "{n}");
        assert_eq!(evening.steps.is_none(), n == 9 || n == 25);
        assert!(prose(&n.to_string()).contains(&claim), "{n}: {claim}");
    }
}

/// At each stop every board has one player, who is where their route and the steps say.
fn assert_can_be_walked(evening: &Evening) {
    let (n, routes) = (evening.players.len(), evening.routes.as_ref().unwrap());
    for stop in 0..n / 2 * 2 {
        let mut busy = BTreeSet::new();
        for (place, board) in evening.boards.iter().enumerate() {
            assert_eq!((board.white.len(), board.black.len()), (n / 2, n / 2));
            let name = &[&board.white, &board.black][stop % 2][stop / 2];
            let player = evening.players.iter().position(|p| p == name).unwrap();
            assert!(busy.insert(player), "{name} is needed twice");
            assert!(stop > 0 || player == place);
            let route = &routes[player];
            assert_eq!(route[stop], place + 1);
            if let Some(steps) = &evening.steps {
                let next = (place as i32 + steps[stop]).rem_euclid(n as i32) as usize;
                assert_eq!(route[(stop + 1) % route.len()], next + 1);
            }
        }
    }
}

/// The least spread of teammate counts over all equal divisions of the boards 1 to n - 1.
fn narrowest_range(n: usize) -> usize {
    let all = (1_u64 << n) - 2;
    let spread = |white: u64| {
        let (mut least, mut most) = (n, 0);
        for turn in 1..=n / 2 {
            let kept = |set: u64| (set & (set << n | set) >> turn).count_ones() as usize;
            let teammates = kept(white) + kept(all ^ white);
            (least, most) = (least.min(teammates), most.max(teammates));
        }
        most - least
    };
    let halves = (0..all)
        .step_by(4)
        .filter(|set| set.count_ones() as usize == n / 2);
    halves.map(spread).min().unwrap()
}

#[test]
fn a_prime_walk_alternates_between_squares_and_non_squares() {
    for n in [3, 5, 7, 11, 13, 17, 19, 23] {
        let routes = built(n).routes.unwrap();
        let model = routes.iter().find(|route| !route.contains(&n)).unwrap();
        let white = BTreeSet::from_iter(model.iter().copied().step_by(2));
        assert_eq!(white, (1..n).map(|root| root * root % n).collect());
    }
}

#[test]
fn the_walks_are_as_short_as_the_best_known() {
    let lengths = [3, 5, 7, 11, 13, 17, 19].map(|n| length(&built(n)));
    assert_eq!(lengths, [2, 6, 11, 19, 25, 37, 43]);
}

/// Results are entered against a schedule that was printed earlier, so it must never change.
#[test]
fn the_schedules_stay_as_they_were_printed() {
    let line = |n| format!("{n}: {:?}\n", built(n).routes.unwrap()[0]);
    snapshot(
        "roundchess-routes",
        &String::from_iter((3..=25).step_by(2).map(line)),
    );
}

#[test]
fn a_search_with_no_bounds_finds_no_shorter_walk() {
    for n in [3, 5, 7, 11, 13, 15, 17] {
        let evening = built(n);
        let route = &evening.routes.as_ref().unwrap()[0];
        let distance = |a: usize, b: usize| {
            let apart = route[a].abs_diff(route[b]);
            apart.min(n - apart)
        };
        let mut layer = BTreeMap::from([((1_u32, 0), 0)]);
        for stop in 1..route.len() {
            for ((visited, at), walked) in std::mem::take(&mut layer) {
                let open = (stop % 2..route.len()).step_by(2);
                for next in open.filter(|next| visited >> next & 1 == 0) {
                    let least = layer
                        .entry((visited | 1 << next, next))
                        .or_insert(usize::MAX);
                    *least = (walked + distance(at, next)).min(*least);
                }
            }
        }
        let closed = layer
            .iter()
            .map(|(&(_, at), walked)| walked + distance(at, 0));
        assert_eq!(closed.min(), Some(length(&evening)), "{n}");
    }
}

#[test]
fn each_construction_is_explained() {
    for n in [6, 7, 9, 15] {
        snapshot(
            &format!("roundchess-{n}"),
            &roundchess(&n.to_string()).exits(0).stdout,
        );
    }
    snapshot(
        "roundchess-7-fa",
        &roundchess("۷ --lang fa").exits(0).stdout,
    );
}

#[test]
fn names_are_read_as_people_list_them() {
    for words in [
        "Anna Bo مریم",
        "Anna,Bo,مریم",
        "Anna, Bo, مریم",
        "Anna،Bo،مریم,",
    ] {
        assert_eq!(Evening::of(words, 0).teams(), "Anna-مریم, Bo-Anna, مریم-Bo");
    }
    let output = run(&["roundchess", "Ek, Bo", "Ek, Li", "Ny, Ed", "--format=json"]);
    assert_eq!(output.json()["players"][1], "Ek, Li");
}

#[test]
fn a_bad_field_is_refused() {
    for count in [
        "0",
        "2",
        "27",
        "-3",
        "7.5",
        "seven",
        "",
        "99999999999999999999999",
    ] {
        assert_refused(count, "is not a number of players from 3 to 26");
    }
    assert_refused("Anna Bo", "but 2 names were given");
    assert_refused(&["x"; 27].join(" "), "but 27 names were given");
    assert_refused("Anna Bo anna", "Two players are called anna");
    assert_refused("3 Anna Bo Cem", "“3” is a number, not a name");
}

#[test]
fn the_json_keeps_every_field_of_format_1() {
    let path = root().join("tests/data/format-1/roundchess.json");
    let sample: serde_json::Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let written = roundchess("3 --steps=+1,-1 --results 1-0,1/2,? --format json").json();
    for (field, value) in sample.as_object().unwrap() {
        assert_eq!(&written[field], value, "{field}");
    }
}
