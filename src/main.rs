//! The `swisstrace` program.

/// The system's allocator takes a third of the server's time when a class submits at once.
#[cfg(feature = "web")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    swisstrace::cli::run()
}
