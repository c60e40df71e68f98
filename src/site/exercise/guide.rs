//! The exercise step by step. The page sends the number of the open step, and gets the next panel.

use maud::{Markup, html};

use super::cards::Deck;
use super::picker::{Mode, chips, picker};
use super::{ExercisePage, unmarkable};
use crate::course::{Guide, Progress, Worksheet};
use crate::document::{Block, Text, Tone, msg, paragraph};
use crate::site::layout::{self, action};
use crate::site::progress::Stored;
use crate::site::{PageResult, Refusal};
use crate::subject::{Ask, GuidedStep, NONE, Prompt, word};
use crate::tournament::PlayerId;

/// Of the earlier steps of a part, so many stay in sight.
const TRAIL: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Move {
    /// Begin, or come back to the step that is named.
    Open,
    Reply,
    /// Be shown the step.
    Show,
}

/// What one request leads to.
#[derive(Default)]
struct Outcome {
    /// The step that is now done, and what is said of it.
    answered: Option<(usize, Text)>,
    refusal: Option<Vec<Block>>,
    /// `None` when all are done.
    open: Option<usize>,
}

impl ExercisePage<'_> {
    pub(super) fn guided(&self, taken: Move) -> PageResult {
        let visit = self.visit;
        let guide = Guide::new(self.exercise, &self.posed).map_err(unmarkable)?;
        let first = guide
            .next(0, None)
            .ok_or_else(|| Refusal::bad_input(msg!("guide-none")))?;
        let (mut stored, attempt) = (Stored::of(visit), self.attempt());
        let at = visit.parsed("step", |text| text.parse::<usize>().ok())?;
        let at = at.filter(|&at| guide.prompt(at).is_some());
        let spared = guide.next(0, Some(&stored.progress));
        let asks_all = visit.form.text("every").is_some() || at.is_none() && spared.is_none();
        let outcome = match (at, taken) {
            (Some(at), Move::Reply | Move::Show) => {
                self.take_step(&guide, at, taken, asks_all, &mut stored.progress)
            }
            _ => Outcome {
                open: Some(at.or(spared.filter(|_| !asks_all)).unwrap_or(first)),
                ..Outcome::default()
            },
        };
        if outcome.open.is_none() {
            stored.progress.finish(&attempt);
        }
        let body = html! {
            (stored.markup())
            section.panel.guide {
                (self.trail(&guide, &outcome))
                @match outcome.open {
                    Some(at) => (self.open_step(&guide, at, outcome.refusal.as_deref(), asks_all)),
                    None => div.prose.finished {
                        p { (visit.say(guide.closing().map_err(unmarkable)?.toned(Tone::Right))) }
                    },
                }
                div.actions.leave {
                    button.plain type="button" data-guide="leave" { (visit.label(msg!("web-guide-leave"))) }
                    @if !asks_all && outcome.open.is_some() && guide.spares(&stored.progress) {
                        button.plain type="button" data-guide="every" { (visit.label(msg!("web-guide-every"))) }
                    }
                }
            }
        };
        Ok(layout::result(visit, msg!("web-guide"), body))
    }

    fn take_step(
        &self,
        guide: &Guide,
        at: usize,
        taken: Move,
        asks_all: bool,
        progress: &mut Progress,
    ) -> Outcome {
        let refused = |refusal| Outcome {
            refusal: Some(refusal),
            open: Some(at),
            ..Outcome::default()
        };
        let verdict = if taken == Move::Show {
            guide.note(at, false, progress, &self.attempt());
            guide.shown(at).map_or(Text::EMPTY, Text::from)
        } else {
            let reply = match guide.read(at, &self.typed_reply()) {
                Ok(reply) => reply,
                Err(faults) => return refused(Worksheet::refusal(&faults).blocks),
            };
            let refusal = guide.prompt(at).and_then(|own| own.refusal(&reply));
            guide.note(at, refusal.is_none(), progress, &self.attempt());
            if let Some(reason) = refusal {
                let lead = paragraph([msg!("practice-wrong").toned(Tone::Wrong)]);
                return refused([vec![lead], reason].concat());
            }
            msg!("practice-right").toned(Tone::Right)
        };
        Outcome {
            answered: Some((at, verdict)),
            refusal: None,
            open: guide.next(at + 1, Some(&*progress).filter(|_| !asks_all)),
        }
    }

    fn typed_reply(&self) -> String {
        let typed = Vec::from_iter(self.visit.form.texts("reply")).join(" ");
        if typed.is_empty() { NONE.into() } else { typed }
    }

    /// What is settled in the open part of the work, and all that is new since the last reply.
    fn trail(&self, guide: &Guide, outcome: &Outcome) -> Markup {
        let (visit, end) = (self.visit, outcome.open.unwrap_or(guide.steps.len()));
        let part = (0..=end)
            .rfind(|&at| guide.new_heading(at).is_some())
            .unwrap_or(0);
        let answered = outcome.answered.as_ref();
        let start = part
            .max(end.saturating_sub(TRAIL))
            .min(answered.map_or(end, |own| own.0));
        html! {
            @for (at, step) in guide.steps.iter().enumerate().take(end + 1).skip(start) {
                @let verdict = answered.filter(|own| own.0 == at).map(|own| own.1.clone());
                @if at == start || guide.new_heading(at).is_some() { h2 { (visit.say(step.heading.clone())) } }
                @if at < end {
                    div.prose.told.new[answered.is_some_and(|own| own.0 <= at)] {
                        @if let Some(verdict) = verdict { p.outcome tabindex="-1" { (visit.say(verdict)) } }
                        (visit.blocks_below(2, &step.told))
                    }
                }
            }
        }
    }

    fn open_step(
        &self,
        guide: &Guide,
        at: usize,
        refusal: Option<&[Block]>,
        asks_all: bool,
    ) -> Markup {
        let (visit, tables) = (self.visit, guide.tables(at));
        let (Some(step), Some(prompt), Some(posed)) =
            (guide.steps.get(at), guide.prompt(at), guide.question(at))
        else {
            return html! {};
        };
        let mut faces = posed.situation.faces(step.is_bare);
        faces.retain(|face| step.players.contains(&face.player));
        let typed = refusal.and_then(|_| visit.form.text("reply"));
        html! {
            input type="hidden" name="step" value=(at);
            @if asks_all { input type="hidden" name="every" value="1"; }
            div.prose { (visit.blocks_below(2, &step.setting)) }
            p.asked tabindex="-1" { (visit.say(prompt.question.clone())) }
            @if let Some(refusal) = refusal { div.prose.refused tabindex="-1" role="alert" { (visit.blocks_below(2, refusal)) } }
            (self.controls(step, prompt, &Deck { visit, faces }, typed))
            @if !tables.is_empty() {
                details.tables open[posed.situation.faces(true).is_empty()] { summary { (visit.label(msg!("web-guide-tables"))) } (visit.blocks(&tables)) }
            }
        }
    }

    fn controls(
        &self,
        step: &GuidedStep,
        prompt: &Prompt,
        deck: &Deck,
        typed: Option<&str>,
    ) -> Markup {
        let visit = self.visit;
        let players =
            |offered: &[PlayerId]| match offered.iter().all(|own| step.players.contains(own))
                && !deck.faces.is_empty()
            {
                true => deck.offering(offered),
                false => chips(visit, offered),
            };
        let options = |all: Vec<(String, Text)>| {
            html! {
                div.options { @for (value, label) in all { button type="button" data-pick=(value) { (visit.label(label)) } } }
            }
        };
        let (mode, advice, pad) = match &prompt.ask {
            Ask::Player(offered) => (Mode::One, Some(msg!("web-tap-one")), players(offered)),
            Ask::Players(offered) => (Mode::Some, Some(msg!("web-tap-some")), players(offered)),
            Ask::Pairs(offered) => (Mode::Pairs, Some(msg!("web-tap-pairs")), players(offered)),
            Ask::Order(boards) => {
                let boards = boards
                    .iter()
                    .map(|own| (format!("{}-{}", own.white, own.black), (*own).into()));
                (
                    Mode::Sequence,
                    Some(msg!("web-tap-order")),
                    options(boards.collect()),
                )
            }
            Ask::Article(offered, none) => {
                let articles = offered
                    .iter()
                    .map(|own| (own.number.to_owned(), own.with_name().into()));
                let none = none.clone().map(|own| (NONE.to_owned(), own.into()));
                (
                    Mode::One,
                    None,
                    options(none.into_iter().chain(articles).collect()),
                )
            }
            Ask::Choice(all) => {
                let numbered = (1..)
                    .zip(all)
                    .map(|(number, own): (usize, _)| (number.to_string(), own.clone()));
                (Mode::One, None, options(numbered.collect()))
            }
            Ask::Values(fields) => {
                let controls = || html! { @for field in fields { (self.control("reply", field, field.title().into(), word(NONE))) } };
                return html! {
                    @if deck.faces.is_empty() { div.entries { (controls()) } } @else { (deck.blank(&step.players, |_| controls())) }
                    (self.step_buttons(true))
                };
            }
        };
        let has_cards_apart = matches!(
            prompt.ask,
            Ask::Order(_) | Ask::Article(..) | Ask::Choice(_)
        );
        html! {
            @if has_cards_apart && !deck.faces.is_empty() { (deck.offering(&[])) }
            (picker(visit, "reply", mode, advice.map(Text::from), typed, pad))
            (self.step_buttons(mode != Mode::One))
        }
    }

    /// A single choice is sent as soon as it is tapped.
    fn step_buttons(&self, needs_check: bool) -> Markup {
        html! {
            div.actions {
                button.primary name="action" value="guide-reply" hidden[!needs_check] { (self.visit.label(msg!("web-guide-check"))) }
                (action(self.visit, "guide-show", msg!("web-guide-show")))
            }
        }
    }
}
