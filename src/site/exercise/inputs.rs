//! The means to fill in each input of a question's form.

use maud::{Markup, html};

use super::ExercisePage;
use super::answer::field_name;
use super::cards::Deck;
use crate::document::{Message, Text, code, msg};
use crate::exercise::Posed;
use crate::site::visit::slot;
use crate::site::{Visit, layout};
use crate::subject::{Extent, Field, Input, NONE, Shape, Shown, Topic, word};
use crate::tournament::{Attempt, Board, Colour, PlayerId};

impl ExercisePage<'_> {
    /// The cards, and beside them the place for the answer, which ends with `buttons`.
    /// `below` goes under the cards, so that the answer stays in sight beside it.
    pub(super) fn workspace(&self, posed: &Posed, buttons: Markup, below: Markup) -> Markup {
        let (visit, faces) = (
            self.visit,
            posed.situation.faces(posed.is_bare(&self.posed)),
        );
        let deck = Deck { visit, faces };
        let inputs =
            html! { @for input in &posed.form.inputs { (self.input(posed, input, &deck)) } };
        let seats = match posed.extent() {
            Some(Extent::Rows(..)) => return html! { (inputs) (buttons) (below) },
            Some(Extent::Seats(players)) => Some(players.len()),
            _ => None,
        };
        html! {
            div.workspace.pairing[seats.is_some()] data-question=(posed.number) {
                div.table-top {
                    @if let Some(seats) = seats { (dock(visit, seats % 2 == 1)) }
                    (deck.grouped(seats.is_some()))
                    // With no cards, the tables are what there is to work from.
                    @if deck.faces.is_empty() {
                        div.tables { (visit.blocks(&posed.situation.tables(Shown { is_bare: false, is_on_paper: false }))) }
                        div.tables { (visit.blocks(&posed.task.aids())) }
                    }
                }
                div.sheet { (inputs) (buttons) }
                div.below { (below) }
            }
        }
    }

    fn input(&self, posed: &Posed, input: &Input, deck: &Deck) -> Markup {
        let (visit, label) = (self.visit, input.label.clone());
        let name = field_name(posed, input.field, None);
        match &input.extent {
            Extent::Seats(players) => boards(visit, &name, label, players.len()),
            Extent::Among(published) => published_boards(visit, &name, label, published),
            Extent::Single(none) => self.control(&name, input.field, label, none.clone()),
            Extent::Rows(players, columns) => deck.blank(players, |player| html! {
                @for column in columns {
                    (self.control(&field_name(posed, column, Some(player)), column, column.title().into(), word(NONE)))
                }
            }),
        }
    }

    /// A list to choose from where the field has few values, and otherwise a line to type in.
    pub(super) fn control(&self, name: &str, field: &Field, label: Text, none: Message) -> Markup {
        let visit = self.visit;
        let none = html! { option value=(NONE) { (visit.line(none)) } };
        html! {
            label.field {
                span { (visit.label(label)) }
                @match field.shape {
                    Shape::Article => select name=(name) {
                        @let topics = self.exercise.subject.topics(self.exercise.edition());
                        @let rules = Vec::from_iter(topics.into_iter().filter(Topic::is_rule));
                        option value="" { (visit.line(msg!("web-choose"))) }
                        (none)
                        (layout::topic_options(visit, &rules, |rule| rule.article.number))
                    },
                    Shape::Word(meanings, _) | Shape::Choice(meanings) => select name=(name) {
                        option value="" {}
                        @for meaning in meanings { option value=(meaning) { (visit.line(word(meaning))) } }
                        @if matches!(field.shape, Shape::Word(..)) { (none) }
                    },
                    Shape::Numbers | Shape::Players => input name=(name) dir="ltr" size="24" autocomplete="off";,
                    // A phone's keypad for numbers may have no minus sign.
                    shape => input name=(name) dir="ltr" size=(if shape == Shape::Number { 8 } else { 4 }) autocomplete="off"
                        inputmode=[(shape == Shape::Score).then_some("decimal")];,
                }
            }
        }
    }
}

/// What to do next, and the buttons that go with picking. It stays in sight.
fn dock(visit: &Visit, has_bye: bool) -> Markup {
    let (white, black, player) = (slot("white"), slot("black"), slot("player"));
    html! {
        div.dock {
            p.prompt role="status"
                data-white=(visit.pattern(msg!("web-pick-white")))
                data-black=(visit.pattern(msg!("web-pick-black", player = player.clone())))
                data-last=(visit.pattern(msg!("web-pick-last", player)))
                data-done=(visit.pattern(msg!("web-pick-done")))
                data-seat-white=(visit.pattern(msg!("web-seat-white", opponent = black)))
                data-seat-black=(visit.pattern(msg!("web-seat-black", opponent = white)))
                data-seat-bye=(visit.pattern(msg!("common-bye"))) {}
            @if has_bye {
                button type="button" data-do="bye" { (visit.label(msg!("web-give-bye"))) }
            }
            button type="button" data-do="undo" { (visit.label(msg!("web-undo"))) }
        }
    }
}

/// The script draws the boards from the typed pairing, which alone is sent.
fn boards(visit: &Visit, name: &str, title: Text, seats: usize) -> Markup {
    let has_bye = seats % 2 == 1;
    let tool = |name: &str, sign: &str, label: Message| {
        let label = visit.line(label);
        html! { button.tool type="button" data-do=(name) aria-label=(label) title=(label) { (sign) } }
    };
    let example = code(visit.language.on_site().notation(match has_bye {
        true => "11-22, 33-44, 55 bye",
        false => "11-22, 33-44",
    }));
    let advice = format!("{name}-advice");
    html! {
        div.sheet-head {
            h2 { (visit.label(title)) }
            button.plain type="button" data-do="clear" { (visit.label(msg!("web-clear"))) }
        }
        div.board.heads aria-hidden="true" {
            span.place { (visit.label(msg!("common-column-board"))) }
            span.players dir="ltr" { span { (visit.label(Colour::White)) } span { (visit.label(Colour::Black)) } }
        }
        ol.boards data-boards=(seats / 2) data-bye=[has_bye.then_some("")] {}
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
            input name=(name) dir="ltr" autocomplete="off" autocapitalize="off"
                spellcheck="false" aria-describedby=(advice);
        }
        p.advice id=(advice) { (visit.label(msg!("web-type-advice", example))) }
        p.advice.undrawn role="status" hidden { (visit.label(msg!("web-undrawn"))) }
        p.advice.keys { (visit.label(msg!("web-keys"))) }
    }
}

fn published_boards(visit: &Visit, name: &str, label: Text, published: &Attempt) -> Markup {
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
                input type="radio" name=(name) value=(value)
                    aria-label=(visit.line(Text::List(vec![place, told])));
            }
        }
    };
    html! {
        fieldset.published {
            legend { (visit.label(label)) }
            @for (pair, number) in published.pairs.iter().zip(1_usize..) {
                @let (white, black) = (pair.white, pair.black);
                (row(number.into(), &[white, black], Board { white, black }.into()))
            }
            @for &player in &published.byes { (row(msg!("pair-bye").into(), &[player], player.into())) }
            label.board {
                span { (visit.label(msg!("web-spot-nowhere"))) }
                input type="radio" name=(name) value="";
            }
        }
    }
}
