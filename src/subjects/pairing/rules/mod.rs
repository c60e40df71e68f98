//! The Dutch rules, each decided in one place.

mod absolute;
mod boards;
mod card;
mod catalogue;
mod colours;
mod criteria;
mod facts;
mod naming;
pub(crate) mod numbers;
mod quality;
mod teachable;

pub(crate) use absolute::{Bar, bar, bound_colour, clashing, colours_clash};
pub(crate) use boards::{BoardKey, board_key};
pub(crate) use card::{Card, Float, PlayedGame, Preference, Strength, cards, topscorer_maximum};
pub use catalogue::Rule;
pub(crate) use catalogue::{RuleKind, in_edition};
pub(crate) use colours::{ColourGround, allocate};
pub(crate) use criteria::{Fault, Floater, Profile, Relevance, Size, Terms};
pub(crate) use facts::{Facts, Misfit};
pub(crate) use quality::{Measure, Value};
pub(crate) use teachable::Teachable;
