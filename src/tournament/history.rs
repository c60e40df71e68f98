//! From the recorded rounds to the position before one of them.

use super::acceleration::virtual_points;
use super::{
    Board, Bye, ByeKind, Colour, GameResult, Part, PastRound, Position, Round, RoundRecord, Score,
    Standing, Tournament,
};

/// Why a round has no position to pair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RoundFault {
    /// The final round has its own rules, so the number of rounds is needed.
    TotalRoundsUnknown,
    /// The next round was asked for, but all have been played.
    Finished { total_rounds: Round },
    /// The round lies past the announced number.
    PastTheEnd { total_rounds: Round },
    /// Round 0, or a round later than the next one.
    NotReached { next: Round },
    /// An earlier round is still being played.
    NoResult { round: Round, board: Board },
}

impl Tournament {
    /// The position before `round`. A recorded round is paired without those who sat it out.
    pub(crate) fn position_before(&self, round: Round) -> Result<Position, RoundFault> {
        let draft = self.draft();
        let total_rounds = draft.total_rounds.ok_or(RoundFault::TotalRoundsUnknown)?;
        let next = self.next_round();
        if round > total_rounds && round == next {
            return Err(RoundFault::Finished { total_rounds });
        }
        if round > total_rounds {
            return Err(RoundFault::PastTheEnd { total_rounds });
        }
        if round < Round::FIRST || round > next {
            return Err(RoundFault::NotReached { next });
        }
        let earlier = &draft.rounds[..round.index()];
        for (index, record) in earlier.iter().enumerate() {
            if let Some(game) = record.pending_game() {
                let (round, board) = (Round::after(index), game.board());
                return Err(RoundFault::NoResult { round, board });
            }
        }

        let mut players: Vec<Standing> = (draft.players.iter().zip(self.presence(round)))
            .map(|(player, present)| Standing {
                player: player.id,
                name: player.name.clone(),
                present,
                points: Score::ZERO,
                score: Score::ZERO,
                history: Vec::with_capacity(earlier.len()),
            })
            .collect();
        for index in 0..earlier.len() {
            self.add_round(&mut players, Round::after(index), total_rounds);
        }
        let lifts = virtual_points(draft, round, total_rounds);
        for (standing, lift) in players.iter_mut().zip(lifts) {
            standing.score = standing.points + lift;
        }
        let prohibited = (draft.prohibitions.iter())
            .filter(|ban| ban.rounds.as_ref().is_none_or(|r| r.contains(&round)))
            .map(|ban| ban.players.clone());
        let has_virtual_points = |round| {
            let lifts = virtual_points(draft, Round(round), total_rounds);
            lifts.iter().any(|&lift| lift != Score::ZERO)
        };
        Ok(Position {
            edition: draft.edition,
            round,
            total_rounds,
            initial_colour: self.initial_colour(),
            win: draft.scoring.win(),
            loss: draft.scoring.loss(),
            accelerated: (1..=round.0).any(has_virtual_points),
            adjusted: draft.adjustments.iter().any(|change| change.round < round),
            players,
            prohibited: prohibited.collect(),
            fixed: if round == next {
                draft.fixed.clone()
            } else {
                Vec::new()
            },
        })
    }

    /// Each player's points after the first `rounds` recorded rounds, in ranking order.
    pub(crate) fn points_after(&self, rounds: usize) -> Vec<Score> {
        let mut points = vec![Score::ZERO; self.draft().players.len()];
        for (index, record) in self.draft().rounds.iter().take(rounds).enumerate() {
            let gains = self.parts(record).into_iter().map(|(_, scored)| scored);
            for (total, gain) in points.iter_mut().zip(gains) {
                *total = *total + gain;
            }
            for (place, change) in self.adjustments_in(Round::after(index)) {
                points[place] = points[place] + change;
            }
        }
        points
    }

    /// What each player did and scored in a recorded round, in ranking order.
    pub(crate) fn parts(&self, record: &RoundRecord) -> Vec<(Part, Score)> {
        let scoring = &self.draft().scoring;
        let mut parts = vec![(Part::Absent, scoring.absence); self.draft().players.len()];
        for game in &record.games {
            for (player, opponent, colour) in [
                (game.white, game.black, Colour::White),
                (game.black, game.white, Colour::Black),
            ] {
                let part = match game.result {
                    GameResult::Forfeit(winner) if winner == Some(colour) => {
                        Part::ForfeitWin { opponent }
                    }
                    GameResult::Forfeit(_) => Part::ForfeitLoss { opponent },
                    _ => Part::Game { opponent, colour },
                };
                parts[self.place(player)] = (part, scoring.of_game(game.result, colour));
            }
        }
        for bye in &record.byes {
            let part = match bye.kind {
                ByeKind::PairingAllocated => Part::PairingBye,
                ByeKind::FullPoint => Part::FullPointBye,
                ByeKind::HalfPoint => Part::HalfPointBye,
                ByeKind::ZeroPoint => Part::Absent,
            };
            parts[self.place(bye.player)] = (part, scoring.of_bye(bye.kind));
        }
        parts
    }

    /// Those who are entered in a recorded round but were not paired in it, in ranking order.
    pub(crate) fn sat_out(&self, round: Round, record: &RoundRecord) -> Vec<Bye> {
        let parts = self.draft().players.iter().zip(self.parts(record));
        let entered = parts.filter(|(player, _)| player.is_entered_in(round));
        let byes = entered.filter_map(|(player, (part, _))| {
            let kind = match part {
                Part::FullPointBye => ByeKind::FullPoint,
                Part::HalfPointBye => ByeKind::HalfPoint,
                Part::Absent => ByeKind::ZeroPoint,
                _ => return None,
            };
            let player = player.id;
            Some(Bye { player, kind })
        });
        byes.collect()
    }

    /// Takes off `round` and all after it. Whoever sat that round out is announced for it, so that
    /// it is paired as before. A round that is not recorded changes nothing.
    #[must_use]
    pub(crate) fn cut_before(mut self, round: Round) -> Tournament {
        let Some(record) = self.draft.rounds.get(round.index()) else {
            return self;
        };
        let sat_out = self.sat_out(round, record).into_iter();
        self.draft.announced = sat_out.map(|bye| (round, bye)).collect();
        self.draft.initial_colour = Some(self.initial_colour());
        self.draft.fixed.clear();
        self.draft.rounds.truncate(round.index());
        self.draft.adjustments.retain(|change| change.round < round);
        self
    }

    fn add_round(&self, players: &mut [Standing], round: Round, total_rounds: Round) {
        let parts = self.parts(&self.draft().rounds[round.index()]);
        let lifts = virtual_points(self.draft(), round, total_rounds);
        for ((standing, (part, scored)), lift) in players.iter_mut().zip(parts).zip(lifts) {
            standing.history.push(PastRound {
                part,
                score_before: standing.points + lift,
                scored,
            });
            standing.points = standing.points + scored;
        }
        for (place, change) in self.adjustments_in(round) {
            players[place].points = players[place].points + change;
        }
    }

    /// The bonuses and penalties of a round, each with its player's place in the ranking.
    pub(crate) fn adjustments_in(&self, round: Round) -> impl Iterator<Item = (usize, Score)> {
        (self.draft().adjustments.iter())
            .filter(move |adjustment| adjustment.round == round)
            .map(|adjustment| (self.place(adjustment.player), adjustment.points))
    }

    fn presence(&self, round: Round) -> Vec<bool> {
        let draft = self.draft();
        if let Some(record) = draft.rounds.get(round.index()) {
            let parts = self.parts(record).into_iter();
            return parts.map(|(part, _)| part.was_paired()).collect();
        }
        let players = draft.players.iter();
        let mut present: Vec<bool> = players.map(|p| p.is_entered_in(round)).collect();
        let away = draft.announced_for(round).map(|bye| bye.player);
        for player in away.chain(draft.fixed_players()) {
            present[self.place(player)] = false;
        }
        present
    }

    /// The stated colour, else the one that the top board of the first round with games implies.
    pub(crate) fn initial_colour(&self) -> Colour {
        let inferred = || {
            let mut rounds = self.draft().rounds.iter().enumerate();
            let (index, record) = rounds.find(|(_, record)| !record.games.is_empty())?;
            let top_place = |white, black| self.place(white).min(self.place(black));
            let top = (record.games.iter().filter(|game| game.has_colours))
                .min_by_key(|game| top_place(game.white, game.black))?;
            let place = top_place(top.white, top.black);
            let presence = self.presence(Round::after(index));
            let is_odd = presence[..place].iter().filter(|&&here| here).count() % 2 == 0;
            let has_white = place == self.place(top.white);
            Some(if has_white == is_odd {
                Colour::White
            } else {
                Colour::Black
            })
        };
        (self.draft().initial_colour.or_else(inferred)).unwrap_or(Colour::White)
    }
}
