//! Tests: article.
