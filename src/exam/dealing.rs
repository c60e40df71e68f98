//! Gives each student a version of one question, so that no answer can be passed along.

use super::blueprint::Wanted;
use super::search::{Searcher, Standard};
use crate::document::{Message, msg};
use crate::exercise::Exercise;
use crate::subject::{Dice, Found, Question, Request};
use crate::subjects::SubjectId;

/// Where the answer is an article, so many are dealt out; and at least so many, at any price.
const ARTICLES: usize = 4;
const FEWEST_ARTICLES: usize = 3;

/// A position for each of `count` students, with the request that it meets.
pub(super) fn generated(
    wanted: &Wanted,
    number: usize,
    count: usize,
    searcher: &mut Searcher,
    dice: &mut Dice,
) -> Result<Vec<(Request, Found)>, Message> {
    let not_found =
        |request: &Request| msg!("exam-not-found", number, topic = request.topic.name.clone());
    // A lone paper has no others to be as hard as.
    if count == 1 && wanted.others.is_empty() {
        let found = searcher
            .any(&wanted.first)
            .ok_or_else(|| not_found(&wanted.first))?;
        return Ok(vec![(wanted.first.clone(), found)]);
    }
    let standards = standards(wanted, count, searcher).map_err(|request| not_found(&request))?;
    let hands = turns(standards.len(), count, dice);
    let mut piles = Vec::new();
    for (place, standard) in standards.iter().enumerate() {
        let needed = hands.iter().filter(|&&own| own == place).count();
        let found = searcher.positions(standard, needed);
        piles.push(
            found
                .ok_or_else(|| not_found(&standard.request))?
                .into_iter(),
        );
    }
    let deal = |place: usize| Some((standards[place].request.clone(), piles[place].next()?));
    Ok(hands.into_iter().filter_map(deal).collect())
}

/// One for each rule that is dealt out, or else the request that nothing met.
fn standards(
    wanted: &Wanted,
    count: usize,
    searcher: &mut Searcher,
) -> Result<Vec<Standard>, Box<Request>> {
    let Wanted {
        subject,
        first,
        others,
        varies,
        ..
    } = wanted;
    let is_varied = *varies
        && others.is_empty()
        && count > 1
        && first.kinds.iter().any(|kind| kind.asks_for_article());
    let variants = match is_varied || !others.is_empty() {
        true => subject.variants(first),
        false => Vec::new(),
    };
    let (roomy, like) = variants.split_first().unzip();
    let own = roomy
        .into_iter()
        .chain([first])
        .find_map(|request| searcher.standard(request, None));
    let mut all = vec![own.ok_or_else(|| first.clone())?];
    for request in others {
        let standard = searcher
            .transferred(&all[0], request)
            .or_else(|| searcher.standard(request, Some(&all[0])))
            .or_else(|| searcher.standard(request, None));
        all.push(standard.ok_or_else(|| request.clone())?);
    }
    let mut like = Vec::from_iter(like.filter(|_| is_varied).unwrap_or_default());
    like.retain(|request| {
        let standard = (all.len() < ARTICLES.min(count))
            .then(|| searcher.transferred(&all[0], request))
            .flatten();
        let is_left = standard.is_none();
        all.extend(standard);
        is_left
    });
    for request in like {
        if all.len() < FEWEST_ARTICLES.min(count) {
            let standard = searcher.standard(request, Some(&all[0]));
            all.extend(standard);
        }
    }
    Ok(all)
}

/// Which of so many `ways` each of `count` students gets. All come about equally often, in an order
/// that cannot be foreseen, and never twice running.
fn turns(ways: usize, count: usize, dice: &mut Dice) -> Vec<usize> {
    let mut all = Vec::new();
    while all.len() < count {
        let mut next = Vec::from_iter(0..ways.max(1));
        dice.shuffle(&mut next);
        if next.first() == all.last() {
            next.reverse();
        }
        all.extend(next);
    }
    all.truncate(count);
    all
}

/// One of the instructor's questions for each of `count` students.
pub(super) fn own(question: &Question, count: usize, dice: &mut Dice) -> Vec<Question> {
    let exercise = Exercise::new(SubjectId::Own, SubjectId::own_setting());
    let posed = exercise.pose_one(question.clone(), 1, None).ok();
    let ways = posed.as_ref().map_or(1, |posed| posed.task.arrangements());
    let places = turns(ways, count, dice);
    let version = |place| {
        let parameters = posed
            .as_ref()
            .and_then(|posed| posed.task.rearranged(place, dice));
        Question {
            parameters: parameters.unwrap_or_else(|| question.parameters.clone()),
            ..question.clone()
        }
    };
    places.into_iter().map(version).collect()
}
