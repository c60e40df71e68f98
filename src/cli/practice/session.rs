//! Goes from one exercise to the next.

use super::command::{Command, help, parse};
use super::dialogue::Dialogue;
use super::keyboard::Keyboard;
use super::turn::{Ending, Manner, Source, Turn, unmarkable};
use super::unknown;
use crate::cli::store::Store;
use crate::cli::{Console, Failure, generate};
use crate::course::{self, Attempt, BuiltIn, Progress};
use crate::document::{Block, Section, Tone, code, msg};
use crate::exercise::Exercise;
use crate::render::Language;
use crate::subject::Topic;
use crate::subjects::SubjectId;

/// So many searches for a fresh exercise may fail in a row.
const SEARCHES: usize = 3;

pub(super) struct Session<'a> {
    io: Dialogue<'a>,
    subject: SubjectId,
    manner: Manner,
    /// The exercises that have been put. A skipped one does not come back until the next time.
    seen: Vec<String>,
    /// The number of the lesson that was introduced last.
    lesson: Option<usize>,
    is_past_the_course: bool,
}

impl<'a> Session<'a> {
    pub fn new(
        console: &'a mut Console,
        store: Store,
        subject: SubjectId,
        manner: Manner,
    ) -> Session<'a> {
        let keyboard = Keyboard::new();
        Session {
            io: Dialogue {
                console,
                store,
                keyboard,
            },
            subject,
            manner,
            seen: Vec::new(),
            lesson: None,
            is_past_the_course: false,
        }
    }

    pub fn run(mut self, mut first: Option<BuiltIn>) -> Result<(), Failure> {
        self.welcome()?;
        loop {
            let entry = first.take().or_else(|| self.next_entry());
            let exercise = match &entry {
                Some(entry) if self.introduce(entry)? == Ending::Quit => break,
                Some(entry) => entry
                    .exercise()
                    .ok_or_else(|| Failure::bad_input(unknown(&entry.id)))?,
                None => self.fresh()?,
            };
            let manner = Manner {
                is_guided: self.manner.is_guided
                    || entry.as_ref().is_some_and(|own| self.opens_a_lesson(own)),
                ..self.manner
            };
            let source = entry.map_or(Source::Fresh, Source::Course);
            if Turn::new(&mut self.io, source, exercise, manner)?.run()? == Ending::Quit {
                break;
            }
        }
        let language = Some(self.io.console.language()).filter(|&own| own != Language::default());
        let subject = Some(self.subject).filter(|&own| own != SubjectId::default());
        let options = [
            subject.map(|own| format!(" --subject {}", own.key())),
            language.map(|own| format!(" --lang {}", own.code())),
        ];
        let command = code(format!(
            "swisstrace practice{}",
            String::from_iter(options.into_iter().flatten())
        ));
        match self.io.store.is_saving() {
            true => self.io.say(msg!("practice-goodbye", command)),
            false => Ok(()),
        }
    }

    pub fn run_file(mut self, exercise: Exercise) -> Result<(), Failure> {
        Turn::new(&mut self.io, Source::File, exercise, self.manner)?
            .run()
            .map(drop)
    }

    /// Answers that come through a pipe are for whole exercises, unless it is said otherwise.
    fn opens_a_lesson(&self, entry: &BuiltIn) -> bool {
        let first = entry
            .lesson(entry.edition)
            .and_then(|own| own.entries.into_iter().next());
        let is_done = self.io.store.progress().record(&entry.counts_as).done;
        self.io.keyboard.is_terminal && !is_done && first.as_ref() == Some(entry)
    }

    fn welcome(&mut self) -> Result<(), Failure> {
        if !self.io.store.progress().is_new() {
            return self.io.console.print(msg!("practice-welcome-back"));
        }
        self.io.console.print(msg!("practice-welcome"))?;
        self.io.say(help(self.io.console.language()))
    }

    /// The course goes on after the last exercise that was put, and then returns to any gaps.
    fn next_entry(&self) -> Option<BuiltIn> {
        let progress = self.io.store.progress();
        let mut pending = progress.pending(self.subject);
        pending.retain(|entry| !self.seen.contains(&entry.counts_as));
        let course = course::lessons(self.subject, progress.edition)
            .into_iter()
            .flat_map(|l| l.entries);
        let mut later = course.skip_while(|entry| Some(&entry.counts_as) != self.seen.last());
        let is_new =
            |entry: &BuiltIn| pending.contains(entry) && !progress.record(&entry.counts_as).skipped;
        later.find(is_new).or(pending.first().cloned())
    }

    /// Says where in the course the exercise is. A lesson is told in full before its first exercise.
    fn introduce(&mut self, entry: &BuiltIn) -> Result<Ending, Failure> {
        self.seen.push(entry.counts_as.clone());
        let Some(lesson) = entry.lesson(entry.edition) else {
            return Ok(Ending::Next);
        };
        let place = lesson
            .entries
            .iter()
            .position(|own| own == entry)
            .unwrap_or(0);
        let is_new = self.lesson.replace(lesson.number) != Some(lesson.number);
        if place == 0 {
            self.io.say(lesson.section().map_err(unmarkable)?)?;
            if self.pause()? == Ending::Quit {
                return Ok(Ending::Quit);
            }
        } else if is_new {
            let advice = Block::Paragraph(msg!("practice-see-lesson").toned(Tone::Quiet));
            self.io.say(Section::new(lesson.title(), vec![advice]))?;
        }
        let label = msg!(
            "practice-place",
            lesson = lesson.number,
            number = place + 1,
            count = lesson.entries.len(),
            id = code(&entry.id),
        );
        self.io
            .say(vec![Block::Paragraph(label.toned(Tone::Quiet))])?;
        Ok(Ending::Next)
    }

    /// Lets a person read the screen before an exercise fills it.
    fn pause(&mut self) -> Result<Ending, Failure> {
        if !self.io.keyboard.is_terminal {
            return Ok(Ending::Next);
        }
        self.io.say(msg!("practice-begin-lesson"))?;
        let language = self.io.console.language();
        let is_quit = |line: String| matches!(parse(&line, language), Some((Command::Quit, _)));
        Ok(
            match self
                .io
                .keyboard
                .ask("", self.io.console)?
                .is_none_or(is_quit)
            {
                true => Ending::Quit,
                false => Ending::Next,
            },
        )
    }

    fn fresh(&mut self) -> Result<Exercise, Failure> {
        if !std::mem::replace(&mut self.is_past_the_course, true) {
            let progress = self.io.store.progress();
            let mut document = course::mastery(self.subject, progress.edition, progress);
            document.paragraph(msg!(
                "practice-after-course",
                weak = progress.weak_rules(self.subject).len()
            ));
            self.io.say(document)?;
        }
        let mut searches = 0;
        loop {
            let subject = self.subject;
            let request = self.io.update(|progress| progress.begin_fresh(subject));
            let request = request.ok_or_else(|| Failure::bad_input(msg!("exam-no-rule")))?;
            searches += 1;
            match generate::search(subject, &request, self.io.console) {
                Ok(exercise) => {
                    let Topic { name, rubric, .. } = request.topic;
                    self.io.say(msg!("practice-fresh", topic = name))?;
                    let attempt = Attempt::new(None, &exercise);
                    self.io.update(|progress| progress.found_fresh(&attempt));
                    return Ok(Exercise { rubric, ..exercise });
                }
                Err(why) if searches == SEARCHES => {
                    return Err(Failure::bad_input(why));
                }
                Err(_) => self.io.update(Progress::leave_fresh),
            }
        }
    }
}
