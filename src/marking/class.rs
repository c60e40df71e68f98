//! The marked answers of a class, and what among them needs a look.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::examiner::Examiner;
use super::names::{name_form, shortened};
use super::own_files::is_in_handout;
use super::paper::{Marked, Paper};
use super::script::{Flag, Script};
use crate::formats::Fault;
use crate::tournament::Round;

pub(crate) struct Class {
    pub title: Option<String>,
    /// In the order in which they were given.
    pub scripts: Vec<Script>,
    /// The papers of an exam that no file answers, each by its student or else its id.
    pub unanswered: Vec<String>,
    /// On files that are about several students, each with its file.
    pub warnings: Vec<(String, Fault)>,
}

impl Examiner {
    /// Gathers the scripts that this examiner marked, and flags what needs a look.
    pub fn class(&self, mut scripts: Vec<Script>, warnings: Vec<(String, Fault)>) -> Class {
        drop_unused_blanks(&mut scripts);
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
            warnings,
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
}

/// The blanks that `exam` wrote, as files or as rows, are not answers. One that bears a name is,
/// unless that student has answered elsewhere.
fn drop_unused_blanks(scripts: &mut Vec<Script>) {
    let is_blank = |script: &Script| script.marked().is_some_and(Marked::is_blank);
    let answered = Vec::from_iter(scripts.iter().filter(|script| !is_blank(script)));
    let names = BTreeSet::from_iter(answered.iter().map(|script| name_form(&script.name())));

    let has_others = scripts.iter().any(|script| !is_in_handout(&script.file));
    scripts.retain(|script| match script.is_row {
        _ if !is_blank(script) => true,
        true => script
            .student
            .as_ref()
            .is_some_and(|name| !names.contains(&name_form(name))),
        false => !(has_others && is_in_handout(&script.file)),
    });
}

/// A student with several scripts counts once. Where their marks differ, a person must choose.
fn flag_duplicates(scripts: &mut [Script]) {
    let mut places: HashMap<String, Vec<usize>> = HashMap::new();
    for (place, script) in scripts.iter().enumerate() {
        if let Some(name) = &script.student {
            places.entry(name_form(name)).or_default().push(place);
        }
    }
    for group in places.into_values().filter(|group| group.len() > 1) {
        let marks = |place: usize| scripts[place].marked().map(|marked| marked.marks);
        let is_disputed = group.iter().any(|&place| marks(place) != marks(group[0]));
        let counted = group
            .iter()
            .copied()
            .find(|&place| marks(place).is_some())
            .unwrap_or(group[0]);
        for &own in &group {
            let other = if own == group[0] { group[1] } else { group[0] };
            let flag = Flag::Duplicate(scripts[other].file.clone());
            let script = &mut scripts[own];
            if let (Ok(marked), true) = (&mut script.outcome, is_disputed) {
                marked.doubts.push(flag.message().into());
            }
            script.flags.push(flag);
            script.is_repeat = own != counted;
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

impl Class {
    pub fn marked(&self) -> impl Iterator<Item = &Marked> {
        self.scripts.iter().filter_map(Script::marked)
    }

    /// One for each student who could be marked.
    pub(super) fn counted(&self) -> impl Iterator<Item = &Marked> {
        let first = self.scripts.iter().filter(|script| !script.is_repeat);
        first.filter_map(Script::marked)
    }

    /// Whether every file could be marked, and none has a mistake.
    pub fn is_correct(&self) -> bool {
        (self.scripts.iter()).all(|script| script.marked().is_some_and(Marked::is_correct))
    }
}
