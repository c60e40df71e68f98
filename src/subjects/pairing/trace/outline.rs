//! A trace's events, gathered bracket by bracket.

use super::{BracketKind, Candidate, Choice, DeadEnd, Event, Objection, Stage, Step};
use crate::subjects::pairing::rules::{Measure, Rule};
use crate::tournament::PlayerId;

/// A bracket and the candidate against which others are judged in it.
#[derive(Clone, Debug)]
pub(crate) struct BracketFacts {
    pub kind: BracketKind,
    pub moved_down: Vec<PlayerId>,
    pub residents: Vec<PlayerId>,
    pub accepted: Candidate,
    pub is_perfect: bool,
}

impl BracketFacts {
    pub fn members(&self) -> Vec<PlayerId> {
        [&self.moved_down[..], &self.residents].concat()
    }

    /// The MDPs to whom a candidate gives an opponent.
    pub fn paired_moved_down(&self, candidate: &Candidate) -> Vec<PlayerId> {
        let higher = candidate.pairs.iter().map(|pair| pair[0]);
        higher.filter(|id| self.moved_down.contains(id)).collect()
    }

    pub fn ends_the_round(&self) -> bool {
        matches!(self.kind, BracketKind::Last | BracketKind::Collapsed)
    }
}

/// One pairing of one bracket. A PPB has two.
pub(crate) struct Outline<'t> {
    pub number: u16,
    pub bracket: BracketFacts,
    pub stages: Vec<StageOutline<'t>>,
    pub quality: &'t [Measure],
    /// Why this pairing had to be dropped.
    pub incomplete: Option<&'t DeadEnd>,
}

/// What became of one S1 and S2.
pub(crate) struct StageOutline<'t> {
    pub stage: Stage,
    pub s1: &'t [PlayerId],
    pub s2: &'t [PlayerId],
    pub limbo: &'t [PlayerId],
    /// The first candidate, unless it is the one accepted.
    pub failed_first: Option<(&'t Candidate, &'t Objection)>,
    pub turns: Vec<Turn<'t>>,
    pub rejected_exchanges: Vec<(Exchange<'t>, &'t Objection)>,
    pub has_unlisted_exchanges: bool,
    pub exchange: Option<Exchange<'t>>,
}

/// One player's search for an opponent.
pub(crate) struct Turn<'t> {
    pub player: PlayerId,
    pub rejected: Vec<(PlayerId, &'t Objection)>,
    /// `None` in the Limbo, and for the tries that come before an exchange.
    pub opponent: Option<PlayerId>,
}

#[derive(Clone, Copy)]
pub(crate) struct Exchange<'t> {
    pub leaving: &'t [PlayerId],
    pub entering: &'t [PlayerId],
    pub s1: &'t [PlayerId],
    pub s2: &'t [PlayerId],
}

impl<'t> Outline<'t> {
    /// Each pairing of a bracket that these events have.
    pub fn all(events: &'t [Event]) -> impl Iterator<Item = Outline<'t>> {
        let runs = events.chunk_by(|_, next| !matches!(next.step, Step::Bracket { .. }));
        runs.filter_map(|run| {
            let (opening, rest) = run.split_first()?;
            let Step::Bracket {
                kind,
                moved_down,
                residents,
            } = &opening.step
            else {
                return None;
            };
            let mut outline = Outline {
                number: opening.bracket?,
                bracket: BracketFacts {
                    kind: *kind,
                    moved_down: moved_down.clone(),
                    residents: residents.clone(),
                    accepted: Candidate::default(),
                    is_perfect: false,
                },
                stages: Vec::new(),
                quality: &[],
                incomplete: None,
            };
            rest.iter().for_each(|event| outline.note(&event.step));
            Some(outline)
        })
    }

    fn note(&mut self, step: &'t Step) {
        match step {
            Step::Subgroups {
                stage,
                s1,
                s2,
                limbo,
            } => self.stages.push(StageOutline {
                stage: *stage,
                s1,
                s2,
                limbo,
                failed_first: None,
                turns: Vec::new(),
                rejected_exchanges: Vec::new(),
                has_unlisted_exchanges: false,
                exchange: None,
            }),
            Step::Accepted {
                candidate,
                perfect,
                quality,
            } => {
                self.bracket.accepted = candidate.clone();
                (self.bracket.is_perfect, self.quality) = (*perfect, quality);
            }
            Step::Incomplete { dead_end } => self.incomplete = Some(dead_end),
            _ => self
                .stages
                .last_mut()
                .into_iter()
                .for_each(|stage| stage.note(step)),
        }
    }

    /// The accepted candidate's value on one criterion.
    pub fn measure(&self, rule: Rule) -> Option<&Measure> {
        self.quality.iter().find(|measure| measure.rule == rule)
    }

    /// The rule under which the candidate is accepted.
    pub fn acceptance(&self) -> Rule {
        match self.bracket.is_perfect {
            true => Rule::PerfectCandidate,
            false => Rule::BestCandidate,
        }
    }
}

impl<'t> StageOutline<'t> {
    fn note(&mut self, step: &'t Step) {
        match step {
            Step::FirstCandidate {
                candidate,
                objection,
            } => {
                self.failed_first = objection.as_ref().map(|objection| (candidate, objection));
            }
            Step::Rejected { choice, objection } => self.note_choice(choice, Some(objection)),
            Step::Chosen { choice } => self.note_choice(choice, None),
            Step::ExchangesPassed => self.has_unlisted_exchanges = true,
            _ => {}
        }
    }

    fn note_choice(&mut self, choice: &'t Choice, objection: Option<&'t Objection>) {
        match choice {
            &Choice::Pair { player, opponent } => self.note_pair(player, opponent, objection),
            Choice::Exchange {
                leaving,
                entering,
                s1,
                s2,
            } => {
                let exchange = Exchange {
                    leaving,
                    entering,
                    s1,
                    s2,
                };
                match objection {
                    Some(objection) => self.rejected_exchanges.push((exchange, objection)),
                    None => {
                        self.exchange = Some(exchange);
                        // The player who led the old S1 starts afresh in the new one.
                        self.turns.extend(s1.first().copied().map(Turn::of));
                    }
                }
            }
        }
    }

    fn note_pair(
        &mut self,
        player: PlayerId,
        opponent: PlayerId,
        objection: Option<&'t Objection>,
    ) {
        if self.turns.last().is_none_or(|turn| turn.player != player) {
            self.turns.push(Turn::of(player));
        }
        match (self.turns.last_mut(), objection) {
            (Some(turn), Some(objection)) => turn.rejected.push((opponent, objection)),
            (Some(turn), None) => turn.opponent = Some(opponent),
            (None, _) => {}
        }
    }

    /// Every choice that is turned down, with its pair unless it is an exchange.
    pub fn rejections(&self) -> impl Iterator<Item = (Option<[PlayerId; 2]>, &'t Objection)> {
        let pairs = self.turns.iter().flat_map(|turn| {
            (turn.rejected.iter()).map(|&(opponent, why)| (Some([turn.player, opponent]), why))
        });
        pairs.chain(self.rejected_exchanges.iter().map(|&(_, why)| (None, why)))
    }

    /// Its players, in no order.
    pub fn members(&self) -> Vec<PlayerId> {
        [self.s1, self.s2, self.limbo].concat()
    }

    /// The turns that end in a pair.
    pub fn paired_turns(&self) -> impl Iterator<Item = &Turn<'t>> {
        self.turns.iter().filter(|turn| turn.opponent.is_some())
    }

    pub fn pairs(&self) -> Vec<[PlayerId; 2]> {
        self.turns.iter().filter_map(Turn::pair).collect()
    }

    /// Whether S1 meets S2 just as they stand.
    pub fn is_unaltered(&self) -> bool {
        self.exchange.is_none() && self.is_in_order()
    }

    /// Whether S1, after any exchange, meets S2 with no transposition.
    pub fn is_in_order(&self) -> bool {
        self.paired_turns().all(|turn| turn.rejected.is_empty())
    }
}

impl Turn<'_> {
    fn of(player: PlayerId) -> Self {
        Turn {
            player,
            rejected: Vec::new(),
            opponent: None,
        }
    }

    pub fn pair(&self) -> Option<[PlayerId; 2]> {
        Some([self.player, self.opponent?])
    }
}
