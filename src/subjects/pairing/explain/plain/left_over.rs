//! The simple reasons that turn on who is left over: the bye, the pairs, scores and the look-ahead.

use super::{Plain, backed};
use crate::document::{Message, msg};
use crate::subjects::pairing::explain::criteria::{MOST_NAMED, few_players};
use crate::subjects::pairing::explain::facts::candidate_text;
use crate::subjects::pairing::explain::objection::Voice;
use crate::subjects::pairing::explain::said::{Evidence, Reason};
use crate::subjects::pairing::explain::shortage::Remaining;
use crate::subjects::pairing::rules::{Rule, Value};
use crate::subjects::pairing::trace::{Candidate, Comparison};
use crate::tournament::{Edition, PlayerId, Score};

impl Plain<'_> {
    pub(super) fn higher_bye(&self, lowest: Score, rival: &Candidate) -> Option<Reason> {
        let after = |pairs: &[[PlayerId; 2]]| {
            let dead_end = self.decision.bye_dead_end(pairs)?;
            let mut remaining = Remaining::after(Some(self.bracket), pairs);
            remaining.bye_limit = Some(lowest);
            self.case.facts.shortage(&dead_end, remaining)
        };
        let (lead, shortage) = match after(&self.case.fixed) {
            Some(shortage) => {
                let is_whole = self.case.voice == Voice::Candidate;
                (self.case.lead(None).filter(|_| is_whole), shortage)
            }
            None => {
                let lead = msg!("explain-plain-rival", rival = candidate_text(rival));
                (Some(lead), after(&rival.pairs)?)
            }
        };
        let id = match shortage.lacks_opponents() {
            true => "explain-plain-bye-needed",
            false => "explain-plain-bye",
        };
        let end = msg!(id, lowest, article = self.article());
        Some(shortage.reason(Rule::ByeScore, [lead, Some(end)]))
    }

    /// Whether the bracket can still pair these two.
    fn may_pair(&self, a: PlayerId, b: PlayerId) -> bool {
        let moved_down = &self.bracket.moved_down;
        a != b
            && self.case.facts.bar(a, b).is_none()
            && !(moved_down.contains(&a) && moved_down.contains(&b))
    }

    /// Whether the choice leaves a player nobody to meet in the bracket.
    fn is_stranded(&self, player: PlayerId) -> bool {
        self.case.voice == Voice::Choice && !self.open().iter().any(|&id| self.may_pair(player, id))
    }

    /// What keeps these players from the other open members.
    fn kept_from_the_rest(&self, players: &[PlayerId]) -> Evidence {
        let (open, moved_down) = (self.open(), &self.bracket.moved_down);
        let bars = self.case.facts.bars_among(players, &open, moved_down);
        backed(players, bars)
    }

    pub(super) fn fewer_pairs(&self, rival: &Candidate) -> Reason {
        let (open, left) = (self.open(), &rival.downfloaters);
        let mut stranded = left.clone();
        stranded.retain(|&id| self.is_stranded(id));
        let most = self.case.fixed.len() + (open.len() - stranded.len()) / 2;
        if most < self.bracket.accepted.pairs.len() && !stranded.is_empty() {
            let evidence = self.kept_from_the_rest(&stranded);
            let what = match self.case.facts.must_meet_again(&open) {
                Some((first, second)) => msg!("explain-plain-rematch", first, second),
                None => msg!("explain-plain-no-opponent", players = stranded),
            };
            return self.forced(what, evidence);
        }
        let mut evidence = self.kept_from_the_rest(left);
        evidence.rest = self.further_pairs();
        evidence.notes.extend(self.no_further_pair(left, rival));
        let what = msg!("explain-plain-fewer-pairs", players = few_players(left));
        self.saying(what, evidence)
    }

    /// Why one of `players` is not paired with another whom the rival leaves over, if they may meet.
    fn no_further_pair(&self, players: &[PlayerId], rival: &Candidate) -> Option<Message> {
        let left = &rival.downfloaters;
        let mut pairs = players
            .iter()
            .flat_map(|&a| left.iter().map(move |&b| [a, b]));
        let pair = pairs.find(|&[a, b]| self.may_pair(a, b))?;
        let pairs = [&rival.pairs[..], &[pair]].concat();
        let rule = self.decision.object_to_candidate(&pairs)?.rule;
        let rule = self.case.facts.named(rule);
        Some(msg!("explain-plain-further-pair", pair, rule))
    }

    /// The two downfloaters on whom the lists of scores first differ.
    pub(super) fn higher_score(&self, rival: &Candidate) -> Option<Reason> {
        let (facts, accepted) = (self.case.facts, &self.bracket.accepted.downfloaters);
        let (mut own, mut other) = (rival.downfloaters.clone(), accepted.clone());
        own.retain(|id| !accepted.contains(id));
        other.retain(|id| !rival.downfloaters.contains(id));
        let mut both = own.into_iter().zip(other);
        let (player, lower) = both.find(|&(a, b)| facts.score(a) != facts.score(b))?;
        let mut evidence = self.kept_from_the_rest(&[player]);
        // A player of the Limbo is left over unless this very pair is made.
        let is_tried = self.case.pair.is_some_and(|pair| pair[0] == lower);
        let what = match is_tried {
            true => msg!("explain-plain-higher-instead"),
            false => msg!("explain-plain-higher-than", lower),
        };
        if self.is_stranded(player) {
            return Some(self.forced(msg!("explain-plain-stranded", player, what), evidence));
        }
        evidence.rest = self.further_pairs();
        evidence
            .notes
            .extend(self.no_further_pair(&[player], rival));
        Some(self.saying(msg!("explain-plain-higher", player, what), evidence))
    }

    pub(super) fn look_ahead(&self, both: &Comparison, rival: &Candidate) -> Reason {
        let (facts, sent) = (self.case.facts, &rival.downfloaters[..]);
        let residents = facts.next_scoregroup(self.bracket);
        let following = [sent, &residents].concat();
        let harm = match (&both.rival.value, &both.accepted.value) {
            (
                &Value::Following {
                    downfloaters: own, ..
                },
                &Value::Following {
                    downfloaters: other,
                    ..
                },
            ) => match own == other {
                true => msg!("explain-plain-next-score"),
                false => msg!("explain-plain-next-pairs", own, other),
            },
            _ => msg!("explain-plain-next-fails"),
        };
        let is_small = following.len() <= MOST_NAMED;
        let about = if is_small { &following[..] } else { sent };
        let mut evidence = backed(about, facts.bars_among(about, &following, sent));
        if is_small && facts.has_bye() && both.rival.value == Value::FollowingFails {
            evidence.notes = facts.bye_bar_sentences(&following);
        }
        evidence.notes.extend(self.held_back(sent, &following));
        if evidence.bars.is_empty() && evidence.rows.is_empty() {
            evidence.example = Some(self.case.following_values(&both.rival, &both.accepted));
        }
        self.saying(msg!("explain-plain-sends", players = sent, harm), evidence)
    }

    /// 2026: the rule that keeps the next bracket from making all the pairs that are legal.
    fn held_back(&self, sent: &[PlayerId], following: &[PlayerId]) -> Option<Message> {
        let facts = self.case.facts;
        if facts.edition() == Edition::Dutch2017 || following.len() > 2 * MOST_NAMED {
            return None;
        }
        let (_, objection) = self.decision.next_with(sent).ok()??.with_more_pairs()?;
        let rule = facts.named(objection.rule);
        Some(msg!("explain-plain-held-back", rule))
    }
}
