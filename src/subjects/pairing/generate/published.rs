//! The errors in a pairing that somebody published, as the marking finds them.

use crate::document::{Text, msg};
use crate::exercise::{Answer, Exercise, Question, Task};
use crate::subjects::pairing::engine::Wish;
use crate::subjects::pairing::grade::public::FindingKind;
use crate::subjects::pairing::grade::{Paper, Unmarkable};
use crate::subjects::pairing::rules::Rule;
use crate::tournament::{Attempt, Board, GivenPair, PlayerId, Round, Tournament};

/// A mistake that does not merely follow from another.
pub(crate) struct Error {
    pub kind: FindingKind,
    pub rule: Option<Rule>,
    /// The board, White first, or the bye at which it is made.
    pub place: Option<Wish>,
}

/// The earliest error first.
pub(crate) fn errors_in(
    published: &Attempt,
    tournament: &Tournament,
    round: Round,
) -> Result<Vec<Error>, Unmarkable> {
    let task = Task::SpotError {
        published: published.clone(),
    };
    let exercise = Exercise {
        round: Some(round),
        questions: vec![Question::new(task)],
        ..Exercise::new(tournament.clone())
    };
    let marked = Paper::new(exercise).mark(&Answer::default(), None)?;
    let findings = marked
        .questions
        .iter()
        .flat_map(|question| &question.published_errors);
    let errors = findings
        .filter(|found| found.is_mistake())
        .map(|found| Error {
            kind: found.kind,
            rule: found.rule,
            place: found
                .players
                .first()
                .and_then(|&player| place_of(player, published)),
        });
    Ok(errors.collect())
}

fn place_of(player: PlayerId, published: &Attempt) -> Option<Wish> {
    let mut boards = published.pairs.iter().map(|pair| [pair.white, pair.black]);
    let board = boards.find(|board| board.contains(&player)).map(Wish::Pair);
    board.or(published
        .byes
        .contains(&player)
        .then_some(Wish::Bye(player)))
}

/// "5-2" or "bye 1".
pub(crate) fn place_text(place: Wish) -> Text {
    match place {
        Wish::Pair([white, black]) => Board { white, black }.into(),
        Wish::Bye(player) => msg!("generate-bye", player = player).into(),
    }
}

/// "5-2, 8-7, bye 1".
pub(crate) fn pairing_text(pairing: &Attempt) -> Text {
    let board = |pair: &GivenPair| match pair.has_colours {
        true => place_text(Wish::Pair([pair.white, pair.black])),
        false => [pair.white, pair.black].into(),
    };
    let byes = pairing
        .byes
        .iter()
        .map(|&player| place_text(Wish::Bye(player)));
    Text::List(pairing.pairs.iter().map(board).chain(byes).collect())
}
