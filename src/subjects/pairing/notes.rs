//! The fields in which a student writes down pairing cards and working.

use super::rules::{Card, Float, Preference, Rule, Strength, numbers};
use crate::document::{Text, msg};
use crate::subject::{Citation, Field, NONE, Record, Shape, Value};
use crate::tournament::{Colour, Edition, PlayerId};

const COLOUR_WORDS: [&str; 2] = ["white", "black"];
const STRENGTHS: [&str; 3] = ["absolute", "strong", "mild"];
const FLOATS: [&str; 2] = ["down", "up"];

static SCORE: Field = Field::new(&["score"], "The score.", Shape::Score);
static DIFFERENCE: Field = Field::new(
    &["difference", "cd", "colour_difference", "color_difference"],
    "The colour difference.",
    Shape::Signed,
);
static PREFERS: Field = Field::new(
    &["prefers", "preference", "cp", "wants"],
    "`W`, `B` or `none`.",
    Shape::Word(&COLOUR_WORDS, Some(&STRENGTH)),
);
static STRENGTH: Field = Field::new(
    &["strength"],
    "`mild`, `strong`, `absolute` or `none`.",
    Shape::Word(&STRENGTHS, None),
);
static FLOAT: Field = Field::new(
    &["float", "last_float", "floats"],
    "In the last round: `down`, `up` or `none`.",
    Shape::Word(&FLOATS, None),
);
static EARLIER_FLOAT: Field = Field::new(
    &["earlier_float", "float_before"],
    "Two rounds ago: `down`, `up` or `none`.",
    Shape::Word(&FLOATS, None),
);
pub(super) static COLUMNS: [&Field; 6] = [
    &SCORE,
    &DIFFERENCE,
    &PREFERS,
    &STRENGTH,
    &FLOAT,
    &EARLIER_FLOAT,
];
pub(super) static USUAL_COLUMNS: [&Field; 4] = [&SCORE, &DIFFERENCE, &PREFERS, &FLOAT];
pub(super) static CARDS: Field = Field::new(
    &["cards"],
    "The pairing cards, by player.",
    Shape::ByPlayer(&COLUMNS),
);

pub(super) static MEMBERS: Field = Field::new(
    &["bracket", "players"],
    "All of its players.",
    Shape::Players,
);
pub(super) static S1: Field = Field::new(&["s1"], "Its S1.", Shape::Players);
pub(super) static S2: Field = Field::new(&["s2"], "Its S2.", Shape::Players);
pub(super) static LIMBO: Field = Field::new(&["limbo"], "Its Limbo.", Shape::Players);
pub(super) static REMAINDER: Field = Field::new(&["remainder"], "Its remainder.", Shape::Players);
pub(super) static REJECTED: Field = Field::new(
    &["rejected"],
    "For each pair or bye that is ruled out, such as `2-7`, the article that rules it out.",
    Shape::Reasons { has_byes: true },
);
pub(super) static PAIRS: Field = Field::new(
    &["pairs", "pairings"],
    "The pairs that are accepted.",
    Shape::Boards,
);
pub(super) static DOWNFLOATERS: Field = Field::new(
    &["downfloaters", "downfloater", "floaters", "bye"],
    "Who is left over.",
    Shape::Players,
);
static NOTE: [&Field; 8] = [
    &MEMBERS,
    &S1,
    &S2,
    &LIMBO,
    &REJECTED,
    &PAIRS,
    &DOWNFLOATERS,
    &REMAINDER,
];
pub(super) static WORKING: Field = Field::new(
    &["working", "brackets"],
    "The brackets, from the top down.",
    Shape::Notes {
        fields: &NOTE,
        usual: 7,
    },
);
pub(super) static COLOURS: Field = Field::new(
    &["colours", "colors"],
    "For each board, such as `5-2`, the article that decides its colours.",
    Shape::Reasons { has_byes: false },
);

/// The rule that defines a column of a card.
pub(super) fn rule_of(column: &Field) -> Rule {
    match column.shape {
        Shape::Score => Rule::Rank,
        _ if rounds_back(column).is_some() => Rule::Floats,
        _ => Rule::ColourPreference,
    }
}

/// As they stand in a sentence.
pub(super) fn column_names(columns: &[&Field]) -> Text {
    let name = |column: &&Field| msg!("exercise-ask-column", column = Text::Key(column.key()));
    Text::and(columns.iter().map(name))
}

/// For a column of floats, its place in `Card::floats`.
pub(super) fn rounds_back(column: &Field) -> Option<usize> {
    [&FLOAT, &EARLIER_FLOAT]
        .iter()
        .position(|&own| own == column)
}

const COLOURS_MEANT: [Colour; 2] = [Colour::White, Colour::Black];
const STRENGTHS_MEANT: [Strength; 3] = [Strength::Absolute, Strength::Strong, Strength::Mild];
const FLOATS_MEANT: [Float; 2] = [Float::Down, Float::Up];

impl Card {
    /// What the rules put in a column.
    pub(super) fn entry(&self, column: &Field) -> Value {
        fn word<T: PartialEq>(words: &[&'static str], meant: &[T], own: Option<T>) -> Value {
            let place = meant.iter().position(|meant| Some(meant) == own.as_ref());
            Value::Word(place.map_or(NONE, |place| words[place]))
        }
        match (column.shape, rounds_back(column)) {
            (Shape::Score, _) => Value::Score(self.score),
            (Shape::Signed, _) => Value::Signed(self.difference),
            (_, Some(back)) => word(&FLOATS, &FLOATS_MEANT, self.floats[back]),
            _ if *column == PREFERS => word(
                &COLOUR_WORDS,
                &COLOURS_MEANT,
                self.preference.map(|p| p.colour),
            ),
            _ => word(
                &STRENGTHS,
                &STRENGTHS_MEANT,
                self.preference.map(|p| p.strength),
            ),
        }
    }

    pub(super) fn entries(&self, columns: &[&'static Field]) -> (PlayerId, Record) {
        let entries = columns.iter().map(|&column| (column, self.entry(column)));
        (self.id, Record(entries.collect()))
    }

    /// Makes the card what a student says that it is.
    pub(super) fn enter(&mut self, column: &Field, value: &Value) {
        let place = |words: &[&'static str]| words.iter().position(|w| Value::Word(w) == *value);
        let strength = self.preference.map_or(Strength::Mild, |p| p.strength);
        match (value, rounds_back(column)) {
            (&Value::Score(score), _) => {
                (self.points, self.score) = (self.points + (score - self.score), score)
            }
            (&Value::Signed(difference), _) => self.difference = difference,
            (_, Some(back)) => self.floats[back] = place(&FLOATS).map(|at| FLOATS_MEANT[at]),
            _ if *column == PREFERS => {
                let colour = place(&COLOUR_WORDS).map(|at| COLOURS_MEANT[at]);
                self.preference = colour.map(|colour| Preference { colour, strength });
            }
            _ => {
                let both = self
                    .preference
                    .zip(place(&STRENGTHS).map(|at| STRENGTHS_MEANT[at]));
                self.preference = both.map(|(old, strength)| Preference { strength, ..old });
            }
        }
    }
}

/// A bracket's downfloaters, which may be written as byes among its pairs.
pub(super) fn downfloaters(note: &Record) -> Option<&[PlayerId]> {
    let byes = note.boards(&PAIRS).map(|pairs| &pairs.byes[..]);
    (note.players(&DOWNFLOATERS)).or(byes.filter(|byes| !byes.is_empty()))
}

pub(super) fn pairs(note: &Record) -> Vec<[PlayerId; 2]> {
    let pairs = note.boards(&PAIRS).into_iter().flat_map(|all| &all.pairs);
    pairs.map(|pair| pair.players()).collect()
}

/// The rule that a number names. One that only the other edition has is understood too, and so is
/// a paragraph of an article, such as `A.6.a`.
pub(super) fn rule_numbered(typed: &str, edition: Edition) -> Option<Rule> {
    let in_either = |number: &str| {
        numbers::numbered(number, edition).or_else(|| numbers::numbered(number, edition.other()))
    };
    in_either(typed).or_else(|| in_either(typed.rsplit_once('.')?.0))
}

impl Citation {
    pub(super) fn of(rule: Option<Rule>, edition: Edition) -> Citation {
        let number = rule.map(|rule| rule.in_edition(edition).number.to_owned());
        number.map_or(Citation::Nothing, Citation::Article)
    }

    pub(super) fn rule(&self, edition: Edition) -> Option<Rule> {
        match self {
            Citation::Article(typed) => rule_numbered(typed, edition),
            Citation::Nothing => None,
        }
    }
}
