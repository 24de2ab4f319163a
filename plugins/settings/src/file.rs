//! Reads and writes `settings.toml`. Writing keeps its comments, and the keys of absent mods.

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use bevy::prelude::*;
use middlegate_formats::{FormatError, line_at, read_file, text};
use middlegate_sysmsg::SysMsg;
use toml_edit::{DocumentMut, Item, Value};

use crate::{Range, Setting, Settings, SettingsPath};

const VERSION: i64 = 1;

/// The settings as they were last read or written.
#[derive(Resource)]
pub(crate) struct Stored(Settings);

fn read(path: &Path) -> Result<DocumentMut, Box<dyn Error>> {
    let bytes = match read_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        bytes => bytes?,
    };
    let text = text(&bytes);
    let document: DocumentMut =
        text.parse()
            .map_err(|error: toml_edit::TomlError| FormatError::OnLine {
                line: line_at(&text, error.span().unwrap_or_default().start),
                cause: format!(
                    "write settings like `sound = false` and `volume = 5` ({})",
                    error.message()
                ),
            })?;
    match document.get("version").and_then(Item::as_integer) {
        Some(version) if version > VERSION => {
            Err("it is from a newer version of Middlegate".into())
        }
        _ => Ok(document),
    }
}

fn decode(setting: Setting, item: &Item) -> Result<u8, String> {
    let name = setting.name;
    match setting.range {
        Range::Switch => item
            .as_bool()
            .map(u8::from)
            .ok_or_else(|| format!("`{name}` must be true or false")),
        Range::Level(highest) => (item.as_integer().and_then(|level| u8::try_from(level).ok()))
            .filter(|&level| level <= highest)
            .ok_or_else(|| format!("`{name}` must be a whole number from 0 to {highest}")),
    }
}

pub(crate) fn load(
    path: If<Res<SettingsPath>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let SettingsPath(path) = &**path;
    let mut complain =
        |cause: String| commands.trigger(SysMsg::error(format!("{}: {cause}", path.display())));
    let document = read(path)
        .map_err(|cause| complain(cause.to_string()))
        .unwrap_or_default();
    for (setting, value) in &mut settings.0 {
        match document
            .get(setting.name)
            .map(|item| decode(*setting, item))
        {
            Some(Ok(stored)) => *value = stored,
            Some(Err(cause)) => complain(cause),
            None => {}
        }
    }
    commands.insert_resource(Stored(settings.clone()));
}

/// Changes the file as it is now, so that edits made by hand or by another game survive.
/// A file that cannot be understood is left alone.
fn write(path: &Path, settings: &Settings, stored: &Settings) -> Result<(), Box<dyn Error>> {
    let mut document = read(path)?;
    document.entry("version").or_insert(VERSION.into());
    for (setting, level) in settings.iter() {
        if level == stored.get(setting) && document.contains_key(setting.name) {
            continue;
        }
        let mut value = match setting.range {
            Range::Switch => Value::from(level != 0),
            Range::Level(_) => Value::from(i64::from(level)),
        };
        if let Some(old) = document.get(setting.name).and_then(Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        document[setting.name] = value.into();
    }
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(document.to_string().as_bytes())?;
    Ok(file.commit()?)
}

pub(crate) fn save(
    path: If<Res<SettingsPath>>,
    settings: Res<Settings>,
    mut stored: If<ResMut<Stored>>,
    mut commands: Commands,
) {
    let (SettingsPath(path), Stored(stored)) = (&**path, &mut **stored);
    if *settings == *stored {
        return;
    }
    match write(path, &settings, stored) {
        Ok(()) => {
            stored.clone_from(&settings);
            commands.trigger(SysMsg::info("Settings saved"));
        }
        Err(cause) => commands.trigger(SysMsg::error(format!(
            "{}: the settings were not saved: {cause}",
            path.display()
        ))),
    }
}
