//! The verdict on a trace, for a person.

use super::account::describe;
use super::search::LARGEST_EXHAUSTED;
use super::{Flaw, Proof, Saved};
use crate::document::{Document, Message, Section, Text, bullets, msg, section};

pub(crate) fn document(saved: &Saved, verdict: &Result<Proof, Flaw>) -> Document {
    let round = saved.position.title();
    let report = match verdict {
        Ok(proof) => {
            let title = msg!("verify-true", round, count = saved.events.len());
            let proved = section(msg!("verify-proved"), vec![bullets(proof.proved())]);
            let trusted = section(msg!("verify-trusted"), vec![bullets(proof.trusted(saved))]);
            Section::new(title, vec![proved, trusted])
        }
        Err(flaw) => {
            let mut report = Section::titled(msg!("verify-false", round));
            report.paragraph(flaw.text(saved));
            if let Some(count @ 1..) = flaw.event {
                report.paragraph(msg!("verify-true-so-far", count));
            }
            report
        }
    };
    report.into()
}

impl Proof {
    pub fn proved(&self) -> Vec<Message> {
        let search = match self.vouched_for[..] {
            [] => msg!("verify-proved-search"),
            _ => msg!("verify-proved-search-small", most = LARGEST_EXHAUSTED),
        };
        vec![
            msg!("verify-proved-position"),
            msg!("verify-proved-steps"),
            msg!("verify-proved-values"),
            search,
        ]
    }

    pub fn trusted(&self, saved: &Saved) -> Vec<Message> {
        let mut trusted = vec![msg!("verify-trusted-facts")];
        let position = &saved.position;
        trusted.push(match position.prohibited.is_empty() {
            true => msg!("verify-trusted-none-prohibited"),
            false => msg!("verify-trusted-prohibited"),
        });
        trusted.extend((position.accelerated).then(|| msg!("verify-trusted-virtual")));
        trusted.extend((position.adjusted).then(|| msg!("verify-trusted-adjusted")));
        trusted.push(msg!("verify-trusted-definitions"));
        if !self.vouched_for.is_empty() {
            let brackets = Text::and(self.vouched_for.iter().copied());
            trusted.push(msg!("verify-trusted-search", brackets));
        }
        trusted
    }
}

impl Flaw {
    /// Where it is, and what is wrong.
    pub fn text(&self, saved: &Saved) -> Text {
        let place = match self.event.map(|index| (index + 1, saved.events.get(index))) {
            None => msg!("verify-at-position"),
            Some((_, None)) => msg!("verify-at-end"),
            Some((number, Some(saved))) => match &saved.0 {
                Ok(event) => msg!("verify-at-event", number, event = describe(event)),
                Err(_) => msg!("verify-at-entry", number),
            },
        };
        Text::run([place, (*self.cause).clone()])
    }
}
