//! What the definitions say about one player.

use std::cmp::Ordering;

use serde::Serialize;
use swisstrace::{Colour, Edition, Score};

use super::Misreading::{self, *};
use super::{Entrant, Facts, Id, Part, PastRound};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Strength {
    Mild,
    Strong,
    Absolute,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Preference {
    pub colour: Colour,
    pub strength: Strength,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Float {
    Down,
    Up,
}

#[derive(Clone, Debug)]
pub(crate) struct Card {
    pub id: Id,
    /// The place in the initial ranking.
    pub place: usize,
    /// The number whose parity gives the initial colour.
    pub colour_number: usize,
    pub score: Score,
    pub points: Score,
    pub opponents: Vec<Id>,
    pub colour_in_round: Vec<Option<Colour>>,
    /// Played games only, oldest first.
    pub colours: Vec<Colour>,
    pub difference: i32,
    pub preference: Option<Preference>,
    /// Last round, then the round before.
    pub floats: [Option<Float>; 2],
    /// The rounds that keep this player from the bye.
    pub bye_bars: Vec<usize>,
    pub unplayed: usize,
    pub topscorer: bool,
}

/// Reads cards off the facts.
pub(super) struct Reader<'a> {
    pub facts: &'a Facts,
    pub misreading: Option<Misreading>,
}

impl Reader<'_> {
    pub fn card(&self, place: usize) -> Card {
        let entrant = &self.facts.players[place];
        let history = || entrant.history.iter();
        let colour_in_round: Vec<_> = history().map(|past| self.colour(entrant, past)).collect();
        let colours: Vec<Colour> = colour_in_round.iter().flatten().copied().collect();
        let difference = colours.iter().map(|&colour| step(colour)).sum();
        let barring = (1..).zip(history()).filter(|(_, past)| self.bars_bye(past));
        Card {
            id: entrant.player,
            place,
            colour_number: self.colour_number(place),
            score: entrant.score,
            points: entrant.points,
            opponents: history().filter_map(|past| self.opponent(past)).collect(),
            preference: self.preference(&colours, difference),
            colour_in_round,
            colours,
            difference,
            floats: self.floats(entrant),
            bye_bars: barring.map(|(round, _)| round).collect(),
            unplayed: history().filter(|past| self.is_unplayed(past)).count(),
            topscorer: self.is_topscorer(entrant),
        }
    }

    fn misreads(&self, misreading: Misreading) -> bool {
        self.misreading == Some(misreading)
    }

    fn opponent(&self, past: &PastRound) -> Option<Id> {
        match past.part {
            Part::Game { opponent, .. } => Some(opponent),
            part if self.misreads(ForfeitIsAMeeting) => part.forfeited_with(),
            _ => None,
        }
    }

    fn colour(&self, entrant: &Entrant, past: &PastRound) -> Option<Colour> {
        match past.part {
            Part::Game { colour, .. } => Some(colour),
            part if self.misreads(ForfeitGivesAColour) => {
                let is_lower = entrant.player < part.forfeited_with()?;
                Some(if is_lower {
                    Colour::White
                } else {
                    Colour::Black
                })
            }
            _ => None,
        }
    }

    fn preference(&self, colours: &[Colour], difference: i32) -> Option<Preference> {
        let alternating = colours.last()?.opposite();
        let evening = if difference > 0 {
            Colour::Black
        } else {
            Colour::White
        };
        let twice_running = colours.ends_with(&[alternating.opposite(); 2]);
        let (colour, strength) = match difference.abs() {
            _ if twice_running && self.misreads(LastTwoGamesBeforeDifference) => {
                (alternating, Strength::Absolute)
            }
            2.. => (evening, Strength::Absolute),
            _ if twice_running => (alternating, Strength::Absolute),
            1 => (evening, Strength::Strong),
            _ => (alternating, Strength::Mild),
        };
        Some(Preference { colour, strength })
    }

    fn floats(&self, entrant: &Entrant) -> [Option<Float>; 2] {
        let back = |rounds| self.float(entrant, entrant.history.len().checked_sub(rounds)?);
        if self.misreads(LaterFloatCancelsEarlier) && back(1).is_some() {
            return [back(1), None];
        }
        [back(1), back(2)]
    }

    fn float(&self, entrant: &Entrant, round: usize) -> Option<Float> {
        let past = entrant.history[round];
        let opponent = match past.part {
            Part::Game { opponent, .. } => Some(opponent),
            part if self.misreads(ForfeitFloatsByScore) => part.forfeited_with(),
            _ => None,
        };
        let Some(opponent) = opponent else {
            let is_2017 = self.facts.rules == Edition::Dutch2017;
            let always = is_2017 != self.misreads(FloatsOfTheOtherEdition);
            let down = always || past.part == Part::PairingBye || past.scored > self.facts.loss;
            return down.then_some(Float::Down);
        };
        let score = |entrant: &Entrant| -> Score {
            if self.misreads(FloatsByStandings) {
                return entrant.history[..round].iter().map(|p| p.scored).sum();
            }
            entrant.history[round].score_before
        };
        match score(entrant).cmp(&score(self.facts.entrant(opponent))) {
            Ordering::Greater => Some(Float::Down),
            Ordering::Less => Some(Float::Up),
            Ordering::Equal => None,
        }
    }

    fn bars_bye(&self, past: &PastRound) -> bool {
        let is_2026 = self.facts.rules == Edition::Dutch2026;
        match past.part {
            Part::Game { .. } => false,
            Part::PairingBye | Part::ForfeitWin { .. } => true,
            _ => is_2026 != self.misreads(ByeBarOfTheOtherEdition) && past.scored >= self.facts.win,
        }
    }

    fn is_unplayed(&self, past: &PastRound) -> bool {
        match past.part {
            Part::Game { .. } => false,
            Part::Absent => !self.misreads(UnplayedWithoutAbsences),
            part if part.forfeited_with().is_some() => !self.misreads(UnplayedWithoutForfeits),
            _ => true,
        }
    }

    fn is_topscorer(&self, entrant: &Entrant) -> bool {
        let score = match self.misreading {
            Some(TopscorersByStandings) => entrant.points,
            _ => entrant.score,
        };
        let rounds = match self.misreading {
            Some(TopscorerByAllRounds) => self.facts.total_rounds,
            _ => self.facts.total_rounds - 1,
        };
        let maximum: Score = (0..rounds).map(|_| self.facts.win).sum();
        let enough = match self.misreading {
            Some(TopscorerAtExactlyHalf) => score + score >= maximum,
            _ => score + score > maximum,
        };
        self.facts.round == self.facts.total_rounds && enough
    }

    fn colour_number(&self, place: usize) -> usize {
        let counts = |entrant: &&Entrant| match self.misreading {
            Some(NumberInTheFile) => true,
            Some(PlaceAmongThosePresent) => entrant.present,
            _ => entrant.present || entrant.history.iter().any(|past| !past.part.sat_out()),
        };
        self.facts.players[..=place].iter().filter(counts).count()
    }
}

/// What a game with this colour adds to the colour difference.
pub(super) fn step(colour: Colour) -> i32 {
    if colour == Colour::White { 1 } else { -1 }
}
