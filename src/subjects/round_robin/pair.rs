//! Pair one round of a round robin.

use super::mistakes;
use super::table::{BERGER, BergerTable, EventRound};
use crate::document::{Article, Block, Message, Section, SolutionStep, joined, msg, paragraph};
use crate::subject::{
    Comparison, Entry, EntryFault, Finding, FindingKind, FlawKind, Form, GuidedStep, Hints, Judged,
    Kind, Marks, Mistake, PAIRINGS, Reading, Record, Rubric, Scheme, Seating, Source, Task,
    Unsolvable, Value, Weight, share,
};
use crate::tournament::{Attempt, GivenPair, Pairing, Placement, PlayerId, Round};

pub(super) static KIND: Kind = Kind {
    names: &["pair", "pairing"],
    about: "Pair a round of a round robin.",
    reply: &[&PAIRINGS],
    ..Kind::PLAIN
};

pub(super) struct PairRound {
    pub table: BergerTable,
    pub round: Round,
    pub rubric: Rubric,
}

impl PairRound {
    fn event_round(&self) -> EventRound {
        EventRound(self.round.0.into())
    }

    /// FIDE prints the free player as a pair with the number that is nobody's.
    fn attempt(&self, reply: &Record) -> Attempt {
        let (mut attempt, last) = (reply.pairing().clone(), self.table.last());
        let is_free = |pair: &mut GivenPair| {
            self.table.is_odd() && (pair.white == last) != (pair.black == last)
        };
        let free = attempt.pairs.extract_if(.., is_free);
        attempt.byes.extend(free.map(|pair| {
            if pair.white == last {
                pair.black
            } else {
                pair.white
            }
        }));
        attempt
    }

    /// Where one slip gives the whole attempt, the boards after the first that it spoils earn half.
    fn charge_once(&self, attempt: &Attempt, findings: &mut [Finding]) {
        let (table, round) = (self.table, self.event_round());
        let Some((root, rest)) = findings.split_first_mut() else {
            return;
        };
        let gives = |pairing: Pairing| {
            let due = Attempt::from(&pairing);
            due.pairs.len() == attempt.pairs.len()
                && due.byes == attempt.byes
                && due.pairs.iter().all(|own| attempt.pairs.contains(own))
        };
        let is_made = |own: &Mistake| gives(table.pairing_as(round, Reading(Some(*own))));
        let made = Vec::from_iter(mistakes::ALL.into_iter().filter(is_made));
        let told = match table.rounds().find(|&own| gives(table.pairing(own))) {
            _ if !made.is_empty() => Mistake::told(&made),
            Some(other) => vec![paragraph([msg!("berger-other-round", round = other.0)])],
            None => return,
        };
        root.misconceptions = made.iter().map(|own| own.key).collect();
        root.words
            .iter_mut()
            .for_each(|words| words.blocks.extend(told.clone()));
        if self.rubric.scheme == Scheme::Fair {
            root.lost = root.lost + share(rest.iter().map(|own| own.lost).sum(), 1, 2);
            rest.iter_mut()
                .for_each(|own| (own.weight, own.lost) = (Weight::FollowOn, Marks::ZERO));
        }
    }

    fn finding(kind: FindingKind, players: &[PlayerId], lost: Marks, words: Section) -> Finding {
        let heading = msg!("grade-heading", what = words.heading, article = BERGER);
        Finding {
            kind,
            article: Some(BERGER),
            players: players.to_vec(),
            weight: Weight::Mistake,
            lost,
            is_blank: false,
            problem: None,
            misconceptions: Vec::new(),
            right_part: None,
            words: Some(Section::new(heading, words.blocks)),
        }
    }
}

impl Task for PairRound {
    fn name(&self) -> Message {
        msg!("grade-task-pair", round = self.round)
    }

    fn wording(&self) -> Message {
        self.rubric.asking_for_boards(self.round)
    }

    fn form(&self) -> Form {
        Form::of_boards(self.round, (1..=self.table.players).map(PlayerId).collect())
    }

    fn usual_marks(&self) -> Marks {
        self.rubric.for_pairing(self.table.players.into())
    }

    fn judge(&self, reply: &Record, _: &[Article]) -> Result<Judged, Unsolvable> {
        let (table, rubric, attempt) = (self.table, &self.rubric, self.attempt(reply));
        let right = table.pairing(self.event_round());
        let seating = Seating::new(&right, |_| false, &attempt);
        let (mut findings, mut faults) = (Vec::new(), Vec::new());
        for flaw in &seating.flaws {
            let on_byes = if table.is_odd() {
                msg!("berger-one-free")
            } else {
                msg!("grade-no-bye")
            };
            let (lost, words) = (
                seating.cost(flaw, rubric, &right),
                flaw.words(&attempt, on_byes),
            );
            let found = Self::finding(FindingKind::Malformed, &flaw.players, lost, words);
            let is_blank = flaw.kind == FlawKind::Missing && attempt == Attempt::default();
            findings.push(Finding {
                is_blank,
                problem: Some(flaw.key()),
                ..found
            });
            faults.extend(flaw.spoilt.iter().map(|&entry| (entry, EntryFault::Void)));
        }
        let place_of = |pair| {
            right
                .boards
                .iter()
                .position(|b| Placement::Pair(b.players()).is_like(pair))
        };
        for &(entry, placement) in &seating.entries {
            let (kind, fault, lost, heading, reason) = match (entry, placement, place_of(placement))
            {
                (_, Placement::Bye(player), _) if right.bye == Some(player) => continue,
                (_, Placement::Bye(player), _) => (
                    FindingKind::Wrong,
                    EntryFault::Players,
                    rubric.bye,
                    msg!("berger-not-free", player),
                    table.when([player, table.last()]),
                ),
                (Entry::Board(given), _, Some(place)) => {
                    let (given, board) = (attempt.pairs[given], right.boards[place]);
                    if given.has_colours && given.white == board.white {
                        continue;
                    }
                    (
                        FindingKind::Colour,
                        EntryFault::Colours,
                        rubric.colour,
                        msg!("berger-wrong-colours", pair = given),
                        table.why_colours(board, self.event_round()),
                    )
                }
                (_, Placement::Pair(pair), _) => (
                    FindingKind::Wrong,
                    EntryFault::Players,
                    entry.worth(rubric),
                    msg!("berger-wrong-pair", players = &pair[..]),
                    table.when(pair),
                ),
            };
            findings.push(Self::finding(
                kind,
                placement.players(),
                lost,
                Section::new(heading, vec![reason]),
            ));
            faults.push((entry, fault));
        }
        self.charge_once(&attempt, &mut findings);
        if !seating
            .entries
            .iter()
            .filter_map(|entry| place_of(entry.1))
            .is_sorted()
        {
            let words = Section::new(
                msg!("grade-board-order"),
                vec![paragraph([msg!("berger-board-order", last = table.last())])],
            );
            let weight = if rubric.board_order > Marks::ZERO {
                Weight::Mistake
            } else {
                Weight::Remark
            };
            findings.push(Finding {
                weight,
                ..Self::finding(FindingKind::BoardOrder, &[], rubric.board_order, words)
            });
        }
        let order = |pair: &GivenPair| place_of(Placement::Pair(pair.players()));
        let comparison = Some(Comparison::new(
            &attempt,
            &right,
            Source::Student,
            &faults,
            order,
        ));
        Ok(Judged {
            findings,
            counted: self.usual_marks(),
            comparison,
            closing: Vec::new(),
        })
    }

    fn key(&self) -> Result<Record, Unsolvable> {
        let right = Attempt::from(&self.table.pairing(self.event_round()));
        Ok(Record(vec![(&PAIRINGS, Value::Boards(right))]))
    }

    fn solution(&self, _: bool) -> Result<Vec<SolutionStep>, Unsolvable> {
        let (table, round) = (self.table, self.event_round());
        let result = Block::Table(table.schedule([round].into_iter()));
        Ok([
            vec![vec![table.method()].into()],
            table.working(round),
            vec![vec![result].into()],
        ]
        .concat())
    }

    fn guide(&self) -> Result<Vec<GuidedStep<'_>>, Unsolvable> {
        Ok(self.table.guide(self.event_round()))
    }

    fn hints(&self, reply: &Record, _: &[Article]) -> Result<Hints, Unsolvable> {
        let findings = self.judge(reply, &[])?.findings;
        let mistake = findings
            .iter()
            .find(|found| found.problem != Some("missing"));
        let lead = match mistake {
            Some(found) if found.players.is_empty() => msg!("hint-mistake-order"),
            Some(found) => msg!("berger-hint-mistake", players = &found.players[..]),
            None => msg!("berger-hint-start", last = self.table.last()),
        };
        let step = match mistake.and_then(|found| found.told(None)) {
            Some(told) => vec![told],
            None => joined(self.solution(false)?),
        };
        Ok([
            vec![paragraph([lead])],
            vec![
                paragraph([BERGER.summary()]),
                paragraph([msg!("berger-detail")]),
            ],
            step,
        ])
    }
}
