//! Hot reload, with the real watcher.

use std::fs;
use std::path::{Path, PathBuf};

use middlegate::formats::Rgba;
use middlegate::prelude::*;
use middlegate::sysmsg::{MessageType, SysMessages};
use tempfile::TempDir;

use crate::support::*;

const MAP: &str = "maps/00-tallowmere.map";
const SCRIPT: &str = "scripts/00.add.script";
const MAGENTA: [u8; 4] = [255, 0, 255, 255];

struct Workshop {
    game: Headless,
    folder: TempDir,
}

fn watching(path: &Path) -> Headless {
    let mut setup = setup(STREET);
    setup.watch = true;
    setup.content.mods.push(path.into());
    Headless::new(&setup, ()).unwrap()
}

fn flat_png(width: u32, height: u32, colour: [u8; 4]) -> Vec<u8> {
    Rgba {
        width,
        height,
        pixels: vec![colour; (width * height) as usize],
    }
    .write_png()
    .unwrap()
}

fn errors(game: &Headless) -> Vec<&str> {
    let live = game.world().resource::<SysMessages>().live(game.now());
    live.filter(|posted| posted.message.kind == MessageType::Error)
        .map(|posted| posted.message.text())
        .collect()
}

fn floor(game: &Headless) -> [u8; 4] {
    game.picture().pixel(112, 130)
}

impl Workshop {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        write(folder.path().join("mod/mod.toml"), "name = \"Workshop\"");
        write(
            folder.path().join("mod/wording.toml"),
            "panel_move = \"Onward\"",
        );
        Self {
            game: watching(&folder.path().join("mod")),
            folder,
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join("mod").join(name)
    }

    /// Saves by renaming, as careful editors do, and waits for the game to have merged it.
    fn save(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> &mut Headless {
        let (draft, path) = (self.folder.path().join("draft"), self.path(name));
        write(&draft, bytes);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        self.change(|| fs::rename(draft, path).unwrap())
    }

    fn change(&mut self, change: impl FnOnce()) -> &mut Headless {
        self.game.insert_resource(SysMessages::default());
        change();
        self.game.until("the reload", |game| {
            game.messages()
                .iter()
                .any(|text| text.starts_with("Reloaded"))
                || !errors(game).is_empty()
        });
        &mut self.game
    }
}

#[test]
fn a_picture_a_map_and_a_script_are_edited_broken_and_mended_while_the_party_stays() {
    let mut shop = Workshop::new();
    shop.game.press("up").state().characters[0].gold = 777;

    let game = shop.save("pictures/townf.png", flat_png(208, 60, [255; 4]));
    assert_eq!(
        (floor(game), game.messages()),
        ([255; 4], vec!["Reloaded pictures/townf.png"])
    );

    let town = fs::read_to_string(project("tests/world").join(MAP)).unwrap();
    let walled = town.replace(
        "safe_tile",
        "side (2, 3) north = wall\nside (2, 4) south = wall\nsafe_tile",
    );
    let open_street = shop.game.picture().pixel(112, 70);
    assert_ne!(shop.save(MAP, walled).picture().pixel(112, 70), open_street);
    assert!(shop.game.press("up").shows("Solid!"));

    assert!(
        shop.save(SCRIPT, "on (2, 3) { label \"First\" }")
            .press("left")
            .shows("First")
    );
    let game = shop.save(SCRIPT, "\non (2, 3) { lable \"Second\" }");
    assert!(
        errors(game)[0].contains("00.add.script:2: ") && errors(game)[0].contains("label"),
        "{:?}",
        errors(game)
    );
    assert!(game.press("right").shows("First"));
    write(shop.path(SCRIPT), "on (2, 3) { label \"Second\" }");
    shop.game
        .until("the red message to go", |game| errors(game).is_empty());
    assert!(shop.game.press("left").shows("Second"));

    assert_eq!(
        (shop.game.position(), shop.game.state().characters[0].gold),
        ((0, 2, 3, 'W'), 777)
    );
}

#[test]
fn a_half_written_picture_leaves_the_last_good_one() {
    let mut shop = Workshop::new();
    let png = flat_png(208, 60, [255; 4]);
    shop.save("townf.png", &png);
    let game = shop.save("townf.png", &png[..png.len() / 2]);
    assert!(errors(game)[0].contains("townf.png"));
    assert_eq!(floor(game), [255; 4]);
}

#[test]
fn renaming_and_deleting_count_but_swap_and_backup_files_do_not() {
    let mut shop = Workshop::new();
    let (cobbles, path) = (floor(&shop.game), shop.path("pictures/townf.png"));
    for name in [
        ".wording.toml.swp",
        "wording.toml~",
        "#wording.toml#",
        "pictures/townf.png.bak",
        "4913",
    ] {
        write(shop.path(name), "junk");
    }
    assert_eq!(
        shop.save("pictures/townf.png", flat_png(208, 60, [255; 4]))
            .messages(),
        ["Reloaded pictures/townf.png"]
    );
    assert_eq!(
        floor(shop.change(|| fs::rename(&path, path.with_extension("png.bak")).unwrap())),
        cobbles
    );
    let wording = shop.path("wording.toml");
    assert!(
        shop.change(|| fs::remove_file(wording).unwrap())
            .shows("Move")
    );
}

#[test]
fn a_folder_that_is_replaced_whole_is_still_watched() {
    let mut shop = Workshop::new();
    let folder = shop.path("");
    assert!(!errors(shop.change(|| fs::remove_dir_all(folder).unwrap())).is_empty());
    for word in ["Again", "More"] {
        write(
            shop.path("wording.toml"),
            format!("panel_move = \"{word}\""),
        );
        shop.game.until(word, |game| game.shows(word));
    }
}

#[test]
fn a_mod_of_one_file_is_watched() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("WORDING.TOML");
    write(&path, "panel_move = \"One\"");
    let mut game = watching(&path);
    write(&path, "panel_move = \"Two\"");
    game.until("the new word", |game| game.shows("Two"));
}

#[test]
fn a_waiting_script_finishes_as_it_began_with_new_pictures_under_its_text() {
    let mut shop = Workshop::new();
    shop.save(
        SCRIPT,
        "on (2, 2) facing east { label \"Old\"; sign 1; wait; block \"Old end\"; stop }",
    )
    .press("right");
    shop.save(SCRIPT, "on (2, 2) facing east { label \"New\" }");
    let game = shop.save("pictures/01/0.png", flat_png(84, 86, MAGENTA));
    assert!(
        game.shows("Old") && game.picture().pixel(112, 100) == MAGENTA,
        "{:?}",
        game.messages()
    );
    assert!(game.press("space").shows("Old end"));
    assert!(game.press("left right").shows("New"));
}

#[test]
fn fonts_and_tunes_reload() {
    let mut shop = Workshop::new();
    let roster = |game: &Headless| game.picture().pixels[160 * 320..190 * 320].to_vec();
    let before = roster(&shop.game);
    assert_ne!(
        roster(shop.save("font.png", flat_png(128, 128, [255; 4]))),
        before
    );

    let mut glyph = Rgba {
        width: 16,
        height: 16,
        pixels: vec![[0; 4]; 256],
    };
    glyph.pixels[80..90].fill([255; 4]);
    let game = shop.save("fonts/ui-0416.png", glyph.write_png().unwrap());
    assert!(
        game.world()
            .resource::<ProportionalFont>()
            .sets
            .ui
            .get('Ж')
            .is_some()
    );

    let game = shop.save("tunes/0.tune", "tempo 60\nvoice lead triangle\nlead: c4/2");
    assert_eq!(
        game.world().resource::<Campaign>().tunes["0"]
            .duration()
            .as_secs(),
        2
    );
}

#[test]
fn a_party_whose_map_is_deleted_goes_to_the_start() {
    let mut shop = Workshop::new();
    let burrow = fs::read(project("crates/tools/template/maps/burrow.map")).unwrap();
    let id = shop
        .save("maps/burrow.map", burrow)
        .world()
        .resource::<Campaign>()
        .names
        .map("burrow")
        .unwrap();
    shop.game.run_script(&format!("teleport map {id} (10, 7)"));
    assert_eq!(shop.game.position().0, id.0);
    let path = shop.path("maps/burrow.map");
    assert_eq!(
        shop.change(|| fs::remove_file(path).unwrap()).position(),
        (0, 7, 2, 'N')
    );
}

#[test]
fn a_tile_that_only_shows_text_shows_its_new_text_and_no_other_script_runs_again() {
    let mut shop = Workshop::new();
    assert!(
        shop.save(SCRIPT, "on (2, 2) { label \"One\" }")
            .shows("One")
    );
    assert!(
        shop.save(SCRIPT, "on (2, 2) { label \"Two\" }")
            .shows("Two")
            && !shop.game.shows("One")
    );
    assert_eq!(
        shop.save(SCRIPT, "on (2, 2) { quest_1 = 1 }")
            .state()
            .variable(0x32),
        0
    );
}

#[test]
fn the_first_of_many_faults_is_the_one_shown() {
    let mut shop = Workshop::new();
    let errors = errors(shop.save(SCRIPT, "on (2, 3) {\nblok\nlabl\nwat\n}"));
    assert!(
        errors.len() == 2 && errors[0].contains("script:2: ") && errors[1].contains("2 more"),
        "{errors:?}"
    );
}

#[test]
fn what_check_finds_in_a_saved_file_is_posted() {
    let mut shop = Workshop::new();
    shop.save(SCRIPT, "on (2, 3) { teleport map 40 (1, 1) }")
        .until("the finding", |game| !errors(game).is_empty());
    assert!(errors(&shop.game)[0].contains("00.add.script:1: "));
}

#[test]
fn an_open_menu_takes_up_new_words() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("wording.toml");
    write(&path, "go_to_town = \"Begin\"");
    let mut setup = Setup {
        watch: true,
        ..default()
    };
    setup.content.mods.push(path.clone());
    let mut game = Headless::new(&setup, ()).unwrap();
    game.press("space");
    write(&path, "go_to_town = \"Set out\"");
    game.until("the new label", |game| {
        game.dump()["choices"][1]["label"] == "Set out"
    });
    assert!(game.press("enter").game().is_some());
}
