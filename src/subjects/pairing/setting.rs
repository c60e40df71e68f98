//! A Swiss tournament as the setting of an exercise.

use std::sync::{Arc, OnceLock};

use super::lint;
use super::round::RoundToPair;
use crate::document::{Article, msg};
use crate::formats::{Fault, Roster, round_fault, write_yaml};
use crate::subject::{Lint, Problem, Setting, Situation};
use crate::tournament::{Edition, Round, Tournament};

pub(crate) struct SwissEvent {
    tournament: Arc<Tournament>,
    /// Each recorded round, and the next.
    rounds: Vec<OnceLock<Result<Arc<RoundToPair>, Fault>>>,
}

impl SwissEvent {
    pub fn new(tournament: Tournament) -> SwissEvent {
        let rounds = vec![OnceLock::new(); tournament.next_round().index() + 1];
        SwissEvent {
            tournament: Arc::new(tournament),
            rounds,
        }
    }

    fn round(&self, round: Round) -> Result<Arc<RoundToPair>, Fault> {
        let set_up = || RoundToPair::new(&self.tournament, round).map(Arc::new);
        (self.rounds.get(round.index()))
            .map_or_else(set_up, |kept| kept.get_or_init(set_up).clone())
    }
}

impl Setting for SwissEvent {
    fn edition(&self) -> Option<Edition> {
        Some(self.tournament.edition())
    }

    fn roster(&self) -> Roster {
        Roster::of(&self.tournament.draft().players)
    }

    fn size(&self) -> (usize, usize) {
        self.tournament.size()
    }

    fn write(&self, title: Option<&str>, latest: Option<Round>) -> String {
        let mut tournament = Tournament::clone(&self.tournament).titled(title);
        if latest.is_some_and(|latest| latest < tournament.next_round()) {
            tournament.infer_total_rounds();
        }
        write_yaml(&tournament.without_particulars())
    }

    fn usual_round(&self) -> Option<Round> {
        Some(self.tournament.next_round())
    }

    fn situation(&self, round: Option<Round>) -> Result<Arc<dyn Situation>, Fault> {
        Ok(self.round(round.unwrap_or(self.tournament.next_round()))?)
    }

    fn lint(&self, rounds: &[Round], teaches: &[Article], answers: &[Article]) -> Lint {
        let (mut lint, next) = (Lint::default(), self.tournament.next_round());
        // A missing result is reported with the round that needs it.
        let recorded = (0..next.index()).filter_map(|before| self.round(Round::after(before)).ok());
        lint.problems
            .extend(recorded.filter_map(|round| lint::history(&round)));
        for &round in rounds.iter().filter(|&&round| round < next) {
            lint.remarks.push(msg!("lint-answer-in-file", round));
            // An exercise should not leave the length of its tournament to be inferred.
            if let Err(why) = self.tournament.position_before(round) {
                lint.problems.push(Problem::of(
                    "round",
                    Some(round),
                    round_fault(&why, round, None),
                ));
            }
        }
        let rounds = Vec::from_iter(rounds.iter().filter_map(|&round| self.round(round).ok()));
        // A round that cannot be paired is reported with its question.
        let idle = lint::teaching(&rounds, teaches, answers);
        lint.problems.extend(idle.into_iter().flatten());
        lint
    }
}
