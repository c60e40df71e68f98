//! Simulated tournaments, paired round by round by the binary and written as TRF.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::process::once;
use crate::scratch;

/// How an event goes. Chances are in hundredths.
#[derive(Clone, Copy)]
pub struct Plan {
    pub players: usize,
    pub rounds: usize,
    pub seed: u64,
    pub draws: u32,
    pub forfeits: u32,
    pub requested_byes: u32,
    /// The chance that White wins a decided game, whoever the players are. Otherwise rank counts.
    pub white_wins: Option<u32>,
    pub system: System,
}

/// How the rounds are paired. The file does not say.
#[derive(Clone, Copy)]
pub enum System {
    /// The Dutch system, with this code for it in TRF.
    Dutch(&'static str),
    /// From the top down, each meets the next whom they have not met.
    Monrad,
}

impl Plan {
    pub fn open(players: usize, seed: u64) -> Plan {
        Plan {
            players,
            rounds: 9,
            seed,
            draws: 25,
            forfeits: 2,
            requested_byes: 2,
            white_wins: None,
            system: System::Dutch("FIDE_DUTCH"),
        }
    }

    /// Plays the event until it ends or a round cannot be paired, and gives its file and the number
    /// of rounds played.
    pub fn play(self) -> (PathBuf, usize) {
        let file = scratch(&format!("event-{}-{}.trf", self.players, self.seed));
        let mut event = Event {
            plan: self,
            rng: ChaCha8Rng::seed_from_u64(self.seed),
            lines: vec![(0, String::new()); self.players],
            met: HashSet::new(),
        };
        for played in 0..self.rounds {
            let absent: Vec<usize> = (1..=self.players)
                .filter(|_| event.chance(self.requested_byes))
                .collect();
            let boards = match self.system {
                System::Dutch(code) => event.dutch(code, &absent, &file),
                System::Monrad => Some(event.monrad(&absent)),
            };
            let Some(boards) = boards else {
                return (file, played);
            };
            boards.into_iter().for_each(|board| event.play(board));
            absent
                .into_iter()
                .for_each(|player| event.record(player, 0, "- H"));
        }
        std::fs::write(&file, event.trf()).unwrap();
        (file, self.rounds)
    }
}

struct Event {
    plan: Plan,
    rng: ChaCha8Rng,
    /// Each player's half points and round blocks.
    lines: Vec<(usize, String)>,
    met: HashSet<(usize, usize)>,
}

impl Event {
    fn chance(&mut self, hundredths: u32) -> bool {
        self.rng.next_u32() % 100 < hundredths
    }

    /// `None` if the round cannot be paired.
    fn dutch(&self, code: &str, absent: &[usize], file: &Path) -> Option<Vec<(usize, usize)>> {
        let announced = String::from_iter(absent.iter().map(|player| format!("XXZ {player}\n")));
        std::fs::write(file, format!("{}192 {code}\n{announced}", self.trf())).unwrap();
        let run = once(&["pair", file.to_str().unwrap(), "--format", "javafo"]);
        assert!(matches!(run.code, Some(0 | 3)), "{}", file.display());
        (run.code == Some(0)).then(|| run.boards())
    }

    /// Whoever has had White less often gets it.
    fn monrad(&self, absent: &[usize]) -> Vec<(usize, usize)> {
        let mut left = Vec::from_iter((1..=self.plan.players).filter(|p| !absent.contains(p)));
        left.sort_by_key(|&player| Reverse(self.lines[player - 1].0));
        let whites = |player: usize| self.lines[player - 1].1.matches('w').count();
        let mut boards = Vec::new();
        while let [a, _, ..] = left[..] {
            let is_new = |&b: &usize| b != a && !self.met.contains(&(a.min(b), a.max(b)));
            let b = left.remove(left.iter().position(is_new).unwrap_or(1));
            left.remove(0);
            boards.push(if whites(a) <= whites(b) {
                (a, b)
            } else {
                (b, a)
            });
        }
        boards.extend(left.pop().map(|bye| (bye, 0)));
        boards
    }

    fn play(&mut self, (white, black): (usize, usize)) {
        if black == 0 {
            return self.record(white, 0, "- U");
        }
        self.met.insert((white.min(black), white.max(black)));
        let by_rank = 50 + 90 * (black as i64 - white as i64) / self.plan.players as i64;
        let white_wins = self.chance(self.plan.white_wins.unwrap_or(by_rank.clamp(5, 95) as u32));
        let (own, other) = match (
            self.chance(self.plan.forfeits),
            self.chance(self.plan.draws),
            white_wins,
        ) {
            (true, _, true) => ("w +", "b -"),
            (true, _, false) => ("w -", "b +"),
            (_, true, _) => ("w =", "b ="),
            (_, _, true) => ("w 1", "b 0"),
            (_, _, false) => ("w 0", "b 1"),
        };
        self.record(white, black, own);
        self.record(black, white, other);
    }

    fn record(&mut self, player: usize, opponent: usize, colour_and_result: &str) {
        let (half_points, blocks) = &mut self.lines[player - 1];
        *half_points += match colour_and_result.chars().last() {
            Some('1' | '+' | 'U') => 2,
            Some('=' | 'H') => 1,
            _ => 0,
        };
        let opponent = if opponent == 0 {
            "0000".to_owned()
        } else {
            opponent.to_string()
        };
        write!(blocks, "  {opponent:>4} {colour_and_result}").unwrap();
    }

    fn trf(&self) -> String {
        let mut text = format!("012 Simulated event\n142 {}\n152 W\n", self.plan.rounds);
        for (player, (half_points, blocks)) in (1..).zip(&self.lines) {
            let (name, rating) = (
                format!("Player {player}"),
                2700 - 1500 * player / self.plan.players,
            );
            let points = format!("{}.{}", half_points / 2, half_points % 2 * 5);
            writeln!(
                text,
                "001 {player:>4}      {name:<33} {rating:>4}{points:>32} {player:>4}{blocks}"
            )
            .unwrap();
        }
        text
    }
}
