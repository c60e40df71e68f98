//! One round's steps, with each lesson and picture where the reader needs it.

use super::citations::{cited, is_general};
use super::idea::Idea;
use super::syllabus::Syllabus;
use super::{occasions, paragraph};
use crate::document::{Block, Text, msg};
use crate::subjects::pairing::explain::{Detail, Passage, Topic, joined, passages};
use crate::subjects::pairing::pictures::{self, BracketFigure, Mistakes};
use crate::subjects::pairing::reference;
use crate::subjects::pairing::rules::{Card, ColourGround, Rule, RuleKind, Strength, cards};
use crate::subjects::pairing::trace::{Event, Step, Trace};
use crate::tournament::PlayerId;

/// A larger field's colours are left to the cards.
const MOST_HISTORIES: usize = 16;
/// The scoregroups of a larger field are left to the cards too.
const MOST_LISTED: usize = 40;

pub(super) struct Solution {
    /// The cards, from which the round can be paired.
    pub problem: Vec<Block>,
    /// The lessons, if they are kept apart from the steps.
    pub lessons: Vec<Block>,
    pub steps: Vec<Block>,
    /// The ideas that settle something for the first time.
    pub news: Vec<Idea>,
}

/// With `lessons_apart` the steps hold no lessons, so that they can be folded away.
pub(super) fn solution(trace: &Trace, syllabus: &mut Syllabus, lessons_apart: bool) -> Solution {
    let deciding = occasions::deciding(&trace.events);
    let reminder = syllabus.reminder(&deciding);
    let mut tutor = Tutor {
        trace,
        cards: cards(&trace.position),
        syllabus,
        apart: lessons_apart.then(Vec::new),
        news: Vec::new(),
    };
    tutor.apply(deciding.into_iter().map(Idea::Rule).collect());

    let figures = pictures::bracket_figures(trace, &Mistakes::default());
    let has_brackets = figures.len() > 1;
    let mut brackets = occasions::by_bracket(&trace.events).zip(figures);
    let mut passages = passages(trace, Detail::Normal);
    // The lessons take the place of the summary of the method.
    passages.retain(|passage| passage.topic != Topic::Method);
    let (mut problem, mut steps) = (Vec::new(), Vec::new());
    for section in passages.chunk_by(|_, next| next.heading.is_none()) {
        let section = section.to_vec();
        match section[0].topic {
            Topic::Cards => problem.extend(tutor.cards(section)),
            Topic::Colours => steps.extend(tutor.colours(section)),
            Topic::Boards => steps.extend(tutor.boards(section, has_brackets)),
            _ => steps.extend(tutor.bracket(section, brackets.next())),
        }
    }
    problem.extend(reminder);
    Solution {
        problem,
        lessons: tutor.apart.unwrap_or_default(),
        steps,
        news: tutor.news,
    }
}

struct Tutor<'a> {
    trace: &'a Trace,
    cards: Vec<Card>,
    syllabus: &'a mut Syllabus,
    apart: Option<Vec<Block>>,
    news: Vec<Idea>,
}

impl Tutor<'_> {
    fn cards(&mut self, mut section: Vec<Passage>) -> Vec<Block> {
        let position = &self.trace.position;
        let known = self.news.len();
        let shown = occasions::on_cards(position, &self.cards);
        let mut ideas = Vec::new();
        for passage in &mut section {
            ideas.extend(self.ideas_in(passage));
            self.drop_repeats(passage);
        }
        // In the order of the reference, which puts each part of a rule after the rule.
        ideas.extend(&shown);
        ideas.sort_by_key(|idea| match idea.topic() {
            Some(reference::Topic::Rule(rule)) => (false, Some(rule)),
            _ => (true, None),
        });
        self.apply(shown);

        let mut blocks = joined(section, 3);
        blocks.extend(self.scoregroups());
        let lessons = self.syllabus.teach(&ideas, position.round, &self.cards);
        blocks.extend((!lessons.is_empty()).then_some(Block::Aside(lessons)));
        let has_new_wish = (self.news[known..].iter()).any(|idea| {
            matches!(
                idea,
                Idea::Preference(Some(Strength::Mild | Strength::Strong))
            )
        });
        if has_new_wish && self.cards.len() <= MOST_HISTORIES {
            let players: Vec<PlayerId> = self.cards.iter().map(|card| card.id).collect();
            let figure = pictures::colours_figure(position, &players, &Mistakes::default());
            blocks.push(Block::Figure(figure));
        }
        blocks
    }

    fn scoregroups(&self) -> Option<Block> {
        let group = |cards: &[Card]| {
            let players = Text::Sequence(cards.iter().map(|card| card.id).collect());
            msg!(
                "article-scoregroup",
                players = players,
                score = cards[0].score
            )
            .into()
        };
        let groups = self.cards.chunk_by(|a, b| a.score == b.score);
        let groups: Vec<Text> = groups.map(group).collect();
        (groups.len() > 1 && self.cards.len() <= MOST_LISTED)
            .then(|| paragraph([msg!("article-scoregroups", groups = Text::And(groups))]))
    }

    fn bracket(
        &mut self,
        mut section: Vec<Passage>,
        drawn: Option<(&[Event], BracketFigure)>,
    ) -> Vec<Block> {
        let events = drawn.as_ref().map_or(&[][..], |drawn| drawn.0);
        let known = self.news.len();
        let shape = occasions::in_bracket(events);
        let mut needs: Vec<Vec<Idea>> = section
            .iter()
            .map(|passage| self.ideas_in(passage))
            .collect();
        needs[0].extend(&shape);
        self.apply(shape);
        let rejects = |passage: &Passage| passage.rules.iter().any(|&rule| is_criterion(rule));
        let first_rejection = (section.iter())
            .position(|passage| passage.topic == Topic::Decision && rejects(passage));
        if let Some(place) = first_rejection {
            needs[place].push(Idea::Rule(Rule::NextCandidate));
        }
        self.add_lessons(&mut section, needs);
        (section.iter_mut().flat_map(|passage| &mut passage.blocks))
            .for_each(|block| self.shorten(block));

        let mut blocks = joined(section, 3);
        let is_novel = self.news.len() > known;
        let worth = |drawn: &BracketFigure| drawn.is_eventful || is_novel && !drawn.is_trivial;
        if let Some(drawn) = drawn.map(|drawn| drawn.1).filter(worth) {
            let key = Text::from(pictures::bracket_key());
            blocks.extend(self.syllabus.is_news(&key).then_some(Block::Paragraph(key)));
            blocks.push(Block::Figure(drawn.figure));
        }
        blocks
    }

    fn colours(&mut self, mut section: Vec<Passage>) -> Vec<Block> {
        let mut needs = Vec::new();
        for passage in &mut section {
            self.redraw_histories(passage);
            needs.push(self.ideas_in(passage));
        }
        self.add_lessons(&mut section, needs);
        joined(section, 3)
    }

    /// Two histories in letters give way to a picture, or to nothing once they teach nothing.
    fn redraw_histories(&self, passage: &mut Passage) {
        let letters = passage
            .blocks
            .iter()
            .position(|block| matches!(block, Block::Indented(_)));
        let (Some(place), &[pair]) = (letters, &passage.pairs[..]) else {
            return;
        };
        let differed = self.trace.events.iter().find_map(|event| match event.step {
            Step::Colours {
                white,
                ground: ColourGround::Alternation { games_ago, .. },
                ..
            } if white == pair[0] => Some(games_ago),
            _ => None,
        });
        let is_first = !self
            .syllabus
            .has_applied(Idea::Rule(Rule::HigherRankedPreference));
        passage.blocks.remove(place);
        if differed.is_some() || is_first {
            let figure = pictures::pair_colours_figure(&self.trace.position, pair, differed);
            passage.blocks.insert(place, Block::Figure(figure));
        }
    }

    fn boards(&mut self, mut section: Vec<Passage>, has_brackets: bool) -> Vec<Block> {
        let needs = section
            .iter()
            .map(|passage| self.ideas_in(passage))
            .collect();
        // The lesson on board order has said what the sentences before the table say.
        for passage in &mut section {
            passage
                .blocks
                .retain(|block| !matches!(block, Block::Paragraph(_)));
        }
        self.add_lessons(&mut section, needs);
        let mut blocks = joined(section, 3);
        if has_brackets {
            let figure = pictures::round_figure(self.trace, &Mistakes::default());
            blocks.push(Block::Figure(figure));
        }
        blocks
    }

    /// The rules that a passage applies or cites. A criterion counts as applied only where it
    /// rejects or forbids something.
    fn ideas_in(&mut self, passage: &Passage) -> Vec<Idea> {
        let applied = passage.rules.iter().filter(|&&rule| !is_criterion(rule));
        self.apply(applied.copied().map(Idea::Rule).collect());
        let mut rules = [cited(&passage.blocks), passage.rules.clone()].concat();
        if passage.topic == Topic::Decision {
            let bars = rules
                .iter()
                .filter(|rule| rule.kind() == RuleKind::Absolute);
            self.apply(bars.copied().map(Idea::Rule).collect());
        }
        if passage.topic == Topic::Colours {
            rules.sort();
        }
        rules.into_iter().map(Idea::Rule).collect()
    }

    fn apply(&mut self, ideas: Vec<Idea>) {
        self.news.extend(self.syllabus.apply(ideas));
    }

    /// Puts each lesson before the passage that needs it, or before the list that this goes on.
    fn add_lessons(&mut self, section: &mut [Passage], mut needs: Vec<Vec<Idea>>) {
        for place in (1..section.len()).rev() {
            if matches!(section[place].blocks.first(), Some(Block::Bullets(_))) {
                let later = std::mem::take(&mut needs[place]);
                needs[place - 1].extend(later);
            }
        }
        for (passage, ideas) in section.iter_mut().zip(needs) {
            let lessons = self
                .syllabus
                .teach(&ideas, self.trace.position.round, &self.cards);
            match &mut self.apart {
                _ if lessons.is_empty() => {}
                Some(apart) => apart.extend(lessons),
                None => passage.blocks.insert(0, Block::Aside(lessons)),
            }
        }
    }

    /// The usual way through the transpositions is spelt out only once.
    fn shorten(&mut self, block: &mut Block) {
        let Block::Paragraph(Text::Message(lead)) = block else {
            return;
        };
        let articles = lead.args.iter().find(|arg| arg.0 == "articles");
        let Some((_, articles)) = articles.filter(|_| lead.id == "explain-transpose") else {
            return;
        };
        let usual = Text::Key("any");
        if lead.args.iter().any(|arg| arg.1 == usual) && !self.syllabus.is_news(&usual) {
            *lead = msg!("article-transposed", articles = articles.clone());
        }
    }

    /// Takes out the general sentences that an earlier round has had.
    fn drop_repeats(&mut self, passage: &mut Passage) {
        passage.blocks.retain_mut(|block| {
            let Block::Paragraph(Text::Run(sentences)) = block else {
                return true;
            };
            sentences.retain(|sentence| !is_general(sentence) || self.syllabus.is_news(sentence));
            !sentences.is_empty()
        });
    }
}

fn is_criterion(rule: Rule) -> bool {
    matches!(
        rule.kind(),
        RuleKind::Absolute | RuleKind::Completion | RuleKind::Quality
    )
}
