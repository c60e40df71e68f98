//! The answer to "why not this pair?" and "why not this bye?".

use super::colours::colour_blocks;
use super::facts::candidate_text;
use super::objection::{Case, Voice};
use super::passage::paragraph;
use crate::document::{Block, Message, Section, Table, Text, Tone, code, msg};
use crate::subjects::pairing::rules::Misfit;
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::solution::{Decision, Refusal, Solution};
use crate::subjects::pairing::trace::BracketFacts;
use crate::subjects::pairing::trace::{Candidate, Ground};
use crate::tournament::{Board, Edition, Pairing, Placement, PlayerId, Round};

/// With more boards than this, only those that differ are set side by side.
const MOST_BOARDS: usize = 12;

/// Why the round does not have a placement, from what `Solution::what_if` found. With no refusal it
/// has, and a pair's colours are explained instead.
pub(crate) fn why_not(
    solution: &Solution,
    placement: Placement,
    refusal: Option<&Refusal>,
) -> Section {
    let round = solution.position.title();
    let title = match placement {
        Placement::Pair([first, second]) => msg!(
            "why-title-pair",
            round = round,
            first = first,
            second = second
        ),
        Placement::Bye(player) => msg!("why-title-bye", round = round, player = player),
    };
    let asked = WhyNot {
        solution,
        placement,
    };
    Section::new(
        title,
        refusal.map_or_else(|| asked.granted(), |why| asked.refused(why)),
    )
}

impl Misfit {
    pub fn message(self, round: Round) -> Message {
        match self {
            Misfit::Twice(player) => msg!("why-same-player", player = player),
            Misfit::NoBye => msg!("why-no-bye", round = round),
            Misfit::Absent(player) => msg!("why-absent-player", player = player, round = round),
            Misfit::Unknown(player) => {
                msg!(
                    "why-unknown-player",
                    player = player,
                    command = code("swisstrace pair")
                )
            }
        }
    }
}

struct WhyNot<'a> {
    solution: &'a Solution,
    placement: Placement,
}

impl WhyNot<'_> {
    fn granted(&self) -> Vec<Block> {
        let [first, second] = match self.placement {
            Placement::Pair(pair) => pair,
            Placement::Bye(player) => {
                return vec![Block::Paragraph(
                    msg!("why-has-bye", player = player).into(),
                )];
            }
        };
        let Some((board, ground)) = self.solution.colours(first, second) else {
            return Vec::new();
        };
        let number = self
            .solution
            .pairing
            .boards
            .iter()
            .position(|&found| found == board)
            .unwrap_or_default()
            + 1;
        let sentence = msg!(
            if board.white == first {
                "why-they-meet"
            } else {
                "why-they-meet-reversed"
            },
            board = board,
            number = number
        );
        [
            vec![Block::Paragraph(sentence.into())],
            colour_blocks(self.solution, board, ground),
        ]
        .concat()
    }

    fn refused(&self, refusal: &Refusal) -> Vec<Block> {
        let objection = &refusal.objection;
        let verdict = Text::from(msg!(
            "why-verdict",
            rule = self.solution.named(objection.rule)
        ))
        .toned(Tone::Strong);
        let decision = refusal.bracket.and_then(|n| self.solution.bracket(n));
        let bracket = decision.map(Decision::facts);
        let pair = match self.placement {
            Placement::Pair(pair) => pair,
            Placement::Bye(player) => [player; 2],
        };
        let fixed = [pair];
        let mut case = Case {
            fixed: &fixed,
            ..Case::new(self.solution, bracket.as_ref(), objection, Voice::Choice)
        };
        let mut blocks = vec![Block::Paragraph(verdict)];
        let mut sentences = Vec::new();
        let departure = decision
            .zip(refusal.pairing.as_ref())
            .map(|(decision, pairing)| decision.candidate_of(&pairs_of(pairing)));
        if let Some((decision, bracket)) = decision.zip(bracket.as_ref()) {
            let is_shared = matches!(self.placement, Placement::Pair(_))
                && pair.iter().all(|&id| decision.holds(id));
            blocks.push(self.setting(decision, bracket, is_shared));
            if let Some(departure) = departure.as_ref().filter(|_| !is_shared) {
                sentences.push(
                    msg!(
                        "why-departs",
                        candidate = shortened(departure, &bracket.accepted)
                    )
                    .into(),
                );
                (case.voice, case.fixed) = (Voice::Candidate, &departure.pairs);
            }
        }
        let is_small = |rival: &&Candidate| rival.pairs.len() <= MOST_BOARDS;
        sentences.extend(
            case.lead(objection.rival.as_ref().filter(is_small))
                .map(Text::from),
        );
        sentences.extend(case.details());
        sentences.extend(self.higher_bye(refusal).map(Text::from));
        blocks.push(paragraph(sentences));
        blocks.extend(case.key());
        match (&refusal.pairing, &objection.ground) {
            (Some(pairing), _) => blocks.extend(self.side_by_side(pairing)),
            (None, Ground::Worse { .. } | Ground::Later) => {
                blocks.push(Block::Paragraph(msg!("why-cannot-go-on").into()))
            }
            (None, _) => {}
        }
        blocks
    }

    /// 2026: that the wished pairing breaks the rule on the bye's score too, lower down.
    fn higher_bye(&self, refusal: &Refusal) -> Option<Message> {
        let facts = self.solution;
        let [own, lowest] =
            [refusal.pairing.as_ref()?.bye?, self.solution.pairing.bye?].map(|id| facts.score(id));
        let is_news =
            facts.edition() == Edition::Dutch2026 && refusal.objection.rule != Rule::ByeScore;
        (is_news && own > lowest).then(|| {
            msg!(
                "why-higher-bye",
                own = own,
                lowest = lowest,
                article = facts.article(Rule::ByeScore)
            )
        })
    }

    /// The bracket in which the wish is lost, and how the players asked about stand to it.
    fn setting(&self, decision: &Decision, bracket: &BracketFacts, is_shared: bool) -> Block {
        let (facts, number) = (self.solution, decision.number());
        let mut sentences: Vec<Message> = match self.placement {
            Placement::Pair(_) if is_shared => vec![msg!("why-shared-bracket", number = number)],
            Placement::Pair([first, second]) => vec![
                msg!(
                    "why-apart",
                    first = first,
                    first_score = facts.score(first),
                    second = second,
                    second_score = facts.score(second)
                ),
                msg!("why-first-change", number = number),
            ],
            Placement::Bye(_) => (self
                .solution
                .pairing
                .bye
                .map(|player| msg!("why-bye-goes-to", player = player))
                .into_iter())
            .chain([msg!("why-first-change", number = number)])
            .collect(),
        };
        sentences.extend(facts.setting(bracket));
        if bracket.accepted.pairs.len() <= MOST_BOARDS {
            sentences.push(msg!(
                "why-accepted",
                candidate = candidate_text(&bracket.accepted)
            ));
        }
        paragraph(sentences)
    }

    fn side_by_side(&self, wished: &Pairing) -> Vec<Block> {
        let is_whole = self.solution.pairing.boards.len() <= MOST_BOARDS;
        let lead = msg!(if is_whole {
            "why-side-by-side"
        } else {
            "why-side-by-side-changes"
        });
        let table = pairings_table(
            [
                (msg!("why-column-right"), &self.solution.pairing),
                (msg!("why-column-wished"), wished),
            ],
            false,
        );
        vec![Block::Paragraph(lead.into()), Block::Table(table)]
    }
}

pub(super) fn pairs_of(pairing: &Pairing) -> Vec<[PlayerId; 2]> {
    pairing
        .boards
        .iter()
        .map(|board| [board.white, board.black])
        .collect()
}

/// A candidate in full or, if it is large, by what it has that `other` lacks.
pub(super) fn shortened(candidate: &Candidate, other: &Candidate) -> Text {
    if candidate.pairs.len() <= MOST_BOARDS {
        return candidate_text(candidate);
    }
    let mut own = candidate.clone();
    own.pairs.retain(|pair| !other.pairs.contains(pair));
    msg!("why-among-others", candidate = candidate_text(&own)).into()
}

/// Two pairings in board order, with a mark on each game that the other lacks. Of large ones, only
/// the marked games are shown unless the whole is asked for.
pub(super) fn pairings_table(
    [(left_title, left), (right_title, right)]: [(Message, &Pairing); 2],
    is_whole: bool,
) -> Table {
    let is_whole = is_whole || left.boards.len() <= MOST_BOARDS;
    let marked = |text: Text, is_shared: bool| match is_shared {
        true => text,
        false => Text::from(msg!("why-marked", text = text)).toned(Tone::Strong),
    };
    let column = |own: &Pairing, other: &Pairing| -> Vec<Text> {
        let cell = |board: &Board| {
            let is_shared = other.boards.contains(board);
            (is_whole || !is_shared).then(|| marked((*board).into(), is_shared))
        };
        let bye = own.bye.map(|player| {
            marked(
                msg!("why-bye-cell", player = player).into(),
                own.bye == other.bye,
            )
        });
        own.boards.iter().filter_map(cell).chain(bye).collect()
    };
    let rows = column(left, right).into_iter().zip(column(right, left));
    Table {
        header: vec![left_title.into(), right_title.into()],
        rows: rows.map(<[Text; 2]>::from).map(Vec::from).collect(),
    }
}
