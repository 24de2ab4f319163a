//! Tests of the explore scenes.
