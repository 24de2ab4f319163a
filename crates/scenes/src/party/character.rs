//! The page that shows one character.

use middlegate_content::Campaign;
use middlegate_formats::{Character, ItemSlot, Roster};
use middlegate_rules::character::{Enchantment, EquipError, can_use};
use middlegate_screen::CellRect;
use middlegate_stage::{Options, Stage, Ticks};

use super::spell_book::spell_book;
use super::words::{condition_keys, condition_name, item_name, skill_key, trait_name};
use crate::magic::describe_item;

/// The three rows for commands, questions and messages.
pub(crate) const PROMPT: CellRect = CellRect::new(1, 20, 38, 22);
/// Where a note covers the figures.
pub(super) const NOTE: CellRect = CellRect::new(1, 8, 38, 11);
const FIRST_FIGURE: u8 = 4;
const FIRST_ITEM: u8 = 13;
/// The bit of [`Character::guilds`] for having done the class's quest.
const PLUS: u8 = 0x80;
const TIME_TO_READ: Ticks = Ticks(75);

/// Something on the page that has more to say when it is picked.
pub(super) struct Topic {
    pub(super) cells: CellRect,
    pub(super) label: String,
    pub(super) note: String,
}

/// Fills the screen with the character in a roster slot. Rows 20 to 22 are left to the caller.
pub fn paint_character(stage: &mut Stage, slot: usize) {
    paint(stage, slot, "");
}

/// Shows the character in a roster slot until Escape; V shows their spells. The caller repaints.
pub async fn view_character(stage: &mut Stage, slot: usize) {
    loop {
        paint_character(stage, slot);
        stage.hint_escape();
        let mut options = Options::default();
        options.offer(stage, (2, 21), 'V', stage.word("sheet_spells"), ());
        if stage.choose(options).await.is_none() {
            return;
        }
        spell_book(stage, slot).await;
    }
}

/// As [`paint_character`], with `number` before the name.
pub(super) fn paint(stage: &mut Stage, slot: usize, number: &str) -> Vec<Topic> {
    stage.new_page();
    stage.rule(FIRST_ITEM - 1);
    stage.rule(PROMPT.top() - 1);
    let Some(character) = stage.game.characters.get(slot) else {
        return Vec::new();
    };
    let mut topics = paint_heading(stage, character, number);
    paint_figures(stage, character, slot >= Roster::FIRST_HIRELING);
    for (left, heading, first_key, slots) in [
        (1, "sheet_worn", '1', character.worn),
        (21, "sheet_pack", 'A', character.pack),
    ] {
        stage.print(
            left + 1,
            FIRST_ITEM - 1,
            &format!(" {:.14} ", stage.word(heading)),
        );
        for ((row, key), item) in (FIRST_ITEM..).zip(first_key..).zip(slots) {
            let label = item_name(&stage.campaign, item);
            let cells = stage.print(left, row, &format!("{key}) {label:15.15}"));
            if !item.is_empty() {
                let [first, second] = describe_item(&stage.campaign, item);
                let remarks = remarks(&stage.campaign, character, item, NOTE.columns());
                let note = format!("{label}  {remarks}\n{first}\n{second}");
                topics.push(Topic { cells, label, note });
            }
        }
    }
    topics
}

fn paint_heading(stage: &Stage, character: &Character, number: &str) -> Vec<Topic> {
    let campaign = &*stage.campaign;
    stage.print_bright(1, 1, &format!("{number}{}", character.name));
    let plus = if character.guilds & PLUS == 0 {
        ""
    } else {
        "+"
    };
    let class = trait_name(campaign, character.class) + plus;
    stage.print(
        15,
        1,
        &stage.fill("sheet_rank", &[&character.level, &class]),
    );
    let person = stage.fill(
        "sheet_person",
        &[
            &trait_name(campaign, character.sex),
            &trait_name(campaign, character.alignment),
            &trait_name(campaign, character.race),
            &character.age,
        ],
    );
    stage.print(1, 2, &person);

    let skills = Vec::from_iter(character.skills.into_iter().filter_map(skill_key));
    let names = Vec::from_iter(skills.iter().map(|key| stage.word(key))).join(", ");
    let shown = if names.is_empty() {
        stage.word("sheet_no_skills")
    } else {
        &names
    };
    let skill_cells = stage.print(1, 3, &format!("{shown:.25}"));

    let ailments = condition_keys(character.condition);
    let more = if ailments.len() > 1 { "+" } else { "" };
    let condition = format!(
        "{:.11}{more}",
        condition_name(campaign, character.condition)
    );
    let left = CellRect::SCREEN.right() - condition.chars().count() as u8;
    let condition_cells = if character.condition.is_empty() {
        stage.print(left, 3, &condition)
    } else {
        stage.print_bright(left, 3, &condition)
    };
    let topics = [
        (skill_cells, "sheet_skills", notes(stage, &skills)),
        (condition_cells, "sheet_condition", notes(stage, &ailments)),
    ];
    let topics = topics.map(|(cells, label, note)| Topic {
        cells,
        label: stage.word(label).into(),
        note,
    });
    Vec::from_iter(topics.into_iter().filter(|topic| !topic.note.is_empty()))
}

/// A line for each wording key: its text, and that of its note.
fn notes(stage: &Stage, keys: &[impl AsRef<str>]) -> String {
    let lines = keys.iter().map(AsRef::as_ref).map(|key| {
        format!(
            "{}: {}",
            stage.word(key),
            stage.word(&format!("{key}_note"))
        )
    });
    Vec::from_iter(lines).join("\n")
}

fn paint_figures(stage: &Stage, who: &Character, is_hireling: bool) {
    let statistics = [
        ("might", who.stats.might.to_string()),
        ("intellect", who.stats.intellect.to_string()),
        ("personality", who.stats.personality.to_string()),
        ("endurance", who.stats.endurance.to_string()),
        ("speed", who.stats.speed.to_string()),
        ("accuracy", who.stats.accuracy.to_string()),
        ("luck", who.stats.luck.to_string()),
        ("thievery", format!("{}%", who.thievery)),
    ];
    let gold = if is_hireling { "sheet_wage" } else { "gold" };
    let others = [
        (
            "hit_points",
            format!("{}/{}", who.hit_points, who.max_hit_points),
        ),
        (
            "spell_points",
            format!("{}/{}", who.spell_points, who.max_spell_points),
        ),
        ("spell_level", who.spell_level.to_string()),
        ("armour_class", who.armour_class.to_string()),
        ("experience", who.experience.to_string()),
        (gold, who.gold.to_string()),
        ("gems", who.gems.to_string()),
        ("food", who.food.to_string()),
    ];
    for (left, width, figures) in [(1, 15, statistics), (18, 21, others)] {
        for (row, (key, figure)) in (FIRST_FIGURE..).zip(figures) {
            let room = width - figure.len();
            stage.print(left, row, &format!("{:.*}", room - 1, stage.word(key)));
            stage.print_bright(left + room as u8, row, &figure);
        }
    }
}

/// What there is to say of one item that its kind does not: its charges, and whom it suits.
/// Where `room` is too few cells for both, the charges are left out.
pub(super) fn remarks(campaign: &Campaign, owner: &Character, slot: ItemSlot, room: u8) -> String {
    let wording = &campaign.wording;
    let charges = match slot.charges {
        0 => None,
        1 => Some(wording.get("sheet_one_charge").into()),
        charges => Some(wording.fill("sheet_charges", &[&charges])),
    };
    let refusal = (campaign.item(slot.id)).and_then(|item| can_use(owner, item, slot).err());
    let fit = match (refusal, slot.alignment()) {
        (Some(EquipError::WrongClass), _) => Some(wording.get("sheet_unfit").into()),
        (_, Some(only)) => Some(wording.fill("sheet_only", &[&trait_name(campaign, only)])),
        _ => None,
    };
    let both = Vec::from_iter(charges.into_iter().chain(fit.clone())).join(", ");
    fit.filter(|_| both.chars().count() > room.into())
        .unwrap_or(both)
}

/// Prints up against the frame's right side, but clear of some cells in the same row.
pub(super) fn print_at_right(stage: &Stage, after: CellRect, text: &str) {
    let left = usize::from(CellRect::SCREEN.right()).saturating_sub(text.chars().count()) as u8;
    stage.print(left.max(after.right() + 2), after.top(), text);
}

/// Shows a topic's note over the lower figures.
pub(super) fn show_note(stage: &Stage, note: &str) {
    stage.rule(NOTE.top() - 1);
    stage.print_in(NOTE, note);
}

/// Shows a message for a moment in place of the commands, with `name` in it.
pub(super) async fn tell(stage: &mut Stage, key: &str, name: &str) {
    stage.print_in(PROMPT, &format!("\n{}", stage.fill(key, &[&name])));
    stage.pause(TIME_TO_READ).await;
}
