//! Marks the files of a class, each against its own paper.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::names::{is_same_name, name_form, shortened, unknown_paper};
use super::paper::{Marked, Paper};
use crate::document::Article;
use crate::exercise::Exercise;
use crate::formats::yaml::label;
use crate::formats::{Fault, fault};
use crate::subject::{FindingKind, Unmarkable};
use crate::tournament::Round;

/// The paper of a class, or the papers of an exam.
pub(crate) struct Examiner {
    papers: Vec<Paper>,
    round: Option<Round>,
}

/// One file that was handed in.
pub(crate) struct Script {
    pub file: String,
    /// As the answer or its paper gives it.
    pub student: Option<String>,
    /// Its place among the examiner's papers, where that could be told.
    paper: Option<usize>,
    pub outcome: Result<Marked, Unmarkable>,
    /// What had to be assumed in reading it.
    pub warnings: Vec<Fault>,
    pub flags: Vec<Flag>,
}

/// Something about a script that the instructor should look into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flag {
    /// This other file has the same student.
    Duplicate(String),
    /// This other file, from another student, answers the same paper of an exam.
    SamePaper(String),
    /// The paper was set for this other student.
    OthersPaper(String),
    /// It answers this round, and most of the class another.
    OtherRound(Round),
}

pub(crate) struct Class {
    pub title: Option<String>,
    /// In the order in which they were given.
    pub scripts: Vec<Script>,
    /// The papers of an exam that no file answers, each by its student or else its id.
    pub unanswered: Vec<String>,
}

impl Examiner {
    /// Exercises with one `paper:` id are the parts of one paper, in the order given. With several
    /// papers, each answer says which it is for. `round` is as in [`Paper::mark`].
    pub fn new(exercises: Vec<Exercise>, round: Option<Round>) -> Examiner {
        let (mut papers, mut places) = (Vec::<Paper>::new(), HashMap::new());
        for exercise in exercises {
            let id = exercise.paper.as_deref().map(name_form);
            let place = *places.entry(id).or_insert(papers.len());
            match papers.get_mut(place) {
                Some(paper) => paper.extend(exercise),
                None => papers.push(Paper::new(exercise)),
            }
        }
        Examiner { papers, round }
    }

    /// Marks one file, given its contents or the reason why they could not be had.
    pub fn mark(&self, file: &str, contents: Result<&[u8], Vec<Fault>>) -> Script {
        let (mut paper, mut warnings) = (None, Vec::new());
        let bytes = contents.as_ref().ok().copied();
        let outcome = contents.map_err(Unmarkable::Answer).and_then(|bytes| {
            let place = self
                .paper_for(bytes)
                .map_err(|f| Unmarkable::Answer(vec![f]))?;
            paper = Some(place);
            let read = self.papers[place].read(bytes).map_err(Unmarkable::Answer)?;
            warnings = read.warnings;
            let (marked, doubts) = (
                self.papers[place].mark(&read.value, self.round)?,
                warnings.clone(),
            );
            Ok(Marked { doubts, ..marked })
        });
        let student = match &outcome {
            Ok(marked) => marked.student.clone(),
            Err(_) => bytes.and_then(|bytes| label(bytes, "student")),
        };
        let owner = paper.and_then(|place| self.papers[place].exercise().student.as_deref());
        let is_another = |owner: &&str| student.as_ref().is_some_and(|s| !is_same_name(s, owner));
        Script {
            file: file.to_owned(),
            flags: Vec::from_iter(
                owner
                    .filter(is_another)
                    .map(|o| Flag::OthersPaper(shortened(o))),
            ),
            student: student.as_deref().or(owner).map(shortened),
            paper,
            outcome,
            warnings,
        }
    }

    fn paper_for(&self, bytes: &[u8]) -> Result<usize, Fault> {
        if self.papers.len() == 1 {
            return Ok(0);
        }
        let find = |key: fn(&Exercise) -> &Option<String>, given: &str| {
            let has_it = |paper: &Paper| {
                key(paper.exercise())
                    .as_ref()
                    .is_some_and(|own| is_same_name(own, given))
            };
            let mut places = (0..self.papers.len()).filter(|&place| has_it(&self.papers[place]));
            places.next().filter(|_| places.next().is_none())
        };
        match ["student", "paper"].map(|key| label(bytes, key)) {
            [_, Some(id)] => {
                find(|exercise| &exercise.paper, &id).ok_or_else(|| unknown_paper(&id))
            }
            [student, None] => (student.and_then(|name| find(|exercise| &exercise.student, &name)))
                .ok_or_else(|| fault!("grade-no-paper")),
        }
    }

    /// A paper that names its student is flagged by that name instead.
    fn flag_shared_papers(&self, scripts: &mut [Script]) {
        let name = |script: &Script| name_form(&script.name());
        for place in 0..scripts.len() {
            let own = &scripts[place];
            let is_nameless = own
                .paper
                .is_some_and(|paper| self.papers[paper].exercise().student.is_none());
            let shares = |other: &&Script| {
                is_nameless && other.paper == own.paper && name(other) != name(own)
            };
            let flag =
                (scripts.iter().find(shares)).map(|other| Flag::SamePaper(other.file.clone()));
            scripts[place].flags.extend(flag);
        }
    }

    /// Gathers the scripts that this examiner marked, and flags what needs a look.
    pub fn class(&self, mut scripts: Vec<Script>) -> Class {
        flag_duplicates(&mut scripts);
        if self.papers.len() == 1 {
            flag_other_rounds(&mut scripts);
        } else {
            self.flag_shared_papers(&mut scripts);
        }
        let answered: BTreeSet<usize> = scripts.iter().filter_map(|script| script.paper).collect();
        let exercises = || self.papers.iter().map(Paper::exercise);
        let unanswered = (exercises().enumerate())
            .filter(|(place, _)| self.papers.len() > 1 && !answered.contains(place))
            .filter_map(|(_, exercise)| exercise.student.as_deref().or(exercise.paper.as_deref()));
        let title = exercises().next().and_then(|first| first.title.as_deref());
        let is_shared =
            |title: &&str| exercises().all(|other| other.title.as_deref() == Some(title));
        Class {
            title: title.filter(is_shared).map(str::to_owned),
            unanswered: unanswered.map(shortened).collect(),
            scripts,
        }
    }
}

fn flag_duplicates(scripts: &mut [Script]) {
    let mut first: HashMap<String, usize> = HashMap::new();
    for place in 0..scripts.len() {
        let Some(name) = scripts[place].student.as_deref().map(name_form) else {
            continue;
        };
        let earlier = *first.entry(name).or_insert(place);
        for (own, other) in [(place, earlier), (earlier, place)] {
            let flag = Flag::Duplicate(scripts[other].file.clone());
            let is_flagged = scripts[own]
                .flags
                .iter()
                .any(|f| matches!(f, Flag::Duplicate(_)));
            if own != other && !is_flagged {
                scripts[own].flags.push(flag);
            }
        }
    }
}

fn flag_other_rounds(scripts: &mut [Script]) {
    let round_of = |script: &Script| script.outcome.as_ref().ok()?.round();
    let mut counts: BTreeMap<Round, usize> = BTreeMap::new();
    for round in scripts.iter().filter_map(round_of) {
        *counts.entry(round).or_default() += 1;
    }
    let usual = counts.iter().max_by_key(|entry| entry.1).map(|e| *e.0);
    for script in scripts {
        let other = round_of(script).filter(|&round| Some(round) != usual);
        script.flags.extend(other.map(Flag::OtherRound));
    }
}

impl Script {
    pub(super) fn needs_review(&self) -> bool {
        !self
            .outcome
            .as_ref()
            .is_ok_and(|marked| marked.to_review().is_empty())
    }

    /// Without its folder.
    pub(super) fn file_name(&self) -> &str {
        self.file.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    /// The student, or else the name of the file without its folder and ending.
    pub fn name(&self) -> String {
        let file = self.file_name();
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        self.student.clone().unwrap_or_else(|| shortened(stem))
    }
}

impl Class {
    pub fn marked(&self) -> impl Iterator<Item = &Marked> {
        (self.scripts.iter()).filter_map(|script| script.outcome.as_ref().ok())
    }

    /// Whether every file could be marked, and none has a mistake.
    pub fn is_correct(&self) -> bool {
        (self.scripts.iter()).all(|script| script.outcome.as_ref().is_ok_and(Marked::is_correct))
    }

    /// Each rule with the number of answers that get it wrong, the most missed first. What only
    /// follows from another mistake, or is left blank, is not counted.
    pub fn missed_rules(&self) -> Vec<(Article, usize)> {
        let mut counts: BTreeMap<Article, usize> = BTreeMap::new();
        for marked in self.marked() {
            let tried = marked
                .findings()
                .filter(|f| f.is_mistake() && f.kind != FindingKind::Malformed);
            for rule in tried
                .filter_map(|found| found.article)
                .collect::<BTreeSet<_>>()
            {
                *counts.entry(rule).or_default() += 1;
            }
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
    }
}
