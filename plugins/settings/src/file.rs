//! Reads and writes `settings.toml`. Writing keeps its comments, and the keys of absent mods.

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use bevy::prelude::*;
use middlegate_formats::{FormatError, check_toml, line_at, read_file, text};
use middlegate_frame::{Waker, Watch};
use middlegate_sysmsg::SysMsg;
use toml_edit::{Array, DocumentMut, Item, Value};

use crate::{Range, Section, Setting, Settings, SettingsPath};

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
    check_toml(&text)?;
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
        Range::Named(names) => (0..)
            .zip(names)
            .find(|(_, word)| {
                item.as_str()
                    .is_some_and(|text| text.eq_ignore_ascii_case(word))
            })
            .map(|(index, _)| index)
            .ok_or_else(|| format!("`{name}` must be one of {names:?}")),
    }
}

/// A word by itself is a list of one.
fn decode_list(item: &Item) -> Option<Vec<String>> {
    let word = |value: &Value| value.as_str().map(str::to_owned);
    match item.as_value()? {
        Value::Array(words) => words.iter().map(word).collect(),
        value => Some(vec![word(value)?]),
    }
}

#[derive(Resource)]
pub(crate) struct FileWatch(Watch);

/// A folder that cannot be made is reported when something is to be saved there.
pub(crate) fn watch(path: If<Res<SettingsPath>>, waker: Res<Waker>, mut commands: Commands) {
    let SettingsPath(path) = &**path;
    if let Some((folder, name)) = path.parent().zip(path.file_name())
        && let Ok(folder) = fs::create_dir_all(folder).and_then(|()| folder.canonicalize())
        && let Ok(watch) = Watch::start(vec![folder.join(name)], waker.clone())
    {
        commands.insert_resource(FileWatch(watch));
    }
}

pub(crate) fn reload(mut watch: If<ResMut<FileWatch>>, mut commands: Commands) {
    if watch.0.0.take_stir() {
        commands.run_system_cached(load);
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
    let mut loaded = settings.clone();
    match read(path) {
        Ok(document) => take_up(&document, &mut loaded, complain),
        Err(cause) => complain(cause.to_string()),
    }
    settings.set_if_neq(loaded);
    commands.insert_resource(Stored(settings.clone()));
}

fn take_up(document: &DocumentMut, settings: &mut Settings, mut complain: impl FnMut(String)) {
    for (setting, value) in &mut settings.values {
        match document
            .get(setting.name)
            .map(|item| decode(*setting, item))
        {
            Some(Ok(stored)) => *value = stored,
            Some(Err(cause)) => complain(cause),
            None => *value = setting.default,
        }
    }
    for (&name, section) in &mut settings.sections {
        section.clear();
        let table = document.get(name).and_then(Item::as_table_like);
        for (key, item) in table.into_iter().flat_map(|table| table.iter()) {
            match decode_list(item) {
                Some(list) => _ = section.insert(key.to_lowercase(), list),
                None => complain(format!(
                    "`{name}.{key}` must be a word in quotes, or a list of them"
                )),
            }
        }
    }
}

fn write_section(item: &mut Item, section: &Section, stored: &Section) -> Option<()> {
    let table = item.as_table_like_mut()?;
    let is_stale = |key: &String| {
        let key = key.to_lowercase();
        section.get(&key) != stored.get(&key)
    };
    let keys: Vec<_> = table.iter().map(|(key, _)| key.to_owned()).collect();
    for key in keys
        .iter()
        .filter(|&key| is_stale(key) && !section.contains_key(key))
    {
        table.remove(key);
    }
    for (key, list) in section.iter().filter(|(key, _)| is_stale(key)) {
        *table.entry(key).or_insert(Item::None) = toml_edit::value(Array::from_iter(list));
    }
    Some(())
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
            Range::Named(names) => Value::from(names[usize::from(level)]),
        };
        if let Some(old) = document.get(setting.name).and_then(Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        document[setting.name] = value.into();
    }
    for (&name, section) in &settings.sections {
        if section != stored.section(name) {
            let item = document.entry(name).or_insert(toml_edit::table());
            write_section(item, section, stored.section(name))
                .ok_or(format!("`{name}` must be a table"))?;
        }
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
            // The lists change also without the player's doing, and that is no news.
            if stored.values != settings.values {
                commands.trigger(SysMsg::info("Settings saved"));
            }
            stored.clone_from(&settings);
        }
        Err(cause) => commands.trigger(SysMsg::error(format!(
            "{}: the settings were not saved: {cause}",
            path.display()
        ))),
    }
}
