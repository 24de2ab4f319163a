//! Indexed surfaces, text and the first-person view for Middlegate.

pub mod view;
