//! Typed values from the nodes of a tree. Each reader reports its own fault.

use super::places::find_near;
use super::{Fields, Node, Value};
use crate::document::{Text, msg};
use crate::formats::notation::{self, Extent, Roster, Token, key_form};
use crate::formats::{Fault, Reader, Span, fault};
use crate::tournament::{Attempt, Colour, GivenPair, MAX_ROUNDS, PlayerId, Round, Score};

impl Reader {
    /// Any text, which may run over several lines.
    pub fn text<'n>(&mut self, node: &'n Node) -> Option<&'n str> {
        (node.as_text()).or_else(|| self.refuse(&node.span, fault!("input-not-a-text")))
    }

    /// A name or a title.
    pub fn line(&mut self, node: &Node) -> Option<String> {
        let text = self.text(node)?.trim();
        let inside = text
            .strip_prefix('“')
            .and_then(|text| text.strip_suffix('”'));
        Some(notation::one_line(inside.unwrap_or(text)))
    }

    /// A text that `parse` understands; `refusal` is given the text when it does not.
    pub fn parsed<T>(
        &mut self,
        node: &Node,
        parse: impl FnOnce(&str) -> Option<T>,
        refusal: impl FnOnce(Text) -> Fault,
    ) -> Option<T> {
        parse(self.text(node)?).or_else(|| self.refuse_quoting(node, refusal))
    }

    fn refuse_quoting<T>(&mut self, node: &Node, refusal: impl FnOnce(Text) -> Fault) -> Option<T> {
        self.refuse(&node.span, refusal(self.quote(&node.span)))
    }

    /// As [`Reader::parsed`], for a lookup that words its own fault.
    pub fn looked_up<T>(
        &mut self,
        node: &Node,
        find: impl FnOnce(&str) -> Result<T, Fault>,
    ) -> Option<T> {
        find(self.text(node)?)
            .map_err(|fault| self.fault(&node.span, fault))
            .ok()
    }

    pub fn seed(&mut self, fields: &mut Fields) -> Option<u64> {
        let number = |text: &str| notation::plain_text(text).parse().ok();
        self.parsed(fields.take("seed")?, number, |text| {
            fault!("exercise-seed", text)
        })
    }

    pub fn whole_number(&mut self, node: &Node) -> Option<u32> {
        self.parsed(node, notation::whole_number, |text| {
            fault!("input-number", text)
        })
    }

    pub fn round(&mut self, node: &Node) -> Option<Round> {
        let most = u16::from(MAX_ROUNDS);
        self.parsed(node, notation::round, |text| {
            fault!("input-round", text).with_remedy(msg!("input-round-fix", most))
        })
    }

    pub fn score(&mut self, node: &Node) -> Option<Score> {
        self.parsed(node, notation::score, |text| fault!("input-score", text))
    }

    pub fn colour(&mut self, node: &Node) -> Option<Colour> {
        self.parsed(node, notation::colour, |text| fault!("input-colour", text))
    }

    /// Players by number or name. A number need not be anybody's.
    pub fn players(&mut self, node: &Node, roster: &Roster) -> Option<Vec<PlayerId>> {
        let players = self.placed_players(node, roster)?;
        Some(players.into_iter().map(|(player, _)| player).collect())
    }

    pub(in crate::formats) fn placed_players(
        &mut self,
        node: &Node,
        roster: &Roster,
    ) -> Option<Vec<(PlayerId, Span)>> {
        let tokens = self.tokens_of(node)?;
        self.players_from(tokens, roster)
    }

    pub fn player(&mut self, node: &Node, roster: &Roster) -> Option<PlayerId> {
        match self.players(node, roster)?[..] {
            [player] => Some(player),
            _ => self.refuse_quoting(node, |text| fault!("input-not-one-player", text)),
        }
    }

    /// Any number of boards and byes, as a list or on a line.
    pub fn attempt(&mut self, node: &Node, roster: &Roster) -> Attempt {
        let tokens = self.tokens_of(node).unwrap_or_default();
        self.attempt_from(tokens, roster, Extent::Part)
    }

    /// The boards and the bye of a whole round.
    pub fn pairing(&mut self, node: &Node, roster: &Roster) -> Attempt {
        let tokens = self.tokens_of(node).unwrap_or_default();
        self.attempt_from(tokens, roster, Extent::Round)
    }

    /// Exactly one pair.
    pub fn pair(&mut self, node: &Node, roster: &Roster) -> Option<GivenPair> {
        let faults = self.fault_count();
        let attempt = self.attempt(node, roster);
        match (&attempt.pairs[..], &attempt.byes[..]) {
            _ if self.fault_count() > faults => None,
            ([pair], []) => Some(*pair),
            _ => self.refuse_quoting(node, |text| fault!("input-board", text)),
        }
    }

    /// What was typed, with the signs put back that YAML took for its own: it splits `[(5,2)]` at
    /// the comma, and makes maps of `{2,5}` and `5: 2`.
    pub(in crate::formats) fn tokens_of(&mut self, node: &Node) -> Option<Vec<Token>> {
        let mut tokens = Vec::new();
        self.flatten(node, 0, &mut tokens)?;
        Some(tokens)
    }

    fn flatten(&mut self, node: &Node, depth: usize, tokens: &mut Vec<Token>) -> Option<()> {
        match &node.value {
            Value::Text(text) => self.flatten_text(text, &node.span, tokens),
            Value::List(items)
                if depth > 0 && items.len() <= 2 && items.iter().all(is_one_side) =>
            {
                self.flatten_enclosed(items.iter(), ['(', ')'], &node.span, tokens)
            }
            Value::List(items) => {
                let mut end = None;
                for item in items {
                    tokens.extend(end.map(|end| self.gap(end, item.span.start)));
                    self.flatten(item, depth + 1, tokens)?;
                    end = Some(item.span.end);
                }
                Some(())
            }
            Value::Map(entries) if node.is_set() => {
                let keys = entries.iter().map(|(key, _)| key);
                self.flatten_enclosed(keys, ['{', '}'], &node.span, tokens)
            }
            Value::Map(entries) => self.flatten_map(node, entries, tokens),
        }
    }

    /// What parts two items: a comma within a line, else the end of one.
    fn gap(&self, end: usize, next: usize) -> Token {
        match self.source.get(end..next) {
            Some(gap) if !gap.contains(['\n', '"', '\'']) => Token::implied(',', end),
            _ => Token::line_end(end),
        }
    }

    fn flatten_enclosed<'n>(
        &mut self,
        items: impl Iterator<Item = &'n Node>,
        [open, close]: [char; 2],
        span: &Span,
        tokens: &mut Vec<Token>,
    ) -> Option<()> {
        let mut sign = Token::implied(open, span.start);
        let start = tokens.len();
        for item in items {
            tokens.push(sign);
            self.flatten(item, 1, tokens)?;
            sign = Token::implied(',', item.span.end);
        }
        if tokens.len() > start {
            tokens.push(Token::implied(close, span.end));
        }
        Some(())
    }

    fn flatten_map(
        &mut self,
        node: &Node,
        entries: &[(Node, Node)],
        tokens: &mut Vec<Token>,
    ) -> Option<()> {
        let is_white =
            |(key, _): &(Node, Node)| key.as_text().is_some_and(|key| key_form(key) == "white");
        if entries.iter().any(is_white) {
            let mut fields = self.fields(node)?;
            let white = self.required(&mut fields, &["white"]);
            let black = self.required(&mut fields, &["black"]);
            let result = fields.take("result");
            fields.take("board");
            self.finish(fields);
            let sides = [white?, black?].into_iter();
            self.flatten_enclosed(sides, ['(', ')'], &node.span, tokens)?;
            return result.map_or(Some(()), |result| self.flatten(result, 0, tokens));
        }
        for (index, (key, value)) in entries.iter().enumerate() {
            tokens.extend((index > 0).then(|| Token::line_end(key.span.start)));
            self.flatten(key, 1, tokens)?;
            tokens.push(Token::implied(':', key.span.end));
            self.flatten(value, 1, tokens)?;
        }
        Some(())
    }

    fn flatten_text(&mut self, text: &str, span: &Span, tokens: &mut Vec<Token>) -> Option<()> {
        if self.source.get(span.clone()) == Some(text) {
            tokens.append(&mut self.tokenise(text, span.start, tokens.len())?);
            return Some(());
        }
        // YAML folded the lines or took their indentation, so each token is looked for.
        let mut reached = span.start;
        let is_folded = !text.trim_end().contains('\n');
        for line in text.lines().map(notation::without_comment) {
            let found = self.tokenise(line, span.start, tokens.len());
            for mut token in found? {
                let typed = line
                    .get(token.span.start - span.start..token.span.end - span.start)
                    .unwrap_or_default();
                token.span = find_near(&self.source, reached, typed).unwrap_or(reached..reached);
                let gap = self.source.get(reached..token.span.start);
                if is_folded
                    && gap.is_some_and(|gap| gap.contains('\n'))
                    && !is_inside_brackets(tokens)
                {
                    tokens.push(Token::line_end(reached));
                }
                reached = token.span.end;
                tokens.push(token);
            }
            tokens.push(Token::line_end(reached));
        }
        tokens.pop_if(|last| last.is("\n"));
        Some(())
    }
}

/// Whether a pair such as `(5,` is still open.
fn is_inside_brackets(tokens: &[Token]) -> bool {
    let mut recent = tokens.iter().rev().take(3);
    recent
        .find(|token| token.is("(){}"))
        .is_some_and(|token| token.is("({"))
}

/// Whether an item can only be one player, so that `[5, 2]` in a list of boards is a board.
fn is_one_side(item: &Node) -> bool {
    let mut tokens = notation::tokens(item.as_text().unwrap_or_default(), 0);
    tokens.next().is_some_and(|first| match first.number() {
        Some(_) => tokens.next().is_none(),
        None => first.word().is_some() && tokens.all(|token| token.word().is_some()),
    })
}
