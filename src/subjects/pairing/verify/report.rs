//! The verdict on a trace, for a person.

use super::account::describe;
use super::search::LARGEST_EXHAUSTED;
use super::{Flaw, Proof, Saved};
use crate::document::{Block, Document, Message, Text, msg};

pub(crate) fn document(saved: &Saved, verdict: &Result<Proof, Flaw>) -> Document {
    let (mut document, round) = (Document::default(), saved.position.title());
    match verdict {
        Ok(proof) => {
            let count = saved.events.len();
            document.heading(1, msg!("verify-true", round = round, count = count));
            document.heading(2, msg!("verify-proved"));
            document.push(bullets(proof.proved()));
            document.heading(2, msg!("verify-trusted"));
            document.push(bullets(proof.trusted(saved)));
        }
        Err(flaw) => {
            document.heading(1, msg!("verify-false", round = round));
            document.paragraph(flaw.text(saved));
            if let Some(count @ 1..) = flaw.event {
                document.paragraph(msg!("verify-true-so-far", count = count));
            }
        }
    }
    document
}

fn bullets(messages: Vec<Message>) -> Block {
    Block::Bullets(messages.into_iter().map(Text::from).collect())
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
        trusted.extend((position.accelerated).then(|| msg!("verify-trusted-virtual")));
        trusted.extend((position.adjusted).then(|| msg!("verify-trusted-adjusted")));
        trusted.push(msg!("verify-trusted-definitions"));
        if !self.vouched_for.is_empty() {
            let brackets = Text::And(self.vouched_for.iter().map(|&n| n.into()).collect());
            trusted.push(msg!("verify-trusted-search", brackets = brackets));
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
                Ok(event) => msg!("verify-at-event", number = number, event = describe(event)),
                Err(_) => msg!("verify-at-entry", number = number),
            },
        };
        Text::Run(vec![place.into(), (*self.cause).clone().into()])
    }
}
