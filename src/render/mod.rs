//! Words a document in a language, and formats it.
//!
//! # Writing messages
//!
//! - A `Number` or `Score` is shown in the language's digits and selects a plural form:
//!   `{ $n -> [one] one game *[other] { $n } games }`.
//! - A `Colour` is shown as its word, and selects `[white]` or `[black]`.
//! - A `Key` selects the variant of its name, and must not be shown.
//! - A list passed as `x` (`Players`, `And`, `Or`, `List`, `Sequence`) also gives `$x_count`.
//! - Any other argument, and any toned one, can be shown but cannot select.
//! - A message may run over several lines, which are joined with spaces.
//!
//! Only the catalogue's own words pass through Fluent. Arguments are put in afterwards, so they
//! keep their tone and isolation, and a user's text is never read as a message.

mod blog;
mod docx;
pub(crate) mod html;
mod language;
mod markdown;
pub(crate) mod pictures;
#[cfg(feature = "cli")]
mod png;
mod snippet;
mod span;
pub(crate) mod spreadsheet;
mod svg;
mod terminal;
#[cfg(test)]
mod tests;
mod wording;
mod written;

pub(crate) use blog::blog;
pub(crate) use docx::docx;
pub(crate) use language::Language;
pub(crate) use markdown::markdown;
#[cfg(feature = "cli")]
pub(crate) use png::png;
pub(crate) use svg::svg;
pub(crate) use terminal::Terminal;

use crate::document::Document;

/// The forms that a whole document can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Markdown,
    /// A self-contained page.
    Html,
}

/// A document as the contents of a file, so with no colour codes.
pub(crate) fn render(document: &Document, format: Format, language: Language) -> String {
    match format {
        Format::Text => Terminal::plain(language).render(document),
        Format::Markdown => markdown(document, language, pictures::INLINE),
        Format::Html => html::Html::new(language).page(document),
    }
}
