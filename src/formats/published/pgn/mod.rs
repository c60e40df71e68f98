//! An event from the tags of its games in PGN.

mod field;
mod missing;
mod tags;

pub(in crate::formats) use tags::is_pgn;

use std::collections::HashMap;

use field::Field;
use tags::Score;

use super::{Event, name};
use crate::formats::encoding::visible;
use crate::formats::load::Need;
use crate::formats::notation::{self, TimeUnit, key_form, means};
use crate::formats::{Options, Reader, Span, fault, quoted};
use crate::tournament::{
    Bye, ByeKind, Colour, Game, GameResult, Outcome, PlayerId, Round, RoundRecord, Scoring,
    Tournament,
};

/// The tags that tell of the whole event.
const DETAILS: [&str; 6] = [
    "Date",
    "EventDate",
    "EventRounds",
    "EventType",
    "EventCountry",
    "TimeControl",
];

/// White and Black. A bye has only one of them.
type Sides = [Option<PlayerId>; 2];

#[derive(Default)]
struct Games {
    event: Event,
    field: Field,
    /// What each player has been found to do in each round.
    seen: HashMap<(Round, PlayerId), (Sides, GameResult)>,
    /// Those of round 1, by the player who has White.
    boards: HashMap<PlayerId, u32>,
    has_moves: bool,
    /// The games that somebody won without a move, and that are not called forfeits.
    empty_wins: Vec<Span>,
}

pub(in crate::formats) fn read(
    reader: &mut Reader,
    options: Options,
    need: Need,
) -> Option<Tournament> {
    reader.source = visible(&reader.source);
    let (text, mut games) = (reader.source.clone(), Games::default());
    tags::each_game(reader, &text, |reader, score| {
        games.add(reader, &score);
    });
    let mut event = games.event;
    event.entrants = games.field.entrants;
    let rounds = &mut event.draft.rounds;
    // Byes may be entered for rounds that have not been paired.
    while let Some(record) = rounds.pop_if(|last| last.games.is_empty()) {
        let round = Round::after(rounds.len());
        for bye in record.byes {
            event.draft.announced.push((round, bye));
        }
    }
    if reader.fault_count() > 0 {
        return None;
    }
    if let Some(index) = rounds.iter().position(|round| round.games.is_empty()) {
        let round = Round::after(index);
        reader.fault_near(None, fault!("input-pgn-round-missing", round));
    }
    if let Some(first) = rounds.first_mut() {
        let board = |game: &Game| games.boards.get(&game.white).copied();
        first.games.sort_by_key(board);
        event.has_board_order = (first.games.iter().zip(1..)).all(|(own, n)| board(own) == Some(n));
    }
    if let Some(span) = games.empty_wins.first().filter(|_| games.has_moves) {
        let count = games.empty_wins.len();
        reader.warn(span, fault!("input-pgn-no-moves", count));
    }
    missing::explain(reader, &mut event);
    event.conclude(reader, options, need)
}

impl Games {
    fn add(&mut self, reader: &mut Reader, score: &Score) -> Option<()> {
        let span = &score.tags.first()?.span;
        self.take_details(reader, score);
        let (round, board) = round(reader, score, span)?;
        let [white, black] = ["White", "Black"].map(|side| self.field.player(reader, score, side));
        let sides = [white?, black?];
        let result = self.result(reader, score, sides.contains(&None))?;
        for player in sides.into_iter().flatten() {
            let name = || name(&self.field.entrants[usize::from(player.0) - 1].player);
            match self.seen.insert((round, player), (sides, result)) {
                Some(earlier) if earlier == (sides, result) && sides[0] != sides[1] => {
                    reader.warn(span, fault!("input-pgn-repeated"));
                    return None;
                }
                Some(_) => {
                    return reader.refuse(span, fault!("input-pgn-twice", name = name(), round));
                }
                None => {}
            }
        }
        let rounds = &mut self.event.draft.rounds;
        rounds.resize(rounds.len().max(round.0.into()), RoundRecord::default());
        let record = &mut rounds[round.index()];
        match sides {
            [Some(white), Some(black)] => {
                record.games.push(Game {
                    white,
                    black,
                    result,
                    has_colours: true,
                    is_unrated: false,
                });
                (self.boards).extend(board.filter(|_| round == Round::FIRST).map(|n| (white, n)));
            }
            [Some(player), None] => record.byes.push(bye(player, result, Colour::White)),
            [None, Some(player)] => record.byes.push(bye(player, result, Colour::Black)),
            [None, None] => reader.fault(span, fault!("input-pgn-no-player")),
        }
        Some(())
    }

    fn take_details(&mut self, reader: &mut Reader, score: &Score) {
        let details = &mut self.event.details;
        for tag in DETAILS.into_iter().filter_map(|name| score.tag(name)) {
            if !details.take(tag.name, &tag.value, &tag.span, TimeUnit::Seconds) {
                let text = quoted(&tag.value);
                reader.warn_once(&tag.span, fault!("input-event-value", text));
            }
        }
        if let Some(tag) = score.tag("Event") {
            let title = notation::one_line(&tag.value);
            let first = details.title.get_or_insert_with(|| title.clone());
            if *first != title {
                let (first, other) = (quoted(first), quoted(&title));
                reader.warn_once(&tag.span, fault!("input-pgn-events", first, other));
            }
        }
    }

    /// PGN has no sign for a forfeit, so programs use signs of their own, or words.
    fn result(&mut self, reader: &mut Reader, score: &Score, is_bye: bool) -> Option<GameResult> {
        self.has_moves |= score.has_moves;
        let Some(tag) = score.tag("Result") else {
            return Some(GameResult::Pending);
        };
        let refusal = || fault!("input-pgn-result", text = quoted(&tag.value));
        let result = notation::whole_result(&tag.value).filter(|own| !own.exceeds_a_point());
        let result = result.or_else(|| reader.refuse(&tag.span, refusal()))?;
        let ending = score.tag("Termination").map_or("", |tag| &tag.value);
        let is_called_forfeit = [ending, score.remark].into_iter().any(|text| {
            let words = || text.split(|c: char| !c.is_alphabetic()).map(key_form);
            words().any(|word| means(&word, "unplayed")) && !words().any(|word| word == "time")
        });
        let winner = match result {
            _ if score.has_moves || is_bye => return Some(result),
            GameResult::WHITE_WINS => Some(Colour::White),
            GameResult::BLACK_WINS => Some(Colour::Black),
            GameResult::Played(Outcome::Loss, Outcome::Loss) => None,
            _ => return Some(result),
        };
        match winner {
            _ if is_called_forfeit => {}
            None => reader.warn(&tag.span, fault!("input-pgn-both-lost")),
            Some(_) => {
                self.empty_wins.push(tag.span.clone());
                return Some(result);
            }
        }
        Some(GameResult::Forfeit(winner))
    }
}

/// `3`, or `3.1` with the board.
fn round(reader: &mut Reader, score: &Score, game: &Span) -> Option<(Round, Option<u32>)> {
    let Some(tag) = score.tag("Round") else {
        return reader.refuse(game, fault!("input-pgn-no-round"));
    };
    let (round, board) = tag.value.split_once('.').unwrap_or((&tag.value, ""));
    let refusal = || fault!("input-pgn-no-round");
    let round = notation::round(round).or_else(|| reader.refuse(&tag.span, refusal()))?;
    let stated = || notation::whole_number(&score.tag("Board")?.value);
    Some((round, notation::whole_number(board).or_else(stated)))
}

fn bye(player: PlayerId, result: GameResult, colour: Colour) -> Bye {
    let points = Scoring::default().of_game(result, colour);
    let kind = match points.hundredths() {
        0 if result != GameResult::Pending => ByeKind::ZeroPoint,
        50 => ByeKind::HalfPoint,
        _ => ByeKind::PairingAllocated,
    };
    Bye { player, kind }
}
