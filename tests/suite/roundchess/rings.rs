//! `--rings`.

use super::{Evening, assert_refused, roundchess};
use crate::common::snapshot;

#[test]
fn seven_players_count_on_by_one_two_and_three() {
    let rings = Evening::of("7 --rings", 0).rings.unwrap();
    let rings = Vec::from_iter(rings.iter().map(|ring| ring.concat()));
    assert_eq!(rings, ["ABCDEFG", "ACEGBDF", "ADGCFBE"]);
}

#[test]
fn every_odd_field_plays_all_play_all_in_whole_rings() {
    for n in (3..=25).step_by(2) {
        let evening = Evening::of(&format!("{n} --rings"), 0);
        assert_eq!(evening.meetings(), [(0, 1)].into(), "{n}");
        let rings = evening.rings.unwrap();
        assert_eq!((rings.len(), &rings[0]), (n / 2, &evening.players));
        for (mut ring, boards) in rings.into_iter().zip(evening.boards.chunks(n)) {
            for (seat, board) in boards.iter().enumerate() {
                assert_eq!(board.white, ring[seat..=seat]);
                assert_eq!(board.black, [ring[(seat + 1) % n].clone()]);
            }
            ring.sort();
            assert_eq!(ring, evening.players);
        }
    }
}

#[test]
fn nine_players_need_the_zigzag() {
    snapshot(
        "roundchess-rings-9",
        &roundchess("9 --rings").exits(0).stdout,
    );
}

#[test]
fn an_even_field_has_no_rings() {
    assert_refused("8 --rings", "need an odd number of players");
}
