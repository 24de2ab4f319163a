//! Middlegate.
fn main() {}
