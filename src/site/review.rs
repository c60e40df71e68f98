//! Lists of rules to practise again.

use maud::{Markup, html};

use super::{Visit, fresh};
use crate::course::Progress;
use crate::document::msg;
use crate::subject::Topic;
use crate::subjects::SubjectId;
use crate::tournament::Edition;

/// The rules that are due. The script moves it to the top of the first page.
pub(super) fn due(visit: &Visit, progress: &Progress, edition: Edition) -> Markup {
    let due = progress.due(edition);
    html! {
        @if !due.is_empty() {
            section.panel.due {
                h2 { (visit.say(msg!("review-title"))) }
                p { (visit.say(msg!("review-lead"))) }
                ul.rows { @for (subject, topic) in &due {
                    li { a href=(exercise_link(visit, *subject, topic)) {
                        span.name { (visit.label(topic.name.clone())) }
                    } }
                } }
            }
        }
    }
}

pub(super) fn exercise_link(visit: &Visit, subject: SubjectId, topic: &Topic) -> String {
    visit.link(&fresh::address(subject, topic, topic.kind))
}
