//! The boards in a ring, seen from above. No language flips them: clockwise must stay clockwise.

use std::f64::consts::TAU;

use crate::document::figure::{Align, Fill, Point, Segment, Shape, Stroke};
use crate::document::{Block, Figure, Message, Text, Tone, msg};
use crate::roundchess::roster::{Player, Roster};
use crate::roundchess::schedule::Schedule;
use crate::roundchess::side::{Side, move_number};
use crate::roundchess::walk::shorter_step;

const BOARD_SIDE: i32 = 28;
/// The room round the ring, for labels.
const MARGIN: i32 = 70;

struct Ring {
    boards: usize,
    radius: i32,
    shapes: Vec<Shape>,
}

impl Ring {
    fn new(boards: usize, radius: usize) -> Ring {
        Ring {
            boards,
            radius: radius as i32,
            shapes: Vec::new(),
        }
    }

    /// The point so far outside the ring, at a place counted in boards clockwise from the top.
    fn point(&self, place: f64, outside: i32) -> Point {
        let (sine, cosine) = (TAU * place / self.boards as f64).sin_cos();
        let (centre, reach) = (self.radius + MARGIN, f64::from(self.radius + outside));
        (
            centre + (reach * sine).round() as i32,
            centre - (reach * cosine).round() as i32,
        )
    }

    fn board(&mut self, board: usize, fill: Fill, stroke: Stroke) {
        let (x, y) = self.point(board as f64, 0);
        self.shapes.push(Shape::Rectangle {
            corner: (x - BOARD_SIDE / 2, y - BOARD_SIDE / 2),
            width: BOARD_SIDE,
            height: BOARD_SIDE,
            fill,
            stroke,
        });
        self.label((x, y), (board + 1).into(), 14, fill == Fill::Black);
    }

    fn label(&mut self, at: Point, text: Text, size: i32, inverted: bool) {
        let align = Align::Middle;
        self.shapes.push(Shape::Label {
            at,
            text,
            size,
            align,
            inverted,
        });
    }

    /// An arrow inside the ring. It bends further inwards on the way back, to miss the way out.
    fn step(&mut self, from: usize, to: usize) {
        let (boards, step) = (
            self.boards as f64,
            f64::from(shorter_step(self.boards, from, to)),
        );
        let inset = -BOARD_SIDE * 3 / 4;
        let aside = 0.08_f64.min(boards / 150.0) * step.signum();
        let chord = f64::from(self.radius + inset) * (TAU * step / boards / 2.0).cos();
        let bend = if step > 0.0 { 0.9 } else { 0.6 };
        let control = (chord * bend) as i32 - self.radius;
        self.shapes.push(Shape::Path {
            start: self.point(from as f64 + aside, inset),
            segments: vec![Segment::CurveTo {
                control: self.point(from as f64 + step / 2.0, control),
                end: self.point(to as f64 - aside, inset),
            }],
            stroke: Stroke::Thin,
            arrow: true,
        });
    }

    fn figure(self, caption: Message) -> Block {
        let side = 2 * (self.radius + MARGIN);
        Block::Figure(Figure {
            width: side,
            height: side,
            shapes: self.shapes,
            mirrors: false,
            caption: caption.into(),
            fallback: Vec::new(),
        })
    }
}

/// One player's way round the boards.
pub(super) fn walk_picture(roster: &Roster, schedule: &Schedule, player: Player) -> Block {
    let (boards, route) = (roster.len(), schedule.route(player));
    let mut ring = Ring::new(boards, 80 + 6 * boards);
    for (&from, &to) in route.iter().zip(route.iter().cycle().skip(1)) {
        ring.step(from, to);
    }
    for board in 0..boards {
        let Some(stop) = route.iter().position(|&visited| visited == board) else {
            ring.board(board, Fill::None, Stroke::Dotted);
            continue;
        };
        let fill = match Side::at(stop) {
            Side::White => Fill::White,
            Side::Black => Fill::Black,
        };
        let (stroke, tone) = match stop {
            0 => (Stroke::Thick, Tone::Strong),
            _ => (Stroke::Thin, Tone::Quiet),
        };
        ring.board(board, fill, stroke);
        let label = msg!("roundchess-move", number = move_number(stop));
        ring.label(ring.point(board as f64, 44), label.toned(tone), 11, false);
    }
    let (name, start) = (roster.name(player), player.0 + 1);
    ring.figure(msg!("roundchess-walk-caption", name, start))
}

/// One ring round: each player sits between their two boards.
pub(in crate::roundchess) fn ring_picture(roster: &Roster, seating: &[Player]) -> Block {
    let mut ring = Ring::new(seating.len(), 70 + 4 * seating.len());
    for (board, &player) in seating.iter().enumerate() {
        ring.board(board, Fill::Shaded, Stroke::Thin);
        let initial = roster.initial(player).toned(Tone::Strong);
        ring.label(ring.point(board as f64 - 0.5, 34), initial, 14, false);
    }
    ring.figure(msg!("roundchess-ring-caption"))
}
