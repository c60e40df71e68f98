//! The rules that come nearest to a query which names none: a phrase, or a word that is misspelt.

use std::cmp::Reverse;

use crate::document::Message;
use crate::formats::notation::plain_text;
use crate::render::Language;
use crate::subject::RuleEntry;

const MOST_SHOWN: usize = 6;
/// A shorter word is in most sentences.
const SHORTEST_WORD: usize = 3;
/// So many letters of a word allow one slip in it.
const LETTERS_PER_SLIP: usize = 5;

/// Those that have more than half of the query's words, in any language, the best first.
pub(super) fn nearest<'a>(query: &str, entries: &'a [RuleEntry]) -> Vec<&'a RuleEntry> {
    let wanted = words(query);
    let count = |known: &[String]| {
        let is_known = |word: &&String| known.iter().any(|own| is_like(word, own));
        wanted.iter().filter(is_known).count()
    };
    let rated = entries.iter().map(|entry| {
        let names = wordings(entry.words.iter().chain([&entry.name]));
        let all = [wordings([&entry.summary]), names.clone()].concat();
        (count(&all), count(&names), entry)
    });
    let mut found = Vec::from_iter(rated.filter(|found| 2 * found.0 > wanted.len()));
    found.sort_by_key(|&(anywhere, in_names, _)| Reverse((anywhere, in_names)));
    let best = found.into_iter().take(MOST_SHOWN);
    best.map(|(_, _, entry)| entry).collect()
}

fn wordings<'a>(messages: impl IntoIterator<Item = &'a Message>) -> Vec<String> {
    let in_all = |message: &Message| {
        let text = message.clone().into();
        Language::all().flat_map(move |language| words(&language.plain(&text)))
    };
    messages.into_iter().flat_map(in_all).collect()
}

fn words(text: &str) -> Vec<String> {
    let text = plain_text(text);
    let all = text.split(|c: char| !c.is_alphabetic());
    let telling = all.filter(|word| word.chars().count() >= SHORTEST_WORD);
    telling.map(str::to_owned).collect()
}

fn is_like(typed: &str, known: &str) -> bool {
    let (length, other) = (typed.chars().count(), known.chars().count());
    let slips = length / LETTERS_PER_SLIP;
    let is_near = || strsim::damerau_levenshtein(typed, known) <= slips;
    (length > SHORTEST_WORD && known.starts_with(typed))
        || (length.abs_diff(other) <= slips && is_near())
}
