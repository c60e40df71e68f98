//! A line that is filled in by tapping, or by typing. Guided steps and working both use it.

use maud::{Markup, html};

use crate::document::Text;
use crate::site::Visit;
use crate::tournament::PlayerId;

/// What a tap does to the line. `picker.js` has each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    One,
    Some,
    Pairs,
    /// Pairs, each with an article after it.
    Reasons,
    Sequence,
}

/// `pad` holds the buttons, each with its `data-pick`.
pub(super) fn picker(
    visit: &Visit,
    name: &str,
    mode: Mode,
    label: Option<Text>,
    typed: Option<&str>,
    pad: Markup,
) -> Markup {
    let key = match mode {
        Mode::One => "one",
        Mode::Some => "some",
        Mode::Pairs => "pairs",
        Mode::Reasons => "reasons",
        Mode::Sequence => "sequence",
    };
    let label = label.map(|own| visit.label(own));
    html! {
        div.picker data-mode=(key) {
            @if mode == Mode::One {
                @if let Some(label) = label { p.advice { (label) } }
                input type="hidden" name=(name);
            } @else {
                label.field {
                    span { @if let Some(label) = label { (label) } }
                    // A phone's keyboard would cover the buttons.
                    input name=(name) value=[typed] dir="ltr" inputmode="none" autocomplete="off" spellcheck="false";
                }
            }
            (pad)
        }
    }
}

/// Players by their numbers alone.
pub(super) fn chips(visit: &Visit, players: &[PlayerId]) -> Markup {
    html! {
        div.chips dir="ltr" {
            @for player in players { button type="button" data-pick=(player) { (visit.label(*player)) } }
        }
    }
}
