//! The pairing cards on the screen.

use maud::{Markup, html};

use super::answer::{card_field, choices};
use super::{Asked, Sitting};
use crate::document::{Message, Text, msg};
use crate::exercise::{Column, Task};
use crate::site::Visit;
use crate::subjects::pairing::explain::preference_text;
use crate::subjects::pairing::rules::{self, Card, Float};
use crate::tournament::{Colour, Edition, Part, PastRound, PlayerId, Round};

/// The cards of one question.
pub(super) struct Deck<'a> {
    visit: &'a Visit,
    asked: Asked<'a>,
    cards: Vec<Card>,
    /// Whether the cards show only the results, because the exercise asks for the rest.
    is_bare: bool,
}

impl<'a> Deck<'a> {
    pub fn new(sitting: &'a Sitting, asked: Asked<'a>) -> Deck<'a> {
        let is_bare = sitting.asked().any(|other| {
            matches!(other.question.task, Task::Cards { .. })
                && other.position.round <= asked.position.round
        });
        let mut cards = rules::cards(asked.position);
        if is_bare {
            cards.sort_by_key(|card| card.seed);
        }
        let visit = sitting.visit;
        Deck {
            visit,
            asked,
            cards,
            is_bare,
        }
    }

    pub fn has_bye(&self) -> bool {
        self.cards.len() % 2 == 1
    }

    pub fn boards(&self) -> usize {
        self.cards.len() / 2
    }

    /// By scoregroup. In a question that asks for a pairing, each card is a button.
    pub fn grouped(&self) -> Markup {
        let is_pickable = self.asked.question.task == Task::Pair;
        html! {
            div.deck {
                @for group in self.cards.chunk_by(|a, b| self.is_bare || a.score == b.score) {
                    @let title = match self.is_bare {
                        true => msg!("web-players"),
                        false => msg!("web-scoregroup", score = group[0].score),
                    };
                    div.scoregroup role="group" aria-label=(self.visit.line(title.clone())) {
                        p.score aria-hidden="true" { (self.visit.label(title)) }
                        div.cards {
                            @for card in group {
                                @if is_pickable {
                                    button.card type="button" data-player=(card.id) { (self.face(card)) span.seat {} }
                                } @else {
                                    div.card { (self.face(card)) }
                                }
                            }
                        }
                    }
                }
                (self.legend())
            }
        }
    }

    /// Everyone's results, with room to write on the cards of `players`, or of all if none is named.
    pub fn blank(&self, players: &[PlayerId], columns: &[Column]) -> Markup {
        html! {
            div.deck.blank {
                div.cards {
                    @for card in &self.cards {
                        div.card role="group" aria-label=(self.visit.line(msg!("web-player", player = card.id))) {
                            (self.face(card))
                            @if players.is_empty() || players.contains(&card.id) {
                                div.entries { @for &column in columns { (self.entry(card.id, column)) } }
                            }
                        }
                    }
                }
                (self.legend())
            }
        }
    }

    fn entry(&self, player: PlayerId, column: Column) -> Markup {
        let (name, choices) = (card_field(self.asked, player, column), choices(column));
        html! {
            label.field {
                span { (self.visit.label(msg!("web-card-column", column = Text::Key(column.key())))) }
                @if choices.is_empty() {
                    // A phone's keypad for numbers may have no minus sign.
                    input name=(name) dir="ltr" size="4" autocomplete="off"
                        inputmode=[(column == Column::Score).then_some("decimal")];
                } @else {
                    select name=(name) {
                        option value="" {}
                        @for (word, _, label) in choices { option value=(word) { (self.visit.line(label)) } }
                    }
                }
            }
        }
    }

    fn face(&self, card: &Card) -> Markup {
        let (visit, position) = (self.visit, self.asked.position);
        let history = position.standing(card.id).map_or(&[][..], |s| &s.history);
        let name = position.name_of(card.id);
        html! {
            span.who {
                span.number { (visit.label(card.id)) }
                @if name != Text::EMPTY { " " span.name { (visit.label(name)) } }
            }
            @if !history.is_empty() {
                span.history dir="ltr" {
                    @for (past, before) in history.iter().zip(0..) { (self.past(past, Round::after(before))) }
                }
                @if !self.is_bare {
                    span.facts { @for fact in self.facts(card) { " " span { (visit.label(fact)) } } }
                }
            }
        }
    }

    /// One earlier round: the opponent on a square of the player's own colour, and the points.
    fn past(&self, past: &PastRound, round: Round) -> Markup {
        let unplayed = |kind| msg!("web-past-unplayed", kind = Text::Key(kind));
        let (class, sign, told): (_, Text, _) = match past.part {
            Part::Game { opponent, colour } => {
                let class = if colour == Colour::White {
                    "white"
                } else {
                    "black"
                };
                let told = msg!("web-past-game", colour = colour, opponent = opponent);
                (class, opponent.into(), told)
            }
            Part::ForfeitWin { opponent } | Part::ForfeitLoss { opponent } => (
                "forfeit",
                opponent.into(),
                msg!("web-past-forfeit", opponent = opponent),
            ),
            Part::PairingBye => ("unplayed", Text::Plain("★".into()), unplayed("allocated")),
            Part::FullPointBye | Part::HalfPointBye => {
                ("unplayed", Text::Plain("–".into()), unplayed("requested"))
            }
            Part::Absent => ("unplayed", Text::Plain("–".into()), unplayed("absent")),
        };
        let told = msg!("web-past", round = round, what = told, points = past.scored);
        let told = self.visit.line(told);
        html! {
            span.past role="img" aria-label=(told) title=(told) {
                span class={ "square " (class) } { (self.visit.label(sign)) }
                small { (self.visit.label(past.scored)) }
            }
        }
    }

    fn facts(&self, card: &Card) -> Vec<Message> {
        let position = self.asked.position;
        let float = |(float, back): (Option<Float>, u8)| {
            let direction = Text::Key(if float? == Float::Down { "down" } else { "up" });
            let round = Round(position.round.0.saturating_sub(back));
            Some(msg!(
                "explain-card-float",
                direction = direction,
                round = round
            ))
        };
        let counts_unplayed = self.has_bye() && position.edition == Edition::Dutch2026;
        let difference = Text::Signed(card.difference.into());
        let facts = [
            Some(
                card.preference
                    .map_or(msg!("web-card-no-preference"), |p| preference_text(Some(p))),
            ),
            Some(msg!("web-card-difference", difference = difference)),
            float((card.floats[1], 2)),
            float((card.floats[0], 1)),
            (self.has_bye() && !card.may_have_bye()).then(|| msg!("web-card-no-bye")),
            (counts_unplayed && card.unplayed_rounds > 0)
                .then(|| msg!("web-card-unplayed", count = card.unplayed_rounds)),
            card.is_topscorer.then(|| msg!("web-card-topscorer")),
        ];
        facts.into_iter().flatten().collect()
    }

    /// How to read the signs that these cards have.
    fn legend(&self) -> Markup {
        let players = self.asked.position.players.iter();
        let parts: Vec<Part> = players
            .flat_map(|s| &s.history)
            .map(|past| past.part)
            .collect();
        let any = |test: fn(&Part) -> bool| parts.iter().any(test);
        let is_forfeit = |p: &Part| matches!(p, Part::ForfeitWin { .. } | Part::ForfeitLoss { .. });
        let signs = [
            (true, "white", "", msg!("web-key-white")),
            (true, "black", "", msg!("web-key-black")),
            (any(is_forfeit), "forfeit", "", msg!("web-key-forfeit")),
            (
                any(|p| *p == Part::PairingBye),
                "unplayed",
                "★",
                msg!("web-key-bye"),
            ),
            (
                any(|p| !p.was_paired()),
                "unplayed",
                "–",
                msg!("web-key-absent"),
            ),
        ];
        html! {
            @if !parts.is_empty() {
                div.legend {
                    p {
                        @for (_, class, sign, meaning) in signs.into_iter().filter(|sign| sign.0) {
                            span { span class={ "square " (class) } { (sign) } " " (self.visit.label(meaning)) } " "
                        }
                    }
                    p {
                        (self.visit.label(msg!("web-key-squares")))
                        @if !self.is_bare { " " (self.visit.label(msg!("web-key-facts"))) }
                    }
                }
            }
        }
    }
}
