//! Work out one tie-break of one player.

use std::sync::Arc;

use super::value_marks::{self, marks_of};
use super::{VALUE, aids};
use crate::document::{Article, Block, Message, SolutionStep, Text, code, msg, paragraph};
use crate::formats::{Fault, fault};
use crate::subject::{
    Extent, Field, Form, GuidedStep, Hints, Input, Judged, Kind, Marks, Question, Record, Shape,
    Task, Unsolvable, Value,
};
use crate::subjects::tiebreaks::code::{Base, Code};
use crate::subjects::tiebreaks::crosstable::Place;
use crate::subjects::tiebreaks::exact::{Exact, shown};
use crate::subjects::tiebreaks::solve::{Solver, Working};
use crate::subjects::tiebreaks::standings::Standings;

static TIEBREAK: Field = Field::new(
    &["tiebreak"],
    "Its code; the first of the list unless stated.",
    Shape::Text,
);
static WHOSE: Field = Field::new(
    &["player"],
    "Whose tie-break; the first of the highest tie unless stated.",
    Shape::Entrants,
);
pub(super) static TERMS: Field = Field::new(
    &["terms"],
    "What each round gives, before any cut.",
    Shape::Numbers,
);
pub(super) static CUT: Field = Field::new(&["cut"], "The terms that are cut.", Shape::Numbers);

pub(crate) static KIND: Kind = Kind {
    names: &["compute", "calculate"],
    about: "Work out a player's tie-break.",
    optional: &[&TIEBREAK, &WHOSE],
    reply: &[&VALUE, &TERMS, &CUT],
    ..Kind::PLAIN
};

pub(crate) fn asking_for_value(solver: &Solver, place: Place, code: Code) -> Question {
    let player = Value::Players(vec![solver.line(place).player]);
    Question::new(
        &KIND,
        Record(vec![
            (&TIEBREAK, Value::Text(code.to_string())),
            (&WHOSE, player),
        ]),
    )
}

pub(super) struct Compute {
    pub standings: Arc<Standings>,
    pub working: Working,
    flaw: Option<Fault>,
}

impl Compute {
    pub fn new(standings: Arc<Standings>, asked: &Record) -> Compute {
        let (working, flaw) = match working(&standings, asked) {
            Ok(working) => (working, None),
            Err(flaw) => (
                standings.solver.working(0, Code::plain(Base::Points)),
                Some(flaw),
            ),
        };
        Compute {
            standings,
            working,
            flaw,
        }
    }

    fn solver(&self) -> &Solver {
        &self.standings.solver
    }

    fn has_cuts(&self) -> bool {
        !self.working.cuts.is_empty()
    }
}

fn working(standings: &Standings, asked: &Record) -> Result<Working, Fault> {
    let solver = &standings.solver;
    let listed = standings
        .ranking
        .list
        .iter()
        .find(|code| code.has_value() && !code.is_points());
    let code = match asked.text(&TIEBREAK) {
        Some(text) => solver.read_code(text)?,
        None => *listed.ok_or_else(|| fault!("tiebreak-nothing-to-compute"))?,
    };
    solver.lacks_ratings(code).map_or(Ok(()), Err)?;
    let place = match asked.players(&WHOSE) {
        Some(&[player]) => standings.place(player)?,
        Some(_) => return Err(fault!("tiebreak-one-player")),
        None => standings.first_tie().map_or(0, |group| group[0]),
    };
    let working = solver.working(place, code);
    match working.value().filter(|_| !working.terms.is_empty()) {
        Some(_) => Ok(working),
        None => Err(fault!("tiebreak-nothing-to-compute")),
    }
}

pub(super) fn numbers(values: impl IntoIterator<Item = Exact>) -> Value {
    Value::Numbers(values.into_iter().map(|value| Some(shown(value))).collect())
}

impl Task for Compute {
    fn name(&self) -> Message {
        msg!(
            "tiebreak-task-compute",
            code = self.working.code,
            player = self.solver().line(self.working.place).player
        )
    }

    fn wording(&self) -> Message {
        let (name, player) = (
            self.solver().named(self.working.code),
            self.solver().line(self.working.place).player,
        );
        msg!("tiebreak-ask-compute", name, player)
    }

    fn choices(&self) -> Option<Block> {
        aids(&[self.working.code])
    }

    fn form(&self) -> Form {
        let input =
            |field, label: Text| Input::new(field, label, Extent::Single(msg!("tiebreak-blank")));
        let inputs = [
            Some(input(&TERMS, msg!("tiebreak-label-terms").into())),
            self.has_cuts()
                .then(|| input(&CUT, msg!("tiebreak-label-cut").into())),
            Some(input(&VALUE, self.working.code.into())),
        ];
        Form::new(
            msg!("tiebreak-template-compute"),
            inputs.into_iter().flatten().collect(),
        )
    }

    fn typing(&self) -> Option<Message> {
        Some(match self.has_cuts() {
            true => msg!(
                "tiebreak-type-cut",
                alone = code("18.5"),
                worked = code("8 6 10.5; 6; 18.5")
            ),
            false => msg!(
                "tiebreak-type-value",
                alone = code("24.5"),
                worked = code("8 6 10.5; 24.5")
            ),
        })
    }

    fn usual_marks(&self) -> Marks {
        marks_of(&self.working)
    }

    fn flaw(&self, _: usize) -> Option<Fault> {
        self.flaw.clone()
    }

    fn judge(&self, reply: &Record, _: &[Article]) -> Result<Judged, Unsolvable> {
        Ok(value_marks::judge(self.solver(), &self.working, reply))
    }

    fn key(&self) -> Result<Record, Unsolvable> {
        let parts = [
            Some((
                &TERMS,
                numbers(self.working.terms.iter().map(|term| term.value)),
            )),
            self.has_cuts()
                .then(|| (&CUT, numbers(self.working.removed()))),
            self.working
                .value()
                .map(|value| (&VALUE, Value::Score(shown(value)))),
        ];
        Ok(Record(parts.into_iter().flatten().collect()))
    }

    fn solution(&self, _: bool) -> Result<Vec<SolutionStep>, Unsolvable> {
        let (solver, working) = (self.solver(), &self.working);
        let steps = [
            solver.terms_told(working),
            solver.cuts_told(working),
            vec![solver.result_told(working)],
        ];
        Ok(steps
            .into_iter()
            .filter(|step| !step.is_empty())
            .map(Into::into)
            .collect())
    }

    fn example(&self, _: &[&str]) -> Result<Vec<Block>, Unsolvable> {
        super::example(self)
    }

    fn guide(&self) -> Result<Vec<GuidedStep<'_>>, Unsolvable> {
        Ok(self.solver().guide_to_value(&self.working))
    }

    fn hints(&self, reply: &Record, teaches: &[Article]) -> Result<Hints, Unsolvable> {
        let (solver, working) = (self.solver(), &self.working);
        let findings = self.judge(reply, teaches)?.findings;
        let worked = findings
            .iter()
            .find(|found| found.is_mistake() && reply.get(&TERMS).is_some());
        let noted = working
            .terms
            .iter()
            .filter(|term| solver.note(working, term.round).is_some());
        let rounds = Vec::from_iter(noted.map(|term| Text::from(term.round)));
        let look = [
            Some(msg!(
                "tiebreak-hint-rounds",
                player = solver.line(working.place).player
            )),
            (!rounds.is_empty()).then(|| msg!("tiebreak-hint-care", rounds = Text::And(rounds))),
        ];
        let rules = [working.code.base.rule()]
            .into_iter()
            .chain(working.cuts.iter().map(|cut| cut.rule(working.code)));
        let step = match worked.and_then(|found| found.told(None)) {
            Some(told) => vec![told],
            None => [solver.terms_told(working), solver.cuts_told(working)].concat(),
        };
        Ok([
            vec![paragraph(look.into_iter().flatten())],
            solver.rules_hint(teaches, rules),
            step,
        ])
    }
}
