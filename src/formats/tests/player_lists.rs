use super::{assert_complains, assert_says, tournament};

fn list(players: &str) -> String {
    format!("initial_colour: w\nplayers:\n  - {players}")
}

#[test]
fn a_rating_is_found_wherever_it_is_clear() {
    let lines = [
        "Sara 2100 IRI",
        "Sara (2100) (IRI)",
        "2100 Sara",
        "Sara 2,100",
        "Sara - ۲۱۰۰",
        "1. Sara 2100",
        "1) 2100 Sara",
        "۱- Sara 2100",
        "{name:Sara, rating:2100}",
        "{name: Sara, rating: 2,100}",
    ];
    for line in lines {
        let rest = if line.contains("IRI") {
            ", federation: IRI}"
        } else {
            "}"
        };
        assert_says(&list(line), &format!("name: Sara, rating: 2100{rest}"));
        assert_complains(&list(line), "warning: ");
    }
}

#[test]
fn a_number_left_in_a_name_is_never_silent() {
    let cases = [
        ("Bob 2300 2005", "player-unclear"),
        ("Bob 2300 Tehran", "player-unclear"),
        ("Bob2300", "warning: name-number"),
        ("Bob 23000", "warning: name-number"),
        ("{name: Bob 2300}", "warning: name-number"),
        ("1. Bob 2000\n  - 2. Cy 2100", "warning: list-renumbered"),
        ("Player 123\n  - Player 7", "warning: "),
    ];
    for (line, expected) in cases {
        assert_complains(&list(line), expected);
    }
    assert_complains("Name,Rating\nBob 2300,", "warning: name-number");
}

#[test]
fn a_name_that_a_comma_splits_is_noticed() {
    let cases = [
        (
            "Karimi, Sara 2100, Ahmadi, Ali 2200",
            "name-split name-split",
        ),
        ("Karimi, Sara 2100, Ali 2200", "warning: name-split"),
        ("'Karimi, Sara 2100', Ali 2200, Cy", "warning: "),
    ];
    for (players, expected) in cases {
        assert_complains(
            &format!("initial_colour: w\nplayers: [{players}]"),
            expected,
        );
    }
}

#[test]
fn a_column_of_ratings_goes_by_many_names() {
    let sheet = |heading: &str| format!("Name,Rapid rating,{heading}\nAnn,2000,1500\nBo,1000,1600");
    for heading in ["FIDE Rtg", "Rtg (FIDE)", "Int. Elo", "FIDE std rating"] {
        assert_eq!(tournament(sheet(heading)), tournament(sheet("Rating")));
    }
    assert_complains(&sheet("Rating change"), "warning: csv-no-ratings");
}
