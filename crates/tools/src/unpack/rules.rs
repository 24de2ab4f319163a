//! The rulebook.

use middlegate_content::{Fault, FileKind, Role, merged_rule_files};

use super::Input;
use crate::Files;

/// Merges each section that several layers have, and copies the others with their comments.
pub(super) fn write(input: &Input, files: &mut Files) -> Result<(), Fault> {
    for (name, merged) in merged_rule_files(input.layers, &input.files) {
        let given = (input.of_kind(|kind| kind == FileKind::Rules))
            .filter(|file| file.name == name && input.layers[file.layer].role != Role::Base);
        let bytes = match Vec::from_iter(given)[..] {
            [only] => input.bytes(only)?,
            _ => merged.into(),
        };
        files.insert(name, bytes);
    }
    Ok(())
}
