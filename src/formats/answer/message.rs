//! Takes an answer out of the chat or the e-mail that it came in.

use std::collections::HashSet;

use super::lines;
use crate::formats::notation::{self, Roster, Stamps, Survey, Token, key_form, means, span_of};
use crate::formats::{Reader, Span, fault};
use crate::tournament::Round;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Body,
    Header,
    Quoted,
    Signature,
}

/// Blanks whatever the student did not write as the answer, with a warning for each part, and keeps
/// every line in its place. It returns the round that an e-mail's subject names.
pub(super) fn unwrap(reader: &mut Reader, roster: &Roster) -> Option<Round> {
    let source = reader.source.clone();
    let survey = Survey {
        source: &source,
        roster,
    };
    let mut lines = lines(&source)?;
    let mut parts = headers(&lines, &source);
    let round = (lines.iter().zip(&parts))
        .filter(|(_, part)| **part == Part::Header)
        .find_map(|(line, _)| subject_round(line, roster));
    let is_header = Vec::from_iter(parts.iter().map(|&part| part == Part::Header));
    let mut blanks: Vec<Span> = Vec::new();
    let is_marked = |line: &Vec<Token>| line.len() > 1 && line[0].is(">");
    let mut quoted = Vec::from_iter(lines.iter().map(is_marked));
    let spans = Vec::from_iter(lines.iter().map(|line| span_of(line)));
    for line in lines.iter_mut().filter(|line| is_marked(line)) {
        let marks = line.iter().take_while(|token| token.is(">")).count();
        blanks.push(span_of(&line[..marks]));
        line.drain(..marks);
    }
    let stamps = Stamps::new(survey, &lines);
    let mut stamped: Vec<(usize, Span, Vec<Token>)> = Vec::new();
    for (at, line) in lines.iter_mut().enumerate() {
        let is_comment = line.first().is_some_and(|first| first.is("#"))
            && line.get(1).and_then(Token::number).is_none();
        if parts[at] == Part::Body
            && !is_comment
            && let Some(stamp) = stamps.find(line)
        {
            let (own, rest) = (line.drain(..)).partition(|t| stamp.contains(&t.span.start));
            *line = rest;
            stamped.push((at, stamp, own));
        }
    }
    let pairs = Vec::from_iter(
        (lines.iter().zip(&parts))
            .map(|(line, &part)| part == Part::Body && has_board(line, survey)),
    );
    // Below the student's own boards, a header begins an earlier letter.
    if let Some(first) = (0..lines.len()).find(|&at| pairs[at] && !quoted[at]) {
        let earlier = (first..lines.len()).find(|&at| parts[at] == Part::Header);
        quoted[earlier.unwrap_or(lines.len())..].fill(true);
        if !completes(&lines, &quoted, survey) {
            for at in (0..lines.len()).filter(|&at| quoted[at]) {
                parts[at] = Part::Quoted;
            }
        }
    }
    mark_signature(&lines, &pairs, &mut parts, survey);
    for (_, stamp, words) in stamped
        .into_iter()
        .filter(|(at, ..)| parts[*at] == Part::Body)
    {
        let text = reader.quote(&stamp);
        let is_harmless = !survey.pairs_entrants(&words) && !notation::may_amend(&words);
        reader.warn(
            &stamp,
            fault!("input-time-passed", text).harmless_if(is_harmless),
        );
        blanks.push(stamp);
    }
    let written = Vec::from_iter((0..lines.len()).filter(|&at| !spans[at].is_empty()));
    for run in written.chunk_by(|&a, &b| parts[a] == parts[b]) {
        let (first, last) = (run[0], run[run.len() - 1]);
        let kind = match parts[first] {
            Part::Body => continue,
            Part::Header => "header",
            Part::Quoted => "quoted",
            Part::Signature => "signature",
        };
        let kind = crate::document::Text::Key(kind);
        let warning = match run.len() {
            1 => fault!("input-mail-line", kind),
            _ => fault!("input-mail-lines", kind, first = first + 1, last = last + 1),
        };
        let is_harmless = run.iter().all(|&at| match is_header[at] {
            true => !is_telling_subject(&lines[at], roster),
            false => !may_answer(&lines[at], parts[at], survey),
        });
        reader.warn(&spans[first], warning.harmless_if(is_harmless));
        blanks.extend(run.iter().map(|&at| spans[at].clone()));
    }
    reader.source = blanked(&source, blanks);
    round
}

fn is_subject(line: &[Token]) -> bool {
    line.first().is_some_and(|key| key.means("mail-subject"))
}

fn subject_round(line: &[Token], roster: &Roster) -> Option<Round> {
    let mut line = is_subject(line).then(|| line.to_vec())?;
    notation::take_results_round(&mut line, roster.asked_round)
        .or_else(|| notation::take_round_label(&mut line))
}

/// Whether a subject has boards, or a round that was not asked for.
fn is_telling_subject(line: &[Token], roster: &Roster) -> bool {
    is_subject(line) && (notation::has_pair(line) || notation::may_amend(line))
        || subject_round(line, roster).is_some_and(|round| Some(round) != roster.asked_round)
}

/// Whether a quoted line may be a part of the answer, or a signature hold an afterthought.
fn may_answer(line: &[Token], part: Part, survey: Survey) -> bool {
    let is_numbered =
        matches!(line, [number, sign, _, ..] if number.number().is_some() && sign.is(":.)"));
    match part {
        Part::Signature => is_numbered || notation::may_amend(line),
        _ => is_numbered || has_board(line, survey),
    }
}

/// Blanks the sentences at the margin of YAML that does not parse with them.
pub(super) fn drop_remarks(reader: &mut Reader, roster: &Roster) {
    let source = reader.source.clone();
    let survey = Survey {
        source: &source,
        roster,
    };
    let is_remark = |line: &&Vec<Token>| {
        let start = span_of(line).start;
        (start == 0 || source[..start].ends_with('\n'))
            && line.first().is_some_and(|first| first.word().is_some())
            && !line
                .iter()
                .any(|token| token.is(":-[]{}") || token.number().is_some())
            && notation::is_remark(line, survey)
    };
    let lines = lines(&source).unwrap_or_default();
    let blanks = Vec::from_iter(lines.iter().filter(is_remark).map(|line| span_of(line)));
    for blank in &blanks {
        let text = reader.quote(blank);
        let is_harmless = notation::is_small_talk(reader.text_at(blank), roster);
        reader.warn(
            blank,
            fault!("input-words-passed", text).harmless_if(is_harmless),
        );
    }
    reader.source = blanked(&source, blanks);
}

/// A row of a table has its players, but no link between them.
fn has_board(line: &[Token], survey: Survey) -> bool {
    let is_row = line.first().and_then(Token::number).is_some() && survey.mentions(line).len() > 2;
    is_row || survey.may_pair(line)
}

/// A part at the start of its line is cut out, so that YAML's keys stay at the margin.
fn blanked(source: &str, mut blanks: Vec<Span>) -> String {
    blanks.sort_by_key(|blank| blank.start);
    let (mut kept, mut from) = (String::new(), 0);
    for blank in blanks {
        kept += &source[from.min(blank.start)..blank.start];
        let has_space = source[blank.end..].starts_with(' ');
        let is_first = kept.is_empty() || kept.ends_with('\n');
        from = from.max(blank.end + usize::from(has_space && is_first));
    }
    kept + &source[from..]
}

/// The lines of e-mail headers, and those that announce a quoted or forwarded letter.
fn headers(lines: &[Vec<Token>], source: &str) -> Vec<Part> {
    let key = |line: &[Token]| {
        let (key, _) = source[span_of(line)].split_once(':')?;
        Some(key_form(
            key.trim_start_matches(['>', '*', ' '])
                .trim_end_matches('*'),
        ))
    };
    let is_field = |line: &Vec<Token>| {
        key(line).is_some_and(|key| means(&key, "mail-field") || means(&key, "mail-subject"))
    };
    // A date alone is a title.
    let is_mail = lines.iter().any(is_field);
    let is_header = |line: &Vec<Token>| {
        let words = String::from_iter(line.iter().filter_map(Token::word));
        let is_attribution = line.last().is_some_and(|last| last.is(":"))
            && line.iter().any(|token| token.means("mail-wrote"))
            && line
                .iter()
                .any(|token| token.is("@") || token.number().is_some());
        is_field(line)
            || is_mail && key(line).is_some_and(|key| means(&key, "mail-date"))
            || is_attribution
            || means(&words, "mail-divider")
    };
    let part = |line| {
        if is_header(line) {
            Part::Header
        } else {
            Part::Body
        }
    };
    lines.iter().map(part).collect()
}

/// Whether the quoted lines are only boards, of players whom the other lines leave out.
fn completes(lines: &[Vec<Token>], quoted: &[bool], survey: Survey) -> bool {
    let of = |wanted: bool| {
        let lines = lines.iter().zip(quoted);
        lines
            .filter(move |(line, is)| **is == wanted && !line.is_empty())
            .map(|(line, _)| line)
    };
    let own: HashSet<_> = of(false).flat_map(|line| survey.mentions(line)).collect();
    let is_new = |line: &Vec<Token>| survey.mentions(line).iter().all(|p| !own.contains(p));
    of(true).all(|line| survey.pairs_entrants(line) && is_new(line))
}

/// From closing words or `--` below the last board, to the end.
fn mark_signature(lines: &[Vec<Token>], pairs: &[bool], parts: &mut [Part], survey: Survey) {
    let body = Vec::from_iter((0..lines.len()).filter(|&at| parts[at] == Part::Body));
    let Some(&first) = body.iter().find(|&&at| pairs[at]) else {
        return;
    };
    // A telephone number is no board, but an afterthought may be.
    let may_matter = |line: &[Token]| {
        let is_pair = |three: &[Token]| survey.pairs_entrants(three) && notation::has_pair(three);
        let line = notation::without_dates(line);
        let is_telephone = line.iter().any(|t| t.is("+") || t.number() > Some(999));
        let is_number = matches!(&line[..], [only] if only.number().is_some()) && !is_telephone;
        let has_bye = line.iter().any(|t| t.means("bye")) && !survey.mentions(&line).is_empty();
        let is_row = matches!(notation::table_row(&line, None, survey), Some(Ok(_)));
        is_number
            || is_row
            || has_bye
            || survey.pairs_entrants(&line)
            || !is_telephone && line.windows(3).any(is_pair)
    };
    let last = (body.iter().copied())
        .rfind(|&at| may_matter(&lines[at]))
        .unwrap_or(first);
    let closes = |line: &[Token]| {
        let is_comment = line.first().is_some_and(|first| first.is("#"));
        let is_dashes = line.len() == 2 && line.iter().all(|token| token.is("-"));
        is_dashes
            || !is_comment
                && survey.entries(line).is_none()
                && line.iter().any(|t| t.means("closing"))
    };
    let below = body
        .iter()
        .skip_while(|&&at| at <= last.max(first) || !closes(&lines[at]));
    for &at in below {
        parts[at] = Part::Signature;
    }
}
