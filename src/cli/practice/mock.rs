//! `swisstrace practice --mock`.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::command::{self, Command};
use super::dialogue::Dialogue;
use super::keyboard::{Keyboard, read_line};
use super::turn::unmarkable;
use crate::cli::store::Store;
use crate::cli::{Console, Failure, generate};
use crate::course::{Mock, MockResult, Statement, Worksheet};
use crate::document::{Document, Message, Section, Text, Tone, bullets, code, msg, paragraph};
use crate::exercise::written;
use crate::formats::notation::{plain_text, whole_number};
use crate::subject::{Record, Value};
use crate::subjects::SubjectId;
use crate::tournament::Edition;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// Sit a timed mock exam, on all subjects unless one is named: no hints, and marks at the end
    #[arg(long, conflicts_with_all = ["id", "progress", "guided", "every_step"])]
    pub mock: bool,

    /// The time for the mock exam [default: 10 for each question]
    #[arg(long, value_name = "N", requires = "mock", value_parser = minutes)]
    minutes: Option<u16>,

    /// The same seed gives the same mock exam [default: a new one]
    #[arg(long, value_name = "S", requires = "mock")]
    seed: Option<u64>,
}

fn minutes(text: &str) -> Result<u16, String> {
    let (least, most) = Mock::MINUTES.into_inner();
    Mock::minutes(text).ok_or_else(|| format!("give a whole number from {least} to {most}"))
}

struct Sitting<'a> {
    io: Dialogue<'a>,
    mock: &'a Mock,
    sheets: Vec<Worksheet>,
    /// The place of the question that is being answered.
    at: usize,
    deadline: Instant,
}

#[derive(PartialEq)]
enum Ending {
    HandedIn,
    Abandoned,
}

pub(super) fn run(
    args: &Args,
    (subject, edition): (Option<SubjectId>, Edition),
    store: Store,
    console: &mut Console,
) -> Result<(), Failure> {
    let seed = args.seed.unwrap_or_else(generate::fresh_seed);
    let bar = console.progress(msg!("mock-setting"), 100);
    let step = |done, total: usize| bar.set_position((100 * done / total.max(1)) as u64);
    let mock = &Mock::set(subject, edition, seed, &step).map_err(Failure::bad_input)?;
    drop(bar);
    let sheets = mock.exercises().iter().cloned().map(Worksheet::new);
    let sheets = sheets.collect::<Result<_, _>>().map_err(unmarkable)?;
    let minutes = args.minutes.unwrap_or(mock.usual_minutes());
    let terms = [mock.terms(minutes), msg!("mock-seed", seed = code(seed))];
    let blocks = vec![paragraph(terms), paragraph([msg!("mock-commands")])];
    console.print(Section::new(mock.title(), blocks))?;
    let keyboard = Keyboard::new();
    let mut io = Dialogue {
        console,
        store,
        keyboard,
    };
    if io.keyboard.is_terminal {
        io.say(msg!("mock-begin"))?;
        let line = io.keyboard.ask("", io.console)?;
        let language = io.console.language();
        if line
            .is_none_or(|line| matches!(command::parse(&line, language), Some((Command::Quit, _))))
        {
            return Ok(());
        }
    }
    let mut sitting = Sitting {
        io,
        mock,
        sheets,
        at: 0,
        deadline: Instant::now() + Duration::from_secs(60 * u64::from(minutes)),
    };
    match sitting.answer_all()? {
        Ending::HandedIn => sitting.mark(),
        Ending::Abandoned => sitting.io.say(msg!("mock-abandoned")),
    }
}

impl Sitting<'_> {
    fn answer_all(&mut self) -> Result<Ending, Failure> {
        self.show(0)?;
        let language = self.io.console.language();
        while let Some(line) = self.ask()? {
            if command::after("finish", &line, language).is_some() {
                break;
            }
            if let Some(number) = command::after("go", &line, language) {
                self.go(number)?;
                continue;
            }
            match command::parse(&line, language) {
                Some((Command::Quit, _)) => return Ok(Ending::Abandoned),
                Some((Command::Skip, _)) => self.show((self.at + 1) % self.sheets.len())?,
                Some((Command::Show, _)) => self.show(self.at)?,
                Some((Command::Help, _)) => {
                    let instructions = self.sheets[self.at].instructions();
                    self.io
                        .say(vec![paragraph([msg!("mock-commands"), instructions])])?
                }
                Some(_) => self.io.say(msg!("mock-no-help"))?,
                None if line.is_empty() => {}
                None => self.enter(&line)?,
            }
        }
        Ok(Ending::HandedIn)
    }

    /// `None` at the end of the input, and when the time is up.
    fn ask(&mut self) -> Result<Option<String>, Failure> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        let minutes = left.as_secs_f64() / 60.0;
        let prompt = msg!(
            "mock-prompt",
            number = self.at + 1,
            minutes = minutes.ceil() as usize
        );
        let mut prompt = self.io.console.language().line(&prompt.into());
        if let Some(player) = self.sheets[self.at].awaited_card() {
            let whose = msg!("common-player-n", player).into();
            prompt = format!("{prompt} · {}", self.io.console.language().line(&whose));
        }
        let is_terminal = self.io.keyboard.is_terminal;
        if is_terminal {
            self.io.console.text(&format!("\n{prompt}> "))?;
        }
        // The clock must be able to end the exam while a line is awaited.
        let (sender, typed) = mpsc::channel();
        std::thread::spawn(move || sender.send(read_line()));
        match typed.recv_timeout(left) {
            Ok(Some(line)) if !left.is_zero() => {
                self.io.keyboard.echo(&prompt, &line, self.io.console)?;
                return Ok(Some(line));
            }
            Ok(None) => {}
            Err(RecvTimeoutError::Timeout) if is_terminal => {
                self.io.console.text("\n")?;
                self.io.say(vec![paragraph([
                    msg!("mock-time-up"),
                    msg!("mock-see-marks"),
                ])])?;
                // A half-typed line would otherwise go to the shell.
                let _ = typed.recv();
            }
            _ => self.io.say(msg!("mock-time-up"))?,
        }
        Ok(None)
    }

    fn go(&mut self, number: &str) -> Result<(), Failure> {
        let count = self.sheets.len();
        match whole_number(&plain_text(number)).map(|number| number as usize) {
            Some(number) if (1..=count).contains(&number) => self.show(number - 1),
            _ => self.io.say(msg!("mock-which-question", count)),
        }
    }

    fn show(&mut self, place: usize) -> Result<(), Failure> {
        self.at = place;
        let sheet = &self.sheets[place];
        let mut question = Statement::new(&sheet.exercise, &sheet.posed).section();
        question.heading = self.mock.heading(place + 1, sheet.question().out_of).into();
        question.paragraph(sheet.instructions().toned(Tone::Quiet));
        question
            .blocks
            .extend(as_it_stands(sheet).map(|said| paragraph([said])));
        self.io.say(question)
    }

    /// A finished answer leads to the next question that has none.
    fn enter(&mut self, line: &str) -> Result<(), Failure> {
        let sheet = &mut self.sheets[self.at];
        if let Err(faults) = sheet.enter(line) {
            let mut refusal = Worksheet::refusal(&faults);
            refusal.paragraph(msg!("practice-see-help").toned(Tone::Quiet));
            return self.io.say(refusal);
        }
        if !is_answered(sheet) {
            return sheet
                .pairs_so_far()
                .map_or(Ok(()), |said| self.io.say(said));
        }
        as_it_stands(sheet).map_or(Ok(()), |said| self.io.say(said))?;
        let count = self.sheets.len();
        let mut later = (1..count).map(|step| (self.at + step) % count);
        match later.find(|&place| !is_answered(&self.sheets[place])) {
            Some(place) => self.show(place),
            None => self.io.say(msg!("mock-all-answered")),
        }
    }

    fn mark(&mut self) -> Result<(), Failure> {
        let (mock, replies) = (self.mock, self.sheets.iter().map(reply).collect());
        let result = self.io.update(|progress| mock.hand_in(replies, progress));
        let result = result.map_err(unmarkable)?;
        let mut revise = Section::titled(msg!("mock-revise"));
        revise.paragraph(result.advice());
        let rules = result
            .to_revise
            .iter()
            .map(|own| MockResult::reminder(&own.1));
        revise
            .blocks
            .extend((rules.len() > 0).then(|| bullets(rules)));
        self.io.say(result.marked.feedback(None))?;
        self.io.say(Document::from(revise))
    }
}

fn reply(sheet: &Worksheet) -> Record {
    let mut replies = sheet.answer().numbered.into_values();
    replies.next().unwrap_or_default()
}

fn is_answered(sheet: &Worksheet) -> bool {
    !reply(sheet).is_blank() && sheet.awaited().is_empty()
}

/// What has been entered, with no word on whether it is right.
fn as_it_stands(sheet: &Worksheet) -> Option<Message> {
    let reply = Some(reply(sheet)).filter(|reply| !reply.is_blank())?;
    let answer = match &reply.0[..] {
        [(_, Value::ByPlayer(cards))] => Text::list(
            (cards.iter()).map(|(player, card)| code(format!("{player}: {}", typed(card)))),
        ),
        _ => code(typed(&reply)),
    };
    Some(msg!("mock-your-answer", answer))
}

fn typed(record: &Record) -> String {
    let values = record.0.iter().map(|(_, value)| written(value));
    Vec::from_iter(values)
        .join(" ")
        .replace(['[', ']', '"'], "")
}
