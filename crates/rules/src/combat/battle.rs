//! The state of a fight.

use middlegate_content::Campaign;
use middlegate_formats::{Immunity, MonsterId, World};

use super::spoils::Spoils;
use super::{Afflictions, Encounter, Foe, Regrouping, Weapon};
use crate::Game;

/// A fight in progress.
#[derive(Clone, Debug, Default)]
pub struct Battle {
    /// The monsters on the field, nearest first. While there are reserves, one more at
    /// [`Battle::FIELD`] stands for all of them.
    pub foes: Vec<Foe>,
    /// How many monsters wait behind a full field.
    pub(super) reserves: u8,
    /// How many monsters, from the first, are in reach of hand weapons.
    pub foes_in_reach: usize,
    /// How many members, from the first, are in the front rank.
    pub front_rank: usize,
    /// What spells have done to this fight.
    pub magic: Magic,
    pub(super) spoils: Spoils,
    /// Half the party's highest level when it met the monsters.
    pub(super) menace: u8,
    /// The map's chance in 100 of running.
    pub(super) run_chance: u8,
    /// The least mood in which monsters on this map take a bribe.
    pub(super) bribe_difficulty: u8,
    /// The last roll of 100 for bribes and hiding.
    pub(super) mood: u8,
    /// Whether the member at each place has had a turn this round.
    pub(super) has_acted: [bool; World::MAX_PARTY],
    /// How many rounds have begun since a member last had a turn.
    pub(super) idle_rounds: u8,
    /// The place of the member whom the monsters last went for.
    pub(super) victim: usize,
    /// The last kind of attack. As in the original, a member's shot opens the party's Shield to
    /// the next monster's power.
    pub(super) last_weapon: Weapon,
    /// Whether the monsters have called their friends, who come once.
    pub(super) friends_came: bool,
    pub(super) regrouping: Regrouping,
}

/// What spells have done to a fight.
#[derive(Clone, Debug, Default)]
pub struct Magic {
    /// The roster slot of the last member to cast a spell.
    pub caster: Option<usize>,
    /// What encased monsters suffer.
    pub encasement: Option<Encasement>,
    /// Whether monsters cannot run.
    pub entrapped: bool,
    /// Whether the fight ends now, with the whole party safely away.
    pub time_distorted: bool,
    /// Whether the undead have been turned, which works once.
    pub undead_turned: bool,
    /// Whether the gods have intervened, which they do once.
    pub gods_intervened: bool,
    /// Whether a member has been sent into a frenzy, which works once.
    pub frenzied: bool,
    /// Whether monsters have lost their defences against spells.
    pub irresistible: bool,
}

/// What an encased monster suffers in place of each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encasement {
    /// The damage.
    pub damage: u16,
    /// The immunity that keeps it off.
    pub element: Option<Immunity>,
}

impl Battle {
    /// The most monsters on the field.
    pub const FIELD: usize = 10;

    /// The monsters that an encounter lists, before ranks are drawn up.
    pub fn new(campaign: &Campaign, encounter: &Encounter) -> Self {
        let mut battle = Self::default();
        for &id in encounter.monsters.iter().take_while(|&&id| id != 0) {
            battle.add(Foe::new(campaign, MonsterId(id)), 1);
        }
        if encounter.reserve != 0 {
            let reserve = Foe::new(campaign, MonsterId(encounter.reserve));
            battle.add(reserve, encounter.reserve_count);
        }
        battle
    }

    /// Fills the field with monsters of a kind. The rest join the reserves, whose kind stays.
    pub(super) fn add(&mut self, foe: Foe, count: u8) {
        let total = self.count().saturating_add(count);
        self.foes
            .resize(usize::from(total).min(Self::FIELD + 1), foe);
        self.reserves = total.saturating_sub(Self::FIELD as u8);
    }

    /// The monsters on the field.
    pub fn field(&self) -> &[Foe] {
        &self.foes[..self.foes.len().min(Self::FIELD)]
    }

    /// The kind that waits behind the field, and how many of it.
    pub fn reserves(&self) -> Option<(&Foe, u8)> {
        Some((self.foes.get(Self::FIELD)?, self.reserves))
    }

    /// How many monsters are left, the reserves included.
    pub fn count(&self) -> u8 {
        self.field().len() as u8 + self.reserves
    }

    /// Damages the monster at an index of [`foes`](Self::foes), and says whether that
    /// [slew](Self::slay) it. A wound ends its afflictions, unless it is firmly encased.
    pub fn wound(&mut self, game: &mut Game, index: usize, damage: u16) -> bool {
        let Some(foe) = self.foes.get_mut(index) else {
            return false;
        };
        if foe.afflictions.bits() <= Afflictions::ENCASED.bits() {
            foe.afflictions = Afflictions::empty();
        }
        foe.afflictions.remove(Afflictions::ASLEEP);
        foe.afflictions.insert(Afflictions::HURT);
        foe.hit_points = foe.hit_points.saturating_sub(damage);
        let slain = foe.hit_points == 0;
        if slain {
            self.slay(game, index);
        }
        slain
    }

    /// Removes a monster, and rolls its loot. Those behind it move up.
    /// Slaying the one that stands for the reserves slays them all.
    pub fn slay(&mut self, game: &mut Game, index: usize) {
        let Some(foe) = self.foes.get(index) else {
            return;
        };
        game.note_slain(foe.id);
        self.spoils.claim(game, foe);
        if index == Self::FIELD {
            // The original takes this worth from the last monster that it has listed.
            let listed = &self.foes[index - usize::from(self.reserves == 1)];
            self.spoils.add_experience(listed, self.reserves);
            self.reserves = 1;
        }
        self.remove(index);
    }

    /// Takes a monster off the field. One of the reserves steps in, in the state that they are in.
    pub(super) fn remove(&mut self, index: usize) {
        if let Some(reserve) = self.foes.get_mut(Self::FIELD) {
            // In the original, these two are one byte.
            reserve.has_acted = self.has_acted[0];
        }
        self.foes.remove(index);
        self.reserves = self.reserves.saturating_sub(1);
        if self.reserves > 0 {
            self.foes.push(self.foes[Self::FIELD - 1].clone());
        }
        self.foes_in_reach = self.foes_in_reach.min(self.foes.len());
    }
}
