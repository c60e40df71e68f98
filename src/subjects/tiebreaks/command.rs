//! `swisstrace standings`.

use super::explain::{comparison, why};
use super::json;
use super::standings::{Choices, Standings};
use crate::document::{Block, Detail, Section, msg};
use crate::formats::{Fault, notation};
use crate::subject::{Call, Command, Computed, FileUse, PLAYER, Parameter, Takes};
use crate::tournament::TiebreakRules;

const LIST: Parameter = Parameter::new(
    "tiebreaks",
    Takes::Value("LIST"),
    "The whole order, with PTS for the score [default: as the file says, else PTS,BH/C1,BH,SB,DE,WIN, or PTS,DE,WIN,SB,KS in a round robin]",
);
const RULES: Parameter = Parameter::new(
    "rules",
    Takes::OneOf("2024|2026"),
    "The edition of the tie-break rules [default: 2024 if the file says so or is dated before March 2026, else 2026]",
);
const WHY: Parameter = Parameter::new(
    "why",
    Takes::Value("A,B"),
    "Say why one of two players ranks above the other",
);
const COMPARE: Parameter = Parameter::new(
    "compare-editions",
    Takes::Nothing,
    "Show where the rules of 2024 and 2026 part",
);
const ROUND: Parameter = Parameter::new(
    "round",
    Takes::Value("R"),
    "The standings after this round [default: the last that has all its results]",
);
const UNRATED: Parameter = Parameter::new(
    "unrated",
    Takes::Value("RATING"),
    "The rating that the event announced for unrated players",
);
const CROSSTABLE: Parameter = Parameter::new(
    "crosstable",
    Takes::Nothing,
    "Add each round's results to text and CSV; the other formats have them",
);

pub(super) static COMMAND: Command = Command {
    name: "standings",
    about: "Rank the players by score and tie-breaks, and show the working",
    examples:
        "Codes: PTS DE WIN WON BPG BWG PS REP STD TPN BH AOB FB SB KS ARO TPR PTP APRO APPO RTNG
Modifiers: /C1 /C2 /M1 /M2 /L+1 /L-1 /P /F /R. `swisstrace rule BH/C1` explains one.

Examples:
  swisstrace standings open.trf
  swisstrace standings open.trf --tiebreaks PTS,DE,BH/C1,SB --player 4
  swisstrace standings open.trf --why 4,7
  swisstrace standings open.trf -o crosstable.html",
    file: Some(FileUse {
        help: "A Swiss event or a round robin, or an exercise id from `swisstrace list`",
        is_required: true,
    }),
    parameters: &[
        LIST, RULES, PLAYER, WHY, COMPARE, ROUND, UNRATED, CROSSTABLE,
    ],
    run,
};

fn run(call: Call) -> Result<Computed, Fault> {
    call.keep_apart(&WHY, &[&PLAYER, &COMPARE])?;
    let (tournament, list) = (call.tournament()?, call.text(&LIST));
    let choices = Choices {
        list: list.as_deref(),
        rules: call.value(&RULES, notation::tiebreak_rules)?,
        after: call.value(&ROUND, notation::round)?,
        unrated: call.value(&UNRATED, |text| notation::rating(text).flatten())?,
    };
    let under = |rules| Standings::new(tournament, Choices { rules, ..choices });
    let standings = under(choices.rules)?;
    let only = call.value(&PLAYER, notation::player_number)?;
    let only = only.map(|player| standings.place(player)).transpose()?;
    let heading = call.titled(standings.heading());
    let (mut document, mut fields) = (
        Section::new(heading, standings.preamble()),
        json::fields(&standings, only),
    );
    if call.has(&COMPARE) {
        let [old, new] = TiebreakRules::ALL.map(|rules| under(Some(rules)));
        let both = [
            old.map_err(|own| own.with_remedy(msg!("tiebreak-uncomparable")))?,
            new?,
        ];
        (document, fields["differences"]) =
            (comparison(&both, only), json::differences(&both, only));
    } else if let Some([first, second]) = call.value(&WHY, notation::two_players)? {
        let pair = [standings.place(first)?, standings.place(second)?];
        document.push(Block::Section(why(&standings, pair)));
        fields["why"] = json::why(&standings, pair);
    } else if let Some(place) = only {
        document.push(Block::Section(standings.of_player(place)));
    } else {
        let has_rounds = call.has(&CROSSTABLE) || call.is_page && call.detail != Detail::Brief;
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
                sheet(call.has(&CROSSTABLE)),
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
