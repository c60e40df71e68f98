//! What every command shares: usage, colour, pipes and the output file.

use crate::common::{Program, Scratch, example, root, run};

const ESCAPE: char = '\u{1b}';

fn pair(options: &[&str]) -> Program {
    let file = example("nine-players.yaml");
    Program::new(&[&["pair", &file], options].concat())
}

#[test]
fn bad_usage_is_exit_2_and_help_is_not() {
    assert!(run(&[]).exits(2).stderr.contains("Usage:"));
    assert!(run(&["--help"]).exits(0).stdout.contains("Exit codes:"));
    let refused = pair(&["--lang", "xx"]).run().exits(2);
    assert!(refused.stderr.contains("en, fa"), "{refused:?}");
}

#[test]
fn colour_stays_out_of_pipes_and_files_unless_asked_for() {
    assert!(!pair(&[]).run().exits(0).stdout.contains(ESCAPE));
    assert!(!run(&["pair", "none.yaml"]).exits(2).stderr.contains(ESCAPE));
    let asked = pair(&["--color", "always"]).env("NO_COLOR", "1").run();
    assert!(asked.stdout.contains(ESCAPE));

    let scratch = Scratch::new();
    let written = pair(&["--color", "always", "-o", &scratch.path("out")]).run();
    assert_eq!(written.exits(0).stdout, "");
    assert_eq!(scratch.read("out"), pair(&[]).run().stdout);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for mut program in [pair(&[]), pair(&["--format", "json"]), pair(&["--help"])] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        program.command.stdout(writer);
        assert_eq!(program.run().exits(0).stderr, "");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_exit_2() {
    let mut program = pair(&[]);
    let full = std::fs::File::options().write(true).open("/dev/full");
    program.command.stdout(full.unwrap());
    assert!(program.run().exits(2).stderr.contains("The disk is full."));
}

#[test]
fn an_input_is_never_overwritten() {
    let scratch = Scratch::new();
    let original = std::fs::read_to_string(root().join(example("nine-players.yaml"))).unwrap();
    let full_path = scratch.write("sub/event.txt", &original);
    for output in ["sub/event.txt", "./sub/../sub/event.txt", &full_path] {
        let refused = scratch.run(&["pair", "sub/event.txt", "-o", output]);
        assert!(refused.exits(2).stderr.contains("overwritten"));
        assert_eq!(scratch.read("sub/event.txt"), original);
    }
}

#[test]
fn the_output_file_changes_only_on_success() {
    let scratch = Scratch::new();
    let output = scratch.write("out", "earlier work");
    run(&["pair", "none.yaml", "-o", &output]).exits(2);
    assert_eq!(scratch.read("out"), "earlier work");

    pair(&["-o", &output]).run().exits(0);
    assert!(scratch.read("out").starts_with("Round 5"));
    assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 1);
}

#[test]
fn an_unwritable_output_is_explained() {
    let scratch = Scratch::new();
    for (output, cause) in [("no/out", "does not exist"), ("", "is a folder")] {
        let said = pair(&["-o", &scratch.path(output)]).run().exits(2).stderr;
        assert!(said.replace('\n', " ").contains(cause), "{said}");
    }
}
