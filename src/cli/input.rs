//! Loads the FILE of a command.
