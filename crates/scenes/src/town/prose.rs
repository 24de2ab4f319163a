//! What keepers say: the campaign's passages or, where it has none, the wording's plain ones.

use middlegate_stage::Stage;

/// The campaign's passage of this name, unless it is blank.
pub(super) fn own_passage<'a>(stage: &'a Stage, name: &str) -> Option<&'a str> {
    (stage.campaign.passage(name)).filter(|text| !text.trim().is_empty())
}

/// The passage of this name, or else the wording of the same key.
pub(super) fn passage<'a>(stage: &'a Stage, name: &'a str) -> &'a str {
    own_passage(stage, name).unwrap_or(stage.word(name))
}

/// The name of this town's passage of a kind, such as `tavern_greeting_2`.
pub(super) fn local_name(stage: &Stage, kind: &str) -> String {
    format!("{kind}_{}", stage.game.town(&stage.campaign).number)
}

/// A text without the line ends and the padding that fitted it to the original's screen.
pub(super) fn flowed(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// The labels of a passage that is a menu, such as `A) Ale -`, without their keys and dashes.
pub(super) fn labels(menu: &str) -> Vec<String> {
    let mut labels = Vec::<String>::new();
    for line in menu.lines() {
        let keyed = line.split_once(") ").filter(|(key, _)| key.len() == 1);
        match (keyed, labels.last_mut()) {
            (None, Some(label)) => *label += &format!(" {line}"),
            _ => labels.push(keyed.map_or(line, |(_, label)| label).into()),
        }
    }
    let bare = |label: &String| flowed(label.trim_end_matches([' ', '-']));
    labels.iter().map(bare).collect()
}

/// The label at `index` of the menu in the passage of this name, or else in the wording's.
pub(super) fn label(stage: &Stage, name: &str, index: usize) -> String {
    let menus = [passage(stage, name), stage.word(name)].into_iter();
    let mut found = menus.filter_map(|menu| labels(menu).into_iter().nth(index));
    found.next().unwrap_or_default()
}
