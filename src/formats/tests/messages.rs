//! Answers as they arrive: in a chat, in an e-mail, or pasted from a program.

use super::{EVERYTHING, ids, tournament};
use crate::formats::answer::read_answer;
use crate::formats::{Roster, read_pairing};
use crate::tournament::Round;

const BOARDS: &str = "5-2\n8-7\n1 bye";

fn club() -> Roster {
    Roster::from(&tournament(EVERYTHING))
}

/// The pairing and the line of each warning, as `5-2 1 @3`, or else the faults.
fn reading(typed: &str, roster: &Roster) -> String {
    let read = match read_answer(typed.as_bytes(), roster) {
        Ok(read) => read,
        Err(faults) => return ids(&faults).join(" "),
    };
    let pairing = read.value.pairing.unwrap();
    let pairs = (pairing.pairs.iter()).map(|pair| format!("{}-{}", pair.white, pair.black));
    let byes = pairing.byes.iter().map(ToString::to_string);
    let places = read.warnings.iter().flat_map(|warning| &warning.place);
    let lines = places.map(|place| format!("@{}", place.line));
    Vec::from_iter(pairs.chain(byes).chain(lines)).join(" ")
}

#[track_caller]
fn assert_all(
    roster: &Roster,
    cases: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
) {
    let wrong = cases.into_iter().filter_map(|(typed, expected)| {
        let (typed, found) = (typed.as_ref(), reading(typed.as_ref(), roster));
        (found != expected.as_ref()).then(|| format!("{typed:?} gives {found}"))
    });
    let wrong = Vec::from_iter(wrong);
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Each text gives `BOARDS`, with warnings on these lines.
#[track_caller]
fn assert_boards(cases: &[(&str, &str)]) {
    let case = |(typed, lines): &(&str, &str)| {
        let expected = format!("5-2 8-7 1 {lines}");
        (typed.replace("BOARDS", BOARDS), expected.trim().to_owned())
    };
    assert_all(&club(), cases.iter().map(case));
}

#[test]
fn a_chat_may_stamp_every_line_or_only_the_first() {
    let stamps = [
        "[09:41] ",
        "[10:10] Omid: ",
        "[18:20, 03/11/2026] Sara Karimi: ",
        "[3/11/26, 6:20:15\u{202f}PM] ~ Omid: ",
        "[6:20 p.m., 11/3/2026] +98 912 000 0000: ",
        "03/11/2026, 18:20 - Sara: ",
        "11/3/26, 6:20 pm - Omid (class 2): ",
        "03.11.26, 18.20 - Omid: ",
        "[2026-11-03 18:20] Omid: ",
        "[11/3, 18:20] Omid 🌸: ",
        "[۱۴۰۵/۸/۱۲،\u{200f} ۶:۲۰ ب.ظ.] امید: ",
        "Omid (18:20): ",
        "18:20 ",
        "18:20 Omid: ",
    ];
    let cases = stamps.into_iter().flat_map(|stamp| {
        let every = format!("{stamp}5-2\n{stamp}8-7\n{stamp}1 bye");
        [
            (every, "5-2 8-7 1 @1 @2 @3"),
            (format!("{stamp}{BOARDS}"), "5-2 8-7 1 @1"),
            (format!("{stamp}5:2\n8:7\n1"), "5-2 8-7 1 @1"),
            (format!("{stamp}pairings: [5-2, 8-7, 1]"), "5-2 8-7 1 @1"),
        ]
    });
    let is_clear = |(typed, _): &(String, _)| !typed.starts_with("18:20 5:2");
    assert_all(&club(), cases.filter(is_clear));
}

#[test]
fn a_sender_and_a_time_may_have_a_line_of_their_own() {
    assert_boards(&[
        ("Sara 18:20\nBOARDS", "@1"),
        ("Sara Karimi, [03.11.2026 18:20]\nBOARDS", "@1"),
        ("Sara Karimi, [Nov 3, 2026 at 6:20:11 PM]:\nBOARDS", "@1"),
        ("Omid — Today at 6:20 PM\nBOARDS", "@1"),
        ("امید، [۱۲ آبان ۱۴۰۵ ساعت ۱۸:۲۰]\nBOARDS", "@1"),
        (
            "Omid, [3/11/26 18:20]\n5-2\n\nOmid, [3/11/26 18:21]\n8-7\n1",
            "@1 @4",
        ),
        ("> Omid:\nBOARDS", "@1"),
        ("BOARDS\n18:20", "@4"),
        ("BOARDS 18:20 ✓✓", "@3 @3"),
        ("Omid: BOARDS", "@1"),
        ("Sara: 5-2\nSara: 8-7\nSara: 1 bye", "@1 @2 @3"),
    ]);
}

#[test]
fn a_board_that_looks_like_a_time_is_still_a_board() {
    let cases = [
        ("14:12\n11:13", "14-12 11-13"),
        ("5:2\n11:21", "5-2 11-21"),
        ("5:2\n11:12\n3:12", "5-2 11-12 3-12"),
        ("5-2\n14:12", "5-2 14-12"),
        ("05:02\n08:07", "5-2 8-7"),
        ("[14:12, 10:11]", "14-12 10-11"),
        ("Round 5: 14:12, 3:10", "14-12 3-10"),
        ("1:12-5\n2:13-6\n3:14", "12-5 13-6 14"),
        ("Board 1: 14:12\nWhite 3 Black 4", "14-12 3-4"),
        ("Omid 14:12\n14-3\n12-5", "14-3 12-5 @1"),
        ("Omid 14:12\n14:3\n12:5", "14-3 12-5 @1"),
        ("14:3\n12:5\n14:05", "14-3 12-5 @3"),
        ("[14:12] 5:2", "5-2 @1"),
    ];
    assert_all(&Roster::from(&tournament("players: 16")), cases);
}

#[test]
fn an_email_is_read_without_its_header_quotation_and_signature() {
    assert_boards(&[
        (
            "From: Sara <s@example.org>\nTo: Martin\nDate: Tue, 3 Nov 2026 18:20:11 +0330\nSubject: Homework 3-4\n\nBOARDS",
            "@1",
        ),
        ("از: امید\nموضوع: تکلیف\nBOARDS", "@1"),
        (
            "BOARDS\n\nOn 3 Nov 2026, at 18:20, Omid wrote:\n> Write boards like 3-4.\n> 9 bye",
            "@5",
        ),
        (
            "BOARDS\n-----Original Message-----\nFrom: Omid\n\n2-5\n7-8",
            "@4",
        ),
        ("> Is 2-5 right?\nBOARDS", "@1"),
        (
            "---------- Forwarded message ---------\nFrom: Omid\n> 5-2\n> 8-7\n> 1 bye",
            "@1",
        ),
        ("> 5-2\n8-7\n1 bye", ""),
        (
            "BOARDS\n-- \nSara Karimi\nFlat 3, 4 Mill Lane\n+44 20-7946-0000",
            "@4",
        ),
        ("BOARDS\n\nKind regards,\nMartin\n555-1234", "@5"),
        (
            "Subject: Homework\n\nDear Mr Novak,\nAnswer:\nBOARDS\nThanks",
            "@1 @3 @8",
        ),
        ("From: Omid\npairings: [5-2, 8-7, 1]\nThanks", "@1 @3"),
    ]);
}

#[test]
fn greetings_and_thanks_are_reported_and_passed_over() {
    assert_boards(&[
        ("Hello, I am Sara, from class 2\nBOARDS", "@1"),
        ("سلام استاد، وقت بخیر\nBOARDS\nبا تشکر\nامید", "@1 @5"),
        ("BOARDS\nI hope that it is right!\n🙏", "@4 @5"),
        ("BOARDS\nSara Karimi", "@4"),
        ("BOARDS\nOmid", "@4"),
        ("Sara Karimi, group 2\nBOARDS\nSara, 3/11/2026", "@1 @5"),
        ("BOARDS <This message was edited>", "@3"),
        (
            "Dear teacher,\npairings: [5-2, 8-7, 1]\nHope it is right",
            "@1 @3",
        ),
        ("BOARDS\nbye", "@4"),
        ("BOARDS\nSara has the bye because her score is lowest", "@4"),
        ("5-2\nthanks\n8-7\n1", "@2"),
        ("Hi, here it is: 5-2, 8-7, 1 bye. Thank you!", "@1 @1"),
        ("*5-2*\n*8-7*\n1 bye 🙂", "@3"),
        ("5-2\n8-7\nKarimi", ""),
    ]);
}

#[test]
fn words_that_may_change_the_pairing_are_refused() {
    let cases = [
        (
            "5-2\n8-7\nThanks\nSorry, I meant 2-5 there",
            "name-unknown name-unknown",
        ),
        ("8-7\nMartin plays Åberg", "title-or-board"),
        ("8-7\nI would give the bye to Karimi", "title-or-board"),
        ("5-2\nKarimmi", "name-misspelt"),
    ];
    assert_all(&club(), cases);
}

#[test]
fn a_form_passes_nothing_over_because_it_shows_no_warning() {
    assert!(read_pairing("5-2\nand so on", &club()).is_err());
    assert_eq!(read_pairing("#1 5-2", &club()).unwrap().pairs.len(), 1);
}

#[test]
fn a_label_numbers_a_board_and_a_comment_stays_a_comment() {
    assert_boards(&[
        ("#1 5-2\n#2 8-7\n#3 1 bye", ""),
        ("#1: 5-2 # easy\n#2. 8 - 7\n#3 1", ""),
        ("#۱ ۵-۲\n#۲ ۸-۷\n#1 bye", ""),
        ("#1 5-2 #2 8-7 bye 1", ""),
        ("# 1 5-2\n2# 8-7\n3\u{fe0f}\u{20e3} 1 bye", ""),
        ("No. 1 5-2\nNo.2: 8-7\nNo 3 - 1 bye", ""),
        ("Board #1: 5-2\nBoard No. 2: Rui - Ana\nbye: #1", ""),
        ("شماره ۱: ۵-۲\nبازی ۲: ۸-۷\n۱", ""),
        ("#5 - #2\n#8 v #7\n1", ""),
        ("Pairings:\n#1 5-2\n#2 8-7\n1 bye", ""),
        ("# mine\n5-2 #2 is stronger\n8-7 #1\n1", ""),
        ("#1 2-5\n# 3-4\n#9-6\nBOARDS", "@1 @2 @3"),
        ("pairings:\n#1 2-5\n  - 5-2\n  - 8-7\n  - 1", "@2"),
    ]);
}

#[test]
fn a_table_is_read_by_its_names_and_numbers() {
    let results = "Bo.\tNo.\t\tWhite\tRtg\tPts.\tResult\tPts.\t\tBlack\tRtg\tNo.\n\
        1\t5\t\tJean-Luc Martin\t1990\t2½\t½ - ½\t3\tFM\tÅberg, Nils\t2310\t2\n\
        2\t8\t\tSilva, Rui\t1615\t1\t1 - 0\t1,5\t\tSilva, Ana\t1760\t7\n\
        3\t1\tWGM\tKarimi, Sara\t2340\t0\t1\t\t\tbye\t\t\n\
        4\t6\t\tNovak, Petra\t1875\t0\t0\t\t\tnot paired\t\t";
    let manager = results.replace("White", "Name").replace("Black", "Name");
    assert_boards(&[
        (results, ""),
        (&results.replace('\t', " "), ""),
        (&results.replace('\t', ";"), ""),
        (&results.replace('\t', " | "), ""),
        (results.split_once('\n').unwrap().1, ""),
        (&manager.replace("No.", "SNo."), ""),
        ("Board White Pts Black Pts\n1 5 2 2 3\n2 8 1 7 1\n1 bye", ""),
        (
            "No.,Black,White,No.\n2,\"Åberg, Nils\",Martin,5\n7,Ana,Rui,8\n1,Karimi,bye,",
            "",
        ),
        (
            "Board  Pair  White  Black\n1  5-2  Jean-Luc Martin  Åberg, Nils\n2  8-7  Silva, Rui  Silva, Ana\nbye  1\n\nKarimi, Sara (1) has the bye.\nNot playing in this round: 4, 6.",
            "",
        ),
    ]);
    let slip = results.replace("2310\t2", "2310\t9");
    let cases = [slip.replace('\t', " "), slip].map(|typed| (typed, "row-disagrees"));
    assert_all(&club(), cases);
    let nameless = Roster::from(&tournament("players: 8"));
    assert_all(&nameless, [(results, "5-2 8-7 1")]);
}

#[test]
fn a_round_that_is_over_is_not_the_one_that_was_paired() {
    let headings = [
        ("Based on round 3", 1),
        ("After the third round:", 1),
        ("From the results of round 3", 1),
        ("Using round 3 standings", 1),
        ("بر اساس نتایج دور سوم", 1),
        ("با توجه به دور ۳", 1),
        ("بعد از دور ۳", 1),
        ("Round 4, based on round 3", 0),
        ("Based on round 3, here is round 4", 0),
        ("My answer from round 4", 0),
        ("Round 3 results", 1),
        ("Subject: Re: round 4", 1),
        ("Subject: round 2\nRound 4", 1),
        ("[18:20] Omid: Round 4", 1),
    ];
    for (heading, warnings) in headings {
        let read = read_answer(format!("{heading}\n{BOARDS}").as_bytes(), &club()).unwrap();
        let found = (read.value.round, read.warnings.len());
        assert_eq!(found, (Some(Round(4)), warnings), "{heading}");
    }
}

#[test]
fn a_message_that_is_cut_anywhere_is_read_or_refused_with_a_cause() {
    let whole = "From: امید\n> [۶:۲۰ ب.ظ., 3/11/26] Sara: #1 5-2 ✓\nNo.|White|Pts|Black|No.\n\
        5|Martin|2½|\"Åberg\"|2\nHi: No. 2 8:07 18:20:11 pm\n-- \nThanks 🙏";
    let roster = club();
    for (at, c) in whole.char_indices() {
        let (head, tail) = (&whole[..at], &whole[at + c.len_utf8()..]);
        for typed in [
            head,
            tail,
            &format!("{head}{tail}"),
            &format!("{head}\n{tail}"),
        ] {
            match read_answer(typed.as_bytes(), &roster) {
                Ok(read) => assert!(read.value.pairing.is_some(), "{typed}"),
                Err(faults) => assert!(!faults.is_empty(), "{typed}"),
            }
        }
    }
}
