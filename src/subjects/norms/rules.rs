//! The articles of B.01, what each title asks, and the usual mistakes.

use crate::document::Article;
use crate::formats::notation::key_form;
use crate::subject::Mistake;

pub const WOMEN: Article = Article::lasting(0, "womens-titles", "B.01 0.3");
pub const EVENT: Article = Article::lasting(1, "norm-event", "B.01 1.1.3");
pub const NUMBER_OF_GAMES: Article = Article::lasting(2, "norm-games", "B.01 1.4.1");
pub const COUNTED_GAMES: Article = Article::lasting(3, "norm-counted-games", "B.01 1.4.2");
pub const FEDERATIONS: Article = Article::lasting(4, "norm-federations", "B.01 1.4.3");
pub const ONE_FEDERATION: Article = Article::lasting(5, "norm-one-federation", "B.01 1.4.4");
pub const TITLES: Article = Article::lasting(6, "norm-titles", "B.01 1.4.5");
pub const FLOOR: Article = Article::lasting(7, "rating-floor", "B.01 1.4.6");
pub const AVERAGE_RATING: Article = Article::lasting(8, "norm-average", "B.01 1.4.7");
pub const PERFORMANCE: Article = Article::lasting(9, "norm-performance", "B.01 1.4.8");
pub const NORM_TABLE: Article = Article::lasting(10, "norm-table", "B.01 1.4.9");
pub const WHOLE_TITLE: Article = Article::lasting(11, "whole-title", "B.01 1.5");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Title {
    pub name: &'static str,
    pub performance: i64,
    pub average: i64,
    pub floor: i64,
    /// The titles of which a third of the opponents must have one.
    pub required: &'static [&'static str],
}

impl Title {
    pub const ALL: [Title; 4] = [
        Title::new("GM", 2600, 2380, 2200, &["GM"]),
        Title::new("IM", 2450, 2230, 2050, &["GM", "IM"]),
        Title::new("WGM", 2400, 2180, 2000, &["GM", "IM", "WGM"]),
        Title::new("WIM", 2250, 2030, 1850, &["GM", "IM", "WGM", "WIM"]),
    ];

    pub const HOLDERS: [&str; 6] = ["GM", "IM", "FM", "WGM", "WIM", "WFM"];

    const fn new(
        name: &'static str,
        performance: i64,
        average: i64,
        floor: i64,
        required: &'static [&'static str],
    ) -> Title {
        Title {
            name,
            performance,
            average,
            floor,
            required,
        }
    }

    pub fn named(text: &str) -> Option<Title> {
        Title::ALL
            .into_iter()
            .find(|own| key_form(own.name) == key_form(text))
    }

    pub fn is_for_women(self) -> bool {
        self.name.starts_with('W')
    }

    /// Whether the holder of `title` has this one or a higher.
    pub fn is_within(self, title: Option<&str>) -> bool {
        title.is_some_and(|own| self.required.contains(&own))
    }
}

pub const NOBODY_RAISED: Mistake = Mistake::new("nobody-raised", FLOOR);
pub const ALL_RAISED: Mistake = Mistake::new("all-raised", FLOOR);
pub const OTHER_FLOOR: [(Mistake, Title); 4] = [
    (Mistake::new("gm-floor", FLOOR), Title::ALL[0]),
    (Mistake::new("im-floor", FLOOR), Title::ALL[1]),
    (Mistake::new("wgm-floor", FLOOR), Title::ALL[2]),
    (Mistake::new("wim-floor", FLOOR), Title::ALL[3]),
];
pub const UNRATED_LEFT_OUT: Mistake = Mistake::new("unrated-left-out", FLOOR);
pub const AVERAGE_CUT_OFF: Mistake = Mistake::new("average-cut-off", AVERAGE_RATING);
pub const PERCENTAGE_CUT_OFF: Mistake = Mistake::new("percentage-cut-off", PERFORMANCE);
pub const PERFORMANCE_ALONE: Mistake = Mistake::new("performance-alone", PERFORMANCE);
pub const FORFEIT_AS_WIN: Mistake = Mistake::new("forfeit-as-win", COUNTED_GAMES);
pub const CANDIDATES_AS_HOLDERS: Mistake = Mistake::new("candidates-as-holders", TITLES);
pub const EXACT_TITLE_ONLY: Mistake = Mistake::new("exact-title-only", TITLES);
pub const LEAST_ROUNDED_DOWN: Mistake = Mistake::new("least-rounded-down", TITLES);
pub const OWN_FEDERATION_COUNTED: Mistake = Mistake::new("own-federation-counted", FEDERATIONS);
pub const MOST_ROUNDED_UP: Mistake = Mistake::new("most-rounded-up", ONE_FEDERATION);
pub const NOTHING_IGNORED: Mistake = Mistake::new("nothing-ignored", NUMBER_OF_GAMES);
pub const ANY_GAME_IGNORED: Mistake = Mistake::new("any-game-ignored", NUMBER_OF_GAMES);
pub const NOT_RAISED_AFRESH: Mistake = Mistake::new("not-raised-afresh", NUMBER_OF_GAMES);

pub static MISTAKES: [Mistake; 19] = [
    NOBODY_RAISED,
    ALL_RAISED,
    OTHER_FLOOR[0].0,
    OTHER_FLOOR[1].0,
    OTHER_FLOOR[2].0,
    OTHER_FLOOR[3].0,
    UNRATED_LEFT_OUT,
    AVERAGE_CUT_OFF,
    PERCENTAGE_CUT_OFF,
    PERFORMANCE_ALONE,
    FORFEIT_AS_WIN,
    CANDIDATES_AS_HOLDERS,
    EXACT_TITLE_ONLY,
    LEAST_ROUNDED_DOWN,
    OWN_FEDERATION_COUNTED,
    MOST_ROUNDED_UP,
    NOTHING_IGNORED,
    ANY_GAME_IGNORED,
    NOT_RAISED_AFRESH,
];
