//! `swisstrace generate`.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use super::input::{edition, round};
use super::{Console, Failure, Status};
use crate::document::{Text, msg};
use crate::subjects::pairing::generate::{
    Difficulty, Found, Kind, NoExercise, Request, Topic, generate,
};
use crate::tournament::{Edition, Round};

/// A search that ends sooner shows no progress.
const QUIET_FOR: Duration = Duration::from_millis(500);

/// Make a fresh exercise in which a given rule decides
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace generate --teach C.12 --rules 2017 --seed 7 -o exercise.yaml
  swisstrace generate --teach 5.2.3 --players 8 --difficulty medium
  swisstrace generate --teach Limbo --kind why_not")]
pub(super) struct Args {
    /// The article, or one of Limbo, remainder, PPB and CLB
    #[arg(long, value_name = "ARTICLE")]
    teach: String,

    /// The edition of the rules [default: the one that spells the article so, else 2026]
    #[arg(long, value_name = "2017|2026", value_parser = edition)]
    rules: Option<Edition>,

    /// The number of players [default: few enough for paper]
    #[arg(long, value_name = "N")]
    players: Option<u16>,

    /// The round to pair [default: an early one that suits the rule]
    #[arg(long, value_name = "R", value_parser = round)]
    round: Option<Round>,

    /// The number of rounds of the whole tournament
    #[arg(long, value_name = "N", value_parser = round)]
    total_rounds: Option<Round>,

    /// How much work the round is to pair by hand
    #[arg(long, value_name = "easy|medium|hard", value_parser = difficulty)]
    difficulty: Option<Difficulty>,

    /// The kinds of question, with commas between them: pair, cards, spot_error, why_not
    #[arg(long, value_parser = kind, value_delimiter = ',', default_value = "pair")]
    kind: Vec<Kind>,

    /// The same seed gives the same exercise [default: a new one, recorded in the exercise]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

fn difficulty(text: &str) -> Result<Difficulty, &'static str> {
    Difficulty::named(text).ok_or("give easy, medium or hard")
}

fn kind(text: &str) -> Result<Kind, &'static str> {
    Kind::named(text).ok_or("give pair, cards, spot_error or why_not")
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let edition = args.rules.unwrap_or(Topic::edition_of(&args.teach));
    let topic = Topic::sought(&args.teach, edition).map_err(Failure::bad_input)?;
    let request = Request {
        kinds: args.kind,
        players: args.players,
        round: args.round,
        total_rounds: args.total_rounds,
        difficulty: args.difficulty,
        ..Request::new(topic, edition, args.seed.unwrap_or_else(fresh_seed))
    };
    let found =
        search(&request, console).map_err(|why| Failure::bad_input(why.message(&request)))?;
    console.note(msg!(
        "generate-made",
        round = found.trace.position().title(),
        topic = topic.with_name(edition),
        difficulty = Difficulty::of(&found.trace).name(),
        seed = Text::Code(request.seed.to_string()),
    ));
    console.text(&found.into_exercise(&request, console.language()).to_yaml())?;
    Ok(Status::Done)
}

/// Shows the progress of a long search.
pub(super) fn search(request: &Request, console: &Console) -> Result<Found, NoExercise> {
    let (start, mut bar) = (Instant::now(), None);
    generate(request, &mut |work| {
        if start.elapsed() > QUIET_FOR {
            let bar = bar.get_or_insert_with(|| console.progress(msg!("generate-searching"), 100));
            bar.set_position((100 * work / request.budget.max(1)).min(100));
        }
    })
}

/// Another on each call, and short enough to note down.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
