//! The page of an exercise.

use crate::subject::fingerprint;
use maud::{Markup, html};

use super::{ExercisePage, Origin};
use crate::course::{Asked, BuiltIn, Statement, untested_topic};
use crate::document::{Text, msg};
use crate::exercise::Posed;
use crate::site::layout::{self, Page, action};
use crate::site::{PageResult, home};

/// The form that opens an exercise from a file again.
const AGAIN: &str = "again";

impl ExercisePage<'_> {
    pub fn page(&self) -> PageResult {
        let visit = self.visit;
        let Statement { title, parts } = Statement::new(self.exercise, &self.posed);
        let (route, source) = match &self.origin {
            Origin::Course(entry) => (format!("/course/{}", entry.id), None),
            _ => ("/exercise".to_owned(), Some(self.exercise.to_yaml())),
        };
        let carried = html! {
            @if let Some(source) = &source { input type="hidden" name="exercise" value=(source); }
        };
        let is_file = matches!(self.origin, Origin::File(_));
        let body = html! {
            (self.heading(&title))
            @if is_file { form id=(AGAIN) method="post" enctype="multipart/form-data" { (carried) } }
            form #answer method="post" enctype="multipart/form-data" action=(visit.link(&route))
                data-name=(self.name(source.as_deref())) data-stale=(visit.line(msg!("web-stale"))) {
                (carried)
                @for (posed, asked) in self.posed.iter().zip(parts) { (self.question(posed, asked)) }
                div #shown-guide {}
                @if !self.has_one_question() { (self.buttons()) (outcomes()) }
                div.pair-of.extras { (self.why_not_form()) (self.hand_in()) }
                div #shown-why-not tabindex="-1" {}
                (self.sharing())
            }
            (self.onward())
        };
        let page = Page {
            reposted: is_file.then_some(AGAIN),
            ..Page::new(title, body).with_script("exercise.js")
        };
        Ok(page.respond(visit))
    }

    /// What the browser files its progress and its half-made answer under, in any language.
    fn name(&self, source: Option<&str>) -> String {
        match &self.origin {
            Origin::Course(entry) => entry.counts_as.clone(),
            Origin::Fresh { another } => {
                format!("{another}&seed={}", self.exercise.seed.unwrap_or(0))
            }
            Origin::File(_) => format!("file:{:016x}", fingerprint(source.unwrap_or_default())),
        }
    }

    fn heading(&self, title: &Text) -> Markup {
        let visit = self.visit;
        let lesson = match &self.origin {
            Origin::Course(entry) => home::lesson_of(visit, entry).map(|lesson| (lesson, *entry)),
            _ => None,
        };
        html! {
            header.opening {
                @if let Some((lesson, entry)) = &lesson {
                    a.back href={ (home::link(visit, "/", Some(entry))) "#" (lesson.plan.id) } { (visit.label(lesson.title())) }
                } @else {
                    a.back href=(visit.link("/practice")) { (visit.label(msg!("web-nav-practice"))) }
                }
                h1 { (visit.label(title.clone())) }
            }
            @if let Some((lesson, _)) = &lesson {
                p.reread { a href=(home::lesson_link(visit, lesson)) { (visit.label(msg!("web-read-lesson"))) } }
            }
            @if let (Origin::Fresh { .. }, Some(topic)) = (&self.origin, untested_topic(self.exercise)) {
                p.notice { (visit.say(msg!("web-fresh-not-on-cards", topic = topic.name))) }
            }
            @if let Origin::File(warnings) = &self.origin { (layout::warnings(visit, warnings)) }
        }
    }

    /// The cards on the screen stand for its tables.
    fn question(&self, posed: &Posed, asked: Asked) -> Markup {
        let visit = self.visit;
        let (words, tables) = ([asked.opening, asked.asking].concat(), &asked.tables);
        let buttons = html! { @if self.has_one_question() { (self.buttons()) } };
        let below = html! {
            (self.working(posed))
            @if !tables.is_empty() && !posed.situation.faces(true).is_empty() {
                details.tables {
                    summary { (visit.label(msg!("web-as-tables"))) }
                    (visit.blocks(tables))
                }
            }
            @if self.has_one_question() { (outcomes()) }
        };
        html! {
            section.question {
                div.brief { (visit.blocks(&words)) }
                (self.workspace(posed, buttons, below))
            }
        }
    }

    /// The first is also what the Enter key presses.
    fn buttons(&self) -> Markup {
        let visit = self.visit;
        html! {
            div.actions.submit {
                button.primary name="action" value="check" { (visit.label(msg!("web-check"))) }
                (action(visit, "guide", msg!("web-guide")))
                (action(visit, "hint", msg!("web-hint")))
                (action(visit, "solution", msg!("web-solution")))
            }
            div #shown-hint tabindex="-1" {}
        }
    }

    fn why_not_form(&self) -> Markup {
        let visit = self.visit;
        let Some((posed, round)) = self
            .inquiry()
            .and_then(|own| Some((own, own.situation.round()?)))
        else {
            return html! {};
        };
        let mut players = posed.situation.faces(true);
        players.sort_by_key(|face| face.player);
        let options = |chosen: usize| {
            html! {
                @for (place, face) in players.iter().enumerate() {
                    option value=(face.player) selected[place == chosen] {
                        (visit.line(Text::Run(vec![face.player.into(), face.name.clone()])))
                    }
                }
            }
        };
        html! {
            section.panel {
                h2 { (visit.say(msg!("web-why-not"))) }
                p { (visit.say(msg!("web-why-not-lead", round))) }
                div.fields {
                    label.field {
                        span { (visit.label(msg!("common-player"))) }
                        select name="player" { (options(0)) }
                    }
                    label.field {
                        span { (visit.label(msg!("web-why-not-other"))) }
                        select name="other" {
                            (options(1))
                            @if players.len() % 2 == 1 { option value="bye" { (visit.line(msg!("pair-bye"))) } }
                        }
                    }
                    (action(visit, "why-not", msg!("web-why-not-ask")))
                }
            }
        }
    }

    fn hand_in(&self) -> Markup {
        let visit = self.visit;
        html! {
            section.panel {
                h2 { (visit.say(msg!("web-hand-in"))) }
                p {
                    (visit.say(msg!("web-hand-in-lead"))) " "
                    button.plain name="action" value="exercise" {
                        (visit.label(msg!("web-download-exercise")))
                    }
                }
                div.fields {
                    label.field {
                        span { (visit.label(msg!("web-your-name"))) }
                        input name="student" dir="auto" autocomplete="name" maxlength="80" value=[&self.exercise.student];
                    }
                    (action(visit, "answer", msg!("web-download-answer")))
                    (action(visit, "text", msg!("web-answer-text")))
                }
                div #shown-download {}
            }
        }
    }

    fn onward(&self) -> Markup {
        let visit = self.visit;
        let link = |entry: &BuiltIn| home::entry_link(visit, entry);
        let (before, next) = match &self.origin {
            Origin::Course(entry) => match home::neighbours(visit, entry) {
                (before, Some(next)) => {
                    let lesson = home::lesson_of(visit, &next).filter(|own| own.entries[0] == next);
                    let lesson =
                        lesson.map(|own| (home::lesson_link(visit, &own), msg!("web-next-lesson")));
                    (
                        before,
                        lesson.unwrap_or_else(|| (link(&next), msg!("web-next-exercise"))),
                    )
                }
                (before, None) => (before, (visit.link("/practice"), msg!("web-after-course"))),
            },
            Origin::Fresh { another } => (None, (visit.link(another), msg!("web-another"))),
            Origin::File(_) => return html! {},
        };
        html! {
            nav.onward {
                @if let Some(before) = before {
                    a.button href=(link(&before)) { (visit.label(msg!("web-previous-exercise"))) }
                }
                a.button #next href=(next.0) { (visit.label(next.1)) }
            }
        }
    }
}

/// Where the script shows the verdict and the solution.
fn outcomes() -> Markup {
    html! { div #shown-check tabindex="-1" {} div #shown-solution tabindex="-1" {} }
}
