//! Exercises and answers as files.

mod cell;
mod link;
mod numbered_lines;
mod read_answer;
mod read_exercise;
mod read_record;
mod short_form;
mod short_text;
mod template;
mod words;
mod write;

pub(crate) use cell::{entry_header, read_cell};
pub(crate) use link::{from_link_word, to_link_word};
pub(crate) use read_answer::read_answer;
pub(crate) use read_exercise::{
    own_question, pass_mark, read_exercise, read_exercise_under, rubric as read_rubric,
};
pub(crate) use read_record::read_typed;
pub(crate) use short_form::ShortForm;
pub(crate) use short_text::short_text;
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
    fn numbered_replies_may_be_typed_in_their_short_forms() {
        let full = answer(
            "student: Sara\nanswers:\n  1: [5-2, 8-7, 1 bye]\n  2:\n    \
             2: {score: 3.5, difference: 0, prefers: B, float: down}\n    \
             9: {score: 2, difference: -1, prefers: W, float: none}\n  \
             3: {wrong: [1-7], article: E.1}\n  4: C.10",
        );
        let texts = [
            "1: 5-2 8-7 1 bye\n2: 3.5 0 B down; 2 -1 W none\n3: 1-7 E.1\n4: C.10",
            "1)\n1. 5-2\n2. 8-7\n3. 1 bye\n2)\n2: 3.5 0 B down\n9: 2 -1 W none\n3) E.1 1-7\n4) C.10",
            "[18:20] Sara: Hello\nQ1\n5-2\n8-7\n1\nQuestion 2:\n3.5 0 B down\n2 -1 W none\n\
             Q3: 1-7, E.1\nQ4. C.10\nThanks",
            "سوال ۱: ۵-۲ ۸-۷ ۱\n۲: ۳٫۵ ۰ سیاه تنزل؛ ۲ -۱ سفید هیچ\n۳: ۱-۷ E.1\n۴: C.10",
            "answers:\n  1: 5-2 8-7 1\n  2:\n    2: 3.5 0 B down\n    9: 2 -1 W none\n  3: 1-7 E.1\n  4: C.10",
            "1:\n  pairings: [5-2, 8-7, 1]\n2:\n  cards:\n    2: 3.5 0 B down\n    9: 2 -1 W none\n\
             3: 1-7 E.1\n4:\n  article: C.10",
        ];
        for text in texts {
            assert_eq!(answer(&format!("student: Sara\n{text}")), full, "{text}");
        }
    }

    #[test]
    fn a_short_text_reads_back_whatever_part_of_the_answer_is_given() {
        let whole =
            "student: 'O: Neil'\n1: 5-2 8-7 1\n2: 3.5 0 B down; 2 -1 W none\n3: 1-7 E.1\n4: C.10";
        let text = short_text(&answer(whole), &sample());
        assert!(
            text.ends_with(
                "\n1: 5-2, 8-7, 1 bye\n2: 3.5 0 B down; 2 -1 W none\n3: 1-7 E.1\n4: C.10\n"
            ),
            "{text}"
        );
        for part in [
            whole,
            "answers: {2: {9: {score: 2}}, 3: {wrong: [1]}}",
            "answers: {1: 5-2}",
            "answers: {3: {article: none}, 4: C.99}",
        ] {
            let text = short_text(&answer(part), &sample());
            assert!(!text.contains("\n "), "{text}");
            assert_eq!(answer(&text), answer(part), "{text}");
        }
    }

    #[test]
    fn numbers_that_count_boards_are_not_those_of_questions() {
        assert_eq!(answer("1. 5-2\n2. 8-7\n3. 1 bye"), answer("5-2 8-7 1"));
    }

    #[test]
    fn a_numbered_reply_that_is_unclear_is_refused_at_its_line() {
        let cases = [
            ("4: C.10\n7: C.1", "input-no-question"),
            ("4: C.10\n4: C.1", "input-key-repeated"),
            ("4: C.10\n2: 3.5 0 B", "course-card-entries"),
            ("2: 2: 3 0 B up\n2: 3 0 W up", "input-key-repeated"),
            ("4: C.10\n3: 1-7", "course-no-error-named"),
        ];
        for (text, cause) in cases {
            let fault = &read_answer(text.as_bytes(), &[sample()]).unwrap_err()[0];
            let line = fault.place.as_ref().unwrap().line;
            assert_eq!((&*fault.cause.id, line), (cause, 2), "{text}");
        }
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
