//! Finds the notation in an author's prose. Among right-to-left words `5-2` would be shown as `2-5`.

use super::span::Kind;

const BRACKETS: [[char; 2]; 4] = [['{', '}'], ['[', ']'], ['<', '>'], ['(', ')']];
const JOINTS: [char; 7] = ['-', '–', '+', '.', '/', ':', '='];

/// The text in pieces, each either written words or notation.
pub(super) fn pieces(text: &str) -> Vec<(Kind, &str)> {
    let (mut pieces, mut start, mut at) = (Vec::new(), 0, 0);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let found = in_brackets(rest).unwrap_or_else(|| joined(rest));
        let is_notation = found.contains(char::is_numeric) && !found.chars().all(char::is_numeric);
        if is_notation {
            pieces.extend([(Kind::Written, &text[start..at]), (Kind::Notation, found)]);
            start = at + found.len();
        }
        at += found.len().max(first.len_utf8());
    }
    pieces.push((Kind::Written, &text[start..]));
    pieces
}

/// `{2, 4}` or `<(1,5),(6,2)>`, at the start of the text.
fn in_brackets(text: &str) -> Option<&str> {
    let [_, close] = BRACKETS.into_iter().find(|own| text.starts_with(own[0]))?;
    let belongs = |c: char| {
        c.is_numeric()
            || " ,،٫".contains(c)
            || JOINTS.contains(&c)
            || BRACKETS.as_flattened().contains(&c)
    };
    let mut inside = text
        .char_indices()
        .take(400)
        .take_while(|own| belongs(own.1));
    Some(&text[..=inside.find(|own| own.1 == close)?.0])
}

/// `5-2`, `C.10` or `+1`, at the start of the text.
fn joined(text: &str) -> &str {
    let belongs = |c: char| c.is_ascii_alphabetic() || c.is_numeric() || JOINTS.contains(&c);
    let run = text.split(|c| !belongs(c)).next().unwrap_or_default();
    match run.starts_with(['.', '/', ':', '=']) {
        true => "",
        false => run.trim_end_matches(JOINTS),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_results_and_articles_are_found_and_nothing_is_lost() {
        let text = "در دور ۳ (طبق C.10) قرعه‌ی 5-2 با ½-½، نه {2, 4} و (۷,۱): +1.";
        let all = pieces(text);
        let notation = all.iter().filter(|own| own.0 == Kind::Notation);
        assert_eq!(
            Vec::from_iter(notation.map(|own| own.1)),
            ["C.10", "5-2", "½-½", "{2, 4}", "(۷,۱)", "+1"]
        );
        assert_eq!(String::from_iter(all.iter().map(|own| own.1)), text);
    }
}
