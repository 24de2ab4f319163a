//! Tests of the combat scenes.
