//! A bracket as a matching problem.
//!
//! An edge between two members is a pair. A member with any other edge, or with none, is a
//! downfloater, and the rest of the matching shows what then becomes of the lower players.

use super::bracket::Bracket;
use super::players::{Engine, Rank, Shortcuts};
use super::roles::{Role, Seat};
use crate::subjects::pairing::matching::{Costs, Graph, Price, Vertex};
use crate::subjects::pairing::rules::{
    self, Fault, Floater, Profile, Relevance, Rule, Size, Terms,
};
use crate::tournament::{Colour, Edition, Score};

/// Room for so many is made at once.
const USUAL_CLASSES: usize = 12;

/// How much of the field a model holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    /// The members alone: no look-ahead and no completion.
    Bracket,
    /// The next scoregroup too: the look-ahead, with no regard for completion.
    Following,
    /// Everyone who is not paired yet, and the bye.
    Round,
}

/// What an edge can be charged for, the most important first.
#[derive(Clone, Copy, Debug)]
enum Level {
    Stranded,
    Criterion(Rule, Tally),
    LimboScore(Score),
    LimboRank(Rank),
    Exchanged,
    ExchangedDistance,
    Leaves(usize),
    Enters(usize),
}

/// A list compares as its counts of each entry do, taken from the largest entry down.
#[derive(Clone, Copy, Debug)]
enum Tally {
    Failure,
    Count,
    Entry(Score),
}

/// Its place in that order, in which a higher score comes first.
impl From<Level> for u64 {
    fn from(level: Level) -> u64 {
        let falling = |score: Score| u64::from(i32::MAX.abs_diff(score.hundredths()));
        let (kind, place) = match level {
            Level::Stranded => (0, 0),
            Level::Criterion(rule, tally) => {
                let within = match tally {
                    Tally::Failure => 0,
                    Tally::Count => 1,
                    Tally::Entry(score) => 2 + falling(score),
                };
                (1, (rule as u64) << 40 | within)
            }
            Level::LimboScore(score) => (2, falling(score)),
            Level::LimboRank(rank) => (3, rank as u64),
            Level::Exchanged => (4, 0),
            Level::ExchangedDistance => (5, 0),
            Level::Leaves(distance) => (6, distance as u64),
            Level::Enters(distance) => (7, distance as u64),
        };
        kind << 56 | place
    }
}

/// Vertices of one class are alike to every price.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    Member {
        profile: Profile,
        is_moved_down: bool,
        role: Role,
        takes_bye: bool,
        /// Without shortcuts, every member is a class of one.
        apart: Option<Rank>,
    },
    Following {
        bound: Option<Colour>,
        takes_bye: bool,
    },
    Lower {
        bound: Option<Colour>,
        bye_score: Option<Score>,
    },
    Bye,
}

/// What is to be modelled.
#[derive(Clone, Copy)]
pub(super) struct Premises<'a> {
    pub engine: &'a Engine,
    pub bracket: &'a Bracket,
    pub scope: Scope,
    /// Whether a downfloater is priced as the only one.
    pub has_one_floater: bool,
    /// False once the residents are known to be paired in every best candidate.
    pub residents_may_float: bool,
}

pub(super) struct Model<'a> {
    engine: &'a Engine,
    pub vertices: Vec<Vertex>,
    costs: Costs,
}

impl<'a> Model<'a> {
    /// `members`, in rank order, are those whose pairs are still open.
    pub fn new(setting: Premises<'a>, members: &[(Rank, Role)]) -> Model<'a> {
        let pricing = Pricing::new(setting);
        let mut classes: Vec<(Class, Rank)> = Vec::with_capacity(USUAL_CLASSES);
        let mut sizes = Vec::with_capacity(USUAL_CLASSES);
        let mut sorted: Vec<(Class, usize)> = Vec::with_capacity(USUAL_CLASSES);
        let classify = |(id, class): (Rank, Class)| {
            let place = sorted
                .binary_search_by(|(known, _)| known.cmp(&class))
                .unwrap_or_else(|place| {
                    sorted.insert(place, (class, classes.len()));
                    classes.push((class, id));
                    sizes.push(0);
                    place
                });
            let class = sorted[place].1;
            sizes[class] += 1;
            Vertex { id, class }
        };
        let vertices = pricing.classes(members).map(classify).collect();
        // Classes are numbered by their first member, so `x` never ranks below `y`.
        let costs = Costs::new(&sizes, |x, y, price| match y {
            Some(y) => pricing.edge(classes[x], classes[y], price),
            None => {
                pricing.unmatched(classes[x], price);
                true
            }
        });
        Model {
            engine: setting.engine,
            vertices,
            costs,
        }
    }

    pub fn graph(&self) -> Graph<'_> {
        Graph {
            vertices: &self.vertices,
            costs: &self.costs,
            bars: &self.engine.bars,
        }
    }
}

impl<'a> Premises<'a> {
    pub fn of_bracket_alone(engine: &'a Engine, bracket: &'a Bracket) -> Premises<'a> {
        Premises {
            engine,
            bracket,
            scope: Scope::Bracket,
            has_one_floater: false,
            residents_may_float: true,
        }
    }

    pub fn terms(&self) -> Terms {
        self.engine
            .terms(self.bracket.residents.end, self.bracket.bye_score)
    }

    /// The scoregroup that the look-ahead pairs, or nobody where this scope has no look-ahead.
    pub fn following(&self) -> std::ops::Range<Rank> {
        let start = self.bracket.residents.end;
        if self.bracket.looks_ahead() && self.scope != Scope::Bracket {
            self.engine.scoregroup(start)
        } else {
            start..start
        }
    }

    /// Whether the look-ahead of 2017 reaches the last bracket, which it must pair out.
    pub fn pairs_out_following(&self) -> bool {
        self.scope == Scope::Following
            && self.engine.edition() == Edition::Dutch2017
            && self.following().end == self.engine.cards.len()
    }

    /// Whether an edge between two members is a pair of the bracket.
    pub fn is_pair(&self, (a, role_a): (Rank, Role), (b, role_b): (Rank, Role)) -> bool {
        let both_moved_down = self.bracket.is_moved_down(a) && self.bracket.is_moved_down(b);
        !both_moved_down && role_a.may_meet(role_b)
    }

    fn has_bye(&self) -> bool {
        self.engine.has_bye() && (self.scope == Scope::Round || self.pairs_out_following())
    }
}

struct Pricing<'a> {
    setting: Premises<'a>,
    engine: &'a Engine,
    terms: Terms,
    /// The terms of the following bracket, where the look-ahead applies.
    following: Option<Terms>,
}

impl<'a> Pricing<'a> {
    fn new(setting: Premises<'a>) -> Pricing<'a> {
        let (engine, next) = (setting.engine, setting.following());
        let following = (!next.is_empty()).then(|| engine.terms(next.end, None));
        Pricing {
            setting,
            engine,
            terms: setting.terms(),
            following,
        }
    }

    fn classes(&self, members: &[(Rank, Role)]) -> impl Iterator<Item = (Rank, Class)> {
        let (setting, cards) = (self.setting, &self.engine.cards);
        let top = members.first().map(|&(rank, _)| &cards[rank]);
        let relevance = Relevance {
            highest_score: top.map_or(Score::ZERO, |card| card.score),
            has_topscorer: top.is_some_and(|card| card.is_topscorer),
            can_leave_unpaired: setting.residents_may_float,
            counts_unplayed: setting.has_one_floater,
        };
        let has_bye = setting.has_bye();
        let members = members.iter().map(move |&(rank, role)| {
            let class = Class::Member {
                profile: relevance.profile(&cards[rank], &self.terms),
                is_moved_down: setting.bracket.is_moved_down(rank),
                role,
                takes_bye: has_bye && cards[rank].may_have_bye(),
                apart: (setting.engine.shortcuts != Shortcuts::Taken).then_some(rank),
            };
            (rank, class)
        });
        let next = setting.following();
        let end = if setting.scope == Scope::Round {
            cards.len()
        } else {
            next.end
        };
        let others = (next.start..end).map(move |rank| {
            let (bound, takes_bye) = (
                rules::bound_colour(&cards[rank]),
                has_bye && cards[rank].may_have_bye(),
            );
            if rank < next.end {
                return (rank, Class::Following { bound, takes_bye });
            }
            let score = self
                .terms
                .bye_score
                .map_or(Score::ZERO, |_| cards[rank].score);
            (
                rank,
                Class::Lower {
                    bound,
                    bye_score: takes_bye.then_some(score),
                },
            )
        });
        members
            .chain(others)
            .chain(has_bye.then_some((self.engine.bye(), Class::Bye)))
    }

    fn edge(&self, x: (Class, Rank), y: (Class, Rank), price: &mut Price) -> bool {
        let cards = &self.engine.cards;
        if y.0 == Class::Bye {
            return self.bye_edge(x, price);
        }
        if rules::colours_clash(&cards[x.1], &cards[y.1]) {
            return false;
        }
        match (x.0, y.0) {
            (Class::Member { role: a, .. }, Class::Member { role: b, .. }) => {
                if self.setting.is_pair((x.1, a), (y.1, b)) {
                    let mut charge = |fault| self.charge(fault, price);
                    self.terms
                        .pair_faults(&cards[x.1], &cards[y.1], &mut charge);
                    charge_exchange(a, Some(b), price);
                    return true;
                }
                // Two downfloaters may still meet further down, as far as completion can tell.
                self.setting.scope == Scope::Round
                    && !self.setting.bracket.ends_the_round()
                    && self.passes_through(x, price)
                    && self.passes_through(y, price)
            }
            (Class::Member { role, .. }, Class::Following { .. }) => {
                let gap = cards[x.1].score - cards[y.1].score;
                if let Some(entry) = self.terms.pair_entry(gap) {
                    price.add(Level::Criterion(Rule::LookAhead, Tally::Entry(entry)), 1);
                }
                self.floats(x.1, role, price)
            }
            (Class::Following { .. }, Class::Following { .. }) => true,
            _ => self.passes_through(x, price),
        }
    }

    fn bye_edge(&self, x: (Class, Rank), price: &mut Price) -> bool {
        let card = &self.engine.cards[x.1];
        if let Some(lowest) = self.terms.bye_score {
            let excess = (card.score - lowest).hundredths().max(0);
            price.add(
                Level::Criterion(Rule::ByeScore, Tally::Count),
                excess.into(),
            );
        }
        card.may_have_bye() && self.passes_through(x, price)
    }

    fn unmatched(&self, x: (Class, Rank), price: &mut Price) {
        if self.setting.scope == Scope::Round {
            return price.add(Level::Stranded, 1);
        }
        if self.setting.pairs_out_following() {
            price.add(Level::Criterion(Rule::LookAhead, Tally::Failure), 1);
        }
        if !self.passes_through(x, price) {
            price.add(Level::Stranded, 1);
        }
    }

    /// Prices a player who is paired neither in this bracket nor in the following one, and says
    /// whether that is allowed.
    fn passes_through(&self, (class, rank): (Class, Rank), price: &mut Price) -> bool {
        if let (Class::Member { .. } | Class::Following { .. }, Some(following)) =
            (class, self.following)
        {
            let entry = following.floater_entry(self.engine.cards[rank].score);
            price.add(Level::Criterion(Rule::LookAhead, Tally::Count), 1);
            price.add(Level::Criterion(Rule::LookAhead, Tally::Entry(entry)), 1);
        }
        match class {
            Class::Member { role, .. } => self.floats(rank, role, price),
            _ => true,
        }
    }

    /// Prices a downfloater of this bracket, and says whether that member may be one.
    fn floats(&self, rank: Rank, role: Role, price: &mut Price) -> bool {
        let floater = Floater {
            card: &self.engine.cards[rank],
            is_moved_down: self.setting.bracket.is_moved_down(rank),
            is_only: self.setting.has_one_floater,
        };
        self.terms
            .floater_faults(floater, &mut |fault| self.charge(fault, price));
        if let Role::MovedDown(rank) = role {
            price.add(Level::LimboScore(floater.card.score), 1);
            rank.into_iter()
                .for_each(|rank| price.add(Level::LimboRank(rank), 1));
        }
        charge_exchange(role, None, price);
        role.may_float()
    }

    fn charge(&self, fault: Fault, price: &mut Price) {
        let (tally, amount) = match fault.size {
            _ if self.setting.bracket.waived.contains(&fault.rule) => return,
            Size::Count(count) => (Tally::Count, count as i64),
            // PSDs that are compared have one length, so their zeros never decide.
            Size::Entry(Score::ZERO) if fault.player.is_none() => return,
            Size::Entry(entry) => (Tally::Entry(entry), 1),
        };
        price.add(Level::Criterion(fault.rule, tally), amount);
    }
}

fn charge_exchange(role: Role, partner: Option<Role>, price: &mut Price) {
    let Some(Seat { in_s1, distance }) = role.changes_seat(partner) else {
        return;
    };
    price.add(Level::Exchanged, 1);
    if distance > 0 {
        price.add(Level::ExchangedDistance, distance as i64);
        price.add(
            if in_s1 {
                Level::Leaves(distance)
            } else {
                Level::Enters(distance)
            },
            -1,
        );
    }
}
