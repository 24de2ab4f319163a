//! An asset type and an `AssetLoader` for each kind of file.

use std::error::Error;
use std::marker::PhantomData;
use std::path::Path;
use std::sync::Arc;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AsyncReadExt, LoadContext};
use bevy::prelude::*;
use middlegate_content::Part;
use middlegate_formats::{Animation, AttribFile, EventFile, MAX_FILE_SIZE, MapFile, Roster, Sheet};
use middlegate_frame::shared_plugin;

use crate::source;

type Cause = Box<dyn Error + Send + Sync>;

/// Why a file could not be decoded.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(crate) struct Undecodable(Cause);

/// Lets `AssetServer::load` read the game's files. It needs only Bevy's `AssetPlugin`.
///
/// The handle's type chooses the loader, so a file's name may be in any letter case.
pub struct LoadersPlugin;
shared_plugin!(LoadersPlugin, build);

fn build(app: &mut App) {
    fn add<A: FileAsset>(app: &mut App) {
        app.init_asset::<A>()
            .register_asset_loader(Loader::<A>(PhantomData));
    }
    add::<SheetAsset>(app);
    add::<AnimationAsset>(app);
    add::<EventAsset>(app);
    add::<MapAsset>(app);
    add::<AttribAsset>(app);
    add::<RosterAsset>(app);
    add::<PartAsset>(app);
}

/// An asset that is one decoded file.
pub(crate) trait FileAsset: Asset + Sized {
    /// The extensions that mean this type when a load names none.
    const EXTENSIONS: &[&str];

    fn read(path: &Path, bytes: &[u8]) -> Result<Self, Cause>;

    fn part(&self) -> Part;
}

macro_rules! packed_assets {
    ($(#[$doc:meta] $asset:ident($file:ty) is $part:ident $extensions:expr;)*) => {$(
        #[$doc]
        #[derive(Asset, TypePath, Clone, Debug, Deref)]
        pub struct $asset(pub Arc<$file>);

        impl FileAsset for $asset {
            const EXTENSIONS: &[&str] = &$extensions;

            fn read(_: &Path, bytes: &[u8]) -> Result<Self, Cause> {
                Ok(Self(<$file>::read(bytes)?.into()))
            }

            fn part(&self) -> Part {
                Part::$part(self.0.clone())
            }
        }
    )*};
}

packed_assets! {
    /// A `.32` file: pictures and their palette.
    SheetAsset(Sheet) is Sheet ["32"];
    /// An `.anm` file: an animated picture.
    AnimationAsset(Animation) is Sprite ["anm", "ANM"];
    /// `event.dat`: triggers, scripts and their texts.
    EventAsset(EventFile) is Events ["dat", "DAT"];
    /// `map.dat`: walls and terrain.
    MapAsset(MapFile) is Maps [];
    /// `attrib.dat`: the maps' attributes.
    AttribAsset(AttribFile) is Attributes [];
    /// `roster.dat`: characters and the state of the world.
    RosterAsset(Roster) is Roster [];
}

/// Any other file of a layer.
#[derive(Asset, TypePath)]
pub(crate) struct PartAsset(Part);

impl FileAsset for PartAsset {
    const EXTENSIONS: &[&str] = &[];

    fn read(path: &Path, bytes: &[u8]) -> Result<Self, Cause> {
        let name = source::name_in_layer(path).ok_or("this file is in no layer")?;
        Ok(Self(Part::read(name, bytes)?))
    }

    fn part(&self) -> Part {
        self.0.clone()
    }
}

#[derive(TypePath)]
struct Loader<A>(PhantomData<A>);

impl<A: FileAsset> AssetLoader for Loader<A> {
    type Asset = A;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<A, BevyError> {
        let mut bytes = Vec::new();
        // One byte more than the limit is enough for the format to refuse the file.
        reader
            .take(MAX_FILE_SIZE as u64 + 1)
            .read_to_end(&mut bytes)
            .await?;
        Ok(A::read(context.path().path(), &bytes).map_err(Undecodable)?)
    }

    fn extensions(&self) -> &[&str] {
        A::EXTENSIONS
    }
}
