//! The last steps of a question that asks about a pairing. The marking itself judges them.

use super::criteria::skill;
use crate::document::{Article, Block, Message, Text, msg};
use crate::subject::{
    ARTICLE, Asking, Citation, GuidedStep, Record, Task, Value, WRONG, refusal_of,
};
use crate::subjects::pairing::grade::Key;
use crate::subjects::pairing::rules::Rule;
use crate::tournament::{Attempt, Placement, PlayerId};

pub(in crate::subjects::pairing) fn article_step<'a>(
    (key, task): (&'a Key, &'a dyn Task),
    question: Message,
    (offered, none): (Vec<Article>, Message),
    rule: Option<Rule>,
    told: Vec<Block>,
) -> GuidedStep<'a> {
    let citing = |rule| {
        let cited = Citation::of(rule, key.edition());
        Record(vec![(&ARTICLE, Value::Article(cited))])
    };
    let refusal =
        move |cited: Option<Article>| refusal_of(task, citing(cited.and_then(Rule::of_article)));
    let right = rule.map(|rule| rule.in_edition(key.edition()));
    let prompt = Asking(skill(rule), question).article((offered, Some(none)), right, refusal);
    GuidedStep {
        notes: citing(rule),
        players: key.cards.iter().map(|card| card.id).collect(),
        ..GuidedStep::new(msg!("guide-the-question"), prompt, told)
    }
}

/// Which board or bye of a published pairing has the error of the `wrong` players.
pub(in crate::subjects::pairing) fn place_step<'a>(
    (key, task): (&'a Key, &'a dyn Task),
    published: &Attempt,
    wrong: Vec<PlayerId>,
    rule: Option<Rule>,
) -> GuidedStep<'a> {
    let naming = |players: &[PlayerId]| Record(vec![(&WRONG, Value::Players(players.to_vec()))]);
    let places = Vec::from_iter(published.placements());
    let byes = published.byes.iter().map(|&own| Placement::Bye(own).into());
    let options = (published.pairs.iter().map(|&pair| pair.into())).chain(byes);
    let options = Vec::<Text>::from_iter(options.chain([msg!("web-spot-nowhere").into()]));
    let right = match &wrong[..] {
        [] => Some(places.len()),
        // Somebody who was left out is at no board.
        _ => places.iter().position(|own| own.players() == wrong),
    };
    let refusal = move |place: usize| match places.get(place) {
        Some(_) if rule.is_none() => Some(super::said(msg!("grade-published-right"))),
        named => refusal_of(task, naming(named.map_or(&[], Placement::players))),
    };
    let asking = Asking(skill(rule), msg!("web-spot-board"));
    let prompt = right.and_then(|right| asking.choice(options, right, refusal));
    GuidedStep {
        notes: naming(&wrong).without_empty(),
        players: key.cards.iter().map(|card| card.id).collect(),
        ..GuidedStep::new(msg!("guide-the-question"), prompt, Vec::new())
    }
}
