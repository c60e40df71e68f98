//! The events before the first bracket and after the last.

use super::Depth;
use super::decision::Decision;
use super::field::{Field, Rank};
use crate::subjects::pairing::rules::{self, Card, ColourGround, Rule};
use crate::subjects::pairing::trace::{Event, Step, fold};
use crate::tournament::{Board, Colour, Pairing, PlayerId};

impl Field<'_> {
    /// The events of a whole round, from the brackets that `decide` gave.
    pub fn events(&self, decisions: &[Decision], depth: Depth) -> Vec<Event> {
        let mut events = Vec::new();
        self.record_cards(&mut events);
        if let Some(score) = decisions.first().and_then(Decision::bye_score) {
            events.push(self.event(Step::ByeScore { score }, Rule::ByeScore, Vec::new()));
        }
        for decision in decisions {
            decision.record(depth, &mut events);
        }
        self.record_boards(decisions, &mut events);
        events
    }

    /// The pairing of a whole round, folded from the events that follow its brackets.
    pub fn pairing(&self, decisions: &[Decision]) -> Pairing {
        let mut events = Vec::new();
        self.record_boards(decisions, &mut events);
        fold(&events)
    }

    /// The colours that the rules give any two different players of the field.
    pub fn colours(&self, a: PlayerId, b: PlayerId) -> Option<(Board, ColourGround)> {
        let (a, b) = (self.rank(a)?, self.rank(b)?);
        Some(self.allocate((a.min(b), a.max(b))))
    }

    fn allocate(&self, (higher, lower): (Rank, Rank)) -> (Board, ColourGround) {
        let (higher, lower) = (&self.cards[higher], &self.cards[lower]);
        let (colour, ground) = rules::allocate(higher, lower, self.position.initial_colour);
        let (white, black) = match colour {
            Colour::White => (higher.id, lower.id),
            Colour::Black => (lower.id, higher.id),
        };
        (Board { white, black }, ground)
    }

    fn event(&self, step: Step, rule: Rule, players: Vec<PlayerId>) -> Event {
        Event::new(step, rule, self.edition(), players)
    }

    fn record_cards(&self, events: &mut Vec<Event>) {
        for card in &self.cards {
            let mut emit = |step, rule| events.push(self.event(step, rule, vec![card.id]));
            let Card {
                score,
                difference,
                preference,
                ..
            } = *card;
            let colours = card.colours().collect();
            emit(
                Step::Preference {
                    score,
                    colours,
                    difference,
                    preference,
                },
                Rule::ColourPreference,
            );
            let [last_round, two_rounds_ago] = card.floats;
            if last_round.or(two_rounds_ago).is_some() {
                emit(
                    Step::Floats {
                        last_round,
                        two_rounds_ago,
                    },
                    Rule::Floats,
                );
            }
            if let Some(round) = card.bye_barred_by.filter(|_| self.has_bye()) {
                emit(Step::ByeBarred { round }, Rule::SecondBye);
            }
        }
        if let Some(maximum) = rules::topscorer_maximum(self.position) {
            let players = self
                .cards
                .iter()
                .filter(|card| card.is_topscorer)
                .map(|card| card.id);
            events.push(self.event(
                Step::Topscorers { maximum },
                Rule::Topscorers,
                players.collect(),
            ));
        }
    }

    fn record_boards(&self, decisions: &[Decision], events: &mut Vec<Event>) {
        let key =
            |(a, b): (Rank, Rank)| rules::board_key(&self.cards[a], &self.cards[b], self.edition());
        let pairs = decisions.iter().flat_map(|decision| &decision.best.pairs);
        let mut boards: Vec<_> = pairs
            .map(|&pair| (key(pair), self.allocate(pair)))
            .collect();
        boards.sort_by_key(|(key, _)| *key);
        for &(_, (Board { white, black }, ground)) in &boards {
            events.push(self.event(
                Step::Colours {
                    white,
                    black,
                    ground,
                },
                ground.rule(),
                vec![white, black],
            ));
        }
        for (board, &(key, (Board { white, black }, _))) in (1..=u16::MAX).zip(&boards) {
            let (top_score, total_score) = (key.top_score.0, key.total_score.0);
            let step = Step::Board {
                board,
                white,
                black,
                top_score,
                total_score,
            };
            events.push(self.event(step, Rule::BoardOrder, vec![white, black]));
        }
        if let Some(&rank) = decisions.last().and_then(|last| last.best.floaters.first()) {
            events.push(self.event(Step::Bye, Rule::Bye, vec![self.id(rank)]));
        }
    }
}
