//! From each player's blocks to the games and byes of each round.

use std::collections::HashMap;

use super::player_line::{PlayerLine, RoundBlock};
use super::records::Notice;
use crate::document::{Text, code, msg};
use crate::formats::irregular::is_begun;
use crate::formats::{Fault, Reader, fault};
use crate::tournament::{
    Bye, ByeKind, Colour, Defect, Draft, Game, GameResult, MAX_PLAYERS, Outcome, PlayerId, Round,
    RoundRecord,
};

/// The player lines, in ranking order.
pub(super) struct Crosstable<'p> {
    lines: &'p [PlayerLine],
    /// Indexed by pairing number.
    places: Vec<Option<usize>>,
    /// How many rounds have been paired.
    paired: usize,
}

impl<'p> Crosstable<'p> {
    pub fn new(reader: &mut Reader, lines: &'p [PlayerLine]) -> Option<Crosstable<'p>> {
        let highest = lines.iter().map(|line| usize::from(line.player.id.0)).max();
        let mut places = vec![None; highest.unwrap_or(0).min(MAX_PLAYERS) + 1];
        for (place, line) in lines.iter().enumerate() {
            let player = line.player.id;
            let slot = places.get_mut(usize::from(player.0));
            match slot.filter(|_| player.0 > 0) {
                None => reader.fault(&line.number_at, Defect::NumberOutOfRange(player)),
                Some(Some(_)) => reader.fault(&line.number_at, Defect::NumberUsedTwice(player)),
                Some(slot) => *slot = Some(place),
            }
        }
        let last_game = |line: &PlayerLine| line.blocks.iter().rposition(|b| b.opponent.is_some());
        let last_paired = lines.iter().filter_map(last_game).max();
        let paired = last_paired.map_or(0, |last| last + 1);
        (reader.fault_count() == 0).then_some(Crosstable {
            lines,
            places,
            paired,
        })
    }

    fn place(&self, player: PlayerId) -> Option<usize> {
        *self.places.get(usize::from(player.0))?
    }

    pub fn has(&self, player: PlayerId) -> bool {
        self.place(player).is_some()
    }

    pub fn block(&self, player: PlayerId, round: Round) -> Option<&RoundBlock> {
        self.lines[self.place(player)?].blocks.get(round.index())
    }

    pub fn fill(&self, reader: &mut Reader, draft: &mut Draft) {
        draft.rounds = vec![RoundRecord::default(); self.paired];
        for (place, line) in self.lines.iter().enumerate() {
            let player = line.player.id;
            let blocks = line.blocks.iter().enumerate();
            for (index, block) in blocks.filter(|(_, block)| !block.is_blank) {
                let round = Round::after(index);
                if let Some((opponent, record)) = block.opponent.zip(draft.rounds.get_mut(index)) {
                    let game = self.game(reader, place, opponent, round);
                    record.games.extend(game);
                } else if let Some(bye) = bye(reader, player, round, block) {
                    if index >= self.paired {
                        reader.doubt_announced(round, bye, &block.span());
                    }
                    set_bye(draft, round, bye, None);
                }
            }
        }
        let last = Round::after(self.paired.saturating_sub(1));
        if draft
            .rounds
            .last()
            .is_some_and(|record| is_begun(draft, last, record))
            && let Some(record) = draft.rounds.pop()
        {
            reader.fix_boards(draft, record, None);
        }
        if let Some(block) = self.unknown_result() {
            reader.warn(&block.span(), fault!("input-trf-unknown-result"));
        }
    }

    /// The first game that is adjourned or whose result is not known.
    pub fn unknown_result(&self) -> Option<&RoundBlock> {
        let mut blocks = self.lines.iter().flat_map(|line| &line.blocks);
        blocks.find(|block| matches!(block.result, Some(b'?' | b'X')))
    }

    /// The game of the player at `place`. It is made, or faulted, once: at the first of its lines.
    fn game(
        &self,
        reader: &mut Reader,
        place: usize,
        opponent: PlayerId,
        round: Round,
    ) -> Option<Game> {
        let player = self.lines[place].player.id;
        let ours = self.block(player, round)?;
        let Some(their_place) = self.place(opponent).filter(|_| opponent != player) else {
            let fault = fault!("input-trf-no-such-opponent", round, player, opponent);
            return reader.refuse(&ours.span(), fault);
        };
        let theirs = self.block(opponent, round).copied().unwrap_or_default();
        let made = match theirs.opponent {
            Some(named) if named == player && their_place < place => return None,
            Some(named) if named == player => game([player, opponent], [ours, &theirs], round),
            Some(named) => Err(fault!(
                "input-trf-one-sided",
                round,
                player,
                opponent,
                named
            )),
            None => Err(fault!("input-trf-unanswered", round, player, opponent)),
        };
        made.map_err(|fault| reader.fault(&ours.span(), fault)).ok()
    }

    /// Applies `240` and `XXZ`. They may repeat a block, but not contradict one.
    pub fn add_notices(&self, reader: &mut Reader, notices: &[Notice], draft: &mut Draft) {
        let mut added = HashMap::new();
        for notice in notices {
            let round = notice.round.unwrap_or(draft.next_round());
            let Bye { player, kind } = notice.bye;
            let block = self
                .block(player, round)
                .filter(|block| block.opponent.is_some() || block.result.is_some());
            let stated = block.map(|block| block.opponent.is_none().then(|| block.bye()));
            match stated.or(added.get(&(round, player)).copied().map(Some)) {
                None => {
                    added.insert((round, player), kind);
                    set_bye(draft, round, notice.bye, self.block(player, round));
                }
                // `XXZ` says only that the player is not paired.
                Some(Some(stated)) if stated == kind || notice.round.is_none() => {}
                Some(_) => reader.fault(
                    &notice.span,
                    fault!("input-trf-bye-conflict", round, player),
                ),
            }
        }
    }
}

/// Some programs write one block too many, in which everybody is absent. A round that was called
/// off has a `240` line, or points in a later round.
pub(super) fn drop_empty_column(reader: &mut Reader, notices: &[Notice], draft: &mut Draft) {
    let next = draft.next_round();
    let is_meant = notices.iter().any(|notice| notice.round == Some(next))
        || (draft.announced.iter()).any(|(_, bye)| bye.kind != ByeKind::ZeroPoint);
    if draft.is_next_round_void() && !is_meant {
        draft.announced.retain(|(round, _)| *round != next);
        let remedy = msg!(
            "input-trf-all-absent-fix",
            line = code(format!("240 Z {next:>3} {:>4}", draft.players[0].id))
        );
        reader.warn_near(
            None,
            fault!("input-trf-all-absent", round = next).with_remedy(remedy),
        );
    }
}

/// Gives a player a bye in a round for which their line has no result.
pub(super) fn set_bye(draft: &mut Draft, round: Round, bye: Bye, block: Option<&RoundBlock>) {
    // A block with only a dash in it was entered as an absence.
    let is_entered = block.is_some_and(|block| !block.is_blank);
    match draft.rounds.get_mut(round.index()) {
        Some(record) => {
            if is_entered {
                record.byes.retain(|other| other.player != bye.player);
            }
            record.byes.push(bye);
        }
        None => {
            if is_entered {
                (draft.announced)
                    .retain(|(when, other)| (*when, other.player) != (round, bye.player));
            }
            draft.announced.push((round, bye));
        }
    }
}

impl RoundBlock {
    /// What a block with no opponent stands for. TRF06 has only the signs of a game for it.
    pub fn bye(&self) -> ByeKind {
        match self.result {
            Some(b'U' | b'+' | b'1' | b'W') => ByeKind::PairingAllocated,
            Some(b'F') => ByeKind::FullPoint,
            Some(b'H' | b'=' | b'D') => ByeKind::HalfPoint,
            _ => ByeKind::ZeroPoint,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.result? {
            b'1' | b'W' => Some(Outcome::Win),
            b'=' | b'D' | b'?' | b'X' => Some(Outcome::Draw),
            b'0' | b'L' => Some(Outcome::Loss),
            _ => None,
        }
    }
}

fn bye(reader: &mut Reader, player: PlayerId, round: Round, block: &RoundBlock) -> Option<Bye> {
    let is_unplayed = matches!(block.result, Some(b'U' | b'F' | b'H' | b'Z' | b'+' | b'-'));
    if block.colour.is_some() && !is_unplayed {
        let fault = fault!("input-trf-colour-alone", player, round);
        return reader.refuse(&block.span(), fault);
    }
    if matches!(block.result, Some(b'1' | b'W')) {
        let warning = fault!("input-trf-win-alone", player, round);
        reader.warn(&block.span(), warning);
    }
    let kind = block.bye();
    Some(Bye { player, kind })
}

fn game(
    mut pair: [PlayerId; 2],
    mut blocks: [&RoundBlock; 2],
    round: Round,
) -> Result<Game, Fault> {
    let players = move || Text::Players(pair.to_vec());
    let colour = match blocks.map(|block| block.colour) {
        [Some(ours), Some(theirs)] if ours == theirs => {
            return Err(fault!(
                "input-trf-same-colour",
                round,
                players = players(),
                colour = ours
            ));
        }
        [ours, theirs] => ours.or(theirs.map(Colour::opposite)),
    };
    let is_win =
        |block: &RoundBlock| block.outcome() == Some(Outcome::Win) || block.result == Some(b'+');
    if blocks.into_iter().all(is_win) {
        return Err(fault!("input-trf-both-won", round, players = players()));
    }
    if colour == Some(Colour::Black) {
        blocks.reverse();
        pair.reverse();
    }
    let Some(result) = result(blocks).filter(|result| !result.exceeds_a_point()) else {
        return Err(fault!(
            "input-trf-results-differ",
            round,
            players = players()
        ));
    };
    if colour.is_none() && matches!(result, GameResult::Played(..)) {
        let fault = fault!("input-game-without-colours", round, pair);
        return Err(fault);
    }
    Ok(Game {
        white: pair[0],
        black: pair[1],
        result,
        has_colours: colour.is_some(),
        is_unrated: (blocks.iter())
            .any(|b| matches!(b.result, Some(b'W' | b'D' | b'L' | b'?' | b'X'))),
    })
}

fn result([white, black]: [&RoundBlock; 2]) -> Option<GameResult> {
    Some(match (white.result, black.result) {
        (None | Some(b'Z' | b'*'), None | Some(b'Z' | b'*')) => GameResult::Pending,
        (Some(b'+'), Some(b'-')) => GameResult::Forfeit(Some(Colour::White)),
        (Some(b'-'), Some(b'+')) => GameResult::Forfeit(Some(Colour::Black)),
        (Some(b'-'), Some(b'-')) => GameResult::Forfeit(None),
        _ => GameResult::Played(white.outcome()?, black.outcome()?),
    })
}
