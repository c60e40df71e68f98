//! Which kind of event a file records.

use std::collections::HashMap;

use super::line::Line;
use crate::document::Text;
use crate::formats::fault::quoted;
use crate::formats::load::Need;
use crate::formats::notation::{self, key_form, plain_text};
use crate::formats::{Reader, Span, fault};
use crate::tournament::{Cycles, Edition, MAX_PLAYERS, PlayerId};

/// The codes of record 192, the one that is written first.
pub(super) const ROUND_ROBINS: [(&str, Cycles); 6] = [
    ("FIDE_ROUNDROBIN", Cycles::One),
    ("FIDE_DOUBLEROUNDROBIN", Cycles::TwoWithExchange),
    ("BERGER_DOUBLEROUNDROBIN", Cycles::TwoInOrder),
    ("BERGER_ROUNDROBIN", Cycles::One),
    ("BERGER_ROUNDROBIN_G1", Cycles::One),
    ("BERGER_ROUNDROBIN_G2", Cycles::TwoInOrder),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Dutch {
        edition: Option<Edition>,
        is_baku: bool,
    },
    OtherSwiss,
    RoundRobin(Option<Cycles>),
    Team,
    /// It is neither paired nor ranked as a Swiss is.
    Other,
}

const PLAIN: Kind = Kind::Dutch {
    edition: None,
    is_baku: false,
};

#[derive(Default)]
pub(super) struct SystemLines {
    /// Record 192.
    code: Option<Span>,
    /// Record 092, which is free text, though some programs put the code there.
    text: Option<Span>,
    first_team: Option<Span>,
    /// Each member's team, known by the place of its line.
    teams: HashMap<PlayerId, usize>,
}

impl SystemLines {
    pub fn read(&mut self, code: &str, line: Line<'_>) {
        let value = Some(line.rest_from(4).span());
        match code {
            "192" => self.code = value,
            "092" => self.text = value,
            _ => {
                self.first_team = self.first_team.take().or(value);
                let members = line.rest_from(if code == "013" { 37 } else { 73 }).words();
                let members = members.filter_map(|word| notation::player_number(word.text));
                (self.teams).extend(members.take(MAX_PLAYERS).map(|player| (player, line.start)));
            }
        }
    }

    /// The kind of event, if it serves the need. `games` has each round's index, a player and the opponent.
    pub fn kind(
        &self,
        reader: &mut Reader,
        need: Need,
        games: impl Iterator<Item = (usize, PlayerId, PlayerId)>,
    ) -> Option<Kind> {
        let (mut kind, mut span) = match (&self.code, &self.text) {
            (Some(span), _) => (
                named(reader.text_at(span)).unwrap_or(Kind::OtherSwiss),
                span,
            ),
            (None, Some(span)) => (named(reader.text_at(span)).unwrap_or(PLAIN), span),
            (None, None) => (PLAIN, &(0..0)),
        };
        let is_individual =
            self.code.is_some() || key_form(reader.text_at(span)).contains("individu");
        if let Some(team) = &self.first_team
            && !is_individual
            && self.may_be_matches(games)
        {
            (kind, span) = (Kind::Team, team);
        }
        let name = match (kind, need) {
            (Kind::Dutch { .. }, _)
            | (Kind::OtherSwiss, Need::Results)
            | (Kind::RoundRobin(_), Need::Results | Need::Conversion) => return Some(kind),
            (_, Need::Results) => return reader.refuse(span, fault!("input-trf-unranked")),
            (Kind::Team, _) => "team",
            (Kind::RoundRobin(_), _) => "round-robin",
            _ => "other",
        };
        let text = quoted(reader.text_at(span));
        reader.refuse(
            span,
            fault!("input-trf-other-system", kind = Text::Key(name), text),
        )
    }

    /// Whether in each round the members of a team meet those of just one team.
    fn may_be_matches(&self, mut games: impl Iterator<Item = (usize, PlayerId, PlayerId)>) -> bool {
        let mut met = HashMap::new();
        games.all(|(round, player, opponent)| {
            let teams = self.teams.get(&player).zip(self.teams.get(&opponent));
            teams.is_none_or(|(own, other)| *met.entry((round, own)).or_insert(other) == other)
        })
    }
}

/// The kind of event, if the text names one.
fn named(text: &str) -> Option<Kind> {
    let (form, plain) = (key_form(text), plain_text(text));
    // A short word may be hidden in others, as "team" is in "private amateur".
    let has_word = |word| {
        plain
            .split(|c: char| !c.is_alphabetic())
            .any(|own| own == word)
    };
    let has = |parts: &[&str]| parts.iter().any(|part| form.contains(part));
    let is_berger = has_word("berger") && !has(&["sonneborn", "sonnenborn"]);
    let is_team = has_word("team") || has_word("teams") || has(&["teamswiss", "teamround"]);
    let variant = form.strip_prefix("fidedutch");
    let dutch = |edition| Kind::Dutch {
        edition,
        is_baku: form.ends_with("baku"),
    };
    Some(
        match variant.map(|variant| variant.trim_end_matches("baku")) {
            Some("") => dutch(None),
            Some("2017") => dutch(Some(Edition::Dutch2017)),
            Some("2025" | "2026") => dutch(Some(Edition::Dutch2026)),
            _ if is_team && !has(&["individu"]) || has(&["scheveningen"]) => Kind::Team,
            _ if has(&["roundrobin", "allplayall"]) || is_berger && !has(&["swiss"]) => {
                let coded = ROUND_ROBINS.iter().find(|(code, _)| key_form(code) == form);
                Kind::RoundRobin(coded.map(|&(_, cycles)| cycles))
            }
            _ if has(&["keizer", "knockout", "doubleswiss"]) => Kind::Other,
            _ if has(&["dubov", "burstein", "monrad"]) || has_word("lim") => Kind::OtherSwiss,
            _ => return None,
        },
    )
}
