//! A value or an order, one step at a time.

use super::VALUE;
use super::compute::{CUT, TERMS, numbers};
use super::published::SpotError;
use super::rank::ORDER;
use crate::document::{Block, Message, Text, msg, paragraph};
use crate::subject::{Asking, GuidedStep, Prompt, Record, Task, Value};
use crate::subjects::tiebreaks::code::Code;
use crate::subjects::tiebreaks::crosstable::Place;
use crate::subjects::tiebreaks::exact::{Exact, is_written_as, shown};
use crate::subjects::tiebreaks::explain::order_text;
use crate::subjects::tiebreaks::rules::Rule;
use crate::subjects::tiebreaks::solve::{Pass, Reading, Solver, Step, Verdict, Working};
use crate::subjects::tiebreaks::standings::Standings;

impl Solver {
    /// Asks for the number that `find` works out. A wrong one gets the mistakes that give it, or else the rule.
    fn ask_number<'a>(
        &'a self,
        rule: Rule,
        code: Code,
        question: Message,
        find: impl Fn(&Solver) -> Option<Exact> + 'a,
    ) -> Option<Prompt<'a>> {
        let right = find(self)?;
        let reply = Record(vec![(&VALUE, Value::Score(shown(right)))]);
        Asking(rule.slug(), question).values(reply, move |reply| {
            let gives = |solver: &Solver| {
                find(solver)
                    .zip(reply.number(&VALUE))
                    .is_some_and(|(own, &given)| is_written_as(own, given))
            };
            if gives(self) || gives(&self.read_as(Reading::Others)) {
                return None;
            }
            let fitting = self.mistaken().filter(|own| gives(&own.1));
            let fitting =
                Vec::from_iter(fitting.map(|(mistake, _)| (mistake, mistake.rule_in(code))));
            Some(
                [
                    self.mistakes_told(msg!("tiebreak-fits", count = fitting.len()), &fitting),
                    self.reminder(rule),
                ]
                .concat(),
            )
        })
    }

    fn reminder(&self, rule: Rule) -> Vec<Block> {
        self.rules_hint(&[], [rule])
    }

    /// Each round's term, each cut, and the result.
    pub(super) fn guide_to_value<'a>(&'a self, working: &'a Working) -> Vec<GuidedStep<'a>> {
        let (place, code, player) = (working.place, working.code, self.line(working.place).player);
        let mut steps = Vec::new();
        for term in &working.terms {
            let (round, result) = (
                term.round,
                self.cell_text(self.line(place).cell(term.round)),
            );
            let find = move |solver: &Solver| Some(solver.working(place, code).term(round)?.value);
            let prompt = self.ask_number(
                term.rule(code),
                code,
                msg!("tiebreak-guide-term", round, result, code, player),
                find,
            );
            let told = vec![Block::Paragraph(self.term_told(working, term))];
            steps.push(GuidedStep::new(msg!("tiebreak-guide-terms"), prompt, told));
        }
        if let Some(last) = steps.last_mut() {
            last.notes = Record(vec![(
                &TERMS,
                numbers(working.terms.iter().map(|term| term.value)),
            )]);
        }
        let mut left = working.terms.clone();
        for cut in &working.cuts {
            let (rule, values) = (
                cut.rule(code),
                Vec::from_iter(left.iter().map(|term| term.value)),
            );
            let options = left.iter().map(|term| {
                msg!(
                    "tiebreak-guide-option",
                    round = term.round,
                    value = shown(term.value)
                )
                .into()
            });
            let Some(right) = left.iter().position(|term| term.round == cut.round) else {
                break;
            };
            // An equal term leaves the same sum.
            let refusal = move |chosen: usize| {
                (values.get(chosen) != values.get(right)).then(|| self.reminder(rule))
            };
            let prompt = Asking(rule.slug(), msg!("tiebreak-guide-cut")).choice(
                options.collect(),
                right,
                refusal,
            );
            steps.push(GuidedStep {
                notes: Record(vec![(&CUT, numbers(working.removed()))]),
                ..GuidedStep::new(
                    msg!("tiebreak-guide-cuts"),
                    prompt,
                    vec![paragraph([self.cut_told(working, cut)])],
                )
            });
            left.remove(right);
        }
        steps.push(GuidedStep {
            notes: Record(Vec::from_iter(
                working
                    .value()
                    .map(|value| (&VALUE, Value::Score(shown(value)))),
            )),
            setting: vec![Block::Table(self.terms_table(working))],
            ..GuidedStep::new(
                VALUE.title(),
                self.ask_value(place, code),
                vec![self.result_told(working)],
            )
        });
        steps
    }

    fn ask_value(&self, place: Place, code: Code) -> Option<Prompt<'_>> {
        let question = msg!(
            "tiebreak-guide-value",
            code,
            player = self.line(place).player
        );
        self.ask_number(code.base.rule(), code, question, move |solver| {
            solver.value(place, code)
        })
    }

    fn value_step(&self, place: Place, code: Code) -> GuidedStep<'_> {
        GuidedStep::new(
            self.named(code),
            self.ask_value(place, code),
            self.told(&self.working(place, code)),
        )
    }

    /// Each sum, whether all have met, and who is placed if they have not.
    fn guide_to_pass(&self, pass: &Pass, code: Code) -> Vec<GuidedStep<'_>> {
        let (heading, mut members) = (Text::from(self.named(code)), pass.members.clone());
        members.sort_by_key(|member| member.place);
        let players = Vec::from_iter(members.iter().map(|member| self.line(member.place).player));
        let counting = if pass.omits_forfeit {
            Rule::EncounterForfeits
        } else {
            Rule::DirectEncounter
        };
        let mut steps = Vec::new();
        for member in members {
            let (player, sum) = (self.line(member.place).player, member.sum);
            let others = Vec::from_iter(players.iter().copied().filter(|&other| other != player));
            let prompt = self.ask_number(
                counting,
                code,
                msg!("tiebreak-guide-sum", player, others),
                move |_| Some(sum),
            );
            let told = vec![paragraph([msg!(
                "tiebreak-guide-has",
                player,
                sum = shown(sum)
            )])];
            steps.push(GuidedStep::new(heading.clone(), prompt, told));
        }
        let (rule, options) = (
            pass.rule(),
            vec![
                msg!("tiebreak-guide-all").into(),
                msg!("tiebreak-guide-not-all").into(),
            ],
        );
        let met = Vec::from_iter(pass.members.iter().map(|member| {
            let met = self
                .table
                .players(&Vec::from_iter(member.against.keys().copied()));
            msg!(
                "tiebreak-guide-met",
                player = self.line(member.place).player,
                met
            )
        }));
        let asking = Asking(
            rule.slug(),
            msg!("tiebreak-guide-all-met", players = players.clone()),
        );
        let prompt = asking.choice(
            options,
            usize::from(pass.verdict != Verdict::AllMet),
            move |_| Some(vec![paragraph(met.clone())]),
        );
        let mut last = GuidedStep::new(heading.clone(), prompt, Vec::new());
        if let Verdict::Leaders(count) = pass.verdict {
            let leaders = self.table.players(&pass.places()[..count.min(1)]);
            let prompt = Asking(rule.slug(), msg!("tiebreak-guide-leader")).players(
                players,
                leaders,
                move |_| self.reminder(rule),
            );
            steps.push(std::mem::replace(
                &mut last,
                GuidedStep::new(heading, prompt, Vec::new()),
            ));
        }
        last.told = self.pass_told(pass, &[]);
        steps.push(last);
        steps
    }
}

impl Standings {
    /// The values or the passes of these steps, and then the players from the top.
    pub(super) fn guide_to_order<'a>(
        &'a self,
        places: &[Place],
        taken: impl Iterator<Item = &'a Step>,
    ) -> Vec<GuidedStep<'a>> {
        let (solver, mut steps, mut reasons) = (&self.solver, Vec::new(), Vec::new());
        for step in taken {
            let code = self.ranking.list[step.column];
            let tied = places
                .iter()
                .filter(|place| code.has_value() && step.group.contains(place));
            steps.extend(tied.map(|&place| solver.value_step(place, code)));
            steps.extend(
                step.passes
                    .iter()
                    .flat_map(|pass| solver.guide_to_pass(pass, code)),
            );
            reasons.extend(self.step_told(step, places));
        }
        let (groups, mut open) = (self.ranking.order_of(places), solver.table.players(places));
        for group in groups.iter().take(groups.len().saturating_sub(1)) {
            let (next, reasons) = (solver.table.players(group), reasons.clone());
            let asking = Asking(
                Rule::Order.slug(),
                msg!("tiebreak-guide-highest", players = open.clone()),
            );
            let prompt = asking.players(open.clone(), next.clone(), move |_| reasons.clone());
            open.retain(|player| !next.contains(player));
            steps.push(GuidedStep::new(ORDER.title(), prompt, Vec::new()));
        }
        let told = vec![paragraph([msg!(
            "tiebreak-order-is",
            order = order_text(solver, &groups)
        )])];
        steps.push(GuidedStep::new(ORDER.title(), None, told));
        steps
    }
}

impl SpotError {
    /// The column that has the error is worked out again, or else the order.
    pub(super) fn guide_to_error(&self) -> Vec<GuidedStep<'_>> {
        let (standings, Some(error)) = (&self.standings, self.errors.first()) else {
            return Vec::new();
        };
        let (solver, ranking, places) = (&standings.solver, &standings.ranking, self.places());
        let mut steps = match error.column {
            Some(column) => Vec::from_iter(
                places
                    .iter()
                    .map(|&place| solver.value_step(place, ranking.list[column])),
            ),
            None => {
                let tied = standings
                    .scoregroups()
                    .into_iter()
                    .find(|group| group.contains(&error.place))
                    .unwrap_or_default();
                let taken = Vec::from_iter(
                    ranking
                        .steps_of(&tied)
                        .filter(|step| !ranking.list[step.column].is_points()),
                );
                standings.guide_to_order(&tied, taken.into_iter())
            }
        };
        let mut wrong = Vec::from_iter(self.errors.iter().map(|own| self.player(own)));
        wrong.dedup();
        let asking = Asking(self.rule(error).slug(), msg!("tiebreak-guide-wrong-lines"));
        let prompt = asking.players(solver.table.players(&places), wrong, |_| {
            vec![paragraph([msg!("tiebreak-guide-compare")])]
        });
        steps.push(GuidedStep {
            setting: Vec::from_iter(self.choices()),
            notes: self.key().unwrap_or_default(),
            ..GuidedStep::new(
                msg!("tiebreak-comparison"),
                prompt,
                vec![paragraph([self.verdict(error)])],
            )
        });
        steps
    }
}
