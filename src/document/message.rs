//! A sentence as a message id with typed arguments, in no language yet.

use super::Article;
use crate::tournament::{
    Attempt, Board, Colour, Edition, GivenPair, Placement, PlayerId, Round, Score,
};

/// A whole sentence, heading or label from the catalogue in `src/locales`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Message {
    pub id: std::borrow::Cow<'static, str>,
    pub args: Vec<(&'static str, Text)>,
}

/// `msg!("grade-rematch", first = a, second = b, round)`. Each value is `Into<Text>`, and a name
/// alone stands for its variable, as in a struct.
macro_rules! msg {
    (@text $name:ident) => { $crate::document::Text::from($name) };
    (@text $name:ident $value:expr) => { $crate::document::Text::from($value) };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::document::Message {
            id: $id.into(),
            args: vec![$((stringify!($name), $crate::document::msg!(@text $name $($value)?))),*],
        }
    };
}
pub(crate) use msg;

/// Anything that can stand in a line, a cell or a message's argument. Its type tells the renderer
/// which digits to use and what to isolate as a left-to-right run.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Text {
    Message(Message),
    /// A count or an ordinal, which can select a plural form.
    Number(i64),
    /// A colour difference or a step: +1, 0, -2.
    Signed(i64),
    /// A number that keeps its own form, such as the two decimals of `0.50`.
    Figure(String),
    Player(PlayerId),
    /// Players in prose: "2, 7 and 8". As argument `x` it also gives the message `$x_count`.
    Players(Vec<PlayerId>),
    /// Players as a sequence, such as S1.
    Sequence(Vec<PlayerId>),
    /// A pair with colours.
    Board(Board),
    /// A pair with no colours yet.
    Pair([PlayerId; 2]),
    Score(Score),
    /// A list of scores, such as a PSD.
    Scores(Vec<Score>),
    /// The word for a colour.
    Colour(Colour),
    /// A colour history.
    Colours(Vec<Colour>),
    /// The number of a rule.
    Article(Article),
    /// A word that selects a variant inside a message, and is never shown.
    Key(&'static str),
    /// Notation, the same in every language: a result, a command, a key in a file.
    Code(String),
    /// A user's own text, such as a name. It is never markup.
    Plain(String),
    /// An author's own prose, which runs in the direction of the page. It is never markup either.
    Written(String),
    /// "a, b and c". As argument `x` it also gives the message `$x_count`.
    And(Vec<Text>),
    /// "a, b or c", likewise.
    Or(Vec<Text>),
    /// "a, b, c", likewise.
    List(Vec<Text>),
    /// Sentences or parts, one after another with a space between.
    Run(Vec<Text>),
    /// Parts with nothing between them.
    Joined(Vec<Text>),
    Toned(Tone, Box<Text>),
    /// Text that leads to the heading with this anchor, where the format has links.
    Link(String, Box<Text>),
    /// Text that leads to this address on the web.
    WebLink(String, Box<Text>),
}

/// Emphasis. It only ever repeats what the words or marks say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tone {
    Right,
    Wrong,
    Strong,
    Stressed,
    Quiet,
}

impl Text {
    pub const EMPTY: Text = Text::Run(Vec::new());

    /// An event's or an exercise's title. Those of the examples that come with the program are translated.
    pub fn title(title: &str) -> Text {
        Text::Message(match title {
            "Seven players and a bye" => msg!("common-example-seven"),
            "Eight players, three rounds" => msg!("common-example-eight"),
            "Nine players, five rounds" => msg!("common-example-nine"),
            "Club open" => msg!("common-example-club"),
            _ => return Text::Plain(title.to_owned()),
        })
    }

    /// So many hundredths, with both decimals.
    pub fn decimal(hundredths: i64) -> Text {
        Text::Figure(two_decimals(hundredths))
    }

    pub fn signed_decimal(hundredths: i64) -> Text {
        let plus = if hundredths > 0 { "+" } else { "" };
        Text::Figure(format!("{plus}{}", two_decimals(hundredths)))
    }

    pub fn run(parts: impl IntoIterator<Item = impl Into<Text>>) -> Text {
        Text::Run(parts.into_iter().map(Into::into).collect())
    }

    pub fn and(items: impl IntoIterator<Item = impl Into<Text>>) -> Text {
        Text::And(items.into_iter().map(Into::into).collect())
    }

    pub fn or(items: impl IntoIterator<Item = impl Into<Text>>) -> Text {
        Text::Or(items.into_iter().map(Into::into).collect())
    }

    pub fn list(items: impl IntoIterator<Item = impl Into<Text>>) -> Text {
        Text::List(items.into_iter().map(Into::into).collect())
    }

    pub fn toned(self, tone: Tone) -> Text {
        Text::Toned(tone, Box::new(self))
    }

    pub fn linked(self, anchor: impl Into<String>) -> Text {
        Text::Link(anchor.into(), Box::new(self))
    }
}

pub(crate) fn two_decimals(hundredths: i64) -> String {
    let (sign, size) = (
        if hundredths < 0 { "-" } else { "" },
        hundredths.unsigned_abs(),
    );
    format!("{sign}{}.{:02}", size / 100, size % 100)
}

pub(crate) fn code(notation: impl ToString) -> Text {
    Text::Code(notation.to_string())
}

impl Message {
    pub fn toned(self, tone: Tone) -> Text {
        Text::from(self).toned(tone)
    }
}

impl Article {
    /// A short noun phrase in lower case: "repeated downfloats".
    pub fn name(self) -> Message {
        msg!(format!("rule-name-{}", self.slug))
    }

    /// The number with that name: "C.12 (repeated downfloats)".
    pub fn with_name(self) -> Message {
        msg!("common-named-rule", article = self, name = self.name())
    }
}

macro_rules! text_from {
    ($($source:ty => |$value:ident| $text:expr;)+) => {
        $(impl From<$source> for Text {
            fn from($value: $source) -> Text {
                $text
            }
        })+
    };
}

text_from! {
    Message => |message| Text::Message(message);
    usize => |count| Text::Number(i64::try_from(count).unwrap_or(i64::MAX));
    i64 => |number| Text::Number(number);
    u16 => |number| Text::Number(number.into());
    Round => |round| Text::Number(round.0.into());
    Edition => |edition| Text::Number(edition.year().into());
    PlayerId => |player| Text::Player(player);
    Vec<PlayerId> => |players| Text::Players(players);
    &[PlayerId] => |players| Text::Players(players.to_vec());
    Board => |board| Text::Board(board);
    [PlayerId; 2] => |pair| Text::Pair(pair);
    GivenPair => |pair| match pair.has_colours {
        true => Text::Board(Board { white: pair.white, black: pair.black }),
        false => Text::Pair(pair.players()),
    };
    Placement => |placement| match placement {
        Placement::Pair(players) => players.into(),
        Placement::Bye(player) => msg!("grade-bye-for", player).into(),
    };
    &Attempt => |attempt| {
        let bye = |&player| msg!("generate-bye", player).into();
        let boards = attempt.pairs.iter().map(|&pair| pair.into());
        Text::List(boards.chain(attempt.byes.iter().map(bye)).collect())
    };
    Score => |score| Text::Score(score);
    Colour => |colour| Text::Colour(colour);
    Article => |article| Text::Article(article);
}
