//! Suspects that concern a few players. Each kind is put in order of likelihood without any pairing.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::Condition;
use super::trial::{Case, displacement, win_for};
use crate::subjects::pairing::solution::Solution;
use crate::tournament::{
    Attempt, Board, Colour, GameResult, Placement, PlayerId, Round, Score, Standing,
};

pub(super) const KINDS: usize = 6;
/// How many of a kind are worth a trial.
pub(super) const MOST: usize = 20;
/// Numbers are not reissued once round 4 is paired (C.04.2).
const LAST_ON_OLD_NUMBERS: Round = Round(3);

pub(super) struct Clues<'a> {
    case: &'a Case<'a>,
    /// The pairing under the conditions that are taken so far.
    paired: &'a Solution,
    /// The recorded boards and byes that it lacks, the most displaced first.
    strays: Vec<Placement>,
}

impl<'a> Clues<'a> {
    pub fn new(case: &'a Case, paired: &'a Solution, left: &Attempt) -> Clues<'a> {
        let mut strays = Vec::from_iter(left.placements());
        strays.sort_by_cached_key(|&own| Reverse(displacement(paired, own)));
        Clues {
            case,
            paired,
            strays,
        }
    }

    pub fn suspects(&self) -> [Vec<Condition>; KINDS] {
        [
            self.results(),
            self.late_absences(),
            self.renumberings(),
            self.set_by_hand(false),
            self.set_by_hand(true),
            self.late_entries(),
        ]
    }

    /// The strays that are wrong in more than their colours.
    fn displaced(&self) -> impl Iterator<Item = Placement> {
        (self.strays.iter().copied()).filter(|&own| !self.paired.has(own))
    }

    /// Another result is the likelier, the nearer it brings both players to the scores of their
    /// recorded opponents, and the later its game was.
    fn results(&self) -> Vec<Condition> {
        let draft = self.case.tournament.draft();
        let lowest = self.paired.cards.last().map(|card| card.score);
        let mut facing: HashMap<PlayerId, Score> = HashMap::new();
        for placement in self.case.recorded.placements() {
            match placement {
                Placement::Pair([a, b]) => {
                    facing.extend([(a, self.paired.score(b)), (b, self.paired.score(a))]);
                }
                Placement::Bye(player) => facing.extend(lowest.map(|score| (player, score))),
            }
        }
        let gap = |player, change: Score| {
            let gap = |&theirs: &Score| self.paired.score(player) + change - theirs;
            (facing.get(&player)).map_or(0, |theirs| i64::from(gap(theirs).hundredths()).abs())
        };
        let displaced: HashSet<_> =
            (self.displaced().flat_map(|own| own.players().to_vec())).collect();
        let (earlier, mut found) = (self.case.round().index(), Vec::new());
        let step = i64::from(draft.scoring.win().hundredths()) / 4;
        for (index, record) in draft.rounds.iter().enumerate().take(earlier) {
            for game in record.games.iter().filter(|game| game.has_colours) {
                let strays = game.players().map(|player| displaced.contains(&player));
                let strays = strays.into_iter().map(i64::from).sum::<i64>();
                for winner in [None, Some(Colour::White), Some(Colour::Black)] {
                    let result = winner.map_or(GameResult::DRAW, win_for);
                    let widening = |(player, colour)| {
                        let points = |result| draft.scoring.of_game(result, colour);
                        gap(player, points(result) - points(game.result)) - gap(player, Score::ZERO)
                    };
                    if strays > 0 && result != game.result {
                        let sides = [(game.white, Colour::White), (game.black, Colour::Black)];
                        let is_old = i64::from(index + 1 < earlier);
                        let doubt = sides.map(widening).iter().sum::<i64>();
                        let doubt = doubt + step * (3 * is_old - strays);
                        found.push((doubt, Round::after(index), game.players(), winner));
                    }
                }
            }
        }
        found.sort_by_key(|&(doubt, round, ..)| (doubt, Reverse(round)));
        let suspect = |(_, round, [white, black], winner): (_, _, [PlayerId; 2], _)| {
            let game = Board { white, black };
            match winner {
                None => Condition::Adjourned { round, game },
                Some(winner) => Condition::CorrectedResult {
                    round,
                    game,
                    winner,
                },
            }
        };
        found.into_iter().take(MOST).map(suspect).collect()
    }

    fn was_paired_last_round(standing: &Standing) -> bool {
        (standing.history.last()).is_some_and(|past| past.part.was_paired())
    }

    /// A newcomer takes the bye, or meets whoever had it, or meets another newcomer.
    fn late_entries(&self) -> Vec<Condition> {
        let is_new = |player: &PlayerId| {
            !(self.paired.position.standing(*player)).is_some_and(Self::was_paired_last_round)
        };
        let mut found = Vec::new();
        for placement in self.strays.iter().take(MOST) {
            let new = Vec::from_iter(placement.players().iter().copied().filter(is_new));
            if new.len() == 1 || new.len() == 2 && self.case.round() > Round::FIRST {
                found.push(new.clone());
            }
            if new.len() == 2 {
                found.extend(new.into_iter().map(|player| vec![player]));
            }
        }
        let suspect = |players| Condition::LateEntry { players };
        found.into_iter().map(suspect).collect()
    }

    /// Someone who left after the pairing would have ranked near where the trouble begins, or near
    /// where it is worst. The opponent may be recorded as sitting out too.
    fn late_absences(&self) -> Vec<Condition> {
        let paired = self.paired;
        let top = |own: &&Placement| own.players().iter().filter_map(|&p| paired.rank(p)).min();
        let marked = (self.strays.iter().min_by_key(top).into_iter()).chain(self.strays.first());
        let marked = marked.flat_map(Placement::players);
        let marked = marked.flat_map(|&player| [Some(player), paired.opponent(player)]);
        let marks = Vec::from_iter(marked.filter_map(|player| paired.rank(player?)));

        let mut absent = Vec::new();
        for (seed, own) in paired.position.players.iter().enumerate() {
            if !own.present && self.case.right.rank(own.player).is_none() {
                let rank = (paired.cards)
                    .partition_point(|c| (Reverse(c.score), c.seed) < (Reverse(own.score), seed));
                let away = marks.iter().map(|mark| mark.abs_diff(rank)).min();
                let was_gone = !own.history.is_empty() && !Self::was_paired_last_round(own);
                absent.push((away.unwrap_or(0) + MOST * usize::from(was_gone), own.player));
            }
        }
        absent.sort_unstable();
        absent.truncate(MOST);
        let mut found = Vec::new();
        for (place, &(away, player)) in absent.iter().enumerate() {
            found.push((away, vec![player]));
            for &(further, other) in &absent[place + 1..] {
                found.push((away + further, vec![player.min(other), player.max(other)]));
            }
        }
        found.sort_by_key(|(away, players)| (*away, players.len()));
        let suspect = |(_, players)| Condition::LateAbsence { players };
        found.into_iter().map(suspect).collect()
    }

    /// After round 1, only someone who missed it is suspected of another number here. For the
    /// others, that round is the witness.
    fn renumberings(&self) -> Vec<Condition> {
        if self.case.round() > LAST_ON_OLD_NUMBERS {
            return Vec::new();
        }
        let may_move = |&(player, _): &(PlayerId, Option<PlayerId>)| {
            let first = (self.paired.position.standing(player)).and_then(|own| own.history.first());
            !first.is_some_and(|past| past.part.was_paired())
        };
        let mut found = Vec::new();
        for &placement in self.strays.iter().take(MOST) {
            let mut sides = match placement {
                Placement::Pair([a, b]) => vec![(a, Some(b)), (b, Some(a))],
                Placement::Bye(player) => vec![(player, None)],
            };
            sides.retain(may_move);
            if self.case.round() == Round::FIRST {
                found.extend(
                    sides
                        .iter()
                        .filter_map(|&(own, other)| self.swap(own, other)),
                );
            }
            found.extend(
                sides
                    .iter()
                    .flat_map(|&(own, other)| self.moves(own, other)),
            );
        }
        found
    }

    /// With the one to whom the rules give this opponent, or the bye.
    fn swap(&self, player: PlayerId, opponent: Option<PlayerId>) -> Option<Condition> {
        let rival = opponent.map_or(self.paired.pairing.bye, |own| self.paired.opponent(own))?;
        let rival = if rival == player { opponent? } else { rival };
        let players = [player.min(rival), player.max(rival)];
        Some(Condition::SwappedNumbers { players })
    }

    /// To between those who met the opponent's neighbours, or for the bye to the end.
    fn moves(&self, player: PlayerId, opponent: Option<PlayerId>) -> Vec<Condition> {
        let ids = |own: &Standing| own.player;
        let list = Vec::from_iter(self.paired.position.players.iter().map(ids));
        let place = |player| list.iter().position(|&own| own == player);
        let facing = |step| {
            let rank = self.paired.rank(opponent?)?.checked_add_signed(step)?;
            let neighbour = self.paired.cards.get(rank)?.id;
            let seats = self.case.recorded.placement_of(neighbour)?;
            place(*seats.players().iter().find(|&&own| own != neighbour)?)
        };
        let gaps = match opponent {
            Some(_) => [facing(-1).map(|above| above + 1), facing(1)],
            None => [Some(list.len()), None],
        };
        // A move past one player is a swap.
        let is_far =
            |&gap: &usize| place(player).is_some_and(|from| gap + 1 < from || gap > from + 2);
        let suspect = |gap: usize| Condition::MovedInRanking {
            player,
            after: gap.checked_sub(1).map(|above| list[above]),
        };
        (gaps.into_iter().flatten().filter(is_far).map(suspect)).collect()
    }

    /// After round 1 it hardly matters whether the two are `counted`.
    pub fn set_by_hand(&self, counted: bool) -> Vec<Condition> {
        if counted && self.case.round() > Round::FIRST {
            return Vec::new();
        }
        let suspect = |placement| match placement {
            Placement::Pair(players) => Some(Condition::SetByHand { players, counted }),
            Placement::Bye(_) => None,
        };
        self.displaced().filter_map(suspect).collect()
    }
}
