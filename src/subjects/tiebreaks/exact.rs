//! Exact values. Only what is shown is rounded.

use num_rational::Rational64;

use crate::tournament::Score;

pub(crate) type Exact = Rational64;

pub(super) fn exact(score: Score) -> Exact {
    Exact::new(score.hundredths().into(), 100)
}

pub(super) fn whole(number: impl TryInto<i64>) -> Exact {
    Exact::from_integer(number.try_into().unwrap_or_default())
}

/// To a whole number, a half going up.
pub(super) fn rounded(value: Exact) -> Exact {
    (value + Exact::new(1, 2)).floor()
}

/// To two decimals.
pub(super) fn shown(value: Exact) -> Score {
    let hundredths = rounded(value * 100).to_integer();
    Score::from_hundredths(hundredths.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
}

/// Whether a number of two decimals stands for this value, rounded either way.
pub(super) fn is_written_as(value: Exact, written: Score) -> bool {
    let hundredths = value * 100;
    [hundredths.floor(), hundredths.ceil()].contains(&whole(written.hundredths()))
}

pub(super) fn mean(values: &[Exact]) -> Option<Exact> {
    (!values.is_empty()).then(|| values.iter().sum::<Exact>() / whole(values.len()))
}
