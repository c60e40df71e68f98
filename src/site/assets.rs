//! The stylesheets, scripts and icon, which are part of the program.

use include_dir::{Dir, include_dir};

use super::{PageResult, Refusal, Response, Visit};
use crate::render::html::STYLESHEET;

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/site/assets");

pub(super) fn asset(visit: &Visit) -> PageResult {
    let name = visit.segment(1);
    let contents = match name {
        "document.css" => Some(STYLESHEET.as_bytes()),
        _ => ASSETS.get_file(name).map(|file| file.contents()),
    };
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    let contents = contents.ok_or_else(Refusal::not_found)?;
    Ok(Response::new(kind, contents))
}
