//! `mod.toml`: what a mod is called, and what it needs.

use serde::Deserialize;

/// A mod's account of itself. Every part is optional, and so is the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    /// Its name; if the file gives none, that of its folder, archive or file.
    pub name: String,
    /// Numbers with dots between them, or empty.
    pub version: String,
    /// A sentence about it.
    pub description: String,
    /// The script variables that it adds.
    pub variables: Vec<String>,
    /// What must lie below it.
    pub needs: Needs,
}

/// What a mod cannot work without.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Needs {
    /// The name of the campaign.
    pub campaign: Option<String>,
    /// Other mods, each as `NAME` or `NAME >= VERSION`.
    pub mods: Vec<String>,
}

impl Needs {
    /// For each need that is not met, the text that states it and what is wrong.
    pub(crate) fn unmet<'a>(
        &'a self,
        campaign: &str,
        below: &[Manifest],
    ) -> Vec<(&'a str, String)> {
        let wrong = (self.campaign.as_deref()).filter(|name| !is_same(name, campaign));
        let wrong = wrong.map(|name| {
            (
                name,
                format!("this mod needs the campaign `{name}`, but this is `{campaign}`"),
            )
        });
        let lacking = self.mods.iter().filter_map(|need| {
            let (name, least) = need.split_once(">=").unwrap_or((need, ""));
            let (name, least) = (name.trim(), least.trim());
            let cause = match below.iter().rfind(|other| is_same(&other.name, name)) {
                None => format!("this mod needs the mod `{name}` below it; switch that one on, or give it with --mod, earlier in the order"),
                Some(Manifest { version, .. }) if numbers(version) < numbers(least) => {
                    let version = if version.is_empty() { "none" } else { version };
                    format!("this mod needs `{name}` {least} or later, but that one's version is {version}")
                }
                Some(_) => return None,
            };
            Some((need.as_str(), cause))
        });
        wrong.into_iter().chain(lacking).collect()
    }

    /// The needs in which what follows `>=` is no version.
    pub(crate) fn vague(&self) -> impl Iterator<Item = &str> {
        let is_vague = |least: &str| {
            least
                .split('.')
                .any(|part| !part.contains(char::is_numeric))
        };
        let needs = self.mods.iter().map(String::as_str);
        needs.filter(move |need| {
            need.split_once(">=")
                .is_some_and(|(_, least)| is_vague(least))
        })
    }
}

/// Whether two names differ in no more than letter case and spacing.
fn is_same(one: &str, other: &str) -> bool {
    let words = |name: &str| Vec::from_iter(name.split_whitespace().map(str::to_lowercase));
    words(one) == words(other)
}

/// The numbers of a version, such that 1.10 comes after 1.9, and 1.0 equals 1.
fn numbers(version: &str) -> Vec<u64> {
    let parts = version.split(|c: char| !c.is_ascii_digit());
    let mut numbers: Vec<_> = parts.flat_map(str::parse).collect();
    while numbers.pop_if(|last| *last == 0).is_some() {}
    numbers
}
