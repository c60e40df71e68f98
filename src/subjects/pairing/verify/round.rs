//! The events that a round must have: its cards, its brackets, then its colours and boards.

use super::account::Account;
use super::bracket::Bracket;
use super::players::{Pair, Players, Rank};
use super::search::{Rated, Search};
use super::{Flaw, Proof, Saved, walk};
use crate::document::msg;
use crate::subjects::pairing::engine::Engine;
use crate::subjects::pairing::rules::{self, Card, Rule};
use crate::subjects::pairing::trace::{BracketKind, DeadEnd, Step};
use crate::tournament::{Colour, Edition, Score, each_once};

pub(super) fn check(saved: &Saved) -> Result<Proof, Flaw> {
    let players = Players::new(&saved.position);
    let everyone: Vec<Rank> = (0..players.count()).collect();
    if !players.complete(&everyone, None) {
        return Err(Flaw::of_position(msg!("verify-position-unpairable")));
    }
    let has_bye_score = players.is_odd() && players.edition() == Edition::Dutch2026;
    let mut round = Round {
        players: &players,
        engine: &Engine::new(rules::Facts::new(saved.position.clone())),
        bye_score: has_bye_score
            .then(|| players.lowest_bye(&everyone))
            .flatten(),
        account: Account::new(&saved.events, players.edition()),
        proof: Proof::default(),
    };
    round.rankings()?;
    (players.cards.iter()).try_for_each(|card| round.card(card))?;
    round.kept_apart()?;
    round.limits()?;
    round.top_down()?;
    let (pairs, bye) = round.brackets()?;
    round.boards(pairs)?;
    if !bye.is_empty() {
        (round.account).expect(Step::Bye, Rule::Bye, players.ids(&bye))?;
    }
    round.account.expect_end()?;
    round.proof.vouched_for.dedup();
    Ok(round.proof)
}

struct Round<'a> {
    players: &'a Players<'a>,
    engine: &'a Engine,
    bye_score: Option<Score>,
    account: Account<'a>,
    proof: Proof,
}

impl Round<'_> {
    fn rankings(&mut self) -> Result<(), Flaw> {
        let mut cards = Vec::from_iter(&self.players.cards);
        if cards.is_empty() {
            return Ok(());
        }
        let ids = |cards: &[&Card]| cards.iter().map(|card| card.id).collect();
        cards.sort_by_key(|card| card.seed);
        (self.account).expect(Step::InitialRanking, Rule::InitialRanking, ids(&cards))?;
        cards.sort_by_key(|card| std::cmp::Reverse(card.score));
        self.account.expect(Step::Ranking, Rule::Rank, ids(&cards))
    }

    fn card(&mut self, card: &Card) -> Result<(), Flaw> {
        let preference = Step::Preference {
            score: card.score,
            colours: card.colours().collect(),
            difference: card.difference,
            preference: card.preference,
        };
        let [last_round, two_rounds_ago] = card.floats;
        let floats = (card.floats != [None; 2]).then_some(Step::Floats {
            last_round,
            two_rounds_ago,
        });
        let barred = card.bye_barred_by.filter(|_| self.players.is_odd());
        let (opponents, rounds) = (card.opponents(), card.unplayed_rounds);
        let met = (!opponents.is_empty()).then_some(Step::Met { opponents });
        let unplayed = self.bye_score.is_some() && rounds > 0;
        for (step, rule) in [
            (Some(preference), Rule::ColourPreference),
            (floats, Rule::Floats),
            (
                barred.map(|round| Step::ByeBarred { round }),
                Rule::SecondBye,
            ),
            (met, Rule::Rematch),
            (
                unplayed.then_some(Step::Unplayed { rounds }),
                Rule::ByeUnplayedGames,
            ),
        ] {
            if let Some(step) = step {
                self.account.expect(step, rule, vec![card.id])?;
            }
        }
        Ok(())
    }

    /// The groups of which no two may meet.
    fn kept_apart(&mut self) -> Result<(), Flaw> {
        let players = self.players;
        for group in &players.position.prohibited {
            let mut present = each_once(group.clone());
            present.retain(|&player| players.ranks(&[player]).is_some());
            players.sort(&mut present);
            if present.len() > 1 {
                (self.account).expect(Step::Prohibited, Rule::ProhibitedPair, present)?;
            }
        }
        rules::clashing(&players.cards).try_for_each(|(colour, bound)| {
            let step = Step::SameAbsolutePreference { colour };
            (self.account).expect(step, Rule::SameAbsolutePreference, bound)
        })
    }

    fn top_down(&mut self) -> Result<(), Flaw> {
        let groups = self.players.cards.chunk_by(|a, b| a.score == b.score);
        let scores = Vec::from_iter(groups.map(|group| group[0].score));
        match scores.is_empty() {
            true => Ok(()),
            false => {
                (self.account).expect(Step::TopDown { scores }, Rule::RoundPairing, Vec::new())
            }
        }
    }

    /// The scores that make a topscorer, and on which the bye must fall.
    fn limits(&mut self) -> Result<(), Flaw> {
        if let Some(maximum) = rules::topscorer_maximum(self.players.position) {
            let topscorers = self.players.cards.iter().filter(|card| card.is_topscorer);
            let topscorers = topscorers.map(|card| card.id).collect();
            (self.account).expect(Step::Topscorers { maximum }, Rule::Topscorers, topscorers)?;
        }
        match self.bye_score {
            Some(score) => {
                (self.account).expect(Step::ByeScore { score }, Rule::ByeScore, Vec::new())
            }
            None => Ok(()),
        }
    }

    /// Gives all the pairs, and whoever is left.
    fn brackets(&mut self) -> Result<(Vec<Pair>, Vec<Rank>), Flaw> {
        let players = self.players;
        let (mut pairs, mut floaters) = (Vec::new(), Vec::new());
        let (mut start, mut follows_penultimate) = (0, false);
        while start < players.count() {
            self.account.bracket = Some(self.account.bracket.unwrap_or(0) + 1);
            let (kind, residents) = match players.scoregroup(start) {
                _ if follows_penultimate => (BracketKind::Collapsed, start..players.count()),
                last if last.end == players.count() => (BracketKind::Last, last),
                scoregroup => (BracketKind::Ordinary, scoregroup),
            };
            let mut bracket = Bracket {
                players,
                kind,
                moved_down: floaters,
                residents,
                bye_score: self.bye_score,
            };
            let mut accepted = self.bracket(&bracket)?;
            follows_penultimate = self.is_dropped(&bracket, &accepted)?;
            if follows_penultimate {
                bracket.kind = BracketKind::Penultimate;
                accepted = self.bracket(&bracket)?;
            }
            for &floater in accepted
                .floaters
                .iter()
                .filter(|_| !bracket.ends_the_round())
            {
                (self.account).expect(Step::Downfloat, Rule::Floats, players.ids(&[floater]))?;
            }
            pairs.extend(accepted.pairs);
            (floaters, start) = (accepted.floaters, bracket.residents.end);
        }
        self.account.bracket = None;
        Ok((pairs, floaters))
    }

    fn bracket(&mut self, bracket: &Bracket) -> Result<Rated, Flaw> {
        let mut search = Search::new(bracket, self.engine);
        let accepted = walk::check(&mut search, &mut self.account)?;
        let vouched_for = self.account.bracket.filter(|_| search.has_asked_engine);
        self.proof.vouched_for.extend(vouched_for);
        Ok(accepted)
    }

    /// Whether the accepted candidate leaves the rest unpairable, as only 2017 lets it.
    fn is_dropped(&mut self, bracket: &Bracket, accepted: &Rated) -> Result<bool, Flaw> {
        let left = bracket.with_lower(&accepted.floaters);
        if self.players.complete(&left, None) {
            return Ok(false);
        }
        let dead_end = match self.account.peek() {
            Some(Step::Incomplete { dead_end }) => {
                let checked = self.players.check_dead_end(&left, dead_end);
                checked.map_err(|cause| self.account.flaw(cause))?;
                dead_end.clone()
            }
            _ => DeadEnd::default(),
        };
        let players = dead_end.players();
        (self.account).expect(Step::Incomplete { dead_end }, Rule::RoundPairing, players)?;
        Ok(true)
    }

    fn boards(&mut self, mut pairs: Vec<Pair>) -> Result<(), Flaw> {
        let (cards, position) = (&self.players.cards, self.players.position);
        let key = |&(a, b): &Pair| rules::board_key(&cards[a], &cards[b], position.edition);
        pairs.sort_by_key(key);
        let mut games = Vec::new();
        for &(higher, lower) in &pairs {
            let (higher, lower) = (&cards[higher], &cards[lower]);
            let ((white, black), ground) =
                match rules::allocate(higher, lower, position.initial_colour) {
                    (Colour::White, ground) => ((higher.id, lower.id), ground),
                    (Colour::Black, ground) => ((lower.id, higher.id), ground),
                };
            for rule in ground.undecided() {
                (self.account).expect(Step::Undecided, rule, vec![white, black])?;
            }
            let step = Step::Colours {
                white,
                black,
                ground,
            };
            self.account
                .expect(step, ground.rule(), vec![white, black])?;
            games.push((white, black));
        }
        for (board, (pair, (white, black))) in (1..).zip(pairs.iter().zip(games)) {
            let step = Step::Board {
                board,
                white,
                black,
                top_score: key(pair).top_score.0,
                total_score: key(pair).total_score.0,
            };
            self.account
                .expect(step, Rule::BoardOrder, vec![white, black])?;
        }
        Ok(())
    }
}
