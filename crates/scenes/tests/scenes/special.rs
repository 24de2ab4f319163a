//! Tests of the special scenes.
