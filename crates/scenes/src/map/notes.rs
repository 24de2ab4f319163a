//! Reading and writing the notes on the party's map.

use middlegate_formats::{Place, Tile};
use middlegate_screen::CellRect;
use middlegate_stage::{Options, Stage};

use super::map_name;

/// The column where a note begins, after its tile's coordinates.
const TEXT: u8 = 7;
const MAX_LENGTH: u8 = 31;
const FIRST_ROW: u8 = 3;
const NOTES_ON_PAGE: usize = 18;

/// A tile as `x,y`.
pub(super) fn coordinates(tile: Tile) -> String {
    format!("{},{}", tile.x(), tile.y())
}

/// Edits a tile's note on the frame's top edge, which leaves the whole map in sight.
pub(super) async fn edit(stage: &mut Stage, tile: Tile) {
    let map = stage.game.place().map;
    let place = Place { map, tile };
    stage.clear(CellRect::new(1, 0, TEXT + MAX_LENGTH, 0));
    stage.print_bright(1, 0, &format!("{:>5}", coordinates(tile)));
    stage.footer(Some(stage.word("map_note_footer")));
    let old = stage.game.note(place).unwrap_or_default().to_owned();
    if let Some(text) = stage.edit(TEXT, 0, MAX_LENGTH, old).await {
        stage.game.set_note(place, &text);
    }
}

/// Lists the notes, and gives the tile of the one that the player takes.
pub(super) async fn list(stage: &mut Stage) -> Option<Tile> {
    let map = stage.game.place().map;
    let pages = stage.game.notes_on(map).count().div_ceil(NOTES_ON_PAGE);
    for page in (0..pages).cycle() {
        stage.new_page();
        let name = map_name(&stage.campaign, map);
        stage.print_centred(1, &stage.fill("map_list_title", &[&name]));
        stage.hint_escape();
        let mut options = Options::default();
        let notes = stage.game.notes_on(map).skip(page * NOTES_ON_PAGE);
        for (row, (tile, note)) in (FIRST_ROW..).zip(notes.take(NOTES_ON_PAGE)) {
            stage.print_bright(1, row, &format!("{:>5}", coordinates(tile)));
            let right = stage.print(TEXT, row, note).right();
            let cells = CellRect::new(1, row, right, row);
            options.spot(cells.in_picture(), note, Some(tile));
        }
        if pages > 1 {
            let label = stage.fill("map_list_more", &[&(page + 1), &pages]);
            options.offer(stage, (TEXT, 22), 'M', &label, None);
        }
        if let Some(tile) = stage.choose(options).await? {
            return Some(tile);
        }
    }
    None
}
