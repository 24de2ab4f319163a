//! The work behind `middlegate pack`, `unpack` and `new`.

mod new_mod;
mod pack;
mod unpack;

use std::collections::BTreeMap;

pub use new_mod::new_mod;
pub use pack::{pack, pack_to};
pub use unpack::{unpack, unpack_to};

/// The bytes of each file of a folder, by its relative path.
pub type Files = BTreeMap<String, Vec<u8>>;
