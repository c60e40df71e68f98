//! Typed fields. Every reader, writer, prompt and page for an answer is made from these.

use crate::document::{Message, Text, msg};
use crate::formats::notation::{key_form, means};
use crate::tournament::{Attempt, Placement, PlayerId, Round, Score};

/// A key of an answer or of a question, and what may stand under it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Field {
    /// The one that is written comes first. A language adds its own as `key-` and that one.
    pub keys: &'static [&'static str],
    /// For the published schema.
    pub about: &'static str,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// The boards and the bye of a whole round.
    Pairing,
    /// Any boards and byes.
    Boards,
    /// One pair, or one bye.
    Placement,
    /// Any numbers, or none.
    Players,
    /// Players of the tournament.
    Entrants,
    Article,
    Score,
    Signed,
    /// The result of a calculation, with at most two decimals.
    Number,
    /// A step of a calculation's working: some numbers, any of which may be left out.
    Numbers,
    /// A person's own words.
    Text,
    Texts,
    /// One of these meanings of `words.txt`, or none. A word of the other field may come with it.
    Word(&'static [&'static str], Option<&'static Field>),
    /// Just one of these meanings.
    Choice(&'static [&'static str]),
    /// The names of some fields. Left out, it stands for the usual ones.
    Columns {
        all: &'static [&'static Field],
        usual: &'static [&'static Field],
    },
    /// An article for each of some pairs, and perhaps byes.
    Reasons {
        has_byes: bool,
    },
    /// These fields for each of some players.
    ByPlayer(&'static [&'static Field]),
    /// Any number of notes with these fields. A blank answer offers the first `usual` of them.
    Notes {
        fields: &'static [&'static Field],
        usual: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Boards(Attempt),
    Placement(Placement),
    Players(Vec<PlayerId>),
    Article(Citation),
    Score(Score),
    Signed(i32),
    Numbers(Vec<Option<Score>>),
    Text(String),
    Texts(Vec<String>),
    Word(&'static str),
    Columns(Vec<&'static Field>),
    Reasons(Vec<(Placement, Citation)>),
    ByPlayer(Vec<(PlayerId, Record)>),
    Notes(Vec<Record>),
}

/// An article as it was typed. It need not be one that exists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Citation {
    Article(String),
    /// No rule is broken.
    Nothing,
}

/// The word that any [`Shape::Word`] may have.
pub(crate) const NONE: &str = "none";

pub(crate) static PAIRINGS: Field = Field::new(
    &["pairings", "pairing"],
    "The boards in order, and the bye.",
    Shape::Pairing,
);
pub(crate) static WRONG: Field = Field::new(
    &["wrong", "players"],
    "The players of the mistake in a published pairing.",
    Shape::Players,
);
pub(crate) static ARTICLE: Field = Field::new(
    &["article", "rule"],
    "The article that decides, or `none`.",
    Shape::Article,
);

impl Field {
    pub const fn new(keys: &'static [&'static str], about: &'static str, shape: Shape) -> Field {
        Field { keys, about, shape }
    }

    pub fn key(&self) -> &'static str {
        self.keys[0]
    }

    /// In any letter case, with spaces, dashes or underscores, and in any language.
    pub fn is_named(&self, text: &str) -> bool {
        let form = key_form(text);
        self.keys.iter().any(|key| key_form(key) == form)
            || means(&form, &format!("key-{}", self.key()))
    }

    /// As the heading of a column.
    pub fn title(&self) -> Message {
        msg!(format!("exercise-field-{}", self.key()))
    }
}

/// Some fields that are filled in, such as the reply to a question. Any value may be wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record(pub Vec<(&'static Field, Value)>);

impl Record {
    /// Without the lists that have nothing in them.
    pub fn without_empty(mut self) -> Record {
        self.0.retain(|(_, value)| match value {
            Value::Boards(attempt) => *attempt != Attempt::default(),
            Value::Players(players) => !players.is_empty(),
            Value::Reasons(reasons) => !reasons.is_empty(),
            _ => true,
        });
        self
    }

    /// With none given, it is empty.
    pub fn pairing(&self) -> &Attempt {
        static EMPTY: Attempt = Attempt {
            pairs: Vec::new(),
            byes: Vec::new(),
        };
        self.boards(&PAIRINGS).unwrap_or(&EMPTY)
    }

    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, field: &Field) -> Option<&Value> {
        let found = self.0.iter().find(|own| own.0.key() == field.key());
        found.map(|own| &own.1)
    }
}

macro_rules! getters {
    ($($name:ident: $variant:ident => $value:ty,)+) => {
        impl Record {
            $(pub fn $name(&self, field: &Field) -> Option<&$value> {
                match self.get(field)? {
                    Value::$variant(value) => Some(value),
                    _ => None,
                }
            })+
        }
    };
}

getters! {
    boards: Boards => Attempt,
    placement: Placement => Placement,
    players: Players => [PlayerId],
    article: Article => Citation,
    number: Score => Score,
    numbers: Numbers => [Option<Score>],
    text: Text => str,
    texts: Texts => [String],
    columns: Columns => [&'static Field],
    reasons: Reasons => [(Placement, Citation)],
    by_player: ByPlayer => [(PlayerId, Record)],
    notes: Notes => [Record],
}

/// What one question asks to be filled in.
pub(crate) struct Form {
    pub inputs: Vec<Input>,
    /// The comment above it in a blank answer.
    pub advice: Message,
    /// The working that a blank answer offers too.
    pub working: &'static [&'static Field],
}

pub(crate) struct Input {
    pub field: &'static Field,
    /// What is asked, to stand beside the place for it.
    pub label: Text,
    pub extent: Extent,
    /// Whether it is a step towards the result, and may be left out of a line that is typed.
    pub is_step: bool,
}

pub(crate) enum Extent {
    /// One value. The message says what it means to give none.
    Single(Message),
    /// A seat on a board, or the bye, for each of these.
    Seats(Vec<PlayerId>),
    /// These columns for each of these players.
    Rows(Vec<PlayerId>, Vec<&'static Field>),
    /// One board or bye of this pairing.
    Among(Attempt),
}

/// One meaning of a [`Shape::Word`], to be shown.
pub(crate) fn word(meaning: &str) -> Message {
    msg!(format!("exercise-word-{meaning}"))
}

impl Form {
    pub fn new(advice: Message, inputs: Vec<Input>) -> Form {
        Form {
            inputs,
            advice,
            working: &[],
        }
    }

    /// For the boards of one round.
    pub fn of_boards(round: Round, players: Vec<PlayerId>) -> Form {
        let input = Input::new(&PAIRINGS, msg!("web-your-boards"), Extent::Seats(players));
        Form::new(msg!("exercise-template-pair", round), vec![input])
    }
}

impl Input {
    pub fn new(field: &'static Field, label: impl Into<Text>, extent: Extent) -> Input {
        let label = label.into();
        Input {
            field,
            label,
            extent,
            is_step: field.shape == Shape::Numbers,
        }
    }
}
