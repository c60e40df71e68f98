//! A sign of life, for work whose length cannot be told beforehand.

use std::fmt::Write;
use std::time::Duration;

use indicatif::{ProgressState, ProgressStyle};

use super::Console;
use crate::document::msg;

/// Work that ends sooner shows no progress.
pub(super) const QUIET_FOR: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(250);

impl Console {
    /// Does some work that prints nothing. If it takes long, a terminal shows that it goes on.
    pub(super) fn waiting<T>(&self, work: impl FnOnce() -> T) -> T {
        let bar = self.progress(msg!("common-working"), 0);
        if !bar.is_hidden() {
            let label = bar.message();
            let line = move |state: &ProgressState, line: &mut dyn Write| {
                if state.elapsed() > QUIET_FOR {
                    let dots = 1 + state.elapsed().as_millis() / TICK.as_millis() % 3;
                    let _ = write!(line, "{label}{}", ".".repeat(dots as usize));
                }
            };
            if let Ok(style) = ProgressStyle::with_template("{line}") {
                bar.set_style(style.with_key("line", line));
                bar.enable_steady_tick(TICK);
            }
        }
        let done = work();
        bar.finish_and_clear();
        done
    }
}
