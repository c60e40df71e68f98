//! One request, and the language in which to answer it.

use maud::Markup;

use super::submission::Submission;
use super::{Refusal, Request, Response};
use crate::document::{Article, Block, Message, Text, code, msg};
use crate::formats::notation;
use crate::render::Language;
use crate::render::html::Html;
use crate::subjects::SubjectId;
use crate::tournament::Edition;

pub(super) struct Visit {
    pub language: Language,
    pub form: Submission,
    /// The language of an address that names none.
    usual: Language,
    query: Vec<(String, String)>,
    request: Request,
}

impl Visit {
    pub fn new(mut request: Request) -> Visit {
        let usual = Language::find(request.language).unwrap_or_default();
        let query = form_urlencoded::parse(request.query.as_bytes());
        let query = Vec::from_iter(query.into_owned());
        let named = query.iter().find(|(key, _)| key == "lang");
        let language = named.and_then(|(_, code)| Language::find(code.trim()));
        Visit {
            language: language.unwrap_or(usual),
            form: Submission::new(std::mem::take(&mut request.fields)),
            usual,
            query,
            request,
        }
    }

    pub fn seed(&self) -> u64 {
        self.request.seed
    }

    fn path(&self) -> &str {
        self.request.own_path().unwrap_or_default()
    }

    /// A part of the path, counted from 0.
    pub fn segment(&self, place: usize) -> &str {
        let mut segments = self.path().split('/').skip(1);
        segments.nth(place).unwrap_or_default()
    }

    /// What the form, or else the address, gives for this name.
    pub fn value(&self, name: &str) -> Option<&str> {
        let in_query = || {
            let given = self.query.iter().find(|(key, _)| key == name)?;
            Some(given.1.trim()).filter(|value| !value.is_empty())
        };
        self.form.text(name).or_else(in_query)
    }

    /// A value that may be left out, but must make sense if it is given.
    pub fn parsed<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Refusal> {
        let read = |text: &str| {
            parse(&notation::plain_text(text)).ok_or_else(|| {
                let name = code(name);
                Refusal::bad_input(msg!("web-refused-value", text = quoted(text), name))
            })
        };
        self.value(name).map(read).transpose()
    }

    pub fn edition(&self) -> Result<Option<Edition>, Refusal> {
        self.parsed("rules", SubjectId::any_edition)
    }

    pub fn subject(&self) -> Result<SubjectId, Refusal> {
        Ok(self
            .parsed("subject", |name| SubjectId::named(name).ok())?
            .unwrap_or_default())
    }

    /// Long work asks this between its steps.
    pub fn check_time(&self) -> Result<(), Refusal> {
        match (self.request.is_time_up)() {
            true => Err(Refusal::too_slow()),
            false => Ok(()),
        }
    }

    /// Says how far long work has come, to whoever can show it.
    pub fn progress(&self, done: usize, total: usize) {
        (self.request.on_progress)(done, total);
    }

    /// An address that has no language: of an asset, or of a form that sends its own.
    pub fn under_base(&self, address: &str) -> String {
        format!("{}{address}", self.request.base)
    }

    pub fn redirect(&self, address: &str) -> Response {
        Response {
            status: 303,
            headers: vec![("location", self.link(address))],
            body: Vec::new(),
        }
    }

    /// The address of one of the site's pages, in this visit's language.
    pub fn link(&self, address: &str) -> String {
        match self.language == self.usual {
            true => self.under_base(address),
            false => self.link_in(self.language, address),
        }
    }

    /// An address that names its language, so that it prevails over the one that was last chosen.
    pub fn link_in(&self, language: Language, address: &str) -> String {
        let joint = if address.contains('?') { '&' } else { '?' };
        self.under_base(&format!("{address}{joint}lang={}", language.code()))
    }

    /// This page's own address, without the base or its language. It cannot lead to another site.
    pub fn address(&self) -> String {
        let path = self.path().trim_start_matches(['/', '\\']);
        let pairs = self.request.query.split('&');
        let kept = pairs.filter(|pair| !pair.is_empty() && !pair.starts_with("lang="));
        match kept.collect::<Vec<_>>().join("&") {
            query if query.is_empty() => format!("/{path}"),
            query => format!("/{path}?{query}"),
        }
    }

    /// Words in which each article links to its rule.
    pub fn say(&self, text: impl Into<Text>) -> Markup {
        self.linking(|html| html.text(&text.into()))
    }

    /// Blocks under the page's own title.
    pub fn blocks(&self, blocks: &[Block]) -> Markup {
        self.blocks_below(1, blocks)
    }

    pub fn blocks_below(&self, headings: u8, blocks: &[Block]) -> Markup {
        self.linking(|html| html.below(headings).blocks(blocks))
    }

    /// Words with no links, to stand inside a link or a button.
    pub fn label(&self, text: impl Into<Text>) -> Markup {
        Html::new(self.language.on_site()).text(&text.into())
    }

    /// Words for an attribute or an option.
    pub fn line(&self, text: impl Into<Text>) -> String {
        self.language.on_site().line(&text.into())
    }

    /// A message for a script to complete. Each name stands in it as `{name}`.
    pub fn pattern(&self, message: Message) -> String {
        self.language.on_site().plain(&message.into())
    }

    fn linking(&self, write: impl FnOnce(Html) -> Markup) -> Markup {
        let address = |article: Article| self.link(&rule_address(article.slug, article.edition));
        write(Html::new(self.language.on_site()).linking_rules(&address))
    }
}

/// The place in a [`Visit::pattern`] where a script puts a value.
pub(super) fn slot(name: &str) -> Text {
    Text::Plain(format!("{{{name}}}"))
}

/// As much of a user's text as a message needs to show.
pub(super) fn quoted(text: &str) -> Text {
    Text::Plain(text.chars().take(40).collect())
}

/// A rule that has no editions is found under either.
pub(super) fn rule_address(slug: &str, edition: Option<Edition>) -> String {
    format!("/rules/{}/{slug}", edition.unwrap_or_default())
}

/// What an address adds for a subject other than the usual one.
pub(super) fn subject_part(subject: SubjectId) -> String {
    String::from_iter(
        (subject != SubjectId::default()).then(|| format!("&subject={}", subject.key())),
    )
}
