//! The working of a norm, as a candidate writes it.

use super::figures::{FIDE_FLAG, Game, Requirement, Test, UNRATED};
use super::rules::*;
use super::solve::{Assessment, Basis, Claim, LeftOut, needed};
use crate::document::{Block, Message, Table, Text, Tone, bullets, code, msg, paragraph};
use crate::regulations::rating_tables::rating_difference;
use crate::subject::{holder, quotient_text, word};
use crate::tournament::{Outcome, Round, Score, Scorecard, Sex, System};

pub fn requirements_table() -> (Message, Table) {
    let row = |title: Title| {
        let bounds = [title.performance, title.average, title.floor].map(Text::from);
        [code(title.name)].into_iter().chain(bounds).collect()
    };
    let header = [
        msg!("scorecard-title"),
        msg!("norm-least-performance"),
        msg!("norm-least-average"),
        msg!("norm-column-floor"),
    ];
    (
        msg!("norm-requirements"),
        Table::new(header, Title::ALL.map(row)),
    )
}

/// Who the player is, and what kind of event it was.
pub fn terms(card: &Scorecard) -> Vec<Message> {
    let (who, own) = (holder(card), &card.player.background);
    let system = Text::Key(if card.system == System::Swiss {
        "swiss"
    } else {
        "robin"
    });
    let opponents = card.rounds.iter().filter_map(|own| own.opponent.as_ref());
    let sentences = [
        Some(msg!("norm-event", who, system, rounds = card.rounds.len())),
        Some(
            own.federation
                .as_ref()
                .map_or(msg!("norm-no-federation"), |own| {
                    msg!(
                        "norm-federation",
                        federation = Text::Plain(own.as_str().into())
                    )
                }),
        ),
        (own.sex == Some(Sex::Female)).then(|| msg!("norm-woman")),
        Some(if card.is_exempt {
            msg!("norm-exempt")
        } else {
            msg!("norm-not-exempt")
        }),
        opponents
            .clone()
            .any(|own| own.federation.is_none())
            .then(|| msg!("norm-opponents-unknown")),
    ];
    sentences.into_iter().flatten().collect()
}

fn rounds(all: impl IntoIterator<Item = Round>) -> Text {
    Text::and(all)
}

/// One set of a claim's games, in words.
#[derive(Clone, Copy)]
pub struct Told<'a>(pub &'a Claim, pub &'a Assessment);

impl Told<'_> {
    fn test(self, requirement: Requirement) -> Option<Text> {
        let tests = self.0.terms.tests(&self.1.figures);
        let test @ Test { value, bound, .. } =
            *tests.iter().find(|own| own.requirement == requirement)?;
        let number = |own: i64| match requirement {
            Requirement::Score => Text::from(Score::from_hundredths(own.try_into().unwrap_or(0))),
            _ => own.into(),
        };
        let counts_players =
            requirement == Requirement::RequiredTitles && value != self.1.figures.required;
        let what = msg!(
            "norm-requirement",
            what = Text::Key(if counts_players {
                "required-players"
            } else {
                requirement.key()
            }),
            titles = Text::or(self.0.terms.title.required.iter().map(code))
        );
        let mark = if test.is_met() {
            msg!("norm-met").toned(Tone::Right)
        } else {
            msg!("norm-not-met").toned(Tone::Wrong)
        };
        let (limit, article) = (
            Text::Key(if requirement.is_a_maximum() {
                "most"
            } else {
                "least"
            }),
            requirement.article(),
        );
        Some(match requirement {
            Requirement::Sex => msg!("norm-test-sex", mark, article).into(),
            _ => msg!(
                "norm-test",
                mark,
                what,
                value = number(value),
                limit,
                bound = number(bound),
                article
            )
            .into(),
        })
    }

    fn tests(self, requirements: &[Requirement]) -> Vec<Block> {
        let all = Vec::from_iter(requirements.iter().filter_map(|&own| self.test(own)));
        Vec::from_iter((!all.is_empty()).then_some(Block::Bullets(all)))
    }

    pub fn ignored(self) -> Vec<Block> {
        let Told(claim, set) = self;
        let whole = claim.without(&[]);
        let is_won = |round: &Round| {
            claim
                .counted
                .iter()
                .any(|own| own.round == *round && own.outcome == Outcome::Win)
        };
        let (wins, late): (Vec<Round>, Vec<Round>) =
            set.ignored.iter().partition(|own| is_won(own));
        let sentences = [
            whole
                .fails
                .map(|own| msg!("norm-all-fail", failure = Told(claim, &whole).failure(own))),
            (!wins.is_empty()).then(|| {
                msg!(
                    "norm-ignore-wins",
                    rounds = rounds(wins),
                    article = NUMBER_OF_GAMES
                )
            }),
            (!late.is_empty()).then(|| {
                let last = set.games.last().map_or(Round::FIRST, |game| game.round);
                msg!(
                    "norm-ignore-late",
                    last,
                    rounds = rounds(late),
                    article = NUMBER_OF_GAMES
                )
            }),
            (set.basis == Basis::Forfeit)
                .then(|| msg!("norm-forfeit-as-loss", article = COUNTED_GAMES)),
        ];
        Vec::from_iter(
            matches!(set.basis, Basis::Ignored | Basis::Forfeit)
                .then(|| paragraph(sentences.into_iter().flatten())),
        )
    }

    pub fn games(self) -> Vec<Block> {
        let Told(claim, set) = self;
        let left_out = [
            LeftOut::NotPlayed,
            LeftOut::NoFederation,
            LeftOut::Scoreless,
        ]
        .map(|reason| {
            let own = claim
                .left_out
                .iter()
                .filter(|own| own.1 == reason && set.games.iter().all(|game| game.round != own.0));
            own.clone().next()?;
            Some(msg!(
                "norm-left-out",
                rounds = rounds(own.map(|own| own.0)),
                reason = Text::Key(reason.key()),
                article = COUNTED_GAMES
            ))
        });
        let eight =
            (set.basis == Basis::Eight).then(|| msg!("norm-eight", article = NUMBER_OF_GAMES));
        let notes = Vec::from_iter(left_out.into_iter().flatten().chain(eight));
        let notes = Vec::from_iter((!notes.is_empty()).then(|| paragraph(notes)));
        [notes, self.tests(&[Requirement::Sex, Requirement::Games])].concat()
    }

    pub fn federations(self) -> Vec<Block> {
        let mut all = Vec::from_iter(
            self.1
                .games
                .iter()
                .filter_map(|game| game.opponent.federation.as_ref()),
        );
        all.sort_unstable();
        let each = all.chunk_by(|a, b| a == b).map(|own| {
            msg!(
                "norm-from",
                federation = Text::Plain(own[0].as_str().into()),
                count = own.len()
            )
        });
        let sentences = [
            (!all.is_empty()).then(|| msg!("norm-federations", list = Text::list(each))),
            all.iter()
                .any(|own| own.as_str() == FIDE_FLAG)
                .then(|| msg!("norm-fide-flag", flag = code(FIDE_FLAG))),
            self.0
                .terms
                .is_exempt
                .then(|| msg!("norm-tests-lifted", article = FEDERATIONS)),
        ];
        let sentences = Vec::from_iter(sentences.into_iter().flatten());
        let tests = self.tests(&[
            Requirement::Federations,
            Requirement::OwnFederation,
            Requirement::OneFederation,
        ]);
        [
            Vec::from_iter((!sentences.is_empty()).then(|| paragraph(sentences))),
            tests,
        ]
        .concat()
    }

    pub fn holders(self) -> Vec<Block> {
        let is_other = |game: &&Game| {
            game.opponent
                .title
                .as_deref()
                .is_some_and(|own| !Title::HOLDERS.contains(&own))
        };
        let other = self
            .1
            .games
            .iter()
            .find(is_other)
            .and_then(|game| game.opponent.title.as_ref());
        let note = other.map(|title| paragraph([msg!("norm-no-holder", title = code(title))]));
        [
            Vec::from_iter(note),
            self.tests(&[Requirement::TitleHolders]),
        ]
        .concat()
    }

    pub fn required(self) -> Vec<Block> {
        let note = self
            .0
            .terms
            .is_double
            .then(|| paragraph([msg!("norm-double", games = self.1.figures.required)]));
        [
            Vec::from_iter(note),
            self.tests(&[Requirement::RequiredTitles]),
        ]
        .concat()
    }

    pub fn average(self) -> Vec<Block> {
        let (Told(claim, set), figures) = (self, &self.1.figures);
        let floor = claim.terms.title.floor;
        let lowest = set
            .games
            .iter()
            .find(|game| figures.raised.contains(&game.round));
        let is_left_low =
            |game: &Game| game.rating() < floor && !figures.raised.contains(&game.round);
        let sentences = [
            (set.games.iter().any(|game| game.opponent.rating.is_none()))
                .then(|| msg!("norm-unrated", rating = UNRATED)),
            Some(match lowest {
                Some(game) => msg!(
                    "norm-raised",
                    rating = game.rating(),
                    floor,
                    article = FLOOR
                ),
                None => msg!("norm-none-raised", floor, article = FLOOR),
            }),
            set.games
                .iter()
                .any(is_left_low)
                .then(|| msg!("norm-only-one")),
            (figures.raised.len() > 1).then(|| msg!("norm-open-double")),
            Some(msg!(
                "norm-average",
                sum = quotient_text(figures.ratings.0.to_string(), figures.ratings, ""),
                average = figures.average,
                article = AVERAGE_RATING
            )),
        ];
        [
            vec![paragraph(sentences.into_iter().flatten())],
            self.tests(&[Requirement::Average]),
        ]
        .concat()
    }

    pub fn performance(self) -> Vec<Block> {
        let figures = &self.1.figures;
        let (percentage, difference) = (figures.percentage, rating_difference(figures.percentage));
        let share = quotient_text(
            figures.score.to_string(),
            (figures.score.hundredths().into(), figures.games),
            "%",
        );
        let sign = if difference < 0 { '-' } else { '+' };
        let sum = code(format!(
            "{} {sign} {} = {}",
            figures.average,
            difference.abs(),
            figures.performance
        ));
        let sentences = [
            msg!("norm-share", share),
            msg!(
                "rating-difference",
                percentage,
                difference = Text::Signed(difference),
                article = NORM_TABLE
            ),
            msg!("norm-performance", sum),
        ];
        [
            vec![paragraph(sentences)],
            self.tests(&[Requirement::Score, Requirement::Performance]),
        ]
        .concat()
    }

    fn failure(self, requirement: Requirement) -> Message {
        msg!(
            "norm-failure",
            what = Text::Key(requirement.key()),
            performance = self.1.figures.performance
        )
    }

    pub fn verdict_in_brief(self) -> Message {
        let title = code(self.0.terms.title.name);
        match self.1.fails {
            None => msg!("norm-yes", title),
            Some(own) => msg!("norm-no", title, failure = self.failure(own)),
        }
    }

    pub fn verdict(self) -> Vec<Block> {
        let Told(claim, set) = self;
        let is_robin = claim.system == System::RoundRobin;
        let notes = [
            claim.with_forfeit().map(|_| msg!("norm-forfeit-no-help")),
            (claim.may_ignore() && !claim.is_too_long()).then(|| msg!("norm-ignoring-no-help")),
            claim.is_too_long().then(|| msg!("norm-too-long")),
            (is_robin && set.games.len() > 9 && !claim.may_ignore()).then(|| msg!("norm-open-mix")),
            (is_robin
                && set.games.len() == 8
                && set.fails == Some(Requirement::Games)
                && !claim.terms.is_double)
                .then(|| msg!("norm-open-free-round")),
        ];
        let notes = notes
            .into_iter()
            .flatten()
            .filter(|_| set.fails.is_some())
            .map(Text::from);
        vec![paragraph(
            [self.verdict_in_brief().toned(Tone::Strong)]
                .into_iter()
                .chain(notes),
        )]
    }

    /// All but the performance and the verdict.
    pub fn opponents(self) -> Vec<Block> {
        let parts = [
            self.ignored(),
            self.games(),
            self.federations(),
            self.holders(),
            self.required(),
            self.average(),
        ];
        crate::document::merged(parts.concat())
    }

    pub fn in_full(self) -> Vec<Block> {
        [self.opponents(), self.performance(), self.verdict()].concat()
    }
}

pub type Outlook = [(Outcome, Claim, Assessment)];

/// The case of the least result that gives a norm, or else of a win.
pub fn deciding(outlook: &Outlook) -> Option<&(Outcome, Claim, Assessment)> {
    outlook
        .iter()
        .find(|own| own.2.fails.is_none())
        .or(outlook.last())
}

pub fn least_result(outlook: &Outlook) -> &'static str {
    needed(
        outlook
            .iter()
            .find(|own| own.2.fails.is_none())
            .map(|own| own.0),
    )
}

pub fn outlook_told(outlook: &Outlook) -> Vec<Block> {
    let case = |(outcome, claim, set): &(Outcome, Claim, Assessment)| {
        let figures = &set.figures;
        let difference = rating_difference(figures.percentage);
        let sum = code(format!(
            "{} {} {} = {}",
            figures.average,
            if difference < 0 { '-' } else { '+' },
            difference.abs(),
            figures.performance
        ));
        let ignoring = (!set.ignored.is_empty()).then(|| {
            msg!(
                "norm-if-ignored",
                rounds = rounds(set.ignored.iter().copied())
            )
        });
        let said = msg!(
            "norm-if",
            result = Text::Key(needed(Some(*outcome))),
            score = figures.score,
            games = figures.games,
            percentage = figures.percentage,
            sum
        );
        Text::run(
            [said]
                .into_iter()
                .chain(ignoring)
                .chain([Told(claim, set).verdict_in_brief()]),
        )
    };
    let Some((_, claim, _)) = outlook.first() else {
        return Vec::new();
    };
    vec![
        paragraph([msg!(
            "norm-each-result",
            performance = claim.terms.title.performance,
            article = NORM_TABLE
        )]),
        bullets(outlook.iter().map(case)),
        paragraph([msg!("norm-needed", result = word(least_result(outlook))).toned(Tone::Strong)]),
    ]
}
