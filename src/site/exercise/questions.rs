//! The means to answer each kind of question.

use maud::{Markup, html};

use super::answer::NO_ARTICLE;
use super::cards::Deck;
use super::{Asked, Sitting};
use crate::document::{Message, Text, msg};
use crate::exercise::Task;
use crate::site::visit::slot;
use crate::site::{Visit, rules};
use crate::subjects::pairing::rules::Rule;
use crate::tournament::{Attempt, Board, Colour, PlayerId};

impl Sitting<'_> {
    /// The cards, and beside them the place for the answer, which ends with `buttons`.
    /// `below` goes under the cards, so that the answer stays in sight beside it.
    pub(super) fn workspace(&self, asked: Asked, buttons: Markup, below: Markup) -> Markup {
        let (visit, deck) = (self.visit, Deck::new(self, asked));
        let sheet = match &asked.question.task {
            Task::Cards { players, columns } => {
                return html! { (deck.blank(players, columns)) (buttons) (below) };
            }
            Task::Pair => boards(visit, asked, &deck),
            Task::SpotError { published } => html! {
                (published_boards(visit, asked, published))
                (articles(visit, asked, msg!("web-spot-article"), msg!("web-spot-none")))
            },
            Task::WhyNot(_) => {
                articles(visit, asked, msg!("web-why-article"), msg!("web-why-none"))
            }
        };
        let is_pairing = asked.question.task == Task::Pair;
        html! {
            div.workspace.pairing[is_pairing] data-question=(asked.number) {
                div.table-top {
                    @if is_pairing { (dock(visit, &deck)) }
                    (deck.grouped())
                }
                div.sheet { (sheet) (buttons) }
                div.below { (below) }
            }
        }
    }
}

/// What to do next, and the buttons that go with picking. It stays in sight.
fn dock(visit: &Visit, deck: &Deck) -> Markup {
    let (white, black, player) = (slot("white"), slot("black"), slot("player"));
    html! {
        div.dock {
            p.prompt role="status"
                data-white=(visit.pattern(msg!("web-pick-white")))
                data-black=(visit.pattern(msg!("web-pick-black", player = player.clone())))
                data-last=(visit.pattern(msg!("web-pick-last", player = player)))
                data-done=(visit.pattern(msg!("web-pick-done")))
                data-seat-white=(visit.pattern(msg!("web-seat-white", opponent = black)))
                data-seat-black=(visit.pattern(msg!("web-seat-black", opponent = white)))
                data-seat-bye=(visit.pattern(msg!("web-seat-bye"))) {}
            @if deck.has_bye() {
                button type="button" data-do="bye" { (visit.label(msg!("web-give-bye"))) }
            }
            button type="button" data-do="undo" { (visit.label(msg!("web-undo"))) }
        }
    }
}

/// The script draws the boards from the typed pairing, which alone is sent.
fn boards(visit: &Visit, asked: Asked, deck: &Deck) -> Markup {
    let tool = |name: &str, sign: &str, label: Message| {
        let label = visit.line(label);
        html! { button.tool type="button" data-do=(name) aria-label=(label) title=(label) { (sign) } }
    };
    let example = Text::Code(
        if deck.has_bye() {
            "11-22, 33-44, 55 bye"
        } else {
            "11-22, 33-44"
        }
        .into(),
    );
    let advice = asked.field("advice");
    html! {
        div.sheet-head {
            h2 { (visit.label(msg!("web-your-boards"))) }
            button.plain type="button" data-do="clear" { (visit.label(msg!("web-clear"))) }
        }
        div.board.heads aria-hidden="true" {
            span.place { (visit.label(msg!("pair-board"))) }
            span.players dir="ltr" { span { (visit.label(Colour::White)) } span { (visit.label(Colour::Black)) } }
        }
        ol.boards data-boards=(deck.boards()) data-bye=[deck.has_bye().then_some("")] {}
        template.board-row { li.board {
            span.place {}
            span.players dir="ltr" {
                span.square.white {} (tool("swap", "⇄", msg!("web-swap"))) span.square.black {}
            }
            span.mark {}
            span.tools { (tool("raise", "↑", msg!("web-raise"))) (tool("remove", "×", msg!("web-remove"))) }
        } }
        template.bye-row { li.board {
            span.place { (visit.label(msg!("pair-bye"))) }
            span.players dir="ltr" { span.square.unplayed {} }
            span.mark {}
            span.tools { (tool("remove", "×", msg!("web-remove-bye"))) }
        } }
        label.field.typed {
            span { (visit.label(msg!("web-type"))) }
            input name=(asked.field("pairing")) dir="ltr" autocomplete="off" autocapitalize="off"
                spellcheck="false" aria-describedby=(advice);
        }
        p.advice id=(advice) { (visit.label(msg!("web-type-advice", example = example))) }
        p.advice.undrawn hidden { (visit.label(msg!("web-undrawn"))) }
        p.advice.keys { (visit.label(msg!("web-keys"))) }
    }
}

fn published_boards(visit: &Visit, asked: Asked, published: &Attempt) -> Markup {
    let row = |place: Text, players: &[PlayerId], told: Text| {
        let value = Vec::from_iter(players.iter().map(PlayerId::to_string)).join(" ");
        let squares = if players.len() == 2 {
            ["white", "black"]
        } else {
            ["unplayed"; 2]
        };
        html! {
            label.board {
                span.place { (visit.label(place.clone())) }
                span.players dir="ltr" {
                    @for (player, class) in players.iter().zip(squares) {
                        span class={ "square " (class) } { (visit.label(*player)) }
                    }
                }
                input type="radio" name=(asked.field("players")) value=(value)
                    aria-label=(visit.line(Text::List(vec![place, told])));
            }
        }
    };
    html! {
        fieldset.published {
            legend { (visit.label(msg!("web-spot-board"))) }
            @for (pair, number) in published.pairs.iter().zip(1_usize..) {
                @let (white, black) = (pair.white, pair.black);
                (row(number.into(), &[white, black], Board { white, black }.into()))
            }
            @for &player in &published.byes { (row(msg!("pair-bye").into(), &[player], player.into())) }
            label.board {
                span { (visit.label(msg!("web-spot-nowhere"))) }
                input type="radio" name=(asked.field("players")) value="";
            }
        }
    }
}

fn articles(visit: &Visit, asked: Asked, label: Message, none: Message) -> Markup {
    let edition = asked.position.edition;
    // A prohibited pair has no number of its own in every edition.
    let is_first = |rule: &Rule| {
        let first = rule
            .article(edition)
            .and_then(|article| Rule::cited(article, edition));
        first.is_none_or(|first| first == *rule)
    };
    let listed: Vec<Rule> = Rule::of(edition).filter(is_first).collect();
    html! {
        label.field {
            span { (visit.label(label)) }
            select name=(asked.field("article")) {
                option value="" { (visit.line(msg!("web-choose"))) }
                option value=(NO_ARTICLE) { (visit.line(none)) }
                @for family in listed.chunk_by(|a, b| a.kind() == b.kind()) {
                    optgroup label=(visit.line(rules::family(family.first().copied()))) {
                        @for rule in family {
                            option value=[rule.article(edition)] { (visit.line(rule.with_name(edition))) }
                        }
                    }
                }
            }
        }
    }
}
