//! The keys that bear on ratings and titles alone.

use crate::document::msg;
use crate::formats::notation::{self, TimeUnit, key_form};
use crate::formats::yaml::{Fields, Node, Writer, scalar};
use crate::formats::{Fault, Reader, fault};
use crate::locales::words;
use crate::tournament::{Background, Cycles, Date, Federation, Particulars, Sex, TimeControl};

const FIRST_DAY: [&str; 4] = ["first_day", "start_date", "start", "date"];
const LAST_DAY: [&str; 3] = ["last_day", "end_date", "end"];
const HOST: [&str; 5] = ["federation", "host", "host_federation", "fed", "country"];
const TIME_CONTROL: [&str; 2] = ["time_control", "rate_of_play"];

/// The spelling that is written comes first.
const CYCLES: [(&str, Cycles); 7] = [
    ("1", Cycles::One),
    ("2", Cycles::TwoWithExchange),
    ("2 without exchange", Cycles::TwoInOrder),
    ("2 with exchange", Cycles::TwoWithExchange),
    ("2 in order", Cycles::TwoInOrder),
    ("single", Cycles::One),
    ("double", Cycles::TwoWithExchange),
];

pub(super) fn read(reader: &mut Reader, fields: &mut Fields<'_>) -> Particulars {
    Particulars {
        host: reader.optional(fields, &HOST, federation),
        first_day: reader.optional(fields, &FIRST_DAY, date),
        last_day: reader.optional(fields, &LAST_DAY, date),
        time_control: reader.optional(fields, &TIME_CONTROL, |reader, node| {
            let parse = |text: &str| notation::time_control(text, TimeUnit::Minutes);
            reader.parsed(node, parse, |text| fault!("input-time-control", text))
        }),
        cycles: reader.optional(fields, &["cycles"], cycles),
    }
}

pub(super) fn background(reader: &mut Reader, fields: &mut Fields<'_>) -> Background {
    Background {
        federation: reader.optional(fields, words("player-federation"), federation),
        sex: reader.optional(fields, words("player-sex"), |reader, node| {
            reader.parsed(node, notation::sex, |text| {
                Fault::with_choices(msg!("input-sex", text), ["female", "male"])
            })
        }),
        born: reader.optional(fields, words("player-born"), date),
        k: reader.optional(fields, &["k", "k_factor"], |reader, node| {
            reader.parsed(node, notation::k_factor, |text| fault!("input-k", text))
        }),
    }
}

fn federation(reader: &mut Reader, node: &Node) -> Option<Federation> {
    if node.as_text().is_none() {
        reader.warn(&node.span, fault!("input-federation-unread"));
    }
    Federation::named(&notation::one_line(node.as_text()?))
}

/// With its year first, or else whole and with one reading only.
fn date(reader: &mut Reader, node: &Node) -> Option<Date> {
    let parse = |text: &str| {
        let dating = notation::dating(text).filter(|dating| dating.otherwise.is_none());
        let whole = dating
            .map(|dating| dating.likeliest)
            .filter(|date| date.day > 0);
        notation::date(text)
            .or(whole)
            .filter(|date| date.year >= 1900)
    };
    reader.parsed(node, parse, |text| fault!("input-date", text))
}

fn cycles(reader: &mut Reader, node: &Node) -> Option<Cycles> {
    let parse = |text: &str| CYCLES.iter().find(|own| key_form(own.0) == key_form(text));
    let choices = CYCLES.iter().take(3).map(|own| own.0);
    let found = reader.parsed(node, parse, |text| {
        Fault::with_choices(msg!("input-cycles", text), choices)
    });
    found.map(|&(_, cycles)| cycles)
}

impl Writer {
    pub(super) fn particulars(&mut self, own: &Particulars) {
        let cycles = CYCLES.iter().find(|known| Some(known.1) == own.cycles);
        self.optional("cycles", cycles.map(|known| known.0));
        self.optional(
            "federation",
            own.host.as_ref().map(|host| scalar(host.as_str())),
        );
        self.optional("first_day", own.first_day);
        self.optional("last_day", own.last_day);
        self.optional(
            "time_control",
            own.time_control.as_ref().map(TimeControl::in_minutes),
        );
    }
}

pub(super) fn background_entries(known: &Background) -> [(&'static str, Option<String>); 4] {
    let sex = |sex| if sex == Sex::Female { "female" } else { "male" };
    [
        (
            "federation",
            known.federation.as_ref().map(|own| scalar(own.as_str())),
        ),
        ("sex", known.sex.map(|own| sex(own).to_owned())),
        ("born", known.born.map(|date| date.to_string())),
        ("k", known.k.map(|k| k.to_string())),
    ]
}
