//! `rule`, `verify` and the schemas.

mod citations;
mod rule;
mod schemas;
mod traces;
mod validator;
