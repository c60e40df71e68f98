//! The `swisstrace` program.

fn main() -> std::process::ExitCode {
    swisstrace::cli::run()
}
