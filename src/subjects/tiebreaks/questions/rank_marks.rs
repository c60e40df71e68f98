//! Marks an order by its steps: the values, and what follows from them.

use super::rank::{ORDER, RankGroup};
use super::{judged, with_weight};
use crate::document::{Block, Section, Text, msg, paragraph};
use crate::subject::{Finding, FindingKind, Judged, Marks, Record, Weight, share, times};
use crate::subjects::tiebreaks::crosstable::Place;
use crate::subjects::tiebreaks::exact::{exact, is_written_as};
use crate::subjects::tiebreaks::explain::value_text;
use crate::subjects::tiebreaks::mistake::Mistake;
use crate::subjects::tiebreaks::rules::Rule;
use crate::subjects::tiebreaks::solve::{Ranking, Reading, Solver};
use crate::tournament::{PlayerId, Score};

pub(super) const MARKS: Marks = Marks::from_hundredths(400);
/// Each slip in the values costs one of these marks. The order has the rest.
const FOR_VALUES: usize = 2;

/// One value of a candidate's working.
#[derive(Clone, Copy)]
struct Written {
    column: usize,
    place: Place,
    value: Score,
}

impl Written {
    fn is_in(&self, ranking: &Ranking) -> bool {
        ranking.columns[self.column][self.place]
            .is_some_and(|value| is_written_as(value, self.value))
    }
}

struct Marker<'a> {
    task: &'a RankGroup,
    solver: &'a Solver,
    right: &'a Ranking,
    values: Vec<Written>,
    /// The players of the group, if each is named once.
    order: Option<Vec<Place>>,
    named: &'a [PlayerId],
}

/// The right order earns every mark, with or without working.
pub(super) fn judge(task: &RankGroup, reply: &Record) -> Judged {
    let (solver, right) = (&task.standings.solver, &task.standings.ranking);
    let mut values = Vec::new();
    for (field, column) in task.steps() {
        let numbers = reply.numbers(field).unwrap_or_default();
        // A shorter row is for those alone who are still tied.
        let whose = Some(task.tied_at(right, column)).filter(|tied| tied.len() == numbers.len());
        let row = whose
            .unwrap_or_else(|| task.places.clone())
            .into_iter()
            .zip(numbers);
        values.extend(row.filter_map(|(place, &value)| {
            Some(Written {
                column,
                place,
                value: value?,
            })
        }));
    }
    let named = reply.players(&ORDER).unwrap_or_default();
    if named.is_empty() && values.is_empty() {
        return solver.unanswered(&task.places, MARKS);
    }
    let places: Option<Vec<Place>> = named
        .iter()
        .map(|&player| solver.table.place(player))
        .collect();
    let order =
        places.map(|all| Vec::from_iter(all.into_iter().filter(|own| task.places.contains(own))));
    let order = order.filter(|own| {
        own.len() == task.places.len() && task.places.iter().all(|place| own.contains(place))
    });
    judged(
        Marker {
            task,
            solver,
            right,
            values,
            order,
            named,
        }
        .findings(),
        MARKS,
    )
}

impl Marker<'_> {
    /// How many of the candidate's places a ranking does not allow.
    fn misplaced(&self, ranking: &Ranking) -> usize {
        let Some(order) = &self.order else {
            return self.task.places.len();
        };
        let groups = ranking.order_of(&self.task.places);
        let allowed = groups
            .iter()
            .flat_map(|group| std::iter::repeat_n(group, group.len()));
        order
            .iter()
            .zip(allowed)
            .filter(|(place, group)| !group.contains(place))
            .count()
    }

    fn findings(&self) -> Vec<Finding> {
        let Marker {
            task,
            solver,
            right,
            ..
        } = *self;
        let wrong = Vec::from_iter(self.values.iter().copied().filter(|own| !own.is_in(right)));
        if self.misplaced(right) == 0 {
            return Vec::from_iter(
                (!wrong.is_empty())
                    .then(|| with_weight(Weight::Remark, self.wrong_values(&wrong, 0))),
            );
        }
        if self.misplaced(&solver.read_as(Reading::Others).ranking(&right.list)) == 0 {
            let words = Section::new(
                msg!("tiebreak-other-reading"),
                vec![paragraph([task.right_order()])],
            );
            return vec![with_weight(
                Weight::Remark,
                solver.finding(
                    FindingKind::Wrong,
                    Rule::Order,
                    &task.places,
                    Marks::ZERO,
                    words,
                ),
            )];
        }
        let mut columns = right.columns.clone();
        wrong
            .iter()
            .for_each(|own| columns[own.column][own.place] = Some(exact(own.value)));
        let own = solver.ranking_by(&right.list, columns);
        let has_values = task
            .steps()
            .iter()
            .any(|step| !task.tied_at(right, step.1).is_empty());
        let mistakes = self.mistakes(!wrong.is_empty());

        // Values that one mistake accounts for are one slip, however many they are.
        let slips = if mistakes.is_empty() {
            wrong.len()
        } else {
            wrong.len().min(1)
        };
        let is_given = |column, place| {
            self.values
                .iter()
                .any(|own| (own.column, own.place) == (column, place))
        };
        let lacks = |step: &(_, usize)| {
            task.tied_at(right, step.1)
                .iter()
                .filter(|&&place| {
                    task.tied_at(&own, step.1).contains(&place) && !is_given(step.1, place)
                })
                .count()
        };
        let unshown: usize = task.steps().iter().map(lacks).sum();
        let for_values = if has_values { FOR_VALUES } else { 0 };
        let for_slips = slips.min(for_values);
        let mut findings =
            Vec::from_iter((slips > 0).then(|| self.wrong_values(&wrong, for_slips)));

        let is_sound = !mistakes.is_empty() || 2 * slips <= self.values.len();
        // Values that leave players tied bear out no order of them.
        let is_decided = own.order_of(&task.places).len() >= right.order_of(&task.places).len();
        let misplaced = match is_sound && is_decided {
            true => self.misplaced(&own).min(self.misplaced(right)),
            false => self.misplaced(right),
        };
        let for_order = share(
            MARKS - times(Marks::ONE, for_values),
            misplaced as i32,
            task.places.len() as i32,
        );
        let lost = for_order + times(Marks::ONE, unshown.min(for_values - for_slips));
        findings.push(self.wrong_order(lost, misplaced == 0, unshown > 0));
        let mut findings = findings.into_iter();
        findings
            .next()
            .map(|first| solver.with_mistakes(first, &mistakes))
            .into_iter()
            .chain(findings)
            .collect()
    }

    /// Those that give all the values written and, if these are right, exactly the order too.
    fn mistakes(&self, has_wrong_values: bool) -> Vec<(Mistake, Rule)> {
        let groups = |ranking: &Ranking| ranking.order_of(&self.task.places).len();
        let fitting = self.solver.mistaken().filter_map(|(mistake, solver)| {
            let ranking = solver.ranking(&self.right.list);
            let has_order = self.misplaced(&ranking) == 0 && groups(&ranking) >= groups(self.right);
            let fits = self.values.iter().all(|own| own.is_in(&ranking))
                && (has_wrong_values || has_order);
            let differs = |&at: &usize| {
                self.task
                    .places
                    .iter()
                    .any(|&place| ranking.columns[at][place] != self.right.columns[at][place])
            };
            let list = &self.right.list;
            let code = (0..list.len())
                .find(differs)
                .or(list.iter().position(|code| !code.has_value()));
            fits.then(|| {
                (
                    mistake,
                    code.map_or(mistake.rule(), |at| mistake.rule_in(list[at])),
                )
            })
        });
        fitting.collect()
    }

    fn wrong_values(&self, wrong: &[Written], marks: usize) -> Finding {
        let (solver, list) = (self.solver, &self.right.list);
        let mut blocks = Vec::new();
        for own in wrong {
            let working = solver.working(own.place, list[own.column]);
            let (player, right) = (solver.line(own.place).player, value_text(working.value()));
            blocks.push(paragraph([msg!(
                "tiebreak-wrong-value-of",
                code = working.code,
                player,
                right,
                given = own.value
            )]));
            blocks.extend(
                (!working.terms.is_empty()).then(|| Block::Table(solver.terms_table(&working))),
            );
            blocks.extend(solver.cuts_told(&working));
        }
        let places = Vec::from_iter(
            self.task
                .places
                .iter()
                .copied()
                .filter(|&place| wrong.iter().any(|own| own.place == place)),
        );
        let rule = wrong
            .first()
            .map_or(Rule::Order, |own| list[own.column].base.rule());
        let words = Section::new(msg!("tiebreak-wrong-values", count = wrong.len()), blocks);
        solver.finding(
            FindingKind::Working,
            rule,
            &places,
            times(Marks::ONE, marks),
            words,
        )
    }

    fn wrong_order(&self, lost: Marks, follows: bool, lacks_values: bool) -> Finding {
        let Marker {
            task,
            solver,
            right,
            ..
        } = *self;
        let players = solver.table.players(&task.places);
        let lead = [
            self.order
                .is_none()
                .then(|| msg!("tiebreak-each-once", players)),
            follows.then(|| msg!("tiebreak-order-follows")),
            lacks_values.then(|| msg!("tiebreak-values-unshown")),
        ];
        let lead = Vec::from_iter(lead.into_iter().flatten());
        let mut blocks = Vec::from_iter((!lead.is_empty()).then(|| paragraph(lead)));
        blocks.extend(
            task.taken()
                .filter(|_| !follows)
                .flat_map(|step| task.standings.step_told(step, &task.places)),
        );
        blocks
            .extend((follows || task.taken().count() > 1).then(|| paragraph([task.right_order()])));
        let heading = match self.named.is_empty() {
            true => msg!("tiebreak-no-order"),
            false => msg!(
                "tiebreak-wrong-order",
                given = Text::list(self.named.iter().copied())
            ),
        };
        // The rule is that of the first two who stand the wrong way round.
        let ranks = right.ranks();
        let swapped = self
            .order
            .iter()
            .flat_map(|order| order.windows(2))
            .find(|two| ranks[two[0]] > ranks[two[1]]);
        let deciding = swapped.and_then(|two| task.standings.deciding(&[two[0], two[1]]));
        let rule = deciding.map_or(Rule::Order, |step| right.list[step.column].base.rule());
        let found = solver.finding(
            FindingKind::Wrong,
            rule,
            &task.places,
            lost,
            Section::new(heading, blocks),
        );
        match () {
            _ if self.order.is_none() && !self.named.is_empty() => Finding {
                problem: Some("unclear"),
                ..found
            },
            _ if lost == Marks::ZERO => with_weight(Weight::FollowOn, found),
            _ => found,
        }
    }
}
