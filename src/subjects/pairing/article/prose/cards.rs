//! How a round opens: who is there, and as much of the cards as its reasons need.

use super::Teller;
use super::choice::is_small;
use crate::document::{Block, Detail, Message, Table, Text, msg};
use crate::subjects::pairing::article::idea::{ACCELERATION, Idea};
use crate::subjects::pairing::explain::{Game, preference_text};
use crate::subjects::pairing::played::Played;
use crate::subjects::pairing::rules::{Card, Rule, Strength};
use crate::tournament::{PlayerId, Round};

/// More cards than this are shown only to a reader who is to pair the round alone.
const MOST_CARDS: usize = 20;

impl Teller<'_> {
    pub(super) fn opening(&mut self, played: Option<&Played>) {
        let (key, commission) = (self.key, self.scene.commission);
        if let Some(player) = commission.player {
            self.verdict(player, played);
            if key.card(player).is_none() {
                return;
            }
        }
        let (position, page) = (&key.position, &mut self.page);
        if position.round == Round::FIRST && page.meets(Idea::Rule(Rule::InitialRanking)) {
            page.say(msg!(
                "article-teach-initial-ranking",
                article = page.cite(Rule::InitialRanking)
            ));
        }
        if page.meets(Idea::Rule(Rule::Rank)) {
            let [rank, brackets] = [Rule::Rank, Rule::Brackets].map(|rule| page.cite(rule));
            page.say(msg!("article-teach-ranking", rank, brackets));
        }
        if key.is_accelerated() {
            let id = if page.meets(ACCELERATION) {
                "article-teach-acceleration"
            } else {
                "article-accelerated"
            };
            page.say(msg!(id));
        }
        let notes = [position.fixed_note(), position.absence_note()]
            .into_iter()
            .flatten();
        notes
            .filter(|_| commission.player.is_none())
            .for_each(|note| page.say(note));
        if key.cards.iter().all(|card| card.games.is_empty()) && !key.is_accelerated() {
            return;
        }
        self.preferences();
        let everyone = Vec::from_iter(&key.cards);
        let is_followed = self.choice.is_whole && is_small(key);
        if commission.is_folded || is_followed && self.needs_histories() {
            self.cards(&everyone);
        } else if is_followed {
            self.page.add([wishes(&everyone)]);
        }
        self.page.end_paragraph();
    }

    /// What the player has to be told first.
    fn verdict(&mut self, player: PlayerId, played: Option<&Played>) {
        let (key, position) = (self.key, &self.key.position);
        if let Some(played) = played {
            self.page.say(played.warning());
            self.page.say(played.game_of(player).unwrap_or(Text::EMPTY));
        }
        let named = position.named(player);
        self.page.say(
            match (key.check_player(player), Game::of(player, &key.pairing)) {
                (Err(why), _) => why.message(position.round),
                (_, None) => msg!("article-due-bye", player = named),
                (
                    _,
                    Some(Game {
                        opponent, colour, ..
                    }),
                ) => {
                    msg!(
                        "article-due-game",
                        player = named,
                        colour,
                        opponent = position.named(opponent)
                    )
                }
            },
        );
        self.page.end_paragraph();
    }

    /// The rule with the first preferences, and after that one player for each new strength.
    fn preferences(&mut self) {
        let (cards, page) = (&self.key.cards, &mut self.page);
        if cards.iter().all(|card| card.games.is_empty()) {
            return;
        }
        let article = page.cite(Rule::ColourPreference);
        if page.meets(Idea::Rule(Rule::ColourPreference)) {
            page.say(msg!("article-teach-preferences"));
            let lesson = msg!("article-box-preference", article = article.clone());
            page.set_apart(msg!("article-box-preference-title"), vec![lesson]);
            page.end_paragraph();
        }
        if self.scene.commission.player.is_some() {
            return;
        }
        for strength in [
            Some(Strength::Strong),
            Some(Strength::Mild),
            Some(Strength::Absolute),
            None,
        ] {
            let card = cards
                .iter()
                .find(|card| card.preference.map(|own| own.strength) == strength);
            if let Some(card) = card.filter(|_| page.meets(Idea::Preference(strength))) {
                page.say(preference_of(card, article.clone()));
            }
        }
    }

    /// Whether the reasons rest on more than who wants which colour.
    fn needs_histories(&self) -> bool {
        let by_history = [Rule::AlternateColours, Rule::HigherRankedPreference];
        self.choice
            .rules()
            .any(|rule| rule != Rule::DeniedPreference)
            || (self.key.allocations()).any(|(_, ground)| by_history.contains(&ground.rule()))
    }

    /// The cards of a bracket, unless everyone's are in view.
    pub(super) fn own_cards(&mut self, members: &[PlayerId]) {
        let commission = self.scene.commission;
        let is_in_view = commission.is_folded || commission.player.is_none() && is_small(self.key);
        let cards = Vec::from_iter(members.iter().filter_map(|&id| self.key.card(id)));
        if !is_in_view && commission.detail == Detail::Normal && cards.len() <= MOST_CARDS {
            self.cards(&cards);
        }
    }

    fn cards(&mut self, cards: &[&Card]) {
        if self.page.is_first("cards") {
            self.page.say(msg!("article-cards-key"));
        } else if cards.len() == self.key.cards.len() {
            self.page.say(msg!("article-cards-now"));
        }
        if cards.iter().any(|own| own.bye_barred_by.is_some())
            && self.key.pairing.bye.is_some()
            && self.page.is_first("bye column")
        {
            self.page.say(msg!("article-cards-bye"));
        }
        let about_topscorers = Rule::TopscorerColourDifference..=Rule::TopscorerColourRun;
        let marks_topscorers = self.scene.commission.is_folded
            || self
                .choice
                .rules()
                .any(|own| about_topscorers.contains(&own));
        self.page
            .add([Block::Table(self.key.table_of(cards, marks_topscorers))]);
    }
}

fn preference_of(card: &Card, article: Text) -> Message {
    let (player, colours) = (card.id, Text::Colours(card.colours().collect()));
    let Some(wish) = card.preference else {
        return msg!("article-wish-none", player);
    };
    let case = match wish.strength {
        Strength::Mild => "mild",
        Strength::Strong => "strong",
        Strength::Absolute if card.difference.abs() >= 2 => "ahead",
        Strength::Absolute => "run",
    };
    let (colour, difference) = (wish.colour, Text::Signed(card.difference.into()));
    msg!(
        "article-wish",
        player,
        colours,
        difference,
        colour,
        article,
        case = Text::Key(case)
    )
}

/// A row for each score, with the players who have each wish.
fn wishes(cards: &[&Card]) -> Block {
    let mut wishes = Vec::from_iter(cards.iter().map(|card| card.preference));
    wishes.sort_by_key(|own| {
        (
            own.is_none(),
            own.map(|own| (own.colour as u8, own.strength)),
        )
    });
    wishes.dedup();
    let row = |group: &[&Card]| {
        let having = |wish: &_| {
            Text::list(
                group
                    .iter()
                    .filter(|card| card.preference == *wish)
                    .map(|card| card.id),
            )
        };
        [group[0].score.into()]
            .into_iter()
            .chain(wishes.iter().map(having))
            .collect()
    };
    let title =
        |&wish: &Option<_>| wish.map_or(msg!("article-column-no-wish"), |_| preference_text(wish));
    let header = [msg!("common-score")]
        .into_iter()
        .chain(wishes.iter().map(title));
    Block::Table(Table::new(
        header,
        cards.chunk_by(|a, b| a.score == b.score).map(row),
    ))
}
