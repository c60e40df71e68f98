//! How tied players come to be in their order.

use super::value_text;
use crate::document::{Block, Message, Section, Table, Text, Tone, code, msg, paragraph, section};
use crate::subjects::tiebreaks::crosstable::Place;
use crate::subjects::tiebreaks::exact::shown;
use crate::subjects::tiebreaks::rules::Rule;
use crate::subjects::tiebreaks::solve::{Member, Pass, Solver, Step, Verdict, among};
use crate::subjects::tiebreaks::standings::Standings;

/// Of larger separate standings, only the top and the players in question are shown.
const MOST_MEMBERS: usize = 12;

/// "7, then 3 and 4 (still tied)".
pub(crate) fn order_text(solver: &Solver, groups: &[Vec<Place>]) -> Text {
    Text::list(
        groups
            .iter()
            .map(|group| match &solver.table.players(group)[..] {
                [only] => Text::from(*only),
                players => msg!("tiebreak-still-tied", players).into(),
            }),
    )
}

impl Solver {
    pub fn separate_standings(&self, pass: &Pass, concerned: &[Place]) -> Table {
        let members = pass.members.iter().enumerate();
        let shown_members =
            members.filter(|(at, own)| *at < MOST_MEMBERS || concerned.contains(&own.place));
        let games = |member: &Member| {
            let each = member.against.iter().map(|(&other, &points)| {
                msg!(
                    "tiebreak-against",
                    points = shown(points),
                    player = self.line(other).player
                )
            });
            Some(Text::list(each)).filter(|_| !member.against.is_empty())
        };
        let has_best_cases = matches!(pass.verdict, Verdict::Leaders(_));
        Table::of_columns(
            &Vec::from_iter(shown_members.map(|own| own.1)),
            &[
                (msg!("common-player"), &|own: &Member| {
                    Some(self.line(own.place).player.into())
                }),
                (msg!("tiebreak-column-games"), &games),
                (msg!("tiebreak-column-sum"), &|own| {
                    Some(shown(own.sum).into())
                }),
                (msg!("tiebreak-column-best-case"), &|own| {
                    has_best_cases.then(|| shown(own.best_case).into())
                }),
            ],
        )
    }

    pub fn pass_told(&self, pass: &Pass, concerned: &[Place]) -> Vec<Block> {
        let (count, article) = (pass.members.len(), self.article(Rule::DirectEncounter));
        let mut players = self.table.players(&pass.places());
        players.sort_unstable();
        let lead = [
            Some(match count > MOST_MEMBERS {
                true => msg!("tiebreak-pass-large", count, article),
                false => msg!("tiebreak-pass", players, article),
            }),
            pass.omits_forfeit.then(|| {
                msg!(
                    "tiebreak-pass-forfeit",
                    article = self.article(Rule::EncounterForfeits)
                )
            }),
            pass.has_repeated_games.then(|| {
                msg!(
                    "tiebreak-pass-repeated",
                    article = self.article(Rule::RepeatedGames)
                )
            }),
        ];
        let lead = lead.into_iter().flatten();
        if pass.members.iter().all(|member| member.against.is_empty()) {
            return vec![paragraph(lead.chain([msg!("tiebreak-pass-no-games")]))];
        }
        vec![
            paragraph(lead),
            Block::Table(self.separate_standings(pass, concerned)),
            paragraph(self.verdict_told(pass)),
        ]
    }

    fn verdict_told(&self, pass: &Pass) -> Vec<Message> {
        let article = self.article(pass.rule());
        let count = match pass.verdict {
            Verdict::AllMet if pass.parts.len() == 1 => {
                return vec![msg!("tiebreak-all-met-equal", article)];
            }
            Verdict::AllMet => {
                return vec![msg!(
                    "tiebreak-all-met",
                    article,
                    order = order_text(self, &pass.parts)
                )];
            }
            Verdict::Unfinished => return vec![msg!("tiebreak-robin-unfinished", article)],
            Verdict::Leaders(count) => count,
        };
        let mut told = vec![msg!("tiebreak-not-all-met", article)];
        for (at, member) in pass.members.iter().enumerate().take(count + 1) {
            let Some(rival) = pass.members[at + 1..]
                .iter()
                .rev()
                .max_by_key(|own| own.best_case)
            else {
                break;
            };
            let (player, sum, best) = (
                self.line(member.place).player,
                shown(member.sum),
                shown(rival.best_case),
            );
            told.push(match at < count {
                true => msg!("tiebreak-leader", player, sum, best),
                false => msg!(
                    "tiebreak-no-leader",
                    player,
                    sum,
                    best,
                    rival = self.line(rival.place).player
                ),
            });
        }
        told
    }
}

impl Standings {
    /// What one tie-break makes of those of `places` who are in its group.
    pub fn step_told(&self, step: &Step, places: &[Place]) -> Vec<Block> {
        let (solver, own) = (&self.solver, self.ranking.list[step.column]);
        let tied = Vec::from_iter(
            places
                .iter()
                .copied()
                .filter(|place| step.group.contains(place)),
        );
        let has_two = |pass: &&Pass| {
            pass.places()
                .iter()
                .filter(|place| tied.contains(place))
                .count()
                > 1
        };
        let mut blocks = Vec::from_iter(
            step.passes
                .iter()
                .filter(has_two)
                .flat_map(|pass| solver.pass_told(pass, places)),
        );
        let mut sentences = Vec::new();
        if own.has_value() {
            let value = |place: Place| self.ranking.columns[step.column][place];
            let is_rounded_alike = |a: Place| {
                tied.iter()
                    .any(|&b| value(a) != value(b) && value(a).map(shown) == value(b).map(shown))
            };
            let each = tied.iter().map(|&place| {
                let value = value(place)
                    .filter(|_| is_rounded_alike(place))
                    .map_or(value_text(value(place)), code);
                msg!("tiebreak-has", player = solver.line(place).player, value)
            });
            sentences.push(msg!(
                "tiebreak-values",
                name = self.column_title(step.column),
                values = Text::and(each)
            ));
            sentences.extend(own.is_lower_better().then(|| msg!("tiebreak-lower-better")));
        }
        let parts = among(&step.parts, &tied);
        sentences.push(match parts.len() {
            1 => msg!("tiebreak-stay-tied", players = solver.table.players(&tied)),
            _ => msg!("tiebreak-gives-order", order = order_text(solver, &parts)),
        });
        blocks.push(paragraph(sentences));
        blocks
    }

    /// The passes of one direct encounter in which a player takes part.
    pub(super) fn encounters_of(&self, place: Place, column: usize) -> Vec<Block> {
        let steps = self
            .ranking
            .steps
            .iter()
            .filter(|step| step.column == column);
        let passes = steps
            .flat_map(|step| &step.passes)
            .filter(|pass| pass.places().contains(&place));
        let blocks = Vec::from_iter(passes.flat_map(|pass| self.solver.pass_told(pass, &[place])));
        match blocks.is_empty() {
            true => vec![paragraph([msg!(
                "tiebreak-not-needed",
                player = self.solver.line(place).player
            )])],
            false => blocks,
        }
    }

    /// The step that parts two players, unless they share a rank.
    pub fn deciding(&self, pair: &[Place; 2]) -> Option<&Step> {
        let last = self.ranking.steps_of(pair).last();
        last.filter(|_| self.ranking.order_of(pair).len() > 1)
    }
}

/// Why one of two players ranks above the other, or why neither does.
pub(crate) fn why(standings: &Standings, pair: [Place; 2]) -> Section {
    let (solver, ranking) = (&standings.solver, &standings.ranking);
    let order = ranking.order_of(&pair).concat();
    let [above, below] = [order[0], order[1]].map(|place| solver.line(place).player);
    let deciding = standings
        .deciding(&pair)
        .map(|step| ranking.list[step.column]);
    let mut answer = Section::titled(match deciding {
        Some(code) => msg!(
            "tiebreak-why-above",
            above,
            below,
            name = solver.named(code)
        ),
        None => msg!("tiebreak-why-shared", players = vec![above, below]),
    });
    answer.push(Block::Table(
        standings.table(|place| pair.contains(&place), false),
    ));
    answer.blocks.extend(
        ranking
            .steps_of(&pair)
            .flat_map(|step| standings.step_told(step, &order)),
    );
    match deciding {
        None => answer.paragraph(
            msg!("tiebreak-why-lots", article = solver.article(Rule::Order)).toned(Tone::Strong),
        ),
        Some(code) if code.has_value() && !code.is_points() => {
            let workings = order.iter().map(|&place| {
                section(solver.who(place), solver.told(&solver.working(place, code)))
            });
            answer.blocks.extend(workings);
        }
        Some(_) => {}
    }
    answer
}
