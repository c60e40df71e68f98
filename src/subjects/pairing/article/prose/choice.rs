//! Which brackets of a round are worth telling, and which of them gets the picture.

use super::page::Knowledge;
use crate::document::Detail;
use crate::subjects::pairing::article::chapter::Scene;
use crate::subjects::pairing::article::headline::by_interest;
use crate::subjects::pairing::article::idea::Idea;
use crate::subjects::pairing::article::occasions::in_bracket;
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::solution::{Decision, Depth, Solution};
use crate::subjects::pairing::trace::{Outline, StageOutline};
use crate::tournament::PlayerId;

/// In a field no larger, the reader follows every bracket.
const SMALL_FIELD: usize = 12;
/// A larger bracket is no example, so its reasons are not even worked out.
const LARGEST_EXAMPLE: usize = 20;
const LARGEST_PICTURE: usize = 12;
const MOST_EXAMPLES: usize = 2;

pub(super) fn is_small(solution: &Solution) -> bool {
    solution.cards.len() <= SMALL_FIELD
}

/// What is known of a bracket before it is told.
pub(super) struct Sketch {
    pub number: u16,
    pub depth: Depth,
    size: usize,
    /// Those on which some choice fails, as far as its depth shows.
    pub rules: Vec<Rule>,
    ideas: Vec<Idea>,
    rejections: usize,
    /// Whether it has players enough for a pair, and makes none.
    is_barren: bool,
    /// Whether each S1 meets its S2 as they stand.
    pub is_in_order: bool,
}

pub(super) fn sketches(solution: &Solution, player: Option<PlayerId>) -> Vec<Sketch> {
    let sketch = |decision: &Decision| {
        let size = decision.members().len();
        let is_wanted = player.map_or(size <= LARGEST_EXAMPLE, |own| decision.holds(own));
        let depth = if is_wanted {
            Depth::Reasons
        } else {
            Depth::Outcome
        };
        let outlines = Vec::from_iter(decision.outlines(depth).map(|own| own.0));
        let stages = || outlines.iter().flat_map(|own| &own.stages);
        let mut rules = Vec::from_iter(
            stages()
                .flat_map(StageOutline::rejections)
                .map(|own| own.1.rule),
        );
        let rejections = rules.len();
        rules.sort();
        rules.dedup();
        let mut ideas = Vec::from_iter(outlines.iter().flat_map(in_bracket));
        ideas.extend(rules.iter().copied().map(Idea::Rule));
        ideas.extend(
            stages()
                .any(|own| own.exchange.is_some())
                .then_some(Idea::Rule(Rule::Exchange)),
        );
        ideas.extend((size > 1).then_some(Idea::Rule(Rule::Subgroups)));
        Sketch {
            number: decision.number(),
            depth,
            size,
            rules,
            ideas,
            rejections,
            is_barren: size > 1 && is_wanted && decision.facts().accepted.pairs.is_empty(),
            is_in_order: outlines.len() == 1 && outlines.iter().all(is_in_order),
        }
    };
    solution.brackets.iter().map(sketch).collect()
}

fn is_in_order(outline: &Outline) -> bool {
    let facing =
        |stage: &StageOutline| Vec::from_iter(stage.s1.iter().zip(stage.s2).map(|(&a, &b)| [a, b]));
    (outline.stages.iter()).all(|stage| stage.limbo.is_empty() && stage.pairs() == facing(stage))
}

pub(super) struct Choice {
    pub sketches: Vec<Sketch>,
    /// The brackets that are told with their reasons.
    told: Vec<u16>,
    pub pictured: Option<u16>,
    /// Whether the article follows the whole round, and not one player or its highlights.
    pub is_whole: bool,
}

impl Choice {
    pub fn new(scene: &Scene, solution: &Solution, knowledge: &Knowledge) -> Choice {
        let (player, detail) = (scene.commission.player, scene.commission.detail);
        let sketches = sketches(solution, player);
        let holds = |own: &&Sketch| {
            (player.zip(solution.bracket(own.number)))
                .is_some_and(|(player, own)| own.holds(player))
        };
        let examples = match player {
            Some(_) => sketches.iter().filter(holds).collect(),
            None => examples(&sketches, knowledge),
        };
        let is_whole = detail == Detail::Normal && player.is_none();
        let followed =
            (sketches.iter()).filter(|own| is_whole && (is_small(solution) || own.is_barren));
        let told = followed.chain(examples.iter().copied());
        let told = told.map(|own| own.number).collect();
        let drawn = examples
            .iter()
            .filter(|own| own.rejections > 0 && own.size <= LARGEST_PICTURE);
        let pictured = drawn
            .max_by_key(|own| (own.size, own.rejections))
            .map(|own| own.number);
        Choice {
            sketches,
            told,
            pictured: pictured.filter(|_| detail == Detail::Normal),
            is_whole,
        }
    }

    pub fn tells(&self, sketch: &Sketch) -> bool {
        self.told.contains(&sketch.number)
    }

    /// Those that decide in the brackets that are told, each once.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        let is_needed = |rule: &Rule| {
            (self.sketches.iter()).any(|own| self.tells(own) && own.rules.contains(rule))
        };
        Rule::ALL.iter().copied().filter(is_needed)
    }
}

/// For the most striking ideas that are new, the smallest bracket that shows each. A reader who
/// has seen no bracket yet begins with the top one.
fn examples<'s>(sketches: &'s [Sketch], knowledge: &Knowledge) -> Vec<&'s Sketch> {
    let usable = || {
        sketches
            .iter()
            .filter(|own| own.depth == Depth::Reasons || own.is_in_order)
    };
    let is_first = !knowledge.has(Idea::Rule(Rule::Subgroups));
    let mut chosen = Vec::from_iter(usable().find(|own| is_first && own.size > 1));
    for idea in by_interest().filter(|&idea| !knowledge.has(idea)) {
        if chosen.len() < MOST_EXAMPLES && !chosen.iter().any(|own| own.ideas.contains(&idea)) {
            let showing = usable().filter(|own| own.ideas.contains(&idea));
            chosen.extend(showing.min_by_key(|own| own.size));
        }
    }
    chosen
}
