//! A small bracket as on a blackboard: S1 and S2 side by side, with lines between them.

use super::bracket::Signs;
use super::drawing::{Drawing, RADIUS, SMALL, WIDTH, fill_of, units};
use super::panels::{Link, LinkKind, Panel};
use crate::document::figure::{Align, Fill, Point, Segment, Shape, Stroke};
use crate::document::{Message, Tone, msg};
use crate::tournament::PlayerId;

const MOST_ROWS: usize = 10;
const MOST_TAGS: usize = 9;
const ROW: i32 = 42;
const BOX_WIDTH: i32 = 60;
const LEFT: i32 = 66;
const RIGHT: i32 = WIDTH - LEFT;
const TAG_HEIGHT: i32 = 18;
/// The cost from which a tag's place will not do. Covering a solid line costs 1.
const UNCLEAR: usize = 3;

impl Panel {
    fn is_small(&self) -> bool {
        let tagged = self
            .links
            .iter()
            .filter(|link| link.kind != LinkKind::Paired);
        self.s2.len().max(self.s1.len() + self.limbo.len()) <= MOST_ROWS
            && tagged.count() <= MOST_TAGS
    }
}

/// The way that a link takes: straight if `control` is halfway, and otherwise bowed.
#[derive(Clone, Copy)]
struct Course {
    start: Point,
    control: Point,
    end: Point,
}

impl Course {
    fn between(start: Point, end: Point, bow: i32) -> Course {
        let mut control = ((start.0 + end.0) / 2, (start.1 + end.1) / 2 + bow);
        if start.0 == end.0 {
            control.0 = WIDTH / 2;
        }
        Course {
            start,
            control,
            end,
        }
    }

    /// The point so many hundredths of the way along.
    fn at(&self, way: i32) -> Point {
        let rest = 100 - way;
        let mix = |a: i32, b: i32, c: i32| {
            (rest * rest * a + 2 * rest * way * b + way * way * c) / 10_000
        };
        (
            mix(self.start.0, self.control.0, self.end.0),
            mix(self.start.1, self.control.1, self.end.1),
        )
    }

    fn passes(&self, (x, y): Point, width: i32) -> bool {
        let mut points = (0..=100).step_by(2).map(|way| self.at(way));
        points.any(|point| (point.0 - x).abs() <= width / 2 && (point.1 - y).abs() < TAG_HEIGHT / 2)
    }
}

impl Drawing<'_> {
    /// Draws nothing, and says so, if the panel is too large or its tags would be unclear.
    pub fn columns(&mut self, panel: &Panel, signs: &Signs) -> bool {
        if !panel.is_small() {
            return false;
        }
        let (drawn, mut places) = (self.shapes.len(), Vec::new());
        let s1 = (msg!("picture-s1"), &panel.s1[..], Stroke::Thin);
        let mut bottom = self.column((LEFT, self.y), s1, &mut places);
        if !panel.limbo.is_empty() {
            let limbo = (msg!("picture-limbo"), &panel.limbo[..], Stroke::Dotted);
            bottom = self.column((LEFT, bottom + 8), limbo, &mut places);
        }
        let s2 = (msg!("picture-s2"), &panel.s2[..], Stroke::Thin);
        bottom = bottom.max(self.column((RIGHT, self.y), s2, &mut places));

        let courses = courses(&panel.links, &places);
        for (link, course) in &courses {
            self.stroke_link(link, *course);
        }
        if !self.tags(&courses) {
            self.shapes.truncate(drawn);
            return false;
        }
        for (player, centre) in places {
            self.player(centre, player, Fill::White);
            self.wish(centre, player, signs, outwards(centre));
            self.float_arrows(centre, player, signs);
        }
        self.y = bottom;
        true
    }

    /// Draws a subgroup's box, notes where its players stand, and gives its lower edge.
    fn column(
        &mut self,
        (x, top): Point,
        (name, players, stroke): (Message, &[PlayerId], Stroke),
        places: &mut Vec<(PlayerId, Point)>,
    ) -> i32 {
        let height = 26 + ROW * units(players.len());
        self.rectangle(
            (x - BOX_WIDTH / 2, top),
            (BOX_WIDTH, height),
            Fill::Shaded,
            stroke,
        );
        self.words((x, top + 13), name.toned(Tone::Strong), 13, Align::Middle);
        let centres = (0..).map(|row| (x, top + 45 + ROW * row));
        places.extend(players.iter().copied().zip(centres));
        top + height
    }

    fn stroke_link(&mut self, link: &Link, course: Course) {
        if link.kind == LinkKind::Exchanged {
            // Two arrows from the middle, which stop short of the circles.
            for (bend, tip) in [(30, 10), (70, 90)] {
                self.bent_arrow([50, bend, tip].map(|way| course.at(way)), link.stroke());
            }
            return;
        }
        let (control, end) = (course.control, course.end);
        self.shapes.push(Shape::Path {
            start: course.start,
            segments: vec![Segment::CurveTo { control, end }],
            stroke: link.stroke(),
            arrow: false,
        });
    }

    /// Puts each tag where it covers the fewest other lines. It fails if one would cover another
    /// tag, or a line to which it might seem to belong.
    fn tags(&mut self, courses: &[(Link, Course)]) -> bool {
        let mut taken: Vec<(Point, i32)> = Vec::new();
        for (own, (link, course)) in courses.iter().enumerate() {
            let Some(tag) = self.tag(link) else { continue };
            let width = match link.kind {
                LinkKind::Rejected(_) if link.is_mistake => 92,
                LinkKind::Rejected(_) => 50,
                _ => 64,
            };
            let cost = |&(x, y): &Point| {
                let covered = taken.iter().filter(|(other, other_width)| {
                    (other.0 - x).abs() < (width + other_width) / 2 + 2
                        && (other.1 - y).abs() < TAG_HEIGHT + 2
                });
                let others = courses
                    .iter()
                    .enumerate()
                    .filter(|(place, _)| *place != own);
                let crossed = others.filter(|(_, (_, other))| other.passes((x, y), width));
                let doubt = |(_, (other, _)): (usize, &(Link, Course))| match other.kind {
                    LinkKind::Paired => 1,
                    _ => UNCLEAR,
                };
                UNCLEAR * covered.count() + crossed.map(doubt).sum::<usize>()
            };
            let spots = [50, 58, 42, 65, 35, 71, 29, 76, 24].map(|way| course.at(way));
            let (x, y) = spots.into_iter().min_by_key(cost).unwrap_or(course.control);
            if cost(&(x, y)) >= UNCLEAR {
                return false;
            }
            taken.push(((x, y), width));
            let corner = (x - width / 2, y - TAG_HEIGHT / 2);
            self.rectangle(corner, (width, TAG_HEIGHT), Fill::White, Stroke::Thin);
            self.words((x, y), tag, SMALL, Align::Middle);
        }
        true
    }

    /// A small square of the colour that the player wants, on the `side` -1 or 1.
    pub fn wish(&mut self, (x, y): Point, player: PlayerId, signs: &Signs, side: i32) {
        if let Some(wish) = signs.facts.card(player).and_then(|card| card.preference) {
            self.rectangle(
                (x + side * (RADIUS - 1) - 5, y - RADIUS - 4),
                (10, 10),
                fill_of(wish.colour),
                Stroke::Thin,
            );
        }
    }

    /// An arrow from above for a moved-down player, and one downwards for a downfloater.
    fn float_arrows(&mut self, (x, y): Point, player: PlayerId, signs: &Signs) {
        let outwards = outwards((x, y));
        let (near, far) = (x + outwards * (RADIUS + 3), x + outwards * 48);
        if signs.arriving.contains(&player) {
            self.bent_arrow([(far, y - 16), (far, y - 1), (near, y - 1)], Stroke::Thin);
        }
        if signs.leaving.contains(&player) {
            let start = (near - outwards * 4, y + 6);
            self.bent_arrow([start, (far, y + 6), (far, y + 22)], Stroke::Thin);
        }
    }

    fn bent_arrow(&mut self, [start, corner, end]: [Point; 3], stroke: Stroke) {
        self.shapes.push(Shape::Path {
            start,
            segments: vec![Segment::LineTo(corner), Segment::LineTo(end)],
            stroke,
            arrow: true,
        });
    }
}

/// A second link between the same two players is bowed, to keep clear of the first.
fn courses(links: &[Link], places: &[(PlayerId, Point)]) -> Vec<(Link, Course)> {
    let place = |player| Some(places.iter().find(|place| place.0 == player)?.1);
    let course = |(index, link): (usize, &Link)| {
        let is_second = links[..index]
            .iter()
            .any(|earlier| earlier.joins(link.players));
        let [start, end] = link.players.map(place);
        Some((
            *link,
            Course::between(start?, end?, if is_second { -52 } else { 0 }),
        ))
    };
    links.iter().enumerate().filter_map(course).collect()
}

/// The direction from a column to the nearer edge of the picture.
fn outwards((x, _): Point) -> i32 {
    (x - WIDTH / 2).signum()
}
