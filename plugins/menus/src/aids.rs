//! Highlights, buttons, the on-screen keyboard and the spinner, over whatever is being asked.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use middlegate_input::{
    Action, Capture, Device, Face, HINT_BAR, Hotspots, Keymap, Target, Targets,
};
use middlegate_play::Game;
use middlegate_prompt::{Menu, Prompt};
use middlegate_screen::proportional::{GlyphSet, Ink};
use middlegate_screen::{Image, Rect, Rgba};
use middlegate_viewport::Canvas;

use crate::painter::{Easel, HIGHLIGHT};

const PLATE: Rgba = [17, 17, 34, 255];
const EDGE: Rgba = [85, 85, 119, 255];
const GOLD: Rgba = [255, 214, 92, 255];
const GLOW: Rgba = [255, 214, 92, 56];

#[derive(Component)]
pub(crate) struct AidCanvas;

pub(crate) fn spawn(mut commands: Commands) {
    commands.spawn((AidCanvas, Canvas::full_screen(Canvas::SCREEN + 2).hidden()));
}

#[derive(SystemParam, Deref)]
pub(crate) struct Aids<'w> {
    #[deref]
    easel: Easel<'w>,
    hotspots: Res<'w, Hotspots>,
    keymap: Res<'w, Keymap>,
    capture: Option<Res<'w, Capture>>,
    game: Option<Res<'w, Game>>,
}

pub(crate) fn draw(mut canvas: Single<&mut Canvas, With<AidCanvas>>, aids: Aids) {
    if !aids.is_changed() {
        return;
    }
    let walks_by_pad = *aids.prompt == Prompt::Command && aids.pointer.mouse().is_none();
    if aids.pointer.is_shown() && !walks_by_pad {
        canvas.opacity = 255;
        canvas.image.clear([0; 4]);
        aids.paint(&mut canvas.image);
    } else if canvas.opacity != 0 {
        canvas.opacity = 0;
    }
}

impl Aids<'_> {
    fn glyphs(&self) -> &GlyphSet {
        &self.font.sets.ui
    }

    fn label(&self, image: &mut Image, area: Rect, text: &str, ink: Ink) {
        let glyphs = self.glyphs();
        let at = (
            area.x + glyphs.centred(area.width, text),
            area.y + (area.height - glyphs.line_height()).div_euclid(2),
        );
        glyphs.draw(text, at, ink, image.plotter());
    }

    fn button(&self, image: &mut Image, area: Rect, text: &str, is_lit: bool) {
        image.fill(area, if is_lit { HIGHLIGHT } else { PLATE });
        if area.height > HINT_BAR.height {
            image.outline(area, if is_lit { GOLD } else { EDGE });
        }
        self.label(
            image,
            area,
            text,
            if is_lit { Ink::GOLD } else { Ink::WHITE },
        );
    }

    /// The area that is lit.
    fn lit(&self, targets: &Targets) -> Option<Rect> {
        let area = |target: &Target| target.area;
        match (&*self.prompt, self.pointer.mouse()) {
            // Such a menu draws its own highlight.
            (Prompt::Choice(menu), mouse) if menu.highlighted != Menu::NO_HIGHLIGHT => targets
                .at(mouse?)
                .filter(|target| target.face != Face::OnScreen)
                .map(area),
            (_, Some(at)) => targets.at(at).map(area),
            (&Prompt::Member { highlighted, .. }, _) => targets
                .items
                .iter()
                .find(|target| target.face == Face::Member(highlighted))
                .map(area),
            (&Prompt::Number { limit, .. }, _) => targets
                .items
                .get(limit.saturating_sub(1 + self.pointer.digit()))
                .map(area),
            _ => self
                .pointer
                .highlighted(&targets.items)
                .map(area)
                .filter(|_| *self.prompt != Prompt::YesNo),
        }
    }

    fn paint(&self, image: &mut Image) {
        let targets = Targets::of(&self.prompt, &self.pointer, &self.hotspots);
        let (lit, wording) = (self.lit(&targets), &self.campaign.wording);
        self.paint_hints(image);
        for &Target { area, face, .. } in targets.items.iter().chain(&targets.back) {
            let is_lit = lit == Some(area);
            match face {
                Face::OnScreen if is_lit => {
                    image.fill(area, GLOW);
                    image.outline(
                        Rect::new(area.x - 2, area.y - 1, area.width + 3, area.height + 1),
                        GOLD,
                    );
                }
                Face::Arrow(arrow) if is_lit => {
                    let plate = Rect::new(
                        area.x + area.width / 2 - 7,
                        area.y + area.height / 2 - 7,
                        15,
                        13,
                    );
                    self.button(image, plate, &arrow.to_string(), true);
                }
                Face::OnScreen | Face::Arrow(_) => {}
                Face::Word(key) => self.button(image, area, wording.get(key), is_lit),
                Face::Glyph(glyph) => self.button(image, area, &glyph.to_string(), is_lit),
                Face::Member(place) => {
                    let member = self
                        .game
                        .as_ref()
                        .and_then(|game| game.members().nth(place));
                    let name = member
                        .map(|member| member.name.to_string())
                        .unwrap_or_default();
                    self.button(
                        image,
                        area,
                        &format!("{}) {}", place + 1, name.trim_end()),
                        is_lit,
                    );
                }
            }
        }
        if let Some((area, text)) = targets.field {
            image.fill(area, PLATE);
            if matches!(*self.prompt, Prompt::Number { .. }) {
                let width = area.width / text.len().max(1) as i32;
                for (n, digit) in (0..).zip(text.chars()) {
                    self.label(
                        image,
                        Rect {
                            x: area.x + n * width,
                            width,
                            ..area
                        },
                        &digit.to_string(),
                        Ink::GOLD,
                    );
                }
            } else {
                self.label(image, area, &format!("{text}_"), Ink::GOLD);
            }
        }
    }

    /// Says what the buttons do, over the hints for the keyboard.
    fn paint_hints(&self, image: &mut Image) {
        use Action::{Cancel, Confirm};
        let hints: &[_] = match (&*self.prompt, self.pointer.device()) {
            (_, Device::Keyboard) => return,
            (Prompt::Continue | Prompt::AnyKey, Device::Mouse) => &[(None, "hint_click")],
            (
                Prompt::Choice(_)
                | Prompt::Member { .. }
                | Prompt::Text { .. }
                | Prompt::Number { .. },
                Device::Mouse,
            ) => &[],
            (_, Device::Mouse) => return,
            _ if self.capture.is_some() => &[(Some(Cancel), "hint_back")],
            (Prompt::Continue | Prompt::AnyKey, _) => &[(Some(Confirm), "hint_go_on")],
            (Prompt::YesNo, _) => &[(Some(Confirm), "hint_yes"), (Some(Cancel), "hint_no")],
            (Prompt::Choice(_) | Prompt::Member { .. }, _) => {
                &[(Some(Confirm), "hint_choose"), (Some(Cancel), "hint_back")]
            }
            (Prompt::Number { .. }, _) => {
                &[(Some(Confirm), "key_done"), (Some(Cancel), "hint_back")]
            }
            (Prompt::Text { .. }, _) => &[
                (Some(Confirm), "hint_type"),
                (Some(Cancel), "key_erase"),
                (Some(Action::MENU), "key_done"),
            ],
            _ => return,
        };
        let hint = |&(action, key): &(Option<Action>, &str)| {
            let button = action.and_then(|action| self.keymap.labels(action, Device::Pad).next());
            let button = button
                .map(|label| format!("({label}) "))
                .unwrap_or_default();
            button + self.campaign.wording.get(key)
        };
        image.fill(HINT_BAR, PLATE);
        self.label(
            image,
            HINT_BAR,
            &hints.iter().map(hint).collect::<Vec<_>>().join("     "),
            Ink::CREAM,
        );
    }
}
