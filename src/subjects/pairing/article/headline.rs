//! A round's heading: the few most striking things that are new in it.

use super::idea::{ACCELERATION, FORFEITS, Idea};
use crate::document::{Message, Text, msg};
use crate::subjects::pairing::rules::{Rule, Strength};
use crate::tournament::Round;

pub(super) fn headline(round: Round, new: &[Idea], most: usize) -> Message {
    // Where room is short, an idea gives way to the one that it comes with.
    let repeats = |idea: &Idea| match idea {
        Idea::Rule(Rule::DeniedPreference) => new.contains(&Idea::Rule(Rule::ColourPreference)),
        Idea::Remainder => most < 3 && new.contains(&Idea::Heterogeneous),
        Idea::SecondDownfloat => most < 3 && new.contains(&Idea::Limbo),
        _ => false,
    };
    let striking = by_interest().filter(|idea| new.contains(idea) && !repeats(idea));
    let mut names: Vec<Text> = striking.filter_map(short_name).map(Text::from).collect();
    names.dedup();
    names.truncate(most);
    if names.is_empty() {
        return msg!("article-round-familiar", round);
    }
    msg!("article-round", round, ideas = Text::And(names))
}

/// The ideas that can head a round, the most striking first. The basics come last, so they head
/// only a round that has nothing else.
pub(super) fn by_interest() -> impl Iterator<Item = Idea> {
    use Rule::*;
    let shapes = [
        Idea::Collapse,
        Idea::Limbo,
        Idea::SecondDownfloat,
        Idea::Rule(PairingScoreDifference),
        Idea::Heterogeneous,
        Idea::Remainder,
        Idea::Rule(ColourPreference),
    ];
    let criteria = (Rule::ALL.iter().copied())
        .filter(|rule| (Rematch..=EarlierUpfloatGap).contains(rule))
        .filter(|rule| ![PairingScoreDifference, DeniedPreference].contains(rule));
    let rest = [
        Idea::Rule(Exchange),
        Idea::Rule(MovedDownChoice),
        Idea::Preference(None),
        Idea::Rule(Transposition),
        Idea::Preference(Some(Strength::Absolute)),
        Idea::Preference(Some(Strength::Mild)),
        ACCELERATION,
        FORFEITS,
        Idea::Rule(DeniedPreference),
        Idea::Rule(AlternateColours),
        Idea::Rule(StrongerPreference),
        Idea::Rule(HigherRankedPreference),
        Idea::Rule(Topscorers),
        Idea::Rule(BestCandidate),
    ];
    let basics = [InitialRanking, Subgroups, Bye, InitialColour, Floats];
    (shapes.into_iter().chain(criteria.map(Idea::Rule)))
        .chain(rest)
        .chain(basics.map(Idea::Rule))
}

/// The reference's names tell rules apart, and some are too long for a heading.
fn short_name(idea: Idea) -> Option<Message> {
    let Idea::Rule(rule) = idea else {
        return idea.name();
    };
    Some(msg!(match rule {
        Rule::InitialRanking => "article-short-ranking",
        Rule::Subgroups => "article-short-subgroups",
        Rule::Bye => "article-short-bye",
        Rule::ColourPreference => "article-short-preferences",
        Rule::Rematch => "article-short-rematch",
        Rule::SecondBye => "article-short-second-bye",
        Rule::SameAbsolutePreference => "article-short-clash",
        Rule::ProhibitedPair => "article-short-prohibited",
        Rule::PairingScoreDifference => "article-short-psd",
        Rule::LookAhead => "article-short-look-ahead",
        Rule::RepeatedDownfloat => "article-short-downfloat",
        Rule::RepeatedUpfloat => "article-short-upfloat",
        Rule::Transposition => "article-short-transposition",
        Rule::EarlierDownfloat => "article-short-earlier-downfloat",
        Rule::EarlierUpfloat => "article-short-earlier-upfloat",
        Rule::RepeatedDownfloatGap
        | Rule::RepeatedUpfloatGap
        | Rule::EarlierDownfloatGap
        | Rule::EarlierUpfloatGap => "article-short-gap",
        Rule::TopscorerColourDifference | Rule::TopscorerColourRun => "article-short-topscorers",
        Rule::ByeScore => "article-short-bye-score",
        Rule::ByeUnplayedGames => "article-short-unplayed",
        Rule::DownfloaterScores => "article-short-floaters",
        Rule::DeniedStrongPreference => "article-short-strong",
        Rule::HigherRankedPreference => "article-short-rank",
        Rule::Exchange => "article-short-exchange",
        Rule::AlternateColours => "article-short-alternation",
        Rule::BestCandidate => "article-short-imperfect",
        _ => return idea.name(),
    }))
}
