//! The standings of the largest open, beside gacrux.

use crate::process::{gacrux_standings, timed};
use crate::shared;

const LISTS: [&str; 2] = ["PTS,BH/C1,BH,SB,DE,WIN", "PTS,DE,BH/C1,SB,ARO,TPR,PTP,APPO"];

pub fn beside_gacrux() {
    let Some(file) = shared("opens/2026/open-p1000-s9004.trf") else {
        return;
    };
    println!("| list | ours, ms | MB | gacrux, ms | MB | ratio |\n|---|---|---|---|---|---|");
    for list in LISTS {
        let ours = timed(
            &["standings", file.to_str().unwrap(), "--tiebreaks", list],
            0,
        );
        let theirs = gacrux_standings(&file, list);
        let mut ranks = Vec::from_iter(
            ours.first_columns()
                .into_iter()
                .map(|[rank, player]| [player, rank]),
        );
        ranks.sort_unstable();
        assert!(
            ranks.len() == 1000 && ranks == theirs.first_columns(),
            "{list}: the ranks differ"
        );
        println!(
            "| {list} | {:.1} | {:.0} | {:.0} | {:.0} | {:.0} |",
            ours.milliseconds(),
            ours.megabytes,
            theirs.milliseconds(),
            theirs.megabytes,
            theirs.milliseconds() / ours.milliseconds(),
        );
    }
}
