//! How documents name rules, rounds and players.

use super::{Message, Text, msg};
use crate::rules::Rule;
use crate::tournament::{Edition, PlayerId, Position};

impl Rule {
    /// A short noun phrase in lower case: "repeated downfloats".
    pub(crate) fn name(self) -> Message {
        msg!(format!("rule-name-{}", self.slug()))
    }

    /// The article with that name: "C.12 (repeated downfloats)".
    pub(crate) fn with_name(self, edition: Edition) -> Message {
        let article = Text::Article(self, edition);
        msg!("common-named-rule", article = article, name = self.name())
    }
}

impl Position {
    /// "Round 5, FIDE Dutch 2017".
    pub(crate) fn title(&self) -> Message {
        msg!(
            "common-round-title",
            round = self.round,
            edition = self.edition
        )
    }

    pub(crate) fn has_names(&self) -> bool {
        self.players.iter().any(|standing| standing.name.is_some())
    }

    /// A player's name, or nothing.
    pub(crate) fn name_of(&self, player: PlayerId) -> Text {
        let name = self.standing(player).and_then(|found| found.name.clone());
        name.map_or(Text::EMPTY, Text::Plain)
    }
}
