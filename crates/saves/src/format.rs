//! A save's file: a line with the version, then lines of JSON, each behind a checksum.

use std::io::BufRead;
use std::time::{SystemTime, UNIX_EPOCH};

use middlegate_formats::{MAX_FILE_SIZE, Rgba};
use middlegate_rules::Game;
use middlegate_rules::journal::Journal;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Serialize};

use crate::{About, Cause, Save};

/// The version of the format that is written. Every earlier one is read too.
pub const VERSION: u32 = 1;
/// How many bytes from a file's start [`saved_at`] needs.
pub(crate) const HEAD_SIZE: usize = 128;

const SIGNATURE: &str = "Middlegate save ";
/// The place of a line's checksum, and the space after it.
const BLANK_CHECKSUM: &[u8] = b"00000000 ";
/// Caps the values on a line that may have values of two bytes, which take hundreds once parsed.
const MAX_VALUES: usize = 500_000;
/// A character is written as over 100 values, so no game saves more. One is read from three bytes.
const MAX_SLOTS: usize = MAX_VALUES / 100;
/// An entry is ten values, and the inn's own journal may take half of those on its line.
const MAX_INN_ENTRIES: usize = MAX_VALUES / 20;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct AboutLine {
    place: String,
    day: u16,
    year: u16,
    party: String,
    mods: Vec<String>,
    thumbnail: Option<Thumbnail>,
}

#[derive(Serialize, Deserialize)]
struct Thumbnail {
    width: u32,
    height: u32,
    /// Eight hexadecimal digits a pixel.
    rgba: String,
}

/// The journal is most of a long game, so it has a line of its own, which both games share.
#[derive(Serialize, Deserialize)]
struct GamesLine {
    game: Game,
    inn: Option<Game>,
    /// How many of the journal's entries the inn's game has, unless it keeps a journal of its own.
    read_at_inn: Option<usize>,
}

impl Thumbnail {
    fn new(picture: &Rgba) -> Self {
        Self {
            width: picture.width,
            height: picture.height,
            rgba: hex::encode(picture.pixels.as_flattened()),
        }
    }

    /// `None` if the pixels do not fill it. That is no reason to refuse a game.
    fn picture(self) -> Option<Rgba> {
        let pixels = hex::decode(self.rgba).ok()?.as_chunks().0.to_vec();
        let Self { width, height, .. } = self;
        (pixels.len() as u64 == u64::from(width) * u64::from(height)).then_some(Rgba {
            width,
            height,
            pixels,
        })
    }
}

impl GamesLine {
    fn new(save: &Save) -> Self {
        let (mut game, mut inn) = (save.game.clone(), save.inn.clone());
        let mut read_at_inn = None;
        if let Some(inn) = &mut inn {
            let (then, now) = (inn.journal(), game.journal());
            if then.iter().eq(now.iter().take(then.len())) {
                read_at_inn = Some(then.len());
            } else if then.len() > MAX_INN_ENTRIES {
                // The game has forgotten these since, and a party that returns brings its journal.
                read_at_inn = Some(0);
            }
            if read_at_inn.is_some() {
                inn.set_journal(Journal::default());
            }
        }
        game.set_journal(Journal::default());
        Self {
            game,
            inn,
            read_at_inn,
        }
    }

    fn parse(json: &[u8]) -> serde_json::Result<Self> {
        check_values(json)?;
        let line: Self = parse(json)?;
        let is_crowded = |game: &Game| game.characters.len() > MAX_SLOTS;
        if is_crowded(&line.game) || line.inn.as_ref().is_some_and(is_crowded) {
            let cause = format!("its roster has more than {MAX_SLOTS} slots");
            return Err(serde_json::Error::custom(cause));
        }
        Ok(line)
    }
}

/// Each line's checksum covers the JSON of all the lines so far, so that two saves cannot be mixed.
#[derive(Default)]
struct Checksum(crc32fast::Hasher);

impl Checksum {
    fn after(&mut self, json: &[u8]) -> String {
        self.0.update(json);
        format!("{:08x} ", self.0.clone().finalize())
    }
}

struct Writer {
    bytes: Vec<u8>,
    checksum: Checksum,
}

impl Writer {
    /// Adds a line, and gives its JSON.
    fn line(&mut self, value: &impl Serialize) -> Result<&[u8], Cause> {
        let start = self.bytes.len();
        self.bytes.extend(BLANK_CHECKSUM);
        serde_json::to_writer(&mut self.bytes, value).map_err(unsound)?;
        self.bytes.push(b'\n');
        let (checksum, rest) = self.bytes[start..].split_at_mut(BLANK_CHECKSUM.len());
        let json = rest.trim_ascii_end();
        checksum.copy_from_slice(self.checksum.after(json).as_bytes());
        Ok(json)
    }
}

/// The bytes of a save's file.
pub(crate) fn encode(save: &Save) -> Result<Vec<u8>, Cause> {
    let about = &save.about;
    let mut file = Writer {
        bytes: format!("{SIGNATURE}{VERSION}\n").into_bytes(),
        checksum: Checksum::default(),
    };
    file.line(&about.saved_at.max(UNIX_EPOCH))?;
    let about = file.line(&AboutLine {
        place: about.place.clone(),
        day: about.day,
        year: about.year,
        party: about.party.clone(),
        mods: about.mods.clone(),
        thumbnail: about.thumbnail.as_ref().map(Thumbnail::new),
    })?;
    // A mod can leave the game in a state that loading refuses. Better to hear of it now.
    check_values(about).map_err(unsound)?;
    GamesLine::parse(file.line(&GamesLine::new(save))?).map_err(unsound)?;
    file.line(save.game.journal())?;
    match file.bytes.len() {
        ..=MAX_FILE_SIZE => Ok(file.bytes),
        _ => Err(Cause::TooLarge),
    }
}

fn unsound(cause: impl ToString) -> Cause {
    Cause::Unsound(cause.to_string())
}

fn damaged(cause: impl ToString) -> Cause {
    Cause::Damaged(cause.to_string())
}

/// The JSON of a file's first lines, if this version reads the file and their checksums hold.
fn checked_lines<const N: usize>(mut bytes: &[u8]) -> Result<[&[u8]; N], Cause> {
    let mut next_line = || {
        let rest = bytes;
        let length = bytes.skip_until(b'\n')?;
        let line = rest[..length].strip_suffix(b"\n");
        (line.map(<[u8]>::trim_ascii_end)).ok_or_else(|| damaged("it ends too soon"))
    };
    let version = (next_line()?.strip_prefix(SIGNATURE.as_bytes()))
        .and_then(|digits| str::from_utf8(digits).ok()?.parse().ok());
    match version {
        Some(1..=VERSION) => {}
        None | Some(0) => return Err(damaged("it does not begin as a save does")),
        Some(newer) => return Err(Cause::Newer(newer)),
    }
    let mut checksum = Checksum::default();
    let mut lines = [&[][..]; N];
    for line in &mut lines {
        *line = match next_line()?.split_at_checked(BLANK_CHECKSUM.len()) {
            Some((stated, json)) if stated == checksum.after(json).as_bytes() => json,
            _ => return Err(damaged("its checksum is wrong")),
        };
    }
    Ok(lines)
}

fn parse<T: DeserializeOwned>(json: &[u8]) -> serde_json::Result<T> {
    // Checking all the UTF-8 at once is quicker than string by string.
    serde_json::from_str(str::from_utf8(json).map_err(serde_json::Error::custom)?)
}

/// About how many values there are: one for each comma and opening bracket outside a string.
fn count_values(json: &[u8]) -> usize {
    let (mut bytes, mut count, mut in_string) = (json.iter(), 0, false);
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => in_string = !in_string,
            b',' | b'[' | b'{' if !in_string => count += 1,
            _ => {}
        }
    }
    count
}

fn check_values(json: &[u8]) -> serde_json::Result<()> {
    if json.len() > MAX_VALUES && count_values(json) > MAX_VALUES {
        let cause = format!("it has more than {MAX_VALUES} values");
        return Err(serde_json::Error::custom(cause));
    }
    Ok(())
}

/// When a file was saved, from its first [`HEAD_SIZE`] bytes.
pub(crate) fn saved_at(head: &[u8]) -> Result<SystemTime, Cause> {
    let [time] = checked_lines(head)?;
    parse(time).map_err(damaged)
}

fn parse_about(time: &[u8], about: &[u8]) -> Result<About, Cause> {
    check_values(about).map_err(damaged)?;
    let line: AboutLine = parse(about).map_err(damaged)?;
    Ok(About {
        place: line.place,
        day: line.day,
        year: line.year,
        party: line.party,
        mods: line.mods,
        saved_at: parse(time).map_err(damaged)?,
        thumbnail: line.thumbnail.and_then(Thumbnail::picture),
    })
}

/// Checks a whole file, but decodes only what a list shows.
pub(crate) fn about(bytes: &[u8]) -> Result<About, Cause> {
    let [time, about, _, _] = checked_lines(bytes)?;
    parse_about(time, about)
}

/// The save in a file.
pub(crate) fn decode(bytes: &[u8]) -> Result<Save, Cause> {
    let [time, about, games, journal] = checked_lines(bytes)?;
    let GamesLine {
        mut game,
        mut inn,
        read_at_inn,
    } = GamesLine::parse(games).map_err(damaged)?;
    game.set_journal(parse(journal).map_err(damaged)?);
    if let Some((inn, count)) = inn.as_mut().zip(read_at_inn) {
        inn.set_journal(game.journal().first(count));
    }
    let about = parse_about(time, about)?;
    Ok(Save { game, inn, about })
}
