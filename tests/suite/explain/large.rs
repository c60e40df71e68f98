//! A round whose dead ends hold too many players for the literal engine.

use std::collections::HashMap;

use super::numbers;
use crate::common::{Scratch, root, run};

fn lopsided() -> String {
    let path = root().join("tests/data/explain/lopsided.yaml");
    path.to_str().unwrap().to_owned()
}

#[test]
fn opponents_who_fail_in_the_same_way_are_among_those_who_are_too_few() {
    let told = run(&["explain", &lopsided(), "--format", "markdown"]).exits(0);
    let (mut too_few, mut checked) = (HashMap::new(), 0);
    for line in told.stdout.lines().filter(|line| line.starts_with("- ")) {
        let Some((refusal, reason)) = line.split_once("</strong> ") else {
            continue;
        };
        let tried = numbers(refusal);
        if let Some((claim, _)) = reason.split_once(" would be left: ") {
            too_few.insert(tried, numbers(claim.split_once(", only ").unwrap().1));
        } else if let Some((_, earlier)) = reason.split_once("in the same way as {")
            && let earlier = numbers(earlier.split_once('}').unwrap().0)
            && let Some(places) = too_few.get(&earlier)
            && refusal.contains(" against ")
            && earlier[0] == tried[0]
        {
            // A long list is given by its size and its ends.
            let named = &tried[1 + usize::from(refusal.contains(" between "))..];
            assert!(named.iter().all(|own| places.contains(own)), "{line}");
            checked += 1;
        }
    }
    assert!(checked > 0, "the round has no such opponents");
}

#[test]
fn a_dead_end_is_checked_although_the_one_before_had_the_same_groups() {
    let (scratch, arguments) = (Scratch::new(), ["explain", &lopsided(), "--format", "json"]);
    let mut trace = run(&arguments).exits(0).json();
    run(&["verify", &scratch.write("true.json", trace.to_string())]).exits(0);

    let events = trace["events"].as_array_mut().unwrap();
    let groups = |place: usize| events[place].pointer("/objection/dead_end/groups");
    let is_shared = |&place: &usize| groups(place).is_some() && groups(place) == groups(place - 1);
    let place = (1..events.len()).find(is_shared).unwrap();
    let opponents = &mut events[place]["objection"]["dead_end"]["opponents"];
    opponents.as_array_mut().unwrap().pop().unwrap();
    let refusal = run(&["verify", &scratch.write("false.json", trace.to_string())]).exits(1);
    assert!(refusal.stdout.contains("may meet"), "{}", refusal.stdout);
}
