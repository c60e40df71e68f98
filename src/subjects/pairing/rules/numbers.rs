//! The other numbers under which a rule, or a part of it, stands in the Handbook.

use super::Rule::{self, *};
use super::RuleKind;
use super::catalogue::{bare, in_edition};
use crate::tournament::Edition;

/// General rules that say the same as a rule of the catalogue.
const GENERAL: [(Rule, [&str; 2]); 4] = [
    (Rematch, ["C.04.1 b", "C.04.1 2"]),
    (Bye, ["C.04.1 c", "C.04.1 3"]),
    (SecondBye, ["C.04.1 d", "C.04.1 4"]),
    (InitialRanking, ["C.04.2 B", "C.04.2 2.1-2.3"]),
];

/// The parts that have a number of their own, with the id of their subject.
const PARTS: [(Rule, [&str; 2], &str); 18] = [
    (Floats, ["A.4.a", "1.4.1"], "downfloater"),
    (Floats, ["A.4.b", "1.4.2"], "game-floats"),
    (Floats, ["", "1.4.3"], "unplayed-floats"),
    (Floats, ["", "1.4.4"], "no-other-floats"),
    (ColourPreference, ["", "1.6"], "difference"),
    (ColourPreference, ["A.6.a", "1.7.1"], "absolute"),
    (ColourPreference, ["A.6.b", "1.7.2"], "strong"),
    (ColourPreference, ["A.6.c", "1.7.3"], "mild"),
    (ColourPreference, ["A.6.d", "1.7.4"], "no-preference"),
    (RoundPairing, ["", "1.9.1"], "complete"),
    (RoundPairing, ["", "1.9.2"], "top-down"),
    (RoundPairing, ["", "1.9.3"], "arbiter"),
    (HeterogeneousAlterations, ["", "3.7.1"], "remainder"),
    (HeterogeneousAlterations, ["", "3.7.2"], "opponents"),
    (HeterogeneousAlterations, ["", "3.7.3"], "next-set"),
    (Transposition, ["", "4.1"], "sequence-numbers"),
    (NextCandidate, ["", "4.5"], "next-item"),
    (InitialColour, ["", "5.1"], "lot"),
];

/// The numbers beside its article that name a whole rule.
pub(crate) fn aliases(rule: Rule, edition: Edition) -> Vec<String> {
    let general = GENERAL.iter().filter(|(known, _)| *known == rule);
    let general = general.map(|&(_, numbers)| in_edition(numbers, edition).to_owned());
    let long = long_number(rule).filter(|_| edition == Edition::Dutch2026);
    let whole = (rule == BestCandidate && edition == Edition::Dutch2026).then(|| "3.8.1".into());
    long.into_iter().chain(whole).chain(general).collect()
}

/// The number and subject of each part of a rule.
pub(crate) fn parts(rule: Rule, edition: Edition) -> Vec<(&'static str, &'static str)> {
    (PARTS.iter().filter(|part| part.0 == rule))
        .map(|&(_, numbers, subject)| (in_edition(numbers, edition), subject))
        .filter(|(number, _)| !number.is_empty())
        .collect()
}

/// The rule that has this number in one edition, as its article, as an alias or for one of its parts.
pub(crate) fn numbered(number: &str, edition: Edition) -> Option<Rule> {
    let wanted = bare(number);
    let has_it = |&rule: &Rule| {
        let is_wanted = |number: &str| bare(number) == wanted;
        aliases(rule, edition).iter().any(|alias| is_wanted(alias))
            || parts(rule, edition).iter().any(|part| is_wanted(part.0))
    };
    let by_both = || doubly_numbered(number).filter(|_| edition == Edition::Dutch2026);
    Rule::cited(number, edition)
        .or_else(|| Rule::of(edition).find(has_it))
        .or_else(by_both)
}

/// The criterion of 2026 that is named by both its numbers, as in `2.4.9 [C14]`, in either order.
pub(crate) fn doubly_numbered(text: &str) -> Option<Rule> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '.');
    let words = Vec::from_iter(words.filter(|word| word.contains(char::is_numeric)));
    let [first, second] = words[..] else {
        return None;
    };
    [(first, second), (second, first)]
        .into_iter()
        .find_map(|(long, short)| {
            let rule = Rule::cited(short, Edition::Dutch2026)?;
            (long_number(rule)? == long).then_some(rule)
        })
}

/// Where the 2026 text has a criterion: C14 is its article 2.4.9.
fn long_number(rule: Rule) -> Option<String> {
    let short = rule.article(Edition::Dutch2026)?.strip_prefix('C')?;
    let short: u8 = short.parse().ok()?;
    Some(match rule.kind() {
        RuleKind::Absolute => format!("2.1.{short}"),
        RuleKind::Completion => "2.2.1".into(),
        _ if rule == ByeScore => "2.3.1".into(),
        _ => format!("2.4.{}", short - 5),
    })
}
