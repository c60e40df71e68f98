//! Published lines of standings, held against the right ones.

use std::sync::Arc;

use super::spot_error::{PUBLISHED, RANK, VALUES};
use crate::document::{Block, Message, Text, msg};
use crate::subject::Record;
use crate::subjects::tiebreaks::crosstable::Place;
use crate::subjects::tiebreaks::exact::{Exact, is_written_as, whole};
use crate::subjects::tiebreaks::explain::value_text;
use crate::subjects::tiebreaks::mistake::Mistake;
use crate::subjects::tiebreaks::rules::Rule;
use crate::subjects::tiebreaks::solve::{Ranking, Reading};
use crate::subjects::tiebreaks::standings::Standings;
use crate::tournament::{PlayerId, Score};

/// One published number.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub place: Place,
    /// Its place in the list. `None` for the rank.
    pub column: Option<usize>,
    pub published: Option<Score>,
}

impl Entry {
    pub fn value_in(&self, ranking: &Ranking) -> Option<Exact> {
        match self.column {
            Some(column) => ranking.columns[column][self.place],
            None => Some(whole(ranking.ranks()[self.place])),
        }
    }

    pub fn is_in(&self, ranking: &Ranking) -> bool {
        match (self.value_in(ranking), self.published) {
            (Some(value), Some(published)) => is_written_as(value, published),
            (value, published) => value.is_none() && published.is_none(),
        }
    }
}

pub(super) struct SpotError {
    pub standings: Arc<Standings>,
    /// Each begins with its rank. There are none if the question's lines do not fit the event.
    pub lines: Vec<Vec<Entry>>,
    /// The wrong values or, if there are none, the wrong ranks.
    pub errors: Vec<Entry>,
}

impl SpotError {
    pub fn new(standings: Arc<Standings>, asked: &Record) -> SpotError {
        let columns = standings.numeric_columns();
        let lines = asked
            .by_player(&PUBLISHED)
            .unwrap_or_default()
            .iter()
            .map(|(player, line)| {
                let place = standings.place(*player).ok()?;
                let values = line.numbers(&VALUES).unwrap_or_default();
                let rank = Entry {
                    place,
                    column: None,
                    published: Some(*line.number(&RANK)?),
                };
                let entries = columns
                    .iter()
                    .zip(values)
                    .map(|(&column, &published)| Entry {
                        place,
                        column: Some(column),
                        published,
                    });
                (values.len() == columns.len()).then(|| [rank].into_iter().chain(entries).collect())
            });
        let lines: Vec<Vec<Entry>> = lines.collect::<Option<_>>().unwrap_or_default();
        let others = standings
            .solver
            .read_as(Reading::Others)
            .ranking(&standings.ranking.list);
        let mut errors = lines.concat();
        errors.retain(|entry| !entry.is_in(&standings.ranking) && !entry.is_in(&others));
        if errors.iter().any(|entry| entry.column.is_some()) {
            errors.retain(|entry| entry.column.is_some());
        }
        SpotError {
            standings,
            lines,
            errors,
        }
    }

    pub fn player(&self, entry: &Entry) -> PlayerId {
        self.standings.solver.line(entry.place).player
    }

    pub fn places(&self) -> Vec<Place> {
        self.lines.iter().map(|line| line[0].place).collect()
    }

    pub fn rule(&self, error: &Entry) -> Rule {
        error.column.map_or(Rule::Order, |column| {
            self.standings.ranking.list[column].base.rule()
        })
    }

    /// What is wrong, in a sentence.
    pub fn verdict(&self, error: &Entry) -> Message {
        let (player, right) = (
            self.player(error),
            value_text(error.value_in(&self.standings.ranking)),
        );
        let published = error.published.map_or(value_text(None), Text::from);
        match error.column {
            Some(column) => msg!(
                "tiebreak-error-value",
                name = self.standings.column_title(column),
                player,
                right,
                published
            ),
            None => msg!("tiebreak-error-rank", player, right, published),
        }
    }

    /// The working that shows it.
    pub fn proof(&self, error: &Entry) -> Vec<Block> {
        let (solver, ranking) = (&self.standings.solver, &self.standings.ranking);
        let Some(column) = error.column else {
            let steps = ranking.steps.iter().filter(|step| {
                step.group.contains(&error.place) && !ranking.list[step.column].is_points()
            });
            return steps
                .flat_map(|step| self.standings.step_told(step, &step.group))
                .collect();
        };
        solver.told(&solver.working(error.place, ranking.list[column]))
    }

    /// The mistakes that give what was published.
    pub fn causes(&self, error: &Entry) -> Vec<Block> {
        let (solver, list) = (&self.standings.solver, &self.standings.ranking.list);
        let code = error
            .column
            .or(list.iter().position(|code| !code.has_value()))
            .map(|at| list[at]);
        let fitting = solver.mistaken().filter(|(_, own)| {
            let ranking = own.ranking(list);
            error.is_in(&ranking)
                && (error.column.is_some()
                    || self
                        .lines
                        .concat()
                        .iter()
                        .all(|entry| entry.is_in(&ranking)))
        });
        let rule = |mistake: Mistake| code.map_or(mistake.rule(), |code| mistake.rule_in(code));
        let fitting = Vec::from_iter(fitting.map(|(mistake, _)| (mistake, rule(mistake))));
        solver.mistakes_told(
            msg!("tiebreak-published-fits", count = fitting.len()),
            &fitting,
        )
    }
}
