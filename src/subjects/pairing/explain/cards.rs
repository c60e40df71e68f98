//! The pairing cards as a table.

use super::criteria::{MOST_NAMED, tally};
use super::passage::{Audience, Passage, Role};
use crate::document::{Block, Column, Message, Table, Text, msg, paragraph};
use crate::subjects::pairing::rules::{Card, Facts, Float, Preference, Rule};
use crate::subjects::pairing::trace::{Event, Step};
use crate::tournament::{Edition, PlayerId, Round};

/// The cards of everyone to be paired, in rank order. A column that would be empty is left out.
pub(crate) fn cards_table(facts: &Facts) -> Table {
    facts.table_of(&Vec::from_iter(&facts.cards), true)
}

/// The same without the column of topscorers, which takes it past 80 letters. The caller names them.
pub(crate) fn narrow_cards_table(facts: &Facts) -> Table {
    facts.table_of(&Vec::from_iter(&facts.cards), false)
}

/// "White, strong".
pub(crate) fn preference_text(preference: Option<Preference>) -> Message {
    preference.map_or(msg!("explain-none"), |wish| {
        msg!(
            "explain-preference",
            colour = wish.colour,
            strength = wish.strength
        )
    })
}

impl Facts {
    pub fn counts_unplayed(&self) -> bool {
        self.has_bye() && self.edition() == Edition::Dutch2026
    }

    pub fn is_accelerated(&self) -> bool {
        self.cards.iter().any(|card| card.score != card.points)
    }

    /// The cards of everyone, or of `members`, with a key to them and what they mean for the round.
    pub(super) fn cards_passage(
        &self,
        events: &[Event],
        members: Option<&[PlayerId]>,
        audience: Audience,
    ) -> Passage {
        let is_wanted = |card: &&Card| members.is_none_or(|all| all.contains(&card.id));
        let cards: Vec<&Card> = self.cards.iter().filter(is_wanted).collect();
        let names_topscorers = events.iter().any(|event| {
            matches!(event.step, Step::Topscorers { .. }) && event.players.len() <= MOST_NAMED
        });
        let table = self.table_of(&cards, !names_topscorers);
        let is_blank = self.position.round == Round::FIRST && table.columns() <= 2;
        let mut blocks = Vec::from_iter((!is_blank).then_some(Block::Table(table)));
        let (mut rules, mut sentences): (Vec<Rule>, Vec<Message>) = self.key_to(&cards).unzip();
        sentences.retain(|note| audience.is_news(note));
        if is_blank {
            let article = self.article(Rule::InitialRanking);
            let blank = msg!("explain-blank-cards", players = cards.len(), article);
            sentences.insert(0, blank);
            rules.push(Rule::InitialRanking);
        }
        sentences.extend(self.position.fixed_note());
        sentences.extend(self.position.absence_note().filter(|_| members.is_none()));
        blocks.extend((!sentences.is_empty()).then(|| paragraph(sentences)));
        for event in events {
            let article = self.article(event.rule);
            let sentences = match event.step {
                Step::Topscorers { maximum } => vec![msg!(
                    "explain-topscorers",
                    maximum,
                    players = tally(&event.players),
                    article
                )],
                Step::ByeScore { score } => {
                    let lead = msg!("explain-bye-score", score, article);
                    [vec![lead], self.no_lower_bye(score, self.cards.iter())].concat()
                }
                _ => continue,
            };
            rules.push(event.rule);
            blocks.push(paragraph(sentences));
        }
        Passage::new(Role::Cards, rules, blocks).headed(msg!("explain-heading-cards"))
    }

    /// How to read the columns that these cards have.
    fn key_to(&self, cards: &[&Card]) -> impl Iterator<Item = (Rule, Message)> {
        let any = |test: fn(&Card) -> bool| cards.iter().any(|card| test(card));
        let notes = [
            (true, Rule::Rank, "explain-key-rank"),
            (self.is_accelerated(), Rule::Rank, "explain-key-accelerated"),
            (
                any(|card| !card.games.is_empty()),
                Rule::ColourPreference,
                "explain-key-colours",
            ),
            (
                any(|card| card.floats != [None; 2]),
                Rule::Floats,
                "explain-key-floats",
            ),
            (
                self.counts_unplayed() && any(|card| card.unplayed_rounds > 0),
                Rule::ByeUnplayedGames,
                "explain-key-unplayed",
            ),
            (
                self.has_bye() && any(|card| !card.may_have_bye()),
                Rule::SecondBye,
                "explain-key-bye",
            ),
        ];
        let used = notes.into_iter().filter(|note| note.0);
        used.map(|(_, rule, id)| (rule, msg!(id, article = self.article(rule))))
    }

    pub(crate) fn table_of(&self, cards: &[&Card], marks_topscorers: bool) -> Table {
        let is_accelerated = self.is_accelerated();
        let has_games = self.cards.iter().any(|card| !card.games.is_empty());
        let counts_unplayed = self.counts_unplayed();
        let columns: [Column<Card>; 12] = [
            (msg!("common-player"), &|card| Some(card.id.into())),
            (msg!("pair-name"), &|card| {
                Some(self.position.name_of(card.id))
            }),
            (msg!("common-score"), &|card| Some(card.score.into())),
            (msg!("explain-card-points"), &|card| {
                is_accelerated.then(|| card.points.into())
            }),
            (msg!("explain-card-opponents"), &opponents),
            (msg!("explain-card-colours"), &|card| {
                (!card.games.is_empty()).then(|| Text::Colours(card.colours().collect()))
            }),
            (msg!("explain-card-difference"), &|card| {
                has_games.then(|| Text::Signed(card.difference.into()))
            }),
            (msg!("explain-card-preference"), &|card| {
                has_games.then(|| preference_text(card.preference).into())
            }),
            (msg!("explain-card-floats"), &|card| {
                Some(Text::run(self.floats(card)))
            }),
            (msg!("explain-card-unplayed"), &|card| {
                (counts_unplayed && card.unplayed_rounds > 0).then(|| card.unplayed_rounds.into())
            }),
            (msg!("common-bye"), &|card| {
                let round = card.bye_barred_by.filter(|_| self.has_bye())?;
                Some(msg!("explain-card-no-bye", round).into())
            }),
            (msg!("explain-card-topscorer"), &|card| {
                (marks_topscorers && card.is_topscorer).then(|| msg!("explain-card-yes").into())
            }),
        ];
        Table::of_columns(cards, &columns)
    }

    /// "↓3 ↑4": the floats of the last two rounds, the earlier first.
    pub fn floats(&self, card: &Card) -> Vec<Message> {
        let mark = |(float, back): (Option<Float>, u8)| {
            let (direction, round) = (float?, self.round_back(back));
            Some(msg!("explain-card-float", direction, round))
        };
        let earlier_first = card.floats.into_iter().rev().zip([2, 1]);
        earlier_first.filter_map(mark).collect()
    }
}

fn opponents(card: &Card) -> Option<Text> {
    let opponents: Vec<_> = card.games.iter().map(|game| game.opponent).collect();
    (!opponents.is_empty()).then_some(Text::Sequence(opponents))
}
