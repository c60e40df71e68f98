//! The events of one bracket, in the order in which a person reaches its accepted candidate.

use super::decision::Decision;
use super::players::Rank;
use super::search::Fixed;
use super::subgroups::Layout;
use crate::subjects::pairing::rules::{Measure, Rule};
use crate::subjects::pairing::trace::{
    BracketKind, Choice, Event, Ground, Objection, Outline, Stage, Step,
};
use crate::tournament::{Edition, PlayerId, each_once};

/// Exchanges can be exponentially many. The ones that come before the right one are listed up to
/// this number; it limits the account only, never the search.
const EXCHANGES_LISTED: usize = 24;

/// How much the events tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    /// Without first candidates and rejected choices, each of which costs a further search.
    Outcome,
    Reasons,
}

impl Decision {
    /// This bracket's part of the trace. It is worked out once.
    pub fn events(&self, depth: Depth) -> &[Event] {
        self.events[depth as usize].get_or_init(|| self.record(depth))
    }

    /// Each pairing of the bracket, with the decision behind it. A PPB has two.
    pub fn outlines(&self, depth: Depth) -> impl Iterator<Item = (Outline<'_>, &Decision)> {
        let dropped = self.dropped.as_deref().map(|dropped| &dropped.0);
        Outline::all(self.events(depth)).zip(dropped.into_iter().chain([self]))
    }

    fn record(&self, depth: Depth) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some((first_try, dead_end)) = self.dropped.as_deref() {
            let mut walk = Walk::new(first_try, depth, &mut events);
            walk.bracket();
            let step = Step::Incomplete {
                dead_end: dead_end.clone(),
            };
            walk.emit(step, Rule::RoundPairing, dead_end.players());
        }
        let mut walk = Walk::new(self, depth, &mut events);
        walk.bracket();
        if !self.bracket.ends_the_round() {
            for &rank in &self.best.floaters {
                walk.emit(Step::Downfloat, Rule::Floats, walk.ids(&[rank]));
            }
        }
        events
    }
}

struct Walk<'b> {
    decision: &'b Decision,
    depth: Depth,
    chosen: Vec<(Rank, Rank)>,
    events: &'b mut Vec<Event>,
}

impl<'b> Walk<'b> {
    fn new(decision: &'b Decision, depth: Depth, events: &'b mut Vec<Event>) -> Self {
        Walk {
            decision,
            depth,
            chosen: Vec::new(),
            events,
        }
    }

    fn ids(&self, ranks: &[Rank]) -> Vec<PlayerId> {
        self.decision.engine.ids(ranks)
    }

    fn emit(&mut self, step: Step, rule: Rule, players: Vec<PlayerId>) {
        let mut event = Event::new(step, rule, self.decision.engine.edition(), players);
        event.bracket = Some(self.decision.number());
        self.events.push(event);
    }

    fn bracket(&mut self) {
        let (decision, layout) = (self.decision, self.decision.layout());
        let residents: Vec<Rank> = decision.bracket.residents.clone().collect();
        let (kind, moved_down) = (decision.kind(), decision.moved_down());
        let rule = match kind {
            BracketKind::Ordinary | BracketKind::Last => Rule::Brackets,
            BracketKind::Penultimate | BracketKind::Collapsed => Rule::RoundPairing,
        };
        let (m0, m1) = (moved_down.len(), layout.moved_down_pairs.len());
        let step = Step::Bracket {
            kind,
            moved_down,
            residents: self.ids(&residents),
        };
        self.emit(step, rule, decision.members());
        let step = Step::Parameters {
            m0,
            m1,
            max_pairs: decision.best.pairs.len(),
        };
        self.emit(step, Rule::BracketParameters, Vec::new());
        let floaters = self.ids(&decision.best.floaters);
        let by_size = residents.len().min(decision.bracket.size() / 2);
        if decision.best.pairs.len() < by_size {
            let step = Step::FewerPairs { by_size };
            self.emit(step, Rule::MostPairs, floaters.clone());
        }
        if m0 == 0 {
            self.remainder(&layout, Stage::Homogeneous);
        } else {
            self.moved_down(&layout, residents);
            if !layout.remainder.is_empty() {
                self.remainder(&layout, Stage::Remainder);
            }
        }
        self.accept(floaters);
    }

    fn accept(&mut self, floaters: Vec<PlayerId>) {
        let decision = self.decision;
        let quality = decision.best.quality.clone();
        if let Some(differences) = quality.iter().find_map(Measure::as_psd) {
            let step = Step::ScoreDifferences { differences };
            self.emit(step, Rule::ScoreDifference, Vec::new());
        }
        let perfect = decision.is_perfect();
        let rule = if perfect {
            Rule::PerfectCandidate
        } else {
            Rule::BestCandidate
        };
        let step = Step::Accepted {
            candidate: decision.accepted(),
            perfect,
            quality,
        };
        self.emit(step, rule, floaters.clone());
        for found in decision.best.quality.iter().filter(|own| own.is_blemish()) {
            self.emit(Step::Blemish, found.rule, found.players.clone());
        }
        if decision.engine.edition() == Edition::Dutch2026
            || decision.kind() == BracketKind::Penultimate
        {
            self.emit(Step::Completes, Rule::Completion, floaters);
        }
    }

    fn moved_down(&mut self, layout: &Layout, residents: Vec<Rank>) {
        let s1: Vec<Rank> = layout.moved_down_pairs.iter().map(|pair| pair.0).collect();
        if !s1.is_empty() && !layout.limbo.is_empty() {
            self.emit(Step::MovedDownSet, Rule::MovedDownChoice, self.ids(&s1));
        }
        self.subgroups(Stage::MovedDown, &s1, &residents, &layout.limbo);
        for &player in &layout.limbo {
            self.reject_pairs(player, &residents, |_| true);
        }
        if !s1.is_empty() {
            let (opponents, rest) = residents.split_at(s1.len());
            let (rest_s1, rest_s2) = rest.split_at(layout.remainder_pairs.len());
            let pairs = zipped(&s1, opponents).chain(zipped(rest_s1, rest_s2));
            self.first_candidate(
                Stage::MovedDown,
                pairs.collect(),
                [&layout.limbo, &rest_s2[rest_s1.len()..]].concat(),
            );
        }
        self.transpose(&layout.moved_down_pairs, residents);
    }

    fn remainder(&mut self, layout: &Layout, stage: Stage) {
        let (original_s1, original_s2) = layout.original();
        self.subgroups(stage, original_s1, original_s2, &[]);
        if original_s1.is_empty() {
            return;
        }
        let pairs = self
            .chosen
            .iter()
            .copied()
            .chain(zipped(original_s1, original_s2));
        self.first_candidate(
            stage,
            pairs.collect(),
            [&layout.limbo, &original_s2[original_s1.len()..]].concat(),
        );
        let s1 = layout.s1();
        if s1 != original_s1 {
            // A pair that only an exchange can save has not failed yet.
            self.reject_pairs(original_s1[0], original_s2, |objection| {
                objection.ground != Ground::Later
            });
            self.reject_exchanges(layout, &s1);
            let (choice, players) = self.exchange(layout, &s1);
            self.emit(Step::Chosen { choice }, Rule::Exchange, players);
        }
        self.transpose(&layout.remainder_pairs, layout.s2_beside(&s1));
    }

    fn subgroups(&mut self, stage: Stage, s1: &[Rank], s2: &[Rank], limbo: &[Rank]) {
        let mut players = [s1, s2, limbo].concat();
        players.sort_unstable();
        let step = Step::Subgroups {
            stage,
            s1: self.ids(s1),
            s2: self.ids(s2),
            limbo: self.ids(limbo),
        };
        self.emit(step, Rule::Subgroups, self.ids(&players));
    }

    fn first_candidate(&mut self, stage: Stage, pairs: Vec<(Rank, Rank)>, floaters: Vec<Rank>) {
        if self.depth == Depth::Outcome {
            return;
        }
        let candidate = self.decision.engine.candidate(&pairs, &floaters);
        let objection = self.decision.object_to_candidate(&candidate.pairs);
        let players = objection
            .as_ref()
            .map(Objection::players)
            .unwrap_or_default();
        let goes_on = objection.is_some() || !self.decision.is_perfect();
        self.emit(
            Step::FirstCandidate {
                candidate,
                objection,
            },
            Rule::Candidate,
            players,
        );
        if goes_on {
            self.emit(Step::NextCandidate, Rule::NextCandidate, Vec::new());
            self.emit(Step::Alterations { stage }, stage.alterations(), Vec::new());
        }
    }

    fn transpose(&mut self, pairs: &[(Rank, Rank)], mut s2: Vec<Rank>) {
        for &(player, opponent) in pairs {
            let place = s2.partition_point(|&rank| rank < opponent);
            self.reject_pairs(player, &s2[..place], |_| true);
            s2.remove(place);
            self.chosen.push((player, opponent));
            let (choice, players) = self.pair(player, opponent);
            self.emit(Step::Chosen { choice }, Rule::Transposition, players);
        }
    }

    fn reject_pairs(&mut self, player: Rank, opponents: &[Rank], is_shown: fn(&Objection) -> bool) {
        if self.depth == Depth::Outcome {
            return;
        }
        let objections = self
            .decision
            .object_to_opponents(&self.chosen, player, opponents);
        for (&opponent, objection) in opponents.iter().zip(objections) {
            if let Some(objection) = objection.filter(is_shown) {
                self.reject(self.pair(player, opponent), objection);
            }
        }
    }

    fn reject_exchanges(&mut self, layout: &Layout, chosen_s1: &[Rank]) {
        if self.depth == Depth::Outcome {
            return;
        }
        let earlier = layout.exchanges().take_while(|s1| s1 != chosen_s1);
        for (count, s1) in earlier.enumerate() {
            if count > EXCHANGES_LISTED {
                return self.emit(Step::ExchangesPassed, Rule::Exchange, Vec::new());
            }
            let choice = self.exchange(layout, &s1);
            let fixed = Fixed {
                pairs: self.chosen.clone(),
                floaters: layout.limbo.clone(),
                s1: Some(s1),
                meeting: None,
            };
            if let Some(objection) = self
                .decision
                .objection_to(&fixed, self.decision.wanted_rival())
            {
                self.reject(choice, objection);
            }
        }
    }

    fn reject(&mut self, (choice, players): (Choice, Vec<PlayerId>), objection: Objection) {
        let (rule, players) = (
            objection.rule,
            each_once([players, objection.players()].concat()),
        );
        self.emit(Step::Rejected { choice, objection }, rule, players);
    }

    fn pair(&self, player: Rank, opponent: Rank) -> (Choice, Vec<PlayerId>) {
        let (player, opponent) = (
            self.decision.engine.id(player),
            self.decision.engine.id(opponent),
        );
        (Choice::Pair { player, opponent }, vec![player, opponent])
    }

    fn exchange(&self, layout: &Layout, s1: &[Rank]) -> (Choice, Vec<PlayerId>) {
        let (original_s1, s2) = (layout.original().0, layout.s2_beside(s1));
        let leaving = self.ids(&s2[..s2.partition_point(|rank| Some(rank) <= original_s1.last())]);
        let entering = self.ids(&s1[s1.len() - leaving.len()..]);
        let players = [leaving.clone(), entering.clone()].concat();
        (
            Choice::Exchange {
                leaving,
                entering,
                s1: self.ids(s1),
                s2: self.ids(&s2),
            },
            players,
        )
    }
}

fn zipped<'a>(s1: &'a [Rank], s2: &'a [Rank]) -> impl Iterator<Item = (Rank, Rank)> + 'a {
    s1.iter().copied().zip(s2.iter().copied())
}
