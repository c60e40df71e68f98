//! One player's card in YAML, as exams on ratings and norms give it.

use super::notation::{self, key_form, means};
use super::tournament_file::particulars;
use super::yaml::{Fields, Node, Writer, flow_map, scalar};
use super::{Fault, Options, ReadResult, Reader, Roster, fault, load_results, tournament_file};
use crate::document::msg;
use crate::locales::words;
use crate::tournament::{
    ByeKind, Defect, Encounter, MAX_ROUNDS, Opponent, Outcome, Score, Scorecard, ScoredRound,
    System, Tournament,
};

/// A whole event, or one player's part in one.
pub(crate) enum Results {
    Event(Tournament),
    Card(Scorecard, Option<String>),
}

/// As they are written. Each but a game's score is a meaning of `words.txt` too.
const RESULTS: [(&str, Encounter); 10] = [
    ("win", Encounter::Played(Outcome::Win)),
    ("draw", Encounter::Played(Outcome::Draw)),
    ("loss", Encounter::Played(Outcome::Loss)),
    ("forfeit-win", Encounter::ForfeitWin),
    ("forfeit-loss", Encounter::ForfeitLoss),
    ("bye", Encounter::Bye(ByeKind::PairingAllocated)),
    ("full-bye", Encounter::Bye(ByeKind::FullPoint)),
    ("half-bye", Encounter::Bye(ByeKind::HalfPoint)),
    ("absent", Encounter::Bye(ByeKind::ZeroPoint)),
    ("pending", Encounter::Pending),
];

/// A file that has `games` and no `players` is a card. `more` takes keys of its own from YAML.
pub(crate) fn load_event_or_card(
    bytes: &[u8],
    options: Options,
    more: impl FnOnce(&mut Reader, &mut Fields<'_>, &Roster),
) -> ReadResult<Results> {
    let has = |reader: &Reader, key| {
        let mut keys = reader
            .source
            .lines()
            .filter_map(|line| line.split_once(':'));
        keys.any(|(own, _)| own.trim_end().eq_ignore_ascii_case(key))
    };
    let opened = Reader::open(bytes).ok();
    let Some(mut reader) = opened.filter(|own| has(own, "games") && !has(own, "players")) else {
        return Ok(load_results(bytes, options, more)?.map(|own| Results::Event(own.tournament)));
    };
    let card = card(&mut reader, more);
    reader.conclude(card)
}

fn card(
    reader: &mut Reader,
    more: impl FnOnce(&mut Reader, &mut Fields<'_>, &Roster),
) -> Option<Results> {
    let root = reader.yaml()?;
    let mut fields = reader.fields(&root)?;
    reader.format_number(&mut fields)?;
    let title = reader.optional(&mut fields, &["title"], Reader::line);
    let mut card = reader.required_as(&mut fields, &["player"], player);
    let particulars = particulars::read(reader, &mut fields);
    let system = reader.optional(&mut fields, &["system"], tournament_file::read_system);
    let is_exempt = reader.optional(&mut fields, &["exempt"], Reader::yes_or_no);
    let games = fields.take("games").map_or(&[][..], Node::items);
    if let Some(extra) = games.get(usize::from(MAX_ROUNDS)) {
        reader.fault(&extra.span, Defect::TooManyRounds);
    }
    for node in games.iter().take(MAX_ROUNDS.into()) {
        if let Some(((opponent, encounter), card)) = game(reader, node).zip(card.as_mut()) {
            card.add(opponent, encounter);
        }
    }
    more(reader, &mut fields, &Roster::default());
    for key in tournament_file::EXERCISE_KEYS {
        fields.take(key);
    }
    reader.finish(fields);
    let mut card = card?;
    card.particulars = particulars;
    (card.system, card.is_exempt) = (system.unwrap_or_default(), is_exempt == Some(true));
    Some(Results::Card(card, title))
}

fn player(reader: &mut Reader, node: &Node) -> Option<Scorecard> {
    let mut fields = reader.fields(node)?;
    let Opponent {
        name,
        rating,
        title,
        ..
    } = person(reader, &mut fields);
    let background = particulars::background(reader, &mut fields);
    let [peak, earlier_games, month_games] = ["peak", "earlier_games", "month_games"]
        .map(|key| reader.optional(&mut fields, &[key], count));
    reader.finish(fields);
    let mut card = Scorecard::alone(rating, background);
    (card.player.name, card.player.title) = (name, title);
    (
        card.past.peak,
        card.past.earlier_games,
        card.past.month_games,
    ) = (peak, earlier_games, month_games);
    Some(card)
}

/// The keys that the player and the opponents share.
fn person(reader: &mut Reader, fields: &mut Fields) -> Opponent {
    Opponent {
        name: reader.optional(fields, words("player-name"), Reader::line),
        rating: reader.optional(fields, words("player-rating"), Reader::rating),
        title: reader.optional(fields, words("player-title"), |reader, node| {
            let text = reader.line(node)?;
            reader.chess_title(&text, &node.span, true)
        }),
        ..Opponent::default()
    }
}

fn game(reader: &mut Reader, node: &Node) -> Option<(Option<Opponent>, Encounter)> {
    if !node.is_map() {
        return match encounter(reader, node)? {
            own @ (Encounter::Bye(_) | Encounter::Pending) => Some((None, own)),
            _ => reader.refuse(&node.span, fault!("scorecard-no-opponent")),
        };
    }
    let mut fields = reader.fields(node)?;
    let mut opponent = person(reader, &mut fields);
    opponent.number = reader.optional(&mut fields, &["number"], |reader, node| {
        reader.parsed(node, notation::player_number, |text| {
            fault!("input-number", text)
        })
    });
    opponent.federation = reader.optional(
        &mut fields,
        words("player-federation"),
        particulars::federation,
    );
    opponent.national_rating = reader.optional(&mut fields, &["national_rating"], Reader::rating);
    let [is_scoreless, is_rated] =
        ["scoreless", "rated"].map(|key| reader.optional(&mut fields, &[key], Reader::yes_or_no));
    opponent.is_scoreless = is_scoreless == Some(true) && opponent.rating.is_none();
    let result = reader.required_as(&mut fields, &["result"], encounter);
    reader.finish(fields);
    Some(match result? {
        Encounter::Played(outcome) if is_rated == Some(false) => {
            (Some(opponent), Encounter::Unrated(outcome))
        }
        bye @ Encounter::Bye(_) => (None, bye),
        other => (Some(opponent), other),
    })
}

fn encounter(reader: &mut Reader, node: &Node) -> Option<Encounter> {
    let read = |text: &str| {
        let scored = |points: Score| {
            Outcome::WORST_FIRST
                .into_iter()
                .find(|own| own.points() == points)
        };
        match &*notation::plain_text(text) {
            "+" => Some(Encounter::ForfeitWin),
            "-" => Some(Encounter::ForfeitLoss),
            "=" => Some(Encounter::Played(Outcome::Draw)),
            "?" | "*" => Some(Encounter::Pending),
            own if !own.contains(['+', '-']) && notation::score(own).is_some() => {
                notation::score(own).and_then(scored).map(Encounter::Played)
            }
            own => RESULTS
                .iter()
                .find(|known| means(&key_form(own), known.0))
                .map(|known| known.1),
        }
    };
    reader.parsed(node, read, |text| {
        let known = ["1", "0.5", "0"]
            .into_iter()
            .chain(RESULTS[3..].iter().map(|own| own.0));
        Fault::with_choices(msg!("scorecard-word", text), known)
    })
}

fn count(reader: &mut Reader, node: &Node) -> Option<u16> {
    reader.parsed(node, notation::count, |text| fault!("input-number", text))
}

impl Reader {
    /// `None` for an unrated player too.
    pub fn rating(&mut self, node: &Node) -> Option<u16> {
        self.parsed(node, notation::rating, |text| fault!("input-rating", text))?
    }

    fn yes_or_no(&mut self, node: &Node) -> Option<bool> {
        let read = |text: &str| {
            [("yes", true), ("no", false)]
                .into_iter()
                .find(|own| means(&key_form(text), own.0))
        };
        let refusal = |text| Fault::with_choices(msg!("scorecard-word", text), ["yes", "no"]);
        self.parsed(node, read, refusal).map(|own| own.1)
    }
}

type Entry = (&'static str, Option<String>);

fn shown(value: Option<impl ToString>) -> Option<String> {
    value.map(|own| own.to_string())
}

fn known(entries: impl IntoIterator<Item = Entry>) -> String {
    flow_map(
        entries
            .into_iter()
            .filter_map(|(key, value)| Some((key, value?))),
    )
}

fn person_entries(
    name: &Option<String>,
    rating: Option<u16>,
    title: &Option<String>,
) -> [Entry; 3] {
    [
        ("name", name.as_deref().map(scalar)),
        ("rating", shown(rating).or(Some("unrated".into()))),
        ("title", title.as_deref().map(scalar)),
    ]
}

fn written(
    ScoredRound {
        opponent,
        encounter,
        ..
    }: &ScoredRound,
) -> String {
    let result = match encounter {
        Encounter::Played(outcome) | Encounter::Unrated(outcome) => shown(Some(outcome.points())),
        _ => shown(
            RESULTS
                .iter()
                .find(|own| own.1 == *encounter)
                .map(|own| own.0),
        ),
    };
    let Some(own) = opponent else {
        return result.unwrap_or_default();
    };
    let rest = [
        (
            "federation",
            own.federation.as_ref().map(|own| scalar(own.as_str())),
        ),
        ("national_rating", shown(own.national_rating)),
        ("scoreless", shown(own.is_scoreless.then_some("yes"))),
        ("result", result),
        (
            "rated",
            shown(matches!(encounter, Encounter::Unrated(_)).then_some("no")),
        ),
    ];
    let person = person_entries(&own.name, own.rating, &own.title);
    known(
        [("number", shown(own.number))]
            .into_iter()
            .chain(person)
            .chain(rest),
    )
}

impl Writer {
    pub fn scorecard(&mut self, card: &Scorecard) {
        let player = &card.player;
        let rest = [
            ("peak", shown(card.past.peak)),
            ("earlier_games", shown(card.past.earlier_games)),
            ("month_games", shown(card.past.month_games)),
        ];
        let person = person_entries(&player.name, player.rating, &player.title);
        let background = particulars::background_entries(&player.background);
        self.entry(
            "player",
            known(person.into_iter().chain(background).chain(rest)),
        );
        self.particulars(&card.particulars);
        self.optional(
            "system",
            (card.system == System::RoundRobin).then_some("round-robin"),
        );
        self.optional("exempt", card.is_exempt.then_some("yes"));
        match card.rounds.is_empty() {
            true => self.entry("games", "[]"),
            false => self.list("games", card.rounds.iter().map(written)),
        }
    }
}
