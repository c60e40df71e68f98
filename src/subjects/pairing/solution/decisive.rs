//! Which rules decide in a round. This is the one definition of "decides".
//!
//! A criterion decides when a choice that is tried before the right one fails on it, and a colour
//! rule when it settles a pair. A step of the procedure decides when the round needs that step.

use super::Solution;
use crate::subjects::pairing::rules::{ColourGround, Rule, Teachable};
use crate::subjects::pairing::trace::{
    BracketKind, Candidate, Event, Ground, Objection, Outline, Stage, StageOutline, Step,
};
use crate::tournament::{Board, PlayerId};
use Clarity::{Faint, Plain, Sharp};

/// One place where a topic decides.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Decisive {
    pub topic: Teachable,
    pub clarity: Clarity,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Cards,
    /// A step of the bracket with this number.
    Bracket(u16),
    /// Something is turned down in this bracket: this pair, or else an exchange or a candidate.
    Rejection(u16, Option<[PlayerId; 2]>),
    Colours(Board, ColourGround),
    Boards,
    Bye,
}

/// How well a place shows its topic to a student.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Clarity {
    /// The pairing hardly turns on it: it is only the first candidate's fault, say.
    Faint,
    Plain,
    /// Nothing else would lead to the same choice.
    Sharp,
}

impl Place {
    pub fn of(event: &Event) -> Place {
        match event.step {
            Step::Colours {
                white,
                black,
                ground,
            } => Place::Colours(Board { white, black }, ground),
            Step::Board { .. } => Place::Boards,
            Step::Bye => Place::Bye,
            _ => event.bracket.map_or(Place::Cards, Place::Bracket),
        }
    }

    pub fn bracket(self) -> Option<u16> {
        match self {
            Place::Bracket(number) | Place::Rejection(number, _) => Some(number),
            _ => None,
        }
    }
}

impl Solution {
    /// Everything that decides in the round, from the top down.
    pub fn decisive(&self) -> Vec<Decisive> {
        self.decisive.get_or_init(|| self.find_decisive()).clone()
    }

    fn find_decisive(&self) -> Vec<Decisive> {
        let on_cards = self.opening_events().iter().filter_map(|event| {
            let clarity = match event.step {
                Step::Preference { preference, .. } => preference.map(|_| Sharp)?,
                Step::Topscorers { .. } => event.players.first().map(|_| Faint)?,
                _ => return None,
            };
            Some((event.rule, clarity, Place::Cards))
        });
        let on_boards = self
            .closing_events()
            .iter()
            .map(|event| (event.rule, Sharp, Place::of(event)));
        let whole = |(rule, clarity, place)| Decisive {
            topic: Teachable::Rule(rule),
            clarity,
            place,
        };
        let in_brackets = self.outlines().flat_map(|outline| outline.decisive());
        let all = on_cards
            .map(whole)
            .chain(in_brackets)
            .chain(on_boards.map(whole));
        (all.filter(|found| found.topic.spelling(self.edition()).is_some())).collect()
    }
}

impl Outline<'_> {
    /// The rules that decide by turning something down, the most important first.
    pub fn deciding_rules(&self) -> Vec<Rule> {
        let mut rules: Vec<Rule> = self.objections().map(|found| found.0).collect();
        rules.sort();
        rules.dedup();
        rules
    }

    fn objections(&self) -> impl Iterator<Item = (Rule, Clarity, Option<[PlayerId; 2]>)> {
        self.stages.iter().flat_map(move |stage| {
            let first = stage.failed_first.map(|(_, why)| (why.rule, Faint, None));
            let weighed = move |(pair, why): (_, &Objection)| {
                (why.rule, self.clarity(stage, pair, why), pair)
            };
            first.into_iter().chain(stage.rejections().map(weighed))
        })
    }

    fn decisive(&self) -> Vec<Decisive> {
        let here = Place::Bracket(self.number);
        let mut steps = self.shape();
        steps.extend(self.stages.iter().flat_map(|stage| self.steps_of(stage)));
        let steps = steps
            .into_iter()
            .map(|(topic, clarity)| (topic, clarity, here));
        let criteria = self.objections().flat_map(|(rule, clarity, pair)| {
            let rules = [rule].into_iter().chain(definition_behind(rule));
            rules.map(move |rule| (rule.into(), clarity, Place::Rejection(self.number, pair)))
        });
        // What is done in a pairing that is then given up leaves no mark on the round.
        let ceiling = if self.incomplete.is_some() {
            Faint
        } else {
            Sharp
        };
        let kept =
            (steps.chain(criteria)).map(|(topic, clarity, at)| (topic, clarity.min(ceiling), at));
        let last: &[(Rule, Clarity)] = match self.incomplete {
            Some(_) => &[(Rule::RoundPairing, Sharp), (Rule::Completion, Faint)],
            None if self.bracket.ends_the_round()
                || self.bracket.accepted.downfloaters.is_empty() =>
            {
                &[]
            }
            None => &[(Rule::Floats, Plain)],
        };
        let all = kept.chain(
            last.iter()
                .map(|&(rule, clarity)| (rule.into(), clarity, here)),
        );
        (all.map(|(topic, clarity, place)| Decisive {
            topic,
            clarity,
            place,
        }))
        .collect()
    }

    /// What the bracket as a whole shows.
    fn shape(&self) -> Vec<(Teachable, Clarity)> {
        let (bracket, mut rejections) = (
            &self.bracket,
            self.stages.iter().flat_map(StageOutline::rejections),
        );
        let acceptance = match bracket.is_perfect {
            true => sharp_if(rejections.next().is_some(), Plain),
            false => sharp_if(
                rejections.any(|(_, why)| matches!(why.ground, Ground::Worse { .. })),
                Faint,
            ),
        };
        let kind = match bracket.kind {
            BracketKind::Penultimate => Some((Teachable::Penultimate, Sharp)),
            BracketKind::Collapsed => Some((
                Teachable::Collapsed,
                sharp_if(bracket.accepted.pairs.len() > 1, Faint),
            )),
            BracketKind::Ordinary | BracketKind::Last => None,
        };
        let rules = [
            (Rule::InitialRanking, Sharp),
            (Rule::Rank, Sharp),
            (Rule::Brackets, Sharp),
            (
                Rule::BracketParameters,
                sharp_if(!bracket.moved_down.is_empty(), Plain),
            ),
            (Rule::Subgroups, Sharp),
            (self.acceptance(), acceptance),
        ];
        let rules = rules.map(|(rule, clarity)| (rule.into(), clarity));
        rules.into_iter().chain(kind).collect()
    }

    /// The steps of the procedure that one pair of subgroups needs.
    fn steps_of(&self, stage: &StageOutline) -> Vec<(Teachable, Clarity)> {
        let (s1, bracket) = (stage.s1, &self.bracket);
        let (has_pairs, has_limbo) = (!s1.is_empty(), !stage.limbo.is_empty());
        let is_altered = stage.rejections().next().is_some();
        let is_transposed = stage.paired_turns().any(|turn| !turn.rejected.is_empty());
        let by_size = sharp_if(s1.len() > 1, Plain);
        let steps = [
            (
                has_pairs && stage.stage == Stage::Remainder,
                Teachable::Remainder,
                sharp_if(bracket.accepted.pairs.len() > s1.len(), Faint),
            ),
            (has_limbo, Teachable::Limbo, sharp_if(has_pairs, Plain)),
            (
                has_limbo && has_pairs,
                Rule::MovedDownChoice.into(),
                sharp_if(!bracket.moved_down.starts_with(s1), Faint),
            ),
            (has_pairs, Rule::Candidate.into(), Sharp),
            (
                stage.failed_first.is_some(),
                Rule::NextCandidate.into(),
                Sharp,
            ),
            (
                is_altered && stage.stage != Stage::MovedDown,
                Rule::HomogeneousAlterations.into(),
                Sharp,
            ),
            (
                is_altered && stage.stage != Stage::Homogeneous,
                Rule::HeterogeneousAlterations.into(),
                Sharp,
            ),
            (stage.exchange.is_some(), Rule::Exchange.into(), by_size),
            (is_transposed, Rule::Transposition.into(), by_size),
        ];
        let needed = steps.into_iter().filter(|step| step.0);
        needed.map(|(_, topic, clarity)| (topic, clarity)).collect()
    }

    fn clarity(
        &self,
        stage: &StageOutline,
        pair: Option<[PlayerId; 2]>,
        why: &Objection,
    ) -> Clarity {
        match &why.ground {
            _ if pair.is_some_and(|[player, _]| self.is_afterthought(stage, player)) => Faint,
            Ground::Barred { .. } | Ground::ByeBarred { .. } | Ground::DeadEnd { .. } => Sharp,
            Ground::TooFewOpponents { .. } | Ground::Later => Faint,
            Ground::Worse { .. } if !self.comes_first(stage, why) => Faint,
            Ground::Worse { comparisons } => {
                let mut others = comparisons.iter().skip(1).map(|other| other.rival.rule);
                sharp_if(others.all(|other| goes_with(why.rule, other)), Plain)
            }
        }
    }

    /// Whether a rejection only shows why an MDP who ranks below all of S1 stays in the Limbo.
    fn is_afterthought(&self, stage: &StageOutline, player: PlayerId) -> bool {
        let mut from_player =
            (self.bracket.moved_down.iter()).skip_while(|&&other| other != player);
        stage.limbo.contains(&player)
            && !stage.s1.is_empty()
            && !from_player.any(|other| stage.s1.contains(other))
    }

    /// Whether the rival itself, and not only the choice that leads to it, is sure to be generated
    /// before the accepted candidate. A rival with other parameters is never generated at all.
    fn comes_first(&self, stage: &StageOutline, why: &Objection) -> bool {
        let Some(rival) = &why.rival else {
            return true;
        };
        let (moved_down, is_moved_down) =
            (&self.bracket.moved_down, stage.stage == Stage::MovedDown);
        let leaders = |candidate: &Candidate| -> Vec<PlayerId> {
            let leaders = candidate.pairs.iter().map(|pair| pair[0]);
            (leaders.filter(|leader| moved_down.contains(leader) == is_moved_down)).collect()
        };
        let own = leaders(rival);
        let sets_parameters = (Rule::MostPairs..Rule::LookAhead).contains(&why.rule);
        let has_earlier_set = is_moved_down && moved_down.starts_with(&own);
        sets_parameters
            || has_earlier_set
            || own == stage.s1
            || own == leaders(&self.bracket.accepted)
    }
}

fn sharp_if(is_sharp: bool, otherwise: Clarity) -> Clarity {
    if is_sharp { Sharp } else { otherwise }
}

/// A criterion that decides brings with it the definition on which it rests.
fn definition_behind(rule: Rule) -> Option<Rule> {
    match rule {
        Rule::Completion => Some(Rule::RoundPairing),
        Rule::TopscorerColourDifference | Rule::TopscorerColourRun => Some(Rule::Topscorers),
        Rule::PairingScoreDifference => Some(Rule::ScoreDifference),
        _ => rule.counted_float().map(|_| Rule::Floats),
    }
}

/// Whether losing on the first criterion nearly always means losing on the second.
pub(crate) fn goes_with(first: Rule, second: Rule) -> bool {
    use Rule::*;
    matches!(
        (first, second),
        (
            ByeScore | MostPairs,
            PairingScoreDifference | DownfloaterScores | LookAhead
        ) | (PairingScoreDifference | DownfloaterScores, LookAhead)
            | (TopscorerColourDifference, TopscorerColourRun)
            | (DeniedPreference, DeniedStrongPreference)
            | (RepeatedDownfloat, RepeatedDownfloatGap)
            | (RepeatedUpfloat, RepeatedUpfloatGap)
            | (EarlierDownfloat, EarlierDownfloatGap)
            | (EarlierUpfloat, EarlierUpfloatGap)
    )
}
