//! Whether words that were passed over could have changed an answer.

use super::Roster;
use super::headings::spelt_colour;
use super::pairs::{is_small, without_dates};
use super::survey::Survey;
use super::tokens::{Token, TokenKind, tokens};

/// Whether a line corrects something, or speaks of colours, boards or the bye.
pub(in crate::formats) fn may_amend(line: &[Token]) -> bool {
    // `Thanks, bye` is a farewell.
    let is_sentence = line.iter().filter_map(Token::word).count() > 2;
    line.iter().any(|token| {
        token.means_any(&["correction", "board", "absent"])
            || spelt_colour(token).is_some()
            || is_sentence && token.means("bye")
    })
}

/// A greeting, thanks or a signature: it amends nothing, names no round, and has no number that
/// may be a player or an article. One name may be the writer's.
pub(crate) fn is_small_talk(text: &str, roster: &Roster) -> bool {
    let survey = Survey {
        source: text,
        roster,
    };
    let line = survey.named(&without_dates(&Vec::from_iter(tokens(text, 0))));
    let is_name = |token: &&Token| matches!(token.kind, TokenKind::Named(_));
    !may_amend(&line)
        && line.iter().filter(is_name).count() < 2
        && !line.iter().any(|t| is_small(t) || t.means("round"))
}
