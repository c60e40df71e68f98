use super::{EVERYTHING, complaints, tournament};
use crate::formats::Roster;
use crate::formats::answer::{BareAnswer, read_answer};
use crate::tournament::{GivenPair, Round};

fn read(typed: &[u8]) -> Result<BareAnswer, String> {
    let read = read_answer(typed, &Roster::from(&tournament(EVERYTHING)));
    let complaints = complaints(&read);
    read.map(|read| read.value).map_err(|_| complaints)
}

/// The pairing as `5-2 {7,8} 1`, or else its faults.
fn reading(typed: impl AsRef<[u8]>) -> String {
    let pair = |pair: &GivenPair| match pair.has_colours {
        true => format!("{}-{}", pair.white, pair.black),
        false => format!("{{{},{}}}", pair.white, pair.black),
    };
    let pairing = match read(typed.as_ref()) {
        Ok(answer) => answer.pairing.unwrap(),
        Err(faults) => return faults,
    };
    let byes = pairing.byes.iter().map(ToString::to_string);
    Vec::from_iter(pairing.pairs.iter().map(pair).chain(byes)).join(" ")
}

#[track_caller]
fn assert_all(cases: impl IntoIterator<Item = (impl AsRef<str>, &'static str)>) {
    let wrong = cases.into_iter().filter_map(|(typed, expected)| {
        let (typed, found) = (typed.as_ref(), reading(typed.as_ref()));
        (found != expected).then(|| format!("{typed:?} gives {found}"))
    });
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Every way in which a file can hold these entries.
fn layouts(entries: [&str; 3]) -> Vec<String> {
    let mut layouts = vec![
        format!("pairings:\n  - {}\n", entries.join("\n  - ")),
        format!("pairings:\n\t– {}\n", entries.join("\n\t– ")),
        format!("pairings: |\n  {}\n", entries.join("\n  ")),
        format!("pairings:\n  {}\n", entries.join("\n  ")),
        format!("Pairings:\n{}\n", entries.join("\n")),
        format!("PAIRINGS: [\"{}\"]", entries.join("\", \"")),
        format!("pairings: [\n  {},\n]", entries.join(",\n  ")),
        format!(
            "My answer, 25-12-2026\r\n\r\n{}\r\n",
            entries.join("\r\n\r\n")
        ),
        format!("1. {}\n2. {}\n3. {}", entries[0], entries[1], entries[2]),
        format!(
            "Board 1: {}\nBoard 2: {}\n{}",
            entries[0], entries[1], entries[2]
        ),
        entries.join("\n"),
    ];
    for separator in [", ", ",", "، ", "; "] {
        let line = entries.join(separator);
        layouts.extend([
            format!("pairings: [{line}]"),
            format!("pairings: {line}"),
            format!("pairings:[{line}]"),
            line,
        ]);
    }
    layouts
}

#[test]
fn every_spelling_of_a_board_and_a_bye_is_read_in_every_layout() {
    let spellings = [
        ["5-2", "8-7", "1 bye"],
        ["5 - 2", "8 – 7", "bye 1"],
        ["5—2", "8−7", "1"],
        ["5:2", "8 : 7", "bye: 1"],
        ["5 v 2", "8 VS. 7", "1 BYE"],
        ["(5,2)", "(8, 7)", "1-0"],
        ["۵-۲", "٨ـ٧", "۱ استراحت"],
        ["(۵،۲)", "\u{200f}۸\u{200e}-۷\u{202c}", "استراحت ۱"],
        ["5\u{a0}-\u{a0}2", "8\t-\t7", "1 - bye"],
        ["05-02", "８－７", "1 (bye)"],
        [
            "Jean-Luc Martin - Åberg",
            "Rui Silva v Ana Silva",
            "karimi bye",
        ],
        [
            "Martin-aberg",
            "Silva, Rui - Silva, Ana",
            "Sara Karimi has the bye",
        ],
        ["5 Martin - 2 Åberg", "Rui (8) - Ana (7)", "bye Karimi"],
    ];
    let typed = spellings.into_iter().flat_map(layouts);
    assert_all(typed.map(|typed| (typed, "5-2 8-7 1")));
}

#[test]
fn a_pair_in_braces_has_no_colours() {
    let typed = layouts(["{2,5}", "{7, 8}", "1"]).into_iter();
    assert_all(typed.map(|typed| (typed, "{2,5} {7,8} 1")));
}

#[test]
fn whole_pairings_are_read_as_articles_and_programs_print_them() {
    let typed = [
        "P5 = <(5,2),(8,7),1>",
        "pairings: P5 = <(5,2),(8,7),1>",
        "pairings: <(5,2),(8,7),1>",
        "P۵ = ⟨(۵،۲)،(۸،۷)،۱⟩",
        "5-2 8-7 1",
        "```yaml\npairings: [5-2, 8-7, 1]\n```",
        "\u{1b}[1;32m5-2\u{1b}[0m 8-7 1",
        "5-2 8-7 bye 1.",
        "1 bye 5-2 8-7",
        "3\n5 2\n8 7\n1 0\n",
        "5,2\n8,7\n1",
        "White,Black\n5,2\n8,7\n1,bye",
        "Board\tWhite\tBlack\n1\t5\t2\n2\t8\t7\n\t1\tbye",
        "| Board | White | Black |\n|---|---|---|\n| 1 | 5 | 2 |\n| 2 | 8 | 7 |\n| bye | 1 | |",
        "Board  White  Black\n-----\n1  5-2\n2  8-7\nbye  1",
        "1: 5-2 # easy\n2: 8-7\n1 bye\n4 absent",
        "pairings: [[5, 2], [8, 7], [1]]",
        "pairings: {1: 5-2, 2: 8-7, bye: 1}",
        "pairings: [5-2, 8-7]\nbye: 1",
        r#"{"format": 1, "pairings": [{"white": 5, "black": 2}, {"white": 8, "black": 7}, {"bye": 1}]}"#,
    ];
    assert_all(typed.map(|typed| (typed, "5-2 8-7 1")));
}

#[test]
fn the_stored_sample_is_read() {
    let sample = include_str!(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/data/format-1/answer.yaml"
    ));
    assert_eq!(reading(sample), "5-2 8-7 9-4 3-6 1");
}

#[test]
fn a_wrong_answer_is_read_as_it_stands() {
    assert_eq!(reading("5-5, 77-2, 2-3, 1, 4 bye"), "5-5 77-2 2-3 1 4");
}

#[test]
fn what_is_unclear_is_refused() {
    let cases = [
        ("5 2 8 7", "board"),
        ("5-2-8", "board"),
        ("5-\n8-7", "board"),
        ("Silva - Karimi", "name-shared"),
        ("Karimmi - Novak\n8-7", "name-misspelt"),
        ("Karimmi - Novac\n8-7", "name-misspelt"),
        ("5-2\nl-7", "name-unknown"),
        ("l-7\n5-2", "name-unknown"),
        ("5-2\n8-7 1-0 or so", "name-unknown"),
        ("I do not know", "no-pairings"),
        ("pairngs: [5-2]", "key-misspelt"),
        ("pairings: [5-2]\npairings: [2-5]", "key-repeated"),
        ("pairings: [5-2, 8-7\nround: 5", "yaml"),
        ("format: 2\npairings: [5-2]\nnovelty: 1", "format-later"),
        ("players: 8\ntotal_rounds: 3", "tournament-as-answer"),
        ("rond: 4\n5-2", "key-misspelt"),
        ("Round: soon\n5-2", "round-unread"),
        ("5 q2\n8-7", "name-unknown"),
        (" \n\u{200f}\n", "empty"),
    ];
    assert_all(cases);
}

#[test]
fn an_answer_names_its_student_and_round() {
    let texts = [
        "Student: سارا\nROUND: ۵\npairings: [5-2]",
        "student:سارا\nround:5\npairings:5-2",
        "Name: سارا\nRound 5\n5-2",
        "نام: سارا\nپاسخ دور ۵:\n5-2",
        "name: سارا\nP5 = <(5,2)>",
        "student: سارا\npairings: P5 = <(5,2)>",
    ];
    for typed in texts {
        let answer = read(typed.as_bytes()).unwrap();
        assert_eq!(
            (answer.student.as_deref(), answer.round),
            (Some("سارا"), Some(Round(5))),
            "{typed}"
        );
    }
}

#[test]
fn any_encoding_gives_the_same_answer() {
    let typed = "5-2\r\n8-7\r\n1 استراحت\r\n";
    let marked = format!("\u{feff}{typed}");
    let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let windows = encoding_rs::WINDOWS_1256.encode(typed).0.into_owned();
    for bytes in [
        little(&marked),
        big(&marked),
        little(typed),
        big(typed),
        windows,
        marked.into_bytes(),
    ] {
        assert_eq!(reading(bytes), "5-2 8-7 1");
    }
}

#[test]
fn colours_numbering_and_scores_are_read_as_they_are_meant() {
    let typed = [
        "White: 5 Black: 2\nWhite: 8 Black: 7\nBye: 1",
        "Black 2, White 5\nBoard 2: W 8 - B 7\n1 bye",
        "1 White 5 Black 2\n2 White 8 Black 7\n3 bye 1",
        "2 (B) - 5 (W)\n8 white vs 7 black\n1",
        "سفید: ۵ سیاه: ۲\nسفید: ۸ سیاه: ۷\nاستراحت: ۱",
        "White: Martin, Black: Åberg\nWhite: Rui, Black: Ana\nBye: Karimi",
        "Black White\n2 5\n7 8\n1 bye",
        "Black - White\n2-5\nWhite 8 Black 7\n1",
        "سیاه سفید\n۲ ۵\n۷ ۸\n۱ استراحت",
        "Board,Black,White\n1,2,5\n2,7,8\n3,1,",
        "Round 5: Black v White\n2 v 5\n7 v 8\n1",
        "Black and White Chess Club\n5-2\n8-7\n1",
        "pairings: [5,2, 8,7, 1]",
        "pairings:\n- 5,2\n- 8,7\n- 1",
        "۵،۲ ۸،۷ ۱",
        "1:5-2\n2:8-7\n3:1",
        "pairings: {1: 5-2, 2: 8-7, 3: 1}",
        "1 5-2\n2 8-7\n3 1",
        "۱- ۵-۲\n۲- ۸-۷\n۳- ۱ استراحت",
        "1- 5-2\n2- 8-7\n1 bye",
        "pairings:\n  1- 5-2\n  2- 8-7\n  3- bye 1",
        "1\t5\t2\n2\t8\t7\n3\t1\tbye",
        "1\t5\t2\n2\t8\t7\n3\t1",
        "1,5,2\n2,8,7\n3,1,0",
        "5 (2) - 2 (3.5)\n8 (2½) - 7 (2,5)\n1 (1) bye",
        "1. Martin (2) - Åberg (3)\n2. 8 (0) 7 (1)\n3. 1 (0)",
        "pairings: [5 (2) - 2 (3,5), 8 (1) - 7 (1), bye 1 (1)]",
        "5-2 8-7 (1)",
    ];
    assert_all(typed.map(|typed| (typed, "5-2 8-7 1")));
}

#[test]
fn players_who_happen_to_count_the_lines_are_still_players() {
    let cases = [
        ("1-5\n2-6\n3-7\n4", "1-5 2-6 3-7 4"),
        ("1 5\n2 6\n3 7\n4 bye", "1-5 2-6 3-7 4"),
        ("1:5\n2:6\n3:7", "1-5 2-6 3-7"),
        ("1 bye\n2-6\n3-7", "2-6 3-7 1"),
        ("1- 5-2\n2- 8-7\n3-6", "5-2 8-7 3-6"),
        ("1- 5-2\n2- 3-7\n3- 6", "5-2 3-7 6"),
    ];
    assert_all(cases);
}

#[test]
fn no_line_that_may_matter_is_dropped() {
    let cases = [
        ("five-two\n8-7", "name-unknown"),
        ("5 plays against player 2\n8-7", "name-unknown"),
        ("Martin plays Åberg\n8-7", "title-or-board"),
        ("first 5 and then 2\n8-7", "title-or-board"),
        ("White: 5\nBlack: 2\n8-7", "board board"),
        ("White 5 White 2\n8-7", "board"),
        ("pairings: [5,2,8,7,1]", "loose-players"),
        ("5-2, 8, 7, 1", "loose-players"),
        ("Last round\n5-2", "round-unread"),
        ("twenty-first round\n5-2", "round-unread"),
        ("Round 4\nRound 5\n5-2", "two-rounds"),
    ];
    assert_all(cases);
}

#[test]
fn a_title_is_passed_over_quietly_unless_it_may_matter() {
    let roster = Roster::from(&tournament("players: 5"));
    let cases = [
        ("Homework 3, class 2", ""),
        ("Pairings for the next round", ""),
        ("Name: Sara\n2026-12-25", ""),
        ("Name: Sara\n25 December 2026", ""),
        ("نام: سارا\n۱۴۰۵/۱۰/۰۴", ""),
        ("نام: سارا\n۴ دی ۱۴۰۵", ""),
        ("Date: 1/4/26", ""),
        ("fore-wun", "title-passed"),
        ("Sitting out is 4", "title-passed"),
        ("Black is first", "title-black"),
    ];
    for (title, warning) in cases {
        let read = read_answer(format!("{title}\n5-2\n3 bye").as_bytes(), &roster);
        assert_eq!(complaints(&read), format!("warning: {warning}"), "{title}");
    }
}

#[test]
fn a_round_may_be_named_in_words() {
    let headings = [
        "دور چهارم",
        "دور\u{200c}چهارم",
        "قرعه\u{200c}کشی چهارمین دور",
        "دور ۴ام",
        "4th round",
        "The Fourth Round:",
        "round four",
        "Round no. 4",
        "Pairings R4",
        "A 5-round Swiss, round 4, 25/12/2026",
        "After round 3\nRound 4",
        "round: fourth\npairings:",
    ];
    for heading in headings {
        let read = read(format!("{heading}\n5-2").as_bytes());
        let round = read.map(|answer| answer.round);
        assert_eq!(round, Ok(Some(Round(4))), "{heading}");
    }
}
