//! The exchanges between S1 and S2.

use super::bracket::BracketExplainer;
use super::objection::Voice;
use super::passage::{Detail, Passage, Role, bullet, merged, paragraph};
use super::rejections::grouped;
use super::stage::{rules_of, sequence};
use crate::document::{Block, Text, Tone, msg};
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::Objection;
use crate::subjects::pairing::trace::{Exchange, StageOutline};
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
        let mut passages = Vec::from_iter(self.no_transposition(
            stage,
            unaltered.first().map(|found| found.1),
            chosen,
        ));

        let articles =
            [self.alterations(stage), Rule::Exchange].map(|rule| self.facts.article(rule));
        let lead = msg!("explain-exchange", articles = Text::List(articles.into()));
        let mut blocks = vec![Block::Paragraph(lead.into())];
        blocks.extend(self.failed_exchanges(&failed, chosen));
        if stage.has_unlisted_exchanges {
            blocks.push(bullet(vec![msg!("explain-more-exchanges").into()]));
        }
        let kept = msg!(
            "explain-exchange-kept",
            swap = swap(exchange).toned(Tone::Right),
            s1 = sequence(exchange.s1),
            s2 = sequence(exchange.s2)
        );
        blocks.push(bullet(vec![kept.into()]));
        let rules = failed.iter().map(|(_, objection)| objection.rule);
        passages.push(Passage::new(
            Role::Decision,
            rules.chain([self.alterations(stage), Rule::Exchange]),
            merged(blocks),
        ));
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
        let first = stage.turns.first().filter(|turn| turn.opponent.is_none());
        if let Some(turn) = first.filter(|turn| turn.rejected.len() == stage.s2.len()) {
            let lead = msg!(
                "explain-no-one-suits",
                player = turn.player,
                article = self.facts.article(Rule::Transposition)
            );
            let tries = self
                .tries(Some(stage), chosen)
                .blocks(turn.player, &turn.rejected);
            let blocks = merged([vec![Block::Paragraph(lead.into())], tries].concat());
            return Some(Passage::new(
                Role::Decision,
                rules_of(turn).chain([Rule::Transposition]),
                blocks,
            ));
        }
        let objection = objection?;
        let lead = msg!(
            "explain-no-transposition",
            article = self.facts.article(Rule::Transposition)
        );
        let case = self.case(objection, Voice::Choice, chosen);
        let reason = self.tries(Some(stage), chosen).reason(&case);
        let blocks = vec![paragraph([vec![lead.into()], reason].concat())];
        Some(Passage::new(
            Role::Decision,
            [objection.rule, Rule::Transposition],
            blocks,
        ))
    }

    fn failed_exchanges(
        &self,
        failed: &[(Exchange, &Objection)],
        chosen: &[[PlayerId; 2]],
    ) -> Vec<Block> {
        if failed.len() > MOST_TOLD && self.audience.detail != Detail::Full {
            let by_rule = grouped(failed, |(_, objection)| objection.rule);
            let line = |(rule, group): (Rule, Vec<&(Exchange, &Objection)>)| {
                let swaps = swaps(&group);
                bullet(vec![
                    msg!(
                        "explain-exchanges-fail",
                        swaps = swaps,
                        rule = self.facts.named(rule)
                    )
                    .into(),
                ])
            };
            return by_rule.into_iter().map(line).collect();
        }
        let reason = |&(_, objection): &(Exchange, &Objection)| {
            self.tries(None, chosen)
                .reason(&self.case(objection, Voice::Choice, chosen))
        };
        let tell = |(reason, group): (Vec<Text>, Vec<&(Exchange, &Objection)>)| {
            let lead =
                Text::from(msg!("explain-not-exchange", swaps = swaps(&group))).toned(Tone::Wrong);
            bullet([vec![lead], reason].concat())
        };
        grouped(failed, reason).into_iter().map(tell).collect()
    }
}

fn swaps(failed: &[&(Exchange, &Objection)]) -> Text {
    Text::Or(failed.iter().map(|(exchange, _)| swap(*exchange)).collect())
}

/// "3↔4" or "[2, 3]↔[4, 5]".
fn swap(exchange: Exchange) -> Text {
    let [leaving, entering] = [exchange.leaving, exchange.entering].map(|players| match players {
        &[player] => player.into(),
        _ => Text::Sequence(players.to_vec()),
    });
    msg!("explain-swap", leaving = leaving, entering = entering).into()
}
