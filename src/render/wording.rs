//! Turns [`Text`] into the words of one language.

use fluent_bundle::{FluentArgs, FluentValue};

use super::language::ARGUMENT_MARK;
use super::span::{Kind, Link, Span, harmless};
use super::{Language, written};
use crate::document::{Message, Text, Tone};
use crate::tournament::Colour;

impl Language {
    /// The bare words, with no direction marks: for a spreadsheet's cell or a JSON field.
    pub fn plain(self, text: &Text) -> String {
        self.spans(text).into_iter().map(|span| span.text).collect()
    }

    /// The words with the Unicode isolates that they need: for a prompt, a title or an attribute.
    pub fn line(self, text: &Text) -> String {
        if !self.is_right_to_left() {
            return self.plain(text);
        }
        let spans = self.spans(text);
        (spans.iter().map(|span| span.kind.isolate(&span.text))).collect()
    }

    pub(super) fn spans(self, text: &Text) -> Vec<Span<'_>> {
        let mut writer = Writer {
            language: self,
            spans: Vec::new(),
            tone: None,
            link: None,
        };
        writer.text(text);
        writer.spans
    }
}

struct Writer<'a> {
    language: Language,
    spans: Vec<Span<'a>>,
    tone: Option<Tone>,
    link: Option<Link<'a>>,
}

impl<'a> Writer<'a> {
    fn text(&mut self, text: &'a Text) {
        match text {
            Text::Message(message) => self.message(message),
            Text::Number(number) => self.number(&number.to_string()),
            Text::Signed(number) if *number > 0 => self.number(&format!("+{number}")),
            Text::Signed(number) => self.number(&number.to_string()),
            Text::Figure(figure) => self.number(figure),
            Text::Player(player) => self.number(&player.to_string()),
            Text::Score(score) => self.number(&score.to_string()),
            Text::Players(players) => self.list(players, "common-and", |writer, player| {
                writer.number(&player.to_string());
            }),
            Text::Sequence(players) => self.sequence(players),
            Text::Scores(scores) => self.sequence(scores),
            Text::Board(board) => self.pair("common-board", board.players()),
            Text::Pair(players) => self.pair("common-pair", *players),
            Text::Colour(colour) => self.colour(*colour),
            Text::Colours(colours) => self.colours(colours),
            Text::Article(article) => {
                let outer = self.link;
                self.link = outer.or(Some(Link::Rule(*article)));
                self.push(Kind::Notation, article.number);
                self.link = outer;
            }
            Text::Key(_) => {}
            Text::Code(code) => self.push(Kind::Code, code),
            Text::Plain(text) => self.push(Kind::Foreign, text),
            Text::Written(text) if self.language.is_right_to_left() => {
                (written::pieces(text).into_iter()).for_each(|(kind, text)| self.push(kind, text));
            }
            Text::Written(text) => self.push(Kind::Written, text),
            Text::Joined(parts) => parts.iter().for_each(|part| self.text(part)),
            Text::And(items) => self.list(items, "common-and", Writer::text),
            Text::Or(items) => self.list(items, "common-or", Writer::text),
            Text::List(items) => self.list(items, "common-comma", Writer::text),
            Text::Run(parts) => self.run(parts),
            Text::Toned(tone, inner) => {
                let outer = self.tone.replace(*tone);
                self.text(inner);
                self.tone = outer;
            }
            Text::Link(anchor, inner) => self.linked(Link::Anchor(anchor), inner),
            Text::WebLink(address, inner) => self.linked(Link::Web(address), inner),
        }
    }

    fn linked(&mut self, link: Link<'a>, text: &'a Text) {
        let outer = self.link.replace(link);
        self.text(text);
        self.link = outer;
    }

    fn message(&mut self, message: &'a Message) {
        let mut args = FluentArgs::new();
        for (place, (name, value)) in message.args.iter().enumerate() {
            args.set(*name, selector(value, place));
            if let Some(count) = count(value) {
                args.set(format!("{name}_count"), count);
            }
        }
        let formatted = self.language.format(&message.id, Some(&args));
        for (place, piece) in formatted.split(ARGUMENT_MARK).enumerate() {
            if place % 2 == 0 {
                self.push(Kind::Prose, piece);
            } else {
                self.argument(piece, message);
            }
        }
    }

    /// Shows the argument for which [`selector`] gave `piece`.
    fn argument(&mut self, piece: &str, message: &'a Message) {
        let place = piece
            .strip_prefix('@')
            .and_then(|n| n.parse::<usize>().ok());
        match (place.and_then(|place| message.args.get(place)), piece) {
            (Some((_, value)), _) => self.text(value),
            (None, "white") => self.colour(Colour::White),
            (None, "black") => self.colour(Colour::Black),
            (None, number) => self.number(number),
        }
    }

    /// A sign would change sides among right-to-left words, so a signed number is notation.
    fn number(&mut self, ascii: &str) {
        let signed = ascii.starts_with(['+', '-']);
        let kind = if signed { Kind::Notation } else { Kind::Prose };
        self.push(kind, &self.language.digits(ascii));
    }

    fn colour(&mut self, colour: Colour) {
        self.word(match colour {
            Colour::White => "common-white",
            Colour::Black => "common-black",
        });
    }

    fn colours(&mut self, colours: &[Colour]) {
        let letter = |colour: &Colour| match colour {
            Colour::White => self.language.format("common-white-letter", None),
            Colour::Black => self.language.format("common-black-letter", None),
        };
        let letters: Vec<String> = colours.iter().map(letter).collect();
        self.push(Kind::Notation, &letters.join(" "));
    }

    fn pair(&mut self, id: &str, players: [impl ToString; 2]) {
        let [first, second] = players.map(|player| player.to_string());
        self.notation(Kind::Notation, id, [("first", first), ("second", second)]);
    }

    fn sequence(&mut self, items: &[impl ToString]) {
        let separator = self.language.format("common-sequence-separator", None);
        let items: Vec<String> = items.iter().map(ToString::to_string).collect();
        let args = [("items", items.join(&separator))];
        self.notation(Kind::Sequence, "common-sequence", args);
    }

    fn notation<const N: usize>(&mut self, kind: Kind, id: &str, args: [(&str, String); N]) {
        let formatted = self.language.format(id, Some(&FluentArgs::from_iter(args)));
        self.push(
            kind,
            &self
                .language
                .notation(&formatted.replace(ARGUMENT_MARK, "")),
        );
    }

    fn list<T>(&mut self, items: &'a [T], last_joint: &str, write: impl Fn(&mut Self, &'a T)) {
        for (place, item) in items.iter().enumerate() {
            if place > 0 {
                let is_last = place + 1 == items.len();
                self.word(if is_last { last_joint } else { "common-comma" });
            }
            write(self, item);
        }
    }

    fn run(&mut self, parts: &'a [Text]) {
        for (place, part) in parts.iter().filter(|&p| *p != Text::EMPTY).enumerate() {
            if place > 0 {
                self.push(Kind::Prose, " ");
            }
            self.text(part);
        }
    }

    fn word(&mut self, id: &str) {
        self.push(Kind::Prose, &self.language.format(id, None));
    }

    fn push(&mut self, kind: Kind, text: &str) {
        let (text, tone, link) = (harmless(text), self.tone, self.link);
        let continues = |last: &Span| (last.kind, last.tone, last.link) == (kind, tone, link);
        match self.spans.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if kind == Kind::Prose && continues(last) => last.text.push_str(&text),
            _ => self.spans.push(Span {
                text,
                kind,
                tone,
                link,
            }),
        }
    }
}

/// What Fluent is given for an argument: a value that can select, or else the argument's place.
fn selector(value: &Text, place: usize) -> FluentValue<'static> {
    match value {
        // Fluent's numbers are floats, which would round a very large one.
        Text::Number(number) if i32::try_from(*number).is_ok() => (*number).into(),
        Text::Score(score) => (f64::from(score.hundredths()) / 100.0).into(),
        Text::Colour(Colour::White) => "white".into(),
        Text::Colour(Colour::Black) => "black".into(),
        Text::Key(key) => (*key).into(),
        _ => format!("@{place}").into(),
    }
}

fn count(value: &Text) -> Option<usize> {
    match value {
        Text::Players(players) | Text::Sequence(players) => Some(players.len()),
        Text::And(items) | Text::Or(items) | Text::List(items) => Some(items.len()),
        Text::Toned(_, inner) | Text::Link(_, inner) => count(inner),
        _ => None,
    }
}
