//! The events before the first bracket and after the last.

use super::decision::Decision;
use super::players::{Engine, Rank};
use crate::subjects::pairing::rules::{self, Card, Rule};
use crate::subjects::pairing::trace::{Event, Step};
use crate::tournament::{Board, Edition, PlayerId};

impl Engine {
    /// The events that come before these brackets.
    pub fn opening_events(&self, decisions: &[Decision]) -> Vec<Event> {
        let mut events = Vec::new();
        let Some(first) = decisions.first() else {
            self.record_cards(&mut events);
            return events;
        };
        let present = self.position.players.iter().filter(|own| own.present);
        let by_number = present.map(|own| own.player).collect();
        events.push(self.event(Step::InitialRanking, Rule::InitialRanking, by_number));
        let by_rank = self.cards.iter().map(|card| card.id).collect();
        events.push(self.event(Step::Ranking, Rule::Rank, by_rank));
        self.record_cards(&mut events);
        if let Some(score) = first.bracket.bye_score {
            events.push(self.event(Step::ByeScore { score }, Rule::ByeScore, Vec::new()));
        }
        let mut scores = Vec::from_iter(self.cards.iter().map(|card| card.score));
        scores.dedup();
        events.push(self.event(Step::TopDown { scores }, Rule::RoundPairing, Vec::new()));
        events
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
            let (opponents, rounds) = (card.opponents(), card.unplayed_rounds);
            if !opponents.is_empty() {
                emit(Step::Met { opponents }, Rule::Rematch);
            }
            if rounds > 0 && self.has_bye() && self.edition() == Edition::Dutch2026 {
                emit(Step::Unplayed { rounds }, Rule::ByeUnplayedGames);
            }
        }
        let groups = self.position.prohibited.iter().map(|own| self.ranks(own));
        for group in groups.filter(|group| group.len() > 1) {
            events.push(self.event(Step::Prohibited, Rule::ProhibitedPair, self.ids(&group)));
        }
        for (colour, players) in rules::clashing(&self.cards) {
            let step = Step::SameAbsolutePreference { colour };
            events.push(self.event(step, Rule::SameAbsolutePreference, players));
        }
        if let Some(maximum) = rules::topscorer_maximum(&self.position) {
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

    /// The events that follow them: colours, boards and the bye.
    pub fn closing_events(&self, decisions: &[Decision]) -> Vec<Event> {
        let mut events = Vec::new();
        let key =
            |(a, b): (Rank, Rank)| rules::board_key(&self.cards[a], &self.cards[b], self.edition());
        let pairs = decisions.iter().flat_map(|decision| &decision.best.pairs);
        let mut boards: Vec<_> = pairs
            .map(|&pair| (key(pair), self.allocate(pair)))
            .collect();
        boards.sort_by_key(|(key, _)| *key);
        for &(_, (Board { white, black }, ground)) in &boards {
            let undecided = |rule| self.event(Step::Undecided, rule, vec![white, black]);
            events.extend(ground.undecided().map(undecided));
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
        events
    }
}
