//! Redraws the title's canvas when something on it has changed.

use bevy::prelude::*;
use middlegate_frame::Clock;
use middlegate_menus::Easel;
use middlegate_play::Seed;
use middlegate_viewport::Canvas;

use crate::timeline::{self, LOGO_LENGTH, Look, Peekers};
use crate::{Page, TitleScreen, attract, characters, menu};

impl TitleScreen {
    /// The look at a tick of this page, and the tick at which that next changes.
    fn look_at(&mut self, tick: u64, seed: u32) -> (Look, Option<u64>) {
        let attract_from = if self.page == Page::Opening {
            LOGO_LENGTH
        } else {
            0
        };
        let (look, next) = match self.page {
            Page::Opening if tick < LOGO_LENGTH => timeline::logo(tick),
            Page::Opening | Page::Attract => {
                let (look, next) = self
                    .peekers
                    .get_or_insert_with(|| Peekers::new(seed))
                    .attract(tick - attract_from);
                (look, next + attract_from)
            }
            Page::Menu => timeline::menu(tick),
            _ => return (Look::Still, None),
        };
        (look, Some(next))
    }
}

pub(crate) fn draw(
    title: Single<(&mut TitleScreen, &mut Canvas)>,
    easel: Easel,
    seed: Res<Seed>,
    mut clock: Clock,
) {
    let (mut title, mut canvas) = title.into_inner();
    let tick = timeline::tick_at(clock.now() - title.since);
    let (look, next) = title.look_at(tick, seed.0);
    if let Some(next) = next {
        clock.wake.at(title.since + timeline::start_of(next));
    }
    if title.look.replace(look) == Some(look) && !easel.is_changed() {
        return;
    }
    canvas.opacity = if title.page == Page::Party { 0 } else { 255 };
    let mut painter = easel.painter(&mut canvas.image);
    match (look, title.page) {
        (Look::Logo { opacity }, _) => attract::paint_logo(&mut painter, opacity),
        (Look::Attract { phase, peeker }, _) => attract::paint_scene(&mut painter, phase, peeker),
        (Look::Menu { book }, _) => menu::paint(&mut painter, book),
        (_, Page::Character(slot)) => {
            characters::paint_sheet(&mut painter, &title.characters, slot)
        }
        (_, Page::Characters) => characters::paint_list(&mut painter, &title.characters),
        _ => {}
    }
}
