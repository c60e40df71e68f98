//! A mock exam. Its address names the paper, and the script keeps the clock.

use maud::{Markup, html};

use super::{ExercisePage, Origin, sharing, unmarkable};
use crate::course::{Mock, MockResult, Statement};
use crate::document::{Block, msg, paragraph};
use crate::exercise::{Exercise, read_exercise};
use crate::formats::Options;
use crate::site::layout::{self, Page};
use crate::site::progress::Stored;
use crate::site::visit::slot;
use crate::site::{PageResult, PostedField, Refusal, Visit, limits, review, upload};
use crate::subject::Record;
use crate::subjects::SubjectId;

const PAPER: &str = "/mock/paper";

/// What a mock exam is, and the button that begins one.
pub(in crate::site) fn form(visit: &Visit) -> PageResult {
    let edition = visit.edition()?.unwrap_or_default();
    let (least, most) = Mock::MINUTES.into_inner();
    let body = html! {
        (layout::opening(visit, msg!("mock-name"), msg!("mock-lead", minutes = Mock::MINUTES_A_QUESTION)))
        p.notice #begun hidden { a href=(visit.link(PAPER)) { (visit.label(msg!("mock-resume"))) } }
        section.panel {
            (layout::kept_editions(visit, SubjectId::default(), edition, |other| format!("/mock?rules={other}")))
            form action=(visit.under_base(PAPER)) {
                @for (name, value) in [("lang", visit.language.code()), ("rules", &edition.to_string())] {
                    input type="hidden" name=(name) value=(value);
                }
                fieldset.choices {
                    legend { (visit.label(msg!("mock-subject"))) }
                    label { input type="radio" name="subject" value="" checked; (visit.label(msg!("mock-all-subjects"))) }
                    @for subject in SubjectId::ALL {
                        label {
                            input type="radio" name="subject" value=(subject.key());
                            (visit.label(subject.name()))
                        }
                    }
                }
                div.fields {
                    label.field.wide {
                        span { (visit.label(msg!("mock-other-time", least, most))) }
                        input name="minutes" inputmode="numeric" autocomplete="off";
                    }
                    button.primary { (visit.label(msg!("mock-start"))) }
                }
            }
        }
    };
    let page = Page::new(msg!("mock-name"), body);
    Ok(page.with_script("mock-start.js").respond(visit))
}

pub(in crate::site) fn paper(visit: &Visit) -> PageResult {
    let subject = visit.parsed("subject", |name| SubjectId::named(name).ok())?;
    let edition = visit.edition()?.unwrap_or_default();
    let chosen = visit.parsed("minutes", Mock::minutes)?;
    let time = String::from_iter(chosen.map(|minutes| format!("&minutes={minutes}")));
    let address = |seed| {
        format!(
            "{PAPER}?rules={edition}{}{time}&seed={seed}",
            String::from_iter(subject.map(|own| format!("&subject={}", own.key())))
        )
    };
    let Some(seed) = visit.parsed("seed", |text| text.parse::<u64>().ok())? else {
        return Ok(visit.redirect(&address(visit.seed() % 1_000_000)));
    };
    let mock = Mock::set(subject, edition, seed, &|done, all| {
        visit.progress(done, all)
    });
    let mock = mock.map_err(Refusal::bad_input)?;
    let minutes = chosen.unwrap_or(mock.usual_minutes());
    let questions = questions(visit, &mock)?;
    let body = html! {
        (layout::opening(visit, mock.title(), mock.terms(minutes)))
        div #outcome tabindex="-1" {}
        form #paper action=(visit.link(PAPER)) data-name=(address(seed)) data-minutes=(minutes) {
            div #questions { @for question in &questions { (question.in_mock(&mock)) } }
            div.clock {
                p #clock role="timer" data-text=(visit.pattern(msg!("mock-time-left", time = slot("time")))) {}
                button #hand-in type="button" data-question=(visit.line(msg!("mock-hand-in-question"))) {
                    (visit.label(msg!("mock-hand-in")))
                }
            }
        }
    };
    Ok(Page::new(mock.title(), body)
        .with_script("mock.js")
        .respond(visit))
}

/// The paper comes back with its answers, which spares the search for it.
pub(in crate::site) fn handed_in(visit: &Visit) -> PageResult {
    let read = |field: &PostedField| -> Result<Exercise, Refusal> {
        let exercise = field.read(|bytes| read_exercise(bytes, Options::default()))?;
        limits::check_exercise(&exercise.value).map(|()| exercise.value)
    };
    let files = upload::files(visit, "exercise")?.into_iter();
    let mock = Mock::of(files.map(read).collect::<Result<_, _>>()?).ok_or_else(Refusal::garbled)?;
    let questions = questions(visit, &mock)?;
    let is_late = match visit.form.text("action") {
        Some("read") => return questions[0].reading(),
        Some("hand-in") => false,
        Some("time-up") => true,
        _ => return Err(Refusal::garbled()),
    };
    let (mut replies, mut notes) = (
        Vec::new(),
        Vec::from_iter(is_late.then(|| msg!("mock-time-up"))),
    );
    for (question, number) in questions.iter().zip(1_usize..) {
        replies.push(match question.reply(&question.posed[0]) {
            Ok(reply) => reply,
            Err(why) if !is_late => return Err(why.led_by(msg!("mock-mend", number))),
            Err(_) => {
                notes.push(msg!("mock-unread", number));
                Record::default()
            }
        });
    }
    let mut stored = Stored::of(visit);
    let result = mock
        .hand_in(replies, &mut stored.progress)
        .map_err(unmarkable)?;
    let body = html! {
        (stored.markup())
        @if !notes.is_empty() { div.notice { (visit.blocks(&[paragraph(notes)])) } }
        (summary(visit, &mock, &result))
        section.panel.prose { (visit.blocks(&[Block::Section(result.marked.feedback(None))])) }
    };
    Ok(layout::result(visit, mock.title(), body))
}

/// Each exercise, with its question numbered as on the paper.
fn questions<'a>(visit: &'a Visit, mock: &'a Mock) -> Result<Vec<ExercisePage<'a>>, Refusal> {
    let numbered = |(exercise, number)| {
        let mut page = ExercisePage::new(visit, exercise, Origin::File(Vec::new()))?;
        page.posed[0].number = number;
        Ok(page)
    };
    mock.exercises().iter().zip(1..).map(numbered).collect()
}

fn summary(visit: &Visit, mock: &Mock, result: &MockResult) -> Markup {
    let marked = &result.marked;
    let all = mock.exercises().iter().zip(&marked.questions);
    html! {
        section.panel.verdict data-verdict=(if marked.passed { "right" } else { "wrong" }) { div.prose {
            h2 { (visit.say(marked.total())) }
            h3 { (visit.say(msg!("mock-revise"))) }
            p { (visit.say(result.advice())) }
            ul { @for (subject, topic) in &result.to_revise {
                li {
                    (visit.say(MockResult::reminder(topic))) " "
                    a href=(review::exercise_link(visit, *subject, topic)) { (visit.label(msg!("mock-practise"))) }
                }
            } }
            div.actions {
                @for (exercise, question) in all.filter(|own| !own.1.is_correct()) {
                    a.button href=(visit.link(&sharing::address(exercise))) {
                        (visit.label(msg!("mock-again-with-help", number = question.posed.number)))
                    }
                }
                a.button.primary href=(visit.link("/mock")) { (visit.label(msg!("mock-another"))) }
            }
        } }
    }
}

impl ExercisePage<'_> {
    /// With no means to check or to ask.
    fn in_mock(&self, mock: &Mock) -> Markup {
        let (visit, posed) = (self.visit, &self.posed[0]);
        let (mut words, mut tables) = (Vec::new(), Vec::new());
        for part in Statement::new(self.exercise, &self.posed).parts {
            words.extend([part.opening, part.asking].concat());
            tables.extend(part.tables);
        }
        let below = html! {
            @if !tables.is_empty() {
                details.tables open[posed.situation.faces(true).is_empty()] {
                    summary { (visit.label(msg!("web-as-tables"))) }
                    (visit.blocks_below(2, &tables))
                }
            }
        };
        html! {
            section.question {
                h2 { (visit.say(mock.heading(posed.number, posed.out_of))) }
                input type="hidden" name="exercise" value=(self.exercise.to_yaml());
                div.brief { (visit.blocks(&words)) }
                (self.workspace(posed, html! {}, below))
            }
        }
    }
}
