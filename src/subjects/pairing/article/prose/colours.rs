//! Who has White: one example of each rule that is worth one, and the other boards in a word.

use super::Teller;
use super::choice::is_small;
use crate::document::{Block, Detail, Message, Text, msg};
use crate::subjects::pairing::article::idea::Idea;
use crate::subjects::pairing::pictures;
use crate::subjects::pairing::rules::{ColourGround, Rule};
use crate::tournament::{Board, Colour, PlayerId};

type Allocation = (Board, ColourGround);

/// The rules for two players who want the same colour.
const CLASHES: [Rule; 3] = [
    Rule::StrongerPreference,
    Rule::AlternateColours,
    Rule::HigherRankedPreference,
];
/// More boards than this under one rule are counted.
const MOST_BOARDS: usize = 6;

impl Teller<'_> {
    pub(super) fn colours(&mut self) {
        let (key, commission) = (self.key, self.scene.commission);
        let is_wanted = |(board, _): &Allocation| {
            commission
                .player
                .is_none_or(|own| board.players().contains(&own))
        };
        let all = Vec::from_iter(key.allocations().filter(is_wanted));
        let under =
            |rule: Rule| Vec::from_iter(all.iter().copied().filter(|own| own.1.rule() == rule));
        self.page.end_paragraph();
        self.by_lot(&under(Rule::InitialColour));
        let mut figures = Vec::new();
        for rule in CLASHES {
            figures.extend(self.clashes(rule, &under(rule)));
        }
        let granted = under(Rule::BothPreferences);
        let is_new = !granted.is_empty() && self.page.meets(Idea::Rule(Rule::BothPreferences));
        let article = key.article(Rule::BothPreferences);
        match granted[..] {
            [] => {}
            [(board, _)] if commission.player.is_some() => {
                self.page.say(msg!("article-granted-here", board, article))
            }
            _ if commission.detail == Detail::Brief && !is_new => {}
            _ if granted.len() == all.len() => self.page.say(msg!("article-all-granted", article)),
            _ => self.page.say(msg!("article-others-granted", article)),
        }
        if !figures.is_empty() {
            self.page.add(figures);
        }
    }

    fn by_lot(&mut self, all: &[Allocation]) {
        if all.is_empty() {
            return;
        }
        let (colour, article) = (
            self.key.position.initial_colour,
            self.key.article(Rule::InitialColour),
        );
        let is_new = self.page.meets(Idea::Rule(Rule::InitialColour));
        let has_gap = |(_, ground): &Allocation| matches!(*ground, ColourGround::InitialColour { player, place } if place != usize::from(player.0));
        if all.len() < self.key.pairing.boards.len() {
            self.page
                .say(msg!("article-newcomers", boards = boards(all)));
        }
        self.page.say(match is_new {
            true => msg!(
                "article-teach-initial-colour",
                colour,
                other = colour.opposite(),
                article
            ),
            false => msg!("article-by-lot", colour, article),
        });
        if all.iter().any(has_gap) && self.page.is_first("gap") {
            self.page.say(msg!("article-counting-the-present"));
        }
    }

    /// Gives the picture of the first alternation.
    fn clashes(&mut self, rule: Rule, all: &[Allocation]) -> Option<Block> {
        let (&(board, ground), rest) = all.split_first()?;
        let (commission, article) = (self.scene.commission, self.key.article(rule));
        let is_new = self.page.applies(Idea::Rule(rule));
        if self.page.is_first("clash") {
            let [stronger, alternate, higher] = CLASHES.map(|own| self.key.article(own));
            self.page
                .say(msg!("article-teach-clash", stronger, alternate, higher));
        }
        let is_followed = commission.player.is_some()
            || commission.detail == Detail::Normal && is_small(self.key);
        if is_new || is_followed {
            self.page.say(self.example(board, ground)?);
            if !rest.is_empty() {
                self.page
                    .say(msg!("article-same-rule", boards = boards(rest)));
            }
            self.rank_by_score(all);
        } else if commission.detail == Detail::Normal {
            self.page
                .say(msg!("article-rule-gives", article, boards = boards(all)));
        }
        let ColourGround::Alternation { games_ago, .. } = ground else {
            return None;
        };
        let figure = || pictures::pair_colours_figure(self.key, board.players(), Some(games_ago));
        (is_new && commission.detail == Detail::Normal).then(|| Block::Figure(figure()))
    }

    fn example(&self, board: Board, ground: ColourGround) -> Option<Message> {
        let (Board { white, black }, article) = (board, self.key.article(ground.rule()));
        let colour: Colour = self.key.card(white)?.preference?.colour;
        let (winner, other) = if colour == Colour::White {
            (white, black)
        } else {
            (black, white)
        };
        let clash = msg!(
            "article-clash",
            first = white.min(black),
            second = white.max(black),
            colour
        );
        let strength = |player: PlayerId| Some(self.key.card(player)?.preference?.strength);
        Some(match ground {
            ColourGround::StrongerPreference { .. } => {
                let (strength, weaker) = (strength(winner)?, strength(other)?);
                msg!(
                    "article-stronger",
                    clash,
                    winner,
                    strength,
                    other,
                    weaker,
                    board,
                    article
                )
            }
            ColourGround::WiderDifference { .. } => {
                msg!("article-wider", clash, winner, board, article)
            }
            ColourGround::Alternation {
                white_had_black_in: round,
                ..
            } => {
                msg!("article-alternate", clash, white, round, board, article)
            }
            _ => msg!("article-higher", clash, winner, board, article),
        })
    }

    /// The usual slip is to go by the numbers.
    fn rank_by_score(&mut self, all: &[Allocation]) {
        let surprise = all.iter().find_map(|&(board, ground)| match ground {
            ColourGround::HigherRanked { player } => Some((
                player,
                board.players().into_iter().find(|&own| own < player)?,
            )),
            _ => None,
        });
        if let Some((player, other)) = surprise.filter(|_| self.page.is_first("rank")) {
            self.page.say(msg!(
                "article-rank-by-score",
                player,
                other,
                article = self.key.article(Rule::Rank)
            ));
        }
    }
}

fn boards(all: &[Allocation]) -> Text {
    match all.len() > MOST_BOARDS {
        true => msg!("explain-many-pairs", count = all.len()).into(),
        false => Text::and(all.iter().map(|own| own.0)),
    }
}
