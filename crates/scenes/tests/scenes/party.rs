//! Tests of the party scenes.
