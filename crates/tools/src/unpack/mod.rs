//! Turns a campaign and its mods into one folder of sources.

mod interface;
mod names;
mod pictures;
mod rules;
mod scripts;
mod tables;

use std::path::Path;

use middlegate_content::{
    Campaign, Fault, Faults, FileKind, Layer, LayerFile, Listing, Merger, Role,
};
use middlegate_formats::{EventFile, ItemId, MapId, Profile};
use middlegate_script::{Kind, OpTable};
use middlegate_sources::{MapWriter, Vocabulary, write_new, write_roster};

use crate::Files;

const README: &str = include_str!("readme.md");

/// The sources of the campaign that `layers` make, mods included and the base layer left out.
/// They load as a campaign. Unless a mod has added things by name, they also pack, and then an
/// unchanged `.dat` file comes back byte for byte.
pub fn unpack(layers: &[Layer], ops: &OpTable) -> Result<Files, Faults> {
    let input = Input::read(layers)?;
    let campaign = input.merge(|_| true, ops)?;
    let mut files = Files::from([("README.md".into(), README.into())]);

    let names = names::write(&campaign, &mut files);
    tables::write(&campaign, &mut files);
    write_profile(&campaign, &mut files)?;
    write_maps(&campaign, &names, &mut files);
    if let Ok(roster) = &campaign.roster {
        let item_name = |id: ItemId| Some(names.name_of(Kind::Item, id.0.into())?.into());
        files.insert(
            "roster.toml".into(),
            write_roster(roster, &item_name).into(),
        );
    }
    scripts::write(&input, &campaign, &names, ops, &mut files)?;
    pictures::write(&campaign, &names, &mut files)?;
    interface::write(&input, &campaign, &mut files)?;
    rules::write(&input, &mut files)?;
    Ok(files)
}

/// Unpacks into `dir`, which must be absent or empty, and outside every layer's folder. Returns
/// how many files it wrote.
pub fn unpack_to(layers: &[Layer], ops: &OpTable, dir: &Path) -> Result<usize, Faults> {
    // A mod of one file reads nothing else of the folder that it lies in.
    let folders = layers.iter().filter(|layer| !layer.is_single_file());
    let reading: Vec<_> = folders.filter_map(Layer::folder).collect();
    let files = unpack(layers, ops)?;
    write_new(&files, dir, &reading)?;
    Ok(files.len())
}

/// The files that go into the sources, from the bottom up.
struct Input<'a> {
    layers: &'a [Layer],
    listings: Vec<Listing>,
    files: Vec<LayerFile>,
}

impl<'a> Input<'a> {
    fn read(layers: &'a [Layer]) -> Result<Self, Faults> {
        let listings = Layer::list_all(layers)?;
        let mut files = LayerFile::read_listed(layers, &listings);
        let role = |file: &LayerFile| layers[file.layer].role;
        let is = |file: &LayerFile, kind| FileKind::of(&file.name) == Some(kind);
        let is_retail =
            !(files.iter()).any(|file| role(file) == Role::Campaign && is(file, FileKind::Profile));
        files.retain(|file| match role(file) {
            // Scripts may use its names, and the packer does not see it. Rules build on its own.
            Role::Base => is(file, FileKind::Names) || is(file, FileKind::Rules),
            Role::RetailProfile => is_retail,
            Role::Campaign | Role::Mod => true,
        });
        Ok(Self {
            layers,
            listings,
            files,
        })
    }

    /// The campaign that the files of the wanted kinds make.
    fn merge(&self, wants: impl Fn(FileKind) -> bool, ops: &OpTable) -> Result<Campaign, Faults> {
        let files: Vec<_> = self.of_kind(wants).cloned().collect();
        Merger::default().merge(self.layers, &files, ops)
    }

    fn of_kind(&self, wants: impl Fn(FileKind) -> bool) -> impl Iterator<Item = &LayerFile> {
        (self.files.iter()).filter(move |file| FileKind::of(&file.name).is_some_and(&wants))
    }

    /// A file's bytes as its layer holds them.
    fn bytes(&self, file: &LayerFile) -> Result<Vec<u8>, Fault> {
        let path = &self.listings[file.layer][&file.name].path;
        (self.layers[file.layer].read(path)).map_err(|cause| Fault::new(&file.origin, cause))
    }
}

/// `NN-name` for a record that a packed file can hold, and the bare name for any other.
fn file_stem(number: u16, name: Option<&str>, is_packable: bool) -> String {
    match name.map(|name| name.replace('_', "-")) {
        Some(name) if is_packable => format!("{number:02}-{name}"),
        Some(name) => name,
        None => format!("{number:02}"),
    }
}

fn map_stem(number: u16, names: &Vocabulary) -> String {
    let name = names.name_of(Kind::Map, number.into());
    file_stem(number, name, usize::from(number) < EventFile::FIRST_BANK)
}

fn write_profile(campaign: &Campaign, files: &mut Files) -> Result<(), Fault> {
    const NAME: &str = "campaign.toml";
    // The sprites have these playlists by now, and here they would overrule `animation.toml`.
    let profile = Profile {
        playlists: Default::default(),
        ..Profile::clone(&campaign.profile)
    };
    let text = toml::to_string(&profile).map_err(|error| Fault::new(NAME, error))?;
    files.insert(NAME.into(), without_empties(&text).into());
    Ok(())
}

/// Drops the empty lists and tables, which are all defaults.
fn without_empties(toml: &str) -> String {
    let tables = toml.split("\n\n").filter_map(|table| {
        let lines = table.lines().filter(|line| !line.ends_with(" = []"));
        let lines: Vec<_> = lines.collect();
        let is_bare_heading = matches!(lines[..], [only] if only.starts_with('['));
        (!is_bare_heading).then(|| lines.join("\n") + "\n")
    });
    Vec::from_iter(tables).join("\n")
}

fn write_maps(campaign: &Campaign, names: &Vocabulary, files: &mut Files) {
    let map_name = |id: MapId| Some(names.name_of(Kind::Map, id.0.into())?.into());
    for (&id, record) in &campaign.maps {
        let writer = MapWriter {
            id,
            map: &record.map,
            attributes: &record.attributes,
            triggers: &record.program.triggers,
            outdoors: record.outdoors,
        };
        let stem = map_stem(id.0, names);
        files.insert(format!("maps/{stem}.map"), writer.write(&map_name).into());
    }
}
