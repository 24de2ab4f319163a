//! What can always be clicked on the play screen.

use middlegate_input::{Action, Hotspots};
use middlegate_rules::Game;
use middlegate_screen::{Rect, VIEW};
use middlegate_stage::play_screen::{PANEL_SWITCH, panel_switch, roster_cells};

/// The four parts of the view, the panel's switch, and the members.
pub(crate) fn outside_panel(game: &Game) -> Hotspots {
    let view = VIEW.in_picture();
    let (side, low) = (view.width / 4, view.height / 4);
    let ahead = Rect::new(view.x + side, view.y, 2 * side, view.height - low);
    let behind = Rect::new(ahead.x, ahead.bottom(), ahead.width, low);
    let edge = |x| Rect::new(x, view.y, side, view.height);
    let parts = [ahead, behind, edge(view.x), edge(ahead.right())];
    let mut spots: Vec<_> = parts.into_iter().zip(Action::MOVES).collect();
    spots.push((
        PANEL_SWITCH.in_picture(),
        Action::Command(panel_switch(game).0),
    ));
    let members = (0..game.world.party.len()).zip('1'..);
    spots.extend(
        members.map(|(place, key)| (roster_cells(place).in_picture(), Action::Command(key))),
    );
    Hotspots(spots)
}
