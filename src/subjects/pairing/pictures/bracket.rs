//! One bracket: its subgroups, the pairs tried between them, and who floats.

use std::collections::HashMap;

use super::Mistakes;
use super::outline::{Link, LinkKind, Outline, outlines};
use super::sheet::Sheet;
use crate::document::{Figure, Message, Text, Tone, msg};
use crate::subjects::pairing::trace::{Step, Trace};
use crate::tournament::{Colour, PlayerId};

/// The picture of one pairing of a bracket.
pub(crate) struct BracketFigure {
    /// Counted from 1. A PPB is paired twice, and so has two pictures.
    pub bracket: u16,
    /// Whether there was no choice to make: it has two players who meet, or only one.
    pub is_trivial: bool,
    /// Whether a pair was rejected, an exchange made or a player left in the Limbo.
    pub is_eventful: bool,
    pub figure: Figure,
}

/// What the cards and the bracket add to a player's circle.
pub(super) struct Signs<'a> {
    pub wishes: &'a HashMap<PlayerId, Colour>,
    pub arriving: Vec<PlayerId>,
    pub leaving: Vec<PlayerId>,
}

/// How to read these pictures.
pub(crate) fn bracket_key() -> Message {
    msg!("picture-key")
}

/// A picture for each bracket, in order.
pub(crate) fn bracket_figures(trace: &Trace, mistakes: &Mistakes) -> Vec<BracketFigure> {
    let wishes = trace.events.iter().filter_map(|event| match event.step {
        Step::Preference { preference, .. } => Some((*event.players.first()?, preference?.colour)),
        _ => None,
    });
    let wishes: HashMap<PlayerId, Colour> = wishes.collect();
    let draw = |mut outline: Outline| {
        let mut links = outline.panels.iter().flat_map(|panel| &panel.links);
        let is_eventful = links.any(|link| link.kind != LinkKind::Paired)
            || outline.panels.iter().any(|panel| !panel.limbo.is_empty());
        let size = outline.facts.moved_down.len() + outline.facts.residents.len();
        outline.mark(mistakes);
        let mut sheet = Sheet::new(trace.position.edition, mistakes);
        sheet.bracket(&outline, &wishes);
        let round = trace.position.round;
        let caption = msg!(
            "picture-bracket-caption",
            round = round,
            bracket = outline.name()
        );
        BracketFigure {
            bracket: outline.number,
            is_trivial: size <= 2 && !is_eventful,
            is_eventful,
            figure: sheet.into_figure(caption),
        }
    };
    outlines(&trace.events).into_iter().map(draw).collect()
}

impl Outline {
    /// Marks each mistaken pair where it was tried, or else adds it where both players last stand.
    fn mark(&mut self, mistakes: &Mistakes) {
        for &pair in mistakes.pairs.iter().filter(|[a, b]| a != b) {
            let links = self.panels.iter_mut().flat_map(|panel| &mut panel.links);
            if let Some(link) = links.filter(|link| link.joins(pair)).last() {
                link.is_mistake = true;
                continue;
            }
            let mut panels = self.panels.iter_mut();
            if let Some(panel) = panels.rfind(|panel| pair.iter().all(|&id| panel.has(id))) {
                panel.links.push(Link {
                    is_mistake: true,
                    ..Link::new(pair, LinkKind::Untried)
                });
            }
        }
    }
}

impl Sheet<'_> {
    fn bracket(&mut self, outline: &Outline, wishes: &HashMap<PlayerId, Colour>) {
        for (place, panel) in outline.panels.iter().enumerate() {
            // A floater's arrow is drawn once, where that player last stands.
            let later = &outline.panels[place + 1..];
            let leaving = (outline.facts.accepted.downfloaters.iter().copied())
                .filter(|&player| !later.iter().any(|panel| panel.has(player)));
            let signs = Signs {
                wishes,
                arriving: outline.facts.moved_down.clone(),
                leaving: leaving.collect(),
            };
            if let Some(title) = &panel.title {
                self.line(Text::from(title.clone()).toned(Tone::Strong));
            }
            if !self.columns(panel, &signs) {
                self.rows(panel, &signs);
            }
            self.y += 6;
        }
        if let Some(outcome) = outline.outcome() {
            self.line(outcome);
        }
    }
}
