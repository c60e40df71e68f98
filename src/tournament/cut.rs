//! A tournament as it stood before one of its rounds.

use std::collections::HashMap;

use super::{Bye, ByeKind, Round, Tournament};

impl Tournament {
    /// Takes off `round` and all after it. Whoever sat that round out is announced for it, so that
    /// it is paired as before. A round that is not recorded changes nothing.
    #[must_use]
    pub(crate) fn cut_before(mut self, round: Round) -> Tournament {
        let Some(record) = self.draft.rounds.get(round.index()) else {
            return self;
        };
        let kinds: HashMap<_, _> = record
            .byes
            .iter()
            .map(|bye| (bye.player, bye.kind))
            .collect();
        let parts = self.draft.players.iter().zip(self.parts(record));
        let sat_out =
            parts.filter(|(player, (part, _))| !part.was_paired() && player.is_entered_in(round));
        let announced = sat_out.map(|(player, _)| {
            let kind = kinds.get(&player.id).copied().unwrap_or(ByeKind::ZeroPoint);
            (
                round,
                Bye {
                    player: player.id,
                    kind,
                },
            )
        });
        self.draft.announced = announced.collect();
        self.draft.initial_colour = Some(self.initial_colour());
        self.draft.rounds.truncate(round.index());
        self.draft.adjustments.retain(|change| change.round < round);
        self
    }
}
