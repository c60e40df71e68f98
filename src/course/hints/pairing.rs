//! Hints for pairing a round.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Round, Rungs, say};
use crate::document::{Block, Message, msg};
use crate::subjects::pairing::explain::{Detail, Facts, Topic, colour_blocks, joined, passages};
use crate::subjects::pairing::generate::decisive;
use crate::subjects::pairing::grade::public::FindingKind;
use crate::subjects::pairing::rules::{Rule, RuleKind};
use crate::subjects::pairing::trace::{BracketKind, Event, Step};
use crate::tournament::{Attempt, Board, PlayerId};

impl Round<'_> {
    pub(super) fn pairing(&self, attempt: &Attempt, teaches: &[Rule]) -> Rungs {
        if attempt.pairs.is_empty() && attempt.byes.is_empty() {
            return self.at_crux(teaches);
        }
        let Some(mistake) = self.marked.findings().next() else {
            return self.at_crux(teaches);
        };
        let players = &mistake.players[..];
        let lead = match mistake.kind {
            FindingKind::Malformed => match self.next_bracket(attempt) {
                Some(number) => return self.in_bracket(number, self.hardest_rule(number)),
                None => vec![msg!("hint-mistake-form", players = players)],
            },
            FindingKind::Illegal => vec![msg!("hint-mistake-illegal", players = players)],
            FindingKind::Colour => vec![msg!("hint-mistake-colour", players = players)],
            FindingKind::BoardOrder => vec![msg!("hint-mistake-order")],
            FindingKind::Working => vec![msg!("hint-mistake-working", players = players)],
            FindingKind::Incomplete | FindingKind::Worse | FindingKind::Order => {
                let number = mistake.bracket().unwrap_or(1);
                [vec![msg!("hint-mistake-bracket")], self.look_at(number)].concat()
            }
        };
        let rule = mistake.rule.unwrap_or(Rule::RoundPairing);
        [vec![say(lead)], self.rule(rule), self.first_mistake()]
    }

    /// The place where the rule that is taught decides most clearly, or else the hardest place.
    fn at_crux(&self, teaches: &[Rule]) -> Rungs {
        let places = decisive(self.trace);
        let mut rejections = BTreeMap::new();
        for event in self.trace.events() {
            if matches!(event.step, Step::Rejected { .. }) {
                *rejections.entry(event.bracket).or_insert(0_usize) += 1;
            }
        }
        let shows = |rule: Rule| {
            let own = places.iter().filter(|place| place.topic.rule() == rule);
            let own = own.filter(|place| is_step(place.event));
            // The Limbo, the remainder, the PPB and the CLB are more telling than the rule that has
            // them, and most so where choices are rejected. Otherwise the earliest place is best.
            let best = own.min_by_key(|place| {
                let is_part = place.topic != rule.into();
                let work = is_part.then(|| rejections.get(&place.event.bracket));
                Reverse((place.clarity, work))
            });
            best.map(|place| (rule, place.event))
        };
        let events = self.trace.events().iter();
        let hardest = || {
            events
                .min_by_key(|e| Reverse(difficulty(e)))
                .map(|e| (e.rule, e))
        };
        let Some((rule, event)) = teaches.iter().copied().find_map(shows).or_else(hardest) else {
            return Rungs::default();
        };
        match event.step {
            Step::Colours {
                white,
                black,
                ground,
            } => {
                let facts = Facts::new(self.trace.position());
                let step = colour_blocks(&facts, Board { white, black }, ground);
                let lead = msg!("hint-look-colours", player = white.min(black));
                [vec![say([lead])], self.rule(rule), step]
            }
            Step::Board { .. } => {
                let lead = vec![say([msg!("hint-look-boards")])];
                [
                    lead,
                    self.rule(rule),
                    self.told(|topic, _| topic == Topic::Boards),
                ]
            }
            _ => {
                let last = self.trace.events().iter().filter_map(|e| e.bracket).max();
                self.in_bracket(event.bracket.or(last).unwrap_or(1), rule)
            }
        }
    }

    fn in_bracket(&self, number: u16, rule: Rule) -> Rungs {
        let lead = [self.look_at(number), vec![msg!("hint-method")]].concat();
        let is_its = |topic, bracket| bracket == Some(number) && topic != Topic::Colours;
        [vec![say(lead)], self.rule(rule), self.told(is_its)]
    }

    /// A bracket by its number and its players.
    pub(super) fn look_at(&self, number: u16) -> Vec<Message> {
        let opening = self.events_of(number).find_map(|event| match &event.step {
            Step::Bracket {
                moved_down,
                residents,
                kind,
            } => Some((moved_down, residents, *kind)),
            _ => None,
        });
        let Some((moved_down, residents, kind)) = opening else {
            return Vec::new();
        };
        let players = [&moved_down[..], residents].concat();
        let mut sentences = vec![msg!(
            "hint-look-bracket",
            number = number,
            players = players
        )];
        if !moved_down.is_empty() {
            sentences.push(msg!("hint-moved-down", players = &moved_down[..]));
        }
        sentences.extend((kind == BracketKind::Collapsed).then(|| msg!("hint-collapsed")));
        sentences
    }

    fn events_of(&self, bracket: u16) -> impl DoubleEndedIterator<Item = &Event> {
        (self.trace.events().iter()).filter(move |event| event.bracket == Some(bracket))
    }

    fn hardest_rule(&self, bracket: u16) -> Rule {
        let hardest = self
            .events_of(bracket)
            .min_by_key(|e| Reverse(difficulty(e)));
        hardest.map_or(Rule::Candidate, |event| event.rule)
    }

    /// For an answer that is sound but unfinished, the first bracket whose pairs it lacks.
    fn next_bracket(&self, attempt: &Attempt) -> Option<u16> {
        let mut placed = attempt.players();
        let count = placed.len();
        placed.sort_unstable();
        placed.dedup();
        let position = self.trace.position();
        let plays = |&player: &PlayerId| position.standing(player).is_some_and(|s| s.present);
        if placed.len() < count || !placed.iter().all(plays) {
            return None;
        }
        let is_given = |pair: &[PlayerId; 2]| {
            (attempt.pairs.iter()).any(|p| pair.contains(&p.white) && pair.contains(&p.black))
        };
        let last = self.trace.events().iter().filter_map(|e| e.bracket).max()?;
        (1..=last).find(|&number| {
            let accepted = self
                .events_of(number)
                .rev()
                .find_map(|event| match &event.step {
                    Step::Accepted { candidate, .. } => Some(candidate),
                    _ => None,
                });
            accepted.is_some_and(|candidate| !candidate.pairs.iter().all(is_given))
        })
    }

    /// Some passages of the explanation, chosen by their topic and their bracket.
    fn told(&self, is_wanted: impl Fn(Topic, Option<u16>) -> bool) -> Vec<Block> {
        let mut told = passages(self.trace, Detail::Normal);
        told.retain(|passage| is_wanted(passage.topic, passage.bracket));
        joined(told, 3)
    }
}

impl Attempt {
    /// Everyone whom it names, as often as it does.
    pub(in crate::course) fn players(&self) -> Vec<PlayerId> {
        let paired = self.pairs.iter().flat_map(|pair| [pair.white, pair.black]);
        paired.chain(self.byes.iter().copied()).collect()
    }
}

/// Whether the event is a step in pairing, and not a fact on the cards.
fn is_step(event: &Event) -> bool {
    let is_last = matches!(
        event.step,
        Step::Colours { .. } | Step::Board { .. } | Step::Bye
    );
    event.bracket.is_some() || is_last
}

/// How likely a student is to be stuck at this step. A later criterion is a harder one.
fn difficulty(event: &Event) -> (u8, Option<Rule>) {
    let rank = match (&event.step, event.rule.kind()) {
        (Step::Incomplete { .. }, _) => 6,
        (Step::Rejected { .. }, RuleKind::Completion | RuleKind::Quality) => 5,
        (Step::Colours { .. }, _) if event.rule == Rule::AlternateColours => 4,
        (Step::Rejected { .. }, _) => 3,
        (Step::FirstCandidate { .. }, _) => 2,
        (Step::Accepted { .. }, _) => 1,
        _ => 0,
    };
    (rank, (rank == 5).then_some(event.rule))
}
