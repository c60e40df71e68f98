//! Words the findings on a pairing.

use super::{Teller, Told, candidate_text, paragraph};
use crate::document::{Message, Text, msg};
use crate::subjects::pairing::explain::{Voice, colour_blocks, objection_blocks};
use crate::subjects::pairing::grade::finding::{Finding, FindingKind, OrderGround};
use crate::subjects::pairing::grade::sheet::{Entry, Flaw, FlawKind};
use crate::subjects::pairing::grade::slips::{Move, Slip};
use crate::subjects::pairing::rules::{ColourGround, Rule};
use crate::subjects::pairing::trace::Objection;
use crate::tournament::{Board, GivenPair};

/// A bracket larger than this is described by its size, and its candidates by how they differ.
const LISTED: usize = 16;

impl Teller<'_> {
    pub(super) fn flaw(&self, found: &Finding, flaw: &Flaw) -> Told {
        let players = &found.players[..];
        let (heading, reason) = match flaw.kind {
            FlawKind::Unknown => (
                msg!("grade-unknown", players = players),
                msg!("grade-unknown-why"),
            ),
            FlawKind::Absent => (
                msg!("grade-absent", players = players),
                msg!("grade-absent-why"),
            ),
            FlawKind::Repeated { times } => (
                msg!("grade-repeated", players = players, times = times),
                msg!("grade-once-each"),
            ),
            FlawKind::SurplusBye if self.solved.pairing.bye.is_some() => (
                msg!("grade-surplus-bye", players = players),
                msg!("grade-one-bye"),
            ),
            FlawKind::SurplusBye => (
                msg!("grade-surplus-bye", players = players),
                msg!("grade-no-bye"),
            ),
            FlawKind::Missing if self.attempt.pairs.is_empty() && self.attempt.byes.is_empty() => {
                (msg!("grade-no-pairing"), msg!("grade-once-each"))
            }
            FlawKind::Missing => (
                msg!("grade-missing", players = players),
                msg!("grade-once-each"),
            ),
        };
        let spoilt: Vec<Text> = flaw.spoilt.iter().filter_map(|&e| self.entry(e)).collect();
        let aside =
            (!spoilt.is_empty()).then(|| msg!("grade-set-aside", entries = Text::And(spoilt)));
        let body = vec![paragraph(Text::Run(
            [reason].into_iter().chain(aside).map(Text::from).collect(),
        ))];
        Told { heading, body }
    }

    pub(super) fn illegal(&self, found: &Finding, objection: &Objection) -> Told {
        let (place, players) = (self.place(found), &found.players[..]);
        Told {
            heading: match found.entry {
                Some(Entry::Bye(_)) => msg!("grade-illegal-bye", players = players),
                _ => msg!("grade-illegal-pair", place = place, players = players),
            },
            body: objection_blocks(&self.facts, None, objection, Voice::Candidate),
        }
    }

    pub(super) fn stuck(&self, objection: &Objection) -> Told {
        Told {
            heading: msg!("grade-stuck"),
            body: objection_blocks(&self.facts, None, objection, Voice::Choice),
        }
    }

    pub(super) fn slip(&self, found: &Finding, slip: &Slip) -> Told {
        let place = self.place(found);
        let heading = match (found.kind, slip.choice) {
            (FindingKind::Incomplete, _) => msg!("grade-incomplete", place = place),
            (_, Move::Float(player)) if matches!(found.entry, Some(Entry::Bye(_))) => {
                msg!("grade-wrong-bye", player = player)
            }
            (_, Move::Float(player)) => msg!("grade-wrong-float", place = place, player = player),
            (FindingKind::Order, _) => msg!("grade-later", place = place),
            _ => msg!("grade-worse", place = place),
        };
        let setting = Text::Run(self.setting(slip).into_iter().map(Text::from).collect());
        let mut body = vec![paragraph(setting)];
        body.extend(objection_blocks(
            &self.facts,
            Some(&slip.bracket),
            &slip.objection,
            Voice::Candidate,
        ));
        Told { heading, body }
    }

    /// The bracket, what the rules make of it, and what the attempt makes of it.
    fn setting(&self, slip: &Slip) -> Vec<Message> {
        let bracket = &slip.bracket;
        let members = [&bracket.moved_down[..], &bracket.residents].concat();
        let (mut right, mut own) = (
            bracket.accepted.clone(),
            slip.objection.rival.clone().unwrap_or_default(),
        );
        let mut sentences = Vec::from_iter(slip.is_displaced.then(|| msg!("grade-displaced")));
        if members.len() > LISTED {
            right.pairs.retain(|pair| !own.pairs.contains(pair));
            own.pairs
                .retain(|pair| !bracket.accepted.pairs.contains(pair));
            sentences.push(msg!("grade-bracket-large", count = members.len()));
        } else {
            sentences.push(msg!("grade-bracket", players = members));
        }
        let (right, own) = (candidate_text(&right), candidate_text(&own));
        sentences.push(match &slip.given[..] {
            [] => msg!("grade-rules-accept", right = right),
            given if given.len() > LISTED / 4 => {
                msg!("grade-rules-accept-given-many", right = right)
            }
            given => {
                let given = Text::And(given.iter().copied().map(move_text).collect());
                msg!("grade-rules-accept-given", given = given, right = right)
            }
        });
        sentences.push(match slip.is_whole {
            true if slip.is_partial => msg!("grade-own-partial", own = own),
            true => msg!("grade-own-candidate", whose = self.whose(), own = own),
            false => msg!(
                "grade-own-choice",
                choice = move_text(slip.choice),
                own = own
            ),
        });
        sentences
    }

    pub(super) fn colours(
        &self,
        found: &Finding,
        given: GivenPair,
        right: Board,
        ground: ColourGround,
    ) -> Told {
        let place = self.place(found);
        let is_right_pair = self.solved.pairing.boards.contains(&right);
        Told {
            heading: match (given.has_colours, is_right_pair) {
                (false, _) => msg!("grade-no-colours", place = place),
                (true, true) => msg!("grade-colours", place = place),
                (true, false) => msg!("grade-colours-too", place = place),
            },
            body: colour_blocks(&self.facts, right, ground),
        }
    }

    pub(super) fn board_order(
        &self,
        early: GivenPair,
        late: GivenPair,
        ground: OrderGround,
    ) -> Told {
        let ground = Text::Key(match ground {
            OrderGround::TopScore => "top",
            OrderGround::TotalScore => "total",
            OrderGround::Number => "number",
        });
        let (early, late) = (Text::from(early), Text::from(late));
        let article = self.article(Rule::BoardOrder);
        let why = msg!(
            "grade-board-order-why",
            early = early,
            late = late,
            ground = ground,
            article = article
        );
        Told {
            heading: msg!("grade-board-order"),
            body: vec![paragraph(why)],
        }
    }
}

fn move_text(choice: Move) -> Text {
    match choice {
        Move::Pair(players) => players.into(),
        Move::Float(player) => msg!("grade-leaving", player = player).into(),
    }
}
