//! The standings, with the results from which they come.

use super::boards_table;
use crate::document::{Block, Message, Section, Table, Text, msg, paragraph};
use crate::roundchess::balance::match_teams;
use crate::roundchess::roster::Player;
use crate::roundchess::standings::Standing;
use crate::roundchess::{Evening, Plan};

impl Evening {
    pub(super) fn standings_report(&self) -> Section {
        let (standings, games) = (self.standings(), self.games());
        let ended = self.results.iter().flatten().count();
        let outcome = paragraph([match match_teams(&games) {
            _ if ended < games.len() => {
                msg!("roundchess-so-far", ended, games = games.len())
            }
            Some(teams) => self.match_score(teams, &standings),
            None => self.winners(&standings),
        }]);
        let mut report = Section::titled(self.title());
        let table = Block::Table(self.standings_table(&standings));
        report.section(msg!("roundchess-standings"), vec![table, outcome]);
        let boards = self.roster.len();
        let rounds = games.chunks(boards).zip(self.results.chunks(boards));
        for ((games, results), round) in rounds.zip(1_usize..) {
            let heading = match self.plan {
                Plan::Walking(..) => msg!("roundchess-boards"),
                Plan::Rings(_) => msg!("common-round-n", round),
            };
            report.section(heading, vec![boards_table(&self.roster, games, results)]);
        }
        report
    }

    fn standings_table(&self, standings: &[Standing]) -> Table {
        let row = |standing: &Standing| {
            let place = match standing.places.clone().into_inner() {
                (first, last) if first == last => first.into(),
                (first, last) => msg!("roundchess-shared-places", first, last).into(),
            };
            let mut row = vec![place, self.roster.name(standing.player), points(standing)];
            row.extend([standing.won, standing.drawn, standing.lost].map(Text::from));
            row
        };
        let header = [
            msg!("roundchess-place"),
            msg!("common-player"),
            msg!("roundchess-points"),
            msg!("roundchess-won"),
            msg!("roundchess-drawn"),
            msg!("roundchess-lost"),
        ];
        Table::new(header, standings.iter().map(row))
    }

    fn winners(&self, standings: &[Standing]) -> Message {
        let first = standings
            .iter()
            .filter(|standing| standing.places.contains(&1));
        let names: Vec<Text> = first
            .map(|standing| self.roster.name(standing.player))
            .collect();
        match names.len() {
            1 => msg!("roundchess-winner", name = Text::And(names)),
            _ => msg!("roundchess-shared-win", names = Text::And(names)),
        }
    }

    /// In a match each player's score is their team's.
    fn match_score(&self, teams: [Vec<Player>; 2], standings: &[Standing]) -> Message {
        let [(first, first_points), (second, second_points)] = teams.map(|team| {
            let member = standings
                .iter()
                .find(|standing| team.contains(&standing.player));
            (
                Text::And(self.roster.names(&team)),
                member.map_or(Text::EMPTY, points),
            )
        });
        msg!(
            "roundchess-match-score",
            first,
            first_points,
            second,
            second_points
        )
    }
}

fn points(standing: &Standing) -> Text {
    let whole = standing.half_points() / 2;
    match standing.half_points() % 2 {
        0 => whole.into(),
        _ => msg!("roundchess-and-a-half", whole).into(),
    }
}
