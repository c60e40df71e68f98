//! A dead end in its shortest form, and the table of who can still meet whom.

use super::criteria::few_players;
use super::facts::ids;
use super::said::{Evidence, Reason};
use crate::document::{Block, Column, Message, Table, Text, msg, paragraph};
use crate::subjects::pairing::rules::{Card, Facts, Rule, bound_colour};
use crate::subjects::pairing::trace::{BracketFacts, DeadEnd};
use crate::tournament::{PlayerId, Score};

/// More bars than this behind one dead end are shown as a table.
const MOST_INLINE: usize = 4;
/// A proof about more players than this is not worked out again for each opponent who is tried.
const LONG_PROOF: usize = 24;

/// Why the players who remain cannot all be paired.
pub(super) struct Shortage {
    sentence: Message,
    evidence: Evidence,
    /// Those who have too few opponents, if that is the cause.
    stuck: Vec<PlayerId>,
    /// Those whom the sentence names. Nobody else who remains is open to the needy.
    named: Vec<PlayerId>,
    /// All who remain, as far as is known.
    open: Vec<PlayerId>,
}

/// Where a dead end is reached.
#[derive(Clone, Copy)]
pub(super) struct Remaining<'a> {
    /// The players are those of this bracket and below or, with none, of the whole round.
    pub bracket: Option<&'a BracketFacts>,
    pub paired: &'a [PlayerId],
    /// The highest score on which the bye may fall.
    pub bye_limit: Option<Score>,
}

impl<'a> Remaining<'a> {
    pub fn after(bracket: Option<&'a BracketFacts>, pairs: &'a [[PlayerId; 2]]) -> Remaining<'a> {
        Remaining {
            bracket,
            paired: pairs.as_flattened(),
            bye_limit: None,
        }
    }
}

/// An opponent or, as `None`, the bye.
type Place = Option<PlayerId>;

impl Facts {
    pub(super) fn shortage(&self, dead_end: &DeadEnd, remaining: Remaining) -> Option<Shortage> {
        dead_end.groups.first()?;
        if !self.are_kept_apart(&dead_end.groups) {
            let id = match remaining.bracket.is_some_and(BracketFacts::ends_the_round) {
                true => "explain-stuck-last",
                false => "explain-stuck-moved-down",
            };
            return Some(Shortage::bare(msg!(id, players = dead_end.players())));
        }
        let open = self.all_but(self.pool(remaining.bracket), remaining.paired);
        if let Some(sentence) = self.nobody_for_the_bye(&open, remaining) {
            return Some(Shortage::bare(sentence));
        }
        let (groups, places) = self.core_of(dead_end);
        let stuck = Vec::from_iter(groups.iter().copied().flatten().copied());
        let opponents = places.iter().flatten();
        let named: Vec<PlayerId> = stuck.iter().chain(opponents).copied().collect();
        let sentence = self.too_few_places(&groups, &places, &open);
        let others = self.all_but(open.clone(), &named[stuck.len()..]);
        let in_one_group = |both: &[PlayerId; 2]| {
            (groups.iter()).any(|group| both.iter().all(|id| group.contains(id)))
        };
        let bars = self.bars_among(&stuck, &others, &[]);
        let bars = bars.filter(|bar| !in_one_group(&bar.players));
        let bars = Vec::from_iter(bars.take(MOST_INLINE + 1));
        let mut evidence = Evidence::default();
        if bars.len() > MOST_INLINE {
            evidence.rows = stuck.clone();
        } else {
            evidence.bars = bars;
            if self.has_bye() && !places.contains(&None) {
                evidence.notes = self.bye_bar_sentences(&stuck);
            }
        }
        if stuck.len() > LONG_PROOF {
            evidence.scarce = named[stuck.len()..].iter().copied().collect();
        }
        Some(Shortage {
            sentence,
            evidence,
            stuck,
            named,
            open,
        })
    }

    fn all_but(&self, mut players: Vec<PlayerId>, others: &[PlayerId]) -> Vec<PlayerId> {
        let mut is_other = vec![false; self.cards.len()];
        (others.iter().filter_map(|&id| self.rank(id))).for_each(|rank| is_other[rank] = true);
        players.retain(|&id| self.rank(id).is_none_or(|rank| !is_other[rank]));
        players
    }

    /// Everyone in a bracket and below it.
    pub(super) fn pool(&self, bracket: Option<&BracketFacts>) -> Vec<PlayerId> {
        match bracket {
            Some(bracket) => [bracket.members(), ids(self.below(bracket))].concat(),
            None => ids(&self.cards),
        }
    }

    /// Whether the absolute criteria part the groups. If not, it is the procedure that does.
    fn are_kept_apart(&self, groups: &[Vec<PlayerId>]) -> bool {
        // In a large dead end nearly all are bound to one colour, which parts them anyway.
        let bound = |&id: &PlayerId| self.card(id).and_then(bound_colour);
        let usual = groups.iter().flatten().find_map(bound);
        groups.iter().enumerate().all(|(place, group)| {
            let others = groups[..place].iter().chain(&groups[place + 1..]).flatten();
            let mut unusual = group
                .iter()
                .filter(|id| usual.is_none() || bound(id) != usual);
            unusual.all(|&a| others.clone().all(|&b| self.bar(a, b).is_some()))
        })
    }

    /// The simplest dead end: all who could take the bye have been given an opponent.
    fn nobody_for_the_bye(&self, open: &[PlayerId], remaining: Remaining) -> Option<Message> {
        let limit = remaining.bye_limit;
        let mut players = self.pool(remaining.bracket);
        players.retain(|&id| {
            self.card(id).is_some_and(Card::may_have_bye)
                && limit.is_none_or(|limit| self.score(id) <= limit)
        });
        let are_paired = !players.is_empty() && !players.iter().any(|id| open.contains(id));
        if open.len().is_multiple_of(2) || !are_paired {
            return None;
        }
        let article = self.article(Rule::SecondBye);
        Some(match (limit, remaining.bracket) {
            (Some(score), _) => msg!("explain-only-low-bye", players, score),
            (None, Some(_)) => msg!("explain-only-bye-below", players, article),
            (None, None) => msg!("explain-only-bye", players, article),
        })
    }

    /// As few of the groups as still prove the dead end, and the places open to them.
    fn core_of<'d>(&self, dead_end: &'d DeadEnd) -> (Vec<&'d [PlayerId]>, Vec<Place>) {
        let opponents = dead_end.opponents.iter().copied().map(Some);
        let mut places: Vec<Place> = opponents.chain(dead_end.bye.then_some(None)).collect();
        let is_open = |group: &[PlayerId], place: Place| {
            group.iter().any(|&id| match place {
                Some(other) => self.bar(id, other).is_none(),
                None => self.card(id).is_some_and(Card::may_have_bye),
            })
        };
        let mut groups = Vec::from_iter(dead_end.groups.iter().map(Vec::as_slice));
        groups.sort_by_key(|group| group.len());
        let is_cut_off = |group: &&&[PlayerId]| !places.iter().any(|&at| is_open(group, at));
        if let Some(group) = groups.iter().find(is_cut_off) {
            return (vec![group], Vec::new());
        }
        // A place can only go with the first group to which it is open.
        let first_for = |&at: &Place| Some((groups.iter().position(|g| is_open(g, at))?, at));
        let mut firsts = Vec::from_iter(places.iter().filter_map(first_for));
        firsts.sort_by_key(|first| first.0);
        let mut wanted = firsts.len();
        for last in (0..groups.len()).rev() {
            let own = firsts.drain(firsts.partition_point(|first| first.0 < last)..);
            let is_lost =
                |&(_, at): &(_, Place)| !groups[last + 1..].iter().any(|g| is_open(g, at));
            let without = wanted - own.filter(is_lost).count();
            if groups.len() - 1 > without {
                groups.remove(last);
                wanted = without;
            }
        }
        places.retain(|&place| groups.iter().any(|group| is_open(group, place)));
        (groups, places)
    }

    fn too_few_places(
        &self,
        groups: &[&[PlayerId]],
        places: &[Place],
        open: &[PlayerId],
    ) -> Message {
        if let Some((first, second)) = self.must_meet_again(open) {
            return msg!("explain-stuck-rematch", first, second);
        }
        if let ([group], []) = (groups, places) {
            return match group[..] {
                [player] => msg!("explain-stuck-alone", player),
                _ => msg!("explain-stuck-group", players = &group[..]),
            };
        }
        let needy = groups.iter().map(|group| match group[..] {
            [player] => Text::from(player),
            _ => msg!("explain-one-of", group = Text::Sequence(group.to_vec())).into(),
        });
        let place = |place: &Place| place.map_or(msg!("explain-the-bye").into(), Text::from);
        msg!(
            "explain-stuck-count",
            needy = Text::and(needy),
            open = Text::and(places.iter().map(place)),
            needed = groups.len(),
            places = places.len()
        )
    }

    /// The only two players who are `open`, if they have played each other.
    pub(super) fn must_meet_again(&self, open: &[PlayerId]) -> Option<(PlayerId, PlayerId)> {
        let &[first, second] = open else { return None };
        (self.bar(first, second)?.rule == Rule::Rematch).then_some((first, second))
    }

    /// For each of the `rows`, the legal opponents among the `pool`, and the others among `open`.
    pub(super) fn meeting_table(
        &self,
        caption: Message,
        rows: &[PlayerId],
        [pool, open]: [&[PlayerId]; 2],
    ) -> Vec<Block> {
        let opponents = |card: &Card| {
            let mut legal = pool.to_vec();
            legal.retain(|&id| id != card.id && self.bar(card.id, id).is_none());
            Some(match legal.is_empty() {
                true => msg!("explain-no-one").into(),
                false => few_players(&legal),
            })
        };
        let columns: [Column<Card>; 4] = [
            (msg!("common-player"), &|card| Some(card.id.into())),
            (msg!("explain-column-can-meet"), &opponents),
            (msg!("explain-column-may-not-meet"), &|card| {
                let bars = open.iter().filter_map(|&id| self.bar(card.id, id));
                let barred = Vec::from_iter(bars.map(|bar| bar.players[1]));
                (!barred.is_empty()).then(|| few_players(&barred))
            }),
            (msg!("explain-column-may-have-bye"), &|card| {
                let answer = match card.may_have_bye() {
                    true => msg!("explain-card-yes"),
                    false => msg!("explain-card-no"),
                };
                self.has_bye().then(|| answer.into())
            }),
        ];
        let cards = Vec::from_iter(self.cards.iter().filter(|card| rows.contains(&card.id)));
        if cards.is_empty() {
            return Vec::new();
        }
        let table = Table::of_columns(&cards, &columns);
        vec![paragraph([caption]), Block::Table(table)]
    }
}

impl Shortage {
    fn bare(sentence: Message) -> Shortage {
        Shortage {
            sentence,
            evidence: Evidence::default(),
            stuck: Vec::new(),
            named: Vec::new(),
            open: Vec::new(),
        }
    }

    /// Whether it names players who have too few opponents.
    pub fn lacks_opponents(&self) -> bool {
        !self.stuck.is_empty()
    }

    /// The proof as one reason among many, between a sentence before it and one after it.
    pub fn reason(self, rule: Rule, [before, after]: [Option<Message>; 2]) -> Reason {
        let claim = [before, Some(self.sentence.clone()), after];
        // The same players may be short of one opponent after one choice, and another after the next.
        let gist = match self.lacks_opponents() {
            true => self.stuck.into(),
            false => self.sentence.into(),
        };
        Reason {
            rule,
            clause: None,
            claim: claim.into_iter().flatten().collect(),
            gist: Some(gist),
            evidence: self.evidence,
        }
    }

    /// The proof for a reader who is told no other. Its table follows apart.
    pub fn sentences(&self, facts: &Facts) -> Vec<Message> {
        let Evidence { bars, notes, .. } = &self.evidence;
        let sentence = vec![self.sentence.clone()];
        [sentence, facts.bar_sentences(bars), notes.clone()].concat()
    }

    pub fn table(&self, facts: &Facts) -> Vec<Block> {
        let caption = msg!("explain-can-meet-remaining");
        facts.meeting_table(caption, &self.evidence.rows, [&self.named, &self.open])
    }
}
