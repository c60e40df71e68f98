//! `swisstrace standings`.

use std::path::PathBuf;

use clap::{CommandFactory, FromArgMatches};

use super::explain::{comparison, why};
use super::json;
use super::standings::{Choices, Standings};
use crate::document::{Block, Detail, Document, Section, Text, msg, paragraph};
use crate::formats::{Fault, notation};
use crate::subject::{Call, Command, Computed};
use crate::tournament::{PlayerId, Round, TiebreakRules, Tournament};

/// Rank the players by score and tie-breaks, and show the working
#[derive(clap::Parser)]
#[command(
    name = "standings",
    after_help = "Codes: PTS DE WIN WON BPG BWG PS REP STD TPN BH AOB FB SB KS ARO TPR PTP APRO APPO RTNG
Modifiers: /C1 /C2 /M1 /M2 /L+1 /L-1 /P /F /R. `swisstrace rule BH/C1` explains one.

Examples:
  swisstrace standings open.trf
  swisstrace standings open.trf --tiebreaks PTS,DE,BH/C1,SB --player 4
  swisstrace standings open.trf --why 4,7
  swisstrace standings open.trf -o crosstable.html"
)]
struct Args {
    /// A Swiss event or a round robin in YAML, TRF, CSV, XLSX or PGN, or an exercise id from `swisstrace list`
    file: PathBuf,

    /// The whole order, with PTS for the score [default: as the file says, else PTS,BH/C1,BH,SB,DE,WIN, or PTS,DE,WIN,SB,KS in a round robin]
    #[arg(long, value_name = "LIST")]
    tiebreaks: Option<String>,

    /// The edition of the tie-break rules [default: 2024 if the file says so or is dated before March 2026, else 2026]
    #[arg(long, value_name = "2024|2026", value_parser = rules)]
    rules: Option<TiebreakRules>,

    /// Show this player's working
    #[arg(long, value_name = "N", value_parser = player)]
    player: Option<PlayerId>,

    /// Say why one of two players ranks above the other
    #[arg(long, value_name = "A,B", value_parser = two_players, conflicts_with_all = ["player", "compare_editions"])]
    why: Option<[PlayerId; 2]>,

    /// Show where the rules of 2024 and 2026 part
    #[arg(long)]
    compare_editions: bool,

    /// The standings after this round [default: the last that has all its results]
    #[arg(long, value_name = "R", value_parser = round)]
    round: Option<Round>,

    /// The rating that the event announced for unrated players
    #[arg(long, value_name = "RATING", value_parser = rating)]
    unrated: Option<u16>,

    /// Add each round's results to text and CSV; the other formats have them
    #[arg(long)]
    crosstable: bool,
}

fn rules(text: &str) -> Result<TiebreakRules, &'static str> {
    notation::tiebreak_rules(text).ok_or("the editions of the tie-break rules are 2024 and 2026")
}

fn player(text: &str) -> Result<PlayerId, &'static str> {
    notation::player_number(text).ok_or("give a player's number")
}

fn two_players(text: &str) -> Result<[PlayerId; 2], &'static str> {
    let text = notation::plain_text(text);
    let pair = text
        .split_once([',', '-', ' '])
        .and_then(|(a, b)| Some([player(a).ok()?, player(b).ok()?]));
    pair.filter(|[a, b]| a != b)
        .ok_or("give the numbers of two players, such as 4,7")
}

fn round(text: &str) -> Result<Round, &'static str> {
    notation::round(text).ok_or("give the number of a round")
}

fn rating(text: &str) -> Result<u16, &'static str> {
    notation::rating(text)
        .flatten()
        .ok_or("give a rating, such as 1400")
}

pub(super) fn command() -> Command {
    let definition = Args::command();
    Command { definition, run }
}

fn run(call: Call) -> Result<Computed, Document> {
    let args = Args::from_arg_matches(call.matches)
        .ok()
        .zip(call.tournament);
    let (args, tournament) = args.ok_or_else(|| msg!("web-refused-request"))?;
    compute(&args, tournament, call).map_err(|fault| vec![paragraph([fault.line()])].into())
}

fn compute(args: &Args, tournament: &Tournament, call: Call) -> Result<Computed, Fault> {
    let under = |rules| {
        let (list, after, unrated) = (args.tiebreaks.as_deref(), args.round, args.unrated);
        Standings::new(
            tournament,
            Choices {
                list,
                rules,
                after,
                unrated,
            },
        )
    };
    let standings = under(args.rules)?;
    let only = args
        .player
        .map(|player| standings.place(player))
        .transpose()?;
    let heading = match tournament.draft().title.clone() {
        Some(title) => msg!(
            "tiebreak-titled",
            title = Text::Plain(title),
            heading = standings.heading()
        ),
        None => standings.heading(),
    };
    let (mut document, mut fields) = (
        Section::new(heading, standings.preamble()),
        json::fields(&standings, only),
    );
    if args.compare_editions {
        let [old, new] = TiebreakRules::ALL.map(|rules| under(Some(rules)));
        let both = [
            old.map_err(|own| own.with_remedy(msg!("tiebreak-uncomparable")))?,
            new?,
        ];
        (document, fields["differences"]) =
            (comparison(&both, only), json::differences(&both, only));
    } else if let Some([first, second]) = args.why {
        let pair = [standings.place(first)?, standings.place(second)?];
        document.push(Block::Section(why(&standings, pair)));
        fields["why"] = json::why(&standings, pair);
    } else if let Some(place) = only {
        document.push(Block::Section(standings.of_player(place)));
    } else {
        let has_rounds = args.crosstable || call.is_page && call.detail != Detail::Brief;
        document.blocks.extend(standings.everyone(has_rounds));
        let explained = standings
            .ranking
            .ranked()
            .into_iter()
            .filter(|_| call.detail == Detail::Full);
        document
            .blocks
            .extend(explained.map(|(place, _)| Block::Section(standings.of_player(place))));
    }
    let sheet =
        |has_rounds| standings.table(|place| only.is_none_or(|only| only == place), has_rounds);
    let sheets = match call.wants_sheets {
        true => vec![
            (
                msg!("tiebreak-sheet-standings").into(),
                sheet(args.crosstable),
            ),
            (msg!("tiebreak-sheet-crosstable").into(), sheet(true)),
        ],
        false => Vec::new(),
    };
    let usual = standings
        .has_usual_list
        .then(|| standings.terms())
        .filter(|_| call.wants_sheets);
    Ok(Computed {
        document,
        fields,
        sheets,
        cautions: usual
            .into_iter()
            .chain(standings.cautions.iter().cloned().map(Into::into))
            .collect(),
        events: Box::new(std::iter::once_with(move || json::events(&standings, only)).flatten()),
    })
}
