//! Wording, fonts, tunes and the title's covers.

use std::collections::BTreeMap;
use std::sync::Arc;

use middlegate_screen::CellFont;
use middlegate_screen::proportional::GlyphSets;
use middlegate_script::Kind;
use middlegate_sound::Tune;
use middlegate_sources::Label;
use middlegate_sources::text::word;

use super::naming::Scope;
use super::{FIRST_ADDED_ID, Level, Log, Topic};
use crate::part::CoverFile;
use crate::{Cover, FileKind, LayerFile, Role, Severity, Vocabulary, Wording};

const UNKNOWN_KEYS: Topic = Topic(Severity::Warning, "unknown wording keys");
/// With a map's name after it, the key of that map's title.
const MAP_TITLE: &str = "map_name_";

/// What the layers so far give the interface.
#[derive(Default)]
pub(super) struct Interface {
    pub wording: Wording,
    /// The wording before any mod.
    own_wording: Wording,
    /// Each layer's covers, with its index and role, from the bottom up.
    covers: Vec<(usize, Role, Arc<[Cover]>)>,
    pub cell_font: Option<Arc<CellFont>>,
    pub glyphs: Option<GlyphSets>,
    pub tunes: BTreeMap<String, Arc<Tune>>,
}

impl Interface {
    pub fn add<'a>(&mut self, level: &Level<'a>, scope: &Scope, log: &mut Log<'a>) {
        use FileKind::*;
        for &(kind, file) in &level.files {
            if !matches!(kind, Wording | Covers | CellFont | Glyphs | Tune) || !log.admit(file) {
                continue;
            }
            let mut record = format!("`{}`", file.name.trim_start_matches("fonts/"));
            if let Some(wording) = file.value() {
                self.add_wording(level, file, wording, &scope.names, log);
                continue;
            } else if let Some(CoverFile { cover }) = file.value() {
                self.covers.push((file.layer, level.role, cover[..].into()));
            } else if let Some(font) = file.value() {
                self.cell_font = Some(Arc::clone(font));
            } else if let Some(tune) = file.value() {
                record = format!("tune {}", self.add_tune(file, tune, scope));
            } else if let Some(sheet) = file.value() {
                let glyphs = self.glyphs.get_or_insert_with(GlyphSets::built_in);
                log.keep(
                    glyphs
                        .add_sheet(&file.name, sheet)
                        .map_err(|cause| vec![file.fault(cause)]),
                );
            }
            log.claim(level, file, None, record);
        }
    }

    /// The covers for the title scene of this layer: its own, or new ones of a mod above it.
    pub fn covers_for(&self, scene: Option<usize>) -> Arc<[Cover]> {
        let own = self.covers.iter().rfind(|(_, role, _)| *role != Role::Mod);
        let fitting = self
            .covers
            .iter()
            .rfind(|(layer, role, covers)| match scene {
                Some(scene) if *layer <= scene => *layer == scene,
                _ if *role == Role::Mod => own.is_none_or(|(.., own)| own != covers),
                _ => scene.is_none(),
            });
        fitting
            .map(|(.., covers)| covers.clone())
            .unwrap_or_default()
    }

    /// Files a tune under its name and under its number, and returns what messages call it.
    fn add_tune(&mut self, file: &LayerFile, tune: &Arc<Tune>, scope: &Scope) -> String {
        let Label { number, name } = Label::of(&file.name);
        let number = number.or(scope.names.number_of(Kind::Tune, &name));
        let key = number.map_or(name.clone(), |number| number.to_string());
        let shown = match number {
            Some(..FIRST_ADDED_ID) => key.clone(),
            _ => format!("`{}`", word(&name)),
        };
        for key in [key, name].into_iter().filter(|key| !key.is_empty()) {
            self.tunes.insert(key, tune.clone());
        }
        shown
    }

    fn add_wording<'a>(
        &mut self,
        level: &Level,
        file: &'a LayerFile,
        wording: &Wording,
        names: &Vocabulary,
        log: &mut Log<'a>,
    ) {
        for (key, text) in &wording.0 {
            let known = &self.wording.0;
            if level.role >= Role::Campaign && !known.contains_key(key) && !is_optional(key, names)
            {
                log.remark(UNKNOWN_KEYS, file, || {
                    let fault =
                        file.fault_near(key, format!("the interface has no text called `{key}`"));
                    let titles = names
                        .iter(Kind::Map)
                        .map(|(name, _)| format!("{MAP_TITLE}{name}"));
                    let titles = Vec::from_iter(titles);
                    fault.suggest(key, known.keys().chain(&titles).map(String::as_str))
                });
            }
            if level.role == Role::Mod {
                if self.own_wording.0.get(key) == Some(text) {
                    continue;
                }
                log.claim(level, file, None, format!("the wording of `{key}`"));
            }
            self.wording.0.insert(key.clone(), text.clone());
        }
        if level.role != Role::Mod {
            self.own_wording = self.wording.clone();
        }
    }
}

/// Whether the interface looks for this key, though the base layer need not have it.
fn is_optional(key: &str, names: &Vocabulary) -> bool {
    let is_map = |name| names.get(Kind::Map, name).is_some() && name == name.to_lowercase();
    let is_town = |text: &str| text.parse().is_ok_and(|town: u8| town.to_string() == text);
    key.strip_prefix(MAP_TITLE).is_some_and(is_map)
        || key.strip_prefix("inn_greeting_").is_some_and(is_town)
}
