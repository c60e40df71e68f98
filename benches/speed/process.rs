//! Running a program and measuring it.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use wait4::Wait4;

use crate::scratch;

const GACRUX: &str = "gacrux==1.11.65";
const GACRUX_PATIENCE: Duration = Duration::from_secs(120);

pub struct Run {
    pub time: Duration,
    /// In the program and in the system for it, on all cores.
    pub processor_time: Duration,
    pub megabytes: f64,
    pub code: Option<i32>,
    output: PathBuf,
}

impl Run {
    pub fn milliseconds(&self) -> f64 {
        self.time.as_secs_f64() * 1e3
    }

    /// The numbers in the first two columns of each line of a table that has them.
    pub fn first_columns(&self) -> Vec<[usize; 2]> {
        let text = std::fs::read_to_string(&self.output).unwrap();
        let numbers = |line: &str| {
            let mut cells = line.split_whitespace().map(|cell| cell.parse().ok());
            Some([cells.next()??, cells.next()??])
        };
        text.lines().filter_map(numbers).collect()
    }

    /// The boards of a pairing in JaVaFo's format. The bye has 0 as its opponent.
    pub fn boards(&self) -> Vec<(usize, usize)> {
        let text = std::fs::read_to_string(&self.output).unwrap();
        let board = |line: &str| {
            let (white, black) = line.trim().split_once(' ')?;
            white.parse().ok().zip(black.parse().ok())
        };
        text.lines().filter_map(board).collect()
    }
}

/// Output goes to a file: a child's peak memory starts from its parent's, which must stay small.
fn run(command: &mut Command, name: &str, patience: Option<Duration>) -> Run {
    let output = scratch(name);
    // Cargo's library path would send each start through its folders.
    command
        .env_remove("LD_LIBRARY_PATH")
        .stdout(File::create(&output).unwrap())
        .stderr(Stdio::null());
    let start = Instant::now();
    let mut child = command.spawn().unwrap();
    let usage = loop {
        let Some(patience) = patience else {
            break child.wait4().unwrap();
        };
        if let Some(usage) = child.try_wait4().unwrap() {
            break usage;
        }
        if start.elapsed() > patience {
            child.kill().unwrap();
        }
        std::thread::sleep(Duration::from_millis(1));
    };
    let megabytes = usage.rusage.maxrss as f64 / 1e6;
    Run {
        time: start.elapsed(),
        processor_time: usage.rusage.utime + usage.rusage.stime,
        megabytes,
        code: usage.status.code(),
        output,
    }
}

pub fn once(arguments: &[&str]) -> Run {
    run(
        Command::new(env!("CARGO_BIN_EXE_swisstrace")).args(arguments),
        "ours.out",
        None,
    )
}

/// The median of five runs, which must end with the expected exit code.
pub fn timed(arguments: &[&str], code: i32) -> Run {
    let mut runs: Vec<Run> = (0..5).map(|_| once(arguments)).collect();
    assert!(
        runs.iter().all(|run| run.code == Some(code)),
        "{arguments:?} did not exit with {code}"
    );
    runs.sort_by_key(|run| run.time);
    runs.swap_remove(2)
}

/// One round by gacrux. Its exit code is `None` if it was stopped for taking too long.
pub fn gacrux(file: &Path, round: usize) -> Run {
    let mut command = python();
    command.args(["-m", "gacrux.pairingchecker", "-p", "-m", "dutch", "-dT"]);
    command.arg("-i").arg(file).args(["-n", &round.to_string()]);
    run(&mut command, "gacrux.out", Some(GACRUX_PATIENCE))
}

/// The standings of a Swiss by gacrux, as a table with a header.
pub fn gacrux_standings(file: &Path, list: &str) -> Run {
    let mut command = python();
    command.args(["-m", "gacrux.tiebreakchecker", "-s", "-dT", "-i"]);
    command.arg(file).arg("-t").args(list.split(','));
    run(&mut command, "gacrux.out", Some(GACRUX_PATIENCE))
}

fn python() -> Command {
    static PYTHON: OnceLock<PathBuf> = OnceLock::new();
    Command::new(PYTHON.get_or_init(install_gacrux))
}

fn install_gacrux() -> PathBuf {
    let environment = scratch("gacrux");
    let python = environment.join("bin/python");
    let succeeds = |command: &mut Command| command.status().is_ok_and(|status| status.success());
    let is_installed = (python.exists()
        || succeeds(
            Command::new("python3")
                .args(["-m", "venv"])
                .arg(&environment),
        ))
        && succeeds(Command::new(&python).args([
            "-m",
            "pip",
            "-q",
            "--disable-pip-version-check",
            "install",
            GACRUX,
        ]));
    assert!(
        is_installed,
        "python3 with venv is needed, to install {GACRUX} from PyPI"
    );
    python
}
