//! `swisstrace generate`.

use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use super::input::{edition, round};
use super::waiting::QUIET_FOR;
use super::{Console, Failure, Status};
use crate::document::{Message, code, msg, paragraph};
use crate::exercise::Exercise;
use crate::subject::{Dice, Difficulty, Request, Search};
use crate::subjects::SubjectId;
use crate::tournament::{Edition, Round};

/// Make a fresh exercise in which a given rule decides
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace generate --teach C.12 --rules 2017 --seed 7 -o exercise.yaml
  swisstrace generate --teach 5.2.3 --players 8 --difficulty medium
  swisstrace generate --teach Limbo --kind why_not
  swisstrace generate --subject round-robin --players 9
  swisstrace generate --subject tiebreaks --teach BH/C1 --kind compute
  swisstrace generate --subject ratings --kind initial")]
pub(super) struct Args {
    /// The article, or one of Limbo, remainder, PPB and CLB
    #[arg(long, value_name = "ARTICLE", required_unless_present = "subject")]
    teach: Option<String>,

    /// The subject; without --teach, any of its rules is taken [default: pairing]
    #[arg(long, value_name = "NAME", value_parser = super::input::subject)]
    subject: Option<SubjectId>,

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

    /// The kinds of question, with commas between them: for pairing pair, cards, spot_error, why_not; for tie-breaks rank, compute, spot_error; for ratings change, new_rating, k, initial; for norms norm, last_round; for round robins pair, meeting, withdrawal, varma [default: the first that tests the rule]
    #[arg(long, value_delimiter = ',')]
    kind: Vec<String>,

    /// The same seed gives the same exercise [default: a new one, recorded in the exercise]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

fn difficulty(text: &str) -> Result<Difficulty, &'static str> {
    Difficulty::named(text).ok_or("give easy, medium or hard")
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let (subject, seed) = (
        args.subject.unwrap_or_default(),
        args.seed.unwrap_or_else(fresh_seed),
    );
    let kinds = args
        .kind
        .iter()
        .map(|name| subject.kind(name))
        .collect::<Result<Vec<_>, _>>();
    let kinds = kinds.map_err(|fault| Failure::bad_input(vec![paragraph([fault.line()])]))?;
    let topics = match &args.teach {
        Some(text) => vec![
            subject
                .topic(text, args.rules)
                .map_err(Failure::bad_input)?,
        ],
        None => Vec::from_iter(
            subject
                .topics(args.rules.unwrap_or_default())
                .into_iter()
                .filter(|own| !own.is_basic),
        ),
    };
    let Args {
        players,
        round,
        total_rounds,
        difficulty,
        ..
    } = args;
    let request = |topic| {
        let usual = if args.teach.is_some() {
            subject.kind_for(&topic)
        } else {
            subject.usual_kind()
        };
        Request {
            kinds: if kinds.is_empty() {
                vec![usual]
            } else {
                kinds.clone()
            },
            players,
            round,
            total_rounds,
            difficulty,
            ..Request::new(topic, usual, seed)
        }
    };
    let mut requests = Vec::from_iter(topics.into_iter().map(request));
    if requests.iter().any(|own| subject.check(own).is_ok()) {
        requests.retain(|own| subject.check(own).is_ok());
    }
    let request = requests.get(Dice::new(seed, "topic").place(requests.len()));
    let request = request.ok_or_else(|| Failure::bad_input(msg!("exam-no-rule")))?;
    let exercise = search(subject, request, console).map_err(Failure::bad_input)?;
    let situation = exercise.setting.situation(exercise.round);
    if let Some((situation, difficulty)) = situation.ok().zip(exercise.difficulty) {
        console.note(msg!(
            "generate-made",
            round = situation.title(),
            topic = request.topic.name.clone(),
            difficulty = difficulty.name(),
            seed = code(seed)
        ));
    }
    console.text(&exercise.to_yaml())?;
    Ok(Status::Done)
}

/// Shows the progress of a long search.
pub(super) fn search(
    subject: SubjectId,
    request: &Request,
    console: &Console,
) -> Result<Exercise, Message> {
    let (start, mut bar) = (Instant::now(), None);
    let mut progress = |work: u64| {
        if start.elapsed() > QUIET_FOR {
            let bar = bar.get_or_insert_with(|| console.progress(msg!("generate-searching"), 100));
            bar.set_position((100 * work / request.budget.max(1)).min(100));
        }
    };
    let found = subject.generate(request, Search::new(&mut progress))?;
    Ok(Exercise::generated(
        subject,
        found,
        request,
        console.language(),
    ))
}

/// Another on each call, and short enough to note down.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
