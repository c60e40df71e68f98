//! Words a document in a language, and formats it.
