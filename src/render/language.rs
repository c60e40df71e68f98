//! The languages: one for each folder of `src/locales`.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, File};

use crate::locales;

/// The area that holds any message whose id starts with no area's name.
const COMMON: &str = "common";

/// Stands on both sides of each argument in a formatted message.
pub(super) const ARGUMENT_MARK: char = '\u{1}';

/// English comes first.
static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let unread = |code| Catalogue {
        code,
        areas: OnceLock::new(),
        settings: OnceLock::new(),
    };
    locales::codes().map(unread).collect()
});

struct Catalogue {
    code: &'static str,
    areas: OnceLock<Vec<Area>>,
    settings: OnceLock<Settings>,
}

/// The messages whose ids start with one word, from the files whose names start with it.
struct Area {
    name: &'static str,
    /// Parsed on first use, so that a run pays only for what it says.
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

struct Settings {
    right_to_left: bool,
    digits: Vec<char>,
    decimal_sign: String,
}

/// A language in which documents can be worded. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Language {
    place: usize,
    is_on_site: bool,
}

impl Language {
    pub fn all() -> impl Iterator<Item = Language> {
        (0..CATALOGUES.len()).map(|place| Language {
            place,
            is_on_site: false,
        })
    }

    /// As the site's pages have it. A message that names a command gives way to its `.site`
    /// attribute, and notation takes the language's digits, as the cards beside it do.
    pub fn on_site(self) -> Language {
        Language {
            is_on_site: true,
            ..self
        }
    }

    /// Notation that is written in ASCII, as it is shown.
    pub fn notation(self, ascii: &str) -> String {
        match self.is_on_site {
            true => self.digits(ascii),
            false => ascii.to_owned(),
        }
    }

    /// The language with this code, such as `fa`, in any letter case.
    pub fn find(code: &str) -> Option<Language> {
        Language::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        CATALOGUES[self.place].code
    }

    /// What the language calls itself.
    pub fn name(self) -> String {
        self.format("common-language-name", None)
    }

    pub fn is_right_to_left(self) -> bool {
        self.settings().right_to_left
    }

    /// `ltr` or `rtl`, as HTML spells it.
    pub fn direction(self) -> &'static str {
        if self.is_right_to_left() {
            "rtl"
        } else {
            "ltr"
        }
    }

    /// A number written in ASCII, in this language's digits.
    pub(super) fn digits(self, number: &str) -> String {
        let settings = self.settings();
        let local = |c: char| {
            let digit = c.to_digit(10).and_then(|d| settings.digits.get(d as usize));
            digit.copied().unwrap_or(c)
        };
        let digits: String = number.chars().map(local).collect();
        digits.replace('.', &settings.decimal_sign)
    }

    /// A message with [`ARGUMENT_MARK`] around each argument. One that this language lacks is
    /// given in English.
    pub(super) fn format(self, id: &str, args: Option<&FluentArgs>) -> String {
        (self.own_message(id, args))
            .or_else(|| Language::default().own_message(id, args))
            .unwrap_or_else(|| id.to_owned())
    }

    fn own_message(self, id: &str, args: Option<&FluentArgs>) -> Option<String> {
        let areas = CATALOGUES[self.place].areas.get_or_init(|| {
            let unread = |(name, _)| Area {
                name,
                bundle: OnceLock::new(),
            };
            files(self.code()).map(unread).collect()
        });
        let named = |name| areas.iter().find(|area| area.name == name);
        let area = named(first_word(id)).or_else(|| named(COMMON))?;
        let bundle = area.bundle.get_or_init(|| load(self.code(), area.name));
        let message = bundle.get_message(id)?;
        let for_site = message.get_attribute("site").filter(|_| self.is_on_site);
        let pattern = for_site.map(|own| own.value()).or(message.value())?;
        let (mut text, mut errors) = (String::new(), Vec::new());
        (bundle.write_pattern(&mut text, pattern, args, &mut errors)).ok()?;
        Some(text)
    }

    fn settings(self) -> &'static Settings {
        let setting = |id| self.own_message(id, None).unwrap_or_default();
        CATALOGUES[self.place].settings.get_or_init(|| Settings {
            right_to_left: setting("common-direction") == "rtl",
            digits: setting("common-digits").chars().collect(),
            decimal_sign: setting("common-decimal-sign"),
        })
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

fn first_word(name: &str) -> &str {
    name.split_once('-').map_or(name, |(first, _)| first)
}

/// A language's message files, each with its area.
fn files(code: &str) -> impl Iterator<Item = (&'static str, &'static File<'static>)> {
    let folder = locales::FOLDERS.get_dir(code);
    folder.into_iter().flat_map(Dir::files).filter_map(|file| {
        let name = file.path().file_name()?.to_str()?.strip_suffix(".ftl")?;
        Some((first_word(name), file))
    })
}

/// Faults in the files are passed over here; the catalogue's test refuses them.
fn load(code: &str, area: &str) -> FluentBundle<FluentResource> {
    let locale: unic_langid::LanguageIdentifier = code.parse().unwrap_or_default();
    let mut bundle = FluentBundle::new_concurrent(vec![locale]);
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(mark_argument));
    let own = files(code).filter(|(name, _)| *name == area);
    for source in own.filter_map(|(_, file)| file.contents_utf8()) {
        let parsed = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}

fn mark_argument<M>(value: &FluentValue, _: &M) -> Option<String> {
    match value {
        FluentValue::String(word) => Some(format!("{ARGUMENT_MARK}{word}{ARGUMENT_MARK}")),
        FluentValue::Number(n) => Some(format!("{ARGUMENT_MARK}{}{ARGUMENT_MARK}", n.value)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_message_is_in_the_area_that_its_id_names() {
        for language in Language::all() {
            for (_, file) in files(language.code()) {
                let lines = file.contents_utf8().unwrap().lines();
                let starts = lines.filter(|line| line.starts_with(char::is_alphabetic));
                for (id, _) in starts.filter_map(|line| line.split_once(" =")) {
                    // A message that needs arguments is still found, with their names in it.
                    assert!(
                        language.own_message(id, None).is_some(),
                        "{id} in {:?}",
                        file.path()
                    );
                }
            }
        }
    }
}
