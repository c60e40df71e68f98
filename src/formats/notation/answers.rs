//! The pairing that an answer gives, and what only the whole of it can settle: whether its lines
//! are numbered, and what its brackets and commas mean.

use super::entries::{Entry, EntryKind, WrittenIn, colour_of, player_of, sole_entry};
use super::headings::Header;
use super::lines::{as_table_row, drop_board_count};
use super::pairs::is_link;
use super::tokens::{Token, TokenKind, span_of, tokens};
use super::{Roster, score};
use crate::formats::{Reader, fault};
use crate::tournament::{Attempt, ByeKind};

type Line = Vec<Token>;

/// What an answer's boards and byes stand for.
#[derive(Clone, Copy, Debug)]
pub(in crate::formats) enum Extent {
    /// Some boards, beside which a few players may stand alone, as downfloaters do.
    Part,
    /// A round's pairing.
    Round,
    /// A round's pairing in plain text, whose lines may be the rows of a table.
    Table(Header),
}

impl Reader {
    /// Those who are said to be absent are no part of the pairing.
    pub(in crate::formats) fn attempt_from(
        &mut self,
        tokens: Vec<Token>,
        roster: &Roster,
        extent: Extent,
    ) -> Attempt {
        let tokens = self.resolve_names(tokens, roster);
        let mut lines: Vec<Line> = (tokens.split(|token| token.is("\n")))
            .filter(|line| !line.is_empty())
            .map(<[Token]>::to_vec)
            .collect();
        drop_scores(&mut lines, &self.source);
        let was_numbered = drop_numbering(&mut lines);
        if let Extent::Table(header) = extent {
            for line in &mut lines {
                as_table_row(line, header.is_numbered && !was_numbered);
            }
            drop_board_count(&mut lines);
        }
        let mut tokens = lines.join(&Token::line_end(0));
        link_couples(&mut tokens, &self.source);
        let entries = self.entries_from(tokens, roster, WrittenIn::Answer);
        self.refuse_loose_players(&entries, extent);
        let is_black_first = matches!(extent, Extent::Table(header) if header.is_black_first);
        let mut attempt = Attempt::default();
        for entry in entries {
            match entry.kind {
                EntryKind::Game(mut pair, _) => {
                    if is_black_first && !self.typed(&entry).any(|t| colour_of(&t).is_some()) {
                        std::mem::swap(&mut pair.white, &mut pair.black);
                    }
                    attempt.pairs.push(pair);
                }
                EntryKind::Bye(bye) if bye.kind == ByeKind::PairingAllocated => {
                    attempt.byes.push(bye.player);
                }
                EntryKind::Bye(_) => {}
            }
        }
        attempt
    }

    fn typed(&self, entry: &Entry) -> impl Iterator<Item = Token> {
        tokens(self.text_at(&entry.span), 0)
    }

    /// One player alone has the bye. Several in a row are more likely boards with no dashes.
    fn refuse_loose_players(&mut self, entries: &[Entry], extent: Extent) {
        let most = if matches!(extent, Extent::Part) { 3 } else { 1 };
        let is_loose = |entry: &Entry| {
            matches!(entry.kind, EntryKind::Bye(bye) if bye.kind == ByeKind::PairingAllocated)
                && !(self.typed(entry)).any(|t| t.means("bye") || t.number() == Some(0))
        };
        let mut runs = entries.chunk_by(|a, b| is_loose(a) && is_loose(b));
        if let Some([first, .., last]) = runs.find(|run| run.len() > most) {
            let span = first.span.start..last.span.end;
            let text = self.quote(&span);
            self.fault(&span, fault!("input-loose-players", text));
        }
    }
}

/// The length of the brackets that begin `rest`, if they hold a number of points.
fn score_length(rest: &[Token], source: &str) -> Option<usize> {
    rest.first().filter(|open| open.is("(["))?;
    let close = rest.iter().take(6).position(|token| token.is(")]"))?;
    score(source.get(span_of(&rest[1..close]))?).map(|_| close + 1)
}

/// `5 (2) - 2 (3.5)`. Unless some such bracket stands inside a board, `(1)` is a bye and `(2,5)` a
/// board.
pub(super) fn drop_scores(lines: &mut [Line], source: &str) {
    let scored = |rest: &[Token]| {
        player_of(rest.first()?)?;
        Some(1 + score_length(&rest[1..], source)?)
    };
    let is_inside_board = |rest: &[Token]| {
        scored(rest).is_some_and(|length| {
            let (side, after) = rest.split_at(length);
            let is_linked = after.first().is_some_and(is_link);
            is_linked || scored(after).is_some() && !side.iter().any(|token| token.is(","))
        })
    };
    let has_scores = |line: &Line| (0..line.len()).any(|at| is_inside_board(&line[at..]));
    if !lines.iter().any(has_scores) {
        return;
    }
    for line in lines {
        let mut kept = Vec::new();
        let mut rest = line.as_slice();
        while let Some(first) = rest.first() {
            kept.push(first.clone());
            rest = &rest[scored(rest).unwrap_or(1)..];
        }
        *line = kept;
    }
}

/// A line that begins with `number`: the sign after that, and the one entry that follows.
fn numbered(line: &[Token], number: u32) -> Option<(Option<TokenKind>, Line, EntryKind)> {
    let line = &line[usize::from(line.first()?.is("|"))..];
    let (_, rest) = (line.split_first()).filter(|(first, _)| first.number() == Some(number))?;
    let mark = rest.first().filter(|token| token.is(".):-,;|"));
    let mut body = rest[usize::from(mark.is_some())..].to_vec();
    as_table_row(&mut body, false);
    // In `5 bye 1` either number may have the bye.
    let is_unclear = mark.is_none() && body.first()?.means("bye");
    let entry = sole_entry(&body).filter(|_| !is_unclear || number > 1)?;
    Some((mark.map(|mark| mark.kind.clone()), body, entry))
}

/// Takes away numbers that count the lines from 1, and says whether there were any. Among such
/// lines `5:1` is a bye, which alone would be a board.
fn drop_numbering(lines: &mut [Line]) -> bool {
    let Some((mark, first, _)) = lines.first().and_then(|line| numbered(line, 1)) else {
        return false;
    };
    let is_mark_a_link = (first.iter()).any(|t| t.is("-:") && Some(&t.kind) == mark.as_ref());
    let mut bodies: Vec<(usize, Line)> = Vec::new();
    let (mut number, mut games, mut has_bye) = (1, 0, false);
    for (at, line) in lines.iter().enumerate() {
        let Some((_, body, entry)) = numbered(line, number).filter(|found| found.0 == mark) else {
            continue;
        };
        // Where `3-6` may be a board, the 3 is a count only if player 3 is placed elsewhere.
        if body.len() == 1 && (is_mark_a_link || games == 0 || has_bye) {
            let mut placed = bodies.iter().flat_map(|(_, body)| body).chain(&body);
            let is_placed = |t: &Token| player_of(t).is_some_and(|p| u32::from(p.0) == number);
            if games == 0 || has_bye || !placed.any(is_placed) {
                break;
            }
        }
        let is_game = matches!(entry, EntryKind::Game(..));
        games += usize::from(is_game);
        has_bye |= !is_game;
        bodies.push((at, body));
        number += 1;
    }
    let is_numbered = bodies.len() > 1 && games > 0;
    for (at, body) in bodies.into_iter().filter(|_| is_numbered) {
        lines[at] = body;
    }
    is_numbered
}

/// In `5,2, 8,7, 1` the spaces show which commas join two players.
fn link_couples(tokens: &mut [Token], source: &str) {
    let is_plain =
        |token: &Token| token.number().is_some() || token.is(",;\n") || token.means("bye");
    let is_tight = |three: &[Token]| {
        let between = source.get(three[0].span.end..three[2].span.start);
        three[0].number().and(three[2].number()).is_some()
            && three[1].is(",")
            && between.is_some_and(|between| between.chars().count() == 1)
    };
    let commas: Vec<usize> = ((1..).zip(tokens.windows(3)))
        .filter_map(|(at, three)| is_tight(three).then_some(at))
        .collect();
    let are_apart = commas.windows(2).all(|two| two[1] - two[0] > 2);
    if commas.len() > 1 && are_apart && tokens.iter().all(is_plain) {
        for at in commas {
            tokens[at].kind = TokenKind::Sign('-');
        }
    }
}
