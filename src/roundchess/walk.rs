//! One list of steps that all the players follow round the ring.

use super::items;
use super::side::Side;
use crate::document::{Message, code, msg};

/// Twice what the largest field needs.
const MOST_STEPS: usize = 52;

#[derive(Clone)]
pub(super) struct Walk {
    pub boards: usize,
    /// Never empty. A positive step goes clockwise, to higher numbers.
    pub steps: Vec<i16>,
}

/// What comes of following a walk again and again, told for the player who starts at board 0.
pub(super) struct Verdict {
    /// The board reached after one pass through the steps.
    pub ends_at: usize,
    /// The passes until the player is back at the start with White to move.
    pub passes: usize,
    /// The first time that the player comes back to a board with the other colour.
    pub clash: Option<Return>,
    /// The first time within those passes that they come back with the same colour.
    pub revisit: Option<Return>,
}

/// Two stops at one board, counted from 0.
#[derive(Clone, Copy)]
pub(super) struct Return {
    pub board: usize,
    pub first: usize,
    pub second: usize,
}

impl Verdict {
    /// Repeating a walk that cannot be played would only bury its fault.
    pub fn passes_shown(&self) -> usize {
        if self.clash.is_some() { 1 } else { self.passes }
    }
}

impl Walk {
    pub fn read(boards: usize, typed: &str) -> Result<Walk, Message> {
        let example = || code("--steps=+1,+2,-1,-2");
        let step = |(item, place): (&str, usize)| {
            item.parse().map_err(|_| {
                msg!(
                    "roundchess-bad-step",
                    place,
                    typed = code(item),
                    example = example()
                )
            })
        };
        let steps: Vec<i16> = items(typed).zip(1..).map(step).collect::<Result<_, _>>()?;
        match steps.len() {
            0 => Err(msg!("roundchess-no-steps", example = example())),
            1..=MOST_STEPS => Ok(Walk { boards, steps }),
            given => Err(msg!("roundchess-many-steps", given, most = MOST_STEPS)),
        }
    }

    /// The closed walk through these boards, each time by the shorter way round.
    pub fn through(boards: usize, stops: &[usize]) -> Walk {
        let legs = stops.iter().zip(stops.iter().cycle().skip(1));
        let steps = legs.map(|(&from, &to)| shorter_step(boards, from, to));
        let steps = steps.collect();
        Walk { boards, steps }
    }

    /// The boards at which a player stops, without end.
    pub fn stops(&self, start: usize) -> impl Iterator<Item = usize> {
        self.steps.iter().cycle().scan(start, |board, &step| {
            let clockwise = step.rem_euclid(self.boards as i16) as usize;
            Some(std::mem::replace(board, (*board + clockwise) % self.boards))
        })
    }

    /// How far a player walks in one pass, from one board to the next being 1.
    pub fn length(&self) -> usize {
        (self.steps.iter().map(|s| usize::from(s.unsigned_abs()))).sum()
    }

    /// As `--steps` takes it.
    pub fn notation(&self) -> String {
        let steps: Vec<String> = self.steps.iter().map(|step| format!("{step:+}")).collect();
        steps.join(",")
    }

    pub fn judge(&self) -> Verdict {
        let count = self.steps.len();
        let ends_at = self.stops(0).nth(count).unwrap_or_default();
        let is_cycle = |passes: &usize| {
            (passes * ends_at).is_multiple_of(self.boards) && (passes * count).is_multiple_of(2)
        };
        let passes = (1..2 * self.boards)
            .find(is_cycle)
            .unwrap_or(2 * self.boards);
        let stops: Vec<usize> = self.stops(0).take(passes * count).collect();
        Verdict {
            ends_at,
            passes,
            clash: first_return(&stops, |earlier, later| earlier != later),
            revisit: first_return(&stops, |earlier, later| earlier == later),
        }
    }
}

/// The step from one board to another by the shorter way round, and clockwise if neither is.
pub(super) fn shorter_step(boards: usize, from: usize, to: usize) -> i16 {
    let clockwise = (to + boards - from) % boards;
    let back = if 2 * clockwise > boards { boards } else { 0 };
    clockwise as i16 - back as i16
}

fn first_return(stops: &[usize], counts: impl Fn(Side, Side) -> bool) -> Option<Return> {
    stops.iter().enumerate().find_map(|(second, &board)| {
        let first = (0..second)
            .find(|&first| stops[first] == board && counts(Side::at(first), Side::at(second)))?;
        Some(Return {
            board,
            first,
            second,
        })
    })
}
