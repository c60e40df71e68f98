//! One value, as an arbiter would work it out by hand.

use super::value_text;
use crate::document::{Block, Message, Table, Text, Tone, code, msg, paragraph};
use crate::regulations::rating_tables::rating_difference;
use crate::subjects::tiebreaks::code::Base;
use crate::subjects::tiebreaks::crosstable::Cell;
use crate::subjects::tiebreaks::exact::{Exact, exact, shown, whole};
use crate::subjects::tiebreaks::solve::{Fold, Solver, Source, Term, Working};
use crate::tournament::Round;

impl Solver {
    pub fn told(&self, working: &Working) -> Vec<Block> {
        [
            self.terms_told(working),
            self.cuts_told(working),
            vec![self.result_told(working)],
        ]
        .concat()
    }

    /// What the terms are, and their table.
    pub fn terms_told(&self, working: &Working) -> Vec<Block> {
        if matches!(working.fold, Fold::Stated(_)) {
            return Vec::new();
        }
        let code = working.code;
        let lead = [
            Some(msg!(
                format!("tiebreak-terms-{}", code.base.rule().slug()),
                article = self.article(code.base.rule())
            )),
            code.is_fore.then(|| msg!("tiebreak-lead-fore")),
            (code.base == Base::Koya)
                .then(|| msg!("tiebreak-lead-line", line = shown(self.koya_line(code)))),
            ((code.base == Base::ForeBuchholz || code.is_fore) && self.table.has_more_rounds)
                .then(|| msg!("tiebreak-lead-not-last")),
        ];
        vec![
            paragraph(lead.into_iter().flatten()),
            Block::Table(self.terms_table(working)),
        ]
    }

    pub fn terms_table(&self, working: &Working) -> Table {
        type Row<'a> = (Round, &'a Cell, Option<&'a Term>);
        let line = self.behind(working.code).line(working.place);
        let rows: Vec<Row> = line
            .rounds()
            .map(|(round, cell)| (round, cell, working.term(round)))
            .collect();
        let is_product = working.code.base == Base::SonnebornBerger;
        let opposing = |row: &Row| match row.2?.source {
            Source::Koya { score, .. } => Some(score.into()),
            _ => Some(shown(row.2?.significance).into()).filter(|_| is_product),
        };
        let has_points = is_product
            || matches!(
                working.code.base,
                Base::Progressive | Base::Koya | Base::StandardPoints
            );
        let term = |row: &Row| {
            let value = shown(row.2?.value);
            Some(match working.is_cut(row.2?) {
                true => msg!("tiebreak-cut-mark", value).toned(Tone::Quiet),
                false => value.into(),
            })
        };
        Table::of_columns(
            &Vec::from_iter(&rows),
            &[
                (msg!("common-round"), &|row: &Row| Some(row.0.into())),
                (msg!("common-result"), &|row| Some(self.cell_text(row.1))),
                (msg!("tiebreak-column-opposing"), &opposing),
                (msg!("tiebreak-column-points"), &|row| {
                    has_points.then(|| row.1.points.into())
                }),
                (msg!("tiebreak-column-term"), &term),
                (msg!("tiebreak-column-note"), &|row| {
                    self.note(working, row.0)
                }),
            ],
        )
    }

    pub fn cuts_told(&self, working: &Working) -> Vec<Block> {
        working
            .cuts
            .iter()
            .map(|cut| paragraph([self.cut_told(working, cut)]))
            .collect()
    }

    pub fn result_told(&self, working: &Working) -> Block {
        let (code, value) = (working.code, value_text(working.value()));
        let so = msg!(
            "tiebreak-so",
            code,
            player = self.line(working.place).player,
            value
        )
        .toned(Tone::Strong);
        let arithmetic = arithmetic(working.fold, &working.kept())
            .into_iter()
            .map(Text::from);
        match (working.fold, working.value()) {
            (_, Some(_)) => paragraph(arithmetic.chain([so])),
            (_, None) => paragraph([msg!("tiebreak-nothing-to-average")]),
        }
    }
}

/// How these terms are combined.
fn arithmetic(fold: Fold, kept: &[Exact]) -> Vec<Message> {
    let total: Exact = kept.iter().sum();
    let terms = Vec::from_iter(kept.iter().map(|&term| shown(term).to_string())).join(" + ");
    let mean = || {
        let mean = total / whole(kept.len());
        let sign = if exact(shown(mean)) == mean {
            '='
        } else {
            '≈'
        };
        code(format!(
            "{} ÷ {} {sign} {}",
            shown(total),
            kept.len(),
            shown(mean)
        ))
    };
    let mut told = Vec::from_iter((kept.len() > 1).then(|| {
        msg!(
            "tiebreak-sum",
            sum = code(format!("{terms} = {}", shown(total)))
        )
    }));
    let rating = Fold::RoundedMean.of(kept).map(shown);
    match (fold, rating) {
        (Fold::Stated(_) | Fold::Sum, _) | (_, None) => {}
        (Fold::Mean, _) => told.push(msg!("tiebreak-mean", mean = mean())),
        (Fold::Perfect { score }, _) if score == whole(0) => {
            return vec![msg!("tiebreak-perfect-none")];
        }
        (Fold::Perfect { score }, _) => {
            return vec![msg!("tiebreak-perfect", score = shown(score))];
        }
        (_, Some(rounded)) => told.push(msg!("tiebreak-mean-rounded", mean = mean(), rounded)),
    }
    if let (Fold::Performance { score, out_of, .. }, Some(percentage)) = (fold, fold.percentage()) {
        let (share, difference) = (
            Text::Number(percentage),
            Text::Signed(rating_difference(percentage)),
        );
        told.push(msg!(
            "tiebreak-performance",
            score = shown(score),
            games = shown(out_of),
            share,
            difference
        ));
    }
    told
}
