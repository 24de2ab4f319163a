//! The work behind `middlegate unpack` and `middlegate new`.

mod new_mod;
mod unpack;

use std::collections::BTreeMap;
use std::path::Path;

use middlegate_content::{Fault, Faults};

pub use new_mod::new_mod;
pub use unpack::{unpack, unpack_to};

/// The bytes of each file of a folder, by its relative path.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Writes a folder that is absent or empty, and not inside any of `reading`.
fn write(files: &Files, dir: &Path, reading: &[&Path]) -> Result<(), Faults> {
    middlegate_sources::write_new(files, dir, reading).map_err(|error| {
        let faults = error.faults.into_iter();
        Faults(
            faults
                .map(|(path, fault)| Fault::new(path.display(), fault.cause))
                .collect(),
        )
    })
}
