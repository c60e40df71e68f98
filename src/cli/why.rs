//! `swisstrace why`.

use std::path::PathBuf;

use serde::Serialize;

use super::console::ReportFormat;
use super::input::RoundArgs;
use super::{Console, Failure, Status};
use crate::document::paragraph;
use crate::formats::{Roster, notation};
use crate::subjects::pairing::explain::{Game, player_story, why_not};
use crate::subjects::pairing::played::{Played, after_notice};
use crate::subjects::pairing::rules::Misfit;
use crate::subjects::pairing::solution::Solution;
use crate::subjects::pairing::trace::{Event, Objection};
use crate::tournament::{Colour, Pairing, Placement, PlayerId};

/// Ask why two players do not meet, or why one player is paired as they are
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace why club.yaml --not 2-4
  swisstrace why club.yaml --not \"6 bye\"
  swisstrace why open.trf --round 4 --player 7
  swisstrace why open.trf --round 4 --player Okafor")]
#[command(group = clap::ArgGroup::new("question").required(true))]
pub(super) struct Args {
    /// The tournament, in YAML, TRF, CSV, XLSX or PGN, or an exercise id from `swisstrace list`
    file: PathBuf,

    /// The pair or the bye that you expected: 2-4, or "6 bye"
    #[arg(long, group = "question", value_name = "PAIR", value_parser = placement)]
    not: Option<Placement>,

    /// Tell why this player, given by number or name, has this opponent, colour and float
    #[arg(long, group = "question", value_name = "PLAYER")]
    player: Option<String>,

    #[command(flatten)]
    round: RoundArgs,

    /// The form of the output
    #[arg(long, value_enum, default_value = "text")]
    format: ReportFormat,
}

/// `2-4`, `2 4`, `{2,4}` or `2 v 4`; `6 bye`, `bye 6` or `6-0`.
fn placement(text: &str) -> Result<Placement, String> {
    let text = notation::plain_text(text);
    let words = text.split(|c: char| !c.is_alphanumeric());
    let words: Vec<&str> = words
        .filter(|word| !word.is_empty() && !notation::means(word, "versus"))
        .collect();
    let is_bye = |word| word == "0" || notation::means(word, "bye");
    let placement = match words[..] {
        [bye, number] | [number, bye] if is_bye(bye) => {
            notation::player_number(number).map(Placement::Bye)
        }
        [first, second] => (notation::player_number(first).zip(notation::player_number(second)))
            .map(|pair| Placement::Pair(pair.into())),
        _ => None,
    };
    placement.ok_or_else(|| {
        "give two pairing numbers, such as 2-4, or a bye, such as \"6 bye\"".to_owned()
    })
}

#[derive(Serialize)]
struct WhyNotJson<'a> {
    /// The deciding article; none if the pairing has the placement.
    article: Option<&'static str>,
    /// Those asked about.
    players: &'a [PlayerId],
    bracket: Option<u16>,
    objection: Option<&'a Objection>,
    /// The best pairing that has the placement.
    pairing: Option<&'a Pairing>,
    played_otherwise: Option<&'a Played<'a>>,
}

#[derive(Serialize)]
struct StoryJson<'a> {
    player: PlayerId,
    opponent: Option<PlayerId>,
    colour: Option<Colour>,
    board: Option<usize>,
    /// The events of the trace that name the player.
    events: Vec<&'a Event>,
    played_otherwise: Option<&'a Played<'a>>,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let (loaded, position) = args.round.load(&args.file, console)?;
    let solution = Solution::new(position)?;
    let played = Played::otherwise(&loaded.tournament, &solution);
    let played_otherwise = played.as_ref();
    let misfit = |why: Misfit| Failure::bad_input(why.message(solution.position.round));
    if let Some(placement) = args.not {
        let refusal = solution.what_if(placement).map_err(misfit)?;
        let refusal = refusal.as_ref();
        match args.format.of_document() {
            Some(format) => {
                let told = why_not(&solution, placement, refusal);
                console.print_as(
                    after_notice(played_otherwise, placement.players(), told),
                    format,
                )
            }
            None => console.round_json(
                &solution.position,
                WhyNotJson {
                    article: refusal
                        .and_then(|found| found.objection.rule.article(solution.edition())),
                    players: placement.players(),
                    bracket: refusal.and_then(|found| found.bracket),
                    objection: refusal.map(|found| &found.objection),
                    pairing: refusal.and_then(|found| found.pairing.as_ref()),
                    played_otherwise,
                },
            ),
        }?;
    }
    if let Some(typed) = &args.player {
        let player = Roster::from(&loaded.tournament).player(typed);
        let player = player.map_err(|fault| Failure::bad_input(vec![paragraph([fault.line()])]))?;
        solution.check_player(player).map_err(misfit)?;
        let game = Game::of(player, &solution.pairing);
        match args.format.of_document() {
            Some(format) => {
                let told = player_story(&solution, player);
                console.print_as(after_notice(played_otherwise, &[player], told), format)
            }
            None => console.round_json(
                &solution.position,
                StoryJson {
                    player,
                    opponent: game.map(|game| game.opponent),
                    colour: game.map(|game| game.colour),
                    board: game.map(|game| game.board),
                    events: solution
                        .events()
                        .filter(|e| e.players.contains(&player))
                        .collect(),
                    played_otherwise,
                },
            ),
        }?;
    }
    Ok(Status::Done)
}
