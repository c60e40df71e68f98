//! The folders of `src/locales`, and the words that input may use.
//!
//! A user's file may mix languages, so the words of every language are understood at all times.

use std::collections::HashMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

pub(crate) static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/locales");

/// The language of last resort, in which everything is first written.
pub(crate) const ENGLISH: &str = "en";

/// The code of each language, English first.
pub(crate) fn codes() -> impl Iterator<Item = &'static str> {
    let all = FOLDERS.dirs().filter_map(|folder| folder.path().to_str());
    std::iter::once(ENGLISH).chain(all.filter(|&code| code != ENGLISH))
}

/// The `meaning = word, word` lines of one language's `words.txt`.
fn vocabulary(code: &str) -> impl Iterator<Item = (&'static str, WordList)> + use<> {
    let file = FOLDERS.get_file(format!("{code}/words.txt"));
    let lines = file.and_then(|file| file.contents_utf8()).unwrap_or("");
    let entries = lines.lines().filter(|line| !line.starts_with('#'));
    entries.filter_map(|line| {
        let (meaning, list) = line.split_once('=')?;
        Some((meaning.trim(), WordList(list)))
    })
}

/// One language's words for one meaning.
#[derive(Clone, Copy)]
pub(crate) struct WordList(&'static str);

impl WordList {
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        let words = self.0.split([',', '،']).map(str::trim);
        words.filter(|word| !word.is_empty())
    }
}

/// Each language's list for each meaning, English first.
pub(crate) fn word_lists() -> impl Iterator<Item = (&'static str, WordList)> {
    codes().flat_map(vocabulary)
}

/// Every language's words for one meaning as they are written, the usual English one first.
pub(crate) fn words(meaning: &str) -> &'static [&'static str] {
    static ALL: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
        let mut all: HashMap<_, Vec<_>> = HashMap::new();
        for (meaning, list) in word_lists() {
            all.entry(meaning).or_default().extend(list.words());
        }
        all
    });
    ALL.get(meaning).map_or(&[], Vec::as_slice)
}
