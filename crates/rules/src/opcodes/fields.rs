//! The opcodes that read and write characters' fields by number.

use middlegate_formats::Roster;
use middlegate_script::{Field, FieldPlace, Instruction, Who};

use super::{or_condition, places};
use crate::Game;

/// What the field `hireling` reads as for one. For anyone else it is the roster slot.
const IS_HIRELING: u32 = 0x80;

/// The original ignores a field number's top bit.
fn field(number: u32) -> Option<&'static Field> {
    Field::get(number & 0x7F)
}

/// The lowest `width` bytes of a member's field.
fn get(game: &Game, place: usize, field: &Field, width: usize) -> u32 {
    let slot = game.world.party[place];
    match field.place {
        FieldPlace::Hireling if slot >= Roster::FIRST_HIRELING => IS_HIRELING,
        FieldPlace::Hireling | FieldPlace::RosterIndex => slot as u32,
        FieldPlace::Record(offset) => {
            let bytes = (offset..offset + width)
                .rev()
                .map(|at| game.characters[slot].byte(at));
            bytes.fold(0, |value, byte| value << 8 | u32::from(byte))
        }
    }
}

fn set(game: &mut Game, place: usize, field: &Field, width: usize, value: u32) {
    if let (FieldPlace::Record(offset), Some(member)) = (field.place, game.member_mut(place)) {
        for (at, byte) in (offset..offset + width).zip(value.to_le_bytes()) {
            member.set_byte(at, byte);
        }
    }
}

/// The members that a byte is read from or written to. Naming the chosen one settles who that is.
fn byte_places(game: &mut Game, who: u32) -> std::ops::Range<usize> {
    let places = places(game, who);
    if Who::from(who) == Who::Chosen && game.registers.condition != 0 {
        game.registers.chosen.get_or_insert(places.end as u8);
    }
    places
}

pub(super) fn read(game: &mut Game, instruction: &Instruction) {
    let [_, who, number, mask] = instruction.args();
    let Some(field) = field(number) else { return };
    let bits = byte_places(game, who).fold(0, |bits, place| bits | get(game, place, field, 1));
    game.registers.condition = if mask == 0 { bits } else { bits & mask } as u8;
}

pub(super) fn write(game: &mut Game, instruction: &Instruction) {
    let [from_condition, who, number, keep, value] = instruction.args();
    let Some(field) = field(number) else { return };
    let value = or_condition(game, from_condition, value);
    for place in byte_places(game, who) {
        let old = get(game, place, field, 1);
        set(game, place, field, 1, old & keep | value);
    }
    game.registers.condition = 0;
}

/// Applies `change(old, amount, the most the field holds)` to each member until it gives nothing.
pub(super) fn calculate(
    game: &mut Game,
    instruction: &Instruction,
    change: fn(u32, u32, u32) -> Option<u32>,
) {
    let [from_condition, who, number, _, amount] = instruction.args();
    let Some(field) = field(number) else { return };
    let condition = std::mem::replace(&mut game.registers.condition, 1);
    let amount = if from_condition != 0 && condition != 0 {
        condition.into()
    } else {
        amount
    };
    let size = game.world.party.len();
    let member = match Who::from(who) {
        Who::Chosen => game.registers.chosen.unwrap_or(condition).into(),
        _ => who as usize,
    };
    let most = u32::MAX >> (32 - 8 * field.width);
    for place in (0..size).filter(|place| member == 0 || member == place + 1) {
        let Some(value) = change(get(game, place, field, field.width), amount & most, most) else {
            game.registers.condition = 0;
            return;
        };
        set(game, place, field, field.width, value);
    }
}
