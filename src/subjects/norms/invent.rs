//! Cards by chance, within a few points or one opponent of a norm.

use super::questions::{LAST_ROUND, NormCard, asking_for};
use super::rules::*;
use super::solve::Claim;
use crate::subject::{Aim, Dice, Difficulty, Invented, Reading, Stated};
use crate::tournament::{Background, Encounter, Federation, Opponent, Outcome, Scorecard, Sex};

const FEDERATIONS_TO_DRAW: [&str; 10] = [
    "ARM", "AZE", "ESP", "FRA", "GER", "IND", "IRI", "POL", "SWE", "TUR",
];

pub fn invent(aim: Aim, dice: &mut Dice) -> Option<Invented> {
    let title = dice.pick(&Title::ALL)?;
    let rounds = aim.request.total_rounds.map_or(
        match aim.rule {
            NUMBER_OF_GAMES => dice.within(10..=11),
            _ if aim.difficulty == Difficulty::Hard => 11,
            _ => 9,
        },
        |own| own.0,
    );
    let rounds = Some(usize::from(rounds)).filter(|own| (9..=13).contains(own))?;
    let mut codes = FEDERATIONS_TO_DRAW;
    dice.shuffle(&mut codes);
    let (federation, sex) = (
        Federation::named(codes[0]),
        title.is_for_women().then_some(Sex::Female),
    );
    let mut card = Scorecard::alone(
        Some(u16::try_from(title.performance).ok()? - dice.between(80, 160)),
        Background {
            federation,
            sex,
            ..Background::default()
        },
    );

    // From the strongest opponent down, so that titles and results go with ratings.
    let middle = u16::try_from(title.performance).ok()? - dice.between(40, 170);
    let mut ratings = Vec::from_iter((0..rounds).map(|_| middle - 130 + dice.between(0, 260)));
    ratings.sort_unstable_by(|a, b| b.cmp(a));
    let low = match aim.rule {
        FLOOR | NUMBER_OF_GAMES => dice.within(1..=2).into(),
        _ => 0,
    };
    let (titles, federations) = (
        titles(aim, title, rounds, dice),
        federations(aim, &codes, rounds, dice),
    );
    let mut games = Vec::from_iter((0..rounds).map(|place| {
        let is_low = place + low >= rounds;
        let rating = if is_low {
            title.floor as u16 - dice.between(15, 190)
        } else {
            ratings[place]
        };
        let opponent = Opponent {
            rating: Some(rating)
                .filter(|_| !(place + 1 == rounds && aim.trap.makes(UNRATED_LEFT_OUT))),
            title: titles
                .get(place)
                .filter(|_| !is_low)
                .map(|&own| own.to_owned()),
            federation: Federation::named(federations[place]),
            ..Opponent::default()
        };
        let outcome =
            match 30 * place / rounds + usize::from(dice.within(0..=20)) + 40 * usize::from(is_low)
            {
                ..9 => Outcome::Loss,
                9..25 => Outcome::Draw,
                _ => Outcome::Win,
            };
        (opponent, Encounter::Played(outcome))
    }));
    // As in a Swiss, the weakest come first.
    games.reverse();
    dice.shuffle(&mut games[low.max(1)..]);
    if aim.rule == COUNTED_GAMES {
        games[dice.place(rounds - 1)].1 = Encounter::ForfeitWin;
    }
    games
        .into_iter()
        .for_each(|(opponent, encounter)| card.add(Some(opponent), encounter));
    bring_near(&mut card, aim, title, dice)?;
    if *aim.kind == LAST_ROUND {
        card.rounds.last_mut()?.encounter = Encounter::Pending;
    }
    Some((Stated::new(NormCard(card)), asking_for(title)))
}

/// For the strongest opponents, in order.
fn titles(aim: Aim, title: Title, rounds: usize, dice: &mut Dice) -> Vec<&'static str> {
    let is_tested = aim.rule == TITLES || aim.trap.makes(PERFORMANCE_ALONE);
    let mut near = |least: usize| match is_tested {
        true => least - usize::from(dice.chance(35)),
        false => least + usize::from(dice.within(0..=2)),
    };
    let (required, holders) = (near(rounds.div_ceil(3)), near(rounds.div_ceil(2)));
    let higher = title.required.iter().rev().nth(1).unwrap_or(&title.name);
    let lower = match title.name {
        "GM" => "IM",
        "IM" => "FM",
        "WGM" => "WIM",
        _ => "WFM",
    };
    let mut all = vec![*higher];
    all.resize(required, title.name);
    all.resize(holders.max(required), lower);
    all.extend(is_tested.then_some(if title.is_for_women() { "WCM" } else { "CM" }));
    all
}

/// The first of `codes` is the player's own.
fn federations(
    aim: Aim,
    codes: &[&'static str],
    rounds: usize,
    dice: &mut Dice,
) -> Vec<&'static str> {
    let (own, second, others) = match aim.rule {
        FEDERATIONS => (rounds / 2, rounds / 2 - 1 + dice.place(3), 1),
        ONE_FEDERATION if dice.chance(70) => (3 * rounds / 5 + dice.place(2), 1, 3),
        ONE_FEDERATION => (1, 2 * rounds / 3 + dice.place(2), 3),
        _ => (1 + dice.place(3), 2, 4),
    };
    let rest = std::iter::repeat_with(|| codes[2 + dice.place(others)]);
    let mut all = Vec::from_iter(
        [vec![codes[0]; own], vec![codes[1]; second]]
            .concat()
            .into_iter()
            .chain(rest)
            .take(rounds),
    );
    dice.shuffle(&mut all);
    all
}

/// Moves the ratings above the floor, until the performance is about what the title asks.
fn bring_near(card: &mut Scorecard, aim: Aim, title: Title, dice: &mut Dice) -> Option<()> {
    let margin = match aim.rule {
        _ if aim.trap.makes(PERFORMANCE_ALONE) => 20,
        FEDERATIONS | ONE_FEDERATION | TITLES => i64::from(dice.between(3, 40)),
        NUMBER_OF_GAMES => -i64::from(dice.between(1, 20)),
        AVERAGE_RATING => i64::from(dice.between(0, 2)) - 1,
        _ => i64::from(dice.between(0, 14)) - 6,
    };
    let figures = Claim::new(card, title, Reading::RIGHT).without(&[]).figures;
    let total = (title.performance + margin - figures.performance) * figures.games;
    let played = card
        .rounds
        .iter_mut()
        .filter(|own| own.encounter.is_at_the_board());
    let ratings = played.filter_map(|own| own.opponent.as_mut()?.rating.as_mut());
    let ratings = Vec::from_iter(ratings.filter(|own| i64::from(**own) >= title.floor));
    let count = ratings.len() as i64;
    (total.abs() < 70 * count).then_some(())?;
    for (rating, place) in ratings.into_iter().zip(0..) {
        *rating = u16::try_from(i64::from(*rating) + (total + place).div_euclid(count)).ok()?;
    }
    Some(())
}
