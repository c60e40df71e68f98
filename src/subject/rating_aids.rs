//! What questions on ratings give a candidate: FIDE's two tables, and a player's card.

use super::{Envelope, Field, Opened, Shape, Stated};
use crate::document::{Block, Message, Table, Text, code, msg, paragraph, two_decimals};
use crate::formats::{Options, Read, ReadResult, Results, fault, load_event_or_card};
use crate::regulations::rating_tables::{differences_for, rating_difference, rounded};
use crate::tournament::{ByeKind, Encounter, Opponent, Scorecard, ScoredRound, Tournament};

pub(crate) static GAMES: Field =
    Field::new(&["games"], "The number of games that count.", Shape::Number);
pub(crate) static AVERAGE: Field = Field::new(
    &["average", "ra"],
    "The average rating of the opponents.",
    Shape::Number,
);

/// `terms / count = 1700.44`, with `≈` where two decimals are not all.
pub(crate) fn quotient_text(terms: String, (sum, count): (i64, i64), unit: &str) -> Text {
    let sign = if 100 * sum % count.max(1) == 0 {
        '='
    } else {
        '≈'
    };
    let value = two_decimals(rounded(100 * sum, count));
    code(format!(
        "{terms} / {count} {sign} {}{unit}",
        value.trim_end_matches('0').trim_end_matches('.')
    ))
}

pub(crate) fn difference_table() -> (Message, Table) {
    let header = [code("p")].into_iter().chain((0..10).map(Text::Signed));
    let row = |tens: i64| {
        let differences = (tens..(tens + 10).min(101)).map(rating_difference);
        [tens]
            .into_iter()
            .chain(differences)
            .map(Text::Number)
            .collect()
    };
    (
        msg!("tiebreak-difference-table"),
        Table::new(header, (50..=100).step_by(10).map(row)),
    )
}

pub(crate) fn expected_table() -> (Message, Table) {
    let header = [code("PD")]
        .into_iter()
        .chain((0..10).map(Text::signed_decimal));
    let row = |tens: i64| {
        let rows = (tens..tens + 10).filter_map(differences_for);
        let widest = rows.map(|row| Text::Number(*row.end()));
        [Text::decimal(tens)].into_iter().chain(widest).collect()
    };
    (
        msg!("scorecard-expected-table"),
        Table::new(header, (50..100).step_by(10).map(row)),
    )
}

/// A table to stand under a question.
pub(crate) fn aid((lead, table): (Message, Table)) -> Block {
    Block::Together(vec![paragraph([lead]), Block::Table(table)])
}

fn result_text(encounter: Encounter) -> Text {
    let kind = match encounter {
        Encounter::Played(outcome) => return outcome.points().into(),
        Encounter::Unrated(outcome) => {
            return msg!("scorecard-unrated-game", points = outcome.points()).into();
        }
        Encounter::ForfeitWin => "won",
        Encounter::ForfeitLoss => "lost",
        Encounter::Bye(ByeKind::PairingAllocated) => "allocated",
        Encounter::Bye(ByeKind::FullPoint) => "full",
        Encounter::Bye(ByeKind::HalfPoint) => "half",
        Encounter::Bye(ByeKind::ZeroPoint) => "absent",
        Encounter::Pending => "pending",
    };
    msg!("scorecard-result", kind = Text::Key(kind)).into()
}

/// A row for each round. Titles and federations are shown only `in_full`.
pub(crate) fn scorecard_table(card: &Scorecard, in_full: bool) -> Option<Block> {
    let of = |round: &ScoredRound, cell: &dyn Fn(&Opponent) -> Option<Text>| {
        cell(round.opponent.as_ref()?)
    };
    let rating = |own: &Opponent| {
        Some(
            own.rating
                .map(Text::from)
                .unwrap_or_else(|| match own.national_rating {
                    Some(rating) => msg!("scorecard-national", rating).into(),
                    None if own.is_scoreless && in_full => msg!("scorecard-scoreless").into(),
                    None => msg!("scorecard-unrated").into(),
                }),
        )
    };
    let named = |own: &Opponent| {
        let both = own
            .number
            .map(Text::from)
            .into_iter()
            .chain(own.name.clone().map(Text::Plain));
        Some(Text::run(both))
    };
    let table = Table::of_columns(
        &Vec::from_iter(&card.rounds),
        &[
            (msg!("common-round"), &|own: &ScoredRound| {
                Some(own.round.into())
            }),
            (msg!("scorecard-opponent"), &|own| of(own, &named)),
            (msg!("scorecard-title"), &|own| {
                of(own, &|it| it.title.as_ref().filter(|_| in_full).map(code))
            }),
            (msg!("scorecard-federation"), &|own| {
                of(own, &|it| {
                    Some(Text::Plain(
                        it.federation.as_ref().filter(|_| in_full)?.as_str().into(),
                    ))
                })
            }),
            (msg!("scorecard-rating"), &|own| of(own, &rating)),
            (msg!("common-result"), &|own| {
                Some(result_text(own.encounter))
            }),
        ],
    );
    (!card.rounds.is_empty()).then_some(Block::Table(table))
}

/// "Player 4 (Sara Karimi)", or as much of that as is known.
pub(crate) fn holder(card: &Scorecard) -> Text {
    match (card.number(), card.player.name.clone().map(Text::Plain)) {
        (Some(player), Some(name)) => msg!("tiebreak-player-named", player, name).into(),
        (Some(player), None) => msg!("common-player-n", player).into(),
        (None, name) => name.unwrap_or(msg!("scorecard-the-player").into()),
    }
}

/// An exercise that gives one card, or else a whole event and the `player` whose card is meant.
pub(crate) fn read_scorecard(
    bytes: &[u8],
    envelope: Envelope,
    cards: fn(&Tournament) -> Vec<Scorecard>,
    stated: fn(Scorecard) -> Stated,
) -> ReadResult<Opened> {
    let mut meant = None;
    let Read { value, warnings } =
        load_event_or_card(bytes, Options::default(), |reader, fields, roster| {
            meant = fields
                .take("player")
                .filter(|_| !roster.is_empty())
                .and_then(|node| reader.player(node, roster));
            envelope(reader, fields, roster);
        })?;
    let (card, title) = match value {
        Results::Card(card, title) => (card, title),
        Results::Event(event) => {
            let card = cards(&event).into_iter().find(|own| own.number() == meant);
            (
                card.ok_or_else(|| vec![fault!("scorecard-whose")])?,
                event.draft().title.clone(),
            )
        }
    };
    Ok(Read {
        value: stated(card).opened(title),
        warnings,
    })
}

/// The keys of a card.
pub(crate) fn scorecard_schema() -> schemars::Schema {
    schemars::json_schema!({
        "properties": {
            "player": { "description": "Whose rating or norm: a map of what is known of the player or, in a whole event, a number." },
            "games": { "description": "One player's rounds: a map with the opponent and the result for each, or a word for a bye.", "type": ["array", "null"] },
            "exempt": { "description": "`yes` if the event is exempt from a norm's rules on federations." },
        },
        "required": ["player"],
    })
}
