//! Sheets and sprites, packed or built from PNG files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use middlegate_formats::{Animation, Palette, Profile, Scenery, Sheet};
use middlegate_sources::pictures::{PALETTE, PictureSource, SourceFile};
use middlegate_sources::{PictureFiles, TITLE_CLIPS, TITLE_SCENE, TITLE_SHEETS};

use super::likeness::{Likeness, is_copy};
use super::memo::Memo;
use super::naming::Scope;
use super::{Level, Log, Topic};
use crate::{Decoded, Fault, FileKind, LayerFile, Part, Role, Severity};

const RECOLOURED: Topic = Topic(Severity::Warning, "pictures whose colours had to change");
const PASSED_OVER: Topic = Topic(Severity::Warning, "loose PNG files that are passed over");

type Files<'a> = PictureFiles<'a, &'a LayerFile>;

/// A picture's files by name, whether it is a sprite, and the palette that it borrows.
type Inputs = (Vec<(String, Option<Arc<Decoded>>)>, bool, Option<Palette>);
/// A [`Part::Sheet`] or a [`Part::Sprite`], and the most colours that changed in one of its files.
type Built = Result<(Part, usize), Vec<Fault>>;
pub(super) type Cache = Memo<Inputs, Built>;

/// The topmost version of one picture.
pub(crate) struct Slot<'a, T> {
    /// `None` if its file has a fault.
    pub picture: Option<Arc<T>>,
    pub file: &'a LayerFile,
    pub role: Role,
    /// The version below every mod.
    pub own: Option<Arc<T>>,
}

/// The pictures of the layers so far.
#[derive(Default)]
pub(crate) struct Pictures<'a> {
    pub sheets: BTreeMap<String, Slot<'a, Sheet>>,
    pub sprites: BTreeMap<u16, Slot<'a, Animation>>,
    /// The present layer's title clips, which wait until its scene is known.
    offered_clips: Option<(&'a LayerFile, Option<Arc<Sheet>>)>,
    /// The title clips below every mod, even if they are not shown for want of their scene.
    own_clips: Option<Arc<Sheet>>,
}

/// Puts a picture in its slot and returns true, unless it is a mod's copy of the campaign's.
fn put<'a, K: Ord, T: Likeness>(
    slots: &mut BTreeMap<K, Slot<'a, T>>,
    key: K,
    (role, file): (Role, &'a LayerFile),
    picture: Option<Arc<T>>,
) -> bool {
    let own = match role {
        Role::Mod => slots.get(&key).and_then(|slot| slot.own.clone()),
        _ => picture.clone(),
    };
    let counts = role != Role::Mod || !is_copy(&own, &picture);
    if counts {
        slots.insert(
            key,
            Slot {
                picture,
                file,
                role,
                own,
            },
        );
    }
    counts
}

impl<'a> Pictures<'a> {
    pub(super) fn add(
        &mut self,
        level: &Level<'a>,
        scope: &Scope<'a>,
        profile: &Profile,
        cache: &mut Cache,
        log: &mut Log<'a>,
    ) {
        for &(kind, file) in &level.files {
            let (stem, _) = file.name.rsplit_once('.').unwrap_or_default();
            let sprite = match kind {
                FileKind::Sprite(number) => Some(number),
                FileKind::Sheet => None,
                _ => continue,
            };
            // The retail disks have files called .32 that hold no pictures. Only used ones matter.
            if sprite.is_some() || level.role != Role::Campaign {
                log.admit(file);
            }
            self.place(level, file, (stem, sprite), file.part.clone().ok(), log);
        }
        for (sprite, files) in &scope.pictures {
            let (stem, file) = (files.stem, files.first);
            let borrows = level.role == Role::Mod && !files.files.contains_key(PALETTE);
            let palette = borrows
                .then(|| self.palette_for(stem, *sprite, profile))
                .flatten();
            let parts =
                (files.files.iter()).map(|(&name, file)| (name.into(), file.decoded().cloned()));
            let inputs = (parts.collect(), sprite.is_some(), palette);
            let built = cache.get(&file.origin, inputs, |_| {
                build(level, files, sprite.is_some(), palette)
            });
            let is_needed = files.home.contains('/')
                || sprite.is_some()
                || self.sheets.contains_key(stem)
                || used_sheets(profile).contains(stem)
                || level.files.len() == 1;
            match &built {
                Ok((_, changed @ 1..)) => log.remark(RECOLOURED, file, || {
                    let cause = format!("{changed} of its colours are not in the screen's palette, and the nearest are shown");
                    Fault::new(level.layer.describe(Path::new(files.home)), cause)
                        .help("`middlegate unpack` writes each picture's palette.png to paint with")
                }),
                // Most likely a screenshot.
                Err(faults) if !is_needed => {
                    for fault in faults {
                        log.remark(PASSED_OVER, file, || fault.clone().help("it replaces nothing, so it is passed over"));
                    }
                    continue;
                }
                _ => {}
            }
            let part = log.keep(built).map(|(part, _)| part);
            self.place(level, file, (stem, *sprite), part, log);
        }
        self.settle_clips(level, log);
    }

    /// The layer whose title scene is shown.
    pub(super) fn scene_layer(&self) -> Option<usize> {
        Some(self.sheets.get(TITLE_SCENE)?.file.layer)
    }

    /// Keeps the title's clips with their scene. Only a mod may put new ones on another's.
    fn settle_clips(&mut self, level: &Level, log: &mut Log<'a>) {
        let scene = self.scene_layer();
        let has_scene = (level.files.first()).is_some_and(|(_, file)| Some(file.layer) == scene);
        if has_scene {
            self.sheets.remove(TITLE_CLIPS);
        }
        let Some((file, clips)) = self.offered_clips.take() else {
            return;
        };
        let fits = if level.role == Role::Mod {
            !is_copy(&self.own_clips, &clips)
        } else {
            self.own_clips.clone_from(&clips);
            scene.is_none()
        };
        if (has_scene || fits)
            && put(
                &mut self.sheets,
                TITLE_CLIPS.into(),
                (level.role, file),
                clips,
            )
        {
            claim(level, file, (TITLE_CLIPS, None), log);
        }
    }

    /// Files a picture under its number if it is a sprite, and else under its name.
    fn place(
        &mut self,
        level: &Level,
        file: &'a LayerFile,
        (stem, sprite): (&str, Option<u16>),
        part: Option<Part>,
        log: &mut Log<'a>,
    ) {
        let from = (level.role, file);
        let counts = match (part, sprite) {
            (Some(Part::Sprite(picture)), Some(number)) => {
                put(&mut self.sprites, number, from, Some(picture))
            }
            (_, Some(number)) => put(&mut self.sprites, number, from, None),
            (part, None) => {
                let picture = match part {
                    Some(Part::Sheet(picture)) => Some(picture),
                    _ => None,
                };
                if stem == TITLE_CLIPS {
                    self.offered_clips = Some((file, picture));
                    return;
                }
                put(&mut self.sheets, stem.into(), from, picture)
            }
        };
        if counts {
            claim(level, file, (stem, sprite), log);
        }
    }

    /// The colours for a mod's picture that has no `palette.png`: those of what it replaces, or
    /// else of the scenery that it will be seen in.
    fn palette_for(&self, stem: &str, sprite: Option<u16>, profile: &Profile) -> Option<Palette> {
        let of_sheet = |name: &str| {
            Some(
                self.sheets
                    .get(&name.to_lowercase())?
                    .picture
                    .as_ref()?
                    .palette,
            )
        };
        let of_scenery = |scenery: &Scenery| {
            let installed = scenery.torches.iter().chain(scenery.grounds.values());
            (installed.chain(&scenery.walls).chain(scenery.sheets()))
                .find_map(|name| of_sheet(name))
        };
        match sprite {
            Some(number) => match self
                .sprites
                .get(&number)
                .and_then(|slot| slot.picture.as_ref())
            {
                Some(replaced) => Some(replaced.sheet.palette),
                None => (profile.region(profile.start.map))
                    .and_then(|region| profile.scenery.get(&region.scenery))
                    .into_iter()
                    .chain(profile.scenery.values())
                    .find_map(of_scenery),
            },
            None => {
                let uses = |scenery: &&Scenery| {
                    scenery.sheets().any(|name| name.eq_ignore_ascii_case(stem))
                };
                let scenery = profile.scenery.values().find(uses)?;
                of_sheet(stem).or_else(|| of_scenery(scenery))
            }
        }
    }

    /// A sheet that is in use, if it is sound and has enough frames.
    pub(super) fn sheet(&self, name: &str, frames: usize, log: &mut Log) -> Option<Arc<Sheet>> {
        let Slot { picture, file, .. } = self.sheets.get(&name.to_lowercase())?;
        match picture {
            Some(sheet) if sheet.frames.len() >= frames => return Some(sheet.clone()),
            Some(sheet) => log.fail(file.fault(format!(
                "it has {} frames, and needs {frames}",
                sheet.frames.len()
            ))),
            None => _ = log.admit(file),
        }
        None
    }
}

/// Notes that a mod gives a picture.
fn claim<'a>(
    level: &Level,
    file: &'a LayerFile,
    (stem, sprite): (&str, Option<u16>),
    log: &mut Log<'a>,
) {
    if level.role == Role::Mod {
        let record = match sprite {
            Some(number) if number < super::FIRST_ADDED_ID => format!("sprite {number}"),
            _ => format!("the picture `{stem}`"),
        };
        log.claim(level, file, None, record);
    }
}

/// The names of the sheets that the engine itself shows.
pub(crate) fn used_sheets(profile: &Profile) -> BTreeSet<String> {
    let scenery = profile.scenery.values().flat_map(Scenery::sheets);
    (scenery.map(|name| name.to_lowercase()))
        .chain(TITLE_SHEETS.map(String::from))
        .collect()
}

fn build(level: &Level, files: &Files, is_sprite: bool, borrowed: Option<Palette>) -> Built {
    let mut source = PictureSource {
        path: level.layer.describe(Path::new(files.home)).into(),
        files: BTreeMap::new(),
        borrowed,
    };
    for (&name, file) in &files.files {
        let bytes = file.decoded().ok_or_else(|| file.flaws())?.bytes[..].into();
        let path = file.origin.clone().into();
        source.files.insert(name.into(), SourceFile { path, bytes });
    }
    let built = match is_sprite {
        true => (source.sprite()).map(|sprite| (Part::Sprite(sprite.into()), 0)),
        false => {
            (source.recoloured_sheet()).map(|(sheet, changed)| (Part::Sheet(sheet.into()), changed))
        }
    };
    built.map_err(|fault| {
        let file = files.files.values().find(|file| file.origin == fault.file);
        vec![file.map_or(fault.clone(), |file| {
            file.fault_on(fault.line, &fault.cause)
        })]
    })
}
