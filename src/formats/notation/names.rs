//! Players by name.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use super::letters::plain_text;
use super::tokens::{Token, TokenKind, tokens};
use super::values::player_number;
use crate::document::{Text, msg};
use crate::formats::fault::quoted;
use crate::formats::{Fault, Reader, Span, fault};
use crate::tournament::{Player, PlayerId, Position, Round, Tournament};

/// A longer name can still be typed in part.
const MAX_NAME_TOKENS: usize = 10;

/// The players whom a file may mention. The default one knows nobody, and takes numbers only.
#[derive(Debug, Default)]
pub(crate) struct Roster {
    /// The round that they are asked about, which settles a heading that may mean either of two.
    pub asked_round: Option<Round>,
    numbers: HashSet<PlayerId>,
    names: Vec<(PlayerId, String)>,
    /// Made when the first name is met: most files use numbers only.
    spellings: OnceLock<HashMap<String, Bearers>>,
}

/// Those who answer to a spelling. Someone's whole name is never taken for part of another's.
#[derive(Debug, Default)]
struct Bearers {
    whole: Vec<PlayerId>,
    part: Vec<PlayerId>,
}

impl From<&Tournament> for Roster {
    fn from(tournament: &Tournament) -> Roster {
        Roster::of(&tournament.draft().players)
    }
}

impl From<&Position> for Roster {
    fn from(position: &Position) -> Roster {
        Roster::new(position.players.iter().map(|p| (p.player, &p.name)))
    }
}

impl Roster {
    pub fn of(players: &[Player]) -> Roster {
        Roster::new(players.iter().map(|player| (player.id, &player.name)))
    }

    fn new<'a>(players: impl Iterator<Item = (PlayerId, &'a Option<String>)> + Clone) -> Roster {
        Roster {
            numbers: players.clone().map(|(id, _)| id).collect(),
            names: players
                .filter_map(|(id, name)| Some((id, name.clone()?)))
                .collect(),
            ..Roster::default()
        }
    }

    pub fn contains(&self, player: PlayerId) -> bool {
        self.numbers.contains(&player)
    }

    pub(super) fn has_names(&self) -> bool {
        !self.names.is_empty()
    }

    pub(super) fn count(&self) -> usize {
        self.numbers.len()
    }

    pub fn is_empty(&self) -> bool {
        self.numbers.is_empty()
    }

    fn spellings(&self) -> &HashMap<String, Bearers> {
        self.spellings.get_or_init(|| {
            let mut spellings = HashMap::<String, Bearers>::new();
            for (id, name) in &self.names {
                let whole: Vec<Token> = tokens(name, 0).take(MAX_NAME_TOKENS).collect();
                let bare: Vec<Token> = whole.iter().filter(|t| !t.is(",")).cloned().collect();
                for key in HashSet::from([spelling(&whole), spelling(&bare)]) {
                    spellings.entry(key).or_default().whole.push(*id);
                }
                for key in parts(&bare) {
                    spellings.entry(key).or_default().part.push(*id);
                }
            }
            spellings
        })
    }

    /// The longest name at the start of `line`: its length in tokens, and all who bear it.
    pub(super) fn name_at(&self, line: &[Token]) -> Option<(usize, &[PlayerId])> {
        if !self.has_names() || line.first()?.word().is_none() {
            return None;
        }
        let mut lengths = (1..=line.len().min(MAX_NAME_TOKENS)).rev();
        lengths.find_map(|length| {
            let name = &line[..length];
            let Bearers { whole, part } = self.spellings().get(&spelling(name))?;
            let is_name = !name
                .iter()
                .all(|token| token.is("-.") || token.is_keyword());
            let players = if whole.is_empty() { part } else { whole };
            let is_whole_word = !whole.is_empty() && !name[0].means("never-a-name");
            (is_name || is_whole_word).then_some((length, players.as_slice()))
        })
    }

    /// The one player whom a number, a name or a part of a name stands for.
    pub fn player(&self, typed: &str) -> Result<PlayerId, Fault> {
        if let Some(number) = player_number(&plain_text(typed)) {
            return Ok(number);
        }
        let name = Vec::from_iter(
            tokens(typed, 0)
                .take(MAX_NAME_TOKENS)
                .filter(|t| !t.is(",")),
        );
        let found = self.spellings().get(&spelling(&name));
        match found.map(|own| {
            if own.whole.is_empty() {
                &own.part[..]
            } else {
                &own.whole
            }
        }) {
            Some(&[player]) => Ok(player),
            Some(players) => {
                let players = &players[..players.len().min(10)];
                Err(fault!("input-name-shared", text = quoted(typed), players))
            }
            None => Err(self.stranger(typed)),
        }
    }

    /// The fault for words that name nobody.
    pub(super) fn stranger(&self, typed: &str) -> Fault {
        let plain: String = plain_text(typed).chars().take(60).collect();
        let likeness = |name: &str| {
            let name: String = plain_text(name).chars().take(60).collect();
            let words = name.split([' ', ',']).chain([name.as_str()]);
            words
                .map(|word| strsim::jaro_winkler(word, &plain))
                .fold(0.0, f64::max)
        };
        let names = self.names.iter().take(1_000);
        let scored = names.map(|(_, name)| (likeness(name), name));
        let text = quoted(typed);
        match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((likeness, name)) if likeness > 0.85 => fault!("input-name-misspelt", text)
                .with_remedy(msg!("input-name-misspelt-fix", name = quoted(name))),
            Some(_) => fault!("input-name-unknown", text),
            None => fault!("input-word-unknown", text),
        }
    }
}

/// Full stops are left out, so that `Smith J.` is `Smith J`.
fn spelling(name: &[Token]) -> String {
    let pieces = name
        .iter()
        .filter(|token| !token.is("."))
        .map(|token| match &token.kind {
            TokenKind::Number(number) => number.to_string(),
            TokenKind::Word(word) => word.to_string(),
            TokenKind::Sign(sign) => sign.to_string(),
            TokenKind::Named(_) => String::new(),
        });
    pieces.collect::<Vec<_>>().join(" ")
}

/// Short runs of a name's words, and all of them begun anywhere: `Smith` and `John Smith` for
/// `Smith John`.
fn parts(name: &[Token]) -> HashSet<String> {
    let twice: Vec<Token> = name.iter().chain(name).cloned().collect();
    let lengths = (1..=name.len()).filter(|&length| length <= 3 || length == name.len());
    let runs = lengths.flat_map(|length| twice.windows(length).take(name.len()));
    let is_word = |token: Option<&Token>| token.and_then(Token::word).is_some();
    runs.filter(|run| is_word(run.first()) && is_word(run.last()))
        .map(spelling)
        .collect()
}

impl Reader {
    /// Puts a player in place of each name.
    pub(in crate::formats) fn resolve_names(
        &mut self,
        line: Vec<Token>,
        roster: &Roster,
    ) -> Vec<Token> {
        if roster.names.is_empty() {
            return line;
        }
        let mut resolved = Vec::with_capacity(line.len());
        let mut rest = line.as_slice();
        while let Some(first) = rest.first() {
            let (length, token) = match roster.name_at(rest) {
                Some((length, players @ [player, ..])) => {
                    let span: Span = first.span.start..rest[length - 1].span.end;
                    if players.len() > 1 {
                        let players = Text::Players(players.iter().take(10).copied().collect());
                        let text = self.quote(&span);
                        let fault = fault!("input-name-shared", text, players);
                        self.fault(&span, fault);
                    }
                    let kind = TokenKind::Named(*player);
                    (length, Token { kind, span })
                }
                _ => (1, first.clone()),
            };
            resolved.push(token);
            rest = &rest[length..];
        }
        resolved
    }
}
