//! An exam that has been set.

use crate::document::{Message, code, msg};
use crate::exercise::{Exercise, Posed};
use crate::subject::{Marks, Profile, Topic};
use crate::tournament::Edition;

pub(crate) struct Exam {
    pub title: String,
    pub(super) seed: u64,
    pub papers: Vec<ExamPaper>,
}

pub(crate) struct ExamPaper {
    /// Its number and a code for the exam. Files are named by this, never by the student.
    pub id: String,
    pub student: Option<String>,
    pub(super) parts: Vec<Part>,
}

/// One question with its own setting.
pub(super) struct Part {
    pub topic: Topic,
    pub is_bare: bool,
    pub exercise: Exercise,
    pub posed: Posed,
    pub profile: Profile,
}

impl Exam {
    /// Every paper's are alike.
    pub(super) fn parts(&self) -> &[Part] {
        self.papers.first().map_or(&[], |paper| &paper.parts)
    }

    pub(super) fn out_of(&self) -> Marks {
        self.parts().iter().map(|part| part.posed.out_of).sum()
    }

    pub(super) fn edition(&self) -> Option<Edition> {
        self.parts().iter().find_map(|part| part.posed.edition)
    }

    /// How many papers, questions and marks it has, and its seed.
    pub fn outline(&self) -> Message {
        let rules = Posed::all_rules(self.parts().iter().map(|part| &part.posed));
        let seed = code(self.seed);
        msg!(
            "exam-outline",
            papers = self.papers.len(),
            questions = self.parts().len(),
            marks = self.out_of(),
            rules,
            seed
        )
    }

    /// The questions, by number, on which some students share a position.
    pub fn repeated_questions(&self) -> impl Iterator<Item = usize> {
        (1..=self.parts().len()).filter(|number| {
            let mut seen = std::collections::HashSet::new();
            let mut parts = self
                .papers
                .iter()
                .filter_map(|paper| paper.parts.get(number - 1));
            !parts.all(|part| seen.insert(&part.profile.facts))
        })
    }
}

impl ExamPaper {
    pub(super) fn answer_file(&self) -> String {
        format!("{}.answer.yaml", self.id)
    }
}

/// With as many digits as `last` has, so that names sort as numbers do.
pub(super) fn padded(number: usize, last: usize) -> String {
    format!("{number:0width$}", width = last.to_string().len())
}
