//! `--format html`.

use super::roundchess;

fn page(words: &str) -> String {
    roundchess(&format!("{words} --format html"))
        .exits(0)
        .stdout
}

/// The texts between the tags, from the heading that ends so until the next page break.
fn texts<'a>(page: &'a str, heading: &str) -> Vec<&'a str> {
    let (_, after) = page.split_once(&format!("{heading}</h2>")).unwrap();
    let sheet = after.split("<hr").next().unwrap();
    let pieces = sheet
        .split('<')
        .filter_map(|tag| Some(tag.split_once('>')?.1.trim()));
    pieces.filter(|text| !text.is_empty()).collect()
}

#[test]
fn the_printout_has_rules_a_picture_and_a_sheet_for_each_player_and_board() {
    let page = page("7 --clock 45 --move-limit 15");
    assert_eq!(page.matches("<h2>Route card").count(), 7);
    assert_eq!(page.matches("<h2>Score sheet").count(), 7);
    assert_eq!(page.matches("<svg").count(), 8);
    assert!(page.contains("45 minutes") && page.contains("15 seconds"));
}

#[test]
fn a_route_card_gives_each_stop_and_step() {
    let page = page("5 --steps=+1,+2,-1,-2");
    let card = texts(&page, "Route card: <bdi>B</bdi>").join(" ");
    assert!(
        card.contains("1, 3, 5, … 2 +1 3 +2 2, 4, 6, … 5 -1 4 -2"),
        "{card}"
    );
}

#[test]
fn a_score_sheet_has_the_initial_of_each_mover() {
    // Board 1 is AFB-GED. The sheet has 30 moves of White, then of Black, twice.
    let page = page("Ada Ben Cy Di Ed Flo Gus --steps=+1,+1,+1,+3,-2,+3");
    let mut initials = texts(&page, "Score sheet: board 1");
    initials.retain(|text| text.len() == 1 && text.starts_with(char::is_uppercase));
    assert_eq!(
        initials.concat(),
        ("AFB".repeat(10) + &"GED".repeat(10)).repeat(2)
    );
}

#[test]
fn a_ring_card_gives_both_boards_and_opponents() {
    let card = texts(&page("5 --rings"), "Route card: <bdi>A</bdi>").join(" ");
    assert!(card.contains("1 1 B 5 E 2 1 C 5 D"), "{card}");
}

#[test]
fn persian_sheets_have_no_english() {
    for words in [
        "9",
        "15",
        "6",
        "9 --rings",
        "5 --steps=1,-1,2,-2",
        "3 --results 1-0,=,?",
    ] {
        let page = page(&format!("{words} --lang fa"));
        assert!(page.contains(r#"dir="rtl""#));
        let (_, body) = page.split_once("<main>").unwrap();
        let texts = body.split('<').filter_map(|tag| tag.split_once('>'));
        for (_, text) in texts {
            let is_word = |run: &[u8]| run.iter().all(u8::is_ascii_lowercase);
            assert!(!text.as_bytes().windows(2).any(is_word), "{text}");
        }
    }
}

#[test]
fn a_name_is_never_markup() {
    assert!(!page("<script> Bo Cem").contains("<script"));
}

#[test]
fn a_walk_that_cannot_be_played_gets_no_sheets() {
    let page = roundchess("5 --steps=+1 --format html").exits(1).stdout;
    assert!(page.contains("cannot be played") && !page.contains("Route card"));
}
