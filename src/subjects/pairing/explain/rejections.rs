//! The pairs that are turned down, with a shared reason given once.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::bracket::MOST_PAIRS;
use super::facts::candidate_text;
use super::objection::{Case, Voice};
use super::passage::bullet;
use super::plain::Plain;
use super::said::{Reason, Said};
use crate::document::{Block, Message, Text, Tone, msg};
use crate::subjects::pairing::rules::{Bar, Facts, Rule};
use crate::subjects::pairing::solution::Decision;
use crate::subjects::pairing::trace::{BracketFacts, Candidate, Ground, Objection};
use crate::tournament::PlayerId;

/// With more different reasons than this, those on colours and floats are folded by rule.
const MOST_REASONS: usize = 6;
/// More opponents than this are given by their number and their ends.
const MOST_OPPONENTS: usize = 12;

type Pair = [PlayerId; 2];
pub(super) type Rejected<'a> = (PlayerId, &'a Objection);
/// A player and an opponent, and why they do not meet.
pub(super) type Tried<'a> = (Pair, &'a Objection);

/// Where some pairs were tried.
#[derive(Clone, Copy)]
pub(super) struct Rejections<'a> {
    pub facts: &'a Facts,
    pub bracket: &'a BracketFacts,
    pub decision: &'a Decision,
    pub said: &'a Said,
    /// The pairs already made.
    pub chosen: &'a [Pair],
    /// Whether to give the simple reason, rather than both candidates' values on the criterion.
    pub is_plain: bool,
}

/// The account of some rejected pairs.
#[derive(Default)]
pub(super) struct Account {
    /// A list item for each reason that is news.
    pub items: Vec<Block>,
    /// The pairs that the reader has seen fail, which are not tested again.
    known: Vec<(Pair, Rule)>,
}

impl Account {
    /// "{6,1} fails as above (C.1)", with no full stop.
    pub fn known(&self, facts: &Facts) -> Option<Message> {
        let mut rules = Vec::from_iter(self.known.iter().map(|known| known.1));
        rules.sort();
        rules.dedup();
        let pairs = Text::and(self.known.iter().map(|known| known.0));
        let mut articles = Vec::from_iter(rules.into_iter().map(|rule| facts.article(rule)));
        articles.dedup();
        let articles = Text::List(articles);
        (!self.known.is_empty()).then(|| msg!("explain-known", pairs, articles))
    }

    /// Leaves out a pair that the sentence before has turned down, and says whether it was known.
    pub fn skip(&mut self, pair: Pair) -> bool {
        self.known.extract_if(.., |known| known.0 == pair).count() > 0
    }

    /// An item for what is known, and then the others.
    pub fn whole(self, facts: &Facts) -> Vec<Block> {
        let known = self.known(facts);
        let known = known.map(|known| bullet([msg!("explain-known-alone", known)]));
        known.into_iter().chain(self.items).collect()
    }
}

impl Rejections<'_> {
    pub fn account(&self, tried: &[Tried]) -> Account {
        let mut account = Account::default();
        let mut news: Vec<(Tried, Option<Reason>)> = Vec::new();
        for &(pair, objection) in tried {
            let case = self.case(Some(pair), objection);
            let reason = self.unless_barred(&case);
            match &reason {
                None if self.said.is_barred(pair) => account.known.push((pair, objection.rule)),
                Some(why) if self.is_known(&case, why) => account.known.push((pair, why.rule)),
                Some(why) if self.is_first_candidate(&case) => {
                    let article = self.facts.article(why.rule);
                    (account.items).push(bullet([msg!("explain-no-better", pair, article)]));
                }
                _ => news.push(((pair, objection), reason)),
            }
        }
        self.fold(&mut news);
        for (_, group) in grouped(&news, |one| one.1.as_ref().map(|why| &why.claim)) {
            let tried = Vec::from_iter(group.iter().map(|one| one.0));
            let pairs = Vec::from_iter(tried.iter().map(|one| one.0));
            let sentences = match shared(group.iter().filter_map(|one| one.1.as_ref())) {
                Some(reason) => self.said.tell(self.facts, &reason, pairs[0].into()),
                None => self.all_barred(&tried),
            };
            (account.items).push(bullet([refusal(&pairs), Text::run(sentences)]));
        }
        account
    }

    /// Among many reasons, those on colours and floats are cut down to their rule.
    fn fold(&self, news: &mut [(Tried, Option<Reason>)]) {
        let claims = || grouped(news, |one| one.1.as_ref().map(|why| &why.claim)).len();
        if !self.is_plain || claims() <= MOST_REASONS {
            return;
        }
        for reason in news.iter_mut().filter_map(|one| one.1.as_mut()) {
            if (Rule::TopscorerColourDifference..Rule::Transposition).contains(&reason.rule) {
                let claim = msg!("explain-each-loses", rule = self.facts.named(reason.rule));
                *reason = Reason::new(reason.rule, vec![claim]);
            }
        }
    }

    /// Whether the reader has been given this very reason against these pairs.
    fn is_known(&self, case: &Case, reason: &Reason) -> bool {
        let is_whole = self.bracket.members().len() <= 2 * case.fixed.len() + 2;
        let is_same = |candidate: &Candidate, told: &Reason| match case.objection.ground {
            _ if told.rule != reason.rule => false,
            Ground::Worse { .. } if case.pair.is_some_and(|pair| told.blames(pair)) => true,
            Ground::Worse { .. } => {
                case.objection.rival.as_ref() == Some(candidate)
                    && (is_whole || candidate.pairs.len() == case.fixed.len())
            }
            _ => told.gist.is_some() && told.gist == reason.gist,
        };
        self.said.rejects_again(&case.fixed, reason) || self.said.has_refuted(&case.fixed, is_same)
    }

    /// Whether the best that a choice gives is a first candidate, whose fault the reader knows.
    pub fn is_first_candidate(&self, case: &Case) -> bool {
        let (objection, pairs) = (case.objection, self.bracket.accepted.pairs.len());
        matches!(objection.ground, Ground::Worse { .. })
            && self.said.has_refuted(&[], |candidate, told| {
                told.rule == objection.rule
                    && objection.rival.as_ref() == Some(candidate)
                    && candidate.pairs.len() == pairs
            })
    }

    /// The reason for all the pairs that an absolute criterion forbids.
    pub fn all_barred(&self, barred: &[Tried]) -> Vec<Message> {
        let bars = barred.iter().flat_map(|&(pair, why)| bars_of(pair[0], why));
        let mut sentences = self.said.bars(self.facts, &Vec::from_iter(bars));
        for &(pair, objection) in barred {
            sentences.extend(self.barred_bye_too(&self.case(Some(pair), objection)));
        }
        sentences
    }

    fn barred_bye_too(&self, case: &Case) -> Vec<Message> {
        let sentences = case.barred_bye_too();
        match (&case.objection.ground, sentences.first()) {
            (
                &Ground::Barred {
                    barred_bye: Some(player),
                    ..
                },
                Some(first),
            ) if !self.said.is_news(first) => {
                let article = self.facts.article(Rule::SecondBye);
                vec![msg!("explain-bye-too-again", player, article)]
            }
            _ => sentences,
        }
    }

    /// The case against a pair or, with none, against an exchange.
    pub fn case<'c>(&'c self, pair: Option<Pair>, why: &'c Objection) -> Case<'c> {
        let fixed = [self.chosen, pair.as_slice()].concat();
        let case = Case::new(self.facts, Some(self.bracket), why, Voice::Choice, &fixed);
        Case { pair, ..case }
    }

    /// A barred pair needs no reason of its own.
    pub fn unless_barred(&self, case: &Case) -> Option<Reason> {
        let is_barred = matches!(case.objection.ground, Ground::Barred { .. });
        (!is_barred).then(|| self.reason(case))
    }

    pub fn reason(&self, case: &Case) -> Reason {
        let is_stuck = matches!(case.objection.ground, Ground::DeadEnd { .. });
        match case
            .pair
            .filter(|_| is_stuck && case.objection.rival.is_none())
        {
            Some(pair) => (self.said).proof(self.facts, self.chosen, pair, || self.anew(case)),
            None => self.anew(case),
        }
    }

    fn anew(&self, case: &Case) -> Reason {
        let (objection, rule) = (case.objection, case.objection.rule);
        if self.is_plain || !matches!(objection.ground, Ground::Worse { .. } | Ground::Later) {
            let (bracket, decision) = (self.bracket, self.decision);
            return Plain {
                case,
                bracket,
                decision,
            }
            .reason();
        }
        let is_shown = |rival: &&Candidate| rival.pairs.len() <= MOST_PAIRS;
        let lead = match (&objection.ground, objection.rival.as_ref().filter(is_shown)) {
            (Ground::Worse { .. }, Some(rival)) if case.voice == Voice::Choice => Some(msg!(
                "explain-at-best",
                rival = candidate_text(rival),
                rule = self.facts.named(rule)
            )),
            (_, rival) => case.lead(rival),
        };
        Reason::new(rule, lead.into_iter().chain(case.details()).collect())
    }

    /// Why a whole candidate, which has just been shown, loses. Later reasons may call it `name`.
    pub fn refuted(&self, candidate: &Candidate, why: &Objection, name: Text) -> Vec<Message> {
        let (bracket, fixed) = (Some(self.bracket), &candidate.pairs);
        let case = Case::new(self.facts, bracket, why, Voice::Candidate, fixed);
        if let Ground::Barred { bars, .. } = &why.ground {
            return self.illegal(&case, bars);
        }
        let reason = self.reason(&case);
        self.said.refute(candidate, &reason);
        self.said.tell(self.facts, &reason, name)
    }

    /// One illegal pair is enough to drop a candidate; the others are met in their turn.
    fn illegal(&self, case: &Case, bars: &[Bar]) -> Vec<Message> {
        let bars = &bars[..bars.len().min(if self.is_plain { 1 } else { usize::MAX })];
        let (known, news): (Vec<Bar>, Vec<Bar>) =
            (bars.iter()).partition(|bar| self.said.is_barred(bar.players));
        let account = Account {
            items: Vec::new(),
            known: known.iter().map(|bar| (bar.players, bar.rule)).collect(),
        };
        let known = account.known(self.facts);
        let known = Vec::from_iter(known.map(|known| msg!("explain-known-alone", known)));
        let (lead, news) = (case.lead(None), self.said.bars(self.facts, &news));
        [Vec::from_iter(lead), known, news, self.barred_bye_too(case)].concat()
    }
}

/// The pairs of one player's turn.
pub(super) fn tried<'o>(player: PlayerId, rejected: &[Rejected<'o>]) -> Vec<Tried<'o>> {
    let paired = |&(opponent, why): &Rejected<'o>| ([player, opponent], why);
    rejected.iter().map(paired).collect()
}

/// One reason for several with the same claim. A note stays only if it is true of them all.
pub(super) fn shared<'r>(mut reasons: impl Iterator<Item = &'r Reason>) -> Option<Reason> {
    let mut shared = reasons.next()?.clone();
    for Reason { evidence: own, .. } in reasons {
        let all = &mut shared.evidence;
        all.bars.extend(&own.bars);
        all.rest.take_if(|one| own.rest.as_ref() != Some(one));
        all.rows.extend(&own.rows);
        all.notes.retain(|note| own.notes.contains(note));
        all.example.take_if(|one| own.example.as_ref() != Some(one));
    }
    Some(shared)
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

/// "Not {2,4}.", "Not 2 against 7 or 8." or "Not {2,4} or {3,4}."
fn refusal(pairs: &[Pair]) -> Text {
    let sentence = match *pairs {
        [[player, _], _, ..] if pairs.iter().all(|pair| pair[0] == player) => {
            let opponents = Vec::from_iter(pairs.iter().map(|pair| pair[1]));
            msg!("explain-not-any", player, opponents = any_of(&opponents))
        }
        _ => msg!("explain-not-pair", pair = Text::or(pairs.iter().copied())),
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
pub(super) fn grouped<'i, T, K: Eq + Hash>(
    items: &'i [T],
    key: impl Fn(&'i T) -> K,
) -> Vec<(K, Vec<&'i T>)> {
    let (mut places, mut groups) = (FxHashMap::default(), Vec::new());
    for item in items {
        let place = *places.entry(key(item)).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(item);
    }
    let mut keys = Vec::from_iter(places);
    keys.sort_unstable_by_key(|&(_, place)| place);
    keys.into_iter().map(|(key, _)| key).zip(groups).collect()
}
