//! Put tied players in their order.

use std::sync::Arc;

use super::aids;
use super::rank_marks::{self, MARKS};
use crate::document::{
    Article, Block, Message, SolutionStep, Text, Tone, code, joined, msg, paragraph, section,
};
use crate::formats::{Fault, fault};
use crate::subject::{
    Extent, Field, Form, GuidedStep, Hints, Input, Judged, Kind, Marks, Question, Record, Shape,
    Task, Unsolvable, Value,
};
use crate::subjects::tiebreaks::crosstable::Place;
use crate::subjects::tiebreaks::exact::shown;
use crate::subjects::tiebreaks::explain::order_text;
use crate::subjects::tiebreaks::solve::{Ranking, Solver, Step};
use crate::subjects::tiebreaks::standings::Standings;

static WHO: Field = Field::new(
    &["players"],
    "Those to be ranked; the highest tie unless stated.",
    Shape::Entrants,
);
pub(super) static ORDER: Field = Field::new(
    &["order", "ranking"],
    "The players, the highest first.",
    Shape::Players,
);
static FIRST: Field = Field::new(
    &["first"],
    "Each player's value of the first tie-break that has values.",
    Shape::Numbers,
);
static SECOND: Field = Field::new(&["second"], "The same for the second.", Shape::Numbers);
static THIRD: Field = Field::new(&["third"], "The same for the third.", Shape::Numbers);

pub(crate) static KIND: Kind = Kind {
    names: &["rank"],
    about: "Rank a tied group by the list of tie-breaks.",
    optional: &[&WHO],
    reply: &[&ORDER, &FIRST, &SECOND, &THIRD],
    ..Kind::PLAIN
};

pub(crate) fn asking_for_order(solver: &Solver, places: &[Place]) -> Question {
    Question::new(
        &KIND,
        Record(vec![(&WHO, Value::Players(solver.table.players(places)))]),
    )
}

pub(super) struct RankGroup {
    pub standings: Arc<Standings>,
    /// In the order of their numbers.
    pub places: Vec<Place>,
}

impl RankGroup {
    pub fn new(standings: Arc<Standings>, asked: &Record) -> RankGroup {
        let named = asked.players(&WHO).map(|all| {
            all.iter()
                .flat_map(|&player| standings.place(player))
                .collect()
        });
        let mut places: Vec<Place> = named.or_else(|| standings.first_tie()).unwrap_or_default();
        places.sort_by_key(|&place| standings.solver.line(place).player);
        RankGroup { standings, places }
    }

    /// The fields of the working, each with its place in the list.
    pub fn steps(&self) -> Vec<(&'static Field, usize)> {
        let columns = self.standings.numeric_columns().into_iter();
        let columns = columns.filter(|&column| !self.standings.ranking.list[column].is_points());
        [&FIRST, &SECOND, &THIRD].into_iter().zip(columns).collect()
    }

    /// Those who are still tied with another of the group when a tie-break's turn comes.
    pub fn tied_at(&self, ranking: &Ranking, column: usize) -> Vec<Place> {
        let steps = Vec::from_iter(
            ranking
                .steps_of(&self.places)
                .filter(|step| step.column == column),
        );
        let is_tied = |place: &Place| steps.iter().any(|step| step.group.contains(place));
        self.places.iter().copied().filter(is_tied).collect()
    }

    /// The steps of the ranking that a candidate has to take. Equal scores are given.
    pub fn taken(&self) -> impl Iterator<Item = &Step> {
        let ranking = &self.standings.ranking;
        let is_given = |step: &Step| {
            ranking.list[step.column].is_points()
                && step
                    .parts
                    .iter()
                    .any(|part| self.places.iter().all(|own| part.contains(own)))
        };
        ranking
            .steps_of(&self.places)
            .filter(move |step| !is_given(step))
    }

    pub fn right_order(&self) -> Message {
        let order = order_text(
            &self.standings.solver,
            &self.standings.ranking.order_of(&self.places),
        );
        msg!("tiebreak-order-is", order)
    }

    fn step_solved(&self, step: &Step) -> SolutionStep {
        let (solver, own) = (
            &self.standings.solver,
            self.standings.ranking.list[step.column],
        );
        let worked = self
            .places
            .iter()
            .filter(|place| step.group.contains(place) && own.has_value() && !own.is_points());
        let workings = worked
            .map(|&place| section(solver.who(place), solver.told(&solver.working(place, own))));
        let mut blocks = Vec::from_iter(workings);
        let told = self.standings.step_told(step, &self.places);
        match blocks.is_empty() {
            true => blocks = told,
            false => blocks.push(section(msg!("tiebreak-comparison"), told)),
        }
        SolutionStep {
            heading: Some(solver.named(own).into()),
            blocks,
        }
    }
}

impl Task for RankGroup {
    fn name(&self) -> Message {
        msg!(
            "tiebreak-task-rank",
            players = self.standings.solver.table.players(&self.places)
        )
    }

    fn wording(&self) -> Message {
        msg!(
            "tiebreak-ask-rank",
            players = self.standings.solver.table.players(&self.places)
        )
    }

    fn choices(&self) -> Option<Block> {
        aids(&self.standings.ranking.list)
    }

    fn form(&self) -> Form {
        let players = self.standings.solver.table.players(&self.places);
        let input = |field, label| Input::new(field, label, Extent::Single(msg!("tiebreak-blank")));
        let steps = self.steps().into_iter().map(|(field, column)| {
            input(
                field,
                msg!(
                    "tiebreak-label-values",
                    code = self.standings.ranking.list[column],
                    players = players.clone()
                ),
            )
        });
        let inputs = steps.chain([input(&ORDER, msg!("tiebreak-label-order"))]);
        let codes = Vec::from_iter(
            self.steps()
                .iter()
                .map(|own| Text::from(self.standings.ranking.list[own.1])),
        );
        let advice = match codes.is_empty() {
            true => msg!("tiebreak-template-order"),
            false => msg!(
                "tiebreak-template-rank",
                codes = Text::And(codes),
                players = players.clone()
            ),
        };
        Form::new(advice, inputs.collect())
    }

    fn typing(&self) -> Option<Message> {
        let alone = code("33 11 22");
        Some(match self.steps().is_empty() {
            true => msg!("tiebreak-type-order", alone),
            false => msg!(
                "tiebreak-type-rank",
                alone,
                worked = code("9 8.5 10; 33 11 22"),
                gap = code("?")
            ),
        })
    }

    fn usual_marks(&self) -> Marks {
        MARKS
    }

    fn flaw(&self, _: usize) -> Option<Fault> {
        (self.places.len() < 2).then(|| fault!("tiebreak-nobody-tied"))
    }

    fn remark(&self, number: usize) -> Result<Option<Message>, Unsolvable> {
        let is_tied = self.standings.ranking.order_of(&self.places).len() < self.places.len();
        Ok(is_tied.then(|| msg!("tiebreak-remark-tied", number)))
    }

    fn judge(&self, reply: &Record, _: &[Article]) -> Result<Judged, Unsolvable> {
        Ok(rank_marks::judge(self, reply))
    }

    fn key(&self) -> Result<Record, Unsolvable> {
        let (solver, ranking) = (&self.standings.solver, &self.standings.ranking);
        let steps = self.steps().into_iter().filter_map(|(field, column)| {
            let tied = Some(self.tied_at(ranking, column)).filter(|tied| !tied.is_empty())?;
            let value = |place: &Place| {
                ranking.columns[column][*place]
                    .filter(|_| tied.contains(place))
                    .map(shown)
            };
            Some((
                field,
                Value::Numbers(self.places.iter().map(value).collect()),
            ))
        });
        let order = solver
            .table
            .players(&ranking.order_of(&self.places).concat());
        Ok(Record(
            steps.chain([(&ORDER, Value::Players(order))]).collect(),
        ))
    }

    fn solution(&self, _: bool) -> Result<Vec<SolutionStep>, Unsolvable> {
        let end = SolutionStep {
            heading: Some(ORDER.title().into()),
            blocks: vec![paragraph([self.right_order().toned(Tone::Strong)])],
        };
        Ok(self
            .taken()
            .map(|step| self.step_solved(step))
            .chain([end])
            .collect())
    }

    fn example(&self, _: &[&str]) -> Result<Vec<Block>, Unsolvable> {
        super::example(self)
    }

    fn guide(&self) -> Result<Vec<GuidedStep<'_>>, Unsolvable> {
        let mut steps = self.standings.guide_to_order(&self.places, self.taken());
        if let Some(last) = steps.last_mut() {
            last.notes = self.key()?;
        }
        Ok(steps)
    }

    fn hints(&self, reply: &Record, teaches: &[Article]) -> Result<Hints, Unsolvable> {
        let (solver, list) = (&self.standings.solver, &self.standings.ranking.list);
        let look = self.taken().next().map(|step| match list[step.column] {
            own if own.has_value() => msg!("tiebreak-hint-values", code = own),
            _ => msg!("tiebreak-hint-encounter"),
        });
        let rules = self.taken().flat_map(|step| {
            let own = list[step.column];
            [own.base.rule()]
                .into_iter()
                .chain(own.modifier())
                .chain(step.passes.iter().map(|pass| pass.rule()))
        });
        let findings = self.judge(reply, teaches)?.findings;
        let step = match findings
            .first()
            .filter(|found| !found.is_blank)
            .and_then(|found| found.told(None))
        {
            Some(told) => vec![told],
            None => joined(self.taken().take(1).map(|step| self.step_solved(step))),
        };
        Ok([
            vec![paragraph(look)],
            solver.rules_hint(teaches, rules),
            step,
        ])
    }
}
