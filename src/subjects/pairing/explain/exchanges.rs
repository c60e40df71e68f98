//! The exchanges between S1 and S2.

use super::bracket::BracketExplainer;
use super::passage::{Passage, bullet};
use super::rejections::grouped;
use super::stage::{alterations, rules_of, sequence};
use crate::document::{Block, Detail, Message, Text, Tone, merged, msg, paragraph};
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
        let mut blocks = vec![paragraph([msg!("explain-exchange", articles)])];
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
        let tries = self.tries(Some(stage), chosen);
        let article = self.facts.article(Rule::Transposition);
        let first = stage.turns.first().filter(|turn| turn.opponent.is_none());
        if let Some(turn) = first.filter(|turn| turn.rejected.len() == stage.s2.len()) {
            let player = turn.player;
            let lead = msg!("explain-no-one-suits", player, article);
            let mut blocks = vec![paragraph([lead])];
            blocks.extend(tries.blocks(player, &turn.rejected));
            let rules = rules_of(turn).chain([Rule::Transposition]);
            return Some(Passage::decision(rules, merged(blocks)));
        }
        let objection = objection?;
        let mut sentences = vec![msg!("explain-no-transposition", article)];
        sentences.extend(tries.reason(&tries.case(None, objection)));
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
        let tries = self.tries(None, chosen);
        let reason = |&(_, why): &(Exchange, &Objection)| tries.reason(&tries.case(None, why));
        let tell = |(reason, group): (Vec<Message>, Vec<&(Exchange, &Objection)>)| {
            let lead = msg!("explain-not-exchange", swaps = swaps(&group));
            bullet([lead.toned(Tone::Wrong), Text::run(reason)])
        };
        grouped(failed, reason).into_iter().map(tell).collect()
    }
}

fn swaps(failed: &[&(Exchange, &Objection)]) -> Text {
    Text::or(failed.iter().map(|(exchange, _)| swap(*exchange)))
}

/// "3↔4" or "[2, 3]↔[4, 5]".
fn swap(exchange: Exchange) -> Text {
    let [leaving, entering] = [exchange.leaving, exchange.entering].map(|players| match players {
        &[player] => player.into(),
        _ => Text::Sequence(players.to_vec()),
    });
    msg!("explain-swap", leaving, entering).into()
}
