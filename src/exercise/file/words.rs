//! The words of cards and citations, as people type them and as we write them.

use crate::exercise::{CardEntry, Citation, Column};
use crate::formats::notation::{self, key_form, plain_text};
use crate::subjects::pairing::rules::{Float, Strength};

/// Each list has first the word that is written.
pub(super) const NONE: [&str; 7] = ["none", "no", "nothing", "correct", "هیچ", "ندارد", "درست"];
pub(super) const STRENGTHS: [(Strength, &[&str]); 3] = [
    (Strength::Mild, &["mild", "weak", "ضعیف"]),
    (Strength::Strong, &["strong", "قوی"]),
    (Strength::Absolute, &["absolute", "abs", "مطلق"]),
];
pub(super) const FLOATS: [(Float, &[&str]); 2] = [
    (Float::Down, &["down", "d", "downfloat", "↓", "▼", "تنزل"]),
    (Float::Up, &["up", "u", "upfloat", "↑", "▲", "صعود"]),
];

fn is_none(text: &str) -> bool {
    NONE.contains(&key_form(text).as_str()) || ["-", "=", "0", "~"].contains(&&*plain_text(text))
}

fn meaning<T: Copy>(words: &[(T, &[&str])], text: &str) -> Option<T> {
    let form = key_form(text);
    let is_meant = |word: &&str| *word == form || *word == text.trim();
    let found = words.iter().find(|(_, words)| words.iter().any(is_meant));
    found.map(|(meaning, _)| *meaning)
}

/// The keys of a column, the main one first.
pub(super) fn spellings(column: Column) -> &'static [&'static str] {
    match column {
        Column::Score => &["score", "points", "امتیاز"],
        Column::Difference => &["difference", "cd", "colour_difference", "color_difference"],
        Column::Prefers => &["prefers", "preference", "cp", "wants"],
        Column::Strength => &["strength"],
        Column::Float => &["float", "last_float", "floats"],
        Column::EarlierFloat => &["earlier_float", "float_before"],
    }
}

/// What a column says. A preference may come with its strength: `strong W`.
pub(super) fn entries(column: Column, text: &str) -> Option<Vec<CardEntry>> {
    let or_none = |found: Option<Float>| found.map(Some).or(is_none(text).then_some(None));
    let entry = match column {
        Column::Score => CardEntry::Score(notation::score(text)?),
        Column::Difference => CardEntry::Difference(notation::signed_number(text)?),
        Column::Prefers if is_none(text) => CardEntry::Prefers(None),
        Column::Prefers => return preference(text),
        Column::Strength if is_none(text) => CardEntry::Strength(None),
        Column::Strength => CardEntry::Strength(Some(meaning(&STRENGTHS, text)?)),
        Column::Float => CardEntry::Float(or_none(meaning(&FLOATS, text))?),
        Column::EarlierFloat => CardEntry::EarlierFloat(or_none(meaning(&FLOATS, text))?),
    };
    Some(vec![entry])
}

fn preference(text: &str) -> Option<Vec<CardEntry>> {
    let entry = |word: &str| match notation::colour(word) {
        Some(colour) => Some(CardEntry::Prefers(Some(colour))),
        None => meaning(&STRENGTHS, word).map(|strength| CardEntry::Strength(Some(strength))),
    };
    let words = text.split([' ', ',', '(', ')']).filter(|w| !w.is_empty());
    let mut entries = words.map(entry).collect::<Option<Vec<_>>>()?;
    entries.sort_by_key(|entry| entry.column());
    let columns: Vec<Column> = entries.iter().map(|entry| entry.column()).collect();
    matches!(
        columns[..],
        [Column::Prefers] | [Column::Prefers, Column::Strength]
    )
    .then_some(entries)
}

/// The article in a text such as `C.1`, `[C1]`, `article 5.2.3` or `C.1 (they have met)`.
pub(super) fn citation(text: &str) -> Citation {
    const LONGEST: usize = 40;
    if is_none(text) {
        return Citation::Nothing;
    }
    let text = plain_text(text).to_uppercase();
    let is_part = |c: char| c.is_ascii_alphanumeric() || c == '.';
    let words: Vec<&str> = (text.split(|c| !is_part(c)))
        .filter(|word| !word.is_empty() && !word.starts_with("C.04.3"))
        .collect();
    let has_digit = |word: &&str| word.contains(|c: char| c.is_ascii_digit());
    let is_letter = |word: &str| ["A", "B", "C", "D", "E"].contains(&word.trim_end_matches('.'));
    let article = match words.iter().position(has_digit) {
        Some(at) if words[at].starts_with("C.04") => words[at..].join(" "),
        Some(at @ 1..) if is_letter(words[at - 1]) && words[at].parse::<u8>().is_ok() => {
            words[at - 1..=at].concat()
        }
        Some(at) => words[at].to_owned(),
        None => text.clone(),
    };
    let article = article.trim_end_matches('.').chars().take(LONGEST);
    Citation::Article(article.collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::subjects::pairing::rules::Rule;
    use crate::tournament::Edition;

    #[test]
    fn an_article_is_understood_however_it_is_typed() {
        let rule = |text| citation(text).rule(Edition::Dutch2017);
        for text in ["C.1", "c1", "[C1]", "C 1", "C.1 (they met)", "C.۱", "2.1.1"] {
            assert_eq!(rule(text), Some(Rule::Rematch), "{text}");
        }
        assert_eq!(rule("article 5.2.3"), Some(Rule::AlternateColours));
        assert_eq!(rule("C.04.3 A.6.b"), Some(Rule::ColourPreference));
        assert_eq!(rule("C.04.2 D.9"), Some(Rule::BoardOrder));
        assert_eq!(rule("2.4.9"), Some(Rule::RepeatedDownfloat));
        assert_eq!(rule("C.04.1 b"), Some(Rule::Rematch));
        assert_eq!(rule("1.6"), Some(Rule::ColourPreference));
        assert_eq!(rule("2.4.17"), None);
        assert_eq!(rule("C.99"), None);
    }
}
