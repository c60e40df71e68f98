//! Round robins as a subject.

use std::sync::Arc;

use include_dir::{Dir, include_dir};

use super::explain::rule;
use super::pair::KIND;
use super::table::{BERGER, BergerTable};
use crate::document::{Article, Document, Message, msg};
use crate::formats::notation::{key_form, means};
use crate::formats::{Fault, Options, ReadResult, Reader, Roster, fault, quoted};
use crate::subject::{
    Dice, Difficulty, Envelope, Found, Kind, LessonPlan, Lookup, Opened, Profile, Question, Record,
    Request, Rubric, Search, Subject, Syllabus, Topic,
};
use crate::tournament::{Edition, MAX_ROUNDS, Round};

pub(crate) struct RoundRobin;

impl Subject for RoundRobin {
    fn key(&self) -> &'static str {
        "round-robin"
    }

    fn title(&self, _: Edition) -> Message {
        msg!("berger-rules")
    }

    fn has_editions(&self) -> bool {
        false
    }

    fn kinds(&self) -> Vec<&'static Kind> {
        vec![&KIND]
    }

    fn read(&self, bytes: &[u8], options: Options, envelope: Envelope) -> ReadResult<Opened> {
        let mut reader = Reader::open(bytes)?;
        if options != Options::default() {
            reader.warn_near(None, fault!("berger-options-unused"));
        }
        let opened = read(&mut reader, envelope);
        reader.conclude(opened)
    }

    fn schema(&self) -> schemars::Schema {
        schemars::json_schema!({
            "properties": { "cycles": { "description": "In a round robin, how often everyone meets.", "enum": [1, 2, null] } },
            "required": ["players"],
        })
    }

    fn article(&self, number: &str, _: Edition) -> Option<Article> {
        let number = key_form(number);
        (["c05", "c05annex1", "annex1"].contains(&&*number)).then_some(BERGER)
    }

    fn topics(&self, _: Edition) -> Vec<Topic> {
        vec![topic()]
    }

    fn topic(&self, text: &str, _: Option<Edition>) -> Result<Topic, Message> {
        let is_meant = means(&key_form(text), "berger-table")
            || self.article(text, Edition::default()).is_some();
        is_meant.then(topic).ok_or_else(|| {
            msg!(
                "berger-unknown-topic",
                text = quoted(text),
                topic = BERGER.with_name()
            )
        })
    }

    fn check(&self, request: &Request) -> Result<(), Message> {
        candidates(request).map(drop)
    }

    fn generate(&self, request: &Request, search: Search) -> Result<Found, Message> {
        let mut all = candidates(request)?;
        let start = Dice::new(request.seed, BERGER.slug).place(all.len());
        all.rotate_left(start);
        let mut found = all.into_iter().map(|(table, round)| Found {
            setting: Arc::new(table),
            title: msg!("berger-round-title", round, players = table.players),
            round: Some(round),
            questions: request
                .kinds
                .iter()
                .map(|kind| Question::new(kind, Record::default()))
                .collect(),
            profile: Profile {
                players: Some(table.players),
                round: None,
                effort: table.players.into(),
                difficulty: difficulty(table),
                traps: Vec::new(),
                answer: [format!("{table:?} {round}")].into(),
                facts: format!("{table:?} {round}"),
            },
        });
        (found.find(|own| search.suits.is_none_or(|suits| suits(&own.profile))))
            .ok_or_else(|| request.not_found())
    }

    fn syllabus(&self) -> &'static Syllabus {
        static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/subjects/round_robin/course");
        static EXAMPLES: Dir =
            include_dir!("$CARGO_MANIFEST_DIR/src/subjects/round_robin/examples");
        static SYLLABUS: Syllabus = Syllabus {
            files: &FILES,
            examples: &EXAMPLES,
            lessons: &[LessonPlan {
                id: "berger",
                teaches: &[BERGER.slug],
                steps: 5,
                exercises: &["berger-even", "berger-odd", "berger-two-cycles"],
            }],
        };
        &SYLLABUS
    }

    fn reference(
        &self,
        query: Option<&str>,
        _: Option<Edition>,
        _: bool,
    ) -> Result<Lookup, Document> {
        query.map(|query| self.topic(query, None)).transpose()?;
        Ok(Lookup {
            document: vec![rule().section()].into(),
            notes: Vec::new(),
            entries: vec![rule()],
        })
    }

    #[cfg(feature = "cli")]
    fn command(&self) -> Option<crate::subject::Command> {
        Some(super::command::command())
    }
}

fn read(reader: &mut Reader, envelope: Envelope) -> Option<Opened> {
    let root = reader.yaml()?;
    let mut fields = reader.fields(&root)?;
    reader.format_number(&mut fields)?;
    let title = fields.take("title").and_then(|node| reader.line(node));
    let (players, cycles) = (
        reader.required(&mut fields, &["players"]),
        fields.take("cycles"),
    );
    let round = fields.take("round").and_then(|node| reader.round(node));
    envelope(reader, &mut fields, &Roster::default());
    reader.finish(fields);
    let mut table = |node, make: &dyn Fn(u32) -> Result<BergerTable, Message>| {
        let made = make(reader.whole_number(node)?);
        made.map_err(|cause| reader.fault(&node.span, Fault::new(cause)))
            .ok()
    };
    let single = table(players?, &|count| BergerTable::new(count, 1))?;
    let table = cycles.map_or(Some(single), |node| {
        table(node, &|count| {
            BergerTable::new(single.players.into(), count)
        })
    })?;
    Some(Opened {
        setting: Arc::new(table),
        title,
        round,
    })
}

fn topic() -> Topic {
    let entry = rule();
    Topic {
        slug: BERGER.slug,
        article: BERGER,
        name: entry.heading,
        family: entry.family,
        summary: entry.summary,
        is_basic: false,
        kind: &KIND,
        rubric: Rubric::default(),
    }
}

fn difficulty(table: BergerTable) -> Difficulty {
    match table {
        BergerTable {
            is_double: true, ..
        } => Difficulty::Hard,
        BergerTable { players: ..=8, .. } => Difficulty::Easy,
        _ => Difficulty::Medium,
    }
}

/// Every table and round that meets a request. Round 1 is set only if there is no other.
fn candidates(request: &Request) -> Result<Vec<(BergerTable, Round)>, Message> {
    let mut all = Vec::new();
    for (players, cycles) in request
        .players
        .map_or(5..=14, |n| n..=n)
        .flat_map(|n| [(n, 1), (n, 2)])
    {
        let table = BergerTable::new(players.into(), cycles)?;
        let is_fit = request
            .difficulty
            .is_none_or(|level| level == difficulty(table))
            && request
                .total_rounds
                .is_none_or(|total| table.length() == u16::from(total.0));
        let rounds = (1..=MAX_ROUNDS)
            .map(Round)
            .filter(|round| is_fit && table.round(round.0.into()).is_ok());
        let is_wanted = |&round: &Round| {
            request
                .round
                .map_or(round > Round::FIRST || table.length() == 1, |own| {
                    own == round
                })
        };
        all.extend(rounds.filter(is_wanted).map(|round| (table, round)));
    }
    Some(all)
        .filter(|all| !all.is_empty())
        .ok_or_else(|| msg!("berger-impossible"))
}
