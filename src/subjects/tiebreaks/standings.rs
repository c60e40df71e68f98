//! The standings of a tournament: which rounds, rules and list apply, and what comes of them.

use std::sync::Arc;

use super::code::{Base, Code};
use super::crosstable::{Crosstable, Place, complete_rounds};
use super::solve::{Ranking, Reading, Solver};
use crate::document::{Message, Text, code, msg};
use crate::formats::{Fault, fault};
use crate::regulations::withdrawal::{self, Withdrawal, withdrawals, without};
use crate::subject::{Placing, Placings};
use crate::tournament::{PlayerId, RankingTerms, Round, System, TiebreakRules, Tournament};

/// FIDE sets no list. These are ours, for an event that states none.
const SWISS_LIST: &str = "PTS,BH/C1,BH,SB,DE,WIN";
const ROUND_ROBIN_LIST: &str = "PTS,DE,WIN,SB,KS";

const LONGEST_LIST: usize = 100;

/// What the user says, over what the file says.
#[derive(Clone, Copy, Default)]
pub(crate) struct Choices<'a> {
    pub list: Option<&'a str>,
    pub rules: Option<TiebreakRules>,
    pub after: Option<Round>,
    /// The rating that the event announced for unrated players.
    pub unrated: Option<u16>,
}

pub(crate) struct Standings {
    pub solver: Solver,
    pub ranking: Ranking,
    pub is_final: bool,
    pub has_usual_list: bool,
    /// The codes that unrated players take out of the list.
    pub dropped: Vec<Code>,
    /// Those who left a round robin so early that they are not in its standings.
    pub struck_out: Vec<PlayerId>,
    /// What a reader must know before trusting them.
    pub cautions: Vec<Message>,
}

impl Standings {
    pub fn new(tournament: &Tournament, choices: Choices) -> Result<Standings, Fault> {
        let draft = tournament.draft();
        let (rounds, mut cautions) = rounds(tournament, choices.after)?;
        let mut left = withdrawals(tournament);
        left.retain(|own| rounds == draft.rounds.len() && own.strikes_out());
        cautions.extend(left.iter().copied().map(caution));
        left.retain(|own| !own.is_doubtful);
        let struck_out = Vec::from_iter(left.iter().map(|own| own.player));
        let rest = (!left.is_empty())
            .then(|| without(tournament, &struck_out).ok_or_else(|| fault!("tiebreak-no-rounds")));
        let mut table = Crosstable::new(rest.transpose()?.as_ref().unwrap_or(tournament), rounds);
        for line in &mut table.lines {
            line.rating = line.rating.or(choices.unrated);
        }
        let rules = choices.rules.or(draft.ranking.rules).unwrap_or_default();
        let solver = Solver::new(Arc::new(table), rules, Reading::Ours);

        let has_usual_list = choices.list.is_none() && draft.ranking.order.is_empty();
        let spelt = match (choices.list, draft.ranking.system) {
            (Some(list), _) => RankingTerms::codes(list),
            _ if !has_usual_list => draft.ranking.order.clone(),
            (_, System::Swiss) => RankingTerms::codes(SWISS_LIST),
            (_, System::RoundRobin) => RankingTerms::codes(ROUND_ROBIN_LIST),
        };
        if !(1..=LONGEST_LIST).contains(&spelt.len()) {
            return Err(fault!("tiebreak-list", most = LONGEST_LIST));
        }
        let list = spelt.iter().map(|text| solver.read_code(text));
        let mut list = list.collect::<Result<Vec<_>, _>>()?;
        if !list[0].is_points() {
            cautions.push(msg!(
                "tiebreak-caution-no-points",
                points = code(RankingTerms::POINTS)
            ));
        }
        let dropped =
            Vec::from_iter(list.extract_if(.., |code| solver.lacks_ratings(*code).is_some()));
        if let Some(fault) = dropped.first().and_then(|&code| solver.lacks_ratings(code)) {
            if list.iter().all(|code| code.is_points()) {
                return Err(fault);
            }
            let codes = Text::and(dropped.iter().copied());
            cautions.push(msg!("tiebreak-caution-dropped", cause = fault.cause, codes));
        }
        if draft
            .adjustments
            .iter()
            .any(|change| change.round.index() < rounds)
        {
            cautions.push(msg!("tiebreak-caution-adjustments"));
        }
        let ranking = solver.ranking(&list);
        cautions.extend(open_point(&solver, &ranking));
        Ok(Standings {
            is_final: draft.total_rounds.is_some() && !solver.table.has_more_rounds,
            solver,
            ranking,
            has_usual_list,
            dropped,
            struck_out,
            cautions,
        })
    }

    pub fn place(&self, player: PlayerId) -> Result<Place, Fault> {
        self.solver
            .table
            .place(player)
            .ok_or_else(|| match self.struck_out.contains(&player) {
                true => fault!("tiebreak-player-struck", player),
                false => fault!("tiebreak-no-player", player),
            })
    }

    /// The places in the list of the codes that give a number, the score's too.
    pub fn numeric_columns(&self) -> Vec<usize> {
        let list = &self.ranking.list;
        (0..list.len())
            .filter(|&column| list[column].has_value())
            .collect()
    }
}

pub(crate) fn placings(tournament: &Tournament, list: Option<&str>) -> Result<Placings, Fault> {
    let standings = Standings::new(
        tournament,
        Choices {
            list,
            ..Choices::default()
        },
    )?;
    let placing = |(place, rank)| {
        let line = standings.solver.line(place);
        Placing {
            player: line.player,
            name: line.name.clone(),
            points: line.points,
            rank,
        }
    };
    let unfinished = standings.solver.table.has_more_rounds.then(|| {
        msg!(
            "tiebreak-rounds-so-far",
            rounds = standings.solver.table.rounds
        )
    });
    let cautions = unfinished
        .into_iter()
        .chain(standings.cautions.clone())
        .map(Text::from);
    Ok(Placings {
        players: standings
            .ranking
            .ranked()
            .into_iter()
            .map(placing)
            .collect(),
        terms: [standings.terms()].into_iter().chain(cautions).collect(),
    })
}

fn caution(left: Withdrawal) -> Message {
    let (player, played, scheduled) = (left.player, left.played, left.scheduled);
    let article = code(withdrawal::ARTICLE);
    match left.is_doubtful {
        true => msg!(
            "tiebreak-may-have-withdrawn",
            player,
            played,
            scheduled,
            article
        ),
        false => msg!("tiebreak-struck-out", player, played, scheduled, article),
    }
}

/// How many rounds count.
fn rounds(tournament: &Tournament, after: Option<Round>) -> Result<(usize, Vec<Message>), Fault> {
    let (complete, recorded) = (complete_rounds(tournament), tournament.draft().rounds.len());
    let wanted = after.map_or(recorded, |round| round.0.into());
    match after {
        _ if complete == 0 => Err(fault!("tiebreak-no-rounds")),
        Some(round) if wanted > complete => {
            Err(fault!("tiebreak-round-open", round, last = complete))
        }
        _ if wanted > complete => Ok((
            complete,
            vec![msg!(
                "tiebreak-caution-pending",
                round = Round::after(complete)
            )],
        )),
        _ => Ok((wanted, Vec::new())),
    }
}

/// Names the codes whose values other programs give differently.
fn open_point(solver: &Solver, ranking: &Ranking) -> Option<Message> {
    let others = solver.read_as(Reading::Others);
    let columns = ranking.list.iter().zip(&ranking.columns);
    let open = columns.filter(|(code, values)| {
        (!solver.table.is_swiss() || code.base == Base::StandardPoints)
            && others.values(**code) != **values
    });
    let codes = Vec::from_iter(open.map(|(&code, _)| Text::from(code)));
    (!codes.is_empty()).then(|| msg!("tiebreak-caution-open", codes = Text::And(codes)))
}

impl Solver {
    /// A code that this event can have.
    pub fn read_code(&self, text: &str) -> Result<Code, Fault> {
        let code = Code::read(text)?;
        if !code.base.rule().is_in(self.rules) {
            return Err(fault!(
                "tiebreak-not-in-edition",
                code,
                edition = self.rules.year()
            ));
        }
        if code.base.is_for_swiss_only() && !self.table.is_swiss() {
            return Err(fault!("tiebreak-round-robin", code));
        }
        Ok(code)
    }

    /// Why a code cannot be used, if somebody is unrated.
    pub fn lacks_ratings(&self, code: Code) -> Option<Fault> {
        let unrated = self.table.lines.iter().filter(|line| line.rating.is_none());
        let player = unrated
            .clone()
            .next()
            .filter(|_| code.base.needs_ratings())?
            .player;
        let article = self.article(code.base.rule());
        Some(fault!(
            "tiebreak-unrated",
            code,
            article,
            player,
            others = unrated.count() - 1
        ))
    }
}
