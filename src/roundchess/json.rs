//! An evening for scripts.

use serde::Serialize;

use super::balance::Balance;
use super::construction::Construction;
use super::standings::Standing;
use super::walk::Walk;
use super::{Evening, Plan};
use crate::formats::Versioned;

#[derive(Default, Serialize)]
struct Json<'a> {
    players: Vec<&'a str>,
    boards: Vec<Board<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<&'a [i16]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    total_steps: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    routes: Option<Vec<Vec<usize>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rings: Option<Vec<Vec<&'a str>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    returns_to_start: Option<bool>,
    playable: bool,
    balanced: bool,
    meetings: Vec<Meetings<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    standings: Option<Vec<Place<'a>>>,
}

#[derive(Serialize)]
struct Board<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<usize>,
    board: usize,
    white: Vec<&'a str>,
    black: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<&'static str>,
}

#[derive(Serialize)]
struct Meetings<'a> {
    teammates: usize,
    opponents: usize,
    pairs: Vec<Vec<&'a str>>,
}

#[derive(Serialize)]
struct Place<'a> {
    place: usize,
    tied: bool,
    player: &'a str,
    points: f64,
    won: usize,
    drawn: usize,
    lost: usize,
}

impl Evening {
    pub fn json(&self) -> impl Serialize {
        let roster = &self.roster;
        let balance = Balance::count(roster.len(), &self.games());
        let meetings = balance.0.iter().map(|(meetings, pairs)| Meetings {
            teammates: meetings.teammates,
            opponents: meetings.opponents,
            pairs: pairs.iter().map(|pair| roster.spellings(pair)).collect(),
        });
        let places = || self.standings().iter().map(|s| self.place(s)).collect();
        let mut json = Json {
            players: roster.players().map(|p| roster.spelling(p)).collect(),
            boards: self.boards(),
            playable: self.is_playable(),
            balanced: self.is_playable() && balance.exact().is_some(),
            meetings: meetings.collect(),
            standings: self.has_standings().then(places),
            ..Json::default()
        };
        match &self.plan {
            Plan::Walking(construction, schedule) => {
                let numbers = |route: &Vec<usize>| route.iter().map(|board| board + 1).collect();
                json.routes = Some(schedule.routes.iter().map(numbers).collect());
                json.steps = schedule.walk.as_ref().map(|walk| &walk.steps[..]);
                json.total_steps = schedule.walk.as_ref().map(Walk::length);
                if let Construction::Given(verdict) = construction {
                    json.returns_to_start = Some(verdict.ends_at == 0);
                }
            }
            Plan::Rings(rings) => {
                json.rings = Some(rings.rounds.iter().map(|r| roster.spellings(r)).collect());
            }
        }
        Versioned::new(json)
    }

    fn boards(&self) -> Vec<Board<'_>> {
        let boards = self.roster.len();
        (self.games().iter().enumerate())
            .map(|(index, game)| Board {
                round: matches!(self.plan, Plan::Rings(_)).then_some(index / boards + 1),
                board: index % boards + 1,
                white: self.roster.spellings(&game.white),
                black: self.roster.spellings(&game.black),
                result: (self.results.get(index)).and_then(|&result| Some(result?.notation())),
            })
            .collect()
    }

    fn place(&self, standing: &Standing) -> Place<'_> {
        Place {
            place: *standing.places.start(),
            tied: standing.places.start() != standing.places.end(),
            player: self.roster.spelling(standing.player),
            points: standing.half_points() as f64 / 2.0,
            won: standing.won,
            drawn: standing.drawn,
            lost: standing.lost,
        }
    }
}
