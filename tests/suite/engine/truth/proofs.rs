//! The evidence that some players cannot meet, or cannot all be paired.

use serde::Deserialize;
use serde_json::{Value, json};
use swisstrace::Rule;

use super::{check_fields, read};
use crate::engine::literal::{Field, Id, Part, without};

/// `bars` must give the first reason against each of `pairs`, and nothing else. Returns the reasons.
pub(super) fn check_bars(field: &Field, bars: &Value, pairs: &[[Id; 2]]) -> Vec<Rule> {
    let listed = bars.as_array().unwrap();
    assert_eq!(listed.len(), pairs.len(), "{bars} for {pairs:?}");
    let check = |&[a, b]: &[Id; 2]| {
        let is_theirs = |bar: &&Value| [[a, b], [b, a]].contains(&read(&bar["players"]));
        let bar = listed.iter().find(is_theirs).expect("a bar for each pair");
        let rule = *field.bars(a, b).first().expect("a barred pair");
        let mut history = field.facts.entrant(a).history.iter();
        let met = history
            .position(|past| matches!(past.part, Part::Game { opponent, .. } if opponent == b));
        check_fields(
            bar,
            &json!({ "rule": rule, "round": met.map(|index| index + 1) }),
        );
        rule
    };
    pairs.iter().map(check).collect()
}

/// Returns the players who lack opponents.
pub(super) fn check_too_few_opponents(
    field: &Field,
    objection: &Value,
    s1: &[Id],
    s2: &[Id],
) -> Vec<Id> {
    check_fields(
        objection,
        &json!({ "ground": "too_few_opponents", "rival": null }),
    );
    let players: Vec<Id> = read(&objection["players"]);
    let is_legal = |&other: &Id| players.iter().any(|&player| field.may_meet(player, other));
    let (opponents, others): (Vec<Id>, Vec<Id>) = s2.iter().copied().partition(is_legal);
    check_fields(objection, &json!({ "opponents": opponents }));
    assert!(
        without(&players, s1).is_empty() && players.len() > opponents.len(),
        "{objection}"
    );
    let barred: Vec<_> = players
        .iter()
        .flat_map(|&a| others.iter().map(move |&b| [a, b]))
        .collect();
    let rules = check_bars(field, &objection["bars"], &barred);
    assert!(rules.contains(&read(&objection["rule"])), "{objection}");
    players
}

#[derive(Debug, Deserialize)]
struct DeadEnd {
    groups: Vec<Vec<Id>>,
    opponents: Vec<Id>,
    bye: bool,
}

impl DeadEnd {
    /// Checks that this proves that `players` cannot complete the round.
    fn check(&self, field: &Field, players: &[Id]) {
        let named = [self.groups.concat(), self.opponents.clone()].concat();
        let are_distinct_players = without(players, &named).len() + named.len() == players.len();
        assert!(are_distinct_players, "{self:?} among {players:?}");
        for group in &self.groups {
            let outside = without(&without(players, group), &self.opponents);
            let escapes = |&player: &Id| {
                let takes_bye = players.len() % 2 == 1 && field.may_have_bye(player);
                takes_bye && !self.bye || outside.iter().any(|&other| field.may_meet(player, other))
            };
            assert!(
                group.len() % 2 == 1 && !group.iter().any(escapes),
                "{self:?} among {players:?}"
            );
        }
        assert!(
            self.groups.len() > self.opponents.len() + usize::from(self.bye),
            "{self:?}"
        );
        assert!(
            !self.bye || players.len() % 2 == 1,
            "{self:?} among {players:?}"
        );
    }
}

/// Returns the players of the groups.
pub(super) fn check_dead_end(field: &Field, dead_end: &Value, players: &[Id]) -> Vec<Id> {
    let dead_end: DeadEnd = read(dead_end);
    dead_end.check(field, players);
    dead_end.groups.concat()
}

/// The library names only the players who are stuck. The rest of the proof follows from them.
pub(crate) fn check_unpairable(field: &Field, stuck: &[Id]) {
    let reaches =
        |group: &[Id], other: Id| group.iter().any(|&player| field.may_meet(player, other));
    let mut groups: Vec<Vec<Id>> = Vec::new();
    for &player in stuck {
        let (joined, apart): (Vec<_>, Vec<_>) =
            groups.into_iter().partition(|group| reaches(group, player));
        groups = apart;
        groups.push([joined.concat(), vec![player]].concat());
    }
    let mut opponents = without(&field.players(), stuck);
    opponents.retain(|&other| reaches(stuck, other));
    let bye = field.is_odd() && stuck.iter().any(|&player| field.may_have_bye(player));
    DeadEnd {
        groups,
        opponents,
        bye,
    }
    .check(field, &field.players());
}
