//! The many characters that mean the same thing.

use crate::formats::encoding::is_invisible;

/// Persian letters in alphabetical order, which is not that of their code points.
const PERSIAN: &str = "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی";

#[rustfmt::skip]
const ACCENTED: [(char, &str); 22] = [
    ('a', "àáâãäåāăąæ"), ('c', "çćč"), ('d', "ďđð"), ('e', "èéêëēėęě"), ('g', "ğģ"),
    ('i', "ìíîïīįı"), ('k', "ķ"), ('l', "łļľ"), ('n', "ñńņň"), ('o', "òóôõöøōőœ"), ('r', "ř"),
    ('s', "śşšșß"), ('t', "ţťț"), ('u', "ùúûüūůűų"), ('y', "ýÿ"), ('z', "źżž"),
    ('ا', "آأإٱ"), ('ی', "يىئ"), ('ک', "ك"), ('ه', "ةۀ"), ('و', "ؤ"), ('е', "ё"),
];

/// Those that a keyboard gives, which part items even in text that is kept as it was typed.
pub(crate) const COMMAS: [char; 2] = [',', '،'];
pub(crate) const SEMICOLONS: [char; 2] = [';', '؛'];

pub(in crate::formats) fn is_dash(c: char) -> bool {
    const RARE: &str = "\u{58a}\u{5be}\u{2043}\u{2500}\u{2e3a}\u{2e3b}\u{30fc}\u{fe58}\u{fe63}";
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ff0d}') || RARE.contains(c)
}

/// The ASCII digit or sign that a character stands for, else the character.
pub(in crate::formats) fn plain(c: char) -> char {
    let shifted = |from: char, to: char| char::from_u32(c as u32 - from as u32 + to as u32);
    match c {
        c if c.is_ascii() => c,
        c if is_dash(c) => '-',
        '۰'..='۹' => shifted('۰', '0').unwrap_or(c),
        '٠'..='٩' => shifted('٠', '0').unwrap_or(c),
        '！'..='～' => shifted('！', '!').unwrap_or(c),
        '،' | '٬' | '、' => ',',
        '؛' => ';',
        '٫' => '.',
        '⁄' | '∕' => '/',
        '⟨' | '〈' | '‹' => '<',
        '⟩' | '〉' | '›' => '>',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' | 'ʼ' => '\'',
        c if c.is_whitespace() => ' ',
        c => c,
    }
}

/// Marks that sit on or between letters, and that one typist writes and another leaves out.
pub(super) fn is_ornament(c: char) -> bool {
    is_invisible(c)
        || matches!(c, '\u{200c}' | '\u{200d}' | '\u{300}'..='\u{36f}' | '\u{64b}'..='\u{65f}')
}

/// The Persian letter-stretcher, which serves as a dash between numbers.
pub(in crate::formats) const TATWEEL: char = 'ـ';

fn base_letter(c: char) -> char {
    if c.is_ascii() {
        return c;
    }
    let found = ACCENTED.iter().find(|(_, forms)| forms.contains(c));
    found.map_or(c, |&(base, _)| base)
}

/// Trimmed lower-case text with ASCII digits and signs, and no accents or invisible marks.
pub(crate) fn plain_text(text: &str) -> String {
    let letters = text.chars().flat_map(char::to_lowercase);
    let text: String = (letters.filter(|&c| !is_ornament(c)))
        .map(|c| match c {
            TATWEEL => '-',
            c => base_letter(plain(c)),
        })
        .collect();
    text.trim().to_owned()
}

/// The form in which keys and words are compared: `Total Rounds` is `total_rounds`.
pub(crate) fn key_form(text: &str) -> String {
    let mut form = plain_text(text);
    form.retain(|c| !matches!(c, ' ' | '\t' | '_' | '-' | '.' | '"' | '\''));
    form
}

/// Sorts names as a dictionary would, whatever their case and accents.
pub(crate) fn alphabetical_key(name: &str) -> Vec<u32> {
    let weight = |c: char| match PERSIAN.chars().position(|letter| letter == c) {
        Some(place) => 'ا' as u32 + place as u32,
        None if c == ',' => 0,
        None => c as u32,
    };
    let name = plain_text(name).replace(", ", ",").replace('\'', "");
    name.chars().map(weight).collect()
}
