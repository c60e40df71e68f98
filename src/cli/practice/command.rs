//! What a typed line asks for. The words come from the messages, so each language has its own.

use crate::document::{Block, Document, Message, Table, Text, code, msg};
use crate::formats::notation::{COMMAS, key_form};
use crate::render::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Hint,
    Solution,
    Guide,
    Alone,
    Lesson,
    Why,
    Rule,
    Show,
    Skip,
    Progress,
    Help,
    Quit,
}

const COMMANDS: [(Command, &str, &str); 12] = [
    (Command::Hint, "hint", ""),
    (Command::Solution, "solution", ""),
    (Command::Guide, "guide", ""),
    (Command::Alone, "alone", ""),
    (Command::Lesson, "lesson", ""),
    (Command::Why, "why", "2-4"),
    (Command::Rule, "rule", ""),
    (Command::Show, "show", ""),
    (Command::Skip, "skip", ""),
    (Command::Progress, "progress", ""),
    (Command::Help, "help", ""),
    (Command::Quit, "quit", ""),
];

/// The ways to say something, with commas between them and the usual one first.
fn spellings(name: &str) -> Message {
    msg!(format!("practice-words-{name}"))
}

fn words(name: &str, language: Language) -> Vec<String> {
    let all = language.plain(&spellings(name).into());
    all.split(COMMAS)
        .map(|word| word.trim().to_owned())
        .collect()
}

/// What follows the first word of `line`, if that word is one for `name`. English always works.
fn after<'a>(name: &str, line: &'a str, language: Language) -> Option<&'a str> {
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    let is_meant =
        |word: String| word == first || (word != "?" && key_form(&word) == key_form(first));
    let mut known = [language, Language::default()]
        .into_iter()
        .flat_map(|l| words(name, l));
    known.any(is_meant).then_some(rest.trim())
}

/// The command with what follows it, or `None` for a line that may be an answer.
pub(super) fn parse(line: &str, language: Language) -> Option<(Command, &str)> {
    let mut found = COMMANDS
        .iter()
        .filter_map(|&(command, name, _)| Some((command, after(name, line, language)?)));
    found.next().map(|(command, rest)| match command {
        Command::Why => (command, after("not", rest, language).unwrap_or(rest)),
        _ => (command, rest),
    })
}

/// The command of which `line` may be a misspelling.
pub(super) fn nearest(line: &str, language: Language) -> Option<String> {
    let first = line.split(' ').next()?.to_lowercase();
    let usual = |language| {
        COMMANDS
            .iter()
            .filter_map(move |c| words(c.1, language).into_iter().next())
    };
    let is_near =
        |word: &String| 3 * strsim::damerau_levenshtein(word, &first) <= word.chars().count();
    usual(language)
        .chain(usual(Language::default()))
        .find(is_near)
}

pub(super) fn help(language: Language) -> Document {
    let row = |&(_, name, example): &(Command, &str, &str)| {
        let word = words(name, language).into_iter().next().map(Text::Plain);
        let example = (!example.is_empty()).then(|| code(example));
        let typed = Text::run(word.into_iter().chain(example));
        vec![typed, msg!(format!("practice-help-{name}")).into()]
    };
    vec![Block::Table(Table::headless(COMMANDS.iter().map(row)))].into()
}
