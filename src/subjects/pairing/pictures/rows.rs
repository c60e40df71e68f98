//! A large or crowded bracket: its subgroups one above the other, then its pairs in the order of trial.

use super::bracket::Signs;
use super::drawing::{Drawing, RADIUS, SMALL, WIDTH, units};
use super::panels::{Link, LinkKind, Panel};
use crate::document::figure::{Align, Fill, Point, Shape, Stroke};
use crate::document::{Message, Tone, msg};
use crate::tournament::PlayerId;

const PLAYERS_IN_A_ROW: usize = 8;
const MOST_PLAYERS: usize = 4 * PLAYERS_IN_A_ROW;
const PAIRS_IN_A_ROW: usize = 3;
const MOST_REJECTED: usize = 9;
const MOST_PAIRED: usize = 15;
const PAIR_WIDTH: i32 = 112;

/// The items that `must` be shown, and as many of the first others as make up `most`.
pub(super) fn shortened<T: Copy>(items: &[T], most: usize, must: impl Fn(&T) -> bool) -> Vec<T> {
    let mut room = most.saturating_sub(items.iter().filter(|item| must(item)).count());
    let mut has_room = || room.checked_sub(1).map(|left| room = left).is_some();
    let kept = items.iter().filter(|item| must(item) || has_room());
    kept.copied().collect()
}

impl Drawing<'_> {
    pub fn rows(&mut self, panel: &Panel, signs: &Signs) {
        self.subgroup(msg!("picture-s1"), &panel.s1, Stroke::Thin, signs);
        self.subgroup(msg!("picture-s2"), &panel.s2, Stroke::Thin, signs);
        if !panel.limbo.is_empty() {
            self.subgroup(msg!("picture-limbo"), &panel.limbo, Stroke::Dotted, signs);
        }
        let (paired, others): (Vec<Link>, Vec<Link>) =
            (panel.links.iter()).partition(|link| link.kind == LinkKind::Paired);
        self.links(&others, MOST_REJECTED, signs);
        if !paired.is_empty() {
            self.line(msg!("picture-pairs").toned(Tone::Quiet));
        }
        self.links(&paired, MOST_PAIRED, signs);
    }

    fn subgroup(&mut self, name: Message, players: &[PlayerId], stroke: Stroke, signs: &Signs) {
        let is_special =
            |id: &PlayerId| signs.leaving.contains(id) || self.mistakes.has_player(*id);
        let shown = shortened(players, MOST_PLAYERS, is_special);
        self.boxed(stroke, |drawing| {
            let name = name.toned(Tone::Strong);
            drawing.words((16, drawing.y + 13), name, 13, Align::Start);
            drawing.y += 26;
            for row in shown.chunks(PLAYERS_IN_A_ROW) {
                let has = |floaters: &[PlayerId]| row.iter().any(|id| floaters.contains(id));
                drawing.y += if has(&signs.arriving) { 14 } else { 0 };
                for (&player, column) in row.iter().zip(0..) {
                    drawing.member((33 + 42 * column, drawing.y + 18), player, signs);
                }
                drawing.y += if has(&signs.leaving) { 54 } else { 40 };
            }
            drawing.left_out(players.len() - shown.len());
        });
        self.y += 6;
    }

    fn member(&mut self, (x, y): Point, player: PlayerId, signs: &Signs) {
        self.player((x, y), player, Fill::White);
        self.wish((x, y), player, signs, 1);
        let mut arrow =
            |from: i32| (self.shapes).push(Shape::Arrow((x, from), (x, from + 15), Stroke::Thin));
        if signs.arriving.contains(&player) {
            arrow(y - RADIUS - 18);
        }
        if signs.leaving.contains(&player) {
            arrow(y + RADIUS);
        }
    }

    fn links(&mut self, links: &[Link], most: usize, signs: &Signs) {
        let shown = shortened(links, most, |link| {
            link.is_mistake || link.kind == LinkKind::Exchanged
        });
        for row in shown.chunks(PAIRS_IN_A_ROW) {
            let mut height = 40;
            for (link, column) in row.iter().zip(0..) {
                let (x, y) = (
                    WIDTH / 2 + PAIR_WIDTH * (2 * column + 1 - units(PAIRS_IN_A_ROW)) / 2,
                    self.y + 20,
                );
                let centres = self.pair((x, y), link, [Fill::White; 2]);
                for (centre, player) in centres.into_iter().zip(link.players) {
                    self.wish(centre, player, signs, 1);
                }
                if let Some(tag) = self.tag(link) {
                    self.words((x, y + 27), tag, SMALL, Align::Middle);
                    height = 58;
                }
            }
            self.y += height;
        }
        self.left_out(links.len() - shown.len());
    }

    /// Two joined circles about this point. It gives their centres.
    pub fn pair(&mut self, (x, y): Point, link: &Link, fills: [Fill; 2]) -> [Point; 2] {
        let centres = [(x - 21, y), (x + 21, y)];
        let edges = [(x - 21 + RADIUS, y), (x + 21 - RADIUS, y)];
        (self.shapes).push(Shape::Line(edges[0], edges[1], link.stroke()));
        for ((centre, player), fill) in centres.into_iter().zip(link.players).zip(fills) {
            self.player(centre, player, fill);
        }
        centres
    }

    pub fn left_out(&mut self, count: usize) {
        if count > 0 {
            self.line(msg!("picture-more", count).toned(Tone::Quiet));
        }
    }
}
