//! Every line but the players'.

use std::ops::RangeInclusive;

use super::line::Line;
use super::open_games::OpenGames;
use super::particulars::ParticularLines;
use super::scoring::ScoringLines;
use super::system::SystemLines;
use crate::document::{Text, msg};
use crate::formats::encoding::visible;
use crate::formats::{Reader, Span, fault, notation};
use crate::tournament::{
    Bye, ByeKind, Colour, Defect, MAX_PLAYERS, MAX_ROUNDS, PlayerId, Prohibition, RankingTerms,
    Round, Score, TiebreakRules, VirtualPoints, each_once,
};

/// How many players the special records may name in all.
const MAX_MENTIONS: usize = 20 * MAX_PLAYERS;

/// The comment in which our own files give the number of their format.
pub(super) const FORMAT_NOTE: &str = "swisstrace format:";

/// The comment in which they give the edition of the tie-break rules, for which TRF has no record.
pub(super) const TIEBREAK_RULES_NOTE: &str = "swisstrace tie-break rules:";

/// A bye from a `240` or `XXZ` line.
pub(super) struct Notice {
    /// `None` for the round to pair.
    pub round: Option<Round>,
    pub bye: Bye,
    pub span: Span,
}

/// A `299` line.
pub(super) struct Irregular {
    /// The result that has another value, or none for a bonus or a penalty.
    pub symbol: Option<char>,
    pub points: Score,
    /// `None` for every round.
    pub round: Option<Round>,
    /// Empty for every player.
    pub players: Vec<PlayerId>,
    pub span: Span,
}

#[derive(Default)]
pub(super) struct Records {
    pub title: Option<String>,
    pub total_rounds: Option<(Round, Span)>,
    pub initial_colour: Option<(Colour, Span)>,
    pub is_ranked_by_line: bool,
    pub player_count: Option<(usize, Span)>,
    pub system: SystemLines,
    pub particulars: ParticularLines,
    pub open_games: OpenGames,
    /// Record 202, and record 212, which holds where both stand.
    pub tiebreaks: Vec<String>,
    pub order: Option<Vec<String>>,
    pub tiebreak_rules: Option<TiebreakRules>,
    pub scoring: ScoringLines,
    pub notices: Vec<Notice>,
    pub grants: Vec<VirtualPoints>,
    pub prohibitions: Vec<Prohibition>,
    pub irregular: Vec<Irregular>,
    /// Every player whom these records name.
    pub mentions: Vec<(PlayerId, Span)>,
}

impl Records {
    pub fn read(&mut self, reader: &mut Reader, line: Line<'_>) {
        let code = line.code().to_ascii_uppercase();
        let value = line.rest_from(4);
        if value.is_empty() {
            return refuse_stray_player(reader, line);
        }
        if self.describe(reader, &code, line) {
            return;
        }
        let read = match code.as_str() {
            "142" | "XXR" => self.total(reader, value),
            "152" | "XXC" => value
                .words()
                .try_for_each(|word| self.setting(reader, word)),
            "162" | "XXS" | "BBW" | "BBD" | "BBL" | "BBZ" | "BBF" | "BBU" => {
                self.scoring.read(&code, value)
            }
            "240" => self.byes(line),
            "XXZ" => self.notify(value, None, ByeKind::ZeroPoint),
            "250" => self.range_grant(line),
            "XXA" => self.player_grants(line),
            "260" => self.timed_prohibition(line),
            "XXP" => self.prohibit(value, None),
            "299" => self.irregular(line),
            // Engines keep their settings here, so one that is not known may change the pairing.
            // `XXX` is a federation, and begins a line of national ratings.
            _ if code.starts_with("XX") && code != "XXX"
                || code.starts_with("BB") && value.text.len() < 8 =>
            {
                let fault = fault!("input-trf-extension", code = Text::Code(code));
                return reader.fault(&line.span(), fault);
            }
            _ => return refuse_stray_player(reader, line),
        };
        if self.mentions.len() > MAX_MENTIONS || self.grants.len() > MAX_MENTIONS {
            let fault = fault!("input-trf-too-many-records", most = MAX_MENTIONS);
            reader.fault(&line.span(), fault);
        } else if read.is_none() {
            let example = Text::Code(example(&code).into());
            let fault = fault!("input-trf-record", code = Text::Code(code))
                .with_remedy(msg!("input-trf-record-fix", example));
            reader.fault(&line.span(), fault);
        }
    }

    /// Reads a comment or a line that describes the event, and tells whether this is one.
    fn describe(&mut self, reader: &mut Reader, code: &str, line: Line<'_>) -> bool {
        let value = line.rest_from(4);
        match code {
            "###" => {
                if let Some(number) = value.text.strip_prefix(FORMAT_NOTE) {
                    reader.check_format(number, &value.span());
                }
                if let Some(year) = value.text.strip_prefix(TIEBREAK_RULES_NOTE) {
                    self.tiebreak_rules = notation::tiebreak_rules(year);
                }
                self.particulars.read_note(value);
                if self.open_games.read(value.text).is_none() {
                    reader.fault(&value.span(), fault!("input-open-game-note"));
                }
            }
            "012" => self.title = Some(notation::one_line(&visible(value.text))),
            "013" | "310" | "092" | "192" => self.system.read(code, line),
            "032" | "042" | "052" | "122" | "132" | "222" => self.particulars.read(code, value),
            "202" => self.tiebreaks = RankingTerms::codes(value.text),
            "212" => self.order = Some(RankingTerms::codes(value.text)),
            "062" => {
                let count = value.words().next().and_then(|word| word.text.parse().ok());
                self.player_count = count.map(|count| (count, value.span()));
            }
            _ => return false,
        }
        true
    }

    fn total(&mut self, reader: &mut Reader, value: Line<'_>) -> Option<()> {
        match notation::whole_number(value.words().next()?.text)? {
            // Some programs write 0 for a number that was never set.
            0 => {}
            count => match notation::round_numbered(count) {
                Some(total) => settle(reader, &mut self.total_rounds, total, value),
                None => reader.fault(&value.span(), Defect::TooManyRounds),
            },
        }
        Some(())
    }

    fn setting(&mut self, reader: &mut Reader, word: Line<'_>) -> Option<()> {
        if word.text.eq_ignore_ascii_case("rank") {
            self.is_ranked_by_line = true;
        } else {
            let colour = notation::colour(word.text)?;
            settle(reader, &mut self.initial_colour, colour, word);
        }
        Some(())
    }

    fn players(&mut self, list: Line<'_>) -> Option<Vec<PlayerId>> {
        let mut players = Vec::new();
        for word in list.words().take(MAX_MENTIONS + 1) {
            let player = notation::player_number(word.text)?;
            if player.0 > 0 {
                self.mentions.push((player, word.span()));
                players.push(player);
            }
        }
        Some(players)
    }

    fn byes(&mut self, line: Line<'_>) -> Option<()> {
        let mut words = line.words().skip(1);
        let kind = match words.next()?.text {
            "F" | "f" => ByeKind::FullPoint,
            "H" | "h" => ByeKind::HalfPoint,
            "Z" | "z" => ByeKind::ZeroPoint,
            _ => return None,
        };
        let round = words.next()?;
        self.notify(line.after(round), Some(notation::round(round.text)?), kind)
    }

    fn notify(&mut self, list: Line<'_>, round: Option<Round>, kind: ByeKind) -> Option<()> {
        for player in self.players(list)? {
            let (bye, span) = (Bye { player, kind }, list.span());
            self.notices.push(Notice { round, bye, span });
        }
        Some(())
    }

    /// The match points, which only teams have, may be blank or zero.
    fn range_grant(&mut self, line: Line<'_>) -> Option<()> {
        let words: Vec<&str> = line.words().skip(1).take(7).map(|word| word.text).collect();
        let (points, [first_round, last_round, first, last]) = words.split_last_chunk()?;
        let points = match points {
            [points] => points,
            [teams, points] if notation::score(teams)?.hundredths() == 0 => points,
            _ => return None,
        };
        let players = notation::player_number(first)?..=notation::player_number(last)?;
        self.grants.push(VirtualPoints {
            points: notation::score(points)?,
            rounds: rounds(first_round, last_round)?,
            players: Some(players).filter(|players| !players.is_empty())?,
        });
        Some(())
    }

    /// A blank column is a round without virtual points, so the columns count where they are kept.
    fn player_grants(&mut self, line: Line<'_>) -> Option<()> {
        let number = line.words().nth(1)?;
        let player = *self.players(number)?.first()?;
        let values = || line.after(number).words();
        let column = |word: Line<'_>| word.span().end - line.start;
        let is_in_columns = values().all(|word| column(word) >= 13 && column(word) % 5 == 3);
        for (order, word) in values().enumerate() {
            let index = if is_in_columns {
                (column(word) - 13) / 5
            } else {
                order
            };
            let round = Some(Round::after(index)).filter(|round| round.0 <= MAX_ROUNDS)?;
            let points = notation::score(word.text)?;
            match self.grants.last_mut() {
                Some(last)
                    if last.players == (player..=player)
                        && last.points == points
                        && last.rounds.end().0 + 1 == round.0 =>
                {
                    last.rounds = *last.rounds.start()..=round;
                }
                _ => self.grants.push(VirtualPoints {
                    points,
                    rounds: round..=round,
                    players: player..=player,
                }),
            }
        }
        Some(())
    }

    fn timed_prohibition(&mut self, line: Line<'_>) -> Option<()> {
        let mut words = line.words().skip(1);
        let (first, last) = (words.next()?, words.next()?);
        if line.columns(9, 11).is_empty() && last.start - line.start >= 12 {
            return self.prohibit(line.after(first), Some(rounds(first.text, first.text)?));
        }
        self.prohibit(line.after(last), Some(rounds(first.text, last.text)?))
    }

    fn prohibit(&mut self, list: Line<'_>, rounds: Option<RangeInclusive<Round>>) -> Option<()> {
        let players = Some(each_once(self.players(list)?)).filter(|players| players.len() > 1)?;
        self.prohibitions.push(Prohibition { players, rounds });
        Some(())
    }

    fn irregular(&mut self, line: Line<'_>) -> Option<()> {
        let round = line.columns(19, 22);
        let symbol = line.columns(5, 6).text.chars().next();
        let irregular = Irregular {
            symbol: symbol.map(|c| c.to_ascii_uppercase()),
            points: notation::score(line.columns(13, 18).text)?,
            round: match round.text.trim_start_matches('0') {
                "" => None,
                round => Some(notation::round(round)?),
            },
            players: self.players(line.rest_from(23))?,
            span: line.span(),
        };
        self.irregular.push(irregular);
        Some(())
    }
}

fn rounds(first: &str, last: &str) -> Option<RangeInclusive<Round>> {
    let last = notation::whole_number(last)?.min(MAX_ROUNDS.into());
    Some(notation::round(first)?..=notation::round_numbered(last)?)
        .filter(|rounds| !rounds.is_empty())
}

/// Sets what a file may state twice, in its old and its new way, but not in two different ways.
fn settle<T: PartialEq>(reader: &mut Reader, slot: &mut Option<(T, Span)>, value: T, at: Line<'_>) {
    match slot {
        Some((earlier, span)) if *earlier != value => {
            let (text, earlier) = (reader.quote(&at.span()), reader.quote(span));
            let fault = fault!("input-trf-conflict", text, earlier);
            reader.fault(&at.span(), fault);
        }
        _ => *slot = Some((value, at.span())),
    }
}

/// A player's line that is indented or has lost its zeros would otherwise pass for an unknown record.
fn refuse_stray_player(reader: &mut Reader, line: Line<'_>) {
    let words = || line.words().map(|word| word.text);
    let (first, is_ruler) = (words().next(), words().take(3).eq(["1", "2", "3"]));
    if first.and_then(notation::whole_number) == Some(1) && line.text.len() > 80 && !is_ruler {
        reader.fault(&line.span(), fault!("input-trf-number"));
    }
}

fn example(code: &str) -> &'static str {
    match code {
        "142" => "142 9",
        "XXR" => "XXR 9",
        "152" => "152 W",
        "XXC" => "XXC white1",
        "162" => "162  W 3.0    D 1.0",
        "XXS" => "XXS W=3 D=1 PAB=3",
        "240" => "240 H   5   12   17",
        "XXZ" => "XXZ 12 17",
        "250" => "250       1.0   1   3    1   20",
        "XXA" => "XXA    1  1.0  1.0  0.5",
        "260" => "260   1   5   12   17",
        "XXP" => "XXP 12 17",
        "299" => "299          -0.5    3   12",
        _ => "BBW  3.0",
    }
}
