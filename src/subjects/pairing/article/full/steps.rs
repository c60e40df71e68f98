//! One round's steps, with each lesson and picture where the reader needs it.

use super::taught::Taught;
use crate::document::{Block, Text, joined, msg, paragraph};
use crate::subjects::pairing::article::chapter::{At, Scene};
use crate::subjects::pairing::article::citations::cited;
use crate::subjects::pairing::article::idea::Idea;
use crate::subjects::pairing::article::occasions;
use crate::subjects::pairing::explain::{Audience, Passage, Role, passages};
use crate::subjects::pairing::pictures::{self, Mistakes};
use crate::subjects::pairing::reference;
use crate::subjects::pairing::rules::{ColourGround, Rule, RuleKind, Strength};
use crate::subjects::pairing::solution::Solution;
use crate::subjects::pairing::trace::Outline;

/// A larger field's colours are left to the cards.
const MOST_HISTORIES: usize = 16;
/// The scoregroups of a larger field are left to the cards too.
const MOST_LISTED: usize = 40;

#[derive(Default)]
pub(super) struct Worked {
    /// The cards, from which the round can be paired.
    pub problem: Vec<Block>,
    /// The lessons, if they are kept apart from the steps.
    pub lessons: Vec<Block>,
    pub steps: Vec<Block>,
    /// The ideas that settle something for the first time.
    pub news: Vec<Idea>,
}

/// Steps that are to be folded away hold no lessons.
pub(super) fn worked(
    solution: &Solution,
    scene: &Scene,
    taught: &mut Taught,
    audience: Audience,
) -> Worked {
    let outlines: Vec<Outline> = solution.outlines().collect();
    let mut deciding: Vec<Rule> = outlines.iter().flat_map(Outline::deciding_rules).collect();
    deciding.sort();
    deciding.dedup();
    let reminder = taught.reminder(&deciding);
    let mut writer = RoundWriter {
        solution,
        taught,
        audience,
        at: scene.at(solution.position.round),
        apart: scene.commission.is_folded.then(Vec::new),
        news: Vec::new(),
    };
    writer.apply(deciding.into_iter().map(Idea::Rule).collect());
    let (mut problem, mut steps, mut brackets) = (Vec::new(), Vec::new(), outlines.iter());
    for section in passages(solution, audience).chunk_by(|_, next| next.heading.is_none()) {
        let section = section.to_vec();
        match section[0].role {
            Role::Cards => problem.extend(writer.cards(section)),
            Role::Colours => steps.extend(writer.colours(section)),
            Role::Boards => steps.extend(writer.boards(section, outlines.len() > 1)),
            _ => {
                if let Some(outline) = brackets.next() {
                    steps.extend(writer.bracket(section, outline));
                    let note = scene.note_on(writer.at.round, outline.number);
                    steps.extend(note.into_iter().filter(|_| outline.incomplete.is_none()));
                }
            }
        }
    }
    problem.extend(reminder);
    Worked {
        problem,
        lessons: writer.apart.unwrap_or_default(),
        steps,
        news: writer.news,
    }
}

struct RoundWriter<'a> {
    solution: &'a Solution,
    taught: &'a mut Taught,
    audience: Audience<'a>,
    at: At,
    apart: Option<Vec<Block>>,
    news: Vec<Idea>,
}

/// A section's passages, and then some blocks of the article's own.
fn followed(mut section: Vec<Passage>, blocks: Vec<Block>) -> Vec<Block> {
    if let Some(last) = section.last_mut() {
        last.blocks.extend(blocks);
    }
    joined(section)
}

impl RoundWriter<'_> {
    fn cards(&mut self, section: Vec<Passage>) -> Vec<Block> {
        let known = self.news.len();
        let shown = occasions::on_cards(self.solution);
        let mut ideas = self.needs(&section).concat();
        // In the order of the reference, which puts each part of a rule after the rule.
        ideas.extend(&shown);
        ideas.sort_by_key(|idea| match idea.topic() {
            Some(reference::Headword::Rule(rule)) => (false, Some(rule)),
            _ => (true, None),
        });
        self.apply(shown);

        let mut blocks = Vec::from_iter(self.scoregroups());
        let lessons = self.teach(&ideas);
        blocks.extend((!lessons.is_empty()).then_some(Block::Aside(lessons)));
        let has_new_wish = (self.news[known..].iter()).any(|idea| {
            matches!(
                idea,
                Idea::Preference(Some(Strength::Mild | Strength::Strong))
            )
        });
        if has_new_wish && self.solution.cards.len() <= MOST_HISTORIES {
            blocks.push(Block::Figure(pictures::colours_figure(self.solution)));
        }
        followed(section, blocks)
    }

    fn scoregroups(&self) -> Option<Block> {
        let groups = self.solution.cards.chunk_by(|a, b| a.score == b.score);
        let groups = Vec::from_iter(groups.map(|cards| {
            let players = Text::Sequence(cards.iter().map(|card| card.id).collect());
            let score = cards[0].score;
            msg!("article-scoregroup", players, score)
        }));
        (groups.len() > 1 && self.solution.cards.len() <= MOST_LISTED)
            .then(|| paragraph([msg!("article-scoregroups", groups = Text::and(groups))]))
    }

    fn bracket(&mut self, mut section: Vec<Passage>, outline: &Outline) -> Vec<Block> {
        let known = self.news.len();
        let shape = occasions::in_bracket(outline);
        let mut needs = self.needs(&section);
        needs[0].extend(&shape);
        self.apply(shape);
        let rejects = |passage: &Passage| passage.rules.iter().any(|&rule| is_criterion(rule));
        let first_rejection =
            (section.iter()).position(|passage| passage.role == Role::Decision && rejects(passage));
        if let Some(place) = first_rejection {
            needs[place].push(Idea::Rule(Rule::NextCandidate));
        }
        self.add_lessons(&mut section, needs);
        let drawn = pictures::bracket_figure(self.solution, outline, &Mistakes::default());
        let mut blocks = Vec::new();
        if drawn.is_eventful || self.news.len() > known && !drawn.is_trivial {
            let key = Some(pictures::bracket_key()).filter(|key| self.audience.is_news(key));
            blocks.extend(key.map(|key| paragraph([key])));
            blocks.push(Block::Figure(drawn.figure));
        }
        followed(section, blocks)
    }

    fn colours(&mut self, mut section: Vec<Passage>) -> Vec<Block> {
        let mut needs = Vec::new();
        for passage in &mut section {
            passage.blocks.extend(self.histories(passage));
            needs.push(self.ideas_in(passage));
        }
        self.add_lessons(&mut section, needs);
        joined(section)
    }

    /// The picture of two histories, for as long as it teaches something.
    fn histories(&self, passage: &Passage) -> Option<Block> {
        let (board, ground) = passage.board?;
        let differed = match ground {
            ColourGround::Alternation { games_ago, .. } => Some(games_ago),
            ColourGround::HigherRanked { .. }
                if !self.taught.has_applied(Idea::Rule(ground.rule())) =>
            {
                None
            }
            _ => return None,
        };
        let pair = board.players();
        let figure = pictures::pair_colours_figure(self.solution, pair, differed);
        Some(Block::Figure(figure))
    }

    fn boards(&mut self, mut section: Vec<Passage>, has_brackets: bool) -> Vec<Block> {
        let needs = self.needs(&section);
        self.add_lessons(&mut section, needs);
        let figure = || Block::Figure(pictures::round_figure(self.solution, &Mistakes::default()));
        followed(section, Vec::from_iter(has_brackets.then(figure)))
    }

    /// The ideas in each of a section's passages.
    fn needs(&mut self, section: &[Passage]) -> Vec<Vec<Idea>> {
        (section.iter().map(|passage| self.ideas_in(passage))).collect()
    }

    /// The rules that a passage applies or cites. A criterion counts as applied only where it
    /// rejects or forbids something.
    fn ideas_in(&mut self, passage: &Passage) -> Vec<Idea> {
        let applied = passage.rules.iter().filter(|&&rule| !is_criterion(rule));
        self.apply(applied.copied().map(Idea::Rule).collect());
        let mut rules = [cited(&passage.blocks), passage.rules.clone()].concat();
        if passage.role == Role::Decision {
            let bars = rules
                .iter()
                .filter(|rule| rule.kind() == RuleKind::Absolute);
            self.apply(bars.copied().map(Idea::Rule).collect());
        }
        if passage.role == Role::Colours {
            rules.sort();
        }
        rules.into_iter().map(Idea::Rule).collect()
    }

    fn teach(&mut self, ideas: &[Idea]) -> Vec<Block> {
        self.taught.teach(ideas, self.at, &self.solution.cards)
    }

    fn apply(&mut self, ideas: Vec<Idea>) {
        self.news.extend(self.taught.apply(ideas));
    }

    /// Puts each lesson before the passage that needs it, or before the list that this goes on.
    fn add_lessons(&mut self, section: &mut [Passage], mut needs: Vec<Vec<Idea>>) {
        for place in (1..section.len()).rev() {
            if section[place].continues_a_list() {
                let later = std::mem::take(&mut needs[place]);
                needs[place - 1].extend(later);
            }
        }
        for (passage, ideas) in section.iter_mut().zip(needs) {
            let lessons = self.teach(&ideas);
            match &mut self.apart {
                _ if lessons.is_empty() => {}
                Some(apart) => apart.extend(lessons),
                None => passage.blocks.insert(0, Block::Aside(lessons)),
            }
        }
    }
}

fn is_criterion(rule: Rule) -> bool {
    matches!(
        rule.kind(),
        RuleKind::Absolute | RuleKind::Completion | RuleKind::Quality
    )
}
