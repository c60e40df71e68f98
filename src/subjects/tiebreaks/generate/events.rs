//! Plays a small event by chance. Like scores meet, though not by the Dutch rules.

use std::cmp::Reverse;

use crate::subject::Dice;
use crate::subjects::tiebreaks::code::Code;
use crate::tournament::{
    Bye, ByeKind, Colour, Draft, Game, GameResult, Player, PlayerId, RankingTerms, Round,
    RoundRecord, Score, System, TiebreakRules, Tournament,
};

pub(crate) struct Plan {
    pub system: System,
    pub players: u16,
    pub rounds: u16,
    pub list: Vec<Code>,
    pub rules: TiebreakRules,
    pub is_rated: bool,
    /// Whether it has requested byes and withdrawals.
    pub has_unplayed: bool,
    /// In per cent of the games.
    pub forfeits: u32,
}

#[derive(Clone)]
struct Entrant {
    player: PlayerId,
    points: Score,
    /// Whites less Blacks.
    balance: i32,
    met: Vec<PlayerId>,
    has_had_bye: bool,
    has_left: bool,
}

impl Plan {
    /// `None` if chance leads to a round that cannot be paired.
    pub fn play(&self, dice: &mut Dice) -> Option<Tournament> {
        let mut rating = 2_000 + 10 * u16::from(dice.within(0..=40));
        let players = (1..=self.players).map(|number| {
            rating -= 5 * u16::from(dice.within(1..=12));
            Player {
                rating: self.is_rated.then_some(rating),
                ..Player::numbered(PlayerId(number))
            }
        });
        let order = self.list.iter().map(Code::to_string).collect();
        let mut draft = Draft {
            players: players.collect(),
            total_rounds: Some(Round(self.rounds.try_into().ok()?)),
            ranking: RankingTerms {
                system: self.system,
                order,
                rules: Some(self.rules),
            },
            ..Draft::default()
        };
        let entrant = |own: &Player| Entrant {
            player: own.id,
            points: Score::ZERO,
            balance: 0,
            met: Vec::new(),
            has_had_bye: false,
            has_left: false,
        };
        let mut field = Vec::from_iter(draft.players.iter().map(entrant));
        for played in 0..self.rounds {
            let record = self.round(&mut field, played, dice)?;
            for game in &record.games {
                for (own, other, colour, step) in [
                    (game.white, game.black, Colour::White, 1),
                    (game.black, game.white, Colour::Black, -1),
                ] {
                    let own = &mut field[usize::from(own.0) - 1];
                    own.points = own.points + draft.scoring.of_game(game.result, colour);
                    own.balance += step;
                    own.met.push(other);
                }
            }
            for bye in &record.byes {
                let own = &mut field[usize::from(bye.player.0) - 1];
                own.points = own.points + draft.scoring.of_bye(bye.kind);
            }
            draft.rounds.push(record);
        }
        Tournament::new(draft).ok()
    }

    fn round(&self, field: &mut [Entrant], played: u16, dice: &mut Dice) -> Option<RoundRecord> {
        let (mut present, mut byes) = (Vec::new(), Vec::new());
        let takes_leave = self.has_unplayed && self.system == System::Swiss;
        for own in field.iter_mut() {
            own.has_left |= takes_leave && played + 2 >= self.rounds && dice.chance(6);
            let kind = match dice.below(100) {
                _ if own.has_left => Some(ByeKind::ZeroPoint),
                ..3 if takes_leave => Some(ByeKind::HalfPoint),
                3..5 if takes_leave => Some(ByeKind::ZeroPoint),
                _ => None,
            };
            byes.extend(kind.map(|kind| Bye {
                player: own.player,
                kind,
            }));
            present.extend(kind.is_none().then(|| own.clone()));
        }
        dice.shuffle(&mut present);
        present.sort_by_key(|own| Reverse(own.points));
        if present.len() % 2 == 1 {
            let player = present
                .remove(present.iter().rposition(|own| !own.has_had_bye)?)
                .player;
            field[usize::from(player.0) - 1].has_had_bye = true;
            let kind = if self.system == System::Swiss {
                ByeKind::PairingAllocated
            } else {
                ByeKind::ZeroPoint
            };
            byes.push(Bye { player, kind });
        }
        let games = pairs(&Vec::from_iter(&present))?
            .into_iter()
            .map(|[first, second]| {
                let [white, black] = if first.balance <= second.balance {
                    [first, second]
                } else {
                    [second, first]
                }
                .map(|own| own.player);
                Game {
                    white,
                    black,
                    result: self.result(white < black, dice),
                    has_colours: true,
                    is_unrated: false,
                }
            });
        Some(RoundRecord {
            games: games.collect(),
            byes,
        })
        .filter(|record| !record.games.is_empty())
    }

    fn result(&self, is_white_stronger: bool, dice: &mut Dice) -> GameResult {
        let white_wins = dice.chance(60) == is_white_stronger;
        match dice.below(100) {
            roll if roll < self.forfeits => GameResult::Forfeit(Some(if white_wins {
                Colour::White
            } else {
                Colour::Black
            })),
            70.. => GameResult::DRAW,
            _ if white_wins => GameResult::WHITE_WINS,
            _ => GameResult::BLACK_WINS,
        }
    }
}

/// Each with the nearest in the list whom they have not met, and who leaves the rest a pairing.
fn pairs<'a>(present: &[&'a Entrant]) -> Option<Vec<[&'a Entrant; 2]>> {
    let Some((&first, rest)) = present.split_first() else {
        return Some(Vec::new());
    };
    (0..rest.len())
        .filter(|&at| !first.met.contains(&rest[at].player))
        .find_map(|at| {
            let others = pairs(&[&rest[..at], &rest[at + 1..]].concat())?;
            Some([vec![[first, rest[at]]], others].concat())
        })
}
