//! Multiple choice, marked by the instructor's key.

use std::collections::BTreeSet;

use crate::document::{
    Article, Block, Message, Section, SolutionStep, Table, Text, code, msg, paragraph,
};
use crate::formats::notation::{means, plain_text};
use crate::formats::{Fault, fault, quoted};
use crate::subject::{
    Dice, Extent, Field, Finding, FindingKind, Form, Hints, Input, Judged, Kind, Marks, NONE,
    Question, Record, Shape, Task, Unsolvable, Value, Weight,
};

const LETTERS: [&str; 8] = ["A", "B", "C", "D", "E", "F", "G", "H"];

static CHOICES: Field = Field::new(
    &["choices", "options"],
    "What there is to choose from.",
    Shape::Texts,
);
static RIGHT: Field = Field::new(
    &["answer", "right"],
    "The letter of the right choice, or those of all the right ones.",
    Shape::Text,
);
static ORDER: Field = Field::new(
    &["order"],
    "`fixed` keeps the choices in this order on every paper of an exam.",
    Shape::Word(&["fixed"], None),
);
static CHOSEN: Field = Field::new(
    &["choice"],
    "The letter of each choice that is right.",
    Shape::Text,
);

pub(super) static KIND: Kind = Kind {
    names: &["choice", "multiple_choice"],
    about: "Choose among the instructor's answers.",
    required: &[&CHOICES, &RIGHT],
    optional: &[&ORDER],
    reply: &[&CHOSEN],
    ..Kind::PLAIN
};

/// Choices, by their places.
type Chosen = BTreeSet<usize>;

pub(super) struct Choice {
    has_text: bool,
    choices: Vec<String>,
    key: String,
    is_fixed: bool,
}

impl Choice {
    pub fn new(question: &Question) -> Option<Choice> {
        let given = &question.parameters;
        Some(Choice {
            has_text: question.text.is_some(),
            choices: given.texts(&CHOICES)?.to_vec(),
            key: given.text(&RIGHT)?.to_owned(),
            is_fixed: given
                .get(&ORDER)
                .is_some_and(|own| *own != Value::Word(NONE)),
        })
    }

    /// Letters, or a choice in its own words, as a web form gives it.
    fn read(&self, text: &str) -> Option<Chosen> {
        let text = plain_text(text);
        let place = |letter: &str| {
            let mut letters = LETTERS.iter().take(self.choices.len());
            letters.position(|own| own.eq_ignore_ascii_case(letter))
        };
        let worded = |text: &str| {
            self.choices
                .iter()
                .position(|own| plain_text(own) == text.trim())
        };
        let words = text.split([' ', ',', ';', '(', ')', '[', ']', '.', '+', '&']);
        let letters = words
            .filter(|word| !word.is_empty() && !means(word, "and"))
            .map(place);
        let both = || {
            let (letter, words) = text.split_once([')', '.', ':', ' '])?;
            place(letter).filter(|&own| Some(own) == worded(words))
        };
        let by_letters = letters
            .collect::<Option<Chosen>>()
            .filter(|all| !all.is_empty());
        by_letters.or_else(|| Some([worded(&text).or_else(both)?].into()))
    }

    fn right(&self) -> Chosen {
        self.read(&self.key).unwrap_or_default()
    }

    fn told(&self, chosen: &Chosen) -> Text {
        let told = |&place: &usize| {
            msg!(
                "own-choice",
                letter = code(LETTERS[place]),
                words = Text::Plain(self.choices[place].clone())
            )
        };
        Text::and(chosen.iter().map(told))
    }

    fn verdict(&self) -> Block {
        paragraph([msg!("own-right", choices = self.told(&self.right()))])
    }
}

fn letters(chosen: &Chosen) -> Value {
    Value::Text(Vec::from_iter(chosen.iter().map(|&place| LETTERS[place])).join(" "))
}

impl Task for Choice {
    fn name(&self) -> Message {
        msg!("own-task-choice")
    }

    fn wording(&self) -> Message {
        match self.right().len() {
            ..=1 => msg!("own-ask-one"),
            _ => msg!("own-ask-several"),
        }
    }

    fn choices(&self) -> Option<Block> {
        let row = |(letter, words): (&str, &String)| vec![code(letter), Text::Plain(words.clone())];
        Some(Block::Table(Table::headless(
            LETTERS.into_iter().zip(&self.choices).map(row),
        )))
    }

    fn arrangements(&self) -> usize {
        self.choices.len()
    }

    fn rearranged(&self, place: usize, dice: &mut Dice) -> Option<Record> {
        let right = self.right();
        let first = right.first().filter(|_| !self.is_fixed)?;
        let mut order = Vec::from_iter(0..self.choices.len());
        dice.shuffle(&mut order);
        let (from, to) = (
            order.iter().position(|own| own == first)?,
            place % order.len(),
        );
        order.swap(from, to);
        let choices = order.iter().map(|&old| self.choices[old].clone());
        let right = (0..order.len()).filter(|&new| right.contains(&order[new]));
        Some(Record(vec![
            (&CHOICES, Value::Texts(choices.collect())),
            (&RIGHT, letters(&right.collect())),
        ]))
    }

    fn form(&self) -> Form {
        let input = Input::new(&CHOSEN, CHOSEN.title(), Extent::Single(msg!("own-none")));
        Form::new(self.wording(), vec![input])
    }

    fn usual_marks(&self) -> Marks {
        Marks::ONE
    }

    fn flaw(&self, number: usize) -> Option<Fault> {
        let distinct = BTreeSet::from_iter(self.choices.iter().map(|own| plain_text(own)));
        let count = self.choices.len();
        if !(2..=LETTERS.len()).contains(&count) || distinct.len() < count || distinct.contains("")
        {
            return Some(fault!("own-choices", number, most = LETTERS.len()));
        }
        let no_key = || {
            (self.right().is_empty()).then(|| fault!("own-key", number, text = quoted(&self.key)))
        };
        super::lacks_text(self.has_text, number).or_else(no_key)
    }

    fn judge(&self, reply: &Record, _: &[Article]) -> Result<Judged, Unsolvable> {
        let given = reply.text(&CHOSEN).map(|text| (text, self.read(text)));
        let wrong = match given {
            Some((_, Some(chosen))) if chosen == self.right() => None,
            Some((_, Some(chosen))) => Some((
                FindingKind::Wrong,
                None,
                msg!("own-wrong", choices = self.told(&chosen)),
            )),
            Some((text, None)) => Some((
                FindingKind::Malformed,
                Some("unclear"),
                msg!("own-unclear", text = quoted(text)),
            )),
            None => Some((FindingKind::Malformed, Some("blank"), msg!("own-none"))),
        };
        let finding = |(kind, problem, heading)| Finding {
            kind,
            article: None,
            players: Vec::new(),
            weight: Weight::Mistake,
            lost: Marks::ONE,
            is_blank: reply.is_blank(),
            problem,
            misconceptions: Vec::new(),
            words: Some(Section::new(heading, vec![self.verdict()])),
        };
        Ok(Judged {
            findings: Vec::from_iter(wrong.map(finding)),
            counted: Marks::ONE,
            ..Judged::default()
        })
    }

    fn key(&self) -> Result<Record, Unsolvable> {
        Ok(Record(vec![(&CHOSEN, letters(&self.right()))]))
    }

    fn solution(&self, _: bool) -> Result<Vec<SolutionStep>, Unsolvable> {
        Ok(vec![vec![self.verdict()].into()])
    }

    fn hints(&self, _: &Record, _: &[Article]) -> Result<Hints, Unsolvable> {
        let none = || vec![paragraph([msg!("own-no-hint")])];
        Ok([none(), none(), vec![self.verdict()]])
    }
}
