//! One bracket's passages, and how it begins.

use super::criteria::few_players;
use super::facts::{candidate_text, pairs_text, with_left_over};
use super::passage::{Audience, Passage, Role};
use super::plain::backed;
use super::rejections::Rejections;
use super::said::Said;
use crate::document::{Block, Detail, Message, Text, msg, paragraph};
use crate::subjects::pairing::rules::{Facts, Rule, Value};
use crate::subjects::pairing::solution::Decision;
use crate::subjects::pairing::trace::{BracketFacts, BracketKind, Candidate, Objection, Outline};
use crate::tournament::{Colour, PlayerId, Score};

/// A candidate with more pairs than this is not written out in a sentence.
pub(super) const MOST_PAIRS: usize = 6;
/// The scores of more MDPs than this are left to the cards.
const MOST_SCORES: usize = 2;
const MOST_PAIRS_IN_FULL: usize = 12;

/// A stage of up to so many pairs is told in sentences and not in a table.
pub(super) fn most_told(detail: Detail) -> usize {
    match detail {
        Detail::Full => MOST_PAIRS_IN_FULL,
        _ => MOST_PAIRS,
    }
}

/// Explains one pairing of a bracket.
pub(super) struct BracketExplainer<'a> {
    pub facts: &'a Facts,
    pub outline: &'a Outline<'a>,
    pub decision: &'a Decision,
    pub audience: Audience<'a>,
    /// What has been said in this bracket, and what of the method in the whole round.
    pub said: &'a Said,
    pub said_in_round: &'a Said,
}

impl<'a> BracketExplainer<'a> {
    pub fn bracket(&self) -> &'a BracketFacts {
        &self.outline.bracket
    }

    /// Where pairs are tried once the `chosen` ones are made.
    pub fn tries<'t>(&'t self, chosen: &'t [[PlayerId; 2]]) -> Rejections<'t> {
        Rejections {
            facts: self.facts,
            bracket: self.bracket(),
            decision: self.decision,
            said: self.said,
            chosen,
            is_plain: self.audience.detail != Detail::Full
                || self.bracket().members().len() > 2 * MOST_PAIRS_IN_FULL,
        }
    }

    /// A sentence that shows a whole candidate, followed by why that candidate loses.
    pub fn refuted(&self, lead: Message, candidate: &Candidate, why: &Objection) -> Vec<Message> {
        let name = self.name_of(candidate);
        [vec![lead], self.tries(&[]).refuted(candidate, why, name)].concat()
    }

    /// What a later reason calls a candidate when it refers back to it.
    pub fn name_of(&self, candidate: &Candidate) -> Text {
        match candidate.pairs.len() {
            1 | 2 => pairs_text(&candidate.pairs),
            _ => msg!("explain-candidate-above").into(),
        }
    }

    /// The passages and, if the table of who can meet whom is needed by now, the one to hold it.
    pub fn passages(&self) -> (Vec<Passage>, Option<usize>) {
        let is_routine = self.outline.deciding_rules().is_empty();
        let mut is_needed_early = false;
        let mut passages = match self.bracket().members()[..] {
            [player] => vec![self.alone(player)],
            _ if self.audience.detail == Detail::Brief => vec![self.brief()],
            _ => {
                let mut passages = vec![self.opening()];
                passages.extend(self.stage_passages());
                is_needed_early = self.said.needs_table();
                let listed = self.candidate_list();
                let is_one_paragraph = is_routine && listed.is_none();
                let is_just_given = is_one_paragraph || listed.is_none() && self.is_in_order();
                passages.extend(listed);
                passages.push(self.result(is_just_given));
                if is_one_paragraph {
                    vec![run_together(passages)]
                } else {
                    passages
                }
            }
        };
        if let Some(first) = passages.first_mut() {
            first.heading = Some(self.heading().into());
        }
        let place = if is_needed_early {
            0
        } else {
            passages.len() - 1
        };
        (passages, self.said.needs_table().then_some(place))
    }

    /// Whether the whole candidate comes from one S1 and S2, with no transposition.
    fn is_in_order(&self) -> bool {
        let mut stages = (self.outline.stages.iter()).filter(|stage| !stage.s1.is_empty());
        stages.next().is_some_and(|stage| stage.is_in_order()) && stages.next().is_none()
    }

    fn heading(&self) -> Message {
        let number = self.outline.number;
        match self.bracket().kind {
            BracketKind::Penultimate => msg!("explain-heading-penultimate", number),
            BracketKind::Collapsed => msg!("explain-heading-collapsed", number),
            _ => {
                let highest = self.bracket().residents.first();
                let score = highest.map_or(Score::ZERO, |&id| self.facts.score(id));
                msg!("explain-heading-bracket", number, score)
            }
        }
    }

    fn alone(&self, player: PlayerId) -> Passage {
        let rule = if self.bracket().ends_the_round() {
            Rule::Bye
        } else {
            Rule::Floats
        };
        let sentences = vec![msg!("explain-alone", player)];
        let blocks = vec![paragraph([sentences, self.outcome()].concat())];
        Passage::new(Role::Opening, [Rule::Brackets, rule], blocks)
    }

    fn brief(&self) -> Passage {
        let rules = self.outline.deciding_rules();
        let pairs = &self.bracket().accepted.pairs;
        let mut sentences = vec![self.facts.members_sentence(self.bracket())];
        if !rules.is_empty() {
            let named = Text::and(rules.iter().map(|&rule| self.facts.named(rule)));
            sentences.push(msg!("explain-brief-rules", rules = named));
        }
        if !pairs.is_empty() {
            sentences.push(msg!("explain-brief-result", pairs = pairs_text(pairs)));
        }
        sentences.extend(self.outcome());
        Passage::new(Role::Opening, rules, vec![paragraph(sentences)])
    }

    fn opening(&self) -> Passage {
        let (facts, bracket) = (self.facts, self.bracket());
        let mut rules = vec![Rule::Brackets, Rule::BracketParameters, Rule::Subgroups];
        let lead = match bracket.kind {
            BracketKind::Penultimate => msg!(
                "explain-penultimate",
                completion = facts.article(Rule::Completion),
                look_ahead = facts.article(Rule::LookAhead)
            ),
            BracketKind::Ordinary | BracketKind::Last if bracket.moved_down.len() > MOST_SCORES => {
                msg!(
                    "explain-heterogeneous-short",
                    moved = &bracket.moved_down[..],
                    residents = few_players(&bracket.residents),
                    article = facts.article(Rule::Brackets)
                )
            }
            _ => facts.members_sentence(bracket),
        };
        if let BracketKind::Penultimate | BracketKind::Collapsed = bracket.kind {
            rules.push(Rule::RoundPairing);
        }
        let first_stage = self.outline.stages.first();
        // A PPB may have the subgroups of its first pairing.
        let subgroups = first_stage.and_then(|stage| self.subgroups(stage));
        let subgroups = subgroups.map(|told| match self.said.is_news(&told) {
            true => told,
            false => msg!("explain-same-subgroups"),
        });
        let mut sentences = vec![lead, self.parameters()];
        sentences.extend(subgroups);
        sentences.extend(self.colour_count().filter(|count| self.said.is_news(count)));
        let parts = [sentences, self.why_no_more_pairs(&mut rules)];
        let blocks = parts
            .into_iter()
            .filter(|part| !part.is_empty())
            .map(paragraph);
        Passage::new(Role::Opening, rules, blocks.collect())
    }

    fn parameters(&self) -> Message {
        let bracket = self.bracket();
        let (moved_down, pairs) = (&bracket.moved_down, &bracket.accepted.pairs);
        let article = self.facts.article(Rule::BracketParameters);
        if moved_down.is_empty() {
            return msg!("explain-max-pairs", pairs = pairs.len(), article);
        }
        msg!(
            "explain-parameters",
            moved = moved_down.len(),
            paired = bracket.paired_moved_down(&bracket.accepted).len(),
            pairs = pairs.len(),
            article
        )
    }

    /// Why the bracket makes fewer pairs than its numbers allow, unless only the Limbo is to blame.
    pub fn why_no_more_pairs(&self, rules: &mut Vec<Rule>) -> Vec<Message> {
        let bracket = self.bracket();
        let mut residents_left = bracket.accepted.downfloaters.clone();
        residents_left.retain(|id| !bracket.moved_down.contains(id));
        if residents_left.len() < 2 {
            return Vec::new();
        }
        let Some((candidate, objection)) = self.decision.with_more_pairs() else {
            // Whom the Limbo may not meet is told with the Limbo.
            let paired = bracket.paired_moved_down(&bracket.accepted);
            let others = [&paired[..], &bracket.residents].concat();
            let bars = self.facts.bars_among(&residents_left, &others, &[]);
            let evidence = self.said.show(self.facts, &backed(&residents_left, bars));
            return [vec![msg!("explain-no-more-pairs")], evidence].concat();
        };
        rules.push(objection.rule);
        if self.said.has_refuted(&[], |told, _| *told == candidate) {
            let article = self.facts.article(objection.rule);
            return vec![msg!("explain-more-pairs-dropped", article)];
        }
        let lead = msg!("explain-more-pairs", candidate = self.shown(&candidate));
        self.refuted(lead, &candidate, &objection)
    }

    /// The wishes to be met, where colours decide something in a bracket too large to take in.
    fn colour_count(&self) -> Option<Message> {
        let (members, rule) = (self.bracket().members(), Rule::DeniedPreference);
        if members.len() <= MOST_PAIRS || !self.outline.deciding_rules().contains(&rule) {
            return None;
        }
        let Value::Count(denied) = self.outline.measure(rule)?.value else {
            return None;
        };
        let wishes = members
            .iter()
            .filter_map(|&id| self.facts.card(id)?.preference);
        let wanting = |colour| wishes.clone().filter(|wish| wish.colour == colour).count();
        Some(msg!(
            "explain-colour-count",
            white = wanting(Colour::White),
            black = wanting(Colour::Black),
            denied
        ))
    }

    /// A candidate in full if it is small, and otherwise its number of pairs.
    pub fn shown(&self, candidate: &Candidate) -> Text {
        if candidate.pairs.len() <= MOST_PAIRS {
            return candidate_text(candidate);
        }
        let pairs = msg!("explain-many-pairs", count = candidate.pairs.len());
        with_left_over(pairs.into(), candidate)
    }
}

impl Facts {
    /// A bracket's members, for a reader who has not been told how it came about.
    pub(super) fn setting(&self, bracket: &BracketFacts) -> Vec<Message> {
        let article = self.article(Rule::RoundPairing);
        let again = (bracket.kind == BracketKind::Penultimate)
            .then(|| msg!("explain-is-penultimate", article));
        let members = self.members_sentence(bracket);
        [members].into_iter().chain(again).collect()
    }

    /// Who is in a bracket, and what kind it is.
    pub(super) fn members_sentence(&self, bracket: &BracketFacts) -> Message {
        let residents = few_players(&bracket.residents);
        let article = self.article(Rule::Brackets);
        if bracket.moved_down.is_empty() {
            return msg!("explain-homogeneous", residents, article);
        }
        let moved = Text::and(bracket.moved_down.iter().map(|&player| {
            let score = self.score(player);
            msg!("explain-with-score", player, score)
        }));
        if bracket.kind == BracketKind::Collapsed {
            let article = self.article(Rule::RoundPairing);
            return msg!("explain-collapsed", moved, residents, article);
        }
        msg!("explain-heterogeneous", moved, residents, article)
    }
}

/// The passages of a routine bracket, which are all paragraphs, as one.
fn run_together(passages: Vec<Passage>) -> Passage {
    let (mut rules, mut sentences) = (Vec::new(), Vec::new());
    for passage in passages {
        rules.extend(passage.rules);
        sentences.extend(passage.blocks.into_iter().filter_map(|block| match block {
            Block::Paragraph(text) => Some(text),
            _ => None,
        }));
    }
    Passage::new(Role::Opening, rules, vec![paragraph(sentences)])
}
