//! An answer to one question, typed a line at a time.
//!
//! Each line goes through the reader of answer files, so that every spelling works in both.

use crate::document::{Block, Document, Message, Text, msg};
use crate::exercise::{Answer, CardNote, Citation, Column, Exercise, Reply, Task, column_names};
use crate::formats::{Fault, fault, notation, round_fault};
use crate::subjects::pairing::engine::Wish;
use crate::subjects::pairing::grade::{Marked, Paper, Unmarkable};
use crate::subjects::pairing::rules::Rule;
use crate::tournament::{Attempt, PlayerId, Position};

pub(crate) struct Worksheet {
    paper: Paper,
    task: Task,
    position: Position,
    reply: Reply,
}

impl Worksheet {
    /// For the first question of the exercise.
    pub fn new(exercise: Exercise) -> Result<Worksheet, Fault> {
        let question = exercise.asked().first();
        let task = question.map_or(Task::Pair, |question| question.task.clone());
        let round = question.map_or(exercise.tournament.next_round(), |q| exercise.round_of(q));
        let position = (exercise.tournament.position_before(round))
            .map_err(|why| round_fault(&why, round, None))?;
        Ok(Worksheet {
            paper: Paper::new(exercise),
            task,
            position,
            reply: Reply::default(),
        })
    }

    pub fn exercise(&self) -> &Exercise {
        self.paper.exercise()
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How to type the answer.
    pub fn instructions(&self) -> Message {
        let code = |text: &str| Text::Code(text.to_owned());
        let article = code(
            Rule::InitialRanking
                .article(self.position.edition)
                .unwrap_or_default(),
        );
        match &self.task {
            Task::Pair if self.present().count() % 2 == 1 => {
                msg!("course-type-pairs", example = code("11-22 33-44 55 bye"))
            }
            Task::Pair => msg!("course-type-pairs", example = code("11-22 33-44")),
            Task::Cards { columns, .. } => {
                let example: Vec<&str> = columns.iter().map(|&column| sample(column)).collect();
                msg!("course-type-card", example = code(&example.join(" ")))
            }
            Task::SpotError { .. } => {
                let example = Text::Run(vec![code("11-22"), article]);
                msg!("course-type-error", example = example)
            }
            Task::WhyNot(_) => msg!("course-type-article", example = article),
        }
    }

    /// Takes in a line. Pairs add to those before them, unless they name one of the same players.
    /// A card is the next one's, unless it begins with its player and a colon.
    pub fn enter(&mut self, line: &str) -> Result<(), Vec<Fault>> {
        match self.task.clone() {
            Task::Pair => self.enter_pairs(line)?,
            Task::Cards { columns, .. } => {
                let mut cards = line
                    .split([';', '؛'])
                    .filter(|card| !card.trim().is_empty());
                cards.try_for_each(|card| self.enter_card(card, &columns))?;
            }
            Task::SpotError { .. } => self.reply = self.read_error(line)?,
            Task::WhyNot(_) => self.reply = self.read_article(line)?,
        }
        Ok(())
    }

    /// Why a line was refused. Its place in a file would mean nothing to whoever typed it.
    pub fn refusal(faults: &[Fault]) -> Document {
        let said = |fault: &Fault| [fault.cause.clone(), fault.remedy.clone()].map(Text::from);
        let first = faults
            .first()
            .map(|fault| Block::Paragraph(Text::Run(said(fault).into())));
        Vec::from_iter(first).into()
    }

    /// What has been entered, finished or not.
    pub fn answer(&self) -> Answer {
        Answer {
            numbered: [(1, self.reply.clone())].into(),
            ..Answer::default()
        }
    }

    pub fn mark(&self) -> Result<Marked, Unmarkable> {
        self.paper.mark(&self.answer(), None)
    }

    /// The players whose pair or card is still to come. None are, once the pairs have a fault.
    pub fn awaited(&self) -> Vec<PlayerId> {
        let mut awaited: Vec<PlayerId> = self.present().collect();
        match &self.task {
            Task::Pair => {
                let placed = self
                    .reply
                    .pairing
                    .as_ref()
                    .map(Attempt::players)
                    .unwrap_or_default();
                let everyone = awaited.len();
                awaited.retain(|player| !placed.contains(player));
                if awaited.len() + placed.len() > everyone {
                    awaited.clear();
                }
            }
            Task::Cards { players, .. } => {
                let has_card = |player| self.reply.working.cards.iter().any(|c| c.player == player);
                awaited.retain(|p| (players.is_empty() || players.contains(p)) && !has_card(*p));
            }
            Task::SpotError { .. } | Task::WhyNot(_) => awaited.clear(),
        }
        awaited
    }

    /// For pairs that are not finished: those so far, and who is left.
    pub fn pairs_so_far(&self) -> Option<Message> {
        let attempt = self.reply.pairing.as_ref()?;
        let bye = |&player| msg!("course-bye", player = player).into();
        let given = attempt
            .pairs
            .iter()
            .map(|&pair| Text::from(pair))
            .chain(attempt.byes.iter().map(bye));
        Some(msg!(
            "course-so-far",
            given = Text::List(given.collect()),
            players = self.awaited()
        ))
    }

    /// Makes room for another try. Cards that were right stay.
    pub fn rub_out(&mut self, marked: &Marked) {
        let is_wrong = |player| {
            marked
                .findings()
                .any(|found| found.players.contains(&player))
        };
        let mut cards = std::mem::take(&mut self.reply).working.cards;
        cards.retain(|card| !is_wrong(card.player));
        self.reply.working.cards = cards;
    }

    /// Two players, or one who is to have the bye.
    pub fn wish(&self, text: &str) -> Option<Wish> {
        let as_board = || Some(self.read(text).ok()?.pairing?.players());
        let as_list = || Some(self.read_keys(&[("wrong", quoted(text))]).ok()?.players);
        match as_board().or_else(as_list)?[..] {
            [first, second] => Some(Wish::Pair([first, second])),
            [player] => Some(Wish::Bye(player)),
            _ => None,
        }
    }

    fn present(&self) -> impl Iterator<Item = PlayerId> {
        let present = self
            .position
            .players
            .iter()
            .filter(|standing| standing.present);
        present.map(|standing| standing.player)
    }

    fn read(&self, text: &str) -> Result<Reply, Vec<Fault>> {
        Ok(self.paper.read(text.as_bytes())?.value.unnumbered)
    }

    /// Reads these keys as an answer file would have them.
    fn read_keys(&self, keys: &[(&str, String)]) -> Result<Reply, Vec<Fault>> {
        let lines = keys.iter().map(|(key, value)| format!("{key}: {value}\n"));
        self.read(&format!("format: 1\n{}", lines.collect::<String>()))
    }

    fn enter_pairs(&mut self, line: &str) -> Result<(), Vec<Fault>> {
        let mut new = self.read(line)?.pairing.unwrap_or_default();
        let attempt = self.reply.pairing.get_or_insert_default();
        let placed = attempt.players();
        if new.players().iter().any(|player| placed.contains(player)) {
            *attempt = Attempt::default();
        }
        attempt.pairs.append(&mut new.pairs);
        attempt.byes.append(&mut new.byes);
        Ok(())
    }

    fn enter_card(&mut self, text: &str, columns: &[Column]) -> Result<(), Vec<Fault>> {
        let labelled = text.split_once(':').and_then(|(label, rest)| {
            Some((
                notation::player_number(&notation::plain_text(label.trim()))?,
                rest,
            ))
        });
        let next = || Some((*self.awaited().first()?, text));
        let refusal = || {
            let remedy = msg!(
                "course-card-entries-fix",
                columns = Text::And(column_names(columns))
            );
            vec![fault!("course-card-entries").with_remedy(remedy)]
        };
        let (player, text) = labelled.or_else(next).ok_or_else(refusal)?;
        let words = text
            .split_whitespace()
            .map(|word| word.trim_matches([',', '،']));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        if words.len() != columns.len() {
            return Err(refusal());
        }
        let entry = |(column, word): (&Column, &str)| format!("{}: {}", column.key(), quoted(word));
        let entries: Vec<String> = columns.iter().zip(words).map(entry).collect();
        let card = format!("{{{player}: {{{}}}}}", entries.join(", "));
        let new: Vec<CardNote> = self.read_keys(&[("cards", card)])?.working.cards;
        self.reply.working.cards.retain(|old| old.player != player);
        self.reply.working.cards.extend(new);
        Ok(())
    }

    fn read_article(&self, text: &str) -> Result<Reply, Vec<Fault>> {
        let reply = self.read_keys(&[("article", quoted(text))])?;
        match &reply.article {
            Some(Citation::Nothing) => Ok(reply),
            Some(cited) if cited.rule(self.position.edition).is_some() => Ok(reply),
            _ => Err(vec![fault!(
                "course-no-article",
                edition = self.position.edition
            )]),
        }
    }

    /// A pair or a bye with an article after it or before it; or the word for no error.
    fn read_error(&self, text: &str) -> Result<Reply, Vec<Fault>> {
        let words: Vec<&str> = text
            .split([' ', '\t', ',', '،', ':'])
            .filter(|w| !w.is_empty())
            .collect();
        let count = words.len();
        // An article such as C.04.2 3.6 has two words, and its second alone is another article.
        let last = [2, 1].map(|length| words.split_at_checked(count.checked_sub(length)?));
        let first = [1, 2].map(|length| words.split_at_checked(length).map(|(a, b)| (b, a)));
        let read = |(wrong, article): (&[&str], &[&str])| {
            let article = self.read_article(&article.join(" ")).ok()?.article;
            let reply = self
                .read_keys(&[("wrong", quoted(&wrong.join(" ")))])
                .ok()?;
            (!reply.players.is_empty()).then_some(Reply { article, ..reply })
        };
        let no_error = || {
            let reply = self.read_article(text).ok()?;
            (reply.article == Some(Citation::Nothing)).then_some(reply)
        };
        let reply = last
            .into_iter()
            .chain(first)
            .flatten()
            .find_map(read)
            .or_else(no_error);
        reply.ok_or_else(|| {
            vec![fault!(
                "course-no-error-named",
                edition = self.position.edition
            )]
        })
    }
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn sample(column: Column) -> &'static str {
    match column {
        Column::Score => "7.5",
        Column::Difference => "-1",
        Column::Prefers => "W",
        Column::Strength => "strong",
        Column::Float => "down",
        Column::EarlierFloat => "none",
    }
}
