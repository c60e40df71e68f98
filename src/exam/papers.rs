//! An exam that has been set.

use std::collections::HashMap;

use crate::document::{Message, Text, code, msg};
use crate::exercise::{Exercise, Posed};
use crate::subject::{Marks, Profile, Topic};

/// In per cent. More of the class than this must not share the answer to a question.
const MOST_SHARED: usize = 40;

pub(crate) struct Exam {
    pub title: String,
    pub(super) seed: u64,
    pub(super) minutes: Option<u16>,
    pub(super) instructions: Option<String>,
    pub papers: Vec<ExamPaper>,
}

pub(crate) struct ExamPaper {
    /// Its number and a code for its contents. Files are named by this, never by the student.
    pub id: String,
    pub student: Option<String>,
    /// One for each generated question, and one for each run of the instructor's own.
    pub(super) exercises: Vec<Exercise>,
    pub(super) parts: Vec<Part>,
}

/// One question.
pub(super) struct Part {
    pub posed: Posed,
    /// `None` for one of the instructor's own.
    pub generated: Option<Generated>,
}

pub(super) struct Generated {
    pub topic: Topic,
    pub profile: Profile,
    /// Whether the paper shows only the results.
    pub is_bare: bool,
}

impl Exam {
    /// Every paper's are alike.
    pub(super) fn parts(&self) -> &[Part] {
        self.papers.first().map_or(&[], |paper| &paper.parts)
    }

    /// Each paper's question with this number.
    fn versions(&self, number: usize) -> impl Iterator<Item = &Part> {
        self.papers
            .iter()
            .filter_map(move |paper| paper.parts.get(number - 1))
    }

    pub(super) fn out_of(&self) -> Marks {
        self.parts().iter().map(|part| part.posed.out_of).sum()
    }

    /// Which edition to use, for each subject that has some.
    pub(super) fn editions(&self) -> Vec<Message> {
        let mut all = Vec::new();
        for Part { posed, .. } in self.parts() {
            let subject = Text::Key(posed.subject.key());
            let own = posed
                .year()
                .map(|edition| msg!("exam-use-rules", subject, edition));
            all.extend(own.filter(|own| !all.contains(own)));
        }
        all
    }

    /// How many papers, questions and marks it has, and its seed.
    pub fn outline(&self) -> Message {
        let rules = Posed::all_rules(self.parts().iter().map(|part| &part.posed));
        let (papers, questions) = (self.papers.len(), self.parts().len());
        msg!(
            "exam-outline",
            papers,
            questions,
            marks = self.out_of(),
            rules,
            seed = code(self.seed)
        )
    }

    /// The rules that a question tests on one paper or another.
    pub(super) fn topics(&self, number: usize) -> Vec<&Topic> {
        let all = self
            .versions(number)
            .filter_map(|part| part.generated.as_ref());
        let mut topics = Vec::from_iter(all.map(|own| &own.topic));
        topics.sort_by_key(|topic| (topic.article, topic.slug));
        topics.dedup_by_key(|topic| topic.slug);
        topics
    }

    /// On each question whose rule differs between the papers.
    pub fn variations(&self) -> impl Iterator<Item = Message> {
        (1..=self.parts().len()).filter_map(|number| {
            let topics = Some(self.topics(number)).filter(|topics| topics.len() > 1)?;
            let topics = Text::or(topics.into_iter().map(|topic| topic.name.clone()));
            Some(msg!("exam-varied", number, topics))
        })
    }

    /// On each question whose answer one student could pass to another.
    pub fn warnings(&self) -> impl Iterator<Item = Message> {
        (1..=self.parts().len()).filter_map(|number| {
            let facts = self
                .versions(number)
                .filter_map(|part| Some(&part.generated.as_ref()?.profile.facts));
            let cited = self.versions(number).flat_map(|Part { posed, .. }| {
                let own = posed.task.key().ok().and_then(|key| posed.cited(&key));
                own.into_iter()
                    .chain(posed.task.accepted().unwrap_or_default())
            });
            let count = most_alike(cited.map(|article| article.slug));
            match () {
                _ if most_alike(facts) > 1 => Some(msg!("exam-repeated", number)),
                _ if count > 1 && 100 * (count - 1) >= MOST_SHARED * (self.papers.len() - 1) => {
                    Some(msg!("exam-same-article", number, count))
                }
                _ => None,
            }
        })
    }
}

fn most_alike<T: std::hash::Hash + Eq>(items: impl Iterator<Item = T>) -> usize {
    let mut counts = HashMap::new();
    items.for_each(|item| *counts.entry(item).or_insert(0) += 1);
    counts.into_values().max().unwrap_or(0)
}

impl ExamPaper {
    pub(super) fn answer_file(&self) -> String {
        format!("{}.answer.yaml", self.id)
    }

    pub(super) fn questions(&self) -> impl Iterator<Item = &Posed> {
        self.parts.iter().map(|part| &part.posed)
    }
}

/// With as many digits as `last` has, so that names sort as numbers do.
pub(super) fn padded(number: usize, last: usize) -> String {
    format!("{number:0width$}", width = last.to_string().len())
}
