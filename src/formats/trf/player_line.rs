//! The `001` line.

use unicode_width::UnicodeWidthChar;

use super::line::Line;
use super::particulars::background;
use crate::formats::encoding::visible;
use crate::formats::fault::quoted;
use crate::formats::ranking::standard_title;
use crate::formats::{Fault, Reader, Span, fault, notation};
use crate::tournament::{Colour, Defect, MAX_ROUNDS, Player, PlayerId, Round, Score};

pub(super) const NAME_WIDTH: usize = 33;
/// The last column of the name. Writers differ in how they count up to it, and agree after it.
const NAME_END: usize = 47;
/// The columns between the name and the first round's block.
const BEFORE_ROUNDS: usize = 90 - NAME_END;
const BLOCK_WIDTH: usize = 10;

pub(in crate::formats) struct PlayerLine {
    pub player: Player,
    pub number_at: Span,
    pub points: Option<(Score, Span)>,
    pub blocks: Vec<RoundBlock>,
    /// A sex or a date of birth that cannot be read.
    pub unread: Option<Span>,
}

/// One round of one player.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::formats) struct RoundBlock {
    pub opponent: Option<PlayerId>,
    pub colour: Option<Colour>,
    /// In upper case.
    pub result: Option<u8>,
    pub is_blank: bool,
    start: u32,
    length: u8,
}

impl RoundBlock {
    /// A cell of a crosstable in another format.
    pub fn new(
        opponent: Option<PlayerId>,
        colour: Option<Colour>,
        result: Option<u8>,
        span: &Span,
    ) -> RoundBlock {
        RoundBlock {
            opponent,
            colour,
            result,
            is_blank: opponent.is_none() && result.is_none(),
            start: u32::try_from(span.start).unwrap_or(u32::MAX),
            length: u8::try_from(span.len()).unwrap_or(u8::MAX),
        }
    }

    pub fn span(&self) -> Span {
        let start = self.start as usize;
        start..start + usize::from(self.length)
    }
}

/// Why a line cannot be read in one layout.
type Misread = (Span, Box<Fault>);

fn number_column(line: Line<'_>) -> Line<'_> {
    line.columns(4, 9)
}

impl PlayerLine {
    pub(super) fn read(reader: &mut Reader, line: Line<'_>) -> Option<PlayerLine> {
        let number = number_column(line).text;
        let plain = number.parse().ok().map(PlayerId);
        let Some(id) = plain.or_else(|| notation::player_number(number)) else {
            return reader.refuse(&line.span(), fault!("input-trf-number"));
        };
        let mut first_refusal = None;
        for name_end in name_ends(line) {
            match PlayerLine::laid_out(line, id, name_end) {
                Ok(read) => return Some(read),
                Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
            }
        }
        let (span, fault) = first_refusal?;
        reader.refuse(&span, *fault)
    }

    /// Reads the line as if the name ended after `name_end` characters.
    fn laid_out(line: Line<'_>, id: PlayerId, name_end: usize) -> Result<PlayerLine, Misread> {
        let (head, tail) = line.split(name_end);
        let field = |first: usize, last: usize| tail.columns(first - NAME_END, last - NAME_END);
        let shifted = |at: Line<'_>| {
            let is_overlong = !field(48, 48).is_empty()
                && !field(48, 52).text.bytes().all(|b| b.is_ascii_digit());
            match is_overlong {
                true => (
                    head.rest_from(15).start..field(48, 52).span().end,
                    fault!("input-trf-long-name", player = id, most = NAME_WIDTH).into(),
                ),
                false => (at.span(), fault!("input-trf-shifted", player = id).into()),
            }
        };
        let rating = match field(48, 53).text.parse::<u16>() {
            Ok(rating) => Some(rating).filter(|&rating| rating > 0),
            Err(_) => notation::rating(field(48, 53).text).ok_or_else(|| shifted(field(48, 53)))?,
        };
        let points = match field(80, 85) {
            at if at.is_empty() => None,
            at => Some((quick_score(at.text).ok_or_else(|| shifted(at))?, at.span())),
        };
        if !field(86, 90).text.chars().all(char::is_numeric) {
            return Err(shifted(field(86, 90)));
        }
        let title = head.columns(11, 13).text;
        let name = visible(head.rest_from(14).text);
        let (background, unread) = background([head.columns(10, 10), field(54, 56), field(70, 79)]);
        let player = Player {
            background,
            name: Some(name).filter(|name| !name.is_empty()),
            rating,
            title: (!title.is_empty()).then(|| standard_title(title).unwrap_or(title).to_owned()),
            ..Player::numbered(id)
        };
        let blocks = blocks(tail.split(BEFORE_ROUNDS).1, id)?;
        Ok(PlayerLine {
            player,
            number_at: number_column(line).span(),
            points,
            blocks,
            unread,
        })
    }
}

/// Nearly every file writes `3.5`, and a large one has thousands.
fn quick_score(text: &str) -> Option<Score> {
    let usual = || {
        let (whole, tenths) = (text.split_once('.')).filter(|(_, tenths)| tenths.len() == 1)?;
        let (whole, tenths): (u8, u8) = (whole.parse().ok()?, tenths.parse().ok()?);
        let hundredths = i32::from(whole) * 100 + i32::from(tenths) * 10;
        Some(Score::from_hundredths(hundredths))
    };
    usual().or_else(|| notation::score(text))
}

/// After how many characters the name may end: a writer may have counted characters, bytes or
/// the columns of a screen.
fn name_ends(line: Line<'_>) -> Vec<usize> {
    if line.text.is_ascii() {
        return vec![NAME_END];
    }
    let measures: [fn(char) -> usize; 4] = [
        |_| 1,
        char::len_utf8,
        |c| c.width().unwrap_or(0),
        char::len_utf16,
    ];
    let mut ends = Vec::from(measures.map(|measure| {
        let mut width = 0;
        let fits = |&c: &char| {
            width += measure(c);
            width <= NAME_END
        };
        line.text.chars().take_while(fits).count()
    }));
    // With no rounds to go by, a wrong count shows only in where the points end.
    let is_aligned = |&end: &usize| {
        let tail = line.split(end).1;
        let field = |first: usize, last: usize| tail.columns(first - NAME_END, last - NAME_END);
        !field(84, 84).is_empty() && field(85, 85).is_empty() && field(81, 84).text.contains('.')
    };
    ends.sort_by_key(|end| !is_aligned(end));
    ends
}

fn blocks(mut rest: Line<'_>, player: PlayerId) -> Result<Vec<RoundBlock>, Misread> {
    let mut blocks = Vec::with_capacity((rest.text.len() / BLOCK_WIDTH + 1).min(MAX_ROUNDS.into()));
    while !rest.is_empty() {
        let (text, after) = rest.split(BLOCK_WIDTH);
        rest = after;
        if blocks.len() == usize::from(MAX_ROUNDS) {
            return Err((text.span(), Box::new(Defect::TooManyRounds.into())));
        }
        let round = Round::after(blocks.len());
        let refusal = || {
            let fault = fault!("input-trf-block", player, round, text = quoted(text.text));
            (text.trimmed().span(), fault.into())
        };
        blocks.push(block(text).ok_or_else(refusal)?);
    }
    Ok(blocks)
}

/// A blank, the opponent in four columns, and the colour and the result, each after a blank.
fn block(text: Line<'_>) -> Option<RoundBlock> {
    let mut cells = [b' '; BLOCK_WIDTH];
    for (cell, c) in cells.iter_mut().zip(text.text.chars()) {
        *cell = match c {
            c if c.is_ascii() => (c as u8).to_ascii_uppercase(),
            '½' => b'=',
            c => u8::try_from(notation::plain(c)).ok()?.to_ascii_uppercase(),
        };
    }
    let [b' ', a, b, c, d, b' ', colour, b' ', result, b' '] = cells else {
        return None;
    };
    let opponent = match [a, b, c, d].trim_ascii() {
        [] | [b'-'] => 0,
        digits => digits.iter().try_fold(0, |n: u16, d| {
            d.is_ascii_digit().then(|| n * 10 + u16::from(d - b'0'))
        })?,
    };
    let written = text.trimmed();
    Some(RoundBlock {
        opponent: (opponent > 0).then_some(PlayerId(opponent)),
        colour: match colour {
            b'W' => Some(Colour::White),
            b'B' => Some(Colour::Black),
            b'-' | b' ' => None,
            _ => return None,
        },
        result: match result {
            b' ' => None,
            known if b"1=0WDL+-UFHZ?X*".contains(&known) => Some(known),
            _ => return None,
        },
        is_blank: written.is_empty(),
        start: u32::try_from(written.start).ok()?,
        length: u8::try_from(written.text.len()).ok()?,
    })
}
