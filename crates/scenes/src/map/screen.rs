//! The whole of the party's map.

use middlegate_formats::{Area, Place, Tile};
use middlegate_screen::automap::{Chart, Grid, SHEET_TILE};
use middlegate_screen::{BUFFER_TOP, CellRect, Rect, pens};
use middlegate_stage::{Cue, Options, Stage};

use super::{map_name, notes, paint_notes};

/// The cells that the tiles fill.
const TILES: CellRect = CellRect::new(1, 1, 28, 22);
/// The first column of the panel beside them.
const PANEL: u8 = TILES.right() + 2;
/// Where the panel shows the note on the party's tile.
const NOTE: CellRect = CellRect::new(PANEL, 11, 38, 22);
/// A map sheet draws the westernmost walls just outside the tiles.
const OVERHANG: i32 = 2;
const GRID: Grid = {
    let Rect {
        x,
        y,
        width,
        height,
    } = TILES.pixels();
    Grid {
        corner: (x, y),
        tile: SHEET_TILE,
        bounds: Rect::new(x - OVERHANG, y, width + OVERHANG, height),
    }
};

enum Pick {
    Tile(Tile),
    List,
}

/// Shows the tiles that the party has mapped, and lets the player read and write notes on them.
pub async fn map(stage: &mut Stage) {
    loop {
        let options = paint(stage);
        let tile = match stage.choose(options).await {
            Some(Pick::Tile(tile)) => Some(tile),
            Some(Pick::List) => notes::list(stage).await,
            None => break,
        };
        if let Some(tile) = tile {
            paint(stage);
            stage.draw(|console| GRID.paint_outline(console.surface(), tile));
            notes::edit(stage, tile).await;
        }
    }
    stage.cue(Cue::Repaint);
}

/// Shows the map until Escape, with no way to write on it. The caller repaints.
pub(crate) async fn glance_at_map(stage: &mut Stage) {
    paint_page(stage);
    stage.hint_escape();
    stage.choose(Options::<()>::default()).await;
}

fn paint_page(stage: &mut Stage) {
    stage.new_page();
    stage.draw(|console| console.bar(PANEL - 1, 0, CellRect::SCREEN.bottom()));
    (stage.game).with_area(&stage.campaign, |area| paint_tiles(stage, area));
    let Place { map, tile } = stage.game.place();
    let room = usize::from(TILES.columns()) - 2;
    let name = format!(" {:.room$} ", map_name(&stage.campaign, map));
    let margin = (TILES.columns() - name.chars().count() as u8) / 2;
    stage.print_bright(TILES.left() + margin, 0, &name);

    let facing = stage.game.facing.letter();
    stage.print(PANEL, 2, &stage.fill("map_x", &[&tile.x()]));
    stage.print(PANEL, 3, &stage.fill("map_y", &[&tile.y()]));
    stage.print(PANEL, 4, &stage.fill("map_facing", &[&facing]));
    let note = stage.game.note(stage.game.place());
    stage.print_in(NOTE, note.unwrap_or_default());
}

fn paint(stage: &mut Stage) -> Options<Pick> {
    paint_page(stage);
    stage.footer(Some(stage.word("map_footer")));
    let Place { map, tile } = stage.game.place();
    let mut options = Options::default();
    // The highlight begins on the first choice.
    let others = Tile::all().filter(|&other| other != tile);
    for tile in [tile].into_iter().chain(others) {
        let area = GRID.area_of(tile);
        let y = area.y + BUFFER_TOP;
        let note = stage.game.note(Place { map, tile }).unwrap_or_default();
        let label = format!("{} {note}", notes::coordinates(tile));
        options.spot(Rect { y, ..area }, label.trim_end(), Pick::Tile(tile));
    }
    let label = stage.word("map_note");
    options.offer(stage, (PANEL, 7), 'N', label, Pick::Tile(tile));
    if stage.game.notes_on(map).next().is_some() {
        options.offer(stage, (PANEL, 9), 'L', stage.word("map_list"), Pick::List);
    }
    options
}

fn paint_tiles(stage: &Stage, area: &Area) {
    let (game, sheets) = (&stage.game, &stage.campaign.maps[&area.id].sheets);
    let chart = Chart {
        area: *area,
        sheets,
        palette: &sheets.palette().copied().unwrap_or_default(),
        grid: GRID,
    };
    stage.draw(|console| {
        let surface = console.surface();
        // Dots give the unexplored part its scale.
        for Rect {
            x,
            y,
            width,
            height,
        } in Tile::all().map(|tile| GRID.area_of(tile))
        {
            surface.plot(x + width / 2, y + height / 2, pens::FRAME);
        }
        chart.paint(surface, game.world.automap.tiles(area.id));
        paint_notes(surface, &GRID, game, area.id);
        chart.paint_party(surface, game.place().tile, game.facing);
        surface.mark_picture(TILES.pixels());
    });
}
