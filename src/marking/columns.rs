//! What the headings of an examiner's sheet mean, as typed or as a web form exports them.

use crate::document::Text;
use crate::formats::notation::{key_form, means, one_line, plain_text, whole_number};
use crate::formats::{Reader, SheetRow, fault, quoted};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    Student,
    Surname,
    Paper,
    /// The reply to this question, and the marks that were given to it by hand.
    Reply(usize),
    MarksOf(usize),
    /// The columns of a ruling.
    Question,
    Marks,
    Reason,
}

/// The meaning of each column that has one.
pub(super) struct Columns(Vec<Option<Column>>);

impl Columns {
    /// `None` unless they say whose each row is, and have answers or rulings.
    pub fn of(titles: &[String]) -> Option<Columns> {
        let mut columns = Columns(titles.iter().map(|title| meaning(title)).collect());
        columns.choose(
            titles,
            Column::Student,
            &[
                "column-student",
                "key-student",
                "column-name",
                "column-forename",
            ],
        );
        columns.choose(titles, Column::Paper, &["column-paper"]);
        if !columns.has_replies() {
            let lone = titles
                .iter()
                .position(|title| means(&key_form(title), "key-pairings"));
            lone.into_iter()
                .for_each(|place| columns.0[place] = Some(Column::Reply(1)));
        }
        let has_owner = [Column::Student, Column::Surname, Column::Paper]
            .iter()
            .any(|&own| columns.place(own).is_some());
        (has_owner && (columns.has_replies() || columns.are_rulings())).then_some(columns)
    }

    /// The heading that has the earliest of these meanings, or failing that a word with one.
    fn choose(&mut self, titles: &[String], column: Column, meanings: &[&str]) {
        let free = || (0..titles.len()).filter(|&place| self.0[place].is_none());
        let whole =
            |meaning: &&str| free().find(|&place| means(&key_form(&titles[place]), meaning));
        let in_part = |meaning: &&str| {
            let has_it = |place: &usize| {
                titles[*place]
                    .split(|c: char| !c.is_alphanumeric())
                    .any(|word| means(&key_form(word), meaning))
            };
            free().find(has_it)
        };
        let place = meanings
            .iter()
            .find_map(whole)
            .or_else(|| meanings.iter().find_map(in_part));
        place
            .into_iter()
            .for_each(|place| self.0[place] = Some(column));
    }

    fn has_replies(&self) -> bool {
        self.all()
            .any(|(_, own)| matches!(own, Column::Reply(_) | Column::MarksOf(_)))
    }

    pub fn are_rulings(&self) -> bool {
        self.place(Column::Question)
            .and(self.place(Column::Marks))
            .is_some()
    }

    pub fn all(&self) -> impl Iterator<Item = (usize, Column)> {
        self.0
            .iter()
            .enumerate()
            .filter_map(|(place, own)| Some((place, (*own)?)))
    }

    pub fn width(&self) -> usize {
        self.0.len()
    }

    fn place(&self, column: Column) -> Option<usize> {
        self.0.iter().position(|own| *own == Some(column))
    }

    pub fn cell<'r>(&self, row: &'r SheetRow, column: Column) -> Option<&'r str> {
        row.cell(self.place(column)?)
    }

    pub fn student(&self, row: &SheetRow) -> Option<String> {
        let parts =
            [Column::Student, Column::Surname].map(|own| self.cell(row, own).unwrap_or_default());
        Some(one_line(&parts.join(" "))).filter(|name| !name.is_empty())
    }

    /// Refuses two columns with one meaning, and warns of those that hold something and are not used.
    pub fn report(
        &self,
        reader: &mut Reader,
        titles: &SheetRow,
        rows: &[SheetRow],
        is_used: fn(Column) -> bool,
    ) {
        let mut unused = Vec::new();
        for (place, title) in titles.cells.iter().enumerate() {
            match self.0[place].filter(|&own| is_used(own)) {
                Some(own) if self.place(own) != Some(place) => {
                    reader.fault(
                        &titles.span,
                        fault!("grade-column-twice", title = quoted(title)),
                    );
                }
                None if rows.iter().any(|row| row.cell(place).is_some()) => {
                    unused.push(if title.is_empty() {
                        Text::from(place + 1)
                    } else {
                        quoted(title)
                    });
                }
                _ => {}
            }
        }
        if !unused.is_empty() {
            reader.warn_near(
                None,
                fault!("grade-columns-unused", titles = Text::And(unused)),
            );
        }
    }
}

fn meaning(title: &str) -> Option<Column> {
    let named = [
        ("column-question", Column::Question),
        ("column-marks", Column::Marks),
        ("column-reason", Column::Reason),
        ("column-surname", Column::Surname),
    ];
    let named = named.into_iter().find(|own| means(&key_form(title), own.0));
    named.map(|own| own.1).or_else(|| numbered(title))
}

/// `4`, `Q4`, `Question 4: find the error`, or `4 marks`.
fn numbered(title: &str) -> Option<Column> {
    let title = plain_text(title);
    let (word, digits) = title.split_at(title.find(|c: char| c.is_ascii_digit())?);
    let (digits, rest) = digits.split_at(
        digits
            .find(|c: char| !c.is_ascii_digit())
            .unwrap_or(digits.len()),
    );
    let is_named = ["", "#"].contains(&word) || means(&key_form(word), "question");
    let is_apart = !rest.starts_with(char::is_alphanumeric)
        && !rest
            .get(1..)
            .is_some_and(|own| own.starts_with(char::is_numeric));
    let number = whole_number(digits).filter(|_| is_named && (is_apart || rest == ".0"))? as usize;
    match means(
        &key_form(rest.trim_matches([' ', ':', '(', ')'])),
        "column-marks",
    ) {
        true => Some(Column::MarksOf(number)),
        false => Some(Column::Reply(number)),
    }
}
