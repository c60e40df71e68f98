//! A picture that grows downwards, and the marks that all pictures share.

use super::Mistakes;
use super::panels::{Link, LinkKind};
use crate::document::figure::{Align, Fill, Point, Shape, Stroke};
use crate::document::{Figure, Text, Tone, msg};
use crate::subjects::pairing::rules::Rule;
use crate::tournament::{Colour, Edition, PlayerId};

pub(super) const WIDTH: i32 = 360;
pub(super) const RADIUS: i32 = 14;
pub(super) const SMALL: i32 = 12;

pub(super) struct Drawing<'a> {
    pub shapes: Vec<Shape>,
    /// Where the next part begins.
    pub y: i32,
    pub edition: Edition,
    pub mistakes: &'a Mistakes,
}

/// A count as a length. Nothing drawn is anywhere near the limit.
pub(super) fn units(count: usize) -> i32 {
    u16::try_from(count).unwrap_or(u16::MAX).into()
}

pub(super) fn fill_of(colour: Colour) -> Fill {
    match colour {
        Colour::White => Fill::White,
        Colour::Black => Fill::Black,
    }
}

impl<'a> Drawing<'a> {
    pub fn new(edition: Edition, mistakes: &'a Mistakes) -> Drawing<'a> {
        Drawing {
            shapes: Vec::new(),
            y: 8,
            edition,
            mistakes,
        }
    }

    pub fn into_figure(self, caption: impl Into<Text>) -> Figure {
        Figure {
            width: WIDTH,
            height: self.y + 4,
            shapes: self.shapes,
            mirrors: true,
            caption: caption.into(),
            fallback: Vec::new(),
        }
    }

    pub fn words(&mut self, at: Point, text: impl Into<Text>, size: i32, align: Align) {
        self.shapes.push(Shape::Label {
            at,
            text: text.into(),
            size,
            align,
            inverted: false,
        });
    }

    /// A centred line of its own.
    pub fn line(&mut self, text: impl Into<Text>) {
        self.words((WIDTH / 2, self.y + 11), text, 13, Align::Middle);
        self.y += 26;
    }

    pub fn rectangle(&mut self, corner: Point, size: Point, fill: Fill, stroke: Stroke) {
        self.shapes.push(Shape::Rectangle {
            corner,
            width: size.0,
            height: size.1,
            fill,
            stroke,
        });
    }

    /// Draws a box behind whatever `draw` adds to the sheet.
    pub fn boxed(&mut self, stroke: Stroke, draw: impl FnOnce(&mut Self)) {
        let (place, top) = (self.shapes.len(), self.y);
        draw(self);
        self.rectangle((6, top), (WIDTH - 12, self.y - top), Fill::Shaded, stroke);
        self.shapes[place..].rotate_right(1);
    }

    /// A player's number in a circle.
    pub fn player(&mut self, centre: Point, player: PlayerId, fill: Fill) {
        let circle = |radius, fill, stroke| Shape::Circle {
            centre,
            radius,
            fill,
            stroke,
        };
        if self.mistakes.has_player(player) {
            (self.shapes).push(circle(RADIUS + 4, Fill::None, Stroke::Wrong));
        }
        (self.shapes).push(circle(RADIUS, fill, Stroke::Thin));
        self.shapes.push(Shape::Label {
            at: centre,
            text: player.into(),
            size: if player.0 < 100 { 14 } else { 11 },
            align: Align::Middle,
            inverted: fill == Fill::Black,
        });
    }

    /// What is written on a link, if anything.
    pub fn tag(&self, link: &Link) -> Option<Text> {
        let article = |rule: Rule| rule.cite(self.edition);
        let tag = match (link.kind, link.is_mistake) {
            (LinkKind::Exchanged, _) => return Some(msg!("picture-exchange").into()),
            (LinkKind::Paired, false) => return None,
            (LinkKind::Rejected(rule), false) => msg!("picture-rejected", article = article(rule)),
            (LinkKind::Rejected(rule), true) => {
                msg!("picture-yours-rejected", article = article(rule))
            }
            (LinkKind::Paired | LinkKind::Untried, _) => msg!("picture-yours"),
        };
        Some(tag.toned(Tone::Wrong))
    }
}

impl Link {
    pub fn stroke(&self) -> Stroke {
        match self.kind {
            LinkKind::Paired => Stroke::Thick,
            LinkKind::Exchanged => Stroke::Thin,
            LinkKind::Rejected(_) | LinkKind::Untried => Stroke::Wrong,
        }
    }
}
