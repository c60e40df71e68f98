//! Audits a played tournament, explains its rounds, and writes it up.

use maud::{Markup, html};

use super::exercise::traced;
use super::layout::{self, action, download, download_page, lowered};
use super::limits;
use super::upload::{self, DropZone};
use super::{Outcome, Refusal, Visit};
use crate::document::{Document, Text, msg};
use crate::formats::{self, Loaded, Purpose, Read, notation};
use crate::render::markdown;
use crate::subjects::pairing::article::{Plan, article};
use crate::subjects::pairing::explain::{Detail, explanation};
use crate::subjects::pairing::grade::{Audited, audit, audits_document};
use crate::tournament::Round;

pub(super) fn form(visit: &Visit) -> Outcome {
    let file = DropZone {
        name: "tournament",
        title: msg!("web-tournament-file"),
        advice: msg!("web-tournament-file-advice"),
        takes_many: false,
    };
    let heading = [msg!("web-tournament-title"), msg!("web-tournament-lead")];
    let button = ("audit", msg!("web-tournament-audit"));
    Ok(upload::page(
        visit,
        "/tournament",
        heading,
        vec![file],
        button,
    ))
}

/// A tournament that came with a request.
struct Upload<'a> {
    visit: &'a Visit,
    file: &'a str,
    read: Read<Loaded>,
    /// The round that was asked about.
    round: Option<Round>,
}

pub(super) fn report(visit: &Visit) -> Outcome {
    let (file, options) = (
        upload::files(visit, "tournament")?[0],
        upload::options(visit)?,
    );
    let mut upload = Upload {
        visit,
        file: &file.file,
        read: file.read(|bytes| formats::load(bytes, options))?,
        round: visit.parsed("round", notation::round)?,
    };
    limits::check_tournament(&upload.read.value.tournament)?;
    let action = visit.value("action").unwrap_or("audit");
    upload.read.prepare_for(match action {
        "explain" => Purpose::Pair(upload.round),
        _ => Purpose::Audit,
    });
    match action {
        "audit" => upload.show(upload.audit()?),
        "explain" => upload.show(upload.explanation()?),
        "article" => upload.show(upload.article()?),
        "html" => Ok(download_page(visit, "article", &upload.article()?)),
        "markdown" => Ok(download(
            "article.md",
            markdown(&upload.article()?, visit.language),
        )),
        _ => Err(Refusal::garbled()),
    }
}

impl Upload<'_> {
    fn recorded(&self) -> usize {
        self.read.value.tournament.next_round().index()
    }

    /// Round by round, so that it can be given up in time.
    fn audit(&self) -> Result<Document, Refusal> {
        let of = |round| {
            self.visit.check_time()?;
            let audit = audit(&self.read.value, Some(round));
            audit.map_err(|fault| Refusal::faulty(self.file, &[fault]))
        };
        if self.recorded() == 0 {
            return Ok(msg!("web-tournament-unplayed").into());
        }
        let mut whole = of(Round::FIRST)?;
        for before in 1..self.recorded() {
            whole.rounds.extend(of(Round::after(before))?.rounds);
        }
        let (file, outcome) = (self.file.to_owned(), Ok(whole));
        Ok(audits_document(&[Audited { file, outcome }]))
    }

    fn explanation(&self) -> Result<Document, Refusal> {
        let detail = self.visit.parsed("detail", |word| {
            (DETAILS.iter()).find_map(|&(name, detail)| (name == word).then_some(detail))
        })?;
        let position = self.read.value.position(self.round);
        let position = position.map_err(|fault| Refusal::faulty(self.file, &[fault]))?;
        Ok(explanation(
            &traced(&position)?,
            detail.unwrap_or_default(),
            None,
        ))
    }

    fn article(&self) -> Result<Document, Refusal> {
        limits::check_article(&self.read.value.tournament)?;
        let plan = Plan {
            is_folded: self.visit.value("fold").is_some(),
            ..Plan::default()
        };
        article(&self.read.value, &plan).map_err(|fault| Refusal::faulty(self.file, &[fault]))
    }

    fn article_form(&self) -> Markup {
        let visit = self.visit;
        html! {
            section.panel {
                h2 { (visit.say(msg!("web-article-title"))) }
                div.choices { label {
                    input type="checkbox" name="fold" checked[visit.value("fold").is_some()];
                    (visit.label(msg!("web-article-fold")))
                } }
                div.actions {
                    (action(visit, "article", msg!("web-article-read")))
                    (action(visit, "html", msg!("web-article-html")))
                    (action(visit, "markdown", msg!("web-article-markdown")))
                }
            }
        }
    }

    fn show(&self, document: Document) -> Outcome {
        let visit = self.visit;
        let body = html! {
            (layout::warnings(visit, &self.read.warnings))
            div.pair-of { (self.explain_form()) (self.article_form()) }
            section.panel.prose #document tabindex="-1" { (visit.blocks(&lowered(document.blocks))) }
        };
        Ok(layout::result(visit, msg!("web-tournament-title"), body))
    }

    fn explain_form(&self) -> Markup {
        let (visit, tournament) = (self.visit, &self.read.value.tournament);
        let next = tournament.next_round();
        let is_over = tournament
            .draft()
            .total_rounds
            .is_some_and(|total| total < next);
        let rounds = (0..self.recorded() + usize::from(!is_over)).map(Round::after);
        let detail = visit.value("detail").unwrap_or("normal");
        html! {
            section.panel {
                h2 { (visit.say(msg!("web-explain-title"))) }
                div.fields {
                    label.field {
                        span { (visit.label(msg!("web-round"))) }
                        select name="round" {
                            @for round in rounds {
                                option value=(round) selected[Some(round) == self.round] {
                                    @if round == next { (visit.line(msg!("web-next-round", round = round))) }
                                    @else { (visit.line(round)) }
                                }
                            }
                        }
                    }
                    label.field {
                        span { (visit.label(msg!("web-detail"))) }
                        select name="detail" {
                            @for (name, _) in DETAILS {
                                option value=(name) selected[name == detail] {
                                    (visit.line(msg!("web-detail-name", detail = Text::Key(name))))
                                }
                            }
                        }
                    }
                    (action(visit, "explain", msg!("web-explain")))
                }
            }
        }
    }
}

const DETAILS: [(&str, Detail); 3] = [
    ("brief", Detail::Brief),
    ("normal", Detail::Normal),
    ("full", Detail::Full),
];
