//! What the reader has been told so far, and the index that is made from it.

use crate::document::{Block, Section, Table, Text, msg, paragraph, section};
use crate::subject::caution;
use crate::subjects::pairing::article::chapter::At;
use crate::subjects::pairing::article::idea::Idea;
use crate::subjects::pairing::reference::Headword;
use crate::subjects::pairing::rules::{Card, Rule};
use crate::tournament::Edition;

pub(super) struct Taught {
    edition: Edition,
    /// Each idea, with the rounds in which it is met. It is taught in the first of them.
    met: Vec<(Idea, Vec<At>)>,
    /// The ideas that have settled something, and not just been mentioned.
    pub applied: Vec<Idea>,
}

impl Taught {
    pub fn new(edition: Edition) -> Taught {
        Taught {
            edition,
            met: Vec::new(),
            applied: Vec::new(),
        }
    }

    /// Notes that these ideas are met, and gives the lessons of those that are new.
    pub fn teach(&mut self, ideas: &[Idea], round: At, cards: &[Card]) -> Vec<Block> {
        let mut blocks = Vec::new();
        let ideas = ideas
            .iter()
            .flat_map(|&idea| [idea.groundwork(), Some(idea)]);
        for idea in ideas.flatten() {
            if let Some((_, rounds)) = self.met.iter_mut().find(|met| met.0 == idea) {
                rounds.push(round);
                rounds.dedup();
            } else if let Some((name, article)) = idea.name().zip(idea.article(self.edition)) {
                self.met.push((idea, vec![round]));
                let heading = msg!("article-new", name, article);
                let lesson =
                    Section::new(heading, vec![paragraph(idea.lesson(self.edition, cards))]);
                blocks.push(Block::Section(
                    lesson.anchored(lesson_anchor(self.met.len() - 1)),
                ));
            }
        }
        blocks
    }

    /// Notes that these ideas settle something, and gives those that had not done so before.
    pub fn apply(&mut self, mut ideas: Vec<Idea>) -> Vec<Idea> {
        ideas.retain(|idea| !self.applied.contains(idea));
        self.applied.extend(&ideas);
        ideas
    }

    pub fn has_applied(&self, idea: Idea) -> bool {
        self.applied.contains(&idea)
    }

    /// Leads back to the lessons of those of these rules that have been taught.
    pub fn reminder(&self, rules: &[Rule]) -> Option<Block> {
        let link = |&rule: &Rule| {
            let place = self.met.iter().position(|met| met.0 == Idea::Rule(rule))?;
            Some(Text::from(rule.with_name(self.edition)).linked(lesson_anchor(place)))
        };
        let links: Vec<Text> = rules.iter().filter_map(link).collect();
        (!links.is_empty()).then(|| paragraph([msg!("article-reminder", rules = Text::And(links))]))
    }

    /// Every rule met, in the order of the reference.
    pub fn index(&self) -> Option<Block> {
        let rows: Vec<Vec<Text>> = Headword::all()
            .filter_map(|topic| self.index_row(topic))
            .collect();
        if rows.is_empty() {
            return None;
        }
        let header = [
            msg!("common-article"),
            msg!("common-rule"),
            msg!("article-column-rounds"),
        ];
        let lead = paragraph([msg!("article-index-lead"), caution()]);
        let table = Block::Table(Table::new(header, rows));
        Some(section(msg!("article-index"), vec![lead, table]))
    }

    fn index_row(&self, topic: Headword) -> Option<Vec<Text>> {
        let is_part = |met: &&(Idea, Vec<At>)| met.0.topic() == Some(topic);
        let place = self.met.iter().position(|met| is_part(&met))?;
        let parts = self.met.iter().filter(is_part);
        let mut rounds: Vec<At> = parts.flat_map(|met| met.1.iter().copied()).collect();
        rounds.sort();
        rounds.dedup();

        Some(vec![
            self.met[place].0.article(self.edition)?,
            Text::from(topic.name()).linked(lesson_anchor(place)),
            rounds_text(&rounds),
        ])
    }
}

/// "1 to 4, 6, 7", each number leading to its round.
fn rounds_text(rounds: &[At]) -> Text {
    let link = |at @ At { tournament, round }| {
        let both = |tournament: usize| msg!("article-round-of", round, tournament).into();
        tournament
            .map_or(Text::from(round), both)
            .linked(at.anchor())
    };
    let runs = rounds
        .chunk_by(|a, b| a.tournament == b.tournament && b.round.0 - a.round.0 == 1)
        .flat_map(|run| match *run {
            [first, _, .., last] => {
                vec![msg!("article-span", first = link(first), last = link(last)).into()]
            }
            _ => run.iter().copied().map(link).collect(),
        });
    Text::list(runs)
}

fn lesson_anchor(place: usize) -> String {
    format!("lesson-{}", place + 1)
}
