//! The players, as the games name them.

use std::collections::HashMap;

use super::tags::Score;
use crate::document::code;
use crate::formats::notation::{self, COMMAS, key_form, means};
use crate::formats::published::columns::Column;
use crate::formats::published::{name, players};
use crate::formats::ranking::Entrant;
use crate::formats::{Reader, fault};
use crate::tournament::{Defect, MAX_PLAYERS, PlayerId};

#[derive(Default)]
pub(super) struct Field {
    /// Each one's id is the place here, from 1.
    pub entrants: Vec<Entrant>,
    by_name: HashMap<String, usize>,
    by_fide_id: HashMap<u32, usize>,
    fide_ids: HashMap<usize, u32>,
}

impl Field {
    /// The player of one side of a game, or `Some(None)` where the other has a bye.
    pub fn player(
        &mut self,
        reader: &mut Reader,
        score: &Score,
        side: &str,
    ) -> Option<Option<PlayerId>> {
        let named = (score.tags.iter()).find(|tag| tag.name.eq_ignore_ascii_case(side));
        let Some(tag) = named.filter(|tag| tag.value != "?") else {
            let span = &named.or(score.tags.first())?.span;
            return reader.refuse(span, fault!("input-pgn-no-player"));
        };
        let form = key_form(&tag.value).replace(COMMAS, "");
        if form.is_empty() || means(&form, "no-opponent") {
            return Some(None);
        }
        let own = score.tags.iter().filter(|tag| tag.is_known());
        let own = own.filter_map(|tag| Some((Column::headed(tag.name.strip_prefix(side)?), tag)));
        let own = Vec::from_iter(own);
        let field = |column| {
            let (_, tag) = own.iter().find(|own| own.0 == column)?;
            Some((tag.value.as_str(), tag.span.clone()))
        };
        let number = |column| notation::whole_number(field(column)?.0).filter(|&n| n > 0);
        let place = self.place(form, number(Column::Id));
        if place == MAX_PLAYERS {
            return reader.refuse(&tag.span, Defect::TooManyPlayers);
        }
        let mut player = players::player(reader, &tag.value, &tag.span, field);
        player.id = PlayerId(u16::try_from(place + 1).ok()?);
        let (id, stated) = (player.id, field(Column::Number));
        let number = stated.and_then(|(text, _)| notation::player_number(text));
        match self.entrants.get_mut(place) {
            Some(known) => {
                let ratings = known.player.rating.zip(player.rating);
                if let Some((rating, _)) = ratings.filter(|(first, other)| first != other) {
                    let (name, rating) = (name(&player), code(rating));
                    reader.warn_once(&tag.span, fault!("input-pgn-ratings", name, rating));
                }
                known.player.rating = known.player.rating.or(player.rating);
                known.player.title = known.player.title.take().or(player.title);
                known.number = known.number.or(number);
            }
            None => self.entrants.push(Entrant {
                number,
                player,
                span: tag.span.clone(),
            }),
        }
        Some(Some(id))
    }

    /// A FIDE id joins two spellings of a name, and parts two players of one name.
    fn place(&mut self, name: String, fide_id: Option<u32>) -> usize {
        let by_id = fide_id.and_then(|id| self.by_fide_id.get(&id));
        let may_be_same = |place: &&usize| fide_id.is_none() || !self.fide_ids.contains_key(place);
        let known = by_id.or(self.by_name.get(&name).filter(may_be_same));
        let place = known.copied().unwrap_or(self.entrants.len());
        self.by_name.entry(name).or_insert(place);
        self.by_fide_id.extend(fide_id.map(|id| (id, place)));
        self.fide_ids.extend(fide_id.map(|id| (place, id)));
        place
    }
}
