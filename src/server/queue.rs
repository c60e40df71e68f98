//! Keeps slow work out of the way of quick work, and one computer out of the way of the others.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::site::Lane;

/// Something scarce, of which one address may hold three quarters.
pub(super) struct Supply {
    whole: Arc<Semaphore>,
    share: usize,
    shares: Mutex<HashMap<IpAddr, Arc<Semaphore>>>,
}

/// Part of a [`Supply`], which goes back when this is dropped.
pub(super) type Held = [OwnedSemaphorePermit; 2];

impl Supply {
    fn new(amount: usize) -> Supply {
        Supply {
            whole: Arc::new(Semaphore::new(amount)),
            share: amount / 4 * 3,
            shares: Mutex::default(),
        }
    }

    fn share_of(&self, address: IpAddr) -> Arc<Semaphore> {
        let mut shares = self.shares.lock().unwrap_or_else(PoisonError::into_inner);
        // Whoever holds part of a share, or waits for it, has a reference to it.
        shares.retain(|_, share| Arc::strong_count(share) > 1);
        let new = || Arc::new(Semaphore::new(self.share));
        shares.entry(address).or_insert_with(new).clone()
    }

    pub fn try_take(&self, address: IpAddr, amount: usize) -> Option<Held> {
        let amount = u32::try_from(amount).ok()?;
        let take = |from: Arc<Semaphore>| from.try_acquire_many_owned(amount).ok();
        Some([take(self.share_of(address))?, take(self.whole.clone())?])
    }

    pub async fn wait_for_one(&self, address: IpAddr) -> Option<Held> {
        let own = self.share_of(address).acquire_owned().await.ok()?;
        Some([own, self.whole.clone().acquire_owned().await.ok()?])
    }
}

/// What the requests of one lane compete for.
pub(super) struct Queue {
    /// Taken as a body arrives, so that a request which sends nothing holds nothing.
    pub bytes: Supply,
    /// For whole requests, whether waiting or being worked on.
    pub places: Supply,
    pub workers: Supply,
}

pub(super) struct Queues {
    pages: Queue,
    exercises: Queue,
    searches: Queue,
    uploads: Queue,
}

impl Queues {
    pub fn new() -> Queues {
        let queue = |lane: Lane, places: usize, workers| Queue {
            bytes: Supply::new(places * lane.most_bytes()),
            places: Supply::new(places),
            workers: Supply::new(workers),
        };
        Queues {
            pages: queue(Lane::Pages, 2_000, 4),
            exercises: queue(Lane::Exercises, 500, 8),
            searches: queue(Lane::Searches, 200, 4),
            uploads: queue(Lane::Uploads, 16, 4),
        }
    }

    pub fn of(&self, lane: Lane) -> &Queue {
        match lane {
            Lane::Pages => &self.pages,
            Lane::Exercises => &self.exercises,
            Lane::Searches => &self.searches,
            Lane::Uploads => &self.uploads,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_leaves_a_quarter_to_the_others() {
        let [ann, ben, cem] = [1, 2, 3].map(|last| IpAddr::from([127, 0, 0, last]));
        let supply = Supply::new(16);
        let anns = supply.try_take(ann, 12).unwrap();
        assert!(supply.try_take(ann, 1).is_none());
        let bens = supply.try_take(ben, 4).unwrap();
        assert!(supply.try_take(cem, 1).is_none());
        drop((anns, bens));
        assert!(supply.try_take(cem, 12).is_some());
        assert_eq!(supply.shares.lock().unwrap().len(), 1);
    }
}
