//! The usual form of an answer file. The doc comments are published.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Boards, Players, Word};
use crate::tournament::Round;

/// A student's answer to an exercise. A key with no value counts as absent.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(super) struct Answer {
    /// The version of this file's format.
    format: Option<u32>,
    /// The student's name.
    student: Option<Word>,
    /// The exam paper that is answered.
    paper: Option<Word>,
    /// The round that is paired.
    round: Option<Round>,
    /// Who has the bye, if `pairings` does not say.
    bye: Option<Players>,
    #[serde(flatten)]
    only: Reply,
    /// The replies to numbered questions.
    answers: Option<Replies>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
enum Replies {
    ByNumber(BTreeMap<u16, Option<Numbered>>),
    InOrder(Vec<Option<Numbered>>),
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
enum Numbered {
    /// Just a pairing.
    Pairing(Boards),
    /// Just an article.
    Article(Word),
    Full(Box<Reply>),
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Reply {
    /// The boards in order, and the bye.
    pairings: Option<Boards>,
    /// The pairing cards, by player.
    cards: Option<BTreeMap<String, Option<Card>>>,
    /// The brackets, from the top down.
    working: Option<Vec<Bracket>>,
    /// For each board, such as `5-2`, the article that decides its colours.
    colours: Option<Citations>,
    /// The players of the mistake in a published pairing.
    wrong: Option<Players>,
    /// The article that decides, or `none`.
    article: Option<Word>,
}

type Citations = BTreeMap<String, Option<Word>>;

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Card {
    score: Option<Word>,
    /// The colour difference.
    difference: Option<Word>,
    /// `W`, `B` or `none`.
    prefers: Option<Word>,
    /// `mild`, `strong`, `absolute` or `none`.
    strength: Option<Word>,
    /// In the last round: `down`, `up` or `none`.
    float: Option<Word>,
    /// Two rounds ago: `down`, `up` or `none`.
    earlier_float: Option<Word>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
struct Bracket {
    /// All of its players.
    bracket: Option<Players>,
    s1: Option<Players>,
    s2: Option<Players>,
    limbo: Option<Players>,
    remainder: Option<Players>,
    /// For each pair or bye that is ruled out, such as `2-7`, the article that rules it out.
    rejected: Option<Citations>,
    /// The pairs that are accepted.
    pairs: Option<Boards>,
    downfloaters: Option<Players>,
}
