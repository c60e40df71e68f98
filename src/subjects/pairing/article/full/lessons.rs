//! What is said of an idea when it first matters.

use crate::document::{Message, Text, msg};
use crate::subjects::pairing::article::idea::Idea;
use crate::subjects::pairing::rules::{Card, Rule, Strength};
use crate::tournament::Edition;

impl Idea {
    /// The sentences of its lesson. Where the reference's detail runs ahead of a beginner, it waits
    /// for the idea that needs it.
    pub fn lesson(self, edition: Edition, cards: &[Card]) -> Vec<Message> {
        use Rule::*;
        let summary = |rule: Rule| rule.summary(edition);
        let detail = |rule: Rule| rule.detail(edition);
        match self {
            Idea::Rule(RoundPairing) => vec![summary(RoundPairing)],
            Idea::Rule(Brackets) => vec![summary(Brackets), msg!("article-lesson-homogeneous")],
            Idea::Rule(BracketParameters) => vec![msg!("article-lesson-max-pairs")],
            Idea::Rule(Subgroups) => {
                vec![summary(Subgroups), msg!("article-lesson-halves", edition)]
            }
            Idea::Rule(Candidate) => vec![summary(Candidate), msg!("article-lesson-candidate")],
            Idea::Rule(NextCandidate) => vec![
                summary(NextCandidate),
                detail(NextCandidate),
                msg!("article-lesson-judging"),
            ],
            Idea::Rule(rule) => vec![summary(rule), detail(rule)],
            Idea::Heterogeneous => vec![
                detail(Brackets),
                summary(BracketParameters),
                msg!("article-lesson-moved-down"),
            ],
            Idea::Remainder => vec![detail(Candidate)],
            Idea::Limbo => vec![msg!("article-lesson-limbo"), detail(BracketParameters)],
            Idea::SecondDownfloat => vec![msg!("article-lesson-second-downfloat")],
            Idea::Collapse => vec![detail(RoundPairing)],
            Idea::Preference(strength) => {
                let has_it = |card: &&Card| card.preference.map(|wish| wish.strength) == strength;
                Vec::from_iter(cards.iter().find(has_it).map(worked_preference))
            }
            Idea::General(_) => {
                Vec::from_iter(self.topic().map(|topic| topic.entry(edition).summary()))
            }
        }
    }
}

/// How one player of this tournament comes by a preference.
fn worked_preference(card: &Card) -> Message {
    let Some(wish) = card.preference else {
        return msg!("article-lesson-no-preference", player = card.id);
    };
    let case = match wish.strength {
        Strength::Mild => "mild",
        Strength::Strong => "strong",
        Strength::Absolute if card.difference.abs() >= 2 => "ahead",
        Strength::Absolute => "run",
    };
    msg!(
        "article-lesson-preference",
        player = card.id,
        colours = Text::Colours(card.colours().collect()),
        difference = Text::Signed(card.difference.into()),
        case = Text::Key(case),
        colour = wish.colour,
        other = wish.colour.opposite()
    )
}
