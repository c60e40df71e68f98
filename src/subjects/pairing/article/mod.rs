//! Worked-example articles, and the pictures in them.
//!
//! An article words no reason of its own. It takes its steps from `explain`, its lessons from
//! `reference` and a real event's mistakes from `grade`, and chooses what to teach where.

mod chapter;
mod citations;
mod headline;
mod idea;
mod introduction;
mod lessons;
mod occasions;
mod results;
mod steps;
mod taught;

use std::cell::RefCell;
use std::ops::RangeInclusive;

use crate::document::{Block, Section, msg, paragraph};
use crate::formats::{Fault, FileKind, Loaded};
use crate::subjects::pairing::board_order::in_board_order;
use crate::subjects::pairing::explain::Audience;
use crate::tournament::{Position, Round, RoundFault};
use chapter::{Author, Chapter};
use taught::Taught;

/// What an author may choose.
#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    /// Without it, every recorded round and the next one.
    pub rounds: Option<RangeInclusive<Round>>,
    /// Whether each solution is folded away, so that the reader can try first.
    pub is_folded: bool,
}

/// The article on a tournament. It fails only if a round that is asked for cannot be set up.
pub(crate) fn article(loaded: &Loaded, plan: &Plan) -> Result<Section, Fault> {
    let (positions, obstacle) = positions(loaded, plan)?;
    let tournament = match loaded.kind {
        FileKind::Yaml => loaded.tournament.clone(),
        _ => in_board_order(loaded.tournament.clone()),
    };
    let told = RefCell::default();
    let mut author = Author {
        recorded: &loaded.tournament,
        audience: Audience {
            told: Some(&told),
            ..Audience::default()
        },
        tournament: &tournament,
        is_folded: plan.is_folded,
        taught: Taught::new(tournament.edition()),
    };
    let chapters: Vec<Chapter> = positions
        .into_iter()
        .map(|found| author.chapter(found))
        .collect();
    let last = chapters
        .last()
        .map_or(Round::FIRST, |chapter| chapter.round);

    let mut article = introduction::introduction(&tournament, &chapters, plan.is_folded);
    for chapter in chapters {
        let section = Section::new(chapter.title, chapter.blocks);
        article.push(Block::Section(
            section.anchored(round_anchor(chapter.round)),
        ));
    }
    let blocks = &mut article.blocks;
    blocks.extend(obstacle.map(|fault| paragraph([msg!("article-stops").into(), fault.line()])));
    blocks.extend(results::crosstable(&tournament, last));
    blocks.extend(author.taught.index());
    Ok(article)
}

/// The position before each round, and what keeps an article on the whole event from going on.
fn positions(loaded: &Loaded, plan: &Plan) -> Result<(Vec<Position>, Option<Fault>), Fault> {
    let position = |round| loaded.position(Some(round));
    if let Some(rounds) = &plan.rounds {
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

fn round_anchor(round: Round) -> String {
    format!("round-{round}")
}
