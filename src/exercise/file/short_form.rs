//! A reply in a few words and no keys: `3-5 5.2.3` for an error, `2 +1 B none` for a card.

use super::read_typed;
use crate::document::{Text, msg};
use crate::exercise::Posed;
use crate::formats::notation::{self, COMMAS, SEMICOLONS};
use crate::formats::{Fault, Roster, fault, quoted};
use crate::subject::{ARTICLE, Citation, Extent, Field, Input, Record, Shape, Value};
use crate::tournament::{Attempt, Edition, PlayerId};

#[derive(Clone, Copy)]
pub(crate) struct ShortForm<'a> {
    question: &'a Posed,
    roster: &'a Roster,
}

impl<'a> ShortForm<'a> {
    pub fn new(question: &'a Posed, roster: &'a Roster) -> ShortForm<'a> {
        ShortForm { question, roster }
    }

    fn edition(self) -> Edition {
        self.question.edition.unwrap_or_default()
    }

    /// Takes in a line. Pairs add to those before them, unless they name one of the same players.
    /// A card is the next one's, unless it begins with its player and a colon.
    pub fn enter(self, reply: &mut Record, line: &str) -> Result<(), Vec<Fault>> {
        let inputs = &self.question.form.inputs;
        match &inputs[..] {
            [
                Input {
                    field,
                    extent: Extent::Seats(_),
                    ..
                },
            ] => {
                let (old, new) = (reply.pairing(), self.read(field, line)?);
                let (new, placed) = (new.pairing(), old.players());
                let starts_again = new.players().iter().any(|player| placed.contains(player));
                let mut all = if starts_again {
                    Attempt::default()
                } else {
                    old.clone()
                };
                all.pairs.extend(&new.pairs);
                all.byes.extend(&new.byes);
                *reply = Record(vec![(field, Value::Boards(all))]);
            }
            [
                Input {
                    field,
                    label,
                    extent: Extent::Rows(_, columns),
                    ..
                },
            ] => {
                for card in line
                    .split(SEMICOLONS)
                    .filter(|card| !card.trim().is_empty())
                {
                    let (player, card) = self.read_card(reply, card, columns, label)?;
                    let mut cards = reply.by_player(field).unwrap_or_default().to_vec();
                    cards.retain(|old| old.0 != player);
                    cards.push((player, card));
                    *reply = Record(vec![(field, Value::ByPlayer(cards))]);
                }
            }
            [steps @ .., result] if steps.iter().any(|own| own.is_step) => {
                *reply = self.read_steps(steps, result, line)?
            }
            [only] => *reply = self.read(only.field, line)?,
            [first, second] if *second.field == ARTICLE => {
                *reply = self.read_with_article(first.field, line)?
            }
            _ => {
                let fields = Vec::from_iter(inputs.iter().map(|input| input.field));
                let labels = Text::and(inputs.iter().map(|input| input.label.clone()));
                *reply = self.read_words(line, &fields, &labels)?;
            }
        }
        Ok(())
    }

    /// The players whose pair or card is still to come. None are, once the pairs have a fault.
    pub fn awaited(self, reply: &Record) -> Vec<PlayerId> {
        let (players, placed) = match self.question.form.inputs.first() {
            Some(Input {
                extent: Extent::Seats(players),
                ..
            }) => (players, reply.pairing().players()),
            Some(Input {
                field,
                extent: Extent::Rows(players, _),
                ..
            }) => {
                let cards = reply.by_player(field).unwrap_or_default().iter();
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

    /// At a prompt, what is no article at all is more likely a slip of typing than an answer.
    pub fn read(self, field: &'static Field, text: &str) -> Result<Record, Vec<Fault>> {
        let read = read_typed(field, text, self.roster)?;
        let is_known =
            read.article(field) == Some(&Citation::Nothing) || self.question.cited(&read).is_some();
        match *field != ARTICLE || is_known {
            true => Ok(read),
            false => Err(vec![fault!("course-no-article", edition = self.edition())]),
        }
    }

    fn read_card(
        self,
        reply: &Record,
        text: &str,
        columns: &[&'static Field],
        names: &Text,
    ) -> Result<(PlayerId, Record), Vec<Fault>> {
        let labelled = text.split_once(':').and_then(|(label, rest)| {
            Some((notation::player_number(&notation::plain_text(label))?, rest))
        });
        let (player, text) = labelled
            .or_else(|| Some((*self.awaited(reply).first()?, text)))
            .ok_or_else(|| incomplete(names))?;
        Ok((player, self.read_words(text, columns, names)?))
    }

    fn unclear(self, text: &str) -> Vec<Fault> {
        let cause = msg!("exercise-unclear", text = quoted(text));
        vec![Fault::new(cause).with_remedy(self.question.typing_advice())]
    }

    /// The result comes last, after any steps of the working. Semicolons or `=` part them.
    fn read_steps(self, steps: &[Input], result: &Input, text: &str) -> Result<Record, Vec<Fault>> {
        let parts = text
            .trim()
            .trim_end_matches(SEMICOLONS)
            .split(|c| "=\n".contains(c) || SEMICOLONS.contains(&c));
        let mut parts = Vec::from_iter(parts.map(str::trim));
        let has_lists = steps
            .iter()
            .chain([result])
            .any(|own| own.field.shape == Shape::Numbers);
        if parts.len() == 1 && !has_lists && text.split_whitespace().count() == steps.len() + 1 {
            parts = text
                .split_whitespace()
                .map(|own| own.trim_matches(COMMAS))
                .collect();
        }
        let last = parts.pop().unwrap_or_default();
        let refusal = || self.unclear(text);
        // Among single numbers, nothing tells which were left out.
        let is_in_doubt = (1..steps.len()).contains(&parts.len())
            && steps.iter().any(|own| own.field.shape != Shape::Numbers);
        if parts.len() > steps.len() || is_in_doubt {
            return Err(refusal());
        }
        let mut record = Record::default();
        for (input, part) in steps.iter().zip(parts).chain([(result, last)]) {
            if !["", "?", "؟"].contains(&part) {
                record
                    .0
                    .extend(self.read(input.field, part).map_err(|_| refusal())?.0);
            }
        }
        Ok(record)
    }

    /// A word for each of these fields.
    pub fn values(self, text: &str, fields: &[&'static Field]) -> Result<Record, Vec<Fault>> {
        let names = Text::and(fields.iter().map(|field| field.title()));
        if let [only] = fields
            && matches!(only.shape, Shape::Number | Shape::Numbers)
        {
            return self.read(only, text);
        }
        let read = self.read_words(text, fields, &names)?;
        match fields.iter().all(|field| read.get(field).is_some()) {
            true => Ok(read),
            false => Err(incomplete(&names)),
        }
    }

    /// A word for each field, or a question mark for one that is left blank.
    fn read_words(
        self,
        text: &str,
        fields: &[&'static Field],
        names: &Text,
    ) -> Result<Record, Vec<Fault>> {
        let words = text
            .split_whitespace()
            .map(|word| word.trim_matches(COMMAS));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        let may_stop_short = self.question.task.typing().is_some() && !words.is_empty();
        if words.len() > fields.len() || words.len() < fields.len() && !may_stop_short {
            return Err(match self.question.task.typing() {
                Some(_) => self.unclear(text),
                None => incomplete(names),
            });
        }
        let mut record = Record::default();
        for (field, word) in fields
            .iter()
            .zip(words)
            .filter(|own| !["?", "؟"].contains(&own.1))
        {
            record.0.extend(self.read(field, word)?.0);
        }
        Ok(record)
    }

    /// A value with an article after it or before it; or the word for no error.
    fn read_with_article(self, field: &'static Field, text: &str) -> Result<Record, Vec<Fault>> {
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
        reply.ok_or_else(|| vec![fault!("course-no-error-named", edition = self.edition())])
    }
}

fn incomplete(names: &Text) -> Vec<Fault> {
    vec![
        fault!("course-card-entries")
            .with_remedy(msg!("course-card-entries-fix", columns = names.clone())),
    ]
}
