//! Middlegate's event bytecode and event language.
