//! `swisstrace why`.

use std::path::PathBuf;

use serde::Serialize;

use super::console::ReportFormat;
use super::input::RoundArgs;
use super::{Console, Failure, Status};
use crate::document::{Text, msg};
use crate::formats::FORMAT;
use crate::formats::notation;
use crate::render::Format;
use crate::subjects::pairing::engine::{Decision, Depth, Field, WhatIf, Wish};
use crate::subjects::pairing::explain::unpairable_document;
use crate::subjects::pairing::explain::{Game, player_story, why_not};
use crate::subjects::pairing::trace::{Event, Objection};
use crate::tournament::{Colour, Edition, Pairing, PlayerId, Position, Round};

/// Ask why two players do not meet, or why one player is paired as they are
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace why club.yaml --not 2-4
  swisstrace why club.yaml --not \"6 bye\"
  swisstrace why open.trf --round 4 --player 7")]
#[command(group = clap::ArgGroup::new("question").required(true))]
pub(super) struct Args {
    /// The tournament, in YAML or TRF, or an exercise id from `swisstrace list`
    file: PathBuf,

    /// The pair or the bye that you expected: 2-4, or "6 bye"
    #[arg(long, group = "question", value_name = "PAIR", value_parser = wish)]
    not: Option<Wish>,

    /// Tell why this player has this opponent, colour and float
    #[arg(long, group = "question", value_name = "N", value_parser = player)]
    player: Option<PlayerId>,

    #[command(flatten)]
    round: RoundArgs,

    /// The form of the output
    #[arg(long, value_enum, default_value = "text")]
    format: ReportFormat,
}

fn player(text: &str) -> Result<PlayerId, String> {
    notation::player_number(&notation::plain_text(text))
        .ok_or_else(|| "give a pairing number, such as 7".to_owned())
}

/// `2-4`, `2 4`, `{2,4}` or `2 v 4`; `6 bye`, `bye 6` or `6-0`.
fn wish(text: &str) -> Result<Wish, String> {
    let text = notation::plain_text(text);
    let words = text.split(|c: char| !c.is_alphanumeric());
    let words: Vec<&str> = words
        .filter(|word| !["", "v", "vs"].contains(word))
        .collect();
    let is_bye = |word| ["bye", "0", "استراحت"].contains(&word);
    let wish = match words[..] {
        [bye, number] | [number, bye] if is_bye(bye) => {
            notation::player_number(number).map(Wish::Bye)
        }
        [first, second] => (notation::player_number(first).zip(notation::player_number(second)))
            .map(|pair| Wish::Pair(pair.into())),
        _ => None,
    };
    wish.ok_or_else(|| {
        "give two pairing numbers, such as 2-4, or a bye, such as \"6 bye\"".to_owned()
    })
}

#[derive(Serialize)]
struct Answer<T> {
    format: u32,
    rules: Edition,
    round: Round,
    #[serde(flatten)]
    answer: T,
}

#[derive(Serialize)]
struct WishAnswer<'a> {
    /// The deciding article; none if the pairing has the wish.
    article: Option<&'static str>,
    /// Those asked about.
    players: &'a [PlayerId],
    bracket: Option<u16>,
    objection: Option<&'a Objection>,
    /// The best pairing that has the wish.
    pairing: Option<&'a Pairing>,
}

#[derive(Serialize)]
struct PlayerAnswer {
    player: PlayerId,
    opponent: Option<PlayerId>,
    colour: Option<Colour>,
    board: Option<usize>,
    /// The events of the trace that name the player.
    events: Vec<Event>,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let (_, position) = args.round.load(&args.file, console)?;
    let field = Field::new(&position);
    let decisions = (field.decide())
        .map_err(|dead_end| Failure::unpairable(unpairable_document(&position, &dead_end)))?;
    let round = PairedRound {
        field: &field,
        decisions: &decisions,
        format: args.format.of_document(),
    };
    if let Some(wish) = args.not {
        round.answer_wish(wish, console)?;
    }
    if let Some(player) = args.player {
        round.answer_player(player, console)?;
    }
    Ok(Status::Done)
}

struct PairedRound<'a> {
    field: &'a Field<'a>,
    decisions: &'a [Decision<'a>],
    /// `None` for JSON.
    format: Option<Format>,
}

impl PairedRound<'_> {
    fn answer_wish(&self, wish: Wish, console: &mut Console) -> Result<(), Failure> {
        let position = self.field.position();
        let players = match &wish {
            Wish::Pair(pair) => &pair[..],
            Wish::Bye(player) => std::slice::from_ref(player),
        };
        (players.iter()).try_for_each(|&player| check_player(position, player))?;
        let refusal = match (self.field.what_if(self.decisions, wish), wish) {
            (WhatIf::Granted, _) => None,
            (WhatIf::Refused(refusal), _) => Some(refusal),
            (WhatIf::Meaningless, Wish::Pair([player, _])) => {
                return Err(Failure::bad_input(msg!("why-same-player", player = player)));
            }
            (WhatIf::Meaningless, Wish::Bye(_)) => {
                return Err(Failure::bad_input(msg!(
                    "why-no-bye",
                    round = position.round
                )));
            }
        };
        let refusal = refusal.as_deref();
        if let Some(format) = self.format {
            return console.print_as(&why_not(self.field, self.decisions, wish, refusal), format);
        }
        console.json(&self.stamped(WishAnswer {
            article: refusal.and_then(|found| found.objection.rule.article(position.edition)),
            players,
            bracket: refusal.and_then(|found| found.bracket),
            objection: refusal.map(|found| &found.objection),
            pairing: refusal.and_then(|found| found.pairing.as_ref()),
        }))
    }

    fn answer_player(&self, player: PlayerId, console: &mut Console) -> Result<(), Failure> {
        check_player(self.field.position(), player)?;
        if let Some(format) = self.format {
            return console.print_as(&player_story(self.field, self.decisions, player), format);
        }
        let game = Game::of(player, &self.field.pairing(self.decisions));
        let mut events = self.field.events(self.decisions, Depth::Reasons);
        events.retain(|event| event.players.contains(&player));
        console.json(&self.stamped(PlayerAnswer {
            player,
            opponent: game.map(|game| game.opponent),
            colour: game.map(|game| game.colour),
            board: game.map(|game| game.board),
            events,
        }))
    }

    fn stamped<T>(&self, answer: T) -> Answer<T> {
        let position = self.field.position();
        Answer {
            format: FORMAT,
            rules: position.edition,
            round: position.round,
            answer,
        }
    }
}

fn check_player(position: &Position, player: PlayerId) -> Result<(), Failure> {
    let fault = match position.standing(player) {
        Some(standing) if standing.present => return Ok(()),
        Some(_) => msg!("why-absent-player", player = player, round = position.round),
        None => msg!(
            "why-unknown-player",
            player = player,
            command = Text::Code("swisstrace pair".into())
        ),
    };
    Err(Failure::bad_input(fault))
}
