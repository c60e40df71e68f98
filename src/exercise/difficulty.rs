//! The levels of difficulty that an exercise can state.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    pub fn named(text: &str) -> Option<Difficulty> {
        (Difficulty::ALL.into_iter()).find(|level| level.word().eq_ignore_ascii_case(text.trim()))
    }

    /// As it is spelt in files and options.
    pub fn word(self) -> &'static str {
        match self {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
        }
    }
}
