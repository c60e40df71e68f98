//! Players, results and scoring. Only a valid tournament can be built.

mod acceleration;
mod dated;
mod history;
mod irregular;
mod pairing;
mod particulars;
mod position;
mod ranking;
mod record;
mod scoring;
mod time_control;
mod units;
mod validation;

pub(crate) use acceleration::BakuDoubt;
pub(crate) use history::RoundFault;
pub(crate) use pairing::{Attempt, GivenPair, Placement, each_once};
pub use pairing::{Board, Pairing};
pub(crate) use particulars::{Background, Cycles, Date, Federation, Particulars, Sex};
pub use position::Position;
pub(crate) use position::{Part, PastRound, Standing};
pub(crate) use ranking::{RankingTerms, System, TiebreakRules};
pub(crate) use record::*;
pub(crate) use scoring::Scoring;
pub(crate) use time_control::{Period, TimeControl};
pub use units::{Colour, Edition, PlayerId, Round, Score};
pub(crate) use validation::{Defect, MAX_PLAYERS, MAX_ROUNDS};

/// A tournament whose records agree with one another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    draft: Draft,
    /// Each player's place in the initial ranking, indexed by pairing number.
    places: Vec<usize>,
}

impl Tournament {
    /// Validates a draft, reporting every defect at once.
    pub(crate) fn new(mut draft: Draft) -> Result<Tournament, Vec<Defect>> {
        let defects = validation::defects(&draft);
        if !defects.is_empty() {
            return Err(defects);
        }
        draft.settle();
        let numbers = draft.players.iter().map(|player| usize::from(player.id.0));
        let mut places = vec![0; numbers.clone().max().unwrap_or(0) + 1];
        for (place, number) in numbers.enumerate() {
            places[number] = place;
        }
        Ok(Tournament { draft, places })
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }

    pub(crate) fn into_draft(self) -> Draft {
        self.draft
    }

    /// The edition of the rules under which it is paired.
    pub fn edition(&self) -> Edition {
        self.draft.edition
    }

    /// The same tournament under another edition of the rules.
    #[must_use]
    pub fn with_edition(mut self, edition: Edition) -> Tournament {
        self.draft.edition = edition;
        self
    }

    /// The same tournament with this number of rounds, for a file that states none. It is never
    /// set below the number of rounds recorded, nor above 99.
    #[must_use]
    pub fn with_total_rounds(mut self, total: Round) -> Tournament {
        let recorded = Round::after(self.draft.rounds.len().saturating_sub(1));
        self.draft.total_rounds = Some(total.clamp(recorded, Round(MAX_ROUNDS)));
        self
    }

    pub(crate) fn titled(mut self, title: Option<&str>) -> Tournament {
        self.draft.title = title.map(str::to_owned);
        self
    }

    /// Without what only ratings and titles depend on.
    pub(crate) fn without_particulars(mut self) -> Tournament {
        self.draft.particulars = Particulars::default();
        for player in &mut self.draft.players {
            player.background = Background::default();
        }
        let games = (self.draft.rounds.iter_mut()).flat_map(|record| &mut record.games);
        games.for_each(|game| game.is_unrated = false);
        self
    }

    /// Its players, and the rounds that it records.
    pub(crate) fn size(&self) -> (usize, usize) {
        (self.draft.players.len(), self.draft.rounds.len())
    }

    /// The round after the last one recorded.
    pub fn next_round(&self) -> Round {
        self.draft.next_round()
    }

    /// Where the number of rounds is not stated, sets it to the last round that is recorded or for
    /// which a bye is announced, and returns it.
    pub(crate) fn infer_total_rounds(&mut self) -> Option<Round> {
        if self.draft.total_rounds.is_some() {
            return None;
        }
        let recorded = Round::after(self.draft.rounds_begun().checked_sub(1)?);
        // Some programs mark an absence in one round too many; none gives points there.
        let byes = (self.draft.announced.iter()).filter(|(_, bye)| bye.kind != ByeKind::ZeroPoint);
        self.draft.total_rounds = byes.map(|&(round, _)| round).chain([recorded]).max();
        self.draft.total_rounds
    }

    /// Lets `sort` put the games of each round in another order.
    pub(crate) fn with_games_sorted(mut self, sort: impl Fn(Round, &mut [Game])) -> Tournament {
        for (index, record) in self.draft.rounds.iter_mut().enumerate() {
            sort(Round::after(index), &mut record.games);
        }
        self
    }

    /// How a recorded round was in fact paired.
    pub(crate) fn recorded_pairing(&self, round: Round) -> Option<Attempt> {
        let index = usize::from(round.0).checked_sub(1)?;
        let record = self.draft.rounds.get(index)?;
        let pairs = record.games.iter().map(|game| GivenPair {
            white: game.white,
            black: game.black,
            has_colours: game.has_colours,
        });
        Some(Attempt {
            pairs: pairs.collect(),
            byes: record.allocated_byes().collect(),
        })
    }

    /// The place in the initial ranking, from 0, of one of this tournament's players.
    pub(crate) fn place(&self, player: PlayerId) -> usize {
        self.places[usize::from(player.0)]
    }
}
