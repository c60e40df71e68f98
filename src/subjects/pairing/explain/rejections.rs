//! The opponents whom one player passes over, with a shared reason given once.

use super::bracket::MOST_PAIRS;
use super::facts::candidate_text;
use super::objection::{Case, Voice};
use super::passage::bullet;
use crate::document::{Block, Message, Text, Tone, msg};
use crate::subjects::pairing::rules::{Bar, Facts, Rule};
use crate::subjects::pairing::trace::{BracketFacts, Candidate, DeadEnd, Ground, Objection};
use crate::tournament::PlayerId;

/// With more different reasons than this, those that differ only in the players counted are folded.
const MOST_REASONS: usize = 4;
/// More opponents than this are given by their number and their ends.
const MOST_OPPONENTS: usize = 12;

pub(super) type Rejected<'a> = (PlayerId, &'a Objection);

/// Where some pairs were tried.
pub(super) struct Rejections<'a> {
    pub facts: &'a Facts,
    pub bracket: &'a BracketFacts,
    /// The pairs already made.
    pub chosen: &'a [[PlayerId; 2]],
    /// A candidate whose faults the reader has just been told.
    pub shown: Option<&'a Candidate>,
    pub folds: bool,
}

/// All that is said of several rejected pairs at once.
#[derive(PartialEq)]
enum Likeness {
    Barred,
    Alone(PlayerId),
    Same {
        rule: Rule,
        clashes: bool,
        sentences: Vec<Message>,
    },
}

impl Rejections<'_> {
    /// A list item for each reason.
    pub fn blocks(&self, player: PlayerId, rejected: &[Rejected]) -> Vec<Block> {
        let fold = |loosely| grouped(rejected, |&one| self.likeness(player, one, loosely));
        let mut groups = fold(false);
        if groups.len() > MOST_REASONS {
            groups = fold(true);
        }
        let tell = |(likeness, group): (Likeness, Vec<&Rejected>)| {
            let opponents: Vec<PlayerId> = group.iter().map(|one| one.0).collect();
            let reason = match likeness {
                Likeness::Barred => self.all_barred(player, &group),
                Likeness::Same {
                    clashes, sentences, ..
                } if group.len() > 1 => {
                    let card = self.facts.card(player).filter(|_| clashes);
                    let wish = card.and_then(|card| card.preference);
                    let wish = wish.map(|wish| msg!("explain-all-want", colour = wish.colour));
                    wish.into_iter().chain(sentences).collect()
                }
                _ => (group.iter())
                    .flat_map(|&&one| self.single(player, one, rejected))
                    .collect(),
            };
            bullet([refusal(player, &opponents), Text::run(reason)])
        };
        groups.into_iter().map(tell).collect()
    }

    /// The reason for all the pairs that an absolute criterion forbids.
    fn all_barred(&self, player: PlayerId, group: &[&Rejected]) -> Vec<Message> {
        let bars = group.iter().flat_map(|one| bars_of(player, one.1));
        let mut sentences = self.facts.bar_sentences(&Vec::from_iter(bars));
        for &&(opponent, objection) in group {
            let pair = [player, opponent];
            if !self.shown.is_some_and(|shown| shown.pairs.contains(&pair)) {
                sentences.extend(self.case(Some(pair), objection).barred_bye_too());
            }
        }
        sentences
    }

    /// The case against a pair or, with none, to an exchange.
    pub fn case<'c>(&'c self, pair: Option<[PlayerId; 2]>, why: &'c Objection) -> Case<'c> {
        let fixed = [self.chosen, pair.as_slice()].concat();
        Case::new(self.facts, Some(self.bracket), why, Voice::Choice, &fixed)
    }

    /// The reason for one pair among `all` that the player passes over.
    fn single(
        &self,
        player: PlayerId,
        (opponent, objection): Rejected,
        all: &[Rejected],
    ) -> Vec<Message> {
        let mut earlier = all
            .iter()
            .take_while(|one| one.0 != opponent)
            .filter_map(|one| dead_end_of(one.1));
        let again = dead_end_of(objection)
            .filter(|own| earlier.any(|other| other.groups == own.groups))
            .and_then(|own| self.facts.dead_end_again(own));
        let pair = [player, opponent];
        let case = self.case(Some(pair), objection);
        let (lead, rest) = match again {
            Some(proof) => (case.lead(objection.rival.as_ref()), proof),
            None => (self.own_colours(pair, objection), self.reason(&case)),
        };
        lead.into_iter().chain(rest).collect()
    }

    /// Where no rival shows it, whether the pair itself is what costs a colour.
    fn own_colours(&self, pair: [PlayerId; 2], objection: &Objection) -> Option<Message> {
        let is_unshown = objection.rival.is_none() && objection.rule == Rule::DeniedPreference;
        is_unshown.then(|| match self.facts.shared_wish(pair) {
            Some(colour) => msg!("explain-pair-wants", colour),
            None => msg!("explain-others-clash"),
        })
    }

    fn is_shown(&self, objection: &Objection) -> bool {
        matches!(
            objection.ground,
            Ground::Worse { .. } | Ground::ByeBarred { .. }
        ) && self.shown.is_some()
            && objection.rival.as_ref() == self.shown
    }

    /// Why one choice fails.
    pub fn reason(&self, case: &Case) -> Vec<Message> {
        let objection = case.objection;
        if self.is_shown(objection) {
            let article = self.facts.article(objection.rule);
            return vec![msg!("explain-as-first", article)];
        }
        let rival = objection
            .rival
            .as_ref()
            .filter(|rival| rival.pairs.len() <= MOST_PAIRS);
        let lead = match (&objection.ground, rival) {
            (Ground::Worse { .. }, Some(rival)) => Some(msg!(
                "explain-at-best",
                rival = candidate_text(rival),
                rule = self.facts.named(objection.rule)
            )),
            (Ground::DeadEnd { .. }, _) => case.lead(objection.rival.as_ref()),
            _ => case.lead(rival),
        };
        lead.into_iter().chain(case.details()).collect()
    }

    fn likeness(
        &self,
        player: PlayerId,
        (opponent, objection): Rejected,
        loosely: bool,
    ) -> Likeness {
        let (rule, pair) = (objection.rule, [player, opponent]);
        let is_on_colours =
            (Rule::TopscorerColourDifference..=Rule::DeniedStrongPreference).contains(&rule);
        let evidence = |objection: &Objection| self.case(Some(pair), objection).evidence();
        let loses = vec![msg!("explain-each-loses", rule = self.facts.named(rule))];
        let later = vec![msg!("explain-each-later", rule = self.facts.named(rule))];
        let sentences = match &objection.ground {
            Ground::Barred { .. } => return Likeness::Barred,
            _ if !self.folds => return Likeness::Alone(opponent),
            Ground::Worse { .. } if is_on_colours || loosely => {
                [loses, evidence(&without_names(objection))].concat()
            }
            Ground::Worse { .. } => [loses, evidence(objection)].concat(),
            Ground::Later if rule == Rule::MovedDownChoice => [later, evidence(objection)].concat(),
            Ground::Later => later,
            _ => self.case(Some(pair), objection).sentences(),
        };
        Likeness::Same {
            rule,
            clashes: is_on_colours && self.facts.shared_wish(pair).is_some(),
            sentences,
        }
    }
}

fn dead_end_of(objection: &Objection) -> Option<&DeadEnd> {
    match &objection.ground {
        Ground::DeadEnd { dead_end } => Some(dead_end),
        _ => None,
    }
}

/// The bars of an objection, each told from the side of `player`.
fn bars_of(player: PlayerId, objection: &Objection) -> Vec<Bar> {
    let Ground::Barred { bars, .. } = &objection.ground else {
        return Vec::new();
    };
    let turned = |&bar: &Bar| match bar.players {
        [other, own] if own == player => Bar {
            players: [own, other],
            ..bar
        },
        _ => bar,
    };
    bars.iter().map(turned).collect()
}

/// The objection with its values only, which hold for every best candidate.
fn without_names(objection: &Objection) -> Objection {
    let mut ground = objection.ground.clone();
    if let Ground::Worse { comparisons } = &mut ground {
        comparisons
            .iter_mut()
            .for_each(|both| both.rival.players.clear());
    }
    Objection::new(objection.rule, ground)
}

/// "Not {2,4}." or "Not 2 against 7 or 8."
fn refusal(player: PlayerId, opponents: &[PlayerId]) -> Text {
    let sentence = match *opponents {
        [opponent] => msg!("explain-not-pair", pair = [player, opponent]),
        _ => msg!("explain-not-any", player, opponents = any_of(opponents)),
    };
    sentence.toned(Tone::Wrong)
}

pub(super) fn any_of(players: &[PlayerId]) -> Text {
    match *players {
        [first, .., last] if players.len() > MOST_OPPONENTS => {
            msg!("explain-among", count = players.len(), first, last).into()
        }
        _ => Text::or(players.iter().copied()),
    }
}

/// The items under each key, in the order in which the keys first occur.
pub(super) fn grouped<'i, T, K: PartialEq>(
    items: &'i [T],
    key: impl Fn(&'i T) -> K,
) -> Vec<(K, Vec<&'i T>)> {
    let mut groups: Vec<(K, Vec<&T>)> = Vec::new();
    for item in items {
        let key = key(item);
        match groups.iter_mut().find(|group| group.0 == key) {
            Some(group) => group.1.push(item),
            None => groups.push((key, vec![item])),
        }
    }
    groups
}
