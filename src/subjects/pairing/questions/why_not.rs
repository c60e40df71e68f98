//! Name the article that rules out a pair or a bye.

use std::sync::Arc;

use super::PairingKind;
use super::accepted::Answers;
use super::tempting::{placements, tests};
use crate::document::{Article, Message, Section, SolutionStep, msg, paragraph};
use crate::formats::{Fault, fault};
use crate::subject::{
    ARTICLE, Citation, Extent, Field, Form, GuidedStep, Hints, Input, Judged, Kind, Marks, Record,
    Shape, Task, Unsolvable, Value, times,
};
use crate::subjects::pairing::explain::why_not;
use crate::subjects::pairing::grade::{Feedback, Key, reasons, truth};
use crate::subjects::pairing::guide::{article_step, bracket_steps, offered_criteria, unnoted};
use crate::subjects::pairing::round::RoundToPair;
use crate::subjects::pairing::rules::{Misfit, Rule, RuleKind};
use crate::subjects::pairing::solution::{Decision, Refusal};
use crate::tournament::Placement;

static ASKED: Field = Field::new(
    &["pair", "not"],
    "The pair or the bye that is asked about.",
    Shape::Placement,
);

pub(super) static KIND: PairingKind = PairingKind {
    kind: Kind {
        names: &["why_not"],
        about: "Name the rule that rules out a pair or a bye.",
        required: &[&ASKED],
        reply: &[&ARTICLE],
        ..Kind::PLAIN
    },
    pose: |round, given, _| {
        let asked = *given.placement(&ASKED)?;
        Some(Box::new(WhyNot { round, asked }))
    },
    set: |key, topic| {
        let is_fair = |&asked: &Placement| match key.what_if(asked) {
            Ok(Some(why)) => {
                tests(topic, why.objection.rule) && !answers(key, asked, &why).is_arguable()
            }
            _ => false,
        };
        let asked = placements(key, topic).find(is_fair)?;
        Some(Record(vec![(&ASKED, Value::Placement(asked))]))
    },
    unfit_for: Some((RuleKind::Colour, "generate-why-not-colour")),
};

struct WhyNot {
    round: Arc<RoundToPair>,
    asked: Placement,
}

fn answers(key: &Key, asked: Placement, refusal: &Refusal) -> Answers {
    let bracket = refusal.bracket.and_then(|number| key.bracket(number));
    let (bracket, objection) = (bracket.map(Decision::facts), &refusal.objection);
    let is_true = |cited| {
        truth::of_choice(key, bracket.as_ref(), objection, asked.players(), cited).is_some()
    };
    Answers::new(key.edition(), objection.rule, is_true)
}

impl WhyNot {
    fn refusal(&self) -> Result<Option<Refusal>, Unsolvable> {
        self.round.key()?.what_if(self.asked).map_err(|misfit| {
            let reason = misfit.message(self.round.number());
            Unsolvable(Box::new(Section::titled(reason)))
        })
    }
}

impl Task for WhyNot {
    fn name(&self) -> Message {
        msg!(
            "grade-task-why-not",
            round = self.round.number(),
            what = self.asked
        )
    }

    fn wording(&self) -> Message {
        let round = self.round.number();
        match self.asked {
            Placement::Pair([player, other]) => msg!("exercise-ask-why-not", round, player, other),
            Placement::Bye(player) => {
                msg!("exercise-ask-why-no-bye", round, player)
            }
        }
    }

    fn form(&self) -> Form {
        let article = Input::new(
            &ARTICLE,
            msg!("web-why-article"),
            Extent::Single(msg!("web-why-none")),
        );
        Form::new(msg!("exercise-template-why-not"), vec![article])
    }

    fn usual_marks(&self) -> Marks {
        times(Marks::ONE, 2)
    }

    fn flaw(&self, number: usize) -> Option<Fault> {
        Some(match self.round.facts.check(self.asked).err()? {
            Misfit::Twice(_) => fault!("grade-question-self", number),
            Misfit::NoBye => fault!("grade-question-no-bye", number),
            Misfit::Absent(player) | Misfit::Fixed(player) | Misfit::Unknown(player) => {
                fault!("grade-question-absent", number, player)
            }
        })
    }

    fn remark(&self, number: usize) -> Result<Option<Message>, Unsolvable> {
        let is_granted = self.round.key()?.has(self.asked);
        Ok(is_granted.then(|| msg!("lint-granted", number)))
    }

    fn judge(&self, reply: &Record, _: &[Article]) -> Result<Judged, Unsolvable> {
        let (key, cited) = (self.round.key()?, reply.article(&ARTICLE));
        let found = reasons::weigh(key, None, self.asked, cited)?;
        let found = found.map(|found| found.costing_one(cited.is_none()));
        Ok(Feedback::on(key, reply).judged(found.as_slice(), Marks::ONE))
    }

    fn key(&self) -> Result<Record, Unsolvable> {
        let rule = self.refusal()?.map(|refusal| refusal.objection.rule);
        let article = Citation::of(rule, self.round.facts.edition());
        Ok(Record(vec![(&ARTICLE, Value::Article(article))]))
    }

    fn accepted(&self) -> Result<Vec<Article>, Unsolvable> {
        let (key, refusal) = (self.round.key()?, self.refusal()?);
        Ok(refusal.map_or_else(Vec::new, |why| answers(key, self.asked, &why).others()))
    }

    fn solution(&self, _: bool) -> Result<Vec<SolutionStep>, Unsolvable> {
        let mut told = why_not(self.round.key()?, self.asked, self.refusal()?.as_ref());
        (told.blocks).extend(self.also_accepted()?.map(|sentence| paragraph([sentence])));
        Ok(vec![told.blocks.into()])
    }

    /// The brackets down to the one that decides, and then the question itself.
    fn guide(&self) -> Result<Vec<GuidedStep<'_>>, Unsolvable> {
        let (key, refusal) = (self.round.key()?, self.refusal()?);
        let last = refusal.as_ref().map(|own| own.bracket.unwrap_or(0));
        let mut steps = unnoted(bracket_steps(key, last));
        let rule = refusal.as_ref().map(|own| own.objection.rule);
        let offered = (offered_criteria(key, rule), msg!("web-why-none"));
        let told = why_not(key, self.asked, refusal.as_ref()).blocks;
        steps.push(article_step(
            (key, self),
            self.wording(),
            offered,
            rule,
            told,
        ));
        Ok(steps)
    }

    fn hints(&self, reply: &Record, _: &[Article]) -> Result<Hints, Unsolvable> {
        let (key, refusal) = (self.round.key()?, self.refusal()?);
        let step = why_not(key, self.asked, refusal.as_ref()).blocks;
        let (place, rule) = match refusal {
            None => (
                vec![msg!("hint-why-not-pair-first")],
                vec![paragraph([msg!("hint-why-not-maybe-none")])],
            ),
            Some(Refusal {
                objection, bracket, ..
            }) => {
                let place = match bracket {
                    Some(number) => {
                        [key.look_at(number), vec![msg!("hint-why-not-compare")]].concat()
                    }
                    None if objection.rule < Rule::Completion => {
                        vec![msg!("hint-why-not-cards", players = self.asked.players())]
                    }
                    None => vec![msg!("hint-why-not-rest")],
                };
                (place, key.unnumbered_hint(objection.rule))
            }
        };
        let verdict = reply.article(&ARTICLE).map(|_| msg!("hint-why-not-wrong"));
        Ok([
            vec![paragraph(verdict.into_iter().chain(place))],
            rule,
            step,
        ])
    }
}
