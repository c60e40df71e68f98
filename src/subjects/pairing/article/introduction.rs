//! What comes before the rounds: the title, the event, the notation and the players.

use super::Event;
use super::chapter::{Chapter, Scene};
use crate::document::{
    Block, Column, Detail, Message, Section, Table, Text, Tone, bullets, msg, paragraph, section,
};
use crate::formats::Spot;
use crate::subject::Commission;
use crate::tournament::{Board, Colour, Edition, Player, PlayerId, Round, Scoring, Tournament};

/// A longer list of players is left to the standings, except in full detail.
const MOST_LISTED: usize = 40;

/// What an article has on one tournament.
pub(super) struct Part {
    name: Option<Text>,
    /// The title of an article that has only this part.
    title: Message,
    lead: Vec<Block>,
    contents: Vec<Text>,
    pub body: Vec<Block>,
}

impl Part {
    pub fn new(event: &Event, scene: &Scene, chapters: &[Chapter]) -> Part {
        let (tournament, commission) = (scene.tournament, scene.commission);
        let draft = tournament.draft();
        let name = draft
            .title
            .as_deref()
            .map(Text::title)
            .or(event.title.clone());
        let player = draft
            .players
            .iter()
            .find(|own| Some(own.id) == commission.player);
        let player = player.map(|own| {
            own.name
                .clone()
                .map_or(msg!("article-player", player = own.id).into(), Text::Plain)
        });
        let title = match (player, chapters, name.clone()) {
            (Some(player), [only], _) => {
                msg!("article-title-complaint", player, round = only.round)
            }
            (Some(player), ..) => msg!("article-title-player", player),
            (None, [only], Some(event)) if commission.rounds.is_some() => {
                msg!("article-title-round", event, round = only.round)
            }
            (None, _, Some(event)) => msg!("article-title", event),
            (None, _, None) => msg!("article-untitled"),
        };
        let intro = event.loaded.intro.iter().flat_map(|own| own.lines());
        let intro = intro.map(str::trim).filter(|line| !line.is_empty());
        let mut lead =
            Vec::from_iter(intro.map(|line| Block::Paragraph(Text::Written(line.to_owned()))));
        lead.extend(commission.notes.at(Spot::Tournament(scene.place)));
        let mut sentences = scope(tournament, chapters, scene.is_series);
        let body = match commission.detail {
            Detail::Full => {
                let terms = [vec![initial_colour(tournament)], terms(tournament)].concat();
                let count = draft.players.len();
                let unnamed = || vec![paragraph([msg!("article-numbers-only", count)])];
                let entrants = players(&draft.players).unwrap_or_else(unnamed);
                vec![section(
                    msg!("article-players"),
                    [entrants, vec![paragraph(terms)]].concat(),
                )]
            }
            detail => {
                let is_usual = draft.scoring == Scoring::default() && draft.adjustments.is_empty();
                sentences.extend(terms(tournament).into_iter().filter(|_| !is_usual));
                let is_listed = detail == Detail::Normal
                    && commission.player.is_none()
                    && draft.players.len() <= MOST_LISTED;
                players(&draft.players)
                    .filter(|_| is_listed)
                    .unwrap_or_default()
            }
        };
        lead.push(paragraph(sentences));
        let link =
            |own: &Chapter| Text::from(own.title.clone()).linked(scene.at(own.round).anchor());
        Part {
            name,
            title,
            lead,
            contents: chapters.iter().map(link).collect(),
            body,
        }
    }
}

/// The article as far as the end of its last tournament.
pub(super) fn opening(commission: &Commission, edition: Edition, mut parts: Vec<Part>) -> Section {
    let (notes, is_full) = (&commission.notes, commission.detail == Detail::Full);
    let byline = notes
        .author
        .clone()
        .map(|author| msg!("article-byline", author));
    let mut blocks = Vec::from_iter(byline.map(|own| Block::Paragraph(own.toned(Tone::Stressed))));
    let introduction = notes.at(Spot::Introduction);
    let wants_purpose = introduction.is_empty()
        && commission.player.is_none()
        && commission.detail != Detail::Brief;
    blocks.extend(introduction);
    blocks.extend(wants_purpose.then(|| paragraph([msg!("article-purpose")])));

    let mut title = msg!("article-title-series");
    if let [only] = &mut parts[..] {
        title = only.title.clone();
        blocks.append(&mut only.lead);
    }
    let mut reading = Vec::from_iter(
        (parts.len() > 1).then(|| msg!("article-series", count = parts.len(), edition)),
    );
    reading.extend(is_full.then(|| msg!("article-boxes")));
    reading.push(msg!("article-own-words"));
    reading.extend((!is_full).then(notation));
    reading.extend(commission.is_folded.then(|| msg!("article-try-first")));
    blocks.push(paragraph(reading));

    let heading = |(part, number): (&Part, usize)| match part.name.clone() {
        Some(event) => msg!("article-part", number, event),
        None => msg!("article-part-untitled", number),
    };
    let headings = Vec::from_iter(parts.iter().zip(1..).map(heading));
    let anchor = |place: usize| format!("tournament-{}", place + 1);
    match &parts[..] {
        [only] => blocks.extend(is_full.then(|| bullets(only.contents.clone()))),
        _ => blocks.push(bullets(
            headings
                .iter()
                .enumerate()
                .map(|(place, own)| Text::from(own.clone()).linked(anchor(place))),
        )),
    }
    blocks.extend(is_full.then(method));
    let is_series = parts.len() > 1;
    for (place, (part, heading)) in parts.into_iter().zip(headings).enumerate() {
        match is_series {
            true => blocks.push(Block::Section(
                Section::new(heading, [part.lead, part.body].concat()).anchored(anchor(place)),
            )),
            false => blocks.extend(part.body),
        }
    }
    Section::new(notes.title.clone().unwrap_or(title.into()), blocks)
}

fn method() -> Block {
    let steps = [
        msg!("article-method-cards"),
        msg!("article-method-brackets"),
        msg!("article-method-criteria"),
        msg!("article-method-colours"),
    ];
    let blocks = vec![
        Block::Numbered(steps.map(Text::from).into()),
        paragraph([notation()]),
    ];
    section(msg!("article-method"), blocks)
}

/// Which rounds are told, and whether the event kept to the rules in them.
fn scope(tournament: &Tournament, chapters: &[Chapter], is_series: bool) -> Vec<Message> {
    let draft = tournament.draft();
    let round = |chapter: Option<&Chapter>| chapter.map_or(Round::FIRST, |found| found.round);
    let (first, last) = (round(chapters.first()), round(chapters.last()));
    let total = draft.total_rounds.unwrap_or(last);
    let extent = match (first, last) {
        _ if first == last => "one",
        (Round::FIRST, _) if last == total => "all",
        _ => "some",
    };
    let mut sentences = vec![msg!("article-size", players = draft.players.len(), total)];
    if !is_series || extent != "all" {
        sentences.push(msg!(
            "article-scope",
            extent = Text::Key(extent),
            first,
            last,
            edition = draft.edition
        ));
    }
    let departing = chapters.iter().filter(|chapter| chapter.departs);
    let rounds: Vec<Text> = departing.map(|chapter| chapter.round.into()).collect();
    if !rounds.is_empty() {
        sentences.push(msg!("article-departures", rounds = Text::And(rounds)));
    }
    sentences
}

fn notation() -> Message {
    let [two, five] = [2, 5].map(PlayerId);
    let (white, black) = (five, two);
    msg!(
        "article-notation",
        pair = [two, five],
        board = Board { white, black },
        white,
        black,
        colours = Text::Colours(vec![Colour::White, Colour::Black])
    )
}

/// A table of what is known of them, if anything is.
fn players(players: &[Player]) -> Option<Vec<Block>> {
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
    (table.columns() > 1).then(|| vec![paragraph([msg!("article-by-number")]), Block::Table(table)])
}

fn initial_colour(tournament: &Tournament) -> Message {
    msg!(
        "article-initial-colour",
        colour = tournament.initial_colour()
    )
}

/// How points are scored.
fn terms(tournament: &Tournament) -> Vec<Message> {
    let draft = tournament.draft();
    let (white, black) = (draft.scoring.white, draft.scoring.black);
    let mut sentences = Vec::new();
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
