//! The words of every language's `words.txt`, in the form in which words are compared.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use super::letters::key_form;
use crate::locales::{WordList, word_lists};

/// Each word with its place, counted from 1, in its own language's list.
fn placed(meaning: &str) -> &'static [(String, u32)] {
    // A short run needs few of the meanings, so each is prepared when it is first asked for.
    type Words = (Vec<WordList>, OnceLock<Vec<(String, u32)>>);
    static ALL: LazyLock<HashMap<&str, Words>> = LazyLock::new(|| {
        let mut all: HashMap<_, Words> = HashMap::new();
        word_lists().for_each(|(meaning, list)| all.entry(meaning).or_default().0.push(list));
        all
    });
    let Some((lists, prepared)) = ALL.get(meaning) else {
        return &[];
    };
    prepared.get_or_init(|| {
        let entries = lists.iter().flat_map(|list| list.words().zip(1..));
        let forms = entries
            .flat_map(|(forms, place)| forms.split('|').map(move |form| (key_form(form), place)));
        forms.collect()
    })
}

pub(crate) fn spellings(meaning: &str) -> impl Iterator<Item = &'static str> + use<> {
    placed(meaning).iter().map(|(word, _)| word.as_str())
}

/// Whether a word that is already in [`key_form`] has this meaning.
pub(crate) fn means(word: &str, meaning: &str) -> bool {
    place_in(word, meaning).is_some()
}

fn place_in(word: &str, meaning: &str) -> Option<u32> {
    let found = placed(meaning).iter().find(|(known, _)| known == word);
    found.map(|&(_, place)| place)
}

pub(super) fn cardinal(word: &str) -> Option<u32> {
    place_in(word, "cardinals")
}

pub(super) fn ordinal(word: &str) -> Option<u32> {
    let regular = |word: &str| {
        spellings("ordinal-suffix").find_map(|suffix| cardinal(word.strip_suffix(suffix)?))
    };
    let stems = spellings("ordinal-extension").filter_map(|end| word.strip_suffix(end));
    (stems.chain([word])).find_map(|word| place_in(word, "ordinals").or_else(|| regular(word)))
}

/// `four` or `fourth`.
pub(super) fn number_in_words(word: &str) -> Option<u32> {
    cardinal(word).or_else(|| ordinal(word))
}
