//! A small round as the worked example of a lesson.

use crate::document::{Block, joined};
use crate::subjects::pairing::explain::{Audience, Role, passages};
use crate::subjects::pairing::pictures::{Mistakes, pair_colours_figure};
use crate::subjects::pairing::rules::{ColourGround, Rule, RuleKind, Teachable};
use crate::subjects::pairing::solution::{Place, Solution};

/// The colours are gone through only where they are the lesson. The picture is of the place where
/// the chief topic shows best.
pub(super) fn example(solution: &Solution, topics: &[&str]) -> Vec<Block> {
    let topics = topics.iter();
    let topics =
        Vec::from_iter(topics.filter_map(|slug| Teachable::named(slug, solution.edition())));
    let is_on_colours = topics
        .iter()
        .any(|own| own.rule().kind() == RuleKind::Colour);
    let mut told = passages(solution, Audience::default());
    told.retain(|own| own.role != Role::Method && (is_on_colours || own.role != Role::Colours));

    let places = solution.decisive();
    let showing = places
        .iter()
        .filter(|own| Some(&own.topic) == topics.first());
    let crux = showing
        .rev()
        .max_by_key(|own| own.clarity)
        .map(|own| own.place);
    let (figure, at) = match crux {
        Some(Place::Colours(board, ground)) if ground.rule() != Rule::InitialColour => {
            let at = told
                .iter()
                .position(|own| own.board == Some((board, ground)));
            let differed = match ground {
                ColourGround::Alternation { games_ago, .. } => Some(games_ago),
                _ => None,
            };
            (
                Some(pair_colours_figure(solution, board.players(), differed)),
                at,
            )
        }
        _ => {
            let largest = solution
                .brackets
                .iter()
                .rev()
                .max_by_key(|own| own.members().len());
            let number = crux
                .and_then(Place::bracket)
                .or(largest.map(|own| own.number()));
            let picture = number.and_then(|number| solution.picture(number, &Mistakes::default()));
            let at =
                (told.iter()).rposition(|own| own.bracket == number && own.role != Role::Colours);
            (picture.map(|own| own.figure), at)
        }
    };
    let last = told.len().saturating_sub(1);
    if let Some(passage) = told.get_mut(at.unwrap_or(last)) {
        passage.blocks.extend(figure.map(Block::Figure));
    }
    joined(told)
}
