//! For each rule that can be set: the event that it needs, and what it means to overlook it.

use crate::subjects::tiebreaks::code::{Base, Code};
use crate::subjects::tiebreaks::mistake::Mistake;
use crate::subjects::tiebreaks::rules::Rule;
use crate::tournament::System;

#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    rule: Rule,
    pub code: Code,
    pub system: System,
    pub has_unplayed: bool,
    pub contrast: Contrast,
}

/// The rule decides where this gives another answer.
#[derive(Clone, Copy)]
pub(crate) enum Contrast {
    Mistake(Mistake),
    /// Another tie-break in its place.
    Code(Code),
    /// One term left out. Any order needs such a rule, if the rule splits the group.
    Slip,
}

impl Recipe {
    /// `None` for a rule that is too long or too slight to work by hand, or that is open.
    pub fn of(rule: Rule) -> Option<Recipe> {
        use Base::{AverageRating, Buchholz, DirectEncounter, Koya};
        let (plain, cut) = (Code::plain, Code::cut);
        let median = |cuts| Code {
            is_median: true,
            ..cut(Buchholz, cuts)
        };
        let played = |code, contrast| Recipe {
            rule,
            code,
            system: System::Swiss,
            has_unplayed: false,
            contrast,
        };
        let unplayed = |code, contrast| Recipe {
            has_unplayed: true,
            ..played(code, contrast)
        };
        let all_play_all = |recipe| Recipe {
            system: System::RoundRobin,
            ..recipe
        };
        let (by, instead, slip) = (Contrast::Mistake, Contrast::Code, Contrast::Slip);
        let own = Base::of_rule(rule).map(plain);
        Some(match rule {
            Rule::Order => played(plain(DirectEncounter), by(Mistake::WholeScoregroup)),
            Rule::DirectEncounter => played(own?, by(Mistake::NeverStartsAgain)),
            Rule::EncounterForfeits => played(plain(DirectEncounter), by(Mistake::ForfeitsAsGames)),
            Rule::AllMet => {
                all_play_all(played(plain(DirectEncounter), instead(plain(Base::Wins))))
            }
            Rule::NotAllMet => played(plain(DirectEncounter), by(Mistake::SplitWithGamesMissing)),
            Rule::Wins | Rule::GamesWon => unplayed(own?, by(Mistake::WinsSwapped)),
            Rule::BlackGames | Rule::RoundsElected => unplayed(own?, slip),
            Rule::BlackWins => played(own?, instead(plain(Base::GamesWon))),
            Rule::Progressive | Rule::Buchholz | Rule::AverageBuchholz => played(own?, slip),
            Rule::ForeBuchholz => played(own?, instead(plain(Buchholz))),
            Rule::SonnebornBerger => all_play_all(played(own?, slip)),
            Rule::Koya => all_play_all(played(own?, by(Mistake::MoreThanHalf))),
            Rule::AverageRating => unplayed(own?, by(Mistake::ForfeitOpponentsRated)),
            Rule::Performance => unplayed(own?, by(Mistake::ShareOfAllRounds)),
            Rule::CutOne => played(cut(Buchholz, 1), instead(plain(Buchholz))),
            Rule::CutTwo => played(cut(AverageRating, 2), instead(cut(AverageRating, 1))),
            Rule::MedianOne => played(median(1), instead(cut(Buchholz, 1))),
            Rule::KoyaLimit => all_play_all(played(
                Code {
                    limit: 1,
                    ..plain(Koya)
                },
                instead(plain(Koya)),
            )),
            Rule::UnplayedKinds => unplayed(plain(Buchholz), by(Mistake::RequestedByesAsDraws)),
            Rule::AdjustedScore => unplayed(plain(Buchholz), by(Mistake::RealScores)),
            Rule::Dummy => unplayed(plain(Buchholz), by(Mistake::OtherEditionsDummy)),
            Rule::VoluntaryCut => unplayed(cut(Buchholz, 1), by(Mistake::CutIgnoresVoluntary)),
            _ => return None,
        })
    }

    /// In per cent of the games. A forfeit seldom falls inside a tied group unless there are many.
    pub fn forfeits(&self) -> u32 {
        match self.rule {
            Rule::EncounterForfeits => 20,
            _ if self.has_unplayed => 8,
            _ => 0,
        }
    }

    /// The list to announce. Direct encounter and the counts seldom part everybody by themselves.
    pub fn list(&self, is_long: bool) -> Vec<Code> {
        let other = Code::plain(match self.system {
            _ if self.code.base == Base::Progressive => Base::Buchholz,
            System::RoundRobin if self.code.base != Base::SonnebornBerger => Base::SonnebornBerger,
            _ => Base::Progressive,
        });
        let is_coarse =
            self.code.base.rule() <= Rule::RoundsElected && self.code.base != Base::Progressive;
        let tiebreaks = match self.rule {
            Rule::Order => vec![Code::plain(Base::Wins), self.code, other],
            _ if is_long || is_coarse => vec![self.code, other],
            _ => vec![self.code],
        };
        [vec![Code::plain(Base::Points)], tiebreaks].concat()
    }
}
