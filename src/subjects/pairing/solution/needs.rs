//! Whether a person who follows the Handbook needs a criterion or a colour rule.
//!
//! The trace cannot tell. It judges a pair by the best candidate that has it, and so cites the number
//! of pairs where the Handbook, which fixes that number first, only meets a rematch. So the engine is
//! asked what would be accepted without the rule.

use super::decisive::Clarity::{self, Plain, Sharp};
use super::decisive::goes_with;
use super::{Decision, Depth, Solution};
use crate::subjects::pairing::rules::{Card, Float, Rule, allocate};
use crate::subjects::pairing::trace::{BracketKind, Candidate, Outline, StageOutline};
use crate::tournament::{Board, Edition, Placement, PlayerId};

/// `Sharp` if a rule both turns something down and changes the result, and `Plain` for one of these.
fn clarity(turns_down: bool, changes_result: bool) -> Option<Clarity> {
    match (turns_down, changes_result) {
        (true, true) => Some(Sharp),
        (false, false) => None,
        _ => Some(Plain),
    }
}

impl Solution {
    /// Each bracket, by its number, that needs an absolute criterion.
    pub(super) fn needing_absolute(&self, rule: Rule) -> Vec<(u16, Clarity)> {
        let Ok(careless) = self.ignoring(rule) else {
            return Vec::new();
        };
        // Below the first bracket that differs, the two rounds cannot be compared.
        let mut both = self.brackets.iter().zip(&careless.brackets);
        let parting = both.find(|(own, other)| own.accepted() != other.accepted());
        let parting = parting.map(|(own, _)| own.number());
        let pairs = careless.pairing.boards.iter().map(|board| board.players());
        let is_broken = (pairs.map(Placement::Pair))
            .chain(careless.pairing.bye.map(Placement::Bye))
            .any(|placement| self.breach(placement).is_some_and(|why| why.rule == rule));
        let needs = |outline: Outline| {
            let is_parting = parting == Some(outline.number);
            let found = clarity(outline.meets_bar(rule), is_parting)?;
            Some((outline.number, if is_broken { found } else { Plain }))
        };
        let kept = self.outlines().filter(|own| own.incomplete.is_none());
        kept.filter_map(needs).collect()
    }

    /// `Sharp` unless the colour rules after the one that settles a board would give the same.
    pub(super) fn colour_clarity(&self, board: Board, rule: Rule) -> Clarity {
        let mut cards = Vec::from_iter(board.players().into_iter().filter_map(|p| self.card(p)));
        cards.sort_by_key(|card| self.rank(card.id));
        let [higher, lower] = cards[..] else {
            return Plain;
        };
        let equal = match rule {
            Rule::StrongerPreference => Card {
                preference: higher.preference,
                difference: higher.difference,
                ..lower.clone()
            },
            Rule::AlternateColours => higher.clone(),
            _ => return Sharp,
        };
        let colour = |other| allocate(higher, other, self.position.initial_colour).0;
        match colour(lower) == colour(&equal) {
            true => Plain,
            false => Sharp,
        }
    }

    /// A cheap test that spares most searches.
    fn could_count(&self, rule: Rule, decision: &Decision) -> bool {
        let members = decision.members();
        let mut cards = members.iter().filter_map(|&player| self.card(player));
        // Outside the CLB, the MDPs are then the only downfloaters of any candidate.
        let pairs_all = || {
            decision.kind() != BracketKind::Collapsed && decision.accepted().downfloaters.is_empty()
        };
        match (rule, rule.counted_float()) {
            (Rule::Completion | Rule::ByeScore, _) => members.len() > 1,
            _ if members.len() < 3 => false,
            (Rule::TopscorerColourDifference | Rule::TopscorerColourRun, _) => {
                cards.any(|card| card.is_topscorer)
            }
            (_, Some((Float::Down, _))) if pairs_all() => false,
            (_, Some((float, ago))) => cards.any(|card| card.floats[ago] == Some(float)),
            _ => true,
        }
    }

    /// How clearly a bracket needs completion or a quality criterion, if at `least` so clearly.
    pub(super) fn need_of(
        &self,
        rule: Rule,
        decision: &Decision,
        least: Clarity,
    ) -> Option<Clarity> {
        if !self.could_count(rule, decision) {
            return None;
        }
        let kept = |depth| decision.outlines(depth).last().map(|(outline, _)| outline);
        let kind = decision.kind();
        let need = match rule {
            Rule::Completion if self.edition() == Edition::Dutch2017 => {
                (kind == BracketKind::Penultimate).then_some(Sharp)
            }
            Rule::Completion if kind == BracketKind::Last => None,
            Rule::MostPairs => kept(Depth::Outcome)?.need_of_most_pairs(),
            Rule::PairingScoreDifference | Rule::DownfloaterScores
                if kind != BracketKind::Collapsed =>
            {
                (decision.has_limbo())
                    .then(|| kept(Depth::Reasons))??
                    .need_of_scores(rule, decision)
            }
            _ if rule != Rule::Completion && !decision.is_judged_on(rule) => None,
            _ => need_by_waiving(rule, decision, least),
        };
        need.filter(|&need| need >= least)
    }
}

fn need_by_waiving(rule: Rule, decision: &Decision, least: Clarity) -> Option<Clarity> {
    let leader = match rule >= Rule::LookAhead && decision.is_first_candidate() {
        true => Some(decision.accepted()),
        false => decision.waiving(|other| other >= rule),
    };
    if leader == Some(decision.accepted()) && decision.is_faultless_after(rule) {
        return None;
    }
    let turns_down = leader.is_some_and(|leader| loses_on(rule, &leader, decision));
    if least == Sharp && !turns_down {
        return None;
    }
    clarity(turns_down, winner_without(rule, decision).is_some())
}

fn loses_on(rule: Rule, candidate: &Candidate, decision: &Decision) -> bool {
    *candidate != decision.accepted()
        && (decision.object_to_candidate(&candidate.pairs)).is_some_and(|why| why.rule == rule)
}

/// The candidate that only this criterion keeps out, alone or with those that say much the same.
fn winner_without(rule: Rule, decision: &Decision) -> Option<Candidate> {
    let is_alike = |other| match rule {
        // The bye's score is only found among the candidates that complete the round.
        Rule::Completion => other == Rule::ByeScore,
        Rule::ByeScore => false,
        _ => goes_with(rule, other),
    };
    let winner = |with_like: bool| {
        let found = decision.waiving(|other| other == rule || with_like && is_alike(other))?;
        loses_on(rule, &found, decision).then_some(found)
    };
    let has_like = Rule::ALL.iter().any(|&other| is_alike(other));
    winner(false).or_else(|| has_like.then(|| winner(true))?)
}

impl Outline<'_> {
    /// Whether an absolute criterion stops something that is tried before the accepted candidate.
    fn meets_bar(&self, rule: Rule) -> bool {
        self.stages.iter().any(|stage| {
            let is_tried = |pair: Option<[PlayerId; 2]>| {
                pair.is_none_or(|[a, _]| !self.is_afterthought(stage, a))
            };
            stage.failed_first.is_some_and(|(_, why)| why.rule == rule)
                || (stage.rejections()).any(|(pair, why)| why.rule == rule && is_tried(pair))
        })
    }

    /// Whether a rejection only shows why an MDP who ranks below all of S1 stays in the Limbo.
    fn is_afterthought(&self, stage: &StageOutline, player: PlayerId) -> bool {
        let mut from_player =
            (self.bracket.moved_down.iter()).skip_while(|&&other| other != player);
        stage.limbo.contains(&player)
            && !stage.s1.is_empty()
            && !from_player.any(|other| stage.s1.contains(other))
    }

    /// Every candidate has MaxPairs pairs, so the criterion is needed only to find that number: where
    /// the bracket makes some pairs, but fewer than its size allows. A denied colour is then a reason
    /// to make fewer still.
    fn need_of_most_pairs(&self) -> Option<Clarity> {
        let bracket = &self.bracket;
        let by_size = bracket.residents.len().min(bracket.members().len() / 2);
        let denied = self.measure(Rule::DeniedPreference)?;
        (1..by_size)
            .contains(&bracket.accepted.pairs.len())
            .then(|| clarity(true, !denied.players.is_empty()))?
    }

    /// Outside the CLB, all candidates with one S1 have the same scores. So these are needed only to
    /// choose who stays in the Limbo.
    fn need_of_scores(&self, rule: Rule, decision: &Decision) -> Option<Clarity> {
        let stage = self.stages.first()?;
        let is_in_limbo = |[player, _]: [PlayerId; 2]| stage.limbo.contains(&player);
        let mut rejections = stage.rejections();
        rejections.find(|(pair, why)| why.rule == rule && pair.is_some_and(is_in_limbo))?;
        let has_same_m1 =
            |winner: Candidate| self.bracket.paired_moved_down(&winner).len() == stage.s1.len();
        clarity(
            true,
            winner_without(rule, decision).is_some_and(has_same_m1),
        )
    }
}
