//! An event's special terms: scoring, acceleration, prohibited pairs, bonuses and penalties.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::formats::notation::{self, key_form, plain_text};
use crate::formats::yaml::{Fields, Node};
use crate::formats::{Reader, Roster, fault};
use crate::tournament::{
    Acceleration, Adjustment, Draft, PlayerId, Prohibition, Round, Score, Scoring, VirtualPoints,
};

/// A value that follows from those of a win, a draw and a loss unless it is given: its keys, the
/// main one first, and where it is kept.
type Detail = (&'static [&'static str], fn(&mut Scoring) -> &mut Score);

pub(super) const SCORING_DETAILS: [Detail; 9] = [
    (&["bye", "pab", "pairing_bye"], |s| &mut s.pairing_bye),
    (&["half_bye", "half_point_bye"], |s| &mut s.half_point_bye),
    (&["full_bye", "full_point_bye"], |s| &mut s.full_point_bye),
    (&["absent", "absence", "zero_point_bye"], |s| &mut s.absence),
    (&["forfeit_win"], |s| &mut s.forfeit_win),
    (&["forfeit_loss"], |s| &mut s.forfeit_loss),
    (&["black_win"], |s| &mut s.black.win),
    (&["black_draw"], |s| &mut s.black.draw),
    (&["black_loss"], |s| &mut s.black.loss),
];

pub(super) fn read(
    reader: &mut Reader,
    fields: &mut Fields<'_>,
    roster: &Roster,
    draft: &mut Draft,
) {
    let scoring = reader.optional(fields, &["scoring", "points"], read_scoring);
    draft.scoring = scoring.unwrap_or_default();
    let acceleration = reader.optional(fields, &["acceleration", "accelerated"], read_acceleration);
    draft.acceleration = acceleration.unwrap_or_default();
    let prohibited = fields.take_any(&[
        "prohibited",
        "prohibited_pairs",
        "forbidden",
        "forbidden_pairs",
    ]);
    let adjustments = fields.take("adjustments");
    if roster.is_empty() {
        return;
    }
    if let Some(node) = prohibited {
        let is_number = |item: &Node| item.as_text().and_then(notation::whole_number).is_some();
        let groups = match node.items() {
            items @ [_, ..] if items.iter().all(is_number) => std::slice::from_ref(node),
            items => items,
        };
        let read = |item| prohibition(reader, item, roster);
        draft.prohibitions = groups.iter().filter_map(read).collect();
    }
    let adjustments = adjustments.map(Node::items).unwrap_or_default().iter();
    draft.adjustments = adjustments
        .filter_map(|item| adjustment(reader, item, roster))
        .collect();
}

fn read_scoring(reader: &mut Reader, node: &Node) -> Option<Scoring> {
    if !node.is_map() {
        let parse = |text: &str| {
            let points: Option<Vec<Score>> =
                plain_text(text).split('-').map(notation::score).collect();
            let [win, draw, loss] = points?.try_into().ok()?;
            Some(Scoring::new(win, draw, loss)).filter(Scoring::is_in_order)
        };
        return reader.parsed(node, parse, |_| fault!("input-scoring"));
    }
    let mut fields = reader.fields(node)?;
    let mut points = |keys: &[&'static str]| reader.optional(&mut fields, keys, Reader::score);
    let mut scoring = Scoring::new(
        points(&["win"]).unwrap_or(Score::ONE),
        points(&["draw"]).unwrap_or(Score::HALF),
        points(&["loss"]).unwrap_or(Score::ZERO),
    );
    for (keys, slot) in SCORING_DETAILS {
        if let Some(points) = points(keys) {
            *slot(&mut scoring) = points;
        }
    }
    reader.finish(fields);
    Some(scoring)
        .filter(Scoring::is_in_order)
        .or_else(|| reader.refuse(&node.span, fault!("input-scoring")))
}

fn read_acceleration(reader: &mut Reader, node: &Node) -> Option<Acceleration> {
    if node.as_text().is_some() {
        let parse = |text: &str| match key_form(text).as_str() {
            word if notation::means(word, "baku") => Some(Acceleration::Baku),
            "none" | "no" | "false" => Some(Acceleration::None),
            _ => None,
        };
        let refusal = |text| fault!("input-acceleration", text);
        return reader.parsed(node, parse, refusal);
    }
    let items = node.items().iter();
    let grants: Vec<_> = items.filter_map(|item| grant(reader, item)).collect();
    (!grants.is_empty()).then_some(Acceleration::Granted(grants))
}

fn grant(reader: &mut Reader, node: &Node) -> Option<VirtualPoints> {
    let mut fields = reader.fields(node)?;
    let players = reader.required(&mut fields, &["players", "player"]);
    let players = players.and_then(|node| range::<PlayerId>(reader, node, notation::player_number));
    let rounds = reader.required_as(&mut fields, &["rounds", "round"], round_range);
    let points = reader.required_as(&mut fields, &["points"], Reader::score);
    reader.finish(fields);
    Some(VirtualPoints {
        points: points?,
        rounds: rounds?,
        players: players?,
    })
}

fn range<T: PartialOrd>(
    reader: &mut Reader,
    node: &Node,
    end: fn(&str) -> Option<T>,
) -> Option<RangeInclusive<T>> {
    let range = node.as_text().and_then(|text| notation::range(text, end));
    let text = reader.quote(&node.span);
    range.or_else(|| reader.refuse(&node.span, fault!("input-range", text)))
}

fn round_range(reader: &mut Reader, node: &Node) -> Option<RangeInclusive<Round>> {
    range(reader, node, notation::round)
}

fn prohibition(reader: &mut Reader, node: &Node, roster: &Roster) -> Option<Prohibition> {
    let mut rounds: Option<RangeInclusive<Round>> = None;
    let mut group = Some(node);
    if node.is_map() && !node.is_set() {
        let mut fields = reader.fields(node)?;
        group = reader.required(&mut fields, &["players", "pair"]);
        rounds = reader.optional(&mut fields, &["rounds", "round"], round_range);
        reader.finish(fields);
    }
    let group = group?;
    let placed = reader.placed_players(group, roster)?;
    // `1-4, 2-3` on one line is two pairs, not a group of four.
    let typed = plain_text(group.as_text().unwrap_or_default());
    let dashes = typed.matches('-').count();
    let different: HashSet<PlayerId> = placed.iter().map(|&(player, _)| player).collect();
    if different.len() < placed.len().max(2)
        || placed.len() > 2 && dashes > 0 && dashes + 1 < placed.len()
    {
        return reader.refuse(&group.span, fault!("input-prohibition"));
    }
    let players = placed
        .iter()
        .filter_map(|(player, span)| reader.check_entered(*player, span, roster));
    Some(Prohibition {
        players: players.collect(),
        rounds,
    })
}

fn adjustment(reader: &mut Reader, node: &Node, roster: &Roster) -> Option<Adjustment> {
    let mut fields = reader.fields(node)?;
    let player = reader.entered_player(&mut fields, roster);
    let round = reader.required_as(&mut fields, &["round"], Reader::round);
    let points = reader.required_as(&mut fields, &["points"], Reader::score);
    reader.finish(fields);
    Some(Adjustment {
        player: player?,
        round: round?,
        points: points?,
    })
}
