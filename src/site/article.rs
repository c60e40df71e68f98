//! The form for an article on a tournament, with the author's notes, and the article's downloads.

use std::cell::RefCell;

use maud::{Markup, html};

use super::layout::{self, action, download_page};
use super::{PageResult, Refusal, Visit, upload};
use crate::document::{Document, Figure, code, msg};
use crate::formats::{Fault, Read, archive, notation, read_notes};
use crate::render::pictures::{INLINE, embedded};
use crate::render::{blog, docx, markdown};
use crate::subject::Commission;
use crate::tournament::{Round, Tournament};

pub(super) const READ: &str = "article";
const EXERCISES: u8 = 3;

pub(super) fn form(visit: &Visit, tournament: &Tournament) -> Markup {
    let switches = [
        ("fold", msg!("web-article-fold")),
        ("exercises", msg!("web-article-exercises")),
    ];
    let rounds = (1..=tournament.next_round().0).map(Round);
    let rounds = rounds.filter(|&own| tournament.position_before(own).is_ok());
    let [round, bracket, end] = ["## 3", "## 3.2", "## end"].map(code);
    html! {
        section.panel #article {
            h2 { (visit.say(msg!("web-article-title"))) }
            div.fields {
                label.field {
                    span { (visit.label(msg!("common-round"))) }
                    select name="article-round" {
                        option value="" { (visit.line(msg!("web-article-all-rounds"))) }
                        @for round in rounds {
                            option value=(round) selected[visit.value("article-round") == Some(&round.to_string())] { (visit.line(round)) }
                        }
                    }
                }
                (upload::detail_field(visit, "article-detail"))
                label.field.wide {
                    span { (visit.label(msg!("web-explain-player"))) }
                    input name="article-player" list="players" dir="auto" autocomplete="off" value=[visit.value("article-player")]
                        placeholder=(visit.line(msg!("web-article-everyone")));
                }
                button.primary name="action" value=(READ) { (visit.label(msg!("web-article-read"))) }
            }
            div.choices {
                @for (name, label) in switches {
                    label { input type="checkbox" name=(name) checked[visit.value(name).is_some()]; (visit.label(label)) }
                }
            }
            details #notes open[visit.value("notes").is_some()] {
                summary { (visit.label(msg!("web-article-notes"))) }
                p.advice #notes-advice { (visit.say(msg!("web-article-notes-advice", round, bracket, end))) }
                textarea name="notes" rows="10" dir="auto" aria-describedby="notes-advice"
                    aria-label=(visit.line(msg!("web-article-notes"))) data-blank=(blank_notes(visit)) {
                    // A browser drops a line break that follows the tag.
                    "\n" (visit.form.text("notes").unwrap_or_default())
                }
                div.notice #notes-fault role="status" hidden {}
                div.actions {
                    button type="button" #save-notes { (visit.label(msg!("web-article-save-notes"))) }
                    button type="button" #open-notes { (visit.label(msg!("web-article-open-notes"))) }
                }
            }
            div.actions {
                button name="action" value="docx" data-with-pictures { (visit.label(msg!("web-article-docx"))) }
                (action(visit, "html", msg!("web-article-html")))
                button name="action" value="blog" data-with-pictures { (visit.label(msg!("web-article-blog"))) }
                (action(visit, "markdown", msg!("web-article-markdown")))
            }
        }
    }
}

fn blank_notes(visit: &Visit) -> String {
    let [title, author] = [
        msg!("web-article-key-title"),
        msg!("web-article-key-author"),
    ]
    .map(|own| visit.language.plain(&own.into()));
    format!("---\n{title}: \n{author}: \n---\n\n")
}

pub(super) fn commission(
    visit: &Visit,
    tournament: &Tournament,
) -> Result<Read<Commission>, Refusal> {
    let typed = visit.form.text("notes").unwrap_or_default();
    let mut notes = read_notes(typed.as_bytes()).map_err(|faults| faulty_notes(visit, &faults))?;
    let rounds = visit
        .parsed("article-round", notation::round)?
        .map(|own| own..=own);
    notes.warnings.extend(notes.value.left_out(rounds.as_ref()));
    let player = upload::player(visit, "article-player", tournament)?;
    let detail = upload::detail(visit, "article-detail")?;
    Ok(notes.map(|notes| Commission {
        rounds,
        player,
        detail,
        is_folded: visit.value("fold").is_some(),
        exercises: visit.value("exercises").map_or(0, |_| EXERCISES),
        notes,
    }))
}

pub(super) fn faulty_notes(visit: &Visit, faults: &[Fault]) -> Refusal {
    Refusal::faulty(
        &visit.language.plain(&msg!("web-article-notes").into()),
        faults,
    )
}

/// The page draws the pictures as PNG and sends them along, so that the site needs no fonts of its own.
pub(super) fn download(
    visit: &Visit,
    form: &str,
    article: impl Fn() -> Result<Document, Refusal>,
) -> PageResult {
    let (language, sent) = (visit.language, RefCell::new(visit.form.all("picture")));
    let png = |_: &Figure| Some(sent.borrow_mut().next()?.bytes.to_vec());
    Ok(match form {
        "html" => download_page(visit, "article", article()?),
        "markdown" => layout::download("article.md", markdown(&article()?, language, INLINE)),
        "blog" => layout::download(
            "article-for-a-blog.html",
            blog(&article()?, language, &|own| Some(embedded(&png(own)?))),
        ),
        "docx" => {
            let packed = archive::pack(&docx(&article()?, language, &png));
            layout::download("article.docx", packed.map_err(|_| Refusal::garbled())?)
        }
        _ => return Err(Refusal::garbled()),
    })
}
