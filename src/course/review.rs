//! When a missed rule comes back: after a day, and then after a week.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::document::{Block, Message, Text, msg, paragraph};
use crate::subject::Topic;
use crate::subjects::SubjectId;
use crate::tournament::Edition;

const DAY: u64 = 24 * 60 * 60;

/// The days before each review: from the miss, and from the review before.
const WAITS: [u64; 2] = [1, 7];

/// Seconds since 1970 began, by the clock of the student's own device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Moment(pub u64);

/// What has become of a rule since its latest miss. Of two, the greater is the later news.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Review {
    missed: Moment,
    /// How many reviews were passed since.
    passed: usize,
    /// The miss, or the latest of those reviews.
    since: Moment,
}

/// By the rule's name. One that has passed every review stays, so that an older copy cannot bring
/// it back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Reviews(BTreeMap<String, Review>);

impl Review {
    fn due(self) -> Option<Moment> {
        let wait = WAITS.get(self.passed)? * DAY;
        Some(Moment(self.since.0.saturating_add(wait)))
    }
}

impl Reviews {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A miss starts the waiting afresh. A right answer counts only once the rule is due.
    pub fn note(&mut self, rule: &str, is_right: bool, now: Moment) {
        if !is_right {
            let afresh = Review {
                missed: now,
                passed: 0,
                since: now,
            };
            self.0.insert(rule.to_owned(), afresh);
        } else if let Some(review) = self.0.get_mut(rule)
            && review.due().is_some_and(|due| due <= now)
        {
            (review.passed, review.since) = (review.passed + 1, now);
        }
    }

    /// The outcome is the same whichever is merged into which, and however often.
    pub fn merge(&mut self, other: Reviews) {
        for (rule, review) in other.0 {
            let own = self.0.entry(rule).or_insert(review);
            *own = review.max(*own);
        }
    }
}

impl Progress {
    /// Each rule that is to come back, with the seconds until it does. The longest overdue is first.
    fn awaiting(&self, subjects: &[SubjectId], edition: Edition) -> Vec<(SubjectId, Topic, u64)> {
        let Some(now) = self.now.filter(|_| !self.reviews.is_empty()) else {
            return Vec::new();
        };
        let dated = |subject: SubjectId| {
            let rules = subject.topics(edition).into_iter().filter(Topic::is_rule);
            rules.filter_map(move |rule| {
                Some((self.reviews.0.get(rule.slug)?.due()?, subject, rule))
            })
        };
        let mut all = Vec::from_iter(subjects.iter().copied().flat_map(dated));
        all.sort_by_key(|own| own.0);
        let waiting =
            |(due, subject, rule): (Moment, _, _)| (subject, rule, due.0.saturating_sub(now.0));
        all.into_iter().map(waiting).collect()
    }

    /// The rules of every subject that are due for review.
    pub fn due(&self, edition: Edition) -> Vec<(SubjectId, Topic)> {
        let all = self.awaiting(&SubjectId::ALL, edition).into_iter();
        let due = all.filter(|&(.., wait)| wait == 0);
        due.map(|(subject, rule, _)| (subject, rule)).collect()
    }

    /// Says when each missed rule of a subject comes back.
    pub(super) fn review_dates(&self, subject: SubjectId, edition: Edition) -> Option<Block> {
        let days = |own: &(SubjectId, Topic, u64)| own.2.div_ceil(DAY);
        let sentence = |alike: &[(SubjectId, Topic, u64)]| -> Message {
            let rules = Text::and(alike.iter().map(|own| own.1.article));
            let days = Text::Number(days(&alike[0]).try_into().unwrap_or(i64::MAX));
            msg!("review-dates", days, rules)
        };
        let all = self.awaiting(&[subject], edition);
        (!all.is_empty()).then(|| paragraph(all.chunk_by(|a, b| days(a) == days(b)).map(sentence)))
    }
}
