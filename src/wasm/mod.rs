//! The site as a Web Worker sees it. `shell/worker.js` is the other side.

mod opening;

use std::sync::Arc;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::render::Language;
use crate::site::{self, PostedField, Refusal};

/// A page's address is the fragment of the browser's, which needs no host and is sent to none.
const BASE: &str = "#";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: usize, total: usize);

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

/// A panic reaches JavaScript with no words, and a report of it needs them.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

#[wasm_bindgen]
pub struct SiteRequest(site::Request);

#[wasm_bindgen]
impl SiteRequest {
    /// `address` is a path with any query, without the base.
    #[wasm_bindgen(constructor)]
    pub fn new(method: String, address: &str, language: &str, seed: u64) -> SiteRequest {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        SiteRequest(site::Request {
            method,
            path: format!("{BASE}{path}"),
            query: query.to_owned(),
            fields: Vec::new(),
            language: Language::find(language).unwrap_or_default().code(),
            seed,
            // The user ends long work, by ending the worker.
            is_time_up: Arc::new(|| false),
            on_progress: Arc::new(report_progress),
            base: BASE.to_owned(),
        })
    }

    pub fn add(&mut self, name: String, file: String, bytes: Vec<u8>) {
        self.0.fields.push(PostedField { name, file, bytes });
    }

    pub fn respond(self) -> SiteResponse {
        SiteResponse(site::respond(self.0))
    }

    /// The page for work that another worker was ended in.
    pub fn cancelled(self) -> SiteResponse {
        SiteResponse(Refusal::cancelled().respond(self.0))
    }

    /// The page for work that another worker died of.
    pub fn failed(self) -> SiteResponse {
        SiteResponse(Refusal::failed().respond(self.0))
    }
}

#[wasm_bindgen]
pub struct SiteResponse(site::Response);

#[wasm_bindgen]
impl SiteResponse {
    pub fn status(&self) -> u16 {
        self.0.status
    }

    /// A JSON list of names with their values.
    pub fn headers(&self) -> String {
        serde_json::json!(self.0.headers).to_string()
    }

    pub fn into_body(self) -> Vec<u8> {
        self.0.body
    }
}
