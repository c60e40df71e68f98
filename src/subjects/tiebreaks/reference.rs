//! The rules in our own words, each with an example from one small event.

use std::sync::LazyLock;

use super::code::{Base, Code};
use super::generate::{Contrast, Finder, Recipe};
use super::rules::{Rule, edition_of, rules_of};
use super::standings::{Choices, Standings};
use crate::document::{
    Block, Document, Message, Section, Table, Text, Tone, code, msg, paragraph, section,
};
use crate::formats::notation::{key_form, plain_text, spellings};
use crate::formats::{Options, load_results, quoted};
use crate::subject::{Lookup, RuleEntry};
use crate::tournament::{Edition, TiebreakRules, Tournament};

static EXAMPLE: LazyLock<Option<Tournament>> = LazyLock::new(|| {
    let read = load_results(
        include_bytes!("../../../exercises/examples/club-open.yaml"),
        Options::default(),
        |_, _, _| (),
    );
    read.ok().map(|read| read.value.tournament)
});

/// The rules that have names in `words.txt`.
const NAMED: [(&str, Rule); 6] = [
    ("tiebreak-order", Rule::Order),
    ("direct-encounter", Rule::DirectEncounter),
    ("buchholz", Rule::Buchholz),
    ("sonneborn-berger", Rule::SonnebornBerger),
    ("koya", Rule::Koya),
    ("dummy", Rule::Dummy),
];

impl Rule {
    pub fn summary(self, rules: TiebreakRules) -> Message {
        msg!(
            format!("tiebreak-summary-{}", self.slug()),
            edition = rules.year()
        )
    }

    fn change(self) -> Option<Message> {
        match self {
            _ if !self.is_in(TiebreakRules::Of2024) => Some(msg!("tiebreak-change-new")),
            Rule::Buchholz | Rule::AverageBuchholz | Rule::ForeBuchholz => {
                Some(msg!("tiebreak-change-buchholz"))
            }
            Rule::RoundRobinForfeits => Some(msg!("tiebreak-change-forfeits")),
            Rule::Dummy => Some(msg!("tiebreak-change-dummy")),
            _ => None,
        }
    }

    pub fn family(self, rules: TiebreakRules) -> Message {
        let family = match self {
            _ if self <= Rule::NotAllMet => "order",
            _ if self <= Rule::PairingNumber => "own",
            _ if self <= Rule::Koya => "opponents",
            _ if self <= Rule::OwnRating => "ratings",
            _ if self <= Rule::KoyaLimit => "modifiers",
            _ => "unplayed",
        };
        msg!(
            "tiebreak-family",
            family = Text::Key(family),
            edition = rules.year()
        )
    }

    /// Its code, or one that has its modifier.
    fn code(self) -> Option<Code> {
        let median = |cuts| Code {
            is_median: true,
            ..Code::cut(Base::Buchholz, cuts)
        };
        match self {
            Rule::Order => None,
            Rule::CutOne => Some(Code::cut(Base::Buchholz, 1)),
            Rule::CutTwo => Some(Code::cut(Base::Buchholz, 2)),
            Rule::MedianOne => Some(median(1)),
            Rule::MedianTwo => Some(median(2)),
            Rule::KoyaLimit => Some(Code {
                limit: 1,
                ..Code::plain(Base::Koya)
            }),
            _ => Base::of_rule(self).map(Code::plain),
        }
    }

    /// Those that a number, a code or a name means. A code with a modifier means two.
    pub fn sought(text: &str) -> Vec<Rule> {
        let plain = plain_text(text);
        let plain = spellings("rule")
            .filter_map(|word| plain.strip_prefix(word))
            .min_by_key(|rest| rest.len())
            .unwrap_or(&plain);
        let plain = plain
            .trim()
            .trim_start_matches("c.07")
            .trim_matches([' ', '.']);
        let form = key_form(plain);
        let by_code = || {
            Code::read(plain).ok().map(|own| {
                [own.base.rule()]
                    .into_iter()
                    .chain(own.modifier())
                    .collect()
            })
        };
        let by_name = || {
            let by_slug = Rule::ALL
                .iter()
                .copied()
                .find(|rule| key_form(rule.slug()) == form);
            by_slug.or(NAMED
                .iter()
                .find(|own| spellings(own.0).any(|word| word == form))
                .map(|own| own.1))
        };
        Rule::numbered(plain)
            .or_else(by_name)
            .map(|rule| vec![rule])
            .or_else(by_code)
            .unwrap_or_default()
    }
}

pub(super) fn unknown(text: &str) -> Message {
    let examples = Text::or(["8.1", "BH/C1", "buchholz"].map(code));
    msg!("tiebreak-unknown-rule", text = quoted(text), examples)
}

pub(super) fn reference(
    query: Option<&str>,
    edition: Option<Edition>,
    in_full: bool,
) -> Result<Lookup, Document> {
    let rules = edition.map(rules_of).unwrap_or_default();
    let choices = Choices {
        rules: Some(rules),
        ..Choices::default()
    };
    let example = EXAMPLE
        .as_ref()
        .and_then(|own| Standings::new(own, choices).ok());
    let entry = |rule: Rule| {
        entry(
            rule,
            if rule.is_in(rules) {
                rules
            } else {
                TiebreakRules::Of2026
            },
            example.as_ref(),
        )
    };
    if let Some(query) = query {
        let entries = Vec::from_iter(Rule::sought(query).into_iter().map(entry));
        let document = Vec::from_iter(entries.iter().map(RuleEntry::section)).into();
        return match entries.is_empty() {
            true => Err(unknown(query).into()),
            false => Ok(Lookup {
                document,
                notes: Vec::new(),
                entries,
            }),
        };
    }
    let all = Vec::from_iter(Rule::ALL.iter().copied().filter(|rule| rule.is_in(rules)));
    let mut page = Section::new(
        msg!("tiebreak-rules", edition = rules.year()),
        vec![paragraph([msg!("tiebreak-reference-intro")])],
    );
    let entries = Vec::from_iter(all.iter().copied().map(entry));
    for family in Vec::from_iter(all.iter().zip(&entries)).chunk_by(|a, b| a.1.family == b.1.family)
    {
        let row = |(rule, own): &(&Rule, &RuleEntry)| {
            vec![
                rule.article(rules).into(),
                rule.code().map_or(Text::EMPTY, Text::from),
                own.name.clone().into(),
            ]
        };
        let set_out = |(_, own): &(&Rule, &RuleEntry)| {
            Block::Section(Section::new(own.heading.clone(), own.blocks.clone()).anchored(own.slug))
        };
        page.push(section(
            family[0].1.family.clone(),
            match in_full {
                true => family.iter().map(set_out).collect(),
                false => vec![Block::Table(Table::headless(family.iter().map(row)))],
            },
        ));
    }
    Ok(Lookup {
        document: page.into(),
        notes: Vec::new(),
        entries,
    })
}

fn entry(rule: Rule, rules: TiebreakRules, standings: Option<&Standings>) -> RuleEntry {
    let article = rule.article(rules);
    let spelt = rule.code().map(|code| msg!("tiebreak-spelt", code));
    let mut blocks = vec![paragraph([rule.summary(rules)].into_iter().chain(spelt))];
    blocks.extend(rule.change().map(|change| paragraph([change])));
    let example = standings.and_then(|standings| example(rule, standings));
    if let Some((lead, _, told)) = &example {
        blocks.push(paragraph([lead.clone().toned(Tone::Strong)]));
        blocks.extend(told.iter().cloned());
    }
    RuleEntry {
        slug: article.slug,
        edition: article.edition,
        number: article.number,
        numbers: TiebreakRules::ALL
            .map(|own| (edition_of(own), rule.is_in(own).then_some(article.number)))
            .into(),
        name: article.name(),
        words: None,
        family: rule.family(rules),
        summary: rule.summary(rules),
        detail: None,
        change: rule.change(),
        example: example.map(|(lead, table, _)| (lead, Some(table))),
        heading: article.with_name(),
        blocks,
    }
}

/// What it is an example of, its table, and the whole of it.
fn example(rule: Rule, standings: &Standings) -> Option<(Message, Table, Vec<Block>)> {
    let (solver, recipe) = (&standings.solver, Recipe::of(rule));
    let code = rule
        .code()
        .or(recipe.map(|own| own.code))
        .filter(|own| own.base.rule().is_in(solver.rules))?;
    if !code.has_value() {
        let ranking = solver.ranking(&[Code::plain(Base::Points), code]);
        let mut passes = ranking.steps.iter().flat_map(|step| &step.passes);
        let pass = passes.find(|pass| {
            pass.parts.len() > 1 && (pass.rule() == rule || rule == Rule::DirectEncounter)
        })?;
        return Some((
            msg!("tiebreak-example-group"),
            solver.separate_standings(pass, &[]),
            solver.pass_told(pass, &[]),
        ));
    }
    let finder = recipe
        .filter(|own| matches!(own.contrast, Contrast::Mistake(_)))
        .map(|recipe| Finder { recipe, standings });
    let places = || 0..solver.table.lines.len();
    let is_plain = |&place: &usize| solver.line(place).cells.iter().all(|cell| cell.is_played());
    let telling = places().find(|&place| {
        finder
            .as_ref()
            .is_some_and(|own| own.wrong_value(place).is_some())
    });
    let working = solver.working(telling.or(places().find(is_plain))?, code);
    let lead = msg!(
        "tiebreak-example",
        code,
        player = solver.line(working.place).player,
        rounds = solver.table.rounds
    );
    (!working.terms.is_empty()).then(|| (lead, solver.terms_table(&working), solver.told(&working)))
}
