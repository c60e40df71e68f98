//! Times the `swisstrace` binary as a whole process, beside gacrux where that can do the same job.
//!
//! `cargo bench --bench speed` runs every part; `cargo bench --bench speed -- opens growth` runs some.

mod cliffs;
mod commands;
mod event;
mod pairing;
mod process;
mod standings;

use std::path::PathBuf;

const PARTS: [(&str, fn()); 12] = [
    ("opens", pairing::opens),
    ("fresh", pairing::fresh_opens),
    ("hard", pairing::hard_cases),
    ("growth", pairing::growth),
    ("standings", standings::beside_gacrux),
    ("commands", commands::everyday),
    ("cliffs", cliffs::hard_jobs),
    ("scaling", cliffs::scaling),
    ("extremes", cliffs::extremes),
    ("marking", commands::marking),
    ("generate", commands::generator),
    ("roundchess", commands::round_chess),
];

fn main() {
    let named: Vec<String> = std::env::args()
        .skip(1)
        .filter(|a| !a.starts_with('-'))
        .collect();
    for (name, part) in PARTS {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            part();
        }
    }
}

/// The reference material, which is not part of the project.
fn shared(path: &str) -> Option<PathBuf> {
    let beside = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared");
    let folder = std::env::var_os("SWISSTRACE_SHARED").map_or_else(beside, PathBuf::from);
    let path = folder.join(path);
    if !path.exists() {
        println!("left out: {} is missing", path.display());
    }
    path.exists().then_some(path)
}

fn scratch(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
}
