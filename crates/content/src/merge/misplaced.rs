//! Tells when `--data` and `--mod` were mixed up.

use super::Level;
use super::level::RETAIL_MAPS;
use crate::{Fault, FileKind, Part, Role};

/// The one cause of all the faults of a merge that failed, if a layer is in the wrong place.
pub(crate) fn misplaced(levels: &[Level]) -> Option<Fault> {
    let is_on_retail = levels.iter().any(|level| level.is_retail);
    let mut unprofiled = (levels.iter()).filter(|level| level.one(FileKind::Profile).is_none());
    unprofiled.find_map(|level| {
        let maps = level.one(FileKind::Maps);
        let cause = match level.role {
            Role::Campaign if maps.is_none() && is_partial(level) => {
                "this has no campaign.toml, so it is a mod and not a game; give it with --mod"
            }
            Role::Mod => {
                let may_be_game = match maps.map(|file| &file.part) {
                    // A mod of the retail game may well ship all of its maps.
                    Some(Ok(Part::Maps(file))) => !is_on_retail && file.maps.len() == RETAIL_MAPS,
                    // The DOS release is compressed, and disk images are not content.
                    Some(_) => true,
                    None => level.files.is_empty(),
                };
                (may_be_game && level.layer.holds_maps(RETAIL_MAPS))
                    .then_some("this is Might and Magic II, and not a mod; give it with --data")?
            }
            _ => return None,
        };
        Some(level.layer.fault(cause))
    })
}

/// Whether it draws some maps, but too few for the retail game's profile.
fn is_partial(level: &Level) -> bool {
    (1..RETAIL_MAPS).contains(&level.all(FileKind::MapSource).count())
}
