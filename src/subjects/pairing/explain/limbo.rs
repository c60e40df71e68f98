//! Why some moved-down players get no opponent.

use super::bracket::BracketExplainer;
use super::passage::{Passage, bullet};
use super::rejections::{Tried, tried};
use super::stage::sequence;
use crate::document::{Block, Detail, merged, msg, paragraph};
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::{Ground, StageOutline};
use crate::tournament::PlayerId;

impl BracketExplainer<'_> {
    pub fn limbo(&self, stage: &StageOutline) -> Option<Passage> {
        stage.limbo.first()?;
        let (mut rules, mut lead) = (vec![Rule::Subgroups], Vec::new());
        let moved_down = &self.bracket().moved_down;
        let highest = &moved_down[..stage.s1.len().min(moved_down.len())];
        if highest != stage.s1 {
            rules.push(Rule::MovedDownChoice);
            let (highest, article) = (sequence(highest), self.facts.article(Rule::MovedDownChoice));
            let short = msg!(
                "explain-later-set-short",
                highest = highest.clone(),
                article = article.clone()
            );
            let long = msg!("explain-later-set-of-moved-down", highest, article);
            lead.push(self.said_in_round.long_once(long, short));
        }
        let (unsuited, surplus) = stage.limbo.split_at(self.outranked(stage));
        let mut items = Vec::new();
        if !unsuited.is_empty() {
            let turns = (stage.turns.iter()).filter(|turn| unsuited.contains(&turn.player));
            let all: Vec<Tried> = turns
                .flat_map(|turn| tried(turn.player, &turn.rejected))
                .collect();
            rules.extend(all.iter().map(|one| one.1.rule));
            let short = msg!("explain-limbo-short", players = unsuited);
            lead.push(
                (self.said_in_round).long_once(msg!("explain-limbo", players = unsuited), short),
            );
            items = self.unsuited(&all);
        }
        let mut blocks = Vec::from_iter((!lead.is_empty()).then(|| paragraph(lead)));
        blocks.extend(items);
        if !surplus.is_empty() {
            let (moved, residents) = (moved_down.len(), stage.s2.len());
            let article = || self.facts.article(Rule::Subgroups);
            let long = msg!(
                "explain-limbo-surplus",
                moved,
                residents,
                players = surplus,
                article = article()
            );
            let short = msg!(
                "explain-limbo-surplus-short",
                residents,
                players = surplus,
                article = article()
            );
            blocks.push(paragraph([self.said_in_round.long_once(long, short)]));
        }
        Some(Passage::decision(rules, merged(blocks)))
    }

    /// The place in the Limbo from which its players wait only because higher ranked ones take
    /// every resident.
    pub fn outranked(&self, stage: &StageOutline) -> usize {
        let is_full = stage.s1.len() == stage.s2.len() && self.audience.detail != Detail::Full;
        let rank = |player: &PlayerId| self.facts.rank(*player);
        match stage.s1.last().filter(|_| is_full) {
            Some(lowest) => stage.limbo.partition_point(|id| rank(id) < rank(lowest)),
            None => stage.limbo.len(),
        }
    }

    /// First whom they may not meet, and then what is wrong with the other residents.
    fn unsuited(&self, all: &[Tried]) -> Vec<Block> {
        let tries = self.tries(&[]);
        let (mut barred, others): (Vec<Tried>, Vec<Tried>) = all.iter().partition(|(pair, why)| {
            matches!(why.ground, Ground::Barred { .. }) && !self.said.is_barred(*pair)
        });
        if let [_] = self.bracket().residents[..]
            && barred.len() > 1
        {
            // One sentence from the side of the only resident is shorter.
            barred.iter_mut().for_each(|(pair, _)| pair.reverse());
        }
        let barred = (!barred.is_empty()).then(|| bullet(tries.all_barred(&barred)));
        let others = tries.account(&others).whole(self.facts);
        barred.into_iter().chain(others).collect()
    }
}
