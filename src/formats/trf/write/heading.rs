//! The lines above the players.

use crate::formats::FORMAT;
use crate::formats::trf::particulars::{FEDERATION_NOTE, K_NOTE};
use crate::formats::trf::points::decimal;
use crate::formats::trf::records::{FORMAT_NOTE, TIEBREAK_RULES_NOTE};
use crate::formats::trf::scoring::SLOTS;
use crate::formats::trf::system::ROUND_ROBINS;
use crate::tournament::{
    Acceleration, Colour, Date, Draft, Edition, Federation, RankingTerms, Score, Scoring,
    Tournament,
};

pub(super) fn heading(tournament: &Tournament) -> Vec<String> {
    let draft = tournament.draft();
    let mut lines = vec![
        format!("### {FORMAT_NOTE} {FORMAT}"),
        format!("012 {}", draft.title.as_deref().unwrap_or_default()),
    ];
    lines.extend(particular_lines(draft));
    lines.extend([format!("062 {}", draft.players.len()), system_line(draft)]);
    if let Some(total) = draft.total_rounds {
        lines.extend([format!("142 {total}"), format!("XXR {total}")]);
    }
    let (letter, word) = match tournament.initial_colour() {
        Colour::White => ('W', "white1"),
        Colour::Black => ('B', "black1"),
    };
    let is_by_number = draft.players.is_sorted_by_key(|player| player.id);
    let rank = if is_by_number { "" } else { " rank" };
    lines.extend([format!("152 {letter}"), format!("XXC {word}{rank}")]);
    let RankingTerms { order, rules, .. } = &draft.ranking;
    lines.extend((!order.is_empty()).then(|| format!("212 {}", order.join(","))));
    lines.extend(rules.map(|rules| format!("### {TIEBREAK_RULES_NOTE} {}", rules.year())));
    lines
}

fn system_line(draft: &Draft) -> String {
    if !draft.is_swiss() {
        let coded = (ROUND_ROBINS.iter()).find(|own| Some(own.1) == draft.particulars.cycles);
        let unspecified = "092 Individual: Round-Robin".to_owned();
        return coded.map_or(unspecified, |(code, _)| format!("192 {code}"));
    }
    // More programs know the plain code than either name of the rules of 2026.
    let year = match (draft.edition, draft.dated_edition()) {
        (Edition::Dutch2017, _) => "_2017",
        (Edition::Dutch2026, Edition::Dutch2017) => "_2025",
        (Edition::Dutch2026, Edition::Dutch2026) => "",
    };
    let is_unspelt = draft.acceleration == Acceleration::Baku && draft.total_rounds.is_none();
    let baku = if is_unspelt { "_BAKU" } else { "" };
    format!("192 FIDE_DUTCH{year}{baku}")
}

fn particular_lines(draft: &Draft) -> Vec<String> {
    let own = &draft.particulars;
    let mut lines = vec![
        own.host
            .as_ref()
            .map(|host| format!("032 {}", host.as_str())),
        own.first_day.map(|day| format!("042 {}", date(day))),
        own.last_day.map(|day| format!("052 {}", date(day))),
        own.time_control.as_ref().map(|time| format!("222 {time}")),
    ];
    for player in &draft.players {
        let (id, known) = (player.id, &player.background);
        let long = known.federation.as_ref().filter(|own| !fits_its_field(own));
        lines.push(long.map(|name| format!("### {FEDERATION_NOTE} {id} {}", name.as_str())));
        lines.push(known.k.map(|k| format!("### {K_NOTE} {id} {k}")));
    }
    lines.into_iter().flatten().collect()
}

pub(super) fn fits_its_field(federation: &Federation) -> bool {
    federation.as_str().is_ascii() && federation.as_str().len() <= 3
}

pub(super) fn date(Date { year, month, day }: Date) -> String {
    format!("{year}/{month:02}/{day:02}")
}

/// `XXS` can say everything, and comes last.
pub(super) fn scoring_lines(mut scoring: Scoring) -> Vec<String> {
    if scoring == Scoring::default() {
        return Vec::new();
    }
    let (game, bye) = (scoring.white, scoring.pairing_bye);
    let games = [('W', game.win), ('D', game.draw), ('L', game.loss)];
    let mut values = [&games[..], &[('P', bye)]].concat();
    // `A` stands for a forfeit loss as well.
    let has_absence = scoring.absence != Score::ZERO && scoring.absence == scoring.forfeit_loss;
    values.extend(has_absence.then_some(('A', scoring.absence)));
    let symbols = values
        .iter()
        .map(|&(symbol, points)| format!("{symbol}{:>4}", decimal(points)));
    let mut lines = vec![format!("162  {}", symbols.collect::<Vec<_>>().join("    "))];
    let unplayed = [
        ('Z', scoring.absence),
        ('F', scoring.forfeit_loss),
        ('U', bye),
    ];
    let by_line = games.into_iter().chain(unplayed);
    lines.extend(by_line.map(|(symbol, points)| format!("BB{symbol} {:>4}", decimal(points))));
    let settings = SLOTS.map(|(key, slot)| format!("{key}={}", decimal(*slot(&mut scoring))));
    lines.push(format!("XXS {}", settings.join(" ")));
    lines
}
