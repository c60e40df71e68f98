//! Tie-breaks as a subject.

use std::sync::Arc;

use super::explain::why;
use super::generate::{Recipe, generate, plan};
use super::questions::{COMPUTE, KINDS, RANK};
use super::reference::{reference, unknown};
use super::rules::{Rule, rules_of};
use super::setting::PlayedEvent;
use super::standings::{Choices, Standings};
use super::syllabus::SYLLABUS;
use crate::document::{Article, Block, Document, Message, msg, section};
use crate::formats::{Fault, Options, Read, ReadResult, fault, load_results};
use crate::subject::{
    Command, Envelope, Found, Inquiry, Kind, Lookup, Opened, Request, Rubric, Search, Subject,
    Syllabus, Topic,
};
use crate::tournament::{Edition, Tournament};

pub(crate) struct Tiebreaks;

impl Subject for Tiebreaks {
    fn key(&self) -> &'static str {
        "tiebreaks"
    }

    fn title(&self, edition: Edition) -> Message {
        msg!("tiebreak-rules", edition = self.year(edition))
    }

    fn has_editions(&self) -> bool {
        true
    }

    fn year(&self, edition: Edition) -> u16 {
        rules_of(edition).year()
    }

    fn kinds(&self) -> Vec<&'static Kind> {
        KINDS.into()
    }

    fn read(&self, bytes: &[u8], options: Options, envelope: Envelope) -> ReadResult<Opened> {
        let Read {
            value: loaded,
            warnings,
        } = load_results(bytes, options, envelope)?;
        let (title, round) = (loaded.tournament.draft().title.clone(), loaded.round);
        let event = PlayedEvent::new(loaded.tournament, options.rules.map(rules_of))
            .map_err(|fault| vec![fault])?;
        Ok(Read {
            value: Opened {
                setting: Arc::new(event),
                title,
                round,
            },
            warnings,
        })
    }

    /// Its keys are those of any tournament.
    fn schema(&self) -> schemars::Schema {
        schemars::json_schema!({ "required": ["players"] })
    }

    fn article(&self, number: &str, edition: Edition) -> Option<Article> {
        let rules = rules_of(edition);
        Rule::numbered(number)
            .filter(|rule| rule.is_in(rules))
            .map(|rule| rule.article(rules))
    }

    fn topics(&self, edition: Edition) -> Vec<Topic> {
        Rule::ALL
            .iter()
            .filter_map(|&rule| topic(rule, edition))
            .collect()
    }

    fn topic(&self, text: &str, edition: Option<Edition>) -> Result<Topic, Message> {
        let (rule, edition) = (
            Rule::sought(text).pop().ok_or_else(|| unknown(text))?,
            edition.unwrap_or_default(),
        );
        topic(rule, edition).ok_or_else(|| {
            msg!(
                "tiebreak-not-set",
                rule = rule.article(rules_of(edition)).with_name()
            )
        })
    }

    fn check(&self, request: &Request) -> Result<(), Message> {
        plan(request).map(drop)
    }

    fn generate(&self, request: &Request, search: Search) -> Result<Found, Message> {
        generate(request, search)
    }

    fn syllabus(&self) -> &'static Syllabus {
        &SYLLABUS
    }

    fn reference(
        &self,
        query: Option<&str>,
        edition: Option<Edition>,
        in_full: bool,
    ) -> Result<Lookup, Document> {
        reference(query, edition, in_full)
    }

    fn outcome(&self, tournament: &Tournament, inquiry: Inquiry) -> Result<Vec<Block>, Fault> {
        let choices = Choices {
            list: inquiry.tiebreaks,
            rules: inquiry.edition.map(rules_of),
            after: inquiry.after,
            unrated: None,
        };
        let standings = Standings::new(tournament, choices)?;
        let body = match *inquiry.players {
            [] => standings.everyone(true),
            [player] => vec![Block::Section(
                standings.of_player(standings.place(player)?),
            )],
            [first, second] if first != second => {
                let pair = [standings.place(first)?, standings.place(second)?];
                vec![Block::Section(why(&standings, pair))]
            }
            _ => return Err(fault!("tiebreak-one-or-two")),
        };
        Ok(vec![section(
            standings.heading(),
            [standings.preamble(), body].concat(),
        )])
    }

    fn command(&self) -> Option<&Command> {
        Some(&super::command::COMMAND)
    }
}

fn topic(rule: Rule, edition: Edition) -> Option<Topic> {
    let (recipe, rules) = (Recipe::of(rule)?, rules_of(edition));
    let article = rule.article(rules);
    Some(Topic {
        slug: article.slug,
        article,
        name: article.with_name(),
        family: rule.family(rules),
        summary: rule.summary(rules),
        is_basic: false,
        kind: if recipe.code.has_value() {
            &COMPUTE
        } else {
            &RANK
        },
        rubric: Rubric::default(),
        only: &[],
    })
}
