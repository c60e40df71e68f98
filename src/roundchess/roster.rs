//! The players, by letter or by name.

use std::ops::RangeInclusive;

use crate::document::{Message, Text, msg};
use crate::formats::notation::{COMMAS, plain_text};

/// One player for each letter of the alphabet, at most.
const SIZES: RangeInclusive<usize> = 3..=26;

/// A player, known by the board at which they start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Player(pub usize);

/// From 3 to 26 players, whose names all differ.
pub(crate) struct Roster {
    names: Vec<String>,
    initials: Vec<String>,
}

impl Roster {
    /// A count, or names: one in each word, or all in one word with commas between them.
    pub fn read(words: &[String]) -> Result<Roster, Message> {
        let names: Vec<&str> = match words {
            [list] => list.split(COMMAS).collect(),
            _ => words.iter().map(String::as_str).collect(),
        };
        let names: Vec<&str> = (names.iter())
            .map(|name| name.trim_matches(|c: char| COMMAS.contains(&c) || c.is_whitespace()))
            .filter(|name| !name.is_empty())
            .collect();
        let count = |word: &str| plain_text(word).parse::<usize>().ok();
        if let [] | [_] = names[..] {
            let typed = Text::Plain(words.join(" "));
            let size = names.first().and_then(|word| count(word));
            let size = size.filter(|size| SIZES.contains(size));
            return (size.map(Roster::lettered)).ok_or(msg!("roundchess-bad-count", typed));
        }
        match names.iter().find(|name| count(name).is_some()) {
            Some(&number) => {
                let typed = Text::Plain(number.to_owned());
                Err(msg!("roundchess-number-among-names", typed))
            }
            None => Roster::named(&names),
        }
    }

    fn lettered(size: usize) -> Roster {
        let names: Vec<String> = ('A'..='Z').take(size).map(String::from).collect();
        let initials = names.clone();
        Roster { names, initials }
    }

    fn named(names: &[&str]) -> Result<Roster, Message> {
        if !SIZES.contains(&names.len()) {
            return Err(msg!("roundchess-name-count", given = names.len()));
        }
        let folded: Vec<String> = names.iter().map(|name| name.to_lowercase()).collect();
        if let Some(place) = (0..names.len()).find(|&at| folded[..at].contains(&folded[at])) {
            let name = Text::Plain(names[place].to_owned());
            return Err(msg!("roundchess-name-twice", name));
        }
        Ok(Roster {
            names: names.iter().map(|&name| name.to_owned()).collect(),
            initials: initials(names),
        })
    }

    pub(super) fn len(&self) -> usize {
        self.names.len()
    }

    pub(super) fn players(&self) -> impl Iterator<Item = Player> + use<> {
        (0..self.len()).map(Player)
    }

    /// Whether the names are Latin letters, which can be run together as in `AFB`.
    pub(super) fn is_lettered(&self) -> bool {
        self.names.iter().all(|name| name.len() == 1)
    }

    pub(super) fn spelling(&self, player: Player) -> &str {
        &self.names[player.0]
    }

    pub(super) fn spellings(&self, players: &[Player]) -> Vec<&str> {
        players.iter().map(|&p| self.spelling(p)).collect()
    }

    pub(super) fn name(&self, player: Player) -> Text {
        Text::Plain(self.spelling(player).to_owned())
    }

    pub(super) fn names(&self, players: &[Player]) -> Vec<Text> {
        players.iter().map(|&player| self.name(player)).collect()
    }

    /// A short form of the name that fits nobody else.
    pub(super) fn initial(&self, player: Player) -> Text {
        Text::Plain(self.initials[player.0].clone())
    }

    pub(super) fn initial_length(&self, player: Player) -> usize {
        self.initials[player.0].chars().count()
    }
}

/// Each name's first short form that no other name has, or else the whole name.
fn initials(names: &[&str]) -> Vec<String> {
    let forms: Vec<Vec<String>> = names.iter().zip(1..).map(short_forms).collect();
    let is_unique = |form: &&String| {
        let is_same = |other: &String| other.to_lowercase() == form.to_lowercase();
        forms.iter().filter(|own| own.iter().any(is_same)).count() == 1
    };
    (forms.iter().zip(names))
        .map(|(own, &name)| own.iter().find(is_unique).map_or(name, String::as_str))
        .map(str::to_owned)
        .collect()
}

/// The last resort is the first letter with the number of the player's first board.
fn short_forms((name, board): (&&str, usize)) -> Vec<String> {
    let start = |length| String::from_iter(name.chars().take(length));
    let last_word = name.split_whitespace().skip(1).last();
    let both = last_word.and_then(|word| Some(format!("{}{}", start(1), word.chars().next()?)));
    let longer = (2..=4).map(|length| start(length).trim_end().to_owned());
    let numbered = format!("{}{board}", start(1));
    let forms = [start(1)].into_iter().chain(both).chain(longer);
    forms.chain([numbered]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn initials_grow_until_they_differ() {
        let names = ["Bo", "Anna", "Anders", "Ali Reza", "Eva", "Evan", "مریم"];
        assert_eq!(
            initials(&names),
            ["B", "Ann", "And", "AR", "E5", "Evan", "م"]
        );
    }
}
