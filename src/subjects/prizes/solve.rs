//! Shares out the prizes. Money is in cents, and only the amount that is paid is rounded.

use std::ops::Range;

use crate::document::{Article, msg};
use crate::formats::notation::{key_form, means};
use crate::formats::{Fault, fault};
use crate::regulations::rating_tables::rounded;
use crate::subject::{Mistake, Reading};
use crate::tournament::{MAX_PLAYERS, Score};

/// They have no articles, and go by the words that name them in a file.
pub const HORT: Article = Article::lasting(0, "hort-system", "hort");
pub const EQUAL: Article = Article::lasting(1, "equal-shares", "equal");
pub const PLACE: Article = Article::lasting(2, "prizes-by-place", "place");
pub const LIMIT: Article = Article::lasting(3, "prize-limit", "limit");
pub const MINIMUM: Article = Article::lasting(4, "least-prize", "minimum");

const OTHER_SYSTEM: [(Mistake, System); 3] = [
    (Mistake::new("by-place", PLACE), System::Place),
    (Mistake::new("in-equal-shares", HORT), System::Equal),
    (Mistake::new("by-hort", EQUAL), System::Hort),
];
const AMONG_WINNERS_ONLY: Mistake = Mistake::new("among-winners-only", EQUAL);
const OWN_NOT_HALVED: Mistake = Mistake::new("own-not-halved", HORT);
const SHARE_NOT_HALVED: Mistake = Mistake::new("share-not-halved", HORT);
const LIMIT_IGNORED: Mistake = Mistake::new("limit-ignored", LIMIT);
const MINIMUM_IGNORED: Mistake = Mistake::new("minimum-ignored", MINIMUM);
const DROPPED_AT_ONCE: Mistake = Mistake::new("dropped-at-once", MINIMUM);

pub static MISTAKES: [Mistake; 9] = [
    OTHER_SYSTEM[0].0,
    OTHER_SYSTEM[1].0,
    OTHER_SYSTEM[2].0,
    AMONG_WINNERS_ONLY,
    OWN_NOT_HALVED,
    SHARE_NOT_HALVED,
    LIMIT_IGNORED,
    MINIMUM_IGNORED,
    DROPPED_AT_ONCE,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Place,
    Equal,
    Hort,
}

impl System {
    pub const ALL: [System; 3] = [System::Place, System::Equal, System::Hort];

    pub fn article(self) -> Article {
        [PLACE, EQUAL, HORT][self as usize]
    }

    pub fn key(self) -> &'static str {
        self.article().number
    }

    pub fn named(text: &str) -> Option<System> {
        System::ALL
            .into_iter()
            .find(|own| means(&key_form(text), own.article().slug))
    }
}

#[derive(Clone, Debug)]
pub struct PrizeList {
    pub system: System,
    pub prizes: Vec<i64>,
    /// From the first place down.
    pub scores: Vec<Score>,
    pub limit: Option<usize>,
    pub minimum: Option<i64>,
}

/// Players on equal points who have some money to share.
#[derive(Clone, Debug)]
pub struct Group {
    /// Counted from 0, and without those past the limit.
    pub places: Range<usize>,
    pub is_cut_by_limit: bool,
    pub pool: i64,
    /// For each time that the minimum dropped someone: how many were in, and what the last would have had.
    pub dropped: Vec<(usize, i64)>,
    /// How many share in the end.
    pub sharing: usize,
}

impl Group {
    pub fn share(&self) -> i64 {
        rounded(self.pool, self.sharing as i64)
    }
}

impl PrizeList {
    pub fn checked(self) -> Result<PrizeList, Fault> {
        let rising = self.scores.windows(2).position(|pair| pair[0] < pair[1]);
        match rising {
            _ if self.prizes.len().max(self.scores.len()) > MAX_PLAYERS => {
                Err(fault!("prize-too-many", most = MAX_PLAYERS))
            }
            Some(place) => Err(Fault::new(msg!("prize-out-of-order", place = place + 2))),
            None => Ok(self),
        }
    }

    fn reach(&self, reading: Reading) -> usize {
        self.limit
            .filter(|_| !reading.makes(LIMIT_IGNORED))
            .unwrap_or(usize::MAX)
    }

    pub fn own_prize(&self, place: usize) -> i64 {
        self.prizes.get(place).copied().unwrap_or(0)
    }

    pub fn groups(&self, reading: Reading) -> Vec<Group> {
        let (mut all, mut start) = (Vec::new(), 0);
        for tied in self.scores.chunk_by(|a, b| a == b) {
            let end = start + tied.len();
            let places = start..end.min(self.reach(reading));
            let pool = places.clone().map(|place| self.own_prize(place)).sum();
            let (sharing, is_cut_by_limit) = (places.len(), places.end < end);
            all.extend((pool > 0).then(|| {
                self.narrowed(
                    Group {
                        places,
                        is_cut_by_limit,
                        pool,
                        dropped: Vec::new(),
                        sharing,
                    },
                    reading,
                )
            }));
            start = end;
        }
        all
    }

    /// Drops the last player for as long as that one would get less than the minimum.
    fn narrowed(&self, mut group: Group, reading: Reading) -> Group {
        let start = group.places.start;
        let winners = group
            .places
            .clone()
            .rposition(|place| self.own_prize(place) > 0)
            .map_or(0, |at| at + 1);
        if reading.makes(AMONG_WINNERS_ONLY) {
            group.sharing = winners;
        }
        let minimum = self
            .minimum
            .filter(|_| !reading.makes(MINIMUM_IGNORED))
            .unwrap_or(0);
        while group.sharing > winners {
            let (sum, count) = self.due(
                start + group.sharing - 1,
                (group.pool, group.sharing as i64),
                reading,
            );
            if sum >= minimum * count {
                break;
            }
            group.dropped.push((group.sharing, rounded(sum, count)));
            group.sharing = if reading.makes(DROPPED_AT_ONCE) {
                winners
            } else {
                group.sharing - 1
            };
        }
        group
    }

    /// The share and the result are each a sum and what it is divided by.
    pub fn due(&self, place: usize, (pool, count): (i64, i64), reading: Reading) -> (i64, i64) {
        let mistaken = OTHER_SYSTEM.into_iter().find(|own| reading.makes(own.0));
        let own = self.own_prize(place) * count;
        match mistaken.map_or(self.system, |own| own.1) {
            System::Place => (own, count),
            System::Equal => (pool, count),
            System::Hort if reading.makes(OWN_NOT_HALVED) => (2 * own + pool, 2 * count),
            System::Hort if reading.makes(SHARE_NOT_HALVED) => (own + 2 * pool, 2 * count),
            System::Hort => (own + pool, 2 * count),
        }
    }

    /// For each place.
    pub fn amounts(&self, groups: &[Group], reading: Reading) -> Vec<i64> {
        let mut all = vec![0; self.scores.len()];
        for group in groups {
            for place in group.places.clone().take(group.sharing) {
                let (sum, count) = self.due(place, (group.pool, group.sharing as i64), reading);
                all[place] = if group.places.len() == 1 {
                    group.pool
                } else {
                    rounded(sum, count)
                };
            }
        }
        all
    }

    /// Whether a group has a share to work out.
    pub fn is_shared(&self, group: &Group) -> bool {
        group.places.len() > 1 && self.system != System::Place
    }
}
