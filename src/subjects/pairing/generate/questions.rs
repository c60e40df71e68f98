//! The four kinds of question, set on a position so that they test a topic.

use super::mistakes::{published_with_error, refused_wish};
use super::{Difficulty, Found, Request, Topic};
use crate::document::{Message, msg};
use crate::exercise::{Exercise, Question, Task, exercise_keys};
use crate::formats::notation::key_form;
use crate::formats::write_yaml;
use crate::render::Language;
use crate::subjects::pairing::rules::RuleKind;
use crate::subjects::pairing::trace::Trace;
use crate::tournament::{Edition, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Pair,
    Cards,
    SpotError,
    WhyNot,
}

impl Kind {
    const ALL: [Kind; 4] = [Kind::Pair, Kind::Cards, Kind::SpotError, Kind::WhyNot];

    /// In any letter case, with spaces, dashes or underscores.
    pub fn named(text: &str) -> Option<Kind> {
        let form = key_form(text);
        (Kind::ALL.into_iter()).find(|kind| key_form(kind.word()) == form)
    }

    /// As it is spelt in files.
    pub fn word(self) -> &'static str {
        match self {
            Kind::Pair => "pair",
            Kind::Cards => "cards",
            Kind::SpotError => "spot_error",
            Kind::WhyNot => "why_not",
        }
    }

    /// A question of this kind on the round of `trace`. If the topic is a rule that a pairing can
    /// break, that rule is the answer; `None` if the round offers no such question.
    pub fn task(self, tournament: &Tournament, trace: &Trace, topic: Topic) -> Option<Task> {
        match self {
            Kind::Pair => Some(Task::Pair),
            Kind::Cards => Some(Task::all_cards()),
            Kind::SpotError => published_with_error(tournament, trace, topic)
                .map(|published| Task::SpotError { published }),
            Kind::WhyNot => refused_wish(trace, topic).map(Task::WhyNot),
        }
    }

    /// Why no question of this kind can test the topic.
    pub(crate) fn mismatch(self, topic: Topic, edition: Edition) -> Option<Message> {
        let named = topic.with_name(edition);
        match (self, topic.rule().kind()) {
            (Kind::WhyNot, RuleKind::Colour) => {
                Some(msg!("generate-why-not-colour", topic = named))
            }
            (Kind::SpotError, RuleKind::Completion) => {
                Some(msg!("generate-spot-completion", topic = named))
            }
            _ => None,
        }
    }
}

impl Found {
    /// The exercise, under a title that does not tell its rule.
    pub fn into_exercise(self, request: &Request, language: Language) -> Exercise {
        let position = self.trace.position();
        let (round, players) = (position.round, position.players.len());
        let title = msg!("generate-title", round = round, players = players);
        let tournament = self.tournament.titled(language.plain(&title.into()));
        Exercise {
            teaches: vec![request.topic.rule()],
            difficulty: Some(Difficulty::of(&self.trace)),
            seed: Some(request.seed),
            questions: self.tasks.into_iter().map(Question::new).collect(),
            ..Exercise::new(tournament)
        }
    }
}

impl Exercise {
    pub(crate) fn to_yaml(&self) -> String {
        write_yaml(&self.tournament) + &exercise_keys(self)
    }
}

impl Tournament {
    pub(crate) fn titled(self, title: String) -> Tournament {
        let mut draft = self.draft().clone();
        draft.title = Some(title);
        Tournament::new(draft).unwrap_or(self)
    }
}
