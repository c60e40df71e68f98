//! What all the tests share: running the program, scratch folders, snapshots and sample files.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The crate's folder, in which the program runs unless a test says otherwise.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The path of a file in `exercises/examples`, from the crate's folder.
pub fn example(name: &str) -> String {
    format!("exercises/examples/{name}")
}

/// A path in the reference material, which is not part of the project. A test that calls this is
/// `#[ignore]`d and named `shared_...`, so that `.ci/run` can leave it out where there is none.
#[track_caller]
pub fn shared(path: &str) -> PathBuf {
    let stated = std::env::var_os("SWISSTRACE_SHARED").map(PathBuf::from);
    let folder = stated.unwrap_or_else(|| root().join("../shared"));
    let path = folder.join(path);
    assert!(path.exists(), "{} is missing", path.display());
    path
}

/// Compares `text` with `snapshots/NAME.snap`.
#[track_caller]
pub fn snapshot(name: &str, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(root().join("snapshots"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

/// Fails unless the file holds what the product now generates. `SWISSTRACE_UPDATE=1` rewrites it.
#[track_caller]
pub fn assert_current(path: &str, generated: &str) {
    let file = root().join(path);
    if std::env::var_os("SWISSTRACE_UPDATE").is_some_and(|value| value == "1") {
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(&file, generated).unwrap();
    }
    let stored = std::fs::read_to_string(&file).unwrap_or_default();
    assert!(
        stored == generated,
        "{path} is stale: run the tests with SWISSTRACE_UPDATE=1"
    );
}

/// Runs the program in the crate's folder.
pub fn run(args: &[&str]) -> Output {
    Program::new(args).run()
}

/// A run of the program that needs more than arguments.
pub struct Program {
    pub command: Command,
    stdin: Vec<u8>,
}

#[derive(Debug)]
pub struct Output {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Program {
    pub fn new(args: &[&str]) -> Program {
        let mut command = Command::new(env!("CARGO_BIN_EXE_swisstrace"));
        command.args(args).current_dir(root());
        for variable in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLUMNS"] {
            command.env_remove(variable);
        }
        command.stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let stdin = Vec::new();
        Program { command, stdin }
    }

    pub fn stdin(mut self, input: impl Into<Vec<u8>>) -> Program {
        self.stdin = input.into();
        self
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Program {
        self.command.env(name, value);
        self
    }

    pub fn cwd(mut self, folder: impl AsRef<Path>) -> Program {
        self.command.current_dir(folder);
        self
    }

    /// Fails the test if the program panics or is killed.
    pub fn run(mut self) -> Output {
        let mut child = self.command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        // The program may end without reading its input.
        let feeder = std::thread::spawn(move || drop(stdin.write_all(&self.stdin)));
        let ended = child.wait_with_output().unwrap();
        feeder.join().unwrap();
        let output = Output {
            code: ended.status.code().expect("the program was killed"),
            stdout: String::from_utf8_lossy(&ended.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&ended.stderr).into_owned(),
        };
        assert!(!output.stderr.contains("panicked at"), "{output:#?}");
        output
    }
}

impl Output {
    /// Fails the test unless the program ended with this exit code.
    #[track_caller]
    pub fn exits(self, code: i32) -> Output {
        assert_eq!(self.code, code, "{}{}", self.stdout, self.stderr);
        self
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// A folder that is removed when the test ends.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(tempfile::tempdir().unwrap())
    }

    /// The full path of a file in the folder.
    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// Writes a file, with any folders above it, and returns its full path.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        let path = self.path(name);
        std::fs::create_dir_all(Path::new(&path).parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs the program in this folder, so that its messages have short, stable file names.
    pub fn run(&self, args: &[&str]) -> Output {
        Program::new(args).cwd(self.0.path()).run()
    }
}
