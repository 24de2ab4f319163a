//! Casting a spell, and what comes of it.

use middlegate_formats::Touch;
use middlegate_rules::combat::{Afflictions, Battle, Foe};
use middlegate_rules::magic::{Casting, Fate, Hit, Outcome, Refusal};
use middlegate_stage::{Stage, Tune};

use super::aim::{aim, announcement, has_choice};
use super::book::choose_spell;
use super::items::show_charges;
use super::page::notify;
use crate::combat::{MESSAGES, say, show_battle};
use crate::map::glance_at_map;

/// Has the member at a place cast a spell, from the sheet. True if that closes the sheet.
pub async fn cast(stage: &mut Stage, place: usize) -> bool {
    cast_from_book(stage, None, place).await
}

/// Has the member at a place cast a spell in a fight, and says whether the turn is spent.
pub async fn cast_in_fight(stage: &mut Stage, battle: &mut Battle, place: usize) -> bool {
    cast_from_book(stage, Some(battle), place).await
}

async fn cast_from_book(stage: &mut Stage, battle: Option<&mut Battle>, place: usize) -> bool {
    let seen = battle.as_deref();
    let spell = choose_spell(stage, seen, place).await;
    seen.inspect(|battle| show_battle(stage, battle));
    match spell.map(|spell| stage.game.begin_spell(&stage.campaign, seen, place, spell)) {
        Some(Ok(casting)) => return perform(stage, battle, casting).await,
        Some(Err(refusal)) => refuse(stage, seen, refusal).await,
        None => {}
    }
    false
}

/// Says why a spell cannot be cast.
pub(super) async fn refuse(stage: &mut Stage, battle: Option<&Battle>, refusal: Refusal) {
    let key = match refusal {
        Refusal::Never => "cast_refused_never",
        Refusal::FightsOnly => "cast_refused_fights",
        Refusal::NotInFights => "cast_refused_exploring",
        Refusal::OutdoorsOnly => "cast_refused_outdoors",
        Refusal::Gems => "cast_refused_gems",
        Refusal::Points => "cast_refused_points",
    };
    notify(stage, battle, key).await;
}

/// Aims and works a spell. True if that spends the turn or, out of a fight, closes the sheet.
pub(super) async fn perform(
    stage: &mut Stage,
    mut battle: Option<&mut Battle>,
    mut casting: Casting,
) -> bool {
    let Some(target) = aim(stage, battle.as_deref(), &casting).await else {
        return false;
    };
    let was_picked = has_choice(stage, battle.as_deref(), &casting);
    let takes_turn = casting.takes_turn(&stage.game, &stage.campaign, was_picked);
    let (caster, announcement) = (casting.caster, announcement(stage, &casting));
    let Stage { game, campaign, .. } = stage;
    let outcome = casting.work(game, campaign, battle.as_deref_mut(), target);
    let battle = battle.as_deref();
    match &outcome {
        Outcome::Failed => fail(stage, battle, "cast_failed").await,
        Outcome::Smothered => fail(stage, battle, "cast_smothered").await,
        Outcome::Done | Outcome::InForce => notify(stage, battle, "cast_done").await,
        Outcome::Hits(hits) => {
            for hit in hits {
                let text = format!("{announcement}\n{}", word_hit(stage, hit));
                if hit.fate.is_fatal() {
                    stage.play(Tune::Fall);
                }
                say(stage, &hit.battle, &text).await;
            }
        }
        Outcome::Identified(foe) => identify(stage, foe).await,
        Outcome::Detected => show_charges(stage, caster).await,
        Outcome::Located => glance_at_map(stage).await,
    }
    casting.pay(&mut stage.game);
    match (battle, outcome) {
        (None, outcome) => matches!(outcome, Outcome::InForce | Outcome::Located),
        (Some(battle), Outcome::Detected | Outcome::Located) => {
            show_battle(stage, battle);
            takes_turn
        }
        (Some(_), _) => takes_turn,
    }
}

async fn fail(stage: &mut Stage, battle: Option<&Battle>, key: &str) {
    stage.play(Tune::Travel);
    notify(stage, battle, key).await;
}

/// What a spell has done to one monster, in a sentence.
fn word_hit(stage: &Stage, hit: &Hit) -> String {
    let (key, damage) = match hit.fate {
        Fate::Unaffected => ("hit_unaffected", 0),
        Fate::Wounded(damage) => ("hit_wounded", damage),
        Fate::Felled(damage) => ("hit_felled", damage),
        Fate::Slain => ("hit_slain", 0),
        Fate::Destroyed => ("hit_destroyed", 0),
        Fate::Afflicted(Afflictions::SILENCED) => ("hit_silenced", 0),
        Fate::Afflicted(Afflictions::WEAKENED) => ("hit_weakened", 0),
        Fate::Afflicted(Afflictions::FRIGHTENED) => ("hit_frightened", 0),
        Fate::Afflicted(Afflictions::ASLEEP) => ("hit_asleep", 0),
        Fate::Afflicted(Afflictions::MINDLESS) => ("hit_mindless", 0),
        Fate::Afflicted(Afflictions::ENCASED) => ("hit_encased", 0),
        Fate::Afflicted(_) => ("hit_held", 0),
    };
    stage.fill(key, &[&hit.foe.monster.name, &damage])
}

async fn identify(stage: &mut Stage, foe: &Foe) {
    let monster = &foe.monster;
    let (name, armour) = (&monster.name, &monster.armour_class);
    let mut text = stage.fill("identify", &[name, &foe.hit_points, armour]);
    let traits = [
        (monster.undead, "identify_undead"),
        (monster.power_chance > 0, "identify_power"),
        (monster.touch != Touch::None, "identify_touch"),
        (monster.magic_resistance > 0, "identify_resistance"),
    ];
    for (_, key) in traits.into_iter().filter(|&(has, _)| has) {
        text = format!("{text} {}", stage.word(key));
    }
    stage.print_in(MESSAGES, &text);
    stage.any_key().await;
}
