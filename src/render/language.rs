//! The languages: one for each folder of `src/locales`.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/locales");

/// The language of last resort, in which every message is first written.
const ENGLISH: &str = "en";

/// Stands on both sides of each argument in a formatted message.
pub(super) const ARGUMENT_MARK: char = '\u{1}';

/// English comes first.
static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let others = (LOCALES.dirs())
        .filter_map(|folder| folder.path().to_str())
        .filter(|&code| code != ENGLISH);
    let unread = |code| Catalogue {
        code,
        messages: OnceLock::new(),
    };
    [ENGLISH].into_iter().chain(others).map(unread).collect()
});

struct Catalogue {
    code: &'static str,
    /// Parsed on first use, so that a run pays only for its own language.
    messages: OnceLock<Messages>,
}

struct Messages {
    bundle: FluentBundle<FluentResource>,
    right_to_left: bool,
    digits: Vec<char>,
    decimal_sign: String,
}

/// A language in which documents can be worded. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Language> {
        (0..CATALOGUES.len()).map(Language)
    }

    /// The language with this code, such as `fa`, in any letter case.
    pub fn find(code: &str) -> Option<Language> {
        Language::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        CATALOGUES[self.0].code
    }

    /// What the language calls itself.
    #[cfg(feature = "web")]
    pub fn name(self) -> String {
        self.format("common-language-name", None)
    }

    pub fn is_right_to_left(self) -> bool {
        self.messages().right_to_left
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
        let messages = self.messages();
        let local = |c: char| {
            let digit = c.to_digit(10).and_then(|d| messages.digits.get(d as usize));
            digit.copied().unwrap_or(c)
        };
        let digits: String = number.chars().map(local).collect();
        digits.replace('.', &messages.decimal_sign)
    }

    /// A message with [`ARGUMENT_MARK`] around each argument. One that this language lacks is
    /// given in English.
    pub(super) fn format(self, id: &str, args: Option<&FluentArgs>) -> String {
        format(&self.messages().bundle, id, args)
            .or_else(|| format(&Language::default().messages().bundle, id, args))
            .unwrap_or_else(|| id.to_owned())
    }

    fn messages(self) -> &'static Messages {
        CATALOGUES[self.0]
            .messages
            .get_or_init(|| load(self.code()))
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

/// Faults in the files are passed over here; the catalogue's test refuses them.
fn load(code: &str) -> Messages {
    let locale: unic_langid::LanguageIdentifier = code.parse().unwrap_or_default();
    let mut bundle = FluentBundle::new_concurrent(vec![locale]);
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(mark_argument));
    let files = LOCALES.get_dir(code).into_iter().flat_map(Dir::files);
    let files = files.filter(|file| file.path().extension().is_some_and(|end| end == "ftl"));
    for source in files.filter_map(|file| file.contents_utf8()) {
        let parsed = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
    }
    let setting = |id| format(&bundle, id, None).unwrap_or_default();
    Messages {
        right_to_left: setting("common-direction") == "rtl",
        digits: setting("common-digits").chars().collect(),
        decimal_sign: setting("common-decimal-sign"),
        bundle,
    }
}

fn format(
    bundle: &FluentBundle<FluentResource>,
    id: &str,
    args: Option<&FluentArgs>,
) -> Option<String> {
    let pattern = bundle.get_message(id)?.value()?;
    let (mut text, mut errors) = (String::new(), Vec::new());
    (bundle.write_pattern(&mut text, pattern, args, &mut errors)).ok()?;
    Some(text)
}

fn mark_argument<M>(value: &FluentValue, _: &M) -> Option<String> {
    match value {
        FluentValue::String(word) => Some(format!("{ARGUMENT_MARK}{word}{ARGUMENT_MARK}")),
        FluentValue::Number(n) => Some(format!("{ARGUMENT_MARK}{}{ARGUMENT_MARK}", n.value)),
        _ => None,
    }
}
