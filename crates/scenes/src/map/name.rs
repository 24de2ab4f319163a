//! What players call a map.

use middlegate_content::Campaign;
use middlegate_formats::MapId;
use middlegate_script::Kind;

/// Words that begin with a capital only at the start of a name.
const SMALL_WORDS: [&str; 5] = ["of", "the", "and", "in", "on"];

/// A map's name: the wording `map_name_NAME` if there is one, or else its name in scripts, with
/// spaces and capitals.
pub fn map_name(campaign: &Campaign, map: MapId) -> String {
    let Some(name) = campaign.names.name_of(Kind::Map, map.0.into()) else {
        return campaign.wording.fill("map_unnamed", &[&map]);
    };
    if let Some(worded) = campaign.wording.find(&format!("map_name_{name}")) {
        return worded.to_owned();
    }
    let words = name.split('_').filter(|word| !word.is_empty());
    let words = words.enumerate().map(|(place, word)| {
        let mut letters = word.chars();
        match letters.next() {
            Some(first) if place == 0 || !SMALL_WORDS.contains(&word) => {
                first.to_uppercase().chain(letters).collect()
            }
            _ => word.to_owned(),
        }
    });
    words.collect::<Vec<String>>().join(" ")
}
