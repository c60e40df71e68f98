//! Wrong choices that a person might well make in a round.

use std::cmp::Reverse;

use crate::subjects::pairing::rules::{Rule, RuleKind, Teachable, colours_clash};
use crate::subjects::pairing::solution::{Decision, Place, Solution};
use crate::tournament::{Pairing, Placement};

/// Each placement costs a search, and a large field has thousands.
const MOST_TRIED: usize = 150;

/// Whether losing on `rule` tests the topic. Nothing loses on a definition or a step of the
/// procedure, so for those any rule will do.
pub(super) fn tests(topic: Teachable, rule: Rule) -> bool {
    let is_breakable = !matches!(
        topic.rule().kind(),
        RuleKind::Definition | RuleKind::Procedure
    );
    !is_breakable || topic == rule.into()
}

/// The pairs that are rejected where the topic decides, then the rest of those brackets' pairs.
pub(super) fn placements(solution: &Solution, topic: Teachable) -> impl Iterator<Item = Placement> {
    let citing = solution.outlines();
    let citing = citing.filter(|own| own.deciding_rules().contains(&topic.rule()));
    let mut places = Vec::from_iter(citing.map(|own| Place::Bracket(own.number)));
    places.extend(solution.decisive_for(topic).iter().map(|found| found.place));
    let is_near = |number| (places.iter()).any(|p| p.bracket().is_none_or(|own| own == number));
    let mut rejected = Vec::new();
    for stage in solution
        .outlines()
        .filter(|o| is_near(o.number))
        .flat_map(|o| o.stages)
    {
        rejected.extend(stage.rejections());
    }
    rejected.sort_by_key(|(_, why)| why.rule != topic.rule());
    let mut pairs = Vec::from_iter(rejected.into_iter().filter_map(|(pair, _)| pair));
    for bracket in solution.brackets.iter().filter(|b| is_near(b.number())) {
        let members = bracket.members();
        for (place, &player) in members.iter().enumerate() {
            pairs.extend(members[place + 1..].iter().map(|&other| [player, other]));
        }
    }
    let is_on_byes = matches!(
        topic.rule(),
        Rule::Bye | Rule::SecondBye | Rule::ByeUnplayedGames
    );
    let lowest = solution
        .brackets
        .last()
        .filter(|_| is_on_byes)
        .map(Decision::members);
    let byes = lowest.into_iter().flatten().rev().map(Placement::Bye);
    byes.chain(pairs.into_iter().map(Placement::Pair))
        .take(MOST_TRIED)
}

pub(super) fn with_colours_reversed(solution: &Solution, topic: Teachable) -> Option<Pairing> {
    let places = solution.decisive_for(topic).into_iter();
    let Place::Colours(settled, _) = places.min_by_key(|found| Reverse(found.clarity))?.place
    else {
        return None;
    };
    let mut pairing = solution.pairing.clone();
    let board = pairing.boards.iter_mut().find(|board| **board == settled)?;
    std::mem::swap(&mut board.white, &mut board.black);
    Some(pairing)
}

/// The pairing of someone who chooses this, against the topic, and makes no other mistake.
pub(super) fn granting(solution: &Solution, wrong: Placement, topic: Teachable) -> Option<Pairing> {
    let refusal = solution.what_if(wrong).ok()??;
    let rule = Some(refusal.objection.rule).filter(|&rule| tests(topic, rule))?;
    if refusal.bracket.is_some() {
        return refusal.pairing;
    }
    if let (Rule::Rematch, Placement::Pair([a, b])) = (rule, wrong)
        && colours_clash(solution.card(a)?, solution.card(b)?)
    {
        return None;
    }
    let careless = solution
        .overlooking(&[wrong])
        .ok()
        .filter(|careless| careless.has(wrong))?;
    let mut pairing = careless.pairing;
    for board in &mut pairing.boards {
        *board = solution.colours(board.white, board.black)?.0;
    }
    Some(pairing)
}
