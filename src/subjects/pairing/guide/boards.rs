//! The colours of each pair, and the order of the boards.

use super::said;
use crate::document::{Article, Block, msg};
use crate::subject::{Asking, Citation, GuidedStep, PAIRINGS, Record, Task, Value, refusal_of};
use crate::subjects::pairing::explain::{colour_blocks, pairing_table};
use crate::subjects::pairing::grade::Key;
use crate::subjects::pairing::notes::COLOURS;
use crate::subjects::pairing::rules::{Rule, RuleKind};
use crate::tournament::{Attempt, Placement, PlayerId};

pub(in crate::subjects::pairing) fn offered_colour_rules(key: &Key) -> Vec<Article> {
    let rules = Rule::of(key.edition()).filter(|rule| rule.kind() == RuleKind::Colour);
    rules.map(|rule| rule.in_edition(key.edition())).collect()
}

/// The pairs come as they were found. The article is asked for once for each rule.
pub(in crate::subjects::pairing) fn colour_steps(key: &Key) -> Vec<GuidedStep<'_>> {
    let (edition, mut cited_rules, mut steps) = (key.edition(), Vec::new(), Vec::new());
    for pair in key.brackets.iter().flat_map(|own| own.accepted().pairs) {
        let Some((board, ground)) = key.colours(pair[0], pair[1]) else {
            continue;
        };
        let (rule, reason) = (ground.rule(), move || colour_blocks(key, board, ground));
        let step = |prompt, told| GuidedStep {
            players: pair.into(),
            ..GuidedStep::new(msg!("explain-heading-colours"), prompt, told)
        };
        let asking = Asking(rule.slug(), msg!("guide-ask-white", pair));
        let mut prompt = asking.player(pair.into(), board.white, move |_| reason());
        if !cited_rules.contains(&rule) {
            cited_rules.push(rule);
            steps.push(step(prompt, said(msg!("guide-told-board", board))));
            let refusal = move |cited: Option<Article>| {
                let lead =
                    cited.map(|own| said(msg!("guide-does-not-decide", cited = own.with_name())));
                Some([lead.unwrap_or_default(), reason()].concat())
            };
            let asking = Asking(rule.slug(), msg!("guide-ask-colour-rule", board));
            prompt = asking.article(
                (offered_colour_rules(key), None),
                Some(rule.in_edition(edition)),
                refusal,
            );
        }
        let cited = (
            Placement::Pair(board.players()),
            Citation::of(Some(rule), edition),
        );
        steps.push(GuidedStep {
            notes: Record(vec![(&COLOURS, Value::Reasons(vec![cited]))]),
            ..step(prompt, reason())
        });
    }
    steps
}

/// The order is asked for only if `task` gives marks for it.
pub(in crate::subjects::pairing) fn order_step<'a>(
    key: &'a Key,
    task: Option<&'a dyn Task>,
) -> GuidedStep<'a> {
    let (pairing, whole) = (&key.pairing, |attempt| {
        Record(vec![(&PAIRINGS, Value::Boards(attempt))])
    });
    let prompt = task.filter(|_| pairing.boards.len() > 1).and_then(|task| {
        let reason = move |boards: &[[PlayerId; 2]]| {
            let boards = boards.iter().copied().map(Placement::Pair);
            let attempt = boards.chain(pairing.bye.map(Placement::Bye)).collect();
            refusal_of(task, whole(attempt)).unwrap_or_default()
        };
        Asking(Rule::BoardOrder.slug(), msg!("guide-ask-order")).order(&pairing.boards, reason)
    });
    let told = vec![Block::Table(pairing_table(&key.position, pairing))];
    GuidedStep {
        notes: whole(Attempt::from(pairing)),
        players: key.cards.iter().map(|card| card.id).collect(),
        ..GuidedStep::new(msg!("explain-heading-boards"), prompt, told)
    }
}
