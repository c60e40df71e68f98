//! Find the error in published standings.

use super::compute::numbers;
use super::published::{Entry, SpotError};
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
use crate::subjects::tiebreaks::exact::{is_written_as, shown, whole};
use crate::subjects::tiebreaks::explain::value_text;
use crate::subjects::tiebreaks::mistake::Mistake;
use crate::subjects::tiebreaks::solve::{Ranking, Solver};
use crate::subjects::tiebreaks::standings::Standings;

pub(super) static RANK: Field = Field::new(&["rank"], "The published rank.", Shape::Number);
pub(super) static VALUES: Field = Field::new(
    &["values"],
    "The score, and each tie-break of the list that has a value.",
    Shape::Numbers,
);
pub(super) static PUBLISHED: Field = Field::new(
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
