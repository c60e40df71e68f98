//! Many decisions at a glance: a large bracket's turns, and a small one's candidates.

use super::bracket::BracketExplainer;
use super::criteria::value_text;
use super::facts::pairs_text;
use super::passage::{Passage, Role};
use super::rejections::{Rejected, any_of, grouped};
use crate::document::{Block, Detail, Table, Text, Tone, msg, paragraph};
use crate::subjects::pairing::rules::{Rule, Value};
use crate::subjects::pairing::trace::{Candidate, Comparison, Ground, Objection, Turn};
use crate::tournament::PlayerId;

/// The longest list of candidates.
const MOST_CANDIDATES: usize = 60;

impl BracketExplainer<'_> {
    /// A row for each player of S1, and a further one for each further reason.
    pub fn turns_table(&self, turns: &[&Turn], before: &[[PlayerId; 2]]) -> Table {
        let header = [
            msg!("explain-column-pair"),
            msg!("explain-column-passed"),
            msg!("explain-column-why"),
        ];
        let (mut rows, mut chosen) = (Vec::new(), before.to_vec());
        for turn in turns {
            let mut pair = turn.pair().map(Text::from);
            let reason = |&one| self.pair_reason(&chosen, turn.player, one);
            for (reason, group) in grouped(&turn.rejected, reason) {
                let opponents: Vec<PlayerId> = group.iter().map(|one| one.0).collect();
                rows.push(vec![
                    pair.take().unwrap_or(Text::EMPTY),
                    any_of(&opponents),
                    reason,
                ]);
            }
            rows.extend(pair.map(|pair| vec![pair]));
            chosen.extend(turn.pair());
        }
        Table::new(header, rows)
    }

    fn pair_reason(
        &self,
        chosen: &[[PlayerId; 2]],
        player: PlayerId,
        (opponent, objection): Rejected,
    ) -> Text {
        if let Ground::DeadEnd { .. } = objection.ground {
            let (tries, pair) = (self.tries(chosen), [player, opponent]);
            let reason = tries.reason(&tries.case(Some(pair), objection));
            return Text::run(self.said.tell(self.facts, &reason, pair.into()));
        }
        let article = self.facts.article(objection.rule);
        match self.facts.shared_wish([player, opponent]) {
            _ if objection.rule != Rule::DeniedPreference => self.short_reason(objection),
            Some(colour) => msg!("explain-short-both-want", article, colour).into(),
            None => msg!("explain-short-others-clash", article).into(),
        }
    }

    /// The article and its numbers, in a few words.
    fn short_reason(&self, objection: &Objection) -> Text {
        let (facts, rule) = (self.facts, objection.rule);
        let article = facts.article(rule);
        let reason = match &objection.ground {
            Ground::Barred { bars, .. } => {
                let first = bars.iter().find(|bar| bar.rule == rule);
                return Text::run(facts.bar_sentences(&Vec::from_iter(first.copied())));
            }
            Ground::ByeBarred { players } => return Text::run(facts.bye_bar_sentences(players)),
            Ground::Worse { comparisons } => match comparisons.first() {
                Some(first) => return self.short_comparison(first),
                None => facts.named(rule),
            },
            Ground::DeadEnd { dead_end } if !dead_end.groups.is_empty() => {
                let players = dead_end.players();
                msg!("explain-short-stuck", article, players)
            }
            Ground::Later => msg!("explain-short-later", article),
            Ground::DeadEnd { .. } | Ground::TooFewOpponents { .. } => facts.named(rule),
        };
        reason.into()
    }

    fn short_comparison(&self, Comparison { rival, accepted }: &Comparison) -> Text {
        let rule = self.facts.named(rival.rule);
        let reason = match rival.value {
            Value::Following { .. } | Value::FollowingFails => match &rival.players[..] {
                [] => rule,
                players => msg!("explain-short-look-ahead", rule, players),
            },
            _ => msg!(
                "explain-short-values",
                rule,
                own = value_text(rival),
                other = value_text(accepted)
            ),
        };
        reason.into()
    }

    /// With full detail, the candidates that a person who follows the Handbook to the letter builds:
    /// up to the accepted one if that is perfect, and otherwise all.
    pub fn candidate_list(&self) -> Option<Passage> {
        let accepted = &self.bracket().accepted;
        if self.audience.detail != Detail::Full || accepted.pairs.is_empty() {
            return None;
        }
        let mut candidates = self.decision.candidates(MOST_CANDIDATES + 1);
        let place = candidates.iter().position(|found| found == accepted);
        if let Some(place) = place.filter(|_| self.outline.bracket.is_perfect) {
            candidates.truncate(place + 1);
        }
        if candidates.len() < 2 {
            return None;
        }
        let is_cut = candidates.len() > MOST_CANDIDATES;
        candidates.truncate(MOST_CANDIDATES);
        let mut rules = vec![Rule::NextCandidate];
        let row = |(number, candidate): (usize, &Candidate)| {
            let objection = self.decision.object_to_candidate(&candidate.pairs);
            rules.extend(objection.as_ref().map(|objection| objection.rule));
            let verdict = objection.map_or(
                msg!("explain-short-accepted").toned(Tone::Right),
                |objection| self.short_reason(&objection),
            );
            let left = Text::list(candidate.downfloaters.clone());
            vec![number.into(), pairs_text(&candidate.pairs), left, verdict]
        };
        let rows = (1..).zip(&candidates).map(row);
        let header = [
            msg!("explain-column-number"),
            msg!("explain-column-candidate"),
            msg!("explain-column-left"),
            msg!("explain-column-verdict"),
        ];
        let extent = match (is_cut, self.outline.bracket.is_perfect) {
            (true, _) => "first",
            (false, true) => "perfect",
            (false, false) => "all",
        };
        let article = self.facts.article(Rule::NextCandidate);
        let lead = msg!(
            "explain-candidates",
            extent = Text::Key(extent),
            count = candidates.len(),
            article
        );
        let blocks = vec![paragraph([lead]), Block::Table(Table::new(header, rows))];
        Some(Passage::new(Role::Candidates, rules, blocks))
    }
}
