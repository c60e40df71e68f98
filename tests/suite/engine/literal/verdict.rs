//! What is wrong with a pairing that somebody made, and why two players do not meet.

use swisstrace::Rule;

use super::{Bracket, Candidate, Id, Sheet, Solution, without};

/// The root cause of a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    /// As `grade` names it: `illegal`, `incomplete`, `worse`, `order`, `colour` or `board_order`.
    pub kind: &'static str,
    pub rule: Rule,
}

impl Verdict {
    fn on(rule: Rule) -> Verdict {
        use Rule::*;
        let kind = match rule {
            Rematch | ProhibitedPair | SameAbsolutePreference | SecondBye => "illegal",
            Completion => "incomplete",
            MovedDownChoice | Exchange | Transposition => "order",
            BothPreferences
            | StrongerPreference
            | AlternateColours
            | HigherRankedPreference
            | InitialColour => "colour",
            BoardOrder => "board_order",
            _ => "worse",
        };
        Verdict { kind, rule }
    }
}

impl Solution {
    /// Judges a sheet that has every player once; `None` if it is right. The first bracket that
    /// differs, in pairs or in colours, decides.
    pub fn verdict(&self, given: &Sheet) -> Option<Verdict> {
        let in_brackets = self.brackets.iter().find_map(|bracket| {
            let mut games = bracket
                .accepted()
                .pairs
                .iter()
                .map(|&pair| self.field.colours(pair));
            let reversed = games.find(|game| !given.boards.contains(&[game.white, game.black]));
            (bracket.fault(&bracket.part_of(given))).or(reversed.map(|game| game.rule))
        });
        let misplaced = (*given != self.sheet()).then_some(Rule::BoardOrder);
        in_brackets.or(misplaced).map(Verdict::on)
    }

    /// Every breach of an absolute criterion on a sheet, in whichever bracket.
    pub fn breaches(&self, given: &Sheet) -> Vec<Rule> {
        let pairs = given
            .boards
            .iter()
            .flat_map(|&[a, b]| self.field.bars(a, b));
        let bye = given.bye.filter(|&player| !self.field.may_have_bye(player));
        pairs.chain(bye.map(|_| Rule::SecondBye)).collect()
    }

    /// The first bracket that has both players.
    pub fn bracket_of(&self, pair: [Id; 2]) -> Option<&Bracket> {
        (self.brackets.iter()).find(|bracket| without(&pair, &bracket.members()).is_empty())
    }

    /// What rules out a pair: the absolute criterion that bars it, or else what the best candidate
    /// that has it loses on. `None` if the two meet, or may meet but never share a bracket.
    pub fn why_not(&self, pair @ [a, b]: [Id; 2]) -> Option<Rule> {
        if let Some(&bar) = self.field.bars(a, b).first() {
            return Some(bar);
        }
        let bracket = self.bracket_of(pair)?;
        bracket.loses_on(bracket.all_best(|candidate| candidate.has(pair))[0])
    }
}

impl Bracket {
    /// The given pairs that lie wholly inside this bracket; its other players float down.
    pub fn part_of(&self, given: &Sheet) -> Candidate {
        let members = self.members();
        let inside = given
            .boards
            .iter()
            .filter(|pair| without(*pair, &members).is_empty());
        let mut pairs: Vec<[Id; 2]> = inside.copied().collect();
        for pair in &mut pairs {
            pair.sort_by_key(|&player| self.field.rank(player));
        }
        pairs.sort_by_key(|pair| self.field.rank(pair[0]));
        let downfloaters = without(&members, pairs.as_flattened());
        Candidate {
            pairs,
            downfloaters,
        }
    }

    /// What first speaks against a candidate whose pairs need not be legal.
    fn fault(&self, candidate: &Candidate) -> Option<Rule> {
        let bars = candidate
            .pairs
            .iter()
            .flat_map(|&[a, b]| self.field.bars(a, b));
        let strands_others = !self.lower.is_empty() && !self.completes(candidate);
        (bars.min())
            .or(strands_others.then_some(Rule::Completion))
            .or_else(|| self.loses_on(candidate))
    }
}
