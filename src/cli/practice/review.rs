//! The missed rules that are due, with which practice begins.

use super::dialogue::Dialogue;
use super::turn::{Ending, Manner, Source, Turn};
use crate::cli::{Failure, generate};
use crate::document::{Text, msg};
use crate::exercise::Exercise;
use crate::subject::Request;

/// So many come up at one sitting, so that the course still goes on.
const MOST_REVIEWED: usize = 5;

const UNAIDED: Manner = Manner {
    is_guided: false,
    every_step: false,
};

/// Puts a fresh exercise on each.
pub(super) fn run(io: &mut Dialogue) -> Result<Ending, Failure> {
    let edition = io.store.progress().edition;
    let mut due = io.store.progress().due(edition);
    due.truncate(MOST_REVIEWED);
    if !due.is_empty() {
        let rules = Text::and(due.iter().map(|(_, topic)| topic.article));
        io.say(msg!("review-opening", rules))?;
    }
    for (subject, topic) in due {
        let request = Request::new(topic.clone(), topic.kind, generate::fresh_seed());
        // A rule for which none is found stays due.
        let Ok(exercise) = generate::search(subject, &request, io.console) else {
            continue;
        };
        io.say(msg!("review-exercise", topic = topic.name))?;
        let rubric = topic.rubric;
        let exercise = Exercise { rubric, ..exercise };
        if Turn::new(io, Source::Review, exercise, UNAIDED)?.run()? == Ending::Quit {
            return Ok(Ending::Quit);
        }
    }
    Ok(Ending::Next)
}
