//! Why a round has no legal pairing.

use crate::document::{Block, Message, Section, Table, Text, msg};
use crate::subject::Unsolvable;
use crate::subjects::pairing::rules::{Card, Rule, bar, cards};
use crate::subjects::pairing::solution::Unpairable;
use crate::subjects::pairing::trace::DeadEnd;
use crate::tournament::{PlayerId, Position};

/// The most players whose cards are set out.
const MOST_ROWS: usize = 40;

impl Unpairable {
    /// Explains the dead end, and names the players who are caught in it.
    pub(crate) fn explanation(&self) -> Section {
        let (position, dead_end) = (&*self.position, &self.dead_end);
        let cards = cards(position);
        let mut players = dead_end.players();
        players.sort();
        let mut steps = group_steps(dead_end);
        steps.push(bye_step(position, dead_end, cards.len()));
        let places = dead_end.opponents.len() + usize::from(dead_end.bye);
        if places > 0 {
            let what = Text::Key(match (dead_end.opponents.is_empty(), dead_end.bye) {
                (true, _) => "bye",
                (false, false) => "opponent",
                (false, true) => "either",
            });
            steps.push(msg!(
                "pair-dead-end-count",
                needed = dead_end.groups.len(),
                what = what,
                places = places
            ));
        }

        let title = msg!("pair-dead-end-title", round = position.title());
        let mut document = Section::new(title, Vec::new());
        document.paragraph(msg!("pair-dead-end-players", players = &players[..]));
        document.push(Block::Bullets(steps.into_iter().map(Text::from).collect()));
        document.push(Block::Table(evidence(position, &cards, &players)));
        if players.len() > MOST_ROWS {
            document.paragraph(msg!("pair-dead-end-shortened", shown = MOST_ROWS));
        }
        let article = Rule::RoundPairing.cite(position.edition);
        document.paragraph(msg!("pair-dead-end-advice", article = article));
        document
    }
}

/// One sentence for all who stand alone, and one for each larger group.
fn group_steps(dead_end: &DeadEnd) -> Vec<Message> {
    let sorted = |mut players: Vec<PlayerId>| {
        players.sort();
        players
    };
    let (alone, groups): (Vec<_>, Vec<_>) =
        (dead_end.groups.iter().cloned()).partition(|group| group.len() == 1);
    let alone = Some(sorted(alone.concat())).filter(|alone| !alone.is_empty());
    let groups = groups.into_iter().map(sorted);
    if dead_end.opponents.is_empty() {
        let alone = alone.map(|players| msg!("pair-dead-end-alone", players = players));
        let groups = groups.map(|players| msg!("pair-dead-end-group", players = players));
        return alone.into_iter().chain(groups).collect();
    }
    let others = &sorted(dead_end.opponents.clone())[..];
    let alone = alone.map(|all| msg!("pair-dead-end-alone-but", players = all, others = others));
    let groups = groups.map(|all| msg!("pair-dead-end-group-but", players = all, others = others));
    alone.into_iter().chain(groups).collect()
}

fn bye_step(position: &Position, dead_end: &DeadEnd, field: usize) -> Message {
    if dead_end.bye {
        msg!("pair-dead-end-one-bye")
    } else if field.is_multiple_of(2) {
        msg!("pair-dead-end-even")
    } else {
        let article = Rule::SecondBye.cite(position.edition);
        let players = dead_end.players();
        msg!("pair-dead-end-no-bye", players = players, article = article)
    }
}

/// What keeps each player from the others and from the bye. A column that would
/// be empty is left out.
fn evidence(position: &Position, cards: &[Card], players: &[PlayerId]) -> Table {
    let article = |rule: Rule| rule.cite(position.edition);
    let header: Vec<Text> = Vec::from(
        [
            msg!("pair-player"),
            msg!("pair-name"),
            msg!("pair-dead-end-met", article = article(Rule::Rematch)),
            msg!("pair-dead-end-prohibited"),
            msg!(
                "pair-dead-end-colour",
                article = article(Rule::SameAbsolutePreference)
            ),
            msg!(
                "pair-dead-end-bye-barred",
                article = article(Rule::SecondBye)
            ),
        ]
        .map(Text::from),
    );
    let rows: Vec<Vec<Text>> = (players.iter().take(MOST_ROWS))
        .filter_map(|&player| cards.iter().find(|card| card.id == player))
        .map(|card| evidence_row(position, cards, card))
        .collect();
    let is_used = |column: usize| rows.iter().any(|row| row[column] != Text::EMPTY);
    let trimmed = |row: &Vec<Text>| {
        let used = row
            .iter()
            .enumerate()
            .filter(|(column, _)| is_used(*column));
        used.map(|(_, cell)| cell.clone()).collect()
    };
    Table {
        header: trimmed(&header),
        rows: rows.iter().map(trimmed).collect(),
    }
}

fn evidence_row(position: &Position, cards: &[Card], card: &Card) -> Vec<Text> {
    let others = cards.iter().filter(|other| other.id != card.id);
    let mut bars: Vec<(PlayerId, Rule)> = others
        .filter_map(|other| Some((other.id, bar(card, other, &position.prohibited)?.rule)))
        .collect();
    bars.sort();
    let barred_by = |rule: Rule| {
        let barred = bars.iter().filter(|(_, by)| *by == rule);
        let barred: Vec<Text> = barred.map(|&(other, _)| other.into()).collect();
        if barred.is_empty() {
            Text::EMPTY
        } else {
            Text::List(barred)
        }
    };
    let bye_barred_by = card.bye_barred_by.filter(|_| cards.len() % 2 == 1);
    vec![
        card.id.into(),
        position.name_of(card.id),
        barred_by(Rule::Rematch),
        barred_by(Rule::ProhibitedPair),
        barred_by(Rule::SameAbsolutePreference),
        bye_barred_by.map_or(Text::EMPTY, |round| {
            msg!("pair-dead-end-since", round = round).into()
        }),
    ]
}

impl From<Unpairable> for Unsolvable {
    fn from(stuck: Unpairable) -> Unsolvable {
        Unsolvable(Box::new(stuck.explanation()))
    }
}
