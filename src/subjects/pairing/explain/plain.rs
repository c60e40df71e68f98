//! The simple reason: what would happen to which players, and the article that it breaks.

use super::criteria::{MOST_NAMED, few_players, psd_text, tally};
use super::facts::{candidate_text, pairs_text};
use super::objection::{Case, Voice};
use super::said::{Evidence, Reason};
use super::shortage::Remaining;
use crate::document::{Message, Text, msg};
use crate::subjects::pairing::rules::{Bar, Float, Rule, Value};
use crate::subjects::pairing::solution::Decision;
use crate::subjects::pairing::trace::{BracketFacts, BracketKind, Candidate, Comparison, Ground};
use crate::tournament::{Edition, PlayerId, Score};

/// More bars than this behind one claim are left to the table.
const MOST_BARS: usize = 6;
/// A rival with more pairs than this beyond the fixed ones is not spelt out.
const MOST_FURTHER_PAIRS: usize = 4;

/// An objection in a bracket that can be asked further questions.
pub(super) struct Plain<'a> {
    pub case: &'a Case<'a>,
    pub bracket: &'a BracketFacts,
    pub decision: &'a Decision,
}

impl Plain<'_> {
    pub fn reason(&self) -> Reason {
        let (case, facts) = (self.case, self.case.facts);
        let rule = case.objection.rule;
        let in_words = match &case.objection.ground {
            Ground::DeadEnd { .. } => Some(self.dead_end()),
            Ground::Worse { comparisons } => comparisons.first().and_then(|both| self.worse(both)),
            Ground::Later if case.voice == Voice::Choice => {
                let claim = msg!("explain-plain-later", rule = facts.named(rule));
                Some(Reason::new(rule, vec![claim]))
            }
            Ground::TooFewOpponents { players, bars, .. } => Some(Reason {
                evidence: backed(players, bars.iter().copied()),
                ..Reason::new(rule, Vec::from_iter(case.evidence().into_iter().next()))
            }),
            Ground::ByeBarred { players } => Some(Reason {
                gist: Some(msg!("explain-bye-would-go", players = &players[..])),
                ..Reason::new(rule, case.sentences())
            }),
            Ground::Later | Ground::Barred { .. } => None,
        };
        in_words.unwrap_or_else(|| {
            let lead = case.lead(None);
            Reason::new(rule, lead.into_iter().chain(case.evidence()).collect())
        })
    }

    fn article(&self) -> Text {
        self.case.facts.article(self.case.objection.rule)
    }

    /// The members who are in none of the fixed pairs.
    fn open(&self) -> Vec<PlayerId> {
        let mut open = self.bracket.members();
        open.retain(|id| !self.case.fixed.as_flattened().contains(id));
        open
    }

    fn dead_end(&self) -> Reason {
        let (case, rule) = (self.case, self.case.objection.rule);
        let lead = case.lead(case.objection.rival.as_ref());
        match case.shortage() {
            Some(shortage) => shortage.reason(rule, [lead, None]),
            None => Reason::new(rule, Vec::from_iter(lead)),
        }
    }

    /// A reason from a clause about the rival.
    fn saying(&self, what: Message, evidence: Evidence) -> Reason {
        let (rule, article) = (self.case.objection.rule, self.article());
        let gist = (rule < Rule::TopscorerColourDifference).then(|| what.clone());
        let claim = match self.case.voice {
            Voice::Candidate => msg!("explain-plain-loses", what, article),
            Voice::Choice if self.open().len() < 2 => msg!("explain-plain-then", what, article),
            Voice::Choice => msg!("explain-plain-at-best", what, article),
        };
        Reason {
            rule,
            claim: vec![claim],
            gist,
            evidence,
        }
    }

    /// A reason from a clause that holds for every candidate with the choice.
    fn forced(&self, what: Message, evidence: Evidence) -> Reason {
        let article = self.article();
        Reason {
            claim: vec![msg!("explain-plain-then", what = what.clone(), article)],
            ..self.saying(what, evidence)
        }
    }

    fn worse(&self, both: &Comparison) -> Option<Reason> {
        let rival = self.case.objection.rival.as_ref();
        let is_collapsed = self.bracket.kind == BracketKind::Collapsed;
        match (both.rival.rule, &both.rival.value, &both.accepted.value) {
            (Rule::ByeScore, _, &Value::Score(lowest)) => self.higher_bye(lowest, rival?),
            (Rule::MostPairs, ..) => Some(self.fewer_pairs(rival?)),
            (Rule::PairingScoreDifference, Value::Scores(own), Value::Scores(other)) => {
                let [own, other] = [own, other].map(|psd| psd_text(psd));
                if is_collapsed {
                    let mut evidence = self.spelt_out();
                    evidence.example = self.case.psd_entries();
                    return Some(self.saying(msg!("explain-plain-psd", own, other), evidence));
                }
                let mut reason = self.higher_score(rival?)?;
                reason.evidence.example = Some(msg!("explain-plain-psds", own, other));
                Some(reason)
            }
            (Rule::DownfloaterScores, ..) => self.higher_score(rival?),
            (Rule::LookAhead, ..) => Some(self.look_ahead(both, rival?)),
            (Rule::ByeUnplayedGames, &Value::Count(own), &Value::Count(other)) => {
                let (&player, &rightful) =
                    (both.rival.players.first()).zip(both.accepted.players.first())?;
                let what = msg!("explain-plain-unplayed", player, own, rightful, other);
                Some(self.saying(what, Evidence::default()))
            }
            _ => self.colours_or_floats(both),
        }
    }

    fn higher_bye(&self, lowest: Score, rival: &Candidate) -> Option<Reason> {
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

    fn fewer_pairs(&self, rival: &Candidate) -> Reason {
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
        evidence.notes.extend(self.no_further_pair(rival));
        let what = msg!("explain-plain-fewer-pairs", players = few_players(left));
        self.saying(what, evidence)
    }

    /// Why two players whom the rival leaves over are not paired, if they may meet.
    fn no_further_pair(&self, rival: &Candidate) -> Option<Message> {
        let left = &rival.downfloaters;
        let mut pairs = left.iter().flat_map(|&a| left.iter().map(move |&b| [a, b]));
        let pair = pairs.find(|&[a, b]| self.may_pair(a, b))?;
        let pairs = [&rival.pairs[..], &[pair]].concat();
        let rule = self.decision.object_to_candidate(&pairs)?.rule;
        let rule = self.case.facts.named(rule);
        Some(msg!("explain-plain-further-pair", pair, rule))
    }

    /// The two downfloaters on whom the lists of scores first differ.
    fn higher_score(&self, rival: &Candidate) -> Option<Reason> {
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
        evidence.notes.extend(self.no_further_pair(rival));
        Some(self.saying(msg!("explain-plain-higher", player, what), evidence))
    }

    fn look_ahead(&self, both: &Comparison, rival: &Candidate) -> Reason {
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

    fn colours_or_floats(&self, both: &Comparison) -> Option<Reason> {
        let (case, rule) = (self.case, both.rival.rule);
        let mut evidence = self.spelt_out();
        evidence.notes.extend(case.causes(&both.rival));
        let what = match (&both.rival.value, &both.accepted.value) {
            (&Value::Count(count), &Value::Count(least)) => {
                if let Some(clash) = self.own_clash(count, least) {
                    return Some(Reason::new(rule, vec![clash]));
                }
                if rule == Rule::DeniedPreference && least == 0 && !evidence.notes.is_empty() {
                    evidence.culprits = case.fixed.clone();
                    (evidence.culprits).retain(|&pair| case.facts.shared_wish(pair).is_some());
                }
                self.more_players(both, count, least)?
            }
            (Value::Scores(own), Value::Scores(other)) => msg!(
                "explain-plain-gaps",
                players = counted(&both.rival.players, own.len()),
                direction = rule.counted_float()?.0,
                round = case.facts.earlier_round(rule),
                own = Text::Scores(own.clone()),
                other = match other.is_empty() {
                    true => msg!("explain-none").into(),
                    false => Text::Scores(other.clone()),
                }
            ),
            _ => return None,
        };
        if case.voice == Voice::Candidate {
            evidence.aside = case.later_floats();
        }
        Some(self.saying(what, evidence))
    }

    /// Whom the rival counts. Those whom the accepted candidate counts too are left out, if the
    /// rival has them all.
    fn more_players(&self, both: &Comparison, count: usize, least: usize) -> Option<Message> {
        let (rule, others) = (both.rival.rule, &both.accepted.players);
        let mut extra = both.rival.players.clone();
        extra.retain(|id| !others.contains(id));
        let has_all = least > 0 && extra.len() + least == count;
        let count = if has_all { extra.len() } else { count };
        let players = counted(if has_all { &extra } else { &both.rival.players }, count);
        let round = self.case.facts.earlier_round(rule);
        let what = match (rule, rule.counted_float()) {
            (_, Some((Float::Down, _))) => msg!("explain-plain-down", players, count, round),
            (_, Some((Float::Up, _))) => msg!("explain-plain-up", players, count, round),
            (Rule::TopscorerColourDifference, _) => msg!("explain-plain-difference", players),
            (Rule::TopscorerColourRun, _) => msg!("explain-plain-run", players, count),
            (Rule::DeniedStrongPreference, _) => msg!("explain-plain-strong", players, count),
            (Rule::DeniedPreference, _) => msg!("explain-plain-colour", players, count),
            _ => return None,
        };
        Some(match least {
            0 => what,
            _ if has_all => msg!("explain-plain-on-top", what, least),
            _ => msg!(
                "explain-plain-instead",
                what,
                others = counted(others, least)
            ),
        })
    }

    /// That the pair tried wants one colour, if denied preferences decide.
    fn own_clash(&self, count: usize, least: usize) -> Option<Message> {
        let is_on_colours = self.case.objection.rule == Rule::DeniedPreference;
        let colour = (self.case.facts).shared_wish(self.case.pair.filter(|_| is_on_colours)?)?;
        let article = self.article();
        Some(match least {
            0 => msg!("explain-plain-clash", colour, article),
            _ => msg!("explain-plain-clash-count", colour, count, least, article),
        })
    }

    fn spelt_out(&self) -> Evidence {
        Evidence {
            rest: self.further_pairs(),
            ..Evidence::default()
        }
    }

    /// The rival's pairs beyond the fixed ones, if they are few.
    fn further_pairs(&self) -> Option<Message> {
        let mut pairs = self.case.objection.rival.as_ref()?.pairs.clone();
        let open = self.open();
        pairs.retain(|pair| open.contains(&pair[0]));
        ((1..=MOST_FURTHER_PAIRS).contains(&pairs.len()))
            .then(|| msg!("explain-plain-rest", pairs = pairs_text(&pairs)))
    }
}

/// The bars behind a claim about some players or, if they are many, those players' rows.
pub(super) fn backed(players: &[PlayerId], bars: impl Iterator<Item = Bar>) -> Evidence {
    let (bars, mut evidence) = (
        Vec::from_iter(bars.take(MOST_BARS + 1)),
        Evidence::default(),
    );
    if bars.len() <= MOST_BARS {
        evidence.bars = bars;
    } else if players.len() <= 2 * MOST_NAMED {
        evidence.rows = players.to_vec();
    }
    evidence
}

/// Those whom a criterion counts. In a large bracket only their number is known.
fn counted(players: &[PlayerId], count: usize) -> Text {
    match players {
        [] => msg!("explain-tally", count).into(),
        _ => tally(players),
    }
}
