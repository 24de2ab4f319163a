//! Every spell that is in force on the party.

use middlegate_formats::SpellId;
use middlegate_stage::{Options, Stage};

use crate::magic::spell_name;

/// Lists the protections until Escape. The caller repaints.
pub async fn protections(stage: &mut Stage) {
    stage.new_page();
    stage.print_centred(1, stage.word("panel_protection"));
    let world = &stage.game.world;
    let word = |key| stage.word(key).to_owned();
    let spell = |name| {
        SpellId::named(name)
            .map_or("", |spell| spell_name(&stage.campaign, spell))
            .to_owned()
    };
    let percent = |amount: u8| stage.fill("protection_percent", &[&amount]);
    let mut rows = vec![
        (word("light"), world.light.to_string()),
        (word("protection_magic"), percent(world.magic)),
        (word("protection_forces"), percent(world.forces)),
    ];
    let amounts = [
        (
            word("protection_holy_bonus"),
            world.holy_bonus,
            "protection_plus",
        ),
        (word("protection_cursed"), world.cursed, "protection_minus"),
        (spell("eagle_eye"), world.eagle_eye, "protection_steps"),
        (spell("wizard_eye"), world.wizard_eye, "protection_steps"),
    ];
    let switches = [
        ("bless", world.bless),
        ("invisibility", world.invisibility),
        ("shield", world.shield),
        ("power_shield", world.power_shield),
        ("levitate", world.levitate),
        ("walk_on_water", world.walk_on_water),
        ("guard_dog", world.guard_dog),
        ("shelter", world.shelter),
        ("air_transmutation", world.transmutations.air),
        ("earth_transmutation", world.transmutations.earth),
        ("fire_transmutation", world.transmutations.fire),
        ("water_transmutation", world.transmutations.water),
    ];
    let switches = switches.map(|(name, value)| (spell(name), value, "on"));
    let in_force = (amounts.into_iter().chain(switches)).filter(|&(_, value, _)| value > 0);
    rows.extend(in_force.map(|(label, value, key)| (label, stage.fill(key, &[&value]))));
    for (row, (label, value)) in (3..).zip(rows) {
        stage.print(2, row, &format!("{label:.26}"));
        stage.print_bright(29, row, &format!("{value:>9}"));
    }
    stage.choose_or_back(Options::<()>::default()).await;
}
