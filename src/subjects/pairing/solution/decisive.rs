//! Which rules decide in a round. This is the one definition of "decides": a person who follows the
//! Handbook needs the rule. `needs` settles that for the criteria and the colour rules.

use super::Solution;
use crate::subjects::pairing::rules::{ColourGround, Rule, RuleKind, Strength, Teachable};
use crate::subjects::pairing::trace::{
    BracketKind, Event, Ground, Outline, Stage, StageOutline, Step,
};
use crate::tournament::Board;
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
    Colours(Board, ColourGround),
    Boards,
    Bye,
}

/// How well a place shows its topic to a student.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Clarity {
    /// A step that is taken, but leaves nothing to choose.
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
            Place::Bracket(number) => Some(number),
            _ => None,
        }
    }
}

impl Solution {
    /// Everything that decides in the round, from the top down.
    pub fn decisive(&self) -> Vec<Decisive> {
        (self.decisive.get_or_init(|| self.find_decisive(|_| true))).clone()
    }

    /// Where one topic decides. It spares the searches for the other criteria, and often for the trace.
    pub fn decisive_for(&self, topic: Teachable) -> Vec<Decisive> {
        self.decisive_at_least(topic, Faint)
    }

    /// The same where it decides at `least` so clearly, which spares further searches.
    pub fn decisive_at_least(&self, topic: Teachable, least: Clarity) -> Vec<Decisive> {
        if topic.rule().kind() == RuleKind::Quality || topic == Rule::Completion.into() {
            let placed = |(number, clarity)| Decisive {
                topic,
                clarity,
                place: Place::Bracket(number),
            };
            return Vec::from_iter(self.needing(topic.rule(), least).into_iter().map(placed));
        }
        let is_wanted = |rule| [Some(rule), definition_behind(rule)].contains(&Some(topic.rule()));
        let mut found = self.find_decisive(is_wanted);
        found.retain(|found| found.topic == topic && found.clarity >= least);
        found
    }

    /// The steps that the round needs, without the criteria.
    pub fn decisive_steps(&self) -> Vec<Decisive> {
        self.find_decisive(|_| false)
    }

    fn find_decisive(&self, is_wanted: impl Fn(Rule) -> bool) -> Vec<Decisive> {
        let has_preference = self.cards.iter().any(|card| card.preference.is_some());
        let mut all = Vec::from_iter(has_preference.then_some((
            Rule::ColourPreference.into(),
            Sharp,
            Place::Cards,
        )));
        let mut in_brackets = Vec::new();
        for outline in self.outlines() {
            let steps = outline.steps().into_iter().chain(self.lifted_ban(&outline));
            in_brackets.extend(steps.map(|(topic, clarity)| (topic, clarity, outline.number)));
        }
        for rule in Rule::of(self.edition()).filter(|&rule| is_wanted(rule)) {
            for (number, clarity) in self.needing(rule, Faint) {
                let rules = [rule].into_iter().chain(definition_behind(rule));
                in_brackets.extend(rules.map(|rule| (rule.into(), clarity, number)));
            }
        }
        in_brackets.sort_by_key(|found| found.2);
        let placed = |(topic, clarity, number)| (topic, clarity, Place::Bracket(number));
        all.extend(in_brackets.into_iter().map(placed));
        all.extend(self.closing_events().iter().filter_map(|event| {
            let clarity = match Place::of(event) {
                Place::Colours(board, _) => self.colour_clarity(board, event.rule),
                Place::Boards | Place::Bye => Sharp,
                Place::Cards | Place::Bracket(_) => return None,
            };
            Some((event.rule.into(), clarity, Place::of(event)))
        }));
        all.retain(|found| found.0.spelling(self.edition()).is_some());
        let whole = |(topic, clarity, place)| Decisive {
            topic,
            clarity,
            place,
        };
        all.into_iter().map(whole).collect()
    }

    /// Each bracket, by its number, that needs a criterion. `least` is for `need_of`.
    fn needing(&self, rule: Rule, least: Clarity) -> Vec<(u16, Clarity)> {
        match rule.kind() {
            RuleKind::Absolute => self.needing_absolute(rule),
            RuleKind::Completion | RuleKind::Quality => (self.brackets.iter())
                .filter_map(|decision| {
                    Some((decision.number(), self.need_of(rule, decision, least)?))
                })
                .collect(),
            _ => Vec::new(),
        }
    }

    /// Two players with the same absolute preference meet, which only a topscorer makes legal.
    fn lifted_ban(&self, outline: &Outline) -> Option<(Teachable, Clarity)> {
        let wish = |player| self.card(player)?.preference;
        let is_clash = |&[a, b]: &[_; 2]| {
            wish(a) == wish(b) && wish(a).is_some_and(|own| own.strength == Strength::Absolute)
        };
        let mut pairs = outline.bracket.accepted.pairs.iter();
        (outline.incomplete.is_none() && pairs.any(is_clash))
            .then_some((Rule::Topscorers.into(), Sharp))
    }
}

impl Outline<'_> {
    /// The rules that its objections cite, the most important first.
    pub fn deciding_rules(&self) -> Vec<Rule> {
        let objections = self.stages.iter().flat_map(|stage| {
            let first = stage.failed_first.map(|(_, why)| why);
            (first.into_iter()).chain(stage.rejections().map(|(_, why)| why))
        });
        let mut rules = Vec::from_iter(objections.map(|why| why.rule));
        rules.sort();
        rules.dedup();
        rules
    }

    /// The definitions and steps of the procedure that it needs.
    fn steps(&self) -> Vec<(Teachable, Clarity)> {
        // What is done in a pairing that is then given up leaves no mark on the round.
        if self.incomplete.is_some() {
            return vec![(Rule::RoundPairing.into(), Sharp)];
        }
        let mut steps = self.shape();
        steps.extend(self.stages.iter().flat_map(|stage| self.steps_of(stage)));
        if !self.bracket.ends_the_round() && !self.bracket.accepted.downfloaters.is_empty() {
            steps.push((Rule::Floats.into(), Plain));
        }
        steps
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
                rejections.any(|(_, why)| {
                    why.rule >= Rule::LookAhead && matches!(why.ground, Ground::Worse { .. })
                }),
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
