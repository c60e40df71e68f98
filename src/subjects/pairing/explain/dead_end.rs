//! Why a round has no legal pairing.

use crate::document::{Block, Column, Message, Section, Table, Text, bullets, msg};
use crate::subject::Unsolvable;
use crate::subjects::pairing::rules::{Card, Facts, Rule};
use crate::subjects::pairing::solution::Unpairable;
use crate::subjects::pairing::trace::DeadEnd;
use crate::tournament::PlayerId;

/// The most players whose cards are set out.
const MOST_ROWS: usize = 40;

impl Unpairable {
    /// Explains the dead end, and names the players who are caught in it.
    pub(crate) fn explanation(&self) -> Section {
        let (position, dead_end) = (&*self.position, &self.dead_end);
        let facts = &Facts::new(self.position.clone());
        let mut players = dead_end.players();
        players.sort();
        let mut steps = group_steps(dead_end);
        steps.push(bye_step(facts, dead_end));
        let places = dead_end.places();
        if places > 0 {
            let what = Text::Key(match (dead_end.opponents.is_empty(), dead_end.bye) {
                (true, _) => "bye",
                (false, false) => "opponent",
                (false, true) => "either",
            });
            steps.push(msg!(
                "pair-dead-end-count",
                needed = dead_end.groups.len(),
                what,
                places
            ));
        }

        let title = msg!("pair-dead-end-title", round = position.title());
        let mut document = Section::titled(title);
        document.paragraph(msg!("pair-dead-end-players", players = &players[..]));
        document.push(bullets(steps));
        document.push(Block::Table(evidence(facts, &players)));
        if players.len() > MOST_ROWS {
            document.paragraph(msg!("pair-dead-end-shortened", shown = MOST_ROWS));
        }
        let article = facts.article(Rule::RoundPairing);
        document.paragraph(msg!("pair-dead-end-advice", article));
        document
    }
}

/// One sentence for all who stand alone, and one for each larger group.
fn group_steps(dead_end: &DeadEnd) -> Vec<Message> {
    let sorted = |mut players: Vec<PlayerId>| {
        players.sort();
        players
    };
    let others = &sorted(dead_end.opponents.clone())[..];
    let step = |(is_alone, all)| match (is_alone, sorted(all), others.is_empty()) {
        (true, all, true) => msg!("pair-dead-end-alone", players = all),
        (false, all, true) => msg!("pair-dead-end-group", players = all),
        (true, all, false) => msg!("pair-dead-end-alone-but", players = all, others),
        (false, all, false) => msg!("pair-dead-end-group-but", players = all, others),
    };
    dead_end.parties().map(step).collect()
}

fn bye_step(facts: &Facts, dead_end: &DeadEnd) -> Message {
    if dead_end.bye {
        msg!("explain-stuck-one-bye")
    } else if !facts.has_bye() {
        msg!("pair-dead-end-even")
    } else {
        let article = facts.article(Rule::SecondBye);
        let players = dead_end.players();
        msg!("pair-dead-end-no-bye", players, article)
    }
}

/// What keeps each player from the others and from the bye. A column that would
/// be empty is left out.
fn evidence(facts: &Facts, players: &[PlayerId]) -> Table {
    let barred_by = |rule: Rule| {
        move |card: &Card| {
            let bars = (facts.cards.iter()).filter_map(|other| facts.bar(card.id, other.id));
            let bars = bars.filter(|bar| bar.rule == rule);
            let mut barred: Vec<PlayerId> = bars.map(|bar| bar.players[1]).collect();
            barred.sort();
            (!barred.is_empty()).then(|| Text::list(barred))
        }
    };
    let [rematch, clash, bye] = [Rule::Rematch, Rule::SameAbsolutePreference, Rule::SecondBye]
        .map(|rule| facts.article(rule));
    let columns: [Column<Card>; 6] = [
        (msg!("common-player"), &|card| Some(card.id.into())),
        (msg!("pair-name"), &|card| {
            Some(facts.position.name_of(card.id))
        }),
        (
            msg!("pair-dead-end-met", article = rematch),
            &barred_by(Rule::Rematch),
        ),
        (
            msg!("pair-dead-end-prohibited"),
            &barred_by(Rule::ProhibitedPair),
        ),
        (
            msg!("pair-dead-end-colour", article = clash),
            &barred_by(Rule::SameAbsolutePreference),
        ),
        (msg!("pair-dead-end-bye-barred", article = bye), &|card| {
            let round = card.bye_barred_by.filter(|_| facts.has_bye())?;
            Some(msg!("pair-dead-end-since", round).into())
        }),
    ];
    let shown = players.iter().take(MOST_ROWS);
    let cards: Vec<&Card> = shown.filter_map(|&player| facts.card(player)).collect();
    Table::of_columns(&cards, &columns)
}

impl From<Unpairable> for Unsolvable {
    fn from(stuck: Unpairable) -> Unsolvable {
        Unsolvable(Box::new(stuck.explanation()))
    }
}
