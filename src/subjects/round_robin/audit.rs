//! Holds the recorded rounds of a round robin against its Berger table.

use std::collections::BTreeSet;

use serde_json::json;

use super::table::{BERGER, BergerTable, EventRound};
use crate::document::{Block, Table, Text, msg, paragraph, section};
use crate::formats::{Fault, fault};
use crate::regulations::berger::drawings;
use crate::subject::Audited;
use crate::tournament::{Board, Cycles, Game, PlayerId, Round, Tournament};

/// One way in which the event may have been meant to follow a table.
#[derive(Clone)]
struct Schedule {
    table: BergerTable,
    has_exchange: bool,
    /// Who has each number of the table.
    holders: Vec<PlayerId>,
}

/// How one round differs.
#[derive(Default)]
struct Difference {
    not_due: Vec<Board>,
    missing: Vec<Board>,
    reversed: Vec<Board>,
}

impl Difference {
    fn count(&self) -> usize {
        self.not_due.len().max(self.missing.len()) + self.reversed.len()
    }
}

impl Schedule {
    fn boards(&self, round: Round) -> Vec<Board> {
        let mut source = self.table.source(EventRound(round.0.into()));
        if !self.has_exchange {
            source.table_round = self.table.wrap(round.0.into());
        }
        let holder = |number: PlayerId| self.holders[usize::from(number.0) - 1];
        let boards = self.table.pairing_from(source).boards.into_iter();
        let held = boards.map(|own| Board {
            white: holder(own.white),
            black: holder(own.black),
        });
        held.filter(|_| u16::from(round.0) <= self.table.length())
            .collect()
    }

    fn difference(&self, round: Round, games: &[Game]) -> Difference {
        let mut found = Difference {
            missing: self.boards(round),
            ..Difference::default()
        };
        for &Game {
            white,
            black,
            has_colours,
            ..
        } in games
        {
            let is_like = |own: &mut Board| BTreeSet::from(own.players()) == [white, black].into();
            match found.missing.extract_if(.., is_like).next() {
                Some(due) if has_colours && due.white != white => {
                    found.reversed.push(Board { white, black })
                }
                Some(_) => {}
                None => found.not_due.push(Board { white, black }),
            }
        }
        found
    }

    fn differences(&self, tournament: &Tournament) -> Vec<(Round, Difference)> {
        let rounds = (1..).map(Round).zip(&tournament.draft().rounds);
        rounds
            .map(|(round, record)| (round, self.difference(round, &record.games)))
            .collect()
    }
}

/// Of the schedules that the file leaves possible, the one that it follows best; and whether its
/// numbers are the file's.
fn likeliest(tournament: &Tournament) -> Result<(Schedule, bool), Fault> {
    let (draft, (players, recorded)) = (tournament.draft(), tournament.size());
    let single = BergerTable::new(players.try_into().unwrap_or(u32::MAX), 1).map_err(Fault::new)?;
    let rounds = draft.total_rounds.map_or(recorded, |total| total.0.into());
    let (is_double, exchanges): (bool, &[bool]) = match draft.particulars.cycles {
        Some(Cycles::TwoWithExchange) => (true, &[true]),
        Some(Cycles::TwoInOrder) => (true, &[false]),
        _ if rounds > 2 * usize::from(single.cycle()) => return Err(fault!("berger-cycles")),
        None if rounds > single.cycle().into() => (true, &[true, false]),
        _ => (false, &[false]),
    };
    let mut holders = Vec::from_iter(draft.players.iter().map(|own| own.id));
    holders.sort_unstable();
    let table = BergerTable {
        is_double,
        ..single
    };
    let own = Vec::from_iter(exchanges.iter().map(|&has_exchange| Schedule {
        table,
        has_exchange,
        holders: holders.clone(),
    }));
    let faults = |schedule: &Schedule| {
        schedule
            .differences(tournament)
            .iter()
            .map(|own| own.1.count())
            .sum::<usize>()
    };
    let best = own
        .iter()
        .min_by_key(|own| faults(own))
        .ok_or_else(|| fault!("berger-cycles"))?;
    let drawn = own.iter().flat_map(|own| {
        drawings(&holders, &draft.rounds, own.has_exchange).map(|holders| Schedule {
            holders,
            ..own.clone()
        })
    });
    // Other numbers must explain far more, or any slip could be put down to them.
    let least = faults(best);
    let other = drawn
        .take_while(|_| least > 0)
        .map(|own| (faults(&own), own))
        .min_by_key(|own| own.0);
    Ok(other
        .filter(|own| 4 * own.0 < least)
        .map_or((best.clone(), true), |own| (own.1, false)))
}

pub fn audit(tournament: &Tournament, only: Option<Round>) -> Result<Audited, Fault> {
    match (tournament.size().1, only) {
        (0, _) => return Err(fault!("check-no-rounds")),
        (last, Some(round)) if round.index() >= last => {
            return Err(fault!("check-not-recorded", round, last));
        }
        _ => {}
    }
    let (schedule, has_own_numbers) = likeliest(tournament)?;
    let mut rounds = schedule.differences(tournament);
    rounds.retain(|own| only.is_none_or(|only| only == own.0));
    let cycles = Text::Key(match (schedule.table.is_double, schedule.has_exchange) {
        (false, _) => "one",
        (true, true) => "exchanged",
        (true, false) => "plain",
    });
    let mut blocks = vec![paragraph([msg!(
        "berger-audit-terms",
        players = schedule.table.players,
        cycles,
        article = BERGER
    )])];
    if !has_own_numbers {
        let rows = (1_usize..)
            .zip(&schedule.holders)
            .map(|(number, &player)| vec![number.into(), player.into()]);
        blocks.push(paragraph([msg!("berger-audit-lots")]));
        blocks.push(Block::Table(Table::new(
            [msg!("berger-column-number"), msg!("common-player")],
            rows,
        )));
    }
    let differing = Vec::from_iter(rounds.iter().filter(|own| own.1.count() > 0));
    for (round, found) in &differing {
        let listed =
            |boards: &[Board]| (!boards.is_empty()).then(|| Text::and(boards.iter().copied()));
        let sentences = [
            listed(&found.not_due).map(|boards| msg!("berger-audit-not-due", boards)),
            listed(&found.missing).map(|boards| msg!("berger-audit-missing", boards)),
            listed(&found.reversed).map(|boards| msg!("berger-audit-reversed", boards)),
        ];
        blocks.push(section(
            msg!("common-round-n", round = *round),
            vec![paragraph(sentences.into_iter().flatten())],
        ));
    }
    let json = |(round, found): &(Round, Difference)| {
        let kinds = [
            ("wrong", &found.not_due),
            ("malformed", &found.missing),
            ("colour", &found.reversed),
        ];
        let findings = kinds.into_iter().flat_map(|(kind, boards)| {
            boards.iter().map(move |own| json!({ "kind": kind, "article": BERGER.number, "players": own.players(), "follow_on": false, "remark": false }))
        });
        let is_right = found.count() == 0;
        json!({ "round": round, "correct": is_right, "status": if is_right { "right" } else { "differs" }, "findings": Vec::from_iter(findings), "causes": [] })
    };
    Ok(Audited {
        is_correct: differing.is_empty(),
        verdict: match differing.is_empty() {
            true => msg!(
                "berger-audit-right",
                count = rounds.len(),
                numbers = Text::Key(if has_own_numbers { "own" } else { "other" })
            ),
            false => msg!(
                "berger-audit-differs",
                rounds = Text::and(differing.iter().map(|own| own.0))
            ),
        },
        blocks,
        rounds: rounds.iter().map(json).collect(),
    })
}
