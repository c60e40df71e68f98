//! What comes before the rounds: the event, the method, the notation and the players.

use super::chapter::Chapter;
use super::round_anchor;
use crate::document::{
    Block, Column, Message, Section, Table, Text, bullets, msg, paragraph, section,
};
use crate::tournament::{Board, Colour, Player, PlayerId, Round, Tournament};

pub(super) fn introduction(
    tournament: &Tournament,
    chapters: &[Chapter],
    is_folded: bool,
) -> Section {
    let draft = tournament.draft();
    let title = match &draft.title {
        Some(title) => msg!("article-title", event = Text::Plain(title.clone())),
        None => msg!("article-untitled"),
    };
    let contents = (chapters.iter())
        .map(|chapter| Text::from(chapter.title.clone()).linked(round_anchor(chapter.round)));
    let method = [
        msg!("article-method-cards"),
        msg!("article-method-brackets"),
        msg!("article-method-criteria"),
        msg!("article-method-colours"),
    ];
    let mut reading = vec![msg!("article-purpose"), msg!("article-own-words")];
    reading.extend(is_folded.then(|| msg!("article-try-first")));
    let method = vec![
        Block::Numbered(method.map(Text::from).into()),
        paragraph([notation()]),
    ];
    let entrants = [players(&draft.players), vec![paragraph(terms(tournament))]].concat();
    let blocks = vec![
        paragraph(scope(tournament, chapters)),
        paragraph(reading),
        bullets(contents),
        section(msg!("article-method"), method),
        section(msg!("article-players"), entrants),
    ];
    Section::new(title, blocks)
}

/// Which rounds are told, and whether the event kept to the rules in them.
fn scope(tournament: &Tournament, chapters: &[Chapter]) -> Vec<Message> {
    let draft = tournament.draft();
    let round = |chapter: Option<&Chapter>| chapter.map_or(Round::FIRST, |found| found.round);
    let (first, last) = (round(chapters.first()), round(chapters.last()));
    let total = draft.total_rounds.unwrap_or(last);
    let extent = match (first, last) {
        _ if first == last => "one",
        (Round::FIRST, _) if last == total => "all",
        _ => "some",
    };
    let mut sentences = vec![msg!(
        "article-scope",
        players = draft.players.len(),
        total,
        extent = Text::Key(extent),
        first,
        last,
        edition = draft.edition
    )];
    let departing = chapters.iter().filter(|chapter| chapter.departs);
    let rounds: Vec<Text> = departing.map(|chapter| chapter.round.into()).collect();
    if !rounds.is_empty() {
        sentences.push(msg!("article-departures", rounds = Text::And(rounds)));
    }
    sentences
}

fn notation() -> Message {
    let [one, two, five] = [1, 2, 5].map(PlayerId);
    msg!(
        "article-notation",
        list = Text::Sequence(vec![one, two, five]),
        pair = [two, five],
        board = Board {
            white: five,
            black: two
        },
        white = five,
        black = two,
        colours = Text::Colours(vec![Colour::White, Colour::Black])
    )
}

/// A table of what is known of them, if anything is.
fn players(players: &[Player]) -> Vec<Block> {
    let columns: [Column<Player>; 4] = [
        (msg!("common-player"), &|player| Some(player.id.into())),
        (msg!("pair-name"), &|player| {
            player.name.clone().map(Text::Plain)
        }),
        (msg!("article-column-title"), &|player| {
            player.title.clone().map(Text::Plain)
        }),
        (msg!("article-column-rating"), &|player| {
            player.rating.map(Text::from)
        }),
    ];
    let table = Table::of_columns(&Vec::from_iter(players), &columns);
    if table.columns() <= 1 {
        let count = players.len();
        return vec![paragraph([msg!("article-numbers-only", count)])];
    }
    vec![paragraph([msg!("article-by-number")]), Block::Table(table)]
}

/// What else the pairings depend on.
fn terms(tournament: &Tournament) -> Vec<Message> {
    let draft = tournament.draft();
    let (white, black) = (draft.scoring.white, draft.scoring.black);
    let mut sentences = vec![msg!(
        "article-initial-colour",
        colour = tournament.initial_colour()
    )];
    let sides = match white == black {
        true => vec![("article-scoring", white)],
        false => vec![
            ("article-scoring-white", white),
            ("article-scoring-black", black),
        ],
    };
    for (id, side) in sides {
        sentences.push(msg!(id, win = side.win, draw = side.draw, loss = side.loss));
    }
    let points = draft.scoring.pairing_bye;
    if points != white.win {
        sentences.push(msg!("article-scoring-bye", points));
    }
    if !draft.adjustments.is_empty() {
        sentences.push(msg!("article-adjusted"));
    }
    sentences
}
