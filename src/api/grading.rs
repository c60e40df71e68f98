//! What library users see of grading.

use std::sync::Arc;

use super::Error;
use crate::exercise::Exercise;
use crate::marking::Paper;
use crate::subject::{self, FindingKind, Weight};
use crate::subjects::SubjectId;
use crate::subjects::pairing::SwissEvent;
use crate::subjects::pairing::rules::Rule;
use crate::tournament::{PlayerId, Score, Tournament};

/// An answer's marks under the default rubric, and what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// Whether it has no mistake. It may still have remarks.
    pub correct: bool,
    /// What is left of `out_of` once each finding's marks are taken off.
    pub marks: Score,
    /// Full marks.
    pub out_of: Score,
    /// The root cause first.
    pub findings: Vec<Finding>,
}

/// One thing that is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The way in which it is wrong.
    pub kind: FindingKind,
    /// The rule that is broken or, in working, that should have been cited. It is `None` when the
    /// working rules out something that no rule does.
    pub rule: Option<Rule>,
    /// Whom it concerns.
    pub players: Vec<PlayerId>,
    /// Whether it only follows from another finding, which then bears its cost.
    pub follow_on: bool,
    /// Whether it is only a remark, such as one on the order of the boards.
    pub remark: bool,
    /// The marks that it costs.
    pub marks_lost: Score,
}

/// Grades an answer, in YAML or plain text and with or without working. It is taken to be for the
/// tournament's next round unless it names another. An illegal or malformed pairing is graded too.
///
/// ```
/// use swisstrace::{FindingKind, Rule, Tournament, grade};
///
/// let tournament = Tournament::parse("
/// total_rounds: 3
/// players: 4
/// rounds:
///   - [1-3 1-0, 4-2 0-1]
/// ")?;
/// assert!(grade(&tournament, "2-1 3-4")?.correct);
///
/// let finding = &grade(&tournament, "1-2 3-4")?.findings[0];
/// assert_eq!(finding.kind, FindingKind::Colour);
/// assert_eq!(finding.rule, Some(Rule::BothPreferences));
/// # Ok::<(), swisstrace::Error>(())
/// ```
///
/// # Errors
///
/// If the answer cannot be read, or its round cannot be paired.
pub fn grade(tournament: &Tournament, answer: impl AsRef<[u8]>) -> Result<Grade, Error> {
    let setting = Arc::new(SwissEvent::new(tournament.clone()));
    let paper = Paper::new(Exercise::new(SubjectId::Pairing, setting));
    let answer = paper.read(answer.as_ref()).map_err(Error::of)?.value;
    let marked = (paper.mark(&answer, None)).map_err(|why| Error::of(why.faults()))?;
    let finding = |found: &subject::Finding| Finding {
        kind: found.kind,
        rule: found.article.and_then(Rule::of_article),
        players: found.players.clone(),
        follow_on: found.weight == Weight::FollowOn,
        remark: found.weight == Weight::Remark,
        marks_lost: found.lost,
    };
    Ok(Grade {
        correct: marked.is_correct(),
        marks: marked.marks,
        out_of: marked.out_of,
        findings: marked.findings().map(finding).collect(),
    })
}
