//! Tests of the magic scenes.
