//! What spells do to monsters.

use middlegate_content::rulebook::magic::{Attack, FirstFoe, Infliction};
use middlegate_formats::Immunity;

use super::Outcome;
use super::cure::heal;
use crate::combat::{Afflictions, Battle, Encasement, Foe};
use crate::{Game, Rng};

/// What disintegration does to a monster that saves itself.
const GRAZE: u16 = 50;
/// A monster saves itself if a roll of this is at most its grade.
const SAVING_DIE: u16 = 191;
/// A roll from the caster's level up to this must reach a monster's magic resistance.
const PIERCING_DIE: u16 = 90;

/// One monster's share of a spell.
#[derive(Clone, Debug)]
pub struct Hit {
    /// The monster, as it was before.
    pub foe: Foe,
    /// What became of it.
    pub fate: Fate,
    /// The fight, as it was just after.
    pub battle: Battle,
}

/// What a spell does to one monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Nothing.
    Unaffected,
    /// It takes this damage, and lives.
    Wounded(u16),
    /// It dies of this damage.
    Felled(u16),
    /// It has one more affliction.
    Afflicted(Afflictions),
    /// It drops dead.
    Slain,
    /// Nothing is left of it.
    Destroyed,
}

impl Fate {
    /// Whether the monster is gone.
    pub fn is_fatal(self) -> bool {
        matches!(self, Self::Felled(_) | Self::Slain | Self::Destroyed)
    }
}

/// What is thrown at each monster.
#[derive(Clone, Copy, Debug)]
pub(super) enum Blow {
    Damage(u16),
    Affliction(Afflictions),
    Death,
    Disintegration,
}

/// A blow, and the run of monsters that it falls on.
pub(super) struct Volley {
    pub blow: Blow,
    pub element: Option<Immunity>,
    pub first: usize,
    pub count: u8,
    pub reaches_reserves: bool,
}

/// Throws an attack, at a chosen monster if it needs one.
pub(super) fn throw(
    game: &mut Game,
    battle: &mut Battle,
    attack: &Attack,
    chosen: Option<usize>,
) -> Option<Outcome> {
    let first = match attack.target {
        FirstFoe::Chosen => chosen?,
        FirstFoe::Distant => chosen.filter(|&index| index >= battle.foes_in_reach)?,
        FirstFoe::First | FirstFoe::All => 0,
    };
    let level = caster_level(game, battle);
    let [least, most] = attack.damage;
    let blow = match attack.inflicts {
        Some(infliction) => blow_of(infliction, &mut game.rng, battle, first)?,
        None => {
            let dice = 0..if attack.per_level { level } else { 1 };
            let rolls = dice.map(|_| game.rng.roll(least, most));
            Blow::Damage(rolls.fold(0, u16::saturating_add))
        }
    };
    let reaches_reserves = attack.target == FirstFoe::All;
    let more_foes = (attack.more_foes).saturating_add(if attack.foe_per_level { level } else { 0 });
    let volley = Volley {
        blow,
        element: attack.element,
        first,
        count: match attack.target {
            FirstFoe::All => battle.count(),
            _ => more_foes.saturating_add(1),
        },
        reaches_reserves,
    };
    let hits = volley.strike(game, battle);
    if attack.heals_party {
        for place in 0..game.world.party.len() {
            let amount = game.rng.roll(least, most);
            heal(game.member_mut(place)?, amount);
        }
    }
    Some(Outcome::Hits(hits))
}

/// The level of whoever cast last, which also sustains an encasement.
fn caster_level(game: &Game, battle: &Battle) -> u8 {
    let caster = (battle.magic.caster).and_then(|slot| game.characters.get(slot));
    caster.map_or(0, |caster| caster.level)
}

fn blow_of(infliction: Infliction, rng: &mut Rng, battle: &mut Battle, at: usize) -> Option<Blow> {
    // The latest encasement sets the damage of them all, even if it does not take.
    let mut encase = |damage, element| {
        let element = Some(element);
        battle.magic.encasement = Some(Encasement { damage, element });
        Blow::Affliction(Afflictions::ENCASED)
    };
    Some(match infliction {
        Infliction::Silence => Blow::Affliction(Afflictions::SILENCED),
        Infliction::Weakness => Blow::Affliction(Afflictions::WEAKENED),
        Infliction::Fright => Blow::Affliction(Afflictions::FRIGHTENED),
        Infliction::Sleep => Blow::Affliction(Afflictions::ASLEEP),
        Infliction::Hold => Blow::Affliction(Afflictions::HELD),
        Infliction::Mindlessness => Blow::Affliction(Afflictions::MINDLESS),
        Infliction::AirEncasement => encase(10, Immunity::Paralysis),
        Infliction::WaterEncasement => encase(20, Immunity::Sleep),
        Infliction::EarthEncasement => encase(40, Immunity::Acid),
        Infliction::FireEncasement => encase(80, Immunity::Sleep),
        Infliction::Death => Blow::Death,
        Infliction::Disintegration => Blow::Disintegration,
        Infliction::Halving => Blow::Damage(battle.foes.get(at)?.hit_points / 2),
        Infliction::Random => blow_of(any_infliction(rng), rng, battle, at)?,
    })
}

fn any_infliction(rng: &mut Rng) -> Infliction {
    match rng.roll(1, 9) {
        1 => Infliction::Silence,
        2 => Infliction::Weakness,
        3 => Infliction::Fright,
        4 => Infliction::Sleep,
        5 => Infliction::Hold,
        6 => Infliction::Mindlessness,
        7 => match rng.roll(1, 4) {
            1 => Infliction::AirEncasement,
            2 => Infliction::WaterEncasement,
            3 => Infliction::EarthEncasement,
            _ => Infliction::FireEncasement,
        },
        8 => Infliction::Death,
        _ => Infliction::Disintegration,
    }
}

/// Plays the turn of an encased monster, by its index.
pub fn suffer_encasement(game: &mut Game, battle: &mut Battle, index: usize) -> Option<Hit> {
    let Encasement { damage, element } = battle.magic.encasement?;
    let volley = Volley {
        blow: Blow::Damage(damage),
        element,
        first: index,
        count: 1,
        reaches_reserves: false,
    };
    volley.strike(game, battle).pop()
}

impl Volley {
    /// Strikes each monster in turn. One that steps into a dead one's place is next.
    pub fn strike(&self, game: &mut Game, battle: &mut Battle) -> Vec<Hit> {
        let end = Battle::FIELD + usize::from(self.reaches_reserves);
        let (mut index, mut hits) = (self.first, Vec::new());
        for _ in 0..self.count.min(battle.count()) {
            let Some(foe) = battle.foes.get(index).filter(|_| index < end).cloned() else {
                break;
            };
            let blow = if battle.magic.irresistible {
                Some(self.blow)
            } else {
                self.past_defences(&foe, caster_level(game, battle), &mut game.rng)
            };
            let fate = blow.map_or(Fate::Unaffected, |blow| land(blow, game, battle, index));
            if !fate.is_fatal() {
                index += 1;
            }
            let battle = battle.clone();
            hits.push(Hit { foe, fate, battle });
        }
        hits
    }

    /// What is left of the blow after magic resistance, immunity and a saving throw.
    fn past_defences(&self, foe: &Foe, level: u8, rng: &mut Rng) -> Option<Blow> {
        let resistance = foe.monster.magic_resistance;
        if resistance > 0 && u32::from(rng.roll(level.into(), PIERCING_DIE)) < resistance
            || (self.element).is_some_and(|element| foe.is_immune_to(element))
        {
            return None;
        }
        if rng.roll(1, SAVING_DIE) > foe.grade.into() {
            return Some(self.blow);
        }
        match self.blow {
            Blow::Damage(damage) => Some(Blow::Damage(damage / 2)),
            Blow::Disintegration => Some(Blow::Damage(GRAZE)),
            Blow::Affliction(_) | Blow::Death => None,
        }
    }
}

/// Does a blow's work on the monster at an index.
pub(super) fn land(blow: Blow, game: &mut Game, battle: &mut Battle, index: usize) -> Fate {
    match blow {
        Blow::Damage(0) => Fate::Unaffected,
        Blow::Damage(damage) if battle.wound(game, index, damage) => Fate::Felled(damage),
        Blow::Damage(damage) => Fate::Wounded(damage),
        Blow::Affliction(affliction) => {
            battle.foes[index].afflictions.insert(affliction);
            Fate::Afflicted(affliction)
        }
        Blow::Death => {
            battle.slay(game, index);
            Fate::Slain
        }
        Blow::Disintegration => {
            battle.slay(game, index);
            Fate::Destroyed
        }
    }
}
