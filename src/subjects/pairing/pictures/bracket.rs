//! One bracket: its subgroups, the pairs tried between them, and who floats.

use super::Mistakes;
use super::drawing::Drawing;
use super::panels::{Link, LinkKind, Panel, panels};
use crate::document::{Figure, Message, Tone, msg};
use crate::subjects::pairing::rules::Facts;
use crate::subjects::pairing::trace::Outline;
use crate::tournament::PlayerId;

/// The picture of one pairing of a bracket.
pub(crate) struct BracketFigure {
    /// Whether there was no choice to make: it has two players who meet, or only one.
    pub is_trivial: bool,
    /// Whether a pair was rejected, an exchange made or a player left in the Limbo.
    pub is_eventful: bool,
    pub figure: Figure,
}

/// What the cards and the bracket add to a player's circle.
pub(super) struct Signs<'a> {
    pub facts: &'a Facts,
    pub arriving: Vec<PlayerId>,
    pub leaving: Vec<PlayerId>,
}

/// How to read these pictures.
pub(crate) fn bracket_key() -> Message {
    msg!("picture-key")
}

pub(crate) fn bracket_figure(
    facts: &Facts,
    outline: &Outline,
    mistakes: &Mistakes,
) -> BracketFigure {
    let mut panels: Vec<Panel> = outline.stages.iter().flat_map(panels).collect();
    let mut links = panels.iter().flat_map(|panel| &panel.links);
    let is_eventful = links.any(|link| link.kind != LinkKind::Paired)
        || panels.iter().any(|panel| !panel.limbo.is_empty());
    mark(&mut panels, mistakes);
    let mut drawing = Drawing::new(facts.edition(), mistakes);
    drawing.bracket(outline, &panels, facts);
    let (round, bracket) = (facts.position.round, outline.name());
    BracketFigure {
        is_trivial: outline.bracket.members().len() <= 2 && !is_eventful,
        is_eventful,
        figure: drawing.into_figure(msg!("picture-bracket-caption", round, bracket)),
    }
}

/// Marks each mistaken pair where it was tried, or else adds it where both players last stand.
fn mark(panels: &mut [Panel], mistakes: &Mistakes) {
    for &pair in mistakes.pairs.iter().filter(|[a, b]| a != b) {
        let links = panels.iter_mut().flat_map(|panel| &mut panel.links);
        if let Some(link) = links.filter(|link| link.joins(pair)).last() {
            link.is_mistake = true;
            continue;
        }
        let mut panels = panels.iter_mut();
        if let Some(panel) = panels.rfind(|panel| pair.iter().all(|&id| panel.has(id))) {
            panel.links.push(Link {
                is_mistake: true,
                ..Link::new(pair, LinkKind::Untried)
            });
        }
    }
}

impl Drawing<'_> {
    fn bracket(&mut self, outline: &Outline, panels: &[Panel], facts: &Facts) {
        for (place, panel) in panels.iter().enumerate() {
            // A floater's arrow is drawn once, where that player last stands.
            let later = &panels[place + 1..];
            let leaving = (outline.bracket.accepted.downfloaters.iter().copied())
                .filter(|&player| !later.iter().any(|panel| panel.has(player)));
            let signs = Signs {
                facts,
                arriving: outline.bracket.moved_down.clone(),
                leaving: leaving.collect(),
            };
            if let Some(title) = &panel.title {
                self.line(title.clone().toned(Tone::Strong));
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
