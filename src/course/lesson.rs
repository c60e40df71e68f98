//! A lesson, to read or to print.

use super::question::Statement;
use super::syllabus::{BuiltIn, course_file, lessons};
use crate::document::{
    Block, Message, Section, Text, Tone, bullets, code, msg, paragraph, section,
};
use crate::exercise::{Exercise, read_exercise};
use crate::formats::Options;
use crate::subject::{LessonPlan, Shown, Topic, Unmarkable};
use crate::subjects::SubjectId;
use crate::tournament::Edition;

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub plan: &'static LessonPlan,
    /// Counted from 1.
    pub number: usize,
    pub subject: SubjectId,
    pub edition: Edition,
    /// It is never empty.
    pub entries: Vec<BuiltIn>,
}

impl Lesson {
    /// "Lesson 5: Who has White".
    pub fn title(&self) -> Message {
        let name = msg!(format!("lesson-name-{}", self.plan.id));
        msg!("lesson-numbered", number = self.number, name)
    }

    pub fn topics(&self) -> Vec<Topic> {
        let all = self.subject.topics(self.edition);
        let topic = |slug: &&str| all.iter().find(|own| own.slug == *slug).cloned();
        self.plan.teaches.iter().filter_map(topic).collect()
    }

    /// `None` would be a fault in the built-in file, which the tests rule out.
    pub fn example(&self) -> Option<Exercise> {
        let (subject, edition) = (self.subject, self.edition);
        let (_, source) = course_file(subject.syllabus().examples, self.plan.id, subject, edition)?;
        let options = Options {
            rules: subject.has_editions().then_some(edition),
            ..Options::default()
        };
        Some(read_exercise(source, options).ok()?.value)
    }

    /// The idea, the method, a worked example and the usual slip.
    pub fn section(&self) -> Result<Section, Unmarkable> {
        let (id, edition) = (self.plan.id, self.subject.year(self.edition));
        let step = |number| msg!(format!("lesson-step-{id}-{number}"), edition).into();
        let rule = |own: Topic| {
            Text::run([
                msg!("lesson-rule", rule = own.name).toned(Tone::Strong),
                own.summary.into(),
            ])
        };
        let rules = self.topics().into_iter().filter(Topic::is_rule).map(rule);
        let why = [
            msg!("lesson-why").toned(Tone::Strong),
            msg!(format!("lesson-why-{id}")).into(),
        ];
        let slip = paragraph([msg!(format!("lesson-slip-{id}"))]);
        let blocks = vec![
            paragraph([msg!(format!("lesson-idea-{id}"), edition)]),
            paragraph(why),
            section(
                msg!("lesson-method"),
                vec![Block::Numbered((1..=self.plan.steps).map(step).collect())],
            ),
            section(
                msg!("lesson-rules"),
                [bullets(rules)]
                    .into_iter()
                    .chain(self.family_so_far())
                    .collect(),
            ),
            section(msg!("lesson-example"), self.worked()?),
            section(msg!("lesson-slip"), vec![slip]),
        ];
        Ok(Section::new(self.title(), blocks).anchored(id))
    }

    /// Where its chief rule stands among those of its family that earlier lessons have taught.
    fn family_so_far(&self) -> Option<Block> {
        let own = self.topics();
        let family = own.first().filter(|chief| !chief.is_basic)?.family.clone();
        let earlier = lessons(self.subject, self.edition)
            .into_iter()
            .take(self.number);
        let taught = Vec::from_iter(earlier.flat_map(|lesson| lesson.plan.teaches));
        let mut rules = self.subject.topics(self.edition);
        rules.retain(|rule| rule.family == family && taught.contains(&&rule.slug));
        let is_earlier = |rule: &Topic| !self.plan.teaches.contains(&rule.slug);
        let names = Text::and(rules.iter().map(|rule| rule.name.clone()));
        (rules.iter().any(is_earlier))
            .then(|| paragraph([msg!("lesson-so-far", family, rules = names)]))
    }

    fn worked(&self) -> Result<Vec<Block>, Unmarkable> {
        let (mut blocks, topics) = (Vec::new(), self.topics());
        let topics = Vec::from_iter(topics.iter().map(|own| own.slug));
        let shown = Shown {
            is_bare: true,
            is_on_paper: false,
        };
        for posed in self.example().map_or(Ok(Vec::new()), |own| own.pose())? {
            blocks.push(Block::Paragraph(posed.situation.terms()));
            blocks.extend(posed.situation.tables(shown));
            blocks.extend(posed.task.example(&topics)?);
        }
        Ok(blocks)
    }

    /// With its exercises named, or else set out in full.
    pub fn handout(&self, has_exercises: bool) -> Result<Section, Unmarkable> {
        let (mut whole, mut blocks) = (self.section()?, Vec::new());
        for exercise in self
            .entries
            .iter()
            .filter(|_| has_exercises)
            .filter_map(BuiltIn::exercise)
        {
            let statement = Statement::new(&exercise, &exercise.pose()?);
            blocks.push(Block::Together(vec![Block::Section(statement.section())]));
        }
        let named =
            |own: &BuiltIn| msg!("lesson-exercise", title = own.title(), id = code(&own.id));
        blocks.extend((!has_exercises).then(|| bullets(self.entries.iter().map(named))));
        whole.section(msg!("lesson-exercises"), blocks);
        Ok(whole)
    }
}
