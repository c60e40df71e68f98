//! The README and the book: their commands run and print what is shown, and their links lead
//! somewhere.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::common::{Scratch, root, run};

fn pages() -> Vec<PathBuf> {
    let book = fs::read_dir(root().join("book/src")).unwrap();
    let files = book.map(|entry| entry.unwrap().path());
    let pages = files.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    pages.chain([root().join("README.md")]).collect()
}

/// Each `$` line of a page's console blocks, with the lines shown after it.
fn sessions(page: &str) -> Vec<(&str, Vec<&str>)> {
    let mut sessions: Vec<(&str, Vec<&str>)> = Vec::new();
    let mut is_console = false;
    for line in page.lines() {
        if line.starts_with("```") {
            is_console = line == "```console";
        } else if is_console && let Some(command) = line.strip_prefix("$ ") {
            sessions.push((command, Vec::new()));
        } else if is_console && let Some((_, shown)) = sessions.last_mut() {
            shown.push(line);
        }
    }
    sessions
}

/// The command as the test runs it, or `None` for one that builds or tests the project.
fn runnable(command: &str) -> Option<String> {
    let command = command.replace("cargo run --", "swisstrace");
    match command.split(' ').take(2).collect::<Vec<_>>()[..] {
        ["cargo" | "mdbook" | ".ci/run", ..] => None,
        _ if command.contains("cargo ") || command.contains("tests/browser/run") => None,
        // The server would run for ever, so only its options are checked. It has tests of its own.
        ["swisstrace", "serve"] => cfg!(feature = "web").then(|| format!("{command} --help")),
        _ => Some(command),
    }
}

#[cfg(unix)]
fn shell(command: &str, folder: &Scratch) -> (Option<i32>, String) {
    let program = Path::new(env!("CARGO_BIN_EXE_swisstrace"))
        .parent()
        .unwrap();
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {command}")])
        .current_dir(folder.path(""))
        .env_clear()
        .env("PATH", format!("{}:/usr/bin:/bin", program.display()))
        .env("HOME", folder.path(""))
        .stdin(Stdio::null())
        .output()
        .unwrap();
    (
        output.status.code(),
        String::from_utf8_lossy(&output.stdout).into_owned(),
    )
}

#[cfg(unix)]
#[test]
fn every_command_shown_runs_and_prints_what_is_shown() {
    let mut commands = 0;
    for page in pages() {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), Scratch::new());
        for name in ["exercises", "tests"] {
            std::os::unix::fs::symlink(root().join(name), folder.path(name)).unwrap();
        }
        for (written, shown) in sessions(&text) {
            let Some(command) = runnable(written) else {
                continue;
            };
            commands += 1;
            let (code, printed) = shell(&command, &folder);
            let context = format!("{}: {written}\n{printed}", page.display());
            let shows_failure = shown.iter().any(|line| line.starts_with("error"));
            assert!(matches!(code, Some(0 | 1)) || shows_failure, "{context}");
            let mut lines = printed.lines().map(str::trim_end);
            let is_claim = |line: &&str| {
                !["", "...", "…"].contains(&line.trim()) && !command.ends_with("--help")
            };
            for line in shown.into_iter().filter(is_claim) {
                assert!(
                    lines.any(|printed| printed == line),
                    "not printed: {line}\n{context}"
                );
            }
        }
    }
    assert!(commands > 30, "only {commands} commands were found");
}

#[test]
fn every_link_leads_to_a_file_and_every_page_is_listed() {
    let summary = fs::read_to_string(root().join("book/src/SUMMARY.md")).unwrap();
    for page in pages() {
        let name = page.file_name().unwrap().to_str().unwrap();
        let is_listed = summary.contains(&format!("({name})"));
        assert!(
            is_listed || ["SUMMARY.md", "README.md"].contains(&name),
            "{name} is not in the book"
        );
        let text = fs::read_to_string(&page).unwrap();
        let targets = text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(
                page.parent().unwrap().join(target).exists(),
                "{name} links to {target}"
            );
        }
    }
}

#[test]
fn the_table_of_commands_has_every_command() {
    let page = fs::read_to_string(root().join("book/src/commands.md")).unwrap();
    let help = run(&["--help"]).exits(0).stdout;
    let groups = help.split("\n\n").filter(|part| part.starts_with("For "));
    let mut names: Vec<&str> = (groups.flat_map(str::lines))
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !name.is_empty())
        .collect();
    let script = run(&["completions", "fish"]).exits(0).stdout;
    let mut known: Vec<&str> = (script.lines())
        .filter_map(|line| {
            line.split("needs_command\" -f -a \"")
                .nth(1)?
                .split('"')
                .next()
        })
        .filter(|&name| name != "help")
        .collect();
    names.sort_unstable();
    known.sort_unstable();
    assert_eq!(names, known, "each command is in one group of the help");
    assert!(names.len() > 15, "{help}");
    for name in names {
        assert!(page.contains(&format!("| `{name}")), "{name} is missing");
        let own_help = run(&[name, "--help"]).exits(0).stdout;
        let examples = own_help.split_once("Example").map_or("", |(_, rest)| rest);
        assert!(
            examples.contains(&format!("swisstrace {name}")),
            "{name} has no example"
        );
    }
}
