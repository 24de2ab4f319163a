//! What a monster does with its turn.

use middlegate_content::Campaign;
use middlegate_formats::{Power, Touch};

use super::power::is_spell;
use super::rounds::roll_place;
use super::touch::try_touch;
use super::{Afflictions, Battle, Blows, Foe, Victim, Weapon};
use crate::Game;
use crate::character::{Harm, Wound, is_alive, is_down};
use crate::magic::{Fate, suffer_encasement};

/// How many ways there are to word a monster's blows.
const MANNERS: u16 = 8;
/// Friends join no group of this size.
const CROWD: u8 = 110;
/// The chance in 100 that a daunted monster runs.
const FLIGHT_CHANCE: u16 = 50;
/// The chance in 100 that a monster out of reach shoots, if it can.
const SHOT_CHANCE: u16 = 80;
/// The chance in 100 to hit a member whose armour class is above the monster's aim.
const OUTCLASSED_AIM: u8 = 5;

/// What a monster did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Nothing: it is asleep or held.
    Nothing,
    /// It is encased, and suffered for it.
    Suffered {
        /// The damage; 0 if it resisted.
        damage: u16,
        /// Whether it fell.
        slain: bool,
    },
    /// It is mindless.
    Wandered,
    /// It left the fight.
    Fled,
    /// It changed places with one that was in reach.
    Advanced,
    /// It doubled the reserves.
    CalledFriends,
    /// It is out of reach, and could do nothing.
    Waited,
    /// It struck or shot.
    Assaulted(Assault),
    /// It tried a spell while silenced, or where there is no magic.
    SpellFailed,
    /// It used its power.
    UsedPower {
        /// The power.
        power: Power,
        /// Those whom it aimed at, in turn.
        victims: Vec<Victim>,
        /// Whether that was the end of it.
        perished: bool,
    },
}

/// A monster's blows or shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assault {
    /// The victim's place.
    pub place: usize,
    /// How it struck, from 1 to 8, which is only for the telling; `None` if it shot.
    pub manner: Option<u8>,
    /// The blows, with the damage that got through.
    pub blows: Blows,
    /// What else befell the victim.
    pub touch: Option<Touch>,
}

impl Battle {
    /// The monster at an index takes its turn.
    pub fn foe_turn(&mut self, game: &mut Game, campaign: &Campaign, index: usize) -> Deed {
        let Some(foe) = self.field().get(index).cloned() else {
            return Deed::Nothing;
        };
        let helpless = Afflictions::ASLEEP | Afflictions::HELD;
        if foe.afflictions.intersects(helpless) || game.world.party.is_empty() {
            Deed::Nothing
        } else if foe.afflictions.contains(Afflictions::ENCASED) {
            self.suffer(game, index)
        } else if foe.afflictions.contains(Afflictions::MINDLESS) {
            Deed::Wandered
        } else {
            let deed = self.act(game, campaign, index, &foe);
            self.last_weapon = Weapon::Melee;
            deed
        }
    }

    fn suffer(&mut self, game: &mut Game, index: usize) -> Deed {
        let (damage, slain) = match suffer_encasement(game, self, index).map(|hit| hit.fate) {
            Some(Fate::Wounded(damage)) => (damage, false),
            Some(Fate::Felled(damage)) => (damage, true),
            _ => (0, false),
        };
        Deed::Suffered { damage, slain }
    }

    fn act(&mut self, game: &mut Game, campaign: &Campaign, index: usize, foe: &Foe) -> Deed {
        let monster = &foe.monster;
        let courage = campaign
            .rules
            .combat
            .courage
            .get(usize::from(monster.courage));
        let is_daunted = courage.is_some_and(|&courage| courage < self.menace);
        if is_daunted && !self.magic.entrapped && game.rng.roll(1, 100) <= FLIGHT_CHANCE {
            self.remove(index);
            return Deed::Fled;
        }
        if u32::from(game.rng.roll(1, 100)) <= monster.power_chance && foe.power_uses > 0 {
            self.foes[index].power_uses -= 1;
            let is_stifled =
                foe.afflictions.contains(Afflictions::SILENCED) || game.smothers_magic(campaign);
            if is_spell(monster.power) && is_stifled {
                return Deed::SpellFailed;
            }
            self.use_power(game, campaign, index, foe)
        } else if index < self.foes_in_reach {
            self.turn_to_next_victim(game);
            self.assault(game, campaign, foe, Weapon::Melee)
        } else if monster.shoots && game.rng.roll(1, 100) <= SHOT_CHANCE {
            self.victim = roll_target(game);
            self.assault(game, campaign, foe, Weapon::Missile)
        } else {
            self.manoeuvre(game, index, foe)
        }
    }

    fn manoeuvre(&mut self, game: &mut Game, index: usize, foe: &Foe) -> Deed {
        let mut in_reach = self.foes.iter().take(self.foes_in_reach);
        let laggard = in_reach.position(|other| !other.monster.advances);
        if let Some(laggard) = laggard.filter(|_| foe.monster.advances) {
            self.foes.swap(laggard, index);
            return Deed::Advanced;
        }
        // The original rolls for the call, and ignores the result.
        game.rng.roll(1, 100);
        let has_friends = self.reserves().is_some_and(|(kind, _)| kind.id == foe.id);
        if has_friends && foe.monster.calls_friends && !self.friends_came && self.count() < CROWD {
            self.friends_came = true;
            self.reserves *= 2;
            return Deed::CalledFriends;
        }
        Deed::Waited
    }

    /// Monsters take the front rank in turn. If all of it is down, the whole party is exposed.
    fn turn_to_next_victim(&mut self, game: &Game) {
        let size = game.world.party.len();
        for _ in 0..2 {
            for _ in 0..self.front_rank {
                self.victim += 1;
                if self.victim >= self.front_rank.min(size) {
                    self.victim = 0;
                }
                if game.member(self.victim).is_some_and(|one| !is_down(one)) {
                    return;
                }
            }
            self.front_rank = size;
        }
    }

    fn assault(&mut self, game: &mut Game, campaign: &Campaign, foe: &Foe, weapon: Weapon) -> Deed {
        let (place, monster) = (self.victim, &foe.monster);
        self.last_weapon = weapon;
        let armour_class = game.member(place).map_or(0, |member| member.armour_class);
        let aim = campaign.rules.combat.monster_aim[usize::from(foe.tier())];
        let mut chance = aim.checked_sub(armour_class).unwrap_or(OUTCLASSED_AIM);
        if foe.afflictions.contains(Afflictions::FRIGHTENED) {
            chance /= 2;
        }
        let mut blows = Blows {
            tries: monster.attacks as u8,
            ..Blows::default()
        };
        for _ in 0..blows.tries {
            if game.rng.roll_in_tenths(100) < chance.into() {
                blows.hits += 1;
                blows.damage += game.rng.roll(1, monster.damage as u16);
            }
        }
        if foe.afflictions.contains(Afflictions::WEAKENED) {
            blows.damage /= 2;
        }
        let is_melee = weapon == Weapon::Melee;
        let manner = is_melee.then(|| game.rng.roll(1, MANNERS).min(MANNERS) as u8);
        let mut touch = None;
        if blows.damage > 0 {
            let harm = Harm {
                damage: blows.damage,
                ..Harm::default()
            };
            blows.damage = self.strike(game, place, harm).damage;
            if is_melee {
                touch = try_touch(game, campaign, foe, place);
            }
        }
        Deed::Assaulted(Assault {
            place,
            manner,
            blows,
            touch,
        })
    }

    /// Hurts a member through the party's shields. If they are down, the front rank widens.
    pub(super) fn strike(&mut self, game: &mut Game, place: usize, mut harm: Harm) -> Wound {
        if game.world.power_shield != 0 {
            harm.damage /= 2;
        }
        if game.world.shield != 0 && self.last_weapon == Weapon::Melee {
            harm.damage /= 2;
        }
        let wound = game.hurt(place, harm).unwrap_or_default();
        if game.member(place).is_some_and(is_down) {
            self.front_rank = (self.front_rank + 1).min(game.world.party.len());
        }
        wound
    }
}

/// Whom a shot or a bolt is aimed at: the first living member from a random place on, or else the first.
pub(super) fn roll_target(game: &mut Game) -> usize {
    let mut places = roll_place(game)..game.world.party.len();
    (places.find(|&place| game.member(place).is_some_and(is_alive))).unwrap_or(0)
}
