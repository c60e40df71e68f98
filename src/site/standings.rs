//! The standings of a tournament that came with a request.

use maud::{Markup, html};

use super::layout::{self, action, download_page};
use super::submission::PostedField;
use super::{PageResult, Refusal, Visit, limits};
use crate::document::{Document, Text, msg};
use crate::formats::{Fault, Options, load_results, notation};
use crate::subject::Inquiry;
use crate::subjects::SubjectId;
use crate::tournament::{Edition, PlayerId, Tournament};

const SUBJECT: SubjectId = SubjectId::Tiebreaks;

/// The actions of its form.
pub(super) const SHOW: &str = "standings";
pub(super) const PRINT: &str = "crosstable";

/// As the form asks for them. A fault stands in their place, so that the rest of a report stays.
pub(super) fn asked(visit: &Visit, tournament: &Tournament) -> Result<Document, Refusal> {
    let players = visit.parsed("whose", players)?.unwrap_or_default();
    let inquiry = Inquiry {
        after: None,
        edition: visit.parsed("tiebreak-rules", |text| SUBJECT.edition(text))?,
        tiebreaks: visit.value("tiebreaks"),
        players: &players,
    };
    Ok(SubjectId::outcomes(tournament, inquiry).into())
}

/// The page of an event that cannot be paired for these faults, such as a round robin.
pub(super) fn alone(
    visit: &Visit,
    file: &PostedField,
    options: Options,
    faults: &[Fault],
) -> PageResult {
    let read = load_results(&file.bytes, options, |_, _, _| ())
        .map_err(|_| Refusal::faulty(&file.file, faults))?;
    limits::check_tournament(&read.value.tournament)?;
    let document = asked(visit, &read.value.tournament)?;
    if visit.value("action") == Some(PRINT) {
        return Ok(download_page(visit, SHOW, document));
    }
    let causes = Text::run(faults.iter().map(|fault| fault.cause.clone()));
    let audit = SubjectId::audit_of_round_robin(&read, None);
    let audit = audit
        .and_then(Result::ok)
        .map(|own| own.section(&file.file));
    let body = html! {
        (layout::warnings(visit, &read.warnings))
        @match audit {
            Some(audit) => section.panel.prose { (visit.blocks(&[audit])) },
            None => p.notice { (visit.say(msg!("web-standings-only", causes))) },
        }
        (form(visit))
        section.panel.prose #document tabindex="-1" { (visit.blocks(&document.blocks)) }
    };
    Ok(layout::result(visit, msg!("web-standings-title"), body))
}

fn players(text: &str) -> Option<Vec<PlayerId>> {
    let text = notation::plain_text(text);
    let words = text.split([' ', ',', '-']).filter(|word| !word.is_empty());
    words.map(notation::player_number).collect()
}

pub(super) fn form(visit: &Visit) -> Markup {
    let chosen = visit
        .value("tiebreak-rules")
        .and_then(|text| SUBJECT.edition(text));
    html! {
        section.panel {
            h2 { (visit.say(msg!("web-standings-title"))) }
            p.advice { (visit.say(msg!("web-standings-advice"))) }
            div.fields {
                label.field {
                    span { (visit.label(msg!("web-standings-list"))) }
                    input name="tiebreaks" dir="ltr" size="24" autocomplete="off" spellcheck="false"
                        value=[visit.value("tiebreaks")] placeholder=(visit.line(msg!("web-as-file")));
                }
                label.field {
                    span { (visit.label(msg!("web-standings-rules"))) }
                    select name="tiebreak-rules" {
                        option value="" { (visit.line(msg!("web-as-file"))) }
                        @for edition in Edition::ALL {
                            @let year = SUBJECT.year(edition);
                            option value=(year) selected[chosen == Some(edition)] { (visit.line(year)) }
                        }
                    }
                }
                label.field {
                    span { (visit.label(msg!("web-standings-whose"))) }
                    input name="whose" dir="ltr" size="10" autocomplete="off" value=[visit.value("whose")];
                }
                (action(visit, SHOW, msg!("web-standings-show")))
                (action(visit, PRINT, msg!("web-standings-print")))
            }
        }
    }
}
