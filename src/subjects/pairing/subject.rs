//! Pairing as a subject.

use std::sync::Arc;

use super::article::{Event, Unwritable, article};
use super::explain::{Audience, explanation, player_story};
use super::generate::{Brief, generate, variants};
use super::grade::{Audited, audit, audits_document};
use super::played::{Played, after_notice};
use super::questions::KINDS;
use super::reference::{Headword, reference};
use super::rules::{Rule, RuleKind, Teachable};
use super::setting::SwissEvent;
use super::solution::Solution;
use super::{notes, schema, syllabus};
use crate::document::{Article, Block, Document, Message, msg, paragraph};
use crate::formats::{Loaded, Options, ReadResult, load_with};
use crate::subject::{
    Envelope, Found, Kind, Lookup, Marks, Opened, Request, Review, Rubric, Search, Subject,
    Syllabus, Topic, Unmarkable, Unsolvable,
};
use crate::tournament::{Edition, PlayerId};

pub(crate) struct DutchPairing;

impl Subject for DutchPairing {
    fn key(&self) -> &'static str {
        "pairing"
    }

    fn title(&self, edition: Edition) -> Message {
        msg!("grade-edition", edition)
    }

    fn has_editions(&self) -> bool {
        true
    }

    fn kinds(&self) -> Vec<&'static Kind> {
        KINDS.iter().map(|own| &own.kind).collect()
    }

    /// Any tournament is an exercise.
    fn read(&self, bytes: &[u8], options: Options, envelope: Envelope) -> ReadResult<Opened> {
        Ok(
            load_with(bytes, options, envelope)?.map(|(loaded, _)| Opened {
                title: loaded.tournament.draft().title.clone(),
                round: loaded.round,
                setting: Arc::new(SwissEvent::new(loaded.tournament)),
            }),
        )
    }

    fn schema(&self) -> schemars::Schema {
        schemars::schema_for!(schema::Tournament)
    }

    fn article(&self, number: &str, edition: Edition) -> Option<Article> {
        Some(notes::rule_numbered(number, edition)?.in_edition(edition))
    }

    fn topics(&self, edition: Edition) -> Vec<Topic> {
        Teachable::of(edition)
            .map(|own| topic(own, edition))
            .collect()
    }

    fn topic(&self, text: &str, edition: Option<Edition>) -> Result<Topic, Message> {
        let edition = edition.unwrap_or_else(|| Teachable::edition_of(text));
        Ok(topic(Teachable::sought(text, edition)?, edition))
    }

    fn check(&self, request: &Request) -> Result<(), Message> {
        Brief::new(request)?.rounds().map(drop)
    }

    fn variants(&self, request: &Request) -> Vec<Request> {
        Brief::new(request).map_or_else(|_| vec![request.clone()], |brief| variants(&brief, topic))
    }

    fn generate(&self, request: &Request, search: Search) -> Result<Found, Message> {
        generate(request, search)
    }

    fn syllabus(&self) -> &'static Syllabus {
        &syllabus::SYLLABUS
    }

    fn reference(
        &self,
        query: Option<&str>,
        edition: Option<Edition>,
        in_full: bool,
    ) -> Result<Lookup, Document> {
        reference(query, edition, in_full)
    }

    fn review(&self, loaded: &Loaded, review: Review) -> Result<Vec<Block>, Unmarkable> {
        let solve = |round| -> Result<Solution, Unmarkable> {
            Ok(Solution::new(loaded.position(round)?).map_err(Unsolvable::from)?)
        };
        let told = |solution: &Solution, asked: &[PlayerId], section| {
            let played = Played::otherwise(&loaded.tournament, solution);
            vec![Block::Section(after_notice(
                played.as_ref(),
                asked,
                section,
            ))]
        };
        Ok(match review {
            Review::Audit {
                file,
                only,
                has_time,
            } => {
                let (file, outcome) = (file.to_owned(), Ok(audit(loaded, only, has_time)?));
                audits_document(&[Audited { file, outcome }]).blocks
            }
            Review::Round(round, detail) => {
                let (solution, audience) = (
                    solve(round)?,
                    Audience {
                        detail,
                        ..Audience::default()
                    },
                );
                told(&solution, &[], explanation(&solution, audience))
            }
            Review::Player(round, player) => {
                let solution = solve(round)?;
                match solution.check_player(player) {
                    Ok(_) => told(&solution, &[player], player_story(&solution, player)),
                    Err(why) => vec![paragraph([why.message(solution.position.round)])],
                }
            }
            Review::Article(commission) => {
                let events = [Event {
                    loaded,
                    title: None,
                }];
                let written = article(&events, commission).map_err(|why| match why {
                    Unwritable::Event(_, fault) => Unmarkable::Exercise(fault),
                    Unwritable::Notes(faults) => Unmarkable::Answer(faults),
                });
                vec![Block::Section(written?)]
            }
        })
    }
}

fn topic(own: Teachable, edition: Edition) -> Topic {
    let rule = own.rule();
    let is_on_cards = matches!(own, Teachable::Rule(Rule::ColourPreference | Rule::Floats));
    let fitting = KINDS
        .iter()
        .find(|own| own.kind.asks_for_facts == is_on_cards);
    Topic {
        only: &[],
        slug: own.slug(),
        article: rule.in_edition(edition),
        name: own.with_name(edition),
        family: Headword::Rule(rule).family(),
        summary: rule.summary(edition),
        is_basic: matches!(rule.kind(), RuleKind::Definition | RuleKind::Procedure),
        kind: &fitting.unwrap_or(&KINDS[0]).kind,
        rubric: Rubric {
            board_order: if rule == Rule::BoardOrder {
                Marks::ONE
            } else {
                Marks::ZERO
            },
            ..Rubric::default()
        },
    }
}
