//! The simple reason: what would happen to which players, and the article that it breaks.

mod colours_and_floats;
mod left_over;

use super::criteria::{MOST_NAMED, psd_text};
use super::facts::pairs_text;
use super::objection::{Case, Voice};
use super::said::{Evidence, Reason};
use crate::document::{Message, Text, msg};
use crate::subjects::pairing::rules::{Bar, Rule, Value};
use crate::subjects::pairing::solution::Decision;
use crate::subjects::pairing::trace::{BracketFacts, BracketKind, Comparison, Ground};
use crate::tournament::PlayerId;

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
                gist: Some(msg!("explain-bye-would-go", players = &players[..]).into()),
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
        let gist = Some(what.clone().into());
        let clause = match self.open().len() < 2 {
            true => msg!("explain-because-then", what = what.clone()),
            false => msg!("explain-because-at-best", what = what.clone()),
        };
        let claim = match self.case.voice {
            Voice::Candidate => msg!("explain-plain-loses", what, article),
            Voice::Choice if self.open().len() < 2 => msg!("explain-plain-then", what, article),
            Voice::Choice => msg!("explain-plain-at-best", what, article),
        };
        Reason {
            rule,
            claim: vec![claim],
            clause: Some(clause),
            gist,
            evidence,
        }
    }

    /// A reason from a clause that holds for every candidate with the choice.
    fn forced(&self, what: Message, evidence: Evidence) -> Reason {
        let article = self.article();
        Reason {
            claim: vec![msg!("explain-plain-then", what = what.clone(), article)],
            clause: Some(msg!("explain-because-then", what = what.clone())),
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
