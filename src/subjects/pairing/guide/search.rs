//! From the first candidate to the one that is accepted.

use super::bracket::BracketGuide;
use super::criteria::not_pair;
use super::said;
use crate::document::{Block, Text, msg, paragraph};
use crate::subject::Asking;
use crate::subjects::pairing::explain::{Voice, candidate_text, objection_blocks};
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::{Exchange, Objection, Stage, StageOutline, Turn};
use crate::tournament::PlayerId;

impl<'a> BracketGuide<'a, '_> {
    pub fn search(&mut self, stage: &StageOutline<'a>) {
        let pairs = stage.pairs();
        if pairs.is_empty() {
            return;
        }
        if stage.is_plain() {
            self.chosen.extend(&pairs);
            return self.add(
                None,
                said(msg!("guide-told-pairs", pairs = Text::run(pairs))),
            );
        }
        self.first_pairs(stage);
        let is_altered = !stage.is_unaltered();
        let has_sequel = (self.outline.stages.iter())
            .any(|own| own.stage == Stage::Remainder && !own.s1.is_empty() && !own.is_plain());
        // The remainder is altered before the MDPs' pairs are, so its steps judge the candidate.
        if is_altered || stage.stage != Stage::MovedDown || !has_sequel {
            self.verdict(stage);
        }
        if !is_altered {
            return self.chosen.extend(pairs);
        }
        if stage.stage != Stage::MovedDown {
            self.alteration(stage);
        }
        let mut open = stage.exchange.map_or(stage.s2, |own| own.s2).to_vec();
        for turn in stage.paired_turns() {
            self.turn(stage, turn, &mut open);
        }
    }

    fn first_pairs(&mut self, stage: &StageOutline<'a>) {
        let (s1, s2, article) = (stage.s1, stage.s2, self.key.article(Rule::Candidate));
        let mut pairs = stage
            .failed_first
            .map_or(stage.pairs(), |first| first.0.pairs.clone());
        pairs.retain(|pair| s1.contains(&pair[0]));
        let (told, right) = (Text::run(pairs.clone()), pairs.clone());
        let reason = move |given: &[[PlayerId; 2]]| {
            let is_given =
                |&[a, b]: &[PlayerId; 2]| given.contains(&[a, b]) || given.contains(&[b, a]);
            let missing = right
                .iter()
                .zip(1_usize..)
                .find(|(pair, _)| !is_given(pair));
            let fault = missing.map_or(
                msg!("guide-surplus-pair"),
                |(&[player, opponent], place)| msg!("guide-in-order", player, opponent, place),
            );
            let [s1, s2] = [s1, s2].map(|own| Text::Sequence(own.to_vec()));
            vec![paragraph([
                msg!("guide-first-with-first", s1, s2, article = article.clone()),
                fault,
            ])]
        };
        let asking = Asking(stage.skill(Rule::Candidate), msg!("guide-ask-first"));
        let prompt = asking.pairs([s1, s2].concat(), pairs, reason);
        self.add(prompt, said(msg!("guide-told-first", pairs = told)));
    }

    /// What is wrong with the first candidate, if anything is.
    fn verdict(&mut self, stage: &StageOutline<'a>) {
        let (at, bracket) = ((self.key, self.outline), &self.outline.bracket);
        let candidate = stage
            .failed_first
            .map_or(&bracket.accepted, |first| first.0);
        let question = msg!("guide-ask-fault", candidate = candidate_text(candidate));
        let (prompt, told) = match stage.failed_first {
            Some((_, objection)) => (
                self.criteria.against(at, question, objection, None),
                objection_blocks(self.key, Some(bracket), objection, Voice::Candidate),
            ),
            None => {
                let article = self.key.article(self.outline.acceptance());
                let candidate = candidate_text(candidate);
                let told = said(msg!("guide-told-accepted", candidate, article));
                (self.criteria.against_accepted(at, question), told)
            }
        };
        self.add(prompt, told);
    }

    /// A transposition or an exchange, and then which exchange.
    fn alteration(&mut self, stage: &StageOutline<'a>) {
        let (key, bracket) = (self.key, &self.outline.bracket);
        let article = key.article(Rule::HomogeneousAlterations);
        let (skill, told) = match stage.exchange {
            None => (
                Rule::Transposition,
                said(msg!("guide-told-transposition", article)),
            ),
            Some(_) => {
                let mut rejected = stage.rejected_exchanges.iter();
                let why = rejected.find(|own| own.0.leaving.is_empty());
                let why = why.map(|own| objection_blocks(key, Some(bracket), own.1, Voice::Choice));
                let lead = said(msg!("guide-told-no-transposition", article));
                (Rule::Exchange, [lead, why.unwrap_or_default()].concat())
            }
        };
        let options = [msg!("guide-transposition"), msg!("guide-exchange")].map(Text::from);
        let (right, reason) = (usize::from(stage.exchange.is_some()), told.clone());
        let asking = Asking(skill.slug(), msg!("guide-ask-alteration"));
        self.add(
            asking.choice(options.into(), right, move |_| Some(reason.clone())),
            told,
        );
        if let Some(exchange) = stage.exchange {
            self.exchange(stage, exchange);
        }
    }

    fn exchange(&mut self, stage: &StageOutline<'a>, exchange: Exchange<'a>) {
        let (key, bracket, s1) = (self.key, self.outline.bracket.clone(), stage.s1);
        let (rejected, is_whole) = (
            stage.rejected_exchanges.clone(),
            !stage.has_unlisted_exchanges,
        );
        let moving = |own: &Exchange| [own.leaving, own.entering].concat();
        let reason = move |named: &[PlayerId]| -> Vec<Block> {
            let leaving = named.iter().filter(|player| s1.contains(player)).count();
            if leaving == 0 || 2 * leaving != named.len() {
                return said(msg!("guide-uneven-exchange"));
            }
            let is_named = |own: &&(Exchange, &Objection)| {
                let players = moving(&own.0);
                players.len() == named.len() && players.iter().all(|one| named.contains(one))
            };
            let order = paragraph([Rule::Exchange.summary(key.edition())]);
            match rejected.iter().find(is_named) {
                Some(&(_, why)) => [
                    said(msg!("guide-exchange-fails")),
                    objection_blocks(key, Some(&bracket), why, Voice::Choice),
                ]
                .concat(),
                None if is_whole => vec![paragraph([msg!("guide-exchange-later")]), order],
                None => vec![paragraph([msg!("guide-exchange-other")]), order],
            }
        };
        let asking = Asking(Rule::Exchange.slug(), msg!("guide-ask-exchange"));
        let prompt = asking.players([s1, stage.s2].concat(), moving(&exchange), reason);
        let Exchange {
            leaving,
            entering,
            s1,
            s2,
        } = exchange;
        let [s1, s2] = [s1, s2].map(|own| Text::Sequence(own.to_vec()));
        let article = key.article(Rule::Exchange);
        self.add(
            prompt,
            said(msg!(
                "guide-told-exchange",
                leaving,
                entering,
                s1,
                s2,
                article
            )),
        );
    }

    /// One player of S1 takes an opponent from those of S2 who are `open`.
    fn turn(&mut self, stage: &StageOutline<'a>, turn: &Turn<'a>, open: &mut Vec<PlayerId>) {
        let Some(pair @ [player, opponent]) = turn.pair() else {
            return;
        };
        let (key, decision) = (self.key, self.decision);
        let (bracket, chosen) = (self.outline.bracket.clone(), self.chosen.clone());
        let reason = move |other| {
            let pairs = [&chosen[..], &[[player, other]]].concat();
            let objection = decision.object_to_choices(&pairs, &[]);
            objection.map_or_else(Vec::new, |why| {
                not_pair(key, &bracket, [player, other], &why)
            })
        };
        let skill = match stage.stage {
            Stage::MovedDown => Rule::HeterogeneousAlterations,
            _ => Rule::Transposition,
        };
        let asking = Asking(skill.slug(), msg!("guide-ask-turn", player));
        let prompt = asking.player(open.clone(), opponent, reason);
        let told = said(msg!("guide-told-pairs", pairs = pair));
        self.add(prompt.filter(|_| open.len() > 1), told);
        open.retain(|&other| other != opponent);
        self.chosen.push(pair);

        let mut rejected = turn.rejected.iter();
        if let Some(&(other, why)) = rejected.find(|own| self.criteria.is_new(own.1)) {
            let (at, pair) = ((key, self.outline), [player, other]);
            let question = msg!("guide-ask-why-not", player, other, pair);
            let prompt = self.criteria.against(at, question, why, Some(pair));
            self.add(prompt, not_pair(key, &self.outline.bracket, pair, why));
        }
    }
}
