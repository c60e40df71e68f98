//! Words, numbers and articles as people type them.

use crate::formats::notation::{self, key_form, means, plain_text};
use crate::subject::{Citation, Field, NONE, Record, Shape, Value};
use crate::tournament::Score;

pub(super) fn is_none(text: &str) -> bool {
    means(&key_form(text), NONE) || ["-", "=", "0", "~"].contains(&&*plain_text(text))
}

/// What a text says in a field of one word or number. Another's word may come with it: `strong W`.
pub(super) fn entry(field: &'static Field, text: &str) -> Option<Record> {
    let meaning = |field: &'static Field, word: &str| match field.shape {
        Shape::Word(meanings, _) | Shape::Choice(meanings) => {
            let meaning = meanings
                .iter()
                .find(|meaning| means(&key_form(word), meaning))?;
            Some((field, Value::Word(meaning)))
        }
        _ => None,
    };
    let words = Vec::from_iter(
        text.split([' ', ',', '(', ')'])
            .filter(|word| !word.is_empty()),
    );
    Some(Record(match (field.shape, &words[..]) {
        (Shape::Score, _) => vec![(field, Value::Score(notation::score(text)?))],
        (Shape::Signed, _) => vec![(field, Value::Signed(notation::signed_number(text)?))],
        (Shape::Word(..), _) if is_none(text) => vec![(field, Value::Word(NONE))],
        (Shape::Word(_, Some(other)), &[first, second]) => {
            let both = |own, its| Some(vec![meaning(field, own)?, meaning(other, its)?]);
            both(first, second).or_else(|| both(second, first))?
        }
        _ => vec![meaning(field, &words.concat())?],
    }))
}

/// Numbers with spaces, commas or plus signs between them. A question mark or a dash is a gap.
pub(super) fn numbers(text: &str) -> Option<Vec<Option<Score>>> {
    let text = plain_text(text);
    let words = text.split([' ', '+', '[', ']', '"']).flat_map(|word| {
        let word = word.trim_matches(',');
        let is_decimal = word.split_once(',').is_some_and(|(whole, decimals)| {
            !whole.contains('.') && ["5", "25", "50", "75"].contains(&decimals)
                || whole == "0" && decimals.len() == 2
        });
        word.split(move |c| c == ',' && !is_decimal)
    });
    let number = |word: &str| match word {
        "?" | "؟" | "-" => Some(None),
        _ => notation::figure(word).map(Some),
    };
    words.filter(|word| !word.is_empty()).map(number).collect()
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
        Some(at)
            if ["C.04", "C.05", "B.01", "B.02"]
                .iter()
                .any(|own| words[at].starts_with(own)) =>
        {
            words[at..].join(" ")
        }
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
    use crate::Rule;
    use crate::subjects::SubjectId;
    use crate::tournament::Edition;

    #[test]
    fn an_article_is_understood_however_it_is_typed() {
        let rule = |text| match citation(text) {
            Citation::Article(number) => {
                Rule::of_article(SubjectId::Pairing.article(&number, Edition::Dutch2017)?)
            }
            Citation::Nothing => None,
        };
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
