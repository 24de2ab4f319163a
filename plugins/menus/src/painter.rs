//! What pages and the title have in common: boxes, headings and choices.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{DetectChanges, If, Res};
use middlegate_campaign::Campaign;
use middlegate_input::{Device, Pointer};
use middlegate_prompt::{Choice, Menu, Prompt};
use middlegate_screen::proportional::{GlyphSets, Ink, SetKind};
use middlegate_screen::{Image, PICTURE, Rect, Rgba};
use middlegate_text_window::ProportionalFont;

/// The box around a screen that fills the picture.
pub const PAGE: Rect = Rect::new(8, 3, 304, 194);
/// Where such a screen's own content begins, below its heading.
pub const CONTENT_TOP: i32 = 34;

const BLACK: Rgba = [0, 0, 0, 255];
const BOX_RED: Rgba = [238, 0, 0, 255];
const BOX_DARK_RED: Rgba = [102, 0, 0, 255];
pub(crate) const HIGHLIGHT: Rgba = [85, 17, 17, 255];
const DISABLED: Ink = Ink::rgb([100, 100, 108]);

/// What every screen on a canvas is painted from.
#[derive(SystemParam)]
pub struct Easel<'w> {
    pub(crate) campaign: If<Res<'w, Campaign>>,
    pub(crate) font: Res<'w, ProportionalFont>,
    pub(crate) prompt: Res<'w, Prompt>,
    pub(crate) pointer: Res<'w, Pointer>,
}

impl Easel<'_> {
    /// Whether a screen may look different since the system last ran.
    pub fn is_changed(&self) -> bool {
        self.campaign.is_changed() || self.prompt.is_changed() || self.pointer.is_changed()
    }

    /// Starts from a black screen.
    pub fn painter<'a>(&'a self, image: &'a mut Image) -> Painter<'a> {
        image.clear(BLACK);
        Painter {
            image,
            campaign: &self.campaign,
            glyphs: &self.font.sets,
            prompt: &self.prompt,
            device: self.pointer.device(),
        }
    }
}

/// The canvas, and what is drawn on it.
pub struct Painter<'a> {
    /// The canvas.
    pub image: &'a mut Image,
    /// The content.
    pub campaign: &'a Campaign,
    /// The fonts.
    pub glyphs: &'a GlyphSets,
    prompt: &'a Prompt,
    device: Device,
}

impl<'a> Painter<'a> {
    /// The wording for a key.
    pub fn word(&self, key: &'a str) -> &'a str {
        self.campaign.wording.get(key)
    }

    /// Draws a frame of a sheet, if the campaign has it.
    pub fn picture(&mut self, sheet: &str, frame: usize, (x, y): (i32, i32), opacity: u8) {
        if let Some(sheet) = self.campaign.sheets.get(sheet)
            && let Some(frame) = sheet.frames.get(frame)
        {
            self.image.blit(frame, &sheet.palette, x, y, opacity);
        }
    }

    /// The width and height of a sheet's first frame, and how many frames it has.
    pub fn measure(&self, sheet: &str) -> (i32, i32, usize) {
        let frames = self
            .campaign
            .sheets
            .get(sheet)
            .map(|sheet| &sheet.frames[..])
            .unwrap_or_default();
        frames.first().map_or((0, 0, 1), |first| {
            (first.width.into(), first.height.into(), frames.len())
        })
    }

    /// Draws text from a point on.
    pub fn text(&mut self, text: &str, at: (i32, i32), ink: Ink) {
        self.glyphs.ui.draw(text, at, ink, self.image.plotter());
    }

    /// As much of a text as fits in a width, and dots for the rest.
    pub fn cut(&self, text: &str, width: i32) -> String {
        let glyphs = &self.glyphs.ui;
        if glyphs.width(text) <= width {
            return text.into();
        }
        let starts = text.char_indices().map(|(start, _)| start);
        let fitting =
            starts.take_while(|&end| glyphs.width(&text[..end]) + glyphs.width("…") <= width);
        format!("{}…", text[..fitting.last().unwrap_or(0)].trim_end())
    }

    /// Draws text that ends at `right`.
    pub fn text_before(&mut self, text: &str, (right, y): (i32, i32), ink: Ink) {
        self.text(text, (right - self.glyphs.ui.width(text), y), ink);
    }

    /// Draws text in the middle of an area's width.
    pub fn centred(&mut self, set: SetKind, text: &str, area: Rect, y: i32, ink: Ink) {
        let glyphs = &self.glyphs[set];
        glyphs.draw(
            text,
            (area.x + glyphs.centred(area.width, text), y),
            ink,
            self.image.plotter(),
        );
    }

    /// Draws a double red line around an area.
    pub fn red_box(&mut self, area: Rect) {
        self.image.outline(area, BOX_RED);
        self.image.outline(
            Rect::new(area.x + 2, area.y + 2, area.width - 4, area.height - 4),
            BOX_DARK_RED,
        );
    }

    /// Draws the box, heading and footer of a screen that fills the picture.
    pub fn page(&mut self, heading: &str) {
        self.red_box(PAGE);
        self.centred(SetKind::Dialogue, heading, PICTURE, PAGE.y + 7, Ink::GOLD);
        self.image.fill(
            Rect::new(PAGE.x + 12, CONTENT_TOP - 6, PAGE.width - 24, 1),
            BOX_DARK_RED,
        );
        if self.device == Device::Keyboard {
            let hint = self.word("escape_to_go_back");
            self.centred(SetKind::Ui, hint, PICTURE, PAGE.bottom() - 16, Ink::GREY);
        }
    }

    /// The choices that the player is being offered.
    pub fn menu(&self) -> Option<&'a Menu> {
        match self.prompt {
            Prompt::Choice(menu) => Some(menu),
            _ => None,
        }
    }

    /// Draws each choice in its area, with its key.
    pub fn choices(&mut self) {
        let Some(menu) = self.menu() else { return };
        for (index, choice) in menu.choices.iter().enumerate() {
            let (area, y) = (choice.area, self.text_row(choice));
            if index == menu.highlighted {
                self.image.fill(area, HIGHLIGHT);
            }
            let (key, label) = if choice.enabled {
                (Ink::GOLD, Ink::WHITE)
            } else {
                (DISABLED, DISABLED)
            };
            if choice.key.is_ascii_graphic() {
                self.centred(
                    SetKind::Ui,
                    &choice.key.to_string(),
                    Rect { width: 16, ..area },
                    y,
                    key,
                );
            }
            self.text(
                &self.cut(&choice.label, area.width - 20),
                (area.x + 18, y),
                label,
            );
        }
    }

    /// Where text sits in the middle of a choice's height.
    pub fn text_row(&self, choice: &Choice) -> i32 {
        choice.area.y + (choice.area.height - self.glyphs.ui.line_height()) / 2 - 1
    }
}
