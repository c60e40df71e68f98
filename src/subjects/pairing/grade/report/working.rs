//! Words the findings on working, and on the replies that are not pairings.

use super::{Feedback, candidate_text, told};
use crate::document::{Block, Message, Section, Table, Text, Tone, msg, paragraph};
use crate::subject::{Citation, Field, NONE, Value, Weight, word};
use crate::subjects::pairing::explain::{Voice, objection_blocks};
use crate::subjects::pairing::grade::diagnosis::{
    Diagnosis, Group, Rejection, RightPart, WrongGroup,
};
use crate::subjects::pairing::grade::truth::Truth;
use crate::subjects::pairing::notes::{column_names, rounds_back};
use crate::subjects::pairing::rules::{ColourGround, Rule};
use crate::subjects::pairing::trace::{Candidate, Ground};
use crate::tournament::{Board, Part, PlayerId};

impl Feedback<'_> {
    pub(super) fn card(&self, found: &Diagnosis, cells: &[(&Field, Value, Value)]) -> Section {
        let row = |(column, noted, right): &(&Field, Value, Value)| {
            vec![
                column.title().into(),
                cell(noted).toned(Tone::Wrong),
                cell(right),
            ]
        };
        let header = vec![
            Text::EMPTY,
            msg!("grade-column-given", whose = self.source.whose()).into(),
            msg!("grade-column-correct").into(),
        ];

        let player = found.players.first().copied();
        let reasons = cells
            .iter()
            .filter_map(|(column, _, right)| self.card_reason(player?, column, right));
        let mut reasons = Vec::from_iter(reasons);
        reasons.dedup();
        // A score needs no definition.
        reasons.extend(match found.rule {
            Some(rule @ Rule::ColourPreference) => Some(rule.detail(self.key.edition())),
            Some(rule @ Rule::Floats) => Some(rule.summary(self.key.edition())),
            _ => None,
        });
        Section::new(
            msg!("grade-card", players = &found.players[..]),
            vec![
                Block::Table(Table::new(header, cells.iter().map(row))),
                paragraph(reasons),
            ],
        )
    }

    /// The facts from which an entry of a card follows.
    fn card_reason(&self, player: PlayerId, column: &Field, right: &Value) -> Option<Message> {
        let position = &self.key.position;
        let standing = position.standing(player)?;
        let back = match (rounds_back(column), right) {
            (Some(place), _) => place + 1,
            (_, &Value::Score(score)) => {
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
                let card = self.key.card(player)?;
                let colours = Text::Colours(card.colours().collect());
                return Some(match card.games.is_empty() {
                    true => msg!("grade-card-no-games"),
                    false => msg!("grade-card-colours", colours),
                });
            }
        };
        let Some(index) = standing.history.len().checked_sub(back) else {
            return Some(msg!("grade-card-no-round"));
        };
        let (past, round) = (standing.history[index], index + 1);
        let Part::Game { opponent, .. } = past.part else {
            let edition = position.edition;
            return Some(msg!("grade-card-unplayed", round, edition));
        };
        let theirs = position
            .standing(opponent)?
            .history
            .get(index)?
            .score_before;
        Some(msg!(
            "grade-card-met",
            round,
            player,
            own = past.score_before,
            opponent,
            theirs
        ))
    }

    pub(super) fn group(&self, wrong: &WrongGroup) -> Section {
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
                false => Text::list(own.iter().map(shown)),
            };
            vec![label.into(), players]
        };
        let rows = vec![
            line(
                msg!("grade-column-given", whose = self.source.whose()),
                noted,
                right,
                Tone::Wrong,
            ),
            line(msg!("grade-column-correct"), right, noted, Tone::Right),
        ];

        Section::new(
            msg!("grade-group", group = group.clone()),
            vec![
                Block::Table(Table::headless(rows)),
                paragraph([msg!("grade-group-why", group)]),
            ],
        )
    }

    pub(super) fn reasons(
        &self,
        found: &Diagnosis,
        cited: Option<&Citation>,
        cases: &[Rejection],
    ) -> Section {
        let what = Text::and(cases.iter().map(|case| case.placement));
        let heading = match (found.rule, found.weight, cited) {
            (_, _, None) => msg!("grade-no-article"),
            (None, ..) => msg!("grade-not-ruled-out", what),
            (_, Weight::Remark, _) => msg!("grade-not-first", what),
            _ => msg!("grade-wrong-reason", what),
        };
        let truths = cases.iter().filter_map(|case| case.truth.as_ref());
        let mut body = Vec::from_iter(self.miscited(found, cited, truths));
        for case in cases {
            let Some(objection) = &case.objection else {
                body.push(paragraph([msg!("grade-is-chosen", what = case.placement)]));
                continue;
            };
            let is_plain = matches!(objection.ground, Ground::Barred { .. });
            if cases.len() > 1 && !is_plain {
                body.push(paragraph([msg!("grade-as-for", what = case.placement)]));
            }
            body.extend(objection_blocks(
                self.key,
                case.bracket.as_ref(),
                objection,
                Voice::Choice,
            ));
        }
        Section::new(heading, body)
    }

    /// Sets the article that was cited against the one that applies.
    fn miscited<'t>(
        &self,
        found: &Diagnosis,
        cited: Option<&Citation>,
        truths: impl IntoIterator<Item = &'t Truth>,
    ) -> Option<Block> {
        let right = self.key.named(found.rule?);
        let mut truths = Vec::from_iter(truths.into_iter().map(truth_text));
        truths.dedup();
        let (is_nothing, cited) = (cited? == &Citation::Nothing, self.cited(cited?));
        Some(paragraph(match truths.is_empty() {
            _ if is_nothing => vec![msg!("grade-cites-nothing", right)],
            true => vec![msg!("grade-cites", cited, right)],
            false => {
                let (lead, end) = (
                    msg!("grade-cites-later", cited),
                    msg!("grade-decides", right),
                );
                [vec![lead], truths, vec![end]].concat()
            }
        }))
    }

    fn cited(&self, citation: &Citation) -> Message {
        let edition = self.key.position.edition;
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
    ) -> Section {
        let rule = ground.rule().with_name(self.key.position.edition);
        let mut body = vec![paragraph([msg!(
            "grade-cites",
            cited = self.cited(cited),
            right = rule
        )])];
        body.extend(self.colour_ground(right, ground));
        let heading = msg!("grade-colour-reason", pair = right.players());
        Section::new(heading, body)
    }

    pub(super) fn spotted_rule(
        &self,
        found: &Diagnosis,
        cited: Option<&Citation>,
        truth: Option<&Truth>,
    ) -> Section {
        let heading = match (cited, found.weight) {
            (None, _) => msg!("grade-no-article"),
            (_, Weight::Remark) => msg!("grade-spot-not-first"),
            _ => msg!("grade-spot-article"),
        };
        let body = Vec::from_iter(self.miscited(found, cited, truth));
        Section::new(heading, body)
    }
}

pub(super) fn blank_cards(found: &Diagnosis, places: usize) -> Section {
    let reason = msg!(
        "grade-blank-cards-why",
        places,
        players = &found.players[..]
    );
    told(msg!("grade-blank-cards"), reason)
}

pub(super) fn stranger(found: &Diagnosis) -> Section {
    told(
        msg!("grade-stranger"),
        msg!("grade-stranger-why", players = &found.players[..]),
    )
}

pub(super) fn outcome(noted: &Candidate, right: &Candidate) -> Section {
    let reason = msg!(
        "grade-outcome-why",
        noted = candidate_text(noted),
        right = candidate_text(right)
    );
    told(msg!("grade-outcome"), reason)
}

pub(super) fn spotted_players(found: &Diagnosis, named: &[PlayerId]) -> Section {
    let players = &found.players[..];
    let reason = match named.is_empty() {
        true => msg!("grade-spot-nobody", players),
        false => msg!("grade-spot-others", named, players),
    };
    told(msg!("grade-spot-players"), reason)
}

pub(super) fn right_part(part: &RightPart) -> Message {
    match part {
        RightPart::Place => msg!("grade-part-place"),
        RightPart::Article => msg!("grade-part-article"),
        RightPart::Reason => msg!("grade-part-reason"),
        RightPart::Entries(columns) => msg!("grade-part-card", columns = column_names(columns)),
    }
}

fn cell(value: &Value) -> Text {
    match *value {
        Value::Score(score) => score.into(),
        Value::Signed(by) => Text::Signed(by.into()),
        Value::Word(NONE) => msg!("grade-none").into(),
        Value::Word("down") => msg!("grade-downfloat").into(),
        Value::Word("up") => msg!("grade-upfloat").into(),
        Value::Word(meaning) => word(meaning).into(),
        _ => Text::EMPTY,
    }
}

fn truth_text(truth: &Truth) -> Message {
    match truth {
        Truth::KeepsApart(pair) => msg!("grade-true-apart", players = &pair[..]),
        Truth::BarsFromBye(players) => msg!("grade-true-no-bye", players = &players[..]),
        Truth::Strands(players) => msg!("grade-true-stranded", players = &players[..]),
        Truth::Concerns(players) => msg!("grade-true-concerns", players = &players[..]),
    }
}
