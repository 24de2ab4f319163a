//! The list of the roster's characters, and each one's sheet.

use middlegate_campaign::Campaign;
use middlegate_formats::{Character, Roster};
use middlegate_menus::{CONTENT_TOP, PAGE, Painter};
use middlegate_prompt::{Answer, Choice, Menu, Prompt, Scene};
use middlegate_screen::proportional::{Ink, SetKind};
use middlegate_screen::{PICTURE, Rect};

use crate::menu::across;
use crate::{Page, new_game, turn_to};

const ROWS: usize = 12;
const ROW_HEIGHT: i32 = 12;

/// The player's characters, with their roster slots.
fn listed(roster: &[Character]) -> impl Iterator<Item = (usize, &Character)> {
    let characters = roster.iter().take(Roster::FIRST_HIRELING).enumerate();
    characters.filter(|(_, character)| !character.is_empty())
}

/// The wording for a class, race, sex, alignment or skill, whose key is its name in lower case.
fn word(campaign: &Campaign, value: impl std::fmt::Debug) -> String {
    campaign
        .wording
        .get(&format!("{value:?}").to_lowercase())
        .to_owned()
}

fn choices(roster: &[Character]) -> Vec<Choice> {
    let single_column = listed(roster).count() <= ROWS;
    let choice = |(n, (slot, character)): (usize, (usize, &Character))| {
        let left = if single_column {
            80
        } else {
            PAGE.x + 8 + (n / ROWS) as i32 * 146
        };
        Choice {
            key: char::from(b'A' + slot as u8),
            label: character.name.to_string(),
            area: Rect::new(
                left,
                CONTENT_TOP + (n % ROWS) as i32 * ROW_HEIGHT,
                if single_column { 160 } else { 142 },
                ROW_HEIGHT,
            ),
            enabled: true,
        }
    };
    listed(roster).enumerate().map(choice).collect()
}

pub(crate) async fn run(scene: &Scene) {
    let mut highlighted = 0;
    loop {
        turn_to(scene, Page::Characters);
        let roster = scene.with(|world| new_game::characters(world));
        let (choices, slots) = (
            choices(&roster),
            Vec::from_iter(listed(&roster).map(|(slot, _)| slot)),
        );
        match scene
            .ask(Prompt::Choice(Menu {
                choices,
                highlighted,
            }))
            .await
        {
            Answer::Choice(index) => {
                highlighted = index;
                turn_to(scene, Page::Character(slots[index]));
                scene.ask(Prompt::AnyKey).await;
            }
            Answer::Adjust(index, by) => highlighted = across(index, by, ROWS, slots.len()),
            _ => return,
        }
    }
}

pub(crate) fn paint_list(painter: &mut Painter, roster: &[Character]) {
    let campaign = painter.campaign;
    painter.page(painter.word("view_characters"));
    painter.choices();
    for (choice, (_, character)) in painter
        .menu()
        .into_iter()
        .flat_map(|menu| &menu.choices)
        .zip(listed(roster))
    {
        let text = format!("{} {}", word(campaign, character.class), character.level);
        painter.text_before(
            &text,
            (choice.area.right() - 4, painter.text_row(choice)),
            Ink::BLUE,
        );
    }
}

pub(crate) fn paint_sheet(painter: &mut Painter, roster: &[Character], slot: usize) {
    let campaign = painter.campaign;
    let Some((_, character)) = listed(roster).find(|&(other, _)| other == slot) else {
        return painter.page("");
    };
    painter.page(character.name.to_string().trim_end());
    let kind = [
        word(campaign, character.sex),
        word(campaign, character.alignment),
        word(campaign, character.race),
        word(campaign, character.class),
    ];
    painter.centred(
        SetKind::Ui,
        &kind.join(", "),
        PICTURE,
        CONTENT_TOP,
        Ink::CREAM,
    );

    let of = |left: u16, most: u16| format!("{left} / {most}");
    let stats = [
        ("might", character.stats.might),
        ("intellect", character.stats.intellect),
        ("personality", character.stats.personality),
        ("endurance", character.stats.endurance),
        ("speed", character.stats.speed),
        ("accuracy", character.stats.accuracy),
        ("luck", character.stats.luck),
        ("thievery", character.thievery),
        ("age", character.age),
    ];
    let figures = [
        ("level", character.level.to_string()),
        ("experience", character.experience.to_string()),
        (
            "hit_points",
            of(character.hit_points, character.max_hit_points),
        ),
        (
            "spell_points",
            of(character.spell_points, character.max_spell_points),
        ),
        ("spell_level", character.spell_level.to_string()),
        ("armour_class", character.armour_class.to_string()),
        ("gold", character.gold.to_string()),
        ("gems", character.gems.to_string()),
        ("food", character.food.to_string()),
    ];
    let columns = [
        (
            (36, 132),
            stats.map(|(key, value)| (key, value.to_string())),
        ),
        ((156, 284), figures),
    ];
    for ((left, right), rows) in columns {
        for (n, (key, value)) in (0..).zip(rows) {
            let y = CONTENT_TOP + 22 + n * 13;
            painter.text(painter.word(key), (left, y), Ink::WHITE);
            painter.text_before(&value, (right, y), Ink::BLUE);
        }
    }
}
