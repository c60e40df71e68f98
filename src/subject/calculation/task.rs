//! A calculation as a question: its form, its key, its hints and its guided steps.

use super::marking::{Marker, Verdict};
use super::{Calculation, Mistake, Need, Pen, Reading, Step};
use crate::document::{
    Article, Block, Message, SolutionStep, Text, Tone, code, joined, msg, paragraph, section,
};
use crate::subject::{
    Asking, Extent, Form, GuidedStep, Hints, Input, Judged, Marks, Prompt, Record, Shape, Task,
    Unsolvable, Value, word,
};

pub(crate) struct Stepwise {
    pub(super) calculation: Box<dyn Calculation>,
    pub(super) mistakes: &'static [Mistake],
}

/// The model reply under a reading of the rules.
pub(super) fn key(calculation: &dyn Calculation, reading: Reading) -> Record {
    let mut key = Pen::due(calculation, reading, &Record::default());
    key.0.dedup_by_key(|own| own.0);
    key.0.retain(|own| own.1 != Value::Numbers(Vec::new()));
    key
}

impl Stepwise {
    fn marking<T>(&self, reply: &Record, mark: impl FnOnce(&Marker) -> T) -> T {
        let adapted = self.calculation.adapted(reply);
        let calculation = adapted.as_deref().unwrap_or(&*self.calculation);
        mark(&Marker::new(calculation, self.mistakes, reply))
    }

    /// Why one step is wrong, without its right value.
    fn refusal(&self, mut reply: Record, step: Record) -> Option<Vec<Block>> {
        reply.0.extend(step.0);
        self.marking(&reply, |marker| {
            let (step, Verdict::Wrong(fitting)) = marker.verdicts().pop()? else {
                return None;
            };
            let lead = match marker.wrong_parts(step) {
                Some(wrong) => msg!(
                    "calculation-look-again",
                    parts = Text::and(wrong.into_iter().map(|own| own.0))
                ),
                None if step.parts.is_empty() => msg!("calculation-not-it"),
                None => msg!(
                    "calculation-length",
                    count = step.parts.len(),
                    parts = Text::and(step.parts.clone())
                ),
            };
            let rule = fitting.first().map_or(step.rule, |own| own.rule);
            Some(
                [
                    vec![paragraph([lead])],
                    Mistake::told(&fitting),
                    vec![reminder(rule)],
                ]
                .concat(),
            )
        })
    }

    fn prompt(&self, step: &Step, earlier: Record, right: Value) -> Option<Prompt<'_>> {
        let (asking, field) = (Asking(step.rule.slug, step.asking()), step.field);
        let Shape::Choice(words) = field.shape else {
            return asking.values(Record(vec![(field, right)]), move |given| {
                self.refusal(earlier.clone(), given.clone())
            });
        };
        let place = words.iter().position(|&own| Value::Word(own) == right)?;
        let refusal = move |place: usize| {
            self.refusal(
                earlier.clone(),
                Record(vec![(field, Value::Word(words.get(place)?))]),
            )
        };
        asking.choice(
            words.iter().map(|own| word(own).into()).collect(),
            place,
            refusal,
        )
    }
}

fn reminder(rule: Article) -> Block {
    section(
        rule.with_name(),
        vec![Block::Indented(vec![paragraph([rule.summary()])])],
    )
}

impl Task for Stepwise {
    fn name(&self) -> Message {
        self.calculation.name()
    }

    fn wording(&self) -> Message {
        self.calculation.wording()
    }

    fn aids(&self) -> Vec<Block> {
        let steps = self.calculation.steps().into_iter();
        steps.filter_map(|step| step.aid).collect()
    }

    fn form(&self) -> Form {
        let steps = self.calculation.steps();
        let input = |(step, number): (&Step, usize)| Input {
            is_step: number < steps.len(),
            ..Input::new(
                step.field,
                step.field.title(),
                Extent::Single(msg!("tiebreak-blank")),
            )
        };
        let notes = steps
            .iter()
            .map(|step| Text::run([code(format!("{}:", step.field.key())), step.asking().into()]));
        Form::new(
            msg!("calculation-template", steps = Text::run(notes)),
            steps.iter().zip(1..).map(input).collect(),
        )
    }

    fn typing(&self) -> Option<Message> {
        let steps = self.calculation.steps();
        let sample = |step: &Step| match step.field.shape {
            Shape::Choice(words) => words[0],
            Shape::Numbers => "1 2 3",
            _ => "4",
        };
        Some(msg!(
            "calculation-typing",
            steps = Text::List(steps.iter().map(|step| step.field.title().into()).collect()),
            example = code(Vec::from_iter(steps.iter().map(sample)).join("; ")),
            gap = code("?"),
        ))
    }

    fn usual_marks(&self) -> Marks {
        self.calculation.steps().iter().map(|step| step.marks).sum()
    }

    fn judge(&self, reply: &Record, _: &[Article]) -> Result<Judged, Unsolvable> {
        Ok(self.marking(reply, |marker| marker.judged()))
    }

    fn key(&self) -> Result<Record, Unsolvable> {
        Ok(key(&*self.calculation, Reading::RIGHT))
    }

    fn solution(&self, _: bool) -> Result<Vec<SolutionStep>, Unsolvable> {
        let told = self.calculation.steps().into_iter().map(|step| step.told);
        Ok(told.filter(|own| !own.is_empty()).map(Into::into).collect())
    }

    fn example(&self, _: &[&str]) -> Result<Vec<Block>, Unsolvable> {
        let question = paragraph([msg!("tiebreak-worked", task = self.name()).toned(Tone::Strong)]);
        Ok([vec![question], joined(self.solution(false)?)].concat())
    }

    fn guide(&self) -> Result<Vec<GuidedStep<'_>>, Unsolvable> {
        let (key, mut earlier) = (self.key()?, Record::default());
        let guided = |step: Step| {
            let right = key.get(step.field).cloned();
            let prompt = right
                .clone()
                .and_then(|right| self.prompt(&step, earlier.clone(), right));
            let notes = Record(Vec::from_iter(right.map(|right| (step.field, right))));
            earlier.0.extend(notes.0.clone());
            GuidedStep {
                setting: Vec::from_iter(step.aid),
                notes,
                ..GuidedStep::new(step.field.title(), prompt, step.told)
            }
        };
        Ok(self.calculation.steps().into_iter().map(guided).collect())
    }

    fn hints(&self, reply: &Record, teaches: &[Article]) -> Result<Hints, Unsolvable> {
        Ok(self.marking(reply, |marker| {
            let wrong = marker.verdicts().into_iter().find_map(|own| match own {
                (step, Verdict::Wrong(fitting)) => Some((step, fitting)),
                _ => None,
            });
            let is_open =
                |step: &&Step| step.need != Need::Never && reply.get(step.field).is_none();
            let open = marker.steps.iter().find(is_open);
            let (step, lead) = match (&wrong, open) {
                (Some((step, _)), _) => (
                    *step,
                    msg!("calculation-hint-wrong", question = step.asking()),
                ),
                (None, Some(step)) => (
                    step,
                    msg!("calculation-hint-next", question = step.asking()),
                ),
                (None, None) => return Hints::default(),
            };
            let fitting = wrong.iter().flat_map(|own| &own.1).map(|own| own.rule);
            let mut rules =
                Vec::from_iter(fitting.chain([step.rule]).chain(teaches.iter().copied()));
            rules.sort_unstable();
            rules.dedup();
            // A step that was left out may be where a later one went wrong.
            let before = marker
                .steps
                .iter()
                .take_while(|own| own.field != step.field);
            let shown = before
                .filter(|own| reply.get(own.field).is_none())
                .chain([step]);
            [
                vec![paragraph([lead])],
                rules.into_iter().map(reminder).collect(),
                shown.flat_map(|own| own.told.clone()).collect(),
            ]
        }))
    }
}
