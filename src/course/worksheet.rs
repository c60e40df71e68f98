//! The reply to one question, typed a line at a time.

use crate::document::{Document, Message, Text, code, msg, paragraph};
use crate::exercise::{Answer, Exercise, Posed, ShortForm, read_typed, written};
use crate::formats::{Fault, Roster};
use crate::marking::{Marked, Paper};
use crate::subject::{Extent, Field, PAIRINGS, Record, Shape, Unmarkable, Value, WRONG};
use crate::tournament::{Placement, PlayerId, Score};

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
        if let Some(own) = self.question().task.typing() {
            return own;
        }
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

    /// Takes in a line, in the short form that the instructions teach.
    pub fn enter(&mut self, line: &str) -> Result<(), Vec<Fault>> {
        ShortForm::new(&self.posed[0], &self.roster).enter(&mut self.reply, line)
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

    pub fn awaited(&self) -> Vec<PlayerId> {
        ShortForm::new(self.question(), &self.roster).awaited(&self.reply)
    }

    /// The player whose card is to be typed next.
    pub fn awaited_card(&self) -> Option<PlayerId> {
        let has_cards = matches!(self.question().extent(), Some(Extent::Rows(..)));
        self.awaited().first().copied().filter(|_| has_cards)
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
        let as_board = || {
            Some(
                read_typed(&PAIRINGS, text, &self.roster)
                    .ok()?
                    .pairing()
                    .players(),
            )
        };
        let as_list = || {
            Some(
                read_typed(&WRONG, text, &self.roster)
                    .ok()?
                    .players(&WRONG)?
                    .to_vec(),
            )
        };
        match as_board().or_else(as_list)?[..] {
            [first, second] => Some(Placement::Pair([first, second])),
            [player] => Some(Placement::Bye(player)),
            _ => None,
        }
    }
}

/// How a value of the field may be typed.
pub(crate) fn sample(field: &Field) -> String {
    match field.shape {
        Shape::Score | Shape::Number => written(&Value::Score(Score::from_hundredths(750))),
        Shape::Signed => written(&Value::Signed(-1)),
        Shape::Word([first, ..], _) => written(&Value::Word(first)),
        _ => "11-22".into(),
    }
}
