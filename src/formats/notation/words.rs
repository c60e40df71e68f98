//! The words of every language's `words.txt`, in the form in which words are compared.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::letters::key_form;
use crate::locales::word_lists;

/// Each word with its place, counted from 1, in its own language's list.
fn placed(meaning: &str) -> &'static [(String, u32)] {
    static ALL: LazyLock<HashMap<&str, Vec<(String, u32)>>> = LazyLock::new(|| {
        let mut all: HashMap<_, Vec<_>> = HashMap::new();
        for (meaning, list) in word_lists() {
            for (forms, place) in list.into_iter().zip(1..) {
                let forms = forms.split('|').map(|form| (key_form(form), place));
                all.entry(meaning).or_default().extend(forms);
            }
        }
        all
    });
    ALL.get(meaning).map_or(&[], Vec::as_slice)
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
