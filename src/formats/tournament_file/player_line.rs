//! A player written on one line: `WFM Karimi, Sara 2105`.

use crate::formats::notation::{self, COMMAS, is_dash};
use crate::formats::ranking::standard_title;
use crate::formats::yaml::Node;
use crate::formats::{Reader, fault};
use crate::tournament::{Federation, Player, PlayerId};

fn bare(word: &str) -> &str {
    word.trim_matches(|c| "()[];".contains(c) || COMMAS.contains(&c))
}

fn rating_in(word: &str) -> Option<u16> {
    notation::rating(bare(word))?.filter(|rating| (400..=3_500).contains(rating))
}

/// The number that counts a line, as in `1. Sara` or `1 Sara`, and the rest of the line.
fn counted(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_numeric())?);
    let is_mark = |c: char| matches!(c, '.' | ')' | ' ') || is_dash(c);
    let name = rest.strip_prefix(is_mark)?.trim_start_matches(is_mark);
    let number = notation::whole_number(digits).filter(|_| rating_in(digits).is_none())?;
    let is_named = name.starts_with(char::is_alphabetic)
        || name
            .split_once(' ')
            .is_some_and(|(first, _)| rating_in(first).is_some());
    is_named.then_some((number, name))
}

/// Nobody, if it is not clear which number is the rating or where the name ends.
pub(super) fn described(text: &str) -> Option<Player> {
    let text = counted(text).map_or(text, |(_, rest)| rest);
    let mut player = Player::numbered(PlayerId(0));
    let mut words: Vec<&str> = text.split(' ').collect();
    let title_in = |word: &str| standard_title(bare(word)).filter(|&title| title == bare(word));
    let title = words.iter().position(|word| title_in(word).is_some());
    if let Some(at) = title.filter(|_| words.len() > 1) {
        player.title = title_in(words.remove(at)).map(str::to_owned);
    }
    let is_federation =
        |word: &str| word.len() == 3 && word.bytes().all(|b| b.is_ascii_uppercase());
    if let Some(at) = words.iter().position(|word| rating_in(word).is_some()) {
        player.rating = rating_in(words.remove(at));
        match words[at..] {
            [] => {}
            _ if words.iter().any(|word| rating_in(word).is_some()) => return None,
            _ if at == 0 => {}
            [last] if is_federation(bare(last)) => {
                player.background.federation = Federation::named(bare(last));
                words.truncate(at);
            }
            _ => return None,
        }
    }
    let name = words.join(" ");
    let name = name.trim_matches(|c| c == ' ' || COMMAS.contains(&c) || is_dash(c));
    player.name = Some(name.to_owned()).filter(|name| !name.is_empty());
    Some(player)
}

/// Numbers that count the lines do not rank the players; say so where the ranking differs.
pub(super) fn warn_of_counts(reader: &mut Reader, items: &[Node], ranked: &[Player]) {
    let is_moved = |item: &&Node| {
        let text = notation::one_line(item.as_text().unwrap_or_default());
        counted(&text).is_some_and(|(number, _)| {
            let holder = (number as usize)
                .checked_sub(1)
                .and_then(|at| ranked.get(at));
            holder.map(|player| player.name.clone()) != described(&text).map(|player| player.name)
        })
    };
    if let Some(item) = items.iter().find(is_moved) {
        let text = reader.quote(&item.span);
        reader.warn(&item.span, fault!("input-list-renumbered", text));
    }
}

/// In square brackets, YAML makes two players of `Karimi, Sara 2100`.
pub(super) fn doubt_commas(reader: &mut Reader, items: &[Node]) {
    let is_rated = |item: &Node| Some(described(item.as_text()?)?.rating.is_some());
    let is_split = |two: &&[Node]| {
        let between = reader.source.get(two[0].span.end..two[1].span.start);
        between.is_some_and(|between| between.trim_matches(' ') == ",")
            && is_rated(&two[0]) == Some(false)
            && is_rated(&two[1]) == Some(true)
    };
    let split: Vec<&[Node]> = items.windows(2).filter(is_split).collect();
    let is_throughout = split.len() > 1 && split.len() * 2 == items.len();
    for two in split {
        let span = two[0].span.start..two[1].span.end;
        let fault = fault!("input-name-split", text = reader.quote(&span));
        if is_throughout {
            reader.fault(&span, fault);
        } else {
            reader.warn(&span, fault);
        }
    }
}
