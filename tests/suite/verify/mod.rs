//! `rule`, `verify` and the schemas.

mod rule;
mod schemas;
mod traces;
mod validator;
