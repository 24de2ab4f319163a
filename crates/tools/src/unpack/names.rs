//! `names.toml`: the names that no file name or table gives.

use middlegate_content::{Campaign, FIRST_ADDED_ID};
use middlegate_formats::EventFile;
use middlegate_script::{Kind, Names};
use middlegate_sources::{Index, Vocabulary};

use super::tables::identifiers;
use crate::Files;

const HEADING: &str = "\
# Names for scripts. Maps and sprites are also named by their files, and items and monsters by
# their tables.
";

/// Writes the names, and returns them as they will be when the sources are read.
pub(super) fn write(campaign: &Campaign, files: &mut Files) -> Vocabulary {
    let index = Index {
        items: identifiers(&campaign.items),
        monsters: identifiers(&campaign.monsters),
        ..Index::default()
    };
    let mut names = Vocabulary::clone(&campaign.names);
    names.add_index(&index);
    keep_one_name_each(campaign, &mut names);

    let standard = Names::standard();
    let goes_without_saying = |kind, name: &str, number: u32| match kind {
        Kind::Map => {
            let is_numbered =
                |id: u16| u32::from(id) == number && usize::from(id) < EventFile::FIRST_BANK;
            campaign.maps.keys().any(|id| is_numbered(id.0))
                && names.name_of(kind, number) == Some(name)
        }
        Kind::Item => index.items.contains_key(name),
        Kind::Monster => index.monsters.contains_key(name),
        _ => standard.get(kind, name) == Some(number),
    };
    let mut text = String::from(HEADING);
    for (section, kind) in Names::SECTIONS {
        let mut entries: Vec<_> = names.iter(kind).collect();
        entries.retain(|&(name, number)| !goes_without_saying(kind, name, number));
        entries.sort_by_key(|&(_, number)| number);
        if !entries.is_empty() {
            text += &format!("\n[{section}]\n");
        }
        text.extend(
            entries
                .iter()
                .map(|(name, number)| format!("{name} = {number}\n")),
        );
    }
    files.insert("names.toml".into(), text.into());

    // Monsters and saved games hold these numbers, and a folder's name has no room for them.
    let added = names
        .sprites
        .iter()
        .filter(|&(_, &number)| number >= FIRST_ADDED_ID);
    let added: String = added
        .map(|(name, number)| format!("{name:?} = {number}\n"))
        .collect();
    if !added.is_empty() {
        let text =
            format!("# The numbers of the sprites that mods added by name.\n\n[sprites]\n{added}");
        files.insert(Index::FILE.into(), text.into());
    }
    names
}

/// Leaves each sprite one name, which its folder can have.
fn keep_one_name_each(campaign: &Campaign, names: &mut Vocabulary) {
    for (name, number) in std::mem::take(&mut names.sprites) {
        let is_free = !campaign.sheets.contains_key(&name);
        if is_free && campaign.sprites.contains_key(&number) && names.sprite_name(number).is_none()
        {
            names.sprites.insert(name, number);
        }
    }
}
