//! A board's score sheet. It is drawn, because a form of 60 moves would not fit on one page.

use crate::document::figure::{Align, Fill, Point, Shape, Stroke};
use crate::document::{Block, Figure, Text, Tone, msg, paragraph, section};
use crate::roundchess::roster::{Player, Roster};
use crate::roundchess::schedule::Game;
use crate::roundchess::side::Side;

const ROWS: usize = 30;
const COLUMNS: usize = 2;
const ROW_HEIGHT: i32 = 22;
const NUMBER_WIDTH: i32 = 28;
const INITIAL_WIDTH: i32 = 44;
const SIDE_WIDTH: i32 = 146;
const COLUMN_WIDTH: i32 = NUMBER_WIDTH + 2 * SIDE_WIDTH;
const GAP: i32 = 16;
/// The letters that fit on the line that names a team.
const TEAM_LINE: usize = 80;

pub(super) fn score_sheet(roster: &Roster, board: usize, game: &Game) -> Block {
    let [white, black] = [Side::White, Side::Black].map(|side| {
        let names = team_line(roster, game.team(side));
        let side = Text::from(side).toned(Tone::Strong);
        paragraph([msg!("roundchess-sheet-team", side, names)])
    });
    let title = msg!("roundchess-sheet-title", board = board + 1);
    section(title, vec![white, black, Block::Figure(grid(roster, game))])
}

/// Names, or initials where the names would push the grid off the page.
fn team_line(roster: &Roster, team: &[Player]) -> Text {
    if roster.spellings(team).join(", ").chars().count() <= TEAM_LINE {
        return Text::List(roster.names(team));
    }
    Text::list(team.iter().map(|&player| roster.initial(player)))
}

/// White is on the left in every language, as in chess notation.
fn grid(roster: &Roster, game: &Game) -> Figure {
    let mut shapes = Vec::new();
    let left_of = |column: usize| 1 + column as i32 * (COLUMN_WIDTH + GAP);
    let top_of = |row: usize| 1 + row as i32 * ROW_HEIGHT;
    for column in 0..COLUMNS {
        let left = left_of(column);
        for (side, offset) in [(Side::White, 0), (Side::Black, SIDE_WIDTH)] {
            let (x, team) = (left + NUMBER_WIDTH + offset, game.team(side));
            shapes.extend(heading((x, top_of(0)), SIDE_WIDTH, side, 13));
            let movers = team.iter().cycle().skip(column * ROWS);
            for (row, &player) in (1..=ROWS).zip(movers) {
                shapes.extend(half_move((x, top_of(row)), roster, player));
            }
        }
        for row in 1..=ROWS {
            let number = column * ROWS + row;
            shapes.extend(heading((left, top_of(row)), NUMBER_WIDTH, number, 12));
        }
    }
    let x = left_of(COLUMNS - 1) + NUMBER_WIDTH;
    let y = top_of(ROWS + 1) + GAP / 2;
    shapes.extend(heading((x, y), SIDE_WIDTH, msg!("common-result"), 13));
    shapes.push(frame((x + SIDE_WIDTH, y), SIDE_WIDTH, Fill::None));
    Figure {
        width: left_of(COLUMNS) - GAP + 1,
        height: y + ROW_HEIGHT + 1,
        shapes,
        mirrors: false,
        caption: msg!("roundchess-sheet-caption", last = ROWS * COLUMNS).into(),
        fallback: Vec::new(),
    }
}

/// The mover's initial, and room for the move.
fn half_move((x, y): Point, roster: &Roster, player: Player) -> [Shape; 3] {
    let initial = roster.initial(player);
    let letters = roster.initial_length(player).clamp(1, 12) as i32;
    let size = (INITIAL_WIDTH * 3 / 2 / letters).min(13);
    let [border, label] = cell((x, y), INITIAL_WIDTH, Fill::None, initial, size);
    let room = SIDE_WIDTH - INITIAL_WIDTH;
    [
        border,
        label,
        frame((x + INITIAL_WIDTH, y), room, Fill::None),
    ]
}

fn heading(corner: Point, width: i32, text: impl Into<Text>, size: i32) -> [Shape; 2] {
    cell(corner, width, Fill::Shaded, text.into(), size)
}

fn cell((x, y): Point, width: i32, fill: Fill, text: Text, size: i32) -> [Shape; 2] {
    let label = Shape::Label {
        at: (x + width / 2, y + ROW_HEIGHT / 2),
        text,
        size,
        align: Align::Middle,
        inverted: false,
    };
    [frame((x, y), width, fill), label]
}

fn frame(corner: Point, width: i32, fill: Fill) -> Shape {
    Shape::Rectangle {
        corner,
        width,
        height: ROW_HEIGHT,
        fill,
        stroke: Stroke::Thin,
    }
}
