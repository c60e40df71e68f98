//! The working that may go with an answer.

use maud::{Markup, html};

use super::ExercisePage;
use super::answer::field_name;
use super::picker::{Mode, chips, picker};
use crate::document::{Text, msg};
use crate::exercise::Posed;
use crate::site::layout;
use crate::subject::{Extent, Field, Shape, Topic};

/// `working.js` adds no more.
pub(super) const MOST_NOTES: usize = 60;

/// The name of one field of a note. The script puts the note's number in place of `#`.
pub(super) fn note_name(whole: &str, number: impl std::fmt::Display, field: &Field) -> String {
    format!("{whole}-{number}-{}", field.key())
}

impl ExercisePage<'_> {
    /// One pad of buttons serves all its lines: the script moves it to the one that is being filled in.
    pub(super) fn working(&self, posed: &Posed) -> Markup {
        let (visit, fields) = (self.visit, posed.form.working);
        let Some(Extent::Seats(players)) = posed.extent().filter(|_| !fields.is_empty()) else {
            return html! {};
        };
        let topics = self.exercise.subject.topics(self.exercise.edition());
        let rules = Vec::from_iter(
            topics
                .into_iter()
                .filter(|own| Topic::is_rule(own) && !own.is_basic),
        );
        html! {
            details.panel.notes open[self.exercise.rubric.pays_for_working()] {
                summary { (visit.label(msg!("web-my-working"))) }
                p.advice { (visit.say(msg!("web-working-lead"))) }
                @for field in fields {
                    @let name = field_name(posed, field, None);
                    @if let Shape::Notes { fields, .. } = field.shape {
                        ol.note-list data-name=(name) data-most=(MOST_NOTES) {}
                        template { li { @for own in fields { (self.line(&note_name(&name, '#', own), own)) } } }
                        div.actions { button type="button" data-add=(name) { (visit.label(msg!("web-add-note"))) } }
                    } @else {
                        (self.line(&name, field))
                    }
                }
                div.pad hidden {
                    (chips(visit, players))
                    select aria-label=(visit.line(msg!("exercise-field-article"))) {
                        option value="" { (visit.line(msg!("web-then-article"))) }
                        (layout::topic_options(visit, &rules, |rule| rule.article.number))
                    }
                }
            }
        }
    }

    fn line(&self, name: &str, field: &Field) -> Markup {
        let mode = match field.shape {
            Shape::Boards => Mode::Pairs,
            Shape::Reasons { .. } => Mode::Reasons,
            _ => Mode::Some,
        };
        picker(
            self.visit,
            name,
            mode,
            Some(Text::from(field.title())),
            None,
            html! {},
        )
    }
}
