//! Finding glyphs, and measuring, wrapping and drawing strings with them.

use std::borrow::Cow;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::{Glyph, Ink, Shade};

/// Decodes Shift-JIS for drawing. A malformed sequence will show as `?`.
pub fn from_shift_jis(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::SHIFT_JIS.decode_without_bom_handling(bytes).0
}

/// Which of the two glyph sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SetKind {
    /// Compact and outlined.
    #[default]
    Ui,
    /// Larger, with a shadow.
    Dialogue,
}

/// Both glyph sets. Clones share their glyphs until one is changed.
#[derive(Clone, Debug)]
pub struct GlyphSets {
    /// Compact and outlined, for menus and messages.
    pub ui: GlyphSet,
    /// Larger, with a shadow, for headings and speech.
    pub dialogue: GlyphSet,
}

impl Index<SetKind> for GlyphSets {
    type Output = GlyphSet;

    fn index(&self, kind: SetKind) -> &GlyphSet {
        match kind {
            SetKind::Ui => &self.ui,
            SetKind::Dialogue => &self.dialogue,
        }
    }
}

impl IndexMut<SetKind> for GlyphSets {
    fn index_mut(&mut self, kind: SetKind) -> &mut GlyphSet {
        match kind {
            SetKind::Ui => &mut self.ui,
            SetKind::Dialogue => &mut self.dialogue,
        }
    }
}

/// The glyphs whose code points share a first byte, each with the rest of its code point, in that order.
type Chain = Vec<(u16, Glyph)>;

/// The glyphs of one style. Clones share their glyphs until one is changed.
#[derive(Clone, Debug)]
pub struct GlyphSet {
    chains: Arc<[Chain; 256]>,
    line_height: u8,
}

/// A character's chain, and its key there. The low byte is the first, which spreads the letters
/// of one script over the whole table and keeps the chains short.
fn split(character: char) -> (usize, u16) {
    let [first, second, third, _] = u32::from(character).to_le_bytes();
    (first.into(), u16::from_le_bytes([second, third]))
}

impl GlyphSet {
    /// A set with no glyphs, for lines `line_height` pixels apart.
    pub fn new(line_height: u8) -> Self {
        Self {
            chains: Arc::new([const { Chain::new() }; 256]),
            line_height,
        }
    }

    /// The distance from one line to the next, in pixels.
    pub fn line_height(&self) -> i32 {
        self.line_height.into()
    }

    /// Adds or replaces the glyph of `character`.
    pub fn insert(&mut self, character: char, glyph: Glyph) {
        let (first, rest) = split(character);
        let chain = &mut Arc::make_mut(&mut self.chains)[first];
        match chain.binary_search_by_key(&rest, |link| link.0) {
            Ok(at) => chain[at].1 = glyph,
            Err(at) => chain.insert(at, (rest, glyph)),
        }
    }

    /// The character's own glyph, if it has one.
    pub fn get(&self, character: char) -> Option<&Glyph> {
        let (first, rest) = split(character);
        let chain = &self.chains[first];
        let at = chain.binary_search_by_key(&rest, |link| link.0).ok()?;
        Some(&chain[at].1)
    }

    /// What is drawn for `character`: a space for a control character, `?` for a missing one.
    fn shown(&self, character: char) -> Option<&Glyph> {
        let character = if character.is_control() {
            ' '
        } else {
            character
        };
        self.get(character).or_else(|| self.get('?'))
    }

    fn advance(&self, character: char) -> i32 {
        self.shown(character)
            .map_or(0, |glyph| glyph.width().into())
    }

    /// How far `string` moves the cursor. The last outline or shadow lies one pixel beyond.
    pub fn width(&self, string: &str) -> i32 {
        string
            .chars()
            .map(|character| self.advance(character))
            .fold(0, i32::saturating_add)
    }

    /// Where `string` starts if it is centred in `width` pixels; 0 if it is too wide.
    pub fn centred(&self, width: i32, string: &str) -> i32 {
        width.saturating_sub(self.width(string)).max(0) / 2
    }

    /// Breaks `string` into lines of at most `width` pixels: at line ends, then between words,
    /// and inside a word only if it is longer than a line. A line takes at least one character.
    pub fn wrap<'a>(&self, string: &'a str, width: i32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in string.lines() {
            loop {
                let (line, after) = rest.split_at(self.line_end(rest, width));
                lines.push(line.trim_ascii_end());
                rest = after.trim_ascii_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// The length in bytes of the first line of `paragraph`.
    fn line_end(&self, paragraph: &str, width: i32) -> usize {
        let indent = paragraph.len() - paragraph.trim_ascii_start().len();
        let mut used = 0_i32;
        let mut last_gap = None;
        for (at, character) in paragraph.char_indices() {
            if at > indent && character.is_ascii_whitespace() {
                last_gap = Some(at);
            }
            used = used.saturating_add(self.advance(character));
            if used > width && at > 0 {
                return last_gap.unwrap_or(at);
            }
        }
        paragraph.len()
    }

    /// Draws one line with its top left corner at `(left, top)`, and returns its width. It uses
    /// no tiles. `plot` gets each visible pixel once, so it may blend; it does its own clipping.
    pub fn draw(
        &self,
        string: &str,
        (left, top): (i32, i32),
        ink: Ink,
        mut plot: impl FnMut(i32, i32, [u8; 4]),
    ) -> i32 {
        self.rasterise(string, |x, y, shade| {
            plot(
                left.saturating_add(x),
                top.saturating_add(y),
                ink.colour(shade),
            );
        })
    }

    /// Gives each visible pixel of `string` to `plot`, once, and returns the string's width.
    pub(super) fn rasterise(&self, string: &str, mut plot: impl FnMut(i32, i32, Shade)) -> i32 {
        const SIZE: usize = Glyph::SIZE;
        type Column = [Shade; SIZE];

        // Glyphs overlap, so a column waits in this ring until the cursor has passed it.
        let mut waiting = [Column::default(); SIZE];
        let mut flush = |waiting: &mut [Column; SIZE], from: i32, count: i32| {
            for x in from..from.saturating_add(count) {
                let column = std::mem::take(&mut waiting[x as usize % SIZE]);
                for (y, shade) in (0..).zip(column).filter(|pixel| pixel.1 != Shade::Clear) {
                    plot(x, y, shade);
                }
            }
        };
        let mut cursor = 0;
        for glyph in string.chars().filter_map(|character| self.shown(character)) {
            for (x, y, shade) in glyph.pixels() {
                let pixel = &mut waiting[(cursor as usize + x) % SIZE][y];
                *pixel = shade.max(*pixel);
            }
            flush(&mut waiting, cursor, glyph.width().into());
            cursor = cursor.saturating_add(glyph.width().into());
        }
        flush(&mut waiting, cursor, SIZE as i32);
        cursor
    }
}
