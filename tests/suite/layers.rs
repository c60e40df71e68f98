//! The direction of imports.

use std::fs;
use std::path::Path;

use crate::common::root;

/// From the inside out. A module may name only those of earlier layers.
const LAYERS: [&[&str]; 11] = [
    &["tournament", "locales"],
    &["document", "regulations"],
    &["formats", "render"],
    &["subject", "roundchess"],
    &["subjects"],
    &["exercise"],
    &["marking", "exam"],
    &["course", "api"],
    &["site"],
    &["server", "wasm"],
    &["cli"],
];

/// What only the edges, `cli` and `server`, may use.
const IMPURE: [&str; 9] = [
    "std::fs",
    "std::env",
    "std::net",
    "std::thread",
    "Instant",
    "SystemTime",
    "RandomState",
    "rayon",
    "tokio",
];

/// Each Rust file below `folder` by its path from `src`, without its tests and comments.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let mut all = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|e| e.unwrap().path()) {
        if path.file_stem().unwrap() == "tests" {
            continue;
        } else if path.is_dir() {
            all.extend(sources(&path));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let code = product.lines().filter(|l| !l.trim().starts_with("//"));
            let name = path.strip_prefix(root().join("src")).unwrap();
            all.push((
                name.to_string_lossy().replace('\\', "/"),
                Vec::from_iter(code).join("\n"),
            ));
        }
    }
    all
}

/// The word after each `lead`.
fn after<'a>(code: &'a str, lead: &'a str) -> impl Iterator<Item = &'a str> {
    let word = |rest: &'a str| {
        rest.split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
    };
    code.split(lead).skip(1).filter_map(word)
}

fn breaches(file: &str, code: &str) -> Vec<String> {
    let layer = |module: &str| LAYERS.iter().position(|own| own.contains(&module));
    let module = file.split(['/', '.']).next().unwrap();
    let mut found = Vec::new();
    // What is in no layer is one of the library's exports, which stand outside `api`.
    let is_outward =
        |named: &&str| *named != module && layer(named).or(layer("site")) >= layer(module);
    found.extend(after(code, "crate::").filter(is_outward));

    let may_name = |subject: &str| {
        ["api", "cli"].contains(&module) || file.starts_with(&format!("subjects/{subject}/"))
    };
    let is_foreign = |named: &&str| *named != "SubjectId" && !may_name(named);
    found.extend(after(code, "subjects::").filter(is_foreign));

    let doors = ["engine", "solution", "verify"].map(|own| format!("subjects/pairing/{own}/"));
    if !doors.iter().any(|door| file.starts_with(door)) {
        found.extend(code.matches("::engine"));
    }
    if !["cli", "server"].contains(&module) {
        found.extend(IMPURE.into_iter().filter(|name| code.contains(name)));
    }
    found
        .iter()
        .map(|named| format!("{file}: {named}"))
        .collect()
}

#[test]
fn imports_point_inward() {
    let mut files = sources(&root().join("src"));
    files.retain(|(file, _)| !["lib.rs", "main.rs"].contains(&file.as_str()));
    assert!(files.len() > 200);
    let found = Vec::from_iter(files.iter().flat_map(|(file, code)| breaches(file, code)));
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn each_kind_of_breach_is_found() {
    for (file, code) in [
        ("formats/load.rs", "use crate::exercise::Exercise;"),
        ("formats/load.rs", "use crate::render::Language;"),
        ("subjects/pairing/lint.rs", "crate::pair(&position)"),
        (
            "course/hints.rs",
            "use crate::subjects::pairing::rules::Rule;",
        ),
        (
            "subjects/round_robin/pair.rs",
            "use crate::subjects::pairing::grade;",
        ),
        (
            "subjects/pairing/grade/key.rs",
            "use super::super::engine::Engine;",
        ),
        ("site/visit.rs", "use std::time::Instant;"),
    ] {
        assert_eq!(breaches(file, code).len(), 1, "{file}: {code}");
    }
}
