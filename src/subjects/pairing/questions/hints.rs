//! Where in a solution a hint should point, and how it names a rule.

use std::cmp::Reverse;

use crate::document::{Article, Block, Message, code, joined, msg, paragraph};
use crate::subject::Hints;
use crate::subjects::pairing::explain::{Audience, Passage, Role, colour_blocks, passages};
use crate::subjects::pairing::rules::{Rule, RuleKind};
use crate::subjects::pairing::solution::{Decision, Depth, Place, Solution};
use crate::subjects::pairing::trace::{BracketKind, Event, Step};
use crate::tournament::{Attempt, Board, Placement, each_once};

impl Solution {
    /// The rule by its article, and how it is applied.
    pub(super) fn rule_hint(&self, rule: Rule) -> Vec<Block> {
        let (edition, named) = (self.edition(), msg!("hint-rule", rule = self.named(rule)));
        vec![
            paragraph([named, rule.summary(edition)]),
            paragraph([rule.detail(edition)]),
        ]
    }

    /// The rule without its article, which is what the question asks for.
    pub(super) fn unnumbered_hint(&self, rule: Rule) -> Vec<Block> {
        let command = code(format!("swisstrace rule --rules {}", self.edition()));
        vec![
            paragraph([msg!("hint-rule-in-words"), rule.summary(self.edition())]),
            paragraph([msg!("hint-find-article", command)]),
        ]
    }

    /// A bracket by its number and its players.
    pub(super) fn look_at(&self, number: u16) -> Vec<Message> {
        let Some(bracket) = self.bracket(number) else {
            return Vec::new();
        };
        let moved_down = bracket.moved_down();
        let sentences = [
            Some(msg!(
                "hint-look-bracket",
                number,
                players = bracket.members()
            )),
            (!moved_down.is_empty()).then(|| msg!("hint-moved-down", players = moved_down)),
            (bracket.kind() == BracketKind::Collapsed).then(|| msg!("hint-collapsed")),
        ];
        sentences.into_iter().flatten().collect()
    }
}

/// The place where the rule that is taught decides most clearly, or else the hardest place.
pub(super) fn at_crux(solution: &Solution, teaches: &[Article], has_step: bool) -> Hints {
    let rejections = |place: Place| {
        let own = solution
            .outlines()
            .filter(|o| Some(o.number) == place.bracket());
        own.flat_map(|o| o.stages)
            .map(|stage| stage.rejections().count())
            .sum::<usize>()
    };
    let shows = |rule: Rule| {
        let own = solution
            .decisive()
            .into_iter()
            .filter(|p| p.topic.rule() == rule && p.place != Place::Cards);
        // The Limbo, the remainder, the PPB and the CLB are more telling than the rule that has
        // them, and most so where choices are rejected. Otherwise the earliest place is best.
        let best = own.min_by_key(|p| {
            Reverse((
                p.clarity,
                (p.topic != rule.into()).then(|| rejections(p.place)),
            ))
        });
        best.map(|best| (rule, best.place))
    };
    let mut taught = teaches.iter().copied().filter_map(Rule::of_article);
    // Nothing is harder than a pairing that is given up, and that shows without any reasons.
    let mut outcomes = solution
        .brackets
        .iter()
        .flat_map(|d| d.events(Depth::Outcome));
    let given_up = outcomes.find(|event| matches!(event.step, Step::Incomplete { .. }));
    let hardest = || given_up.or_else(|| hardest(solution.events()));
    let hardest = || hardest().map(|event| (event.rule, Place::of(event)));
    let Some((rule, place)) = taught.find_map(shows).or_else(hardest) else {
        return Hints::default();
    };
    let (lead, step) = match place {
        Place::Colours(board @ Board { white, black }, ground) => (
            msg!("hint-look-colours", player = white.min(black)),
            colour_blocks(solution, board, ground),
        ),
        Place::Boards => (
            msg!("hint-look-boards"),
            told(solution, |passage| passage.role == Role::Boards),
        ),
        _ => {
            let last = solution.brackets.last().map(Decision::number);
            return in_bracket(
                solution,
                place.bracket().or(last).unwrap_or(1),
                rule,
                has_step,
            );
        }
    };
    [vec![paragraph([lead])], solution.rule_hint(rule), step]
}

fn in_bracket(solution: &Solution, number: u16, rule: Rule, has_step: bool) -> Hints {
    let lead = paragraph([solution.look_at(number), vec![msg!("hint-method")]].concat());
    let step = has_step.then(|| joined(solution.bracket_passages(number)));
    [
        vec![lead],
        solution.rule_hint(rule),
        step.unwrap_or_default(),
    ]
}

fn told(solution: &Solution, is_wanted: impl Fn(&Passage) -> bool) -> Vec<Block> {
    joined(
        passages(solution, Audience::default())
            .into_iter()
            .filter(is_wanted),
    )
}

/// For an answer that is sound but unfinished, the first bracket whose pairs it lacks.
pub(super) fn at_next_bracket(
    solution: &Solution,
    attempt: &Attempt,
    has_step: bool,
) -> Option<Hints> {
    let placed = attempt.players();
    let is_sound =
        each_once(placed.clone()) == placed && placed.iter().all(|&p| solution.rank(p).is_some());
    let is_given = |&pair: &_| {
        attempt
            .placements()
            .any(|given| given.is_like(Placement::Pair(pair)))
    };
    let mut brackets = solution.brackets.iter().filter(|_| is_sound);
    let bracket = brackets.find(|bracket| !bracket.accepted().pairs.iter().all(is_given))?;
    let rule =
        hardest(bracket.events(Depth::Reasons).iter()).map_or(Rule::Candidate, |event| event.rule);
    Some(in_bracket(solution, bracket.number(), rule, has_step))
}

fn hardest<'e>(events: impl Iterator<Item = &'e Event>) -> Option<&'e Event> {
    events.min_by_key(|event| Reverse(difficulty(event)))
}

/// How likely a student is to be stuck at this step. A later criterion is a harder one.
fn difficulty(event: &Event) -> (u8, Option<Rule>) {
    let rank = match (&event.step, event.rule.kind()) {
        (Step::Incomplete { .. }, _) => 6,
        (Step::Rejected { .. }, RuleKind::Completion | RuleKind::Quality) => 5,
        (Step::Colours { .. }, _) if event.rule == Rule::AlternateColours => 4,
        (Step::Rejected { .. }, _) => 3,
        (Step::FirstCandidate { .. }, _) => 2,
        (Step::Accepted { .. }, _) => 1,
        _ => 0,
    };
    (rank, (rank == 5).then_some(event.rule))
}
