//! A bracket's reasons one at a time, for an author who chooses which to tell and joins them up.

use super::bracket::BracketExplainer;
use super::exchanges::swap;
use super::passage::Audience;
use super::rejections::{Tried, any_of, grouped, shared, tried};
use super::rivals::{fill_in, missing_rivals};
use super::said::{Reason, Said};
use crate::document::{Block, Message, Text, msg};
use crate::subjects::pairing::rules::{Facts, Rule};
use crate::subjects::pairing::solution::Decision;
use crate::subjects::pairing::trace::{Outline, StageOutline, Turn};
use crate::tournament::PlayerId;

type Pair = [PlayerId; 2];

/// Of more different reasons against one player's opponents, only the rules are given.
const MOST_REASONS: usize = 3;

/// Why some pairs are not made.
pub(crate) struct Argument {
    pub sentences: Vec<Message>,
    /// What else is wrong, where the choice leaves nothing open.
    pub besides: Vec<(Rule, Message)>,
    /// Where the numbers of the PSD come from, if that decides.
    pub reckoning: Option<Message>,
}

/// It remembers what it has been asked, and proves nothing twice.
pub(crate) struct Arguments<'a>(BracketExplainer<'a>);

/// What `tell` makes of one pairing of a bracket. The outline must have its reasons.
pub(crate) fn argued<T>(
    facts: &Facts,
    outline: Outline,
    decision: &Decision,
    tell: impl FnOnce(&Outline, &Arguments) -> T,
) -> T {
    let rivals = missing_rivals(&outline, decision, usize::MAX);
    let outline = &fill_in(outline, &rivals);
    let explainer = BracketExplainer {
        facts,
        outline,
        decision,
        audience: Audience::default(),
        said: &Said::default(),
        said_in_round: &Said::default(),
    };
    tell(outline, &Arguments(explainer))
}

impl From<Vec<Message>> for Argument {
    fn from(sentences: Vec<Message>) -> Argument {
        Argument {
            sentences,
            besides: Vec::new(),
            reckoning: None,
        }
    }
}

impl Arguments<'_> {
    /// Against the opponents whom a player passes over, once the `chosen` pairs are made.
    pub fn against(&self, turn: &Turn, chosen: &[Pair]) -> Vec<Argument> {
        let (tries, said) = (self.0.tries(chosen), self.0.said);
        let (mut known, mut news) = (Vec::new(), Vec::new());
        for one @ (pair, why) in tried(turn.player, &turn.rejected) {
            let case = tries.case(Some(pair), why);
            let reason = tries.unless_barred(&case);
            match &reason {
                None if said.is_barred(pair) => known.push(pair),
                Some(reason) if said.rejects_again(&case.fixed, reason) => known.push(pair),
                _ => news.push((one, reason)),
            }
        }
        let mut groups = grouped(&news, |one| {
            one.1.as_ref().map(|why| (why.rule, &why.claim[..]))
        });
        let is_folded = groups.len() > MOST_REASONS;
        if is_folded {
            groups = grouped(&news, |one| one.1.as_ref().map(|why| (why.rule, &[][..])));
        }
        let known = (!known.is_empty())
            .then(|| vec![msg!("explain-failed-before", pairs = Text::and(known))].into());
        let argument = |(_, group): (_, Vec<&(Tried, Option<Reason>)>)| {
            let all = Vec::from_iter(group.iter().map(|one| one.0));
            match shared(group.iter().filter_map(|one| one.1.as_ref())) {
                None => {
                    let lead = msg!("explain-fails-for", which = failing(&all));
                    [vec![lead], tries.all_barred(&all)].concat().into()
                }
                Some(reason) if is_folded && all.len() > 1 => {
                    let (rule, opponents) = (self.0.facts.named(reason.rule), opponents(&all));
                    vec![msg!(
                        "explain-all-fail",
                        player = turn.player,
                        opponents,
                        rule
                    )]
                    .into()
                }
                Some(reason) => self.because(&all, chosen, &reason),
            }
        };
        known
            .into_iter()
            .chain(groups.into_iter().map(argument))
            .collect()
    }

    fn because(&self, all: &[Tried], chosen: &[Pair], reason: &Reason) -> Argument {
        let (facts, said, (pair, objection)) = (self.0.facts, self.0.said, all[0]);
        let which = failing(all);
        let sentences = match reason.clause.clone() {
            Some(clause) => {
                let claim = msg!(
                    "explain-fails-because",
                    which,
                    clause,
                    article = facts.article(reason.rule)
                );
                [vec![claim], said.show(facts, &reason.evidence)].concat()
            }
            None => [
                vec![msg!("explain-fails", which)],
                said.tell(facts, reason, pair.into()),
            ]
            .concat(),
        };
        let tries = self.0.tries(chosen);
        let case = tries.case(Some(pair), objection);
        let is_whole =
            all.len() == 1 && self.0.bracket().members().len() < 2 * case.fixed.len() + 2;
        let besides = case.later_measures().filter(|_| is_whole);
        let besides = besides.map(|own| {
            (
                own.rule,
                msg!("explain-worse-too", faults = facts.fault_of(own)),
            )
        });
        Argument {
            sentences,
            besides: besides.collect(),
            reckoning: case.psd_entries().filter(|_| all.len() == 1),
        }
    }

    /// Those of the Limbo whom no resident suits, and those for whom no resident is left.
    pub fn limbo<'s>(&self, stage: &'s StageOutline) -> (&'s [PlayerId], &'s [PlayerId]) {
        stage.limbo.split_at(self.0.outranked(stage))
    }

    /// Against the best transposition of the subgroups as they stand.
    pub fn against_transposing(&self, stage: &StageOutline, chosen: &[Pair]) -> Vec<Message> {
        let mut unaltered = stage
            .rejected_exchanges
            .iter()
            .filter(|own| own.0.leaving.is_empty());
        let (tries, name) = (self.0.tries(chosen), msg!("explain-unaltered"));
        let reason = unaltered
            .next()
            .map(|(_, why)| tries.reason(&tries.case(None, why)));
        reason.map_or(Vec::new(), |own| {
            self.0.said.tell(self.0.facts, &own, name.into())
        })
    }

    /// The rules on which the exchanges before the right one fail.
    pub fn against_exchanges(&self, stage: &StageOutline) -> Vec<Message> {
        let mut failed = stage.rejected_exchanges.clone();
        failed.retain(|own| !own.0.leaving.is_empty());
        let sentence = |(rule, group): (Rule, Vec<&(_, _)>)| {
            let rule = self.0.facts.named(rule);
            match group.len() > 2 * MOST_REASONS {
                true => msg!("explain-many-exchanges-fail", count = group.len(), rule),
                false => msg!(
                    "explain-exchanges-fail",
                    swaps = Text::or(group.iter().map(|own| swap(own.0))),
                    rule
                ),
            }
        };
        let more = stage
            .has_unlisted_exchanges
            .then(|| msg!("explain-more-exchanges"));
        let by_rule = grouped(&failed, |(_, why)| why.rule);
        by_rule.into_iter().map(sentence).chain(more).collect()
    }

    /// Why the bracket makes fewer pairs than its size allows, if it does.
    pub fn against_more_pairs(&self) -> Vec<Message> {
        self.0.why_no_more_pairs(&mut Vec::new())
    }

    /// Against a candidate that looks better, if no rejected choice has shown why it is not.
    pub fn against_the_tempting(&self) -> Vec<Message> {
        self.0.why_not_the_tempting(&mut Vec::new())
    }

    /// Why a pairing is dropped after all.
    pub fn against_the_result(&self) -> Vec<Message> {
        self.0.outcome()
    }

    /// The table of who can still meet whom, if a reason has pointed to it.
    pub fn table(&self) -> Vec<Block> {
        match self.0.said.needs_table() {
            true => self.0.said.table(self.0.facts, self.0.bracket()),
            false => Vec::new(),
        }
    }
}

/// "{2,4} fails", for some tries of one player.
fn failing(all: &[Tried]) -> Message {
    let pair @ [player, _] = all[0].0;
    match all.len() {
        1 => msg!("explain-one-fails", pair),
        _ => msg!("explain-several-fail", player, opponents = opponents(all)),
    }
}

fn opponents(all: &[Tried]) -> Text {
    any_of(&Vec::from_iter(all.iter().map(|(pair, _)| pair[1])))
}
