//! Two candidates' values on one quality criterion, and where the values come from.

use super::objection::Case;
use crate::document::{Block, Message, Text, msg, paragraph};
use crate::subjects::pairing::rules::{Facts, Measure, Rule, Value, allocate};
use crate::subjects::pairing::trace::{BracketFacts, Candidate, Comparison};
use crate::tournament::{Colour, Edition, PlayerId, Round, Score};

/// More players than this are counted, not named.
pub(super) const MOST_NAMED: usize = 6;
/// A following bracket up to this size has all of its illegal pairs named.
const SMALL_BRACKET: usize = 5;

impl Case<'_> {
    /// Sentences in which "it" is the rival.
    pub fn comparison(&self, comparison: &Comparison) -> Vec<Message> {
        let Comparison { rival, accepted } = comparison;
        match (rival.rule, &rival.value, &accepted.value) {
            (Rule::LookAhead, ..) => return self.look_ahead(comparison),
            (Rule::ByeUnplayedGames, &Value::Count(own), &Value::Count(other)) => {
                let [player, rightful] =
                    [rival, accepted].map(|measure| match measure.players[..] {
                        [] => msg!("explain-a-player").into(),
                        _ => tally(&measure.players),
                    });
                return vec![msg!("explain-unplayed", player, own, rightful, other)];
            }
            _ => {}
        }
        let values = msg!(
            format!("explain-worse-{}", rival.rule.slug()),
            own = value_text(rival),
            other = value_text(accepted),
            others = match accepted.value {
                Value::Count(count) => count,
                _ => 1,
            },
            round = self.facts.earlier_round(rival.rule),
            edition = self.facts.edition_key()
        );
        [vec![values], self.causes(rival)].concat()
    }

    /// The facts on the cards that give the rival its value.
    pub fn causes(&self, measure: &Measure) -> Vec<Message> {
        let Some(rival) = &self.objection.rival else {
            return Vec::new();
        };
        let facts = self.facts;
        match (measure.rule, &measure.value) {
            (Rule::ByeScore, &Value::Score(score)) => {
                let below = self.bracket.map(|bracket| facts.below(bracket));
                let floaters = rival.downfloaters.iter().filter_map(|&id| facts.card(id));
                facts.no_lower_bye(score, floaters.chain(below.unwrap_or_default()))
            }
            (Rule::MostPairs | Rule::PairingScoreDifference | Rule::DownfloaterScores, _) => {
                self.why_left_over(rival)
            }
            (Rule::TopscorerColourDifference | Rule::TopscorerColourRun, _) => {
                let pairs = rival
                    .pairs
                    .iter()
                    .filter(|_| measure.players.len() <= MOST_NAMED);
                pairs
                    .flat_map(|&pair| facts.colours_given(pair, &measure.players))
                    .collect()
            }
            (Rule::DeniedPreference | Rule::DeniedStrongPreference, _) => {
                Vec::from_iter(facts.clashes(&rival.pairs, &measure.players))
            }
            _ => Vec::new(),
        }
    }

    /// What keeps the rival's own downfloaters from the members whom its choice leaves open.
    fn why_left_over(&self, rival: &Candidate) -> Vec<Message> {
        let Some(bracket) = self.bracket else {
            return Vec::new();
        };
        let mut left = rival.downfloaters.clone();
        left.retain(|player| !bracket.accepted.downfloaters.contains(player));
        let mut open = bracket.members();
        open.retain(|player| !self.fixed.as_flattened().contains(player));
        self.facts
            .bars_in_bracket(&left, &open, &bracket.moved_down)
    }

    fn look_ahead(&self, Comparison { rival, accepted }: &Comparison) -> Vec<Message> {
        let (facts, players) = (self.facts, &rival.players[..]);
        let residents = self
            .bracket
            .map(|bracket| facts.next_scoregroup(bracket))
            .unwrap_or_default();
        let values = self.following_values(rival, accepted);
        let (Some(&first), [_, ..]) = (residents.first(), players) else {
            return vec![values];
        };
        let following = [players, &residents].concat();
        let is_small = following.len() <= SMALL_BRACKET;
        let sent = msg!(
            "explain-sends-down",
            players,
            residents = few_players(&residents),
            score = facts.score(first)
        );
        let mut sentences = vec![sent];
        sentences.extend(facts.bars_in_bracket(
            if is_small { &following } else { players },
            &following,
            players,
        ));
        if is_small && facts.has_bye() && rival.value == Value::FollowingFails {
            sentences.extend(facts.bye_bar_sentences(&following));
        }
        sentences.push(values);
        sentences
    }

    pub fn following_values(&self, rival: &Measure, accepted: &Measure) -> Message {
        let instead = match self
            .bracket
            .map(|bracket| &bracket.accepted.downfloaters[..])
        {
            Some(players @ [_, ..]) => msg!("explain-with-floaters", players),
            _ => msg!("explain-with-best"),
        };
        let edition = self.facts.edition_key();
        let (
            Value::Following {
                downfloaters: own,
                scores: own_scores,
            },
            Value::Following {
                downfloaters: other,
                scores: other_scores,
            },
        ) = (&rival.value, &accepted.value)
        else {
            return msg!("explain-following-fails", instead);
        };
        if own != other {
            return msg!(
                "explain-following-pairs",
                own = *own,
                other = *other,
                instead,
                edition
            );
        }
        msg!(
            "explain-following-scores",
            own = psd_text(own_scores),
            other = psd_text(other_scores),
            instead,
            edition
        )
    }

    /// Where the entries of both PSDs come from, if the PSD decides and they are few.
    pub fn psd_entries(&self) -> Option<Message> {
        if self.objection.rule != Rule::PairingScoreDifference {
            return None;
        }
        let (bracket, rival) = (self.bracket?, self.objection.rival.as_ref()?);
        let entries = |candidate| {
            let entries = self.facts.differences(bracket, candidate);
            (1..=MOST_NAMED)
                .contains(&entries.len())
                .then(|| Text::and(entries))
        };
        let (own, other) = (entries(rival)?, entries(&bracket.accepted)?);
        Some(msg!("explain-psd-entries", own, other))
    }

    /// What follows the sentences: a dead end's table, or how score differences are reckoned.
    pub fn key(&self) -> Vec<Block> {
        if let Some(shortage) = self.shortage() {
            return shortage.table(self.facts);
        }
        let key = self.facts.differences_key(&[self.objection.rule]);
        Vec::from_iter(key.map(|key| paragraph([key])))
    }
}

impl Facts {
    /// Each pair and downfloater with a score difference above zero, the largest first.
    fn differences(&self, bracket: &BracketFacts, candidate: &Candidate) -> Vec<Message> {
        let terms = self.terms(self.cards.len() - self.below(bracket).len(), None);
        let pairs = (candidate.pairs.iter())
            .map(|&[a, b]| (self.score(a) - self.score(b), Text::Pair([a, b])));
        let floaters = candidate.downfloaters.iter().map(|&player| {
            let left = msg!("explain-psd-left", player);
            (terms.floater_entry(self.score(player)), left.into())
        });
        let mut entries: Vec<(Score, Text)> = pairs.chain(floaters).collect();
        entries.retain(|entry| entry.0 > Score::ZERO);
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.0));
        let cell = |(gap, what)| msg!("explain-psd-entry", what, gap);
        entries.into_iter().map(cell).collect()
    }

    /// How score differences are reckoned, if any of these rules compares them.
    pub(super) fn differences_key(&self, rules: &[Rule]) -> Option<Message> {
        let is_2017 = self.edition() == Edition::Dutch2017;
        let compares_them = |rule: &Rule| match rule {
            Rule::PairingScoreDifference
            | Rule::RepeatedDownfloatGap
            | Rule::EarlierDownfloatGap => true,
            Rule::LookAhead => is_2017,
            _ => false,
        };
        let key = match is_2017 {
            true => msg!(
                "explain-key-psd",
                article = self.article(Rule::ScoreDifference)
            ),
            false => msg!("explain-key-differences"),
        };
        rules.iter().any(compares_them).then_some(key)
    }

    /// The round whose floats a criterion looks at.
    pub(super) fn earlier_round(&self, rule: Rule) -> Round {
        self.round_back(match rule {
            Rule::EarlierDownfloat
            | Rule::EarlierUpfloat
            | Rule::EarlierDownfloatGap
            | Rule::EarlierUpfloatGap => 2,
            _ => 1,
        })
    }

    pub(super) fn edition_key(&self) -> Text {
        Text::Key(match self.edition() {
            Edition::Dutch2017 => "old",
            Edition::Dutch2026 => "new",
        })
    }

    /// The history and the new colour of each `counted` player of a pair.
    fn colours_given(&self, [higher, lower]: [PlayerId; 2], counted: &[PlayerId]) -> Vec<Message> {
        let (Some(higher), Some(lower)) = (self.card(higher), self.card(lower)) else {
            return Vec::new();
        };
        let (colour, _) = allocate(higher, lower, self.position.initial_colour);
        let sides = [(higher, colour, lower), (lower, colour.opposite(), higher)];
        let theirs = sides
            .into_iter()
            .filter(|side| counted.contains(&side.0.id));
        let sentences = theirs.map(|(card, colour, other)| {
            let history = Text::Colours(card.colours().collect());
            msg!(
                "explain-would-get",
                player = card.id,
                history,
                colour,
                opponent = other.id
            )
        });
        sentences.collect()
    }

    /// The colour that both players want, if they want the same.
    pub(super) fn shared_wish(&self, [a, b]: [PlayerId; 2]) -> Option<Colour> {
        let wish = |player| Some(self.card(player)?.preference?.colour);
        wish(a).filter(|&colour| wish(b) == Some(colour))
    }

    /// "1 and 3 both want Black", for the pairs of the `counted` players, if they are few.
    fn clashes(&self, pairs: &[[PlayerId; 2]], counted: &[PlayerId]) -> Option<Message> {
        let clash = |&[a, b]: &[PlayerId; 2]| {
            let colour = self.shared_wish([a, b])?;
            Some(msg!("explain-both-want", first = a, second = b, colour).into())
        };
        let theirs = pairs
            .iter()
            .filter(|pair| pair.iter().any(|id| counted.contains(id)));
        let clashes: Vec<Text> = theirs.filter_map(clash).collect();
        let are_few = (1..=MOST_NAMED / 2).contains(&clashes.len());
        are_few.then(|| msg!("explain-clashes", clashes = Text::And(clashes)))
    }
}

/// Some players by number if they are few, and otherwise their count.
pub(crate) fn few_players(players: &[PlayerId]) -> Text {
    if players.len() <= 2 * MOST_NAMED {
        players.into()
    } else {
        msg!("explain-tally", count = players.len()).into()
    }
}

/// "no one", "player 7", "players 7 and 9" or "12 players".
pub(super) fn tally(players: &[PlayerId]) -> Text {
    match players.len() {
        1..=MOST_NAMED => msg!("explain-tally-named", players).into(),
        count => msg!("explain-tally", count).into(),
    }
}

/// A value with the players behind it: "no one", "player 7", "players 7 and 9", "[1.5] (player 2)".
pub(super) fn value_text(measure: &Measure) -> Text {
    let named = Some(&measure.players[..]).filter(|all| (1..=MOST_NAMED).contains(&all.len()));
    let with_players = |value: Text| match named {
        Some(players) => msg!("explain-value-of", value, players).into(),
        None => value,
    };
    match (&measure.value, named) {
        (Value::Count(count), _) if measure.rule == Rule::ByeUnplayedGames => {
            with_players((*count).into())
        }
        (Value::Count(count), None) => msg!("explain-tally", count = *count).into(),
        (Value::Count(_), Some(players)) => tally(players),
        (Value::Score(score), _) => (*score).into(),
        (Value::Scores(scores), _) if measure.rule == Rule::PairingScoreDifference => {
            psd_text(scores)
        }
        (Value::Scores(scores), _) if scores.is_empty() => msg!("explain-none").into(),
        (Value::Scores(scores), Some(players @ [_, _, ..])) => {
            let list = Text::Scores(scores.clone());
            msg!("explain-list-of", list, players).into()
        }
        (Value::Scores(scores), _) => with_players(Text::Scores(scores.clone())),
        (Value::Following { .. } | Value::FollowingFails, _) => Text::EMPTY,
    }
}

/// A long PSD ends in many zeros, which are counted instead of listed.
pub(super) fn psd_text(scores: &[Score]) -> Text {
    let (gaps, zeros) = scores.split_at(scores.partition_point(|&gap| gap > Score::ZERO));
    if zeros.len() <= MOST_NAMED || gaps.is_empty() {
        return Text::Scores(scores.to_vec());
    }
    let gaps = Text::Scores(gaps.to_vec());
    msg!("explain-psd-long", gaps, zeros = zeros.len()).into()
}
