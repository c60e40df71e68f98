//! The shortcuts against the general path, on fields too large for the literal engine.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::players::Shortcuts;
use super::*;
use crate::subjects::pairing::rules::Facts;
use crate::subjects::pairing::trace::{Choice, Event, Ground, Outline, Step};
use crate::tournament::{
    Bye, ByeKind, Colour, Draft, Edition, Game, GameResult, Player, Round, RoundRecord, Tournament,
};
use crate::{PlayerId, Position, pair};

/// The positions of a random event. White's luck varies from event to event, because lopsided
/// colours are what makes large brackets hard.
fn positions(seed: u64, is_lopsided: bool) -> Vec<Position> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut below = |n: u16| (rng.next_u32() % u32::from(n)) as u16;
    let (players, rounds) = (26 + below(30), 3 + below(4) as u8);
    let (white_wins, draws, forfeits) = (50 + 16 * below(4), 20 * below(4), 6 * below(3));
    let (players, white_wins, draws) = match is_lopsided {
        true => (players + 20, 94, 0),
        false => (players, white_wins, draws),
    };
    let mut draft = Draft {
        edition: Edition::ALL[seed as usize % 2],
        total_rounds: Some(Round(rounds)),
        players: (1..=players)
            .map(|n| Player::numbered(PlayerId(n)))
            .collect(),
        ..Draft::default()
    };
    let mut play = |round| {
        let position = Tournament::new(draft.clone())
            .unwrap()
            .position_before(Round(round))
            .unwrap();
        let pairing = pair(&position).unwrap();
        let games = pairing.boards.iter().map(|board| {
            let result = match (
                below(100) < forfeits,
                below(100) < draws,
                below(100) < white_wins,
            ) {
                (true, _, _) => GameResult::Forfeit(Some(Colour::Black)),
                (_, true, _) => GameResult::DRAW,
                (_, _, true) => GameResult::WHITE_WINS,
                (_, _, false) => GameResult::BLACK_WINS,
            };
            Game {
                white: board.white,
                black: board.black,
                result,
                has_colours: true,
                is_unrated: false,
            }
        });
        let byes = pairing.bye.map(|player| Bye {
            player,
            kind: ByeKind::PairingAllocated,
        });
        draft.rounds.push(RoundRecord {
            games: games.collect(),
            byes: Vec::from_iter(byes),
        });
        position
    };
    (1..=rounds).map(&mut play).skip(1).collect()
}

fn events(position: &Position, shortcuts: Shortcuts) -> Vec<Event> {
    let mut engine = Engine::new(Facts::new(position.clone()));
    engine.shortcuts = shortcuts;
    let decisions = std::sync::Arc::new(engine).decide().unwrap();
    let events = decisions.iter().flat_map(|d| d.events(Depth::Reasons));
    events.cloned().collect()
}

#[test]
fn shortcuts_change_no_pairing_and_no_reason() {
    let seeds = std::env::var("SWISSTRACE_SEEDS").map_or(16, |n| n.parse().unwrap());
    let (mut large_exchanges, mut chosen_limbos, mut rejections_without_rival) = (0, 0, 0);
    for seed in 0..seeds {
        for position in positions(seed, false) {
            let quick = events(&position, Shortcuts::Taken);
            let general = events(&position, Shortcuts::Avoided);
            assert_eq!(
                quick.len(),
                general.len(),
                "seed {seed}, round {}",
                position.round
            );
            for (quick, general) in quick.iter().zip(&general) {
                assert_eq!(quick, general, "seed {seed}, round {}", position.round);
                match &quick.step {
                    Step::Chosen {
                        choice: Choice::Exchange { leaving, .. },
                    } if leaving.len() > 1 => large_exchanges += 1,
                    Step::Subgroups { s1, limbo, .. } if !s1.is_empty() && !limbo.is_empty() => {
                        chosen_limbos += 1
                    }
                    Step::Rejected { objection, .. }
                        if objection.rival.is_none()
                            && objection.rule > crate::Rule::Completion =>
                    {
                        rejections_without_rival += 1;
                    }
                    _ => {}
                }
            }
        }
    }
    let reached = [large_exchanges, chosen_limbos, rejections_without_rival];
    assert!(
        !reached.contains(&0),
        "the sample misses a shortcut: {reached:?}"
    );
}

#[test]
fn opponents_who_share_a_dead_end_each_get_their_own() {
    let seeds = std::env::var("SWISSTRACE_SEEDS").map_or(6, |n| n.parse().unwrap());
    let mut shared = 0;
    for position in (0..seeds).filter_map(|seed| positions(seed, true).pop()) {
        let quick = events(&position, Shortcuts::Taken);
        assert_eq!(quick, events(&position, Shortcuts::Avoided));
        let outlines = Outline::all(&quick).filter(|own| own.bracket.members().len() > 24);
        for turn in outlines
            .flat_map(|own| own.stages)
            .flat_map(|own| own.turns)
        {
            let grounds = turn.rejected.iter().map(|(_, why)| &why.ground);
            let dead_ends = grounds.filter(|own| matches!(own, Ground::DeadEnd { .. }));
            shared += usize::from(dead_ends.count() > 1);
        }
    }
    assert!(shared > 0, "the sample has no such opponents");
}
