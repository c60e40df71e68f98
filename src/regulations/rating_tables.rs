//! The two tables of B.02: from a score to a rating difference, and back.

use std::ops::RangeInclusive;

/// The rating difference for each share of the points, from 50 to 100 hundredths.
const DIFFERENCES: [i64; 51] = [
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158,
    166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366,
    383, 401, 422, 444, 470, 501, 538, 589, 677, 800,
];

/// The least rating difference at which each of those shares is expected.
const LEAST_DIFFERENCES: [i64; 51] = [
    0, 4, 11, 18, 26, 33, 40, 47, 54, 62, 69, 77, 84, 92, 99, 107, 114, 122, 130, 138, 146, 154,
    163, 171, 180, 189, 198, 207, 216, 226, 236, 246, 257, 268, 279, 291, 303, 316, 329, 345, 358,
    375, 392, 412, 433, 457, 485, 518, 560, 620, 736,
];

pub(crate) fn rating_difference(percentage: i64) -> i64 {
    let above_half = percentage.clamp(0, 100) - 50;
    above_half.signum() * DIFFERENCES[above_half.unsigned_abs() as usize]
}

/// In hundredths of a point, for a player who is rated so much above the opponent.
pub(crate) fn expected_score(difference: i64) -> i64 {
    let steps = LEAST_DIFFERENCES.partition_point(|&least| least <= difference.abs());
    50 + difference.signum() * (steps as i64 - 1)
}

/// The row of differences at which either player expects this score. The last has no end.
pub(crate) fn differences_for(expected: i64) -> Option<RangeInclusive<i64>> {
    let row = (expected - 50).unsigned_abs() as usize;
    Some(*LEAST_DIFFERENCES.get(row)?..=LEAST_DIFFERENCES.get(row + 1)? - 1)
}

/// A quotient as these regulations round it: a half goes away from zero.
pub(crate) fn rounded(dividend: i64, divisor: i64) -> i64 {
    let size = (2 * dividend.abs() + divisor).checked_div(2 * divisor);
    dividend.signum() * size.unwrap_or(0)
}
