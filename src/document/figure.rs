//! A picture as plain shapes, in no language yet. Units are pixels, and y grows downwards.

use super::{Block, Text};

/// `(x, y)`.
pub(crate) type Point = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Figure {
    pub width: i32,
    pub height: i32,
    /// Later shapes cover earlier ones.
    pub shapes: Vec<Shape>,
    /// Whether a right-to-left language sees it flipped, with x counted from the right.
    pub mirrors: bool,
    pub caption: Text,
    /// What a terminal shows in its place. With none, a terminal leaves out the caption too.
    pub fallback: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Rectangle {
        corner: Point,
        width: i32,
        height: i32,
        fill: Fill,
        stroke: Stroke,
    },
    Circle {
        centre: Point,
        radius: i32,
        fill: Fill,
        stroke: Stroke,
    },
    Line(Point, Point, Stroke),
    /// A line with a head at its second point.
    Arrow(Point, Point, Stroke),
    Path {
        start: Point,
        segments: Vec<Segment>,
        stroke: Stroke,
        /// Whether it ends in an arrowhead.
        arrow: bool,
    },
    /// One line of text, centred vertically on `at`. A letter is about 0.6 of `size` wide.
    Label {
        at: Point,
        text: Text,
        size: i32,
        align: Align,
        /// White, to be read on a black fill.
        inverted: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Segment {
    LineTo(Point),
    /// A curve to `end` that bends towards `control`.
    CurveTo {
        control: Point,
        end: Point,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fill {
    None,
    White,
    /// A light grey, on which black text can be read.
    Shaded,
    Black,
}

/// Each differs from the others without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    None,
    Thin,
    Thick,
    Dotted,
    /// Dashed, and red where there is colour.
    Wrong,
}

/// Where a label's point is: `Start` has the text run on towards greater x.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Start,
    Middle,
}
