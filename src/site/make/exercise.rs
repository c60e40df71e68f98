//! One exercise to the instructor's order. It opens at the link that carries it.

use maud::{Markup, html};

use super::fields::{generated, kind_named, kinds, line, lines};
use crate::document::msg;
use crate::exercise::Exercise;
use crate::formats::notation;
use crate::site::exercise::sharing;
use crate::site::{PageResult, Refusal, Visit, layout};
use crate::subject::{Difficulty, Request, Search};
use crate::subjects::SubjectId;
use crate::tournament::Edition;

pub(super) fn form(visit: &Visit, edition: Edition) -> Markup {
    html! {
        form.panel #exercise method="post" enctype="multipart/form-data" action=(visit.link("/make")) {
            h2 { (visit.say(msg!("web-make-exercise"))) }
            input type="hidden" name="rules" value=(edition.year());
            div.fields.question { (kinds(visit, &SubjectId::ALL, edition)) (generated(visit, edition)) }
            div.fields { (line(visit, "title", msg!("web-make-own-title"))) (lines(visit, "intro", msg!("web-make-intro"))) }
            p { button.primary name="action" value="exercise" { (visit.label(msg!("web-fresh-make"))) } }
            div.outcome tabindex="-1" {}
        }
    }
}

pub(super) fn made(visit: &Visit) -> PageResult {
    let (subject, kind) = visit
        .parsed("kind", kind_named)?
        .ok_or_else(Refusal::garbled)?;
    let topic = subject.topic(
        visit.value("teach").ok_or_else(Refusal::garbled)?,
        visit.edition()?,
    );
    let topic = topic.map_err(Refusal::bad_input)?;
    let rubric = topic.rubric;
    let players =
        |text: &str| notation::whole_number(text).map(|count| count.try_into().unwrap_or(u16::MAX));
    let request = Request {
        players: visit.parsed("players", players)?,
        round: visit.parsed("round", notation::round)?,
        difficulty: visit.parsed("difficulty", Difficulty::named)?,
        ..Request::new(topic, kind, visit.seed() % 1_000_000)
    };
    let mut progress = |work: u64| visit.progress(work as usize, request.budget as usize);
    let found = subject
        .generate(&request, Search::new(&mut progress))
        .map_err(Refusal::bad_input)?;
    let mut exercise = Exercise {
        rubric,
        ..Exercise::generated(subject, found, &request, visit.language)
    };
    exercise.title = visit
        .value("title")
        .map(notation::one_line)
        .or(exercise.title);
    exercise.intro = visit.value("intro").map(|text| text.replace('\r', ""));
    let address = visit.link(&(sharing::address(&exercise) + "&share=yes"));
    let link =
        html! { p { a.button.onward href=(address) { (visit.label(msg!("web-share-open"))) } } };
    Ok(layout::result(visit, msg!("web-make-exercise"), link))
}
