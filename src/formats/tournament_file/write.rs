//! A tournament as YAML, with nothing lost.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;

use super::particulars::background_entries;
use super::terms::SCORING_DETAILS;
use crate::formats::yaml::{Writer, flow, flow_map, scalar};
use crate::tournament::{
    Acceleration, Adjustment, Background, Bye, ByeKind, Colour, Draft, Game, GameResult, Outcome,
    Player, PlayerId, Prohibition, Round, RoundRecord, Score, Scoring, TiebreakRules, Tournament,
    VirtualPoints,
};

/// A round with more entries than this gets a line for each.
const MOST_ON_A_LINE: usize = 10;

pub(crate) fn write_yaml(tournament: &Tournament) -> String {
    let mut file = Writer::new();
    file.tournament(tournament);
    file.finish()
}

impl Writer {
    /// The keys of a tournament, to which an exercise can add its own.
    pub fn tournament(&mut self, tournament: &Tournament) {
        let draft = tournament.draft();
        self.optional("title", draft.title.as_deref().map(scalar));
        self.entry("rules", draft.edition);
        self.optional("total_rounds", draft.total_rounds);
        let colour = match tournament.initial_colour() {
            Colour::White => "white",
            Colour::Black => "black",
        };
        self.entry("initial_colour", colour);
        self.optional(
            "tiebreak_rules",
            draft.ranking.rules.map(TiebreakRules::year),
        );
        self.results(tournament);
    }

    /// Those of its keys that are not about pairing alone.
    pub fn results(&mut self, tournament: &Tournament) {
        let draft = tournament.draft();
        self.ranking_terms(&draft.ranking);
        self.particulars(&draft.particulars);
        self.terms(tournament);
        self.players(&draft.players);
        let records = draft.rounds.iter().enumerate();
        let rounds = records.map(|(index, record)| round(tournament, Round::after(index), record));
        self.list("rounds", rounds);
        self.announced(draft);
        let fixed = (draft.fixed.iter()).map(|board| format!("{}-{}", board.white, board.black));
        self.optional("fixed", (!draft.fixed.is_empty()).then(|| flow(fixed)));
    }

    fn players(&mut self, players: &[Player]) {
        let is_bare = |(player, place): (&Player, u16)| {
            player.id == PlayerId(place)
                && player.name.is_none()
                && player.rating.is_none()
                && player.title.is_none()
                && player.background == Background::default()
        };
        if !players.is_sorted_by_key(|player| player.id) {
            self.entry("ranking", "listed");
        }
        match players.iter().zip(1..).all(is_bare) {
            true => self.entry("players", players.len()),
            false => self.list("players", players.iter().map(player)),
        }
        let note = |player: &Player, key, round: u8| {
            flow_map([("player", player.id.to_string()), (key, round.to_string())])
        };
        let late = |p: &Player| Some(note(p, "first_round", p.joins?.0));
        let gone = |p: &Player| Some(note(p, "after_round", p.withdraws?.0.saturating_sub(1)));
        self.list("late_entries", players.iter().filter_map(late));
        self.list("withdrawals", players.iter().filter_map(gone));
    }

    fn terms(&mut self, tournament: &Tournament) {
        let draft = tournament.draft();
        if draft.scoring != Scoring::default() {
            self.entry("scoring", scoring(draft.scoring));
        }
        let grants = tournament.virtual_points();
        match draft.acceleration {
            Acceleration::Baku => self.entry("acceleration", "baku"),
            _ => self.list("acceleration", grants.iter().map(grant)),
        }
        self.list("prohibited", draft.prohibitions.iter().map(prohibition));
        self.list("adjustments", draft.adjustments.iter().map(adjustment));
    }

    fn announced(&mut self, draft: &Draft) {
        let mut by_round = BTreeMap::<Round, Vec<String>>::new();
        for (round, entry) in &draft.announced {
            by_round.entry(*round).or_default().push(bye(entry));
        }
        let line = |(round, byes)| format!("{round}: {}", flow(byes));
        self.block("announced", by_round.iter().map(line));
    }
}

fn player(player: &Player) -> String {
    let entries = [
        ("number", Some(player.id.to_string())),
        ("name", player.name.as_deref().map(scalar)),
        ("title", player.title.as_deref().map(scalar)),
        ("rating", player.rating.map(|rating| rating.to_string())),
    ];
    let given = |(key, value): (_, Option<String>)| Some((key, value?));
    let known = background_entries(&player.background);
    flow_map(entries.into_iter().chain(known).filter_map(given))
}

fn scoring(mut scoring: Scoring) -> String {
    let game = scoring.white;
    let mut implied = Scoring::new(game.win, game.draw, game.loss);
    let mut entries = vec![("win", game.win), ("draw", game.draw), ("loss", game.loss)];
    for (keys, slot) in SCORING_DETAILS {
        if slot(&mut scoring) != slot(&mut implied) {
            entries.push((keys[0], *slot(&mut scoring)));
        }
    }
    flow_map(entries)
}

fn grant(grant: &VirtualPoints) -> String {
    flow_map([
        ("players", range(&grant.players)),
        ("rounds", range(&grant.rounds)),
        ("points", grant.points.to_string()),
    ])
}

fn prohibition(ban: &Prohibition) -> String {
    match &ban.rounds {
        Some(rounds) => flow_map([("players", flow(&ban.players)), ("rounds", range(rounds))]),
        None => flow(&ban.players),
    }
}

fn adjustment(change: &Adjustment) -> String {
    flow_map([
        ("player", change.player.to_string()),
        ("round", change.round.to_string()),
        ("points", change.points.to_string()),
    ])
}

fn range<T: Display + PartialEq>(range: &RangeInclusive<T>) -> String {
    match (range.start(), range.end()) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}-{last}"),
    }
}

fn round(tournament: &Tournament, round: Round, record: &RoundRecord) -> String {
    let mut entries: Vec<String> = record.games.iter().map(game).collect();
    // In a round robin `bye` is the free round, so one that scores needs another word.
    let draft = tournament.draft();
    let kind = |kind| match kind {
        ByeKind::PairingAllocated
            if !draft.is_swiss() && draft.scoring.pairing_bye > Score::ZERO =>
        {
            ByeKind::FullPoint
        }
        kind => kind,
    };
    let named = |own: &Bye| {
        bye(&Bye {
            kind: kind(own.kind),
            ..*own
        })
    };
    let is_absence = |bye: &&Bye| bye.kind == ByeKind::ZeroPoint;
    entries.extend(record.byes.iter().filter(|b| !is_absence(b)).map(named));
    let sat_out = tournament.sat_out(round, record);
    entries.extend(sat_out.iter().filter(is_absence).map(bye));
    match entries.len() {
        ..=MOST_ON_A_LINE => flow(entries),
        _ => format!("| # round {round}\n    {}", entries.join("\n    ")),
    }
}

fn game(game: &Game) -> String {
    let points = |outcome| match outcome {
        Outcome::Win => "1",
        Outcome::Draw => "1/2",
        Outcome::Loss => "0",
    };
    let result = match game.result {
        GameResult::DRAW => " 1/2".to_owned(),
        GameResult::Played(Outcome::Loss, Outcome::Loss) => " 0-0 played".to_owned(),
        GameResult::Played(white, black) => format!(" {}-{}", points(white), points(black)),
        GameResult::Forfeit(Some(Colour::White)) => " +-".to_owned(),
        GameResult::Forfeit(Some(Colour::Black)) => " -+".to_owned(),
        GameResult::Forfeit(None) => " --".to_owned(),
        GameResult::Adjourned => " adjourned".to_owned(),
        GameResult::Pending => String::new(),
    };
    let result = result + if game.is_unrated { " unrated" } else { "" };
    match game.has_colours {
        true => format!("{}-{}{result}", game.white, game.black),
        false => format!("\"{{{},{}}}{result}\"", game.white, game.black),
    }
}

fn bye(bye: &Bye) -> String {
    let word = match bye.kind {
        ByeKind::PairingAllocated => "bye",
        ByeKind::FullPoint => "full-bye",
        ByeKind::HalfPoint => "half-bye",
        ByeKind::ZeroPoint => "absent",
    };
    format!("{} {word}", bye.player)
}
