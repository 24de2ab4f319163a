//! The tile that `--at` names.

use std::str::FromStr;

use middlegate_content::{Campaign, Fault};
use middlegate_formats::{Facing, MapId, Start, Tile};

/// A tile to begin on. It parses from `MAP,X,Y,FACING`.
#[derive(Clone, Debug)]
pub struct At {
    map: String,
    tile: Tile,
    facing: Facing,
}

impl FromStr for At {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let [map, x, y, facing] = text.split(',').map(str::trim).collect::<Vec<_>>()[..] else {
            return Err("it takes a map, x, y and a facing, such as 0,7,3,N".into());
        };
        let tile = x
            .parse()
            .ok()
            .zip(y.parse().ok())
            .and_then(|(x, y)| Tile::new(x, y));
        Ok(Self {
            map: map.to_lowercase(),
            tile: tile.ok_or("x and y run from 0 to 15")?,
            facing: facing.parse().map_err(|error| format!("{error}"))?,
        })
    }
}

impl At {
    pub(super) fn resolve(&self, campaign: &Campaign) -> Result<Start, Fault> {
        let map = self
            .map
            .parse()
            .ok()
            .map(MapId)
            .or_else(|| campaign.names.map(&self.map));
        match map.filter(|map| campaign.maps.contains_key(map)) {
            Some(map) => Ok(Start {
                map,
                tile: self.tile,
                facing: self.facing,
            }),
            None => Err(Fault::new(
                "--at",
                format!("{} has no map {}", campaign.profile.name, self.map),
            )),
        }
    }
}
