//! `swisstrace serve`, over HTTP on a loopback port.

#[path = "../../../benches/load/client.rs"]
mod client;
mod exercises;
mod pages;
mod serving;
mod uploads;

use std::io::Write;

use client::{Field, Response, Server, form};

impl Server {
    #[track_caller]
    fn post(&self, address: &str, fields: &[Field]) -> Response {
        self.send(&form(address, fields)).unwrap()
    }
}

impl Response {
    #[track_caller]
    fn is(self, status: u16) -> Response {
        assert_eq!(self.status, status, "{}", self.words());
        self
    }

    /// What a reader sees, with no markup.
    fn words(&self) -> String {
        words(&self.html())
    }

    #[track_caller]
    fn says(self, expected: &str) -> Response {
        let words = self.words();
        assert!(words.contains(expected), "no {expected:?} in {words}");
        self
    }
}

fn words(html: &str) -> String {
    let pieces = html
        .split('<')
        .filter_map(|tag| Some(tag.split_once('>')?.1));
    unescaped(&pieces.collect::<String>())
}

fn unescaped(text: &str) -> String {
    let signs = [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&amp;", "&"),
    ];
    (signs.iter()).fold(text.to_owned(), |text, (from, to)| text.replace(from, to))
}

/// Each quoted value that follows `lead`, such as `href=`.
fn values(html: &str, lead: &str) -> Vec<String> {
    let lead = format!("{lead}\"");
    let rests = html.split(&lead).skip(1);
    rests
        .map(|rest| unescaped(rest.split('"').next().unwrap()))
        .collect()
}

fn file<'a>(name: &'a str, file: &'a str, contents: &'a (impl AsRef<[u8]> + ?Sized)) -> Field<'a> {
    (name, Some(file), contents.as_ref())
}

fn example(name: &str) -> String {
    std::fs::read_to_string(crate::common::root().join(crate::common::example(name))).unwrap()
}

#[test]
fn the_browser_test_is_left_to_its_own_script() {
    let script = "tests/browser/run";
    assert!(crate::common::root().join(script).is_file());
    // Written directly, because the test runner hides what a passing test prints.
    let _ = writeln!(
        std::io::stderr(),
        "left out: the browser test, which needs Node.js, Chromium and Firefox. \
         To run it: cargo build && .ci/site && {script}"
    );
}
