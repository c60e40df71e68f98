//! The ending of the output's name gives that format, or a refusal that says how to get it.

use std::path::Path;

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command};

use super::{Console, Failure};
use crate::document::{Text, code, msg};

/// Each format as `--format` names it, with its endings.
const WRITTEN: [(&str, &[&str]); 8] = [
    ("docx", &["docx"]),
    ("html", &["html", "htm"]),
    ("markdown", &["md", "markdown"]),
    ("json", &["json"]),
    ("xlsx", &["xlsx"]),
    ("csv", &["csv"]),
    ("yaml", &["yaml", "yml"]),
    ("trf", &["trf", "trfx", "trf16"]),
];
/// Any other ending, such as `.txt`, says nothing about the contents.
const NEVER_WRITTEN: [&str; 20] = [
    "pdf", "doc", "odt", "rtf", "epub", "tex", "xls", "ods", "tsv", "xml", "pgn", "png", "svg",
    "jpg", "jpeg", "gif", "webp", "pptx", "pages", "zip",
];

/// The option that the command line lacks, if the output's name implies one.
pub(super) fn implied(
    definition: &Command,
    matches: &ArgMatches,
    console: &Console,
) -> Result<Option<String>, Failure> {
    let ending = console
        .output()
        .and_then(Path::extension)
        .and_then(|own| own.to_str());
    let (Some(ending), Some((name, matches))) =
        (ending.map(str::to_lowercase), matches.subcommand())
    else {
        return Ok(None);
    };
    let wanted = WRITTEN
        .iter()
        .find(|own| own.1.contains(&&*ending))
        .map(|own| own.0);
    if wanted.is_none() && !NEVER_WRITTEN.contains(&&*ending) {
        return Ok(None);
    }
    let mut options = definition
        .find_subcommand(name)
        .into_iter()
        .flat_map(Command::get_arguments);
    let fixed = fixed_format(name, matches);
    let option =
        options.find(|own| ["format", "to"].contains(&own.get_id().as_str()) && fixed.is_none());
    let offers = |format: &str| {
        let values = option.map(Arg::get_possible_values).unwrap_or_default();
        fixed == Some(format) || values.iter().any(|own| own.matches(format, true))
    };
    let id = option.map(|own| own.get_id().as_str());
    let stated = id.filter(|&id| matches.value_source(id) == Some(ValueSource::CommandLine));
    let stated = stated.and_then(|id| Some(matches.get_raw(id)?.next()?.to_str()?.to_lowercase()));
    let ending = code(format!(".{ending}"));
    let Some(wanted) = wanted.filter(|&own| offers(own) || stated.is_some() && !is_archive(own))
    else {
        let own = WRITTEN
            .iter()
            .filter(|own| offers(own.0))
            .map(|own| code(format!(".{}", own.1[0])));
        return Err(refusal(name, ending, own.collect(), offers("html")));
    };
    match stated.as_deref() {
        None => Ok(id.map(|id| format!("--{id}={wanted}"))),
        Some(stated) if is_named(stated, wanted) => Ok(None),
        // A script may rely on a text under any name, but no program would open this.
        Some(stated) if is_archive(stated) || is_archive(wanted) => Err(Failure::bad_input(msg!(
            "output-other-format",
            ending,
            format = code(stated)
        ))),
        Some(stated) => {
            console.warn(msg!("output-misnamed", ending, format = code(stated)));
            Ok(None)
        }
    }
}

/// Of a command that has no choice.
fn fixed_format(command: &str, matches: &ArgMatches) -> Option<&'static str> {
    let has = |switch| {
        matches
            .try_get_one::<bool>(switch)
            .is_ok_and(|own| own == Some(&true))
    };
    match command {
        "generate" => Some("yaml"),
        "show" if has("key") || has("template") => Some("yaml"),
        "schema" => Some("json"),
        "progress" if has("export") => Some("json"),
        _ => None,
    }
}

fn is_archive(format: &str) -> bool {
    ["docx", "xlsx"].contains(&format)
}

fn is_named(stated: &str, format: &str) -> bool {
    let endings = WRITTEN
        .iter()
        .filter(|own| own.0 == format)
        .flat_map(|own| own.1);
    endings.into_iter().any(|&own| own == stated) || (stated, format) == ("blog", "html")
}

fn refusal(command: &str, ending: Text, endings: Vec<Text>, has_pages: bool) -> Failure {
    let is = |all: &[&str]| all.iter().any(|own| ending == code(own));
    let way = match command {
        _ if has_pages && is(&[".pdf"]) => Some(msg!("output-way-pdf", html = code(".html"))),
        "article" if is(&[".png", ".svg"]) => Some(msg!(
            "output-way-pictures",
            options = code("--pictures FOLDER --picture-format png")
        )),
        _ if has_pages && is(&[".doc", ".odt", ".rtf", ".pages"]) => Some(msg!("output-way-word")),
        "exam" => Some(msg!("output-way-folder")),
        "pair" | "generate" if is(&[".trf", ".yaml"]) => Some(msg!(
            "output-way-convert",
            command = code("swisstrace convert")
        )),
        _ => None,
    };
    let others = match endings.is_empty() {
        true => (command != "exam").then(|| msg!("output-only-text", text = code(".txt"))),
        false => Some(msg!("output-endings", endings = Text::Or(endings))),
    };
    let cannot = msg!("output-cannot", command = code(command), ending);
    Failure::bad_input(vec![crate::document::paragraph(
        [cannot].into_iter().chain(way).chain(others),
    )])
}
