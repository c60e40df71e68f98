//! The dialogue over one exercise.

use std::path::Path;

use super::command::{self, Command};
use super::dialogue::Dialogue;
use super::guided::Place;
use crate::cli::{Failure, input};
use crate::course::{self, Attempt, BuiltIn, Ladder, Lesson, Progress, Statement, Worksheet};
use crate::document::{Block, Document, Message, Text, Tone, code, msg, paragraph};
use crate::exercise::{Answer, Exercise};
use crate::formats::Fault;
use crate::marking::Marked;
use crate::subject::{Extent, FindingKind, Marks, Topic, Unmarkable};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Next,
    Quit,
}

pub(super) enum Source {
    Course(BuiltIn),
    Fresh,
    /// Made for a missed rule that is due.
    Review,
    File,
}

#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub is_guided: bool,
    /// Whether the steps that the student has mastered are asked too.
    pub every_step: bool,
}

pub(super) struct Turn<'a, 'b> {
    pub io: &'a mut Dialogue<'b>,
    pub source: Source,
    pub sheet: Worksheet,
    pub manner: Manner,
    /// The open step, while the exercise is guided.
    pub place: Option<Place>,
    /// What was typed last, at which the hints aim.
    latest: Answer,
    last_wrong: Option<Marked>,
    /// The hints that have been given since they last changed their aim.
    given: Vec<Vec<Block>>,
    is_done: bool,
}

impl Source {
    pub fn entry(&self) -> Option<&BuiltIn> {
        match self {
            Source::Course(entry) => Some(entry),
            Source::Fresh | Source::Review | Source::File => None,
        }
    }
}

impl<'a, 'b> Turn<'a, 'b> {
    pub fn new(
        io: &'a mut Dialogue<'b>,
        source: Source,
        exercise: Exercise,
        manner: Manner,
    ) -> Result<Self, Failure> {
        Ok(Turn {
            io,
            source,
            manner,
            place: None,
            sheet: Worksheet::new(exercise).map_err(unmarkable)?,
            latest: Answer::default(),
            last_wrong: None,
            given: Vec::new(),
            is_done: false,
        })
    }

    pub fn run(mut self) -> Result<Ending, Failure> {
        if self.manner.is_guided {
            self.place = self.first_step()?;
        }
        self.show()?;
        if self.manner.is_guided && self.place.is_none() {
            self.say(msg!("guide-none"))?;
        }
        loop {
            let (prompt, io) = (self.prompt(), &mut *self.io);
            let Some(line) = io.keyboard.ask(&prompt, io.console)? else {
                return Ok(Ending::Quit);
            };
            let command = command::parse(&line, io.console.language());
            // A script need not press Enter between exercises.
            let is_for_the_next =
                !line.is_empty() && matches!(command, None | Some((Command::Hint, _)));
            let is_over = self.is_done && self.place.is_none();
            if is_over && is_for_the_next && !io.keyboard.is_terminal {
                io.keyboard.unread = Some(line);
                return Ok(Ending::Next);
            }
            io.keyboard.echo(&prompt, &line, io.console)?;
            match command {
                Some((Command::Quit, _)) => return Ok(Ending::Quit),
                Some((Command::Skip, _)) => return Ok(self.skip()),
                None if line.is_empty() && is_over => return Ok(Ending::Next),
                None | Some((Command::Hint, _)) if is_over => self.say(self.onward())?,
                None if line.is_empty() => {}
                None if self.place.is_some() => self.take_step(Some(&line))?,
                Some((Command::Hint | Command::Solution, _)) if self.place.is_some() => {
                    self.take_step(None)?
                }
                None => self.answer(&line)?,
                Some((Command::Guide, _)) => {
                    self.place = self.first_step()?;
                    self.put_step()?
                }
                Some((Command::Alone, _)) => self.go_on_alone()?,
                Some((Command::Lesson, _)) => self.lesson()?,
                Some((Command::Hint, _)) => self.hint()?,
                Some((Command::Solution, _)) => self.solution()?,
                Some((Command::Why, text)) => self.why_not(text)?,
                Some((Command::Rule, query)) => self.rule(query)?,
                Some((Command::Show, _)) => self.show()?,
                Some((Command::Progress, _)) => {
                    let exercise = &self.sheet.exercise;
                    self.say(course::mastery(
                        exercise.subject,
                        exercise.edition(),
                        self.io.store.progress(),
                    ))?;
                }
                Some((Command::Help, _)) => {
                    let mut help = command::help(self.io.console.language());
                    help.paragraph(self.sheet.instructions());
                    self.say(help)?;
                }
            }
        }
    }

    /// What to do once the exercise is over.
    pub fn onward(&self) -> Message {
        match self.source {
            Source::File => msg!("practice-end"),
            _ => msg!("practice-go-on"),
        }
    }

    /// The prompt takes the answer to one question only.
    fn go_on_alone(&mut self) -> Result<(), Failure> {
        if self.sheet.posed.len() > 1 {
            return self.say(msg!("practice-only-guided"));
        }
        self.place = None;
        self.show()
    }

    /// The exercise's own lesson, or else the one that teaches its rule.
    fn lesson(&mut self) -> Result<(), Failure> {
        let exercise = &self.sheet.exercise;
        let own = self.source.entry().and_then(|own| own.lesson(own.edition));
        let teaches = |lesson: &Lesson| {
            self.announced()
                .is_some_and(|own| lesson.plan.teaches.contains(&own.slug))
        };
        let on_rule = || {
            course::lessons(exercise.subject, exercise.edition())
                .into_iter()
                .find(teaches)
        };
        match own.or_else(on_rule) {
            Some(lesson) => self.say(lesson.section().map_err(unmarkable)?),
            None => self.say(msg!(
                "practice-no-lesson",
                command = code("swisstrace lesson")
            )),
        }
    }

    pub fn say(&mut self, document: impl Into<Document>) -> Result<(), Failure> {
        self.io.say(document)
    }

    fn prompt(&self) -> String {
        let is_for_a_card = !self.is_done
            && self.place.is_none()
            && matches!(self.sheet.question().extent(), Some(Extent::Rows(..)));
        let player = self
            .sheet
            .awaited()
            .first()
            .copied()
            .filter(|_| is_for_a_card);
        let prompt = player.map(|player| msg!("common-player-n", player).into());
        self.io
            .console
            .language()
            .line(&prompt.unwrap_or(Text::EMPTY))
    }

    /// The rule that the exercise is about, unless naming it is the question.
    fn announced(&self) -> Option<Topic> {
        (self.source.entry()).map_or_else(|| self.sheet.exercise.topic(), BuiltIn::announced)
    }

    fn show(&mut self) -> Result<(), Failure> {
        let mut statement = Statement::with_facts(
            &self.sheet.exercise,
            &self.sheet.posed,
            self.is_on_bare_step()?,
        );
        let is_on_a_rule = self.source.entry().is_some() && self.place.is_none();
        if let Some((rule, part)) = self
            .announced()
            .filter(|_| is_on_a_rule)
            .zip(statement.parts.first_mut())
        {
            part.briefing = Some(msg!(
                "practice-about",
                rule = rule.name,
                summary = rule.summary
            ));
        }
        let mut document = statement.section();
        if self.place.is_some() {
            self.say(document)?;
            return self.put_step();
        }
        document.paragraph(self.sheet.instructions().toned(Tone::Quiet));
        self.say(document)
    }

    fn answer(&mut self, line: &str) -> Result<(), Failure> {
        if let Err(faults) = self.sheet.enter(line) {
            return self.refuse(line, &faults, self.sheet.instructions().into());
        }
        self.latest = self.sheet.answer();
        let marked = self.sheet.mark().map_err(unmarkable)?;
        if marked.is_correct() {
            return self.right(&marked);
        }
        if !self.sheet.awaited().is_empty() {
            return self
                .sheet
                .pairs_so_far()
                .map_or(Ok(()), |so_far| self.say(so_far));
        }
        self.wrong(marked)
    }

    pub fn refuse(&mut self, line: &str, faults: &[Fault], advice: Text) -> Result<(), Failure> {
        if let Some(word) = command::nearest(line, self.io.console.language()) {
            return self.say(msg!("practice-mistyped", word = Text::Plain(word)));
        }
        let mut refusal = match line.contains(char::is_numeric) {
            true => Worksheet::refusal(faults),
            false => vec![Block::Paragraph(advice)].into(),
        };
        refusal.paragraph(msg!("practice-see-help").toned(Tone::Quiet));
        self.say(refusal)
    }

    fn right(&mut self, marked: &Marked) -> Result<(), Failure> {
        self.close(Progress::finish);
        let mut document = Document::default();
        let verdict = match right_part(marked) {
            Some(_) => msg!("practice-accepted"),
            None => msg!("practice-right"),
        };
        document.paragraph(verdict.toned(Tone::Right));
        let remarked = marked
            .questions
            .iter()
            .filter(|q| !q.judged.findings.is_empty());
        document
            .blocks
            .extend(remarked.flat_map(|question| question.blocks()));
        document.paragraph(self.onward());
        self.say(document)
    }

    /// Says what kind of mistake it is and no more, so that a second try is still worth making.
    fn wrong(&mut self, marked: Marked) -> Result<(), Failure> {
        self.sheet.clear_wrong(&marked);
        let first = marked.findings().next();
        let kind = first.map_or(FindingKind::Malformed, |found| found.kind);
        if kind == FindingKind::Malformed {
            let told = self
                .ladder()?
                .and_then(|ladder| ladder.hints.last().cloned());
            return self.say(told.unwrap_or_default());
        }
        self.note(|progress, attempt| progress.answer(attempt, &marked));
        let right_part = right_part(&marked);
        let extent = self.sheet.question().extent();
        let has_right_cards =
            matches!(extent, Some(Extent::Rows(..))) && marked.marks > Marks::ZERO;
        let not_yet = match right_part.is_some() || has_right_cards {
            true => msg!("practice-partly-right").toned(Tone::Strong),
            false => msg!("practice-wrong").toned(Tone::Wrong),
        };
        let verdict = match extent {
            Some(Extent::Seats(_)) => msg!(
                "practice-wrong-pairing",
                count = marked.mistakes(),
                kind = Text::Key(kind.key())
            ),
            Some(Extent::Rows(..)) => msg!("practice-wrong-cards", players = self.sheet.awaited()),
            _ => right_part.unwrap_or(msg!("practice-wrong-reason")),
        };
        self.last_wrong = Some(marked);
        let sentences = vec![not_yet, verdict.into(), msg!("practice-try-again").into()];
        self.say(vec![paragraph(sentences)])
    }

    fn ladder(&self) -> Result<Option<Ladder>, Failure> {
        course::hints(&self.sheet.exercise, &self.latest, None, None).map_err(unmarkable)
    }

    fn hint(&mut self) -> Result<(), Failure> {
        let Some(ladder) = self.ladder()? else {
            return Ok(());
        };
        self.note(Progress::help);
        let still_apply = self
            .given
            .iter()
            .zip(&ladder.hints)
            .take_while(|(old, new)| old == new);
        let level = still_apply.count() + 1;
        self.given = ladder.hints.iter().take(level).cloned().collect();
        match ladder.headed(level) {
            Some(hint) => self.say(vec![hint]),
            None => self.say(msg!("practice-no-more-hints")),
        }
    }

    fn solution(&mut self) -> Result<(), Failure> {
        let mut document = course::solution(&self.sheet.posed).map_err(unmarkable)?;
        let shows_mistakes = !self.sheet.question().question.kind.asks_for_article();
        if let Some(marked) = self
            .last_wrong
            .take()
            .filter(|_| shows_mistakes && !self.is_done)
        {
            let blocks = marked.questions.iter().flat_map(|q| q.blocks());
            document.section(msg!("practice-your-answer"), blocks.collect());
        }
        self.note(Progress::help);
        self.close(Progress::finish);
        document.paragraph(self.onward());
        self.say(document)
    }

    fn why_not(&mut self, text: &str) -> Result<(), Failure> {
        let asked = self
            .sheet
            .placement(text)
            .map(|asked| self.sheet.question().situation.why_not(asked));
        let Some(Ok(told)) = asked.transpose()? else {
            return self.say(msg!("practice-why-what"));
        };
        self.note(Progress::help);
        self.say(told.blocks)
    }

    fn rule(&mut self, query: &str) -> Result<(), Failure> {
        let (exercise, own) = (
            &self.sheet.exercise,
            self.announced().map(|rule| rule.article.number),
        );
        let query = Some(query).filter(|query| !query.is_empty()).or(own);
        let found = exercise
            .subject
            .reference(query, Some(exercise.edition()), false);
        self.say(found.map_or_else(|refusal| refusal, |found| found.document))
    }

    fn note(&mut self, step: impl FnOnce(&mut Progress, &Attempt)) {
        let attempt = Attempt::new(self.source.entry(), &self.sheet.exercise);
        self.io.update(|progress| step(progress, &attempt));
    }

    /// Ends the exercise in this way, unless it is over.
    pub fn close(&mut self, step: fn(&mut Progress, &Attempt)) {
        if std::mem::replace(&mut self.is_done, true) {
            return;
        }
        let is_fresh = matches!(self.source, Source::Fresh);
        self.note(|progress, attempt| {
            step(progress, attempt);
            if is_fresh {
                progress.leave_fresh();
            }
        });
    }

    fn skip(&mut self) -> Ending {
        self.close(Progress::skip);
        Ending::Next
    }
}

fn right_part(marked: &Marked) -> Option<Message> {
    marked.findings().find_map(|found| found.right_part.clone())
}

pub(super) fn unmarkable(why: impl Into<Unmarkable>) -> Failure {
    let name = Path::new("practice");
    input::unmarkable(why, name, name)
}
