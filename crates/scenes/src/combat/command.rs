//! A member's turn.

use middlegate_rules::combat::{Battle, Weapon};
use middlegate_screen::CellRect;
use middlegate_stage::{Options, Stage};

use super::report;
use super::screen::{HEADING, MESSAGES, choose_foe, paint_sides, say, show_battle, show_heading};
use crate::magic;
use crate::party::words::member_name;
use crate::party::{self, Page};

const CTRL_A: char = '\x01';
/// Where the three columns of commands begin.
const COLUMNS: [u8; 3] = [13, 23, 32];

#[derive(Clone, Copy)]
enum Command {
    /// Attacks the first monster.
    Strike(Weapon),
    /// Attacks a monster of the player's choice.
    Aim(Weapon),
    Cast,
    Use,
    Block,
    Run,
    Exchange,
    Browse(Page),
    Controls,
    Protections,
}

/// Takes commands for the member at a place until one spends the turn.
pub(super) async fn take_turn(stage: &mut Stage, battle: &mut Battle, place: usize) {
    loop {
        paint_sides(stage, battle);
        let options = offer(stage, battle, place);
        let command = stage.insist(options).await;
        show_heading(stage, "");
        stage.clear(MESSAGES);
        if obey(stage, battle, place, command).await {
            return;
        }
    }
}

/// Shows the commands, each always in the same spot.
fn offer(stage: &Stage, battle: &Battle, place: usize) -> Options<Command> {
    let can = battle.commands(&stage.game, &stage.campaign, place);
    let (left, top, bottom) = (MESSAGES.left() + 1, MESSAGES.top(), MESSAGES.bottom());
    let label = |key, width: usize| format!("{:.width$}", stage.word(key));
    stage.clear(MESSAGES);
    stage.print_bright(left, top, &member_name(stage, place));

    let mut options = Options::default();
    stage.print_bright(left, bottom, "^A");
    let right = stage
        .print(left + 3, bottom, &label("fight_auto", 7))
        .right();
    let usual = can.usual_weapon().map_or(Command::Block, Command::Strike);
    let cells = CellRect::new(left, bottom, right, bottom);
    options.at(cells, CTRL_A, stage.word("fight_auto"), usual);

    let commands = [
        (
            'A',
            "fight_attack",
            Command::Strike(Weapon::Melee),
            can.fight,
        ),
        ('F', "fight_fight", Command::Aim(Weapon::Melee), can.fight),
        ('S', "fight_shoot", Command::Aim(Weapon::Missile), can.shoot),
        ('C', "fight_cast", Command::Cast, can.cast),
        ('U', "fight_use", Command::Use, true),
        ('B', "fight_block", Command::Block, true),
        ('R', "fight_run", Command::Run, true),
        ('E', "fight_exchange", Command::Exchange, true),
        ('V', "fight_view", Command::Browse(Page::Sheet(place)), true),
    ];
    let widths = COLUMNS.into_iter().zip([7, 6, 5]);
    let spots =
        widths.flat_map(|(column, width)| (top..=bottom).map(move |row| ((column, row), width)));
    for ((key, word, command, is_possible), (spot, width)) in commands.into_iter().zip(spots) {
        if is_possible {
            options.offer(stage, spot, key, &label(word, width), command);
        }
    }

    let pages = [
        ('D', "fight_controls", Command::Controls, 0, 5),
        ('P', "fight_protections", Command::Protections, 8, 4),
        (
            'Q',
            "fight_reference",
            Command::Browse(Page::QuickReference),
            15,
            5,
        ),
    ];
    for (key, word, command, column, width) in pages {
        let spot = (HEADING.left() + column, HEADING.top());
        options.offer(stage, spot, key, &label(word, width), command);
    }
    options
}

/// Says whether the turn is spent.
async fn obey(stage: &mut Stage, battle: &mut Battle, place: usize, command: Command) -> bool {
    match command {
        Command::Strike(weapon) => return attack(stage, battle, place, weapon, 0).await,
        Command::Aim(weapon) => {
            let Some(target) = choose_target(stage, battle, weapon).await else {
                return false;
            };
            return attack(stage, battle, place, weapon, target).await;
        }
        Command::Cast => return magic::cast_in_fight(stage, battle, place).await,
        Command::Use => return magic::use_item_in_fight(stage, battle, place).await,
        Command::Block => return true,
        Command::Run => return run(stage, battle, place).await,
        Command::Exchange => return exchange(stage, battle, place).await,
        Command::Browse(page) => party::browse_in_fight(stage, page).await,
        Command::Controls => party::controls_page(stage).await,
        Command::Protections => party::protections(stage).await,
    }
    show_battle(stage, battle);
    false
}

/// Asks only if there is a choice.
async fn choose_target(stage: &mut Stage, battle: &Battle, weapon: Weapon) -> Option<usize> {
    let count = battle.targets(weapon);
    if count <= 1 {
        return Some(0);
    }
    let question = match weapon {
        Weapon::Melee => "fight_fight_which",
        Weapon::Missile => "fight_shoot_which",
    };
    stage.print_in(MESSAGES, stage.word(question));
    choose_foe(stage, battle, count).await
}

async fn attack(
    stage: &mut Stage,
    battle: &mut Battle,
    place: usize,
    weapon: Weapon,
    target: usize,
) -> bool {
    if let Some(attack) = battle.attack(&mut stage.game, &stage.campaign, place, weapon, target) {
        report::attack(stage, battle, place, weapon, &attack).await;
    }
    true
}

async fn run(stage: &mut Stage, battle: &mut Battle, place: usize) -> bool {
    let name = member_name(stage, place);
    let escapes = battle.run(&mut stage.game, place);
    let text = stage.fill(
        if escapes {
            "fight_ran"
        } else {
            "fight_did_not_run"
        },
        &[&name],
    );
    say(stage, battle, &text).await;
    true
}

async fn exchange(stage: &mut Stage, battle: &mut Battle, place: usize) -> bool {
    let question = stage.fill("exchange_second", &[&member_name(stage, place)]);
    stage.print_in(MESSAGES, &question);
    let other = party::choose_member(stage, |_, _| true).await;
    (other.map(|other| battle.exchange(&mut stage.game, place, other))).is_some()
}
