//! What each quality criterion counts.
//!
//! Every criterion but the look-ahead and the bye's score is a sum over a candidate's pairs and
//! downfloaters. The search prices its edges by these faults and `evaluate` adds up the same ones,
//! so the two cannot disagree.

use super::card::colour_step;
use super::{Card, Float, Measure, Preference, Rule, RuleKind, Strength, Value, allocate};
use crate::tournament::{Colour, Edition, PlayerId, Score};

/// One thing that a criterion holds against a pair or a downfloater.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fault {
    pub rule: Rule,
    pub size: Size,
    /// Whom the criterion counts, if anyone.
    pub player: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Size {
    Count(usize),
    /// An entry in a list of scores or score differences.
    Entry(Score),
}

/// What the criteria need to know of the bracket.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
    pub edition: Edition,
    pub initial_colour: Colour,
    pub lowest_score: Score,
    /// 2026, in an odd field: the score on which the bye must fall.
    pub bye_score: Option<Score>,
}

/// A player whom a candidate leaves unpaired.
#[derive(Clone, Copy)]
pub(crate) struct Floater<'a> {
    pub card: &'a Card,
    pub is_moved_down: bool,
    /// Whether the candidate has no other downfloater.
    pub is_only: bool,
}

/// The criteria on repeated floats: last round's, then those of two rounds ago.
const DOWNFLOAT_RULES: [(Rule, Rule); 2] = [
    (Rule::RepeatedDownfloat, Rule::RepeatedDownfloatGap),
    (Rule::EarlierDownfloat, Rule::EarlierDownfloatGap),
];
const UPFLOAT_RULES: [(Rule, Rule); 2] = [
    (Rule::RepeatedUpfloat, Rule::RepeatedUpfloatGap),
    (Rule::EarlierUpfloat, Rule::EarlierUpfloatGap),
];

impl Rule {
    /// The float that a criterion looks for, and its place in `Card::floats`.
    pub(crate) fn counted_float(self) -> Option<(Float, usize)> {
        let place =
            |rules: [(Rule, Rule); 2]| rules.iter().position(|&(a, b)| self == a || self == b);
        let down = place(DOWNFLOAT_RULES).map(|back| (Float::Down, back));
        down.or(place(UPFLOAT_RULES).map(|back| (Float::Up, back)))
    }
}

impl Terms {
    /// The criterion that compares scores, directly after the number of pairs.
    pub fn score_rule(&self) -> Rule {
        match self.edition {
            Edition::Dutch2017 => Rule::PairingScoreDifference,
            Edition::Dutch2026 => Rule::DownfloaterScores,
        }
    }

    /// What a pair with this gap adds to the list of `score_rule`.
    pub fn pair_entry(&self, gap: Score) -> Option<Score> {
        (self.edition == Edition::Dutch2017).then_some(gap)
    }

    /// What a downfloater with this score adds to the list of `score_rule`.
    pub fn floater_entry(&self, score: Score) -> Score {
        match self.edition {
            Edition::Dutch2017 => self.floater_gap(score),
            Edition::Dutch2026 => score,
        }
    }

    fn floater_gap(&self, score: Score) -> Score {
        score - self.lowest_score + Score::ONE
    }

    pub fn pair_faults(&self, higher: &Card, lower: &Card, found: &mut impl FnMut(Fault)) {
        let gap = higher.score - lower.score;
        if let Some(entry) = self.pair_entry(gap) {
            found(Fault {
                rule: self.score_rule(),
                size: Size::Entry(entry),
                player: None,
            });
        }
        let (colour, _) = allocate(higher, lower, self.initial_colour);
        let has_topscorer = higher.is_topscorer || lower.is_topscorer;
        colour_faults(higher, colour, has_topscorer, found);
        colour_faults(lower, colour.opposite(), has_topscorer, found);
        if gap > Score::ZERO {
            let is_counted = self.edition == Edition::Dutch2017;
            float_faults(higher, Float::Down, is_counted, Some(gap), found);
            float_faults(lower, Float::Up, true, Some(gap), found);
        }
    }

    pub fn floater_faults(&self, floater: Floater, found: &mut impl FnMut(Fault)) {
        let Floater {
            card,
            is_moved_down,
            is_only,
        } = floater;
        found(fault(Rule::MostPairs, Size::Count(1), card));
        found(fault(
            self.score_rule(),
            Size::Entry(self.floater_entry(card.score)),
            card,
        ));
        if is_only && self.bye_score == Some(card.score) {
            found(fault(
                Rule::ByeUnplayedGames,
                Size::Count(card.unplayed_rounds),
                card,
            ));
        }
        let (is_counted, is_listed) = match self.edition {
            Edition::Dutch2017 => (true, true),
            Edition::Dutch2026 => (!is_moved_down, is_moved_down),
        };
        let gap = is_listed.then(|| self.floater_gap(card.score));
        float_faults(card, Float::Down, is_counted, gap, found);
    }

    /// A candidate's value on every criterion that its own pairs and downfloaters decide, in order
    /// of priority. Each pair has its higher ranked player first.
    pub fn evaluate<'a>(
        &self,
        pairs: impl Iterator<Item = (&'a Card, &'a Card)>,
        floaters: impl Iterator<Item = Floater<'a>>,
    ) -> Vec<Measure> {
        let mut measures: Vec<Measure> = Rule::of(self.edition)
            .filter_map(|rule| {
                Some(Measure {
                    rule,
                    value: self.clean_value(rule)?,
                    players: vec![],
                })
            })
            .collect();
        let mut add = |fault: Fault| {
            if let Ok(place) = measures.binary_search_by_key(&fault.rule, |measure| measure.rule) {
                measures[place].add(fault);
            }
        };
        pairs.for_each(|(higher, lower)| self.pair_faults(higher, lower, &mut add));
        floaters.for_each(|floater| self.floater_faults(floater, &mut add));
        for measure in &mut measures {
            if let Value::Scores(list) = &mut measure.value {
                list.sort_by(|a, b| b.cmp(a));
            }
        }
        measures
    }

    /// The value of a candidate with no fault, for the rules that `evaluate` measures.
    fn clean_value(&self, rule: Rule) -> Option<Value> {
        let is_gap = (DOWNFLOAT_RULES.iter().chain(&UPFLOAT_RULES)).any(|&(_, gap)| gap == rule);
        match rule {
            Rule::ByeScore | Rule::LookAhead => None,
            Rule::ByeUnplayedGames if self.bye_score.is_none() => None,
            _ if rule.kind() != RuleKind::Quality => None,
            _ if is_gap || rule == self.score_rule() => Some(Value::Scores(Vec::new())),
            _ => Some(Value::Count(0)),
        }
    }
}

impl Measure {
    fn add(&mut self, fault: Fault) {
        match (&mut self.value, fault.size) {
            (Value::Count(total), Size::Count(count)) => *total += count,
            (Value::Scores(list), Size::Entry(entry)) => list.push(entry),
            _ => {}
        }
        self.players.extend(fault.player);
    }
}

fn fault(rule: Rule, size: Size, card: &Card) -> Fault {
    Fault {
        rule,
        size,
        player: Some(card.id),
    }
}

fn colour_faults(card: &Card, colour: Colour, with_topscorer: bool, found: &mut impl FnMut(Fault)) {
    let mut count = |rule| found(fault(rule, Size::Count(1), card));
    if with_topscorer && (card.difference + colour_step(colour)).abs() > 2 {
        count(Rule::TopscorerColourDifference);
    }
    if with_topscorer && card.colour_run() == Some(colour) {
        count(Rule::TopscorerColourRun);
    }
    if let Some(denied) = card.preference.filter(|wish| wish.colour != colour) {
        count(Rule::DeniedPreference);
        if denied.strength == Strength::Strong {
            count(Rule::DeniedStrongPreference);
        }
    }
}

fn float_faults(
    card: &Card,
    float: Float,
    is_counted: bool,
    gap: Option<Score>,
    found: &mut impl FnMut(Fault),
) {
    let rules = if float == Float::Down {
        DOWNFLOAT_RULES
    } else {
        UPFLOAT_RULES
    };
    for (earlier, (count_rule, gap_rule)) in card.floats.into_iter().zip(rules) {
        if earlier == Some(float) {
            if is_counted {
                found(fault(count_rule, Size::Count(1), card));
            }
            if let Some(gap) = gap {
                found(fault(gap_rule, Size::Entry(gap), card));
            }
        }
    }
}

/// Which of the facts on a card can lead to a fault among the players being paired.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Relevance {
    pub highest_score: Score,
    pub has_topscorer: bool,
    pub can_leave_unpaired: bool,
    pub counts_unplayed: bool,
}

/// All that the faults depend on. Two players with one profile can stand in for each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Profile {
    score: Score,
    preference: Option<Preference>,
    /// The colour difference and the last two colours. With them equal, it makes no difference to
    /// the faults which of two players is denied.
    colour_state: Option<(i32, [Option<Colour>; 2])>,
    floats: [Option<Float>; 2],
    unplayed_rounds: usize,
}

impl Relevance {
    pub fn profile(&self, card: &Card, terms: &Terms) -> Profile {
        let can_repeat = |float: &Float| match float {
            Float::Up => card.score < self.highest_score,
            Float::Down => self.can_leave_unpaired || card.score > terms.lowest_score,
        };
        let mut latest = card.colours().rev();
        Profile {
            score: card.score,
            preference: card.preference,
            colour_state: (self.has_topscorer)
                .then(|| (card.difference, [latest.next(), latest.next()])),
            floats: card.floats.map(|float| float.filter(can_repeat)),
            unplayed_rounds: if self.counts_unplayed {
                card.unplayed_rounds
            } else {
                0
            },
        }
    }
}
