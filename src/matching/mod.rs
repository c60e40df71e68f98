//! Graph algorithms. They know nothing of chess.
