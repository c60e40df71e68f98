//! `swisstrace norm`.

use serde_json::{Value, json};

use super::explain::{Told, deciding, least_result, outlook_told, terms};
use super::figures::Requirement;
use super::rules::*;
use super::solve::{Assessment, Claim, outlook};
use super::visitors::Visitors;
use crate::document::{Block, Detail, Message, Section, Table, Text, code, msg, paragraph};
use crate::formats::{Fault, fault};
use crate::regulations::rate_of_play::{self, MINUTE};
use crate::subject::{
    Call, Command, Computed, FileUse, PLAYER, Parameter, Reading, Takes, event, holder,
    scorecard_table, word,
};
use crate::tournament::{Encounter, Outcome, Score, Scorecard};

const TITLE: Parameter = Parameter::new(
    "title",
    Takes::OneOf("GM|IM|WGM|WIM"),
    "Only this title [default: those that a player does not yet have]",
);
const LAST_ROUND: Parameter = Parameter::new(
    "last-round",
    Takes::Nothing,
    "Say what is needed in the last round, even if it has its results",
);
const EXEMPT: Parameter = Parameter::new(
    "exempt",
    Takes::Nothing,
    "Lift the rules on federations, as for a zonal or a national championship",
);

pub const COMMAND: Command = Command {
    name: "norm",
    about: "Find who made a title norm, or what is needed in the last round",
    examples: "Examples:
  swisstrace norm open.trf
  swisstrace norm open.trf --player 6 --title GM
  swisstrace norm open.trf --player 6 --last-round",
    file: Some(FileUse {
        help: "An event, one player's card, or an exercise id",
        is_required: true,
    }),
    parameters: &[PLAYER, TITLE, LAST_ROUND, EXEMPT],
    run,
};

/// One player and one title.
struct Entry<'a> {
    card: &'a Scorecard,
    claim: Claim,
    /// Of the results that are recorded.
    best: Assessment,
    outlook: Option<Vec<(Outcome, Claim, Assessment)>>,
}

fn run(call: Call) -> Result<Computed, Fault> {
    let (mut cards, title) = (call.scorecards()?, call.value(&TITLE, Title::named)?);
    let visitors = call
        .tournament()
        .ok()
        .and_then(|own| Visitors::of(&own.scorecards()));
    let is_exempt = call.has(&EXEMPT) || visitors.is_some_and(Visitors::are_enough);
    cards
        .iter_mut()
        .for_each(|card| card.is_exempt |= is_exempt);
    let ends_open = |card: &Scorecard| {
        card.rounds
            .last()
            .is_some_and(|own| own.encounter == Encounter::Pending)
    };
    let mut entries = Vec::new();
    for card in &cards {
        for title in Title::ALL
            .into_iter()
            .filter(|&own| title.is_none_or(|only| only == own))
        {
            let claim = Claim::new(card, title, Reading::RIGHT);
            let outlook = (call.has(&LAST_ROUND) || ends_open(card))
                .then(|| outlook(card, title, Reading::RIGHT));
            entries.push(Entry {
                card,
                best: claim.best(),
                claim,
                outlook: outlook.flatten(),
            });
        }
    }
    if call.has(&LAST_ROUND) && entries.iter().all(|own| own.outlook.is_none()) {
        return Err(fault!("norm-last-round-unpaired"));
    }
    let is_sought = |own: &&Entry| {
        title.is_some() || !own.is_held() && own.best.fails != Some(Requirement::Sex)
    };
    let sought = Vec::from_iter(entries.iter().filter(is_sought));
    let made = Vec::from_iter(
        sought
            .iter()
            .copied()
            .filter(|own| own.told().1.fails.is_none()),
    );
    let cautions = cautions(&cards, visitors, call.has(&EXEMPT));
    let mut document = Section::new(
        call.titled(msg!("norm-heading")),
        vec![paragraph(cautions.clone())],
    );
    let table = table(if cards.len() == 1 { &sought } else { &made });
    if let ([only], false) = (&cards[..], call.detail == Detail::Brief) {
        document.blocks.extend(
            [paragraph(terms(only))]
                .into_iter()
                .chain(scorecard_table(only, true)),
        );
        sought.iter().for_each(|own| document.push(own.section()));
        document.blocks.extend(
            sought
                .is_empty()
                .then(|| paragraph([msg!("norm-holds-all")])),
        );
    } else if table.rows.is_empty() {
        document.paragraph(msg!("norm-nobody"));
    } else {
        document.push(Block::Table(table.clone()));
        made.iter()
            .filter(|_| call.detail == Detail::Full)
            .for_each(|own| document.push(own.section()));
    }
    let events = Vec::from_iter(
        entries
            .iter()
            .filter(|_| call.wants_events)
            .flat_map(Entry::events),
    );
    Ok(Computed {
        document,
        fields: json!({ "exempt": is_exempt, "norms": Value::from_iter(entries.iter().map(Entry::fields)) }),
        events: Box::new(events.into_iter()),
        sheets: vec![(msg!("norm-heading").into(), table)],
        cautions: vec![Text::run(cautions)],
    })
}

fn cautions(cards: &[Scorecard], visitors: Option<Visitors>, is_exempt: bool) -> Vec<Message> {
    let control = cards
        .first()
        .and_then(|own| own.particulars.time_control.as_ref());
    let short = control.filter(|own| rate_of_play::seconds(own) < 120 * MINUTE);
    let is_early = |card: &Scorecard| {
        card.particulars
            .first_day
            .is_some_and(|day| day.year < 2024)
    };
    let is_open = |card: &Scorecard| {
        card.rounds
            .iter()
            .rev()
            .skip(1)
            .any(|own| own.encounter == Encounter::Pending)
    };
    let exemption = match visitors {
        _ if is_exempt => Some(msg!("norm-exempt-as-stated")),
        Some(own) if own.are_enough() => Some(msg!(
            "norm-visitors",
            players = own.players,
            federations = own.federations,
            masters = own.masters,
            article = FEDERATIONS
        )),
        Some(own) if own.players >= 18 && own.masters >= 8 => Some(msg!(
            "norm-visitors-short",
            players = own.players,
            federations = own.federations,
            masters = own.masters,
            article = FEDERATIONS
        )),
        _ => cards
            .iter()
            .all(|own| !own.is_exempt)
            .then(|| msg!("norm-no-exemption")),
    };
    let unknown =
        |is_unknown: fn(&Scorecard) -> bool| cards.iter().filter(|own| is_unknown(own)).count();
    let no_federation = unknown(|own| own.player.background.federation.is_none());
    let all = [
        short.map(|own| {
            msg!(
                "norm-too-fast",
                control = code(own.in_minutes()),
                article = EVENT
            )
        }),
        cards.iter().any(is_early).then(|| msg!("norm-too-early")),
        cards.iter().any(is_open).then(|| msg!("norm-unfinished")),
        Some(msg!(
            "norm-assumed",
            time = Text::Key(if control.is_some() {
                "known"
            } else {
                "unknown"
            })
        )),
        exemption,
        (cards.len() > 1 && no_federation > 0)
            .then(|| msg!("norm-players-unknown", count = no_federation)),
        (cards.len() > 1 && unknown(|own| own.player.background.sex.is_none()) > 0)
            .then(|| msg!("norm-sex-unknown")),
    ];
    all.into_iter().flatten().collect()
}

fn table(entries: &[&Entry]) -> Table {
    let verdict = |own: &Entry| match &own.outlook {
        Some(outlook) => msg!("norm-needed", result = word(least_result(outlook))),
        None => own.told().verdict_in_brief(),
    };
    Table::of_columns(
        entries,
        &[
            (msg!("common-player"), &|own: &Entry| {
                Some(own.card.number()?.0.into())
            }),
            (msg!("pair-name"), &|own| {
                own.card.player.name.clone().map(Text::Plain)
            }),
            (msg!("scorecard-title"), &|own| {
                Some(code(own.claim.terms.title.name))
            }),
            (msg!("rating-column-games"), &|own| {
                Some(own.told().1.figures.games.into())
            }),
            (msg!("common-score"), &|own| {
                Some(own.told().1.figures.score.into())
            }),
            (msg!("exercise-field-average"), &|own| {
                Some(own.told().1.figures.average.into())
            }),
            (msg!("exercise-field-performance"), &|own| {
                Some(own.told().1.figures.performance.into())
            }),
            (msg!("exercise-field-ignored"), &|own| {
                Some(&own.told().1.ignored)
                    .filter(|all| !all.is_empty())
                    .map(|all| Text::list(all.iter().copied()))
            }),
            (msg!("common-result"), &|own| {
                (own.outlook.is_some() || own.best.fails.is_some()).then(|| verdict(own).into())
            }),
        ],
    )
}

impl Entry<'_> {
    fn is_held(&self) -> bool {
        self.claim
            .terms
            .title
            .is_within(self.card.player.title.as_deref())
    }

    fn told(&self) -> Told<'_> {
        let case = self.outlook.as_deref().and_then(deciding);
        case.map_or(Told(&self.claim, &self.best), |own| Told(&own.1, &own.2))
    }

    fn section(&self) -> Block {
        let heading = msg!(
            "norm-for",
            title = code(self.claim.terms.title.name),
            who = holder(self.card)
        );
        crate::document::section(
            heading,
            match &self.outlook {
                _ if self.told().1.games.is_empty() => vec![paragraph([msg!("rating-no-games")])],
                Some(outlook) => [self.told().opponents(), outlook_told(outlook)].concat(),
                None => self.told().in_full(),
            },
        )
    }

    fn fields(&self) -> Value {
        let (best, figures) = (&self.best, &self.best.figures);
        json!({
            "player": self.card.number(),
            "name": self.card.player.name,
            "title": self.claim.terms.title.name,
            "held": self.is_held(),
            "norm": best.fails.is_none(),
            "average": (figures.games > 0).then_some(figures.average),
            "performance": (figures.games > 0).then_some(figures.performance),
            "games": figures.games,
            "score": figures.score,
            "fails": best.fails.map(Requirement::key),
            "basis": best.fails.is_none().then(|| best.basis.key()),
            "ignored": best.ignored,
            "needed": self.outlook.as_deref().map(least_result),
        })
    }

    fn events(&self) -> Vec<Value> {
        let (Entry { claim, best, .. }, figures) = (self, &self.best.figures);
        let left_out = claim.left_out.iter().map(|(round, reason)| {
            event(
                "left_out",
                COUNTED_GAMES,
                json!({ "round": round, "reason": reason.key() }),
            )
        });
        let ignored = best
            .ignored
            .iter()
            .map(|round| event("ignored", NUMBER_OF_GAMES, json!({ "round": round })));
        let games = best.games.iter().map(|game| {
            event("game", COUNTED_GAMES, json!({ "round": game.round, "opponent_rating": game.rating(), "score": game.outcome.points() }))
        });
        let raised = figures.raised.iter().map(|round| {
            event(
                "raised",
                FLOOR,
                json!({ "round": round, "rating": claim.terms.title.floor }),
            )
        });
        let tests = claim.terms.tests(figures).into_iter().map(|test| {
            let number = |own: i64| match test.requirement {
                Requirement::Score => json!(Score::from_hundredths(own.try_into().unwrap_or(0))),
                _ => json!(own),
            };
            let data = json!({ "requirement": test.requirement.key(), "value": number(test.value), "bound": number(test.bound), "met": test.is_met() });
            event("requirement", test.requirement.article(), data)
        });
        let all = left_out
            .chain(ignored)
            .chain(games)
            .chain(raised)
            .chain(tests);
        Vec::from_iter(all.map(|mut event| {
            (event["player"], event["title"]) =
                (json!(self.card.number()), json!(claim.terms.title.name));
            event
        }))
    }
}
