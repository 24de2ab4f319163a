use std::fs;

use middlegate_formats::{MapId, Tile};
use middlegate_tools::new_mod;

use crate::{assert_checks_clean, built_in, folder_of, in_repository, layers, load};

#[test]
fn a_new_mod_adds_a_map_with_an_entrance_and_checks_clean() {
    let dir = folder_of(&[(".git/HEAD", b"")]);
    new_mod(dir.path()).unwrap();
    let layers = layers(&built_in(), &[dir.path()]);
    assert_checks_clean(&layers);

    let campaign = load(&layers);
    assert!(
        campaign
            .maps
            .contains_key(&campaign.names.map("burrow").unwrap())
    );
    assert!(
        campaign.maps[&MapId(0)]
            .map
            .has_event(Tile::new(7, 4).unwrap())
    );
    assert_eq!(
        campaign.sprites[&campaign.names.sprites["toadstool"]].frame_count(),
        3
    );
    assert_eq!(campaign.wording.get("solid"), "Ouch!");
}

#[test]
fn a_new_mod_is_not_written_over_anything() {
    let dir = folder_of(&[("mod.toml", b"mine")]);
    let error = new_mod(dir.path()).unwrap_err().to_string();
    assert!(error.contains("not empty"), "{error}");
    assert!(new_mod(&dir.path().join("mod.toml")).is_err());
    assert_eq!(fs::read(dir.path().join("mod.toml")).unwrap(), b"mine");
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
}

#[test]
fn the_example_dungeon_checks_clean() {
    assert_checks_clean(&layers(&built_in(), &[&in_repository("examples/dungeon")]));
}
