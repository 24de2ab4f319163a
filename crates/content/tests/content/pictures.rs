//! Pictures that bring no palette.

use middlegate_formats::{Pen, Sheet};

use crate::*;

#[test]
fn scenery_takes_the_nearest_colours_of_the_sheet_that_it_replaces() {
    let palette = load(&[]).sheets["townf"].palette;
    let [red, green, blue] = palette[Pen(20)].rgb();
    let folder = Folder::new(&[]);
    folder.write("townf.png", png(208, 60, |_, _| [red, green, blue]));
    assert_findings(&[&folder], &[]);

    // Far more than 32 colours.
    let colour = |x, y| {
        if y == 0 {
            [red, green, blue]
        } else {
            [x as u8, y as u8 * 4, 255]
        }
    };
    folder.write("townf.png", png(208, 60, colour));
    let floor = &load(&[&folder]).sheets["townf"];
    assert_eq!(floor.palette, palette);
    assert_eq!(palette[Pen(floor.frames[0].pens[0])], palette[Pen(20)]);
    assert_findings(
        &[&folder],
        &[("Warning", "colours are not in the screen's palette")],
    );
}

#[test]
fn new_walls_take_the_colours_of_their_scenery() {
    let scenery =
        "[scenery.crypt]\nfloor = 'townf'\nsky = 'sky'\nwalls = 'bones'\ntorches = 'townt'";
    let folder = Folder::new(&[
        ("campaign.toml", scenery),
        ("crypt.map", &hall("scenery = crypt")),
    ]);
    assert_fault(&[&folder], "campaign.toml:4: no picture is called `bones`");
    for name in ["pictures/bones/wall.png", "pictures/bones/door.png"] {
        folder.write(name, png(16, 9, |_, _| [250, 240, 200]));
    }
    let sheets = load(&[&folder]).sheets;
    assert_eq!(
        (sheets["bones"].palette, sheets["bones"].frames.len()),
        (sheets["townt"].palette, 32)
    );
}

#[test]
fn a_sprite_changes_only_the_pens_that_it_needs() {
    let folder = Folder::new(&[]);
    for name in ["ghost.png", "pictures/smith/0.png"] {
        folder.write(name, png(84, 86, |_, _| [255, 0, 255]));
    }
    let (before, after) = (load(&[]), load(&[&folder]));
    let town = before.sheets["townt"].palette;
    for (sprite, old) in [
        (after.names.sprites["ghost"], town),
        (3, before.sprites[&3].sheet.palette),
    ] {
        let pens = after.sprites[&sprite]
            .sheet
            .palette
            .0
            .into_iter()
            .zip(old.0);
        assert_eq!(pens.filter(|(new, old)| new != old).count(), 1);
    }
}

#[test]
fn a_title_scene_keeps_to_its_own_clips_and_covers() {
    let game = Folder::campaign();
    game.write("pictures/intro.png", png(320, 200, |_, _| [0; 3]));
    let (base, own) = (
        load(&[]),
        merge_with(&mut Merger::default(), game.path(), &[]).unwrap(),
    );
    assert!(base.sheets.contains_key("introclips") && !base.covers.is_empty());
    assert!(!own.sheets.contains_key("introclips") && own.covers.is_empty());
}

#[test]
fn a_mod_s_copy_of_clips_that_lack_their_scene_does_not_count() {
    let (game, copy) = (Folder::campaign(), Folder::new(&[]));
    copy.write("pictures/introclips.png", png(16, 16, |_, _| [255; 3]));
    // Packed files hold a word that sources do not.
    let packed = Sheet {
        spare: 7,
        ..Sheet::clone(&load(&[&copy]).sheets["introclips"])
    };
    assert_eq!(packed.frames[0].width, 16);
    game.write("introclips.32", packed.write().unwrap());
    let width = || {
        let campaign = merge_with(&mut Merger::default(), game.path(), &[&copy]).unwrap();
        campaign.sheets["introclips"].frames[0].width
    };
    assert_eq!(width(), load(&[]).sheets["introclips"].frames[0].width);
    copy.write("pictures/intro.png", png(320, 200, |_, _| [0; 3]));
    assert_eq!(width(), 16);
}

#[test]
fn a_mod_s_new_title_scene_drops_the_clips_and_covers_below() {
    let (scene, copy) = (Folder::new(&[]), Folder::new(&[]));
    scene.write("intro.png", png(320, 200, |_, _| [0; 3]));
    let has = |mods: Mods| {
        let campaign = load(mods);
        (
            campaign.sheets.contains_key("introclips"),
            !campaign.covers.is_empty(),
        )
    };
    assert_eq!(has(&[&scene]), (false, false));
    for name in ["intro.32", "introclips.32", "covers.toml"] {
        let bytes = fs::read(asset("base/packed").join(name)).unwrap();
        copy.write(name, bytes);
        assert_eq!(has(&[&copy]), (true, true));
        assert_eq!(has(&[&scene, &copy]), (false, false));
    }
    for name in ["introclips.32", "covers.toml"] {
        scene.write(name, fs::read(copy.path().join(name)).unwrap());
    }
    assert_eq!(has(&[&scene]), (true, true));
}
