//! Worked-example articles.
//!
//! An article words no reason of its own. It takes its reasons from `explain` and a real event's
//! mistakes from `grade`, and chooses what to teach where. `prose` chooses as an author does, and
//! `full` gives every step, with a box for every rule.

mod chapter;
mod citations;
mod exercises;
mod full;
mod headline;
mod idea;
mod introduction;
mod occasions;
mod prose;
mod results;

use crate::document::{Block, Detail, Section, Text, code, msg, paragraph};
use crate::formats::{Fault, FileKind, Loaded, Note, Spot, fault};
use crate::subject::Commission;
use crate::subjects::pairing::board_order::in_board_order;
use crate::subjects::pairing::grade::Key;
use crate::subjects::pairing::solution::Unpairable;
use crate::tournament::{Position, Round, RoundFault, Tournament};
use chapter::{Author, Chapter, Scene};

/// A tournament to write about.
pub(crate) struct Event<'a> {
    pub loaded: &'a Loaded,
    /// For one whose file has none.
    pub title: Option<Text>,
}

pub(crate) enum Unwritable {
    /// With the event's place in the series.
    Event(usize, Fault),
    Notes(Vec<Fault>),
}

/// One event, with the rounds that are to be told.
struct Solved<'a> {
    event: &'a Event<'a>,
    /// With its games in board order.
    tournament: Tournament,
    rounds: Vec<Result<Key, Unpairable>>,
    /// What keeps an article on the whole event from going on.
    obstacle: Option<Fault>,
}

/// The article on a tournament, or on a series in which no rule is taught twice.
pub(crate) fn article(events: &[Event], commission: &Commission) -> Result<Section, Unwritable> {
    let solve = |(place, event)| {
        Solved::new(event, &events[0], commission).map_err(|own| Unwritable::Event(place, own))
    };
    let solved: Vec<Solved> = events
        .iter()
        .enumerate()
        .map(solve)
        .collect::<Result<_, _>>()?;
    let misplaced = |note: &Note| Some(note.locate(misplaced(note.spot, &solved)?));
    let faults = Vec::from_iter(commission.notes.all.iter().filter_map(misplaced));
    if !faults.is_empty() {
        return Err(Unwritable::Notes(faults));
    }
    let edition = solved
        .first()
        .map(|own| own.tournament.edition())
        .unwrap_or_default();
    let keys = solved.iter().flat_map(|own| own.rounds.iter().flatten());
    let mut author: Box<dyn Author> = match commission.detail {
        Detail::Full => Box::new(full::Exhaustive::new(edition)),
        _ => Box::new(prose::Narrator::new(edition, keys)),
    };
    let is_series = events.len() > 1;
    let mut parts = Vec::new();
    for (place, own) in solved.iter().enumerate() {
        let scene = Scene {
            commission,
            place,
            is_series,
            recorded: &own.event.loaded.tournament,
            tournament: &own.tournament,
        };
        let chapters = Vec::from_iter(
            own.rounds
                .iter()
                .map(|round| scene.chapter(round, &mut *author)),
        );
        parts.push(own.part(&scene, chapters));
    }
    let mut article = introduction::opening(commission, edition, parts);
    article.blocks.extend(exercises::exercises(
        &author.taught(),
        edition,
        commission.exercises,
    ));
    article.blocks.extend(author.appendix());
    let conclusion = commission.notes.at(Spot::End);
    if !conclusion.is_empty() {
        article.section(msg!("article-conclusion"), conclusion);
    }
    Ok(article)
}

impl<'a> Solved<'a> {
    fn new(
        event: &'a Event<'a>,
        first: &Event,
        commission: &Commission,
    ) -> Result<Solved<'a>, Fault> {
        let (loaded, recorded) = (event.loaded, &event.loaded.tournament);
        if recorded.edition() != first.loaded.tournament.edition() {
            let remedy = msg!("article-editions-fix", option = code("--rules"));
            return Err(fault!("article-editions").with_remedy(remedy));
        }
        if let Some(player) = commission.player.filter(|&own| {
            recorded
                .draft()
                .players
                .iter()
                .all(|player| player.id != own)
        }) {
            return Err(fault!("article-no-player", player));
        }
        let (positions, obstacle) = positions(loaded, commission)?;
        Ok(Solved {
            event,
            tournament: match loaded.kind {
                FileKind::Yaml => recorded.clone(),
                _ => in_board_order(recorded.clone()),
            },
            rounds: positions
                .into_iter()
                .map(|own| Key::new(recorded, own))
                .collect(),
            obstacle,
        })
    }

    fn part(&self, scene: &Scene, chapters: Vec<Chapter>) -> introduction::Part {
        let last = chapters.last().map_or(Round::FIRST, |own| own.round);
        let mut part = introduction::Part::new(self.event, scene, &chapters);
        for Chapter {
            round,
            title,
            blocks,
            ..
        } in chapters
        {
            let section = Section::new(title, blocks).anchored(scene.at(round).anchor());
            part.body.push(Block::Section(section));
        }
        let stop = |fault: &Fault| paragraph([msg!("article-stops").into(), fault.line()]);
        part.body.extend(self.obstacle.as_ref().map(stop));
        if scene.commission.detail != Detail::Brief && scene.commission.player.is_none() {
            part.body
                .extend(results::crosstable(&self.tournament, last));
        }
        part
    }
}

/// The position before each round, and what keeps an article on the whole event from going on.
fn positions(
    loaded: &Loaded,
    commission: &Commission,
) -> Result<(Vec<Position>, Option<Fault>), Fault> {
    let position = |round| loaded.position(Some(round));
    if let Some(rounds) = &commission.rounds {
        // The last round is tried first, so that a refusal names the number that was given.
        position(*rounds.end())?;
        let rounds = (rounds.start().0..=rounds.end().0).map(Round);
        return Ok((rounds.map(position).collect::<Result<_, _>>()?, None));
    }
    let mut positions = vec![position(Round::FIRST)?];
    for round in (2..=loaded.tournament.next_round().0).map(Round) {
        match loaded.tournament.position_before(round) {
            Ok(found) => positions.push(found),
            Err(RoundFault::Finished { .. }) => break,
            Err(_) => return Ok((positions, position(round).err())),
        }
    }
    Ok((positions, None))
}

/// What a note is meant for, if that does not exist.
fn misplaced(spot: Spot, events: &[Solved]) -> Option<Fault> {
    let (Spot::Tournament(place) | Spot::Round(place, _) | Spot::Bracket(place, ..)) = spot else {
        return None;
    };
    let Some(event) = events.get(place) else {
        return Some(fault!(
            "notes-no-tournament",
            number = place + 1,
            count = events.len()
        ));
    };
    let (round, tournament) = (spot.round()?, &event.tournament);
    let Ok(position) = tournament.position_before(round) else {
        let mut rounds = (1..=tournament.next_round().0).rev().map(Round);
        let last = rounds.find(|&own| tournament.position_before(own).is_ok());
        return Some(fault!(
            "notes-no-round",
            round,
            last = last.unwrap_or(Round::FIRST)
        ));
    };
    let Spot::Bracket(.., number) = spot else {
        return None;
    };
    let count = Key::new(tournament, position).map_or(0, |key| key.brackets.len());
    (!(1..=count).contains(&number.into()))
        .then(|| fault!("notes-no-bracket", round, number, count))
}
