//! Reads the value of any field, from a file or from a line that was typed.

use super::words;
use super::write::written;
use crate::document::{Text, code, msg};
use crate::formats::notation::{self, COMMAS, key_form, means};
use crate::formats::yaml::{self, Fields, Node};
use crate::formats::{Fault, Reader, Roster, fault, read_pairing};
use crate::subject::{Citation, Field, NONE, Record, Shape, Value};
use crate::tournament::{Placement, PlayerId, Score, each_once};

/// Reads what was typed for one field, at a prompt or in a page.
pub(crate) fn read_typed(
    field: &'static Field,
    text: &str,
    roster: &Roster,
) -> Result<Record, Vec<Fault>> {
    if field.shape == Shape::Pairing {
        return Ok(Record(vec![(
            field,
            Value::Boards(read_pairing(text, roster)?),
        )]));
    }
    let mut reader = Reader::new(text.to_owned());
    let node = Node {
        value: yaml::Value::Text(text.to_owned()),
        span: 0..text.len(),
    };
    let record = RecordReader {
        reader: &mut reader,
        roster,
    }
    .read(field, &node);
    Ok(reader.conclude(Some(record))?.value)
}

pub(super) struct RecordReader<'a> {
    pub reader: &'a mut Reader,
    pub roster: &'a Roster,
}

impl RecordReader<'_> {
    /// A map that has no other keys than those of these fields.
    pub fn map(&mut self, node: &Node, wanted: &[&'static Field]) -> Option<Record> {
        let mut fields = self.reader.fields(node)?;
        let record = self.take(&mut fields, wanted.iter().copied());
        self.reader.finish(fields);
        Some(record)
    }

    pub fn take(
        &mut self,
        fields: &mut Fields,
        wanted: impl Iterator<Item = &'static Field>,
    ) -> Record {
        let given = wanted.filter_map(|field| Some((field, fields.take_worded(field.keys)?)));
        let mut values = Vec::from_iter(given.flat_map(|(field, node)| self.read(field, node).0));
        values.dedup();
        Record(values)
    }

    /// It is blank if the node says nothing, or has a fault.
    pub fn read(&mut self, field: &'static Field, node: &Node) -> Record {
        let remedy = match field.shape {
            Shape::Score | Shape::Signed => {
                msg!("exercise-card-entry-fix", column = Text::Key(field.key()))
            }
            Shape::Word(meanings, _) => {
                let known = meanings
                    .iter()
                    .chain([&NONE])
                    .map(|own| code(written(&Value::Word(own))));
                msg!("exercise-choices", known = Text::or(known))
            }
            Shape::Choice(meanings) => {
                let refusal = |text| {
                    Fault::with_choices(msg!("scorecard-word", text), meanings.iter().copied())
                };
                return (self
                    .reader
                    .parsed(node, |text| words::entry(field, text), refusal))
                .unwrap_or_default();
            }
            _ => {
                return Record(Vec::from_iter(
                    self.value(field, node).map(|value| (field, value)),
                ));
            }
        };
        let refusal = |text| fault!("exercise-card-entry", text).with_remedy(remedy);
        self.reader
            .parsed(node, |text| words::entry(field, text), refusal)
            .unwrap_or_default()
    }

    fn value(&mut self, field: &Field, node: &Node) -> Option<Value> {
        let roster = self.roster;
        Some(match field.shape {
            Shape::Pairing => Value::Boards(self.reader.pairing(node, roster)),
            Shape::Boards => Value::Boards(self.reader.attempt(node, roster)),
            Shape::Placement => Value::Placement(self.placement(node)?),
            Shape::Players => Value::Players(self.players(node)?),
            Shape::Entrants => Value::Players(filled(self.entrants(node)?)?),
            Shape::Article => Value::Article(self.citation(node)?),
            Shape::Number => {
                let refusal = |text| fault!("exercise-number", text);
                Value::Score(self.reader.parsed(node, notation::figure, refusal)?)
            }
            Shape::Numbers => Value::Numbers(filled(self.numbers(node)?)?),
            Shape::Text => Value::Text(filled(self.texts(node)?)?.join(", ")),
            Shape::Texts => Value::Texts(filled(self.texts(node)?)?),
            Shape::Columns { all, usual } => {
                Value::Columns(filled(self.columns(node, all)?).filter(|own| own != usual)?)
            }
            Shape::Reasons { has_byes } => Value::Reasons(filled(self.reasons(node, has_byes))?),
            Shape::ByPlayer(columns) => {
                let rows = self
                    .reader
                    .entries(node)?
                    .into_iter()
                    .filter(|(_, row)| !row.is_blank());
                let rows = rows.filter_map(|(key, row)| {
                    self.reader.player(key, roster).zip(self.map(row, columns))
                });
                Value::ByPlayer(filled(rows.filter(|row| !row.1.is_blank()).collect())?)
            }
            Shape::Notes { fields, .. } => {
                let notes = node.items().iter().filter(|note| !note.is_blank());
                let notes = notes.filter_map(|note| self.map(note, fields));
                Value::Notes(filled(notes.filter(|note| !note.is_blank()).collect())?)
            }
            Shape::Score | Shape::Signed | Shape::Word(..) | Shape::Choice(_) => return None,
        })
    }

    fn numbers(&mut self, node: &Node) -> Option<Vec<Option<Score>>> {
        let refusal = |text| fault!("exercise-numbers", text);
        let items = node.items().iter();
        let all = items.map(|item| self.reader.parsed(item, words::numbers, refusal));
        Some(all.collect::<Option<Vec<_>>>()?.concat())
    }

    fn texts(&mut self, node: &Node) -> Option<Vec<String>> {
        let text = |item| Some(self.reader.text(item)?.trim().to_owned());
        node.items().iter().map(text).collect()
    }

    /// Players as a list, as a board or a bye, or the word for none.
    fn players(&mut self, node: &Node) -> Option<Vec<PlayerId>> {
        let says_bye = |node: &Node| {
            let last = node.as_text().unwrap_or_default().rsplit([' ', '-']).next();
            last.is_some_and(|word| {
                means(&key_form(word.trim_start_matches(char::is_numeric)), "bye")
            })
        };
        match node.as_text() {
            Some(text) if words::is_none(text) => Some(Vec::new()),
            _ if node.items().iter().any(says_bye) => {
                Some(self.reader.attempt(node, self.roster).players())
            }
            _ => self.reader.players(node, self.roster),
        }
    }

    fn entrants(&mut self, node: &Node) -> Option<Vec<PlayerId>> {
        let players = each_once(self.reader.players(node, self.roster)?);
        match players
            .iter()
            .find(|&&player| !self.roster.contains(player))
        {
            Some(&player) => self
                .reader
                .refuse(&node.span, fault!("exercise-player", player)),
            None => Some(players),
        }
    }

    fn columns(&mut self, node: &Node, all: &[&'static Field]) -> Option<Vec<&'static Field>> {
        let find = |text: &str| all.iter().find(|column| column.is_named(text));
        let refusal = |text| {
            let known = Text::list(all.iter().map(|column| code(column.key())));
            fault!("exercise-column", text).with_remedy(msg!("exercise-column-fix", known))
        };
        let named = node
            .items()
            .iter()
            .map(|name| self.reader.parsed(name, find, refusal));
        let named = named.collect::<Option<Vec<_>>>()?;
        Some(
            all.iter()
                .filter(|own| named.contains(own))
                .copied()
                .collect(),
        )
    }

    fn placement(&mut self, node: &Node) -> Option<Placement> {
        let faults = self.reader.fault_count();
        match Vec::from_iter(self.reader.attempt(node, self.roster).placements())[..] {
            _ if self.reader.fault_count() > faults => None,
            [only] => Some(only),
            _ => {
                let text = self.reader.quote(&node.span);
                self.reader
                    .refuse(&node.span, fault!("exercise-not-one-pair", text))
            }
        }
    }

    /// A map to articles, a list of such maps, or a line such as `2-7 C1, 3 bye C2`. A blank article
    /// claims nothing.
    fn reasons(&mut self, node: &Node, has_byes: bool) -> Vec<(Placement, Citation)> {
        let mut cited = Vec::new();
        for map in node.items() {
            let on_a_line = map.as_text().map(|text| cited_on_a_line(text, map));
            let entries = match &on_a_line {
                Some(Some(entries)) => entries.iter().map(|[key, value]| (key, value)).collect(),
                Some(None) => {
                    let text = self.reader.quote(&map.span);
                    let refusal = fault!("exercise-reason-unfinished", text);
                    self.reader.refuse(&map.span, refusal).unwrap_or_default()
                }
                None => self.reader.entries(map).unwrap_or_default(),
            };
            for (key, value) in entries {
                let placement = match has_byes {
                    true => self.placement(key),
                    false => self
                        .reader
                        .pair(key, self.roster)
                        .map(|p| Placement::Pair(p.players())),
                };
                cited.extend(placement.zip(self.citation(value)));
            }
        }
        cited
    }

    /// YAML takes `[C1]`, as the Handbook prints it, for a list.
    fn citation(&mut self, node: &Node) -> Option<Citation> {
        let node = match node.items() {
            [] => return None,
            [only] => only,
            _ => node,
        };
        self.reader.text(node).map(words::citation)
    }
}

/// Each placement with the article that follows it. `None` if one has no article.
fn cited_on_a_line(text: &str, whole: &Node) -> Option<Vec<[Node; 2]>> {
    let node = |text: &str| Node {
        value: yaml::Value::Text(text.trim().to_owned()),
        span: whole.span.clone(),
    };
    let entries = text
        .split(COMMAS)
        .map(str::trim)
        .filter(|own| !own.is_empty());
    let split = |entry: &str| {
        entry
            .rsplit_once([' ', ':'])
            .map(|(what, by)| [what.trim_end_matches(':'), by].map(node))
    };
    entries.map(split).collect()
}

fn filled<T>(items: Vec<T>) -> Option<Vec<T>> {
    Some(items).filter(|items| !items.is_empty())
}
