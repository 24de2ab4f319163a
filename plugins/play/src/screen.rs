//! The play screen: frame, view, status bar and roster.

use bevy::ecs::system::{SystemParam, SystemState};
use bevy::prelude::*;
use middlegate_campaign::Campaign;
use middlegate_input::{Hotspots, Keymap, Pointer};
use middlegate_screen::Framing;
use middlegate_screen::text::Console;
use middlegate_stage::play_screen as parts;
use middlegate_text_window::TextScreen;
use middlegate_viewport::View;

use crate::panel::SidePanel;
use crate::{Game, PanelInset};

/// What the view was last painted with.
#[derive(Resource, Default)]
pub(crate) struct Shown {
    pub(crate) dark: bool,
    sprite: Option<u16>,
}

/// Paints the parts of the play screen. Each stays as it is until it is painted again.
#[derive(SystemParam)]
pub struct PlayScreen<'w> {
    /// The text cells.
    pub text: TextScreen<'w>,
    /// The first-person view.
    pub view: ResMut<'w, View>,
    /// The content.
    pub campaign: Res<'w, Campaign>,
    game: Res<'w, Game>,
    keymap: Res<'w, Keymap>,
    pointer: Res<'w, Pointer>,
    inset: Res<'w, PanelInset>,
    hotspots: ResMut<'w, Hotspots>,
    shown: ResMut<'w, Shown>,
}

/// Paints from an exclusive system or a scene.
pub trait WorldPlayScreen {
    /// Lends the [`PlayScreen`]. There must be a [`Game`].
    fn play_screen<R>(&mut self, paint: impl FnOnce(&mut PlayScreen) -> R) -> R;
}

impl WorldPlayScreen for World {
    fn play_screen<R>(&mut self, paint: impl FnOnce(&mut PlayScreen) -> R) -> R {
        paint(&mut SystemState::<PlayScreen>::new(self).get_mut(self))
    }
}

impl PlayScreen<'_> {
    /// Draws in the whole-screen window, with the campaign at hand.
    pub fn draw<R>(&mut self, draw: impl FnOnce(&mut Console, &Campaign) -> R) -> R {
        self.text
            .console()
            .on_screen(|console| draw(console, &self.campaign))
    }

    /// Paints everything.
    pub fn paint_all(&mut self) {
        self.paint_around_view();
        self.paint_view();
    }

    /// Paints everything but the view.
    pub fn paint_around_view(&mut self) {
        self.draw_game(|console, game, campaign| {
            parts::paint_chrome(console, game, &campaign.wording)
        });
        self.side_panel(|panel, text| panel.paint_switch(text));
        self.paint_panel();
    }

    fn draw_game(&mut self, draw: impl FnOnce(&mut Console, &Game, &Campaign)) {
        self.text
            .console()
            .on_screen(|console| draw(console, &self.game, &self.campaign));
    }

    /// Paints the rule between the status bar and the roster.
    pub fn paint_status_rule(&mut self) {
        self.draw(|console, _| parts::paint_status_rule(console));
    }

    /// Paints the status bar: the other panel's key, the day, the year and the facing.
    pub fn paint_status_bar(&mut self) {
        self.draw_game(|console, game, campaign| {
            parts::paint_status_bar(console, game, &campaign.wording)
        });
        self.side_panel(|panel, text| panel.paint_switch(text));
    }

    /// Paints the members' numbers, names and hit points.
    pub fn paint_roster(&mut self) {
        self.draw_game(|console, game, _| parts::paint_roster(console, game));
    }

    /// Paints the side panel.
    pub fn paint_panel(&mut self) {
        let hotspots = self.side_panel(|panel, text| panel.paint(text));
        self.hotspots.set_if_neq(hotspots);
    }

    fn side_panel<R>(&mut self, paint: impl FnOnce(&SidePanel, &mut TextScreen) -> R) -> R {
        let panel = SidePanel {
            game: &self.game,
            campaign: &self.campaign,
            keymap: &self.keymap,
            device: self.pointer.device(),
            inset: &self.inset,
        };
        paint(&panel, &mut self.text)
    }

    /// Paints the view. Any sprite or text over it goes.
    pub fn paint_view(&mut self) {
        let (outlook, dark) = parts::outlook(&self.campaign, &self.game);
        *self.shown = Shown { dark, sprite: None };
        self.view.show(outlook, &mut self.text.buffers);
        if dark {
            self.draw(|console, campaign| parts::paint_darkness(console, &campaign.wording));
        }
    }

    /// Plays the sprite with this number in a close-up of the view, for a fight.
    pub fn show_close_up(&mut self, number: u16) {
        let (outlook, dark) = parts::outlook(&self.campaign, &self.game);
        *self.shown = Shown {
            dark,
            sprite: Some(number),
        };
        let sprite = self.campaign.sprite(number).cloned();
        self.view
            .show_close_up(outlook, sprite, &mut self.text.buffers);
    }

    /// Paints the view and its sprite anew, beneath the text over them.
    pub(crate) fn refresh(&mut self) {
        let Some(framing) = self.view.framing() else {
            return;
        };
        let (outlook, dark) = parts::outlook(&self.campaign, &self.game);
        if framing == Framing::Whole && dark != self.shown.dark {
            return self.paint_view();
        }
        let sprite = self
            .shown
            .sprite
            .and_then(|number| self.campaign.sprite(number))
            .cloned();
        self.view.refresh(outlook, sprite, &mut self.text.buffers);
    }

    /// Whether the view showed only darkness when it was last painted.
    pub fn is_dark(&self) -> bool {
        self.shown.dark
    }

    /// Shows the sprite with this number, or the next higher, over the view.
    pub fn show_sprite(&mut self, number: u16, frame: u8) {
        if let Some(animation) = self.campaign.sprite(number) {
            self.shown.sprite = Some(number);
            self.view
                .show_sprite(animation.clone(), frame, &mut self.text.buffers);
        }
    }

    /// Shows one centred line in place of the status bar.
    pub fn show_line(&mut self, text: &str) {
        self.draw(|console, _| parts::show_line(console, text));
    }

    /// Joins the status bar and the roster into one area, for a tall block of text.
    pub fn join_status_and_roster(&mut self) {
        self.draw(|console, _| parts::join_status_and_roster(console));
    }

    /// Writes a hint on the frame's bottom edge or, given none, mends the edge.
    pub fn show_footer(&mut self, hint: Option<&str>) {
        self.draw(|console, _| parts::show_footer(console, hint));
    }
}
