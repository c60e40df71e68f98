//! What a subject teaches: its topics, its rules in our own words, and its lessons.

use include_dir::Dir;

use super::question::Kind;
use super::rubric::Rubric;
use crate::document::{Article, Block, Document, Message, Table, section};
use crate::tournament::Edition;

/// What an exercise can teach, in one edition: a rule, or a part of one.
#[derive(Clone, Debug)]
pub(crate) struct Topic {
    /// Its name in addresses. For a whole rule, it is the slug of the article.
    pub slug: &'static str,
    /// The rule that it is or comes under.
    pub article: Article,
    /// "C.12 (repeating last round's downfloat)", "the Limbo".
    pub name: Message,
    /// The heading under which it is listed.
    pub family: Message,
    pub summary: Message,
    /// Whether nearly every exercise practises it.
    pub is_basic: bool,
    /// The question and the marks with which it is best practised.
    pub kind: &'static Kind,
    pub rubric: Rubric,
    /// Unless it is empty, no other kind of question tests it.
    pub only: &'static [&'static Kind],
}

impl Topic {
    /// A question that asks only for facts, as the cards do, tests only the rules that define them.
    pub fn is_tested_by(&self, kind: &Kind) -> bool {
        (self.kind.asks_for_facts || !kind.asks_for_facts)
            && (self.only.is_empty() || self.only.contains(&kind))
    }

    pub fn is_rule(&self) -> bool {
        self.slug == self.article.slug
    }
}

/// What a subject's reference has on a query.
pub(crate) struct Lookup {
    pub document: Document,
    /// What the reader should know first.
    pub notes: Vec<Message>,
    pub entries: Vec<RuleEntry>,
}

/// A rule as one edition has it.
pub(crate) struct RuleEntry {
    pub slug: &'static str,
    pub edition: Option<Edition>,
    pub number: &'static str,
    /// Its number in each edition of its subject.
    pub numbers: Vec<(Edition, Option<&'static str>)>,
    pub name: Message,
    /// Further words by which it is found.
    pub words: Option<Message>,
    pub family: Message,
    pub summary: Message,
    pub detail: Option<Message>,
    /// How the editions differ.
    pub change: Option<Message>,
    pub example: Option<(Message, Option<Table>)>,
    pub heading: Message,
    /// All of it, to stand under that heading.
    pub blocks: Vec<Block>,
}

impl RuleEntry {
    pub fn section(&self) -> Block {
        section(self.heading.clone(), self.blocks.clone())
    }
}

/// One lesson of a subject's course.
///
/// Its messages are `lesson-name-ID`, `lesson-idea-ID`, `lesson-why-ID`,
/// `lesson-step-ID-N` and `lesson-slip-ID`. They name no article. The idea and the steps may select by
/// `$edition`.
#[derive(Debug)]
pub(crate) struct LessonPlan {
    pub id: &'static str,
    /// The slugs of its topics, the chief one first. An edition has those that it has.
    pub teaches: &'static [&'static str],
    /// How many steps its method has.
    pub steps: u8,
    /// The names of its exercises. The first is guided. An edition that has none of them goes
    /// without the lesson.
    pub exercises: &'static [&'static str],
}

/// A subject with editions looks for a file such as `rematch-2026.yaml`, and then for `rematch.yaml`.
pub(crate) struct Syllabus {
    /// An exercise's id is the name of its file.
    pub files: &'static Dir<'static>,
    /// Each lesson's worked example, under the lesson's id. It is an exercise with one question.
    pub examples: &'static Dir<'static>,
    pub lessons: &'static [LessonPlan],
}
