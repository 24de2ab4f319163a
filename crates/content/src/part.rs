//! What each file decodes to, without looking at any other.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use middlegate_formats::{
    Animation, AttribFile, EventFile, FormatError, Item, MapFile, Monster, Passage, ProfilePatch,
    Rgba, Roster, Sheet, Spell, read_toml,
};
use middlegate_screen::CellFont;
use middlegate_sound::Tune;
use middlegate_sources::tables::{self, Entry, Table};
use middlegate_sources::text::{check_text_size, source_text};
use middlegate_sources::{Index, Mistake};
use serde::Deserialize;

use crate::{FileKind, Manifest, TableKind, Wording};

/// A flat patch that hides a face in the title scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cover {
    /// The peeker's slot, from 0.
    pub slot: usize,
    /// Left, top, width and height on the screen.
    pub area: [u16; 4],
    /// Red, green and blue.
    pub colour: [u8; 3],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CoverFile {
    #[serde(default)]
    pub cover: Vec<Cover>,
}

/// The records of a packed table, each with the name that its label gives it.
pub(crate) struct PackedTable<T>(pub Vec<(String, T)>);

/// The entries of a table's source.
pub(crate) type SourceTable<T> = Vec<Entry<T>>;

/// The decoded content of one file. It is cheap to clone.
#[derive(Clone, Debug)]
pub enum Part {
    /// Pictures.
    Sheet(Arc<Sheet>),
    /// An animated picture.
    Sprite(Arc<Animation>),
    /// Walls and terrain.
    Maps(Arc<MapFile>),
    /// The maps' attributes.
    Attributes(Arc<AttribFile>),
    /// Triggers, scripts and their texts.
    Events(Arc<EventFile>),
    /// Characters, and the world that they start in.
    Roster(Arc<Roster>),
    /// Any other kind of file.
    Other(Arc<Decoded>),
}

type Value = Result<Box<dyn Any + Send + Sync>, Vec<Mistake>>;

/// A file's bytes, and as much as can be made of them alone. Only the merge looks inside.
pub struct Decoded {
    pub(crate) bytes: Vec<u8>,
    /// Its type follows from the file's kind: see [`decode`].
    pub(crate) value: Value,
}

impl PartialEq for Decoded {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl Eq for Decoded {}

impl fmt::Debug for Decoded {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} bytes", self.bytes.len())
    }
}

impl Part {
    /// Decodes the file at this path in a layer, given in lower case. The error is the cause.
    ///
    /// A [`Part::Other`] keeps its faults for the merge, which reports them with their lines.
    pub fn read(
        name: &str,
        bytes: &[u8],
    ) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        let kind = FileKind::of(name).ok_or("this is not a kind of file that a campaign holds")?;
        check_text_size(name, bytes.len())?;
        Ok(match kind {
            FileKind::Sheet => Self::Sheet(Sheet::read(bytes)?.into()),
            FileKind::Sprite(_) => Self::Sprite(Animation::read(bytes)?.into()),
            FileKind::Maps => Self::Maps(MapFile::read(bytes)?.into()),
            FileKind::Attributes => Self::Attributes(AttribFile::read(bytes)?.into()),
            FileKind::Events => Self::Events(EventFile::read(bytes)?.into()),
            FileKind::Roster => Self::Roster(Roster::read(bytes)?.into()),
            _ => Self::Other(Arc::new(Decoded {
                bytes: bytes.into(),
                value: decode(kind, name, bytes),
            })),
        })
    }
}

fn decode(kind: FileKind, name: &str, bytes: &[u8]) -> Value {
    let text = || source_text(name, bytes);
    match kind {
        FileKind::Profile => boxed(ProfilePatch::read(text().as_bytes())),
        FileKind::Manifest => boxed(read_toml::<Manifest>(text().as_bytes())),
        FileKind::Index => boxed(read_toml::<Index>(text().as_bytes())),
        FileKind::Wording => boxed(read_toml::<Wording>(text().as_bytes())),
        FileKind::Covers => boxed(read_toml::<CoverFile>(text().as_bytes())),
        FileKind::Glyphs => boxed(Rgba::read_png(bytes)),
        FileKind::CellFont => {
            let font = CellFont::read_png(bytes).map(Arc::new);
            boxed(font.map_err(Mistake::new))
        }
        FileKind::Tune => {
            let tune = Tune::parse(&text()).map(Arc::new);
            boxed(tune.map_err(|error| Mistake::on_line(error.line, error.cause)))
        }
        FileKind::Table(table) | FileKind::TableSource(table) => {
            let decode = match table {
                TableKind::Items => decode_table::<Item>,
                TableKind::Monsters => decode_table::<Monster>,
                TableKind::Spells => decode_table::<Spell>,
                TableKind::Strings => decode_table::<Passage>,
            };
            decode(kind.is_packed(), name, bytes)
        }
        // The rest depend on names, or on the files beside them.
        _ => Ok(Box::new(())),
    }
}

fn decode_table<T: Table + Send + Sync + 'static>(
    is_packed: bool,
    name: &str,
    bytes: &[u8],
) -> Value {
    if !is_packed {
        let entries: SourceTable<T> = tables::parse(&source_text(name, bytes))?;
        return Ok(Box::new(entries));
    }
    boxed::<_, FormatError>(T::read_file(bytes).map(|records| {
        PackedTable(
            tables::identifiers(&records)
                .into_iter()
                .zip(records)
                .collect(),
        )
    }))
}

fn boxed<T: Any + Send + Sync, E: Into<Mistake>>(result: Result<T, E>) -> Value {
    Ok(Box::new(result.map_err(|error| vec![error.into()])?))
}
