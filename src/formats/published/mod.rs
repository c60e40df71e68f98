//! An event as it is published: a results site's table, a spreadsheet, or games in PGN. Such a file
//! was not written for a pairing program, so what it leaves out is inferred here, with a warning.

mod byes;
mod columns;
mod details;
mod numbering;
pub(super) mod pgn;
mod players;
pub(super) mod table;

use details::Details;

use super::load::Need;
use super::ranking::Entrant;
use super::{Options, Reader, fault};
use crate::document::Text;
use crate::tournament::{Draft, Player, System, Tournament};

/// A warning names no more players or columns than this.
const MOST_NAMED: usize = 12;

/// What a reader found. Until they are numbered, the players have any ids that tell them apart.
#[derive(Default)]
struct Event {
    entrants: Vec<Entrant>,
    /// The rounds, the announced byes and the scoring.
    draft: Draft,
    details: Details,
    /// Whether the games of round 1 stand in the order of their boards.
    has_board_order: bool,
}

impl Event {
    fn conclude(mut self, reader: &mut Reader, options: Options, need: Need) -> Option<Tournament> {
        if reader.fault_count() > 0 {
            return None;
        }
        numbering::number(reader, &mut self);
        let Event {
            mut draft, details, ..
        } = self;
        if details.system == Some(System::RoundRobin) {
            // The free player has no bye after all.
            reader.withdraw("input-pgn-bye");
            reader.withdraw("input-table-bye");
            if need == Need::Pairing {
                reader.fault_near(None, fault!("input-event-round-robin"));
            }
        }
        let total_at = details.apply(reader, &mut draft, options, need);
        let tournament = reader.validate(draft, total_at.as_ref())?;
        let draft = byes::settled(reader, tournament);
        let tournament = reader.validate(draft, None)?;
        if need != Need::Results && !tournament.draft().rounds.is_empty() {
            let colour = tournament.initial_colour();
            reader.warn_near(None, fault!("input-event-colour", colour));
            byes::doubt_absences(reader, &tournament);
        }
        Some(tournament)
    }
}

fn name(player: &Player) -> Text {
    super::quoted(player.name.as_deref().unwrap_or_default())
}

/// The first few, and then dots.
fn some_of(items: impl IntoIterator<Item = Text>) -> Text {
    let mut items = Vec::from_iter(items.into_iter().take(MOST_NAMED + 1));
    match items.get_mut(MOST_NAMED) {
        Some(last) => *last = Text::Plain("…".to_owned()),
        None => return Text::And(items),
    }
    Text::list(items)
}
