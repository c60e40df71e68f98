//! Dates, federations, the time control and K. No pairing is held up by one that cannot be read.

use std::collections::HashMap;

use super::line::Line;
use super::player_line::PlayerLine;
use crate::document::code;
use crate::formats::encoding::visible;
use crate::formats::load::Need;
use crate::formats::notation::{self, Dating, TimeUnit};
use crate::formats::{Reader, Span, fault};
use crate::tournament::{Background, Date, Draft, Edition, Federation, PlayerId, TimeControl};

/// The comments that give, after a player's number, what the player's line cannot hold.
pub(super) const K_NOTE: &str = "swisstrace K:";
pub(super) const FEDERATION_NOTE: &str = "swisstrace federation:";

/// What a line gave, if it could be read, and its place.
type Given<T> = Option<(Option<T>, Span)>;

#[derive(Default)]
pub(super) struct ParticularLines {
    host: Option<Federation>,
    /// The first day, the day of round 1 and the last day, in that order of trust.
    days: [Given<Dating>; 3],
    coded_time: Given<TimeControl>,
    free_time: Given<TimeControl>,
    noted: HashMap<PlayerId, (Background, Span)>,
    unread_notes: Vec<Span>,
}

impl ParticularLines {
    pub fn read(&mut self, code: &str, value: Line<'_>) {
        let day = |at: Line<'_>| Some((notation::dating(at.text), at.span()));
        let time = |unit| Some((notation::time_control(value.text, unit), value.span()));
        match code {
            "032" => self.host = federation(value.text),
            "042" => self.days[0] = day(value),
            "132" => self.days[1] = value.words().next().and_then(day),
            "052" => self.days[2] = day(value),
            "122" => self.free_time = time(TimeUnit::Minutes),
            _ => self.coded_time = time(TimeUnit::Seconds),
        }
    }

    pub fn read_note(&mut self, note: Line<'_>) {
        let k = note.text.strip_prefix(K_NOTE);
        let Some(text) = k.or(note.text.strip_prefix(FEDERATION_NOTE)) else {
            return;
        };
        let read = text.trim().split_once(' ').and_then(|(player, value)| {
            let entry = self.noted.entry(notation::player_number(player)?);
            let (known, _) = entry.or_insert_with(|| (Background::default(), note.span()));
            match k {
                Some(_) => known.k = Some(notation::k_factor(value)?),
                None => known.federation = federation(value),
            }
            Some(())
        });
        self.unread_notes
            .extend(read.is_none().then(|| note.span()));
    }

    /// The edition that the most trusted date implies.
    pub fn edition(&self, reader: &mut Reader, is_used: bool) -> Edition {
        let dated = |(dating, span): &(Option<Dating>, Span)| {
            let (dating, edition) = dating.zip(dating.and_then(|own| own.likeliest.edition()))?;
            if is_used
                && dating
                    .otherwise
                    .is_some_and(|other| other.edition() != Some(edition))
            {
                reader.warn(span, fault!("input-trf-date-doubt", edition));
            }
            Some(edition)
        };
        self.days
            .iter()
            .flatten()
            .find_map(dated)
            .unwrap_or_default()
    }

    pub fn fill(
        mut self,
        reader: &mut Reader,
        need: Need,
        lines: &[PlayerLine],
        draft: &mut Draft,
    ) {
        let [first, _, last] = self
            .days
            .each_ref()
            .map(|day| Some(day.as_ref()?.0?.likeliest));
        let time = self.coded_time.as_ref().or(self.free_time.as_ref());
        draft.particulars.time_control = time.and_then(|(read, _)| read.clone());
        (draft.particulars.first_day, draft.particulars.last_day) = (first, last);
        draft.particulars.host = self.host.take();
        for player in &mut draft.players {
            if let Some((noted, _)) = self.noted.remove(&player.id) {
                let own = &mut player.background;
                (own.k, own.federation) = (noted.k, own.federation.take().or(noted.federation));
            }
        }
        if need != Need::Pairing {
            self.doubt_dates(reader, need, draft);
            self.warn_of_unread(reader, need, lines);
        }
        draft.ranking.rules = draft.ranking.rules.or(draft.dated_tiebreak_rules());
    }

    /// Nothing but a conversion depends on more of the last day than its edition.
    fn doubt_dates(&self, reader: &mut Reader, need: Need, draft: &Draft) {
        let last = self.days[2].as_ref().filter(|_| need == Need::Conversion);
        for (dating, span) in self.days[0].iter().chain(last) {
            let Some(Dating {
                likeliest,
                otherwise,
            }) = *dating
            else {
                reader.warn(span, fault!("input-trf-date-unread"));
                continue;
            };
            let rules = likeliest.tiebreak_rules();
            match otherwise.map(Date::tiebreak_rules) {
                None => {}
                Some(other)
                    if other != rules && need == Need::Results && draft.ranking.rules.is_none() =>
                {
                    let edition = rules.unwrap_or_default().year();
                    reader.warn(span, fault!("input-trf-date-doubt", edition));
                }
                Some(_) => {
                    let date = code(likeliest.to_string());
                    reader.warn(span, fault!("input-trf-date-order", date));
                }
            }
        }
    }

    /// Record 122 is free text, so only a conversion, which would lose it, speaks of it.
    fn warn_of_unread(&self, reader: &mut Reader, need: Need, lines: &[PlayerLine]) {
        let free_time = self.free_time.as_ref().filter(|_| need == Need::Conversion);
        if let Some((None, span)) = self.coded_time.as_ref().or(free_time) {
            reader.warn(span, fault!("input-trf-time-unread"));
        }
        let unread = Vec::from_iter(lines.iter().filter_map(|line| line.unread.as_ref()));
        if let Some(span) = unread.first() {
            reader.warn(
                span,
                fault!("input-trf-player-unread", count = unread.len()),
            );
        }
        let nobodys = self.noted.values().map(|(_, span)| span);
        for span in self.unread_notes.iter().chain(nobodys) {
            reader.warn(span, fault!("input-trf-note-unread"));
        }
    }
}

fn federation(text: &str) -> Option<Federation> {
    Federation::named(&notation::one_line(&visible(text)))
}

/// What a player's line has in these three fields, and the place of one that cannot be read.
pub(super) fn background([sex, country, birth]: [Line<'_>; 3]) -> (Background, Option<Span>) {
    let born = notation::dating(birth.text).and_then(|dating| match dating.otherwise {
        None => Some(dating.likeliest),
        Some(other) => (other.year == dating.likeliest.year).then(|| Date::new(other.year, 0, 0)),
    });
    let background = Background {
        federation: federation(country.text),
        sex: (!sex.is_empty()).then(|| notation::sex(sex.text)).flatten(),
        born,
        k: None,
    };
    let fields = [(sex, background.sex.is_some()), (birth, born.is_some())];
    let says_something =
        |at: &Line<'_>| at.text.contains(|c: char| c.is_alphanumeric() && c != '0');
    let unread = fields
        .iter()
        .find(|(at, is_read)| !is_read && says_something(at));
    (background, unread.map(|(at, _)| at.span()))
}
