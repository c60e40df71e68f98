//! What the absolute criteria forbid.

use super::rejections::{any_of, grouped};
use crate::document::{Message, Text, msg};
use crate::subjects::pairing::rules::{Bar, Card, Facts, Rule};
use crate::tournament::{Part, PlayerId, Score};

/// Beyond this many, the bars behind a claim are left for the reader to find on the cards.
const MOST_BARS: usize = 16;

impl Facts {
    /// One sentence for each player and rule: "2 has already met 7 (round 3) and 8 (round 2)".
    pub(super) fn bar_sentences(&self, bars: &[Bar]) -> Vec<Message> {
        let groups = grouped(bars, |bar| (bar.players[0], bar.rule));
        let (told, untold) = groups.split_at(groups.len().min(MOST_BARS / 2));
        let sentences = told
            .iter()
            .filter_map(|(_, group)| self.bar_sentence(group));
        let untold: usize = untold.iter().map(|(_, group)| group.len()).sum();
        let more = (untold > 0).then(|| msg!("explain-more-bars", count = untold));
        sentences.chain(more).collect()
    }

    fn bar_sentence(&self, bars: &[&Bar]) -> Option<Message> {
        let first = bars.first()?;
        let (player, article) = (first.players[0], self.article(first.rule));
        let others: Vec<PlayerId> = bars.iter().map(|bar| bar.players[1]).collect();
        Some(match first.rule {
            Rule::Rematch => {
                let meeting = |bar: &&Bar| {
                    let (player, round) = (bar.players[1], bar.round?);
                    Some(msg!("explain-meeting", player, round))
                };
                let meetings = Text::and(bars.iter().filter_map(meeting));
                msg!("explain-rematch", player, meetings, article)
            }
            Rule::SameAbsolutePreference => msg!(
                if self.position.round == self.position.total_rounds {
                    "explain-clash-final-round"
                } else {
                    "explain-clash"
                },
                player,
                others,
                colour = self.card(player)?.preference?.colour,
                article
            ),
            _ => msg!("explain-prohibited", player, others, article),
        })
    }

    /// What keeps any of `players` from any of `others`, each pair once. Pairs of two MDPs are
    /// never tried, and are left out.
    pub(super) fn bars_among(
        &self,
        players: &[PlayerId],
        others: &[PlayerId],
        moved_down: &[PlayerId],
    ) -> impl Iterator<Item = Bar> {
        players
            .iter()
            .enumerate()
            .flat_map(move |(place, &player)| {
                let is_tried = move |other: &&PlayerId| {
                    !(moved_down.contains(&player) && moved_down.contains(other))
                };
                let unsaid = others
                    .iter()
                    .filter(move |id| !players[..place].contains(id));
                unsaid
                    .filter(is_tried)
                    .filter_map(move |&other| self.bar(player, other))
            })
    }

    /// The same in sentences. Nothing if that is a lot.
    pub(super) fn bars_in_bracket(
        &self,
        players: &[PlayerId],
        others: &[PlayerId],
        moved_down: &[PlayerId],
    ) -> Vec<Message> {
        let bars = self.bars_among(players, others, moved_down);
        self.few_bar_sentences(&bars.take(MOST_BARS + 1).collect::<Vec<_>>())
    }

    /// Why none of the `waiting` players can have the bye on less than `score`.
    pub(super) fn no_lower_bye<'c>(
        &self,
        score: Score,
        waiting: impl Iterator<Item = &'c Card>,
    ) -> Vec<Message> {
        let lower: Vec<&Card> = waiting.filter(|card| card.score < score).collect();
        let [barred, needed] = [false, true].map(|may| {
            let cards = lower.iter().filter(|card| card.may_have_bye() == may);
            cards.map(|card| card.id).collect::<Vec<_>>()
        });
        let mut sentences = self.bye_bar_sentences(&barred);
        if !needed.is_empty() {
            sentences.push(msg!("explain-bye-strands", players = any_of(&needed)));
        }
        sentences
    }

    pub(super) fn few_bar_sentences(&self, bars: &[Bar]) -> Vec<Message> {
        self.bar_sentences(if bars.len() > MOST_BARS { &[] } else { bars })
    }

    /// Why each of these players may not have the bye.
    pub(super) fn bye_bar_sentences(&self, players: &[PlayerId]) -> Vec<Message> {
        let article = || self.article(Rule::SecondBye);
        let is_barred = |id: &PlayerId| self.card(*id).is_some_and(|card| !card.may_have_bye());
        let barred: Vec<PlayerId> = players.iter().copied().filter(is_barred).collect();
        if barred.len() > 2 {
            return vec![msg!(
                "explain-byes-barred",
                players = barred,
                article = article()
            )];
        }
        let sentence = |&player: &PlayerId| {
            let round = self.card(player)?.bye_barred_by?;
            let history = &self.position.standing(player)?.history;
            let cause = match history.get(usize::from(round.0).checked_sub(1)?)?.part {
                Part::PairingBye => "bye",
                Part::ForfeitWin { .. } => "forfeit",
                _ => "points",
            };
            Some(msg!(
                "explain-bye-barred",
                player,
                cause = Text::Key(cause),
                round,
                article = article()
            ))
        };
        players.iter().filter_map(sentence).collect()
    }
}
