//! Words the findings on a pairing.

use super::{Feedback, candidate_text, told};
use crate::document::{Block, Message, Section, Text, msg, paragraph};
use crate::subject::{Entry, FindingKind, Source};
use crate::subjects::pairing::explain::{Voice, colour_blocks, objection_blocks};
use crate::subjects::pairing::grade::diagnosis::{Diagnosis, OrderGround};
use crate::subjects::pairing::grade::slips::{Move, Slip};
use crate::subjects::pairing::rules::{ColourGround, Rule};
use crate::subjects::pairing::trace::Objection;
use crate::tournament::{Board, Colour, GivenPair};

/// A bracket larger than this is described by its size, and its candidates by how they differ.
const LISTED: usize = 16;

impl Feedback<'_> {
    /// What a heading calls the entry of a finding. A record has no board numbers to go by.
    fn place(&self, found: &Diagnosis) -> Text {
        match (found.entry, self.source) {
            (Some(Entry::Board(place)), Source::Student) => {
                msg!("grade-board", number = place + 1).into()
            }
            (Some(entry @ Entry::Board(_)), Source::Record) => {
                entry.text(self.attempt).unwrap_or(Text::EMPTY)
            }
            _ => msg!("grade-the-bye").into(),
        }
    }

    pub(super) fn illegal(&self, found: &Diagnosis, objection: &Objection) -> Section {
        let (place, players) = (self.place(found), &found.players[..]);
        Section::new(
            match found.entry {
                Some(Entry::Bye(_)) => msg!("grade-illegal-bye", players),
                _ => msg!("grade-illegal-pair", place, players),
            },
            objection_blocks(self.key, None, objection, Voice::Candidate),
        )
    }

    pub(super) fn stuck(&self, objection: &Objection) -> Section {
        Section::new(
            msg!("grade-stuck"),
            objection_blocks(self.key, None, objection, Voice::Choice),
        )
    }

    pub(super) fn slip(&self, found: &Diagnosis, slip: &Slip) -> Section {
        let place = self.place(found);
        let heading = match (found.kind, slip.choice) {
            (FindingKind::Incomplete, _) => msg!("grade-incomplete", place),
            (_, Move::Float(player)) if matches!(found.entry, Some(Entry::Bye(_))) => {
                msg!("grade-wrong-bye", player)
            }
            (_, Move::Float(player)) => msg!("grade-wrong-float", place, player),
            (FindingKind::Order, _) => msg!("grade-later", place),
            _ => msg!("grade-worse", place),
        };
        let mut body = vec![paragraph(self.setting(slip))];
        body.extend(objection_blocks(
            self.key,
            Some(&slip.bracket),
            &slip.objection,
            Voice::Candidate,
        ));
        Section::new(heading, body)
    }

    /// The bracket, what the rules make of it, and what the attempt makes of it.
    fn setting(&self, slip: &Slip) -> Vec<Message> {
        let bracket = &slip.bracket;
        let members = bracket.members();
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
            [] => msg!("grade-rules-accept", right),
            given if given.len() > LISTED / 4 => {
                msg!("grade-rules-accept-given-many", right)
            }
            given => {
                let given = Text::and(given.iter().copied().map(move_text));
                msg!("grade-rules-accept-given", given, right)
            }
        });
        sentences.push(match slip.is_whole {
            true if slip.is_partial => msg!("grade-own-partial", own),
            true => msg!("grade-own-candidate", whose = self.source.whose(), own),
            false => msg!("grade-own-choice", choice = move_text(slip.choice), own),
        });
        sentences
    }

    pub(super) fn colours(
        &self,
        found: &Diagnosis,
        given: GivenPair,
        right: Board,
        ground: ColourGround,
    ) -> Section {
        let place = self.place(found);
        let is_right_pair = self.key.pairing.boards.contains(&right);
        let Board { white, black } = right;
        let mut body = vec![paragraph([msg!(
            "grade-right-colours",
            board = right,
            white,
            black
        )])];
        body.extend(self.colour_ground(right, ground));
        let whose = self.source.whose();
        let denial = match ground {
            _ if !given.has_colours => None,
            ColourGround::BothPreferences => Some(msg!("grade-both-denied", whose, given)),
            ColourGround::OnlyPreference { player } => {
                Some(msg!("grade-one-denied", whose, given, player))
            }
            _ => None,
        };
        body.extend(denial.map(|sentence| paragraph([sentence])));
        Section::new(
            match (given.has_colours, is_right_pair) {
                (false, _) => msg!("grade-no-colours", place),
                (true, true) => msg!("grade-colours", place),
                (true, false) => msg!("grade-colours-too", place),
            },
            body,
        )
    }

    /// What settles the colours of a pair. An explanation says that wishes are granted, which in
    /// the answer they may not be.
    pub(super) fn colour_ground(&self, right: Board, ground: ColourGround) -> Vec<Block> {
        let (Board { white, black }, article) = (right, self.key.article(ground.rule()));
        vec![paragraph([match ground {
            ColourGround::BothPreferences => msg!("grade-both-wishes", white, black, article),
            ColourGround::OnlyPreference { player } => {
                let (colour, other) = match player == white {
                    true => (Colour::White, black),
                    false => (Colour::Black, white),
                };
                msg!("grade-one-wish", player, colour, other, article)
            }
            _ => return colour_blocks(self.key, right, ground),
        }])]
    }

    pub(super) fn board_order(
        &self,
        early: GivenPair,
        late: GivenPair,
        ground: OrderGround,
    ) -> Section {
        let ground = Text::Key(match ground {
            OrderGround::TopScore => "top",
            OrderGround::TotalScore => "total",
            OrderGround::Number => "number",
        });

        let article = self.key.article(Rule::BoardOrder);
        let why = msg!("grade-board-order-why", early, late, ground, article);
        told(msg!("grade-board-order"), why)
    }
}

fn move_text(choice: Move) -> Text {
    match choice {
        Move::Pair(players) => players.into(),
        Move::Float(player) => msg!("grade-leaving", player).into(),
    }
}
