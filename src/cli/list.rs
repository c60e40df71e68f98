//! `swisstrace list`.

use super::{Console, Failure, Status};

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: Args, _: &mut Console) -> Result<Status, Failure> {
    Err(Failure::bad_input(crate::document::Document::default()))
}
