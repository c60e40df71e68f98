//! From a bracket's subgroups to its pairs.

use super::bracket::{BracketExplainer, MOST_PAIRS, most_told};
use super::facts::{pairs_text, with_left_over};
use super::passage::{Passage, bullet};
use super::rejections::tried;
use crate::document::{Block, Message, Text, Tone, merged, msg, paragraph};
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::{BracketKind, Ground, Stage, StageOutline, Turn};
use crate::tournament::PlayerId;

/// A subgroup larger than this is given by its size and its ends.
const LONGEST_SEQUENCE: usize = 40;

impl BracketExplainer<'_> {
    pub fn subgroups(&self, stage: &StageOutline) -> Option<Message> {
        let (s1, s2) = (sequence(stage.s1), sequence(stage.s2));
        let article = self.facts.article(Rule::Subgroups);
        Some(match stage.stage {
            Stage::MovedDown if stage.s1.is_empty() => {
                msg!(
                    "explain-subgroups-empty",
                    s2,
                    limbo = sequence(stage.limbo),
                    article
                )
            }
            Stage::MovedDown if !stage.limbo.is_empty() => msg!(
                "explain-subgroups-limbo",
                s1,
                s2,
                limbo = sequence(stage.limbo),
                article
            ),
            _ if stage.s1.is_empty() => return None,
            Stage::Remainder => {
                let article = self.facts.article(Rule::Candidate);
                msg!("explain-remainder", s1, s2, article)
            }
            _ => msg!("explain-subgroups", s1, s2, article),
        })
    }

    pub fn stage_passages(&self) -> Vec<Passage> {
        let (mut passages, mut chosen) = (Vec::new(), Vec::new());
        for stage in &self.outline.stages {
            passages.extend(self.limbo(stage));
            if stage.s1.is_empty() {
                continue;
            }
            passages.push(self.first_candidate(stage));
            if !stage.is_unaltered() {
                passages.extend(self.exchange_passages(stage, &chosen));
                passages.extend(self.transposition_passages(stage, &chosen));
            }
            chosen.extend(stage.pairs());
        }
        passages
    }

    fn first_candidate(&self, stage: &StageOutline) -> Passage {
        let is_remainder = stage.stage == Stage::Remainder;
        let mut sentences = Vec::from_iter(self.subgroups(stage).filter(|_| is_remainder));
        let mut rules = vec![Rule::Candidate];
        match stage.failed_first.filter(|_| !stage.is_unaltered()) {
            Some((candidate, objection)) => {
                let lead = msg!(
                    "explain-first-candidate",
                    candidate = with_left_over(in_order(&candidate.pairs), candidate),
                    article = self.facts.article(Rule::Candidate)
                );
                sentences.extend(self.refuted(lead, candidate, objection));
                rules.push(objection.rule);
            }
            None if stage.stage == Stage::MovedDown => {
                let pairs = || in_order(&stage.pairs());
                let long = msg!("explain-moved-down-in-order", pairs = pairs());
                let short = msg!("explain-moved-down-short", pairs = pairs());
                sentences.push(self.said_in_round.long_once(long, short));
            }
            None => sentences.push(msg!("explain-in-order", pairs = in_order(&stage.pairs()))),
        }
        Passage::decision(rules, vec![paragraph(sentences)])
    }

    fn transposition_passages(
        &self,
        stage: &StageOutline,
        before: &[[PlayerId; 2]],
    ) -> Vec<Passage> {
        let turns: Vec<&Turn> = stage.paired_turns().collect();
        if stage.is_in_order() {
            let sentence = msg!("explain-in-order", pairs = in_order(&stage.pairs()));
            let blocks = vec![paragraph([sentence])];
            return vec![Passage::decision([Rule::Candidate], blocks)];
        }
        let mut passages = if turns.len() > most_told(self.audience.detail) {
            let rules = turns.iter().flat_map(|turn| rules_of(turn));
            let table = Block::Table(self.turns_table(&turns, before));
            vec![Passage::decision(rules, vec![table])]
        } else {
            self.turn_passages(stage, &turns, before)
        };
        if let Some(first) = passages.first_mut() {
            let rules = [alterations(stage), Rule::Transposition];
            let lead = self.transposition_lead(stage, rules);
            first.blocks.insert(0, paragraph([lead]));
            first.rules.extend(rules);
        }
        passages
    }

    fn transposition_lead(&self, stage: &StageOutline, rules: [Rule; 2]) -> Message {
        let articles = Text::list(rules.map(|rule| self.facts.article(rule)));
        let mut rejected = stage.paired_turns().flat_map(|turn| &turn.rejected);
        let has_later = rejected.any(|(_, objection)| objection.ground == Ground::Later);
        let part = Text::Key(match stage.stage {
            Stage::Remainder => "remainder",
            _ => "bracket",
        });
        let usual = msg!(
            "explain-transpose-short",
            articles = Text::EMPTY,
            part = Text::EMPTY
        );
        let is_news = self.said_in_round.is_first(&usual);
        if !(is_news && (has_later || self.audience.is_news(&usual))) {
            return match self.bracket().kind {
                BracketKind::Penultimate => msg!("explain-transpose-anew", articles, part),
                _ => msg!("explain-transpose-short", articles, part),
            };
        }
        msg!(
            "explain-transpose",
            articles,
            players = stage.s1.len(),
            reach = Text::Key(if has_later { "subgroups" } else { "any" })
        )
    }

    /// One passage for each player who passes someone over, and one for each run of those who do not.
    fn turn_passages(
        &self,
        stage: &StageOutline,
        turns: &[&Turn],
        before: &[[PlayerId; 2]],
    ) -> Vec<Passage> {
        let mut chosen = before.to_vec();
        let runs = turns.chunk_by(|a, b| a.rejected.is_empty() && b.rejected.is_empty());
        let tell = |run: &[&Turn]| {
            let all = run
                .iter()
                .flat_map(|turn| tried(turn.player, &turn.rejected));
            let mut account = self.tries(&chosen).account(&Vec::from_iter(all));
            let made: Vec<_> = run.iter().filter_map(|turn| turn.pair()).collect();
            let pairs = Text::and(made.clone()).toned(Tone::Right);
            let failed = just_failed(stage).filter(|_| stage.exchange.is_none());
            let failed = failed.filter(|&pair| account.skip(pair));
            let mut blocks = account.whole(self.facts);
            blocks.push(bullet([match (blocks.is_empty(), failed) {
                (true, Some(failed)) => msg!("explain-kept-instead", pairs, failed),
                (true, None) => msg!("explain-kept-at-once", pairs),
                (false, _) => msg!("explain-kept", pairs),
            }]));
            chosen.extend(&made);
            Passage::decision(run.iter().flat_map(|turn| rules_of(turn)), merged(blocks))
        };
        runs.map(tell).collect()
    }
}

/// The first pair to be turned down, if the first candidate has it.
pub(super) fn just_failed(stage: &StageOutline) -> Option<[PlayerId; 2]> {
    let mut turns = (stage.turns.iter()).filter(|turn| !stage.limbo.contains(&turn.player));
    let pair = turns.find_map(|turn| Some([turn.player, turn.rejected.first()?.0]))?;
    stage.failed_first?.0.pairs.contains(&pair).then_some(pair)
}

pub(super) fn alterations(stage: &StageOutline) -> Rule {
    match stage.stage {
        Stage::Homogeneous => Rule::HomogeneousAlterations,
        Stage::MovedDown | Stage::Remainder => Rule::HeterogeneousAlterations,
    }
}

pub(super) fn rules_of<'t>(turn: &'t Turn) -> impl Iterator<Item = Rule> + 't {
    turn.rejected.iter().map(|(_, objection)| objection.rule)
}

pub(crate) fn sequence(players: &[PlayerId]) -> Text {
    match players {
        &[first, .., last] if players.len() > LONGEST_SEQUENCE => {
            msg!("explain-span", count = players.len(), first, last).into()
        }
        _ => Text::Sequence(players.to_vec()),
    }
}

/// Pairs that follow the order of the subgroups, so that the reader can fill in a long run.
pub(crate) fn in_order(pairs: &[[PlayerId; 2]]) -> Text {
    match pairs {
        [.., last] if pairs.len() > 2 * MOST_PAIRS => {
            let first = pairs_text(&pairs[..3]);
            msg!("explain-and-so-on", pairs = first, last = *last).into()
        }
        _ => pairs_text(pairs),
    }
}
