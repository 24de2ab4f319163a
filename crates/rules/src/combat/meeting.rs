//! Meeting monsters: surprise, and the ways to avoid a fight.

use middlegate_content::Campaign;
use middlegate_formats::Bribe;

use super::generate::pick;
use super::{Battle, Encounter, Ending, Regrouping};
use crate::Game;
use crate::character::Goods;

/// The best chance in 100 that thievery gives of surprising monsters.
const BEST_STEALTH: u8 = 40;
/// From this roll of 100 on, the monsters surprise a party with no guard dog.
const CAUGHT_UNAWARES: u16 = 90;

/// Who has caught the other side off guard. The values are those of `World::surprise`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surprise {
    /// Fewer monsters are in reach, and the party can always run.
    Party = 2,
    /// The fight begins at once, with twice as many in reach on each side.
    Monsters = 3,
}

impl Surprise {
    /// Who has the surprise now.
    pub fn of(game: &Game) -> Option<Self> {
        let mut sides = [Self::Party, Self::Monsters].into_iter();
        sides.find(|&side| side as u8 == game.world.surprise)
    }
}

/// What the party does about monsters that it has met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    /// Fights.
    Attack,
    /// Offers so much of something.
    Bribe(Bribe, u16),
    /// Hides, by its mean thievery.
    Hide,
    /// Runs, by the map's chance.
    Run,
}

impl Battle {
    /// Gathers the monsters and settles who is surprised. `None` if either side has nobody.
    pub fn meet(game: &mut Game, campaign: &Campaign, encounter: &Encounter) -> Option<Self> {
        let map = &game.map_record(campaign)?.attributes;
        let mut battle = Self::new(campaign, encounter);
        battle.menace = game.members().map(|member| member.level / 2).max()?;
        battle.run_chance = map.run_chance;
        battle.bribe_difficulty = map.bribe_difficulty;
        if !encounter.fixed {
            battle.generate(game, campaign, map);
        }
        if battle.foes.is_empty() {
            battle.add(pick(campaign, 1, &mut game.rng)?, 1);
        }
        game.square_cleared = false;
        game.loot.clear();
        battle.regrouping = Regrouping {
            party: game.world.party.clone(),
            panel: game.world.panel,
            nobody_left_behind: false,
        };
        if game.world.surprise == 0 {
            let roll = game.rng.roll(1, 100);
            if roll <= game.mean_thievery().min(BEST_STEALTH).into() {
                game.world.surprise = Surprise::Party as u8;
            } else if roll >= CAUGHT_UNAWARES && game.world.guard_dog == 0 {
                game.world.surprise = Surprise::Monsters as u8;
            }
        }
        Some(battle)
    }

    /// Rolls the monsters' mood, for bribes and hiding. The original does so at every key.
    pub fn roll_mood(&mut self, game: &mut Game) {
        self.mood = game.rng.roll(1, 100) as u8;
    }

    /// Tries an approach, in the last [mood](Self::roll_mood). `None` means a fight.
    pub fn approach(&self, game: &mut Game, approach: Approach) -> Option<Ending> {
        match approach {
            Approach::Attack => None,
            Approach::Bribe(what, amount) => {
                self.bribe(game, what, amount).then_some(Ending::Avoided)
            }
            Approach::Hide => (self.mood < game.mean_thievery()).then_some(Ending::Avoided),
            Approach::Run => (Surprise::of(game) == Some(Surprise::Party) || self.gets_away(game))
                .then_some(Ending::Flight),
        }
    }

    /// Any gold will do, but food or gems must match the leader's grade.
    fn bribe(&self, game: &mut Game, what: Bribe, amount: u16) -> bool {
        // The original counts in a byte.
        let counted = amount as u8;
        let is_tempted = self.foes.first().is_some_and(|leader| {
            leader.monster.bribes.contains(&what)
                && (what == Bribe::Gold || counted >= leader.grade)
        });
        is_tempted
            && self.mood >= self.bribe_difficulty
            && match what {
                Bribe::Food => game.pay(Goods::Food, counted.into()),
                Bribe::Gold => game.pay(Goods::Gold, amount.into()),
                Bribe::Gems => game.pay(Goods::Gems, amount.into()),
            }
    }

    pub(super) fn gets_away(&self, game: &mut Game) -> bool {
        game.rng.roll(1, 100) < self.run_chance.into()
    }
}
