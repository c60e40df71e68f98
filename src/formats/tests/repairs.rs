//! A slip in YAML is mended on its own line, with a warning, and nothing else is touched.

use super::crosstables::{names, sample};
use super::tournament;
use crate::formats::read_tournament;

fn mended_lines(file: impl AsRef<[u8]>) -> Vec<usize> {
    let warnings = read_tournament(file.as_ref()).unwrap().warnings.into_iter();
    let mended = warnings.filter(|own| own.cause.id == "input-yaml-mended");
    mended.map(|own| own.place.unwrap().line).collect()
}

#[test]
fn only_the_line_at_fault_is_mended() {
    let sound = "initial_colour : white
intro:
  Two lines
  of text
players:
  -   {name: Lee; Ann، Jr, rating: 1500}
  - {name: \"Kay,, Bo\", rating: 1400}
  - {name: “Cy” Ng}
";
    assert!(mended_lines(sound).is_empty());
    for slip in ["title: Club night: spring", "title:Spring"] {
        let file = format!("{sound}{slip}\nrules: 2026");
        assert_eq!(mended_lines(&file), [9], "{slip}");
        assert_eq!(tournament(&file).titled(None), tournament(sound));
    }
    assert_eq!(
        names(sample("colon-in-title.yaml")),
        "کریمی، سارا; Bob; Cy; Di"
    );
}

#[test]
fn a_mended_line_keeps_its_names_whole() {
    let lists = [
        "[“Lee, Ann”, Bo]",
        "[‘Lee, Ann’,, Bo]",
        "[{name: «Lee, Ann»}، {name: Bo؛ title: GM}]",
    ];
    for list in lists {
        let file = format!("ranking: listed\nplayers: {list}");
        assert_eq!(
            (names(&file), mended_lines(&file)),
            ("Lee, Ann; Bo".into(), vec![2])
        );
    }
    assert_eq!(
        names("players: [{name: Lee، Ann، rating: 1500}]"),
        "Lee، Ann"
    );
    assert_eq!(mended_lines(sample("smart-quotes.yaml")), [7, 8]);
    assert!(names(sample("smart-quotes.yaml")).starts_with("Karimi, Sara; Berg, Nils; "));
}
