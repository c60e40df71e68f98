//! An answer in plain text: headings, then a board on each line.

use std::collections::HashSet;

use super::{BareAnswer, Origin};
use crate::document::{code, msg};
use crate::formats::notation::{
    self, Extent, Header, Roster, Survey, Table, Token, key_form, means, span_of,
};
use crate::formats::{Fault, Reader, Span, fault, quoted};
use crate::tournament::{PlayerId, Round};

/// What the lines so far have given.
struct Lines<'a> {
    reader: &'a mut Reader,
    survey: Survey<'a>,
    origin: Origin,
    answer: BareAnswer,
    boards: Vec<Vec<Token>>,
    /// Those of `boards` that begin with `#`, which may be struck out.
    hashed: Vec<usize>,
    header: Header,
    table: Option<Table>,
    titles: Vec<Vec<Token>>,
    remarks: Vec<Vec<Token>>,
    unread_round: Option<Span>,
    /// The round that follows the one which a heading says was played, and the warning.
    implied_round: Option<(Round, Span, Fault)>,
}

pub(super) fn from_text(reader: &mut Reader, roster: &Roster, origin: Origin) -> BareAnswer {
    let source = reader.source.clone();
    let mut lines = Lines {
        reader,
        survey: Survey {
            source: &source,
            roster,
        },
        origin,
        answer: BareAnswer::default(),
        boards: Vec::new(),
        hashed: Vec::new(),
        header: Header::default(),
        table: None,
        titles: Vec::new(),
        remarks: Vec::new(),
        unread_round: None,
        implied_round: None,
    };
    let (mut start, mut seen) = (0, 0);
    for whole in source.split_inclusive('\n') {
        let at = start;
        start += whole.len();
        let line = notation::without_comment(whole);
        if lines.take_key(line, at) {
            continue;
        }
        let Some(words) = lines.reader.tokenise(whole.trim_end(), at, seen) else {
            break;
        };
        seen += words.len();
        lines.take(words, at..at + line.len());
    }
    lines.finish()
}

impl Lines<'_> {
    /// Whether the line is `key: value` and no part of the pairing.
    fn take_key(&mut self, line: &str, start: usize) -> bool {
        let (key, value) = line.split_once(':').unwrap_or_default();
        if means(&key_form(key), "key-student") {
            self.answer.student = Some(value.trim().to_owned()).filter(|name| !name.is_empty());
        } else if let Some(meant) = misspelt_key(key) {
            let remedy = msg!("input-key-misspelt-fix", meant = code(meant));
            let fault = fault!("input-key-misspelt", key = quoted(key)).with_remedy(remedy);
            self.reader.fault(&(start..start + key.len()), fault);
        } else {
            return means(&key_form(key), "not-playing");
        }
        true
    }

    /// Takes a line whose comment, if it is one, lies beyond `span`.
    fn take(&mut self, mut words: Vec<Token>, span: Span) {
        if let Some(boards) = notation::labelled_boards(&words, self.survey) {
            self.hashed
                .extend(span.is_empty().then_some(self.boards.len()));
            return self.boards.push(boards);
        }
        if span.is_empty() {
            return self.take_comment(&words);
        }
        words.retain(|token| token.span.start < span.end);
        if self.boards.is_empty() {
            self.take_round(&mut words, &span);
        }
        if words.is_empty() || self.boards.is_empty() && self.take_header(&words) {
            return;
        }
        match notation::table_row(&words, self.table.as_ref(), self.survey) {
            _ if self.repeats_bye(&words) => {}
            Some(Ok(board)) => self.boards.push(board),
            Some(Err(fault)) => self.reader.fault(&span, fault),
            None => self.take_words(words),
        }
    }

    fn take_comment(&mut self, line: &[Token]) {
        let Some((_, words)) = line.split_first() else {
            return;
        };
        let is_label = words
            .first()
            .is_some_and(|first| first.span.start == line[0].span.end);
        let is_header =
            self.boards.is_empty() && notation::Table::of(words, self.survey.source).is_some();
        if is_header {
            self.take_header(words);
        } else if is_label
            && let Some(Ok(row)) = notation::table_row(words, self.table.as_ref(), self.survey)
        {
            self.hashed.push(self.boards.len());
            self.boards.push(row);
        } else if self.survey.is_pairing(words) || is_label && words[0].number().is_some() {
            self.warn_of_comment(line);
        }
    }

    fn warn_of_comment(&mut self, line: &[Token]) {
        let text = self.reader.quote(&span_of(line));
        self.reader
            .warn(&span_of(line), fault!("input-comment-passed", text));
    }

    fn take_round(&mut self, words: &mut Vec<Token>, span: &Span) {
        let has_results = words.iter().any(|word| word.means("round-results"));
        let asked = self.survey.roster.asked_round;
        if let Some(round) = notation::take_results_round(words, asked) {
            let text = self.reader.quote(span);
            let warning = fault!("input-round-doubted", text, round);
            self.implied_round = Some((round, span.clone(), warning));
        } else if let Some(round) = notation::take_round_label(words) {
            if notation::take_played_round(words).is_none() && has_results {
                let text = self.reader.quote(span);
                let warning = fault!("input-round-doubted", text, round);
                self.reader
                    .warn(span, warning.harmless_if(asked == Some(round)));
            }
            let earlier = self.answer.round.replace(round);
            if earlier.is_some_and(|earlier| earlier != round) {
                self.reader.fault(span, fault!("input-two-rounds"));
            }
        } else if let Some(round) = notation::take_played_round(words) {
            let text = self.reader.quote(span);
            let warning = fault!("input-round-implied", text, round);
            self.implied_round = Some((round, span.clone(), warning));
        } else if notation::speaks_of_round(words) && !words.iter().any(notation::is_courtesy) {
            self.unread_round = Some(span.clone());
        }
    }

    fn take_header(&mut self, words: &[Token]) -> bool {
        let (header, table) = (Header::of(words), Table::of(words, self.survey.source));
        let is_header = header.is_some() || table.is_some();
        if is_header {
            (self.header, self.table) = (Header::from_columns(words), table);
        }
        is_header
    }

    /// Below its table, `pair` says again in a sentence who has the bye.
    fn repeats_bye(&self, words: &[Token]) -> bool {
        let has_bye = |line: &[Token]| line.iter().any(|token| token.means("bye"));
        let players = |line: &[Token]| HashSet::<PlayerId>::from_iter(self.survey.mentions(line));
        let is_same = |last: &Vec<Token>| has_bye(last) && players(last) == players(words);
        self.table.is_some() && has_bye(words) && self.boards.last().is_some_and(is_same)
    }

    fn take_words(&mut self, mut words: Vec<Token>) {
        let survey = self.survey;
        if self.origin == Origin::File
            && let Some(boards) = notation::boards_among_words(&words, survey)
        {
            let after = words.split_off(boards.end);
            let before = Vec::from_iter(words.drain(..boards.start));
            let says_more = |part: &Vec<Token>| {
                !part
                    .iter()
                    .all(|t| t.is("!*`.,:") || t.means("key-pairings"))
            };
            self.remarks
                .extend([before, after].into_iter().filter(says_more));
            return self.boards.push(words);
        }
        let is_first = self.boards.is_empty();
        let is_greeting = self.origin == Origin::File && words.iter().any(notation::is_courtesy);
        let is_remark = match is_first {
            _ if self.origin == Origin::Form => false,
            true => notation::is_remark(&words, survey),
            false => notation::is_afterword(&words, survey),
        };
        if is_first && !is_greeting && notation::is_heading(&words, survey.roster) {
            self.header.is_numbered |= notation::counts_boards(&words);
            self.titles.push(words);
        } else if is_remark {
            self.remarks.push(words);
        } else {
            self.boards.push(words);
        }
    }

    /// A board after `#` is a comment if a line without one places all of its players again.
    fn drop_struck_out(&mut self) {
        let players = |line: &[Token]| self.survey.entries(line).unwrap_or_default().concat();
        let is_hashed = |at: &usize| self.hashed.binary_search(at).is_ok();
        let plain = (0..self.boards.len()).filter(|at| !is_hashed(at));
        let placed: HashSet<PlayerId> = plain.flat_map(|at| players(&self.boards[at])).collect();
        let is_struck = |at: &usize| {
            players(&self.boards[*at])
                .iter()
                .all(|p| placed.contains(p))
        };
        for at in Vec::from_iter(self.hashed.iter().copied().filter(is_struck)) {
            let line = std::mem::take(&mut self.boards[at]);
            self.warn_of_comment(&line);
        }
        self.boards.retain(|line| !line.is_empty());
    }

    /// A name alone is a bye, unless it ends an answer that has no use for one.
    fn drop_signature(&mut self) {
        let Some((last, others)) = self.boards.split_last() else {
            return;
        };
        let survey = self.survey;
        let is_name =
            last.iter().all(|t| t.word().is_some() || t.is(",.-")) && !survey.is_pairing(last);
        let [signer] = survey.mentions(last)[..] else {
            return;
        };
        let is_placed = others
            .iter()
            .any(|line| survey.mentions(line).contains(&signer));
        let shows_it =
            |line: &Vec<Token>| notation::has_pair(line) || line.iter().any(|t| t.means("bye"));
        if is_name && survey.entries(last).is_some() && is_placed && others.iter().any(shows_it) {
            self.remarks.extend(self.boards.pop());
        }
    }

    fn finish(mut self) -> BareAnswer {
        self.drop_struck_out();
        if self.origin == Origin::File {
            self.drop_signature();
        }
        let (reader, roster, mut answer) = (self.reader, self.survey.roster, self.answer);
        if let Some((round, span, warning)) = self.implied_round.filter(|_| answer.round.is_none())
        {
            reader.warn(
                &span,
                warning.harmless_if(roster.asked_round == Some(round)),
            );
            answer.round = Some(round);
        }
        if let Some(span) = self.unread_round.filter(|_| answer.round.is_none()) {
            let text = reader.quote(&span);
            reader.fault(&span, fault!("input-round-unread", text));
        }
        if self.boards.is_empty() && reader.fault_count() == 0 {
            reader.fault_near(None, fault!("input-no-pairings"));
        }
        let ended = |mut line: Vec<Token>| {
            line.push(Token::line_end(span_of(&line).end));
            line
        };
        let tokens = self.boards.into_iter().flat_map(ended).collect();
        let pairing = reader.attempt_from(tokens, roster, Extent::Table(self.header));
        if reader.fault_count() == 0 {
            reader.doubt_titles(&self.titles, &pairing, roster);
            reader.doubt_remarks(&self.remarks, &pairing, roster);
        }
        answer.pairing = Some(pairing);
        answer
    }
}

/// A slip in one of the keys of plain text would otherwise pass for a title.
fn misspelt_key(key: &str) -> Option<&'static str> {
    let form = key_form(Some(key).filter(|key| key.len() < 20)?);
    let is_word = form.chars().all(char::is_alphabetic);
    let is_near = |known: &&str| is_word && strsim::damerau_levenshtein(&form, known) == 1;
    ["student", "round"].into_iter().find(is_near)
}
