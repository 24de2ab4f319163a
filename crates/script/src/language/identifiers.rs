//! Display names to words of the language.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use super::is_keyword;
use crate::OpTable;

/// After an opcode, these would be read as the name of an operand.
static OPERAND_NAMES: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let ops = OpTable::standard();
    let operands = ops.iter().flat_map(|spec| &spec.operands);
    operands.map(|operand| operand.name.to_string()).collect()
});

/// A different word of the event language for each display name. A word depends only on its own
/// label and those before it, so adding to a table renames nothing.
///
/// `noun`, itself a word, goes before a label that cannot stand alone. A repeated one is numbered.
///
/// ```
/// let labels = ["Sm. Shield +1", "Orc's Axe", "Gold", "+7 Loincloth", "Orcs axe", ""];
/// assert_eq!(
///     middlegate_script::identifiers("item", labels),
///     ["sm_shield_plus_1", "orcs_axe", "item_gold", "plus_7_loincloth", "orcs_axe_2", "item_5"],
/// );
/// ```
pub fn identifiers<'a>(noun: &str, labels: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let noun = snake_case(noun);
    // For each word that is taken, the last number tried after it.
    let mut taken = HashMap::<String, usize>::new();
    let mut words = Vec::new();
    for (index, label) in labels.into_iter().enumerate() {
        let mut stem = snake_case(label);
        if stem.is_empty() {
            stem = index.to_string();
        }
        if stem.starts_with(|c: char| c.is_ascii_digit())
            || is_keyword(&stem)
            || OPERAND_NAMES.contains(&stem)
        {
            stem = format!("{noun}_{stem}");
        }
        let mut word = stem.clone();
        while taken.contains_key(&word) {
            let count = taken.entry(stem.clone()).or_default();
            *count += 1;
            word = format!("{stem}_{count}");
        }
        taken.insert(word.clone(), 1);
        words.push(word);
    }
    words
}

fn snake_case(label: &str) -> String {
    let label = label
        .to_ascii_lowercase()
        .replace(['\'', '’'], "")
        .replace('+', " plus ");
    let parts = label.split(|c: char| !c.is_ascii_alphanumeric());
    parts
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("_")
}
