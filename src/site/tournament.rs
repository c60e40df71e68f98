//! Audits a played tournament, explains its rounds, and writes it up.

use std::cell::Cell;

use maud::{Markup, html};

use super::layout::{self, action, download_page};
use super::upload::{self, DropZone};
use super::{PageResult, Refusal, Visit, article, limits, standings};
use crate::document::{Document, Text, msg};
use crate::formats::{self, Fault, Loaded, Purpose, Read, notation};
use crate::subject::{Review, Unmarkable};
use crate::subjects::SubjectId;
use crate::tournament::Round;

pub(super) fn form(visit: &Visit) -> PageResult {
    let file = DropZone {
        name: "tournament",
        title: msg!("web-tournament-file"),
        advice: msg!("web-tournament-file-advice"),
        takes_many: false,
    };
    let heading = [msg!("web-tournament-title"), msg!("web-tournament-lead")];
    let button = ("audit", msg!("web-tournament-audit"));
    Ok(upload::page(visit, "/tournament", heading, file, button))
}

/// A tournament that came with a request.
struct Upload<'a> {
    visit: &'a Visit,
    file: &'a str,
    read: Read<Loaded>,
    /// The round that was asked about.
    round: Option<Round>,
}

pub(super) fn report(visit: &Visit) -> PageResult {
    let (file, options) = (
        upload::files(visit, "tournament")?[0],
        upload::options(visit)?,
    );
    let action = visit.value("action").unwrap_or("audit");
    let read = match formats::load(&file.bytes, options) {
        Ok(read) => read,
        Err(faults) => return standings::alone(visit, file, options, &faults),
    };
    let mut upload = Upload {
        visit,
        file: &file.file,
        read,
        round: visit.parsed("round", notation::round)?,
    };
    limits::check_tournament(&upload.read.value.tournament)?;
    upload.read.prepare_for(match action {
        "explain" => Purpose::Pair(upload.round),
        _ => Purpose::Audit,
    });
    match action {
        "audit" => upload.show(upload.audit(None)?),
        "audit-round" => upload.show(upload.audit(upload.round)?),
        "explain" => upload.show(upload.explanation()?),
        standings::SHOW => upload.show(upload.standings()?),
        standings::PRINT => Ok(download_page(visit, standings::SHOW, upload.standings()?)),
        article::READ => {
            let (document, warnings) = upload.article()?;
            upload.read.warnings.extend(warnings);
            upload.show(document)
        }
        form => article::download(visit, form, || Ok(upload.article()?.0)),
    }
}

impl Upload<'_> {
    fn recorded(&self) -> usize {
        self.read.value.tournament.next_round().index()
    }

    /// What each subject has to say.
    fn review(&self, review: Review) -> Result<Document, Refusal> {
        let mut blocks = Vec::new();
        for subject in SubjectId::ALL {
            let own = subject.review(&self.read.value, review);
            blocks.extend(own.map_err(|why| match why {
                Unmarkable::Answer(faults) => article::faulty_notes(self.visit, &faults),
                why => Refusal::unmarkable(self.file, why),
            })?);
            self.visit.check_time()?;
        }
        Ok(blocks.into())
    }

    fn audit(&self, only: Option<Round>) -> Result<Document, Refusal> {
        let (file, done) = (self.file, Cell::new(0));
        // Asked before each round.
        let has_time = &|| {
            (self.visit).progress(done.replace(done.get() + 1), self.recorded());
            self.visit.check_time().is_ok()
        };
        match self.recorded() {
            0 => Ok(msg!("web-tournament-unplayed").into()),
            _ => {
                let mut audit = self.review(Review::Audit {
                    file,
                    only,
                    has_time,
                })?;
                if only.is_none() {
                    audit.blocks.extend(self.standings()?.blocks);
                }
                Ok(audit)
            }
        }
    }

    fn standings(&self) -> Result<Document, Refusal> {
        standings::asked(self.visit, &self.read.value.tournament)
    }

    fn explanation(&self) -> Result<Document, Refusal> {
        if let Some(player) = upload::player(self.visit, "player", &self.read.value.tournament)? {
            return self.review(Review::Player(self.round, player));
        }
        self.review(Review::Round(
            self.round,
            upload::detail(self.visit, "detail")?,
        ))
    }

    /// With the warnings on its notes.
    fn article(&self) -> Result<(Document, Vec<Fault>), Refusal> {
        limits::check_article(&self.read.value.tournament)?;
        let Read { value, warnings } =
            article::commission(self.visit, &self.read.value.tournament)?;
        Ok((self.review(Review::Article(&value))?, warnings))
    }

    fn show(&self, document: Document) -> PageResult {
        let visit = self.visit;
        let has_article =
            self.recorded() > 0 && limits::check_article(&self.read.value.tournament).is_ok();
        let body = html! {
            (layout::warnings(visit, &self.read.warnings))
            div.pair-of { (self.explain_form()) @if self.recorded() > 0 { (standings::form(visit)) } }
            @if has_article { (article::form(visit, &self.read.value.tournament)) }
            section.panel.prose #document tabindex="-1" { (visit.blocks(&document.blocks)) }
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
        let (mut rounds, mut obstacle) = (Vec::new(), None);
        for round in (0..self.recorded() + usize::from(!is_over)).map(Round::after) {
            match self.read.value.position(Some(round)) {
                Ok(_) => rounds.push(round),
                Err(fault) => {
                    obstacle = Some(Text::Run(vec![
                        msg!("web-explain-cannot", round).into(),
                        fault.line(),
                    ]));
                    break;
                }
            }
        }
        html! {
            section.panel {
                h2 { (visit.say(msg!("web-explain-title"))) }
                @if let Some(obstacle) = obstacle { p.advice { (visit.say(obstacle)) } }
                div.fields hidden[rounds.is_empty()] {
                    label.field {
                        span { (visit.label(msg!("common-round"))) }
                        select name="round" {
                            @for round in rounds {
                                option value=(round) selected[Some(round) == self.round] {
                                    @if round == next { (visit.line(msg!("web-next-round", round))) }
                                    @else { (visit.line(round)) }
                                }
                            }
                        }
                    }
                    (upload::detail_field(visit, "detail"))
                    label.field.wide {
                        span { (visit.label(msg!("web-explain-player"))) }
                        input name="player" list="players" dir="auto" autocomplete="off" value=[visit.value("player")]
                            placeholder=(visit.line(msg!("web-explain-everyone")));
                        datalist #players {
                            @for name in tournament.draft().players.iter().flat_map(|own| &own.name) {
                                option value=(name) {}
                            }
                        }
                    }
                    (action(visit, "explain", msg!("web-explain")))
                    @if self.recorded() > 0 { (action(visit, "audit-round", msg!("web-audit-round"))) }
                }
            }
        }
    }
}
