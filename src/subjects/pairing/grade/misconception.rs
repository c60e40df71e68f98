//! Misunderstandings that give exactly what was answered. Each is tried by letting the engine pair
//! the round as someone who holds it would see it.

use super::diagnosis::{Cause, Diagnosis, Misconception};
use super::key::{Key, is_same};
use super::slips::Slip;
use crate::subject::Source;
use crate::subjects::pairing::rules::{self, Card, ColourGround, Facts, Rule};
use crate::subjects::pairing::solution::{NOBODY, Solution};
use crate::tournament::{Attempt, Colour, Pairing, Part, PlayerId, Position, Round};

/// How many of the players whom a finding names are tried for a forgotten float.
const FLOATERS_TRIED: usize = 4;
/// An exchange that passes over more pairs than this was not made by hand, and may go unnamed.
const CROSSINGS_BARRED: usize = 256;

/// Notes on each finding of colours, and on the root cause, what would have led to it.
pub(super) fn name(key: &Key, attempt: &Attempt, source: Source, findings: &mut [Diagnosis]) {
    for found in findings.iter_mut().filter(|f| skips_alternation(key, f)) {
        found.misconceptions.push(Misconception::AlternationSkipped);
    }
    let Some(root) = findings.first_mut().filter(|root| root.is_mistake()) else {
        return;
    };
    if matches!(root.cause, Cause::Flaw(_)) || is_same(attempt, &key.pairing) {
        return;
    }
    // A class shares these pairings. A lone record needs each only as far as the two agree.
    let general = match source {
        Source::Student => key.misled.get_or_init(|| general(key, |_| true)),
        Source::Record => &general(key, |facts| Solution::makes_only(facts.clone(), attempt)),
    };
    let fitting = general.iter().filter(|(_, gives)| is_same(attempt, gives));
    let mut named: Vec<Misconception> = fitting.map(|(named, _)| *named).collect();
    named.dedup();
    if let Cause::Slip(slip) = &root.cause {
        named.extend(exchange_order(key, attempt, slip));
        if !named.contains(&Misconception::ByeFloatForgotten) {
            named.extend(forgotten_float(key, attempt, slip));
        }
    }
    // Of the misconceptions about floats, the narrowest says most.
    let is_narrower = |named: &Misconception| {
        use Misconception::{ByeFloatForgotten, FloatForgotten};
        matches!(named, ByeFloatForgotten | FloatForgotten { .. })
    };
    if named.iter().any(is_narrower) {
        named.retain(|&named| named != Misconception::FloatsIgnored);
    }
    root.misconceptions.extend(named);
}

fn skips_alternation(key: &Key, finding: &Diagnosis) -> bool {
    let Cause::Colours {
        given,
        ground: ColourGround::Alternation { .. },
        ..
    } = finding.cause
    else {
        return false;
    };
    let without_history = |player| {
        let card = key.card(player)?.clone();
        let games = Vec::new();
        Some((key.rank(player), Card { games, ..card }))
    };
    let Some((a, b)) = without_history(given.white).zip(without_history(given.black)) else {
        return false;
    };
    let (higher, lower) = if a.0 < b.0 { (a.1, b.1) } else { (b.1, a.1) };
    let (colour, _) = rules::allocate(&higher, &lower, key.position.initial_colour);
    given.has_colours && (colour == Colour::White) == (higher.id == given.white)
}

pub(super) fn paired(position: &Position, cards: Vec<Card>) -> Option<Pairing> {
    let solution = Solution::of(Facts::with_cards(position.clone(), cards));
    Some(solution.ok()?.pairing)
}

/// The pairings of the misconceptions that can be tried without a look at the answer.
fn general(key: &Key, is_worth_pairing: impl Fn(&Facts) -> bool) -> Vec<(Misconception, Pairing)> {
    let (position, cards) = (&*key.position, &key.cards[..]);
    let altered = |change: &dyn Fn(&mut Position)| {
        let mut position = position.clone();
        change(&mut position);
        let cards = rules::cards(&position);
        (position, cards)
    };
    let forgetting = |is_forgotten: &dyn Fn(Part) -> bool| {
        let mut cards = cards.to_vec();
        for card in &mut cards {
            let history = position.standing(card.id).map(|s| &s.history[..]);
            let recent = history.unwrap_or_default().iter().rev();
            for (float, past) in card.floats.iter_mut().zip(recent) {
                float.take_if(|_| is_forgotten(past.part));
            }
        }
        (position.clone(), cards)
    };
    let is_bye = |part| {
        matches!(
            part,
            Part::PairingBye | Part::FullPointBye | Part::HalfPointBye
        )
    };
    let mut views = forfeit_views(key);
    let as_listed = cards.iter().map(|card| Card {
        place: card.seed + 1,
        ..card.clone()
    });
    views.extend([
        (
            Misconception::AbsenteesCounted,
            (position.clone(), as_listed.collect()),
        ),
        (
            Misconception::InitialColourReversed,
            altered(&|p| p.initial_colour = p.initial_colour.opposite()),
        ),
        (
            Misconception::ByeFloatForgotten,
            forgetting(&|part| part == Part::PairingBye),
        ),
        (Misconception::ByeFloatForgotten, forgetting(&is_bye)),
        (Misconception::FloatsIgnored, forgetting(&|_| true)),
        (
            Misconception::OtherEdition,
            altered(&|p| p.edition = p.edition.other()),
        ),
    ]);
    views.dedup();
    // The initial colour only settles a pair of two who have not played.
    if cards.iter().filter(|card| card.games.is_empty()).count() < 2 {
        use Misconception::{AbsenteesCounted, InitialColourReversed};
        views.retain(|(named, _)| !matches!(named, AbsenteesCounted | InitialColourReversed));
    }
    (views.into_iter())
        .filter(|(_, view)| view.0 != *position || view.1 != cards)
        .map(|(named, (position, cards))| (named, Facts::with_cards(position, cards)))
        .filter(|(_, facts)| is_worth_pairing(facts))
        .filter_map(|(named, facts)| Some((named, Solution::of(facts).ok()?.pairing)))
        .collect()
}

/// A forfeit taken as a meeting, as a colour, as both, or as a game in every respect.
fn forfeit_views(key: &Key) -> Vec<(Misconception, (Position, Vec<Card>))> {
    let (position, forfeits) = (&*key.position, &key.forfeits);
    if forfeits.is_empty() {
        return Vec::new();
    }
    let mut met = position.clone();
    (met.prohibited).extend(forfeits.iter().map(|forfeit| forfeit.players.to_vec()));
    let mut played = met.clone();
    for forfeit in forfeits.iter().filter(|forfeit| forfeit.has_colours) {
        let [white, black] = forfeit.players;
        for (player, opponent, colour) in
            [(white, black, Colour::White), (black, white, Colour::Black)]
        {
            let standing = played.players.iter_mut().find(|s| s.player == player);
            if let Some(past) = standing.and_then(|s| s.history.get_mut(forfeit.round_index)) {
                past.part = Part::Game { opponent, colour };
            }
        }
    }
    let as_played = rules::cards(&played);
    let coloured: Vec<Card> = (key.cards.iter().zip(&as_played))
        .map(|(card, played)| with_colours_of(card, played))
        .collect();
    vec![
        (
            Misconception::ForfeitAsColour,
            (position.clone(), coloured.clone()),
        ),
        (
            Misconception::ForfeitAsGame,
            (met.clone(), key.cards.to_vec()),
        ),
        (Misconception::ForfeitAsGame, (met, coloured)),
        (Misconception::ForfeitAsGame, (played, as_played)),
    ]
}

fn with_colours_of(card: &Card, played: &Card) -> Card {
    let mut games = played.games.clone();
    let forfeited = games.iter_mut().filter(|game| !card.games.contains(game));
    forfeited.for_each(|game| game.opponent = NOBODY);
    Card {
        games,
        difference: played.difference,
        preference: played.preference,
        ..card.clone()
    }
}

fn forgotten_float(key: &Key, attempt: &Attempt, slip: &Slip) -> Option<Misconception> {
    let (_, back) = slip.objection.rule.counted_float()?;
    let position = &key.position;
    let mut suspects = slip.objection.players().into_iter().take(FLOATERS_TRIED);
    suspects.find_map(|player| {
        let mut cards = key.cards.to_vec();
        let float = cards[key.rank(player)?].floats[back].take()?;
        let round = Round::after(position.round.index().checked_sub(back + 1)?);
        is_same(attempt, &paired(position, cards)?).then_some(Misconception::FloatForgotten {
            player,
            round,
            float,
        })
    })
}

/// Whether the answer is what its own exchange gives, were that the first to be tried. Keeping
/// apart the players of each of its subgroups leaves only that exchange's transpositions.
fn exchange_order(key: &Key, attempt: &Attempt, slip: &Slip) -> Option<Misconception> {
    let rival =
        (slip.objection.rival.as_ref()).filter(|_| slip.objection.rule == Rule::Exchange)?;
    let is_resident = |player: &PlayerId| slip.bracket.residents.contains(player);
    let remainder = rival.pairs.iter().filter(|pair| is_resident(&pair[0]));
    let (s1, mut s2): (Vec<_>, Vec<_>) = remainder.map(|pair| (pair[0], pair[1])).unzip();
    s2.extend(rival.downfloaters.iter().copied().filter(is_resident));
    let mut position = Position::clone(&key.position);
    // A pair whose S2 player ranks higher would belong to an earlier exchange.
    let both = s1.iter().flat_map(|&a| s2.iter().map(move |&b| vec![a, b]));
    let earlier = both.filter(|pair| key.rank(pair[1]) < key.rank(pair[0]));
    position.prohibited.extend(earlier.take(CROSSINGS_BARRED));
    position.prohibited.extend([s1, s2]);
    let gives = paired(&position, key.cards.to_vec())?;
    is_same(attempt, &gives).then_some(Misconception::ExchangeOrder)
}
