//! What a column holds, going by its heading. A PGN tag such as `WhiteElo` names one too.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::formats::notation::{key_form, means, spellings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Column {
    Number,
    /// Numbers that may be pairing numbers, or may only count the rows.
    Counter,
    /// The place in the standings.
    Rank,
    Name,
    Surname,
    Forename,
    Title,
    Rating,
    NationalRating,
    Federation,
    Sex,
    Born,
    K,
    Id,
    Points,
    /// A round, or in the grid of a round robin an opponent.
    Numbered(u8),
    /// A number that has no bearing on a pairing, such as a tie-break.
    Figure,
    /// Words that have none, such as a club.
    Remark,
    Unheaded,
    Unknown,
}

const MEANINGS: [(Column, &str); 17] = [
    (Column::Number, "column-number"),
    (Column::Counter, "column-counter"),
    (Column::Rank, "column-rank"),
    (Column::Name, "column-name"),
    (Column::Surname, "column-surname"),
    (Column::Forename, "column-forename"),
    (Column::Title, "column-title"),
    (Column::Rating, "column-rating"),
    (Column::NationalRating, "column-national-rating"),
    (Column::Federation, "player-federation"),
    (Column::Sex, "player-sex"),
    (Column::Born, "player-born"),
    (Column::K, "column-k"),
    (Column::Id, "column-id"),
    (Column::Points, "column-points"),
    (Column::Figure, "column-figure"),
    (Column::Remark, "column-remark"),
];

impl Column {
    pub fn headed(heading: &str) -> Column {
        Column::with_precedence(heading).0
    }

    /// Of two columns of one kind, the one with the lower number is the more telling.
    pub fn with_precedence(heading: &str) -> (Column, usize) {
        static KNOWN: LazyLock<HashMap<&str, (Column, usize)>> = LazyLock::new(|| {
            let placed = |(column, meaning)| {
                let words = spellings(meaning).enumerate();
                words.map(move |(place, word)| (word, (column, place)))
            };
            MEANINGS.into_iter().rev().flat_map(placed).collect()
        });
        let form = key_form(heading);
        (KNOWN.get(form.as_str()).copied()).unwrap_or_else(|| (by_its_parts(&form), usize::MAX))
    }

    pub fn is_name(self) -> bool {
        matches!(self, Column::Name | Column::Surname)
    }

    pub fn is_known(self) -> bool {
        !matches!(self, Column::Unheaded | Column::Unknown)
    }

    /// Whether it gives each row a number by which opponents may be named.
    pub fn is_key(self) -> bool {
        matches!(self, Column::Number | Column::Counter | Column::Rank)
    }
}

/// It is quick, because it is asked of every cell at the top of a file.
pub(super) fn heads_names(cell: &str) -> bool {
    cell.len() < 60 && !cell.contains(|c: char| c.is_ascii_digit()) && {
        let form = key_form(cell);
        means(&form, "column-name") || means(&form, "column-surname")
    }
}

fn by_its_parts(form: &str) -> Column {
    let word = form.trim_matches(|c: char| c.is_ascii_digit());
    let number = form.replacen(word, "", 1).parse().ok();
    let stem = form.split(|c: char| !c.is_alphabetic()).next();
    match number
        .filter(|&n| n > 0)
        .filter(|_| word.is_empty() || means(word, "column-round"))
    {
        Some(number) => Column::Numbered(number),
        None if form.is_empty() => Column::Unheaded,
        None if names_rating(form, "rating-kind") => Column::Rating,
        None if names_rating(form, "rating-national") => Column::NationalRating,
        None if stem.is_some_and(|stem| means(stem, "column-figure")) => Column::Figure,
        None => Column::Unknown,
    }
}

/// `FIDE Rtg`, `Elo (int.)`, `Std rating`; but no rapid or average rating.
fn names_rating(heading: &str, kind: &str) -> bool {
    let parts = spellings("rating").chain(spellings(kind));
    let rest = || parts.fold(heading.to_owned(), |rest, part| rest.replace(part, ""));
    spellings("rating").any(|word| heading.contains(word)) && !rest().contains(char::is_alphabetic)
}
