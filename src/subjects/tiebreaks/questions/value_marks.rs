//! Marks a value by its steps: the terms, any cut, and the result.

use super::compute::{CUT, TERMS};
use super::matching::{Given, Matched};
use super::{VALUE, judged, with_weight};
use crate::document::{Block, Message, Section, Text, bullets, msg, paragraph};
use crate::subject::{Finding, FindingKind, Judged, Marks, Record, Weight, times};
use crate::subjects::tiebreaks::exact::{Exact, is_written_as, shown};
use crate::subjects::tiebreaks::explain::value_text;
use crate::subjects::tiebreaks::mistake::Mistake;
use crate::subjects::tiebreaks::rules::Rule;
use crate::subjects::tiebreaks::solve::{Fold, Reading, Solver, Term, Working};
use crate::tournament::Score;

/// Each slip in the terms costs one of these marks. The cut and the result have one each.
const FOR_TERMS: usize = 2;

pub(super) fn marks_of(working: &Working) -> Marks {
    times(
        Marks::ONE,
        FOR_TERMS + usize::from(!working.cuts.is_empty()) + 1,
    )
}

fn gives(value: Option<Exact>, written: Option<Score>) -> bool {
    value
        .zip(written)
        .is_some_and(|(value, written)| is_written_as(value, written))
}

/// The value of these terms without those numbers, if they are among them.
fn without(terms: &[Term], cut: &[Score], fold: Fold) -> Option<Exact> {
    let mut kept = Vec::from_iter(terms.iter().map(|term| term.value));
    for &written in cut {
        kept.remove(
            kept.iter()
                .position(|&value| is_written_as(value, written))?,
        );
    }
    fold.of(&kept)
}

fn sorted(values: impl IntoIterator<Item = Score>) -> Vec<Score> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values
}

struct Marker<'a> {
    solver: &'a Solver,
    right: &'a Working,
    given: Given,
}

/// The right value earns every mark, with or without working.
pub(super) fn judge(solver: &Solver, right: &Working, reply: &Record) -> Judged {
    let numbers = |field| {
        Vec::from_iter(
            reply
                .numbers(field)
                .unwrap_or_default()
                .iter()
                .flatten()
                .copied(),
        )
    };
    let given = Given {
        terms: numbers(&TERMS),
        cut: numbers(&CUT),
        value: reply.number(&VALUE).copied(),
    };
    if given.terms.is_empty() && given.cut.is_empty() && given.value.is_none() {
        return solver.unanswered(&[right.place], marks_of(right));
    }
    judged(
        Marker {
            solver,
            right,
            given,
        }
        .findings(),
        marks_of(right),
    )
}

impl Marker<'_> {
    fn found(
        &self,
        kind: FindingKind,
        rule: Rule,
        marks: usize,
        heading: Message,
        blocks: Vec<Block>,
    ) -> Finding {
        let (lost, words) = (times(Marks::ONE, marks), Section::new(heading, blocks));
        self.solver
            .finding(kind, rule, &[self.right.place], lost, words)
    }

    fn findings(&self) -> Vec<Finding> {
        let Marker {
            solver,
            right,
            given,
        } = self;
        let (code, rule) = (right.code, right.code.base.rule());
        let matched = Matched::new(right, given);
        if gives(right.value(), given.value) {
            let is_odd = !given.terms.is_empty() && matched.slips() > 0;
            return Vec::from_iter(
                is_odd.then(|| with_weight(Weight::Remark, self.wrong_terms(&matched, 0))),
            );
        }
        if gives(
            solver.read_as(Reading::Others).value(right.place, code),
            given.value,
        ) {
            let blocks = vec![paragraph([msg!(
                "tiebreak-other-reading-why",
                value = value_text(right.value())
            )])];
            return vec![with_weight(
                Weight::Remark,
                self.found(
                    FindingKind::Wrong,
                    rule,
                    0,
                    msg!("tiebreak-other-reading"),
                    blocks,
                ),
            )];
        }
        let mistaken = solver
            .mistaken()
            .map(|(mistake, own)| (mistake, own.working(right.place, code)));
        let mistaken =
            Vec::from_iter(mistaken.filter(|(_, own)| {
                given.terms.is_empty() || Matched::new(own, given).slips() == 0
            }));
        let named = |fits: &dyn Fn(&Working) -> bool| -> Vec<(Mistake, Rule)> {
            mistaken
                .iter()
                .filter(|own| fits(&own.1))
                .map(|own| (own.0, own.0.rule_in(code)))
                .collect()
        };
        let giving_value = named(&|own| gives(own.value(), given.value));
        if given.terms.is_empty() {
            return vec![solver.with_mistakes(self.bare_value(&giving_value), &giving_value)];
        }

        // Terms that one mistake accounts for are one slip, however many they are.
        let like = mistaken
            .iter()
            .find(|own| gives(own.1.value(), given.value))
            .or(mistaken.first());
        let like = like
            .filter(|_| matched.slips() > 0)
            .map(|own| Matched::new(&own.1, given));
        let slips = if like.is_some() { 1 } else { matched.slips() };
        let mut findings =
            Vec::from_iter((slips > 0).then(|| self.wrong_terms(&matched, slips.min(FOR_TERMS))));
        let is_sound = like.is_some() || slips <= FOR_TERMS && 2 * slips <= right.terms.len();
        match is_sound {
            true => {
                findings.extend(self.later_steps(&like.unwrap_or(matched), &mistaken, slips > 0))
            }
            false => findings.push(self.wrong_value(
                1 + usize::from(!right.cuts.is_empty()),
                msg!("tiebreak-too-many-slips"),
            )),
        }
        let fitting = if slips > 0 && giving_value.is_empty() {
            named(&|_| true)
        } else {
            giving_value
        };
        let mut findings = findings.into_iter();
        findings
            .next()
            .map(|first| solver.with_mistakes(first, &fitting))
            .into_iter()
            .chain(findings)
            .collect()
    }

    /// A wrong value with no terms. A cut that is right still has its mark.
    fn bare_value(&self, mistakes: &[(Mistake, Rule)]) -> Finding {
        let has_cuts = !self.right.cuts.is_empty();
        let is_cut_right =
            sorted(self.given.cut.clone()) == sorted(self.right.removed().into_iter().map(shown));
        let mut found = self.wrong_value(
            FOR_TERMS + 1 + usize::from(has_cuts && !is_cut_right),
            msg!("tiebreak-no-working"),
        );
        if let Some(words) = found.words.as_mut().filter(|_| mistakes.is_empty()) {
            words.blocks.extend(self.solver.told(self.right));
        } else if let Some(words) = found.words.as_mut() {
            words.blocks.extend(
                [
                    self.solver.terms_told(self.right),
                    self.solver.cuts_told(self.right),
                ]
                .concat(),
            );
        }
        found
    }

    fn wrong_value(&self, marks: usize, why: Message) -> Finding {
        let (code, right) = (self.right.code, value_text(self.right.value()));
        let heading = match self.given.value {
            Some(given) => msg!("tiebreak-wrong-value", code, right, given),
            None => msg!("tiebreak-no-result", code, right),
        };
        self.found(
            FindingKind::Wrong,
            code.base.rule(),
            marks,
            heading,
            vec![paragraph([why])],
        )
    }

    fn wrong_terms(&self, matched: &Matched, marks: usize) -> Finding {
        let (solver, right) = (self.solver, self.right);
        let rule = matched
            .missed
            .first()
            .map_or(right.code.base.rule(), |term| term.rule(right.code));
        let mut blocks = Vec::new();
        if !matched.strays.is_empty() {
            blocks.push(paragraph([msg!(
                "tiebreak-strays",
                numbers = Text::and(matched.strays.iter().copied())
            )]));
        }
        let told = matched
            .missed
            .iter()
            .map(|term| solver.term_told(right, term));
        match matched.missed.is_empty() {
            true => blocks.push(Block::Table(solver.terms_table(right))),
            false => blocks.extend([
                paragraph([msg!("tiebreak-missed", count = matched.missed.len())]),
                bullets(told),
            ]),
        }
        self.found(
            FindingKind::Working,
            rule,
            marks,
            msg!("tiebreak-wrong-terms"),
            blocks,
        )
    }

    /// The cut and the result, judged by the candidate's own terms.
    fn later_steps(
        &self,
        matched: &Matched,
        mistaken: &[(Mistake, Working)],
        has_slipped: bool,
    ) -> Vec<Finding> {
        let Marker {
            solver,
            right,
            given,
        } = self;
        let own = Working {
            cuts: solver.cuts(&matched.own, right.code),
            terms: matched.own.clone(),
            ..(*right).clone()
        };
        let due = sorted(own.removed().into_iter().map(shown));
        let follows = |cut: &Vec<Score>| gives(without(&own.terms, cut, own.fold), given.value);
        let stated = [&given.cut, &matched.omitted]
            .into_iter()
            .find(|cut| !cut.is_empty() && !right.cuts.is_empty());
        let by_mistakes = mistaken
            .iter()
            .map(|own| sorted(own.1.removed().into_iter().map(shown)));
        let singly = own.terms.iter().map(|term| vec![shown(term.value)]);
        let mut others = [Vec::new()].into_iter().chain(by_mistakes).chain(singly);
        let cut = match stated {
            Some(cut) => Some(sorted(cut.clone())),
            None if right.cuts.is_empty() || follows(&due) => Some(due.clone()),
            None => others.find(follows),
        };
        let mut findings = Vec::new();
        if cut.as_ref() != Some(&due) {
            let said = match &cut {
                None => msg!("tiebreak-cut-unseen"),
                Some(cut) if cut.is_empty() => msg!("tiebreak-cut-none"),
                Some(cut) if stated.is_some() => {
                    msg!("tiebreak-cut-stated", cut = Text::and(cut.clone()))
                }
                Some(cut) => msg!("tiebreak-cut-implied", cut = Text::and(cut.clone())),
            };
            let own_due =
                has_slipped.then(|| msg!("tiebreak-cut-due", cut = Text::and(due.clone())));
            let mut blocks = vec![paragraph([said].into_iter().chain(own_due))];
            blocks.extend(solver.cuts_told(right).into_iter().filter(|_| !has_slipped));
            let rule = own
                .cuts
                .first()
                .map_or(Rule::CutOne, |first| first.rule(right.code));
            findings.push(self.found(
                FindingKind::Working,
                rule,
                1,
                msg!("tiebreak-wrong-cut"),
                blocks,
            ));
        }
        let cut = cut.unwrap_or(due);
        findings.push(match without(&own.terms, &cut, own.fold) {
            _ if follows(&cut) => with_weight(
                Weight::FollowOn,
                self.wrong_value(0, msg!("tiebreak-follows")),
            ),
            Some(value) if has_slipped || !findings.is_empty() => {
                self.wrong_value(1, msg!("tiebreak-own-terms-give", value = shown(value)))
            }
            None => self.wrong_value(1, msg!("tiebreak-does-not-follow")),
            Some(_) => {
                let mut found = self.wrong_value(1, msg!("tiebreak-terms-right"));
                found
                    .words
                    .iter_mut()
                    .for_each(|words| words.blocks.push(solver.result_told(right)));
                found
            }
        });
        findings
    }
}
