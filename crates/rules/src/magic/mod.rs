//! Spells and the powers of items.
