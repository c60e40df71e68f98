//! A tie-break with its modifiers, as a list spells it: `BH/C1`.

use std::fmt;

use super::rules::Rule;
use crate::document::{Text, code, msg};
use crate::formats::notation::plain_text;
use crate::formats::{Fault, fault, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Base {
    Points,
    DirectEncounter,
    Wins,
    GamesWon,
    BlackGames,
    BlackWins,
    Progressive,
    RoundsElected,
    StandardPoints,
    PairingNumber,
    Buchholz,
    AverageBuchholz,
    ForeBuchholz,
    SonnebornBerger,
    Koya,
    AverageRating,
    Performance,
    PerfectPerformance,
    AveragePerformance,
    AveragePerfect,
    OwnRating,
}

/// Each with its spelling, its rule, and the letters of the modifiers that it takes.
const BASES: [(Base, &str, Rule, &str); 21] = [
    (Base::Points, "PTS", Rule::Order, ""),
    (Base::DirectEncounter, "DE", Rule::DirectEncounter, "P"),
    (Base::Wins, "WIN", Rule::Wins, ""),
    (Base::GamesWon, "WON", Rule::GamesWon, ""),
    (Base::BlackGames, "BPG", Rule::BlackGames, ""),
    (Base::BlackWins, "BWG", Rule::BlackWins, ""),
    (Base::Progressive, "PS", Rule::Progressive, "C"),
    (Base::RoundsElected, "REP", Rule::RoundsElected, ""),
    (Base::StandardPoints, "STD", Rule::StandardPoints, ""),
    (Base::PairingNumber, "TPN", Rule::PairingNumber, "R"),
    (Base::Buchholz, "BH", Rule::Buchholz, "CMP"),
    (Base::AverageBuchholz, "AOB", Rule::AverageBuchholz, "F"),
    (Base::ForeBuchholz, "FB", Rule::ForeBuchholz, "CMP"),
    (Base::SonnebornBerger, "SB", Rule::SonnebornBerger, "CP"),
    (Base::Koya, "KS", Rule::Koya, "L"),
    (Base::AverageRating, "ARO", Rule::AverageRating, "CM"),
    (Base::Performance, "TPR", Rule::Performance, ""),
    (
        Base::PerfectPerformance,
        "PTP",
        Rule::PerfectPerformance,
        "",
    ),
    (
        Base::AveragePerformance,
        "APRO",
        Rule::AveragePerformance,
        "",
    ),
    (Base::AveragePerfect, "APPO", Rule::AveragePerfect, ""),
    (Base::OwnRating, "RTNG", Rule::OwnRating, "R"),
];

impl Base {
    fn entry(self) -> (Base, &'static str, Rule, &'static str) {
        BASES[self as usize]
    }

    pub fn spelling(self) -> &'static str {
        self.entry().1
    }

    pub fn rule(self) -> Rule {
        self.entry().2
    }

    pub fn of_rule(rule: Rule) -> Option<Base> {
        BASES.iter().find(|own| own.2 == rule).map(|own| own.0)
    }

    pub fn needs_ratings(self) -> bool {
        (Rule::AverageRating..=Rule::OwnRating).contains(&self.rule())
    }

    pub fn is_for_swiss_only(self) -> bool {
        (Rule::Buchholz..=Rule::ForeBuchholz).contains(&self.rule())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Code {
    pub base: Base,
    /// How many of the least significant terms go.
    pub cuts: usize,
    /// Whether as many of the highest go too.
    pub is_median: bool,
    /// The half points by which Koya's line is moved.
    pub limit: i8,
    pub forfeits_are_games: bool,
    /// Whether an average is of Fore Buchholz.
    pub is_fore: bool,
    pub is_reversed: bool,
}

impl Code {
    pub const fn plain(base: Base) -> Code {
        Code {
            base,
            cuts: 0,
            is_median: false,
            limit: 0,
            forfeits_are_games: false,
            is_fore: false,
            is_reversed: false,
        }
    }

    pub const fn cut(base: Base, cuts: usize) -> Code {
        Code {
            cuts,
            ..Code::plain(base)
        }
    }

    /// In any letter case, and as the Handbook spells it too: `BH-C1`.
    pub fn read(text: &str) -> Result<Code, Fault> {
        let spelt = plain_text(text).to_uppercase();
        if spelt.starts_with("OTHER") {
            return Err(fault!("tiebreak-own", text = quoted(text)));
        }
        // The only dash that parts nothing is the sign of a limit.
        let spelt = spelt.replace('-', "/").replace("/L/", "/L-");
        let mut parts = spelt.split('/');
        let name = parts
            .next()
            .map(|name| if name == "GE" { "REP" } else { name });
        let found = BASES.iter().find(|own| Some(own.1) == name);
        let &(base, .., letters) = found.ok_or_else(|| unknown(text, &spelt))?;
        parts.try_fold(Code::plain(base), |so_far, part| {
            let is_taken = part.starts_with(|letter| letters.contains(letter));
            let modified = so_far.with(part).filter(|_| is_taken);
            modified.ok_or_else(|| misfit(text, base))
        })
    }

    /// `None` for no modifier, or for a second of its kind.
    fn with(mut self, modifier: &str) -> Option<Code> {
        match modifier.split_at_checked(1)? {
            (letter @ ("C" | "M"), count @ ("1" | "2")) if self.cuts == 0 => {
                (self.cuts, self.is_median) = (count.parse().ok()?, letter == "M");
            }
            ("L", steps) if self.limit == 0 => self.limit = steps.parse().ok()?,
            ("P", "") => self.forfeits_are_games = true,
            ("F", "") => self.is_fore = true,
            ("R", "") => self.is_reversed = true,
            _ => return None,
        }
        Some(self)
    }

    pub fn is_lower_better(self) -> bool {
        (self.base == Base::PairingNumber) != self.is_reversed
    }

    /// Direct encounter orders a group, and gives no number.
    pub fn has_value(self) -> bool {
        self.base != Base::DirectEncounter
    }

    pub fn is_points(self) -> bool {
        self.base == Base::Points
    }

    /// The rule of its cut or its limit.
    pub fn modifier(self) -> Option<Rule> {
        match (self.cuts, self.is_median) {
            (0, _) => (self.limit != 0).then_some(Rule::KoyaLimit),
            (1, false) => Some(Rule::CutOne),
            (_, false) => Some(Rule::CutTwo),
            (1, true) => Some(Rule::MedianOne),
            (_, true) => Some(Rule::MedianTwo),
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.base.spelling())?;
        if self.cuts > 0 {
            write!(
                f,
                "/{}{}",
                if self.is_median { 'M' } else { 'C' },
                self.cuts
            )?;
        }
        if self.limit != 0 {
            write!(f, "/L{:+}", self.limit)?;
        }
        let flags = [
            (self.forfeits_are_games, "/P"),
            (self.is_fore, "/F"),
            (self.is_reversed, "/R"),
        ];
        flags
            .iter()
            .filter(|flag| flag.0)
            .try_for_each(|flag| f.write_str(flag.1))
    }
}

impl From<Code> for Text {
    fn from(own: Code) -> Text {
        code(own)
    }
}

/// Each spelling of a base with one modifier.
fn modified(base: Base) -> impl Iterator<Item = String> {
    let all = ["C1", "C2", "M1", "M2", "L+1", "L-1", "P", "F", "R"].into_iter();
    all.filter(move |own| base.entry().3.contains(&own[..1]))
        .map(move |own| format!("{}/{own}", base.spelling()))
}

fn misfit(text: &str, base: Base) -> Fault {
    let known = modified(base).chain([base.spelling().to_owned()]).map(code);
    Fault::new(msg!(
        "tiebreak-modifier",
        text = quoted(text),
        code = Code::plain(base)
    ))
    .with_remedy(msg!("exercise-choices", known = Text::or(known)))
}

/// Its remedy names the likest codes. A rule's name, such as Buchholz, leads to its code too.
fn unknown(text: &str, spelt: &str) -> Fault {
    const MOST: usize = 4;
    let typed: String = spelt.chars().take(40).collect();
    let (name, modifiers) = typed.split_at(typed.find('/').unwrap_or(typed.len()));
    let mut near = Vec::new();
    for &(base, spelling, rule, _) in &BASES {
        let to_rule = strsim::damerau_levenshtein(name, &rule.slug().to_uppercase());
        let is_named = to_rule <= 2 && name.len() > 5
            || name.len() > 4 && rule.slug().starts_with(&name.to_lowercase());
        let distance = if is_named {
            0
        } else {
            strsim::damerau_levenshtein(name, spelling)
        };
        let whole = Some(format!("{spelling}{modifiers}")).filter(|own| Code::read(own).is_ok());
        near.push((
            2 * distance + usize::from(whole.is_none()),
            whole.unwrap_or(spelling.to_owned()),
        ));
        near.extend(
            modified(base)
                .filter(|own| own.replace('/', "") == typed)
                .map(|own| (0, own)),
        );
    }
    let least = near
        .iter()
        .map(|own| own.0)
        .min()
        .filter(|&least| least <= 3);
    near.retain(|own| Some(own.0) == least);
    let remedy = match near.is_empty() {
        true => msg!(
            "exercise-choices",
            known = Text::or(BASES.map(|own| code(own.1)))
        ),
        false => msg!(
            "course-did-you-mean",
            ids = Text::or(near.iter().take(MOST).map(|own| code(&own.1)))
        ),
    };
    Fault::new(msg!("tiebreak-unknown", text = quoted(text))).with_remedy(remedy)
}
