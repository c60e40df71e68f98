//! Holds every event of a trace against the literal engine.

mod brackets;
mod objections;
mod proofs;

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use swisstrace::{Colour, Rule, Score};

use super::literal::{Field, Game, Id, Solution};

pub(super) use proofs::check_unpairable;

/// What a trace has shown, such as `2017 rejected C.12`, so that a test can tell what it covers.
pub(super) type Seen = BTreeSet<String>;

/// Panics at the first false, missing or misplaced event.
pub(super) fn check(trace: &Value, solution: &Solution) -> Seen {
    let mut reader = Reader {
        field: &solution.field,
        events: trace["events"].as_array().unwrap().iter(),
        bracket: None,
        seen: Seen::new(),
    };
    for event in opening(&solution.field) {
        reader.expect(event);
    }
    reader.brackets(solution);
    for event in closing(solution) {
        reader.expect(event);
    }
    assert_eq!(reader.events.next(), None);
    reader.seen
}

/// Goes through the events of one trace.
struct Reader<'a> {
    field: &'a Field,
    events: std::slice::Iter<'a, Value>,
    /// The number of the bracket to which the next event should belong.
    bracket: Option<usize>,
    seen: Seen,
}

impl<'a> Reader<'a> {
    /// The next event, which must have every field of `expected`, with the same value.
    #[track_caller]
    fn expect(&mut self, expected: Value) -> &'a Value {
        let event = self.events.next().expect("a further event");
        check_fields(event, &expected);
        let article = self.field.article(read(&event["rule"]));
        let comparisons = event["objection"]["comparisons"]
            .as_array()
            .into_iter()
            .flatten();
        let also: Vec<&str> = (comparisons.skip(1).map(|both| read(&both["rival"]["rule"])))
            .chain(
                event["objection"]
                    .get("barred_bye")
                    .map(|_| swisstrace::Rule::SecondBye),
            )
            .map(|rule| self.field.article(rule))
            .collect();
        let also = (!also.is_empty()).then_some(also);
        check_fields(
            event,
            &json!({ "article": article, "also": also, "bracket": self.bracket }),
        );
        self.see(&format!("{} {article}", event["event"].as_str().unwrap()));
        event
    }

    fn see(&mut self, what: &str) {
        self.seen.insert(format!("{} {what}", self.field.edition()));
    }
}

fn read<T: DeserializeOwned>(value: &Value) -> T {
    T::deserialize(value).unwrap_or_else(|error| panic!("{error}: {value}"))
}

#[track_caller]
fn check_fields(event: &Value, expected: &Value) {
    for (name, right) in expected.as_object().unwrap() {
        let stated = &event[name];
        assert!(
            stated == right,
            "`{name}` has {stated} for {right}\nin {event}"
        );
    }
}

/// The events before the first bracket.
fn opening(field: &Field) -> Vec<Value> {
    let facts = &field.facts;
    let mut by_number = field.players();
    by_number.sort_by_key(|&player| field.card(player).place);
    let mut events = vec![
        json!({ "event": "initial_ranking", "rule": Rule::InitialRanking, "players": by_number }),
        json!({ "event": "ranking", "rule": Rule::Rank, "players": field.players() }),
    ];
    let minds_the_bye = field.is_odd() && Rule::ByeScore.article(field.edition()).is_some();
    for card in &field.cards {
        events.push(json!({
            "event": "preference", "rule": Rule::ColourPreference, "players": [card.id],
            "score": card.score, "colours": card.colours, "difference": card.difference,
            "preference": card.preference,
        }));
        if card.floats != [None; 2] {
            events.push(json!({
                "event": "floats", "rule": Rule::Floats, "players": [card.id],
                "last_round": card.floats[0], "two_rounds_ago": card.floats[1],
            }));
        }
        if field.is_odd() && !card.bye_bars.is_empty() {
            events.push(json!({
                "event": "bye_barred", "rule": Rule::SecondBye, "players": [card.id],
                "round": card.bye_bars[0],
            }));
        }
        if !card.opponents.is_empty() {
            events.push(json!({
                "event": "met", "rule": Rule::Rematch, "players": [card.id],
                "opponents": card.opponents,
            }));
        }
        if minds_the_bye && card.unplayed > 0 {
            events.push(json!({
                "event": "unplayed", "rule": Rule::ByeUnplayedGames, "players": [card.id],
                "rounds": card.unplayed,
            }));
        }
    }
    events.extend(kept_apart(field));
    if facts.round == facts.total_rounds {
        let topscorers = field.cards.iter().filter(|card| card.topscorer);
        events.push(json!({
            "event": "topscorers", "rule": Rule::Topscorers,
            "players": topscorers.map(|card| card.id).collect::<Vec<Id>>(),
            "maximum": (1..facts.round).map(|_| facts.win).sum::<Score>(),
        }));
    }
    if minds_the_bye {
        let score = field.bye_score(&field.players());
        events.push(json!({ "event": "bye_score", "rule": Rule::ByeScore, "score": score }));
    }
    let scores = BTreeSet::from_iter(field.cards.iter().map(|card| card.score));
    let scores = Vec::from_iter(scores.into_iter().rev());
    events.push(json!({ "event": "top_down", "rule": Rule::RoundPairing, "scores": scores }));
    events
}

/// The groups of which no two may meet.
fn kept_apart(field: &Field) -> Vec<Value> {
    let those = |is_meant: &dyn Fn(Id) -> bool| {
        let players = Vec::from_iter(field.players().into_iter().filter(|&own| is_meant(own)));
        (players.len() > 1).then_some(players)
    };
    let prohibited = field.facts.prohibited.iter().filter_map(|group| {
        let players = those(&|player| group.contains(&player))?;
        Some(json!({ "event": "prohibited", "rule": Rule::ProhibitedPair, "players": players }))
    });
    let bound = [Colour::White, Colour::Black].map(|colour| {
        let wish = json!({ "colour": colour, "strength": "absolute" });
        let players =
            those(&|p| json!(field.card(p).preference) == wish && !field.card(p).topscorer)?;
        Some(json!({
            "event": "same_absolute_preference", "rule": Rule::SameAbsolutePreference,
            "players": players, "colour": colour,
        }))
    });
    prohibited.chain(bound.into_iter().flatten()).collect()
}

/// The events after the last bracket.
fn closing(solution: &Solution) -> Vec<Value> {
    const COLOUR_RULES: [Rule; 3] = [
        Rule::BothPreferences,
        Rule::StrongerPreference,
        Rule::AlternateColours,
    ];
    let field = &*solution.field;
    let mut events = Vec::new();
    for game @ &Game { white, black, rule } in &solution.games {
        let tried: &[Rule] = match rule {
            Rule::StrongerPreference => &COLOUR_RULES[..1],
            Rule::AlternateColours => &COLOUR_RULES[..2],
            Rule::HigherRankedPreference => &COLOUR_RULES,
            _ => &[],
        };
        let undecided =
            |rule| json!({ "event": "undecided", "rule": rule, "players": [white, black] });
        events.extend(tried.iter().map(undecided));
        events.push(json!({
            "event": "colours", "rule": rule, "players": [white, black],
            "white": white, "black": black, "ground": colour_ground(field, game),
        }));
    }
    for (board, game @ &Game { white, black, .. }) in (1..).zip(&solution.games) {
        let (top, total, _) = field.board_key(game);
        events.push(json!({
            "event": "board", "rule": Rule::BoardOrder, "players": [white, black], "board": board,
            "white": white, "black": black, "top_score": top.0, "total_score": total.0,
        }));
    }
    let bye = |player| json!({ "event": "bye", "rule": Rule::Bye, "players": [player] });
    events.extend(solution.bye.map(bye));
    events
}

fn colour_ground(field: &Field, game: &Game) -> Value {
    let (white, black) = (field.card(game.white), field.card(game.black));
    let is_white_granted = white.preference.is_some_and(|p| p.colour == Colour::White);
    let granted = if is_white_granted { white.id } else { black.id };
    let higher = field.ranked(vec![white.id, black.id])[0];
    let strengths = [white, black].map(|card| card.preference.map(|p| p.strength));
    match game.rule {
        Rule::BothPreferences if strengths.contains(&None) => {
            json!({ "kind": "only_preference", "player": granted })
        }
        Rule::BothPreferences => json!({ "kind": "both_preferences" }),
        Rule::StrongerPreference if strengths[0] == strengths[1] => {
            json!({ "kind": "wider_difference", "player": granted })
        }
        Rule::StrongerPreference => json!({ "kind": "stronger_preference", "player": granted }),
        Rule::AlternateColours => alternation(&white.colour_in_round, &black.colour_in_round),
        Rule::HigherRankedPreference => json!({ "kind": "higher_ranked", "player": higher }),
        _ => {
            json!({ "kind": "initial_colour", "player": higher, "place": field.card(higher).colour_number })
        }
    }
}

fn alternation(white: &[Option<Colour>], black: &[Option<Colour>]) -> Value {
    let [white, black] = [white, black].map(|rounds| {
        let games = rounds.iter().enumerate().rev();
        games.filter_map(|(index, colour)| Some((index + 1, (*colour)?)))
    });
    let mut aligned = (1..).zip(white.zip(black));
    let (games_ago, (white, black)) = aligned.find(|(_, (a, b))| a.1 != b.1).unwrap();
    json!({
        "kind": "alternation", "games_ago": games_ago,
        "white_had_black_in": white.0, "black_had_white_in": black.0,
    })
}
