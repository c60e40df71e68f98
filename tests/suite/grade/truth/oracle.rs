//! Whether what feedback says of a cited rule holds in the literal engine.

use swisstrace::{Edition, Rule};

use super::keeps_apart;
use crate::engine::literal::{Bracket, Candidate, Id, Sheet, Solution, without};

/// What is said to be true, and of whom.
#[derive(Debug)]
pub(super) enum Claim {
    KeepsApart(Vec<Id>),
    BarsFromBye(Vec<Id>),
    Strands(Vec<Id>),
    BearsOn(Vec<Id>),
}

/// A way to pair a bracket, of which a claim may be true.
pub(super) struct Rival<'b> {
    bracket: &'b Bracket,
    candidate: Candidate,
    /// Whether it must lose to the accepted candidate on the rule, and not only be counted by it.
    must_lose: bool,
}

fn is_same(one: &[Id], other: &[Id]) -> bool {
    one.len() == other.len() && without(one, other).is_empty()
}

/// Whether a candidate makes a pair or gives a bye, or else sends its players down to do so.
fn allows(bracket: &Bracket, candidate: &Candidate, choice: &[Id]) -> bool {
    let here = without(choice, &without(choice, &bracket.members()));
    match here[..] {
        [a, b] => candidate.has([a, b]),
        [player] if choice.len() == 1 && bracket.lower.is_empty() => {
            candidate.downfloaters == [player]
        }
        _ => without(&here, &candidate.downfloaters).is_empty(),
    }
}

/// Every way to pair some of these players, legal or not.
fn matchings(players: &[Id]) -> Vec<Vec<[Id; 2]>> {
    let Some((&first, rest)) = players.split_first() else {
        return vec![Vec::new()];
    };
    let mut all = matchings(rest);
    for &other in rest {
        let others = matchings(&without(rest, &[other])).into_iter();
        all.extend(others.map(|pairs| [vec![[first, other]], pairs].concat()));
    }
    all
}

fn any_with<'b>(bracket: &'b Bracket, fixed: &[[Id; 2]]) -> Vec<Rival<'b>> {
    let open = without(&bracket.members(), fixed.as_flattened());
    let rival = |pairs: Vec<[Id; 2]>| Rival {
        bracket,
        candidate: bracket.part_of(&Sheet {
            boards: [fixed, &pairs].concat(),
            bye: None,
        }),
        must_lose: false,
    };
    matchings(&open).into_iter().map(rival).collect()
}

fn losing<'b>(bracket: &'b Bracket, candidate: &Candidate) -> Rival<'b> {
    Rival {
        bracket,
        candidate: candidate.clone(),
        must_lose: true,
    }
}

/// The best that can be made of a choice in the first bracket that can settle it. If none can,
/// or it is a bye, a bracket above may have to give way.
pub(super) fn rivals_of_choice<'s>(solution: &'s Solution, choice: &[Id]) -> Vec<Rival<'s>> {
    if let [a, b] = *choice
        && let Some(bracket) = solution.bracket_of([a, b])
    {
        let best = bracket.all_best(|own| own.has([a, b]));
        return Vec::from_iter(best.first().map(|own| losing(bracket, own)));
    }
    let in_bracket = |bracket: &'s Bracket| {
        let all = (0..=bracket.members().len() / 2).flat_map(|pairs| bracket.candidates(pairs));
        let allowing = all.filter(|own| allows(bracket, own, choice));
        Vec::from_iter(allowing.map(|own| losing(bracket, own)))
    };
    solution.brackets.iter().flat_map(in_bracket).collect()
}

/// In working a pair may be judged after the pairs above it, in the first candidate, in a pairing
/// that is given up, or as if it were legal.
pub(super) fn rivals_in_working<'s>(
    solution: &'s Solution,
    pair @ [a, b]: [Id; 2],
) -> Vec<Rival<'s>> {
    let members = solution.bracket_of(pair).unwrap().members();
    let versions = solution.brackets.iter().chain(&solution.abandoned);
    let mut rivals = Vec::new();
    for bracket in versions.filter(|own| own.members() == members) {
        if !solution.field.may_meet(a, b) {
            rivals.extend(any_with(bracket, &[pair]));
            continue;
        }
        let mut made = bracket.accepted().pairs.clone();
        let first = bracket
            .candidates(made.len())
            .first()
            .filter(|own| own.has(pair));
        rivals.extend(first.map(|own| losing(bracket, own)));
        made.retain(|own| !own.contains(&a) && !own.contains(&b));
        for count in 0..=made.len() {
            let best =
                bracket.all_best(|own| own.has(pair) && made[..count].iter().all(|&p| own.has(p)));
            rivals.extend(best.first().map(|own| losing(bracket, own)));
        }
    }
    rivals
}

/// The brackets as a published pairing leaves them. In 2017 any may be the collapsed one.
pub(super) fn brackets_along(solution: &Solution, published: &Sheet) -> Vec<Bracket> {
    let (field, mut all) = (&solution.field, Vec::new());
    let (mut moved_down, mut waiting) = (Vec::new(), field.players());
    while !waiting.is_empty() {
        if field.edition() == Edition::Dutch2017 && !moved_down.is_empty() {
            all.push(Bracket::collapsed(field, &moved_down, &waiting));
        }
        let bracket = Bracket::next(field, &moved_down, &waiting);
        (moved_down, waiting) = (
            bracket.part_of(published).downfloaters,
            bracket.lower.clone(),
        );
        all.push(bracket);
    }
    all
}

/// A published pairing's own candidates and, since each slip is judged by itself, the best that
/// keep only some of their choices.
pub(super) fn rivals_in_published<'b>(
    brackets: &'b [Bracket],
    published: &Sheet,
) -> Vec<Rival<'b>> {
    let in_bracket = |bracket: &'b Bracket| {
        let own = bracket.part_of(published);
        let mut rivals = any_with(bracket, &[]);
        rivals.retain(|Rival { candidate, .. }| {
            let keeps_pair = |&pair: &[Id; 2]| own.has(pair) && !bracket.accepted().has(pair);
            let keeps_floater = |player| {
                own.downfloaters.contains(player)
                    && !bracket.accepted().downfloaters.contains(player)
            };
            candidate.pairs.iter().any(keeps_pair)
                || candidate.downfloaters.iter().any(keeps_floater)
        });
        rivals
    };
    let is_paired_wrongly = |bracket: &&Bracket| {
        let left = [bracket.members(), bracket.lower.clone()].concat();
        bracket.field.can_complete(&left) && bracket.part_of(published) != *bracket.accepted()
    };
    brackets
        .iter()
        .filter(is_paired_wrongly)
        .flat_map(in_bracket)
        .collect()
}

impl Rival<'_> {
    fn strands(&self, players: &[Id]) -> bool {
        let (bracket, candidate) = (self.bracket, &self.candidate);
        let everyone = [bracket.members(), bracket.lower.clone()].concat();
        let is_stuck = !bracket.completes(candidate)
            || bracket.lower.is_empty() && candidate.downfloaters.len() > 1;
        is_stuck && without(players, &everyone).is_empty()
    }

    /// With nobody for a criterion to count, the players of the choice stand in.
    fn loses_on(&self, rule: Rule, players: &[Id], choice: Option<&[Id]>) -> bool {
        let (bracket, candidate) = (self.bracket, &self.candidate);
        if !bracket.quality().any(|own| own == rule) {
            return false;
        }
        let own = bracket.measure(rule, candidate);
        let are_counted = match (&own.players[..], choice) {
            ([], Some(choice)) => is_same(players, choice),
            ([], None) => rule == Rule::PairingScoreDifference,
            (counted, _) => is_same(players, counted),
        };
        are_counted
            && (!self.must_lose || own.value > bracket.measure(rule, bracket.accepted()).value)
    }

    /// Whether it is as good as the accepted candidate, and this rule has a part in passing it over.
    fn comes_later_by(&self, rule: Rule) -> bool {
        use Rule::*;
        let (bracket, candidate) = (self.bracket, &self.candidate);
        let is_legal = (candidate.pairs.iter())
            .all(|&[a, b]| bracket.field.may_meet(a, b) && !bracket.moved_down.contains(&b));
        let order = is_legal.then(|| bracket.loses_on(candidate)).flatten();
        let Some(order @ (Transposition | Exchange | MovedDownChoice)) = order else {
            return false;
        };
        let of_moved_down = |own: &self::Candidate| own.pairs[..bracket.m1(own)].to_vec();
        match rule {
            PerfectCandidate => bracket.is_perfect(),
            BestCandidate => !bracket.is_perfect(),
            HomogeneousAlterations => of_moved_down(candidate) == of_moved_down(bracket.accepted()),
            HeterogeneousAlterations => !bracket.moved_down.is_empty(),
            _ => rule == order,
        }
    }
}

/// Whether a claim about a rule holds of one of the rivals. `choice` is what they were made for.
pub(super) fn holds(
    solution: &Solution,
    claim: &Claim,
    rule: Rule,
    rivals: &[Rival],
    choice: Option<&[Id]>,
) -> bool {
    use Rule::*;
    let field = &solution.field;
    let is_barred = |players: &[Id]| players.iter().all(|&player| !field.may_have_bye(player));
    let strands = |players: &[Id]| {
        let is_hopeless =
            choice.is_some_and(|own| !field.can_complete(&without(&field.players(), own)));
        is_hopeless || rivals.iter().any(|rival| rival.strands(players))
    };
    match (claim, rule) {
        (Claim::KeepsApart(pair), _) => keeps_apart(solution, [pair[0], pair[1]], rule),
        (Claim::BarsFromBye(players), SecondBye) => is_barred(players),
        (Claim::Strands(players), Completion | RoundPairing) => strands(players),
        (Claim::BearsOn(players), Completion | RoundPairing) => {
            is_barred(players) && strands(players)
        }
        (Claim::BearsOn(players), _) => {
            let criterion = if rule == ScoreDifference {
                PairingScoreDifference
            } else {
                rule
            };
            let is_of_choice = choice.is_none_or(|choice| is_same(players, choice));
            rivals.iter().any(|rival| {
                rival.loses_on(criterion, players, choice)
                    || is_of_choice && rival.comes_later_by(rule)
            })
        }
        _ => false,
    }
}
