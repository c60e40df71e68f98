//! Words around a pairing that are no part of it: greetings, thanks and sentences.

use std::ops::Range;

use super::entries::colour_of;
use super::headings::is_heading;
use super::pairs::{has_pair, is_small, without_dates};
use super::survey::Survey;
use super::tokens::{Token, TokenKind};

/// Further into a line, no introduction is looked for.
const MAX_LEAD_TOKENS: usize = 40;

pub(in crate::formats) fn is_courtesy(token: &Token) -> bool {
    token.means_any(&["greeting", "closing"])
}

fn is_emoji(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Sign(sign) if sign >= '\u{2600}')
}

/// Whether a line that is no board is words for the teacher. One with two numbers joined never is:
/// it may correct a board.
pub(in crate::formats) fn is_remark(line: &[Token], survey: Survey) -> bool {
    if has_pair(line) || survey.is_pairing(line) {
        return false;
    }
    let named = survey.named(line);
    let is_strange = |t: &&Token| t.word().is_some() && !t.is_keyword() && colour_of(t).is_none();
    let is_sentence = named.iter().filter(is_strange).count() > 2 && !is_small(&line[0]);
    let is_ornament = line.iter().any(is_emoji) && line.iter().all(|t| t.number().is_none());
    // `Sara, class 2` and `Sara, 25/12/2026`.
    let is_signed = matches!(&named[..], [name, comma, rest @ ..]
        if matches!(name.kind, TokenKind::Named(_)) && comma.is(",") && !rest.is_empty()
            && (without_dates(rest).is_empty()
                || matches!(rest, [word, number] if is_strange(&word) && number.number().is_some())));
    is_signed || is_sentence || is_ornament || named.iter().any(is_courtesy)
}

/// Whether a line below the first board is to be passed over.
pub(in crate::formats) fn is_afterword(line: &[Token], survey: Survey) -> bool {
    let is_silent = |token: &Token| token.is(",;|<>[]") || token.means("and");
    let is_read = survey.entries(line).is_some() || line.iter().all(is_silent);
    let has_bye = line.iter().any(|token| token.means_any(&["bye", "absent"]));
    let is_dated = without_dates(line).is_empty();
    let is_farewell = matches!(line, [word] if word.means("bye"));
    let is_title = is_heading(line, survey.roster) && !has_bye && !is_small(&line[0]);
    !is_read && (is_remark(line, survey) || is_title || is_dated || is_farewell)
}

/// Where the boards are in `Hello, here it is: 5-2, 8-7. Thanks!`.
pub(in crate::formats) fn boards_among_words(
    line: &[Token],
    survey: Survey,
) -> Option<Range<usize>> {
    if survey.entries(line).is_some() {
        return None;
    }
    let last_number = line.iter().rposition(is_small).unwrap_or(0);
    let thanks =
        (last_number + 1..line.len()).find(|&at| line[at].means("closing") || line[at].is("<"));
    let is_ornament = |token: &Token| is_emoji(token) || token.is("!*`.,");
    let end = line[..thanks.unwrap_or(line.len())]
        .iter()
        .rposition(|t| !is_ornament(t))?
        + 1;
    let is_notation = |token: &Token| {
        let is_spelt = token.word().is_some_and(|word| word.chars().count() > 1);
        is_small(token)
            || is_spelt && (colour_of(token).is_some() || token.means_any(&["bye", "absent"]))
    };
    let is_lead = |lead: &[Token]| {
        let is_introduction =
            lead.last().is_some_and(|last| last.is(":")) || lead.iter().any(is_courtesy);
        lead.iter().all(|token| token.is("*`"))
            || is_introduction && !lead.iter().any(is_notation) && survey.mentions(lead).len() < 2
    };
    let mut starts = (0..end.min(MAX_LEAD_TOKENS)).filter(|&start| is_lead(&line[..start]));
    let start = starts.find(|&start| survey.is_pairing(&line[start..end]))?;
    Some(start..end)
}
