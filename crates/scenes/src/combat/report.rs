//! Telling what members and monsters have done.

use std::fmt::Debug;

use middlegate_formats::{Character, Condition};
use middlegate_rules::character::is_down;
use middlegate_rules::combat::{Assault, Attack, Battle, Blows, Deed, Fate, Victim, Weapon};
use middlegate_stage::{Stage, Tune};

use super::screen::{MESSAGES, paint_foe, paint_sides, say, tell};
use crate::party::condition_name;
use crate::party::words::member_name;

/// The wording key of a power or a touch: `BreathesFire` is `PREFIX_breathes_fire`.
fn key(prefix: &str, what: impl Debug) -> String {
    let mut key = prefix.to_owned();
    for letter in format!("{what:?}").chars() {
        key.extend(letter.is_ascii_uppercase().then_some('_'));
        key.push(letter.to_ascii_lowercase());
    }
    key
}

fn tally(
    stage: &Stage,
    Blows {
        tries,
        hits,
        damage,
    }: Blows,
) -> String {
    match (tries, hits) {
        (1, 0) => stage.fill("blows_miss", &[]),
        (_, 0) => stage.fill("blows_all_miss", &[&tries]),
        (1, _) => stage.fill("blows_hit", &[&damage]),
        _ => stage.fill("blows_some_hit", &[&hits, &tries, &damage]),
    }
}

/// Tells of a member's attack.
pub(super) async fn attack(
    stage: &mut Stage,
    battle: &Battle,
    place: usize,
    weapon: Weapon,
    attack: &Attack,
) {
    let foe = &attack.foe.monster.name;
    let is_telling = attack.critical && attack.blows.is_some_and(|blows| blows.hits > 0);
    let deed = match weapon {
        Weapon::Missile => "fight_shoots",
        Weapon::Melee if is_telling => "fight_critical",
        Weapon::Melee => "fight_attacks",
    };
    let mut lines = vec![stage.fill(deed, &[&member_name(stage, place), foe])];
    lines.push(match attack.blows {
        Some(blows) => tally(stage, blows),
        None => stage.fill("blows_harmless", &[]),
    });
    if attack.slain {
        lines.push(stage.fill("foe_falls", &[foe]));
        stage.play(Tune::Fall);
    }
    say(stage, battle, &lines.join("\n")).await;
}

/// Has a monster take its turn, and tells of it.
pub(super) async fn foe_turn(stage: &mut Stage, battle: &mut Battle, index: usize) {
    let monster = battle.foes[index].monster.clone();
    let name = &monster.name;
    let deed = battle.foe_turn(&mut stage.game, &stage.campaign, index);
    let line = |key: &str| vec![stage.fill(key, &[name])];
    let mut lines = match &deed {
        Deed::Nothing => return,
        Deed::Suffered { damage: 0, .. } => line("foe_endures"),
        Deed::Suffered { damage, .. } => vec![stage.fill("foe_suffers", &[name, damage])],
        Deed::Wandered => line("foe_wanders"),
        Deed::Fled => line("foe_flees"),
        Deed::Advanced => line("foe_advances"),
        Deed::CalledFriends => line("foe_calls_friends"),
        Deed::Waited => line("foe_waits"),
        Deed::SpellFailed => line("foe_spell_fails"),
        Deed::Assaulted(assault) => assault_lines(stage, name, assault),
        Deed::UsedPower { power, victims, .. } => {
            power_lines(stage, stage.fill(&key("power", power), &[name]), victims)
        }
    };
    let fell = matches!(
        deed,
        Deed::Suffered { slain: true, .. } | Deed::UsedPower { perished: true, .. }
    );
    if fell {
        lines.push(stage.fill("foe_falls", &[name]));
        stage.play(Tune::Fall);
    } else if is_grievous(stage, &deed) {
        stage.play(Tune::Hurt);
    }
    paint_sides(stage, battle);
    if !fell && !matches!(deed, Deed::Fled | Deed::Advanced) {
        paint_foe(stage, battle, index, true);
    }
    tell(stage, &lines.join("\n")).await;
}

/// Whether a deed has left a member down, or worse off than hit points show.
fn is_grievous(stage: &Stage, deed: &Deed) -> bool {
    match deed {
        Deed::Assaulted(Assault {
            place,
            blows,
            touch,
            ..
        }) => touch.is_some() || blows.damage > 0 && stage.game.member(*place).is_some_and(is_down),
        Deed::UsedPower { victims, .. } => victims.iter().any(|victim| victim.fate != Fate::Spared),
        _ => false,
    }
}

fn assault_lines(stage: &Stage, name: &str, assault: &Assault) -> Vec<String> {
    let victim = member_name(stage, assault.place);
    let deed = (assault.manner).map_or("fight_shoots".into(), |it| format!("foe_strikes_{it}"));
    let mut lines = vec![
        stage.fill(&deed, &[&name, &victim]),
        tally(stage, assault.blows),
    ];
    let member = stage.game.member(assault.place);
    if let Some(touch) = assault.touch {
        lines.push(stage.fill(&key("touch", touch), &[&victim]));
    } else if let Some(member) = member.filter(|one| assault.blows.damage > 0 && is_down(one)) {
        lines.push(state_line(stage, member, member.condition));
    }
    lines
}

/// The power's own line heads each page of its victims.
fn power_lines(stage: &Stage, heading: String, victims: &[Victim]) -> Vec<String> {
    let mut lines = vec![heading.clone()];
    for victim in victims {
        if lines.len() % usize::from(MESSAGES.rows()) == 0 {
            lines.push(heading.clone());
        }
        let member = &stage.game.characters[victim.slot];
        lines.push(match victim.fate {
            Fate::Spared => stage.fill("victim_spared", &[&member.name]),
            Fate::Afflicted(condition) => state_line(stage, member, condition),
            Fate::Wounded(wound) => {
                let key = match (is_down(member), wound.saved || wound.resisted) {
                    (true, _) => "victim_felled",
                    (false, true) => "victim_resists",
                    (false, false) => "victim_wounded",
                };
                stage.fill(key, &[&member.name, &wound.damage])
            }
        });
    }
    lines
}

fn state_line(stage: &Stage, member: &Character, condition: Condition) -> String {
    let state = condition_name(&stage.campaign, condition).to_lowercase();
    stage.fill("victim_state", &[&member.name, &state])
}
