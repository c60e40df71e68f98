//! Why a schedule is as it is, and what holds of a person's own walk.

use super::board_numbers;
use crate::document::{Block, Message, Table, Text, Tone, code, msg, paragraph, section};
use crate::roundchess::construction::Construction;
use crate::roundchess::rings::Rings;
use crate::roundchess::roster::{Player, Roster};
use crate::roundchess::schedule::Schedule;
use crate::roundchess::side::{Side, move_number};
use crate::roundchess::walk::{Verdict, Walk};

pub(super) fn construction(
    roster: &Roster,
    construction: &Construction,
    schedule: &Schedule,
) -> Option<Block> {
    let (players, model) = (roster.len(), construction.model());
    let (name, route) = (roster.name(model), schedule.route(model));
    let boards_from = |first_stop: usize| {
        let mut boards: Vec<usize> = route.iter().copied().skip(first_stop).step_by(2).collect();
        boards.sort_unstable();
        Text::And(board_numbers(&boards))
    };
    let colours = msg!(
        "roundchess-why-colours",
        name = name.clone(),
        white = boards_from(0),
        black = boards_from(1),
        last = players
    );
    let length = schedule.walk.as_ref().map_or(0, Walk::length);
    let route = Text::List(board_numbers(route));
    let shortest = msg!("roundchess-why-shortest", route, length);
    let turned = msg!("roundchess-why-turned", name = name.clone());
    let agreement = msg!(
        "roundchess-why-agreement",
        shared = players - 2,
        same = (players - 3) / 2,
        other = (players - 1) / 2
    );
    let blocks = match *construction {
        Construction::Squares { .. } => vec![
            paragraph([msg!("roundchess-why-prime", players)]),
            Block::Table(squares_table(players)),
            paragraph([msg!("roundchess-why-squares"), colours, shortest]),
            paragraph([turned, agreement]),
        ],
        Construction::Field { prime, .. } => vec![
            paragraph([field(players, prime)]),
            paragraph([msg!("roundchess-why-squares"), colours]),
            paragraph([msg!("roundchess-why-shifted", name), agreement]),
        ],
        Construction::Fairest { .. } => vec![
            paragraph([msg!(
                "roundchess-why-fairest",
                players,
                divided = players - 1
            )]),
            paragraph([colours, shortest, turned]),
        ],
        Construction::Match => vec![paragraph([msg!("roundchess-why-match", players)])],
        Construction::Given(_) => return None,
    };
    Some(section(msg!("roundchess-why"), blocks))
}

fn field(players: usize, prime: usize) -> Message {
    msg!(
        "roundchess-why-field",
        players,
        prime,
        board = code(format!("a + {prime}b")),
        number = code("a + b√2")
    )
}

fn squares_table(prime: usize) -> Table {
    let row = |label: Message, value: &dyn Fn(usize) -> usize| {
        let values = (1..=prime / 2).map(|root| value(root).into());
        [label.into()].into_iter().chain(values).collect()
    };
    Table {
        header: row(msg!("roundchess-number"), &|root| root),
        rows: vec![
            row(msg!("roundchess-square"), &|root| root * root),
            row(msg!("roundchess-remainder"), &|root| root * root % prime),
        ],
    }
}

pub(super) fn rings(roster: &Roster, rings: &Rings) -> Block {
    let players = roster.len();
    paragraph([match rings.failing_step {
        None => msg!("roundchess-why-stepping", players),
        Some(step) => msg!(
            "roundchess-why-zigzag",
            step,
            closed = players / step,
            name = roster.name(Player(0)),
            others = players - 1
        ),
    }])
}

pub(super) fn judgement(roster: &Roster, verdict: &Verdict, schedule: &Schedule) -> Block {
    let name = || roster.name(Player(0));
    let mut findings = vec![match verdict.ends_at {
        0 => marked(Tone::Right, msg!("roundchess-returns")),
        board => {
            let strays = msg!("roundchess-strays", name = name(), board = board + 1);
            match verdict.clash {
                Some(_) => marked(Tone::Wrong, strays),
                None => strays.into(),
            }
        }
    }];
    if let Some(clash) = verdict.clash {
        let count = schedule.walk.as_ref().map_or(0, |walk| walk.steps.len());
        if verdict.ends_at == 0 && count % 2 == 1 {
            findings.push(marked(Tone::Wrong, msg!("roundchess-odd-steps")));
        }
        let clash = msg!(
            "roundchess-clash",
            name = name(),
            board = clash.board + 1,
            first = move_number(clash.first),
            first_side = Side::at(clash.first),
            second = move_number(clash.second),
            second_side = Side::at(clash.second)
        );
        findings.push(marked(Tone::Wrong, clash));
    } else {
        findings.push(marked(Tone::Right, msg!("roundchess-no-clash")));
        if let Some(revisit) = verdict.revisit {
            let board = revisit.board + 1;
            findings.push(msg!("roundchess-revisit", name = name(), board).into());
        }
    }
    let length = schedule.walk.as_ref().map_or(0, Walk::length);
    findings.push(msg!("roundchess-length", length).into());
    let (heading, passes) = match verdict.clash {
        None => (
            msg!("roundchess-playable"),
            msg!("roundchess-all-passes", passes = verdict.passes),
        ),
        Some(_) => (msg!("roundchess-unplayable"), msg!("roundchess-first-pass")),
    };
    let mut blocks = vec![Block::Bullets(findings)];
    blocks.extend((verdict.passes > 1).then(|| paragraph([passes])));
    section(heading, blocks)
}

fn marked(tone: Tone, finding: Message) -> Text {
    let mark = if tone == Tone::Right { "✓" } else { "✗" };
    Text::run([Text::Plain(mark.to_owned()).toned(tone), finding.into()])
}
