//! Whether a rejected choice really loses as its objection says, and on no earlier rule.

use serde_json::{Value, json};
use swisstrace::{Edition, Rule};

use super::proofs::{check_bars, check_dead_end, check_too_few_opponents};
use super::{check_fields, read};
use crate::engine::literal::{Bracket, Candidate, Field, Id, Measure, without};

/// Some decisions inside a bracket.
pub(super) struct Choice<'a> {
    bracket: &'a Bracket,
    pairs: Vec<[Id; 2]>,
    /// Each of these meets a resident outside them, and nobody else has an opponent beyond `pairs`.
    s1: Option<Vec<Id>>,
}

impl<'a> Choice<'a> {
    pub fn pair(bracket: &'a Bracket, chosen: &[[Id; 2]], pair: [Id; 2]) -> Self {
        Choice {
            bracket,
            pairs: [chosen, &[pair]].concat(),
            s1: None,
        }
    }

    pub fn exchange(bracket: &'a Bracket, chosen: &[[Id; 2]], s1: &[Id]) -> Self {
        Choice {
            bracket,
            pairs: chosen.to_vec(),
            s1: Some(s1.to_vec()),
        }
    }

    pub fn whole(bracket: &'a Bracket, candidate: &Candidate) -> Self {
        Choice::exchange(bracket, &candidate.pairs, &[])
    }

    fn allows(&self, candidate: &Candidate) -> bool {
        let splits = |s1: &Vec<Id>| {
            let straddles = |&&[a, b]: &&[Id; 2]| {
                s1.contains(&a) != s1.contains(&b) && !self.bracket.moved_down.contains(&a)
            };
            candidate.pairs.len() == self.pairs.len() + s1.len()
                && candidate.pairs.iter().filter(straddles).count() == s1.len()
        };
        self.pairs.iter().all(|&pair| candidate.has(pair)) && self.s1.as_ref().is_none_or(splits)
    }

    fn barred_pairs(&self) -> Vec<[Id; 2]> {
        let pairs = self.pairs.iter().copied();
        pairs
            .filter(|&[a, b]| !self.bracket.field.may_meet(a, b))
            .collect()
    }

    /// The first of the best candidates that a person reaches: with subgroups, by transposing S2.
    fn best(&self) -> Option<&'a Candidate> {
        let players = self.bracket.members();
        let opponents = |candidate: &&Candidate| -> Vec<usize> {
            let bsn = |&player: &Id| {
                players
                    .iter()
                    .position(|&other| candidate.has([player, other]))
            };
            self.s1.iter().flatten().filter_map(bsn).collect()
        };
        let best = self.bracket.all_best(|candidate| self.allows(candidate));
        best.into_iter().min_by_key(opponents)
    }

    /// Whether it loses on more than the order of generation.
    pub fn loses_outright(&self) -> bool {
        let on_a_criterion = |rule| self.bracket.criteria.contains(&rule);
        !self.barred_pairs().is_empty()
            || self
                .bracket
                .loses_on(self.best().unwrap())
                .is_some_and(on_a_criterion)
    }

    /// Checks the objection to this choice, and returns the players whom its evidence names.
    pub fn check(&self, objection: &Value) -> Vec<Id> {
        let barred = self.barred_pairs();
        if !barred.is_empty() {
            return self.check_barred(objection, &barred);
        }
        let Some(earliest) = self.best() else {
            let s1 = self.s1.as_ref().unwrap();
            let s2 = without(
                &self.bracket.residents,
                &[s1, self.pairs.as_flattened()].concat(),
            );
            return check_too_few_opponents(&self.bracket.field, objection, s1, &s2);
        };
        match self
            .bracket
            .loses_on(earliest)
            .expect("a choice that loses")
        {
            Rule::Completion => self.check_incomplete(objection),
            Rule::SecondBye => self.check_bye_barred(objection),
            rule => {
                check_fields(objection, &json!({ "rule": rule, "rival": earliest }));
                self.check_comparisons(objection, earliest)
            }
        }
    }

    fn check_barred(&self, objection: &Value, barred: &[[Id; 2]]) -> Vec<Id> {
        let rules = check_bars(&self.bracket.field, &objection["bars"], barred);
        let article = |rule: &Rule| self.bracket.field.article(*rule);
        let rule = read(&objection["rule"]);
        assert!(rules.contains(&rule), "{objection}");
        assert_eq!(
            rules.iter().map(article).min(),
            Some(article(&rule)),
            "{objection}"
        );
        let Bracket { field, lower, .. } = self.bracket;
        let barred_bye = match without(&self.bracket.members(), self.pairs.as_flattened())[..] {
            [left] if lower.is_empty() && !field.may_have_bye(left) => Some(left),
            _ => None,
        };
        check_fields(
            objection,
            &json!({ "ground": "barred", "barred_bye": barred_bye, "rival": null }),
        );
        let bars = objection["bars"].as_array().unwrap().iter();
        bars.flat_map(|bar| read::<[Id; 2]>(&bar["players"]))
            .collect()
    }

    /// The proof is about everyone whom the pairs leave or, if a rival is shown, whom that leaves.
    fn check_incomplete(&self, objection: &Value) -> Vec<Id> {
        let Bracket { field, lower, .. } = self.bracket;
        let has_no_c4 = field.edition() == Edition::Dutch2017 && lower.is_empty();
        let rule = if has_no_c4 {
            Rule::RoundPairing
        } else {
            Rule::Completion
        };
        check_fields(objection, &json!({ "ground": "dead_end", "rule": rule }));
        let left = match self.rival(objection) {
            Some(rival) => rival.downfloaters,
            None => without(&self.bracket.members(), self.pairs.as_flattened()),
        };
        check_dead_end(
            field,
            &objection["dead_end"],
            &[left.as_slice(), lower].concat(),
        )
    }

    fn check_bye_barred(&self, objection: &Value) -> Vec<Id> {
        let all = self.bracket.candidates(self.bracket.accepted().pairs.len());
        let can_be_left = |&player: &Id| {
            all.iter()
                .any(|c| c.downfloaters == [player] && self.allows(c))
        };
        let players: Vec<Id> = self
            .bracket
            .members()
            .into_iter()
            .filter(can_be_left)
            .collect();
        check_fields(
            objection,
            &json!({ "ground": "bye_barred", "rule": Rule::SecondBye, "players": players }),
        );
        assert_eq!(
            self.rival(objection).unwrap().downfloaters.len(),
            1,
            "{objection}"
        );
        players
    }

    /// The rival shown, which must be a candidate that has this choice.
    fn rival(&self, objection: &Value) -> Option<Candidate> {
        let rival: Candidate = read::<Option<_>>(&objection["rival"])?;
        let is_candidate = self.bracket.candidates(rival.pairs.len()).contains(&rival);
        assert!(is_candidate && self.allows(&rival), "{objection}");
        Some(rival)
    }

    fn check_comparisons(&self, objection: &Value, rival: &Candidate) -> Vec<Id> {
        let bracket = self.bracket;
        let measures = bracket
            .quality()
            .map(|rule| [rival, bracket.accepted()].map(|c| bracket.measure(rule, c)));
        let worse: Vec<_> = measures
            .filter(|[rival, accepted]| rival.value > accepted.value)
            .collect();
        let ground = if worse.is_empty() { "later" } else { "worse" };
        check_fields(objection, &json!({ "ground": ground }));
        let stated = read::<Option<Vec<Value>>>(&objection["comparisons"]).unwrap_or_default();
        for (comparison, [rival, accepted]) in stated.iter().zip(&worse) {
            check_measure(&bracket.field, &comparison["rival"], rival);
            check_measure(&bracket.field, &comparison["accepted"], accepted);
        }
        assert_eq!(stated.len(), worse.len(), "{objection}");
        counted(&objection["comparisons"][0]["rival"])
    }
}

fn counted(measure: &Value) -> Vec<Id> {
    read::<Option<_>>(&measure["players"]).unwrap_or_default()
}

/// The counted players may be in any order.
pub(super) fn check_measure(field: &Field, stated: &Value, right: &Measure) {
    check_fields(stated, &json!({ "rule": right.rule, "value": right.value }));
    assert_eq!(field.ranked(counted(stated)), right.players, "{stated}");
}
