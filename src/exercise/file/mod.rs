//! Exercises and answers as files.

mod read_answer;
mod read_exercise;
mod read_record;
mod template;
mod words;
mod write;

pub(crate) use read_answer::read_answer;
pub(crate) use read_exercise::{pass_mark, read_exercise};
pub(crate) use read_record::read_typed;
pub(crate) use template::answer_template;
pub(crate) use write::{write_answer, written};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercise::{Answer, Exercise};
    use crate::formats::Options;
    use crate::render::Language;

    fn exercise(text: &str) -> Exercise {
        read_exercise(text.as_bytes(), Options::default())
            .unwrap()
            .value
    }

    fn answer(text: &str) -> Answer {
        read_answer(text.as_bytes(), &[sample()]).unwrap().value
    }

    fn sample() -> Exercise {
        exercise(include_str!("../../../tests/data/format-1/exercise.yaml"))
    }

    #[test]
    fn an_exercise_reads_back_as_it_was_written() {
        let mut sample = sample();
        sample.intro = Some("Two lines: \"one\"\n# and another".into());
        (sample.paper, sample.student) = (Some("007".into()), Some("=1+1 مریم".into()));
        let read = exercise(&sample.to_yaml());
        assert_eq!(read.to_yaml(), sample.to_yaml());
        let parts = |e: Exercise| {
            (
                e.intro,
                e.paper,
                e.student,
                e.teaches,
                e.rubric,
                e.questions,
            )
        };
        assert_eq!(parts(read), parts(sample));
    }

    #[test]
    fn an_answer_reads_back_as_it_was_written() {
        let mut sample = answer(include_str!("../../../tests/data/format-1/working.yaml"));
        sample.student = Some("<b>: #1".into());
        sample.unnumbered = answer("pairings: [5-2, {7, 8}, 1 bye]").unnumbered;
        assert_eq!(answer(&write_answer(&sample)), sample);
    }

    #[test]
    fn a_template_keeps_each_pair_on_one_line_and_reads_as_a_blank_answer() {
        let bare = Exercise {
            questions: Vec::new(),
            ..sample()
        };
        for exercise in [sample(), bare] {
            for language in Language::all() {
                let template = answer_template(&exercise, &exercise.pose().unwrap(), language);
                assert!(template.contains("[11-22, 33-44, 55 bye]"), "{template}");
                assert!(!template.contains("-\n"), "{template}");
                assert!(answer(&template).is_blank());
            }
        }
    }
}
