//! An author's own text for an article, in Markdown.
//!
//! Front matter has the title and the author. Text before any heading is the introduction. `## 3`
//! goes with round 3, `## 3.2` with its bracket 2, and `## end` last. In a series, `# 2` begins the
//! notes on the second tournament.

mod markup;

use std::ops::RangeInclusive;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag};

use super::fault::Place;
use super::notation::{key_form, means, plain_text, round, spellings, whole_number};
use super::{Fault, ReadResult, Reader, Span, encoding, fault, quoted};
use crate::document::{Block, Text, code, msg};
use crate::tournament::Round;
use markup::Markup;

/// Quotations and lists within one another.
const MOST_NESTED: usize = 24;

#[derive(Clone, Debug, Default)]
pub(crate) struct Notes {
    pub title: Option<Text>,
    pub author: Option<Text>,
    pub all: Vec<Note>,
}

#[derive(Clone, Debug)]
pub(crate) struct Note {
    pub spot: Spot,
    pub blocks: Vec<Block>,
    heading: Option<Box<Place>>,
}

/// Where a note goes. Tournaments count from 0, and brackets from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Introduction,
    Tournament(usize),
    Round(usize, Round),
    Bracket(usize, Round, u16),
    End,
}

impl Notes {
    pub fn at(&self, spot: Spot) -> Vec<Block> {
        let own = self.all.iter().filter(|note| note.spot == spot);
        own.flat_map(|note| note.blocks.clone()).collect()
    }

    /// A warning for each note on a round that an article on only these leaves out.
    pub fn left_out(&self, rounds: Option<&RangeInclusive<Round>>) -> Vec<Fault> {
        let warning = |note: &Note| {
            let round = note
                .spot
                .round()
                .filter(|own| rounds.is_some_and(|all| !all.contains(own)))?;
            Some(note.locate(fault!("notes-left-out", round)))
        };
        self.all.iter().filter_map(warning).collect()
    }
}

impl Note {
    /// The fault, shown at this note's heading.
    pub fn locate(&self, fault: Fault) -> Fault {
        Fault {
            place: self.heading.clone(),
            ..fault
        }
    }
}

impl Spot {
    pub fn round(self) -> Option<Round> {
        match self {
            Spot::Round(_, round) | Spot::Bracket(_, round, _) => Some(round),
            _ => None,
        }
    }
}

pub(crate) fn read_notes(bytes: &[u8]) -> ReadResult<Notes> {
    if bytes.trim_ascii().is_empty() {
        return Reader::default().conclude(Some(Notes::default()));
    }
    let mut reader = encoding::open(bytes)?;
    let (source, mut notes) = (reader.source.clone(), Notes::default());
    let start = front_matter(&mut reader, &source, &mut notes);
    let events = Parser::new_ext(&source[start..], Options::ENABLE_TABLES).into_offset_iter();
    let events =
        Vec::from_iter(events.map(|(event, at)| (event, start + at.start..start + at.end)));
    let mut depth = 0;
    for (event, span) in &events {
        depth = depth + usize::from(matches!(event, Event::Start(_)))
            - usize::from(matches!(event, Event::End(_)));
        if depth > MOST_NESTED {
            reader.fault(span, fault!("notes-too-deep"));
            return reader.conclude(None);
        }
    }
    let mut markup = Markup::new(&mut reader, events);
    let (mut tournament, mut spot, mut heading) = (0, Spot::Introduction, None);
    loop {
        let blocks = markup.sections();
        notes.all.push(Note {
            spot,
            blocks,
            heading: heading.take(),
        });
        let Some((Event::Start(Tag::Heading { level, .. }), span)) = markup.events.next() else {
            break;
        };
        let (typed, text) = (
            source[span.clone()].lines().next().unwrap_or_default(),
            markup.inline(),
        );
        let typed = typed.trim_matches(['#', ' ']);
        heading = markup.reader.place(&span);
        match (
            level,
            spot_named(typed, tournament),
            whole_number(&plain_text(typed)),
        ) {
            (HeadingLevel::H1, _, Some(number @ 1..)) => {
                tournament = number as usize - 1;
                spot = Spot::Tournament(tournament);
            }
            (HeadingLevel::H1, None, _) if notes.title.is_none() && spot == Spot::Introduction => {
                notes.title = Some(text);
            }
            (_, Some(named), _) => spot = named,
            _ => {
                let [round, bracket, end, own] = ["## 3", "## 3.2", "## end", "###"].map(code);
                let remedy = msg!("notes-heading-fix", round, bracket, end, own);
                (markup.reader).fault(
                    &span,
                    fault!("notes-heading", text = quoted(typed)).with_remedy(remedy),
                );
            }
        }
    }
    reader.conclude(Some(notes))
}

/// `3`, `Round 3`, `3.2` or `end`.
fn spot_named(heading: &str, tournament: usize) -> Option<Spot> {
    if means(&key_form(heading), "notes-end") {
        return Some(Spot::End);
    }
    let text = plain_text(heading);
    let after_word = spellings("round").filter_map(|word| text.strip_prefix(word));
    let text = after_word
        .min_by_key(|rest| rest.len())
        .unwrap_or(&text)
        .trim();
    Some(match text.split_once(['.', '٫']) {
        None => Spot::Round(tournament, round(text)?),
        Some((own, bracket)) => Spot::Bracket(
            tournament,
            round(own)?,
            whole_number(bracket)?.try_into().ok()?,
        ),
    })
}

/// Reads the lines between two of `---` at the top, and gives the place after them. They are not
/// read as YAML, because a title often has a colon.
fn front_matter(reader: &mut Reader, source: &str, notes: &mut Notes) -> usize {
    let mut start = 0;
    let lines = source.split_inclusive('\n').map(|line| -> (&str, Span) {
        start += line.len();
        (line.trim(), start - line.len()..start)
    });
    let lines = Vec::from_iter(lines.filter(|line| !line.0.is_empty()));
    let (Some(("---", _)), Some(end)) = (
        lines.first(),
        lines.iter().skip(1).position(|own| own.0 == "---"),
    ) else {
        return 0;
    };
    for (line, span) in &lines[1..=end] {
        let (key, value) = line.split_once(':').unwrap_or_default();
        let (key, value) = (key_form(key), value.trim());
        let unquoted = ['"', '\'']
            .iter()
            .find_map(|&mark| value.strip_prefix(mark)?.strip_suffix(mark));
        let value = Some(unquoted.unwrap_or(value)).filter(|own| !own.is_empty());
        match () {
            () if means(&key, "notes-title") && notes.title.is_none() => {
                notes.title = value.map(|own| Text::Written(own.to_owned()));
            }
            () if means(&key, "notes-author") && notes.author.is_none() => {
                notes.author = value.map(|own| Text::Written(own.to_owned()));
            }
            () => reader.warn(span, fault!("notes-front-matter", text = quoted(line))),
        }
    }
    lines[end + 1].1.end
}
