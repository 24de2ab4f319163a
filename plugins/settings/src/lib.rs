//! Middlegate's options, and the file that keeps them.

mod file;

use std::collections::BTreeMap;
use std::path::PathBuf;

use bevy::prelude::*;
use middlegate_frame::{FrameSet, shared_plugin};
use middlegate_sysmsg::SysMsgPlugin;

/// Provides the [`Settings`]. With a [`SettingsPath`], it reads them at the start and
/// whenever the file is saved, and writes each change.
pub struct SettingsPlugin;
shared_plugin!(SettingsPlugin, build);

fn build(app: &mut App) {
    app.add_plugins(SysMsgPlugin)
        .init_resource::<Settings>()
        .add_systems(PreStartup, (file::load, file::watch))
        .add_systems(PreUpdate, file::reload)
        .add_systems(
            Update,
            file::save
                .run_if(resource_changed::<Settings>)
                .after(FrameSet::Act)
                .before(FrameSet::Draw),
        );
}

/// The settings file. Without this resource, settings live in memory only.
#[derive(Resource, Clone, Debug)]
pub struct SettingsPath(pub PathBuf);

/// The values that an option can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Range {
    /// Off (0) or on (1).
    Switch,
    /// From 0 up to this.
    Level(u8),
    /// One of these, by its index. Each is a word in the file, and a key of the wording.
    Named(&'static [&'static str]),
}

/// One option. The options screen lists them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    /// Its key in the settings file, and in the wording.
    pub name: &'static str,
    /// The key that changes it on the options screen.
    pub key: char,
    /// The values that it can have.
    pub range: Range,
    /// Its value until the player changes it.
    pub default: u8,
}

impl Setting {
    /// Its highest value.
    pub fn highest(self) -> u8 {
        match self.range {
            Range::Switch => 1,
            Range::Level(highest) => highest,
            Range::Named(names) => names.len().saturating_sub(1) as u8,
        }
    }
}

/// The options that plugins have registered, and their values.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    values: Vec<(Setting, u8)>,
    /// Tables of the file whose keys hold lists of words.
    sections: BTreeMap<&'static str, Section>,
}

/// Lists of words, by name.
pub type Section = BTreeMap<String, Vec<String>>;

impl Settings {
    /// Adds an option. Call it while the `App` is being built.
    pub fn register(&mut self, setting: Setting) {
        self.values.push((setting, setting.default));
    }

    /// Each option and its value, in the order of registering.
    pub fn iter(&self) -> impl Iterator<Item = (Setting, u8)> {
        self.values.iter().copied()
    }

    /// An option's value.
    pub fn get(&self, setting: Setting) -> u8 {
        self.iter()
            .find(|&(other, _)| other == setting)
            .map_or(setting.default, |(_, value)| value)
    }

    /// Adds a table of lists to the file. Call it while the `App` is being built.
    pub fn register_section(&mut self, name: &'static str) {
        self.section_mut(name);
    }

    /// The lists of a table.
    pub fn section(&self, name: &str) -> &Section {
        static EMPTY: Section = Section::new();
        self.sections.get(name).unwrap_or(&EMPTY)
    }

    /// The same, to change.
    pub fn section_mut(&mut self, name: &'static str) -> &mut Section {
        self.sections.entry(name).or_default()
    }

    /// Gives a registered option its next value, and after the last its first.
    pub fn cycle(&mut self, setting: Setting) {
        let value = self.get(setting);
        let is_last = value == setting.highest();
        self.set(setting, if is_last { 0 } else { value + 1 });
    }

    /// Changes a registered option, within its range.
    pub fn set(&mut self, setting: Setting, value: u8) {
        if let Some((_, old)) = self.values.iter_mut().find(|(other, _)| *other == setting) {
            *old = value.min(setting.highest());
        }
    }
}
