//! The frame around every page, and the other forms that a response takes.

use maud::{DOCTYPE, Markup, html};

use super::limits::IS_ON_DEVICE;
use super::{Response, Visit};
use crate::document::{Block, Document, Message, Text, msg};
use crate::formats::Fault;
use crate::render::Language;
use crate::render::html::Html;
use crate::subject::Topic;
use crate::subjects::SubjectId;
use crate::tournament::Edition;

const HTML: &str = "text/html; charset=utf-8";

pub(super) struct Page {
    pub title: Text,
    pub body: Markup,
    /// The page's own script, among the assets.
    pub script: Option<&'static str>,
    /// The form that must be posted again to see this page in another language.
    pub reposted: Option<&'static str>,
}

impl Page {
    pub fn new(title: impl Into<Text>, body: Markup) -> Page {
        Page {
            title: title.into(),
            body,
            script: None,
            reposted: None,
        }
    }

    pub fn with_script(self, script: &'static str) -> Page {
        let script = Some(script);
        Page { script, ..self }
    }

    pub fn respond(self, visit: &Visit) -> Response {
        let language = visit.language;
        let page = html! {
            (DOCTYPE)
            html lang=(language.code()) dir=(language.direction()) {
                (self.head(visit))
                body data-digits=(visit.line(msg!("common-digits"))) data-base=(visit.under_base("")) {
                    a.skip href="#main" { (visit.label(msg!("web-skip"))) }
                    (self.masthead(visit))
                    main #main {
                        @if self.script.is_some() { (notices(visit)) }
                        (self.body)
                    }
                    (footer(visit))
                    @if self.script.is_some() { (rule_dialog(visit)) }
                }
            }
        };
        Response::new(HTML, page.into_string())
    }

    fn head(&self, visit: &Visit) -> Markup {
        html! {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (visit.line(self.title.clone())) " · swisstrace" }
                link rel="icon" href=(visit.under_base("/assets/icon.svg"));
                @for sheet in ["document", "site", "exercise", "guide"] {
                    link rel="stylesheet" href={ (visit.under_base("/assets/")) (sheet) ".css" };
                }
                @for script in ["frame.js"].into_iter().chain(self.script) {
                    script type="module" src={ (visit.under_base("/assets/")) (script) } {}
                }
            }
        }
    }

    fn masthead(&self, visit: &Visit) -> Markup {
        let sections: [(&[&str], Message); 7] = [
            (&["", "course", "lesson"], msg!("web-nav-course")),
            (
                &["practice", "fresh", "exercise", "shared", "mock"],
                msg!("web-nav-practice"),
            ),
            (&["rules"], msg!("web-nav-rules")),
            (&["make"], msg!("web-nav-make")),
            (&["class"], msg!("web-class-title")),
            (&["tournament"], msg!("web-tournament-title")),
            (&["calculate"], msg!("web-calculate-title")),
        ];
        html! {
            header.masthead { div {
                a.brand href=(visit.link("/")) {
                    img src=(visit.under_base("/assets/icon.svg")) alt="" width="28" height="28";
                    "swisstrace"
                }
                nav aria-label=(visit.line(msg!("web-nav"))) {
                    @for (routes, name) in sections {
                        a href=(visit.link(&format!("/{}", routes[0])))
                            aria-current=[routes.contains(&visit.segment(0)).then_some("page")] {
                            (visit.label(name))
                        }
                    }
                }
                div.languages {
                    @for other in Language::all().filter(|&other| other != visit.language) {
                        @let address = visit.link_in(other, &visit.address());
                        @if let Some(form) = self.reposted {
                            button form=(form) formaction=(address) lang=(other.code()) { (other.name()) }
                        } @else {
                            a href=(address) lang=(other.code()) { (other.name()) }
                        }
                    }
                }
            } }
        }
    }
}

fn footer(visit: &Visit) -> Markup {
    let privacy = match IS_ON_DEVICE {
        true => msg!("web-privacy-device"),
        false => msg!("web-privacy-server"),
    };
    html! { footer.colophon { p { (visit.say(msg!("web-footer"))) " " (visit.say(privacy)) } } }
}

/// What a script may have to say with no help from the server.
fn notices(visit: &Visit) -> Markup {
    let unanswered = match IS_ON_DEVICE {
        true => msg!("web-unsent"),
        false => msg!("web-offline"),
    };
    html! {
        noscript { p.notice { (visit.say(msg!("web-needs-script"))) } }
        p.notice #storage-later hidden { (visit.say(msg!("web-storage-later"))) }
        p.notice #storage-damaged hidden { (visit.say(msg!("web-storage-damaged"))) }
        p.notice #storage-closed hidden { (visit.say(msg!("web-storage-closed"))) }
        template #offline { p.notice.refusal role="alert" { (visit.say(unanswered)) } }
        p.working #working role="status" data-text=(visit.line(msg!("web-working"))) {}
    }
}

fn rule_dialog(visit: &Visit) -> Markup {
    html! {
        dialog #rule-dialog aria-label=(visit.line(msg!("web-nav-rules"))) {
            form method="dialog" { button { (visit.label(msg!("web-close"))) } }
            div.prose {}
        }
    }
}

/// The answer to a form. The page that asked takes `#result` from it.
pub(super) fn result(visit: &Visit, title: impl Into<Text>, body: Markup) -> Response {
    Page::new(title, html! { div #result { (body) } }).respond(visit)
}

/// A page's title, with the sentence that introduces it.
pub(super) fn opening(visit: &Visit, title: Message, lead: Message) -> Markup {
    html! { header.opening { h1 { (visit.say(title)) } p.lead { (visit.say(lead)) } } }
}

/// What had to be assumed in reading a file.
pub(super) fn warnings(visit: &Visit, warnings: &[Fault]) -> Markup {
    let lines = Block::Bullets(warnings.iter().map(Fault::line).collect());
    html! {
        @if !warnings.is_empty() {
            details.notice open[warnings.len() <= 2] {
                summary { (visit.label(msg!("web-warnings", count = warnings.len()))) }
                (visit.blocks(&[lines]))
            }
        }
    }
}

pub(super) fn action(visit: &Visit, name: &str, label: Message) -> Markup {
    html! { button name="action" value=(name) { (visit.label(label)) } }
}

/// A file for the browser to save.
pub(super) fn download(name: &str, contents: impl Into<Vec<u8>>) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("xlsx") => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        Some("docx") => "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
        Some("zip") => "application/zip",
        Some("csv") => "text/csv; charset=utf-8",
        Some("html") => HTML,
        Some("json") => "application/json",
        Some("md") => "text/markdown; charset=utf-8",
        _ => "application/yaml",
    };
    let escape = |byte: u8| match byte {
        b'-' | b'.' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    let name: String = name.bytes().map(escape).collect();
    let disposition = format!("attachment; filename*=UTF-8''{name}");
    Response::new(kind, contents).with("content-disposition", disposition)
}

/// A document as a page that needs no server.
pub(super) fn download_page(visit: &Visit, stem: &str, document: impl Into<Document>) -> Response {
    let page = Html::new(visit.language).page(&document.into());
    download(&format!("{stem}.html"), page)
}

/// The switch of a page that follows the edition which was last chosen, unless its address names one.
pub(super) fn kept_editions(
    visit: &Visit,
    subject: SubjectId,
    current: Edition,
    address: impl Fn(Edition) -> String,
) -> Markup {
    html! { div #edition data-rules=(current.year()) { (editions(visit, subject, current, |own| Some(address(own)))) } }
}

pub(super) fn editions(
    visit: &Visit,
    subject: SubjectId,
    current: Edition,
    address: impl Fn(Edition) -> Option<String>,
) -> Markup {
    html! {
        nav.switch aria-label=(visit.line(msg!("web-edition"))) {
            @for edition in Edition::ALL {
                @if let Some(address) = address(edition) {
                    a href=(visit.link(&address)) aria-current=[(edition == current).then_some("true")] {
                        (visit.label(subject.year(edition)))
                    }
                }
            }
        }
    }
}

/// The options of a list, by family.
pub(super) fn topic_options(visit: &Visit, topics: &[Topic], value: fn(&Topic) -> &str) -> Markup {
    html! {
        @for family in topics.chunk_by(|a, b| a.family == b.family) {
            optgroup label=(visit.line(family[0].family.clone())) {
                @for topic in family { option value=(value(topic)) { (visit.line(topic.name.clone())) } }
            }
        }
    }
}
