//! The game's state and rules, through their public interface.

mod character;
mod fields;
mod game;
mod journal;
mod opcodes;
mod party;
mod time;

use middlegate_formats::{Character, Facing, ItemId, ItemSlot, MapId, Name, Place, Roster, Tile};
use middlegate_rules::opcodes::{
    Effect, SILENT, add_years, damage, destination, give_item, treasure,
};
use middlegate_rules::{Game, Rng};
use middlegate_script::{Names, Op, OpTable, compile};

const HIRELING: usize = Roster::FIRST_HIRELING;

fn place(map: u16, x: u8, y: u8) -> Place {
    Place {
        map: MapId(map),
        tile: Tile::new(x, y).unwrap(),
    }
}

fn item(id: u16) -> ItemSlot {
    ItemSlot {
        id: ItemId(id),
        ..ItemSlot::default()
    }
}

fn adventurer() -> Character {
    Character {
        name: Name::new("Tam").unwrap(),
        hit_points: 20,
        ..Character::default()
    }
}

/// A game on map 1 whose party is these roster slots, each with 20 hit points and nothing else.
fn game_of(party: &[usize]) -> Game {
    let mut game = Game::new(Roster::default(), place(1, 2, 3), Facing::North, Rng(1));
    game.world.party = party.to_vec();
    game.each_member(|member| *member = adventurer());
    game
}

fn trio() -> Game {
    game_of(&[0, 1, 2])
}

/// Something of each member, in marching order.
fn each<T>(game: &Game, read: impl Fn(&Character) -> T) -> Vec<T> {
    game.members().map(read).collect()
}

/// Gives the members a value each, in marching order.
fn deal<T>(game: &mut Game, values: impl IntoIterator<Item = T>, give: impl Fn(&mut Character, T)) {
    for (place, value) in values.into_iter().enumerate() {
        give(game.member_mut(place).unwrap(), value);
    }
}

/// Every opcode that has an effect on the game.
fn effects() -> Vec<(Op, Effect)> {
    let shown: [(Op, Effect); 5] = [
        (Op::GIVE_ITEM, give_item),
        (Op::TREASURE, treasure),
        (Op::ADD_YEARS, add_years),
        (Op::DAMAGE, damage),
        (Op::TELEPORT, |game, instruction| {
            let place = destination(game, instruction);
            game.move_to(place);
        }),
    ];
    SILENT.into_iter().chain(shown).collect()
}

/// Runs statements that have no branches, and gives the condition that they leave.
#[track_caller]
fn run(game: &mut Game, statements: &str) -> u8 {
    let source = format!("script 1 {{ {statements} }}");
    let program = compile(&source, &Names::standard(), &OpTable::standard()).unwrap();
    for instruction in &program.scripts[1] {
        let (_, effect) = effects()
            .into_iter()
            .find(|&(op, _)| op == instruction.op)
            .unwrap();
        effect(game, instruction);
    }
    game.registers.condition
}
