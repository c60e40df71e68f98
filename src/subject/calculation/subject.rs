//! A subject whose questions are calculations.

use std::sync::Arc;

use super::task::key;
use super::{Calculation, Clause, Mistake, Reading, Stepwise};
use crate::document::{Article, Block, Document, Message, Section, Table, Text, msg};
use crate::formats::yaml::{Fields, Writer, scalar};
use crate::formats::{Fault, Options, ReadResult, Reader, Roster, fault, quoted};
use crate::subject::{
    Command, Dice, Difficulty, Envelope, Found, Kind, Lookup, Opened, Profile, Question, Record,
    Request, Rubric, RuleEntry, Search, Setting, Shown, Situation, Subject, Syllabus, Task, Topic,
    Value,
};
use crate::tournament::{Edition, Round};

/// So many tries count as one unit of a request's budget.
const TRIES_A_UNIT: u64 = 4;
const MOST_TRIES: u64 = 20_000;

/// The name of its rules is the message `calculation-rules-KEY`.
pub(crate) struct Calculated {
    pub key: &'static str,
    pub kinds: &'static [&'static Kind],
    pub clauses: &'static [Clause],
    pub mistakes: &'static [Mistake],
    pub syllabus: Syllabus,
    pub read: fn(&[u8], Envelope) -> ReadResult<Opened>,
    pub schema: fn() -> schemars::Schema,
    /// Facts by chance, near a boundary of the rule.
    pub invent: fn(Aim, &mut Dice) -> Option<Invented>,
    pub command: Command,
    /// For a subject that also asks for the boards of a round: `None` for any other request.
    pub pairing: Option<PairingSearch>,
}

/// With no search, it only tells whether the request can be met.
type PairingSearch = fn(&Request, Option<&Search>) -> Option<Result<Found, Message>>;

/// Facts, and the parameters of a question on them.
pub(crate) type Invented = (Stated, Record);

#[derive(Clone, Copy)]
pub(crate) struct Aim<'a> {
    pub rule: Article,
    /// The mistake that the exercise should punish.
    pub trap: Reading,
    pub kind: &'static Kind,
    pub difficulty: Difficulty,
    pub request: &'a Request,
}

/// The facts of an exercise that has no rounds to pair.
pub(crate) trait Facts: Send + Sync {
    fn subject(&self) -> &'static Calculated;

    /// Its players and its rounds.
    fn size(&self) -> (usize, usize);

    /// The keys that follow the subject and the title.
    fn write(&self, file: &mut Writer);

    fn terms(&self) -> Text;

    fn tables(&self) -> Vec<Block> {
        Vec::new()
    }

    fn calculation(&self, question: &Question) -> Result<Box<dyn Calculation>, Fault>;

    fn before(&self, _: Round) -> Result<Arc<dyn Situation>, Fault> {
        Err(fault!("calculation-no-single-round"))
    }
}

/// Such facts as a setting, which is its own one situation.
#[derive(Clone)]
pub(crate) struct Stated(Arc<dyn Facts>);

impl Stated {
    pub fn new(facts: impl Facts + 'static) -> Stated {
        Stated(Arc::new(facts))
    }

    pub fn opened(self, title: Option<String>) -> Opened {
        Opened {
            setting: Arc::new(self),
            title,
            round: None,
        }
    }

    pub fn calculation(&self, question: &Question) -> Result<Box<dyn Calculation>, Fault> {
        self.0.calculation(question)
    }

    pub fn task(&self, question: &Question) -> Result<Box<dyn Task>, Fault> {
        Ok(Box::new(Stepwise {
            calculation: self.calculation(question)?,
            mistakes: self.0.subject().mistakes,
        }))
    }
}

/// An exercise in YAML whose own keys `facts` takes.
pub(crate) fn read_facts(
    bytes: &[u8],
    envelope: Envelope,
    facts: impl FnOnce(&mut Reader, &mut Fields) -> Option<Stated>,
) -> ReadResult<Opened> {
    let mut reader = Reader::open(bytes)?;
    let opened = reader.yaml().and_then(|root| {
        let mut fields = reader.fields(&root)?;
        reader.format_number(&mut fields)?;
        let title = reader.optional(&mut fields, &["title"], Reader::line);
        let facts = facts(&mut reader, &mut fields);
        envelope(&mut reader, &mut fields, &Roster::default());
        reader.finish(fields);
        Some(facts?.opened(title))
    });
    reader.conclude(opened)
}

impl Setting for Stated {
    fn size(&self) -> (usize, usize) {
        self.0.size()
    }

    fn write(&self, title: Option<&str>, _: Option<Round>) -> String {
        let mut file = Writer::new();
        file.entry("subject", self.0.subject().key);
        file.optional("title", title.map(scalar));
        self.0.write(&mut file);
        file.finish()
    }

    fn situation(&self, round: Option<Round>) -> Result<Arc<dyn Situation>, Fault> {
        round.map_or(Ok(Arc::new(self.clone())), |round| self.0.before(round))
    }
}

impl Situation for Stated {
    fn round(&self) -> Option<Round> {
        None
    }

    fn title(&self) -> Message {
        self.0.subject().title(Edition::default())
    }

    fn terms(&self) -> Text {
        self.0.terms()
    }

    fn tables(&self, _: Shown) -> Vec<Block> {
        self.0.tables()
    }

    fn pose(self: Arc<Self>, question: &Question, _: Rubric) -> Result<Box<dyn Task>, Fault> {
        self.task(question)
    }
}

impl Calculated {
    fn clause(&self, text: &str) -> Result<&'static Clause, Message> {
        self.clauses
            .iter()
            .find(|own| own.is_named(text))
            .ok_or_else(|| {
                let known = Text::and(self.clauses.iter().map(|own| own.article));
                msg!(
                    "calculation-unknown-rule",
                    text = quoted(text),
                    family = self.name(),
                    known
                )
            })
    }

    /// An exercise, if the trap changes its result. A choice of words is easily passed along, so
    /// some of those only come near the trap.
    fn tried(&self, aim: Aim, is_near_enough: bool, dice: &mut Dice) -> Option<Found> {
        let (facts, parameters) = (self.invent)(aim, dice)?;
        let questions = Vec::from_iter(aim.request.kinds.iter().map(|kind| {
            let mut own = parameters.clone();
            own.0.retain(|(field, _)| {
                kind.optional.contains(field) || kind.required.contains(field)
            });
            Question::new(kind, own)
        }));
        let posed = questions.iter().map(|own| facts.calculation(own).ok());
        let calculation = posed.collect::<Option<Vec<_>>>()?.into_iter().next()?;
        let right = key(&*calculation, Reading::RIGHT);
        let is_choice = matches!(right.0.last(), Some((_, Value::Word(_))));
        let is_trapped = || {
            aim.trap.0.is_none()
                || conclusions(key(&*calculation, aim.trap)) != conclusions(right.clone())
        };
        (is_choice && is_near_enough || is_trapped()).then_some(())?;
        let (players, rounds) = facts.size();
        Some(Found {
            title: aim.kind.title(),
            round: None,
            profile: Profile {
                players: aim.request.players,
                round: None,
                effort: u32::try_from(players.max(rounds)).ok()?,
                difficulty: aim.difficulty,
                traps: Vec::new(),
                answer: right
                    .0
                    .iter()
                    .map(|(field, value)| format!("{} {value:?}", field.key()))
                    .collect(),
                facts: format!("{} {parameters:?}", facts.write(None, None)),
            },
            setting: Arc::new(facts),
            questions,
        })
    }
}

/// The result, and any other step that is a choice of words.
fn conclusions(mut key: Record) -> Record {
    let result = key.0.pop();
    key.0.retain(|own| matches!(own.1, Value::Word(_)));
    key.0.extend(result);
    key
}

impl Subject for Calculated {
    fn key(&self) -> &'static str {
        self.key
    }

    fn title(&self, _: Edition) -> Message {
        msg!(format!("calculation-rules-{}", self.key))
    }

    fn has_editions(&self) -> bool {
        false
    }

    fn kinds(&self) -> Vec<&'static Kind> {
        self.kinds.into()
    }

    fn read(&self, bytes: &[u8], options: Options, envelope: Envelope) -> ReadResult<Opened> {
        let mut read = (self.read)(bytes, envelope)?;
        (read.warnings)
            .extend((options != Options::default()).then(|| fault!("calculation-options-unused")));
        Ok(read)
    }

    fn schema(&self) -> schemars::Schema {
        (self.schema)()
    }

    fn article(&self, number: &str, _: Edition) -> Option<Article> {
        self.clause(number).ok().map(|own| own.article)
    }

    fn topics(&self, _: Edition) -> Vec<Topic> {
        self.clauses
            .iter()
            .filter_map(|own| own.topic(self.name()))
            .collect()
    }

    fn topic(&self, text: &str, _: Option<Edition>) -> Result<Topic, Message> {
        let clause = self.clause(text)?;
        (clause.topic(self.name()))
            .ok_or_else(|| msg!("tiebreak-not-set", rule = clause.article.with_name()))
    }

    fn check(&self, request: &Request) -> Result<(), Message> {
        let topic = &request.topic;
        if !request.kinds.iter().all(|kind| topic.is_tested_by(kind)) {
            let kinds = Text::or(
                topic
                    .only
                    .iter()
                    .map(|kind| crate::document::code(kind.key())),
            );
            return Err(msg!(
                "calculation-other-kind",
                topic = topic.name.clone(),
                kinds
            ));
        }
        let paired = self.pairing.and_then(|own| own(request, None));
        paired.map_or(Ok(()), |found| found.map(drop))
    }

    fn generate(&self, request: &Request, search: Search) -> Result<Found, Message> {
        self.check(request)?;
        if let Some(found) = self.pairing.and_then(|own| own(request, Some(&search))) {
            return found;
        }
        let (rule, dice) = (
            request.topic.article,
            &mut Dice::new(request.seed, request.topic.slug),
        );
        let mut traps =
            Vec::from_iter(self.mistakes.iter().copied().filter(|own| own.rule == rule));
        dice.shuffle(&mut traps);
        let is_near_enough = dice.chance(40);
        let kind = *request.kinds.first().ok_or_else(|| request.not_found())?;
        for tried in 0..(request.budget.saturating_mul(TRIES_A_UNIT)).min(MOST_TRIES) {
            (search.progress)(tried / TRIES_A_UNIT);
            // Not every trap fits every kind of question, so each has its turn.
            let turn = usize::try_from(tried / 200).unwrap_or(0);
            let trap = Reading(turn.checked_rem(traps.len()).map(|at| traps[at]));
            let aim = Aim {
                rule,
                trap,
                kind,
                difficulty: request.difficulty.unwrap_or(Difficulty::Medium),
                request,
            };
            let found = self.tried(aim, is_near_enough, dice);
            if let Some(found) =
                found.filter(|own| search.suits.is_none_or(|suits| suits(&own.profile)))
            {
                return Ok(found);
            }
        }
        Err(request.not_found())
    }

    fn syllabus(&self) -> &Syllabus {
        &self.syllabus
    }

    fn reference(
        &self,
        query: Option<&str>,
        edition: Option<Edition>,
        in_full: bool,
    ) -> Result<Lookup, Document> {
        let clauses = match query {
            Some(query) => std::slice::from_ref(self.clause(query)?),
            None => self.clauses,
        };
        let entries = Vec::from_iter(clauses.iter().map(|own| own.entry(self.name())));
        let set_out = Vec::from_iter(entries.iter().map(RuleEntry::section));
        let row = |own: &Clause| vec![own.article.into(), own.article.name().into()];
        let title = self.title(edition.unwrap_or_default());
        let document = match query {
            Some(_) => set_out.into(),
            None if in_full => Section::new(title, set_out).into(),
            None => Section::new(
                title,
                vec![Block::Table(Table::headless(clauses.iter().map(row)))],
            )
            .into(),
        };
        Ok(Lookup {
            document,
            notes: Vec::new(),
            entries,
        })
    }

    fn command(&self) -> Option<&Command> {
        Some(&self.command)
    }
}
