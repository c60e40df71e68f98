//! A figure as SVG. It needs no stylesheet, so it can stand in Markdown or in a file of its own.

use maud::{Markup, html};

use super::Language;
use super::span::{END_OF_ISOLATE, RIGHT_TO_LEFT_ISOLATE, is_right_to_left};
use crate::document::figure::{Align, Fill, Point, Segment, Shape, Stroke};
use crate::document::{Figure, Text, Tone};

const INK: &str = "#1c2026";
const RED: &str = "#b3261e";
const HEAD_LENGTH: f64 = 9.0;
const HEAD_HALF_WIDTH: f64 = 4.0;

pub(crate) fn svg(figure: &Figure, language: Language) -> String {
    let canvas = Canvas {
        language,
        mirror: (figure.mirrors && language.is_right_to_left()).then_some(figure.width),
    };
    let (width, height) = (figure.width, figure.height);
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (width) " " (height) }
            width=(width) height=(height) role="img" direction="ltr"
            font-family="Vazirmatn, system-ui, 'Noto Sans', Tahoma, sans-serif" {
            title { (language.line(&figure.caption)) }
            rect width=(width) height=(height) rx="6" fill="#fff" {}
            @for shape in &figure.shapes { (canvas.shape(shape)) }
        }
    };
    picture.into_string()
}

struct Canvas {
    language: Language,
    /// The figure's width, if it is to be flipped.
    mirror: Option<i32>,
}

impl Canvas {
    fn place(&self, (x, y): Point) -> Point {
        (self.mirror.map_or(x, |width| width - x), y)
    }

    fn shape(&self, shape: &Shape) -> Markup {
        match *shape {
            Shape::Rectangle {
                corner: (x, y),
                width,
                height,
                fill,
                stroke,
            } => {
                let left = self.place((x, y)).0.min(self.place((x + width, y)).0);
                let rectangle =
                    html! { rect x=(left) y=(y) width=(width) height=(height) rx="2" {} };
                painted(rectangle, fill, stroke)
            }
            Shape::Circle {
                centre,
                radius,
                fill,
                stroke,
            } => {
                let (x, y) = self.place(centre);
                painted(html! { circle cx=(x) cy=(y) r=(radius) {} }, fill, stroke)
            }
            Shape::Line(from, to, stroke) => self.path(from, &[Segment::LineTo(to)], stroke, false),
            Shape::Arrow(from, to, stroke) => self.path(from, &[Segment::LineTo(to)], stroke, true),
            Shape::Path {
                start,
                ref segments,
                stroke,
                arrow,
            } => self.path(start, segments, stroke, arrow),
            Shape::Label {
                at,
                ref text,
                size,
                align,
                inverted,
            } => self.label(at, text, size, align, inverted),
        }
    }

    fn path(&self, start: Point, segments: &[Segment], stroke: Stroke, arrow: bool) -> Markup {
        let mut tip = self.place(start);
        let mut behind = tip;
        let mut steps = format!("M{} {}", tip.0, tip.1);
        for segment in segments {
            match *segment {
                Segment::LineTo(end) => {
                    (behind, tip) = (tip, self.place(end));
                    steps += &format!("L{} {}", tip.0, tip.1);
                }
                Segment::CurveTo { control, end } => {
                    (behind, tip) = (self.place(control), self.place(end));
                    steps += &format!("Q{} {} {} {}", behind.0, behind.1, tip.0, tip.1);
                }
            }
        }
        html! {
            (painted(html! { path d=(steps) {} }, Fill::None, stroke))
            @if arrow && behind != tip {
                polygon points=(arrowhead(behind, tip)) fill=(ink(stroke)) {}
            }
        }
    }

    fn label(&self, at: Point, text: &Text, size: i32, align: Align, inverted: bool) -> Markup {
        let (x, y) = self.place(at);
        // Not every program that draws SVG knows `direction`, so the text itself carries it.
        let mut line = self.language.line(text);
        if self.language.is_right_to_left() && line.contains(is_right_to_left) {
            line = format!("{RIGHT_TO_LEFT_ISOLATE}{line}{END_OF_ISOLATE}");
        }
        let anchor = match (align, self.mirror.is_some()) {
            (Align::Middle, _) => "middle",
            (Align::Start, false) => "start",
            (Align::Start, true) => "end",
        };
        let tone = self.language.spans(text).first().and_then(|span| span.tone);
        let fill = match tone {
            _ if inverted => "#fff",
            Some(Tone::Wrong) => RED,
            Some(Tone::Right) => "#17663a",
            Some(Tone::Quiet) => "#5a626d",
            Some(Tone::Strong | Tone::Stressed) | None => INK,
        };
        let weight = matches!(tone, Some(Tone::Strong | Tone::Wrong)).then_some("bold");
        html! {
            text x=(x) y=(y) dy="0.35em" font-size=(size) font-weight=[weight] text-anchor=(anchor)
                fill=(fill) { (line) }
        }
    }
}

fn painted(shape: Markup, fill: Fill, stroke: Stroke) -> Markup {
    let fill = match fill {
        Fill::None => "none",
        Fill::White => "#fff",
        Fill::Shaded => "#e6eaef",
        Fill::Black => INK,
    };
    let (width, dashes) = match stroke {
        Stroke::None | Stroke::Thin => (None, None),
        Stroke::Thick => (Some("2.2"), None),
        Stroke::Dotted => (None, Some("1.5 3")),
        Stroke::Wrong => (Some("1.5"), Some("6 4")),
    };
    html! {
        g fill=(fill) stroke=(ink(stroke)) stroke-width=[width] stroke-dasharray=[dashes] { (shape) }
    }
}

fn ink(stroke: Stroke) -> &'static str {
    match stroke {
        Stroke::None => "none",
        Stroke::Wrong => RED,
        _ => INK,
    }
}

/// The corners of a head that points from `behind` to `tip`.
fn arrowhead(behind: Point, tip: Point) -> String {
    let (dx, dy) = (f64::from(tip.0 - behind.0), f64::from(tip.1 - behind.1));
    let length = (dx * dx + dy * dy).sqrt();
    let corner = |back: f64, aside: f64| {
        let x = f64::from(tip.0) - (back * dx + aside * dy) / length;
        let y = f64::from(tip.1) - (back * dy - aside * dx) / length;
        format!("{x:.1},{y:.1}")
    };
    // The point reaches past the tip, to cover the line's square end.
    let corners = [
        (-2.0, 0.0),
        (HEAD_LENGTH, HEAD_HALF_WIDTH),
        (HEAD_LENGTH, -HEAD_HALF_WIDTH),
    ];
    corners.map(|(back, aside)| corner(back, aside)).join(" ")
}
