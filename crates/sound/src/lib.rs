//! Tunes written as notes, and their synthesiser.
