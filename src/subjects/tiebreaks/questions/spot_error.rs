//! Find the error in published standings.

use std::sync::Arc;

use super::compute::numbers;
use super::{VALUE, aids, judged};
use crate::document::{
    Article, Block, Message, Section, SolutionStep, Table, Text, Tone, code, msg, paragraph,
};
use crate::formats::{Fault, fault};
use crate::subject::{
    Extent, Field, Finding, FindingKind, Form, GuidedStep, Hints, Input, Judged, Kind, Marks,
    Question, Record, Shape, Task, Unsolvable, Value, times,
};
use crate::subjects::tiebreaks::crosstable::Place;
use crate::subjects::tiebreaks::exact::{Exact, is_written_as, shown, whole};
use crate::subjects::tiebreaks::explain::value_text;
use crate::subjects::tiebreaks::mistake::Mistake;
use crate::subjects::tiebreaks::rules::Rule;
use crate::subjects::tiebreaks::solve::{Ranking, Reading, Solver};
use crate::subjects::tiebreaks::standings::Standings;
use crate::tournament::{PlayerId, Score};

static RANK: Field = Field::new(&["rank"], "The published rank.", Shape::Number);
static VALUES: Field = Field::new(
    &["values"],
    "The score, and each tie-break of the list that has a value.",
    Shape::Numbers,
);
static PUBLISHED: Field = Field::new(
    &["published"],
    "Some lines of the standings, by player.",
    Shape::ByPlayer(&[&RANK, &VALUES]),
);
static WHOSE: Field = Field::new(
    &["player"],
    "The player whose line has the error.",
    Shape::Players,
);

pub(crate) static KIND: Kind = Kind {
    names: &["spot_error", "spot_the_error", "find_error"],
    about: "Find the error in published standings.",
    required: &[&PUBLISHED],
    reply: &[&WHOSE, &VALUE],
    ..Kind::PLAIN
};

/// For finding the line, and as much for putting it right.
const HALF: Marks = Marks::from_hundredths(200);

/// The question on these lines of a ranking. `None` if one of them lacks a value.
pub(crate) fn publishing(
    standings: &Standings,
    ranking: &Ranking,
    places: &[Place],
) -> Option<Question> {
    let lines = ranking
        .ranked()
        .into_iter()
        .filter(|own| places.contains(&own.0))
        .map(|(place, rank)| {
            let values = standings
                .numeric_columns()
                .into_iter()
                .map(|column| ranking.columns[column][place]);
            let values = numbers(values.collect::<Option<Vec<_>>>()?);
            let line = Record(vec![
                (&RANK, Value::Score(shown(whole(rank)))),
                (&VALUES, values),
            ]);
            Some((standings.solver.line(place).player, line))
        });
    Some(Question::new(
        &KIND,
        Record(vec![(
            &PUBLISHED,
            Value::ByPlayer(lines.collect::<Option<_>>()?),
        )]),
    ))
}

/// One published number.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub place: Place,
    /// Its place in the list. `None` for the rank.
    pub column: Option<usize>,
    published: Option<Score>,
}

impl Entry {
    fn value_in(&self, ranking: &Ranking) -> Option<Exact> {
        match self.column {
            Some(column) => ranking.columns[column][self.place],
            None => Some(whole(ranking.ranks()[self.place])),
        }
    }

    fn is_in(&self, ranking: &Ranking) -> bool {
        match (self.value_in(ranking), self.published) {
            (Some(value), Some(published)) => is_written_as(value, published),
            (value, published) => value.is_none() && published.is_none(),
        }
    }
}

pub(super) struct SpotError {
    pub standings: Arc<Standings>,
    /// Each begins with its rank. There are none if the question's lines do not fit the event.
    lines: Vec<Vec<Entry>>,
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
    fn causes(&self, error: &Entry) -> Vec<Block> {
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

impl Task for SpotError {
    fn name(&self) -> Message {
        msg!("tiebreak-task-spot")
    }

    fn wording(&self) -> Message {
        msg!("tiebreak-ask-spot")
    }

    fn choices(&self) -> Option<Block> {
        let titles = self
            .standings
            .numeric_columns()
            .into_iter()
            .map(|column| self.standings.column_title(column));
        let header = [
            msg!("tiebreak-column-rank").into(),
            msg!("common-player").into(),
        ]
        .into_iter()
        .chain(titles);
        let rows = self.lines.iter().map(|line| {
            let mut row = Vec::from_iter(
                line.iter()
                    .map(|entry| entry.published.map_or(value_text(None), Text::from)),
            );
            row.insert(1, self.player(&line[0]).into());
            row
        });
        let table = Block::Table(Table::new(header, rows));
        Some(Block::Together(
            [table]
                .into_iter()
                .chain(aids(&self.standings.ranking.list))
                .collect(),
        ))
    }

    fn form(&self) -> Form {
        let input = |field, label| Input::new(field, label, Extent::Single(msg!("tiebreak-blank")));
        let inputs = vec![
            input(&WHOSE, msg!("tiebreak-label-whose")),
            input(&VALUE, msg!("tiebreak-label-correction")),
        ];
        Form::new(msg!("tiebreak-template-spot"), inputs)
    }

    fn typing(&self) -> Option<Message> {
        Some(msg!("tiebreak-type-spot", example = code("11 24.5")))
    }

    fn usual_marks(&self) -> Marks {
        times(HALF, 2)
    }

    fn flaw(&self, _: usize) -> Option<Fault> {
        match () {
            _ if self.lines.is_empty() => Some(fault!(
                "tiebreak-published-lines",
                count = self.standings.numeric_columns().len()
            )),
            _ => self
                .errors
                .is_empty()
                .then(|| fault!("tiebreak-published-right")),
        }
    }

    fn judge(&self, reply: &Record, _: &[Article]) -> Result<Judged, Unsolvable> {
        let (solver, counted) = (&self.standings.solver, self.usual_marks());
        let (named, value) = (
            reply.players(&WHOSE).unwrap_or_default(),
            reply.number(&VALUE).copied(),
        );
        let is_named = |error: &&Entry| named == [self.player(error)];
        let mends = |error: &Entry| {
            Entry {
                published: value,
                ..*error
            }
            .is_in(&self.standings.ranking)
        };
        let found = self.errors.iter().find(is_named);
        let Some(error) = found.or(self.errors.first()).filter(|_| !reply.is_blank()) else {
            return Ok(solver.unanswered(&[], counted));
        };
        if self.errors.iter().filter(is_named).any(mends) {
            return Ok(judged(Vec::new(), counted));
        }
        let mut blocks = [vec![paragraph([self.verdict(error)])], self.proof(error)].concat();
        blocks.extend(self.causes(error));
        let (lost, heading) = match found {
            Some(_) => (HALF, msg!("tiebreak-wrong-correction")),
            None => (
                counted,
                msg!("tiebreak-wrong-line", player = self.player(error)),
            ),
        };
        let finding = solver.finding(
            FindingKind::Wrong,
            self.rule(error),
            &[error.place],
            lost,
            Section::new(heading, blocks),
        );
        let gives_value = |own: &(Mistake, Solver)| {
            let column = error.column.filter(|_| found.is_some() && value.is_some());
            let given =
                column.and_then(|at| own.1.value(error.place, self.standings.ranking.list[at]));
            given
                .zip(value)
                .is_some_and(|(given, value)| is_written_as(given, value))
        };
        let mistakes = Vec::from_iter(
            solver
                .mistaken()
                .filter(gives_value)
                .map(|own| (own.0, own.0.rule())),
        );
        let right_part = found.map(|_| msg!("tiebreak-right-line"));
        Ok(judged(
            vec![Finding {
                right_part,
                ..solver.with_mistakes(finding, &mistakes)
            }],
            counted,
        ))
    }

    fn key(&self) -> Result<Record, Unsolvable> {
        let parts = self.errors.first().into_iter().flat_map(|error| {
            let value = error
                .value_in(&self.standings.ranking)
                .map(|value| (&VALUE, Value::Score(shown(value))));
            [(&WHOSE, Value::Players(vec![self.player(error)]))]
                .into_iter()
                .chain(value)
        });
        Ok(Record(parts.collect()))
    }

    fn also_accepted(&self) -> Result<Option<Message>, Unsolvable> {
        let others = Vec::from_iter(self.errors.iter().skip(1).map(|error| self.verdict(error)));
        Ok(
            (!others.is_empty())
                .then(|| msg!("tiebreak-also-accepted", others = Text::run(others))),
        )
    }

    fn solution(&self, _: bool) -> Result<Vec<SolutionStep>, Unsolvable> {
        let steps = self.errors.first().into_iter().flat_map(|error| {
            [
                vec![paragraph([self.verdict(error).toned(Tone::Strong)])],
                self.proof(error),
                self.causes(error),
            ]
        });
        Ok(steps
            .filter(|step| !step.is_empty())
            .map(Into::into)
            .collect())
    }

    fn example(&self, _: &[&str]) -> Result<Vec<Block>, Unsolvable> {
        super::example(self)
    }

    fn guide(&self) -> Result<Vec<GuidedStep<'_>>, Unsolvable> {
        Ok(self.guide_to_error())
    }

    fn hints(&self, _: &Record, teaches: &[Article]) -> Result<Hints, Unsolvable> {
        let Some(error) = self.errors.first() else {
            return Ok(Hints::default());
        };
        let look = match error.column {
            Some(column) => msg!(
                "tiebreak-hint-column",
                name = self.standings.column_title(column)
            ),
            None => msg!("tiebreak-hint-ranks"),
        };
        let rules = self
            .standings
            .solver
            .rules_hint(teaches, [self.rule(error)]);
        Ok([vec![paragraph([look])], rules, self.proof(error)])
    }
}
