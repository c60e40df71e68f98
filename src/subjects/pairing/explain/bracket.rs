//! One bracket's passages, and how it begins.

use super::criteria::few_players;
use super::facts::{candidate_text, pairs_text};
use super::objection::{Case, Voice};
use super::passage::{Audience, Detail, Passage, Role, paragraph};
use crate::document::{Block, Message, Text, msg};
use crate::subjects::pairing::rules::Facts;
use crate::subjects::pairing::rules::{Rule, Value};
use crate::subjects::pairing::solution::Decision;
use crate::subjects::pairing::trace::BracketFacts;
use crate::subjects::pairing::trace::Outline;
use crate::subjects::pairing::trace::{BracketKind, Candidate, Objection};
use crate::tournament::{Colour, PlayerId, Score};

/// A candidate with more pairs than this is not written out in a sentence.
pub(super) const MOST_PAIRS: usize = 6;

/// Explains one pairing of a bracket.
pub(super) struct BracketExplainer<'a> {
    pub facts: &'a Facts,
    pub outline: &'a Outline<'a>,
    pub decision: &'a Decision,
    pub audience: Audience<'a>,
}

impl<'a> BracketExplainer<'a> {
    pub fn bracket(&self) -> &'a BracketFacts {
        &self.outline.bracket
    }

    pub fn case<'c>(
        &'c self,
        objection: &'c Objection,
        voice: Voice,
        fixed: &'c [[PlayerId; 2]],
    ) -> Case<'c> {
        Case {
            fixed,
            ..Case::new(self.facts, Some(self.bracket()), objection, voice)
        }
    }

    pub fn passages(&self) -> Vec<Passage> {
        let is_routine = self.outline.deciding_rules().is_empty();
        let mut passages = match self.bracket().members()[..] {
            [player] => vec![self.alone(player)],
            _ if self.audience.detail == Detail::Brief => vec![self.brief()],
            _ => {
                let mut passages = vec![self.opening()];
                passages.extend(self.stage_passages());
                let listed = self.candidate_list();
                let is_one_paragraph = is_routine && listed.is_none();
                passages.extend(listed);
                passages.push(self.result(is_one_paragraph));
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
        passages
    }

    fn heading(&self) -> Message {
        let number = self.outline.number;
        match self.bracket().kind {
            BracketKind::Penultimate => msg!("explain-heading-penultimate", number = number),
            BracketKind::Collapsed => msg!("explain-heading-collapsed", number = number),
            _ => msg!(
                "explain-heading-bracket",
                number = number,
                score = self.facts.resident_score(self.bracket())
            ),
        }
    }

    fn alone(&self, player: PlayerId) -> Passage {
        let rule = if self.bracket().ends_the_round() {
            Rule::Bye
        } else {
            Rule::Floats
        };
        let sentences = vec![msg!("explain-alone", player = player).into()];
        let blocks = vec![paragraph([sentences, self.outcome()].concat())];
        Passage::new(Role::Opening, [Rule::Brackets, rule], blocks)
    }

    fn brief(&self) -> Passage {
        let rules = self.outline.deciding_rules();
        let named: Vec<Text> = rules
            .iter()
            .map(|&rule| self.facts.named(rule).into())
            .collect();
        let mut sentences = vec![self.facts.members_sentence(self.bracket()).into()];
        if !named.is_empty() {
            sentences.push(msg!("explain-brief-rules", rules = Text::And(named)).into());
        }
        let accepted = &self.bracket().accepted;
        if !accepted.pairs.is_empty() {
            sentences
                .push(msg!("explain-brief-result", pairs = pairs_text(&accepted.pairs)).into());
        }
        sentences.extend(self.outcome());
        Passage::new(Role::Opening, rules, vec![paragraph(sentences)])
    }

    fn opening(&self) -> Passage {
        let (facts, bracket) = (self.facts, self.bracket());
        let mut rules = vec![Rule::Brackets, Rule::BracketParameters, Rule::Subgroups];
        let mut sentences: Vec<Text> = Vec::new();
        if bracket.kind == BracketKind::Penultimate {
            let (completion, look_ahead) = (
                facts.article(Rule::Completion),
                facts.article(Rule::LookAhead),
            );
            sentences.push(
                msg!(
                    "explain-penultimate",
                    completion = completion,
                    look_ahead = look_ahead
                )
                .into(),
            );
        } else {
            sentences.push(facts.members_sentence(bracket).into());
        }
        if matches!(
            bracket.kind,
            BracketKind::Penultimate | BracketKind::Collapsed
        ) {
            rules.push(Rule::RoundPairing);
        }
        sentences.push(self.parameters().into());

        sentences.extend(
            self.outline
                .stages
                .first()
                .and_then(|stage| self.subgroups(stage)),
        );
        sentences.extend(self.colour_count());
        let parts = [sentences, self.why_no_more_pairs(&mut rules)];
        let blocks = parts
            .into_iter()
            .filter(|part| !part.is_empty())
            .map(paragraph);
        Passage::new(Role::Opening, rules, blocks.collect())
    }

    fn parameters(&self) -> Message {
        let BracketFacts {
            moved_down,
            accepted,
            ..
        } = self.bracket();
        let (pairs, article) = (
            accepted.pairs.len(),
            self.facts.article(Rule::BracketParameters),
        );
        if moved_down.is_empty() {
            return msg!("explain-max-pairs", pairs = pairs, article = article);
        }
        let paired = accepted
            .pairs
            .iter()
            .filter(|pair| moved_down.contains(&pair[0]));
        msg!(
            "explain-parameters",
            moved = moved_down.len(),
            paired = paired.count(),
            pairs = pairs,
            article = article
        )
    }

    /// Why the bracket makes fewer pairs than its numbers allow, unless only the Limbo is to blame.
    fn why_no_more_pairs(&self, rules: &mut Vec<Rule>) -> Vec<Text> {
        let BracketFacts {
            moved_down,
            accepted,
            ..
        } = self.bracket();
        let left = &accepted.downfloaters;
        let residents_left: Vec<PlayerId> = left
            .iter()
            .copied()
            .filter(|id| !moved_down.contains(id))
            .collect();
        if residents_left.len() < 2 {
            return Vec::new();
        }
        let Some((candidate, objection)) = self.decision.with_more_pairs() else {
            let bars = self
                .facts
                .bars_between(&residents_left, &self.bracket().members());
            return [vec![msg!("explain-no-more-pairs").into()], bars].concat();
        };
        rules.push(objection.rule);
        let lead = msg!("explain-more-pairs", candidate = self.shown(&candidate));
        [
            vec![lead.into()],
            self.case(&objection, Voice::Candidate, &candidate.pairs)
                .sentences(),
        ]
        .concat()
    }

    /// The wishes to be met, where colours decide something in a bracket too large to take in.
    fn colour_count(&self) -> Option<Text> {
        let members = self.bracket().members();
        if members.len() <= MOST_PAIRS
            || !self
                .outline
                .deciding_rules()
                .contains(&Rule::DeniedPreference)
        {
            return None;
        }
        let wishes = members
            .iter()
            .filter_map(|&id| self.facts.card(id)?.preference);
        let wanting = |colour| wishes.clone().filter(|wish| wish.colour == colour).count();
        let best = self
            .outline
            .quality
            .iter()
            .find(|measure| measure.rule == Rule::DeniedPreference)?;
        let Value::Count(denied) = best.value else {
            return None;
        };
        let (white, black) = (wanting(Colour::White), wanting(Colour::Black));
        Some(
            msg!(
                "explain-colour-count",
                white = white,
                black = black,
                denied = denied
            )
            .into(),
        )
    }

    /// A candidate in full if it is small, and otherwise its number of pairs.
    pub fn shown(&self, candidate: &Candidate) -> Text {
        if candidate.pairs.len() <= MOST_PAIRS {
            return candidate_text(candidate);
        }
        let pairs = msg!("explain-many-pairs", count = candidate.pairs.len());
        match &candidate.downfloaters[..] {
            [] => pairs.into(),
            players => msg!("explain-candidate", pairs = pairs, players = players).into(),
        }
    }
}

impl Facts {
    /// The score of a bracket's highest resident.
    pub(super) fn resident_score(&self, bracket: &BracketFacts) -> Score {
        bracket
            .residents
            .first()
            .map_or(Score::ZERO, |&id| self.score(id))
    }

    /// A bracket's members, for a reader who has not been told how it came about.
    pub(super) fn setting(&self, bracket: &BracketFacts) -> Vec<Message> {
        let article = self.article(Rule::RoundPairing);
        let again = (bracket.kind == BracketKind::Penultimate)
            .then(|| msg!("explain-is-penultimate", article = article));
        [self.members_sentence(bracket)]
            .into_iter()
            .chain(again)
            .collect()
    }

    /// Who is in a bracket, and what kind it is.
    pub(super) fn members_sentence(&self, bracket: &BracketFacts) -> Message {
        let residents = few_players(&bracket.residents);
        let article = self.article(Rule::Brackets);
        if bracket.moved_down.is_empty() {
            return msg!(
                "explain-homogeneous",
                residents = residents,
                article = article
            );
        }
        let with_score = |&player: &PlayerId| {
            msg!(
                "explain-with-score",
                player = player,
                score = self.score(player)
            )
            .into()
        };
        let moved = Text::And(bracket.moved_down.iter().map(with_score).collect());
        if bracket.kind == BracketKind::Collapsed {
            let article = self.article(Rule::RoundPairing);
            return msg!(
                "explain-collapsed",
                moved = moved,
                residents = residents,
                article = article
            );
        }
        msg!(
            "explain-heterogeneous",
            moved = moved,
            residents = residents,
            article = article
        )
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
