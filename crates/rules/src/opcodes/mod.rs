//! The opcodes that only test or change the game: they show nothing and wait for nothing.

mod fields;

use middlegate_formats::{Class, ItemId, ItemSlot, MapId, Place, Skill, Tile, World};
use middlegate_script::{
    EVEN_DAYS, FIRST_BOOK_BYTE, Instruction, Kind, ODD_DAYS, Op, PartyTest, Who, tile_of,
};

use crate::{Game, Loot};

/// What an opcode does to the game.
pub type Effect = fn(&mut Game, &Instruction);

/// The opcodes whose whole work is their effect. The screen hears nothing of them.
pub const SILENT: [(Op, Effect); 18] = [
    (Op::READ_FIELD, fields::read),
    (Op::WRITE_FIELD, fields::write),
    (Op::ADD_FIELD, |game, it| {
        fields::calculate(game, it, |old, by, most| {
            Some(old.saturating_add(by).min(most))
        })
    }),
    (Op::SUBTRACT_FIELD, |game, it| {
        fields::calculate(game, it, |old, by, _| old.checked_sub(by))
    }),
    (Op::HAS_ITEM, has_item),
    (Op::TAKE_ITEM, |game, it| {
        game.registers.condition = game.take_item(item(it.args::<2>()[1])).into()
    }),
    (Op::READ_VAR, |game, it| {
        game.registers.condition = game.variable(first(it))
    }),
    (Op::SET_VAR, |game, it| {
        game.set_variable(first(it), it.args::<2>()[1] as u8)
    }),
    (Op::AT_LEAST, at_least),
    (Op::ROLL, |game, it| {
        game.registers.condition = game.rng.roll(1, first(it) as u16) as u8
    }),
    (Op::IN_ERA, in_era),
    (Op::IN_DAYS, in_days),
    (Op::PAY_GOLD, |game, it| {
        game.registers.condition = game.pay_gold(first(it)).into()
    }),
    (Op::PAY_GEMS, |game, it| {
        game.registers.condition = game.pay_gems(first(it)).into()
    }),
    (Op::PARTY_IS, party_is),
    (Op::TEACH_SPELLS, teach_spells),
    (Op::ANSWER_IS, |game, it| {
        game.registers.condition = it.accepts(&game.registers.answer).into()
    }),
    (Op::COUNT_SKILL, |game, it| {
        game.registers.condition = game.count_skill(Skill::from(first(it) as u8))
    }),
];

fn first(instruction: &Instruction) -> u32 {
    instruction.args::<1>()[0]
}

/// An item's or a map's number. One too large for any must not wrap around to a real one.
fn id(operand: u32) -> u16 {
    operand.try_into().unwrap_or(u16::MAX)
}

fn item(operand: u32) -> ItemId {
    ItemId(id(operand))
}

fn item_slot([id, charges, bonus]: [u32; 3]) -> ItemSlot {
    ItemSlot {
        id: item(id),
        charges: charges as u8,
        bonus: bonus as u8,
    }
}

/// An operand, or the condition if its flag says so.
fn or_condition(game: &Game, flag: u32, operand: u32) -> u32 {
    if flag == 0 {
        operand
    } else {
        game.registers.condition.into()
    }
}

/// The places, from 0, of the members meant. One who is not in the party means the first.
fn places(game: &Game, who: u32) -> std::ops::Range<usize> {
    let size = game.world.party.len();
    let number = match Who::from(who) {
        Who::Everyone => return 0..size,
        Who::Member(number) => number as usize,
        Who::Chosen => game
            .registers
            .chosen
            .unwrap_or(game.registers.condition)
            .into(),
    };
    if (1..=size).contains(&number) {
        number - 1..number
    } else {
        0..size.min(1)
    }
}

fn has_item(game: &mut Game, instruction: &Instruction) {
    let wanted = item(instruction.args::<2>()[1]);
    let count = game
        .members()
        .map(|member| {
            let rows = member.worn.iter().zip(&member.pack);
            rows.filter(|(worn, packed)| worn.id == wanted || packed.id == wanted)
                .count()
        })
        .find(|&count| count > 0);
    game.registers.condition = count.unwrap_or(0) as u8;
}

fn at_least(game: &mut Game, instruction: &Instruction) {
    if u32::from(game.registers.condition) < first(instruction) {
        game.registers.condition = 0;
    }
}

fn in_era(game: &mut Game, instruction: &Instruction) {
    let [first, last] = instruction.args();
    game.registers.condition = (first..=last).contains(&game.world.era.into()).into();
}

fn in_days(game: &mut Game, instruction: &Instruction) {
    let day = u32::from(game.day());
    let passes = match instruction.args() {
        [ODD_DAYS, _] => !day.is_multiple_of(2),
        [EVEN_DAYS, _] => day.is_multiple_of(2),
        [first, last] => (first..=last).contains(&day),
    };
    game.registers.condition = passes.into();
}

fn party_is(game: &mut Game, instruction: &Instruction) {
    let test = PartyTest::from(instruction);
    let passing = game.members().filter(|member| {
        let value: u8 = match test.kind {
            Kind::Race => member.race.into(),
            Kind::Sex => member.sex.into(),
            _ => member.class.into(),
        };
        test.values.contains(&value.into())
    });
    let needed = if test.anyone {
        1
    } else {
        game.world.party.len()
    };
    game.registers.condition = (passing.count() >= needed).into();
}

fn teach_spells(game: &mut Game, instruction: &Instruction) {
    let [clerical, book_byte, spells] = instruction.args();
    let classes = if clerical == 0 {
        [Class::Sorcerer, Class::Archer]
    } else {
        [Class::Cleric, Class::Paladin]
    };
    game.each_member(|member| {
        let page = member
            .spell_book
            .get_mut(book_byte.wrapping_sub(FIRST_BOOK_BYTE) as usize);
        if let Some(page) = page.filter(|_| classes.contains(&member.class)) {
            *page |= spells as u8;
        }
    });
}

/// The effect of [`Op::GIVE_ITEM`].
pub fn give_item(game: &mut Game, instruction: &Instruction) {
    let [from_condition, _, id, charges, bonus] = instruction.args();
    let slot = item_slot([or_condition(game, from_condition, id), charges, bonus]);
    game.registers.condition = game.give_item(slot).into();
}

/// The effect of [`Op::TREASURE`].
pub fn treasure(game: &mut Game, instruction: &Instruction) {
    let [gold, gems, items @ ..] = instruction.args::<11>();
    let items = std::array::from_fn(|n| item_slot(items.as_chunks().0[n]));
    game.loot = Loot {
        mode: Loot::LOOSE,
        gold,
        gems: gems as u16,
        items,
    };
}

/// The effect of [`Op::ADD_YEARS`].
pub fn add_years(game: &mut Game, instruction: &Instruction) {
    let year = &mut game.world.years[World::ERAS - 1];
    *year = year.saturating_add(first(instruction) as u16);
}

/// The effect of [`Op::DAMAGE`].
pub fn damage(game: &mut Game, instruction: &Instruction) {
    let [from_condition, who, amount] = instruction.args();
    let amount = or_condition(game, from_condition, amount) as u16;
    for place in places(game, who) {
        game.shock(place, amount);
    }
}

/// Where an [`Op::TELEPORT`] leads. A random map is one of the original's twenty outdoor maps.
pub fn destination(game: &mut Game, instruction: &Instruction) -> Place {
    let [random_tile, random_map, map, tile] = instruction.args();
    let map = match (random_map != 0).then(|| game.rng.roll(1, 20) + 5) {
        Some(rolled @ ..=16) => rolled,
        Some(rolled) => rolled + 16,
        None => id(map),
    };
    let tile = match random_tile | random_map {
        0 => tile_of(tile),
        _ => Tile::from_byte(game.rng.roll(1, 255) as u8),
    };
    Place {
        map: MapId(map),
        tile,
    }
}
