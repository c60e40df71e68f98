//! Hints for filling in cards, spotting an error and answering "why not?".

use super::{Round, Rungs, say};
use crate::course::solution::why_not;
use crate::document::{Block, Message, Text, msg};
use crate::exercise::{CardNote, Column, Reply};
use crate::subjects::pairing::engine::{Field, WhatIf, Wish};
use crate::subjects::pairing::explain::{Facts, cards_table};
use crate::subjects::pairing::grade::public::FindingKind;
use crate::subjects::pairing::rules::{self, Rule};
use crate::tournament::{Part, PlayerId};

impl Round<'_> {
    pub(super) fn cards(&self, columns: &[Column], notes: &[CardNote]) -> Rungs {
        let Some(mistake) = self.marked.findings().next() else {
            return Rungs::default();
        };
        let is_blank = mistake.kind == FindingKind::Malformed;
        let unplayed = |player: &&PlayerId| {
            let history = self.trace.position().standing(**player).map(|s| &s.history);
            (history.into_iter().flatten()).any(|past| !matches!(past.part, Part::Game { .. }))
        };
        let hardest = mistake
            .players
            .iter()
            .find(unplayed)
            .filter(|_| notes.is_empty());
        let Some(&player) = hardest.or(mistake.players.first()) else {
            return Rungs::default();
        };
        if !is_blank {
            let lead = say([msg!("hint-mistake-card", player = player)]);
            let rule = self.rule(mistake.rule.unwrap_or(Rule::Rank));
            return [vec![lead], rule, self.first_mistake()];
        }
        let lead = say([msg!("hint-look-card", player = player)]);
        let rules = definitions(columns)
            .into_iter()
            .flat_map(|rule| self.rule(rule));
        [vec![lead], rules.collect(), self.card(player)]
    }

    fn card(&self, player: PlayerId) -> Vec<Block> {
        let position = self.trace.position();
        let mut table = cards_table(&Facts::new(position));
        let rank = rules::cards(position)
            .iter()
            .position(|card| card.id == player);
        table.rows = Vec::from_iter(rank.and_then(|rank| table.rows.get(rank).cloned()));
        vec![
            say([msg!("hint-card", player = player)]),
            Block::Table(table),
        ]
    }

    pub(super) fn spot(&self, reply: &Reply) -> Rungs {
        let errors = self
            .marked
            .questions
            .iter()
            .flat_map(|q| &q.published_errors);
        let Some(error) = errors.into_iter().next() else {
            let [lead, check] = [msg!("hint-spot-method"), msg!("hint-spot-maybe-none")];
            return [vec![say([lead])], vec![say([check])], self.first_mistake()];
        };
        let cited = reply
            .article
            .as_ref()
            .and_then(|cited| cited.rule(self.edition()));
        let verdict = match self.marked.mistakes() {
            _ if reply.is_blank() => msg!("hint-spot-method"),
            1 if cited.is_some() && cited == error.rule => msg!("hint-spot-article-right"),
            1 => msg!("hint-spot-half-right"),
            _ => msg!("hint-spot-neither-right"),
        };
        let place = match (error.kind, error.bracket()) {
            (FindingKind::Colour, _) => vec![msg!("hint-spot-colours")],
            (FindingKind::BoardOrder, _) => vec![msg!("hint-spot-boards")],
            (_, Some(number)) => self.look_at(number),
            (_, None) => vec![msg!("hint-spot-form")],
        };
        let rule = self.unnumbered(error.rule.unwrap_or(Rule::RoundPairing));
        [
            vec![say([vec![verdict], place].concat())],
            rule,
            self.first_mistake(),
        ]
    }

    pub(super) fn why_not(&self, wish: Wish, reply: &Reply) -> Rungs {
        let field = Field::new(self.trace.position());
        let verdict = reply.article.as_ref().map(|_| msg!("hint-why-not-wrong"));
        let lead = |rest: Vec<Message>| vec![say(verdict.clone().into_iter().chain(rest))];
        let step = why_not(self.trace.position(), wish).unwrap_or_default();
        let WhatIf::Refused(refusal) = field.what_if(&field.decide().unwrap_or_default(), wish)
        else {
            let check = say([msg!("hint-why-not-maybe-none")]);
            return [
                lead(vec![msg!("hint-why-not-pair-first")]),
                vec![check],
                step,
            ];
        };
        let is_absolute = refusal.objection.rule < Rule::Completion;
        let place = match (refusal.bracket, wish) {
            (_, Wish::Pair(players)) if is_absolute && refusal.bracket.is_none() => {
                vec![msg!("hint-why-not-cards", players = &players[..])]
            }
            (_, Wish::Bye(player)) if is_absolute && refusal.bracket.is_none() => {
                vec![msg!("hint-why-not-cards", players = vec![player])]
            }
            (Some(number), _) => {
                [self.look_at(number), vec![msg!("hint-why-not-compare")]].concat()
            }
            (None, _) => vec![msg!("hint-why-not-rest")],
        };
        [lead(place), self.unnumbered(refusal.objection.rule), step]
    }

    /// The rule without its article, which is what the question asks for.
    fn unnumbered(&self, rule: Rule) -> Vec<Block> {
        let edition = self.edition();
        let command = Text::Code(format!("swisstrace rule --rules {edition}"));
        let find = msg!("hint-find-article", command = command);
        vec![
            say([msg!("hint-rule-in-words"), rule.summary(edition)]),
            say([find]),
        ]
    }
}

/// The rules that define these columns. A score needs none.
fn definitions(columns: &[Column]) -> Vec<Rule> {
    let has = |wanted: &[Column]| columns.iter().any(|column| wanted.contains(column));
    let colours = has(&[Column::Difference, Column::Prefers, Column::Strength]);
    let floats = has(&[Column::Float, Column::EarlierFloat]);
    let rules = [
        (colours, Rule::ColourPreference),
        (floats, Rule::Floats),
        (!colours && !floats, Rule::Rank),
    ];
    rules
        .into_iter()
        .filter_map(|(applies, rule)| applies.then_some(rule))
        .collect()
}
