//! How a page shows its figures.

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{Markup, PreEscaped, html};

use super::{Language, svg};
use crate::document::Figure;

/// Gives the address of each figure's image, in turn. Without one, the figure is SVG in the text.
pub(crate) type Addresses<'a> = &'a dyn Fn(&Figure) -> Option<String>;

pub(crate) const INLINE: Addresses = &|_| None;

pub(super) fn picture(figure: &Figure, language: Language, addresses: Addresses) -> Markup {
    match addresses(figure) {
        Some(address) => html! {
            img src=(address) width=(figure.width) alt=(language.line(&figure.caption));
        },
        None => PreEscaped(svg(figure, language)),
    }
}

/// An address that holds the image itself.
pub(crate) fn embedded(png: &[u8]) -> String {
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png))
}

/// A path as an address, in which the marks in `kept` keep their meaning.
pub(crate) fn percent_encoded(path: &str, kept: &str) -> String {
    let encoded = |byte: u8| match char::from(byte) {
        c if c.is_ascii_alphanumeric()
            || "/-_.".contains(c)
            || c.is_ascii() && kept.contains(c) =>
        {
            c.to_string()
        }
        _ => format!("%{byte:02X}"),
    };
    path.bytes().map(encoded).collect()
}

/// An address on the web, safe in any markup.
pub(super) fn web_address(address: &str) -> String {
    percent_encoded(address, ":?#@=&%+~,;")
}
