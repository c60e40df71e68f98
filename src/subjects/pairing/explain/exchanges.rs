//! The exchanges between S1 and S2.

use super::bracket::BracketExplainer;
use super::passage::{Passage, bullet};
use super::rejections::{grouped, shared, tried};
use super::said::Reason;
use super::stage::{alterations, just_failed, rules_of, sequence};
use crate::document::{Block, Detail, Text, Tone, merged, msg, paragraph};
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::{Exchange, Objection, StageOutline};
use crate::tournament::PlayerId;

/// More failed exchanges than this are only listed under the rule on which they fail.
const MOST_TOLD: usize = 3;

impl BracketExplainer<'_> {
    pub fn exchange_passages(
        &self,
        stage: &StageOutline,
        chosen: &[[PlayerId; 2]],
    ) -> Vec<Passage> {
        let Some(exchange) = stage.exchange else {
            return Vec::new();
        };
        let (unaltered, failed): (Vec<_>, Vec<_>) = (stage.rejected_exchanges.iter().copied())
            .partition(|(tried, _)| tried.leaving.is_empty());
        let unaltered = unaltered.first().map(|found| found.1);
        let mut passages = Vec::from_iter(self.no_transposition(stage, unaltered, chosen));

        let own_rules = [alterations(stage), Rule::Exchange];
        let articles = Text::list(own_rules.map(|rule| self.facts.article(rule)));
        let short = msg!("explain-exchange-again", articles = articles.clone());
        let lead = (self.said_in_round).long_once(msg!("explain-exchange", articles), short);
        let mut blocks = vec![paragraph([lead])];
        blocks.extend(self.failed_exchanges(&failed, chosen));
        if stage.has_unlisted_exchanges {
            blocks.push(bullet([msg!("explain-more-exchanges")]));
        }
        blocks.push(bullet([msg!(
            "explain-exchange-kept",
            swap = swap(exchange).toned(Tone::Right),
            s1 = sequence(exchange.s1),
            s2 = sequence(exchange.s2)
        )]));
        let rules = failed.iter().map(|(_, objection)| objection.rule);
        passages.push(Passage::decision(rules.chain(own_rules), merged(blocks)));
        passages
    }

    /// Why the original subgroups will not do: nobody in S2 suits the first player of S1, or else
    /// their best transposition fails.
    fn no_transposition(
        &self,
        stage: &StageOutline,
        objection: Option<&Objection>,
        chosen: &[[PlayerId; 2]],
    ) -> Option<Passage> {
        let tries = self.tries(chosen);
        let article = self.facts.article(Rule::Transposition);
        let first = stage.turns.first().filter(|turn| turn.opponent.is_none());
        if let Some(turn) = first.filter(|turn| turn.rejected.len() == stage.s2.len()) {
            let player = turn.player;
            let mut account = tries.account(&tried(player, &turn.rejected));
            let is_tried = just_failed(stage).is_some_and(|pair| account.skip(pair));
            let items = account.whole(self.facts);
            let lead = match (is_tried, items.is_empty()) {
                (_, true) => msg!("explain-no-transposition", article),
                (true, _) => msg!("explain-no-one-else", player, article),
                (false, _) => msg!("explain-no-one-suits", player, article),
            };
            let blocks = [vec![paragraph([lead])], items].concat();
            let rules = rules_of(turn).chain([Rule::Transposition]);
            return Some(Passage::decision(rules, merged(blocks)));
        }
        let objection = objection?;
        let case = tries.case(None, objection);
        let sentences = if tries.is_first_candidate(&case) {
            vec![msg!("explain-no-better-transposition", article)]
        } else {
            let name = msg!("explain-unaltered").into();
            let reason = self.said.tell(self.facts, &tries.reason(&case), name);
            [vec![msg!("explain-no-transposition", article)], reason].concat()
        };
        let rules = [objection.rule, Rule::Transposition];
        Some(Passage::decision(rules, vec![paragraph(sentences)]))
    }

    fn failed_exchanges(
        &self,
        failed: &[(Exchange, &Objection)],
        chosen: &[[PlayerId; 2]],
    ) -> Vec<Block> {
        if failed.len() > MOST_TOLD && self.audience.detail != Detail::Full {
            let by_rule = grouped(failed, |(_, objection)| objection.rule);
            let line = |(rule, group): (Rule, Vec<&(Exchange, &Objection)>)| {
                let (swaps, rule) = (swaps(&group), self.facts.named(rule));
                bullet([msg!("explain-exchanges-fail", swaps, rule)])
            };
            return by_rule.into_iter().map(line).collect();
        }
        let tries = self.tries(chosen);
        let reasoned = |&(exchange, why)| (exchange, tries.reason(&tries.case(None, why)));
        let reasons: Vec<(Exchange, Reason)> = failed.iter().map(reasoned).collect();
        let tell = |(_, group): (_, Vec<&(Exchange, Reason)>)| {
            let lead = msg!("explain-not-exchange", swaps = swaps(&group));
            let reason = shared(group.iter().map(|one| &one.1))?;
            let reason = self.said.tell(self.facts, &reason, swap(group[0].0));
            Some(bullet([lead.toned(Tone::Wrong), Text::run(reason)]))
        };
        let groups = grouped(&reasons, |one| &one.1.claim);
        groups.into_iter().filter_map(tell).collect()
    }
}

fn swaps<T>(failed: &[&(Exchange, T)]) -> Text {
    Text::or(failed.iter().map(|(exchange, _)| swap(*exchange)))
}

/// "3↔4" or "[2, 3]↔[4, 5]".
pub(crate) fn swap(exchange: Exchange) -> Text {
    let [leaving, entering] = [exchange.leaving, exchange.entering].map(|players| match players {
        &[player] => player.into(),
        _ => Text::Sequence(players.to_vec()),
    });
    msg!("explain-swap", leaving, entering).into()
}
