//! A subject's command. The command line and a page of the site are both made from it.

use crate::document::{Detail, Message, Section, Table, Text, msg};
use crate::formats::{Fault, Results, fault, notation, quoted};
use crate::tournament::{PlayerId, Score, Scorecard, Tournament};

pub(crate) struct Command {
    pub name: &'static str,
    /// For `--help`, as the examples are.
    pub about: &'static str,
    pub examples: &'static str,
    pub file: Option<FileUse>,
    pub parameters: &'static [Parameter],
    pub run: fn(Call) -> Result<Computed, Fault>,
}

pub(crate) struct FileUse {
    pub help: &'static str,
    pub is_required: bool,
}

/// Its label is the message `option-name-NAME`. One that takes a value has `option-advice-NAME` too.
pub(crate) struct Parameter {
    pub name: &'static str,
    pub takes: Takes,
    pub help: &'static str,
}

/// Each with what stands for the value in `--help`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Takes {
    /// A value that must be given, and needs no name before it.
    Operand(&'static str),
    Value(&'static str),
    /// One of these, with `|` between them.
    OneOf(&'static str),
    Nothing,
}

impl Parameter {
    pub const fn new(name: &'static str, takes: Takes, help: &'static str) -> Parameter {
        Parameter { name, takes, help }
    }

    pub fn label(&self) -> Message {
        msg!(format!("option-name-{}", self.name))
    }

    pub fn advice(&self) -> Message {
        msg!(format!("option-advice-{}", self.name))
    }

    /// Why a command cannot do without it.
    pub fn missing(&self) -> Fault {
        let cause = msg!("option-missing", label = self.label());
        Fault::new(cause).with_remedy(self.advice())
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    /// The value of a parameter as it was typed. Any value sets one that takes none.
    pub given: &'a dyn Fn(&str) -> Option<String>,
    pub results: Option<&'a Results>,
    /// The final standings of a tournament, by these tie-breaks or else its own.
    pub standings: fn(&Tournament, Option<&str>) -> Result<Placings, Fault>,
    pub detail: Detail,
    /// Whether the document will have a page's room, and not a terminal's.
    pub is_page: bool,
    pub wants_sheets: bool,
    pub wants_events: bool,
}

/// The players from the top, and what a reader must know about their order.
pub(crate) struct Placings {
    pub players: Vec<Placing>,
    pub terms: Vec<Text>,
}

pub(crate) struct Placing {
    pub player: PlayerId,
    pub name: Option<String>,
    pub points: Score,
    /// Those whom no tie-break parts have the same.
    pub rank: usize,
}

/// Nearly every command that reads a file has it.
pub(crate) const PLAYER: Parameter =
    Parameter::new("player", Takes::Value("N"), "Show this player's working");

impl<'a> Call<'a> {
    pub fn text(&self, parameter: &Parameter) -> Option<String> {
        (self.given)(parameter.name)
    }

    pub fn has(&self, parameter: &Parameter) -> bool {
        self.text(parameter).is_some()
    }

    pub fn value<T>(
        &self,
        parameter: &Parameter,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        let refusal = |text: &str| {
            let cause = msg!(
                "option-unread",
                text = quoted(text),
                label = parameter.label()
            );
            Fault::new(cause).with_remedy(parameter.advice())
        };
        let given = self.text(parameter);
        given
            .map(|text| read(&text).ok_or_else(|| refusal(&text)))
            .transpose()
    }

    pub fn required<T>(
        &self,
        parameter: &Parameter,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        self.value(parameter, read)?
            .ok_or_else(|| parameter.missing())
    }

    /// Fails if `one` is given together with any of the others.
    pub fn keep_apart(&self, one: &Parameter, others: &[&Parameter]) -> Result<(), Fault> {
        match others.iter().find(|other| self.has(one) && self.has(other)) {
            Some(other) => Err(fault!(
                "option-conflict",
                one = one.label(),
                other = other.label()
            )),
            None => Ok(()),
        }
    }

    pub fn tournament(&self) -> Result<&'a Tournament, Fault> {
        match self.results {
            Some(Results::Event(tournament)) => Ok(tournament),
            _ => Err(fault!("option-needs-event")),
        }
    }

    /// Everyone's, or else only that of [`PLAYER`] or of a file that is one card.
    pub fn scorecards(&self) -> Result<Vec<Scorecard>, Fault> {
        let mut cards = match self.results {
            Some(Results::Card(card, _)) => vec![card.clone()],
            _ => self.tournament()?.scorecards(),
        };
        if let Some(player) = self.value(&PLAYER, notation::player_number)? {
            cards.retain(|card| card.number() == Some(player));
            cards
                .first()
                .ok_or_else(|| fault!("tiebreak-no-player", player))?;
        }
        Ok(cards)
    }

    /// After the title of the file, if it has one.
    pub fn titled(&self, heading: Message) -> Message {
        let title = match self.results {
            Some(Results::Event(tournament)) => tournament.draft().title.clone(),
            Some(Results::Card(_, title)) => title.clone(),
            None => None,
        };
        match title {
            Some(title) => msg!("tiebreak-titled", title = Text::title(&title), heading),
            None => heading,
        }
    }
}

/// The result, in each form that it may be asked for.
pub(crate) struct Computed {
    pub document: Section,
    /// A JSON object.
    pub fields: serde_json::Value,
    pub events: Box<dyn Iterator<Item = serde_json::Value>>,
    /// Each with its name. CSV has the first.
    pub sheets: Vec<(Text, Table)>,
    /// What the document says and must not be lost. The other forms give it as warnings.
    pub cautions: Vec<Text>,
}

/// One application of an article, for a trace. `data` is a JSON object.
pub(crate) fn event(
    name: &str,
    article: crate::document::Article,
    data: serde_json::Value,
) -> serde_json::Value {
    let mut event = data;
    (event["event"], event["article"]) = (name.into(), article.number.into());
    event
}
