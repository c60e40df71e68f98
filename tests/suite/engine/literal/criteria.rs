//! The value of a candidate on each criterion.

use serde::Serialize;
use swisstrace::{Colour, Edition, Rule, Score};

use super::Misreading::*;
use super::card::{Card, Float, Strength, step};
use super::{Bracket, Candidate, Id};

/// The criteria on colours and floats, which every bracket has in both editions.
pub(super) const LATER_CRITERIA: [Rule; 12] = [
    Rule::TopscorerColourDifference,
    Rule::TopscorerColourRun,
    Rule::DeniedPreference,
    Rule::DeniedStrongPreference,
    Rule::RepeatedDownfloat,
    Rule::RepeatedUpfloat,
    Rule::EarlierDownfloat,
    Rule::EarlierUpfloat,
    Rule::RepeatedDownfloatGap,
    Rule::RepeatedUpfloatGap,
    Rule::EarlierDownfloatGap,
    Rule::EarlierUpfloatGap,
];

/// Smaller is better. Its JSON is that of a trace.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Value {
    Count(usize),
    Score(Score),
    /// Largest first.
    Scores(Vec<Score>),
    Following {
        downfloaters: usize,
        scores: Vec<Score>,
    },
    #[serde(rename = "following_fails")]
    Fails,
}

/// One criterion applied to one candidate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Measure {
    pub rule: Rule,
    pub value: Value,
    /// Those whom the criterion counts, in rank order.
    pub players: Vec<Id>,
}

const LAST_ROUND: usize = 0;
const ROUND_BEFORE: usize = 1;

impl Bracket {
    pub fn measure(&self, rule: Rule, candidate: &Candidate) -> Measure {
        let of_downfloaters = |value| (value, candidate.downfloaters.clone());
        let count = |players: Vec<Id>| (Value::Count(players.len()), players);
        let number = |floats: Vec<(Id, Score)>| count(floats.iter().map(|f| f.0).collect());
        let gaps = |floats: Vec<(Id, Score)>| {
            let (players, gaps) = floats.into_iter().unzip();
            (self.list_of_gaps(gaps), players)
        };
        let (value, players) = match rule {
            Rule::Completion => of_downfloaters(Value::Count(self.is_dead_end(candidate).into())),
            Rule::SecondBye => match candidate.downfloaters[..] {
                [player] if !self.field.may_have_bye(player) => count(vec![player]),
                _ => count(Vec::new()),
            },
            Rule::ByeScore => {
                let score = self.field.bye_score(&self.left_by(candidate));
                of_downfloaters(score.map_or(Value::Fails, Value::Score))
            }
            Rule::MostPairs => count(candidate.downfloaters.clone()),
            Rule::PairingScoreDifference => of_downfloaters(Value::Scores(self.psd(candidate))),
            Rule::DownfloaterScores => {
                of_downfloaters(Value::Scores(self.downfloater_scores(candidate)))
            }
            Rule::LookAhead => of_downfloaters(self.look_ahead(&candidate.downfloaters)),
            Rule::ByeUnplayedGames => self.unplayed_games(candidate),
            Rule::RepeatedDownfloat => number(self.counted_downfloats(candidate, LAST_ROUND)),
            Rule::RepeatedUpfloat => number(self.upfloats(candidate, LAST_ROUND)),
            Rule::EarlierDownfloat => number(self.counted_downfloats(candidate, ROUND_BEFORE)),
            Rule::EarlierUpfloat => number(self.upfloats(candidate, ROUND_BEFORE)),
            Rule::RepeatedDownfloatGap => gaps(self.listed_downfloats(candidate, LAST_ROUND)),
            Rule::RepeatedUpfloatGap => gaps(self.upfloats(candidate, LAST_ROUND)),
            Rule::EarlierDownfloatGap => gaps(self.listed_downfloats(candidate, ROUND_BEFORE)),
            Rule::EarlierUpfloatGap => gaps(self.upfloats(candidate, ROUND_BEFORE)),
            on_colours => count(self.colour_faults(on_colours, candidate)),
        };
        Measure {
            rule,
            value,
            players: self.field.ranked(players),
        }
    }

    /// The last bracket may leave one player only. The look-ahead of 2026 asks just whether the round
    /// can be completed, and there any legal pair counts; that concerns only a candidate that has lost.
    fn is_dead_end(&self, candidate: &Candidate) -> bool {
        let is_look_ahead = !self.criteria.contains(&Rule::DeniedPreference);
        match (self.lower.len(), candidate.downfloaters.len()) {
            (0, 0 | 1) => false,
            (0, _) if self.field.edition() == Edition::Dutch2017 || !is_look_ahead => true,
            _ => !self.completes(candidate),
        }
    }

    fn list_of_gaps(&self, gaps: Vec<Score>) -> Value {
        if self.field.misreads(SumsOfGaps) {
            return Value::Scores(vec![gaps.into_iter().sum()]);
        }
        Value::Scores(largest_first(gaps))
    }

    fn gap(&self, [high, low]: [Id; 2]) -> Score {
        self.field.score(high) - self.field.score(low)
    }

    fn downfloater_gap(&self, player: Id) -> Score {
        let margin = match self.field.misreading {
            Some(TinyMargin) => Score::from_hundredths(1),
            Some(NoMargin) => Score::ZERO,
            _ => Score::ONE,
        };
        self.gap([player, *self.residents.last().unwrap()]) + margin
    }

    fn psd(&self, candidate: &Candidate) -> Vec<Score> {
        let pairs = candidate.pairs.iter().map(|&pair| self.gap(pair));
        let downfloaters = candidate
            .downfloaters
            .iter()
            .map(|&p| self.downfloater_gap(p));
        largest_first(pairs.chain(downfloaters).collect())
    }

    fn downfloater_scores(&self, candidate: &Candidate) -> Vec<Score> {
        candidate
            .downfloaters
            .iter()
            .map(|&p| self.field.score(p))
            .collect()
    }

    fn look_ahead(&self, downfloaters: &[Id]) -> Value {
        let mut outlooks = self.outlooks.borrow_mut();
        let known = outlooks.entry(downfloaters.to_vec());
        known
            .or_insert_with(|| self.best_of_following(downfloaters))
            .clone()
    }

    /// Pairs the following bracket on the criteria that outrank its own look-ahead.
    fn best_of_following(&self, downfloaters: &[Id]) -> Value {
        let misreads = |misreading| self.field.misreads(misreading);
        let mut following = Bracket::next(&self.field, downfloaters, &self.lower);
        following.criteria.retain(|rule| match rule {
            Rule::Completion if misreads(CompletionInEveryBracket) => following.lower.is_empty(),
            Rule::Completion => !misreads(LookAheadIgnoresCompletion),
            Rule::SecondBye => !misreads(LookAheadIgnoresByeBar),
            Rule::ByeScore => {
                !misreads(LookAheadIgnoresByeScore) && !misreads(LookAheadIgnoresCompletion)
            }
            Rule::MostPairs | Rule::PairingScoreDifference | Rule::DownfloaterScores => true,
            _ => false,
        });
        let best = following.accepted();
        let scores = match self.field.edition() {
            Edition::Dutch2017 if !following.is_viable(best) => return Value::Fails,
            _ if misreads(LookAheadCountsPairsOnly) => Vec::new(),
            Edition::Dutch2017 => following.psd(best),
            _ => following.downfloater_scores(best),
        };
        Value::Following {
            downfloaters: best.downfloaters.len(),
            scores,
        }
    }

    fn unplayed_games(&self, candidate: &Candidate) -> (Value, Vec<Id>) {
        let field = &self.field;
        let bye_score = field.bye_score(&field.players());
        let is_alone =
            candidate.downfloaters.len() == 1 || field.misreads(UnplayedOfSeveralDownfloaters);
        let counts = |&player: &Id| {
            let on_bye_score = Some(field.score(player)) == bye_score;
            is_alone && (on_bye_score || field.misreads(UnplayedOfAnySingleDownfloater))
        };
        let players: Vec<Id> = candidate
            .downfloaters
            .iter()
            .copied()
            .filter(counts)
            .collect();
        let unplayed = players.iter().map(|&player| field.card(player).unplayed);
        (Value::Count(unplayed.sum()), players)
    }

    fn colour_faults(&self, rule: Rule, candidate: &Candidate) -> Vec<Id> {
        let mut counted = Vec::new();
        for &pair in &candidate.pairs {
            let game = self.field.colours(pair);
            let (white, black) = (self.field.card(game.white), self.field.card(game.black));
            for (card, colour, opponent) in
                [(white, Colour::White, black), (black, Colour::Black, white)]
            {
                if self.has_colour_fault(rule, card, colour, opponent) {
                    counted.push(card.id);
                }
            }
        }
        counted
    }

    fn has_colour_fault(&self, rule: Rule, card: &Card, colour: Colour, opponent: &Card) -> bool {
        let at_top = card.topscorer
            || opponent.topscorer && !self.field.misreads(TopscorersWithoutOpponents);
        let denied = match card.preference {
            Some(preference) if preference.colour != colour => Some(preference.strength),
            _ => None,
        };
        match rule {
            Rule::TopscorerColourDifference => at_top && (card.difference + step(colour)).abs() > 2,
            Rule::TopscorerColourRun => at_top && card.colours.ends_with(&[colour; 2]),
            Rule::DeniedPreference => denied.is_some(),
            Rule::DeniedStrongPreference if self.field.misreads(AbsoluteCountsAsStrong) => {
                denied >= Some(Strength::Strong)
            }
            Rule::DeniedStrongPreference => denied == Some(Strength::Strong),
            _ => panic!("{rule:?} is not a criterion"),
        }
    }

    /// Those who float up now and did so in the earlier round, each with the pair's gap.
    fn upfloats(&self, candidate: &Candidate, round: usize) -> Vec<(Id, Score)> {
        let mut floats = Vec::new();
        for &pair @ [_, low] in &candidate.pairs {
            if self.field.card(low).floats[round] == Some(Float::Up) && self.gap(pair) > Score::ZERO
            {
                floats.push((low, self.gap(pair)));
            }
        }
        floats
    }

    /// Those who are left unpaired or meet a lower score and had a downfloat in the earlier round,
    /// each with the score difference.
    fn downfloats(&self, candidate: &Candidate, round: usize) -> Vec<(Id, Score)> {
        let had_one = |player: Id| self.field.card(player).floats[round] == Some(Float::Down);
        let mut floats = Vec::new();
        for &pair @ [high, _] in &candidate.pairs {
            if had_one(high)
                && self.gap(pair) > Score::ZERO
                && !self.field.misreads(OnlyTheUnpairedFloatDown)
            {
                floats.push((high, self.gap(pair)));
            }
        }
        for &player in &candidate.downfloaters {
            if had_one(player) && !self.field.misreads(OnlyThePairedFloatDown) {
                floats.push((player, self.downfloater_gap(player)));
            }
        }
        floats
    }

    /// 2026 counts residents only.
    fn counted_downfloats(&self, candidate: &Candidate, round: usize) -> Vec<(Id, Score)> {
        let mut floats = self.downfloats(candidate, round);
        if self.field.misreads(LimboRepeatsADownfloat) {
            floats.retain(|(player, _)| candidate.downfloaters.contains(player));
        } else if self.field.edition() == Edition::Dutch2026 {
            floats.retain(|(player, _)| self.residents.contains(player));
        }
        floats
    }

    /// 2026 lists the score differences of MDPs only.
    fn listed_downfloats(&self, candidate: &Candidate, round: usize) -> Vec<(Id, Score)> {
        let mut floats = self.downfloats(candidate, round);
        if self.field.edition() == Edition::Dutch2026 {
            floats.retain(|(player, _)| self.moved_down.contains(player));
        }
        if self.field.misreads(GapsWithoutLimbo) {
            floats
                .retain(|(p, _)| self.residents.contains(p) || !candidate.downfloaters.contains(p));
        }
        floats
    }
}

fn largest_first(mut scores: Vec<Score>) -> Vec<Score> {
    scores.sort_by(|a, b| b.cmp(a));
    scores
}
