//! From what a user types to entries of the reference.

use super::{Definition, Headword};
use crate::document::{Document, Message, Text, code, msg, paragraph};
use crate::formats::notation::{COMMAS, plain_text};
use crate::locales::words;
use crate::render::Language;
use crate::subjects::pairing::rules::{Rule, numbers};
use crate::tournament::Edition;

/// How alike a known word must be to an unknown one to be suggested, from 0 to 1.
const LIKENESS: f64 = 0.8;
/// A shorter word is not searched for inside others.
const SHORTEST_FRAGMENT: usize = 4;

/// What the reference has on a query.
#[derive(Debug)]
pub(crate) struct Matches {
    /// What the reader should know first.
    pub notes: Vec<Message>,
    pub entries: Vec<Definition>,
    /// The query, if it fits many entries, which are then listed and not set out.
    pub(super) listed_for: Option<Text>,
}

/// Finds an article or a word.  An unknown query gets
/// a document that says so.
pub(crate) fn look_up(query: &str, edition: Option<Edition>) -> Result<Matches, Document> {
    let (asked, pieces) = (Text::Plain(query.trim().to_owned()), pieces(query));
    let preferred = edition.unwrap_or_else(|| spelling(query));
    let vocabulary = || vocabulary(edition.unwrap_or_default());
    let mut answer = by_number(&pieces, preferred, edition.is_some())
        .or_else(|| by_both_numbers(query))
        .or_else(|| listing(section(&pieces, preferred), &asked))
        .or_else(|| by_word(query, &vocabulary(), &asked))
        .or_else(|| by_parent(&pieces, preferred, &asked))
        .ok_or_else(|| unknown(query, &vocabulary(), asked))?;
    if let (Some(edition), [only]) = (edition, &answer.entries[..])
        && only.edition != edition
    {
        let other = only.edition;
        let note = msg!("reference-not-in-edition", edition, other);
        answer.notes.insert(0, note);
    }
    Ok(answer)
}

/// Only 2017 puts a dot between a letter and a number, except in the general rules.
fn spelling(query: &str) -> Edition {
    let query = query.to_ascii_uppercase().replace("C.04", "");
    if query.contains("C.") {
        Edition::Dutch2017
    } else {
        Edition::Dutch2026
    }
}

/// The runs of letters and of digits in an article's number, without a leading "article" or the
/// number of the Dutch system itself.
fn pieces(number: &str) -> Vec<String> {
    let letters: Vec<char> = plain_text(number).chars().collect();
    let class = |c: &char| (c.is_alphanumeric(), c.is_numeric());
    let mut pieces: Vec<String> = (letters.chunk_by(|a, b| class(a) == class(b)))
        .filter(|run| run[0].is_alphanumeric())
        .map(String::from_iter)
        .filter(|piece| !words("rule").contains(&piece.as_str()))
        .collect();
    if pieces.len() > 3 && pieces[..3] == ["c", "04", "3"] {
        pieces.drain(..3);
    }
    pieces
}

/// The pieces of each number in one such as `C.04.2 3.1-3.3`.
fn spelt_out(number: &str) -> Vec<Vec<String>> {
    let (first, last) = number.split_once('-').unwrap_or((number, number));
    let (mut stem, last) = (pieces(first), pieces(last));
    let ordinal = |pieces: &[String]| pieces.last()?.parse::<u8>().ok();
    match (ordinal(&stem), ordinal(&last)) {
        (Some(from), Some(to)) if from < to => {
            stem.pop();
            let each = (from..=to).map(|n| [&stem[..], &[n.to_string()]].concat());
            each.chain([pieces(number)]).collect()
        }
        _ => vec![stem],
    }
}

impl Definition {
    /// Each number that leads here, with a note if it is that of a part.
    fn numbers(self) -> Vec<(Vec<String>, Option<Message>)> {
        let own = self.topic.article(self.edition).map(str::to_owned);
        let aliases = self.rule().map(|rule| numbers::aliases(rule, self.edition));
        let whole = own.into_iter().chain(aliases.into_iter().flatten());
        let whole = whole.flat_map(|number| spelt_out(&number));
        let parts = self.rule().map(|rule| numbers::parts(rule, self.edition));
        let parts = parts.into_iter().flatten().map(|(number, subject)| {
            let subject = msg!(format!("reference-subject-{subject}"));
            let article = code(number);
            let note = msg!("reference-part", article, subject);
            (pieces(number), Some(note))
        });
        whole.map(|number| (number, None)).chain(parts).collect()
    }
}

fn entries_of(edition: Edition) -> impl Iterator<Item = Definition> {
    (Headword::all().map(move |topic| topic.entry(edition))).filter(move |e| e.edition == edition)
}

/// The entries that have this number in one edition. A prohibited pair only borrows its number.
fn numbered(wanted: &[String], edition: Edition) -> Option<Matches> {
    let own = entries_of(edition).filter(|entry| entry.rule() != Some(Rule::ProhibitedPair));
    let found = own.filter_map(|entry| {
        let (_, note) = (entry.numbers().into_iter()).find(|(number, _)| number == wanted)?;
        Some((entry, note))
    });
    let (entries, notes): (Vec<Definition>, Vec<Option<Message>>) = found.unzip();
    (!entries.is_empty()).then(|| Matches {
        notes: notes.into_iter().flatten().collect(),
        entries,
        listed_for: None,
    })
}

fn by_number(wanted: &[String], preferred: Edition, is_stated: bool) -> Option<Matches> {
    let found = [preferred, preferred.other()].map(|edition| numbered(wanted, edition));
    let [Some(mut answer), Some(other)] = found else {
        return found.into_iter().flatten().next();
    };
    let (own, other) = (*answer.entries.first()?, *other.entries.first()?);
    if own.topic != other.topic {
        let (old, new) = match preferred {
            Edition::Dutch2017 => (own.with_name(), other.with_name()),
            Edition::Dutch2026 => (other.with_name(), own.with_name()),
        };
        let note = msg!("reference-two-meanings", old, new);
        answer.notes.push(note);
        answer.entries.extend((!is_stated).then_some(other));
    }
    Some(answer)
}

/// The 2026 text heads a criterion with both its numbers, as in `2.4.9 [C14]`.
fn by_both_numbers(query: &str) -> Option<Matches> {
    let rule = numbers::doubly_numbered(&plain_text(query))?;
    numbered(
        &pieces(rule.article(Edition::Dutch2026)?),
        Edition::Dutch2026,
    )
}

/// The entries whose numbers begin so, as those of `E` or `2.4` do. The `C` of the general rules
/// is not the section of the criteria.
fn section(wanted: &[String], preferred: Edition) -> Vec<Definition> {
    let is_general = |number: &[String]| number.get(1).is_some_and(|piece| piece == "04");
    let fits =
        |number: &[String]| number.starts_with(wanted) && is_general(number) == is_general(wanted);
    let within = |edition| -> Vec<Definition> {
        entries_of(edition)
            .filter(|entry| entry.numbers().iter().any(|(number, _)| fits(number)))
            .collect()
    };
    let found = [preferred, preferred.other()].map(within);
    (found.into_iter().find(|entries| !entries.is_empty()))
        .filter(|_| !wanted.is_empty())
        .unwrap_or_default()
}

/// A number that lacks the `C.04.2` before it, or that goes one step deeper than our entries.
fn by_parent(wanted: &[String], preferred: Edition, asked: &Text) -> Option<Matches> {
    let general = [&pieces("C.04.2"), wanted].concat();
    if wanted.first().is_some_and(|piece| piece == "d")
        && let Some(answer) = by_number(&general, preferred, false)
    {
        return Some(answer);
    }
    let (last, parent) = wanted.split_last()?;
    let mut answer = by_number(parent, preferred, false).filter(|_| last.len() <= 2)?;
    let note = msg!("reference-comes-under", asked = asked.clone());
    answer.notes.insert(0, note);
    Some(answer)
}

/// One entry is set out, and several are listed.
fn listing(entries: Vec<Definition>, asked: &Text) -> Option<Matches> {
    (!entries.is_empty()).then(|| Matches {
        notes: Vec::new(),
        listed_for: (entries.len() > 1).then(|| asked.clone()),
        entries,
    })
}

/// A word without its spaces, hyphens, joiners, plural and American spelling.
fn stem(word: &str) -> String {
    let letters: String = plain_text(word)
        .chars()
        .filter(|c| c.is_alphanumeric())
        .collect();
    let letters = letters.replace("color", "colour");
    letters.strip_suffix('s').unwrap_or(&letters).to_owned()
}

/// Every word and name of every entry, in every language.
fn vocabulary(edition: Edition) -> Vec<(String, Definition)> {
    let wordings = |message: Message| {
        let text = message.into();
        Vec::from_iter(Language::all().map(|language| language.plain(&text)))
    };
    let words = |list: Message| -> Vec<String> {
        let lists = wordings(list);
        let words = lists.iter().flat_map(|list| list.split(COMMAS));
        words.map(|word| word.trim().to_owned()).collect()
    };
    let collapse = Headword::Rule(Rule::RoundPairing).entry(Edition::Dutch2017);
    let collapse_words = words(msg!("reference-collapse-words")).into_iter();
    let mut known: Vec<_> = collapse_words.map(|word| (word, collapse)).collect();
    for topic in Headword::all() {
        let names = [
            words(topic.words()),
            wordings(topic.name()),
            vec![topic.slug().into()],
        ];
        let names = names.into_iter().flatten();
        known.extend(names.map(|word| (word, topic.entry(edition))));
    }
    known
}

fn by_word(query: &str, known: &[(String, Definition)], asked: &Text) -> Option<Matches> {
    let wanted = stem(query);
    if let Some(&(_, entry)) = known.iter().find(|(word, _)| stem(word) == wanted) {
        return listing(vec![entry], asked);
    }
    let is_long = wanted.chars().count() >= SHORTEST_FRAGMENT
        || words("short-search-word").contains(&&*wanted);
    let holding = (known.iter()).filter(|(word, _)| is_long && stem(word).contains(&wanted));
    let mut entries: Vec<Definition> = holding.map(|&(_, entry)| entry).collect();
    entries.dedup();
    listing(entries, asked)
}

fn unknown(query: &str, known: &[(String, Definition)], asked: Text) -> Document {
    let wanted = stem(query);
    let likeness = |word: &str| strsim::jaro_winkler(&stem(word), &wanted);
    let nearest = (known.iter().rev().map(|(word, _)| (likeness(word), word)))
        .filter(|&(likeness, _)| likeness >= LIKENESS)
        .max_by(|a, b| a.0.total_cmp(&b.0));
    let suggestion = nearest.map_or(Text::EMPTY, |(_, word)| {
        let word = Text::Plain(word.clone());
        msg!("reference-did-you-mean", word).into()
    });
    let command = code("swisstrace rule");
    vec![paragraph([
        msg!("reference-unknown", asked).into(),
        suggestion,
        msg!("reference-see-list", command).into(),
    ])]
    .into()
}
