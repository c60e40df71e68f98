//! What was in fact played in a recorded round, where the rules pair it otherwise.

use serde::{Serialize, Serializer};

use super::rules::board_key;
use super::solution::Solution;
use crate::document::{Block, Message, Section, Table, Text, Tone, msg, paragraph};
use crate::subject::{Comparison, Entry, EntryFault, Source, entries_of};
use crate::tournament::{Attempt, Board, GivenPair, Placement, PlayerId, Position, Tournament};

/// A longer table is folded away, so that it does not bury what follows.
const MOST_ROWS_OPEN: usize = 16;

/// The boards and byes of a record that the solution lacks. A pair with no colours may have either.
pub(crate) fn unlike(solution: &Solution, recorded: &Attempt) -> Attempt {
    let mut unlike = recorded.clone();
    unlike.pairs.retain(|pair| {
        let has_white = |(right, _): (Board, _)| !pair.has_colours || right.white == pair.white;
        !solution.has(Placement::Pair(pair.players()))
            || !solution
                .colours(pair.white, pair.black)
                .is_some_and(has_white)
    });
    (unlike.byes).retain(|&player| !solution.has(Placement::Bye(player)));
    unlike
}

pub(super) fn part_of(attempt: &Attempt, keeps: impl Fn(Placement) -> bool) -> Attempt {
    let mut part = attempt.clone();
    (part.pairs).retain(|pair| keeps(Placement::Pair(pair.players())));
    part.byes.retain(|&player| keeps(Placement::Bye(player)));
    part
}

/// For JSON: `[white, black]` for a board, and `[player]` for a bye.
pub(super) fn as_lists<S: Serializer>(attempt: &Attempt, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(attempt.placements().map(|own| own.players().to_vec()))
}

/// An attempt beside the right pairing.
pub(super) fn compared(
    solution: &Solution,
    attempt: &Attempt,
    source: Source,
    faults: &[(Entry, EntryFault)],
) -> Comparison {
    Comparison::new(attempt, &solution.pairing, source, faults, |pair| {
        let (white, black) = (solution.card(pair.white)?, solution.card(pair.black)?);
        Some(board_key(white, black, solution.edition()))
    })
}

/// The table of a comparison, with a last column that names the players of each recorded board.
pub(super) fn with_names(mut table: Table, position: &Position) -> Table {
    if position.has_names() {
        table.header.push(msg!("check-players").into());
        for row in &mut table.rows {
            let recorded = row.get(1).map(players_in).unwrap_or_default();
            row.push(position.all_named(&recorded));
        }
    }
    table
}

fn players_in(cell: &Text) -> Vec<PlayerId> {
    match *cell {
        Text::Board(board) => board.players().to_vec(),
        Text::Pair(players) => players.to_vec(),
        Text::Player(player) => vec![player],
        _ => Vec::new(),
    }
}

pub(super) fn folded_if_long(table: Table) -> Block {
    let (count, table) = (table.rows.len(), Block::Table(table));
    match count > MOST_ROWS_OPEN {
        true => Block::Folded(msg!("explain-played-boards").into(), vec![table]),
        false => table,
    }
}

/// A recorded round that differs from its solution.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct Played<'a> {
    #[serde(skip)]
    solution: &'a Solution,
    #[serde(skip)]
    pub recorded: Attempt,
    /// Its boards and byes that the rules do not give.
    #[serde(serialize_with = "as_lists")]
    differing: Attempt,
}

impl<'a> Played<'a> {
    /// `None` for a round that is yet to be played, or was paired rightly.
    pub fn otherwise(tournament: &Tournament, solution: &'a Solution) -> Option<Played<'a>> {
        let recorded = tournament.recorded_pairing(solution.position.round)?;
        let differing = unlike(solution, &recorded);
        (differing != Attempt::default()).then_some(Played {
            solution,
            recorded,
            differing,
        })
    }

    pub fn warning(&self) -> Message {
        let (round, edition) = (self.solution.position.round, self.solution.edition());
        let count = self.differing.placements().count();
        msg!("explain-played-otherwise", round, edition, count)
    }

    /// What must be read before any explanation of the round, or of these players' part in it.
    fn notice(&self, asked: &[PlayerId]) -> Vec<Block> {
        let own = asked.iter().filter_map(|&player| self.game_of(player));
        let mut blocks = vec![paragraph(
            [self.warning().toned(Tone::Strong)].into_iter().chain(own),
        )];
        blocks.extend(self.boards(asked));
        blocks.push(paragraph([msg!("explain-played-not-this")]));
        blocks
    }

    /// The boards that differ, beside the right ones.
    pub fn boards(&self, asked: &[PlayerId]) -> Option<Block> {
        let table = self.table(asked);
        (!table.rows.is_empty()).then(|| folded_if_long(table))
    }

    pub fn game_of(&self, player: PlayerId) -> Option<Text> {
        let position = &self.solution.position;
        let is_theirs = |pair: &&GivenPair| pair.players().contains(&player);
        self.recorded.placement_of(player)?;
        let is_same = self.differing.placement_of(player).is_none();
        let game = self.recorded.pairs.iter().find(is_theirs);
        let game = game.map(|&pair| match pair.has_colours {
            true => position.named_board(Board {
                white: pair.white,
                black: pair.black,
            }),
            false => pair.into(),
        });
        Some(Text::from(match game {
            _ if is_same => msg!("explain-played-same", player = position.named(player)),
            Some(game) => msg!("explain-played-game", player, game),
            None => msg!("explain-played-bye", player = position.named(player)),
        }))
    }

    /// A long one keeps only the rows of those who are asked about, if anyone is.
    fn table(&self, asked: &[PlayerId]) -> Table {
        let differing = self.differing.players();
        let fault = |(entry, placement): (Entry, Placement)| {
            let fault = match self.solution.has(placement) {
                true => EntryFault::Colours,
                false => EntryFault::Players,
            };
            (differing.contains(&placement.players()[0])).then_some((entry, fault))
        };
        let faults = Vec::from_iter(entries_of(&self.recorded).filter_map(fault));
        let mut table = compared(self.solution, &self.recorded, Source::Record, &faults).table;
        if table.rows.len() > MOST_ROWS_OPEN && !asked.is_empty() {
            let is_asked = |cell| players_in(cell).iter().any(|own| asked.contains(own));
            let rows = table.rows.iter().filter(|row| row.iter().any(is_asked));
            table.rows = rows.cloned().collect();
        }
        with_names(table, &self.solution.position)
    }
}

/// An explanation, begun with what was played if that differs.
pub(crate) fn after_notice(
    played: Option<&Played>,
    asked: &[PlayerId],
    mut explanation: Section,
) -> Section {
    let notice = played.map(|played| played.notice(asked));
    explanation.blocks.splice(..0, notice.unwrap_or_default());
    explanation
}
