//! Seeded exercises of the subjects that are calculations: their keys, their marks and their mistakes.

use std::collections::BTreeSet;

use super::*;
use crate::exercise::{Exercise, ShortForm, lint, read_exercise, written};
use crate::formats::Options;
use crate::render::Language;
use crate::subject::{
    Aim, Calculated, Calculation, Dice, Difficulty, Finding, Judged, Marks, Mistake, Need, Pen,
    Question, Reading, Record, Request, Scheme, Search, Shape, Task, Value, word,
};
use crate::tournament::Score;

static CALCULATED: [&Calculated; 5] = [
    &ratings::RATINGS,
    &norms::NORMS,
    &round_robin::ROUND_ROBIN,
    &prizes::PRIZES,
    &time_controls::TIME_CONTROLS,
];

/// For each rule of a subject, each kind of calculation that tests it, and so many seeds.
fn requests(subject: &Calculated, seeds: u64) -> Vec<Request> {
    let of_topic = |topic: Topic| {
        let kinds = topic.only.iter().filter(|kind| kind.key() != "pair");
        kinds.flat_map(move |kind| {
            Vec::from_iter((0..seeds).map(|seed| Request {
                difficulty: Some(Difficulty::ALL[seed as usize % 3]),
                ..Request::new(topic.clone(), kind, seed)
            }))
        })
    };
    subject
        .topics(Edition::default())
        .into_iter()
        .flat_map(of_topic)
        .collect()
}

type Asked = (Box<dyn Calculation>, Box<dyn Task>);

/// As the generator proposes them, aimed at each mistake of their rule in turn.
fn invented(subject: &Calculated, requests: Vec<Request>) -> impl Iterator<Item = Asked> {
    let invent = |request: Request| {
        let request = &request;
        let (rule, kind) = (request.topic.article, request.kinds[0]);
        let traps = Vec::from_iter(
            subject
                .mistakes
                .iter()
                .copied()
                .filter(|own| own.rule == rule),
        );
        let dice = &mut Dice::new(request.seed, rule.slug);
        let aim = Aim {
            rule,
            kind,
            trap: Reading(dice.pick(&traps)),
            difficulty: request.difficulty?,
            request,
        };
        let (facts, parameters) = (0..20).find_map(|_| (subject.invent)(aim, dice))?;
        let question = Question::new(kind, parameters);
        Some((
            facts.calculation(&question).ok()?,
            facts.task(&question).ok()?,
        ))
    };
    requests.into_iter().filter_map(invent)
}

fn marks(task: &dyn Task, reply: &Record) -> (Marks, Judged) {
    let mut judged = task.judge(reply, &[]).unwrap();
    (judged.settle(task.usual_marks(), Scheme::Fair), judged)
}

fn charged(judged: &Judged) -> Vec<&Finding> {
    judged
        .findings
        .iter()
        .filter(|found| found.is_mistake())
        .collect()
}

/// Goes on rightly from what a reply has.
fn completed(calculation: &dyn Calculation, reading: Reading, mut reply: Record) -> Record {
    for step in calculation.steps() {
        let due = Pen::due(calculation, reading, &reply)
            .get(step.field)
            .cloned();
        let due =
            due.filter(|own| reply.get(step.field).is_none() && *own != Value::Numbers(Vec::new()));
        reply.0.extend(due.map(|own| (step.field, own)));
    }
    reply
}

#[test]
fn generated_exercises_are_sound_and_only_their_keys_earn_marks() {
    for subject in CALCULATED {
        for request in requests(subject, 3) {
            let found = subject
                .generate(&request, Search::new(&mut |_| ()))
                .unwrap();
            let id = SubjectId::named(subject.key).unwrap();
            let yaml = Exercise::generated(id, found, &request, Language::default()).to_yaml();
            let read = read_exercise(yaml.as_bytes(), Options::default()).unwrap();
            let exercise = read.value;
            assert_eq!(
                (exercise.to_yaml(), read.warnings),
                (yaml.clone(), Vec::new())
            );
            assert_eq!(exercise.teaches, [request.topic.article], "{yaml}");
            assert_eq!(lint(&exercise).problems, [], "{yaml}");

            let posed = exercise.pose().unwrap().remove(0);
            let (task, key) = (&*posed.task, posed.task.key().unwrap());
            let (full, judged) = marks(task, &key);
            assert!(full == posed.out_of && judged.findings.is_empty(), "{yaml}");
            assert_eq!(marks(task, &Record::default()).0, Marks::ZERO, "{yaml}");

            let parts = posed
                .form
                .inputs
                .iter()
                .map(|input| key.get(input.field).map_or("?".into(), written));
            let (line, roster, mut typed) = (
                Vec::from_iter(parts).join("; "),
                exercise.setting.roster(),
                Record::default(),
            );
            ShortForm::new(&posed, &roster)
                .enter(&mut typed, &line)
                .unwrap();
            assert_eq!(typed, key, "{line}");
        }
    }
}

#[test]
fn one_slip_is_charged_once() {
    for (calculation, task) in CALCULATED
        .into_iter()
        .flat_map(|own| invented(own, requests(own, 3)))
    {
        let key = task.key().unwrap();
        for step in calculation
            .steps()
            .iter()
            .filter(|step| step.need != Need::Never)
        {
            let off = |number: Score| number + Score::from_hundredths(300);
            let slip = match (key.get(step.field).unwrap().clone(), step.field.shape) {
                (Value::Score(number), _) => Value::Score(off(number)),
                (Value::Numbers(all), _) => Value::Numbers(
                    [all[0].map(off)]
                        .into_iter()
                        .chain(all[1..].iter().copied())
                        .collect(),
                ),
                (Value::Word(right), Shape::Choice(all)) => {
                    Value::Word(all.iter().find(|&&own| own != right).unwrap())
                }
                other => panic!("{other:?}"),
            };
            let mut start = Record(
                key.0
                    .iter()
                    .take_while(|own| own.0 != step.field)
                    .cloned()
                    .collect(),
            );
            start.0.push((step.field, slip));
            let reply = completed(&*calculation, Reading::RIGHT, start);
            let (earned, judged) = marks(&*task, &reply);
            assert_eq!(charged(&judged).len(), 1, "{key:?}\n{reply:?}");
            assert!(
                earned < task.usual_marks() && earned + step.marks >= task.usual_marks(),
                "{reply:?}"
            );
        }
    }
}

#[test]
fn each_usual_mistake_is_recognised_and_charged_once() {
    // Whether the mistake changes the answer.
    let shows = |mistake: Mistake, (calculation, task): &Asked| {
        let reply = completed(&**calculation, Reading(Some(mistake)), Record::default());
        let judged = marks(&**task, &reply).1;
        let named = |found: &Finding| found.misconceptions.contains(&mistake.key);
        match charged(&judged)[..] {
            [] => false,
            [only] if named(only) => true,
            _ => panic!(
                "{mistake:?}
{:?}
{reply:?}",
                task.key()
            ),
        }
    };
    for subject in CALCULATED {
        let all = Vec::from_iter(invented(subject, requests(subject, 3)));
        // That one is made in a pairing, not a calculation. `tests/suite/calculations` has a case.
        for &mistake in (subject.mistakes.iter()).filter(|own| own.key != "colours-kept") {
            if all.iter().filter(|own| shows(mistake, own)).count() == 0 {
                let mut aimed = requests(subject, 200);
                aimed.retain(|own| own.topic.article == mistake.rule);
                assert!(
                    invented(subject, aimed).any(|own| shows(mistake, &own)),
                    "{mistake:?}"
                );
            }
        }
    }
}

/// Their ids are built from their keys, so the check of the catalogue cannot see a missing one.
#[test]
fn every_kind_and_what_it_asks_for_has_a_name() {
    let mut names = Vec::from_iter(SubjectId::ALL.map(|subject| subject.name()));
    for kind in SubjectId::IN_FILES
        .iter()
        .flat_map(|subject| subject.kinds())
    {
        let mut fields = kind.reply.to_vec();
        names.push(kind.title());
        while let Some(field) = fields.pop() {
            match field.shape {
                Shape::ByPlayer(columns) => fields.extend(columns),
                Shape::Pairing | Shape::Numbers | Shape::Notes { .. } | Shape::Reasons { .. } => {}
                Shape::Word(all, _) | Shape::Choice(all) => {
                    names.extend(all.iter().map(|own| word(own)).chain([field.title()]))
                }
                _ => names.push(field.title()),
            }
        }
    }
    for subject in CALCULATED {
        let fields = subject
            .kinds
            .iter()
            .filter(|kind| kind.key() != "pair")
            .flat_map(|kind| kind.reply);
        names.extend(
            fields.flat_map(|own| [own.title(), msg!(format!("calculation-ask-{}", own.key()))]),
        );
        names.extend(
            subject
                .clauses
                .iter()
                .flat_map(|own| [own.article.name(), own.article.summary()]),
        );
        names.extend(
            subject
                .mistakes
                .iter()
                .map(|own| msg!(format!("mistake-{}", own.key))),
        );
    }
    for parameter in SubjectId::commands().flat_map(|own| own.parameters) {
        names.push(parameter.label());
        names.extend(
            (parameter.takes != crate::subject::Takes::Nothing).then(|| parameter.advice()),
        );
    }
    for name in names {
        assert_ne!(Language::default().plain(&name.clone().into()), name.id);
    }
}

/// Progress and the site's addresses know a rule by its slug alone.
#[test]
fn no_two_subjects_share_a_slug() {
    let entries = SubjectId::ALL.map(|own| {
        own.reference(None, Some(Edition::default()), false)
            .unwrap()
            .entries
    });
    let slugs = Vec::from_iter(entries.iter().flatten().map(|own| own.slug));
    assert_eq!(BTreeSet::from_iter(&slugs).len(), slugs.len());
}
