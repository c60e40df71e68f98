//! `rule`, `verify` and the schemas.

mod rule;
mod schemas;
mod traces;
mod validator;

use crate::common::root;

/// Fails unless the file holds what the product now generates. `SWISSTRACE_UPDATE=1` rewrites it.
#[track_caller]
fn is_fresh(path: &str, generated: &str) {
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
