//! The reply to one question, typed a line at a time.

use crate::document::{Document, Message, Text, code, msg, paragraph};
use crate::exercise::{Answer, Exercise, Posed, read_typed, written};
use crate::formats::notation::{self, COMMAS, SEMICOLONS};
use crate::formats::{Fault, Roster, fault};
use crate::marking::{Marked, Paper};
use crate::subject::{
    ARTICLE, Citation, Extent, Field, Input, PAIRINGS, Record, Shape, Unmarkable, Value, WRONG,
};
use crate::tournament::{Attempt, Placement, PlayerId, Score};

pub(crate) struct Worksheet {
    pub exercise: Exercise,
    /// It is never empty, and the worksheet is for the first.
    pub posed: Vec<Posed>,
    roster: Roster,
    reply: Record,
}

impl Worksheet {
    pub fn new(exercise: Exercise) -> Result<Worksheet, Fault> {
        Ok(Worksheet {
            posed: exercise.pose()?,
            roster: exercise.setting.roster(),
            reply: Record::default(),
            exercise,
        })
    }

    pub fn question(&self) -> &Posed {
        &self.posed[0]
    }

    /// How to type the answer.
    pub fn instructions(&self) -> Message {
        let inputs = &self.question().form.inputs;
        let example = Text::run(inputs.iter().map(|input| self.example(input.field)));
        match self.question().extent() {
            Some(Extent::Seats(players)) if players.len() % 2 == 1 => {
                msg!("course-type-pairs", example = code("11-22 33-44 55 bye"))
            }
            Some(Extent::Seats(_)) => msg!("course-type-pairs", example = code("11-22 33-44")),
            Some(Extent::Rows(_, columns)) => {
                let example = Vec::from_iter(columns.iter().map(|column| sample(column)));
                msg!("course-type-card", example = code(example.join(" ")))
            }
            Some(Extent::Among(_)) => msg!("course-type-error", example),
            _ if self.question().question.kind.asks_for_article() => {
                msg!("course-type-article", example)
            }
            _ => msg!("course-type-answer", example),
        }
    }

    fn example(&self, field: &Field) -> Text {
        let topics = self.exercise.subject.topics(self.exercise.edition());
        let article = topics.first().filter(|_| field.shape == Shape::Article);
        code(article.map_or(sample(field), |first| first.article.number.into()))
    }

    /// Takes in a line. Pairs add to those before them, unless they name one of the same players.
    /// A card is the next one's, unless it begins with its player and a colon.
    pub fn enter(&mut self, line: &str) -> Result<(), Vec<Fault>> {
        let inputs = &self.posed[0].form.inputs;
        match &inputs[..] {
            [
                Input {
                    field,
                    extent: Extent::Seats(_),
                    ..
                },
            ] => {
                let (old, new) = (self.reply.pairing(), self.read(field, line)?);
                let (new, placed) = (new.pairing(), old.players());
                let starts_again = new.players().iter().any(|player| placed.contains(player));
                let mut all = if starts_again {
                    Attempt::default()
                } else {
                    old.clone()
                };
                all.pairs.extend(&new.pairs);
                all.byes.extend(&new.byes);
                self.reply = Record(vec![(field, Value::Boards(all))]);
            }
            [
                Input {
                    field,
                    label,
                    extent: Extent::Rows(_, columns),
                },
            ] => {
                for card in line
                    .split(SEMICOLONS)
                    .filter(|card| !card.trim().is_empty())
                {
                    let (player, card) = self.read_card(card, columns, label)?;
                    let mut cards = self.reply.by_player(field).unwrap_or_default().to_vec();
                    cards.retain(|old| old.0 != player);
                    cards.push((player, card));
                    self.reply = Record(vec![(field, Value::ByPlayer(cards))]);
                }
            }
            [only] => self.reply = self.read(only.field, line)?,
            [first, second] if *second.field == ARTICLE => {
                self.reply = self.read_with_article(first.field, line)?
            }
            _ => {
                let fields = Vec::from_iter(inputs.iter().map(|input| input.field));
                let labels = Text::and(inputs.iter().map(|input| input.label.clone()));
                self.reply = self.read_words(line, &fields, &labels)?;
            }
        }
        Ok(())
    }

    /// Why a line was refused. Its place in a file would mean nothing to whoever typed it.
    pub fn refusal(faults: &[Fault]) -> Document {
        let said = |fault: &Fault| paragraph([fault.cause.clone(), fault.remedy.clone()]);
        Vec::from_iter(faults.first().map(said)).into()
    }

    /// What has been entered, finished or not.
    pub fn answer(&self) -> Answer {
        let reply = Some((1, self.reply.clone())).filter(|reply| !reply.1.is_blank());
        Answer {
            numbered: reply.into_iter().collect(),
            ..Answer::default()
        }
    }

    pub fn mark(&self) -> Result<Marked, Unmarkable> {
        Paper::new(self.exercise.clone()).mark(&self.answer(), None)
    }

    /// The players whose pair or card is still to come. None are, once the pairs have a fault.
    pub fn awaited(&self) -> Vec<PlayerId> {
        let (players, placed) = match self.question().form.inputs.first() {
            Some(Input {
                extent: Extent::Seats(players),
                ..
            }) => (players, self.reply.pairing().players()),
            Some(Input {
                field,
                extent: Extent::Rows(players, _),
                ..
            }) => {
                let cards = self.reply.by_player(field).unwrap_or_default().iter();
                (
                    players,
                    cards
                        .map(|card| card.0)
                        .filter(|p| players.contains(p))
                        .collect(),
                )
            }
            _ => return Vec::new(),
        };
        let awaited = Vec::from_iter(players.iter().copied().filter(|p| !placed.contains(p)));
        if awaited.len() + placed.len() > players.len() {
            Vec::new()
        } else {
            awaited
        }
    }

    /// For pairs that are not finished: those so far, and who is left.
    pub fn pairs_so_far(&self) -> Option<Message> {
        let attempt = self.reply.boards(&PAIRINGS)?;
        let byes = attempt
            .byes
            .iter()
            .map(|&player| msg!("course-bye", player).into());
        let given = attempt
            .pairs
            .iter()
            .map(|&pair| Text::from(pair))
            .chain(byes);
        Some(msg!(
            "course-so-far",
            given = Text::list(given),
            players = self.awaited()
        ))
    }

    /// Makes room for another try. Cards that were right stay.
    pub fn clear_wrong(&mut self, marked: &Marked) {
        self.reply.0.retain_mut(|(_, value)| {
            let Value::ByPlayer(cards) = value else {
                return false;
            };
            cards.retain(|card| {
                !marked
                    .findings()
                    .any(|found| found.players.contains(&card.0))
            });
            !cards.is_empty()
        });
    }

    /// Two players, or one who is to have the bye.
    pub fn placement(&self, text: &str) -> Option<Placement> {
        let as_board = || Some(self.read(&PAIRINGS, text).ok()?.pairing().players());
        let as_list = || Some(self.read(&WRONG, text).ok()?.players(&WRONG)?.to_vec());
        match as_board().or_else(as_list)?[..] {
            [first, second] => Some(Placement::Pair([first, second])),
            [player] => Some(Placement::Bye(player)),
            _ => None,
        }
    }

    /// At a prompt, what is no article at all is more likely a slip of typing than an answer.
    fn read(&self, field: &'static Field, text: &str) -> Result<Record, Vec<Fault>> {
        let read = read_typed(field, text, &self.roster)?;
        let is_known = read.article(field) == Some(&Citation::Nothing)
            || self.question().cited(&read).is_some();
        match *field != ARTICLE || is_known {
            true => Ok(read),
            false => Err(vec![fault!(
                "course-no-article",
                edition = self.exercise.edition()
            )]),
        }
    }

    fn read_card(
        &self,
        text: &str,
        columns: &[&'static Field],
        names: &Text,
    ) -> Result<(PlayerId, Record), Vec<Fault>> {
        let labelled = text.split_once(':').and_then(|(label, rest)| {
            Some((notation::player_number(&notation::plain_text(label))?, rest))
        });
        let (player, text) = labelled
            .or_else(|| Some((*self.awaited().first()?, text)))
            .ok_or_else(|| incomplete(names))?;
        Ok((player, self.read_words(text, columns, names)?))
    }

    /// A word for each field.
    fn read_words(
        &self,
        text: &str,
        fields: &[&'static Field],
        names: &Text,
    ) -> Result<Record, Vec<Fault>> {
        let words = text
            .split_whitespace()
            .map(|word| word.trim_matches(COMMAS));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        if words.len() != fields.len() {
            return Err(incomplete(names));
        }
        let mut record = Record::default();
        for (field, word) in fields.iter().zip(words) {
            record.0.extend(self.read(field, word)?.0);
        }
        Ok(record)
    }

    /// A value with an article after it or before it; or the word for no error.
    fn read_with_article(&self, field: &'static Field, text: &str) -> Result<Record, Vec<Fault>> {
        let words = text.split(|c: char| c.is_whitespace() || c == ':' || COMMAS.contains(&c));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        // An article such as C.04.2 3.6 has two words, and its second alone is another article.
        let last = [2, 1].map(|length| words.split_at_checked(words.len().checked_sub(length)?));
        let first = [1, 2].map(|length| words.split_at_checked(length).map(|(a, b)| (b, a)));
        let read = |(value, article): (&[&str], &[&str])| {
            let value = self.read(field, &value.join(" ")).ok()?.without_empty();
            let article = self.read(&ARTICLE, &article.join(" ")).ok()?;
            (!value.is_blank()).then(|| Record([value.0, article.0].concat()))
        };
        let no_error = || {
            self.read(&ARTICLE, text)
                .ok()
                .filter(|reply| reply.article(&ARTICLE) == Some(&Citation::Nothing))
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
                edition = self.exercise.edition()
            )]
        })
    }
}

fn incomplete(names: &Text) -> Vec<Fault> {
    vec![
        fault!("course-card-entries")
            .with_remedy(msg!("course-card-entries-fix", columns = names.clone())),
    ]
}

fn sample(field: &Field) -> String {
    match field.shape {
        Shape::Score => written(&Value::Score(Score::from_hundredths(750))),
        Shape::Signed => written(&Value::Signed(-1)),
        Shape::Word([first, ..], _) => written(&Value::Word(first)),
        _ => "11-22".into(),
    }
}
