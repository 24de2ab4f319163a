//! Triggers that cannot fire.

use middlegate_formats::{Facing, Facings, MapId, TileSet, Trigger};
use middlegate_script::{Op, Program, tile_of};

use super::scripts::Record;
use crate::merge::{Log, Merged, Scripts, Topic};
use crate::{Fault, Role, Severity};

const DEAD: Topic = Topic(Severity::Warning, "triggers that cannot fire");
const CONTESTED: Topic = Topic(Severity::Warning, "tiles that two mods use");
const HIDDEN: Topic = Topic(Severity::Note, "triggers that hide the campaign's");

/// The bit of a patch's collision byte that is the event flag.
const EVENT: u32 = 0x80;

pub(super) fn check(merged: &Merged, log: &mut Log) {
    let patched_by_banks = merged
        .campaign
        .banks
        .values()
        .fold(TileSet::default(), |tiles, bank| patched(tiles, bank));
    for record in Record::all(merged).filter(|record| !record.scripts.is_retail) {
        let Some(whole) = merged.campaign.maps.get(&MapId(record.number)) else {
            continue;
        };
        let (
            Program {
                triggers, scripts, ..
            },
            file,
        ) = (&*record.scripts.program, record.scripts.file);
        let patched = patched(patched_by_banks, &whole.program);
        let mut taken = [Facings::empty(); 256];
        for (
            index,
            &Trigger {
                tile,
                script,
                facings,
            },
        ) in triggers.iter().enumerate()
        {
            let facings = facings & Facings::all();
            let (cause, help) = if facings.is_empty() {
                ("it has no facing", "give it one, or leave `facing` out")
            } else if taken[tile.index()].contains(facings) {
                (
                    "an earlier one has the same tile and facing",
                    "the first that matches wins; join them, or narrow the first",
                )
            } else if usize::from(script) >= scripts.len() {
                ("its script does not exist", "point it at one that does")
            } else if !whole.map.has_event(tile) && !patched.contains(tile) {
                (
                    "its tile has no event flag, and no script patches one in",
                    "set the flag in the map, or put the trigger in a .add.script",
                )
            } else {
                taken[tile.index()] |= facings;
                continue;
            };
            log.remark(DEAD, file, || {
                fault(record, index, &format!("this trigger cannot fire: {cause}")).help(help)
            });
        }
    }
    check_additions(merged, log);
}

/// Added triggers come before those of the layers below.
fn check_additions(merged: &Merged, log: &mut Log) {
    for (&number, additions) in &merged.events.additions {
        let mut owners = [[None; 4]; 256];
        for scripts in merged
            .events
            .records
            .get(&number)
            .into_iter()
            .chain(additions)
        {
            let mut taken = owners;
            for (index, Trigger { tile, facings, .. }) in
                scripts.program.triggers.iter().enumerate()
            {
                let sides = Facing::ALL
                    .into_iter()
                    .filter(|&facing| facings.has(facing))
                    .map(|facing| facing as usize);
                sides
                    .clone()
                    .for_each(|side| taken[tile.index()][side] = Some(scripts));
                let Some(below): Option<&Scripts> =
                    sides.clone().find_map(|side| owners[tile.index()][side])
                else {
                    continue;
                };
                let topic = if below.role == Role::Mod {
                    CONTESTED
                } else {
                    HIDDEN
                };
                let cause = format!(
                    "this trigger hides the one that {} has on {tile}",
                    below.file.origin
                );
                log.remark(topic, scripts.file, || {
                    fault(
                        Record {
                            number,
                            scripts,
                            merged,
                        },
                        index,
                        &cause,
                    )
                    .help("to keep both, choose another tile or facing")
                });
            }
            owners = taken;
        }
    }
}

fn fault(record: Record, index: usize, cause: &str) -> Fault {
    let Scripts {
        places,
        file,
        program,
        ..
    } = record.scripts;
    match places {
        Some(places) => file.fault_at(&places.triggers[index], cause),
        None => record.packed_fault(format!("tile {}", program.triggers[index].tile), cause),
    }
}

/// `tiles`, and those to which a script of `program` gives the event flag.
fn patched(mut tiles: TileSet, program: &Program) -> TileSet {
    for instruction in program.scripts.iter().flatten() {
        let [tile, _, collision] = instruction.args();
        if instruction.op == Op::PATCH_TILE && collision & EVENT != 0 {
            tiles.set(tile_of(tile), true);
        }
    }
    tiles
}
