//! The events of the brackets: every choice that the Handbook tries, in its order.

use serde_json::{Value, json};
use swisstrace::{Edition, Rule};

use super::objections::{Choice, check_measure};
use super::proofs::check_dead_end;
use super::{Reader, check_fields, read};
use crate::engine::literal::{
    Bracket, Candidate, Exchange, Id, Kind, Solution, exchanges, without,
};

impl Reader<'_> {
    pub fn brackets(&mut self, solution: &Solution) {
        for (number, bracket) in (1..).zip(&solution.brackets) {
            self.bracket = Some(number);
            if bracket.kind == Kind::Penultimate {
                self.abandoned(solution.abandoned.as_ref().unwrap());
            }
            self.bracket(bracket);
            for player in bracket
                .accepted()
                .downfloaters
                .iter()
                .filter(|_| !bracket.lower.is_empty())
            {
                self.expect(
                    json!({ "event": "downfloat", "rule": Rule::Floats, "players": [player] }),
                );
            }
        }
        self.bracket = None;
    }

    fn abandoned(&mut self, bracket: &Bracket) {
        self.bracket(bracket);
        let event = self.expect(json!({ "event": "incomplete", "rule": Rule::RoundPairing }));
        let stuck = check_dead_end(
            self.field,
            &event["dead_end"],
            &bracket.left_by(bracket.accepted()),
        );
        check_fields(event, &json!({ "players": stuck }));
    }

    fn bracket(&mut self, bracket: &Bracket) {
        let accepted = bracket.accepted();
        let rule = match bracket.kind {
            Kind::Ordinary | Kind::Last => Rule::Brackets,
            Kind::Penultimate | Kind::Collapsed => Rule::RoundPairing,
        };
        self.see(&format!("{:?}", bracket.kind));
        self.expect(json!({
            "event": "bracket", "rule": rule, "players": bracket.members(), "kind": bracket.kind,
            "moved_down": bracket.moved_down, "residents": bracket.residents,
        }));
        self.expect(json!({
            "event": "parameters", "rule": Rule::BracketParameters, "m0": bracket.moved_down.len(),
            "m1": bracket.m1(accepted), "max_pairs": accepted.pairs.len(),
        }));
        let (m0, residents) = (bracket.moved_down.len(), bracket.residents.len());
        let by_size = m0.min(residents) + residents.saturating_sub(m0) / 2;
        if accepted.pairs.len() < by_size {
            self.expect(json!({
                "event": "fewer_pairs", "rule": Rule::MostPairs, "players": accepted.downfloaters,
                "by_size": by_size,
            }));
        }
        if !bracket.moved_down.is_empty() {
            self.moved_down(bracket);
        }
        self.remainder(bracket);
        if bracket.criteria.contains(&Rule::PairingScoreDifference) {
            let psd = json!(
                bracket
                    .measure(Rule::PairingScoreDifference, accepted)
                    .value
            );
            self.expect(json!({
                "event": "score_differences", "rule": Rule::ScoreDifference,
                "differences": psd["scores"],
            }));
        }
        let perfect = bracket.is_perfect();
        let event = self.expect(json!({
            "event": "accepted", "players": accepted.downfloaters, "candidate": accepted,
            "rule": if perfect { Rule::PerfectCandidate } else { Rule::BestCandidate },
            "perfect": perfect,
        }));
        let quality: Vec<Value> = read(&event["quality"]);
        for (stated, rule) in quality.iter().zip(bracket.quality()) {
            check_measure(self.field, stated, &bracket.measure(rule, accepted));
        }
        assert_eq!(quality.len(), bracket.quality().count(), "{event}");
        for rule in bracket
            .quality()
            .filter(|&rule| rule > Rule::ByeUnplayedGames)
        {
            let players = bracket.measure(rule, accepted).players;
            if !players.is_empty() {
                self.expect(json!({ "event": "blemish", "rule": rule, "players": players }));
            }
        }
        if bracket.kind == Kind::Penultimate || self.field.edition() == Edition::Dutch2026 {
            assert!(bracket.completes(accepted));
            self.expect(json!({
                "event": "completes", "rule": Rule::Completion, "players": accepted.downfloaters,
            }));
        }
    }

    fn moved_down(&mut self, bracket: &Bracket) {
        let accepted = bracket.accepted();
        let pairs = &accepted.pairs[..bracket.m1(accepted)];
        let s1 = firsts(pairs);
        let limbo = without(&bracket.moved_down, &s1);
        if !s1.is_empty() && !limbo.is_empty() {
            self.expect(
                json!({ "event": "moved_down_set", "rule": Rule::MovedDownChoice, "players": s1 }),
            );
        }
        self.subgroups("moved_down", [&s1, &bracket.residents, &limbo]);
        for &player in &limbo {
            self.see("Limbo");
            for &opponent in &bracket.residents {
                self.rejected_pair(bracket, &[], [player, opponent]);
            }
        }
        if !s1.is_empty() {
            self.first_candidate(bracket, "moved_down", &zipped(&s1, &bracket.residents));
        }
        self.transposition(bracket, 0..pairs.len(), &bracket.residents);
    }

    fn remainder(&mut self, bracket: &Bracket) {
        let accepted = bracket.accepted();
        let (chosen, pairs) = accepted.pairs.split_at(bracket.m1(accepted));
        let remainder = without(&bracket.residents, chosen.as_flattened());
        if remainder.is_empty() {
            return;
        }
        let (s1, s2) = remainder.split_at(pairs.len());
        let stage = if bracket.moved_down.is_empty() {
            "homogeneous"
        } else {
            "remainder"
        };
        self.subgroups(stage, [s1, s2, &[]]);
        if s1.is_empty() {
            return;
        }
        self.first_candidate(bracket, stage, chosen);
        let in_order = exchanges(&remainder, pairs.len());
        let right = in_order.iter().position(|e| e.s1 == firsts(pairs)).unwrap();
        if right > 0 {
            for pair in s2.iter().map(|&opponent| [s1[0], opponent]) {
                if Choice::pair(bracket, chosen, pair).loses_outright() {
                    self.rejected_pair(bracket, chosen, pair);
                }
            }
            self.rejected_exchanges(bracket, chosen, &in_order[..right]);
            let (choice, players) = describe(&in_order[right]);
            self.expect(json!({ "event": "chosen", "rule": Rule::Exchange, "choice": choice, "players": players }));
        }
        self.transposition(
            bracket,
            chosen.len()..accepted.pairs.len(),
            &in_order[right].s2,
        );
    }

    fn subgroups(&mut self, stage: &str, groups @ [s1, s2, limbo]: [&[Id]; 3]) {
        self.expect(json!({
            "event": "subgroups", "rule": Rule::Subgroups, "players": self.field.ranked(groups.concat()),
            "stage": stage, "s1": s1, "s2": s2, "limbo": limbo,
        }));
    }

    /// The candidate with these pairs of MDPs and an unaltered remainder.
    fn first_candidate(&mut self, bracket: &Bracket, stage: &str, mdp_pairs: &[[Id; 2]]) {
        let remainder = without(&bracket.residents, mdp_pairs.as_flattened());
        let (s1, s2) = remainder.split_at(bracket.accepted().pairs.len() - mdp_pairs.len());
        let pairs = [mdp_pairs, &zipped(s1, s2)].concat();
        let downfloaters = without(&bracket.members(), pairs.as_flattened());
        let candidate = Candidate {
            pairs,
            downfloaters,
        };
        let event = self.expect(
            json!({ "event": "first_candidate", "rule": Rule::Candidate, "candidate": candidate }),
        );
        if candidate == *bracket.accepted() {
            check_fields(event, &json!({ "objection": null, "players": [] }));
        } else {
            let named = Choice::whole(bracket, &candidate).check(&event["objection"]);
            check_fields(event, &json!({ "players": each_once(&named) }));
        }
        if candidate != *bracket.accepted() || !bracket.is_perfect() {
            let rule = match bracket.moved_down[..] {
                [] => Rule::HomogeneousAlterations,
                _ => Rule::HeterogeneousAlterations,
            };
            self.expect(json!({ "event": "next_candidate", "rule": Rule::NextCandidate }));
            self.expect(json!({ "event": "alterations", "rule": rule, "stage": stage }));
        }
    }

    /// Each of these accepted pairs, after the earlier opponents in S2 who are still free.
    fn transposition(&mut self, bracket: &Bracket, pairs: std::ops::Range<usize>, s2: &[Id]) {
        for index in pairs {
            let chosen = &bracket.accepted().pairs[..index];
            let pair @ [player, opponent] = bracket.accepted().pairs[index];
            let free = without(s2, chosen.as_flattened());
            for &earlier in free.iter().take_while(|&&other| other != opponent) {
                self.rejected_pair(bracket, chosen, [player, earlier]);
            }
            self.expect(json!({
                "event": "chosen", "rule": Rule::Transposition, "players": pair,
                "choice": { "kind": "pair", "player": player, "opponent": opponent },
            }));
        }
    }

    fn rejected_pair(&mut self, bracket: &Bracket, chosen: &[[Id; 2]], pair: [Id; 2]) {
        let described = json!({ "kind": "pair", "player": pair[0], "opponent": pair[1] });
        self.rejected(
            &Choice::pair(bracket, chosen, pair),
            (described, pair.to_vec()),
        );
    }

    fn rejected_exchanges(&mut self, bracket: &Bracket, chosen: &[[Id; 2]], earlier: &[Exchange]) {
        for (listed, exchange) in earlier.iter().enumerate() {
            if listed > 0 && self.events.as_slice()[0]["event"] == "exchanges_passed" {
                self.expect(json!({ "rule": Rule::Exchange }));
                return;
            }
            self.rejected(
                &Choice::exchange(bracket, chosen, &exchange.s1),
                describe(exchange),
            );
        }
    }

    fn rejected(&mut self, choice: &Choice, (described, players): (Value, Vec<Id>)) {
        let event = self.expect(json!({ "event": "rejected", "choice": described }));
        let objection = &event["objection"];
        let named = [players, choice.check(objection)].concat();
        check_fields(
            event,
            &json!({ "rule": objection["rule"], "players": each_once(&named) }),
        );
        self.see(&read::<String>(&objection["ground"]));
    }
}

fn describe(
    Exchange {
        leaving,
        entering,
        s1,
        s2,
    }: &Exchange,
) -> (Value, Vec<Id>) {
    let choice =
        json!({ "kind": "exchange", "leaving": leaving, "entering": entering, "s1": s1, "s2": s2 });
    (choice, [leaving.as_slice(), entering].concat())
}

fn firsts(pairs: &[[Id; 2]]) -> Vec<Id> {
    pairs.iter().map(|pair| pair[0]).collect()
}

fn zipped(s1: &[Id], s2: &[Id]) -> Vec<[Id; 2]> {
    s1.iter().zip(s2).map(|(&a, &b)| [a, b]).collect()
}

fn each_once(players: &[Id]) -> Vec<Id> {
    let is_new = |&place: &usize| !players[..place].contains(&players[place]);
    (0..players.len())
        .filter(is_new)
        .map(|place| players[place])
        .collect()
}
