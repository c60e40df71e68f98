//! An exercise taken one step at a time. The prompt and the page both keep only the step's number.

use std::convert::Infallible;

use super::progress::{Attempt, Progress};
use crate::document::{Block, Message, Text, code, msg};
use crate::exercise::{Answer, Exercise, Posed, ShortForm, read_typed, written};
use crate::formats::{Fault, fault, notation};
use crate::marking::{Marked, Paper};
use crate::subject::{
    ARTICLE, Ask, GuidedStep, PAIRINGS, Prompt, Record, Reply, Shown, Unmarkable, Value, WRONG,
};
use crate::tournament::{Board, PlayerId, each_once};

pub(crate) struct Guide<'a> {
    exercise: &'a Exercise,
    posed: &'a [Posed],
    /// Those of every question, in order.
    pub steps: Vec<GuidedStep<'a>>,
    /// For each step, the question that it belongs to.
    owners: Vec<&'a Posed>,
}

impl<'a> Guide<'a> {
    pub fn new(exercise: &'a Exercise, posed: &'a [Posed]) -> Result<Guide<'a>, Unmarkable> {
        let (mut steps, mut owners) = (Vec::new(), Vec::new());
        for question in posed {
            question.check()?;
            for mut step in question.task.guide()? {
                if posed.len() > 1 {
                    let (number, part) = (question.number, step.heading);
                    step.heading = msg!("guide-part-of", number, part).into();
                }
                steps.push(step);
                owners.push(question);
            }
        }
        Ok(Guide {
            exercise,
            posed,
            steps,
            owners,
        })
    }

    pub fn prompt(&self, at: usize) -> Option<&Prompt<'a>> {
        self.steps.get(at)?.prompt.as_ref()
    }

    pub fn question(&self, at: usize) -> Option<&'a Posed> {
        self.owners.get(at).copied()
    }

    /// The first step from here on that is asked. `student` is spared the skills that they have
    /// mastered, but for the one that the exercise is about.
    pub fn next(&self, from: usize, student: Option<&Progress>) -> Option<usize> {
        let taught = self.exercise.teaches.first().map(|rule| rule.slug);
        let is_asked = |prompt: &Prompt| {
            Some(prompt.skill) == taught || !student.is_some_and(|own| own.has_skill(prompt.skill))
        };
        (from..self.steps.len()).find(|&at| self.prompt(at).is_some_and(is_asked))
    }

    /// The step's heading, unless the one before it has the same.
    pub fn new_heading(&self, at: usize) -> Option<Text> {
        let heading = |at: usize| self.steps.get(at).map(|step| &step.heading);
        let before = at.checked_sub(1).and_then(heading);
        heading(at).filter(|&own| Some(own) != before).cloned()
    }

    /// The tables that a step may be shown with.
    pub fn tables(&self, at: usize) -> Vec<Block> {
        let shown = Shown {
            is_bare: self.steps.get(at).is_some_and(|step| step.is_bare),
            is_on_paper: false,
        };
        (self.question(at)).map_or_else(Vec::new, |own| own.situation.tables(shown))
    }

    /// Reads what was typed or tapped. A fault is a slip of the hand, and counts for nothing.
    pub fn read(&self, at: usize, text: &str) -> Result<Reply, Vec<Fault>> {
        let (Some(prompt), Some(question)) = (self.prompt(at), self.question(at)) else {
            return Err(Vec::new());
        };
        let roster = self.exercise.setting.roster();
        let players = || -> Result<Vec<PlayerId>, Vec<Fault>> {
            let read = read_typed(&WRONG, text, &roster)?;
            Ok(each_once(read.players(&WRONG).unwrap_or_default().to_vec()))
        };
        let pairs = || -> Result<Vec<[PlayerId; 2]>, Vec<Fault>> {
            let read = read_typed(&PAIRINGS, text, &roster)?;
            Ok(read
                .pairing()
                .pairs
                .iter()
                .map(|own| own.players())
                .collect())
        };
        let form = ShortForm::new(question, &roster);
        Ok(match &prompt.ask {
            Ask::Player(offered) => match players()? {
                named if named.len() == 1 => {
                    within(offered, &named).map(|()| Reply::Players(named))?
                }
                _ => return Err(not_offered(offered, msg!("guide-one-player"))),
            },
            Ask::Players(offered) => {
                let named = players()?;
                within(offered, &named).map(|()| Reply::Players(named))?
            }
            Ask::Pairs(offered) => {
                let pairs = pairs()?;
                within(offered, pairs.as_flattened()).map(|()| Reply::Pairs(pairs))?
            }
            Ask::Order(boards) => Reply::Pairs(in_order(boards, &pairs()?)?),
            Ask::Article(..) => Reply::Article(question.cited(&form.read(&ARTICLE, text)?)),
            Ask::Choice(options) => {
                let number = notation::player_number(&notation::plain_text(text));
                let place = number.and_then(|own| usize::from(own.0).checked_sub(1));
                let refusal = || vec![fault!("guide-no-option", count = options.len())];
                Reply::Choice(
                    place
                        .filter(|&own| own < options.len())
                        .ok_or_else(refusal)?,
                )
            }
            Ask::Values(fields) => Reply::Values(form.values(text, fields)?),
        })
    }

    /// A miss counts at once. A skill is right in an exercise when its last step is.
    pub fn note(&self, at: usize, is_right: bool, progress: &mut Progress, attempt: &Attempt) {
        let Some(skill) = self.prompt(at).map(|prompt| prompt.skill) else {
            return;
        };
        let mut later = (at + 1..self.steps.len()).filter_map(|own| self.prompt(own));
        progress.be_guided(attempt);
        if !is_right || later.all(|own| own.skill != skill) {
            progress.count_skill(attempt, skill, is_right);
        }
    }

    /// The right reply to a step, for a student who asks to be shown it.
    pub fn shown(&self, at: usize) -> Option<Message> {
        let Prompt { ask, right, .. } = self.prompt(at)?;
        let answer: Text = match (right, ask) {
            (Reply::Players(players), _) if players.is_empty() => msg!("guide-nobody").into(),
            (Reply::Players(players), _) => players.clone().into(),
            (Reply::Pairs(boards), Ask::Order(_)) => {
                Text::list(boards.iter().map(|&[white, black]| Board { white, black }))
            }
            (Reply::Pairs(pairs), _) => Text::run(pairs.iter().copied()),
            (Reply::Article(Some(article)), _) => article.with_name().into(),
            (Reply::Article(None), Ask::Article(_, none)) => none.clone()?.into(),
            (&Reply::Choice(place), Ask::Choice(options)) => options.get(place)?.clone(),
            (Reply::Values(values), _) => {
                let values = values.0.iter().map(|own| written(&own.1));
                code(Vec::from_iter(values).join(" "))
            }
            _ => return None,
        };
        Some(msg!("guide-shown", answer))
    }

    /// The answer that the steps add up to, with its working.
    pub fn answer(&self) -> Answer {
        let reply = |question: &Posed| {
            let steps = self.steps.iter().zip(&self.owners);
            let own = steps.filter(|own| own.1.number == question.number);
            let mut reply = Record::default();
            own.for_each(|(step, _)| add(&mut reply, step.notes.clone()));
            Ok::<_, Infallible>(reply)
        };
        let Ok(answer) = Answer::to(self.exercise, self.posed, reply);
        answer
    }

    pub fn marked(&self) -> Result<Marked, Unmarkable> {
        Paper::new(self.exercise.clone()).mark(&self.answer(), None)
    }

    pub fn closing(&self) -> Result<Message, Unmarkable> {
        let Marked { marks, out_of, .. } = self.marked()?;
        Ok(msg!("guide-finished", marks, out_of))
    }
}

/// Lists grow, and any other value takes the place of the one before.
fn add(reply: &mut Record, notes: Record) {
    for (field, value) in notes.0 {
        let old = reply.0.iter_mut().find(|own| own.0 == field);
        match (old.map(|own| &mut own.1), value) {
            (Some(Value::Boards(all)), Value::Boards(more)) => {
                all.pairs.extend(more.pairs);
                all.byes.extend(more.byes);
            }
            (Some(Value::Reasons(all)), Value::Reasons(more)) => all.extend(more),
            (Some(Value::ByPlayer(all)), Value::ByPlayer(more)) => all.extend(more),
            (Some(Value::Notes(all)), Value::Notes(more)) => all.extend(more),
            (Some(old), new) => *old = new,
            (None, new) => reply.0.push((field, new)),
        }
    }
}

fn not_offered(offered: &[PlayerId], cause: Message) -> Vec<Fault> {
    let remedy = msg!("guide-choose-among", players = offered);
    vec![Fault::new(cause).with_remedy(remedy)]
}

fn within(offered: &[PlayerId], named: &[PlayerId]) -> Result<(), Vec<Fault>> {
    match named.iter().find(|own| !offered.contains(own)) {
        Some(&player) => Err(not_offered(offered, msg!("guide-not-offered", player))),
        None if each_once(named.to_vec()) != named => {
            Err(not_offered(offered, msg!("grade-once-each")))
        }
        None => Ok(()),
    }
}

/// The boards in the order given, whichever player is named first.
fn in_order(boards: &[Board], given: &[[PlayerId; 2]]) -> Result<Vec<[PlayerId; 2]>, Vec<Fault>> {
    let place =
        |&[a, b]: &[PlayerId; 2]| given.iter().position(|own| [[a, b], [b, a]].contains(own));
    let mut ordered = Vec::from_iter(boards.iter().map(|board| board.players()));
    ordered.sort_by_cached_key(place);
    match given.len() == boards.len() && ordered.iter().all(|own| place(own).is_some()) {
        true => Ok(ordered),
        false => Err(vec![fault!(
            "guide-not-the-boards",
            boards = Text::list(boards.iter().copied())
        )]),
    }
}

#[cfg(test)]
mod tests;
