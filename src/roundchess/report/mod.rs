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
use super::{Evening, Plan, code};
use crate::document::{Block, Document, Message, Table, Text, msg};

pub(super) use pictures::ring_picture;

impl Evening {
    /// What to read on a screen: the standings if there are results, and otherwise the schedule.
    pub fn report(&self) -> Document {
        match &self.plan {
            _ if self.has_standings() => self.standings_report(),
            Plan::Walking(construction, schedule) => self.walk_report(construction, schedule),
            Plan::Rings(rings) => self.rings_report(rings),
        }
    }

    fn title(&self) -> Message {
        let players = self.roster.len();
        match self.plan {
            Plan::Walking(..) => msg!("roundchess-title", players = players),
            Plan::Rings(_) => msg!("roundchess-rings-title", players = players),
        }
    }

    fn walk_report(&self, construction: &Construction, schedule: &Schedule) -> Document {
        let (roster, games) = (&self.roster, schedule.games());
        let mut document = Document::default();
        document.heading(1, self.title());
        let [first, second] = [0, 1].map(|start| roster.name(Player(start)));
        let boards = roster.len();
        let start = msg!(
            "roundchess-start",
            boards = boards,
            first = first,
            second = second
        );
        document.paragraph(start);
        document.paragraph(match &schedule.walk {
            Some(walk) => msg!("roundchess-steps", steps = code(&walk.notation())),
            None => msg!("roundchess-own-routes"),
        });
        if let Construction::Given(verdict) = construction {
            reasons::judgement(&mut document, roster, verdict, schedule);
        }
        if self.is_playable() {
            document.push(pictures::walk_picture(
                roster,
                schedule,
                construction.model(),
            ));
        }
        document.heading(2, msg!("roundchess-boards"));
        document.paragraph(msg!("roundchess-move-order"));
        document.push(Block::Table(boards_table(roster, &games, &[])));
        if schedule.walk.is_none() {
            document.heading(2, msg!("roundchess-routes"));
            document.push(Block::Table(routes_table(roster, schedule)));
        }
        fairness::describe(&mut document, roster, &games, self.is_playable());
        reasons::construction(&mut document, roster, construction, schedule);
        document
    }

    fn rings_report(&self, rings: &Rings) -> Document {
        let roster = &self.roster;
        let mut document = Document::default();
        document.heading(1, self.title());
        document.paragraph(msg!("roundchess-rings-idea"));
        let seating = |ring: &[Player]| match roster.is_lettered() {
            true => code(&roster.spellings(ring).concat()),
            false => Text::List(roster.names(ring)),
        };
        let rounds = rings.rounds.iter().zip(1_usize..);
        document.push(Block::Table(Table {
            header: vec![
                msg!("roundchess-round").into(),
                msg!("roundchess-ring").into(),
            ],
            rows: (rounds.map(|(ring, round)| vec![round.into(), seating(ring)])).collect(),
        }));
        fairness::describe_rings(&mut document, roster, rings);
        reasons::rings(&mut document, roster, rings);
        document
    }
}

/// The teams of each board, with a column of results if there are any.
fn boards_table(roster: &Roster, games: &[Game], results: &[Option<Outcome>]) -> Table {
    let mut header = vec![msg!("roundchess-board").into()];
    match roster.is_lettered() {
        true => header.push(msg!("roundchess-teams").into()),
        false => header.extend([Side::White, Side::Black].map(Text::from)),
    }
    header.extend(results.first().map(|_| msg!("roundchess-result").into()));
    let row = |(board, game): (usize, &Game)| {
        let (mut row, teams) = (vec![(board + 1).into()], [&game.white, &game.black]);
        match roster.is_lettered() {
            true => row.push(code(
                &teams.map(|team| roster.spellings(team).concat()).join("-"),
            )),
            false => row.extend(teams.map(|team| Text::List(roster.names(team)))),
        }
        let result = results.get(board);
        row.extend(result.map(|result| code(result.map_or(UNFINISHED, Outcome::notation))));
        row
    };
    let rows = games.iter().enumerate().map(row).collect();
    Table { header, rows }
}

fn routes_table(roster: &Roster, schedule: &Schedule) -> Table {
    let row = |player| {
        let route = Text::List(board_numbers(schedule.route(player)));
        vec![roster.name(player), route]
    };
    Table {
        header: vec![
            msg!("roundchess-player").into(),
            msg!("roundchess-route").into(),
        ],
        rows: roster.players().map(row).collect(),
    }
}

fn board_numbers(boards: &[usize]) -> Vec<Text> {
    boards.iter().map(|board| (board + 1).into()).collect()
}
