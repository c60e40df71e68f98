//! Which rules decide in a round.
//!
//! A criterion decides when a choice that is tried before the right one fails on it, and a colour
//! rule when it settles a pair. A step of the procedure decides when the round needs that step.

use super::Topic;
use crate::subjects::pairing::rules::{Rule, RuleKind};
use crate::subjects::pairing::trace::{
    BracketKind, Candidate, Choice, Event, Ground, Objection, Stage, Step, Trace,
};
use crate::tournament::{Edition, PlayerId};

/// One place where a topic decides.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Decisive<'a> {
    pub topic: Topic,
    pub clarity: Clarity,
    pub event: &'a Event,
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

/// Everything that decides in a round, in the order of its trace.
pub(crate) fn decisive(trace: &Trace) -> Vec<Decisive<'_>> {
    let events = trace.events();
    let mut reader = Reader::new(trace.position().edition());
    let mut found = Vec::new();
    for (place, event) in events.iter().enumerate() {
        if matches!(event.step, Step::Bracket { .. }) {
            reader.open_bracket(&events[place..]);
        }
        reader.read(event);
        let ceiling = reader.ceiling(event);
        found.extend(reader.topics.drain(..).map(|(topic, clarity)| Decisive {
            topic,
            clarity: clarity.min(ceiling),
            event,
        }));
    }
    found
}

struct Reader<'a> {
    edition: Edition,
    /// What the latest event has shown.
    topics: Vec<(Topic, Clarity)>,
    accepted: Option<&'a Candidate>,
    /// 2017: this pairing of the bracket is given up, and it is paired again as the PPB.
    is_dropped: bool,
    moved_down: &'a [PlayerId],
    stage: Stage,
    s1: &'a [PlayerId],
    limbo: &'a [PlayerId],
    /// Whether a choice in this bracket has been rejected, and whether on quality.
    has_rejection: bool,
    has_rival: bool,
    /// The player whose choice of opponent was the last thing rejected.
    passing_over: Option<PlayerId>,
}

impl<'a> Reader<'a> {
    fn new(edition: Edition) -> Self {
        Reader {
            edition,
            topics: Vec::new(),
            accepted: None,
            is_dropped: false,
            moved_down: &[],
            stage: Stage::Homogeneous,
            s1: &[],
            limbo: &[],
            has_rejection: false,
            has_rival: false,
            passing_over: None,
        }
    }

    fn open_bracket(&mut self, events: &'a [Event]) {
        *self = Reader::new(self.edition);
        for (place, event) in events.iter().enumerate() {
            if let Step::Accepted { candidate, .. } = &event.step {
                let next = events.get(place + 1).map(|next| &next.step);
                self.is_dropped = matches!(next, Some(Step::Incomplete { .. }));
                self.accepted = Some(candidate);
                return;
            }
        }
    }

    /// What is done in a pairing that is then given up leaves no mark on the round.
    fn ceiling(&self, event: &Event) -> Clarity {
        let is_lost = self.is_dropped && !matches!(event.step, Step::Incomplete { .. });
        if is_lost {
            Clarity::Faint
        } else {
            Clarity::Sharp
        }
    }

    fn note(&mut self, topic: impl Into<Topic>, clarity: Clarity) {
        let topic = topic.into();
        if topic.spelling(self.edition).is_some() {
            self.topics.push((topic, clarity));
        }
    }

    fn read(&mut self, event: &'a Event) {
        use Clarity::{Faint, Plain, Sharp};
        let sharp_if = |is_sharp: bool, otherwise| if is_sharp { Sharp } else { otherwise };
        match &event.step {
            Step::Preference { preference, .. } if preference.is_some() => {
                self.note(Rule::ColourPreference, Sharp);
            }
            Step::Topscorers { .. } if !event.players.is_empty() => {
                self.note(Rule::Topscorers, Faint);
            }
            Step::Bracket {
                kind, moved_down, ..
            } => {
                self.moved_down = moved_down;
                self.bracket(*kind);
            }
            Step::Parameters { m0, .. } => self.note(event.rule, sharp_if(*m0 > 0, Plain)),
            Step::Subgroups {
                stage, s1, limbo, ..
            } => self.subgroups(*stage, s1, limbo),
            Step::FirstCandidate { objection, .. } => {
                self.note(Rule::Candidate, Sharp);
                if let Some(objection) = objection {
                    self.note(Rule::NextCandidate, Sharp);
                    self.criterion(objection.rule, Faint);
                }
            }
            Step::Rejected { choice, objection } => self.rejection(choice, objection),
            Step::Chosen { choice } => self.choice(choice),
            Step::Accepted { perfect, .. } => {
                let clarity = match perfect {
                    true => sharp_if(self.has_rejection, Plain),
                    false => sharp_if(self.has_rival, Faint),
                };
                self.note(event.rule, clarity);
            }
            Step::Incomplete { .. } => {
                self.note(Rule::RoundPairing, Sharp);
                self.note(Rule::Completion, Faint);
            }
            Step::Downfloat => self.note(Rule::Floats, Plain),
            Step::Colours { .. } | Step::Board { .. } | Step::Bye => {
                self.topics.push((event.rule.into(), Sharp));
            }
            _ => {}
        }
    }

    fn bracket(&mut self, kind: BracketKind) {
        for rule in [Rule::InitialRanking, Rule::Rank, Rule::Brackets] {
            self.note(rule, Clarity::Sharp);
        }
        match kind {
            BracketKind::Penultimate => self.note(Topic::Penultimate, Clarity::Sharp),
            BracketKind::Collapsed => {
                let has_choice = self.accepted.is_some_and(|best| best.pairs.len() > 1);
                let clarity = if has_choice {
                    Clarity::Sharp
                } else {
                    Clarity::Faint
                };
                self.note(Topic::Collapsed, clarity);
            }
            BracketKind::Ordinary | BracketKind::Last => {}
        }
    }

    fn subgroups(&mut self, stage: Stage, s1: &'a [PlayerId], limbo: &'a [PlayerId]) {
        (self.stage, self.s1, self.limbo) = (stage, s1, limbo);
        self.passing_over = None;
        self.note(Rule::Subgroups, Clarity::Sharp);
        if stage == Stage::Remainder && !s1.is_empty() {
            let has_moved_down_pair =
                (self.accepted).is_some_and(|best| best.pairs.len() > s1.len());
            let clarity = if has_moved_down_pair {
                Clarity::Sharp
            } else {
                Clarity::Faint
            };
            self.note(Topic::Remainder, clarity);
        }
        if limbo.is_empty() {
            return;
        }
        if s1.is_empty() {
            return self.note(Topic::Limbo, Clarity::Plain);
        }
        self.note(Topic::Limbo, Clarity::Sharp);
        let are_the_first = self.moved_down.starts_with(s1);
        let clarity = if are_the_first {
            Clarity::Faint
        } else {
            Clarity::Sharp
        };
        self.note(Rule::MovedDownChoice, clarity);
    }

    fn choice(&mut self, choice: &Choice) {
        match choice {
            Choice::Exchange { s1, .. } => {
                let clarity = if s1.len() > 1 {
                    Clarity::Sharp
                } else {
                    Clarity::Plain
                };
                self.note(Rule::Exchange, clarity);
            }
            Choice::Pair { player, .. } if self.passing_over == Some(*player) => {
                let clarity = if self.s1.len() > 1 {
                    Clarity::Sharp
                } else {
                    Clarity::Plain
                };
                self.note(Rule::Transposition, clarity);
            }
            Choice::Pair { .. } => {}
        }
        self.passing_over = None;
    }

    fn rejection(&mut self, choice: &Choice, objection: &Objection) {
        self.has_rejection = true;
        self.has_rival |= matches!(objection.ground, Ground::Worse { .. });
        self.passing_over = match *choice {
            Choice::Pair { player, .. } => Some(player),
            Choice::Exchange { .. } => None,
        };
        if self.stage != Stage::MovedDown {
            self.note(Rule::HomogeneousAlterations, Clarity::Sharp);
        }
        if self.stage != Stage::Homogeneous {
            self.note(Rule::HeterogeneousAlterations, Clarity::Sharp);
        }
        self.criterion(objection.rule, self.clarity_of(choice, objection));
    }

    /// A criterion that decides brings with it the definition on which it rests.
    fn criterion(&mut self, rule: Rule, clarity: Clarity) {
        self.note(rule, clarity);
        let definition = match rule {
            Rule::Completion => Rule::RoundPairing,
            Rule::TopscorerColourDifference | Rule::TopscorerColourRun => Rule::Topscorers,
            Rule::PairingScoreDifference => Rule::ScoreDifference,
            _ if rule.kind() == RuleKind::Quality && rule >= Rule::RepeatedDownfloat => {
                Rule::Floats
            }
            _ => return,
        };
        self.note(definition, clarity);
    }

    fn clarity_of(&self, choice: &Choice, objection: &Objection) -> Clarity {
        if self.is_afterthought(choice) {
            return Clarity::Faint;
        }
        match &objection.ground {
            Ground::Barred { .. } | Ground::ByeBarred { .. } | Ground::DeadEnd { .. } => {
                Clarity::Sharp
            }
            Ground::TooFewOpponents { .. } | Ground::Later => Clarity::Faint,
            Ground::Worse { .. } if !self.comes_first(objection) => Clarity::Faint,
            Ground::Worse { comparisons } => {
                let mut others = comparisons.iter().skip(1).map(|other| other.rival.rule);
                match others.all(|other| goes_with(objection.rule, other)) {
                    true => Clarity::Sharp,
                    false => Clarity::Plain,
                }
            }
        }
    }

    /// Whether this only shows why an MDP who ranks below all of S1 stays in the Limbo.
    fn is_afterthought(&self, choice: &Choice) -> bool {
        let Choice::Pair { player, .. } = choice else {
            return false;
        };
        let from_player = self.moved_down.iter().skip_while(|&other| other != player);
        let outranks_none = !from_player.into_iter().any(|other| self.s1.contains(other));
        self.limbo.contains(player) && !self.s1.is_empty() && outranks_none
    }

    /// Whether the rival itself, and not only the choice that leads to it, is sure to be generated
    /// before the accepted candidate. A rival with other parameters is never generated at all.
    fn comes_first(&self, objection: &Objection) -> bool {
        let (Some(rival), Some(accepted)) = (&objection.rival, self.accepted) else {
            return true;
        };
        let leaders = |candidate: &Candidate| -> Vec<PlayerId> {
            let leaders = candidate.pairs.iter().map(|pair| pair[0]);
            let is_moved_down = self.stage == Stage::MovedDown;
            (leaders.filter(|leader| self.moved_down.contains(leader) == is_moved_down)).collect()
        };
        let own = leaders(rival);
        let sets_parameters = objection.rule >= Rule::MostPairs && objection.rule < Rule::LookAhead;
        let has_earlier_set = self.stage == Stage::MovedDown && self.moved_down.starts_with(&own);
        sets_parameters || has_earlier_set || own == self.s1 || own == leaders(accepted)
    }
}

/// Whether losing on the first criterion nearly always means losing on the second.
fn goes_with(first: Rule, second: Rule) -> bool {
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
