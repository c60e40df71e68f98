//! Questions that an instructor writes, with their key: multiple choice, and written.

mod choice;
mod written;

use std::sync::Arc;

use include_dir::Dir;

use crate::document::{Article, Document, Message, Text, msg};
use crate::formats::yaml::{Writer, scalar};
use crate::formats::{Fault, Options, ReadResult, Reader, Roster, fault};
use crate::subject::{
    Envelope, Found, Kind, Lookup, Opened, Question, Request, Rubric, Search, Setting, Situation,
    Subject, Syllabus, Task, Topic,
};
use crate::tournament::{Edition, Round};

pub(super) struct OwnQuestions;

/// Each question states its own.
pub(super) struct NoFacts;

impl Subject for OwnQuestions {
    fn key(&self) -> &'static str {
        "own"
    }

    fn title(&self, _: Edition) -> Message {
        msg!("own-rules")
    }

    fn has_editions(&self) -> bool {
        false
    }

    fn kinds(&self) -> Vec<&'static Kind> {
        vec![&written::KIND, &choice::KIND]
    }

    fn read(&self, bytes: &[u8], _: Options, envelope: Envelope) -> ReadResult<Opened> {
        let mut reader = Reader::open(bytes)?;
        let opened = read(&mut reader, envelope);
        reader.conclude(opened)
    }

    fn schema(&self) -> schemars::Schema {
        schemars::json_schema!({ "required": ["subject", "questions"] })
    }

    fn article(&self, _: &str, _: Edition) -> Option<Article> {
        None
    }

    fn topics(&self, _: Edition) -> Vec<Topic> {
        Vec::new()
    }

    fn topic(&self, _: &str, _: Option<Edition>) -> Result<Topic, Message> {
        Err(msg!("own-no-rules"))
    }

    fn check(&self, _: &Request) -> Result<(), Message> {
        Err(msg!("own-no-rules"))
    }

    fn generate(&self, _: &Request, _: Search) -> Result<Found, Message> {
        Err(msg!("own-no-rules"))
    }

    fn syllabus(&self) -> &'static Syllabus {
        static NONE: Syllabus = Syllabus {
            files: &Dir::new("", &[]),
            examples: &Dir::new("", &[]),
            lessons: &[],
        };
        &NONE
    }

    fn reference(&self, _: Option<&str>, _: Option<Edition>, _: bool) -> Result<Lookup, Document> {
        Err(msg!("own-no-rules").into())
    }
}

fn read(reader: &mut Reader, envelope: Envelope) -> Option<Opened> {
    let root = reader.yaml()?;
    let mut fields = reader.fields(&root)?;
    reader.format_number(&mut fields)?;
    let title = reader.optional(&mut fields, &["title"], Reader::line);
    reader.required(&mut fields, &["questions"]);
    envelope(reader, &mut fields, &Roster::default());
    reader.finish(fields);
    Some(Opened {
        setting: Arc::new(NoFacts),
        title,
        round: None,
    })
}

impl Setting for NoFacts {
    fn size(&self) -> (usize, usize) {
        (0, 0)
    }

    fn write(&self, title: Option<&str>, _: Option<Round>) -> String {
        let mut file = Writer::new();
        file.entry("subject", OwnQuestions.key());
        file.optional("title", title.map(scalar));
        file.finish()
    }

    fn situation(&self, _: Option<Round>) -> Result<Arc<dyn Situation>, Fault> {
        Ok(Arc::new(NoFacts))
    }
}

impl Situation for NoFacts {
    fn round(&self) -> Option<Round> {
        None
    }

    fn title(&self) -> Message {
        msg!("own-title")
    }

    fn terms(&self) -> Text {
        Text::EMPTY
    }

    fn pose(self: Arc<Self>, question: &Question, _: Rubric) -> Result<Box<dyn Task>, Fault> {
        match *question.kind == choice::KIND {
            true => Ok(Box::new(
                choice::Choice::new(question).ok_or_else(|| fault!("exercise-question-bare"))?,
            )),
            false => Ok(Box::new(written::Written::new(question))),
        }
    }
}

fn lacks_text(has_text: bool, number: usize) -> Option<Fault> {
    (!has_text).then(|| fault!("own-no-text", number))
}
