//! Writing a file loses no older one.

use crate::common::Scratch;

#[test]
fn a_filled_in_answer_is_kept_beside_the_blank_that_replaces_it_and_is_not_marked() {
    let scratch = Scratch::new();
    let blank = ["show", "first-round", "--template", "-o", "class/ann.yaml"];
    for (number, own) in [(1, "pairings: [1-5]"), (2, "pairings: [1-5, 6-2]")] {
        scratch.write("class/ann.yaml", own);
        let copy = format!("class/ann.yaml.kept-{number}");
        assert!(scratch.run(&blank).exits(0).stderr.contains(&copy));
        assert_eq!(scratch.read(&copy), own);
    }
    assert_eq!(scratch.run(&blank).exits(0).stderr, "");
    let class = scratch.run(&["grade", "first-round", "class", "--format", "json"]);
    assert_eq!(class.json()["answers"].as_array().unwrap().len(), 1);
}
