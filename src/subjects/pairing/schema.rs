//! The usual form of a tournament file. The doc comments are published.

#![expect(dead_code, reason = "these types only describe the file")]

use std::collections::BTreeMap;

use schemars::JsonSchema;

use crate::formats::shapes::{Boards, Players, Word};
use crate::tournament::{Colour, Edition, PlayerId, Round, Score};

/// A tournament, with or without questions about it. With none, the task is to pair the next round.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(super) struct Tournament {
    /// The version of this file's format.
    format: Option<u32>,
    /// The name of the tournament.
    title: Option<Word>,
    /// The edition of the rules. It is 2026 unless stated, or unless the dates are earlier.
    rules: Option<Edition>,
    /// The announced number of rounds.
    total_rounds: Option<Round>,
    /// The colour drawn before round 1.
    initial_colour: Option<Colour>,
    /// How the initial ranking is found.
    ranking: Option<Ranking>,
    /// The players, or just how many there are.
    players: Entrants,
    /// Those who join after round 1.
    late_entries: Option<Vec<LateEntry>>,
    /// Those who leave before the end.
    withdrawals: Option<Vec<Withdrawal>>,
    /// The rounds so far. A game is `1-5 0-1`, with White first; a bye is `9 bye`. `unrated` may follow a result, and `adjourned` stand for one.
    rounds: Option<Vec<Boards>>,
    /// By round, the byes and absences that are known in advance, such as `4 half-bye`.
    announced: Option<BTreeMap<Round, Boards>>,
    /// Boards of the next round that are set by hand, such as `[2-1]`. The rest is paired around them.
    fixed: Option<Boards>,
    /// What results are worth, unless it is 1, 0.5 and 0.
    scoring: Option<Scoring>,
    /// Virtual points.
    acceleration: Option<Acceleration>,
    /// Groups of players of whom no two may meet.
    prohibited: Option<Vec<Prohibition>>,
    /// Points that an arbiter adds or takes away.
    adjustments: Option<Vec<Adjustment>>,
    /// How the event is played. A round robin has standings, and is not paired.
    system: Option<System>,
    /// In a round robin: 1; 2, with the last two rounds of the first cycle exchanged; or `2 without exchange`.
    cycles: Option<Word>,
    /// The host federation, such as IRI.
    federation: Option<Word>,
    /// With the year first: `2026-03-02`. It chooses the editions of the rules that are not stated.
    first_day: Option<Word>,
    /// With the year first.
    last_day: Option<Word>,
    /// In minutes, with the increment in seconds: `90+30`, or `40/90+30:30+30`.
    time_control: Option<Word>,
    /// The tie-breaks that follow the score, such as `[BH/C1, SB, DE]`.
    tiebreaks: Option<Vec<String>>,
    /// The edition of the tie-break rules: 2024, or else 2026.
    tiebreak_rules: Option<u16>,
    /// The round that the questions are about. It is the next one unless stated.
    round: Option<Round>,
}

#[derive(JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum System {
    Swiss,
    RoundRobin,
}

#[derive(JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Ranking {
    /// By rating, then title, then name.
    Rating,
    /// In the order of the list.
    Listed,
}

#[derive(JsonSchema)]
#[serde(untagged)]
enum Entrants {
    Count(u16),
    List(Vec<Entrant>),
    ByNumber(BTreeMap<PlayerId, Entrant>),
}

#[derive(JsonSchema)]
#[serde(untagged)]
enum Entrant {
    /// A name, with any title and rating: `WFM Karimi, Sara 2105`.
    Line(Word),
    Described(Player),
}

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Player {
    /// The pairing number, if it is already given.
    number: Option<PlayerId>,
    name: Option<Word>,
    rating: Option<u16>,
    /// A FIDE title, such as GM or WFM.
    title: Option<String>,
    /// Its three letters, such as IRI.
    federation: Option<Word>,
    /// `female` or `male`.
    sex: Option<String>,
    /// The year of birth, or the date with the year first.
    born: Option<Word>,
    /// The development coefficient.
    k: Option<u16>,
    /// It has no bearing on the pairing.
    fide_id: Option<Word>,
    /// It has no bearing on the pairing.
    club: Option<Word>,
}

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct LateEntry {
    player: Word,
    /// The first round in which the player is paired.
    first_round: Round,
}

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Withdrawal {
    player: Word,
    /// The last round in which the player is paired, or 0.
    after_round: u8,
}

#[derive(JsonSchema)]
#[serde(untagged)]
enum Scoring {
    /// A win, a draw and a loss: `3-1-0`.
    Short(String),
    Full(Points),
}

/// What is left out follows from the win, the draw and the loss.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Points {
    win: Option<Score>,
    draw: Option<Score>,
    loss: Option<Score>,
    /// The pairing-allocated bye.
    bye: Option<Score>,
    half_bye: Option<Score>,
    full_bye: Option<Score>,
    absent: Option<Score>,
    forfeit_win: Option<Score>,
    forfeit_loss: Option<Score>,
    black_win: Option<Score>,
    black_draw: Option<Score>,
    black_loss: Option<Score>,
}

#[derive(JsonSchema)]
#[serde(untagged)]
enum Acceleration {
    Method(Method),
    Granted(Vec<Grant>),
}

#[derive(JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Method {
    Baku,
    None,
}

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Grant {
    /// One number, or a range such as `1-8`.
    players: Word,
    /// One number, or a range such as `1-3`.
    rounds: Word,
    points: Score,
}

#[derive(JsonSchema)]
#[serde(untagged)]
enum Prohibition {
    Always(Players),
    Limited(Ban),
}

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Ban {
    players: Players,
    /// One number, or a range such as `1-3`.
    rounds: Option<Word>,
}

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Adjustment {
    player: Word,
    /// The round after which the change counts.
    round: Round,
    points: Score,
}
