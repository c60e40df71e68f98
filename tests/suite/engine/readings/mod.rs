//! One small case for each point that the Handbook leaves open. In each, the tempting
//! misreading gives another pairing.

mod brackets;
mod colours;
mod history;
mod quality;

use serde_json::json;
use swisstrace::{Position, Score, Tournament};

use super::literal::{Facts, Field, Misreading, Solution};
use super::{agreement, json, position, sheet};

struct Case {
    position: Position,
    right: &'static str,
}

/// Both engines must pair the next round of `file` as `right` says, with a true trace.
#[track_caller]
fn case(file: &str, right: &'static str) -> Case {
    let tournament = Tournament::parse(file).unwrap();
    let position = tournament.position(tournament.next_round()).unwrap();
    assert_eq!(
        sheet(&swisstrace::pair(&position).unwrap()).to_string(),
        right
    );
    agreement::check(&position);
    Case { position, right }
}

impl Case {
    #[track_caller]
    fn refutes(&self, misreading: Misreading, wrong: &str) {
        let field = Field::new(Facts::of(&json(&self.position)), Some(misreading));
        assert_eq!(Solution::of(field).unwrap().sheet().to_string(), wrong);
        assert_ne!(wrong, self.right);
    }
}

/// Round 1 leaves a player unpaired, which is no blemish. In round 2 all four winners have had
/// White and all four losers Black, so in each bracket somebody is denied a preference.
#[test]
fn r09_a_candidate_is_perfect_only_with_no_colour_or_float_against_it() {
    let file = "
        rules: 2017
        total_rounds: 5
        initial_colour: white
        players: 9
        rounds:
          - [1-5 1-0, 6-2 1-0, 3-7 1-0, 8-4 1-0, 9 bye]";
    let accepted = |round| -> Vec<_> {
        let trace = json(&swisstrace::trace(&position(file, round)).unwrap());
        let events = trace["events"].as_array().unwrap().iter();
        let accepted = events.filter(|event| event["event"] == "accepted");
        accepted
            .map(|event| json!([event["article"], event["perfect"]]))
            .collect()
    };
    assert_eq!(accepted(1), [json!(["B.4", true])]);
    assert_eq!(accepted(2), [json!(["B.8", false]), json!(["B.8", false])]);
}

/// The points column may or may not include that bye.
#[test]
fn a_bye_in_the_round_to_be_paired_is_not_yet_part_of_any_score() {
    for (letter, column) in [('H', "0.0"), ('H', "0.5"), ('F', "0.0"), ('F', "1.0")] {
        let line = |player: u16, points: &str, games: &str| {
            format!("001 {player:4}{:72}{points:>4}{:7}{games}\n", "", "")
        };
        let lines = [
            "XXR 3\n".to_owned(),
            line(1, "1.0", "   3 w 1"),
            line(2, "1.0", "   4 b 1"),
            line(3, "0.0", "   1 b 0"),
            line(4, column, &format!("   2 w 0  0000 - {letter}")),
        ];
        let facts = Facts::of(&json(&case(&lines.concat(), "2-1 3").position));
        let fourth = facts.entrant(4);
        assert!(!fourth.present);
        assert_eq!([fourth.points, fourth.score], [Score::ZERO; 2]);
    }
}
