//! What a file is, going by its name.

use middlegate_formats::{EventFile, Item, Monster, Passage, Spell};

use crate::tables::Table;
use crate::text::identifier;

/// The sheet of the title's scene.
pub const TITLE_SCENE: &str = "intro";
/// The clips that only make sense on that scene.
pub const TITLE_CLIPS: &str = "introclips";
/// The title's sheets. Any other may be scenery.
pub const TITLE_SHEETS: [&str; 4] = [TITLE_SCENE, TITLE_CLIPS, "nwcp", "book"];

/// Backups, swap files and notes.
const IGNORED_ENDINGS: [&str; 8] = ["~", ".swp", ".swo", ".bak", ".orig", ".tmp", ".md", ".txt"];
const IGNORED_NAMES: [&str; 7] = [
    "thumbs.db",
    "desktop.ini",
    "__macosx",
    "readme",
    "license",
    "licence",
    "packed",
];

/// The files that lie at the top of a layer under a fixed name.
const FIXED: [(&str, FileKind); 20] = [
    ("map.dat", FileKind::Maps),
    ("attrib.dat", FileKind::Attributes),
    ("event.dat", FileKind::Events),
    ("roster.dat", FileKind::Roster),
    (Item::PACKED, FileKind::Table(TableKind::Items)),
    (Monster::PACKED, FileKind::Table(TableKind::Monsters)),
    (Spell::PACKED, FileKind::Table(TableKind::Spells)),
    (Passage::PACKED, FileKind::Table(TableKind::Strings)),
    (Item::SOURCE, FileKind::TableSource(TableKind::Items)),
    (Monster::SOURCE, FileKind::TableSource(TableKind::Monsters)),
    (Spell::SOURCE, FileKind::TableSource(TableKind::Spells)),
    (Passage::SOURCE, FileKind::TableSource(TableKind::Strings)),
    ("roster.toml", FileKind::RosterSource),
    ("campaign.toml", FileKind::Profile),
    ("mod.toml", FileKind::Manifest),
    ("names.toml", FileKind::Names),
    (crate::Index::FILE, FileKind::Index),
    ("wording.toml", FileKind::Wording),
    ("covers.toml", FileKind::Covers),
    ("font.png", FileKind::CellFont),
];

/// Whether a file or folder of this name is no part of a campaign, and not worth a remark.
pub fn is_ignored(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with(['.', '#'])
        || IGNORED_NAMES.contains(&name.as_str())
        || IGNORED_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// The name without the `.txt` that an editor may have added, if it then has an ending of its own.
/// Such a file is [ignored](is_ignored), but may be worth a remark.
pub fn without_txt(name: &str) -> Option<String> {
    let name = name.to_lowercase();
    let meant = name.strip_suffix(".txt")?;
    let file = meant.rsplit('/').next()?;
    (file.contains('.') && !meant.split('/').any(is_ignored)).then(|| meant.into())
}

/// Whether a record of scripts is a bank and not a map's.
pub fn is_bank(record: u16) -> bool {
    (EventFile::FIRST_BANK..=u8::MAX.into()).contains(&record.into())
}

/// One of the four tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKind {
    /// Weapons, armour and the rest.
    Items,
    /// What the party fights.
    Monsters,
    /// What spells cost.
    Spells,
    /// The prose of the services.
    Strings,
}

/// What a file of a layer is. One that has a folder of its own may also lie loose at the top.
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
    /// `items.dat`, `monsters.dat`, `spells.dat` or `str.dat`
    Table(TableKind),
    /// `items.toml`, `monsters.toml`, `spells.toml` or `strings.toml`
    TableSource(TableKind),
    /// `maps/NAME.map`
    MapSource,
    /// `scripts/NAME.script`
    Script,
    /// `scripts/NAME.add.script`: more triggers for a map that has its own.
    AddedScript,
    /// A PNG or TOML file in `pictures/`.
    Picture,
    /// `roster.toml`
    RosterSource,
    /// `campaign.toml`
    Profile,
    /// `mod.toml`
    Manifest,
    /// `names.toml`
    Names,
    /// `index.toml`
    Index,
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
    /// `rules/SECTION.toml`
    Rules,
}

impl FileKind {
    /// The kind of the file at this path in a layer, given in lower case with `/`.
    pub fn of(name: &str) -> Option<Self> {
        if name.split('/').any(is_ignored) {
            return None;
        }
        if let Some(&(_, kind)) = FIXED.iter().find(|(fixed, _)| *fixed == name) {
            return Some(kind);
        }
        let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
        let (stem, extension) = file.rsplit_once('.')?;
        let is_glyphs = stem.starts_with("ui-") || stem.starts_with("dialogue-");
        Some(match (folder, extension) {
            ("", "32") => Self::Sheet,
            ("", "anm") => Self::Sprite(stem.parse::<u8>().ok()?.into()),
            ("" | "maps", "map") => Self::MapSource,
            ("" | "scripts", "script") if stem.ends_with(".add") => Self::AddedScript,
            ("" | "scripts", "script") => Self::Script,
            ("" | "tunes", "tune") => Self::Tune,
            ("rules", "toml") => Self::Rules,
            ("fonts", "png") => Self::Glyphs,
            ("", "png") if is_glyphs => Self::Glyphs,
            ("", "png") => Self::Picture,
            (_, "png" | "toml") if name.starts_with("pictures/") => Self::Picture,
            _ => return None,
        })
    }

    /// The names that files have at the top of every layer.
    pub fn fixed_names() -> impl Iterator<Item = &'static str> {
        FIXED.iter().map(|&(name, _)| name)
    }

    /// Whether such a file is in a format of the original game.
    pub fn is_packed(self) -> bool {
        use FileKind::*;
        matches!(
            self,
            Sheet | Sprite(_) | Maps | Attributes | Events | Roster | Table(_)
        )
    }

    /// The highest number that a map's or a script's file name may give.
    pub fn highest_number(self) -> u16 {
        match self {
            Self::Script => u8::MAX.into(),
            _ => EventFile::FIRST_BANK as u16 - 1,
        }
    }
}

/// What a file's name says of its record: `NN-name`, `NN` or `name`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// The record's number, if it is given.
    pub number: Option<u16>,
    /// Its name as scripts spell it. It may be empty beside a number.
    pub name: String,
}

impl Label {
    /// The label of the file or folder at this path in a layer.
    pub fn of(path: &str) -> Self {
        let stem = path.rsplit('/').next().unwrap_or(path);
        let stem = stem.split('.').next().unwrap_or(stem);
        let (number, name) = stem.split_once(['-', '_', ' ']).unwrap_or((stem, ""));
        match number.parse::<u8>() {
            Ok(number) => Self {
                number: Some(number.into()),
                name: identifier(name),
            },
            Err(_) => Self {
                number: None,
                name: identifier(stem),
            },
        }
    }
}
