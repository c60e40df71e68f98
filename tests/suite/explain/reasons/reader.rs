//! Follows one bracket as its reader does, to know what each line is about.

use swisstrace::{Edition, Rule};

use super::{Rejected, Seen, fill, lists, numbers};
use crate::engine::literal::{Bracket, Candidate, Id, Sheet, without};

pub(super) struct Reader<'b> {
    bracket: &'b Bracket,
    chosen: Vec<[Id; 2]>,
    /// The latest S1, as it was before any exchange.
    s1: Vec<Id>,
}

fn pairs(text: &str) -> Vec<[Id; 2]> {
    numbers(text).as_chunks().0.to_vec()
}

impl<'b> Reader<'b> {
    pub fn new(bracket: &'b Bracket) -> Reader<'b> {
        let mut s1 = bracket.residents.clone();
        s1.truncate(bracket.accepted().pairs.len());
        let chosen = Vec::new();
        Reader {
            bracket,
            chosen,
            s1,
        }
    }

    pub fn read(&mut self, line: &str, seen: &mut Seen) {
        if let Some(holes) = fill(line, "The remainder has S1 = #") {
            self.s1 = numbers(holes[0]);
        }
        self.check_limbo(line, seen);
        self.check_table_row(line, seen);
        if let Some(holes) = lists(line, ". # is ruled out above", seen)
            .or_else(|| lists(line, ". # are ruled out above", seen))
        {
            let mut barred = holes[0].chunks(2);
            assert!(barred.all(|pair| !self.bracket.field.may_meet(pair[0], pair[1])));
        }
        let (line, dropped) = line
            .split_once("so this result is dropped")
            .unwrap_or((line, ""));
        if !dropped.is_empty() {
            let accepted = self.whole(self.bracket.accepted().pairs.clone());
            assert!(!self.bracket.completes(&accepted.bests[0]));
            accepted.check_dead_end(dropped, seen);
        }
        // What comes before another candidate is about the accepted one.
        let line = &line[line.find("Another candidate").unwrap_or(0)..];
        for rejected in self.rejected_by(line, seen) {
            rejected.check(line, seen);
        }
        let made = [
            "- So #.",
            "- # takes the place",
            "- # work",
            "gives the MDP-pairing #",
            "The MDP-pairing is #",
        ];
        let made = made.iter().find_map(|pattern| fill(line, pattern));
        self.chosen
            .extend(made.into_iter().flat_map(|holes| pairs(holes[0])));
    }

    fn rejected_by(&self, line: &str, seen: &mut Seen) -> Vec<Rejected<'b>> {
        let wholes = [
            "The first candidate is #",
            "fails. Take #",
            "Another candidate, #",
        ];
        if let Some(holes) = wholes.iter().find_map(|pattern| fill(line, pattern)) {
            return vec![self.whole(pairs(holes[0]))];
        }
        if let Some(holes) = lists(line, "- Not #↔#.", seen) {
            return vec![self.exchange([without(&self.s1, &holes[0]), holes[1].clone()].concat())];
        }
        if line.starts_with("No transposition of this S2") && line.matches(". ").count() > 0 {
            return vec![self.exchange(self.s1.clone())];
        }
        if let Some(holes) = lists(line, "- Not # against #.", seen) {
            return Vec::from_iter(
                holes[1]
                    .iter()
                    .map(|&other| self.pair([holes[0][0], other])),
            );
        }
        let patterns = [
            "- Not #.",
            "- # fails as above",
            "- # fail as above",
            "- No other candidate with #",
        ];
        let tried = patterns
            .iter()
            .find_map(|pattern| lists(line, pattern, seen));
        let tried = tried.map_or(Vec::new(), |holes| holes[0].as_chunks().0.to_vec());
        tried.into_iter().map(|pair| self.pair(pair)).collect()
    }

    fn whole(&self, fixed: Vec<[Id; 2]>) -> Rejected<'b> {
        let (bracket, boards) = (self.bracket, fixed.clone());
        let bests = vec![bracket.part_of(&Sheet { boards, bye: None })];
        Rejected {
            bracket,
            fixed,
            bests,
        }
    }

    fn best_with(&self, fixed: Vec<[Id; 2]>, wanted: impl Fn(&Candidate) -> bool) -> Rejected<'b> {
        let bracket = self.bracket;
        let bests = bracket.all_best(|one| fixed.iter().all(|&pair| one.has(pair)) && wanted(one));
        let bests = bests.into_iter().cloned().collect();
        Rejected {
            bracket,
            fixed,
            bests,
        }
    }

    fn pair(&self, pair: [Id; 2]) -> Rejected<'b> {
        self.best_with([&self.chosen[..], &[pair]].concat(), |_| true)
    }

    fn exchange(&self, s1: Vec<Id>) -> Rejected<'b> {
        self.best_with(self.chosen.clone(), |candidate| {
            let rest = || (candidate.pairs.iter()).filter(|pair| !self.chosen.contains(pair));
            rest().count() == s1.len()
                && self.bracket.m1(candidate) == self.chosen.len()
                && rest().all(|pair| without(pair, &s1).len() == 1)
        })
    }

    fn check_limbo(&self, line: &str, seen: &mut Seen) {
        let (bracket, accepted) = (self.bracket, self.bracket.accepted());
        let limbo = without(&bracket.moved_down, accepted.pairs.as_flattened());
        if let Some(holes) = lists(line, "the lowest ranked, #, wait", seen) {
            if let Some(moved) = fill(line, "# players moved down") {
                assert_eq!(moved[0], bracket.moved_down.len().to_string());
            }
            let residents = fill(line, "only # residents").map_or("1", |holes| holes[0]);
            assert_eq!(residents, bracket.residents.len().to_string());
            assert_eq!(bracket.m1(accepted), bracket.residents.len());
            assert!(bracket.moved_down.ends_with(&holes[0]) && limbo.ends_with(&holes[0]));
        }
        let later = ["By rank alone S1 would be #, but", "S1 = # would do worse"];
        if let Some(holes) = later.iter().find_map(|pattern| lists(line, pattern, seen)) {
            assert_eq!(holes[0], bracket.moved_down[..bracket.m1(accepted)]);
            let unpaired = without(&bracket.moved_down, &holes[0]);
            let has_that_limbo = |one: &Candidate| {
                without(&bracket.moved_down, one.pairs.as_flattened()) == unpaired
            };
            for best in bracket.all_best(has_that_limbo) {
                assert!(bracket.criteria.contains(&bracket.loses_on(best).unwrap()));
            }
        }
    }

    fn check_table_row(&self, line: &str, seen: &mut Seen) {
        let cells: Vec<&str> = line.split('|').collect();
        if !line.starts_with("| ") || line.contains('{') || numbers(cells[1]).len() != 1 {
            return;
        }
        let (field, player) = (&self.bracket.field, numbers(cells[1])[0]);
        let mut legal = [self.bracket.members(), self.bracket.lower.clone()].concat();
        legal.retain(|&other| other != player && field.may_meet(player, other));
        assert_eq!(numbers(cells[2]), legal);
        assert_eq!(
            cells[3] == " yes ",
            field.is_odd() && field.may_have_bye(player)
        );
        seen.insert("a row of the table");
    }
}

impl Rejected<'_> {
    fn check(&self, line: &str, seen: &mut Seen) {
        let (bracket, field) = (self.bracket, &self.bracket.field);
        let bars = self.fixed.iter().flat_map(|&[a, b]| field.bars(a, b));
        let mut rules: Vec<Rule> = bars.collect();
        if rules.is_empty() {
            self.check_dead_end(line, seen);
            self.check_consequences(line, seen);
            rules = match self.bests.first() {
                Some(best) => vec![bracket.loses_on(best).unwrap()],
                None => vec![Rule::Rematch, Rule::SameAbsolutePreference],
            };
        }
        let is_2017_last = field.edition() == Edition::Dutch2017 && bracket.lower.is_empty();
        let is_cited = |&rule: &Rule| {
            let rule = match rule {
                Rule::Completion if is_2017_last => Rule::RoundPairing,
                _ => rule,
            };
            let mut words = line.split([' ', '(', ')', ':', ',']);
            words.any(|word| word == field.article(rule))
        };
        assert!(rules.iter().any(is_cited), "{rules:?} for {:?}", self.fixed);
    }
}
