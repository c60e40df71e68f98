//! Where the editions part.

use super::value_text;
use crate::document::{Block, Section, Table, Text, msg, paragraph, section};
use crate::subjects::tiebreaks::crosstable::Place;
use crate::subjects::tiebreaks::rules::Rule;
use crate::subjects::tiebreaks::standings::Standings;

/// Those whose rank or any value differs, with the columns that do, in the newer order.
pub(crate) fn differing([old, new]: &[Standings; 2]) -> Vec<(Place, Vec<usize>)> {
    let ranks = old.ranking.ranks();
    let all = new
        .ranking
        .ranked()
        .into_iter()
        .filter_map(|(place, rank)| {
            let mut columns = new.numeric_columns();
            columns.retain(|&at| old.ranking.columns[at][place] != new.ranking.columns[at][place]);
            (rank != ranks[place] || !columns.is_empty()).then_some((place, columns))
        });
    all.collect()
}

/// For one player, it has both workings of each value that differs.
pub(crate) fn comparison(both: &[Standings; 2], only: Option<Place>) -> Section {
    let [old, new] = both;
    let (solver, ranks) = (&new.solver, both.each_ref().map(|own| own.ranking.ranks()));
    let [first, second] = both.each_ref().map(|own| own.solver.rules.year());
    let mut report = Section::titled(msg!(
        "tiebreak-compared",
        heading = new.heading(),
        first,
        second
    ));
    report.paragraph(msg!(
        "tiebreak-listed",
        list = Text::list(new.ranking.list.iter().map(|&code| solver.named(code)))
    ));
    report.blocks.extend(
        new.cautions
            .iter()
            .map(|caution| paragraph([caution.clone()])),
    );
    let mut changed = differing(both);
    changed.retain(|own| only.is_none_or(|only| only == own.0));
    if changed.is_empty() {
        report.paragraph(match only {
            Some(place) => msg!(
                "tiebreak-compared-alike-for",
                player = solver.line(place).player
            ),
            None => msg!("tiebreak-compared-alike"),
        });
        return report;
    }
    let moved = changed
        .iter()
        .filter(|own| ranks[0][own.0] != ranks[1][own.0])
        .count();
    let cause = match solver.table.is_swiss() {
        true => msg!(
            "tiebreak-compared-dummy",
            article = solver.article(Rule::Dummy)
        ),
        false => msg!(
            "tiebreak-compared-forfeits",
            article = solver.article(Rule::RoundRobinForfeits)
        ),
    };
    let count = only
        .is_none()
        .then(|| msg!("tiebreak-compared-moved", moved));
    report.push(paragraph([cause].into_iter().chain(count)));
    let mut rows = Vec::new();
    for (place, columns) in &changed {
        let rank = (ranks[0][*place] != ranks[1][*place]).then(|| {
            [
                msg!("tiebreak-column-rank").into(),
                ranks[0][*place].into(),
                ranks[1][*place].into(),
            ]
        });
        let values = columns.iter().map(|&at| {
            let [old, new_value] =
                [old, new].map(|own| value_text(own.ranking.columns[at][*place]));
            [new.column_title(at), old, new_value]
        });
        let mut label = Some(Text::from(solver.line(*place).player));
        rows.extend(
            rank.into_iter()
                .chain(values)
                .map(|cells| [&[label.take().unwrap_or(Text::EMPTY)], &cells[..]].concat()),
        );
    }
    let header = [
        msg!("common-player").into(),
        Text::EMPTY,
        first.into(),
        Text::from(second),
    ];
    report.push(Block::Table(Table::new(header, rows)));
    for (place, columns) in changed.iter().filter(|_| only.is_some()) {
        for (code, own) in columns
            .iter()
            .flat_map(|&at| both.iter().map(move |own| (own.ranking.list[at], own)))
        {
            let heading = Text::list([own.solver.named(code), own.solver.title()]);
            report.push(section(
                heading,
                own.solver.told(&own.solver.working(*place, code)),
            ));
        }
    }
    report
}
