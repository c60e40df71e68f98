//! What is asked of the search, and which requests no tournament can meet.

use std::ops::{Deref, RangeInclusive};

use crate::document::{Message, Text, msg};
use crate::subject::Request;
use crate::subjects::pairing::questions::PairingKind;
use crate::subjects::pairing::rules::{Rule, Teachable};
use crate::tournament::{Edition, Round};

pub(crate) const MOST_PLAYERS: u16 = 100;
const MOST_ROUNDS: u8 = 20;

/// A request in the terms of pairing.
pub(crate) struct Brief<'a> {
    request: &'a Request,
    pub(super) topic: Teachable,
    pub(super) edition: Edition,
    pub(in crate::subjects::pairing) kinds: Vec<&'static PairingKind>,
}

impl Deref for Brief<'_> {
    type Target = Request;

    fn deref(&self) -> &Request {
        self.request
    }
}

impl Brief<'_> {
    pub fn new(request: &Request) -> Result<Brief<'_>, Message> {
        let edition = request.edition();
        let topic = Teachable::sought(request.topic.slug, edition)?;
        let kinds = request
            .kinds
            .iter()
            .filter_map(|kind| PairingKind::of(kind))
            .collect();
        Ok(Brief {
            request,
            topic,
            edition,
            kinds,
        })
    }

    /// The rounds in which the topic could decide, or why there is none.
    pub(crate) fn rounds(&self) -> Result<RangeInclusive<u8>, Message> {
        let topic = self.topic.with_name(self.edition);
        let needs = Needs::of(self.topic);

        self.check_limits()?;
        let mut unfit = self.kinds.iter().filter_map(|kind| kind.unfit_for);
        if let Some((_, reason)) = unfit.find(|unfit| unfit.0 == self.topic.rule().kind()) {
            return Err(msg!(reason, topic));
        }
        if let Some(players) = self.players {
            if players < needs.players {
                return Err(msg!(
                    "generate-too-few-players",
                    topic,
                    least = needs.players
                ));
            }
            if needs.bye && players % 2 == 0 {
                return Err(msg!("generate-no-bye", topic, players));
            }
        }
        let stated = match (self.round, self.total_rounds) {
            (Some(round), Some(total)) if round > total => {
                return Err(msg!("generate-past-the-end", round, total));
            }
            (Some(round), Some(total)) if needs.final_round && round < total => {
                return Err(msg!("generate-not-final", topic, round, total));
            }
            (round, total) => round.or(total.filter(|_| needs.final_round)),
        };
        let latest = stated.or(self.total_rounds).unwrap_or(Round(MOST_ROUNDS));
        let (first, earliest) = (needs.round, stated.unwrap_or(needs.round));
        if latest < first {
            let reason = msg!("generate-needs", what = Text::Key(needs.history));
            return Err(msg!("generate-too-early", topic, first, reason));
        }
        let players = self.players.unwrap_or(MOST_PLAYERS);
        let most = Round(most_rounds(players));
        if earliest > most {
            return Err(msg!("generate-too-late", players, most, round = earliest));
        }
        Ok(earliest.0..=latest.min(most).0)
    }

    fn check_limits(&self) -> Result<(), Message> {
        if self
            .players
            .is_some_and(|n| !(2..=MOST_PLAYERS).contains(&n))
        {
            return Err(msg!("generate-players-limit", most = MOST_PLAYERS));
        }
        let mut rounds = self.round.into_iter().chain(self.total_rounds);
        if rounds.any(|round| !(1..=MOST_ROUNDS).contains(&round.0)) {
            return Err(msg!("generate-rounds-limit", most = Round(MOST_ROUNDS)));
        }
        Ok(())
    }
}

/// The rounds that a field can play before everyone has met everyone.
pub(crate) fn most_rounds(players: u16) -> u8 {
    u8::try_from(players.saturating_sub(1) | 1).unwrap_or(u8::MAX)
}

/// What a tournament without acceleration must have before a topic can decide in it.
pub(crate) struct Needs {
    pub round: Round,
    /// Why not earlier: a variant of the message `generate-needs`.
    history: &'static str,
    pub players: u16,
    pub bye: bool,
    pub final_round: bool,
}

impl Needs {
    pub fn of(topic: Teachable) -> Needs {
        use Rule::*;
        let (round, history) = Needs::history(topic);
        let rule = topic.rule();
        let players = match rule {
            _ if topic == Teachable::Remainder => 4,
            _ if topic == Teachable::Limbo => 3,
            InitialRanking | Rank | Brackets | ColourPreference | BracketParameters | Subgroups
            | Candidate | PerfectCandidate | BoardOrder | InitialColour => 2,
            _ => 3,
        };
        Needs {
            round: Round(round),
            history,
            players,
            bye: matches!(rule, Bye | SecondBye | ByeScore | ByeUnplayedGames),
            final_round: matches!(
                rule,
                Topscorers | TopscorerColourDifference | TopscorerColourRun
            ),
        }
    }

    fn history(topic: Teachable) -> (u8, &'static str) {
        use Rule::*;
        let Teachable::Rule(rule) = topic else {
            return (2, "scores");
        };
        match rule {
            InitialRanking | Rank | Brackets | Bye | BracketParameters | Subgroups | Candidate
            | PerfectCandidate | BoardOrder | InitialColour => (1, "results"),
            ColourPreference | DeniedPreference | BothPreferences | HigherRankedPreference => {
                (2, "preference")
            }
            SameAbsolutePreference | Topscorers | TopscorerColourDifference => (3, "absolute"),
            TopscorerColourRun => (4, "run"),
            DeniedStrongPreference | StrongerPreference => (3, "strengths"),
            AlternateColours => (4, "histories"),
            RepeatedDownfloat | RepeatedDownfloatGap => (2, "downfloat"),
            RepeatedUpfloat | RepeatedUpfloatGap => (3, "upfloat"),
            EarlierDownfloat | EarlierDownfloatGap => (3, "earlier-downfloat"),
            EarlierUpfloat | EarlierUpfloatGap => (4, "earlier-upfloat"),
            _ => (2, "results"),
        }
    }
}
