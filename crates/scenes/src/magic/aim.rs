//! The questions that a spell asks before it works.

use middlegate_rules::combat::Battle;
use middlegate_rules::magic::{Aim, Casting, Cost, MOST_STEPS, Route, Target};
use middlegate_screen::CellRect;
use middlegate_stage::{Options, Stage};

use super::describe::word_cost;
use super::page::{FIRST_ANSWER, ask_on_page};
use super::spell_name;
use crate::combat::{MESSAGES, choose_foe, show_battle};
use crate::party::words::{digit, letter, member_name};
use crate::party::{Carried, choose_item, condition_name};

/// How many answers a digit can choose between.
const DIGITS: usize = 9;

/// Whether there is more than one thing to cast a spell on.
pub(super) fn has_choice(stage: &Stage, battle: Option<&Battle>, casting: &Casting) -> bool {
    match casting.aim() {
        Aim::Nothing => false,
        Aim::Foe => battle.is_some_and(|battle| battle.count() > 1),
        Aim::Member => stage.game.world.party.len() > 1,
        Aim::Item => true,
    }
}

/// Asks all that a spell needs to know. `None` if the player backs out in time to pay nothing.
pub(super) async fn aim(
    stage: &mut Stage,
    battle: Option<&Battle>,
    casting: &Casting,
) -> Option<Target> {
    if !has_choice(stage, battle, casting) {
        // An item's spell needs no second thought.
        if let Some(cost) = casting.cost {
            confirm(stage, battle, casting, cost).await?;
        }
        return Some(match casting.route(&stage.game, &stage.campaign) {
            Some(route) if battle.is_none() => {
                (steer(stage, casting, route).await).unwrap_or(Target::None)
            }
            _ => Target::Index(0),
        });
    }
    let index = match (casting.aim(), battle) {
        (Aim::Foe, Some(battle)) => pick_foe(stage, battle, casting).await,
        (Aim::Member, _) => pick_member(stage, battle, casting).await,
        _ => {
            let name = spell_name(&stage.campaign, casting.spell);
            let question = stage.fill("cast_on_item", &[&name]);
            let slot = choose_item(stage, casting.caster, Carried::InPack, &question).await;
            battle.inspect(|battle| show_battle(stage, battle));
            slot
        }
    };
    index.map(Target::Index)
}

/// Who casts what.
pub(super) fn announcement(stage: &Stage, casting: &Casting) -> String {
    let spell = spell_name(&stage.campaign, casting.spell);
    let caster = member_name(stage, casting.caster);
    stage.fill("cast_announce", &[&caster, &spell])
}

/// Puts a question, and gives the row that is left for an answer.
fn ask(stage: &mut Stage, battle: Option<&Battle>, casting: &Casting, question: &str) -> u8 {
    if battle.is_none() {
        ask_on_page(stage, casting.spell, question);
        return FIRST_ANSWER;
    }
    let announcement = announcement(stage, casting);
    stage.print_in(MESSAGES, &format!("{announcement}\n{question}"));
    stage.hint_escape();
    MESSAGES.bottom()
}

async fn confirm(
    stage: &mut Stage,
    battle: Option<&Battle>,
    casting: &Casting,
    cost: Cost,
) -> Option<()> {
    let price = stage.fill("cast_price", &[&word_cost(&stage.campaign, cost)]);
    let row = ask(stage, battle, casting, &price);
    stage.footer(Some(stage.word("cast_confirm_footer")));
    let label = stage.word("cast_confirm");
    let mut options = Options::default();
    options.at(stage.print_centred(row, label), '\r', label, ());
    let answer = stage.choose(options).await;
    stage.footer(None);
    answer
}

async fn pick_foe(stage: &mut Stage, battle: &Battle, casting: &Casting) -> Option<usize> {
    let count = battle.field().len();
    let (key, first) = match (casting.needs_distance(), battle.foes_in_reach) {
        (false, _) => ("cast_on_foe", 0),
        (true, near) if near < count => ("cast_on_distant_foe", near),
        (true, _) => ("cast_no_distant_foe", 0),
    };
    let question = stage.fill(key, &[&letter(first), &letter(count - 1)]);
    ask(stage, Some(battle), casting, &question);
    choose_foe(stage, battle, count).await
}

async fn pick_member(
    stage: &mut Stage,
    battle: Option<&Battle>,
    casting: &Casting,
) -> Option<usize> {
    let question = stage.fill("cast_on_member", &[&stage.game.world.party.len()]);
    let first_row = ask(stage, battle, casting, &question);
    let mut options = Options::default();
    if battle.is_some() {
        options.members(stage, Some);
    } else {
        for ((place, member), row) in stage.game.members().enumerate().zip(first_row..) {
            let name = member.name.to_string();
            options.offer(stage, (2, row), digit(place), &name, place);
            let (left, full) = (member.hit_points, member.max_hit_points);
            stage.print(16, row, &format!("{left:>4}/{full}"));
            stage.print(27, row, condition_name(&stage.campaign, member.condition));
        }
    }
    let place = stage.choose(options).await;
    stage.footer(None);
    place
}

/// Asks where a spell of travel is to go.
async fn steer(stage: &mut Stage, casting: &Casting, route: Route) -> Option<Target> {
    let word = |key| stage.word(key).to_owned();
    let (question, answers) = match route {
        Route::Sector => return pick_sector(stage, casting).await,
        Route::Beacon => {
            let set = (word("cast_set_beacon"), Target::SetBeacon);
            let go = (word("cast_to_beacon"), Target::Beacon);
            (word("cast_beacon"), vec![set, go])
        }
        Route::Steps => {
            let answers = (1..=MOST_STEPS).map(|steps| {
                let key = if steps == 1 {
                    "cast_step"
                } else {
                    "cast_step_count"
                };
                (stage.fill(key, &[&steps]), Target::Steps(steps))
            });
            (word("cast_steps"), answers.collect())
        }
        Route::Town => {
            let portals = stage.campaign.rules.magic.portals.iter().enumerate();
            let answers = portals.map(|(at, portal)| (portal.name.clone(), Target::Index(at)));
            (word("cast_town"), answers.take(DIGITS).collect())
        }
    };
    ask_on_page(stage, casting.spell, &question);
    let mut options = Options::default();
    for (index, (label, target)) in answers.iter().enumerate() {
        let row = FIRST_ANSWER + index as u8;
        options.offer(stage, (2, row), digit(index), label, *target);
    }
    stage.choose(options).await
}

/// Lays the sectors out as they lie, and waits for a column and then for one of its cells.
async fn pick_sector(stage: &mut Stage, casting: &Casting) -> Option<Target> {
    let question = stage.word("cast_sector").to_owned();
    ask_on_page(stage, casting.spell, &question);
    let (mut letters, mut columns) = (Options::default(), Vec::new());
    let sectors = stage.campaign.rules.magic.sectors.iter().take(DIGITS);
    for ((across, maps), letter) in sectors.enumerate().zip('A'..) {
        let left = 3 + 4 * across as u8;
        let mut numbers = Options::default();
        let count = maps.len().min(DIGITS);
        for down in 0..count {
            let label = format!("{letter}{}", digit(down));
            let cells = stage.print(left, FIRST_ANSWER + down as u8, &label);
            numbers.at(cells, digit(down), &label, Target::Sector(across, down));
        }
        let last_row = FIRST_ANSWER + count.saturating_sub(1) as u8;
        let cells = CellRect::new(left, FIRST_ANSWER, left + 1, last_row);
        letters.at(cells, letter, &letter.to_string(), across);
        columns.push((left, letter, numbers));
    }
    let (left, letter, numbers) = columns.swap_remove(stage.choose(letters).await?);
    stage.print_bright(left, FIRST_ANSWER - 1, &letter.to_string());
    stage.choose(numbers).await
}
