//! Say which players a published pairing treats wrongly, and under which article.

use std::sync::{Arc, OnceLock};

use super::PairingKind;
use super::accepted::Answers;
use super::tempting::{granting, placements, tests, with_colours_reversed};
use crate::document::{Article, Block, Message, SolutionStep, msg, paragraph};
use crate::subject::{
    ARTICLE, Citation, Extent, Field, FindingKind, Form, GuidedStep, Hints, Input, Judged, Kind,
    Marks, Record, Scheme, Shape, Task, Unsolvable, Value, WRONG, Weight, entries_of, times,
};
use crate::subjects::pairing::grade::diagnosis::{self, Cause, Diagnosis, RightPart};
use crate::subjects::pairing::grade::truth::{self, Truth};
use crate::subjects::pairing::grade::{Difference, Feedback, Key, difference_in_full};
use crate::subjects::pairing::guide::{
    article_step, bracket_steps, colour_steps, offered_colour_rules, offered_criteria, order_step,
    place_step, unnoted,
};
use crate::subjects::pairing::round::RoundToPair;
use crate::subjects::pairing::rules::{Rule, RuleKind, Teachable};
use crate::subjects::pairing::solution::Unpairable;
use crate::tournament::{Attempt, Pairing, Placement, PlayerId};

static PUBLISHED: Field = Field::new(
    &["published", "pairings"],
    "The pairing that was published.",
    Shape::Boards,
);

pub(super) static KIND: PairingKind = PairingKind {
    kind: Kind {
        names: &["spot_error", "spot", "spot_the_error"],
        about: "Find the first mistake in a pairing.",
        required: &[&PUBLISHED],
        reply: &[&WRONG, &ARTICLE],
        ..Kind::PLAIN
    },
    pose: |round, given, rubric| {
        let published = given.boards(&PUBLISHED)?.clone();
        Some(Box::new(SpotError {
            round,
            published,
            scheme: rubric.scheme,
            errors: OnceLock::new(),
        }))
    },
    set: |key, topic| {
        Some(Record(vec![(
            &PUBLISHED,
            Value::Boards(with_error(key, topic)?),
        )]))
    },
    unfit_for: Some((RuleKind::Completion, "generate-spot-completion")),
};

struct SpotError {
    round: Arc<RoundToPair>,
    published: Attempt,
    scheme: Scheme,
    errors: OnceLock<Result<Option<Difference>, Unpairable>>,
}

/// A whole pairing with one mistake, against the topic. All that follows from it is right.
fn with_error(key: &Key, topic: Teachable) -> Option<Attempt> {
    // The article must also be the reason against the one board that the student points to.
    let fair = |wrong: Pairing| {
        let errors = difference_in_full(key, Attempt::from(&wrong)).ok()??;
        let [error] = Vec::from_iter(errors.mistakes())[..] else {
            return None;
        };
        let rule = error.rule.filter(|&rule| tests(topic, rule))?;
        let is_fair = match key.what_if(place_of(error, &errors.recorded)?).ok()? {
            Some(refusal) => refusal.objection.rule == rule,
            None => rule.kind() == RuleKind::Colour,
        };
        (is_fair && !answers(key, &errors)?.is_arguable()).then_some(errors.recorded)
    };
    match topic.rule().kind() {
        RuleKind::Colour => fair(with_colours_reversed(key, topic)?),
        _ => placements(key, topic).find_map(|wrong| fair(granting(key, wrong, topic)?)),
    }
}

fn answers(key: &Key, Difference { findings, .. }: &Difference) -> Option<Answers> {
    let is_true = |cited| findings.iter().any(|e| breach(key, e, cited).is_some());
    Some(Answers::new(
        key.edition(),
        findings.first()?.rule?,
        is_true,
    ))
}

/// The board or the bye at which an error is made.
fn place_of(error: &Diagnosis, published: &Attempt) -> Option<Placement> {
    let own = entries_of(published).find(|&(entry, _)| error.entry == Some(entry));
    own.map(|(_, placement)| placement)
}

impl SpotError {
    fn errors(&self) -> Result<(&Key, Option<&Difference>), Unpairable> {
        let key = self.round.key()?;
        let errors = self
            .errors
            .get_or_init(|| difference_in_full(key, self.published.clone()));
        Ok((key, errors.as_ref().map_err(Clone::clone)?.as_ref()))
    }

    /// What is wrong with the published pairing.
    fn told(&self) -> Result<Vec<Block>, Unpairable> {
        Ok(match self.errors()? {
            (_, None) => vec![paragraph([msg!("grade-published-right")])],
            (key, Some(errors)) => [
                vec![paragraph([msg!("grade-published-wrong")])],
                errors.blocks(key),
            ]
            .concat(),
        })
    }

    /// The article counts one, and so do the players.
    fn diagnose(&self, reply: &Record) -> Result<Vec<Diagnosis>, Unpairable> {
        let (key, errors) = self.errors()?;
        let errors = errors.map_or(&[][..], |errors| &errors.findings);
        let (article, named) = (
            reply.article(&ARTICLE),
            reply.players(&WRONG).unwrap_or_default(),
        );
        let finding = |cause, weight, is_blank| {
            let players = errors
                .first()
                .map_or(Vec::new(), |root| root.players.clone());
            let mut found =
                Diagnosis::new(FindingKind::Working, Rule::RoundPairing, players, cause);
            found.rule = errors.first().and_then(|root| root.rule);
            found.weighing(weight).costing_one(is_blank)
        };
        let miscited = |truth: Option<Truth>| {
            let weight = truth::weight(truth.as_ref());
            finding(
                Cause::SpottedRule(article.cloned(), truth),
                weight,
                article.is_none(),
            )
        };
        let Some(root) = errors.first() else {
            let found = Diagnosis {
                lost: times(Marks::ONE, 2),
                ..miscited(None)
            };
            return Ok(Vec::from_iter(
                (article != Some(&Citation::Nothing)).then_some(found),
            ));
        };
        let cited = article.and_then(|cited| cited.rule(key.edition()));
        let truth = |error: &Diagnosis| breach(key, error, cited?);
        let is_cited = |error: &&Diagnosis| truth(error).is_some();
        let mut meant = std::iter::once(root).chain(errors.iter().filter(is_cited));
        let is_placed = meant.any(|error| self.points_at(key, errors, error, named));
        let mut findings = Vec::new();
        if !(root.rule.zip(cited)).is_some_and(|(rule, cited)| truth::is_alike(rule, cited)) {
            let found = miscited(errors.iter().find_map(truth));
            let right_part = match found.is_mistake() {
                true => is_placed.then_some(RightPart::Place),
                false => Some(RightPart::Reason),
            };
            findings.push(Diagnosis {
                right_part,
                ..found
            });
        }
        if !is_placed {
            let cause = Cause::SpottedPlayers(named.to_vec());
            findings.push(Diagnosis {
                right_part: (!findings.iter().any(Diagnosis::is_mistake))
                    .then_some(RightPart::Article),
                ..finding(cause, Weight::Mistake, named.is_empty())
            });
        }
        diagnosis::sort(&mut findings);
        Ok(findings)
    }

    /// Whether some of the named players have a part in this error, and all are wrongly treated.
    fn points_at(
        &self,
        key: &Key,
        errors: &[Diagnosis],
        error: &Diagnosis,
        named: &[PlayerId],
    ) -> bool {
        let is_wronged = |player: &PlayerId| {
            errors.iter().any(|error| {
                let place = place_of(error, &self.published);
                error.players.contains(player)
                    || place.is_some_and(|p| p.players().contains(player))
            })
        };
        let has_part = |player: &PlayerId| {
            error.players.contains(player)
                || matches!(&error.cause, Cause::Slip(slip) if slip.bracket.members().contains(player))
        };
        // One error upsets many players, so any two of them would often be hit by a guess.
        let is_guess = self.scheme == Scheme::Fair
            && <[PlayerId; 2]>::try_from(named).is_ok_and(|two| {
                let pair = Placement::Pair(two);
                !key.has(pair)
                    && !self.published.placements().any(|own| own.is_like(pair))
                    && !two.iter().all(|player| error.players.contains(player))
            });
        !is_guess && named.iter().any(has_part) && named.iter().all(is_wronged)
    }
}

/// How an error breaks the cited rule, if it does.
fn breach(key: &Key, error: &Diagnosis, cited: Rule) -> Option<Truth> {
    let players = &error.players;
    match &error.cause {
        Cause::Illegal(objection) => truth::of_choice(key, None, objection, players, cited),
        // A legal pair breaks no absolute criterion, whatever it leads to.
        Cause::Slip(_) if cited.kind() == RuleKind::Absolute => None,
        Cause::Slip(slip) => {
            truth::in_objection(key, Some(&slip.bracket), &slip.objection, players, cited)
        }
        Cause::Consequence(_) => None,
        _ => (error.rule == Some(cited)).then(|| Truth::Concerns(players.clone())),
    }
}

impl Task for SpotError {
    fn name(&self) -> Message {
        msg!("grade-task-spot", round = self.round.number())
    }

    fn wording(&self) -> Message {
        msg!("exercise-ask-spot", round = self.round.number())
    }

    fn form(&self) -> Form {
        let inputs = vec![
            Input::new(
                &WRONG,
                msg!("web-spot-board"),
                Extent::Among(self.published.clone()),
            ),
            Input::new(
                &ARTICLE,
                msg!("web-spot-article"),
                Extent::Single(msg!("web-spot-none")),
            ),
        ];
        Form::new(
            msg!("exercise-template-spot", round = self.round.number()),
            inputs,
        )
    }

    fn usual_marks(&self) -> Marks {
        times(Marks::ONE, 4)
    }

    fn remark(&self, number: usize) -> Result<Option<Message>, Unsolvable> {
        Ok(
            match self
                .errors()?
                .1
                .map_or(0, |errors| errors.mistakes().count())
            {
                0 => Some(msg!("lint-no-error", number)),
                1 => None,
                count => Some(msg!("lint-several-errors", number, count)),
            },
        )
    }

    fn judge(&self, reply: &Record, _: &[Article]) -> Result<Judged, Unsolvable> {
        let found = self.diagnose(reply)?;
        let mut judged =
            Feedback::on(self.round.key()?, reply).judged(&found, times(Marks::ONE, 2));
        if !found.is_empty() {
            judged.closing = self.told()?;
        }
        Ok(judged)
    }

    fn key(&self) -> Result<Record, Unsolvable> {
        let (key, errors) = self.errors()?;
        let root = errors.and_then(|errors| errors.findings.first());
        let wrong = root.map_or(Vec::new(), |root| {
            place_of(root, &self.published).map_or(root.players.clone(), |p| p.players().to_vec())
        });
        let article = Citation::of(root.and_then(|root| root.rule), key.edition());
        Ok(Record(vec![
            (&WRONG, Value::Players(wrong)),
            (&ARTICLE, Value::Article(article)),
        ])
        .without_empty())
    }

    fn accepted(&self) -> Result<Vec<Article>, Unsolvable> {
        let (key, errors) = self.errors()?;
        let answers = errors.and_then(|errors| answers(key, errors));
        Ok(answers.as_ref().map_or_else(Vec::new, Answers::others))
    }

    fn solution(&self, _: bool) -> Result<Vec<SolutionStep>, Unsolvable> {
        let mut told = self.told()?;
        told.extend(self.also_accepted()?.map(|sentence| paragraph([sentence])));
        Ok(vec![told.into()])
    }

    /// The round is paired, and then held against the one that was published.
    fn guide(&self) -> Result<Vec<GuidedStep<'_>>, Unsolvable> {
        let (key, errors) = self.errors()?;
        let mut steps = bracket_steps(key, None);
        steps.extend(colour_steps(key));
        steps.push(order_step(key, None));
        let mut steps = unnoted(steps);
        let rule = errors.and_then(|all| all.findings.first()?.rule);
        let wrong = self.key()?.players(&WRONG).unwrap_or_default().to_vec();
        steps.push(place_step((key, self), &self.published, wrong, rule));
        let mut offered = offered_criteria(key, rule);
        offered.extend(offered_colour_rules(key));
        offered.sort();
        offered.dedup();
        let (question, offered) = (msg!("web-spot-article"), (offered, msg!("web-spot-none")));
        steps.push(article_step(
            (key, self),
            question,
            offered,
            rule,
            self.told()?,
        ));
        Ok(steps)
    }

    fn hints(&self, reply: &Record, _: &[Article]) -> Result<Hints, Unsolvable> {
        let (key, errors) = self.errors()?;
        let Some((errors, error)) = errors.and_then(|all| Some((all, all.findings.first()?)))
        else {
            let [lead, check] = [msg!("hint-spot-method"), msg!("hint-spot-maybe-none")];
            return Ok([
                vec![paragraph([lead])],
                vec![paragraph([check])],
                self.told()?,
            ]);
        };
        let cited = reply
            .article(&ARTICLE)
            .and_then(|cited| cited.rule(key.edition()));
        let verdict = match self
            .diagnose(reply)?
            .iter()
            .filter(|f| f.is_mistake())
            .count()
        {
            _ if reply.is_blank() => msg!("hint-spot-method"),
            1 if cited.is_some() && cited == error.rule => msg!("hint-spot-article-right"),
            1 => msg!("hint-spot-half-right"),
            _ => msg!("hint-spot-neither-right"),
        };
        let place = match (error.kind, error.bracket()) {
            (FindingKind::Colour, _) => vec![msg!("hint-spot-colours")],
            (FindingKind::BoardOrder, _) => vec![msg!("hint-spot-boards")],
            (_, Some(number)) => key.look_at(number),
            (_, None) => vec![msg!("hint-spot-form")],
        };
        let rule = key.unnumbered_hint(error.rule.unwrap_or(Rule::RoundPairing));
        Ok([
            vec![paragraph([vec![verdict], place].concat())],
            rule,
            errors.feedback(key).alone(error),
        ])
    }
}
