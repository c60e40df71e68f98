//! Missed rules come back after a day, and then after a week.

use serde_json::{Value, json};

use super::{Student, assert_says};

const DAY: u64 = 24 * 60 * 60;
const RULE: &str = "initial-colour";

/// The pairs are right, and one has the wrong colours.
const WRONG_COLOUR: &str = "1-5 2-6 3-7 8-4";

impl Student {
    fn review(&self) -> Value {
        self.progress()["reviews"][RULE].clone()
    }

    /// Makes all that has happened so many seconds older.
    fn wait(&self, seconds: u64) {
        let mut progress = self.progress();
        for key in ["missed", "since"] {
            let moment = &mut progress["reviews"][RULE][key];
            *moment = json!(moment.as_u64().unwrap() - seconds);
        }
        self.0.write("data/progress.json", progress.to_string());
    }

    fn is_asked_to_review(&self) -> bool {
        self.practise(&[], &["quit"])
            .contains("Review: a fresh exercise on 5.2.5")
    }

    /// Solves an exercise of the course that teaches the rule.
    fn solve(&self, id: &str) {
        assert_says(&self.practise(&[id], &[&super::right_pairs(id)]), "Right.");
    }
}

fn after_a_miss() -> Student {
    let student = Student::new();
    student.practise(&["first-round"], &[WRONG_COLOUR]);
    student
}

#[test]
fn a_missed_rule_comes_up_after_a_day_and_a_week_after_that() {
    let student = after_a_miss();
    assert_says(&student.run(&["progress"]).stdout, "within a day: 5.2.5.");
    student.wait(DAY - 600);
    assert!(!student.is_asked_to_review());
    student.solve("first-bye");
    assert_eq!(student.review()["passed"], 0, "too early to count");
    student.wait(600);
    assert!(student.is_asked_to_review());
    student.solve("odd-field");
    assert_says(&student.run(&["progress"]).stdout, "within 7 days: 5.2.5.");
    student.wait(7 * DAY - 600);
    assert!(!student.is_asked_to_review());
    student.wait(600);
    assert!(student.is_asked_to_review());
    student.solve("initial-colour-2026");
    student.wait(100 * DAY);
    assert!(!student.is_asked_to_review());
}

#[test]
fn a_review_that_is_skipped_stays_due_and_one_that_needs_help_starts_again() {
    let student = after_a_miss();
    student.wait(2 * DAY);
    let before = student.review();
    assert_says(
        &student.practise(&[], &["skip", "quit"]),
        "(first-round-2026)",
    );
    assert!(
        !student
            .practise(&["first-bye"], &["quit"])
            .contains("Review")
    );
    assert_eq!(student.review(), before);
    student.practise(&[], &["solution"]);
    assert!(student.review()["missed"].as_u64() > before["missed"].as_u64());
    assert!(!student.is_asked_to_review());
}

#[test]
fn two_devices_agree_on_the_later_news_of_a_rule() {
    let (phone, laptop) = (after_a_miss(), Student::new());
    phone.wait(DAY);
    let stale = phone.export();
    laptop.import(&stale).exits(0);
    laptop.solve("first-bye");
    let passed = laptop.review();
    assert_eq!(passed["passed"], 1);
    laptop.import(&stale).exits(0);
    phone.import(&laptop.export()).exits(0);
    assert_eq!([phone.review(), laptop.review()], [passed.clone(), passed]);
    laptop.import(&after_a_miss().export()).exits(0);
    assert_eq!(laptop.review()["passed"], 0);
}
