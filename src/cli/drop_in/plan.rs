//! What is settled before a random tournament begins: its field, its terms and its odds.

use super::config::Config;
use crate::subject::Dice;
use crate::tournament::{
    ByeKind, Colour, Draft, GameResult, Part, Player, PlayerId, Prohibition, Round, Tournament,
};

/// So many times in so many.
#[derive(Clone, Copy)]
pub(super) struct Odds(u32, u32);

impl Odds {
    fn one_in(rate: u32) -> Odds {
        Odds(rate.min(1), rate)
    }

    fn seen(times: usize, among: usize) -> Odds {
        let [times, among] = [times, among].map(|own| u32::try_from(own).unwrap_or(u32::MAX));
        Odds(times, among)
    }

    pub fn strike(self, dice: &mut Dice) -> bool {
        dice.below(self.1) < self.0
    }
}

pub(super) struct Plan {
    /// With no round played.
    pub draft: Draft,
    pub rounds: Round,
    /// Of a game.
    pub forfeit: Odds,
    /// Of a game that is played.
    pub draw: Odds,
    /// These three are of a player, once in the tournament.
    pub retirement: Odds,
    pub late_entry: Odds,
    pub byes: [(ByeKind, Odds); 3],
}

impl Plan {
    pub fn configured(config: &Config, dice: &mut Dice) -> Plan {
        let mut or_any = |stated: Option<u32>, low: u32, high: u32| {
            stated.unwrap_or(low + dice.below(high.saturating_sub(low) + 1))
        };
        // With twice as many players as rounds, nearly every round can be paired.
        let least = config.rounds.map_or(15, |rounds| (2 * rounds + 2).max(15));
        let players = or_any(config.players, least, 215);
        let most = (players / 2).min(15);
        let rounds = Round::after(or_any(config.rounds, most.min(5), most) as usize - 1);
        let highest =
            or_any(config.highest_rating, 2_400, 2_800).max(config.lowest_rating.unwrap_or(0));
        let lowest = or_any(config.lowest_rating, 1_400, 2_300).min(highest);
        let draw = Odds(or_any(config.draw_percentage, 10, 50), 100);
        let forfeit = Odds::one_in(or_any(config.forfeit_rate, 6, 30));
        let retirement = Odds::one_in(or_any(config.retired_rate, 15, 60));
        let half_point_bye = Odds::one_in(or_any(config.half_point_bye_rate, 5, 30));
        let only_if_stated = |rate: Option<u32>| Odds::one_in(rate.unwrap_or(0));

        let mut ratings = Vec::from_iter((0..players).map(|_| or_any(None, lowest, highest)));
        ratings.sort_by(|a, b| b.cmp(a));
        let players = Vec::from_iter((1..).zip(ratings).map(|(number, rating)| Player {
            name: Some(format!("Player {number}")),
            rating: u16::try_from(rating).ok().filter(|&rating| rating > 0),
            ..Player::numbered(PlayerId(number))
        }));
        let bans = (0..config.prohibited_pairs.unwrap_or(0)).map(|_| prohibition(&players, dice));
        let draft = Draft {
            prohibitions: bans.collect(),
            players,
            scoring: config.scoring(),
            initial_colour: dice.pick(&[Colour::White, Colour::Black]),
            ..Draft::default()
        };
        Plan {
            draft,
            rounds,
            forfeit,
            draw,
            retirement,
            late_entry: only_if_stated(config.late_entry_rate),
            byes: [
                (ByeKind::HalfPoint, half_point_bye),
                (
                    ByeKind::ZeroPoint,
                    only_if_stated(config.zero_point_bye_rate),
                ),
                (
                    ByeKind::FullPoint,
                    only_if_stated(config.full_point_bye_rate),
                ),
            ],
        }
    }

    /// The model's players and terms, and each mishap as often as it had them.
    pub fn like(model: &Tournament, rounds: Round) -> Plan {
        let draft = model.draft();
        let results = Vec::from_iter(
            (draft.rounds.iter())
                .flat_map(|own| &own.games)
                .map(|game| game.result),
        );
        let games =
            |is_it: fn(GameResult) -> bool| results.iter().filter(|&&own| is_it(own)).count();
        let played = games(|result| matches!(result, GameResult::Played(..)));
        let forfeits = games(GameResult::is_forfeit);

        let mut missed = vec![Vec::new(); draft.players.len()];
        for record in &draft.rounds {
            for (own, (part, _)) in missed.iter_mut().zip(model.parts(record)) {
                own.push(match part {
                    Part::HalfPointBye => Some(ByeKind::HalfPoint),
                    Part::FullPointBye => Some(ByeKind::FullPoint),
                    Part::Absent => Some(ByeKind::ZeroPoint),
                    _ => None,
                });
            }
        }
        let share = |has: &dyn Fn(&[Option<ByeKind>]) -> bool| {
            Odds::seen(missed.iter().filter(|own| has(own)).count(), missed.len())
        };
        let absent = Some(ByeKind::ZeroPoint);
        let misses_one_between = |own: &[Option<ByeKind>]| {
            let runs = Vec::from_iter(own.chunk_by(|a, b| a == b));
            runs.windows(3).any(|three| three[1][0] == absent)
        };
        let had = |kind| (kind, share(&|own| own.contains(&Some(kind))));
        let entered = |player: &Player| Player {
            joins: None,
            withdraws: None,
            ..player.clone()
        };
        Plan {
            draft: Draft {
                edition: draft.edition,
                initial_colour: Some(model.initial_colour()),
                players: draft.players.iter().map(entered).collect(),
                scoring: draft.scoring,
                acceleration: draft.acceleration.clone(),
                prohibitions: draft.prohibitions.clone(),
                ..Draft::default()
            },
            rounds,
            forfeit: Odds::seen(forfeits, forfeits + played),
            draw: Odds::seen(games(|result| result == GameResult::DRAW), played),
            retirement: share(&|own| own.last() == Some(&absent)),
            late_entry: share(&|own| own.first() == Some(&absent)),
            byes: [
                had(ByeKind::HalfPoint),
                (ByeKind::ZeroPoint, share(&misses_one_between)),
                had(ByeKind::FullPoint),
            ],
        }
    }
}

fn prohibition(players: &[Player], dice: &mut Dice) -> Prohibition {
    let first = dice.place(players.len());
    let second = (first + 1 + dice.place(players.len() - 1)) % players.len();
    Prohibition {
        players: vec![players[first].id, players[second].id],
        rounds: None,
    }
}
