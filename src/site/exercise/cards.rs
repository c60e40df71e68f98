//! The players' cards on the screen.

use maud::{Markup, html};

use crate::document::{Text, msg};
use crate::site::Visit;
use crate::subject::Face;
use crate::tournament::{Colour, Part, PastRound, PlayerId, Round};

/// The cards of one question.
pub(super) struct Deck<'a> {
    pub visit: &'a Visit,
    pub faces: Vec<Face>,
}

impl Deck<'_> {
    /// Under their headings. Where boards are to be made of them, each card is a button.
    pub fn grouped(&self, is_pickable: bool) -> Markup {
        html! {
            div.deck {
                @for group in self.faces.chunk_by(|a, b| a.group == b.group) {
                    @let title = &group[0].group;
                    div.scoregroup role="group" aria-label=(self.visit.line(title.clone())) {
                        p.score aria-hidden="true" { (self.visit.label(title.clone())) }
                        div.cards {
                            @for face in group {
                                @if is_pickable {
                                    button.card type="button" data-player=(face.player) {
                                        (self.face(face)) span.seat {}
                                    }
                                } @else {
                                    div.card { (self.face(face)) }
                                }
                            }
                        }
                    }
                }
                (self.legend())
            }
        }
    }

    /// In a row, with no headings. The cards of those who are `offered` are a picker's buttons.
    pub fn offering(&self, offered: &[PlayerId]) -> Markup {
        let score = |face: &Face| {
            html! {
                @if !face.facts.is_empty() { span.group { (self.visit.label(face.group.clone())) } }
            }
        };
        html! {
            div.cards {
                @for face in &self.faces {
                    @if offered.contains(&face.player) {
                        button.card type="button" data-pick=(face.player) { (self.face(face)) (score(face)) }
                    } @else {
                        div.card { (self.face(face)) (score(face)) }
                    }
                }
            }
        }
    }

    /// Everyone's results, with the `entries` to fill in on the cards of `players`.
    pub fn blank(&self, players: &[PlayerId], entries: impl Fn(PlayerId) -> Markup) -> Markup {
        html! {
            div.deck.blank {
                div.cards {
                    @for face in &self.faces {
                        div.card role="group" aria-label=(self.visit.line(msg!("common-player-n", player = face.player))) {
                            (self.face(face))
                            @if players.contains(&face.player) { div.entries { (entries(face.player)) } }
                        }
                    }
                }
                (self.legend())
            }
        }
    }

    fn face(&self, face: &Face) -> Markup {
        let visit = self.visit;
        html! {
            span.who {
                span.number { (visit.label(face.player)) }
                @if face.name != Text::EMPTY { " " span.name { (visit.label(face.name.clone())) } }
            }
            @if !face.history.is_empty() {
                span.history dir="ltr" {
                    @for (past, before) in face.history.iter().zip(0..) { (self.past(past, Round::after(before))) }
                }
                @if !face.facts.is_empty() {
                    span.facts { @for fact in &face.facts { " " span { (visit.label(fact.clone())) } } }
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
                let told = msg!("web-past-game", colour, opponent);
                (class, opponent.into(), told)
            }
            Part::ForfeitWin { opponent } | Part::ForfeitLoss { opponent } => (
                "forfeit",
                opponent.into(),
                msg!("web-past-forfeit", opponent),
            ),
            Part::PairingBye => ("unplayed", Text::Plain("★".into()), unplayed("allocated")),
            Part::FullPointBye | Part::HalfPointBye => {
                ("unplayed", Text::Plain("–".into()), unplayed("requested"))
            }
            Part::Absent => ("unplayed", Text::Plain("–".into()), unplayed("absent")),
        };
        let told = msg!("web-past", round, what = told, points = past.scored);
        let told = self.visit.line(told);
        html! {
            span.past role="img" aria-label=(told) title=(told) {
                span class={ "square " (class) } { (self.visit.label(sign)) }
                small { (self.visit.label(past.scored)) }
            }
        }
    }

    /// How to read the signs that these cards have.
    fn legend(&self) -> Markup {
        let players = self.faces.iter();
        let parts: Vec<Part> = players
            .flat_map(|s| &s.history)
            .map(|past| past.part)
            .collect();
        let any = |test: fn(&Part) -> bool| parts.iter().any(test);

        let signs = [
            (true, "white", "", msg!("web-key-white")),
            (true, "black", "", msg!("web-key-black")),
            (
                any(|p| p.is_forfeit()),
                "forfeit",
                "",
                msg!("web-key-forfeit"),
            ),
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
                        @if self.faces.iter().any(|face| !face.facts.is_empty()) { " " (self.visit.label(msg!("web-key-facts"))) }
                    }
                }
            }
        }
    }
}
