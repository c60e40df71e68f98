//! One player's opponents and results, from which a rating or a norm is worked out.

use super::{
    Background, ByeKind, Colour, Federation, GameResult, Outcome, Particulars, Player, PlayerId,
    Round, Score, System, Tournament,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scorecard {
    /// On a card that stands alone, the number is 0.
    pub player: Player,
    pub past: RatingPast,
    pub particulars: Particulars,
    pub system: System,
    /// Whether the event frees the player from a norm's rules on federations.
    pub is_exempt: bool,
    /// Every round of the event. Those that are still to be paired are pending, with no opponent.
    pub rounds: Vec<ScoredRound>,
}

/// What no tournament's file shows of a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RatingPast {
    /// The highest rating that was ever published.
    pub peak: Option<u16>,
    pub earlier_games: Option<u16>,
    /// Those of the whole month, with this event's.
    pub month_games: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ScoredRound {
    pub round: Round,
    pub opponent: Option<Opponent>,
    pub encounter: Encounter,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Opponent {
    pub number: Option<PlayerId>,
    pub name: Option<String>,
    pub rating: Option<u16>,
    pub national_rating: Option<u16>,
    pub title: Option<String>,
    pub federation: Option<Federation>,
    /// Unrated, and with no points against rated players in this event.
    pub is_scoreless: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encounter {
    Played(Outcome),
    /// It has a result, but the arbiter has marked it as not to be rated.
    Unrated(Outcome),
    ForfeitWin,
    ForfeitLoss,
    Bye(ByeKind),
    Pending,
}

impl Outcome {
    pub const WORST_FIRST: [Outcome; 3] = [Outcome::Loss, Outcome::Draw, Outcome::Win];

    /// For ratings and norms, whatever the event gives.
    pub fn points(self) -> Score {
        match self {
            Outcome::Win => Score::ONE,
            Outcome::Draw => Score::HALF,
            Outcome::Loss => Score::ZERO,
        }
    }
}

impl Encounter {
    pub fn is_at_the_board(self) -> bool {
        matches!(self, Encounter::Played(_) | Encounter::Unrated(_))
    }

    fn of(result: GameResult, colour: Colour, is_unrated: bool) -> Encounter {
        match (result, colour) {
            (GameResult::Played(own, _), Colour::White)
            | (GameResult::Played(_, own), Colour::Black) => match is_unrated {
                true => Encounter::Unrated(own),
                false => Encounter::Played(own),
            },
            (GameResult::Forfeit(winner), _) if winner == Some(colour) => Encounter::ForfeitWin,
            (GameResult::Forfeit(_), _) => Encounter::ForfeitLoss,
            (GameResult::Pending | GameResult::Adjourned, _) => Encounter::Pending,
        }
    }
}

impl Scorecard {
    /// Of a Swiss event about which nothing is known.
    pub fn alone(rating: Option<u16>, background: Background) -> Scorecard {
        Scorecard {
            player: Player {
                rating,
                background,
                ..Player::numbered(PlayerId(0))
            },
            past: RatingPast::default(),
            particulars: Particulars::default(),
            system: System::Swiss,
            is_exempt: false,
            rounds: Vec::new(),
        }
    }

    pub fn add(&mut self, opponent: Option<Opponent>, encounter: Encounter) {
        let round = Round::after(self.rounds.len());
        self.rounds.push(ScoredRound {
            round,
            opponent,
            encounter,
        });
    }

    pub fn number(&self) -> Option<PlayerId> {
        Some(self.player.id).filter(|id| id.0 > 0)
    }
}

impl Tournament {
    /// In the order of the initial ranking.
    pub(crate) fn scorecards(&self) -> Vec<Scorecard> {
        let draft = self.draft();
        let mut cards = Vec::from_iter(draft.players.iter().map(|player| Scorecard {
            player: player.clone(),
            particulars: draft.particulars.clone(),
            system: draft.ranking.system,
            ..Scorecard::alone(None, Background::default())
        }));
        let opponents = self.as_opponents();
        for (index, record) in draft.rounds.iter().enumerate() {
            (cards.iter_mut()).for_each(|card| card.add(None, Encounter::Bye(ByeKind::ZeroPoint)));
            for bye in &record.byes {
                cards[self.place(bye.player)].rounds[index].encounter = Encounter::Bye(bye.kind);
            }
            for game in &record.games {
                let [white, black] = game.players().map(|player| self.place(player));
                for (own, other, colour) in
                    [(white, black, Colour::White), (black, white, Colour::Black)]
                {
                    let scored = &mut cards[own].rounds[index];
                    scored.opponent = Some(opponents[other].clone());
                    scored.encounter = Encounter::of(game.result, colour, game.is_unrated);
                }
            }
        }
        for _ in draft.rounds.len()..draft.total_rounds.map_or(0, |total| total.0.into()) {
            (cards.iter_mut()).for_each(|card| card.add(None, Encounter::Pending));
        }
        cards
    }

    fn as_opponents(&self) -> Vec<Opponent> {
        let draft = self.draft();
        let mut all = Vec::from_iter(draft.players.iter().map(|player| Opponent {
            number: Some(player.id),
            name: player.name.clone(),
            rating: player.rating,
            national_rating: None,
            title: player.title.clone(),
            federation: player.background.federation.clone(),
            is_scoreless: player.rating.is_none(),
        }));
        for game in draft.rounds.iter().flat_map(|round| &round.games) {
            if let GameResult::Played(of_white, of_black) = game.result {
                let [white, black] = game.players().map(|player| self.place(player));
                for (own, other, outcome) in [(white, black, of_white), (black, white, of_black)] {
                    all[own].is_scoreless &=
                        outcome == Outcome::Loss || all[other].rating.is_none();
                }
            }
        }
        all
    }
}
