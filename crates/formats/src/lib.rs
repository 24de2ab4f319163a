//! Readers and writers for the files of Might and Magic II.
