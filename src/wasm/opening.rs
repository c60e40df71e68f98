//! The page that a browser opens. It holds all that must be said while the site cannot speak.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::document::{Message, msg};
use crate::render::Language;
use crate::render::html::Html;

/// Asked for once, when the site is built. Nothing if there is no language of this code.
#[wasm_bindgen]
pub fn opening_page(language: &str, head: &str, tail: &str) -> Option<String> {
    let usual = Language::find(language)?;
    let others = Language::all().filter(|&other| other != usual);
    let page = html! {
        (DOCTYPE)
        html lang=(usual.code()) aria-busy="true" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "swisstrace" }
                (PreEscaped(head))
            }
            body #opening data-state="opening" {
                h1 { "swisstrace" }
                progress aria-label=(usual.line(&msg!("web-shell-opening").into())) {}
                @for language in std::iter::once(usual).chain(others) { (words(language)) }
                (PreEscaped(tail))
            }
        }
    };
    Some(page.into_string())
}

fn words(language: Language) -> Markup {
    let say = |message: Message| Html::new(language).text(&message.into());
    html! {
        section lang=(language.code()) dir=(language.direction()) {
            p data-when="opening" { (say(msg!("web-shell-opening"))) }
            p data-when="opening" { small { (say(msg!("web-shell-needs"))) } }
            p data-when="unfetched" role="alert" { (say(msg!("web-shell-unfetched"))) }
            p data-when="failed" role="alert" { (say(msg!("web-shell-failed"))) }
            button data-when="unfetched failed" { (say(msg!("web-shell-retry"))) }
            template {
                div #busy dir=(language.direction()) {
                    label role="status" { (say(msg!("web-working"))) progress {} }
                    button type="button" { (say(msg!("web-shell-cancel"))) }
                }
                p #one-file { a href="swisstrace.html" download { (say(msg!("web-shell-file"))) } }
            }
        }
    }
}
