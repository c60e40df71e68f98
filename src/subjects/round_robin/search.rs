//! Finds exercises on round robins.

use std::sync::Arc;

use super::table::{BERGER, BergerTable, EventRound};
use super::withdrawal::{PlayedEvent, STRUCK_AT_HALF};
use super::{meeting, pair, varma};
use crate::document::{Message, msg};
use crate::subject::{
    Aim, Dice, Difficulty, Found, Invented, Profile, Question, Record, Request, Search, Stated,
};
use crate::tournament::{
    Board, Colour, Draft, Game, GameResult, MAX_ROUNDS, Player, PlayerId, RankingTerms, Round,
    RoundRecord, System, Tournament,
};

pub fn for_boards(request: &Request, search: Option<&Search>) -> Option<Result<Found, Message>> {
    request.kinds.contains(&&pair::KIND).then(|| {
        let (mut all, mut dice) = (candidates(request)?, Dice::new(request.seed, BERGER.slug));
        let start = dice.place(all.len());
        all.rotate_left(start);
        let mut found = all.into_iter().map(|(table, round)| Found {
            setting: Arc::new(Stated::new(table)),
            title: msg!("berger-round-title", round, players = table.players),
            round: Some(round),
            questions: Vec::from_iter(request.kinds.iter().map(|&kind| {
                Question::new(
                    kind,
                    if *kind == pair::KIND {
                        Record::default()
                    } else {
                        two_of(table, &mut dice)
                    },
                )
            })),
            profile: Profile {
                players: Some(table.players),
                round: None,
                effort: table.players.into(),
                difficulty: difficulty(table),
                traps: Vec::new(),
                answer: [format!("{table:?} {round}")].into(),
                facts: format!("{table:?} {round}"),
            },
        });
        let suits = search.and_then(|own| own.suits);
        (found.find(|own| suits.is_none_or(|suits| suits(&own.profile))))
            .ok_or_else(|| request.not_found())
    })
}

/// The last number is among them more often than chance would have it.
fn two_of(table: BergerTable, dice: &mut Dice) -> Record {
    let higher = if dice.chance(25) {
        table.players
    } else {
        dice.between(2, table.players)
    };
    meeting::asking_about([dice.between(1, higher - 1), higher].map(PlayerId))
}

pub fn invent(aim: Aim, dice: &mut Dice) -> Option<Invented> {
    let (players, level) = (aim.request.players, aim.difficulty as usize);
    if *aim.kind == meeting::KIND {
        let players =
            players.unwrap_or([8, 12, 10][level] + 2 * dice.between(0, 1) - dice.between(0, 3) / 3);
        let table = BergerTable::new(players.into(), [1, 1, 2][level]).ok()?;
        return Some((Stated::new(table), two_of(table, dice)));
    }
    if *aim.kind == varma::KIND {
        let table = BergerTable::new(
            players
                .unwrap_or([10, 12, 16][level] + 2 * dice.between(0, 1))
                .into(),
            1,
        )
        .ok()?;
        return Some((
            Stated::new(table),
            varma::asking_about(PlayerId(dice.between(1, table.players))),
        ));
    }
    let is_odd = aim.trap.makes(STRUCK_AT_HALF) || dice.chance(50);
    let players = players.unwrap_or([5, 7, 9][level] + u16::from(!is_odd));
    let table = BergerTable::new(players.into(), 1)
        .ok()
        .filter(|own| (4..=16).contains(&own.players))?;
    Some((
        Stated::new(PlayedEvent(left_early(table, dice)?)),
        Record::default(),
    ))
}

/// An event that one player leaves after about half of the games.
fn left_early(table: BergerTable, dice: &mut Dice) -> Option<Tournament> {
    let leaver = PlayerId(dice.between(1, table.players));
    let mut to_play = table.players / 2 - dice.between(0, 1);
    let mut game = |Board { white, black }| {
        let is_missed = [white, black].contains(&leaver) && to_play == 0;
        to_play -= u16::from([white, black].contains(&leaver) && !is_missed);
        let result = match is_missed {
            true => GameResult::Forfeit(Some(if white == leaver {
                Colour::Black
            } else {
                Colour::White
            })),
            false => dice.pick(&[
                GameResult::WHITE_WINS,
                GameResult::DRAW,
                GameResult::BLACK_WINS,
            ])?,
        };
        Some(Game {
            white,
            black,
            result,
            has_colours: true,
            is_unrated: false,
        })
    };
    let mut record = |round: EventRound| {
        let games = table
            .pairing(round)
            .boards
            .into_iter()
            .map(&mut game)
            .collect::<Option<_>>()?;
        Some(RoundRecord {
            games,
            ..RoundRecord::default()
        })
    };
    let draft = Draft {
        players: (1..=table.players)
            .map(PlayerId)
            .map(Player::numbered)
            .collect(),
        rounds: table.rounds().map(&mut record).collect::<Option<_>>()?,
        ranking: RankingTerms {
            system: System::RoundRobin,
            ..RankingTerms::default()
        },
        ..Draft::default()
    };
    Tournament::new(draft).ok()
}

fn difficulty(table: BergerTable) -> Difficulty {
    match table {
        BergerTable {
            is_double: true, ..
        } => Difficulty::Hard,
        BergerTable { players: ..=8, .. } => Difficulty::Easy,
        _ => Difficulty::Medium,
    }
}

/// Every table and round that meets a request. Round 1 is set only if there is no other.
fn candidates(request: &Request) -> Result<Vec<(BergerTable, Round)>, Message> {
    let mut all = Vec::new();
    for (players, cycles) in request
        .players
        .map_or(5..=14, |n| n..=n)
        .flat_map(|n| [(n, 1), (n, 2)])
    {
        let table = BergerTable::new(players.into(), cycles)?;
        let is_fit = request
            .difficulty
            .is_none_or(|level| level == difficulty(table))
            && request
                .total_rounds
                .is_none_or(|total| table.length() == u16::from(total.0));
        let rounds = (1..=MAX_ROUNDS)
            .map(Round)
            .filter(|round| is_fit && table.round(round.0.into()).is_ok());
        let is_wanted = |&round: &Round| {
            request
                .round
                .map_or(round > Round::FIRST || table.length() == 1, |own| {
                    own == round
                })
        };
        all.extend(rounds.filter(is_wanted).map(|round| (table, round)));
    }
    Some(all)
        .filter(|all| !all.is_empty())
        .ok_or_else(|| msg!("berger-impossible"))
}
