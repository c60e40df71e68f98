//! The sharing of prizes in words.

use super::solve::{Group, LIMIT, MINIMUM, PrizeList, System};
use crate::document::{Block, Message, Table, Text, code, msg, paragraph, two_decimals};
use crate::subject::{Placing, Reading};

/// With its cents only if it has any.
pub fn plain_sum(cents: i64) -> String {
    two_decimals(cents).trim_end_matches(".00").to_owned()
}

fn money(cents: i64) -> Text {
    Text::Figure(plain_sum(cents))
}

impl Group {
    pub fn name(&self) -> Message {
        msg!(
            "prize-places",
            first = self.places.start + 1,
            last = self.places.end
        )
    }
}

impl PrizeList {
    pub fn terms(&self) -> Vec<Message> {
        let sentences = [
            Some(msg!(
                "prize-list",
                prizes = Text::and(self.prizes.iter().copied().map(money))
            )),
            Some(msg!("prize-system", system = Text::Key(self.system.key()))),
            self.limit.map(|limit| msg!("prize-limit", limit)),
            self.minimum
                .map(|minimum| msg!("prize-minimum", minimum = money(minimum))),
        ];
        sentences.into_iter().flatten().collect()
    }

    /// A row for each place, with whoever holds it and what they get if those are given.
    pub fn table(&self, players: &[Placing], amounts: &[i64]) -> Table {
        let paid = amounts
            .iter()
            .rposition(|&own| own > 0)
            .filter(|_| !players.is_empty());
        let lowest = paid.map(|last| self.scores[last]);
        let places = Vec::from_iter(
            (0..self.scores.len()).take_while(|&own| Some(self.scores[own]) >= lowest),
        );
        Table::of_columns(
            &Vec::from_iter(&places),
            &[
                (msg!("prize-column-place"), &|&place: &usize| {
                    Some((place + 1).into())
                }),
                (msg!("common-player"), &|&place| {
                    Some(players.get(place)?.player.0.into())
                }),
                (msg!("pair-name"), &|&place| {
                    players.get(place)?.name.clone().map(Text::Plain)
                }),
                (msg!("tiebreak-column-points"), &|&place| {
                    Some(self.scores[place].into())
                }),
                (msg!("prize-column-own"), &|&place| {
                    self.prizes.get(place).copied().map(money)
                }),
                (msg!("prize-column-amount"), &|&place| {
                    amounts.get(place).copied().map(Text::decimal)
                }),
            ],
        )
    }

    pub fn shares_told(&self, groups: &[Group]) -> Vec<Block> {
        let told = |group: &Group| {
            let own = group
                .places
                .clone()
                .map(|place| self.own_prize(place))
                .filter(|&own| own > 0);
            let terms = Vec::from_iter(own.map(plain_sum));
            let sum = code(if terms.len() > 1 {
                format!("{} = {}", terms.join(" + "), plain_sum(group.pool))
            } else {
                terms.concat()
            });
            let opening = [
                group
                    .is_cut_by_limit
                    .then(|| msg!("prize-cut", last = group.places.end, article = LIMIT)),
                Some(msg!(
                    "prize-pool",
                    places = group.name(),
                    score = self.scores[group.places.start],
                    sum
                )),
            ];
            // A long run of drops is told by its first and its last.
            let drops = group
                .dropped
                .iter()
                .enumerate()
                .filter(|own| own.0 < 2 || own.0 + 1 == group.dropped.len());
            let drops = drops.map(|(_, &(count, amount))| {
                msg!(
                    "prize-dropped",
                    count,
                    place = group.places.start + count,
                    amount = money(amount),
                    article = MINIMUM
                )
            });
            let sign = if group.pool % group.sharing as i64 == 0 {
                '='
            } else {
                '≈'
            };
            let share = code(format!(
                "{} / {} {sign} {}",
                plain_sum(group.pool),
                group.sharing,
                plain_sum(group.share())
            ));
            paragraph(opening.into_iter().flatten().chain(drops).chain([msg!(
                "prize-share",
                count = group.sharing,
                share
            )]))
        };
        groups
            .iter()
            .filter(|own| self.is_shared(own))
            .map(told)
            .collect()
    }

    pub fn amounts_told(&self, groups: &[Group]) -> Vec<Block> {
        let amounts = self.amounts(groups, Reading::RIGHT);
        let worked = |place: usize| {
            let group = groups
                .iter()
                .find(|own| own.places.clone().take(own.sharing).any(|own| own == place))?;
            let (own, share) = (plain_sum(self.own_prize(place)), plain_sum(group.share()));
            (self.is_shared(group) && self.system == System::Hort)
                .then(|| code(format!("({own} + {share}) / 2")))
        };
        let last = groups.last().map_or(0, |own| own.places.end);
        let table = Table::of_columns(
            &Vec::from_iter(&Vec::from_iter(0..last)),
            &[
                (msg!("prize-column-place"), &|&place: &usize| {
                    Some((place + 1).into())
                }),
                (msg!("prize-column-working"), &|&place| worked(place)),
                (msg!("prize-column-amount"), &|&place| {
                    Some(Text::decimal(amounts[place]))
                }),
            ],
        );
        let rest = (last < amounts.len()).then(|| msg!("prize-rest"));
        let rule = msg!("prize-rule", system = Text::Key(self.system.key()));
        vec![
            paragraph([rule].into_iter().chain(rest)),
            Block::Table(table),
        ]
    }
}
