//! Middlegate's options, and the file that keeps them.

mod file;

use std::path::PathBuf;

use bevy::prelude::*;
use middlegate_frame::{FrameSet, shared_plugin};
use middlegate_sysmsg::SysMsgPlugin;

/// Provides the [`Settings`]. With a [`SettingsPath`], it reads them at the start, and writes
/// each change.
pub struct SettingsPlugin;
shared_plugin!(SettingsPlugin, build);

fn build(app: &mut App) {
    app.add_plugins(SysMsgPlugin)
        .init_resource::<Settings>()
        .add_systems(Startup, file::load)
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
        }
    }
}

/// The options that plugins have registered, and their values.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(Vec<(Setting, u8)>);

impl Settings {
    /// Adds an option. Call it while the `App` is being built.
    pub fn register(&mut self, setting: Setting) {
        self.0.push((setting, setting.default));
    }

    /// Each option and its value, in the order of registering.
    pub fn iter(&self) -> impl Iterator<Item = (Setting, u8)> {
        self.0.iter().copied()
    }

    /// An option's value.
    pub fn get(&self, setting: Setting) -> u8 {
        self.iter()
            .find(|&(other, _)| other == setting)
            .map_or(setting.default, |(_, value)| value)
    }

    /// Changes a registered option, within its range.
    pub fn set(&mut self, setting: Setting, value: u8) {
        if let Some((_, old)) = self.0.iter_mut().find(|(other, _)| *other == setting) {
            *old = value.min(setting.highest());
        }
    }
}
