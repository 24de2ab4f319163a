use middlegate_formats::{Character, Class, Condition, ItemId, MapId, Name, Roster, Skill, World};
use proptest::prelude::*;

use crate::{assert_fails, assert_needs_every_byte, seeded, tile};

const WORLD: usize = Roster::SLOTS * Character::RECORD_SIZE;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_record_survives_the_file_and_a_save(record: [u8; Character::RECORD_SIZE]) {
        let saved = serde_json::to_string(&Character::from_record(&record))?;
        prop_assert_eq!(serde_json::from_str::<Character>(&saved)?.to_record()?, record);
    }
}

#[test]
fn every_offset_takes_every_value() {
    let mut character = Character::default();
    for value in 0..=u8::MAX {
        let record = std::array::from_fn(|offset| value.wrapping_add(offset as u8));
        for (offset, &byte) in record.iter().enumerate() {
            character.set_byte(offset, byte);
        }
        assert_eq!(character.to_record(), Ok(record));
    }
}

#[test]
fn fields_lie_at_their_offsets() {
    let character = Character::from_record(&std::array::from_fn(|offset| offset as u8));
    assert_eq!(character.class, Class::Other(0x0F));
    assert_eq!(
        (
            character.lasting_stats.speed,
            character.lasting_stats.endurance
        ),
        (0x13, 0x27)
    );
    assert_eq!(
        (character.stats.speed, character.stats.endurance),
        (0x6E, 0x73)
    );
    assert_eq!(character.condition, Condition::from_bits_retain(0x26));
    let slot = character.pack[1];
    assert_eq!(
        (slot.id, slot.charges, slot.bonus),
        (ItemId(0x3B), 0x41, 0x47)
    );
    assert_eq!(character.skills, [Skill::None, Skill::Diplomat]);
    assert_eq!(
        (character.hit_points, character.gold),
        (0x5F5E, 0x6968_6766)
    );
    assert_eq!(
        (character.guilds, character.byte(0x81), character.byte(0x82)),
        (0x79, 0x81, 0)
    );
}

#[test]
fn setting_a_byte_keeps_the_wide_ids_of_other_slots() {
    let mut character = Character::default();
    (
        character.worn[5].id,
        character.pack[0].id,
        character.pack[1].id,
    ) = (ItemId(256), ItemId(700), ItemId(701));
    character.set_byte(0x3B, 9);
    let ids = [
        character.worn[5].id,
        character.pack[0].id,
        character.pack[1].id,
    ];
    assert_eq!(ids, [256, 700, 9].map(ItemId));
    assert_eq!(character.byte(0x2D), 255);
    assert_fails(character.to_record(), "is 256");
}

#[test]
fn names_are_padded_in_the_file_and_trimmed_on_show() {
    let name = Name::new("Ada").unwrap();
    assert_eq!(
        (name.bytes(), name.to_string().as_str()),
        (&b"Ada       "[..], "Ada")
    );
    assert!(
        !Character {
            name,
            ..Character::default()
        }
        .is_empty()
    );
    assert!(Character::default().is_empty());
    for bad in ["", " Ada", "Elevenchars", "Zoë"] {
        assert_eq!(Name::new(bad), None);
    }
}

#[test]
fn the_world_lies_at_its_offsets() {
    let mut world = World {
        party: vec![3, 24],
        era: 9,
        light: 200,
        surprise: 3,
        ..World::default()
    };
    world.automap.visit(MapId(1), tile(9, 2));
    let roster = Roster {
        world,
        ..Roster::default()
    };
    let file = roster.write().unwrap();
    let tail = &file[WORLD..];
    assert_eq!(tail.len(), 2080);
    assert_eq!(tail[0x28..0x2E], [3, 0, 24, 0, 0xFF, 0xFF]);
    assert_eq!(
        [tail[0x38], tail[0x3A], tail[0x68], tail[0x7F0], tail[0x803]],
        [2, 9, 0x40, 200, 3]
    );
    assert_eq!(Roster::read(&file).unwrap(), roster);

    let saved = serde_json::to_string(&roster.world).unwrap();
    assert_eq!(serde_json::from_str::<World>(&saved).unwrap(), roster.world);
}

#[test]
fn damaged_rosters_are_refused() {
    let file = Roster::default().write().unwrap();
    assert_needs_every_byte(&file, Roster::read);
    assert_fails(
        Roster::read(&[&file[..], &[0; 2]].concat()),
        "2 bytes too long",
    );
    for (offset, byte, expected) in [
        (0x38, 9, "9 members"),
        (0x38, 1, "slot 65535"),
        (0x3A, 10, "era is 10"),
    ] {
        let mut damaged = file.clone();
        damaged[WORLD + offset] = byte;
        assert_fails(Roster::read(&damaged), expected);
    }
}

#[test]
fn the_file_maps_sixty_maps() {
    let mut roster = Roster::default();
    roster.world.automap.visit(MapId(60), tile(0, 0));
    assert!(roster.world.automap.visited(MapId(60), tile(0, 0)));
    assert_fails(roster.write(), "map 60");
}
