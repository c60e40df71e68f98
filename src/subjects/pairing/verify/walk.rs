//! The events that one bracket must have, from its first to its accepted candidate.

use super::Flaw;
use super::account::Account;
use super::bracket::{Bracket, Choices};
use super::order::Parts;
use super::players::{Pair, Rank, without};
use super::search::{Rated, Search};
use crate::document::msg;
use crate::subjects::pairing::rules::{Measure, Rule};
use crate::subjects::pairing::trace::{BracketKind, Choice, Ground, Objection, Stage, Step};
use crate::tournament::{Edition, PlayerId, each_once};

/// So many exchanges, the first being none at all, are listed before the rest are passed over.
const EXCHANGES_LISTED: usize = 25;

type Checked = Result<(), Flaw>;

/// Checks the events of the bracket that is searched, and gives its accepted candidate.
pub(super) fn check(search: &mut Search, account: &mut Account) -> Result<Rated, Flaw> {
    let (bracket, players) = (search.bracket, search.bracket.players);
    let residents: Vec<Rank> = bracket.residents.clone().collect();
    let step = Step::Bracket {
        kind: bracket.kind,
        moved_down: players.ids(&bracket.moved_down),
        residents: players.ids(&residents),
    };
    let rule = match bracket.kind {
        BracketKind::Ordinary | BracketKind::Last => Rule::Brackets,
        BracketKind::Penultimate | BracketKind::Collapsed => Rule::RoundPairing,
    };
    account.expect(step, rule, players.ids(&bracket.members()))?;
    let best = search.best(&Choices::default(), true);
    let best = best.ok_or_else(|| account.flaw(msg!("verify-no-candidate")))?;
    let mut walk = BracketCheck {
        bracket,
        parts: &bracket.parts(&best.pairs),
        best: &best,
        chosen: Vec::new(),
        search,
        account,
    };
    walk.parameters()?;
    walk.moved_down(&residents)?;
    walk.remainder()?;
    walk.accepted()?;
    Ok(best)
}

struct BracketCheck<'w, 'a, 'e> {
    bracket: &'a Bracket<'a>,
    best: &'w Rated,
    parts: &'w Parts,
    chosen: Vec<Pair>,
    search: &'w mut Search<'a>,
    account: &'w mut Account<'e>,
}

impl BracketCheck<'_, '_, '_> {
    fn ids(&self, ranks: &[Rank]) -> Vec<PlayerId> {
        self.bracket.players.ids(ranks)
    }

    fn parameters(&mut self) -> Checked {
        let step = Step::Parameters {
            m0: self.bracket.moved_down.len(),
            m1: self.parts.moved_down_pairs.len(),
            max_pairs: self.best.pairs.len(),
        };
        (self.account).expect(step, Rule::BracketParameters, Vec::new())?;
        let by_size = (self.bracket.members().len() / 2).min(self.bracket.residents.len());
        if self.best.pairs.len() == by_size {
            return Ok(());
        }
        let floaters = self.ids(&self.best.floaters);
        (self.account).expect(Step::FewerPairs { by_size }, Rule::MostPairs, floaters)
    }

    fn moved_down(&mut self, residents: &[Rank]) -> Checked {
        let parts = self.parts;
        if self.bracket.moved_down.is_empty() {
            return Ok(());
        }
        let s1 = without(&self.bracket.moved_down, &parts.limbo);
        if (1..self.bracket.moved_down.len()).contains(&s1.len()) {
            let set = self.ids(&s1);
            (self.account).expect(Step::MovedDownSet, Rule::MovedDownChoice, set)?;
        }
        self.subgroups(Stage::MovedDown, [&s1, residents, &parts.limbo])?;
        for &player in &parts.limbo {
            for &opponent in residents {
                self.rejected_pair((player, opponent))?;
            }
        }
        if !s1.is_empty() {
            let (opponents, rest) = residents.split_at(s1.len());
            let (upper, lower) = rest.split_at(parts.remainder_pairs.len());
            self.first_candidate(
                Stage::MovedDown,
                [in_order(&s1, opponents), in_order(upper, lower)].concat(),
            )?;
        }
        self.transposition(&parts.moved_down_pairs, residents.to_vec())
    }

    fn remainder(&mut self) -> Checked {
        let parts = self.parts;
        let (upper, lower) = parts.original();
        let stage = match self.bracket.moved_down.is_empty() {
            true => Stage::Homogeneous,
            false => Stage::Remainder,
        };
        if !parts.remainder.is_empty() {
            self.subgroups(stage, [upper, lower, &[]])?;
        }
        let Some(&top) = upper.first() else {
            return Ok(());
        };
        self.first_candidate(
            stage,
            [self.chosen.clone(), in_order(upper, lower)].concat(),
        )?;
        let s1 = parts.s1();
        if s1 != upper {
            for &opponent in lower {
                self.hopeless_pair((top, opponent))?;
            }
            self.exchanges(&s1)?;
        }
        self.transposition(&parts.remainder_pairs, without(&parts.remainder, &s1))
    }

    fn accepted(&mut self) -> Checked {
        let quality = self.best.quality.clone();
        for differences in quality.iter().filter_map(Measure::as_psd) {
            let step = Step::ScoreDifferences { differences };
            (self.account).expect(step, Rule::ScoreDifference, Vec::new())?;
        }
        let perfect = !quality.iter().any(Measure::is_blemish);
        let rule = if perfect {
            Rule::PerfectCandidate
        } else {
            Rule::BestCandidate
        };
        let step = Step::Accepted {
            candidate: self.bracket.candidate(&self.chosen),
            perfect,
            quality,
        };
        let floaters = self.ids(&self.best.floaters);
        self.account.expect(step, rule, floaters.clone())?;
        for measure in self.best.quality.iter().filter(|own| own.is_blemish()) {
            (self.account).expect(Step::Blemish, measure.rule, measure.players.clone())?;
        }
        match (self.bracket.players.edition(), self.bracket.kind) {
            (Edition::Dutch2026, _) | (_, BracketKind::Penultimate) => {
                (self.account).expect(Step::Completes, Rule::Completion, floaters)
            }
            _ => Ok(()),
        }
    }

    fn subgroups(&mut self, stage: Stage, subgroups: [&[Rank]; 3]) -> Checked {
        let mut all = subgroups.concat();
        all.sort_unstable();
        let ([s1, s2, limbo], all) = (subgroups.map(|ranks| self.ids(ranks)), self.ids(&all));
        let step = Step::Subgroups {
            stage,
            s1,
            s2,
            limbo,
        };
        self.account.expect(step, Rule::Subgroups, all)
    }

    fn first_candidate(&mut self, stage: Stage, pairs: Vec<Pair>) -> Checked {
        let candidate = self.bracket.candidate(&pairs);
        let given = match self.account.peek() {
            Some(Step::FirstCandidate {
                candidate: own,
                objection,
            }) if *own == candidate => objection.as_ref(),
            _ => None,
        };
        let choices = Choices {
            floaters: self.bracket.left_by(&pairs),
            pairs,
            s1: None,
        };
        let objection = self.objection(&choices, given)?;
        let players = objection
            .as_ref()
            .map(Objection::players)
            .unwrap_or_default();
        let is_taken = objection.is_none() && !self.best.quality.iter().any(Measure::is_blemish);
        let step = Step::FirstCandidate {
            candidate,
            objection,
        };
        self.account.expect(step, Rule::Candidate, players)?;
        if is_taken {
            return Ok(());
        }
        (self.account).expect(Step::NextCandidate, Rule::NextCandidate, Vec::new())?;
        (self.account).expect(Step::Alterations { stage }, stage.alterations(), Vec::new())
    }

    /// Each player of S1 passes over the earlier opponents that are left, and takes the next.
    fn transposition(&mut self, pairs: &[Pair], mut s2: Vec<Rank>) -> Checked {
        for &(player, opponent) in pairs {
            for &earlier in s2.iter().take_while(|&&other| other != opponent) {
                self.rejected_pair((player, earlier))?;
            }
            s2.retain(|&other| other != opponent);
            self.chosen.push((player, opponent));
            self.chosen_step(self.pair((player, opponent)), Rule::Transposition)?;
        }
        Ok(())
    }

    fn exchanges(&mut self, chosen_s1: &[Rank]) -> Checked {
        let first = self.parts.first_exchanges(EXCHANGES_LISTED + 1);
        for (place, s1) in first
            .into_iter()
            .take_while(|s1| s1 != chosen_s1)
            .enumerate()
        {
            if place == EXCHANGES_LISTED {
                (self.account).expect(Step::ExchangesPassed, Rule::Exchange, Vec::new())?;
                break;
            }
            let choice = self.exchange(&s1);
            let choices = Choices {
                pairs: self.chosen.clone(),
                floaters: self.parts.limbo.clone(),
                s1: Some(s1),
            };
            let objection = self.objection_to(&choice, &choices)?;
            self.rejected(choice, objection)?;
        }
        self.chosen_step(self.exchange(chosen_s1), Rule::Exchange)
    }

    fn rejected_pair(&mut self, pair: Pair) -> Checked {
        let objection = self.objection_to_pair(pair)?;
        self.rejected(self.pair(pair), objection)
    }

    /// Before an exchange, only the pairs that no exchange can save are rejected.
    fn hopeless_pair(&mut self, pair: Pair) -> Checked {
        match self.objection_to_pair(pair)? {
            Some(objection) if objection.ground != Ground::Later => {
                self.rejected(self.pair(pair), Some(objection))
            }
            _ => Ok(()),
        }
    }

    /// After an exchange, the player of S1 can be the lower ranked.
    fn objection_to_pair(&mut self, pair: Pair) -> Result<Option<Objection>, Flaw> {
        let (player, opponent) = pair;
        let choices = Choices {
            pairs: [
                &self.chosen[..],
                &[(player.min(opponent), player.max(opponent))],
            ]
            .concat(),
            ..Choices::default()
        };
        if let Some(bar) = self.bracket.players.bar(player, opponent) {
            return Ok(self.bracket.barred(vec![bar], &choices.pairs));
        }
        self.objection_to(&self.pair(pair), &choices)
    }

    fn objection_to(
        &mut self,
        choice: &Choice,
        choices: &Choices,
    ) -> Result<Option<Objection>, Flaw> {
        let given = match self.account.peek() {
            Some(Step::Rejected {
                choice: own,
                objection,
            }) if own == choice => Some(objection),
            _ => None,
        };
        self.objection(choices, given)
    }

    fn objection(
        &mut self,
        choices: &Choices,
        given: Option<&Objection>,
    ) -> Result<Option<Objection>, Flaw> {
        (self.search.objection(self.best, choices, given)).map_err(|cause| self.account.flaw(cause))
    }

    fn rejected(&mut self, choice: Choice, objection: Option<Objection>) -> Checked {
        let Some(objection) = objection else {
            let players = players_of(&choice);
            return Err(self.account.flaw(msg!("verify-loses-nothing", players)));
        };
        let players = each_once([players_of(&choice), objection.players()].concat());
        let rule = objection.rule;
        self.account
            .expect(Step::Rejected { choice, objection }, rule, players)
    }

    fn chosen_step(&mut self, choice: Choice, rule: Rule) -> Checked {
        let players = players_of(&choice);
        self.account.expect(Step::Chosen { choice }, rule, players)
    }

    fn pair(&self, (player, opponent): Pair) -> Choice {
        Choice::Pair {
            player: self.bracket.players.id(player),
            opponent: self.bracket.players.id(opponent),
        }
    }

    fn exchange(&self, s1: &[Rank]) -> Choice {
        let (leaving, entering) = self.parts.swapped(s1);
        Choice::Exchange {
            leaving: self.ids(&leaving),
            entering: self.ids(&entering),
            s1: self.ids(s1),
            s2: self.ids(&without(&self.parts.remainder, s1)),
        }
    }
}

fn players_of(choice: &Choice) -> Vec<PlayerId> {
    match choice {
        Choice::Pair { player, opponent } => vec![*player, *opponent],
        Choice::Exchange {
            leaving, entering, ..
        } => [&leaving[..], entering].concat(),
    }
}

/// The first with the first, the second with the second, and so on.
fn in_order(s1: &[Rank], s2: &[Rank]) -> Vec<Pair> {
    s1.iter().copied().zip(s2.iter().copied()).collect()
}
