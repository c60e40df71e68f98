//! "Is this a norm?" and "What is needed in the last round?", and the steps by which they are marked.

use super::NORMS;
use super::explain::{Told, deciding, outlook_told, requirements_table, terms};
use super::figures::Figures;
use super::rules::*;
use super::solve::{Assessment, Claim, needed, outlook};
use crate::document::{Block, Message, Text, code, msg};
use crate::formats::yaml::Writer;
use crate::formats::{Fault, fault, quoted};
use crate::regulations::rating_tables::rating_difference;
use crate::subject::{
    AVERAGE, Calculated, Calculation, Clause, Facts, Field, GAMES, Kind, Need, Pen, Question,
    Reading, Record, Shape, Step, Value, aid, difference_table, scorecard_table, whole,
};
use crate::tournament::{Encounter, Outcome, Round, Scorecard};

static TITLE: Field = Field::new(&["title"], "GM, IM, WGM or WIM.", Shape::Text);

static IGNORED: Field = Field::new(
    &["ignored"],
    "The rounds whose games are ignored, if any are.",
    Shape::Numbers,
);
static OTHER_FEDERATIONS: Field = Field::new(
    &["federations"],
    "The opponents' federations, besides the player's own.",
    Shape::Number,
);
static HOLDERS: Field = Field::new(
    &["holders"],
    "The games against holders of a title.",
    Shape::Number,
);
static REQUIRED: Field = Field::new(
    &["required"],
    "The games against holders of this title or a higher.",
    Shape::Number,
);
static PERFORMED: Field = Field::new(
    &["performance", "rp"],
    "The performance rating.",
    Shape::Number,
);
static IS_NORM: Field = Field::new(
    &["norm"],
    "Whether it is a norm.",
    Shape::Choice(&["yes", "no"]),
);
static NEEDED: Field = Field::new(
    &["needed"],
    "The least result that gives the norm.",
    Shape::Choice(&["loss", "draw", "win", "impossible"]),
);

pub static NORM: Kind = Kind {
    names: &["norm"],
    about: "Say whether a player has made a norm.",
    required: &[&TITLE],
    reply: &[
        &IGNORED,
        &GAMES,
        &OTHER_FEDERATIONS,
        &HOLDERS,
        &REQUIRED,
        &AVERAGE,
        &PERFORMED,
        &IS_NORM,
    ],
    ..Kind::PLAIN
};
pub static LAST_ROUND: Kind = Kind {
    names: &["last_round"],
    about: "Say what a player needs in the last round for a norm.",
    required: &[&TITLE],
    reply: &[
        &IGNORED,
        &GAMES,
        &OTHER_FEDERATIONS,
        &HOLDERS,
        &REQUIRED,
        &AVERAGE,
        &NEEDED,
    ],
    ..Kind::PLAIN
};

const BOTH: &[&Kind] = &[&NORM, &LAST_ROUND];

pub static CLAUSES: [Clause; 12] = [
    Clause::new(WOMEN, &[]),
    Clause::new(EVENT, &[]),
    Clause::new(NUMBER_OF_GAMES, BOTH),
    Clause::new(COUNTED_GAMES, BOTH),
    Clause::new(FEDERATIONS, &[&NORM]),
    Clause::new(ONE_FEDERATION, &[&NORM]),
    Clause::new(TITLES, &[&NORM]),
    Clause::new(FLOOR, BOTH).with_table(requirements_table),
    Clause::new(AVERAGE_RATING, BOTH),
    Clause::new(PERFORMANCE, BOTH).with_table(requirements_table),
    Clause::new(NORM_TABLE, &[]).with_table(difference_table),
    Clause::new(WHOLE_TITLE, &[]),
];

pub fn asking_for(title: Title) -> Record {
    Record(vec![(&TITLE, Value::Text(title.name.into()))])
}

pub struct NormCard(pub Scorecard);

impl Facts for NormCard {
    fn subject(&self) -> &'static Calculated {
        &NORMS
    }

    fn size(&self) -> (usize, usize) {
        (1, self.0.rounds.len())
    }

    fn write(&self, file: &mut Writer) {
        file.scorecard(&self.0);
    }

    fn terms(&self) -> Text {
        Text::run(terms(&self.0))
    }

    fn tables(&self) -> Vec<Block> {
        Vec::from_iter(scorecard_table(&self.0, true))
    }

    fn calculation(&self, question: &Question) -> Result<Box<dyn Calculation>, Fault> {
        let text = question
            .parameters
            .text(&TITLE)
            .ok_or_else(|| fault!("norm-which-title"))?;
        let unknown = || {
            Fault::with_choices(
                msg!("scorecard-word", text = quoted(text)),
                Title::ALL.map(|own| own.name),
            )
        };
        let (title, is_last_round) = (
            Title::named(text).ok_or_else(unknown)?,
            *question.kind == LAST_ROUND,
        );
        let open = Vec::from_iter(
            self.0
                .rounds
                .iter()
                .filter(|own| own.encounter == Encounter::Pending),
        );
        let asked = NormQuestion {
            card: self.0.clone(),
            title,
            is_last_round,
            chosen: None,
        };
        match (&open[..], asked.cases(Reading::RIGHT).first()) {
            ([], Some((_, claim, _))) if !is_last_round && claim.counted.is_empty() => {
                Err(fault!("rating-needs-games"))
            }
            ([], _) if !is_last_round => Ok(Box::new(asked)),
            ([only], Some(_)) if is_last_round && Some(*only) == self.0.rounds.last() => {
                Ok(Box::new(asked))
            }
            _ if is_last_round => Err(fault!("norm-needs-last-round")),
            _ => Err(fault!("norm-needs-results")),
        }
    }
}

#[derive(Clone)]
struct NormQuestion {
    card: Scorecard,
    title: Title,
    is_last_round: bool,
    /// A right set of games other than ours, which a student took.
    chosen: Option<Assessment>,
}

type Case = (Outcome, Claim, Assessment);

impl NormQuestion {
    /// One for each result of the last round, or else just one.
    fn cases(&self, reading: Reading) -> Vec<Case> {
        if self.is_last_round {
            return outlook(&self.card, self.title, reading).unwrap_or_default();
        }
        let claim = Claim::new(&self.card, self.title, reading);
        let best = claim.best();
        vec![(Outcome::Win, claim, best)]
    }

    /// The set whose figures are asked for.
    fn asked(&self, (_, claim, best): &Case, given: &Record) -> Assessment {
        match (ignored_in(given), &self.chosen) {
            (_, Some(chosen)) if chosen.basis == super::solve::Basis::Forfeit => {
                claim.with_forfeit().unwrap_or(best.clone())
            }
            (Some(ignored), _) => claim.without(&ignored),
            (None, Some(chosen)) if !claim.terms.reading.makes(NOTHING_IGNORED) => {
                claim.without(&chosen.ignored)
            }
            _ => best.clone(),
        }
    }
}

/// `None` if the reply names no round.
fn ignored_in(reply: &Record) -> Option<Vec<Round>> {
    let numbers = reply.numbers(&IGNORED)?.iter().flatten();
    let rounds = numbers.filter_map(|own| {
        u8::try_from(own.hundredths() / 100)
            .ok()
            .filter(|&own| own > 0)
    });
    Some(Vec::from_iter(rounds.map(Round))).filter(|all| !all.is_empty())
}

impl Calculation for NormQuestion {
    fn name(&self) -> Message {
        msg!(
            "norm-task",
            kind = Text::Key(if self.is_last_round { "last" } else { "norm" }),
            title = code(self.title.name)
        )
    }

    fn wording(&self) -> Message {
        msg!(
            "norm-ask",
            kind = Text::Key(if self.is_last_round { "last" } else { "norm" }),
            title = code(self.title.name)
        )
    }

    /// As in FIDE's sample exam: 2 for the opponents, 2 for the average, and 1 for the conclusion.
    fn steps(&self) -> Vec<Step> {
        let cases = self.cases(Reading::RIGHT);
        let Some(case) = deciding(&cases) else {
            return Vec::new();
        };
        let set = self.asked(case, &Record::default());
        let (told, table) = (Told(&case.1, &set), aid(difference_table()));
        let average = Step::new(&AVERAGE, AVERAGE_RATING, 150, told.average())
            .with_slip(100)
            .with_aid(aid(requirements_table()));
        let ignored = Step {
            need: Need::Never,
            ..Step::new(&IGNORED, NUMBER_OF_GAMES, 0, told.ignored()).with_slip(100)
        };
        let mut steps = Vec::from_iter((self.card.rounds.len() > 9).then_some(ignored));
        let games = if steps.is_empty() {
            [told.ignored(), told.games()].concat()
        } else {
            told.games()
        };
        steps.extend([
            Step::new(&GAMES, COUNTED_GAMES, 50, games),
            Step::new(&OTHER_FEDERATIONS, FEDERATIONS, 50, told.federations()),
            Step::new(&HOLDERS, TITLES, 50, told.holders()),
            Step::new(&REQUIRED, TITLES, 50, told.required()),
        ]);
        steps.extend(match self.is_last_round {
            true => vec![
                Step {
                    marks: whole(2),
                    ..average
                },
                Step::new(&NEEDED, PERFORMANCE, 100, outlook_told(&cases)).with_aid(table),
            ],
            false => vec![
                average.shown_by(&PERFORMED),
                Step::new(&PERFORMED, PERFORMANCE, 50, told.performance()).with_aid(table),
                Step::new(
                    &IS_NORM,
                    set.fails.map_or(PERFORMANCE, |own| own.article()),
                    100,
                    told.verdict(),
                ),
            ],
        });
        steps
    }

    fn work(&self, pen: &mut Pen) {
        let cases = self.cases(pen.reading);
        let Some(case @ (_, claim, _)) = deciding(&cases) else {
            return;
        };
        let model = self.asked(case, &Record::default()).ignored;
        pen.numbers(
            &IGNORED,
            &Vec::from_iter(model.iter().map(|round| whole(round.0))),
        );
        let set = self.asked(case, pen.given);
        let due = &set.figures;
        let (games, federations) = (
            pen.count(&GAMES, due.games),
            pen.count(&OTHER_FEDERATIONS, due.federations),
        );
        let (holders, required) = (
            pen.count(&HOLDERS, due.holders),
            pen.count(&REQUIRED, due.required),
        );
        let average = pen.quotient(&AVERAGE, due.average, due.ratings);
        let as_given = |own: &Figures| {
            let performance = average + rating_difference(own.percentage);
            Figures {
                games,
                federations,
                holders,
                required,
                average,
                performance,
                ..own.clone()
            }
        };
        if !self.is_last_round {
            let mut figures = as_given(due);
            figures.performance = pen.count(&PERFORMED, figures.performance);
            pen.yes_or_no(&IS_NORM, claim.terms.first_failure(&figures).is_none());
            return;
        }
        let is_enough = |(_, claim, best): &&Case| {
            let own = if best.ignored == case.2.ignored {
                claim.without(&set.ignored)
            } else {
                best.clone()
            };
            let figures = if own.ignored == set.ignored {
                as_given(&own.figures)
            } else {
                own.figures
            };
            claim.terms.first_failure(&figures).is_none()
        };
        pen.word(
            &NEEDED,
            needed(cases.iter().find(is_enough).map(|own| own.0)),
        );
    }

    /// Any set that gives the norm is right, and so is any permitted one where none does. A reply
    /// that names no rounds is known by its average.
    fn adapted(&self, reply: &Record) -> Option<Box<dyn Calculation>> {
        let cases = self.cases(Reading::RIGHT);
        let (_, claim, best) = deciding(&cases)?;
        let chosen = match ignored_in(reply) {
            Some(ignored) => Some(claim.without(&ignored)).filter(|own| {
                claim.permits(&ignored) && own.fails.is_some() == best.fails.is_some()
            })?,
            None => {
                let average = (i64::from(reply.number(&AVERAGE)?.hundredths()) + 50) / 100;
                let tried = claim.with_forfeit().filter(|_| best.fails.is_some());
                // Whoever counts every game has ignored none, whatever the average.
                let has_all = reply.number(&GAMES) == Some(&whole(claim.counted.len()));
                [best.clone()]
                    .into_iter()
                    .chain(claim.norms())
                    .chain(tried)
                    .filter(|own| own.ignored.is_empty() || !has_all)
                    .find(|own| own.figures.average == average)?
            }
        };
        Some(Box::new(NormQuestion {
            chosen: Some(chosen),
            ..self.clone()
        }))
    }
}
