//! What a line would mean on its own, asked before anything is read or refused.

use std::collections::HashMap;

use super::Roster;
use super::answers::drop_scores;
use super::entries::{EntryKind, line_entries};
use super::pairs::{has_pair, without_dates};
use super::tokens::{Token, TokenKind, tokens};
use crate::tournament::PlayerId;

/// A text and its players, of whose lines questions can be asked without a fault being reported.
#[derive(Clone, Copy)]
pub(in crate::formats) struct Survey<'a> {
    pub source: &'a str,
    pub roster: &'a Roster,
}

impl Survey<'_> {
    /// The line with a player in place of each name that only one player bears.
    pub(super) fn named(self, mut line: &[Token]) -> Vec<Token> {
        let mut named = Vec::new();
        while let Some(first) = line.first() {
            let (length, kind) = match self.roster.name_at(line) {
                Some((length, [player])) => (length, TokenKind::Named(*player)),
                _ => (1, first.kind.clone()),
            };
            let span = first.span.start..line[length - 1].span.end;
            named.push(Token { kind, span });
            line = &line[length..];
        }
        named
    }

    /// The players of each entry, if the line is boards and byes and nothing else.
    pub fn entries(self, line: &[Token]) -> Option<Vec<Vec<PlayerId>>> {
        let mut lines = [self.named(line)];
        drop_scores(&mut lines, self.source);
        let players = |entry| match entry {
            EntryKind::Game(pair, _) => vec![pair.white, pair.black],
            EntryKind::Bye(bye) => vec![bye.player],
        };
        let entries = line_entries(&lines[0]).filter(|entries| !entries.is_empty())?;
        Some(entries.into_iter().map(players).collect())
    }

    /// Whether the line is entries, and more than a name or a number alone.
    pub fn is_pairing(self, line: &[Token]) -> bool {
        let has_bye = line.iter().any(|t| t.means_any(&["bye", "absent"]));
        (self.entries(line)).is_some_and(|all| has_bye || all.iter().any(|one| one.len() == 2))
    }

    /// Whether it has a board or a bye, whatever else it has.
    pub fn may_pair(self, line: &[Token]) -> bool {
        has_pair(line) || self.is_pairing(line)
    }

    /// Whether it is boards and byes of players who exist.
    pub fn pairs_entrants(self, line: &[Token]) -> bool {
        let entries = self.entries(line).unwrap_or_default();
        self.is_pairing(line) && entries.iter().flatten().all(|&p| self.may_be_player(p))
    }

    pub(super) fn may_be_player(self, player: PlayerId) -> bool {
        self.roster.is_empty() || self.roster.contains(player)
    }

    /// The players whom a line names or numbers, without a number that counts the line.
    pub fn mentions(self, line: &[Token]) -> Vec<PlayerId> {
        let line = self.named(&without_dates(line));
        let is_counted = line.len() > 2 && line[0].number().is_some() && line[1].is(".)");
        let players = line.iter().skip(usize::from(is_counted));
        players.filter_map(super::entries::player_of).collect()
    }

    /// How often the whole text mentions each player.
    pub fn tally(self) -> HashMap<PlayerId, usize> {
        let mut tally = HashMap::new();
        for line in self.source.lines() {
            for player in self.mentions(&Vec::from_iter(tokens(line, 0))) {
                *tally.entry(player).or_default() += 1;
            }
        }
        tally
    }
}
