//! The message files agree with each other and with the code.
//!
//! A message counts as used when its id is a string literal in `src`, when another message refers
//! to it, or when it fits an id built in the call itself: `msg!(format!("rule-name-{slug}"))`.
//! Arguments are compared wherever the id is written in the call. A language may do without a
//! variable that only selects a plural form.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

use super::call_sites::{Call, Scan, scan};
use crate::common::root;

/// What one message asks for.
#[derive(Default)]
struct Needs {
    variables: BTreeSet<String>,
    /// The variables that are shown, or that select by meaning.
    essential: BTreeSet<String>,
    messages: BTreeSet<String>,
}

type Messages = BTreeMap<String, Needs>;

impl Needs {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline, true),
            Expression::Select { selector, variants } => {
                self.inline(selector, !variants.iter().all(is_plural_form));
                for variant in variants {
                    self.pattern(&variant.value);
                }
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>, is_essential: bool) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
                self.essential
                    .extend(is_essential.then(|| id.name.to_owned()));
            }
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name.to_owned());
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            _ => {}
        }
    }
}

fn is_plural_form(variant: &Variant<&str>) -> bool {
    match variant.key {
        VariantKey::Identifier { name } => {
            ["zero", "one", "two", "few", "many", "other"].contains(&name)
        }
        VariantKey::NumberLiteral { .. } => true,
    }
}

fn read_messages(language: &str, source: &str, faults: &mut Vec<String>) -> Messages {
    // Fluent drops such a space, and two words then run together.
    let trailing = source
        .lines()
        .filter(|line| line.ends_with(' ') && !line.trim().is_empty());
    faults.extend(trailing.map(|line| format!("{language}: a space ends `{line}`")));
    let parsed = fluent_syntax::parser::parse(source).unwrap_or_else(|(readable, _)| readable);
    let mut messages = Messages::new();
    for entry in parsed.body {
        match entry {
            Entry::Message(message) => {
                let (id, mut needs) = (message.id.name, Needs::default());
                message.value.inspect(|value| needs.pattern(value));
                if messages.insert(id.to_owned(), needs).is_some() {
                    faults.push(format!("{language}: {id} is defined twice"));
                }
            }
            Entry::Junk { content } => faults.push(format!("{language}: not Fluent: {content}")),
            _ => {}
        }
    }
    messages
}

/// The variables of a message and of those to which it refers.
fn variables<'a>(messages: &'a Messages, id: &str) -> BTreeSet<&'a str> {
    let Some(needs) = messages.get(id) else {
        return BTreeSet::new();
    };
    let inherited = needs.messages.iter().flat_map(|id| variables(messages, id));
    (needs.variables.iter().map(String::as_str).chain(inherited)).collect()
}

/// Whether a format string such as `rule-name-{}` can give `id`.
fn fits(template: &str, id: &str) -> bool {
    let Some((before, hole)) = template.split_once('{') else {
        return template == id;
    };
    let after = hole.split_once('}').map_or("", |(_, after)| after);
    (id.strip_prefix(before)).is_some_and(|rest| (1..=rest.len()).any(|n| fits(after, &rest[n..])))
}

/// How much of a template is spelt out.
fn exactness(template: &str) -> usize {
    template.split(['{', '}']).step_by(2).map(str::len).sum()
}

struct Catalogue {
    languages: BTreeMap<String, Messages>,
    scans: Vec<Scan>,
}

impl Catalogue {
    fn ids(&self) -> BTreeSet<&str> {
        (self
            .languages
            .values()
            .flat_map(Messages::keys)
            .map(String::as_str))
        .collect()
    }

    fn language_faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for id in self.ids() {
            let english = self.languages["en"].get(id);
            for (language, messages) in &self.languages {
                let Some(needs) = messages.get(id) else {
                    faults.push(format!("{language}: {id} is missing"));
                    continue;
                };
                if english.is_some_and(|english| english.essential != needs.essential) {
                    faults.push(format!(
                        "{language}: {id} has other arguments than in English"
                    ));
                }
                let unknown = needs
                    .messages
                    .iter()
                    .filter(|to| !messages.contains_key(*to));
                faults.extend(unknown.map(|to| format!("{language}: {id} refers to unknown {to}")));
            }
        }
        faults
    }

    fn code_faults(&self) -> Vec<String> {
        let ids = self.ids();
        let calls = || self.scans.iter().flat_map(|scan| &scan.calls);
        let templates: BTreeSet<&String> = calls().flat_map(|call| &call.ids).collect();
        // Each message belongs to the template that spells most of its id.
        let mut owned: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        let mut faults = self.mistyped_ids();
        let causes = calls()
            .filter(|call| call.has_remedy)
            .flat_map(|call| &call.ids);
        let remedies = causes.map(|cause| format!("{cause}-fix"));
        let missing = remedies.filter(|remedy| !ids.contains(remedy.as_str()));
        faults.extend(missing.map(|remedy| format!("{remedy} is used but not defined")));
        for &id in &ids {
            // `{}-fix` only adds an ending to the id of another message.
            let has_stem = |template: &str| {
                let stem = template
                    .strip_prefix("{}")
                    .and_then(|end| id.strip_suffix(end));
                stem.is_none_or(|stem| ids.contains(stem))
            };
            let fitting = (templates.iter()).filter(|form| fits(form, id) && has_stem(form));
            match fitting.max_by_key(|template| exactness(template)) {
                Some(template) => owned.entry(template).or_default().push(id),
                None if self.is_mentioned(id) => {}
                None => faults.push(format!("{id} is not used")),
            }
        }
        for (call, template) in calls().flat_map(|call| call.ids.iter().map(move |id| (call, id))) {
            match owned.get(template.as_str()) {
                Some(ids) => faults.extend(self.argument_faults(call, template, ids)),
                None if ids.iter().any(|id| fits(template, id)) => {}
                None => faults.push(format!("{template} is used but not defined")),
            }
        }
        faults
    }

    fn is_mentioned(&self, id: &str) -> bool {
        let mut all_needs = self.languages.values().flat_map(Messages::values);
        self.scans.iter().any(|scan| scan.literals.contains(id))
            || all_needs.any(|needs| needs.messages.contains(id))
    }

    /// In a file that passes ids in variables, a literal that looks like an id must be one.
    fn mistyped_ids(&self) -> Vec<String> {
        let ids = self.ids();
        let area = |id: &str| id.split_once('-').map(|(area, _)| area.to_owned());
        let areas: BTreeSet<String> = ids.iter().filter_map(|id| area(id)).collect();
        let is_id_letter = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        (self.scans.iter())
            .filter(|scan| scan.calls.iter().any(|call| call.ids.is_empty()))
            .flat_map(|scan| &scan.literals)
            .filter(|text| text.chars().all(is_id_letter) && !text.ends_with('-'))
            .filter(|text| area(text).is_some_and(|area| areas.contains(&area)))
            .filter(|text| !ids.contains(text.as_str()))
            .map(|text| format!("{text} is used but not defined"))
            .collect()
    }

    fn argument_faults(&self, call: &Call, template: &str, ids: &[&str]) -> Vec<String> {
        let mut faults = Vec::new();
        let mut unused = call.args.clone();
        for (id, messages) in ids
            .iter()
            .flat_map(|id| self.languages.values().map(move |m| (id, m)))
        {
            for variable in variables(messages, id) {
                let names = [
                    variable,
                    variable.strip_suffix("_count").unwrap_or(variable),
                ];
                match names.into_iter().find(|name| call.args.contains(*name)) {
                    Some(name) => drop(unused.remove(name)),
                    None => faults.push(format!("{id} is not given ${variable}")),
                }
            }
        }
        // A call that chooses between ids may pass what only some of them need.
        if call.ids.len() == 1 {
            faults.extend(
                unused
                    .iter()
                    .map(|name| format!("{template} does not use ${name}")),
            );
        }
        faults
    }
}

/// Every fault of these languages, each given as all its Fluent text, and this Rust source.
fn faults(languages: &[(String, String)], sources: &[String]) -> BTreeSet<String> {
    let mut faults = Vec::new();
    let mut read = |(code, source): &(String, String)| {
        (code.clone(), read_messages(code, source, &mut faults))
    };
    let catalogue = Catalogue {
        languages: languages.iter().map(&mut read).collect(),
        scans: sources.iter().map(|source| scan(source)).collect(),
    };
    faults.extend(catalogue.language_faults());
    faults.extend(catalogue.code_faults());
    faults.into_iter().collect()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
}

/// The text of each file with this extension, at any depth, unit tests aside.
fn texts(path: &Path, extension: &str) -> Vec<String> {
    if path.file_stem().is_some_and(|name| name == "tests") {
        Vec::new()
    } else if path.is_dir() {
        entries(path)
            .flat_map(|path| texts(&path, extension))
            .collect()
    } else if path.extension().is_some_and(|end| end == extension) {
        vec![fs::read_to_string(path).unwrap()]
    } else {
        Vec::new()
    }
}

#[test]
fn no_message_is_missing_unused_or_mismatched() {
    let language = |folder: PathBuf| {
        let code = folder.file_name().unwrap().to_str().unwrap().to_owned();
        (code, texts(&folder, "ftl").join("\n"))
    };
    let languages: Vec<_> = entries(&root().join("src/locales")).map(language).collect();
    let faults = faults(&languages, &texts(&root().join("src"), "rs"));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_kind_of_fault_is_found() {
    let english = "
a-fine = { $who } { $who_count ->
    [one] is
   *[other] are
}
a-built-one = One
a-unused = Unused
a-untranslated = English only
a-differs = { $x }
a-starved = { $x }
a-overfed = Nothing
";
    let persian = "
a-fine = { $who }
a-built-one = One
a-built-one = Again
a-unused = Unused
a-differs = Nothing
a-starved = { $x }
a-overfed = Nothing
";
    let code = r#"
        // msg!("a-unused")
        let quote = '"';
        msg!("a-fine", who = f(msg!("a-untranslated"), x = 1));
        msg!(format!("a-built-{}", slug));
        msg!("a-differs", x = 1);
        msg!("a-starved");
        msg!("a-overfed", y = 2,);
        msg!("a-unknown");
        fault!("a-fine", who = 1);
        let id = "a-mistyped";
        msg!(id);
    "#;
    let languages = [("en".into(), english.into()), ("fa".into(), persian.into())];
    let expected = [
        "a-fine-fix is used but not defined",
        "a-mistyped is used but not defined",
        "a-overfed does not use $y",
        "a-starved is not given $x",
        "a-unknown is used but not defined",
        "a-unused is not used",
        "fa: a-built-one is defined twice",
        "fa: a-differs has other arguments than in English",
        "fa: a-untranslated is missing",
    ];
    assert_eq!(Vec::from_iter(faults(&languages, &[code.into()])), expected);
}

#[test]
fn a_message_that_names_a_command_has_another_wording_for_the_site() {
    let source = |code: &str| texts(&root().join("src/locales").join(code), "ftl").join("\n");
    // Each message's own wording, and that for the site.
    let wordings = |source: &str| {
        let mut all = BTreeMap::new();
        for entry in fluent_syntax::parser::parse(source).unwrap().body {
            if let Entry::Message(message) = entry {
                let for_site = message.attributes.iter().find(|own| own.id.name == "site");
                let for_site = for_site.map(|own| format!("{:?}", own.value));
                all.insert(
                    message.id.name.to_owned(),
                    (format!("{:?}", message.value), for_site),
                );
            }
        }
        all
    };
    let signs = [
        "\"option\"",
        "\"command\"",
        " --",
        "JSON",
        "he command swisstrace",
        "pair command",
    ];
    let names_command = |wording: &str| signs.iter().any(|sign| wording.contains(sign));
    let scans = Vec::from_iter(
        texts(&root().join("src/cli"), "rs")
            .iter()
            .map(|own| scan(own)),
    );
    // The library words these, but only for the terminal or for a file.
    let never_shown = [
        "course-no-exercise-fix",
        "reference-see-list",
        "grade-stamp",
        "verify-not-json",
    ];
    let english = wordings(&source("en"));
    let mut faults = Vec::new();
    for (id, (usual, for_site)) in &english {
        let is_for_terminal = scans.iter().any(|scan| scan.literals.contains(id))
            || never_shown.contains(&id.as_str())
            || id.starts_with("roundchess-");
        if !is_for_terminal && names_command(for_site.as_ref().unwrap_or(usual)) {
            faults.push(format!("{id} names a command"));
        }
    }
    for folder in entries(&root().join("src/locales")) {
        let code = folder.file_name().unwrap().to_str().unwrap();
        for (id, (_, for_site)) in wordings(&source(code)) {
            if for_site.is_some() != english[&id].1.is_some() {
                faults.push(format!("{code}: {id} differs from English in `.site`"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
