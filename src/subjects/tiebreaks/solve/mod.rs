//! The solver. A value is folded from its working, and a ranking from its steps.

mod counts;
mod cuts;
mod encounter;
mod opposing;
mod ranking;
mod ratings;
mod trace;

use std::sync::{Arc, OnceLock};

pub(super) use encounter::{Member, Pass, Verdict};
pub(super) use ranking::{Ranking, Step, among};
pub(super) use trace::{Cap, Cut, CutReason, Fold, Source, Term, Working};

use super::code::{Base, Code};
use super::crosstable::{Crosstable, Line, Place};
use super::exact::{Exact, exact, whole};
use super::mistake::Mistake;
use super::rules::Rule;
use crate::document::Article;
use crate::tournament::{Score, TiebreakRules};

/// The rules as they are, or as somebody else might apply them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    Ours,
    /// As other programs read the two open points: a round robin's forfeits, and standard points.
    Others,
    Mistaken(Mistake),
}

pub(crate) struct Solver {
    pub table: Arc<Crosstable>,
    pub rules: TiebreakRules,
    reading: Reading,
    /// Each player's score as an opponent.
    adjusted: Vec<Score>,
    /// The most games that anybody could have won.
    most_games: usize,
    fore: OnceLock<Box<Solver>>,
    /// Everyone's value of each base, once an average over opponents has needed it.
    averaged: [OnceLock<Vec<Option<Exact>>>; Base::OwnRating as usize + 1],
}

impl Solver {
    pub fn new(table: Arc<Crosstable>, rules: TiebreakRules, reading: Reading) -> Solver {
        let mut solver = Solver {
            table,
            rules,
            reading,
            adjusted: Vec::new(),
            most_games: 0,
            fore: OnceLock::new(),
            averaged: Default::default(),
        };
        let lines = solver.table.lines.iter();
        solver.adjusted = lines.map(|line| solver.adjusted_score(line)).collect();
        solver.most_games = solver.most_scheduled();
        solver
    }

    pub fn read_as(&self, reading: Reading) -> Solver {
        Solver::new(Arc::clone(&self.table), self.rules, reading)
    }

    /// One for each mistake.
    pub fn mistaken(&self) -> impl Iterator<Item = (Mistake, Solver)> {
        (Mistake::ALL.iter()).map(|&mistake| (mistake, self.read_as(Reading::Mistaken(mistake))))
    }

    fn makes(&self, mistake: Mistake) -> bool {
        self.reading == Reading::Mistaken(mistake)
    }

    pub fn article(&self, rule: Rule) -> Article {
        rule.article(self.rules)
    }

    pub fn line(&self, place: Place) -> &Line {
        &self.table.lines[place]
    }

    /// The solver whose table this tie-break is worked out from.
    pub fn behind(&self, code: Code) -> &Solver {
        match code.base {
            Base::ForeBuchholz => self.fore.get_or_init(|| {
                let table = Arc::new(self.table.with_last_round_drawn());
                Box::new(Solver::new(table, self.rules, self.reading))
            }),
            _ => self,
        }
    }

    pub fn working(&self, place: Place, code: Code) -> Working {
        let (line, solver) = (self.line(place), self.behind(code));
        let (terms, fold) = match code.base {
            Base::Points => (Vec::new(), Fold::Stated(Some(exact(line.points)))),
            Base::DirectEncounter => (Vec::new(), Fold::Stated(None)),
            Base::PairingNumber => (Vec::new(), Fold::Stated(Some(whole(line.player.0)))),
            Base::OwnRating => (Vec::new(), Fold::Stated(line.rating.map(whole))),
            Base::Wins
            | Base::GamesWon
            | Base::BlackGames
            | Base::BlackWins
            | Base::RoundsElected => (self.counted(line, code.base), Fold::Sum),
            Base::Progressive => (self.running_scores(line, code), Fold::Sum),
            Base::StandardPoints => (self.standard_points(line), Fold::Sum),
            Base::Koya => (self.koya_points(line, code), Fold::Sum),
            Base::Buchholz | Base::ForeBuchholz | Base::SonnebornBerger => {
                (solver.opposing_scores(place, code), Fold::Sum)
            }
            Base::AverageRating | Base::Performance | Base::PerfectPerformance => {
                self.rated(line, code.base)
            }
            Base::AverageBuchholz if code.is_fore => {
                (self.of_opponents(line, Base::ForeBuchholz), Fold::Mean)
            }
            Base::AverageBuchholz => (self.of_opponents(line, Base::Buchholz), Fold::Mean),
            Base::AveragePerformance => (
                self.of_opponents(line, Base::Performance),
                Fold::RoundedMean,
            ),
            Base::AveragePerfect => (
                self.of_opponents(line, Base::PerfectPerformance),
                Fold::RoundedMean,
            ),
        };
        let cuts = self.cuts(&terms, code);
        Working {
            place,
            code,
            terms,
            cuts,
            fold,
        }
    }

    pub fn value(&self, place: Place, code: Code) -> Option<Exact> {
        self.working(place, code).value()
    }

    pub fn values(&self, code: Code) -> Vec<Option<Exact>> {
        (0..self.table.lines.len())
            .map(|place| self.value(place, code))
            .collect()
    }

    /// An opponent with no value is left out.
    fn of_opponents(&self, line: &Line, base: Base) -> Vec<Term> {
        let values = self.averaged[base as usize].get_or_init(|| self.values(Code::plain(base)));
        let games = line.rounds().filter(|(_, cell)| self.is_rated_game(cell));
        let terms = games.filter_map(|(round, cell)| {
            Some(Term::new(
                round,
                Source::OpponentsValue(base),
                values[cell.opponent?]?,
            ))
        });
        terms.collect()
    }
}
