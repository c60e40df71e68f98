//! From a bracket's subgroups to its pairs.

use super::bracket::{BracketExplainer, MOST_PAIRS};
use super::facts::{candidate_text, pairs_text};
use super::objection::Voice;
use super::passage::{Detail, Passage, Role, bullet, merged, paragraph};
use super::rejections::Rejections;
use crate::document::{Block, Text, Tone, msg};
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::{Candidate, Ground, Stage};
use crate::subjects::pairing::trace::{StageOutline, Turn};
use crate::tournament::PlayerId;

/// A subgroup larger than this is given by its size and its ends.
const LONGEST_SEQUENCE: usize = 40;
/// With full detail, a stage of up to so many pairs is told in sentences and not in a table.
const MOST_PAIRS_IN_FULL: usize = 12;

impl BracketExplainer<'_> {
    pub fn subgroups(&self, stage: &StageOutline) -> Option<Text> {
        let (s1, s2) = (sequence(stage.s1), sequence(stage.s2));
        let article = self.facts.article(Rule::Subgroups);
        let sentence = match stage.stage {
            Stage::MovedDown if !stage.limbo.is_empty() => {
                let limbo = sequence(stage.limbo);
                msg!(
                    "explain-subgroups-limbo",
                    s1 = s1,
                    s2 = s2,
                    limbo = limbo,
                    article = article
                )
            }
            _ if stage.s1.is_empty() => return None,
            Stage::Remainder => {
                msg!(
                    "explain-remainder",
                    s1 = s1,
                    s2 = s2,
                    article = self.facts.article(Rule::Candidate)
                )
            }
            _ => msg!("explain-subgroups", s1 = s1, s2 = s2, article = article),
        };
        Some(sentence.into())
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

    pub fn tries<'t>(
        &'t self,
        stage: Option<&StageOutline<'t>>,
        chosen: &'t [[PlayerId; 2]],
    ) -> Rejections<'t> {
        Rejections {
            facts: self.facts,
            bracket: self.bracket(),
            chosen,
            shown: stage
                .and_then(|stage| stage.failed_first)
                .map(|first| first.0),
            folds: self.audience.detail != Detail::Full
                || self.bracket().members().len() > 2 * MOST_PAIRS_IN_FULL,
        }
    }

    fn limbo(&self, stage: &StageOutline) -> Option<Passage> {
        let turns = (stage.turns.iter()).filter(|turn| stage.limbo.contains(&turn.player));
        let highest =
            &self.bracket().moved_down[..stage.s1.len().min(self.bracket().moved_down.len())];
        let choice = (highest != stage.s1).then_some(Rule::MovedDownChoice);
        let later_set = choice.map(|rule| {
            msg!(
                "explain-later-set-of-moved-down",
                highest = sequence(highest),
                article = self.facts.article(rule)
            )
        });
        let sentences = later_set
            .into_iter()
            .chain([msg!("explain-limbo", players = stage.limbo)]);
        let lead = paragraph(sentences);
        let tries = self.tries(None, &[]);
        let reasons = turns
            .clone()
            .flat_map(|turn| tries.blocks(turn.player, &turn.rejected));
        let blocks = merged([lead].into_iter().chain(reasons));
        let rules = turns
            .flat_map(rules_of)
            .chain([Rule::Subgroups])
            .chain(choice);
        (!stage.limbo.is_empty()).then(|| Passage::new(Role::Decision, rules, blocks))
    }

    fn first_candidate(&self, stage: &StageOutline) -> Passage {
        let article = self.facts.article(Rule::Candidate);
        let mut sentences = Vec::from_iter(
            self.subgroups(stage)
                .filter(|_| stage.stage == Stage::Remainder),
        );
        let Some((candidate, objection)) = stage.failed_first.filter(|_| !stage.is_unaltered())
        else {
            let sentence = msg!(
                if stage.stage == Stage::MovedDown {
                    "explain-moved-down-in-order"
                } else {
                    "explain-in-order"
                },
                pairs = in_order(&stage.pairs())
            );
            sentences.push(sentence.into());
            return Passage::new(
                Role::Decision,
                [Rule::Candidate],
                vec![paragraph(sentences)],
            );
        };
        let case = self.case(objection, Voice::Candidate, &candidate.pairs);
        sentences.push(
            msg!(
                "explain-first-candidate",
                candidate = first_text(candidate),
                article = article
            )
            .into(),
        );
        sentences.extend(case.sentences());

        let blocks = vec![paragraph(sentences)];
        Passage::new(Role::Decision, [Rule::Candidate, objection.rule], blocks)
    }

    fn transposition_passages(
        &self,
        stage: &StageOutline,
        before: &[[PlayerId; 2]],
    ) -> Vec<Passage> {
        let turns: Vec<&Turn> = stage.paired_turns().collect();
        if turns.iter().all(|turn| turn.rejected.is_empty()) {
            let sentence = msg!("explain-in-order", pairs = in_order(&stage.pairs()));
            let blocks = vec![Block::Paragraph(sentence.into())];
            return vec![Passage::new(Role::Decision, [Rule::Candidate], blocks)];
        }
        let most = if self.audience.detail == Detail::Full {
            MOST_PAIRS_IN_FULL
        } else {
            MOST_PAIRS
        };
        let mut passages = if turns.len() > most {
            let rules = turns.iter().flat_map(|turn| rules_of(turn));
            let table = Block::Table(self.turns_table(&turns));
            vec![Passage::new(Role::Decision, rules, vec![table])]
        } else {
            self.turn_passages(stage, &turns, before)
        };
        if let Some(first) = passages.first_mut() {
            first.blocks.insert(0, self.transposition_lead(stage));
            first
                .rules
                .extend([self.alterations(stage), Rule::Transposition]);
        }
        passages
    }

    pub fn alterations(&self, stage: &StageOutline) -> Rule {
        match stage.stage {
            Stage::Homogeneous => Rule::HomogeneousAlterations,
            Stage::MovedDown | Stage::Remainder => Rule::HeterogeneousAlterations,
        }
    }

    pub fn transposition_lead(&self, stage: &StageOutline) -> Block {
        let articles =
            [self.alterations(stage), Rule::Transposition].map(|rule| self.facts.article(rule));
        let mut rejected = stage.paired_turns().flat_map(|turn| &turn.rejected);
        let has_later = rejected.any(|(_, objection)| objection.ground == Ground::Later);
        let usual = msg!("explain-transpose-again", articles = Text::EMPTY);
        if !has_later && !self.audience.is_news(&usual) {
            return paragraph([msg!(
                "explain-transpose-again",
                articles = Text::List(articles.into())
            )]);
        }
        let lead = msg!(
            "explain-transpose",
            articles = Text::List(articles.into()),
            players = stage.s1.len(),
            reach = Text::Key(if has_later { "subgroups" } else { "any" })
        );
        Block::Paragraph(lead.into())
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
            let tries = self.tries(Some(stage), &chosen);
            let mut blocks: Vec<Block> = run
                .iter()
                .flat_map(|turn| tries.blocks(turn.player, &turn.rejected))
                .collect();
            let pairs: Vec<_> = run.iter().filter_map(|turn| turn.pair()).collect();
            let listed =
                Text::And(pairs.iter().map(|&pair| pair.into()).collect()).toned(Tone::Right);
            let kept = msg!(
                if blocks.is_empty() {
                    "explain-kept-at-once"
                } else {
                    "explain-kept"
                },
                pairs = listed
            );
            blocks.push(bullet(vec![kept.into()]));
            chosen.extend(&pairs);
            Passage::new(
                Role::Decision,
                run.iter().flat_map(|turn| rules_of(turn)),
                merged(blocks),
            )
        };
        runs.map(tell).collect()
    }
}

pub(super) fn rules_of<'t>(turn: &'t Turn) -> impl Iterator<Item = Rule> + 't {
    turn.rejected.iter().map(|(_, objection)| objection.rule)
}

pub(super) fn sequence(players: &[PlayerId]) -> Text {
    match players {
        &[first, .., last] if players.len() > LONGEST_SEQUENCE => msg!(
            "explain-span",
            count = players.len(),
            first = first,
            last = last
        )
        .into(),
        _ => Text::Sequence(players.to_vec()),
    }
}

/// Pairs that follow the order of the subgroups, so that the reader can fill in a long run.
fn in_order(pairs: &[[PlayerId; 2]]) -> Text {
    match pairs {
        [.., last] if pairs.len() > 2 * MOST_PAIRS => msg!(
            "explain-and-so-on",
            pairs = pairs_text(&pairs[..3]),
            last = *last
        )
        .into(),
        _ => pairs_text(pairs),
    }
}

fn first_text(candidate: &Candidate) -> Text {
    let pairs = in_order(&candidate.pairs);
    match &candidate.downfloaters[..] {
        _ if candidate.pairs.is_empty() => candidate_text(candidate),
        [] => pairs,
        players => msg!("explain-candidate", pairs = pairs, players = players).into(),
    }
}
