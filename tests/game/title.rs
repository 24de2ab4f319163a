//! The title screen. `tests/scenarios` has a picture of each of its states.

use std::fs;
use std::path::Path;
use std::time::Duration;

use middlegate::formats::{Frame, Rgba, Sheet};
use middlegate::prelude::*;
use middlegate::title::{Look, Page};

use crate::support::*;

const LOGO_TICKS: usize = 180;

/// Moves the clock to the start of a tick of 1/60 s.
fn go_to_tick(game: &mut Headless, tick: usize) -> Look {
    game.frame(Duration::from_nanos((tick as u64 * 1_000_000_000).div_ceil(60)) - game.now());
    game.title().unwrap().look().unwrap()
}

fn page(game: &Headless) -> Page {
    game.title().unwrap().page()
}

fn seeded(seed: u32) -> Headless {
    let mut setup = Setup::default();
    setup.launch.seed = Some(seed);
    Headless::new(&setup, ()).unwrap()
}

fn with_data(folder: &Path) -> Headless {
    let mut setup = Setup::default();
    setup.content.data = vec![folder.into()];
    Headless::new(&setup, ()).unwrap()
}

fn sheet(game: &Headless, name: &str) -> Sheet {
    (*game.world().resource::<Campaign>().sheets[name]).clone()
}

/// Whether every opaque pixel of a frame is in the picture at this place.
fn is_drawn(picture: &Rgba, sheet: &Sheet, frame: usize, (left, top): (u32, u32)) -> bool {
    (top..).zip(sheet.frames[frame].rows()).all(|(y, row)| {
        (left..)
            .zip(row)
            .all(|(x, &pen)| pen == 0 || picture.pixel(x, y)[..3] == sheet.palette[Pen(pen)].rgb())
    })
}

#[test]
fn the_logo_fades_in_holds_and_fades_out_tick_by_tick() {
    let mut game = title();
    for tick in 0..LOGO_TICKS {
        let level = [tick, 30, LOGO_TICKS - tick].into_iter().min().unwrap();
        assert_eq!(
            go_to_tick(&mut game, tick),
            Look::Logo {
                opacity: (level * 255 / 30) as u8
            },
            "tick {tick}"
        );
        if tick == 90 {
            assert!(is_drawn(
                &game.picture(),
                &sheet(&game, "nwcp"),
                0,
                (10, 55)
            ));
        }
    }
    assert_eq!(
        go_to_tick(&mut game, LOGO_TICKS),
        Look::Attract {
            phase: 0,
            peeker: None
        }
    );
}

#[test]
fn overlays_and_peekers_keep_their_timings_tick_by_tick() {
    let mut game = title();
    let mut runs: Vec<(Option<usize>, usize)> = Vec::new();
    for tick in 0..1800 {
        let Look::Attract { phase, peeker } = go_to_tick(&mut game, LOGO_TICKS + tick) else {
            panic!("tick {tick}")
        };
        assert_eq!(phase, tick / 20 % 5);
        match runs.last_mut() {
            Some((last, length)) if *last == peeker => *length += 1,
            _ => runs.push((peeker, 1)),
        }
    }
    assert_eq!(
        [runs[0], runs[2], runs[4]],
        [(None, 300), (None, 120), (None, 120)]
    );
    assert!(
        [runs[1], runs[3]]
            .iter()
            .all(|(slot, length)| slot.is_some() && (360..=600).contains(length)),
        "{runs:?}"
    );
}

#[test]
fn the_seed_picks_the_peekers_and_none_follows_itself() {
    let order = |seed| {
        let mut game = seeded(seed);
        let mut looks: Vec<_> = (0..100)
            .map(|n| go_to_tick(&mut game, LOGO_TICKS + 100 * n))
            .collect();
        looks.dedup();
        looks
            .into_iter()
            .filter_map(|look| {
                if let Look::Attract { peeker, .. } = look {
                    peeker
                } else {
                    None
                }
            })
            .collect::<Vec<_>>()
    };
    let first = order(1);
    assert!(
        first.is_sorted_by(|a, b| a != b) && (0..4).all(|slot| first.contains(&slot)),
        "{first:?}"
    );
    assert!(first == order(1) && first != order(2));
}

#[test]
fn one_overlay_and_one_peeker_are_drawn_in_their_places_and_the_other_faces_are_covered() {
    let overlays = [(169, 164), (169, 164), (35, 124), (170, 155), (265, 73)];
    let peekers = [
        (6, (250, 106)),
        (8, (246, 128)),
        (9, (246, 130)),
        (10, (95, 96)),
    ];
    let mut game = title();
    let (clips, covers) = (
        sheet(&game, "introclips"),
        game.world().resource::<Campaign>().covers.clone(),
    );
    for tick in (0..8000).step_by(220) {
        let Look::Attract { phase, peeker } = go_to_tick(&mut game, LOGO_TICKS + tick) else {
            panic!()
        };
        let picture = game.picture();
        for (frame, at) in overlays.into_iter().enumerate() {
            assert_eq!(
                is_drawn(&picture, &clips, frame, at),
                frame == phase,
                "overlay {frame} at tick {tick}"
            );
        }
        for (slot, (frame, at)) in peekers.into_iter().enumerate() {
            assert_eq!(
                is_drawn(&picture, &clips, frame, at),
                peeker == Some(slot),
                "slot {slot} at tick {tick}"
            );
        }
        for cover in covers
            .iter()
            .filter(|cover| peeker.is_none_or(|slot| covers[slot].area != cover.area))
        {
            let [left, top, width, height] = cover.area.map(u32::from);
            assert!(
                (left..left + width)
                    .all(|x| (top..top + height).all(|y| picture.pixel(x, y)[..3] == cover.colour))
            );
        }
    }
}

#[test]
fn timing_follows_the_clock_at_any_frame_rate() {
    let pictures = [8, 50, 1000].map(|step| {
        let mut game = title();
        game.frame(Duration::from_secs(7));
        (0..2000 / step).for_each(|_| game.frame(Duration::from_millis(step)));
        game.picture()
    });
    assert!(pictures[0] == pictures[1] && pictures[1] == pictures[2]);
}

#[test]
fn any_key_opens_the_menu_and_escape_returns() {
    for key in [
        "x",
        "space",
        "esc",
        "up",
        "pad:north",
        "click:5,5",
        "wait:4000 enter",
    ] {
        let mut game = title();
        assert_eq!(page(game.press(key)), Page::Menu, "{key}");
        assert_eq!(page(game.press("esc")), Page::Attract);
    }
}

#[test]
fn the_menu_has_two_red_boxes_on_black_and_a_book_that_turns_every_eight_ticks() {
    let mut game = title();
    let book = sheet(game.press("space"), "book");
    for tick in 0..80 {
        assert_eq!(go_to_tick(&mut game, tick), Look::Menu { book: tick / 8 });
        assert!([22, 242].iter().all(|&x| is_drawn(
            &game.picture(),
            &book,
            tick / 8 % book.frames.len(),
            (x, 25)
        )));
    }
    let picture = game.picture();
    for (top, bottom) in [(3, 100), (104, 196)] {
        assert!(
            [(8, top), (311, top), (8, bottom), (311, bottom)]
                .iter()
                .all(|&(x, y)| picture.pixel(x, y) == [238, 0, 0, 255])
        );
    }
    assert!((0..200).all(|y| picture.pixel(7, y) == [0, 0, 0, 255]));
}

#[test]
fn each_entry_leads_to_its_screen_by_key_pad_or_click() {
    let ways = [
        (
            "V",
            "pad:down pad:down pad:south",
            "click:100,178",
            Page::Characters,
        ),
        (
            "m",
            "pad:up pad:up pad:up pad:up pad:south",
            "click:200,118",
            Page::Controls,
        ),
        ("o", "right enter", "click:200,133", Page::Options),
    ];
    for (letter, pad, click, expected) in ways {
        for keys in [letter, pad, click] {
            let mut game = title();
            assert_eq!(page(game.press("space").press(keys)), expected, "{keys}");
            assert_eq!(page(game.press("pad:east")), Page::Menu);
        }
    }
    assert_eq!(page(title().press("space v c")), Page::Character(2));
    assert_eq!(page(title().press("space c")), Page::Party);
    assert_eq!(title().press("space g").position(), (0, 7, 2, 'N'));
    assert!(title().press("space q").has_quit());
}

#[test]
fn without_a_roster_the_entries_that_need_one_are_greyed() {
    let folder = copy_of(&WORLD);
    fs::remove_file(folder.path().join("roster.dat")).unwrap();
    let mut game = with_data(folder.path());
    assert_eq!(page(game.press("space c v g")), Page::Menu);
    let Prompt::Choice(menu) = game.prompt() else {
        panic!()
    };
    assert_eq!(
        menu.choices
            .iter()
            .filter(|choice| choice.enabled)
            .map(|choice| choice.key)
            .collect::<String>(),
        "MODQ"
    );
    assert!(game.messages()[0].contains("roster.dat"));
    assert!(game.press("up enter").has_quit());
}

#[test]
fn the_titles_words_come_from_the_campaign() {
    let folder = copy_of(&WORLD);
    let profile = folder.path().join("campaign.toml");
    write(
        &profile,
        fs::read_to_string(&profile)
            .unwrap()
            .replace("Lamplighter", "Straw"),
    );
    assert_ne!(
        with_data(folder.path()).press("space").picture(),
        title().press("space").picture()
    );
}

#[test]
fn clips_are_drawn_only_on_the_scene_that_they_came_with() {
    let flat = |width: u16, height: u16, count| {
        let frame = Frame {
            width,
            height,
            masked: false,
            pens: vec![1; usize::from(width) * usize::from(height)],
        };
        let mut sheet = Sheet::new(vec![frame; count], default());
        sheet.palette[Pen(1)].0 = 0xF0F;
        sheet.write().unwrap()
    };
    let folder = copy_of(&WORLD);
    write(folder.path().join("introclips.32"), flat(20, 20, 11));
    assert_eq!(
        with_data(folder.path()).press("wait:9000").picture(),
        title().press("wait:9000").picture()
    );

    fs::remove_file(folder.path().join("introclips.32")).unwrap();
    write(folder.path().join("intro.32"), flat(320, 200, 1));
    let profile = folder.path().join("campaign.toml");
    let with_words = with_data(folder.path()).press("wait:9000").picture();
    write(
        &profile,
        fs::read_to_string(&profile)
            .unwrap()
            .replace("[title]", "[title]\npainted_in = true"),
    );
    let picture = with_data(folder.path()).press("wait:9000").picture();
    assert_ne!(picture, with_words);
    assert!((0..200).all(|y| (0..320).all(|x| picture.pixel(x, y)
        == if x < 3 {
            [0, 0, 0, 255]
        } else {
            [255, 0, 255, 255]
        })));
}
