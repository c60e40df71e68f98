//! The generator's configuration file: `key=value` lines.

use std::ops::RangeInclusive;

use crate::document::msg;
use crate::formats::{Fault, ReadResult, Reader, Span, fault, notation, quoted};
use crate::tournament::{MAX_PLAYERS, MAX_ROUNDS, Score, Scoring};

/// What is left out is up to the generator. A rate is one in so many, and 0 is never.
#[derive(Default)]
pub(super) struct Config {
    pub players: Option<u32>,
    pub rounds: Option<u32>,
    pub highest_rating: Option<u32>,
    pub lowest_rating: Option<u32>,
    pub draw_percentage: Option<u32>,
    pub forfeit_rate: Option<u32>,
    pub retired_rate: Option<u32>,
    pub late_entry_rate: Option<u32>,
    pub half_point_bye_rate: Option<u32>,
    pub zero_point_bye_rate: Option<u32>,
    pub full_point_bye_rate: Option<u32>,
    pub prohibited_pairs: Option<u32>,
    win: Option<Score>,
    draw: Option<Score>,
    loss: Option<Score>,
    absence: Option<Score>,
    forfeit_loss: Option<Score>,
    pairing_bye: Option<Score>,
}

type Slot<T> = fn(&mut Config) -> &mut Option<T>;

const RATE: RangeInclusive<u32> = 0..=1_000_000_000;
const RATINGS: RangeInclusive<u32> = 0..=9_999;

const NUMBERS: [(&str, RangeInclusive<u32>, Slot<u32>); 12] = [
    ("PlayersNumber", 2..=MAX_PLAYERS as u32, |c| &mut c.players),
    ("RoundsNumber", 1..=MAX_ROUNDS as u32, |c| &mut c.rounds),
    ("HighestRating", RATINGS, |c| &mut c.highest_rating),
    ("LowestRating", RATINGS, |c| &mut c.lowest_rating),
    ("DrawPercentage", 0..=100, |c| &mut c.draw_percentage),
    ("ForfeitRate", RATE, |c| &mut c.forfeit_rate),
    ("RetiredRate", RATE, |c| &mut c.retired_rate),
    ("LateEntryRate", RATE, |c| &mut c.late_entry_rate),
    ("HalfPointByeRate", RATE, |c| &mut c.half_point_bye_rate),
    ("ZeroPointByeRate", RATE, |c| &mut c.zero_point_bye_rate),
    ("FullPointByeRate", RATE, |c| &mut c.full_point_bye_rate),
    ("ProhibitedPairs", 0..=9_999, |c| &mut c.prohibited_pairs),
];

const POINTS: [(&str, Slot<Score>); 6] = [
    ("PointsForWin", |c| &mut c.win),
    ("PointsForDraw", |c| &mut c.draw),
    ("PointsForLoss", |c| &mut c.loss),
    ("PointsForZPB", |c| &mut c.absence),
    ("PointsForForfeitLoss", |c| &mut c.forfeit_loss),
    ("PointsForPAB", |c| &mut c.pairing_bye),
];

impl Config {
    pub fn read(bytes: &[u8]) -> ReadResult<Config> {
        let mut reader = match bytes.trim_ascii() {
            [] => Reader::default(),
            _ => Reader::open(bytes)?,
        };
        let (mut config, mut start) = (Config::default(), 0);
        let text = reader.whole_text().to_owned();
        for line in text.split('\n') {
            let span = start..start + line.len();
            start = span.end + 1;
            let line = line.trim();
            if !line.is_empty() && !line.starts_with(['#', '!']) {
                config.take(line, &span, &mut reader);
            }
        }
        if config.highest_rating.is_some() && config.lowest_rating > config.highest_rating {
            reader.fault_near(None, fault!("engine-ratings"));
        }
        if !config.scoring().is_in_order() {
            reader.fault_near(None, fault!("engine-scoring"));
        }
        reader.conclude(Some(config))
    }

    fn take(&mut self, line: &str, span: &Span, reader: &mut Reader) {
        let (key, value) = line.split_once('=').unwrap_or((line, ""));
        let is_key = |name: &str| name.eq_ignore_ascii_case(key.trim());
        if let Some((_, range, slot)) = NUMBERS.iter().find(|own| is_key(own.0)) {
            match notation::whole_number(value).filter(|number| range.contains(number)) {
                Some(number) => *slot(self) = Some(number),
                None => {
                    let [least, most] = [range.start(), range.end()].map(|&end| i64::from(end));
                    let remedy = msg!("engine-value-number", least, most);
                    reader.fault(span, fault!("engine-value").with_remedy(remedy));
                }
            }
        } else if let Some((_, slot)) = POINTS.iter().find(|own| is_key(own.0)) {
            // TRF has four columns for points, with one decimal.
            let fits =
                |own: &Score| (0..10_000).contains(&own.hundredths()) && own.hundredths() % 10 == 0;
            match notation::score(value).filter(fits) {
                Some(points) => *slot(self) = Some(points),
                None => reader.fault(span, fault!("engine-value")),
            }
        } else {
            let keys = (NUMBERS.iter().map(|own| own.0)).chain(POINTS.iter().map(|own| own.0));
            let cause = msg!("engine-key", key = quoted(key));
            reader.fault(span, Fault::with_choices(cause, keys));
        }
    }

    pub fn scoring(&self) -> Scoring {
        let usual = Scoring::new(
            self.win.unwrap_or(Score::ONE),
            self.draw.unwrap_or(Score::HALF),
            self.loss.unwrap_or(Score::ZERO),
        );
        Scoring {
            absence: self.absence.unwrap_or(usual.absence),
            forfeit_loss: self.forfeit_loss.unwrap_or(usual.forfeit_loss),
            pairing_bye: self.pairing_bye.unwrap_or(usual.pairing_bye),
            ..usual
        }
    }
}
