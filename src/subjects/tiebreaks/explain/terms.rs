//! Why a round gives the term that it gives, and why a term is cut.

use crate::document::{Article, Message, Text, msg};
use crate::subjects::tiebreaks::code::Base;
use crate::subjects::tiebreaks::crosstable::{Cell, Unplayed};
use crate::subjects::tiebreaks::exact::{shown, whole};
use crate::subjects::tiebreaks::rules::Rule;
use crate::subjects::tiebreaks::solve::{Cap, Cut, CutReason, Solver, Source, Term, Working};
use crate::tournament::{Part, Round, Score};

impl Solver {
    /// `None` where the result speaks for itself.
    pub fn note(&self, working: &Working, round: Round) -> Option<Text> {
        let solver = self.behind(working.code);
        let cell = solver.line(working.place).cell(round);
        let Some(term) = working.term(round) else {
            return Some(
                match cell.opponent {
                    None if !self.table.is_swiss() => msg!("tiebreak-note-free"),
                    None => msg!("tiebreak-note-no-opponent"),
                    Some(_) if cell.part.is_forfeit() => msg!("tiebreak-note-forfeit"),
                    Some(_) => msg!("tiebreak-note-no-value"),
                }
                .into(),
            );
        };
        let as_game = cell.part.is_forfeit().then(|| match self.table.is_swiss() {
            true => msg!("tiebreak-note-announced"),
            false => msg!(
                "tiebreak-note-robin-forfeit",
                article = self.article(Rule::RoundRobinForfeits)
            ),
        });
        let sentences = match term.source {
            Source::Dummy { kind, own, cap } => {
                vec![Some(self.kind_note(kind)), Some(self.dummy_note(own, cap))]
            }
            Source::Opponent { real, adjusted } => {
                vec![as_game, solver.adjustment_note(cell, real, adjusted)]
            }
            Source::OpponentsRating | Source::OpponentsValue(_) => vec![as_game],
            Source::Koya { counts, .. } => {
                vec![(!counts).then(|| msg!("tiebreak-note-below-line"))]
            }
            Source::Round => vec![self.round_note(working.code.base, cell, term)],
            Source::RunningScore => Vec::new(),
        };
        let sentences = Vec::from_iter(sentences.into_iter().flatten());
        (!sentences.is_empty()).then(|| Text::run(sentences))
    }

    fn kind_note(&self, kind: Unplayed) -> Message {
        let article = Article {
            number: kind.number(),
            ..self.article(Rule::UnplayedKinds)
        };
        msg!("tiebreak-note-kind", kind = Text::Key(kind.key()), article)
    }

    fn dummy_note(&self, own: Score, cap: Option<(Cap, Score)>) -> Message {
        let article = self.article(Rule::Dummy);
        let Some((kind, cap)) = cap else {
            return msg!("tiebreak-note-dummy", own, article);
        };
        let limit = match kind {
            Cap::ScheduledOpponent => msg!("tiebreak-cap-opponent", cap),
            Cap::AllDraws => msg!("tiebreak-cap-draws", cap),
        };
        match own > cap {
            true => msg!("tiebreak-note-capped", own, limit, article),
            false => msg!("tiebreak-note-within-cap", own, limit, article),
        }
    }

    fn adjustment_note(&self, cell: &Cell, real: Score, adjusted: Score) -> Option<Message> {
        let line = self.line(cell.opponent.filter(|_| real != adjusted)?);
        let rounds = Text::and(self.rounds_taken_as_draws(line));
        let article = self.article(Rule::AdjustedScore);
        Some(msg!(
            "tiebreak-note-adjusted",
            player = line.player,
            real,
            adjusted,
            rounds,
            article
        ))
    }

    fn round_note(&self, base: Base, cell: &Cell, term: &Term) -> Option<Message> {
        let counts = term.value != whole(0);
        Some(match base {
            Base::StandardPoints if cell.opponent.is_none() => msg!("tiebreak-note-against-draw"),
            Base::StandardPoints
                if term.value * 2 == whole(1) && cell.points != self.table.draw =>
            {
                msg!("tiebreak-note-equal-points")
            }
            _ if cell.is_played() => return None,
            Base::StandardPoints => return None,
            Base::Wins if counts => msg!("tiebreak-note-unplayed-win"),
            Base::Wins => return None,
            Base::RoundsElected if counts => msg!("tiebreak-note-was-there"),
            Base::RoundsElected => msg!("tiebreak-note-voluntary"),
            _ if counts => msg!(
                "tiebreak-note-robin-forfeit",
                article = self.article(Rule::RoundRobinForfeits)
            ),
            _ if self.table.is_swiss() || matches!(cell.part, Part::PairingBye) => {
                msg!("tiebreak-note-no-game")
            }
            _ => return None,
        })
    }

    /// The round with its term and any reason, to stand alone.
    pub fn term_told(&self, working: &Working, term: &Term) -> Text {
        let cell = self
            .behind(working.code)
            .line(working.place)
            .cell(term.round);
        let (round, result, value) = (term.round, self.cell_text(cell), shown(term.value));
        let product = (working.code.base == Base::SonnebornBerger).then(|| {
            msg!(
                "tiebreak-term-product",
                score = shown(term.significance),
                points = cell.points
            )
            .into()
        });
        let lead = msg!("tiebreak-term", round, result, value).into();
        Text::run(
            [lead]
                .into_iter()
                .chain(product)
                .chain(self.note(working, round)),
        )
    }

    pub fn cut_told(&self, working: &Working, cut: &Cut) -> Message {
        let value_in = |round| {
            working
                .term(round)
                .map_or(Score::ZERO, |term| shown(term.value))
        };
        let (round, value, article) = (
            cut.round,
            value_in(cut.round),
            self.article(cut.rule(working.code)),
        );
        let is_first = working
            .cuts
            .first()
            .is_some_and(|first| first.round == round);
        let told = match cut.reason {
            CutReason::Lowest => msg!("tiebreak-cut-lowest", round, value, article),
            CutReason::LowestVoluntary => msg!("tiebreak-cut-voluntary", round, value, article),
            CutReason::Earliest => msg!("tiebreak-cut-earliest", round, value, article),
            CutReason::Highest => msg!("tiebreak-cut-highest", round, value, article),
            CutReason::LowestOpponent => msg!("tiebreak-cut-opponent", round, value, article),
            CutReason::Larger { lowest, voluntary } if lowest == voluntary => {
                msg!("tiebreak-cut-both", round, value, article)
            }
            CutReason::Larger { lowest, voluntary } => msg!(
                "tiebreak-cut-larger",
                lowest,
                lowest_value = value_in(lowest),
                voluntary,
                voluntary_value = value_in(voluntary),
                round,
                value,
                article
            ),
        };
        if is_first {
            told
        } else {
            msg!("tiebreak-cut-again", told)
        }
    }
}
