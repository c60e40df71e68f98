//! Seeded random tournaments of 5 to 12 players, paired by the literal engine.
//!
//! They have forfeits, byes of every kind, late entries, withdrawals, acceleration, prohibited pairs
//! and other point values. Some have wrong colours or wrong pairs in their history, which leads to
//! broken colour limits and to rounds that cannot be paired.

mod text;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use swisstrace::{Colour, Edition, Score};

use super::literal::{Entrant, Facts, Field, Id, Part, PastRound, Sheet, Solution};

/// A source of seeded chance.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Any pairing of these players, legal or not.
    pub fn sheet(&mut self, players: &[Id]) -> Sheet {
        let mut players = players.to_vec();
        players.sort_by_cached_key(|_| self.0.next_u32());
        let (boards, rest) = players.as_chunks();
        Sheet {
            boards: boards.to_vec(),
            bye: rest.first().copied(),
        }
    }
}

/// How many seeds a property test tries: `usual`, or more if `SWISSTRACE_SEEDS` says so.
pub(crate) fn seeds(usual: u64) -> std::ops::Range<u64> {
    let asked = std::env::var("SWISSTRACE_SEEDS").map(|n| n.parse().expect("a number of seeds"));
    0..usual.max(asked.unwrap_or(0))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Scoring {
    win: Score,
    draw: Score,
    loss: Score,
    bye: Score,
}

impl Scoring {
    const USUAL: Scoring = Scoring::of([100, 50, 0, 100]);
    const OTHERS: [Scoring; 5] = [
        Scoring::of([300, 100, 0, 300]),
        Scoring::of([200, 100, 0, 200]),
        Scoring::of([300, 200, 100, 300]),
        Scoring::of([100, 50, 0, 50]),
        Scoring::of([100, 50, 0, 0]),
    ];

    const fn of([win, draw, loss, bye]: [i32; 4]) -> Scoring {
        Scoring {
            win: Score::from_hundredths(win),
            draw: Score::from_hundredths(draw),
            loss: Score::from_hundredths(loss),
            bye: Score::from_hundredths(bye),
        }
    }
}

/// How often things happen in one tournament, in percent.
struct Habits {
    draws: usize,
    forfeits: usize,
    byes: usize,
    wrong_colours: usize,
    wrong_pairs: usize,
}

/// One round of a random tournament.
pub(crate) struct RandomRound {
    /// The position, from the generator's own record of points and scores.
    pub facts: Facts,
    /// The right pairing; `None` if there is none, which ends the tournament.
    pub right: Option<Sheet>,
    /// How the round was in fact paired.
    pub played: Sheet,
    /// What each entrant did, and the points for it.
    parts: Vec<(Part, Score)>,
}

impl RandomRound {
    /// The same histories with new scores and many prohibited pairs. This gives what real events
    /// seldom do: large brackets that need deep exchanges, and many MDPs on different scores.
    pub fn scrambled(&self, dice: &mut Dice) -> Facts {
        let mut facts = self.facts.clone();
        let (levels, share_lifted) = (dice.pick(&[1, 2, 3, 6]), dice.pick(&[30, 60, 100]));
        for entrant in &mut facts.players {
            let halves = if dice.percent(share_lifted) {
                dice.below(levels)
            } else {
                0
            };
            entrant.score = Score::from_hundredths(50 * halves as i32);
        }
        if dice.percent(30) {
            // A final round in which a low score is enough for a topscorer.
            (facts.total_rounds, facts.win) = (facts.round, Score::from_hundredths(10));
        }
        let (size, share_apart) = (facts.players.len() as Id, dice.pick(&[10, 30, 50, 65]));
        let pairs = (1..=size).flat_map(|a| (a + 1..=size).map(move |b| vec![a, b]));
        facts.prohibited = pairs.filter(|_| dice.percent(share_apart)).collect();
        facts
    }
}

pub(crate) struct RandomTournament {
    pub edition: Edition,
    pub rounds: Vec<RandomRound>,
    size: Id,
    total_rounds: u8,
    initial_colour: Colour,
    scoring: Scoring,
    /// For each round from the first, the virtual points of the upper group.
    virtual_points: Vec<Score>,
    prohibited: Vec<Vec<Id>>,
}

impl RandomTournament {
    /// Even seeds are paired by the 2017 rules, odd seeds by those of 2026.
    pub fn new(seed: u64) -> RandomTournament {
        let dice = &mut Dice::new(seed);
        let mut tournament = RandomTournament::announce(seed, dice);
        let habits = Habits {
            draws: dice.pick(&[0, 15, 30, 60]),
            forfeits: dice.pick(&[0, 0, 5, 15]),
            byes: dice.pick(&[0, 0, 5, 15]),
            wrong_colours: dice.pick(&[0, 0, 0, 20, 50]),
            wrong_pairs: dice.pick(&[0, 0, 0, 30, 100]),
        };
        let last = usize::from(tournament.total_rounds);
        let stays: Vec<_> = (0..tournament.size)
            .map(|_| {
                let mut missed = || {
                    if dice.percent(habits.byes) {
                        dice.below(last)
                    } else {
                        0
                    }
                };
                missed()..last - missed()
            })
            .collect();
        for round in 0..last {
            let leave = |stay: &std::ops::Range<usize>| {
                let requested = dice.pick(&[Part::Absent, Part::HalfPointBye, Part::FullPointBye]);
                let requested = dice.percent(habits.byes).then_some(requested);
                if stay.contains(&round) {
                    requested
                } else {
                    Some(Part::Absent)
                }
            };
            let leaves: Vec<_> = stays.iter().map(leave).collect();
            if leaves.iter().filter(|leave| leave.is_none()).count() < 2
                || !tournament.play(&leaves, &habits, dice)
            {
                break;
            }
        }
        tournament
    }

    fn announce(seed: u64, dice: &mut Dice) -> RandomTournament {
        let size = dice.pick(&[5, 6, 7, 7, 8, 8, 9, 9, 9, 10, 10, 11, 11, 12]);
        let total_rounds = 3 + dice.below(usize::from(size) - 2);
        let scoring = if dice.percent(20) {
            dice.pick(&Scoring::OTHERS)
        } else {
            Scoring::USUAL
        };
        let accelerated = if dice.percent(15) {
            dice.pick(&[total_rounds.div_ceil(2), total_rounds])
        } else {
            0
        };
        let half_a_win = Score::from_hundredths(scoring.win.hundredths() / 2);
        let lift = |round| {
            if round < accelerated.div_ceil(2) {
                scoring.win
            } else {
                half_a_win
            }
        };
        let everyone: Vec<Id> = (1..=size).collect();
        let kept_apart = dice
            .sheet(&everyone)
            .boards
            .into_iter()
            .take(dice.pick(&[0, 0, 0, 0, 1, 2]));
        let mut prohibited: Vec<_> = kept_apart.map(|[a, b]| vec![a.min(b), a.max(b)]).collect();
        prohibited.sort();
        RandomTournament {
            edition: [Edition::Dutch2017, Edition::Dutch2026][(seed % 2) as usize],
            rounds: Vec::new(),
            size,
            total_rounds: total_rounds as u8,
            initial_colour: dice.pick(&[Colour::White, Colour::Black]),
            scoring,
            virtual_points: (0..accelerated).map(lift).collect(),
            prohibited,
        }
    }

    /// The last player of the group that acceleration lifts.
    fn last_lifted(&self) -> Id {
        2 * self.size.div_ceil(4)
    }

    fn facts(&self, leaves: &[Option<Part>]) -> Facts {
        let lift = self.virtual_points.get(self.rounds.len()).copied();
        let entrant = |player: Id| {
            let place = usize::from(player) - 1;
            let past = |round: &RandomRound| PastRound {
                part: round.parts[place].0,
                score_before: round.facts.players[place].score,
                scored: round.parts[place].1,
            };
            let history: Vec<PastRound> = self.rounds.iter().map(past).collect();
            let points: Score = history.iter().map(|past| past.scored).sum();
            let lift = lift.filter(|_| player <= self.last_lifted());
            let present = leaves[place].is_none();
            Entrant {
                player,
                present,
                points,
                score: points + lift.unwrap_or_default(),
                history,
            }
        };
        Facts {
            rules: self.edition,
            round: self.rounds.len() as u8 + 1,
            total_rounds: self.total_rounds,
            initial_colour: self.initial_colour,
            win: self.scoring.win,
            loss: self.scoring.loss,
            players: (1..=self.size).map(entrant).collect(),
            prohibited: self.prohibited.clone(),
        }
    }

    /// Adds a round, and says whether it could be paired.
    fn play(&mut self, leaves: &[Option<Part>], habits: &Habits, dice: &mut Dice) -> bool {
        let facts = self.facts(leaves);
        let solution = Solution::of(Field::new(facts.clone(), None));
        let played = solution
            .as_ref()
            .map(|right| as_played(right, habits, dice))
            .unwrap_or_default();
        let worth = |leave: &Option<Part>| match *leave {
            Some(Part::FullPointBye) => (Part::FullPointBye, self.scoring.win),
            Some(Part::HalfPointBye) => (Part::HalfPointBye, self.scoring.draw),
            Some(_) => (Part::Absent, Score::ZERO),
            None => (Part::PairingBye, self.scoring.bye),
        };
        let mut parts: Vec<_> = leaves.iter().map(worth).collect();
        for &[white, black] in &played.boards {
            [parts[usize::from(white) - 1], parts[usize::from(black) - 1]] =
                self.result([white, black], habits, dice);
        }
        let right = solution.as_ref().map(Solution::sheet);
        self.rounds.push(RandomRound {
            facts,
            right,
            played,
            parts,
        });
        solution.is_some()
    }

    fn result(
        &self,
        [white, black]: [Id; 2],
        habits: &Habits,
        dice: &mut Dice,
    ) -> [(Part, Score); 2] {
        let Scoring {
            win, draw, loss, ..
        } = self.scoring;
        if dice.percent(habits.forfeits) {
            let winner = dice.pick(&[Some(white), Some(black), Some(white), Some(black), None]);
            return [[white, black], [black, white]].map(|[player, opponent]| match winner {
                Some(winner) if winner == player => (Part::ForfeitWin { opponent }, win),
                _ => (Part::ForfeitLoss { opponent }, Score::ZERO),
            });
        }
        let decisive = dice.pick(&[[win, loss], [loss, win]]);
        let points = if dice.percent(habits.draws) {
            [draw; 2]
        } else {
            decisive
        };
        let game = |opponent, colour| Part::Game { opponent, colour };
        [
            (game(black, Colour::White), points[0]),
            (game(white, Colour::Black), points[1]),
        ]
    }
}

/// The right pairing, or one with the mistakes of a careless arbiter, who still avoids rematches.
fn as_played(right: &Solution, habits: &Habits, dice: &mut Dice) -> Sheet {
    let field = &right.field;
    let mut sheet = right.sheet();
    if dice.percent(habits.wrong_pairs) {
        let is_new = |&[a, b]: &[Id; 2]| !field.card(a).opponents.contains(&b);
        let mut tries = (0..20).map(|_| dice.sheet(&field.players()));
        if let Some(other) = tries.find(|other| other.boards.iter().all(is_new)) {
            let coloured = other.boards.iter().map(|&pair| field.colours(pair));
            let boards = coloured.map(|game| [game.white, game.black]).collect();
            sheet = Sheet { boards, ..other };
        }
    }
    for board in &mut sheet.boards {
        if dice.percent(habits.wrong_colours) {
            board.reverse();
        }
    }
    sheet
}
