//! The articles of B.02, and the usual mistakes.

use crate::document::Article;
use crate::subject::Mistake;

pub const RATED_GAMES: Article = Article::lasting(0, "rated-games", "B.02 5.1");
pub const FIVE_GAMES: Article = Article::lasting(1, "five-games", "B.02 7.1.4");
pub const LOWEST_RATING: Article = Article::lasting(2, "lowest-rating", "B.02 7.2.1");
pub const DIFFERENCE_TABLE: Article = Article::lasting(3, "difference-table", "B.02 8.1.1");
pub const EXPECTED_SCORE: Article = Article::lasting(4, "expected-score", "B.02 8.1.2");
pub const ZERO_SCORE: Article = Article::lasting(5, "zero-score", "B.02 8.2.1");
pub const ADDED_DRAWS: Article = Article::lasting(6, "added-draws", "B.02 8.2.2");
pub const INITIAL_RATING: Article = Article::lasting(7, "initial-rating", "B.02 8.2.3");
pub const FOUR_HUNDRED: Article = Article::lasting(8, "four-hundred", "B.02 8.3.1");
pub const RATING_CHANGE: Article = Article::lasting(9, "rating-change", "B.02 8.3.2");
pub const K_FACTOR: Article = Article::lasting(10, "k-factor", "B.02 8.3.3");
pub const ROUNDING: Article = Article::lasting(11, "rating-rounding", "B.02 8.3.4");
pub const RAPID: Article = Article::lasting(12, "rapid-ratings", "B.02 Rapid 7.3");

pub const OPPONENTS_EXPECTATION: Mistake = Mistake::new("opponents-expectation", EXPECTED_SCORE);
pub const FORMULA: Mistake = Mistake::new("formula", EXPECTED_SCORE);
pub const NO_LIMIT: Mistake = Mistake::new("no-limit", FOUR_HUNDRED);
pub const WIDEST_GAP_ONLY: Mistake = Mistake::new("widest-gap-only", FOUR_HUNDRED);
pub const LIMIT_KEPT: Mistake = Mistake::new("limit-kept", FOUR_HUNDRED);
pub const LIFTED_FOR_OPPONENT: Mistake = Mistake::new("lifted-for-opponent", FOUR_HUNDRED);
pub const AVERAGE_OPPONENT: Mistake = Mistake::new("average-opponent", RATING_CHANGE);
pub const FORFEIT_RATED: Mistake = Mistake::new("forfeit-rated", RATED_GAMES);
pub const NATIONAL_RATING: Mistake = Mistake::new("national-rating", RATED_GAMES);
pub const OTHER_K: [(Mistake, i64); 3] = [
    (Mistake::new("k-10", K_FACTOR), 10),
    (Mistake::new("k-20", K_FACTOR), 20),
    (Mistake::new("k-40", K_FACTOR), 40),
];
pub const K_UNCAPPED: Mistake = Mistake::new("k-uncapped", K_FACTOR);
pub const EACH_GAME_ROUNDED: Mistake = Mistake::new("each-game-rounded", ROUNDING);
pub const HALF_UPWARDS: Mistake = Mistake::new("half-upwards", ROUNDING);
pub const NO_DRAWS: Mistake = Mistake::new("no-draws", ADDED_DRAWS);
pub const DRAWS_IN_AVERAGE_ONLY: Mistake = Mistake::new("draws-in-average-only", ADDED_DRAWS);
pub const DRAWS_IN_SCORE_ONLY: Mistake = Mistake::new("draws-in-score-only", ADDED_DRAWS);
pub const OLD_INITIAL_RULE: Mistake = Mistake::new("old-initial-rule", ADDED_DRAWS);
pub const NO_CEILING: Mistake = Mistake::new("no-ceiling", INITIAL_RATING);
pub const TOO_FEW_GAMES: Mistake = Mistake::new("too-few-games", FIVE_GAMES);
pub const AS_STANDARD: Mistake = Mistake::new("as-standard", RAPID);

pub static MISTAKES: [Mistake; 22] = [
    OPPONENTS_EXPECTATION,
    FORMULA,
    NO_LIMIT,
    WIDEST_GAP_ONLY,
    LIMIT_KEPT,
    LIFTED_FOR_OPPONENT,
    AVERAGE_OPPONENT,
    FORFEIT_RATED,
    NATIONAL_RATING,
    OTHER_K[0].0,
    OTHER_K[1].0,
    OTHER_K[2].0,
    K_UNCAPPED,
    EACH_GAME_ROUNDED,
    HALF_UPWARDS,
    NO_DRAWS,
    DRAWS_IN_AVERAGE_ONLY,
    DRAWS_IN_SCORE_ONLY,
    OLD_INITIAL_RULE,
    NO_CEILING,
    TOO_FEW_GAMES,
    AS_STANDARD,
];
