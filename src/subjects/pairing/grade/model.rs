//! The working of a model answer.

use super::key::Key;
use crate::subject::{Citation, Record, Value};
use crate::subjects::pairing::notes;
use crate::subjects::pairing::solution::{Decision, Depth};
use crate::subjects::pairing::trace::Stage;
use crate::tournament::Placement;

/// A note for each S1 and S2 of a bracket, as it is paired in the end.
pub(crate) fn model_notes(key: &Key, bracket: &Decision) -> Vec<Record> {
    let Some((outline, _)) = bracket.outlines(Depth::Reasons).last() else {
        return Vec::new();
    };
    let mut all = Vec::new();
    for (place, stage) in outline.stages.iter().enumerate() {
        let is_last = place + 1 == outline.stages.len();
        let mut rejected: Vec<(Placement, Citation)> = Vec::new();
        for (pair, why) in stage.rejections() {
            let is_new =
                |pair: &Placement| !key.has(*pair) && !rejected.iter().any(|r| r.0.is_like(*pair));
            let pair = pair.map(Placement::Pair).filter(is_new);
            rejected.extend(pair.map(|pair| (pair, Citation::of(Some(why.rule), key.edition()))));
        }
        let whole = match stage.stage {
            Stage::Remainder if place > 0 => (&notes::REMAINDER, stage.members()),
            _ => (&notes::MEMBERS, bracket.members()),
        };
        let floaters = outline
            .bracket
            .accepted
            .downfloaters
            .iter()
            .filter(|_| is_last);
        let pairs = stage.pairs().into_iter().map(Placement::Pair);
        all.push(
            Record(vec![
                (whole.0, Value::Players(whole.1)),
                (&notes::S1, Value::Players(stage.s1.to_vec())),
                (&notes::S2, Value::Players(stage.s2.to_vec())),
                (&notes::LIMBO, Value::Players(stage.limbo.to_vec())),
                (&notes::REJECTED, Value::Reasons(rejected)),
                (&notes::PAIRS, Value::Boards(pairs.collect())),
                (
                    &notes::DOWNFLOATERS,
                    Value::Players(floaters.copied().collect()),
                ),
            ])
            .without_empty(),
        );
    }
    all
}
