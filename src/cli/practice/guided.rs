//! The part of a turn in which the exercise is taken step by step.

use super::turn::{Turn, unmarkable};
use crate::cli::Failure;
use crate::course::{Attempt, Guide, Progress, Worksheet, sample};
use crate::document::{
    Block, Message, SolutionStep, Table, Text, Tone, code, joined, msg, paragraph,
};
use crate::exercise::written;
use crate::subject::{Ask, Field, NONE, Prompt, Shape, Value};

/// How far the student has come.
#[derive(Clone, Copy)]
pub(super) struct Place {
    step: usize,
    asks_every_step: bool,
}

impl Turn<'_, '_> {
    /// The first step to ask. `None` if the exercise has no steps.
    pub(super) fn first_step(&self) -> Result<Option<Place>, Failure> {
        let guide = guide(&self.sheet)?;
        let student = Some(self.io.store.progress()).filter(|_| !self.manner.every_step);
        let spared = guide.next(0, student);
        let asks_every_step = student.is_none() || spared.is_none();
        Ok((spared.or(guide.next(0, None))).map(|step| Place {
            step,
            asks_every_step,
        }))
    }

    pub(super) fn is_on_bare_step(&self) -> Result<bool, Failure> {
        let Some(place) = self.place else {
            return Ok(false);
        };
        Ok(guide(&self.sheet)?
            .steps
            .get(place.step)
            .is_some_and(|step| step.is_bare))
    }

    /// The step that is open, after all that leads up to it.
    pub(super) fn put_step(&mut self) -> Result<(), Failure> {
        let Some(place) = self.place else {
            return self.say(msg!("guide-none"));
        };
        let guide = guide(&self.sheet)?;
        let is_spared = !place.asks_every_step && guide.spares(self.io.store.progress());
        let advice = [msg!("guide-at-the-prompt")]
            .into_iter()
            .chain(is_spared.then(|| msg!("guide-spared")));
        let mut blocks = vec![Block::Paragraph(Text::run(advice).toned(Tone::Quiet))];
        blocks.extend(passage(&guide, None, Some(place.step)));
        self.io.say(blocks)
    }

    /// Judges a typed line. With none, the step is shown and counts as missed.
    pub(super) fn take_step(&mut self, line: Option<&str>) -> Result<(), Failure> {
        let guide = guide(&self.sheet)?;
        let Some((place, prompt)) = self
            .place
            .and_then(|own| Some((own, guide.prompt(own.step)?)))
        else {
            return Ok(());
        };
        let at = place.step;
        let reply = match line.map(|line| guide.read(at, line)).transpose() {
            Ok(reply) => reply,
            Err(faults) => {
                let advice = advice(&prompt.ask);
                drop(guide);
                return self.refuse(line.unwrap_or_default(), &faults, advice);
            }
        };
        let refusal = reply.as_ref().and_then(|reply| prompt.refusal(reply));
        let attempt = Attempt::new(self.source.entry(), &self.sheet.exercise);
        let is_right = reply.is_some() && refusal.is_none();
        self.io
            .update(|progress| guide.note(at, is_right, progress, &attempt));
        if let Some(reason) = refusal {
            let lead = Block::Paragraph(msg!("practice-wrong").toned(Tone::Wrong));
            let again = Block::Paragraph(msg!("guide-try-again").toned(Tone::Quiet));
            return self.io.say([vec![lead], reason, vec![again]].concat());
        }
        let verdict = match is_right {
            true => Some(msg!("practice-right").toned(Tone::Right)),
            false => guide.shown(at).map(Text::from),
        };
        let student = Some(self.io.store.progress()).filter(|_| !place.asks_every_step);
        let next = guide.next(at + 1, student);
        let mut blocks = Vec::from_iter(verdict.map(Block::Paragraph));
        blocks.extend(passage(&guide, Some(at), next));
        self.place = next.map(|step| Place { step, ..place });
        if next.is_none() {
            let closing = guide.closing().map_err(unmarkable)?.toned(Tone::Right);
            blocks.push(paragraph([closing, self.onward().into()]));
            drop(guide);
            self.close(Progress::finish);
        }
        self.io.say(blocks)
    }
}

fn guide(sheet: &Worksheet) -> Result<Guide<'_>, Failure> {
    Guide::new(&sheet.exercise, &sheet.posed).map_err(unmarkable)
}

/// What comes of the step that is `answered` and of those that are passed, and then the `next` question.
fn passage(guide: &Guide, answered: Option<usize>, next: Option<usize>) -> Vec<Block> {
    let mut parts = Vec::new();
    let end = next.map_or(guide.steps.len(), |next| next + 1);
    let mut shown = guide.tables(answered.unwrap_or_default());
    for (at, step) in guide
        .steps
        .iter()
        .enumerate()
        .take(end)
        .skip(answered.unwrap_or(0))
    {
        let is_answered = Some(at) == answered;
        // The cards themselves stand for the steps that fill them in.
        if step.is_bare && !is_answered && Some(at) != next {
            continue;
        }
        let heading = guide.new_heading(at).filter(|_| !is_answered);
        if heading.is_some() && answered.is_some() {
            let before = std::mem::replace(&mut shown, guide.tables(at));
            parts.push(
                Vec::from_iter(shown.iter().filter(|own| !before.contains(own)).cloned()).into(),
            );
        }
        let blocks = match step.prompt.as_ref().filter(|_| Some(at) == next) {
            Some(prompt) => [step.setting.clone(), asking(prompt)].concat(),
            None => step.told.clone(),
        };
        parts.push(SolutionStep { heading, blocks });
    }
    joined(parts)
}

fn asking(prompt: &Prompt) -> Vec<Block> {
    let question = prompt.question.clone().toned(Tone::Strong);
    let options = match &prompt.ask {
        Ask::Article(offered, none) => {
            let rows = offered
                .iter()
                .map(|own| vec![(*own).into(), own.name().into()]);
            let none = none
                .clone()
                .map(|own| vec![msg!("exercise-word-none").into(), own.into()]);
            Some(Block::Table(Table::headless(rows.chain(none))))
        }
        Ask::Choice(options) => Some(Block::Numbered(options.clone())),
        _ => None,
    };
    let lead = paragraph([question, advice(&prompt.ask).toned(Tone::Quiet)]);
    [lead].into_iter().chain(options).collect()
}

/// How to type the reply.
fn advice(ask: &Ask) -> Text {
    Text::from(match ask {
        Ask::Player(offered) => msg!(
            "guide-type-player",
            players = Text::or(offered.iter().copied())
        ),
        Ask::Players(_) => msg!("guide-type-players"),
        Ask::Pairs(_) => msg!("guide-type-pairs", example = code("11-22 33-44")),
        Ask::Order(boards) => msg!(
            "guide-type-order",
            boards = Text::list(boards.iter().copied())
        ),
        Ask::Article(..) => msg!("guide-type-article"),
        Ask::Choice(_) => msg!("guide-type-choice"),
        Ask::Values(fields) if matches!(fields[..], [only] if only.shape == Shape::Number) => {
            msg!("course-type-answer", example = code(sample(fields[0])))
        }
        Ask::Values(fields) if matches!(fields[..], [only] if only.shape == Shape::Numbers) => {
            msg!("calculation-type-numbers")
        }
        Ask::Values(fields) => {
            let example = Vec::from_iter(fields.iter().map(|field| sample(field)));
            let lead = msg!("guide-type-values", example = code(example.join(" ")));
            return Text::run(
                [lead]
                    .into_iter()
                    .chain(fields.iter().filter_map(|own| words(own))),
            );
        }
    })
}

/// What may be typed for a field that takes one of some words.
fn words(field: &Field) -> Option<Message> {
    let Shape::Word(meanings, _) = field.shape else {
        return None;
    };
    let typed = meanings
        .iter()
        .chain([&NONE])
        .map(|own| code(written(&Value::Word(own))));
    Some(msg!(
        "guide-type-word",
        column = field.title(),
        words = Text::or(typed)
    ))
}
