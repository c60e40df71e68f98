//! What one set of games amounts to, and the requirements that it must meet.

use std::collections::{BTreeMap, BTreeSet};

use super::rules::*;
use crate::document::Article;
use crate::regulations::rating_tables::{rating_difference, rounded};
use crate::subject::Reading;
use crate::tournament::{Federation, Opponent, Outcome, Round, Score};

pub const UNRATED: i64 = 1400;
/// Stands in for a federation, but is none.
pub const FIDE_FLAG: &str = "FID";

#[derive(Clone, Debug)]
pub struct Game {
    pub round: Round,
    pub opponent: Opponent,
    /// The first round in which this opponent was met in a round robin, and else this one.
    pub identity: Round,
    pub outcome: Outcome,
}

impl Game {
    pub fn rating(&self) -> i64 {
        self.opponent.rating.map_or(UNRATED, i64::from)
    }

    fn has_title(&self, titles: &[&str]) -> bool {
        self.opponent
            .title
            .as_deref()
            .is_some_and(|own| titles.contains(&own))
    }
}

/// What holds for every set of one player's games.
#[derive(Clone, Debug)]
pub struct Terms {
    pub title: Title,
    pub reading: Reading,
    pub federation: Option<Federation>,
    pub is_woman: bool,
    pub is_exempt: bool,
    pub is_double: bool,
    pub least_games: i64,
    /// The lowest opponent of all the counted games.
    pub first_raised: Option<Round>,
}

#[derive(Clone, Debug)]
pub struct Figures {
    pub games: i64,
    pub score: Score,
    /// Besides the player's own.
    pub federations: i64,
    pub from_own: i64,
    pub most_from_one: i64,
    pub holders: i64,
    pub required: i64,
    pub required_players: i64,
    /// The rounds whose opponent counts at the floor.
    pub raised: Vec<Round>,
    /// The ratings as a sum and their number.
    pub ratings: (i64, i64),
    pub average: i64,
    pub percentage: i64,
    pub performance: i64,
}

/// In the order in which they are tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Requirement {
    Sex,
    Games,
    Federations,
    OwnFederation,
    OneFederation,
    TitleHolders,
    RequiredTitles,
    Average,
    Score,
    Performance,
}

impl Requirement {
    pub fn key(self) -> &'static str {
        const KEYS: [&str; 10] = [
            "sex",
            "games",
            "federations",
            "own-federation",
            "one-federation",
            "title-holders",
            "required-titles",
            "average",
            "score",
            "performance",
        ];
        KEYS[self as usize]
    }

    pub fn article(self) -> Article {
        match self {
            Requirement::Sex => WOMEN,
            Requirement::Games => NUMBER_OF_GAMES,
            Requirement::Federations => FEDERATIONS,
            Requirement::OwnFederation | Requirement::OneFederation => ONE_FEDERATION,
            Requirement::TitleHolders | Requirement::RequiredTitles => TITLES,
            _ => PERFORMANCE,
        }
    }

    pub fn is_of_the_mix(self) -> bool {
        (Requirement::Federations..=Requirement::RequiredTitles).contains(&self)
    }

    pub fn is_a_maximum(self) -> bool {
        matches!(
            self,
            Requirement::OwnFederation | Requirement::OneFederation
        )
    }
}

/// A requirement applied. A score is in hundredths.
#[derive(Clone, Copy, Debug)]
pub struct Test {
    pub requirement: Requirement,
    pub value: i64,
    pub bound: i64,
}

impl Test {
    pub fn is_met(self) -> bool {
        if self.requirement.is_a_maximum() {
            self.value <= self.bound
        } else {
            self.value >= self.bound
        }
    }
}

fn count<T>(items: impl Iterator<Item = T>) -> i64 {
    items.count() as i64
}

impl Terms {
    pub fn figures(&self, games: &[&Game]) -> Figures {
        let (reading, title) = (self.reading, self.title);
        let mut by_federation: BTreeMap<&Federation, i64> = BTreeMap::new();
        for federation in games
            .iter()
            .filter_map(|game| game.opponent.federation.as_ref())
        {
            *by_federation.entry(federation).or_default() += 1;
        }
        by_federation.retain(|own, _| own.as_str() != FIDE_FLAG);
        let is_own = |own: &Federation| Some(own) == self.federation.as_ref();
        let is_candidate =
            |game: &Game| reading.makes(CANDIDATES_AS_HOLDERS) && game.has_title(&["CM", "WCM"]);
        let required = games
            .iter()
            .filter(|game| match reading.makes(EXACT_TITLE_ONLY) {
                true => game.has_title(&[title.name]),
                false => game.has_title(title.required),
            });
        let score: Score = games.iter().map(|game| game.outcome.points()).sum();
        let (raised, ratings) = self.ratings(games);
        let divided = |mistake, sum: i64, count: i64| match reading.makes(mistake) {
            true => sum / count.max(1),
            false => rounded(sum, count),
        };
        let average = divided(AVERAGE_CUT_OFF, ratings.0, ratings.1);
        let percentage = divided(
            PERCENTAGE_CUT_OFF,
            score.hundredths().into(),
            count(games.iter()),
        );
        Figures {
            games: count(games.iter()),
            federations: count(
                by_federation
                    .keys()
                    .filter(|own| !is_own(own) || reading.makes(OWN_FEDERATION_COUNTED)),
            ),
            from_own: by_federation
                .iter()
                .filter(|own| is_own(own.0))
                .map(|own| own.1)
                .sum(),
            most_from_one: by_federation.values().copied().max().unwrap_or(0),
            holders: count(
                games
                    .iter()
                    .filter(|game| game.has_title(&Title::HOLDERS) || is_candidate(game)),
            ),
            required: count(required.clone()),
            required_players: count(BTreeSet::from_iter(required.map(|game| game.identity)).iter()),
            performance: average + rating_difference(percentage),
            score,
            raised,
            ratings,
            average,
            percentage,
        }
    }

    fn ratings(&self, games: &[&Game]) -> (Vec<Round>, (i64, i64)) {
        let reading = self.reading;
        let mistaken = OTHER_FLOOR.into_iter().find(|own| reading.makes(own.0));
        let floor = mistaken.map_or(self.title, |own| own.1).floor;
        let rated = games
            .iter()
            .filter(|game| game.opponent.rating.is_some() || !reading.makes(UNRATED_LEFT_OUT));
        let lowest = match reading.makes(NOT_RAISED_AFRESH) {
            true => self.first_raised,
            false => rated
                .clone()
                .min_by_key(|game| game.rating())
                .map(|game| game.identity),
        };
        let is_raised = |game: &Game| {
            game.rating() < floor
                && (Some(game.identity) == lowest || reading.makes(ALL_RAISED))
                && !reading.makes(NOBODY_RAISED)
        };
        let sum = rated
            .clone()
            .map(|game| {
                if is_raised(game) {
                    floor
                } else {
                    game.rating()
                }
            })
            .sum();
        let raised = rated
            .clone()
            .filter(|game| is_raised(game))
            .map(|game| game.round);
        (raised.collect(), (sum, count(rated)))
    }

    pub fn tests(&self, figures: &Figures) -> Vec<Test> {
        use Requirement::*;
        let (games, title, reading) = (figures.games, self.title, self.reading);
        let part =
            |of: i64, by: i64, is_up: bool| (games * of + if is_up { by - 1 } else { 0 }) / by;
        let least = |by| part(1, by, !reading.makes(LEAST_ROUNDED_DOWN));
        let most = |of, by| part(of, by, reading.makes(MOST_ROUNDED_UP));
        let required = match self.is_double {
            // Three different players, in both of their games.
            true if figures.required >= least(2) => (figures.required_players, 3),
            true => (figures.required, least(2)),
            false => (figures.required, least(3).max(3)),
        };
        let all = [
            (Sex, (self.is_woman.into(), 1)),
            (Games, (games, self.least_games)),
            (Federations, (figures.federations, 2)),
            (OwnFederation, (figures.from_own, most(3, 5))),
            (OneFederation, (figures.most_from_one, most(2, 3))),
            (TitleHolders, (figures.holders, least(2))),
            (RequiredTitles, required),
            (Average, (figures.average, title.average)),
            (Score, (figures.score.hundredths().into(), 35 * games)),
            (Performance, (figures.performance, title.performance)),
        ];
        let applies = |requirement| match requirement {
            _ if reading.makes(PERFORMANCE_ALONE) => requirement == Performance,
            Sex => title.is_for_women(),
            Federations | OwnFederation | OneFederation => !self.is_exempt,
            _ => true,
        };
        let tests = all.into_iter().filter(|own| applies(own.0));
        tests
            .map(|(requirement, (value, bound))| Test {
                requirement,
                value,
                bound,
            })
            .collect()
    }

    pub fn first_failure(&self, figures: &Figures) -> Option<Requirement> {
        self.tests(figures)
            .into_iter()
            .find(|test| !test.is_met())
            .map(|test| test.requirement)
    }
}
