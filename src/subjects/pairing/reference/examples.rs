//! The example of each rule. Its words are in the catalogue of messages.

use super::sketch::{Example, Sketch};
use crate::subjects::pairing::rules::{Float, Rule};
use crate::tournament::Part;

const IN_ORDER: &[[u16; 2]] = &[[1, 3], [2, 4]];
const TRANSPOSED: &[[u16; 2]] = &[[1, 4], [2, 3]];

impl Example {
    /// Players numbered from 1, with these scores in half points.
    fn scores(half_points: &[i32]) -> Example {
        let sketch = |(id, &half_points)| Sketch {
            id,
            half_points,
            ..Sketch::default()
        };
        Example {
            players: (1..).zip(half_points).map(sketch).collect(),
            ..Example::default()
        }
    }

    /// Players numbered from 1, on one score, with these colours.
    fn colours(half_points: i32, colours: &[&'static str]) -> Example {
        let mut example = Example::scores(&vec![half_points; colours.len()]);
        for (sketch, colours) in example.players.iter_mut().zip(colours) {
            sketch.colours = colours;
        }
        example
    }

    fn numbered(mut self, ids: &[u16]) -> Example {
        for (sketch, &id) in self.players.iter_mut().zip(ids) {
            sketch.id = id;
        }
        self
    }

    fn with(mut self, id: u16, change: impl Fn(&mut Sketch)) -> Example {
        let own = self.players.iter_mut().filter(|sketch| sketch.id == id);
        own.for_each(change);
        self
    }

    /// Each player's earlier opponents.
    fn met(mut self, opponents: &[&'static [u16]]) -> Example {
        for (sketch, met) in self.players.iter_mut().zip(opponents) {
            sketch.met = met;
        }
        self
    }

    fn gives(self, accepted: &'static [[u16; 2]]) -> Example {
        Example { accepted, ..self }
    }

    fn not(self, rejected: &'static [[u16; 2]]) -> Example {
        Example { rejected, ..self }
    }

    fn lists(self, better: &'static [i32], worse: &'static [i32]) -> Example {
        let lists = [better, worse];
        Example { lists, ..self }
    }

    fn played(self, white: u16, black: u16) -> Example {
        let game = Some([white, black]);
        Example { game, ..self }
    }

    fn transposed(self) -> Example {
        self.not(IN_ORDER).gives(TRANSPOSED)
    }
}

pub(super) fn example(rule: Rule) -> Example {
    use Rule::*;
    let (scores, colours) = (Example::scores, Example::colours);
    let in_final_round = |histories| Example {
        is_final_round: true,
        ..colours(6, histories).transposed()
    };
    let last_three = |part| {
        (scores(&[2; 3]).numbered(&[7, 8, 9]))
            .with(9, |player| player.unplayed = Some(part))
            .not(&[[7, 8]])
            .gives(&[[7, 9]])
    };
    match rule {
        InitialRanking | Floats | Topscorers => Example::default(),
        Rank => scores(&[2, 4, 4]).numbered(&[2, 5, 7]),
        Brackets => scores(&[6, 5, 5, 5]).gives(&[[1, 2], [3, 4]]),
        Bye | Candidate => scores(&[0; 7]).gives(&[[1, 4], [2, 5], [3, 6]]),
        ColourPreference => colours(4, &["WBW", "BWW", "WBWB", "WWBW"]),
        ScoreDifference | PairingScoreDifference => one_of_three().lists(&[2, 1], &[3, 0]),
        DownfloaterScores => one_of_three().lists(&[5], &[6]),
        RoundPairing | Completion => (scores(&[4, 4, 2, 2]).met(&[&[], &[], &[4], &[3]]))
            .not(&[[1, 2]])
            .gives(IN_ORDER),
        BracketParameters | Subgroups => scores(&[6, 6, 5, 5, 5])
            .met(&[&[2], &[1, 3, 4, 5], &[2], &[2], &[2]])
            .gives(&[[1, 3], [4, 5]]),
        PerfectCandidate => colours(4, &["WB", "BW", "BW", "WB"]).gives(IN_ORDER),
        NextCandidate | DeniedPreference => colours(4, &["WB", "BW", "WB", "BW"]).transposed(),
        HomogeneousAlterations => {
            (scores(&[4; 4]).met(&[&[3, 4], &[], &[1], &[1]])).gives(&[[1, 2], [3, 4]])
        }
        HeterogeneousAlterations => (scores(&[6, 5, 5, 5]).met(&[&[], &[], &[4], &[3]]))
            .not(&[[1, 2]])
            .gives(IN_ORDER),
        BestCandidate => (colours(4, &["WB", "WB", "WB", "BW"]).gives(IN_ORDER)).not(TRANSPOSED),
        BoardOrder => scores(&[6, 5, 5, 6, 5, 6])
            .met(&[&[4, 6], &[], &[], &[1], &[], &[1]])
            .gives(&[[4, 6], [1, 2], [3, 5]]),
        Rematch => scores(&[4; 4]).met(&[&[3], &[], &[1]]).transposed(),
        SecondBye => last_three(Part::PairingBye),
        SameAbsolutePreference => colours(4, &["BWW", "BWB", "BWW", "BWB"]).transposed(),
        ProhibitedPair => Example {
            prohibited: &[1, 3],
            ..scores(&[4; 4]).transposed()
        },
        ByeScore => (scores(&[4, 4, 3, 2, 2]).met(&[&[], &[], &[4, 5], &[3], &[3]]))
            .not(&[[1, 2]])
            .gives(IN_ORDER),
        MostPairs => (scores(&[4; 4]).met(&[&[], &[4], &[], &[2]]))
            .not(&[[1, 3]])
            .gives(TRANSPOSED),
        LookAhead => (scores(&[6, 6, 6, 5]).met(&[&[], &[], &[4], &[3]]))
            .not(&[[1, 2]])
            .gives(IN_ORDER),
        ByeUnplayedGames => last_three(Part::Absent),
        TopscorerColourDifference => in_final_round(&["WWBW", "BWBW", "WWBW", "WBWB"]),
        TopscorerColourRun => in_final_round(&["BBWW", "BWBW", "BBWW", "WBWB"]),
        DeniedStrongPreference => colours(4, &["WBW", "BW", "WBW", "BW"]).transposed(),
        RepeatedDownfloat => downfloat(0),
        EarlierDownfloat => downfloat(1),
        RepeatedUpfloat => upfloat(0),
        EarlierUpfloat => upfloat(1),
        RepeatedDownfloatGap => downfloat_gap(0),
        EarlierDownfloatGap => downfloat_gap(1),
        RepeatedUpfloatGap => upfloat_gap(0),
        EarlierUpfloatGap => upfloat_gap(1),
        Transposition => (scores(&[4; 5]).met(&[&[3], &[3], &[1, 2]])).gives(&[[1, 4], [2, 5]]),
        Exchange => scores(&[4; 6])
            .met(&[&[4, 5, 6], &[], &[], &[1], &[1], &[1]])
            .gives(&[[1, 3], [2, 5], [4, 6]]),
        MovedDownChoice => two_for_one().gives(&[[1, 3]]).not(&[[2, 3]]),
        BothPreferences => colours(4, &["WB", "BW"]).played(1, 2),
        StrongerPreference => colours(4, &["WB", "BWB"]).played(2, 1),
        AlternateColours => (colours(4, &["BWWB", "WBWB"]).numbered(&[7, 8])).played(8, 7),
        HigherRankedPreference => (colours(4, &["BW", "BW"]).numbered(&[3, 6])).played(6, 3),
        InitialColour => scores(&[0; 4]).gives(IN_ORDER).played(4, 2),
    }
}

/// An MDP and two residents.
fn one_of_three() -> Example {
    Example::scores(&[6, 5, 5]).gives(&[[1, 2]]).not(&[[2, 3]])
}

/// Two MDPs and one resident.
fn two_for_one() -> Example {
    Example::scores(&[6, 6, 5]).met(&[&[2], &[1]])
}

fn downfloat(back: usize) -> Example {
    Example::scores(&[4; 3])
        .with(3, |player| player.floats[back] = Some(Float::Down))
        .not(&[[1, 2]])
        .gives(&[[1, 3]])
}

fn upfloat(back: usize) -> Example {
    Example::scores(&[6, 5, 5, 5])
        .with(2, |player| player.floats[back] = Some(Float::Up))
        .not(&[[1, 2], [3, 4]])
        .gives(IN_ORDER)
}

fn downfloat_gap(back: usize) -> Example {
    two_for_one()
        .with(2, |player| player.floats[back] = Some(Float::Down))
        .not(&[[1, 3]])
        .gives(&[[2, 3]])
        .lists(&[1], &[3])
}

fn upfloat_gap(back: usize) -> Example {
    (Example::scores(&[8, 7, 6, 6]).met(&[&[2], &[1]]))
        .with(3, |player| player.floats[back] = Some(Float::Up))
        .transposed()
        .lists(&[1], &[2])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::subjects::pairing::rules::{Facts, RuleKind, Value};
    use crate::subjects::pairing::solution::{Decision, Solution};
    use crate::subjects::pairing::trace::Ground;
    use crate::tournament::{Board, Edition, PlayerId};

    /// The first number of the players who are added below an example.
    const LOWER: u16 = 20;

    /// The example, with lower players unless its text says that there are none.
    fn in_a_field(rule: Rule) -> Example {
        use Rule::*;
        let mut example = example(rule);
        let is_whole = matches!(
            rule,
            Bye | RoundPairing
                | Completion
                | SecondBye
                | ByeScore
                | ByeUnplayedGames
                | InitialColour
        );
        let lower = if is_whole {
            0
        } else {
            4 + example.players.len() % 2
        };
        example
            .players
            .extend((LOWER..).take(lower).map(|id| Sketch {
                id,
                half_points: -1,
                ..Sketch::default()
            }));
        example
    }

    /// The rule on which the text says that the rejected candidate loses.
    fn loses_on(rule: Rule) -> Rule {
        match rule {
            Rule::ScoreDifference => Rule::PairingScoreDifference,
            Rule::RoundPairing => Rule::Completion,
            Rule::NextCandidate => Rule::DeniedPreference,
            Rule::HeterogeneousAlterations => Rule::MostPairs,
            Rule::BestCandidate => Rule::Transposition,
            _ => rule,
        }
    }

    fn check_rejected(rule: Rule, example: &Example, decisions: &[Decision]) {
        let rejected = example.rejected();
        let holds_all = |d: &&Decision| rejected.as_flattened().iter().all(|&p| d.holds(p));
        let decision = decisions.iter().find(holds_all).unwrap();
        let objection = decision.object_to_candidate(&rejected);
        let objection = objection.unwrap_or_else(|| panic!("{rule:?}"));
        assert_eq!(objection.rule, loses_on(rule), "{rule:?}");
        if let Ground::Worse { comparisons } = objection.ground
            && let Value::Scores(worse) = &comparisons[0].rival.value
        {
            assert_eq!(*worse, example.worse(), "{rule:?}");
            let better = Value::Scores(example.better());
            assert_eq!(comparisons[0].accepted.value, better, "{rule:?}");
        }
    }

    #[test]
    fn the_engine_agrees_with_every_example() {
        for (rule, edition) in Edition::ALL
            .into_iter()
            .flat_map(|edition| Rule::of(edition).map(move |rule| (rule, edition)))
        {
            let example = in_a_field(rule);
            let position = example.position(edition);
            let cards = example.cards(&position);
            let field = Solution::of(Facts::with_cards(position, cards)).unwrap();
            let (decisions, boards) = (&field.brackets, &field.pairing.boards);
            let ranked = |board: &Board| {
                let mut pair = board.players();
                pair.sort_by_key(|&player| field.rank(player));
                pair
            };
            let pairs = boards.iter().map(ranked).filter(|pair| pair[1].0 < LOWER);
            let pairs: Vec<[PlayerId; 2]> = pairs.collect();
            assert!(
                pairs.starts_with(&example.accepted()),
                "{rule:?}: {pairs:?}"
            );
            if !example.rejected.is_empty() {
                check_rejected(rule, &example, decisions);
            }
            assert_eq!(example.game.is_some(), rule.kind() == RuleKind::Colour);
            if let Some(game) = example.game() {
                let (board, ground) = field.colours(game.white, game.black).unwrap();
                assert_eq!((board, ground.rule()), (game, rule));
            }
        }
    }
}
