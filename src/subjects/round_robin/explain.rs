//! A Berger table's steps in words.

use super::table::{BERGER, BergerTable, EventRound, Source, Step};
use crate::document::{Block, Message, SolutionStep, Table, Text, code, msg, paragraph};
use crate::tournament::{Board, PlayerId};

impl BergerTable {
    pub fn title(self) -> Message {
        msg!(
            "berger-title",
            players = self.players,
            cycles = 1 + u16::from(self.is_double)
        )
    }

    /// The table's size, and what it is to wrap.
    pub fn method(self) -> Block {
        let odd = self
            .is_odd()
            .then(|| msg!("berger-odd", last = self.last()));
        let wrap = msg!(
            "berger-method",
            last = self.last(),
            cycle = self.cycle(),
            article = BERGER
        );
        paragraph(odd.into_iter().chain([wrap]))
    }

    /// The steps of one round, from its trace.
    pub fn working(self, round: EventRound) -> Vec<SolutionStep> {
        let source = self.source(round);
        let (pivot, last) = (self.pivot(source.table_round), self.last());
        let added = if source.table_round % 2 == 1 {
            1
        } else {
            last.0
        };
        let sum = code(format!("({} + {added}) / 2 = {pivot}", source.table_round));
        let found = msg!(
            "berger-pivot",
            round = source.table_round,
            parity = parity(source.table_round),
            last,
            sum
        );
        let (mut steps, mut rows) = (Vec::new(), Vec::new());
        for step in self.trace(source) {
            let said = match step {
                Step::TableRound(source) => Vec::from_iter(origin(round, source)),
                Step::Free { player } => vec![found.clone(), msg!("berger-free", player)],
                Step::FirstBoard(board) => {
                    let (parity, colours) = (parity(source.table_round), colours(source));
                    vec![
                        found.clone(),
                        msg!("berger-first-board", parity, colours, last, board),
                    ]
                }
                Step::Board { distance, board } => {
                    let [above, below] = if source.reversed {
                        [board.black, board.white]
                    } else {
                        board.players()
                    };
                    let (pivot, distance) = (i32::from(pivot.0), i32::from(distance));
                    let sums = [
                        ('+', pivot + distance, above),
                        ('-', pivot - distance, below),
                    ];
                    let sums = sums.map(|(sign, sum, wrapped)| {
                        worked(format!("{pivot} {sign} {distance}"), sum, wrapped.0)
                    });
                    rows.push(sums.into_iter().chain([board.into()]).collect());
                    continue;
                }
            };
            steps.extend((!said.is_empty()).then(|| vec![paragraph(said)].into()));
        }
        if !rows.is_empty() {
            let lead = paragraph([msg!(
                "berger-others",
                player = pivot,
                colours = colours(source)
            )]);
            let header = [msg!("berger-up"), msg!("berger-down"), msg!("pair-pair")];
            steps.push(vec![lead, Block::Table(Table::new(header, rows))].into());
        }
        steps
    }

    /// A row for each of these rounds, and a column for each board.
    pub fn schedule(self, rounds: impl Iterator<Item = EventRound>) -> Table {
        let boards = (1..=self.players / 2).map(|board| msg!("common-board-n", board));
        let header = [msg!("common-round")]
            .into_iter()
            .chain(boards)
            .chain(self.is_odd().then(|| msg!("berger-column-free")));
        let row = |round: EventRound| {
            let pairing = self.pairing(round);
            let boards = pairing.boards.into_iter().map(Text::from);
            [round.0.into()]
                .into_iter()
                .chain(boards)
                .chain(pairing.bye.map(Text::from))
                .collect()
        };
        Table::new(header, rounds.map(row))
    }

    /// When two different numbers meet. Whoever meets nobody's number is free.
    pub fn when(self, pair: [PlayerId; 2]) -> Block {
        let meeting = self.meeting(pair);
        let (lower, higher) = (meeting.lower, meeting.higher);
        let terms = match meeting.is_with_last {
            true => format!("2 × {lower} - 1"),
            false => format!("{lower} + {higher} - 1"),
        };
        let sum = worked(terms, i32::from(meeting.sum) - 1, meeting.table_round);
        let own = self
            .rounds()
            .filter(|&round| self.source(round).table_round == meeting.table_round);
        let rounds = Text::and(own.map(|round| round.0));
        let method = match meeting.is_with_last {
            true => msg!("berger-when-last", last = higher, sum, cycle = self.cycle()),
            false => msg!("berger-when", sum, cycle = self.cycle()),
        };
        paragraph([
            method,
            match meeting.is_with_last && self.is_odd() {
                true => msg!("berger-is-free", player = lower, rounds),
                false => msg!("berger-meet", players = vec![lower, higher], rounds),
            },
        ])
    }

    /// When two numbers meet in the second cycle.
    pub fn again(self, pair: [PlayerId; 2]) -> Block {
        let (round, cycle) = (self.meeting(pair).table_round, self.cycle());
        let sum = code(format!("{round} + {cycle} = {}", round + cycle));
        let exchanged = self
            .source(EventRound(round))
            .exchanged
            .then(|| msg!("berger-first-exchanged"));
        paragraph(exchanged.into_iter().chain([msg!("berger-again", sum)]))
    }

    pub fn opponent_told(self, player: PlayerId, round: EventRound) -> Message {
        let (opponent, last, number) = (self.opponent(player, round), self.last(), round.0);
        let sum = match player == last {
            true => code(format!(
                "({number} + {}) / 2 = {opponent}",
                if number % 2 == 1 { 1 } else { last.0 }
            )),
            false => {
                let sum = i32::from(number) + 1 - i32::from(player.0);
                worked(
                    format!("{number} + 1 - {player}"),
                    sum,
                    self.counted_opponent(player, round).0,
                )
            }
        };
        let whose = Text::Key(if opponent == last { "own" } else { "other" });
        msg!("berger-opponent", round = number, sum, whose, opponent)
    }

    /// Each round from the one before it, shown on the first two.
    pub fn whole_table_method(self) -> Option<Block> {
        let (last, half) = (self.last(), self.last().0 / 2);
        let (from, to) = (
            Board {
                white: PlayerId(2),
                black: PlayerId(last.0 - 1),
            },
            |own: PlayerId| PlayerId(self.wrap(own.0 + half)),
        );
        let to = Board {
            white: to(from.white),
            black: to(from.black),
        };
        let first = Board {
            white: PlayerId(1),
            black: last,
        };
        (last.0 > 2).then(|| paragraph([msg!("berger-whole-table", first, from, to, half, last)]))
    }

    /// Why a board of a round has its colours.
    pub fn why_colours(self, board: Board, round: EventRound) -> Block {
        let meeting = self.meeting(board.players());
        let (lower, higher) = (meeting.lower, meeting.higher);
        let white = meeting.white();
        let rule = match meeting.is_with_last {
            true => msg!(
                "berger-colour-last",
                last = higher,
                half = higher.0 / 2,
                white
            ),
            false => msg!(
                "berger-colour",
                sum = code(format!("{lower} + {higher} = {}", meeting.sum)),
                parity = parity(meeting.sum),
                white
            ),
        };
        let reversed = self
            .source(round)
            .reversed
            .then(|| msg!("berger-colour-reversed"));
        paragraph(
            [rule]
                .into_iter()
                .chain(reversed)
                .chain([msg!("berger-colour-so", board)]),
        )
    }
}

/// How a round of the event comes from the one-cycle table, unless it is simply that round.
fn origin(round: EventRound, source: Source) -> Option<Message> {
    match source {
        Source {
            exchanged: true,
            table_round,
            ..
        } => Some(msg!(
            "berger-exchanged",
            round = round.0,
            source = table_round
        )),
        Source {
            reversed: true,
            table_round,
            ..
        } => Some(msg!(
            "berger-second-cycle",
            round = round.0,
            source = table_round
        )),
        _ => None,
    }
}

/// `4 + 7 - 1 = 10 → 3`.
fn worked(terms: String, sum: i32, wrapped: u16) -> Text {
    match sum == i32::from(wrapped) {
        true => code(format!("{terms} = {sum}")),
        false => code(format!("{terms} = {sum} → {wrapped}")),
    }
}

fn parity(number: u16) -> Text {
    Text::Key(if number % 2 == 1 { "odd" } else { "even" })
}

fn colours(source: Source) -> Text {
    Text::Key(if source.reversed { "reversed" } else { "plain" })
}

pub(super) fn example() -> (Message, Table) {
    let table = BergerTable {
        players: 6,
        is_double: false,
    };
    (
        msg!("berger-example", players = table.players),
        table.schedule(table.rounds()),
    )
}
