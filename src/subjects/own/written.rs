//! A question that is answered in words, and marked by hand.

use crate::document::{Article, Block, Message, SolutionStep, msg, paragraph, paragraphs};
use crate::formats::Fault;
use crate::subject::{
    Extent, Field, Form, Hints, Input, Judged, Kind, Marks, Question, Record, Shape, Task,
    Unsolvable, Value,
};

static MODEL: Field = Field::new(
    &["answer", "model"],
    "What earns the marks, for the examiner.",
    Shape::Text,
);
static WORDS: Field = Field::new(
    &["words"],
    "An answer in the student's own words.",
    Shape::Text,
);

pub(super) static KIND: Kind = Kind {
    names: &["written"],
    about: "Answer in words. It is marked by hand.",
    optional: &[&MODEL],
    reply: &[&WORDS],
    ..Kind::PLAIN
};

pub(super) struct Written {
    has_text: bool,
    model: Option<String>,
}

impl Written {
    pub fn new(question: &Question) -> Written {
        Written {
            has_text: question.text.is_some(),
            model: question.parameters.text(&MODEL).map(str::to_owned),
        }
    }

    fn model(&self) -> Vec<Block> {
        match &self.model {
            Some(model) => introduced(msg!("own-model"), model),
            None => vec![paragraph([msg!("own-no-model")])],
        }
    }
}

fn introduced(lead: Message, text: &str) -> Vec<Block> {
    vec![
        paragraph([lead]),
        Block::Indented(paragraphs(text).collect()),
    ]
}

impl Task for Written {
    fn name(&self) -> Message {
        msg!("own-task-written")
    }

    fn wording(&self) -> Message {
        msg!("own-ask-written")
    }

    fn is_marked_by_hand(&self) -> bool {
        true
    }

    fn form(&self) -> Form {
        let input = Input::new(&WORDS, WORDS.title(), Extent::Single(msg!("own-none")));
        Form::new(self.wording(), vec![input])
    }

    fn usual_marks(&self) -> Marks {
        Marks::ONE
    }

    fn flaw(&self, number: usize) -> Option<Fault> {
        super::lacks_text(self.has_text, number)
    }

    /// It only lays the answer beside the model.
    fn judge(&self, reply: &Record, _: &[Article]) -> Result<Judged, Unsolvable> {
        let given = reply
            .text(&WORDS)
            .map(|words| introduced(msg!("own-given"), words));
        let model = self.model.is_some().then(|| self.model());
        Ok(Judged {
            closing: given.into_iter().chain(model).flatten().collect(),
            ..Judged::default()
        })
    }

    fn key(&self) -> Result<Record, Unsolvable> {
        let model = self.model.clone().map(|model| (&WORDS, Value::Text(model)));
        Ok(Record(Vec::from_iter(model)))
    }

    fn solution(&self, _: bool) -> Result<Vec<SolutionStep>, Unsolvable> {
        Ok(vec![self.model().into()])
    }

    fn hints(&self, _: &Record, _: &[Article]) -> Result<Hints, Unsolvable> {
        let none = || vec![paragraph([msg!("own-no-hint")])];
        Ok([none(), none(), self.model()])
    }
}
