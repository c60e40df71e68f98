//! The simple reasons that name who would miss a colour or float again.

use super::Plain;
use crate::document::{Message, Text, msg};
use crate::subjects::pairing::explain::criteria::tally;
use crate::subjects::pairing::explain::objection::Voice;
use crate::subjects::pairing::explain::said::Reason;
use crate::subjects::pairing::rules::{Facts, Float, Measure, Rule, Value};
use crate::subjects::pairing::trace::Comparison;
use crate::tournament::PlayerId;

impl Plain<'_> {
    pub(super) fn colours_or_floats(&self, both: &Comparison) -> Option<Reason> {
        let (case, rule) = (self.case, both.rival.rule);
        let mut evidence = self.spelt_out();
        evidence.notes.extend(case.causes(&both.rival));
        let what = match (&both.rival.value, &both.accepted.value) {
            (&Value::Count(count), &Value::Count(least)) => {
                if let Some(clash) = self.own_clash(count, least) {
                    return Some(clash);
                }
                if rule == Rule::DeniedPreference && least == 0 && !evidence.notes.is_empty() {
                    evidence.culprits = case.fixed.clone();
                    (evidence.culprits).retain(|&pair| case.facts.shared_wish(pair).is_some());
                }
                self.more_players(both, count, least)?
            }
            (Value::Scores(own), Value::Scores(other)) => msg!(
                "explain-plain-gaps",
                players = counted(&both.rival.players, own.len()),
                direction = rule.counted_float()?.0,
                round = case.facts.earlier_round(rule),
                own = Text::Scores(own.clone()),
                other = match other.is_empty() {
                    true => msg!("explain-none").into(),
                    false => Text::Scores(other.clone()),
                }
            ),
            _ => return None,
        };
        if case.voice == Voice::Candidate {
            // A list of several is too long to give twice in a bracket.
            match case.later_measures().count() {
                ..=1 => evidence.aside = case.later_floats(),
                _ => evidence.notes.extend(case.later_floats()),
            }
        }
        // A few words are easier to read again than to look up.
        let is_short = rule >= Rule::DeniedPreference && !both.accepted.is_blemish();
        let gist = (!is_short).then(|| what.clone().into());
        Some(Reason {
            gist,
            ..self.saying(what, evidence)
        })
    }

    /// Whom the rival counts. Those whom the accepted candidate counts too are left out, if the
    /// rival has them all.
    fn more_players(&self, both: &Comparison, count: usize, least: usize) -> Option<Message> {
        let (rule, others) = (both.rival.rule, &both.accepted.players);
        let mut extra = both.rival.players.clone();
        extra.retain(|id| !others.contains(id));
        let has_all = least > 0 && extra.len() + least == count;
        let count = if has_all { extra.len() } else { count };
        let players = counted(if has_all { &extra } else { &both.rival.players }, count);
        let what = self.case.facts.fault_clause(rule, players, count)?;
        Some(match least {
            0 => what,
            _ if has_all => msg!("explain-plain-on-top", what, least),
            _ => msg!(
                "explain-plain-instead",
                what,
                others = counted(others, least)
            ),
        })
    }

    /// That the pair tried wants one colour, if denied preferences decide.
    fn own_clash(&self, count: usize, least: usize) -> Option<Reason> {
        let is_on_colours = self.case.objection.rule == Rule::DeniedPreference;
        let colour = (self.case.facts).shared_wish(self.case.pair.filter(|_| is_on_colours)?)?;
        let article = self.article();
        let (claim, clause) = match least {
            0 => (
                msg!("explain-plain-clash", colour, article),
                msg!("explain-because-clash", colour),
            ),
            _ => (
                msg!("explain-plain-clash-count", colour, count, least, article),
                msg!("explain-because-clash-count", colour, count, least),
            ),
        };
        Some(Reason {
            clause: Some(clause),
            ..Reason::new(Rule::DeniedPreference, vec![claim])
        })
    }
}

impl Facts {
    /// What a criterion on colours or floats holds against so many players.
    pub(crate) fn fault_clause(&self, rule: Rule, players: Text, count: usize) -> Option<Message> {
        let round = self.earlier_round(rule);
        Some(match (rule, rule.counted_float()) {
            (_, Some((Float::Down, _))) => msg!("explain-plain-down", players, count, round),
            (_, Some((Float::Up, _))) => msg!("explain-plain-up", players, count, round),
            (Rule::TopscorerColourDifference, _) => msg!("explain-plain-difference", players),
            (Rule::TopscorerColourRun, _) => msg!("explain-plain-run", players, count),
            (Rule::DeniedStrongPreference, _) => msg!("explain-plain-strong", players, count),
            (Rule::DeniedPreference, _) => msg!("explain-plain-colour", players, count),
            _ => return None,
        })
    }

    /// The same of a measure, with its article.
    pub(crate) fn fault_of(&self, measure: &Measure) -> Message {
        let (rule, players) = (measure.rule, &measure.players);
        let what = self.fault_clause(rule, tally(players), players.len());
        match what.filter(|_| !players.is_empty()) {
            Some(what) => msg!("explain-fault", what, article = self.article(rule)),
            None => msg!("explain-fault-unnamed", article = self.article(rule)),
        }
    }
}

/// Those whom a criterion counts. In a large bracket only their number is known.
fn counted(players: &[PlayerId], count: usize) -> Text {
    match players {
        [] => msg!("explain-tally", count).into(),
        _ => tally(players),
    }
}
