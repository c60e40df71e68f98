//! Standings and their trace, for scripts. A number has at most two decimals.

use serde_json::{Value, json};

use super::code::{Base, Code};
use super::crosstable::Place;
use super::exact::shown;
use super::explain::differing;
use super::rules::Rule;
use super::solve::{Cap, CutReason, Fold, Solver, Source, Step, Working};
use super::standings::Standings;
use crate::regulations::rating_tables::rating_difference;

pub(super) fn fields(standings: &Standings, only: Option<Place>) -> Value {
    let (solver, ranking) = (&standings.solver, &standings.ranking);
    let codes = Vec::from_iter(ranking.list.iter().map(Code::to_string));
    let dropped = Vec::from_iter(standings.dropped.iter().map(Code::to_string));
    let ranked = ranking
        .ranked()
        .into_iter()
        .filter(|own| only.is_none_or(|only| only == own.0));
    let players = ranked.map(|(place, rank)| {
        let values = ranking.columns.iter().map(|column| json!(column[place].map(shown)));
        let values = codes.iter().zip(values).chain(dropped.iter().map(|code| (code, Value::Null)));
        let line = solver.line(place);
        json!({ "player": line.player, "name": line.name, "rank": rank, "points": line.points, "tiebreaks": Value::from_iter(values) })
    });
    let players = Value::from_iter(players);
    let mut fields = json!({
        "rules": solver.rules.year(),
        "system": if solver.table.is_swiss() { "swiss" } else { "round-robin" },
        "rounds": solver.table.rounds,
        "list": codes,
        "dropped": dropped,
        "struck_out": standings.struck_out,
    });
    fields["players"] = players;
    fields
}

pub(super) fn why(standings: &Standings, pair: [Place; 2]) -> Value {
    let solver = &standings.solver;
    let code = standings
        .deciding(&pair)
        .map(|step| standings.ranking.list[step.column]);
    json!({
        "order": groups(solver, &standings.ranking.order_of(&pair)),
        "tiebreak": code.map(|code| code.to_string()),
        "article": code.map(|code| code.base.rule().number()),
    })
}

pub(super) fn differences(both: &[Standings; 2], only: Option<Place>) -> Value {
    let ranks = both.each_ref().map(|own| own.ranking.ranks());
    let by_edition = |value: &dyn Fn(usize) -> Value| {
        Value::from_iter(
            (0..both.len()).map(|at| (both[at].solver.rules.year().to_string(), value(at))),
        )
    };
    let changed = differing(both)
        .into_iter()
        .filter(|own| only.is_none_or(|only| only == own.0));
    Value::from_iter(changed.map(|(place, columns)| {
        let values = columns.iter().map(|&column| {
            let value = |at: usize| json!(both[at].ranking.columns[column][place].map(shown));
            (both[0].ranking.list[column].to_string(), by_edition(&value))
        });
        json!({
            "player": both[0].solver.line(place).player,
            "rank": by_edition(&|at| json!(ranks[at][place])),
            "tiebreaks": Value::from_iter(values),
        })
    }))
}

fn groups(solver: &Solver, groups: &[Vec<Place>]) -> Value {
    Value::from_iter(
        groups
            .iter()
            .map(|group| json!(solver.table.players(group))),
    )
}

fn event(name: &str, article: &str, mut fields: Value) -> Value {
    (fields["event"], fields["article"]) = (json!(name), json!(article));
    fields
}

/// The facts about unplayed rounds, then the working of each value, then the steps of the ranking.
pub(super) fn events(standings: &Standings, only: Option<Place>) -> Vec<Value> {
    let (solver, ranking) = (&standings.solver, &standings.ranking);
    let places =
        || (0..solver.table.lines.len()).filter(|&place| only.is_none_or(|only| only == place));
    let mut events = Vec::new();
    let has_dummies =
        |code: &Code| code.base.is_for_swiss_only() || code.base == Base::SonnebornBerger;
    if solver.table.is_swiss() && ranking.list.iter().any(has_dummies) {
        events.extend((0..solver.table.lines.len()).flat_map(|place| unplayed(solver, place)));
    }
    for (column, &code) in ranking.list.iter().enumerate() {
        let start = events.len();
        if code.has_value() && !ranking.list[..column].contains(&code) {
            events
                .extend(places().flat_map(|place| of_value(solver, &solver.working(place, code))));
        }
        let steps = ranking.steps.iter().filter(|step| step.column == column);
        let steps = steps.filter(|step| only.is_none_or(|only| step.group.contains(&only)));
        events.extend(steps.flat_map(|step| of_step(solver, step)));
        events[start..]
            .iter_mut()
            .for_each(|event| event["tiebreak"] = json!(code.to_string()));
    }
    events
}

fn unplayed(solver: &Solver, place: Place) -> Vec<Value> {
    let line = solver.line(place);
    let mut events = Vec::from_iter(line.rounds().filter_map(|(round, cell)| {
        let kind = line.unplayed(round)?;
        let fields = json!({ "player": line.player, "round": round, "kind": kind.key(), "voluntary": cell.is_voluntary() });
        Some(event("unplayed_round", kind.number(), fields))
    }));
    let draws = solver.rounds_taken_as_draws(line);
    if !draws.is_empty() {
        let fields = json!({ "player": line.player, "score": line.points, "adjusted": solver.adjusted_score(line), "draws": draws });
        events.push(event(
            "adjusted_score",
            Rule::AdjustedScore.number(),
            fields,
        ));
    }
    events
}

fn of_value(solver: &Solver, working: &Working) -> Vec<Value> {
    let (code, mut events) = (working.code, Vec::new());
    let line = solver.behind(code).line(working.place);
    for term in &working.terms {
        let (round, cell) = (term.round, line.cell(term.round));
        let opponent = cell.opponent.map(|place| solver.line(place).player);
        let mut fields = json!({ "round": round, "opponent": opponent, "points": cell.points, "value": shown(term.value) });
        match term.source {
            Source::Dummy { kind, own, cap } => {
                let capped_by = cap.map(|(cap, _)| {
                    if cap == Cap::AllDraws {
                        "all_draws"
                    } else {
                        "scheduled_opponent"
                    }
                });
                let score = shown(term.significance);
                let dummy = json!({ "round": round, "kind": kind.key(), "own_score": own, "cap": cap.map(|own| own.1), "cap_kind": capped_by, "score": score });
                events.push(event("dummy", Rule::Dummy.number(), dummy));
                fields["opposing_score"] = json!(score);
            }
            Source::Opponent {
                adjusted: score, ..
            }
            | Source::Koya { score, .. } => fields["opposing_score"] = json!(score),
            _ => {}
        }
        events.push(event("term", term.rule(code).number(), fields));
    }
    for (cut, value) in working.cuts.iter().zip(working.removed()) {
        let reason = match cut.reason {
            CutReason::Lowest => "lowest",
            CutReason::LowestVoluntary => "lowest_voluntary",
            CutReason::Earliest => "earliest",
            CutReason::Highest => "highest",
            CutReason::LowestOpponent => "lowest_opponent",
            CutReason::Larger { .. } => "larger_product",
        };
        events.push(event(
            "cut",
            cut.rule(code).number(),
            json!({ "round": cut.round, "value": shown(value), "reason": reason }),
        ));
    }
    let mut result = json!({ "value": working.value().map(shown) });
    if let Fold::Performance { score, .. } | Fold::Perfect { score } = working.fold {
        result["score"] = json!(shown(score));
    }
    if let Some(percentage) = working.fold.percentage() {
        (result["percentage"], result["difference"]) =
            (json!(percentage), json!(rating_difference(percentage)));
    }
    if code.base == Base::Koya {
        result["line"] = json!(shown(solver.koya_line(code)));
    }
    events.push(event("value", code.base.rule().number(), result));
    events
        .iter_mut()
        .for_each(|event| event["player"] = json!(line.player));
    events
}

fn of_step(solver: &Solver, step: &Step) -> Vec<Value> {
    let passes = step.passes.iter().map(|pass| {
        let members = pass.members.iter().map(|own| {
            json!({ "player": solver.line(own.place).player, "sum": shown(own.sum), "best_case": shown(own.best_case) })
        });
        event("encounter", pass.rule().number(), json!({ "standings": Value::from_iter(members), "groups": groups(solver, &pass.parts) }))
    });
    let split = json!({ "players": solver.table.players(&step.group), "groups": groups(solver, &step.parts) });
    passes
        .chain([event("split", Rule::Order.number(), split)])
        .collect()
}
