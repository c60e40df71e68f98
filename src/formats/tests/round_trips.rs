//! Random tournaments with every kind of entry, written and read again.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::tournament;
use crate::formats::{notation, write_trf, write_yaml};
use crate::subjects::pairing::board_order::in_board_order;
use crate::tournament::*;

pub(super) struct Dice(ChaCha20Rng);

impl Dice {
    pub fn new(seed: u8) -> Dice {
        Dice(ChaCha20Rng::from_seed([seed; 32]))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn rarely<T>(&mut self, make: impl FnOnce(&mut Dice) -> T) -> Option<T> {
        (self.below(5) == 0).then(|| make(self))
    }

    fn round(&mut self, last: usize) -> Round {
        Round::after(self.below(last))
    }

    fn points(&mut self) -> Score {
        Score::from_hundredths(self.pick(&[0, 25, 50, 100, 150]))
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|at| items.swap(at, self.below(at + 1)));
    }
}

const NAMES: [&str; 12] = [
    "Lee, Ann",
    "no",
    "null",
    "007",
    "O'Neill \"Mo\"",
    "a: b # c",
    "[x]",
    "علی‌رضا",
    "Åsa",
    "- x\\",
    "GM Smith 2500",
    "bye",
];
const REQUESTED: [ByeKind; 3] = [ByeKind::FullPoint, ByeKind::HalfPoint, ByeKind::ZeroPoint];

fn random_date(dice: &mut Dice) -> Option<Date> {
    let (month, day) = dice.pick(&[(0, 0), (1, 31), (2, 0), (2, 1), (3, 1), (12, 13)]);
    (dice.below(3) > 0).then_some(Date::new(dice.pick(&[1999, 2025, 2026]), month, day))
}

fn random_federation(dice: &mut Dice) -> Option<Federation> {
    Federation::named(dice.pick(&["", "IRI", "no", "Côte d'Ivoire", "ایران"]))
}

fn random_background(dice: &mut Dice) -> Background {
    Background {
        federation: random_federation(dice),
        sex: dice.pick(&[None, Some(Sex::Female), Some(Sex::Male)]),
        born: random_date(dice),
        k: dice.pick(&[None, Some(10), Some(40)]),
    }
}

fn random_particulars(dice: &mut Dice) -> Particulars {
    let time = dice.pick(&["", "90+30", "40/90+30:30+30", "W5-B4", "90s+1", "5"]);
    Particulars {
        host: random_federation(dice),
        first_day: random_date(dice),
        last_day: random_date(dice),
        time_control: notation::time_control(time, notation::TimeUnit::Minutes),
        cycles: None,
    }
}

fn random_players(dice: &mut Dice, total: usize) -> Vec<Player> {
    let (count, step, is_named) = (
        2 + dice.below(30),
        dice.pick(&[1, 1, 7]),
        dice.below(2) == 0,
    );
    let mut players: Vec<Player> = (1..=count as u16)
        .map(|place| Player {
            name: is_named.then(|| dice.pick(&NAMES).to_owned()),
            rating: dice
                .rarely(|dice| 1 + dice.below(2800) as u16)
                .filter(|_| is_named),
            title: dice
                .rarely(|dice| dice.pick(&["GM", "WFM", "1N"]).to_owned())
                .filter(|_| is_named),
            joins: dice.rarely(|dice| dice.round(total)).filter(|_| place > 2),
            withdraws: dice.rarely(|dice| dice.round(total)).filter(|_| place > 2),
            id: PlayerId(place * step),
            background: dice.rarely(random_background).unwrap_or_default(),
        })
        .collect();
    dice.rarely(|dice| dice.shuffle(&mut players));
    players
}

fn random_round(dice: &mut Dice, players: &[Player], round: Round, is_last: bool) -> RoundRecord {
    use {GameResult::*, Outcome::*};
    let mut waiting: Vec<PlayerId> = players
        .iter()
        .filter(|p| p.is_entered_in(round))
        .map(|p| p.id)
        .collect();
    dice.shuffle(&mut waiting);
    let mut record = RoundRecord::default();
    while let Some(white) = waiting.pop() {
        let sits_out = !record.games.is_empty() && dice.below(6) == 0;
        let Some(black) = waiting.pop_if(|_| !sits_out) else {
            let kind = if sits_out {
                dice.pick(&REQUESTED)
            } else {
                ByeKind::PairingAllocated
            };
            record.byes.push(Bye {
                player: white,
                kind,
            });
            continue;
        };
        let rare = [
            Forfeit(None),
            Forfeit(Some(Colour::White)),
            Forfeit(Some(Colour::Black)),
            Adjourned,
            Played(Loss, Loss),
            Played(Draw, Loss),
            Played(Loss, Draw),
        ];
        let usual = dice.pick(&[
            GameResult::WHITE_WINS,
            GameResult::DRAW,
            GameResult::BLACK_WINS,
        ]);
        let result = dice.rarely(|dice| dice.pick(&rare)).unwrap_or(usual);
        let result = if is_last && dice.below(60) == 0 {
            Pending
        } else {
            result
        };
        let has_colours = !matches!(result, Forfeit(_)) || dice.below(2) == 0;
        record.games.push(Game {
            white,
            black,
            result,
            has_colours,
            is_unrated: matches!(result, Played(..)) && dice.below(8) == 0,
        });
    }
    record
}

fn random_scoring(dice: &mut Dice) -> Scoring {
    let mut scoring = Scoring::new(
        Score::from_hundredths(300),
        Score::from_hundredths(150),
        dice.points(),
    );
    scoring.black.draw = Score::from_hundredths(dice.pick(&[150, 175]));
    for slot in [
        &mut scoring.pairing_bye,
        &mut scoring.absence,
        &mut scoring.forfeit_loss,
        &mut scoring.half_point_bye,
    ] {
        *slot = dice.points();
    }
    scoring
}

pub(super) fn random_tournament(dice: &mut Dice) -> Tournament {
    let total = 1 + dice.below(7);
    let played = dice.below(total + 1);
    let players = random_players(dice, total);
    let ids: Vec<PlayerId> = players.iter().map(|player| player.id).collect();
    let grant = |dice: &mut Dice| VirtualPoints {
        points: dice.points(),
        rounds: dice.round(2)..=Round(3),
        players: PlayerId(1)..=dice.pick(&ids),
    };
    let ban = |dice: &mut Dice| Prohibition {
        players: ids.iter().copied().take(2 + dice.below(2)).collect(),
        rounds: dice.rarely(|dice| dice.round(2)..=Round(2)),
    };
    let mut draft = Draft {
        title: dice.rarely(|dice| dice.pick(&NAMES).to_owned()),
        edition: dice.pick(&Edition::ALL),
        total_rounds: Some(Round(total as u8)),
        initial_colour: dice.pick(&[None, Some(Colour::White), Some(Colour::Black)]),
        rounds: (0..played)
            .map(|index| random_round(dice, &players, Round::after(index), index + 1 == played))
            .collect(),
        announced: (played..total)
            .filter_map(|index| {
                dice.rarely(|dice| {
                    (
                        Round::after(index),
                        Bye {
                            player: dice.pick(&ids),
                            kind: dice.pick(&REQUESTED),
                        },
                    )
                })
            })
            .collect(),
        scoring: dice.rarely(random_scoring).unwrap_or_default(),
        acceleration: match dice.below(4) {
            0 => Acceleration::Baku,
            1 => Acceleration::Granted(vec![grant(dice), grant(dice)]),
            _ => Acceleration::None,
        },
        prohibitions: dice.rarely(ban).into_iter().collect(),
        adjustments: dice
            .rarely(|dice| Adjustment {
                player: dice.pick(&ids),
                round: dice.round(total),
                points: dice.points() - Score::ONE,
            })
            .into_iter()
            .collect(),
        players,
        particulars: random_particulars(dice),
        ..Draft::default()
    };
    draft.ranking.rules = dice
        .rarely(|dice| dice.pick(&TiebreakRules::ALL))
        .or(draft.dated_tiebreak_rules());
    let next = draft.next_round();
    let is_free = |own: &&Player| {
        own.is_entered_in(next) && draft.announced_for(next).all(|bye| bye.player != own.id)
    };
    let free = Vec::from_iter(draft.players.iter().filter(is_free).map(|own| own.id));
    let boards = free.chunks_exact(2).map(|two| Board {
        white: two[1],
        black: two[0],
    });
    if played < total && dice.below(5) == 0 {
        draft.fixed = boards.take(dice.pick(&[1, 2, 99])).collect();
    }
    Tournament::new(draft).unwrap()
}

/// All that any round's pairing depends on. Faults are left out, because which of several
/// unfinished games is met first depends on the order of the boards.
fn positions(tournament: &Tournament) -> Vec<Option<Position>> {
    let position = |round| tournament.position_before(Round(round)).ok();
    (1..=tournament.next_round().0).map(position).collect()
}

/// All that ratings, titles and tie-breaks depend on besides the results.
fn particulars(tournament: &Tournament) -> impl PartialEq + std::fmt::Debug {
    let draft = tournament.draft();
    let players = (draft.players.iter()).map(|own| (own.rating, &own.title, &own.background));
    let unrated = draft.rounds.iter().map(|record| {
        let games = record.games.iter().filter(|game| game.is_unrated);
        std::collections::BTreeSet::from_iter(games.map(Game::players))
    });
    (
        &draft.particulars,
        &draft.ranking,
        Vec::from_iter(players),
        Vec::from_iter(unrated),
    )
}

#[test]
fn yaml_and_trf_keep_everything_that_pairings_and_ratings_depend_on() {
    let mut dice = Dice::new(1);
    for _ in 0..400 {
        let original = random_tournament(&mut dice);
        for write in [write_yaml, write_trf] {
            let text = write(&original);
            let again = tournament(&text);
            assert_eq!(positions(&again), positions(&original), "{text}");
            assert_eq!(particulars(&again), particulars(&original), "{text}");
            assert_eq!(again.points_after(99), original.points_after(99), "{text}");
            assert_eq!(write(&again), text);
        }
    }
}

#[test]
fn a_cut_tournament_has_the_position_that_its_round_had() {
    let mut dice = Dice::new(2);
    for _ in 0..200 {
        let whole = random_tournament(&mut dice);
        let round = dice.round(whole.next_round().0.into());
        let cut = tournament(write_yaml(&in_board_order(whole.clone().cut_before(round))));
        assert_eq!(cut.next_round(), round);
        assert_eq!(
            cut.position_before(round).ok(),
            whole.position_before(round).ok()
        );
    }
}
