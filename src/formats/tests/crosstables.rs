//! Lists and crosstables. The samples are model-written, after exports of chess-results.com.

use super::{assert_complains, assert_says, complaints, tournament};
use crate::formats::{Options, load_results, read_tournament, write_yaml};
use crate::tournament::{Date, Edition, Sex, System};

pub(super) const GRID: &str = "No.,,Name,Rtg,1,2,3,4,Pts.
1,,Ann,2000,*,1,½,0,1.5
2,,Bo,2100,0,*,+,1,2
3,,Cy,1900,½,-,*,½,1
4,,Di,1800,1,0,½,*,1.5
";
const FIVE: &str = "No.,,Name,Rtg,1.Rd,2.Rd,Pts.
1,FM,Ann Lee,2200,3w1,5b½,1.5
2,,Bo Kay,2100,4b+,-½,1.5
3,,Cy Ng,2000,1b0,4w0,0
4,,Di Roe,1900,2w-,3b1,1
5,,Ed Fox,0,-1,1w½,1.5
";
/// What is inferred of any crosstable that has a bye and no date.
const USUAL: &str = "table-bye event-undated event-colour";

pub(super) fn sample(name: &str) -> Vec<u8> {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    std::fs::read(root.join("tests/data/formats/published").join(name)).unwrap()
}

pub(super) fn names(file: impl AsRef<[u8]>) -> String {
    let players = tournament(file).into_draft().players.into_iter();
    Vec::from_iter(players.filter_map(|player| player.name)).join("; ")
}

#[test]
fn each_list_gives_its_players_in_order() {
    let lists = [
        ("footer", "Karimi; Berg; Abel", ""),
        ("section", "Karimi; Berg; Abel", "table-row"),
        (
            "chess-results-start-list",
            "Young Sam; Abel Kai; Corso Uma; Dunne Ivo",
            "",
        ),
        (
            "chess-results-rtgi-rtgn",
            "Young Sam; Zorn Eva; Corso Uma; Abel Kai",
            "",
        ),
        (
            "national-rating-fallback",
            "Brill Omar; Arden Pia; Corso Uma; Dunne Ivo",
            "event-national",
        ),
        ("title-in-name", "Zand; Berg; Abel", "event-title-in-name"),
        ("cp1250", "Łęcki Paweł; Dvořák Jiří", "encoding-guessed"),
        ("cp1254", "Doğan Çağrı; Şahin Işıl", "encoding-guessed"),
    ];
    for (name, players, warnings) in lists {
        let file = sample(&format!("{name}.csv"));
        assert_eq!(names(&file), players);
        assert_eq!(
            complaints(&read_tournament(&file)),
            format!("warning: {warnings}")
        );
    }
}

#[test]
fn what_could_change_the_pairing_is_used_or_named() {
    let lists = [
        (
            "Name,Rating,Withdrawn\nA,1500,yes\nB,1600,",
            "B; A",
            "table-columns",
        ),
        ("Name,Rating,Club\nA,1500,North\nB,1600,", "B; A", ""),
        (
            "Name,Rating\nA,1500\nJuniors,\nB,1600",
            "B; A; Juniors",
            "table-bare-names",
        ),
        (
            "Name,Rating\nA,1500\nB,1600\n\nGood luck",
            "B; A",
            "table-row",
        ),
        (
            "Name,Rating\nA,1500\nB,1600\nNote: B is late",
            "B; A",
            "table-row",
        ),
        ("Open\nC,1700\nName,Rating\nA,1500", "A", "above-header"),
        (
            "No.,Name,Rtg\n1,A,1500\n2,B,1600",
            "A; B",
            "table-numbers-kept",
        ),
        (
            "Alphabetical list\nNo.,Name,Rtg\n1,A,1500\n2,B,1600",
            "B; A",
            "",
        ),
        (
            "Rk.,SNo,Name,Pts\n1,2,A,3\n2,1,B,1",
            "B; A",
            "table-no-rounds",
        ),
        (
            "Name Rating\nAnn de Wit 1500\nBo Kay 1600",
            "Bo Kay; Ann de Wit",
            "",
        ),
        ("Name Club Rating\nAnn North 1500", "Ann", "table-spaces"),
        (
            "Name         Club        Rtg\nAnn de Wit   North End  1500",
            "Ann de Wit",
            "",
        ),
    ];
    for (list, players, warnings) in lists {
        assert_eq!(names(list), players, "{list}");
        assert_complains(list, &format!("warning: {warnings}"));
    }
}

#[test]
fn a_crosstable_is_read_in_each_layout() {
    assert_says(
        FIVE,
        "  - [1-3 1-0, 4-2 -+, 5 bye]\n  - [5-1 1/2, 3-4 0-1, 2 half-bye]\n",
    );
    assert_complains(FIVE, &format!("warning: {USUAL}"));
    let layouts = [
        FIVE.replace(',', "\t").replace(".5", ",5"),
        FIVE.replace(',', " "),
        FIVE.replace("1.Rd,2.Rd", "R1,Round 2").replace('½', "="),
        // By rank, with a rank that is shared.
        "Rank;SNo.;;Name;Rtg;1.Rd.;;;2.Rd.;;;Pts
1;5;;Ed Fox;0;-;-;1;3;w;½;1½
;2;;Bo Kay;2100;4;b;+;-;-;½;1½
3;1;FM;Ann Lee;2200;5;w;1;1;b;½;1½
4;4;;Di Roe;1900;2;w;-;5;b;1;1
5;3;;Cy Ng;2000;3;b;0;4;w;0;0"
            .to_owned(),
        "Rank  SNo.    Name       Rtg   1.Rd.   2.Rd.  Pts
   1     5    Ed Fox       0   - - 1   3 w ½   1½
         2    Bo Kay    2100   4 b +   - - ½   1½
   3     1 FM Ann Lee   2200   5 w 1   1 b ½   1½
   4     4    Di Roe    1900   2 w -   5 b 1    1
   5     3    Cy Ng     2000   3 b 0   4 w 0    0"
            .to_owned(),
        // In the order of the standings, with opponents by pairing number.
        "Rg.,Snr,,Name,Elo,1.Rd,2.Rd,Pkt.
1,5,,Ed Fox,0,bye,1w½,1.5
2,2,,Bo Kay,2100,4s+,½,1.5
3,1,FM,Ann Lee,2200,3w1,5s½,1.5
4,4,,Di Roe,1900,2w-,3s1,1
5,3,,Cy Ng,2000,1s0,4w0,0"
            .to_owned(),
    ];
    let in_order = |file: &str| {
        tournament(file).with_games_sorted(|_, games| games.sort_by_key(|game| game.white))
    };
    for layout in layouts {
        assert_eq!(in_order(&layout), in_order(FIVE), "{layout}");
    }
}

#[test]
fn what_is_inferred_from_a_crosstable_is_said() {
    let football = (FIVE.replace(",1.5", ",4")).replace("3b1,1", "3b1,3");
    let cases = [
        (
            football,
            "scoring: {win: 3, draw: 1, loss: 0}",
            "table-scoring",
        ),
        (
            FIVE.replace("1w½,1.5", "1w½,1"),
            "bye: 0.5}",
            "table-scoring",
        ),
        (FIVE.replace("4w0,0", "4w0,2"), "3-4 0-1", "table-points"),
        (
            FIVE.replace("4b+", "-1").replace("2w-", "0"),
            "2 full-bye, 5 bye, 4 absent",
            "event-byes",
        ),
        (
            FIVE.replace("No.", "Rk."),
            "{number: 5, name: Ed Fox}",
            "event-numbers",
        ),
        (
            format!("Rounds: 3\n{}", FIVE.replace("-½,1.5", "-0,1")),
            "total_rounds: 3",
            "event-absent-last",
        ),
    ];
    for (table, part, warning) in cases {
        assert_says(&table, part);
        let said = complaints(&read_tournament(table.as_bytes()));
        let mut unusual = said.split(' ').skip(1).filter(|id| !USUAL.contains(id));
        assert_eq!(
            (unusual.next(), unusual.next()),
            (Some(warning), None),
            "{table}"
        );
    }
}

#[test]
fn an_old_encoding_is_guessed_from_few_letters() {
    use encoding_rs::{WINDOWS_1252, WINDOWS_1256};
    let draws = String::from_iter((1..=20).map(|round| format!(",{round}.Rd")));
    let draws = format!(
        "Name{draws}\nJosé{}\nBo{}",
        ",2w½".repeat(20),
        ",1b½".repeat(20)
    );
    assert_eq!(names(WINDOWS_1252.encode(&draws).0), "Bo; José");
    for name in ["علي", "1، 2"] {
        assert_eq!(
            names(WINDOWS_1256.encode(&format!("Name;Rtg\n{name};1500")).0),
            name
        );
    }
}

#[test]
fn a_round_may_be_under_way_or_have_only_its_byes() {
    let postponed = FIVE
        .replace("3w1,5b½,1.5", "3w,5b½,0.5")
        .replace("1b0", "1b");
    assert_complains(&postponed, &format!("warning: {USUAL} adjourned"));
    assert_complains("Name,Rtg,R1\nAnn,1600,0\nBo,1500,0", "warning: table-zeros");
    assert_says(
        &FIVE.replace("4w0,0", "4w,0").replace("3b1,1", "3b,0"),
        "3-4, ",
    );
    assert_says(
        "Name,Rtg,R1\nAnn,1600,\nBo,1500,-½",
        "announced:\n  1: [2 half-bye]",
    );
}

#[test]
fn each_fault_of_a_crosstable_is_named() {
    let cases = [
        ("3w1", "3x1", "table-cell"),
        ("3w1", "3b1", "trf-same-colour"),
        ("3w1", "3w+", "trf-results-differ"),
        ("1.Rd,2.Rd", "1.Rd,3.Rd", "round-skipped"),
        ("1.Rd,2.Rd", "2.Rd,3.Rd", "round-skipped"),
        ("5,,Ed Fox,0,-1,1w½,1.5", "", "trf-no-such-opponent"),
    ];
    for (right, wrong, fault) in cases {
        assert_complains(&FIVE.replace(right, wrong), fault);
    }
}

#[test]
fn the_details_of_the_event_and_its_players_are_kept() {
    let file = "From the Tournament-Database of Chess-Results https://chess-results.com
Lakeside Open
Federation : Sweden ( SWE )
Chief Arbiter : IA Holm
Time control (Rapid) : 10 minutes + 3 secs per move
Number of rounds : 7
Tournament type : Swiss-System
Date : 2025/04/30 to 2025/05/02
Starting rank
No.;Name;FED;Rtg;sex;Birth;K
1;Ann Lee;NOR;2200;w;1993/00/00;20";
    assert_complains(file, "warning: event-dated");
    let draft = tournament(file).into_draft();
    let (event, ann) = (draft.particulars, &draft.players[0].background);
    assert_eq!(draft.title.unwrap(), "Lakeside Open");
    assert_eq!(
        (draft.edition, draft.total_rounds.unwrap().0),
        (Edition::Dutch2017, 7)
    );
    assert_eq!(event.host.unwrap().as_str(), "SWE");
    assert_eq!(event.time_control.unwrap().in_minutes(), "10+3");
    assert_eq!(event.last_day, Some(Date::new(2025, 5, 2)));
    assert_eq!(ann.federation.as_ref().unwrap().as_str(), "NOR");
    assert_eq!(
        (ann.sex, ann.born, ann.k),
        (Some(Sex::Female), Some(Date::new(1993, 0, 0)), Some(20))
    );
}

#[test]
fn a_grid_is_a_round_robin_in_the_rounds_of_the_berger_table() {
    let read = |grid: &str| load_results(grid.as_bytes(), Options::default(), |_, _, _| ());
    assert_complains(GRID, "event-round-robin");
    assert_eq!(complaints(&read(GRID)), "warning: table-grid");
    let double = "Name,Rtg,1,2,3\nAnn,1500,* *,1 ½,00\nBo,1600,0 ½,* *,½1\nCy,1700,11,½0,* *";
    let grids = [
        (
            GRID,
            "[1-4 0-1, 2-3 +-]\n  - [1-2 1-0, 4-3 1/2]\n  - [3-1 1/2, 2-4 1-0]\n",
        ),
        (&GRID.replace(',', " "), "[3-1 1/2, 2-4 1-0]\n"),
        (double, "[3-2 0-1, 1 "),
    ];
    for (grid, rounds) in grids {
        let event = read(grid).unwrap().value.tournament;
        assert_eq!(event.draft().ranking.system, System::RoundRobin);
        assert!(
            write_yaml(&event).contains(rounds),
            "{}",
            write_yaml(&event)
        );
    }
}
