//! How much time the players have.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TimeControl {
    /// Never empty.
    pub periods: Vec<Period>,
    /// Black's, where they are not White's.
    pub black: Option<Vec<Period>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    /// `None` for the rest of the game. A last period that has a number of moves is repeated.
    pub moves: Option<u16>,
    pub seconds: u32,
    /// For each move, in seconds. A delay counts as one.
    pub increment: u32,
}

/// In seconds, as TRF record 222 has it: `40/5400+30:1800+30`.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(|seconds| seconds.to_string()))
    }
}

impl TimeControl {
    /// As players write it: `40/90+30:30+30`. A time that is no whole number of minutes ends in `s`.
    pub fn in_minutes(&self) -> String {
        self.written(|seconds| match seconds % 60 {
            0 => (seconds / 60).to_string(),
            _ => format!("{seconds}s"),
        })
    }

    fn written(&self, time: fn(u32) -> String) -> String {
        let period = |period: &Period| {
            let moves = period.moves.map(|moves| format!("{moves}/"));
            let increment = (period.increment > 0).then(|| format!("+{}", period.increment));
            String::from_iter(
                [moves, Some(time(period.seconds)), increment]
                    .into_iter()
                    .flatten(),
            )
        };
        let side = |periods: &[Period]| Vec::from_iter(periods.iter().map(period)).join(":");
        match &self.black {
            Some(black) => format!("W{}-B{}", side(&self.periods), side(black)),
            None => side(&self.periods),
        }
    }
}
