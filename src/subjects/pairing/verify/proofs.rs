//! The proofs that a trace gives of what cannot be done. Several can be right, so they are checked
//! and not worked out.

use super::players::{Players, Rank, without};
use crate::document::{Message, msg};
use crate::subjects::pairing::rules::Bar;
use crate::subjects::pairing::trace::DeadEnd;
use crate::tournament::PlayerId;

impl Players<'_> {
    /// The ranks of those whom a proof names, each of whom must be a different one of `among`.
    fn named(&self, named: &[PlayerId], among: &[Rank]) -> Result<Vec<Rank>, Message> {
        (self.ranks(named))
            .filter(|ranks| without(among, ranks).len() + ranks.len() == among.len())
            .ok_or_else(|| msg!("verify-proof-strangers"))
    }

    fn outside_game(&self, a: Rank, b: Rank) -> Message {
        msg!(
            "verify-proof-may-meet",
            player = self.id(a),
            other = self.id(b)
        )
    }

    /// An opponent whom none of the players may meet has no place in a proof.
    fn check_opponents(&self, players: &[Rank], opponents: &[Rank]) -> Result<(), Message> {
        let is_idle = |&&b: &&Rank| !players.iter().any(|&a| self.may_meet(a, b));
        match opponents.iter().find(is_idle) {
            Some(&idle) => Err(msg!("verify-proof-idle", player = self.id(idle))),
            None => Ok(()),
        }
    }

    /// That an odd group of `players` may meet no others of them.
    fn check_group(&self, group: &[PlayerId], players: &[Rank]) -> Result<(), Message> {
        if group.len().is_multiple_of(2) {
            return Err(msg!("verify-proof-even-group"));
        }
        let group = self.named(group, players)?;
        for b in without(players, &group) {
            if let Some(&a) = group.iter().find(|&&a| self.may_meet(a, b)) {
                return Err(self.outside_game(a, b));
            }
        }
        Ok(())
    }

    /// That `left` cannot finish the round.
    pub fn check_dead_end(&self, left: &[Rank], proof: &DeadEnd) -> Result<(), Message> {
        let members = self.named(&proof.players(), left)?;
        let opponents = self.named(&proof.opponents, &without(left, &members))?;
        let claim = Some((proof.groups.clone(), without(left, &opponents)));
        if let Some((groups, others)) = claim
            .as_ref()
            .filter(|_| *self.kept_apart.borrow() != claim)
        {
            (groups.iter()).try_for_each(|group| self.check_group(group, others))?;
            self.kept_apart.replace(claim);
        }
        self.check_opponents(&members, &opponents)?;
        let has_bye = self.is_odd() && members.iter().any(|&rank| self.may_have_bye(rank));
        if proof.bye != has_bye {
            return Err(msg!("verify-proof-bye"));
        }
        enough(proof.groups.len(), opponents.len() + usize::from(has_bye))
    }

    /// That `players` of S1 cannot all meet someone of S2. Gives what keeps them from the rest.
    pub fn check_shortage(
        &self,
        [s1, s2]: [&[Rank]; 2],
        players: &[PlayerId],
        opponents: &[PlayerId],
    ) -> Result<Vec<Bar>, Message> {
        let (players, opponents) = (self.named(players, s1)?, self.named(opponents, s2)?);
        enough(players.len(), opponents.len())?;
        self.check_opponents(&players, &opponents)?;
        let others = without(s2, &opponents);
        let games = (players.iter()).flat_map(|&a| others.iter().map(move |&b| (a, b)));
        (games.map(|(a, b)| self.bar(a, b).ok_or_else(|| self.outside_game(a, b)))).collect()
    }
}

fn enough(needed: usize, places: usize) -> Result<(), Message> {
    match needed > places {
        true => Ok(()),
        false => Err(msg!("verify-proof-count", needed, places)),
    }
}
