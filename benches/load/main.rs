//! Load on the web server.

fn main() {}
