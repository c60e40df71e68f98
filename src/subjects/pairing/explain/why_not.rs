//! The answer to "why not this pair?" and "why not this bye?".

use super::colours::colour_blocks;
use super::facts::candidate_text;
use super::objection::{Case, Voice};
use crate::document::{Block, Message, Section, Table, Text, Tone, code, msg, paragraph};
use crate::subjects::pairing::rules::{Misfit, Rule};
use crate::subjects::pairing::solution::{Decision, Refusal, Solution};
use crate::subjects::pairing::trace::{BracketFacts, Candidate, Ground};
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
        Placement::Pair([first, second]) => msg!("why-title-pair", round, first, second),
        Placement::Bye(player) => msg!("why-title-bye", round, player),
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
            Misfit::Twice(player) => msg!("why-same-player", player),
            Misfit::NoBye => msg!("why-no-bye", round),
            Misfit::Absent(player) => msg!("why-absent-player", player, round),
            Misfit::Fixed(player) => msg!("pair-fixed-player", player, round),
            Misfit::Unknown(player) => {
                let command = code("swisstrace pair");
                msg!("why-unknown-player", player, command)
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
                return vec![paragraph([msg!("why-has-bye", player)])];
            }
        };
        let Some((board, ground)) = self.solution.colours(first, second) else {
            return Vec::new();
        };
        let boards = &self.solution.pairing.boards;
        let place = boards.iter().position(|&found| found == board);
        let sentence = msg!(
            if board.white == first {
                "why-they-meet"
            } else {
                "why-they-meet-reversed"
            },
            board,
            number = place.unwrap_or_default() + 1
        );
        let colours = colour_blocks(self.solution, board, ground);
        [vec![paragraph([sentence])], colours].concat()
    }

    fn refused(&self, refusal: &Refusal) -> Vec<Block> {
        let (facts, objection) = (self.solution, &refusal.objection);
        let verdict = msg!("why-verdict", rule = facts.named(objection.rule));
        let decision = refusal.bracket.and_then(|n| self.solution.bracket(n));
        let bracket = decision.map(Decision::facts);
        let pair = match self.placement {
            Placement::Pair(pair) => pair,
            Placement::Bye(player) => [player; 2],
        };
        let mut case = Case::new(facts, bracket.as_ref(), objection, Voice::Choice, &[pair]);
        let mut blocks = vec![paragraph([verdict.toned(Tone::Strong)])];
        let mut sentences = Vec::new();
        if let Some((decision, bracket)) = decision.zip(bracket.as_ref()) {
            let is_shared = matches!(self.placement, Placement::Pair(_))
                && pair.iter().all(|&id| decision.holds(id));
            blocks.push(self.setting(decision, bracket, is_shared));
            if let Some(wished) = refusal.pairing.as_ref().filter(|_| !is_shared) {
                let departure = decision.candidate_of(&pairs_of(wished));
                let candidate = shortened(&departure, &bracket.accepted);
                sentences.push(msg!("why-departs", candidate));
                (case.voice, case.fixed) = (Voice::Candidate, departure.pairs);
            }
        }
        let is_small = |rival: &&Candidate| rival.pairs.len() <= MOST_BOARDS;
        sentences.extend(case.lead(objection.rival.as_ref().filter(is_small)));
        sentences.extend(case.details());
        sentences.extend(self.higher_bye(refusal));
        blocks.push(paragraph(sentences));
        blocks.extend(case.key());
        if let Some(wished) = &refusal.pairing {
            blocks.extend(self.side_by_side(wished));
        } else if let Ground::Worse { .. } | Ground::Later = objection.ground {
            blocks.push(paragraph([msg!("why-cannot-go-on")]));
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
                own,
                lowest,
                article = facts.article(Rule::ByeScore)
            )
        })
    }

    /// The bracket in which the wish is lost, and how the players asked about stand to it.
    fn setting(&self, decision: &Decision, bracket: &BracketFacts, is_shared: bool) -> Block {
        let (facts, number) = (self.solution, decision.number());
        let mut sentences = Vec::from_iter(match self.placement {
            Placement::Pair(_) if is_shared => Some(msg!("why-shared-bracket", number)),
            Placement::Pair([first, second]) => Some(msg!(
                "why-apart",
                first,
                first_score = facts.score(first),
                second,
                second_score = facts.score(second)
            )),
            Placement::Bye(_) => (facts.pairing.bye).map(|player| msg!("why-bye-goes-to", player)),
        });
        sentences.extend((!is_shared).then(|| msg!("why-first-change", number)));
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
        let columns = [
            (msg!("why-column-right"), &self.solution.pairing),
            (msg!("why-column-wished"), wished),
        ];
        vec![paragraph([lead]), pairings_table(columns, false)]
    }
}

pub(super) fn pairs_of(pairing: &Pairing) -> Vec<[PlayerId; 2]> {
    pairing.boards.iter().map(|board| board.players()).collect()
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
) -> Block {
    let is_whole = is_whole || left.boards.len() <= MOST_BOARDS;
    let marked = |text: Text, is_shared: bool| match is_shared {
        true => text,
        false => msg!("why-marked", text).toned(Tone::Strong),
    };
    let column = |own: &Pairing, other: &Pairing| -> Vec<Text> {
        let cell = |board: &Board| {
            let is_shared = other.boards.contains(board);
            (is_whole || !is_shared).then(|| marked((*board).into(), is_shared))
        };
        let bye = (own.bye).map(|player| msg!("why-bye-cell", player));
        let bye = bye.map(|bye| marked(bye.into(), own.bye == other.bye));
        own.boards.iter().filter_map(cell).chain(bye).collect()
    };
    let rows = column(left, right).into_iter().zip(column(right, left));
    let rows = rows.map(|(left, right)| vec![left, right]);
    Block::Table(Table::new([left_title, right_title], rows))
}
