//! What an author asks of an article.

use std::ops::RangeInclusive;

use crate::document::Detail;
use crate::formats::Notes;
use crate::tournament::{PlayerId, Round};

#[derive(Clone, Debug, Default)]
pub(crate) struct Commission {
    /// Without it, every recorded round and the next one.
    pub rounds: Option<RangeInclusive<Round>>,
    /// The one whose pairing is to be accounted for.
    pub player: Option<PlayerId>,
    pub detail: Detail,
    /// Whether each solution is folded away, so that the reader can try first.
    pub is_folded: bool,
    /// So many are set for the reader at the end.
    pub exercises: u8,
    pub notes: Notes,
}
