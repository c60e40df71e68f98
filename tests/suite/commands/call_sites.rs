//! Finds the `msg!` calls and string literals in Rust source.

use std::collections::BTreeSet;

/// `msg!`, and the macros that pass their arguments on to it.
const MACROS: [&str; 2] = ["msg", "fault"];

/// One `msg!(...)`.
#[derive(Debug, PartialEq)]
pub struct Call {
    /// The literals in its first argument; none when the id is in a variable.
    pub ids: Vec<String>,
    pub args: BTreeSet<String>,
    /// `fault!` also asks for the message with `-fix` after the id.
    pub has_remedy: bool,
}

#[derive(Debug, Default)]
pub struct Scan {
    pub calls: Vec<Call>,
    pub literals: BTreeSet<String>,
}

#[derive(PartialEq)]
enum Token {
    Word(String),
    Literal(String),
    Sign(char),
}

/// Comments and the unit tests at the end of the file are passed over.
pub fn scan(source: &str) -> Scan {
    let product = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let tokens = tokens(product);
    let starts = (0..tokens.len()).filter(|&at| match &tokens[at..] {
        [Token::Word(name), Token::Sign('!'), Token::Sign('('), ..] => MACROS.contains(&&name[..]),
        _ => false,
    });
    Scan {
        calls: starts.map(|at| call(&tokens[at..])).collect(),
        literals: tokens.iter().filter_map(literal).collect(),
    }
}

fn literal(token: &Token) -> Option<String> {
    match token {
        Token::Literal(text) => Some(text.clone()),
        _ => None,
    }
}

fn call(tokens: &[Token]) -> Call {
    let has_remedy = tokens[0] == Token::Word("fault".into());
    let tokens = &tokens[3..];
    let (mut ids, mut args) = (Vec::new(), BTreeSet::new());
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        match (token, &tokens[at + 1..]) {
            (Token::Sign('(' | '[' | '{'), _) => depth += 1,
            (Token::Sign(')'), _) if depth == 0 => break,
            (Token::Sign(')' | ']' | '}'), _) => depth -= 1,
            (Token::Sign(','), [Token::Word(name), Token::Sign('=' | ',' | ')'), ..])
                if depth == 0 =>
            {
                args.insert(name.clone());
            }
            (Token::Literal(id), _) if args.is_empty() && id.contains('-') => ids.push(id.clone()),
            _ => {}
        }
    }
    Call {
        ids,
        args,
        has_remedy,
    }
}

fn tokens(mut rest: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    while let Some(first) = rest.chars().next() {
        let length = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if let Some(raw) = rest.strip_prefix("r#\"") {
            raw.find("\"#").unwrap() + 5
        } else if let Some(raw) = rest.strip_prefix("r\"") {
            raw.find('"').unwrap() + 3
        } else if first == '"' {
            let length = quoted(rest, '"');
            tokens.push(Token::Literal(rest[1..length - 1].to_owned()));
            length
        } else if rest.starts_with("'\\") || first == '\'' && rest.chars().nth(2) == Some('\'') {
            quoted(rest, '\'')
        } else if is_word(first) {
            let length = rest.find(|c| !is_word(c)).unwrap_or(rest.len());
            tokens.push(Token::Word(rest[..length].to_owned()));
            length
        } else {
            tokens.extend((!first.is_whitespace()).then_some(Token::Sign(first)));
            first.len_utf8()
        };
        rest = &rest[length..];
    }
    tokens
}

/// The length of the literal with which `text` begins.
fn quoted(text: &str, quote: char) -> usize {
    let mut letters = text.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if letter == quote {
            return at + 1;
        }
    }
    panic!("an unclosed literal: {text:.60}");
}
