//! A time control as people write it, and as TRF record 222 does.

use super::letters::plain_text;
use super::values::{score, whole_number};
use super::words::{means, spellings};
use crate::tournament::{Period, TimeControl};

const MOST_PERIODS: usize = 10;
const MOST_SECONDS: u32 = 24 * 60 * 60;

/// What a period's time is in, if it names no unit. An increment is in seconds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TimeUnit {
    Minutes,
    Seconds,
}

/// `90+30`, `90 min + 30 sec`, `G/25 d5`, `40/90+30, 30+30`, or `W5-B4` for unequal times.
pub(crate) fn time_control(text: &str, unit: TimeUnit) -> Option<TimeControl> {
    let text = plain_text(text).replace(' ', "");
    let text = spellings("clock-filler").fold(text, |text, word| text.replace(word, ""));
    let sides = text
        .strip_prefix('w')
        .and_then(|rest| rest.split_once("-b"));
    let (white, black) = sides.map_or((&*text, None), |(white, black)| (white, Some(black)));
    let (periods, black) = (periods(white, unit)?, black.map(|own| periods(own, unit)));
    let black = black.map_or(Some(None), |read| read.map(Some))?;
    Some(TimeControl {
        black: black.filter(|black| *black != periods),
        periods,
    })
}

fn periods(text: &str, unit: TimeUnit) -> Option<Vec<Period>> {
    let texts = text.split([':', ',', ';']).take(MOST_PERIODS + 1);
    let all = texts
        .map(|own| period(own, unit))
        .collect::<Option<Vec<_>>>()?;
    let (_, earlier) = all.split_last()?;
    (all.len() <= MOST_PERIODS && earlier.iter().all(|own| own.moves.is_some())).then_some(all)
}

fn period(text: &str, unit: TimeUnit) -> Option<Period> {
    let (moves, rest) = match text.split_once('/') {
        Some(("g" | "sd", rest)) => (None, rest),
        Some((moves, rest)) => {
            let moves = u16::try_from(whole_number(moves)?).ok();
            (Some(moves.filter(|&moves| moves > 0)?), rest)
        }
        None => (None, text),
    };
    let delay = || {
        rest.rsplit_once('d')
            .filter(|(_, after)| after.starts_with(char::is_numeric))
    };
    let (time, increment) = rest
        .split_once(['+', '|'])
        .or_else(delay)
        .unwrap_or((rest, "0"));
    let period = Period {
        moves,
        seconds: seconds(time, unit)?,
        increment: seconds(increment, TimeUnit::Seconds)?,
    };
    (period.seconds + period.increment > 0).then_some(period)
}

fn seconds(text: &str, usual: TimeUnit) -> Option<u32> {
    let is_digit = |c: char| c.is_ascii_digit() || c == '.';
    let (number, name) = text.split_at(text.find(|c| !is_digit(c)).unwrap_or(text.len()));
    let each = match name {
        "" if usual == TimeUnit::Seconds => 1,
        "" | "'" | "′" => 60,
        "\"" | "''" | "″" => 1,
        _ if means(name, "seconds") => 1,
        _ if means(name, "minutes") => 60,
        _ if means(name, "hours") => 60 * 60,
        _ => return None,
    };
    let in_hundredths = || u64::try_from(score(number)?.hundredths()).ok();
    let whole = whole_number(number).map(|number| u64::from(number) * 100);
    let hundredths = whole.or_else(in_hundredths)? * each;
    let seconds = u32::try_from(hundredths / 100).ok()?;
    (hundredths % 100 == 0 && seconds <= MOST_SECONDS).then_some(seconds)
}
