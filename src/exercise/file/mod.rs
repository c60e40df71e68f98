//! Exercises and answers as files.

mod read_answer;
mod read_exercise;
mod template;
mod words;
mod write;
mod write_answer;

pub(crate) use read_answer::read_answer;
pub(crate) use read_exercise::read_exercise;
pub(crate) use template::answer_template;
pub(crate) use write::exercise_keys;
pub(crate) use write_answer::write_answer;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercise::{Answer, Exercise};
    use crate::formats::{Options, Roster, write_yaml};
    use crate::render::Language;

    fn exercise(text: &str) -> Exercise {
        read_exercise(text.as_bytes(), Options::default())
            .unwrap()
            .value
    }

    fn answer(text: &str) -> Answer {
        read_answer(text.as_bytes(), &Roster::default())
            .unwrap()
            .value
    }

    fn sample() -> Exercise {
        exercise(include_str!("../../../tests/data/format-1/exercise.yaml"))
    }

    #[test]
    fn an_exercise_reads_back_as_it_was_written() {
        let mut sample = sample();
        sample.intro = Some("Two lines: \"one\"\n# and another".into());
        (sample.paper, sample.student) = (Some("007".into()), Some("=1+1 مریم".into()));
        let written = write_yaml(&sample.tournament) + &exercise_keys(&sample);
        assert_eq!(exercise(&written), sample);
    }

    #[test]
    fn an_answer_reads_back_as_it_was_written() {
        let mut sample = answer(include_str!("../../../tests/data/format-1/working.yaml"));
        sample.student = Some("<b>: #1".into());
        sample.unnumbered = answer("pairings: [5-2, {7, 8}, 1 bye]").unnumbered;
        assert_eq!(answer(&write_answer(&sample)), sample);
    }

    #[test]
    fn a_template_keeps_each_pair_on_one_line() {
        for language in Language::all() {
            let template = answer_template(&sample(), language);
            assert!(template.contains("[11-22, 33-44, 55 bye]"), "{template}");
            assert!(!template.contains("-\n"), "{template}");
        }
    }

    #[test]
    fn a_template_reads_as_a_blank_answer() {
        let mut bare = sample();
        bare.questions.clear();
        for (exercise, language) in [sample(), bare]
            .iter()
            .flat_map(|e| Language::all().map(move |l| (e, l)))
        {
            let blank = answer(&answer_template(exercise, language));
            assert!(
                blank
                    .replies(exercise.asked())
                    .iter()
                    .all(|reply| reply.is_blank())
            );
        }
    }
}
