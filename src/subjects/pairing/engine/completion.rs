//! Whether some players can still be paired to the end, whatever the quality.

use std::sync::LazyLock;

use super::players::{Engine, Rank};
use crate::subjects::pairing::matching::{Costs, Graph, Obstacle, Vertex};
use crate::subjects::pairing::rules::bound_colour;
use crate::subjects::pairing::trace::DeadEnd;
use crate::tournament::{Colour, Edition, Score};

/// A player's class is made of the colour to which that player is bound, if any, and of whether
/// the bye is open to them.
const BYE_CLASS: usize = 6;

/// The classes that may meet, none at any cost.
static EDGES: LazyLock<Costs> = LazyLock::new(|| {
    Costs::new(&[2; BYE_CLASS + 1], |x, y, _| match y {
        Some(BYE_CLASS) => x % 2 == 1,
        Some(y) => x / 2 == 0 || x / 2 != y / 2,
        None => true,
    })
});

impl Engine {
    /// Whether `players`, in rank order, can all be paired, an odd one taking the bye on a score of
    /// at most `bye_limit`.
    pub(super) fn complete(
        &self,
        players: &[Rank],
        bye_limit: Option<Score>,
    ) -> Result<(), DeadEnd> {
        self.pair_off(players, players.len() % 2 == 1, bye_limit)
    }

    /// The dead end of `players`, who are one too many or too few because one is yet to leave. If
    /// that is one of its opponents, the others have the same dead end without that one (the
    /// stability lemma of Gallai and Edmonds).
    pub(super) fn dead_end_before_one_leaves(&self, players: &[Rank]) -> Option<DeadEnd> {
        (self.pair_off(players, players.len().is_multiple_of(2), None)).err()
    }

    fn pair_off(
        &self,
        players: &[Rank],
        has_bye: bool,
        bye_limit: Option<Score>,
    ) -> Result<(), DeadEnd> {
        let vertex = |&id: &Rank| {
            let card = &self.cards[id];
            let takes_bye =
                card.may_have_bye() && bye_limit.is_none_or(|limit| card.score <= limit);
            let colour = match bound_colour(card) {
                None => 0,
                Some(Colour::White) => 1,
                Some(Colour::Black) => 2,
            };
            Vertex {
                id,
                class: 2 * colour + usize::from(takes_bye),
            }
        };
        let mut vertices: Vec<Vertex> = players.iter().map(vertex).collect();
        if has_bye {
            vertices.push(Vertex {
                id: self.bye(),
                class: BYE_CLASS,
            });
        }
        let graph = Graph {
            vertices: &vertices,
            costs: &EDGES,
            bars: &self.bars,
        };
        graph
            .obstacle()
            .map_or(Ok(()), |obstacle| Err(self.dead_end(&obstacle)))
    }

    /// Checks that `players` can complete the round, and finds the score on which the bye must
    /// then fall, if the edition asks for one.
    pub(super) fn bye_score_among(&self, players: &[Rank]) -> Result<Option<Score>, DeadEnd> {
        if self.edition() == Edition::Dutch2026 && players.len() % 2 == 1 {
            let cards = players.iter().rev().map(|&rank| &self.cards[rank]);
            let mut scores: Vec<Score> = cards
                .filter(|c| c.may_have_bye())
                .map(|c| c.score)
                .collect();
            scores.dedup();
            if let Some(score) = scores
                .into_iter()
                .find(|&s| self.complete(players, Some(s)).is_ok())
            {
                return Ok(Some(score));
            }
        }
        self.complete(players, None).map(|()| None)
    }

    /// A group with the bye in it has an even number of players, and the proof holds without it.
    fn dead_end(&self, obstacle: &Obstacle) -> DeadEnd {
        let groups = obstacle
            .groups
            .iter()
            .filter(|group| !group.contains(&self.bye()));
        let opponents = obstacle.hubs.iter().filter(|&&hub| hub != self.bye());
        DeadEnd {
            groups: groups.map(|group| self.ids(group)).collect(),
            opponents: opponents.map(|&hub| self.id(hub)).collect(),
            bye: obstacle.hubs.contains(&self.bye()),
        }
    }
}
