//! One casting of a spell, from its choice to its price.

use middlegate_content::Campaign;
use middlegate_content::rulebook::magic::FirstFoe;
use middlegate_formats::{Area, Occasion, Spell, SpellId};

use super::cure::Cure;
use super::tactic::Tactic;
use super::working::Working;
use super::{Cost, Hit, Route, attack};
use crate::Game;
use crate::combat::{Battle, Foe};

/// Why a spell is not even begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It can never be cast.
    Never,
    /// It is for fights.
    FightsOnly,
    /// It is not for fights.
    NotInFights,
    /// It needs the open sky.
    OutdoorsOnly,
    /// The caster has too few gems.
    Gems,
    /// The caster has too few spell points.
    Points,
}

/// What a spell is cast on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Nothing in particular.
    Nothing,
    /// A monster on the field.
    Foe,
    /// A member.
    Member,
    /// A slot of the caster's pack.
    Item,
}

/// The answer to an [`Aim`] or a [`Route`]. Each counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// There was no question, or no answer. A spell that needs one fails.
    None,
    /// The monster, member, slot or town with this index.
    Index(usize),
    /// This many steps ahead.
    Steps(u8),
    /// The sector with this letter and number.
    Sector(usize, usize),
    /// The beacon is to be set here.
    SetBeacon,
    /// The party is to go to the beacon.
    Beacon,
}

/// What came of a spell.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// Nothing.
    Failed,
    /// Nothing, since no magic works on this tile.
    Smothered,
    /// It worked.
    Done,
    /// It worked, in a way that the play screen shows.
    InForce,
    /// It fell on these monsters, in this order.
    Hits(Vec<Hit>),
    /// The caster learns all about this monster.
    Identified(Foe),
    /// The caster sees the charges in their pack.
    Detected,
    /// The party learns where it is.
    Located,
}

impl Outcome {
    pub(super) fn done_if(worked: bool) -> Self {
        if worked { Self::Done } else { Self::Failed }
    }
}

/// A spell that is begun. Dropping it costs nothing.
#[derive(Clone, Debug)]
pub struct Casting {
    /// The spell.
    pub spell: SpellId,
    /// The caster's place in the party.
    pub caster: usize,
    /// What the caster will pay, unless the spell comes from an item.
    pub cost: Option<Cost>,
    working: Working,
}

impl Game {
    /// What a spell would cost the member at a place, or why they cannot cast it here and now.
    pub fn price_spell(
        &self,
        campaign: &Campaign,
        battle: Option<&Battle>,
        place: usize,
        spell: SpellId,
    ) -> Result<Cost, Refusal> {
        let spell = self.allowed_spell(campaign, battle.is_some(), spell)?;
        let caster = self.member(place).ok_or(Refusal::Never)?;
        let cost = Cost::of(spell, caster, battle.map_or(0, Battle::count));
        if caster.gems < cost.gems {
            Err(Refusal::Gems)
        } else if caster.spell_points < cost.points {
            Err(Refusal::Points)
        } else {
            Ok(cost)
        }
    }

    /// The member at a place begins a spell from their book.
    pub fn begin_spell(
        &mut self,
        campaign: &Campaign,
        battle: Option<&Battle>,
        place: usize,
        spell: SpellId,
    ) -> Result<Casting, Refusal> {
        let cost = self.price_spell(campaign, battle, place, spell)?;
        Ok(Casting::new(self, campaign, place, spell, Some(cost)))
    }

    /// A spell's record, if this is a time and a place for it.
    pub(super) fn allowed_spell<'a>(
        &self,
        campaign: &'a Campaign,
        in_fight: bool,
        spell: SpellId,
    ) -> Result<&'a Spell, Refusal> {
        let spell = campaign.spell(spell).ok_or(Refusal::Never)?;
        let roofed = |area: &Area| !area.outdoors && area.attributes.roofed(self.place().tile);
        match spell.when {
            Occasion::Never => Err(Refusal::Never),
            Occasion::Fighting if !in_fight => Err(Refusal::FightsOnly),
            Occasion::Exploring if in_fight => Err(Refusal::NotInFights),
            _ if spell.outdoors_only && self.with_area(campaign, roofed) == Some(true) => {
                Err(Refusal::OutdoorsOnly)
            }
            _ => Ok(spell),
        }
    }

    /// Whether no magic works where the party stands.
    pub fn smothers_magic(&self, campaign: &Campaign) -> bool {
        self.with_area(campaign, |area| area.map.forbids_magic(self.place().tile)) == Some(true)
    }

    /// Whether the map has this one of its `spell_bans`.
    pub(super) fn bans(&self, campaign: &Campaign, ban: u8) -> bool {
        let record = self.map_record(campaign);
        record.is_some_and(|record| record.attributes.flags & ban != 0)
    }
}

impl Casting {
    pub(super) fn new(
        game: &mut Game,
        campaign: &Campaign,
        caster: usize,
        spell: SpellId,
        cost: Option<Cost>,
    ) -> Self {
        let mut working = Working::of(campaign, spell);
        // These dice are thrown before the patient is chosen.
        if let Working::Cure(cure @ Cure::HealByLevel) = &mut working {
            let level = game.member(caster).map_or(0, |caster| caster.level);
            *cure = Cure::Heal((0..level).map(|_| game.rng.roll(1, 10)).sum());
        }
        Self {
            spell,
            caster,
            cost,
            working,
        }
    }

    /// What it is to be cast on.
    pub fn aim(&self) -> Aim {
        match &self.working {
            Working::Attack(attack) => match attack.target {
                FirstFoe::Chosen | FirstFoe::Distant => Aim::Foe,
                FirstFoe::First | FirstFoe::All => Aim::Nothing,
            },
            Working::Tactic(Tactic::Identify) => Aim::Foe,
            Working::Tactic(Tactic::Frenzy) | Working::Cure(_) => Aim::Member,
            Working::Enchant(_) => Aim::Item,
            _ => Aim::Nothing,
        }
    }

    /// Whether it fails on a monster in reach of hand weapons.
    pub fn needs_distance(&self) -> bool {
        matches!(&self.working, Working::Attack(attack) if attack.target == FirstFoe::Distant)
    }

    /// What a spell of travel must be told once it is under way, unless it is bound to fail.
    pub fn route(&self, game: &Game, campaign: &Campaign) -> Option<Route> {
        match self.working {
            Working::Travel(travel) if !game.smothers_magic(campaign) => {
                travel.route(game, campaign)
            }
            _ => None,
        }
    }

    /// Whether working it in a fight takes the caster's turn. An item takes none for turning
    /// undead, nor where no magic works, unless a target had to be picked from several.
    pub fn takes_turn(&self, game: &Game, campaign: &Campaign, was_picked: bool) -> bool {
        let turns_undead = matches!(
            self.working,
            Working::Tactic(Tactic::TurnUndead | Tactic::HolyWord)
        );
        self.cost.is_some() || was_picked || !(turns_undead || game.smothers_magic(campaign))
    }

    /// Works the spell. [`pay`](Self::pay) is due once the caster has seen what came of it.
    pub fn work(
        &mut self,
        game: &mut Game,
        campaign: &Campaign,
        battle: Option<&mut Battle>,
        target: Target,
    ) -> Outcome {
        if game.smothers_magic(campaign) {
            return Outcome::Smothered;
        }
        (self.attempt(game, campaign, battle, target)).unwrap_or(Outcome::Failed)
    }

    /// Takes the spell's price, whether it has worked or failed.
    pub fn pay(self, game: &mut Game) {
        if let (Some(cost), Some(caster)) = (self.cost, game.member_mut(self.caster)) {
            cost.pay(caster);
        }
    }

    /// `None` if the spell fails for lack of something to work on.
    fn attempt(
        &mut self,
        game: &mut Game,
        campaign: &Campaign,
        mut battle: Option<&mut Battle>,
        target: Target,
    ) -> Option<Outcome> {
        if let Some(battle) = &mut battle {
            battle.magic.caster = game.world.party.get(self.caster).copied();
        }
        let (caster, cost) = (self.caster, self.cost.as_mut());
        let index = match target {
            Target::Index(index) => Some(index),
            _ => None,
        };
        match &self.working {
            Working::Attack(attack) => attack::throw(game, battle?, attack, index),
            Working::Tactic(tactic) => tactic.work(game, campaign, battle?, caster, index),
            Working::Ward(ward) => ward.work(game, caster),
            Working::Cure(cure) => cure.work(game, caster, index?),
            Working::Enchant(enchant) => enchant.work(game, campaign, caster, index?, cost),
            Working::Travel(travel) if battle.is_none() => travel.work(game, campaign, target),
            Working::DetectMagic => Some(Outcome::Detected),
            Working::Location => Some(Outcome::Located),
            Working::Travel(_) | Working::Nothing => None,
        }
    }
}
