//! From bytes to text, however it was saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, ISO_8859_2, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1252, WINDOWS_1256,
};

use super::{Fault, MAX_FILE_BYTES, Reader, fault};
use crate::document::{Text, code, msg};

/// Room for a line for each player in each round of the largest tournament.
const MAX_LINES: usize = 1_100_000;

/// An encoding is guessed from so many bytes of the lines that are not ASCII.
const SAMPLE_BYTES: usize = 64 << 10;
// As the Windows encodings have them.
const HALF: u8 = 0xbd;
const PERSIAN_COMMA: u8 = 0xa1;

/// A reader of the file's text, with `\n` for every line end and no control codes but tabs.
pub(crate) fn open(bytes: &[u8]) -> Result<Reader, Vec<Fault>> {
    check_size(bytes)?;
    if let Some(kind) = document_kind(bytes) {
        return Err(not_text(kind));
    }
    let (text, guess) = decode(bytes);
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    check_size(text.as_bytes())?;
    if text.contains('\0') {
        return Err(not_text("other"));
    }
    let text = unfenced(plain_lines(text.trim_start_matches('\u{feff}')));
    check_size(text.as_bytes())?;
    if text.len() > MAX_LINES && text.bytes().filter(|&byte| byte == b'\n').count() > MAX_LINES {
        return Err(vec![fault!("input-too-many-lines", most = MAX_LINES)]);
    }
    if text.chars().all(|c| c.is_whitespace() || is_invisible(c)) {
        return Err(vec![fault!("input-empty")]);
    }
    let mut reader = Reader::new(text);
    if let Some(encoding) = guess {
        let warning = fault!("input-encoding-guessed", encoding = code(encoding.name()));
        // A wrong accent changes no answer, but a wrong script may hide a word.
        reader.warn_near(None, warning.harmless_if(encoding == WINDOWS_1252));
    }
    Ok(reader)
}

fn not_text(kind: &'static str) -> Vec<Fault> {
    let remedy = msg!("input-not-text-fix", kind = Text::Key(kind));
    vec![fault!("input-not-text", kind = Text::Key(kind)).with_remedy(remedy)]
}

/// Decoding can make a text larger, so the limit holds at each step.
pub(super) fn check_size(bytes: &[u8]) -> Result<(), Vec<Fault>> {
    match bytes.len() {
        ..=MAX_FILE_BYTES => Ok(()),
        _ => Err(vec![fault!("input-too-large", most = MAX_FILE_BYTES >> 20)]),
    }
}

fn document_kind(bytes: &[u8]) -> Option<&'static str> {
    let signatures: [(&[u8], _); 6] = [
        (b"PK\x03\x04", "office"),
        (b"\xd0\xcf\x11\xe0", "office"),
        (b"{\\rtf", "office"),
        (b"%PDF", "picture"),
        (b"\x89PNG", "picture"),
        (b"\xff\xd8\xff", "picture"),
    ];
    (signatures.into_iter()).find_map(|(start, kind)| bytes.starts_with(start).then_some(kind))
}

/// The text, and the old encoding that had to be guessed for it, if any.
fn decode(bytes: &[u8]) -> (String, Option<&'static Encoding>) {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    if let Some(encoding) = marked.or_else(|| unmarked_utf16(bytes)) {
        return (encoding.decode(bytes).0.into_owned(), None);
    }
    match std::str::from_utf8(bytes) {
        Ok(text) => (text.to_owned(), None),
        Err(_) => {
            let encoding = code_page(bytes);
            (encoding.decode(bytes).0.into_owned(), Some(encoding))
        }
    }
}

/// In UTF-16, every space and line end has a zero byte, always on the same side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = || bytes.chunks_exact(2).take(500);
    let count = |zero: usize| units().filter(|u| u[zero] == 0 && u[1 - zero] != 0).count();
    let (little, big) = (count(1), count(0));
    match little.max(big) * 8 > units().count() {
        true if little > big => Some(UTF_16LE),
        true => Some(UTF_16BE),
        false => None,
    }
}

fn code_page(bytes: &[u8]) -> &'static Encoding {
    let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let telling = lines.filter(|line| !line.is_ascii()).flatten().copied();
    let mut sample = Vec::from_iter(telling.take(SAMPLE_BYTES));
    // A crosstable has far more draws than accents, and the detector knows no `w½`.
    sample.dedup_by(|byte, before| *byte == HALF && before.is_ascii());
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    let guess = detector.guess(None, Utf8Detection::Deny);
    // It takes a word or two of any script for Latin, but accents stand beside ASCII letters.
    let is_accent = |two: &[u8]| !two.is_ascii() && two.iter().any(u8::is_ascii_alphabetic);
    let is_latin = [WINDOWS_1250, WINDOWS_1252, ISO_8859_2].contains(&guess);
    let is_persian = |&byte: &u8| byte == PERSIAN_COMMA || byte >= 0xc0;
    match is_latin && sample.iter().any(is_persian) && !sample.windows(2).any(is_accent) {
        true => WINDOWS_1256,
        false => guess,
    }
}

fn plain_lines(text: &str) -> String {
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n' | b'\r' | b'\t');
    if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        let mut pieces = text.split('\r');
        let first = pieces.next().unwrap_or_default().to_owned();
        return pieces.fold(first, |all, piece| {
            all + "\n" + piece.strip_prefix('\n').unwrap_or(piece)
        });
    }
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            '\r' if chars.as_str().starts_with('\n') => {}
            '\u{1b}' => match after_colour_code(chars.as_str()) {
                Some(rest) => chars = rest.chars(),
                None => plain.push(harmless(c)),
            },
            '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\n' | '\t' => plain.push(c),
            c if c.is_whitespace() => plain.push(' '),
            c => plain.push(harmless(c)),
        }
    }
    plain
}

/// Text that was saved from a terminal may still have its colours: an escape, then `[1;32m`.
fn after_colour_code(text: &str) -> Option<&str> {
    let code = text.strip_prefix('[')?;
    code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';')
        .strip_prefix('m')
}

/// Text that was copied from a chat may stand between two lines of backticks.
fn unfenced(text: String) -> String {
    let inside = || {
        let fenced = text.trim().strip_prefix("```")?.strip_suffix("```")?;
        let (_, inside) = fenced.split_once('\n')?;
        let lines_above = text.split("```").next()?.matches('\n').count() + 1;
        Some("\n".repeat(lines_above) + inside)
    };
    inside().unwrap_or(text)
}

/// A control code could steer the terminal, so it becomes the replacement character.
pub(super) fn harmless(c: char) -> char {
    match c {
        '\n' | '\t' => c,
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    }
}

/// Direction marks and the like. The joiners are not among them: Persian spelling needs those.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// Typed text without its invisible marks. A joiner is kept only where it follows a character that
/// it can shape.
pub(super) fn visible(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    let mut kept = String::with_capacity(text.len());
    for c in text.chars().filter(|&c| !is_invisible(c)) {
        let shapes = || kept.ends_with(|last: char| !last.is_ascii() && !last.is_numeric());
        if !matches!(c, '\u{200c}' | '\u{200d}') || shapes() {
            kept.push(c);
        }
    }
    kept
}
