//! Marks by step. A slip is charged once, and what follows rightly from it keeps its marks.

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::{Calculation, Mistake, Need, Pen, Reading, Step};
use crate::document::{Block, Message, Section, Text, bullets, msg, paragraph};
use crate::subject::{
    Finding, FindingKind, Judged, Marks, Record, Value, Weight, share, times, word,
};
use crate::tournament::Score;

pub(super) struct Marker<'a> {
    calculation: &'a dyn Calculation,
    mistakes: &'a [Mistake],
    reply: &'a Record,
    pub steps: Vec<Step>,
    right: Record,
    /// What follows from the reply's own earlier steps.
    following: Record,
}

/// What comes of one step that was given.
pub(super) enum Verdict {
    Right,
    Follows,
    /// With the usual mistakes that give just this.
    Wrong(Vec<Mistake>),
}

impl<'a> Marker<'a> {
    pub fn new(
        calculation: &'a dyn Calculation,
        mistakes: &'a [Mistake],
        reply: &'a Record,
    ) -> Self {
        Marker {
            steps: calculation.steps(),
            right: Pen::due(calculation, Reading::RIGHT, &Record::default()),
            following: Pen::due(calculation, Reading::RIGHT, reply),
            calculation,
            mistakes,
            reply,
        }
    }

    /// Of each step that was given, in order.
    pub fn verdicts(&self) -> Vec<(&Step, Verdict)> {
        let under = |&own: &Mistake| {
            (
                own,
                Pen::due(self.calculation, Reading(Some(own)), self.reply),
            )
        };
        // A mistake stays possible until it would have changed a step that is right.
        let mut possible = Vec::from_iter(self.mistakes.iter().map(under));
        let (mut charged, mut all) = (Vec::new(), Vec::new());
        for step in self
            .steps
            .iter()
            .filter(|own| self.reply.get(own.field).is_some())
        {
            let fits = |due: &Record| self.errors(step, due) == 0;
            let fitting = possible.iter().filter(|own| fits(&own.1));
            let fitting = Vec::from_iter(fitting.map(|own| own.0));
            let verdict = if fits(&self.right) {
                possible.retain(|own| fitting.contains(&own.0) || !fits(&self.following));
                Verdict::Right
            } else if fits(&self.following) || fitting.iter().any(|own| charged.contains(own)) {
                Verdict::Follows
            } else {
                charged.extend(&fitting);
                Verdict::Wrong(self.likeliest(possible.iter().filter(|own| fits(&own.1))))
            };
            all.push((step, verdict));
        }
        all
    }

    /// Of the mistakes that give one step, those that give the most of the other steps too.
    fn likeliest<'m>(&self, fitting: impl Iterator<Item = &'m (Mistake, Record)>) -> Vec<Mistake> {
        let misfits = |due| (self.steps.iter().filter(|own| self.errors(own, due) > 0)).count();
        let mut counted = Vec::from_iter(fitting.map(|(own, due)| (*own, misfits(due))));
        let least = counted.iter().map(|own| own.1).min();
        counted.retain(|own| Some(own.1) == least);
        counted.into_iter().map(|own| own.0).collect()
    }

    /// How many numbers or words of a step differ from the nearest value that is due.
    fn errors(&self, step: &Step, due: &Record) -> usize {
        let values = due.0.iter().filter(|own| own.0 == step.field);
        let errors = values.map(|(_, due)| match (self.reply.get(step.field), due) {
            (Some(Value::Numbers(given)), Value::Numbers(due)) => {
                differences(&written(given, due.len(), step), &written(due, 0, step))
            }
            (given, due) => usize::from(given != Some(due)),
        });
        errors.min().unwrap_or(1)
    }

    /// The given step that stands for one that was left out.
    fn witness(&self, step: &Step) -> Option<&Step> {
        let Need::ShownBy(field) = step.need else {
            return None;
        };
        let later = self.steps.iter().find(|own| own.field == field)?;
        self.reply
            .get(field)
            .map(|_| later)
            .or_else(|| self.witness(later))
    }

    pub fn judged(&self) -> Judged {
        let blank = Vec::from_iter(
            self.steps
                .iter()
                .filter(|own| self.reply.get(own.field).is_none()),
        );
        let mut findings = Vec::new();
        for (step, verdict) in self.verdicts() {
            let is_for_it =
                |own: &&&Step| self.witness(own).is_some_and(|by| by.field == step.field);
            let unshown: Marks = blank.iter().filter(is_for_it).map(|own| own.marks).sum();
            findings.extend(match verdict {
                Verdict::Right => None,
                Verdict::Follows => Some(Finding {
                    weight: Weight::FollowOn,
                    ..finding(
                        step,
                        Marks::ZERO,
                        self.heading(step),
                        vec![paragraph([msg!("calculation-follows")])],
                    )
                }),
                Verdict::Wrong(fitting) => Some(self.wrong(step, &fitting, unshown)),
            });
        }
        if findings
            .iter()
            .any(|found| found.weight == Weight::FollowOn)
        {
            findings[0].right_part = Some(msg!("tiebreak-partly-right"));
        }
        let is_missing = |own: &&Step| own.need != Need::Never && self.witness(own).is_none();
        findings.extend(self.unanswered(&Vec::from_iter(blank.iter().copied().filter(is_missing))));
        Judged {
            findings,
            counted: self.steps.iter().map(|step| step.marks).sum(),
            ..Judged::default()
        }
    }

    fn unanswered(&self, missing: &[&Step]) -> Option<Finding> {
        let (first, is_blank) = (missing.first()?, self.reply.is_blank());
        let heading = match is_blank {
            true => msg!("tiebreak-blank"),
            false => msg!(
                "calculation-missing",
                steps = Text::list(missing.iter().map(|own| own.field.title()))
            ),
        };
        let lost = missing.iter().map(|own| own.marks).sum();
        Some(Finding {
            kind: FindingKind::Malformed,
            article: None,
            is_blank,
            problem: Some("missing"),
            words: Some(Section::titled(heading)),
            ..finding(first, lost, self.calculation.name(), Vec::new())
        })
    }

    /// `unshown` are the marks of the steps that were left out, and that lead to this one.
    fn wrong(&self, step: &Step, fitting: &[Mistake], unshown: Marks) -> Finding {
        let errors = self
            .errors(step, &self.right)
            .min(self.errors(step, &self.following));
        let is_list = self.reply.numbers(step.field).is_some();
        let own = match (is_list, fitting.is_empty()) {
            (true, true) => times(step.slip, errors),
            (true, false) => times(step.slip, errors.min(2)),
            (false, true) => step.marks,
            (false, false) => step.slip,
        };
        let (own, all) = (own.min(step.marks.max(step.slip)), step.marks + unshown);
        let lost = match fitting {
            _ if unshown == Marks::ZERO => own,
            [] => share(all, own.hundredths(), step.marks.hundredths()),
            _ => own.max(share(all, 1, 2)),
        };
        let notes = [
            (self.following.get(step.field))
                .filter(|&own| Some(own) != self.right.get(step.field))
                .map(|own| msg!("calculation-from-yours", value = shown(own))),
            (unshown > Marks::ZERO).then(|| msg!("calculation-no-working")),
        ];
        let blocks = [
            self.wrong_parts(step)
                .map(|parts| {
                    bullets(parts.into_iter().map(|(part, given, right)| {
                        msg!("calculation-wrong-part", part, given, right)
                    }))
                })
                .into_iter()
                .collect(),
            Mistake::told(fitting),
            step.told.clone(),
            notes
                .into_iter()
                .flatten()
                .map(|note| paragraph([note]))
                .collect(),
        ];
        let rule = match fitting {
            [first, rest @ ..] if rest.iter().all(|own| own.rule == first.rule) => first.rule,
            _ => step.rule,
        };
        let heading = msg!("grade-heading", what = self.heading(step), article = rule);
        Finding {
            article: Some(rule),
            misconceptions: fitting.iter().map(|own| own.key).collect(),
            ..finding(step, lost, heading, blocks.concat())
        }
    }

    fn heading(&self, step: &Step) -> Message {
        let label = step.field.title();
        match self.reply.get(step.field).zip(self.right.get(step.field)) {
            Some((Value::Numbers(_), _)) | None => msg!("calculation-wrong-list", label),
            Some((given, right)) => msg!(
                "calculation-wrong",
                label,
                given = shown(given),
                right = shown(right)
            ),
        }
    }

    /// Each wrong number of a list that has the right length: what it belongs to, and both values.
    pub fn wrong_parts(&self, step: &Step) -> Option<Vec<(Message, Text, Score)>> {
        let right = self.right.numbers(step.field)?;
        let given = without_extra_gaps(self.reply.numbers(step.field)?, right.len());
        (given.len() == step.parts.len()).then_some(())?;
        let all = step.parts.iter().zip(given).zip(right);
        let wrong = all.filter(|((_, given), right)| given != *right);
        let told = wrong.map(|((part, given), right)| {
            Some((
                part.clone(),
                given.map_or(crate::document::code("?"), Text::from),
                (*right)?,
            ))
        });
        told.collect()
    }
}

fn finding(step: &Step, lost: Marks, heading: Message, blocks: Vec<Block>) -> Finding {
    Finding {
        kind: FindingKind::Wrong,
        article: Some(step.rule),
        players: Vec::new(),
        weight: Weight::Mistake,
        lost,
        is_blank: false,
        problem: None,
        misconceptions: Vec::new(),
        right_part: None,
        words: Some(Section::new(heading, blocks)),
    }
}

fn shown(value: &Value) -> Text {
    match value {
        Value::Score(number) => (*number).into(),
        Value::Word(meaning) => word(meaning).into(),
        Value::Numbers(all) => Text::Scores(all.iter().flatten().copied().collect()),
        _ => Text::EMPTY,
    }
}

/// In a list of the wrong length, a gap stands for a round or a player that has no number.
fn without_extra_gaps(list: &[Option<Score>], length: usize) -> Vec<Option<Score>> {
    let kept = list
        .iter()
        .filter(|own| own.is_some() || list.len() == length);
    kept.copied().collect()
}

/// As lists are compared. Zeros at the end need not be written.
fn written(list: &[Option<Score>], length: usize, step: &Step) -> Vec<Option<Score>> {
    let mut list = without_extra_gaps(list, length);
    while list.pop_if(|last| *last == Some(Score::ZERO)).is_some() {}
    if step.parts.is_empty() {
        list.sort_unstable();
    }
    list
}

/// The fewer of two counts: place by place, and with a number too many or too few as one.
fn differences(given: &[Option<Score>], due: &[Option<Score>]) -> usize {
    let changes = capture_diff_slices(Algorithm::Myers, given, due).into_iter();
    let changes = changes.filter(|own| own.tag() != DiffTag::Equal);
    let aligned = changes.map(|own| own.old_range().len().max(own.new_range().len()));
    let in_place = (0..given.len().max(due.len())).filter(|&at| given.get(at) != due.get(at));
    in_place.count().min(aligned.sum())
}
