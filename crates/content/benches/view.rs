//! One view, from the party's position to RGBA bytes, with the game in the folder
//! `MIDDLEGATE_DATA`, or else with the embedded campaign.

use std::env;
use std::path::{Path, PathBuf};

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use middlegate_content::{Campaign, Layer, Role};
use middlegate_formats::{Facing, MapId, Tile};
use middlegate_screen::view::draw_list;
use middlegate_screen::{Buffer, Buffers, Image, Outlook, VIEW};
use middlegate_script::OpTable;

const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets");

fn main() {
    divan::main();
}

fn campaign() -> Campaign {
    let assets = Path::new(ASSETS);
    let game = env::var_os("MIDDLEGATE_DATA").map_or(assets.join("campaign/packed"), PathBuf::from);
    let layers = [
        (Role::Base, assets.join("base/packed")),
        (Role::RetailProfile, assets.join("retail")),
        (Role::Campaign, game),
    ]
    .map(|(role, folder)| Layer::open(role, &folder).unwrap());
    Campaign::load(&layers, &OpTable::standard()).unwrap()
}

/// Never inlined, so that a profiler can count each call.
#[inline(never)]
fn one_view(
    campaign: &Campaign,
    (map, tile, facing): (MapId, Tile, Facing),
    buffers: &mut Buffers,
    picture: &mut Image,
) {
    let record = &campaign.maps[&map];
    let outlook = Outlook {
        sheets: record.sheets.clone(),
        blits: draw_list(&campaign.area(map, &record.map).unwrap(), tile, facing),
        night: None,
    };
    buffers.set_palette(outlook.sheets.palette().unwrap());
    outlook.paint(buffers.get_mut(Buffer::Back), 0);
    buffers.copy(Buffer::Back, VIEW.pixels());
    buffers.expand_changes(picture);
    black_box(picture.bytes());
}

/// Every tile and facing of the first map of each region.
#[divan::bench(args = ["indoors", "outdoors"], sample_count = 10)]
fn every_view(bencher: Bencher, kind: &str) {
    let campaign = campaign();
    let positions: Vec<_> = (campaign.profile.regions.iter())
        .map(|region| region.maps[0])
        .filter(|map| campaign.maps[map].outdoors == (kind == "outdoors"))
        .flat_map(|map| Tile::all().map(move |tile| (map, tile)))
        .flat_map(|(map, tile)| Facing::ALL.map(|facing| (map, tile, facing)))
        .collect();
    let (mut buffers, mut picture) = (Buffers::default(), Image::full_screen([0, 0, 0, 255]));
    bencher
        .counter(ItemsCount::new(positions.len()))
        .bench_local(|| {
            for &position in &positions {
                one_view(&campaign, position, &mut buffers, &mut picture);
            }
        });
}
