//! The kinds of file in a layer, and what each decodes to.

use std::sync::Arc;

use middlegate_formats::{
    Animation, AttribFile, EventFile, MapFile, Profile, Rgba, Roster, Sheet, read_toml, text,
};
use middlegate_screen::CellFont;
use middlegate_sound::Tune;
use serde::Deserialize;

use crate::Wording;

/// What a file is, going by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// `NAME.32`
    Sheet,
    /// `NN.anm`
    Sprite(u16),
    /// `map.dat`
    Maps,
    /// `attrib.dat`
    Attributes,
    /// `event.dat`
    Events,
    /// `roster.dat`
    Roster,
    /// `campaign.toml`
    Profile,
    /// `wording.toml`
    Wording,
    /// `covers.toml`
    Covers,
    /// `font.png`
    CellFont,
    /// `fonts/SET-CODE.png`
    Glyphs,
    /// `tunes/NAME.tune`
    Tune,
}

impl FileKind {
    /// The kind of the file at this path in a layer, given in lower case. Others are passed over.
    pub fn of(name: &str) -> Option<Self> {
        Some(match (name, name.rsplit_once('.')?) {
            ("map.dat", _) => Self::Maps,
            ("attrib.dat", _) => Self::Attributes,
            ("event.dat", _) => Self::Events,
            ("roster.dat", _) => Self::Roster,
            ("campaign.toml", _) => Self::Profile,
            ("wording.toml", _) => Self::Wording,
            ("covers.toml", _) => Self::Covers,
            ("font.png", _) => Self::CellFont,
            (_, (stem, "png")) if stem.starts_with("fonts/") => Self::Glyphs,
            (_, (stem, "tune")) if stem.starts_with("tunes/") => Self::Tune,
            (_, (stem, "32")) if !stem.contains('/') => Self::Sheet,
            (_, (stem, "anm")) => Self::Sprite(stem.parse().ok()?),
            _ => return None,
        })
    }
}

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
struct CoverFile {
    #[serde(default)]
    cover: Vec<Cover>,
}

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
    /// The campaign's tables.
    Profile(Arc<Profile>),
    /// Words of the interface.
    Wording(Arc<Wording>),
    /// What hides the faces in the title scene.
    Covers(Arc<[Cover]>),
    /// The font of the text cells.
    CellFont(Arc<CellFont>),
    /// Glyphs for the proportional font.
    Glyphs(Arc<Rgba>),
    /// A tune.
    Tune(Arc<Tune>),
}

impl Part {
    /// Decodes the file at this path in a layer, given in lower case. The error is the cause.
    pub fn read(
        name: &str,
        bytes: &[u8],
    ) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        Ok(
            match FileKind::of(name).ok_or("this is not a kind of file that a campaign holds")? {
                FileKind::Sheet => Self::Sheet(Sheet::read(bytes)?.into()),
                FileKind::Sprite(_) => Self::Sprite(Animation::read(bytes)?.into()),
                FileKind::Maps => Self::Maps(MapFile::read(bytes)?.into()),
                FileKind::Attributes => Self::Attributes(AttribFile::read(bytes)?.into()),
                FileKind::Events => Self::Events(EventFile::read(bytes)?.into()),
                FileKind::Roster => Self::Roster(Roster::read(bytes)?.into()),
                FileKind::Profile => Self::Profile(Profile::read(bytes)?.into()),
                FileKind::Wording => Self::Wording(read_toml::<Wording>(bytes)?.into()),
                FileKind::Covers => Self::Covers(read_toml::<CoverFile>(bytes)?.cover.into()),
                FileKind::CellFont => Self::CellFont(CellFont::read_png(bytes)?.into()),
                FileKind::Glyphs => Self::Glyphs(Rgba::read_png(bytes)?.into()),
                FileKind::Tune => Self::Tune(Tune::parse(&text(bytes))?.into()),
            },
        )
    }
}
