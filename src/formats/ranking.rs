//! The initial ranking: by rating, then title, then name.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::fault::quoted;
use super::notation::{COMMAS, alphabetical_key, key_form, means};
use super::{Reader, Span, fault};
use crate::tournament::{Defect, MAX_PLAYERS, Player, PlayerId};

const TITLES: [&str; 8] = ["GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM"];
/// Titles that are real, but count for nothing in the ranking.
const OTHER_TITLES: [&str; 8] = ["AGM", "AIM", "AFM", "ACM", "NM", "WNM", "LM", "MK"];

/// A player as a list gives one. `player.id` means nothing until the list is ranked.
pub(super) struct Entrant {
    pub number: Option<PlayerId>,
    pub player: Player,
    pub span: Span,
}

/// The usual spelling of a title, which older files shorten to its first letters.
pub(super) fn standard_title(text: &str) -> Option<&'static str> {
    let title = key_form(text).to_uppercase();
    let short = ["G", "M", "WG", "F", "WM", "C", "WF", "WC"];
    let known = TITLES.iter().chain(&OTHER_TITLES).find(|&&t| t == title);
    known
        .or_else(|| TITLES.get(short.iter().position(|&t| t == title)?))
        .copied()
}

/// A title among the words of a name, where only its usual spelling is one.
pub(super) fn title_word(word: &str) -> Option<&'static str> {
    let word = word.trim_matches(|c| "()[];".contains(c) || COMMAS.contains(&c));
    standard_title(word).filter(|&title| title == word)
}

impl Reader {
    /// A title as it is kept. One that FIDE does not rank is kept too, but may be a slip.
    pub(super) fn chess_title(
        &mut self,
        text: &str,
        span: &Span,
        is_tie_break: bool,
    ) -> Option<String> {
        let form = key_form(text);
        if form.is_empty() || means(&form, "untitled") {
            return None;
        }
        let standard = standard_title(text);
        if standard.is_none() && is_tie_break {
            let title = self.quote(span);
            self.warn(span, fault!("input-title-unknown", title));
        }
        Some(standard.unwrap_or(text.trim()).to_owned())
    }

    /// The players in ranking order, with their numbers.
    pub(super) fn rank(&mut self, entrants: Vec<Entrant>, as_listed: bool) -> Vec<Player> {
        let numbered = |(entrant, place): (Entrant, u16)| Player {
            id: entrant.number.unwrap_or(PlayerId(place)),
            ..entrant.player
        };
        let entrants = self.in_order(entrants, as_listed).into_iter();
        entrants.zip(1..).map(numbered).collect()
    }

    /// Numbers that are given decide the order, unless the list is to be kept as it stands.
    pub(super) fn in_order(&mut self, mut entrants: Vec<Entrant>, as_listed: bool) -> Vec<Entrant> {
        if let Some(extra) = entrants.get(MAX_PLAYERS) {
            self.fault(&extra.span, Defect::TooManyPlayers);
            return Vec::new();
        }
        if entrants.iter().any(|entrant| entrant.number.is_some()) {
            self.check_numbers(&entrants);
            if !as_listed {
                entrants.sort_by_key(|entrant| entrant.number);
            }
        } else if !as_listed {
            self.warn_of_repeats(&entrants);
            self.warn_of_numbers_in_names(&entrants);
            self.sort_by_strength(&mut entrants);
        }
        entrants
    }

    fn warn_of_repeats(&mut self, entrants: &[Entrant]) {
        let mut seen = HashSet::new();
        for Entrant { player, span, .. } in entrants {
            if player.name.is_some() && !seen.insert((&player.name, player.rating)) {
                self.warn(span, fault!("input-name-repeated"));
            }
        }
    }

    /// A long number in a name may be a rating that the ranking would miss.
    fn warn_of_numbers_in_names(&mut self, entrants: &[Entrant]) {
        for Entrant { player, span, .. } in entrants {
            let name = player.name.as_deref().unwrap_or_default();
            let form = key_form(name);
            let is_placeholder = means(form.trim_end_matches(char::is_numeric), "nameless");
            if !is_placeholder && form.matches(char::is_numeric).count() > 2 {
                self.warn(span, fault!("input-name-number", name = quoted(name)));
            }
        }
    }

    fn check_numbers(&mut self, entrants: &[Entrant]) {
        let mut seen = HashSet::new();
        for entrant in entrants {
            match entrant.number {
                None => self.fault(&entrant.span, fault!("input-number-missing")),
                Some(player) if !(1..=MAX_PLAYERS).contains(&usize::from(player.0)) => {
                    self.fault(&entrant.span, Defect::NumberOutOfRange(player));
                }
                Some(player) if !seen.insert(player) => {
                    self.fault(&entrant.span, Defect::NumberUsedTwice(player));
                }
                Some(_) => {}
            }
        }
    }

    fn sort_by_strength(&mut self, entrants: &mut [Entrant]) {
        let key = |Entrant { player, .. }: &Entrant| {
            let title = (TITLES.iter()).position(|&t| Some(t) == player.title.as_deref());
            let name = player.name.as_deref().map(alphabetical_key);
            (Reverse(player.rating), title.unwrap_or(TITLES.len()), name)
        };
        let is_unrated = entrants.iter().all(|e| e.player.rating.is_none());
        if is_unrated && !entrants.is_sorted_by_key(key) {
            self.warn_near(None, fault!("input-ranked-by-name"));
        }
        entrants.sort_by_cached_key(key);
    }
}
