//! The schedule with its reasons, or the standings.

mod fairness;
mod pictures;
mod reasons;
mod standings;

use super::construction::Construction;
use super::results::{Outcome, UNFINISHED};
use super::rings::Rings;
use super::roster::{Player, Roster};
use super::schedule::{Game, Schedule};
use super::side::Side;
use super::{Evening, Plan};
use crate::document::{Block, Document, Message, Section, Table, Text, code, msg, paragraph};

pub(super) use pictures::ring_picture;

impl Evening {
    /// What to read on a screen: the standings if there are results, and otherwise the schedule.
    pub fn report(&self) -> Document {
        self.report_section().into()
    }

    pub(super) fn report_section(&self) -> Section {
        match &self.plan {
            _ if self.has_standings() => self.standings_report(),
            Plan::Walking(construction, schedule) => self.walk_report(construction, schedule),
            Plan::Rings(rings) => self.rings_report(rings),
        }
    }

    fn title(&self) -> Message {
        let players = self.roster.len();
        match self.plan {
            Plan::Walking(..) => msg!("roundchess-title", players),
            Plan::Rings(_) => msg!("roundchess-rings-title", players),
        }
    }

    fn walk_report(&self, construction: &Construction, schedule: &Schedule) -> Section {
        let (roster, games) = (&self.roster, schedule.games());
        let mut report = Section::titled(self.title());
        let [first, second] = [0, 1].map(|start| roster.name(Player(start)));
        let boards = roster.len();
        let start = msg!("roundchess-start", boards, first, second);
        report.paragraph(start);
        report.paragraph(match &schedule.walk {
            Some(walk) => msg!("roundchess-steps", steps = code(walk.notation())),
            None => msg!("roundchess-own-routes"),
        });
        if let Construction::Given(verdict) = construction {
            report.push(reasons::judgement(roster, verdict, schedule));
        }
        let is_playable = self.is_playable();
        if is_playable {
            let model = construction.model();
            report.push(pictures::walk_picture(roster, schedule, model));
        }
        let order = paragraph([msg!("roundchess-move-order")]);
        let table = boards_table(roster, &games, &[]);
        report.section(msg!("roundchess-boards"), vec![order, table]);
        if schedule.walk.is_none() {
            let table = routes_table(roster, schedule);
            report.section(msg!("roundchess-routes"), vec![table]);
        }
        let balance = fairness::describe(roster, &games, is_playable);
        report.section(msg!("roundchess-balance"), balance);
        let why = reasons::construction(roster, construction, schedule);
        report.blocks.extend(why);
        report
    }

    fn rings_report(&self, rings: &Rings) -> Section {
        let roster = &self.roster;
        let mut report = Section::titled(self.title());
        report.paragraph(msg!("roundchess-rings-idea"));
        let seating = |ring: &[Player]| match roster.is_lettered() {
            true => code(roster.spellings(ring).concat()),
            false => Text::List(roster.names(ring)),
        };
        let rounds = rings.rounds.iter().zip(1_usize..);
        let rows = rounds.map(|(ring, round)| vec![round.into(), seating(ring)]);
        let header = [msg!("common-round"), msg!("roundchess-ring")];
        report.push(Block::Table(Table::new(header, rows)));
        let balance = fairness::describe_rings(roster, rings);
        report.section(msg!("roundchess-balance"), vec![balance]);
        report.section(msg!("roundchess-why"), vec![reasons::rings(roster, rings)]);
        report
    }
}

/// The teams of each board, with a column of results if there are any.
fn boards_table(roster: &Roster, games: &[Game], results: &[Option<Outcome>]) -> Block {
    let mut header = vec![Text::from(msg!("common-column-board"))];
    match roster.is_lettered() {
        true => header.push(msg!("roundchess-teams").into()),
        false => header.extend([Side::White, Side::Black].map(Text::from)),
    }
    header.extend(results.first().map(|_| msg!("common-result").into()));
    let row = |(board, game): (usize, &Game)| {
        let (mut row, teams) = (vec![(board + 1).into()], [&game.white, &game.black]);
        match roster.is_lettered() {
            true => row.push(code(
                teams.map(|team| roster.spellings(team).concat()).join("-"),
            )),
            false => row.extend(teams.map(|team| Text::List(roster.names(team)))),
        }
        let result = results.get(board);
        row.extend(result.map(|result| code(result.map_or(UNFINISHED, Outcome::notation))));
        row
    };
    Block::Table(Table::new(header, games.iter().enumerate().map(row)))
}

fn routes_table(roster: &Roster, schedule: &Schedule) -> Block {
    let row = |player| {
        let route = Text::List(board_numbers(schedule.route(player)));
        vec![roster.name(player), route]
    };
    let header = [msg!("common-player"), msg!("roundchess-route")];
    Block::Table(Table::new(header, roster.players().map(row)))
}

fn board_numbers(boards: &[usize]) -> Vec<Text> {
    boards.iter().map(|board| (board + 1).into()).collect()
}
