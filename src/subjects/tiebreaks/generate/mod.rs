//! Searches small played events for one in which a rule decides.

mod events;
mod recipes;

use std::ops::RangeInclusive;
use std::sync::Arc;

pub(super) use events::Plan;
pub(super) use recipes::{Contrast, Recipe};

use super::crosstable::Place;
use super::exact::{Exact, whole};
use super::questions::{COMPUTE, RANK, asking_for_order, asking_for_value, publishing};
use super::rules::{Rule, rules_of};
use super::setting::PlayedEvent;
use super::solve::{Ranking, Reading};
use super::standings::Standings;
use crate::document::{Message, msg};
use crate::subject::{Dice, Difficulty, Found, Kind, Profile, Question, Request, Search, Setting};
use crate::tournament::System;

const SWISS_PLAYERS: RangeInclusive<u16> = 6..=20;
const ROUND_ROBIN_PLAYERS: RangeInclusive<u16> = 5..=10;
const MOST_ROUNDS: u16 = 9;

/// How many lines of standings are published.
const LINES: usize = 4;

/// The event that a request asks for.
pub(super) fn plan(request: &Request) -> Result<(Recipe, Plan), Message> {
    let rules = rules_of(request.edition());
    let recipe = Rule::of_article(request.topic.article).and_then(Recipe::of);
    let recipe = recipe.ok_or_else(|| request.not_found())?;
    if !recipe.code.has_value() && request.kinds.contains(&&COMPUTE) {
        return Err(msg!(
            "tiebreak-cannot-compute",
            topic = request.topic.name.clone()
        ));
    }
    let stated = request
        .round
        .or(request.total_rounds)
        .map(|round| u16::from(round.0));
    let level = request.difficulty.unwrap_or(Difficulty::Medium);
    let (players, rounds) = match recipe.system {
        System::Swiss => {
            let (players, rounds) = [(8, 4), (8, 5), (10, 6)][level as usize];
            let players = request
                .players
                .unwrap_or(players.max(stated.unwrap_or(0) + 2));
            let rounds = stated.unwrap_or(rounds.min(players.saturating_sub(2)));
            let fits = SWISS_PLAYERS.contains(&players)
                && (3..=MOST_ROUNDS.min(players - 2)).contains(&rounds);
            fits.then_some((players, rounds))
        }
        System::RoundRobin => {
            let players = request
                .players
                .or(stated.map(|rounds| rounds + 1))
                .unwrap_or([5, 6, 7][level as usize]);
            let rounds = players.saturating_sub(1) | 1;
            let fits =
                ROUND_ROBIN_PLAYERS.contains(&players) && stated.is_none_or(|own| own == rounds);
            fits.then_some((players, rounds))
        }
    }
    .ok_or_else(|| msg!("tiebreak-impossible"))?;
    let list = recipe.list(level == Difficulty::Hard);
    let is_rated = recipe.code.base.needs_ratings();
    Ok((
        recipe,
        Plan {
            system: recipe.system,
            players,
            rounds,
            list,
            rules,
            is_rated,
            has_unplayed: recipe.has_unplayed,
            forfeits: recipe.forfeits(),
        },
    ))
}

pub(super) fn generate(request: &Request, search: Search) -> Result<Found, Message> {
    let (recipe, plan) = plan(request)?;
    let dice = &mut Dice::new(request.seed, request.topic.slug);
    let cost = u64::from(plan.players * plan.rounds);
    for work in (cost..=request.budget).step_by(cost as usize) {
        (search.progress)(work);
        let Some(event) = plan
            .play(dice)
            .and_then(|own| PlayedEvent::new(own, None).ok())
        else {
            continue;
        };
        let finder = Finder {
            recipe,
            standings: &event.standings,
        };
        let asked = request.kinds.iter().map(|kind| finder.question(kind, dice));
        let Some(asked) = asked
            .collect::<Option<Vec<_>>>()
            .filter(|_| finder.is_settled())
        else {
            continue;
        };
        let (questions, answer): (Vec<_>, Vec<_>) = asked.into_iter().unzip();
        let profile = Profile {
            players: Some(plan.players),
            round: None,
            effort: cost as u32,
            difficulty: request.difficulty.unwrap_or(Difficulty::Medium),
            traps: Vec::new(),
            answer: answer.into_iter().collect(),
            facts: event.write(None, None),
        };
        if search.suits.is_none_or(|suits| suits(&profile)) {
            let title = msg!("tiebreak-exercise-title", players = plan.players);
            return Ok(Found {
                setting: Arc::new(event),
                title,
                round: None,
                questions,
                profile,
            });
        }
    }
    Err(request.not_found())
}

/// Looks for questions in one event. Each comes with a text that is the same for like answers.
pub(super) struct Finder<'a> {
    pub recipe: Recipe,
    pub standings: &'a Standings,
}

impl Finder<'_> {
    /// Whether nothing in it turns on an open point.
    fn is_settled(&self) -> bool {
        self.standings.cautions.is_empty()
    }

    fn question(&self, kind: &Kind, dice: &mut Dice) -> Option<(Question, String)> {
        let solver = &self.standings.solver;
        if *kind == RANK {
            let (group, order) = self.tied_group()?;
            return Some((asking_for_order(solver, &group), format!("{order:?}")));
        }
        let mut places = Vec::from_iter(0..solver.table.lines.len());
        dice.shuffle(&mut places);
        let mut misled = places
            .into_iter()
            .filter_map(|place| Some((place, self.wrong_value(place)?)));
        if *kind == COMPUTE {
            let (place, _) = misled.next()?;
            let answer = format!("{:?}", solver.value(place, self.recipe.code));
            return Some((asking_for_value(solver, place, self.recipe.code), answer));
        }
        let (published, place) = match self.recipe.code.has_value() {
            true => {
                misled.find_map(|(place, value)| Some((self.ranking_with(place, value)?, place)))?
            }
            false => (self.misranked()?, self.tied_group()?.0[0]),
        };
        let answer = format!("{place} {:?}", solver.value(place, self.recipe.code));
        Some((
            publishing(
                self.standings,
                &published,
                &self.lines_around(&published, place, dice)?,
            )?,
            answer,
        ))
    }

    /// What overlooking the rule gives, if that is not the right value.
    pub fn wrong_value(&self, place: Place) -> Option<Exact> {
        let (solver, code) = (&self.standings.solver, self.recipe.code);
        let working = solver.working(place, code);
        let wrong = match self.recipe.contrast {
            Contrast::Mistake(mistake) => solver
                .read_as(Reading::Mistaken(mistake))
                .value(place, code),
            Contrast::Code(other) => solver.value(place, other),
            Contrast::Slip => {
                let mut kept = working.kept();
                kept.remove(kept.iter().rposition(|&term| term != whole(0))?);
                working.fold.of(&kept)
            }
        };
        let has_work = working.kept().iter().any(|&term| term != whole(0));
        wrong.filter(|&wrong| has_work && Some(wrong) != working.value())
    }

    /// The ranking of somebody who overlooks the rule.
    fn misranked(&self) -> Option<Ranking> {
        let (solver, list) = (&self.standings.solver, &self.standings.ranking.list);
        match self.recipe.contrast {
            Contrast::Mistake(mistake) => {
                Some(solver.read_as(Reading::Mistaken(mistake)).ranking(list))
            }
            Contrast::Code(other) => {
                let swapped = list.iter().map(|&code| {
                    if code == self.recipe.code {
                        other
                    } else {
                        code
                    }
                });
                Some(solver.ranking(&Vec::from_iter(swapped)))
            }
            Contrast::Slip => None,
        }
    }

    /// Three or four on one score, with an order that has no tie, cannot be guessed from their numbers,
    /// and needs the rule.
    fn tied_group(&self) -> Option<(Vec<Place>, Vec<Place>)> {
        let ranking = &self.standings.ranking;
        let groups = self
            .standings
            .scoregroups()
            .into_iter()
            .filter(|group| (3..=4).contains(&group.len()));
        groups.into_iter().find_map(|group| {
            let order = ranking.order_of(&group);
            let is_used = ranking
                .steps_of(&group)
                .any(|step| ranking.list[step.column] == self.recipe.code && step.parts.len() > 1);
            let is_fit = is_used && order.len() == group.len() && order.concat() != group;
            let has_values = || {
                group.iter().all(|&place| {
                    !self.recipe.code.has_value()
                        || self
                            .standings
                            .solver
                            .value(place, self.recipe.code)
                            .is_some()
                })
            };
            (is_fit
                && has_values()
                && self
                    .misranked()
                    .is_none_or(|other| other.order_of(&group) != order))
            .then(|| (group, order.concat()))
        })
    }

    /// With one wrong value, if that changes its player's rank.
    fn ranking_with(&self, place: Place, value: Exact) -> Option<Ranking> {
        let right = &self.standings.ranking;
        let mut columns = right.columns.clone();
        columns[right
            .list
            .iter()
            .position(|&code| code == self.recipe.code)?][place] = Some(value);
        Some(self.standings.solver.ranking_by(&right.list, columns))
            .filter(|own| own.ranks()[place] != right.ranks()[place])
    }

    /// Neighbouring lines that hold all who have this player's score.
    fn lines_around(
        &self,
        published: &Ranking,
        place: Place,
        dice: &mut Dice,
    ) -> Option<Vec<Place>> {
        let tied = self
            .standings
            .scoregroups()
            .into_iter()
            .find(|group| group.contains(&place))?;
        let order = published.groups.concat();
        let fitting = Vec::from_iter(
            order
                .windows(LINES)
                .filter(|lines| tied.iter().all(|own| lines.contains(own))),
        );
        fitting
            .get(dice.place(fitting.len()))
            .map(|lines| lines.to_vec())
    }
}
