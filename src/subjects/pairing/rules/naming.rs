//! How documents name rules, rounds and players.

use crate::document::{Article, Message, Text, msg};
use crate::subjects::pairing::rules::{Float, Rule, Strength};
use crate::tournament::{Board, Edition, PlayerId, Position};

impl Rule {
    /// A rule that one edition lacks is known by its number in the other.
    pub(crate) fn in_edition(self, edition: Edition) -> Article {
        let edition = match self.article(edition) {
            Some(_) => edition,
            None => edition.other(),
        };
        Article {
            order: self as u16,
            slug: self.slug(),
            edition: Some(edition),
            number: self.article(edition).unwrap_or_default(),
        }
    }

    pub(crate) fn of_article(article: Article) -> Option<Rule> {
        (Rule::ALL.iter().copied()).find(|rule| rule.slug() == article.slug)
    }

    pub(crate) fn cite(self, edition: Edition) -> Text {
        self.in_edition(edition).into()
    }

    pub(crate) fn name(self) -> Message {
        self.in_edition(Edition::default()).name()
    }

    pub(crate) fn with_name(self, edition: Edition) -> Message {
        self.in_edition(edition).with_name()
    }
}

impl From<Strength> for Text {
    fn from(strength: Strength) -> Text {
        Text::Key(match strength {
            Strength::Mild => "mild",
            Strength::Strong => "strong",
            Strength::Absolute => "absolute",
        })
    }
}

impl From<Float> for Text {
    fn from(float: Float) -> Text {
        Text::Key(match float {
            Float::Down => "down",
            Float::Up => "up",
        })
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

    /// Who is not to be paired, if anyone.
    pub(crate) fn absence_note(&self) -> Option<Message> {
        let fixed = self.fixed_players();
        let absent = self
            .players
            .iter()
            .filter(|own| !own.present && !fixed.contains(&own.player));
        let absent: Vec<PlayerId> = absent.map(|standing| standing.player).collect();
        (!absent.is_empty()).then(|| msg!("pair-absent", players = absent))
    }

    pub(crate) fn fixed_note(&self) -> Option<Message> {
        let (count, boards) = (self.fixed.len(), Text::and(self.fixed.iter().copied()));
        (count > 0).then(|| msg!("pair-fixed", count, boards))
    }

    pub(crate) fn has_names(&self) -> bool {
        self.players.iter().any(|standing| standing.name.is_some())
    }

    /// "7 (Okafor, Ada)", or just the number.
    pub(crate) fn named(&self, player: PlayerId) -> Text {
        match self.name_of(player) {
            name if name == Text::EMPTY => player.into(),
            name => msg!("check-named", player, name).into(),
        }
    }

    pub(crate) fn all_named(&self, players: &[PlayerId]) -> Text {
        Text::and(players.iter().map(|&player| self.named(player)))
    }

    /// A board, followed by its players' names if both have one.
    pub(crate) fn named_board(&self, board: Board) -> Text {
        match board.players().map(|player| self.name_of(player)) {
            names if names.contains(&Text::EMPTY) => board.into(),
            [white, black] => msg!("check-named-board", board, white, black).into(),
        }
    }

    /// A player's name, or nothing.
    pub(crate) fn name_of(&self, player: PlayerId) -> Text {
        let name = self.standing(player).and_then(|found| found.name.clone());
        name.map_or(Text::EMPTY, Text::Plain)
    }
}
