use super::*;
use crate::course::{built_in, lessons};
use crate::exercise::read_exercise;
use crate::formats::Options;
use crate::render::{Format, Language, render};
use crate::subject::{Request, Search, Shape};
use crate::subjects::SubjectId;
use crate::tournament::{Edition, Score};

/// A reply as a student would type it.
fn typed(reply: &Reply) -> String {
    let words: Vec<String> = match reply {
        Reply::Players(players) => players.iter().map(PlayerId::to_string).collect(),
        Reply::Pairs(pairs) => pairs.iter().map(|[a, b]| format!("{a}-{b}")).collect(),
        Reply::Article(article) => Vec::from_iter(article.map(|own| own.number.into())),
        Reply::Choice(place) => vec![(place + 1).to_string()],
        Reply::Values(values) => values.0.iter().map(|own| written(&own.1)).collect(),
    };
    if words.is_empty() {
        "none".into()
    } else {
        words.join(" ")
    }
}

/// Every reply that is one change away from the right one. Articles and choices, of which more
/// than one may be accepted, are left to `may_be_wrong`.
fn wrong(prompt: &Prompt) -> Vec<Reply> {
    match (&prompt.ask, &prompt.right) {
        (Ask::Player(all), Reply::Players(right)) => {
            let others = all.iter().filter(|own| !right.contains(own));
            others.map(|&own| Reply::Players(vec![own])).collect()
        }
        (Ask::Players(all), Reply::Players(right)) => {
            let toggled = |one| {
                all.iter()
                    .copied()
                    .filter(move |own| right.contains(own) != (own == one))
            };
            all.iter()
                .map(|one| Reply::Players(toggled(one).collect()))
                .collect()
        }
        (Ask::Pairs(_), Reply::Pairs(right)) => match right[..] {
            [[a, b], [c, d], ..] => vec![
                Reply::Pairs([&[[a, d], [c, b]], &right[2..]].concat()),
                Reply::Pairs(right[1..].to_vec()),
            ],
            _ => Vec::new(),
        },
        (Ask::Order(_), Reply::Pairs(right)) => {
            let swapped = |at: usize| {
                let mut boards = right.clone();
                boards.swap(at - 1, at);
                Reply::Pairs(boards)
            };
            (1..right.len()).map(swapped).collect()
        }
        (_, Reply::Values(right)) => {
            let changed = |at: usize| {
                let mut values = right.clone();
                let (field, value) = &mut values.0[at];
                *value = match (field.shape, &*value) {
                    (_, &Value::Score(score)) => Value::Score(score + Score::from_hundredths(100)),
                    (_, Value::Signed(number)) => Value::Signed(number + 1),
                    (Shape::Word(all, _), old) => {
                        Value::Word(all.iter().find(|own| Value::Word(own) != *old)?)
                    }
                    _ => return None,
                };
                Some(Reply::Values(values))
            };
            (0..right.0.len()).filter_map(changed).collect()
        }
        _ => Vec::new(),
    }
}

fn may_be_wrong(prompt: &Prompt) -> Vec<Reply> {
    match &prompt.ask {
        Ask::Article(all, _) => all
            .iter()
            .map(|&own| Some(own))
            .chain([None])
            .map(Reply::Article)
            .collect(),
        Ask::Choice(all) => (0..all.len()).map(Reply::Choice).collect(),
        _ => Vec::new(),
    }
}

/// Takes every step rightly, and every step wrongly, and returns how many were refused.
fn walk(name: &str, exercise: &Exercise) -> usize {
    let posed = exercise.pose().unwrap();
    let (guide, mut refusals) = (Guide::new(exercise, &posed).unwrap(), Vec::new());
    assert!(guide.next(0, None).is_some(), "{name}");
    for (at, prompt) in (0..guide.steps.len()).filter_map(|at| Some((at, guide.prompt(at)?))) {
        let judge = |reply: &Reply| prompt.refusal(&guide.read(at, &typed(reply)).unwrap());
        assert_eq!(judge(&prompt.right), None, "{name}, step {at}");
        assert!(guide.shown(at).is_some(), "{name}, step {at}");
        for reply in wrong(prompt) {
            refusals.push(judge(&reply).unwrap_or_else(|| panic!("{name}, step {at}: {reply:?}")));
        }
        let offered = may_be_wrong(prompt);
        let refused = Vec::from_iter(offered.iter().filter_map(judge));
        assert!(
            offered.is_empty() || (1..offered.len()).contains(&refused.len()),
            "{name}, step {at}"
        );
        refusals.extend(refused);
    }
    assert!(refusals.iter().all(|reason| !reason.is_empty()), "{name}");
    let marked = guide.marked().unwrap();
    assert_eq!(
        (marked.marks, marked.findings().count()),
        (marked.out_of, 0),
        "{name}"
    );
    refusals.len()
}

#[test]
fn the_steps_of_every_course_exercise_give_full_marks_and_wrong_ones_get_a_reason() {
    let refused = built_in().map(|entry| walk(&entry.id, &entry.exercise().unwrap()));
    assert!(refused.sum::<usize>() > 5_000);
}

#[test]
fn the_steps_earn_the_marks_for_working_too() {
    for entry in built_in()
        .filter(|own| own.subject == SubjectId::Pairing)
        .step_by(5)
    {
        let mut source = String::from_utf8(entry.source.into()).unwrap();
        source = source.replace("rubric: {board_order: 1}\n", "")
            + "rubric: {working_marks: 4, board_order: 1}\n";
        let exercise = read_exercise(source.as_bytes(), Options::default())
            .unwrap()
            .value;
        assert!(exercise.rubric.pays_for_working());
        walk(&entry.id, &exercise);
    }
}

#[test]
fn so_do_the_steps_of_generated_exercises_of_every_kind() {
    for (subject, seed) in SubjectId::ALL.into_iter().zip(1..) {
        let topics = subject.topics(Edition::default());
        for kind in subject.kinds() {
            let requests = topics
                .iter()
                .map(|topic| Request::new(topic.clone(), kind, seed));
            let mut requests = requests.filter(|own| subject.check(own).is_ok());
            let found = requests.find_map(|own| {
                let found = subject.generate(&own, Search::new(&mut drop)).ok()?;
                Some(Exercise::generated(
                    subject,
                    found,
                    &own,
                    Language::default(),
                ))
            });
            walk(kind.key(), &found.unwrap());
        }
    }
}

#[test]
fn no_step_practises_what_is_yet_to_be_taught() {
    for (subject, edition) in SubjectId::ALL
        .into_iter()
        .flat_map(|own| Edition::ALL.map(|e| (own, e)))
    {
        let mut taught = Vec::new();
        for lesson in lessons(subject, edition) {
            taught.extend(lesson.topics().iter().map(|topic| topic.slug));
            for entry in &lesson.entries {
                let exercise = entry.exercise().unwrap();
                let posed = exercise.pose().unwrap();
                let steps = Guide::new(&exercise, &posed).unwrap().steps;
                for prompt in steps.iter().filter_map(|step| step.prompt.as_ref()) {
                    assert!(
                        taught.contains(&prompt.skill),
                        "{}: {}",
                        entry.id,
                        prompt.skill
                    );
                }
            }
        }
    }
}

/// Their ids are built from the lesson's, so the check of the catalogue cannot see a missing one.
#[test]
fn every_lesson_is_whole_in_every_language() {
    for (subject, edition) in SubjectId::ALL
        .into_iter()
        .flat_map(|own| Edition::ALL.map(|e| (own, e)))
    {
        for lesson in lessons(subject, edition) {
            assert!(
                lesson.example().is_some() && lesson.entries.len() > 1,
                "{}",
                lesson.plan.id
            );
            let handout = lesson.handout(false).unwrap().into();
            for language in Language::all() {
                let page = render(&handout, Format::Html, language);
                assert!(
                    !page.contains("lesson-") && !page.contains("course-"),
                    "{page}"
                );
                let beyond = msg!(format!(
                    "lesson-step-{}-{}",
                    lesson.plan.id,
                    lesson.plan.steps + 1
                ));
                assert_eq!(language.plain(&beyond.clone().into()), beyond.id);
            }
        }
    }
}
