//! Tests of the town scenes.
