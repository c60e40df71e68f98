//! What is wrong with a file, and where.

use std::ops::Range;

use crate::document::{Message, Text, code, msg};

/// Past this many, more faults or warnings only bury the first.
const MAX_SHOWN: usize = 50;
/// How many characters of a line are kept on either side of a fault.
const CONTEXT: usize = 20_000;

/// A range of bytes in the text that a [`Reader`] holds.
pub(crate) type Span = Range<usize>;

/// An error or a warning about a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub place: Option<Box<Place>>,
    pub cause: Message,
    pub remedy: Message,
    /// As a warning about an answer, it casts no doubt on what was answered.
    pub is_harmless: bool,
}

/// `fault!("input-x", a = b)`: the cause is message `input-x` and the remedy `input-x-fix`.
macro_rules! fault {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::formats::Fault::new($crate::document::msg!($id $(, $name $(= $value)?)*))
    };
}
pub(crate) use fault;

impl Fault {
    /// A fault whose remedy is the message named like the cause plus `-fix`.
    pub fn new(cause: Message) -> Fault {
        Fault {
            place: None,
            remedy: super::remedies::remedy(&cause.id),
            cause,
            is_harmless: false,
        }
    }

    /// For a remedy that has arguments.
    pub fn with_remedy(self, remedy: Message) -> Fault {
        Fault { remedy, ..self }
    }

    pub fn harmless_if(self, is_harmless: bool) -> Fault {
        Fault {
            is_harmless,
            ..self
        }
    }

    /// Its remedy lists the keys that would have been understood.
    pub fn with_choices(cause: Message, keys: impl IntoIterator<Item = &'static str>) -> Fault {
        let known = Text::or(keys.into_iter().map(code));
        Fault::new(cause).with_remedy(msg!("exercise-choices", known))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// The line, or the part of a long one around the fault.
    pub excerpt: String,
    /// The faulty characters of `excerpt`.
    pub marked: Range<usize>,
}

impl Place {
    fn of(source: &str, span: &Span) -> Option<Place> {
        let (before, rest) = source.split_at_checked(span.start)?;
        let head = before.rsplit('\n').next()?;
        let rest = rest.split('\n').next()?;
        let marked = rest.get(..span.len()).unwrap_or(rest).trim_end();
        let tail = &rest[marked.len()..];
        let skipped = head
            .char_indices()
            .nth_back(CONTEXT)
            .map_or(0, |(at, _)| at);
        let mut excerpt = String::from(if skipped > 0 { "…" } else { "" });
        excerpt += &head[skipped..];
        let start = excerpt.chars().count();
        excerpt += &shortened(marked, CONTEXT);
        let marked = start..excerpt.chars().count();
        excerpt += &shortened(tail.trim_end(), CONTEXT);
        Some(Place {
            line: before.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: head.chars().count() + 1,
            excerpt,
            marked,
        })
    }
}

fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A piece of a file, as a message quotes it.
pub(crate) fn quoted(text: &str) -> Text {
    Text::Plain(shortened(text.trim(), 60))
}

/// What a file gave, with whatever had to be inferred.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Read<T> {
    pub value: T,
    pub warnings: Vec<Fault>,
}

impl<T> Read<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Read<U> {
        Read {
            value: change(self.value),
            warnings: self.warnings,
        }
    }
}

/// A value, or all of a file's faults in the order of their lines.
pub(crate) type ReadResult<T> = Result<Read<T>, Vec<Fault>>;

/// The text of a file and all that has been found wrong with it. Whatever reads a part of the file
/// reports here and returns `None`, so that reading goes on and every fault is told at once.
#[derive(Debug, Default)]
pub(crate) struct Reader {
    pub(super) source: String,
    faults: FaultList,
    warnings: FaultList,
}

#[derive(Debug, Default)]
struct FaultList {
    shown: Vec<Fault>,
    count: usize,
    hides_doubt: bool,
}

impl FaultList {
    fn add(&mut self, source: &str, span: Option<&Span>, mut fault: Fault) {
        self.count += 1;
        if self.count <= MAX_SHOWN {
            fault.place = span.and_then(|span| Place::of(source, span)).map(Box::new);
            self.shown.push(fault);
        } else {
            self.hides_doubt |= !fault.is_harmless;
        }
    }

    fn into_list(mut self) -> Vec<Fault> {
        let order = |fault: &Fault| fault.place.as_ref().map(|at| (at.line, at.column));
        (self.shown).sort_by_key(|fault| order(fault).unwrap_or((usize::MAX, 0)));
        if self.count > MAX_SHOWN {
            self.shown
                .push(fault!("input-more").harmless_if(!self.hides_doubt));
        }
        self.shown
    }
}

impl Reader {
    pub fn new(source: String) -> Reader {
        Reader {
            source,
            ..Reader::default()
        }
    }

    pub fn fault(&mut self, span: &Span, fault: impl Into<Fault>) {
        self.faults.add(&self.source, Some(span), fault.into());
    }

    pub fn warn(&mut self, span: &Span, warning: Fault) {
        self.warnings.add(&self.source, Some(span), warning);
    }

    /// For what holds of many lines, and is said at the first.
    pub fn warn_once(&mut self, span: &Span, warning: Fault) {
        if !(self.warnings.shown.iter()).any(|said| said.cause.id == warning.cause.id) {
            self.warn(span, warning);
        }
    }

    /// Takes back the warnings of one kind.
    pub(super) fn withdraw(&mut self, id: &str) {
        let FaultList { shown, count, .. } = &mut self.warnings;
        *count -= shown.extract_if(.., |said| said.cause.id == id).count();
    }

    /// A fault that has a place only if `span` is given.
    pub fn fault_near(&mut self, span: Option<&Span>, fault: Fault) {
        self.faults.add(&self.source, span, fault);
    }

    pub fn warn_near(&mut self, span: Option<&Span>, warning: Fault) {
        self.warnings.add(&self.source, span, warning);
    }

    /// Reports a fault in place of a value.
    pub fn refuse<T>(&mut self, span: &Span, fault: impl Into<Fault>) -> Option<T> {
        self.fault(span, fault);
        None
    }

    pub fn fault_count(&self) -> usize {
        self.faults.count
    }

    /// Whether further faults would go unshown, so that reading may as well stop.
    pub fn has_seen_enough(&self) -> bool {
        self.faults.count > MAX_SHOWN
    }

    pub fn whole_text(&self) -> &str {
        &self.source
    }

    pub(super) fn text_at(&self, span: &Span) -> &str {
        self.source.get(span.clone()).unwrap_or_default()
    }

    /// For a fault that only shows once the file has been read.
    pub(super) fn place(&self, span: &Span) -> Option<Box<Place>> {
        Place::of(&self.source, span).map(Box::new)
    }

    /// The text at `span`, for a message.
    pub fn quote(&self, span: &Span) -> Text {
        quoted(self.text_at(span))
    }

    /// The value, if it was read without a fault.
    pub fn conclude<T>(self, value: Option<T>) -> ReadResult<T> {
        match value {
            Some(value) if self.faults.count == 0 => Ok(Read {
                value,
                warnings: self.warnings.into_list(),
            }),
            _ => Err(self.faults.into_list()),
        }
    }
}
