//! Which games count for a norm, and which set of them gives one.

use std::cmp::Reverse;

use super::figures::{Figures, Game, Requirement, Terms};
use super::rules::*;
use crate::subject::Reading;
use crate::tournament::{ByeKind, Encounter, Opponent, Outcome, Round, Scorecard, Sex, System};

const LEAST_GAMES: usize = 9;
/// Far more than an event of 20 rounds has.
const MOST_SETS: usize = 100_000;

/// Why a round does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LeftOut {
    NotPlayed,
    NoFederation,
    Scoreless,
}

impl LeftOut {
    pub fn key(self) -> &'static str {
        ["unplayed", "federation", "scoreless"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    All,
    /// Eight games, and a point that was given in the ninth round.
    Eight,
    /// The last round's forfeit win stands as a lost game.
    Forfeit,
    Ignored,
}

impl Basis {
    pub fn key(self) -> &'static str {
        ["all", "eight", "forfeit", "ignored"][self as usize]
    }
}

/// One set of games, held against a title.
#[derive(Clone, Debug)]
pub struct Assessment {
    pub basis: Basis,
    pub ignored: Vec<Round>,
    pub games: Vec<Game>,
    pub figures: Figures,
    pub fails: Option<Requirement>,
}

/// One player's try for one title.
#[derive(Clone, Debug)]
pub struct Claim {
    pub terms: Terms,
    pub counted: Vec<Game>,
    pub left_out: Vec<(Round, LeftOut)>,
    pub system: System,
    /// The last round, if it was won by forfeit, as a lost game.
    forfeit: Option<Game>,
}

impl Claim {
    pub fn new(card: &Scorecard, title: Title, reading: Reading) -> Claim {
        let is_swiss = card.system == System::Swiss;
        let game = |round, opponent: &Opponent, outcome| {
            let is_known = !is_swiss && (opponent.number.is_some() || opponent.name.is_some());
            let first = card
                .rounds
                .iter()
                .find(|own| is_known && own.opponent.as_ref() == Some(opponent));
            match opponent.federation.as_ref() {
                Some(own) if own.as_str() == "NON" => Err(LeftOut::NoFederation),
                _ if opponent.is_scoreless && !is_swiss => Err(LeftOut::Scoreless),
                _ => Ok(Game {
                    round,
                    opponent: opponent.clone(),
                    identity: first.map_or(round, |own| own.round),
                    outcome,
                }),
            }
        };
        let (mut counted, mut left_out) = (Vec::new(), Vec::new());
        for own in &card.rounds {
            let found = match (&own.opponent, own.encounter) {
                (Some(opponent), Encounter::Played(outcome)) => game(own.round, opponent, outcome),
                (Some(opponent), Encounter::ForfeitWin) if reading.makes(FORFEIT_AS_WIN) => {
                    game(own.round, opponent, Outcome::Win)
                }
                _ => Err(LeftOut::NotPlayed),
            };
            match found {
                Ok(game) => counted.push(game),
                Err(reason) => left_out.push((own.round, reason)),
            }
        }
        let is_one_short = counted.len() == LEAST_GAMES - 1;
        let last = card
            .rounds
            .last()
            .filter(|own| is_one_short && own.encounter == Encounter::ForfeitWin);
        let is_given = |own| {
            matches!(
                own,
                Encounter::ForfeitWin | Encounter::Bye(ByeKind::PairingAllocated)
            )
        };
        let eight_will_do = is_one_short
            && card.rounds.len() == LEAST_GAMES
            && card.rounds.iter().any(|own| is_given(own.encounter));
        let player = &card.player;
        let has_womens_title = player
            .title
            .as_ref()
            .is_some_and(|own| own.starts_with('W'));
        let terms = Terms {
            title,
            reading,
            federation: player.background.federation.clone(),
            is_woman: player
                .background
                .sex
                .map_or(has_womens_title, |sex| sex == Sex::Female),
            is_exempt: card.is_exempt,
            is_double: counted.iter().any(|game| game.identity != game.round),
            least_games: LEAST_GAMES as i64 - i64::from(eight_will_do),
            first_raised: counted
                .iter()
                .min_by_key(|game| game.rating())
                .map(|game| game.identity),
        };
        Claim {
            forfeit: last
                .and_then(|own| game(own.round, own.opponent.as_ref()?, Outcome::Loss).ok()),
            system: card.system,
            terms,
            counted,
            left_out,
        }
    }

    fn assessed(&self, basis: Basis, games: &[&Game], ignored: Vec<Round>) -> Assessment {
        let figures = self.terms.figures(games);
        let games = games.iter().copied().cloned().collect();
        Assessment {
            basis,
            ignored,
            games,
            fails: self.terms.first_failure(&figures),
            figures,
        }
    }

    fn kept(&self, ignored: &[Round]) -> Vec<&Game> {
        self.counted
            .iter()
            .filter(|game| !ignored.contains(&game.round))
            .collect()
    }

    /// The counted games less these rounds, whether or not they may be ignored.
    pub fn without(&self, ignored: &[Round]) -> Assessment {
        let rounds = self.counted.iter().map(|game| game.round);
        let ignored = Vec::from_iter(rounds.filter(|own| ignored.contains(own)));
        let basis = match ignored.is_empty() {
            true if self.terms.least_games < LEAST_GAMES as i64 => Basis::Eight,
            true => Basis::All,
            false => Basis::Ignored,
        };
        self.assessed(basis, &self.kept(&ignored), ignored)
    }

    pub fn with_forfeit(&self) -> Option<Assessment> {
        let games = Vec::from_iter(self.counted.iter().chain([self.forfeit.as_ref()?]));
        Some(self.assessed(Basis::Forfeit, &games, Vec::new()))
    }

    /// The first set that gives a norm, or else all the counted games.
    pub fn best(&self) -> Assessment {
        let all = self.without(&[]);
        let others = || {
            self.with_forfeit()
                .filter(|own| own.fails.is_none())
                .or_else(|| self.ignoring(false).next())
        };
        all.fails.and_then(|_| others()).unwrap_or(all)
    }

    /// Every set that gives a norm.
    pub fn norms(&self) -> impl Iterator<Item = Assessment> {
        let plain = [self.without(&[])].into_iter().chain(self.with_forfeit());
        plain
            .filter(|own| own.fails.is_none())
            .chain(self.ignoring(true))
    }

    /// Whether so many games were played that not every set of them is tried.
    pub fn is_too_long(&self) -> bool {
        self.choices().nth(MOST_SETS).is_some()
    }

    /// In a round robin, nothing may be ignored unless the mix holds without that.
    pub fn may_ignore(&self) -> bool {
        let tests = || self.terms.tests(&self.terms.figures(&self.kept(&[])));
        let has_mix = || {
            tests()
                .iter()
                .all(|test| test.is_met() || !test.requirement.is_of_the_mix())
        };
        self.counted.len() > LEAST_GAMES
            && !self.terms.reading.makes(NOTHING_IGNORED)
            && (self.system == System::Swiss || has_mix())
    }

    /// Whether the rules let just these games be ignored.
    pub fn permits(&self, ignored: &[Round]) -> bool {
        let kept = self.kept(ignored);
        let last = kept
            .last()
            .map(|game| game.round)
            .filter(|_| self.system == System::Swiss);
        let is_beaten = |game: &Game| {
            let mut both = self
                .counted
                .iter()
                .filter(|own| own.identity == game.identity);
            both.all(|own| own.outcome == Outcome::Win && ignored.contains(&own.round))
        };
        let mut gone = self
            .counted
            .iter()
            .filter(|game| ignored.contains(&game.round));
        kept.len() == self.counted.len()
            || kept.len() >= LEAST_GAMES
                && self.may_ignore()
                && gone.all(|game| is_beaten(game) || last.is_some_and(|last| game.round > last))
    }

    /// The norms that ignore something, in the order of preference: all of them, or else only
    /// those that ignore the fewest games.
    fn ignoring(&self, wants_all: bool) -> impl Iterator<Item = Assessment> {
        let mut found: Vec<(Vec<Round>, Figures)> = Vec::new();
        for ignored in self.choices().take(MOST_SETS) {
            if !wants_all
                && found
                    .first()
                    .is_some_and(|first| first.0.len() < ignored.len())
            {
                break;
            }
            let figures = self.terms.figures(&self.kept(&ignored));
            if self.terms.first_failure(&figures).is_none() {
                found.push((ignored, figures));
            }
        }
        found.sort_by_key(|(ignored, own)| {
            (
                ignored.len(),
                Reverse((own.performance, own.average)),
                ignored.clone(),
            )
        });
        found.into_iter().map(|own| self.without(&own.0))
    }

    /// Each permitted choice of rounds to ignore that could reach the performance, the fewest first.
    fn choices(&self) -> impl Iterator<Item = Vec<Round>> {
        let spare = if self.may_ignore() {
            self.counted.len() - LEAST_GAMES
        } else {
            0
        };
        let tails = move |count| {
            0..=if self.system == System::Swiss {
                count
            } else {
                0
            }
        };
        let splits =
            (1..=spare).flat_map(move |count| tails(count).map(move |tail| (count - tail, tail)));
        splits.flat_map(|(earlier, tail)| self.choices_of(earlier, tail))
    }

    /// The last `tail` games, and so many of the games against beaten opponents before them.
    fn choices_of(&self, earlier: usize, tail: usize) -> impl Iterator<Item = Vec<Round>> {
        let (head, tail) = self.counted.split_at(self.counted.len() - tail);
        let is_any = self.terms.reading.makes(ANY_GAME_IGNORED);
        // To ignore the last game of the head is to have a longer tail.
        let open = &head[..head.len() - usize::from(self.system == System::Swiss)];
        let mut units: Vec<Vec<&Game>> = (open.iter().filter(|game| game.identity == game.round))
            .map(|first| {
                open.iter()
                    .filter(|game| game.identity == first.identity)
                    .collect()
            })
            .collect();
        units.retain(|games| is_any || games.iter().all(|game| game.outcome == Outcome::Win));
        units.sort_by_key(|games| games[0].rating());
        let sizes = Vec::from_iter(units.iter().map(Vec::len));
        let rounds = move |places: &[usize]| {
            let games = places
                .iter()
                .flat_map(|&at| units[at].iter().copied())
                .chain(tail);
            let mut rounds = Vec::from_iter(games.map(|game| game.round));
            rounds.sort_unstable();
            rounds
        };
        // Among single games, no choice gives a higher performance than the lowest opponents do.
        let is_hopeless = !is_any
            && !self.terms.is_double
            && (earlier > sizes.len() || {
                let best = self
                    .terms
                    .figures(&self.kept(&rounds(&Vec::from_iter(0..earlier))));
                best.performance < self.terms.title.performance
                    || best.average < self.terms.title.average
            });
        let counts = (earlier.div_ceil(if self.terms.is_double { 4 } else { 1 })..=earlier)
            .filter(move |_| !is_hopeless);
        let total = sizes.len();
        let chosen = counts.flat_map(move |count| combinations(total, count).take(MOST_SETS + 1));
        chosen
            .filter(move |places| places.iter().map(|&at| sizes[at]).sum::<usize>() == earlier)
            .map(move |places| rounds(&places))
    }
}

/// Each way to choose `count` of the places below `total`.
fn combinations(total: usize, count: usize) -> impl Iterator<Item = Vec<usize>> {
    let first = (count <= total).then(|| Vec::from_iter(0..count));
    std::iter::successors(first, move |last| {
        let moved = (0..count).rfind(|&at| last[at] < total - count + at)?;
        let rest = (last[moved] + 1..).take(count - moved);
        Some(last[..moved].iter().copied().chain(rest).collect())
    })
}

/// The card with this result in its last round. `None` unless that round has an opponent.
pub fn ending_in(card: &Scorecard, outcome: Outcome) -> Option<Scorecard> {
    let mut card = card.clone();
    card.rounds
        .last_mut()
        .filter(|last| last.opponent.is_some())?
        .encounter = Encounter::Played(outcome);
    Some(card)
}

/// The claim and its best set after each result of the last round, the worst result first.
pub fn outlook(
    card: &Scorecard,
    title: Title,
    reading: Reading,
) -> Option<Vec<(Outcome, Claim, Assessment)>> {
    let after = |outcome| {
        let claim = Claim::new(&ending_in(card, outcome)?, title, reading);
        let best = claim.best();
        Some((outcome, claim, best))
    };
    Outcome::WORST_FIRST.into_iter().map(after).collect()
}

/// The least result that gives a norm, as a word.
pub fn needed(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Loss) => "loss",
        Some(Outcome::Draw) => "draw",
        Some(Outcome::Win) => "win",
        None => "impossible",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::subject::Dice;
    use crate::tournament::{Background, Federation, PlayerId};

    /// Near an IM norm, in a Swiss or in one cycle or two.
    fn card(dice: &mut Dice, system: System, opponents: u16, cycles: usize) -> Scorecard {
        let mut card = Scorecard {
            system,
            ..Scorecard::alone(None, Background::default())
        };
        let opponent = |number| Opponent {
            number: Some(PlayerId(number)),
            rating: Some(if dice.chance(20) {
                dice.between(1700, 2100)
            } else {
                dice.between(2250, 2500)
            }),
            title: dice
                .pick(&[None, Some("FM"), Some("IM"), Some("IM")])
                .unwrap()
                .map(Into::into),
            federation: Federation::named(dice.pick(&["ARM", "GER", "IRI"]).unwrap()),
            ..Opponent::default()
        };
        let all = Vec::from_iter((1..=opponents).map(opponent));
        for opponent in all.iter().cycle().take(cycles * all.len()) {
            let outcome = dice
                .pick(&[Outcome::Loss, Outcome::Draw, Outcome::Win, Outcome::Win])
                .unwrap();
            let outcome = if opponent.rating < Some(2200) {
                Outcome::Win
            } else {
                outcome
            };
            card.add(Some(opponent.clone()), Encounter::Played(outcome));
        }
        card
    }

    #[test]
    fn the_search_finds_what_trying_every_set_finds() {
        let (dice, mut by_ignoring) = (&mut Dice::new(1, "norms"), [0; 3]);
        let shapes = [
            (System::Swiss, 12, 1),
            (System::RoundRobin, 11, 1),
            (System::RoundRobin, 6, 2),
        ];
        for (shape, (system, opponents, cycles)) in shapes.into_iter().enumerate().cycle().take(240)
        {
            let claim = Claim::new(
                &card(dice, system, opponents, cycles),
                Title::ALL[1],
                Reading::RIGHT,
            );
            let masks = (0..1_u32 << claim.counted.len()).filter(|mask| mask.count_ones() <= 3);
            let sets = masks.map(|mask| {
                Vec::from_iter((0..12).filter(|at| mask >> at & 1 == 1).map(Round::after))
            });
            let sets = sets
                .filter(|own| claim.permits(own))
                .map(|own| claim.without(&own));
            let mut norms = Vec::from_iter(sets.filter(|own| own.fails.is_none()));
            norms.sort_by_key(|own| {
                (
                    own.ignored.len(),
                    -own.figures.performance,
                    -own.figures.average,
                    own.ignored.clone(),
                )
            });
            let expected = Vec::from_iter(norms.into_iter().map(|own| own.ignored));
            assert_eq!(
                Vec::from_iter(claim.norms().map(|own| own.ignored)),
                expected
            );
            let best = claim.best();
            assert_eq!(
                best.fails.is_none().then_some(&best.ignored),
                expected.first()
            );
            by_ignoring[shape] += usize::from(!best.ignored.is_empty());
        }
        assert!(
            by_ignoring.iter().all(|&count| count > 0),
            "{by_ignoring:?}"
        );
    }
}
