//! One player's round: why this opponent, this colour and this float.

use std::cmp::Ordering;

use super::colours::colour_blocks;
use super::rejections::{Rejections, tried};
use super::said::Said;
use crate::document::{Block, Message, Section, Text, merged, msg, paragraph};
use crate::subjects::pairing::rules::{Facts, Float, Rule};
use crate::subjects::pairing::solution::{Decision, Depth, Solution};
use crate::subjects::pairing::trace::{BracketFacts, Objection, Outline, Stage};
use crate::tournament::{Board, Colour, Pairing, PlayerId};

/// In a larger bracket, only so many other opponents are looked into: each costs a search.
const MOST_ALTERNATIVES: usize = 12;

/// One player's view of a board.
#[derive(Clone, Copy)]
pub(crate) struct Game {
    pub opponent: PlayerId,
    pub colour: Colour,
    /// Counted from 1.
    pub board: usize,
}

impl Game {
    pub fn of(player: PlayerId, pairing: &Pairing) -> Option<Game> {
        (1..)
            .zip(&pairing.boards)
            .find_map(|(board, &Board { white, black })| {
                let (opponent, colour) = match player {
                    _ if player == white => (black, Colour::White),
                    _ if player == black => (white, Colour::Black),
                    _ => return None,
                };
                Some(Game {
                    opponent,
                    colour,
                    board,
                })
            })
    }
}

/// The story of a player who is in the field.
pub(crate) fn player_story(solution: &Solution, player: PlayerId) -> Section {
    let game = Game::of(player, &solution.pairing);
    let opponent = game.map(|game| game.opponent);
    let story = Story {
        facts: solution,
        player,
        opponent,
    };
    let title = msg!(
        "why-title-player",
        round = solution.position.title(),
        player = solution.position.named(player)
    );
    let mut told = Section::titled(title);
    told.paragraph(match game {
        Some(game) => msg!(
            "why-plays",
            player,
            colour = game.colour,
            opponent = game.opponent,
            number = game.board
        ),
        None => msg!("why-has-bye", player),
    });
    let both = [player].into_iter().chain(opponent);
    let cards = Vec::from_iter(both.filter_map(|id| solution.card(id)));
    told.push(Block::Table(solution.table_of(&cards, true)));
    let own = solution.brackets.iter().filter(|d| d.holds(player));
    let kept = own.filter_map(|decision| decision.outlines(Depth::Outcome).last());
    let brackets = kept.flat_map(|(outline, decision)| story.in_bracket(&outline, decision));
    let heading = game.map_or(msg!("why-heading-bye"), |_| msg!("why-heading-opponent"));
    told.section(heading, brackets.collect());
    if let Some((board, ground)) = opponent.and_then(|opponent| solution.colours(player, opponent))
    {
        told.section(
            msg!("why-heading-colour"),
            colour_blocks(solution, board, ground),
        );
    }
    told.section(msg!("why-heading-float"), vec![paragraph([story.float()])]);
    told
}

struct Story<'a> {
    facts: &'a Facts,
    player: PlayerId,
    opponent: Option<PlayerId>,
}

impl Story<'_> {
    fn in_bracket(&self, outline: &Outline, decision: &Decision) -> Vec<Block> {
        let (player, bracket) = (self.player, &outline.bracket);
        let opponent = self
            .opponent
            .filter(|_| !bracket.accepted.downfloaters.contains(&player));
        let mut sentences = vec![msg!("why-in-bracket", number = outline.number)];
        sentences.extend(match bracket.members().len() {
            1 => vec![msg!("explain-alone", player)],
            _ => self.facts.setting(bracket),
        });
        let (seat, facing) = self.seat(outline);
        sentences.extend(seat);
        sentences.push(match opponent {
            Some(opponent) => msg!("why-paired-here", player, opponent),
            None => self.facts.left_over_sentence(bracket, &[player]),
        });
        let (others, is_cut) = self.alternatives(bracket, opponent, facing);
        let judge =
            |&other: &PlayerId| Some((other, decision.object_to_choices(&[[player, other]], &[])?));
        let objections: Vec<(PlayerId, Objection)> = others.iter().filter_map(judge).collect();
        if !objections.is_empty() {
            sentences.push(msg!(if is_cut {
                "why-nearest-alternatives"
            } else {
                "why-alternatives"
            }));
        }
        let rejected = Vec::from_iter(objections.iter().map(|(other, why)| (*other, why)));
        let said = &Said::default();
        let tries = Rejections {
            facts: self.facts,
            bracket,
            decision,
            said,
            chosen: &[],
            is_plain: true,
        };
        let mut blocks = vec![paragraph(sentences)];
        blocks.extend(tries.account(&tried(player, &rejected)).whole(self.facts));
        blocks.extend(said.table(self.facts, bracket));
        let rules = Vec::from_iter(objections.iter().map(|(_, why)| why.rule));
        let key = self.facts.differences_key(&rules);
        blocks.extend(key.map(|key| paragraph([key])));
        merged(blocks)
    }

    /// Where the player stands in the last subgroups to hold them, and who stands opposite.
    fn seat(&self, outline: &Outline) -> (Option<Message>, Option<PlayerId>) {
        let player = self.player;
        let mut seats = outline.stages.iter().rev().filter_map(|stage| {
            let place_in = |subgroup: &[PlayerId]| subgroup.iter().position(|&id| id == player);
            let (name, place, opposite) = match (place_in(stage.s1), place_in(stage.s2)) {
                (Some(place), _) => ("S1", place, stage.s2),
                (_, Some(place)) if !stage.s1.is_empty() => ("S2", place, stage.s1),
                _ => return None,
            };
            Some((stage.stage, name, place, opposite.get(place).copied()))
        });
        let Some((stage, name, place, facing)) = seats.next() else {
            return (None, None);
        };
        let part = Text::Key(if stage == Stage::Remainder {
            "remainder"
        } else {
            "bracket"
        });
        let (subgroup, place) = (Text::Plain(name.to_owned()), place + 1);
        let sentence = match facing {
            Some(facing) => msg!("why-seat", player, place, subgroup, part, facing),
            None => msg!("why-seat-unfaced", player, place, subgroup, part),
        };
        (Some(sentence), facing)
    }

    /// The other members whom the player might have met, and whether some are left out.
    fn alternatives(
        &self,
        bracket: &BracketFacts,
        opponent: Option<PlayerId>,
        facing: Option<PlayerId>,
    ) -> (Vec<PlayerId>, bool) {
        let members = match bracket.moved_down.contains(&self.player) {
            true => bracket.residents.clone(),
            false => bracket.members(),
        };
        let centre = members
            .iter()
            .position(|&id| id == opponent.unwrap_or(self.player));
        let mut others: Vec<(usize, PlayerId)> = members.into_iter().enumerate().collect();
        others.retain(|&(_, id)| id != self.player && Some(id) != opponent);
        let is_cut = others.len() > MOST_ALTERNATIVES;
        others.sort_by_key(|&(place, id)| {
            (
                Some(id) != facing,
                place.abs_diff(centre.unwrap_or_default()),
            )
        });
        others.truncate(MOST_ALTERNATIVES);
        others.sort_unstable();
        (others.into_iter().map(|(_, id)| id).collect(), is_cut)
    }

    fn float(&self) -> Message {
        let (player, article) = (self.player, self.facts.article(Rule::Floats));
        let Some(opponent) = self.opponent else {
            return msg!("why-float-bye", article);
        };
        let (own, other) = (self.facts.score(player), self.facts.score(opponent));
        let direction = match own.cmp(&other) {
            Ordering::Equal => return msg!("why-no-float", score = own, article),
            Ordering::Greater => Float::Down,
            Ordering::Less => Float::Up,
        };
        msg!(
            "why-float",
            player,
            own,
            opponent,
            other,
            direction,
            article
        )
    }
}
