//! Cards by chance, near the boundaries of the rules on ratings.

use super::questions::{COEFFICIENT, INITIAL, RatedCard};
use super::rules::*;
use super::solve::{Change, Initial, LOWEST};
use crate::formats::notation::{TimeUnit, time_control};
use crate::subject::{Aim, Dice, Invented, Reading, Record, Stated};
use crate::tournament::{Background, ByeKind, Date, Encounter, Opponent, Outcome, Scorecard};

const YEAR: u16 = 2026;

pub fn invent(aim: Aim, dice: &mut Dice) -> Option<Invented> {
    let is_new = *aim.kind == INITIAL;
    let strength = match aim.rule {
        INITIAL_RATING => dice.between(2000, 2250),
        _ if is_new => dice.between(1500, 1950),
        _ if aim.trap.makes(LIMIT_KEPT) || aim.rule == RAPID => dice.between(2650, 2720),
        // Only a K of 10 gives a half.
        _ if aim.trap.makes(HALF_UPWARDS) => dice.between(2400, 2550),
        FOUR_HUNDRED => dice.between(1900, 2300),
        _ => dice.between(1700, 2390),
    };
    let mut card = Scorecard::alone((!is_new).then_some(strength), Background::default());
    card.particulars.first_day = Some(Date::new(YEAR, dice.within(1..=12), dice.within(1..=20)));
    let control = dice.pick(if aim.rule == RAPID {
        &["15+10", "25+10", "3+2"]
    } else {
        &["90+30"]
    })?;
    card.particulars.time_control = time_control(control, TimeUnit::Minutes);
    let games = match aim.rule {
        _ if *aim.kind == COEFFICIENT => 0,
        FIVE_GAMES => 6,
        _ => aim.request.total_rounds.map_or(
            [4, 6, 9][aim.difficulty as usize] + u8::from(is_new) * 2,
            |own| own.0,
        ),
    };
    for _ in 0..games {
        let rating = opponent(aim, strength, dice);
        let luck = i32::from(dice.between(0, 700)) - 350
            + if aim.rule == INITIAL_RATING { 200 } else { 0 };
        let outcome = match i32::from(strength) - i32::from(rating) + luck {
            ..-90 => Outcome::Loss,
            90.. => Outcome::Win,
            _ => Outcome::Draw,
        };
        card.add(
            Some(Opponent {
                rating: Some(rating),
                ..Opponent::default()
            }),
            Encounter::Played(outcome),
        );
    }
    if aim.rule == RATED_GAMES || aim.rule == FIVE_GAMES {
        for _ in 0..dice.within(1..=2) {
            spoil_a_round(&mut card, dice);
        }
    }
    match aim.rule {
        _ if is_new => {}
        K_FACTOR => give_a_past(&mut card, aim, dice)?,
        _ => {
            card.player.background.k = Some(if strength >= 2400 {
                10
            } else {
                dice.pick(&[20, 20, 40])?
            })
        }
    }
    let is_sound = match Change::new(&card, Reading::RIGHT) {
        Some(change) if aim.trap.makes(HALF_UPWARDS) => change.exact() % 100 == -50,
        Some(change) => change.rating + change.rounded() >= LOWEST,
        None => !Initial::new(&card, Reading::RIGHT).is_on_a_half(),
    };
    is_sound.then(|| (Stated::new(RatedCard(card)), Record::default()))
}

fn opponent(aim: Aim, strength: u16, dice: &mut Dice) -> u16 {
    let gap = match aim.rule {
        FOUR_HUNDRED | RAPID if dice.chance(40) => dice.between(405, 640),
        _ => dice.between(0, 260),
    };
    let above = Some(strength + gap).filter(|&own| own < 2780 && dice.chance(50));
    let below = || strength.checked_sub(gap).filter(|&own| own >= 1400);
    above.or_else(below).unwrap_or(strength + gap)
}

/// Makes it one that does not count.
fn spoil_a_round(card: &mut Scorecard, dice: &mut Dice) {
    let place = dice.place(card.rounds.len());
    let Some(round) = card.rounds.get_mut(place) else {
        return;
    };
    match (dice.below(6), round.opponent.as_mut()) {
        (0, _) | (_, None) => {
            (round.opponent, round.encounter) = (None, Encounter::Bye(ByeKind::HalfPoint))
        }
        (1, Some(opponent)) => opponent.rating = None,
        (2 | 3, Some(opponent)) => opponent.national_rating = opponent.rating.take(),
        _ => round.encounter = Encounter::ForfeitWin,
    }
}

/// All that K depends on, with one fact or another at its boundary.
fn give_a_past(card: &mut Scorecard, aim: Aim, dice: &mut Dice) -> Option<()> {
    let rating = card.player.rating?;
    let peak = match dice.pick(&[0, 0, 2300, 2400])? {
        edge if edge > rating && edge < rating + 150 => edge + dice.pick(&[1, 2, 9])? - 2,
        _ => rating + dice.between(0, 40),
    };
    card.player.background.born = Some(Date::new(YEAR - dice.pick(&[12, 17, 18, 19, 34])?, 0, 0));
    card.past.peak = Some(peak.max(rating));
    card.past.earlier_games = Some(dice.pick(&[21, 29, 30, 64, 112, 187])?);
    let own = u16::try_from(card.rounds.len()).ok()?;
    let is_busy = aim.trap.makes(K_UNCAPPED) || own == 0 && dice.chance(50);
    card.past.month_games = Some(if is_busy {
        dice.between(17, 41).max(own)
    } else {
        own.max(5) + dice.between(0, 7)
    });
    Some(())
}
