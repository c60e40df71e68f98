//! The boards and byes of one round.

use super::pairs::is_link;
use super::tokens::{Token, TokenKind, phrase, span_of};
use super::{Roster, colour, results, take_round_label};
use crate::formats::{Reader, Span, fault};
use crate::tournament::{Bye, ByeKind, Colour, GameResult, GivenPair, Outcome, PlayerId};

/// A word that may begin an entry or stand in one.
fn is_known(token: &Token) -> bool {
    token.is_keyword() || colour_of(token).is_some()
}

/// Where a round is written, which settles what `1-0` means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::formats) enum WrittenIn {
    /// Games have results.
    Tournament,
    /// There are no results, and `7-0` gives 7 the bye.
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::formats) struct Entry {
    pub kind: EntryKind,
    /// Whether a word after a game's result says that it is not to be rated.
    pub is_unrated: bool,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::formats) enum EntryKind {
    Game(GivenPair, GameResult),
    Bye(Bye),
}

impl Reader {
    /// The entries of a round. Each piece that is none is a fault.
    pub(in crate::formats) fn entries_from(
        &mut self,
        mut tokens: Vec<Token>,
        roster: &Roster,
        written_in: WrittenIn,
    ) -> Vec<Entry> {
        if tokens.first().and_then(Token::word) == Some("p") {
            take_round_label(&mut tokens);
        }
        let tokens = self.resolve_names(tokens, roster);
        let mut entries = Vec::new();
        for line in tokens.split(|token| token.is("\n")) {
            let mut cursor = Cursor {
                rest: line,
                written_in,
            };
            cursor.skip_line_label();
            while cursor.skip_separators() && !self.has_seen_enough() {
                let start = cursor;
                let entry = cursor.entry();
                let has_result = matches!(entry, Some(EntryKind::Game(_, result)) if result != GameResult::Pending);
                let is_unrated = has_result && cursor.attempt(Cursor::unrated).is_some();
                let entry = entry.filter(|_| cursor.is_at_boundary());
                if entry.is_none() {
                    cursor.skip_to_separator(start);
                }
                let taken = &start.rest[..start.rest.len() - cursor.rest.len()];
                match entry {
                    Some(kind) => entries.push(Entry {
                        kind,
                        is_unrated,
                        span: span_of(taken),
                    }),
                    None => self.refuse_entry(taken, roster, written_in),
                }
            }
        }
        entries
    }

    /// Players by number or name, however they are parted.
    pub(in crate::formats) fn players_from(
        &mut self,
        tokens: Vec<Token>,
        roster: &Roster,
    ) -> Option<Vec<(PlayerId, Span)>> {
        let faults = self.fault_count();
        let mut players = Vec::new();
        for token in self.resolve_names(tokens, roster) {
            if let Some(player) = player_of(&token) {
                players.push((player, token.span));
            } else if !token.is("\n,;-:()[]{}<>&") && !token.means_any(&["and", "versus"]) {
                return self.refuse(&token.span, roster.stranger(self.text_at(&token.span)));
            }
        }
        (self.fault_count() == faults).then_some(players)
    }

    fn refuse_entry(&mut self, taken: &[Token], roster: &Roster, written_in: WrittenIn) {
        let is_strange = |token: &Token| token.word().is_some() && !is_known(token);
        let mut words = taken.chunk_by(|a, b| is_strange(a) == is_strange(b));
        if let Some(words) = words.find(|run| run.iter().all(is_strange)) {
            let span = span_of(words);
            return self.fault(&span, roster.stranger(self.text_at(&span)));
        }
        let span = span_of(taken);
        let text = self.quote(&span);
        let fault = match written_in {
            WrittenIn::Tournament => fault!("input-game", text),
            WrittenIn::Answer => fault!("input-board", text),
        };
        self.fault(&span, fault);
    }
}

/// The entry of an answer that is all of `line`.
pub(super) fn sole_entry(line: &[Token]) -> Option<EntryKind> {
    let mut cursor = Cursor {
        rest: line,
        written_in: WrittenIn::Answer,
    };
    cursor.entry().filter(|_| !cursor.skip_separators())
}

/// The entries of an answer's line, if it has nothing else.
pub(super) fn line_entries(line: &[Token]) -> Option<Vec<EntryKind>> {
    let mut cursor = Cursor {
        rest: line,
        written_in: WrittenIn::Answer,
    };
    cursor.skip_line_label();
    let mut entries = Vec::new();
    while cursor.skip_separators() {
        entries.push(cursor.entry().filter(|_| cursor.is_at_boundary())?);
    }
    Some(entries)
}

pub(super) fn colour_of(token: &Token) -> Option<Colour> {
    colour(token.word()?)
}

pub(super) fn player_of(token: &Token) -> Option<PlayerId> {
    match token.kind {
        TokenKind::Number(number) => u16::try_from(number).ok().map(PlayerId),
        TokenKind::Named(player) => Some(player),
        _ => None,
    }
}

/// What remains to be read of one line.
#[derive(Clone, Copy)]
struct Cursor<'t> {
    rest: &'t [Token],
    written_in: WrittenIn,
}

impl Cursor<'_> {
    fn take(&mut self, wanted: impl Fn(&Token) -> bool) -> bool {
        let found = self.rest.first().is_some_and(wanted);
        self.rest = &self.rest[usize::from(found)..];
        found
    }

    fn sign(&mut self, signs: &str) -> bool {
        self.take(|token| token.is(signs))
    }

    /// Runs `read`, and takes nothing if it fails.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let value = read(&mut ahead)?;
        *self = ahead;
        Some(value)
    }

    /// Whether anything is left.
    fn skip_separators(&mut self) -> bool {
        while self.sign(",;|<>[]") || self.take(|token| token.means("and")) {}
        if matches!(self.rest, [stop] if stop.is(".")) {
            self.rest = &[];
        }
        !self.rest.is_empty()
    }

    fn is_at_boundary(&self) -> bool {
        let is_last = self.rest.len() == 1;
        self.rest.first().is_none_or(|next| match next.kind {
            TokenKind::Sign(_) => next.is(",;|<>[]({") || is_last && next.is("."),
            TokenKind::Word(_) => is_known(next) || next.means("and"),
            TokenKind::Number(_) | TokenKind::Named(_) => true,
        })
    }

    /// Passes over the faulty entry that began at `start`.
    fn skip_to_separator(&mut self, start: Self) {
        *self = start;
        let mut is_open = self.rest.first().is_some_and(|token| token.is("({"));
        self.take(|_| true);
        while let Some(next) = self.rest.first().filter(|next| is_open || !next.is(",;|")) {
            is_open = (is_open || next.is("({")) && !next.is(")}");
            self.take(|_| true);
        }
    }

    /// A bullet, or a board's number before the one board of a line: `1.`, `1)`, `1:`, `1  5-2`.
    fn skip_line_label(&mut self) {
        self.sign("-*•·");
        self.attempt(|label| {
            label.take(|token| token.number().is_some()).then_some(())?;
            let is_certain = label.sign(".)");
            let is_marked = is_certain || label.sign(":");
            let mut ahead = *label;
            let is_bye = label.rest.iter().any(|token| token.means("bye"));
            let shows_sides = |t: &Token| is_link(t) || t.is("({") || colour_of(t).is_some();
            let is_whole_line = match ahead.entry()? {
                EntryKind::Game(..) => label.rest.iter().any(shows_sides),
                EntryKind::Bye(_) => is_bye && (is_marked || !label.rest[0].means("bye")),
            } && !ahead.skip_separators();
            (is_certain || is_whole_line).then_some(())
        });
    }

    fn entry(&mut self) -> Option<EntryKind> {
        self.attempt(|label| {
            label.take(|token| token.means("board")).then_some(())?;
            label.sign(".");
            label.take(|token| token.number().is_some()).then_some(())?;
            Some(label.sign(":.)-"))
        });
        let is_alone = matches!(self.rest, [_, second] if player_of(second).is_some());
        (self.attempt(Self::bracketed))
            .or_else(|| self.attempt(Self::with_colours))
            .or_else(|| self.attempt(Self::bye_first))
            .or_else(|| self.attempt(|cursor| cursor.player_first(is_alone)))
    }

    /// A number, a name, or both: `5 Smith`, `Smith (5)`.
    fn player(&mut self) -> Option<PlayerId> {
        let (first, rest) = self.rest.split_first()?;
        let player = player_of(first)?;
        let is_again = |token: &Token| token.kind != first.kind && player_of(token) == Some(player);
        self.rest = match rest {
            [again, rest @ ..] if is_again(again) => rest,
            [open, again, close, rest @ ..] if open.is("(") && is_again(again) && close.is(")") => {
                rest
            }
            _ => rest,
        };
        Some(player)
    }

    /// `(5,2)`, `{2,5}` without colours, `(1)` for the bye.
    fn bracketed(&mut self) -> Option<EntryKind> {
        let has_colours = self.sign("(");
        (has_colours || self.sign("{")).then_some(())?;
        let first = self.player()?;
        let is_linked = self.sign(",;-:") || self.take(|token| token.means("versus"));
        let bye = self.attempt(Self::bye_words);
        let second = if bye.is_none() {
            self.attempt(Self::player)
        } else {
            None
        };
        self.sign(if has_colours { ")" } else { "}" })
            .then_some(())?;
        match second {
            Some(second) => self.game(first, second, has_colours),
            None if is_linked && bye.is_none() => None,
            None => Some(bye_for(first, bye.unwrap_or(ByeKind::PairingAllocated))),
        }
    }

    /// `White: 5 Black: 2`, `2 (B) - 5 (W)`.
    fn with_colours(&mut self) -> Option<EntryKind> {
        let first = self.side()?;
        self.take(|t| t.is(",;|-:/") || t.means_any(&["versus", "and"]));
        self.sign(".");
        match (first, self.side()?) {
            ((white, Colour::White), (black, Colour::Black))
            | ((black, Colour::Black), (white, Colour::White)) => self.game(white, black, true),
            _ => None,
        }
    }

    /// A player with a colour, in either order.
    fn side(&mut self) -> Option<(PlayerId, Colour)> {
        let before = self.attempt(Self::player);
        let is_open = self.sign("(");
        let colour = colour_of(self.rest.first()?)?;
        self.take(|_| true);
        (!is_open || self.sign(")")).then_some(())?;
        let player = before.or_else(|| {
            self.sign(":=");
            self.player()
        })?;
        Some((player, colour))
    }

    fn bye_first(&mut self) -> Option<EntryKind> {
        self.rest.first()?.number().is_none().then_some(())?;
        let kind = self.bye_words()?;
        self.sign(":-=");
        self.take(|token| token.means("bye-for"));
        Some(bye_for(self.player()?, kind))
    }

    fn player_first(&mut self, is_alone: bool) -> Option<EntryKind> {
        let first = self.player()?;
        let is_linked = self.sign("-:×") || self.take(|token| token.means("versus"));
        if is_linked {
            // A double hyphen or `vs.` is still one link.
            self.sign("-.");
        }
        let is_open = self.attempt(|ahead| ahead.sign("(").then(|| ahead.bye_words()).flatten());
        if let Some(kind) = is_open
            .filter(|_| self.sign(")"))
            .or_else(|| self.attempt(Self::bye_words))
        {
            return Some(bye_for(first, kind));
        }
        if is_linked || is_alone {
            let second = self.player()?;
            return self.game(first, second, true);
        }
        // A lone number has the bye, but `5 2 8 7` is not four byes.
        let mut ahead = *self;
        let is_in_a_row = ahead.player().is_some() && !ahead.take(is_link);
        (!is_in_a_row && is_open.is_none()).then_some(bye_for(first, ByeKind::PairingAllocated))
    }

    fn game(&mut self, white: PlayerId, black: PlayerId, has_colours: bool) -> Option<EntryKind> {
        let pair = GivenPair {
            white,
            black,
            has_colours,
        };
        match (self.written_in, white.0, black.0) {
            (WrittenIn::Answer, 1.., 0) => Some(bye_for(white, ByeKind::PairingAllocated)),
            (_, 0, _) | (_, _, 0) => None,
            (WrittenIn::Answer, ..) => Some(EntryKind::Game(pair, GameResult::Pending)),
            (WrittenIn::Tournament, ..) => Some(EntryKind::Game(pair, self.result()?)),
        }
    }

    /// A game with no result must end here or be followed by another: in `1-5 1`, the last number
    /// could be a result or a bye.
    fn result(&mut self) -> Option<GameResult> {
        let result = self.attempt(|ahead| {
            ahead.sign(":");
            let is_open = ahead.sign("(");
            let (result, length) = results::result(ahead.rest)?;
            ahead.rest = &ahead.rest[length..];
            let runs_on = ahead.rest.first().is_some_and(|token| token.is("-"));
            (!runs_on && (!is_open || ahead.sign(")"))).then_some(result)
        });
        match (result, self.rest) {
            (Some(result), _) => Some(result),
            (None, [lone]) if lone.number() == Some(1) => None,
            (None, [lone, next, ..]) if lone.number() == Some(1) && next.is(",;") => None,
            (None, _) => {
                let mut ahead = *self;
                let is_followed = self.rest.first().is_none_or(|next| next.is(",;|>]."));
                (is_followed || ahead.has_pair_or_bye()).then_some(GameResult::Pending)
            }
        }
    }

    /// `unrated`, or `(not rated)`.
    fn unrated(&mut self) -> Option<()> {
        let is_open = self.sign("(");
        self.rest = &self.rest[phrase(self.rest, "unrated-game")?..];
        (!is_open || self.sign(")")).then_some(())
    }

    /// Whether another entry begins here. It does not read that entry's result, and so never nests.
    fn has_pair_or_bye(&mut self) -> bool {
        self.written_in = WrittenIn::Answer;
        let number = |at: usize| self.rest.get(at).and_then(Token::number);
        let is_result = matches!((number(0), number(2)), (Some(..3), Some(0)));
        !is_result && self.entry().is_some()
    }

    /// `bye`, `half-point bye`, `½ bye`, `absent`.
    fn bye_words(&mut self) -> Option<ByeKind> {
        let mut kind = None;
        if let Some((Outcome::Draw, length)) = results::outcome(self.rest, false)
            && !self.rest[0].is("=")
        {
            self.rest = &self.rest[length..];
            self.sign("-");
            let next = self.rest.first()?;
            next.means_any(&["bye", "bye-filler"]).then_some(())?;
            kind = Some(ByeKind::HalfPoint);
        }
        let requested = [
            ("half-bye", ByeKind::HalfPoint),
            ("full-bye", ByeKind::FullPoint),
            ("absent", ByeKind::ZeroPoint),
        ];
        let mut has_bye = false;
        while let Some(next) = self.rest.first() {
            let asked = requested.iter().find(|(meaning, _)| next.means(meaning));
            let is_hyphen = next.is("-") && self.rest.get(1).is_some_and(Token::is_keyword);
            match asked {
                Some(&(_, asked)) if kind.is_none() => kind = Some(asked),
                None if next.means("bye") && !has_bye => has_bye = true,
                None if next.means("bye-filler") || is_hyphen && kind.is_some() => {}
                _ => break,
            }
            self.take(|_| true);
        }
        kind.or(has_bye.then_some(ByeKind::PairingAllocated))
    }
}

fn bye_for(player: PlayerId, kind: ByeKind) -> EntryKind {
    EntryKind::Bye(Bye { player, kind })
}
