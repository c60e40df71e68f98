//! A student's mistakes, which no article shows.

use super::{Mistakes, round_figure};
use crate::document::Figure;
use crate::document::figure::{Shape, Stroke};
use crate::formats::read_tournament;
use crate::render::{Language, svg};
use crate::subjects::pairing::solution::Solution;
use crate::tournament::{PlayerId, Round};

fn round_five() -> Solution {
    let file = include_bytes!("../../../../exercises/examples/nine-players.yaml");
    let tournament = read_tournament(file).unwrap().value;
    Solution::new(tournament.position_before(Round(5)).unwrap()).unwrap()
}

fn mistaken(pair: [u16; 2]) -> Mistakes {
    Mistakes {
        players: Vec::new(),
        pairs: vec![pair.map(PlayerId)],
    }
}

fn fourth_bracket(mistakes: &Mistakes) -> Figure {
    round_five().picture(4, mistakes).unwrap().figure
}

fn english(figure: &Figure) -> String {
    svg(figure, Language::find("en").unwrap())
}

fn rings(figure: &Figure) -> usize {
    let is_ring = |shape: &&Shape| {
        matches!(
            shape,
            Shape::Circle {
                stroke: Stroke::Wrong,
                ..
            }
        )
    };
    figure.shapes.iter().filter(is_ring).count()
}

#[test]
fn a_mistaken_pair_that_was_tried_has_its_article() {
    let figure = fourth_bracket(&mistaken([4, 2]));
    assert!(english(&figure).contains(">× yours: C.6<"));
    assert_eq!(rings(&figure), 2);
}

#[test]
fn a_mistaken_pair_that_was_never_tried_is_added() {
    for pair in [[9, 6], [5, 6], [2, 9]] {
        let picture = english(&fourth_bracket(&mistaken(pair)));
        assert!(picture.contains(">× yours<") && picture.contains(">× C.6<"));
    }
}

#[test]
fn a_pair_across_brackets_rings_its_players_in_the_round() {
    assert_eq!(rings(&round_figure(&round_five(), &mistaken([7, 3]))), 2);
}

#[test]
fn strangers_and_self_pairs_draw_no_line() {
    let plain = fourth_bracket(&Mistakes::default());
    assert_eq!(fourth_bracket(&mistaken([77, 78])), plain);
    assert!(!english(&fourth_bracket(&mistaken([2, 2]))).contains("yours"));
}
