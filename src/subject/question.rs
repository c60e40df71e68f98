//! A question as a file has it, and as a subject poses it.

use super::dice::Dice;
use super::finding::Judged;
use super::form::{Field, Form, Record};
use super::guide::GuidedStep;
use super::rubric::Marks;
use crate::document::{Article, Block, Message, Section, SolutionStep, Text, joined, msg};
use crate::formats::Fault;
use crate::formats::notation::key_form;
use crate::tournament::Round;

/// What can be said of a kind of question before one is posed.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Kind {
    /// The one that is written comes first.
    pub names: &'static [&'static str],
    /// For the published schema.
    pub about: &'static str,
    pub required: &'static [&'static Field],
    pub optional: &'static [&'static Field],
    /// Every field that a reply may have.
    pub reply: &'static [&'static Field],
    /// Whether it asks for what the statement of a round would otherwise show.
    pub asks_for_facts: bool,
    /// The topic and the round that an exam takes if its blueprint names none.
    pub usual: Option<(&'static str, Round)>,
}

impl Kind {
    /// What most kinds have.
    pub const PLAIN: Kind = Kind {
        names: &[],
        about: "",
        required: &[],
        optional: &[],
        reply: &[],
        asks_for_facts: false,
        usual: None,
    };

    pub fn key(&self) -> &'static str {
        self.names[0]
    }

    pub fn title(&self) -> Message {
        msg!(format!("exercise-name-{}", self.key()))
    }

    /// In any letter case, with spaces, dashes or underscores.
    pub fn is_named(&self, text: &str) -> bool {
        self.names
            .iter()
            .any(|name| key_form(name) == key_form(text))
    }

    /// Whether naming the rule is the question, which must then not be announced.
    pub fn asks_for_article(&self) -> bool {
        self.reply.contains(&&super::form::ARTICLE)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub kind: &'static Kind,
    pub parameters: Record,
    /// The round that it is about, unless that is the exercise's.
    pub round: Option<Round>,
    /// Without it, the question has its task's usual marks.
    pub marks: Option<Marks>,
    /// The instructor's own words, to be shown with it.
    pub text: Option<String>,
}

impl Question {
    pub fn new(kind: &'static Kind, parameters: Record) -> Question {
        Question {
            kind,
            parameters,
            round: None,
            marks: None,
            text: None,
        }
    }
}

/// The facts admit no answer, for the reason given.
#[derive(Clone, Debug)]
pub(crate) struct Unsolvable(pub Box<Section>);

/// Where to look, the rule, and the step itself.
pub(crate) type Hints = [Vec<Block>; 3];

/// A question in its situation. Only what returns a `Result` needs it solved.
pub(crate) trait Task: Send + Sync {
    /// What a heading calls it: "pair round 5".
    fn name(&self) -> Message;

    /// The question as it is put.
    fn wording(&self) -> Message;

    /// What there is to choose from, to stand under the wording.
    fn choices(&self) -> Option<Block> {
        None
    }

    /// The tables that a candidate may look things up in.
    fn aids(&self) -> Vec<Block> {
        Vec::new()
    }

    /// The number of places at which its right answer can stand.
    fn arrangements(&self) -> usize {
        1
    }

    /// The parameters of the same question with its right answer at one of those places.
    fn rearranged(&self, _place: usize, _: &mut Dice) -> Option<Record> {
        None
    }

    /// Whether its marks come from an examiner, and not from [`Task::judge`].
    fn is_marked_by_hand(&self) -> bool {
        false
    }

    fn form(&self) -> Form;

    /// How to type its reply on one line, where the shapes of its fields do not tell.
    fn typing(&self) -> Option<Message> {
        None
    }

    fn usual_marks(&self) -> Marks;

    /// Why the question with this number makes no sense in its situation.
    fn flaw(&self, _number: usize) -> Option<Fault> {
        None
    }

    /// What its author may not have meant.
    fn remark(&self, _number: usize) -> Result<Option<Message>, Unsolvable> {
        Ok(None)
    }

    /// In an exercise that tests these articles.
    fn judge(&self, reply: &Record, tested: &[Article]) -> Result<Judged, Unsolvable>;

    /// The model reply, with its working.
    fn key(&self) -> Result<Record, Unsolvable>;

    /// Every article that earns full marks in place of the key's.
    fn accepted(&self) -> Result<Vec<Article>, Unsolvable> {
        Ok(Vec::new())
    }

    /// The sentence that names them, if there are any.
    fn also_accepted(&self) -> Result<Option<Message>, Unsolvable> {
        let articles = self.accepted()?;
        Ok(
            (!articles.is_empty())
                .then(|| msg!("exercise-accepted", articles = Text::or(articles))),
        )
    }

    fn solution(&self, has_pictures: bool) -> Result<Vec<SolutionStep>, Unsolvable>;

    /// Its solution as the worked example of a lesson on the topics with these slugs.
    fn example(&self, _topics: &[&str]) -> Result<Vec<Block>, Unsolvable> {
        Ok(joined(self.solution(true)?))
    }

    /// The steps that lead to its model reply. With none, it cannot be guided.
    fn guide(&self) -> Result<Vec<GuidedStep<'_>>, Unsolvable> {
        Ok(Vec::new())
    }

    /// For a reply that is not right, in an exercise that teaches these articles.
    fn hints(&self, reply: &Record, teaches: &[Article]) -> Result<Hints, Unsolvable>;

    /// The same for someone who will not be shown the step, which may be left empty.
    fn first_hints(&self, reply: &Record, teaches: &[Article]) -> Result<Hints, Unsolvable> {
        self.hints(reply, teaches)
    }

    /// Pictures of where a reply goes wrong.
    fn pictures(&self, _reply: &Record) -> Result<Vec<Block>, Unsolvable> {
        Ok(Vec::new())
    }
}
