//! Words the findings on working, and on the replies that are not pairings.

use super::{Teller, Told, candidate_text, float_word, paragraph, wish_text};
use crate::document::{Block, Message, Table, Text, Tone, msg};
use crate::exercise::{CardEntry, Citation};
use crate::subjects::pairing::explain::{Voice, colour_blocks, objection_blocks};
use crate::subjects::pairing::grade::finding::{Case, Finding, Group, Weight, WrongGroup};
use crate::subjects::pairing::rules::{ColourGround, Strength, cards};
use crate::subjects::pairing::trace::{Candidate, Ground};
use crate::tournament::{Board, Part, PlayerId};

impl Teller<'_> {
    pub(super) fn card(&self, found: &Finding, cells: &[(CardEntry, CardEntry)]) -> Told {
        let row = |&(noted, right): &(CardEntry, CardEntry)| {
            let (column, noted) = cell(noted);
            vec![column.into(), noted.toned(Tone::Wrong), cell(right).1]
        };
        let header = vec![
            Text::EMPTY,
            msg!("grade-column-given", whose = self.whose()).into(),
            msg!("grade-column-correct").into(),
        ];
        let rows = cells.iter().map(row).collect();
        let player = found.players.first().copied();
        let reasons = cells
            .iter()
            .filter_map(|(_, right)| self.card_reason(player?, *right));
        let mut reasons: Vec<Text> = reasons.map(Text::from).collect();
        reasons.dedup();
        Told {
            heading: msg!("grade-card", players = &found.players[..]),
            body: vec![
                Block::Table(Table { header, rows }),
                paragraph(Text::Run(reasons)),
            ],
        }
    }

    /// The facts from which an entry of a card follows.
    fn card_reason(&self, player: PlayerId, right: CardEntry) -> Option<Message> {
        let position = &self.solved.position;
        let standing = position.standing(player)?;
        let back = match right {
            CardEntry::Float(_) => 1,
            CardEntry::EarlierFloat(_) => 2,
            CardEntry::Score(score) => {
                let scored = Text::Scores(standing.history.iter().map(|p| p.scored).collect());
                return Some(match score == standing.points {
                    true => msg!("grade-card-scored", scores = scored),
                    false => msg!(
                        "grade-card-virtual",
                        points = standing.points,
                        extra = score - standing.points
                    ),
                });
            }
            _ => {
                let card = cards(position).into_iter().find(|card| card.id == player)?;
                let colours = Text::Colours(card.colours().collect());
                return Some(match card.games.is_empty() {
                    true => msg!("grade-card-no-games"),
                    false => msg!("grade-card-colours", colours = colours),
                });
            }
        };
        let Some(index) = standing.history.len().checked_sub(back) else {
            return Some(msg!("grade-card-no-round"));
        };
        let (past, round) = (standing.history[index], index + 1);
        let Part::Game { opponent, .. } = past.part else {
            let edition = position.edition;
            return Some(msg!(
                "grade-card-unplayed",
                round = round,
                edition = edition
            ));
        };
        let theirs = position
            .standing(opponent)?
            .history
            .get(index)?
            .score_before;
        Some(msg!(
            "grade-card-met",
            round = round,
            player = player,
            own = past.score_before,
            opponent = opponent,
            theirs = theirs
        ))
    }

    pub(super) fn group(&self, wrong: &WrongGroup) -> Told {
        let group = Text::Key(match wrong.group {
            Group::Bracket => "bracket",
            Group::S1 => "first",
            Group::S2 => "second",
            Group::Limbo => "limbo",
            Group::Remainder => "remainder",
        });
        let (noted, right) = (&wrong.noted, &wrong.right);
        let line = |label: Message, own: &[PlayerId], other: &[PlayerId], tone| {
            let shown = |player: &PlayerId| match other.contains(player) {
                true => Text::from(*player),
                false => Text::from(*player).toned(tone),
            };
            let players = match own.is_empty() {
                true => msg!("grade-none").into(),
                false => Text::List(own.iter().map(shown).collect()),
            };
            vec![label.into(), players]
        };
        let rows = vec![
            line(
                msg!("grade-column-given", whose = self.whose()),
                noted,
                right,
                Tone::Wrong,
            ),
            line(msg!("grade-column-correct"), right, noted, Tone::Right),
        ];
        let table = Table {
            header: Vec::new(),
            rows,
        };
        Told {
            heading: msg!("grade-group", group = group.clone()),
            body: vec![
                Block::Table(table),
                paragraph(msg!("grade-group-why", group = group)),
            ],
        }
    }

    pub(super) fn reasons(
        &self,
        found: &Finding,
        cited: Option<&Citation>,
        cases: &[Case],
    ) -> Told {
        let what = Text::And(cases.iter().map(|case| wish_text(case.wish)).collect());
        let heading = match (found.rule, found.weight, cited) {
            (_, _, None) => msg!("grade-no-article"),
            (None, ..) => msg!("grade-not-ruled-out", what = what),
            (_, Weight::Remark, _) => msg!("grade-not-first", what = what),
            _ => msg!("grade-wrong-reason", what = what),
        };
        let mut body = Vec::from_iter(self.miscited(found, cited).map(paragraph));
        for case in cases {
            let Some(objection) = &case.objection else {
                body.push(paragraph(msg!(
                    "grade-is-chosen",
                    what = wish_text(case.wish)
                )));
                continue;
            };
            let is_plain = matches!(objection.ground, Ground::Barred { .. });
            if cases.len() > 1 && !is_plain {
                body.push(paragraph(msg!("grade-as-for", what = wish_text(case.wish))));
            }
            body.extend(objection_blocks(
                &self.facts,
                case.bracket.as_ref(),
                objection,
                Voice::Choice,
            ));
        }
        Told { heading, body }
    }

    /// Sets the article that was cited against the one that applies.
    fn miscited(&self, found: &Finding, cited: Option<&Citation>) -> Option<Message> {
        let right = found.rule?.with_name(self.solved.position.edition);
        Some(match (cited?, found.weight) {
            (Citation::Nothing, _) => msg!("grade-cites-nothing", right = right),
            (cited, Weight::Remark) => msg!(
                "grade-cites-later",
                cited = self.cited(cited),
                right = right
            ),
            (cited, _) => msg!("grade-cites", cited = self.cited(cited), right = right),
        })
    }

    fn cited(&self, citation: &Citation) -> Message {
        let edition = self.solved.position.edition;
        match (citation.rule(edition), citation) {
            (Some(rule), _) => rule.with_name(edition),
            (None, Citation::Article(typed)) => {
                msg!("grade-unknown-article", text = Text::Plain(typed.clone()))
            }
            (None, Citation::Nothing) => msg!("grade-none"),
        }
    }

    pub(super) fn colour_reason(
        &self,
        cited: &Citation,
        right: Board,
        ground: ColourGround,
    ) -> Told {
        let rule = ground.rule().with_name(self.solved.position.edition);
        let mut body = vec![paragraph(msg!(
            "grade-cites",
            cited = self.cited(cited),
            right = rule
        ))];
        body.extend(colour_blocks(&self.facts, right, ground));
        let heading = msg!("grade-colour-reason", pair = [right.white, right.black]);
        Told { heading, body }
    }

    pub(super) fn spotted_rule(&self, found: &Finding, cited: Option<&Citation>) -> Told {
        let heading = match (cited, found.weight) {
            (None, _) => msg!("grade-no-article"),
            (_, Weight::Remark) => msg!("grade-spot-not-first"),
            _ => msg!("grade-spot-article"),
        };
        let body = Vec::from_iter(self.miscited(found, cited).map(paragraph));
        Told { heading, body }
    }
}

fn cell(entry: CardEntry) -> (Message, Text) {
    let none = || Text::from(msg!("grade-none"));
    let strength = |strength| match strength {
        Strength::Mild => msg!("grade-mild").into(),
        Strength::Strong => msg!("grade-strong").into(),
        Strength::Absolute => msg!("grade-absolute").into(),
    };
    match entry {
        CardEntry::Score(score) => (msg!("grade-card-score"), score.into()),
        CardEntry::Difference(by) => (msg!("grade-card-difference"), Text::Signed(by.into())),
        CardEntry::Prefers(colour) => (
            msg!("grade-card-prefers"),
            colour.map_or_else(none, Text::from),
        ),
        CardEntry::Strength(of) => (msg!("grade-card-strength"), of.map_or_else(none, strength)),
        CardEntry::Float(float) => (msg!("grade-card-float"), float_word(float).into()),
        CardEntry::EarlierFloat(float) => {
            (msg!("grade-card-earlier-float"), float_word(float).into())
        }
    }
}

fn told(heading: Message, reason: Message) -> Told {
    let body = vec![paragraph(reason)];
    Told { heading, body }
}

pub(super) fn blank_cards(found: &Finding, places: usize) -> Told {
    let reason = msg!(
        "grade-blank-cards-why",
        places = places,
        players = &found.players[..]
    );
    told(msg!("grade-blank-cards"), reason)
}

pub(super) fn stranger(found: &Finding) -> Told {
    told(
        msg!("grade-stranger"),
        msg!("grade-stranger-why", players = &found.players[..]),
    )
}

pub(super) fn outcome(noted: &Candidate, right: &Candidate) -> Told {
    let reason = msg!(
        "grade-outcome-why",
        noted = candidate_text(noted),
        right = candidate_text(right)
    );
    told(msg!("grade-outcome"), reason)
}

pub(super) fn spotted_players(found: &Finding, named: &[PlayerId]) -> Told {
    let players = &found.players[..];
    let reason = match named.is_empty() {
        true => msg!("grade-spot-nobody", players = players),
        false => msg!("grade-spot-others", named = named, players = players),
    };
    told(msg!("grade-spot-players"), reason)
}
