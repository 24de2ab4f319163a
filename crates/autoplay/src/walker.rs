//! Following a route, a key at a time.

use std::collections::VecDeque;

use middlegate_ask::Prompt;
use middlegate_content::Campaign;
use middlegate_rules::movement::Abilities;
use middlegate_rules::{Game, Loot};
use middlegate_script::Kind;

use crate::keys::{self, ENTER, ESCAPE};
use crate::route::{self, Destination, Entry, Errand, Expectation, Goal};
use crate::spells::invoke;
use crate::way::{Move, first_move};
use crate::{Error, Fighter, Sight, care, gear, town};

/// A goal that takes more keys than this is out of reach.
const PATIENCE: u32 = 3000;

/// Plays a [route](crate).
#[derive(Clone, Debug)]
pub struct Walker {
    route: Vec<Entry>,
    /// The place in the route of the goal in hand, which stays so until its last key is pressed.
    at: usize,
    /// Whether the goal in hand needs no keys beyond the plan.
    is_reached: bool,
    keys_on_goal: u32,
    plan: VecDeque<char>,
    fighter: Fighter,
    /// The loot that the last search was for. It is still there if the packs were full.
    searched_for: Loot,
    /// The screens since the last `go` began, in lower case.
    seen: String,
}

/// Keys to press, which may be none; or why the route cannot go on.
type Plan = Result<String, String>;

impl Walker {
    /// Reads a route.
    pub fn new(route: &str) -> Result<Self, Error> {
        Ok(Self {
            route: route::parse(route)?,
            at: 0,
            is_reached: false,
            keys_on_goal: 0,
            plan: VecDeque::new(),
            fighter: Fighter::default(),
            searched_for: Loot::default(),
            seen: String::new(),
        })
    }

    /// The next key, in `replay`'s notation, or `None` when the route is done.
    pub fn next_key(&mut self, sight: &Sight) -> Result<Option<String>, Error> {
        self.seen += &sight.screen.join("\n").to_lowercase();
        while let Some(entry) = self.route.get(self.at) {
            let Entry { line, text, goal } = entry.clone();
            let key = self.choose(sight, &goal).map_err(|cause| Error {
                line,
                goal: text,
                cause,
                surroundings: sight.surroundings(),
            })?;
            if let Some(key) = key {
                return Ok(Some(keys::word(key)));
            }
            (self.at, self.is_reached, self.keys_on_goal) = (self.at + 1, false, 0);
            if let Some(Entry {
                goal: Goal::Go(_), ..
            }) = self.route.get(self.at)
            {
                self.seen.clear();
            }
        }
        Ok(None)
    }

    /// `None` when the goal is behind the party, with any pages and fights that it has brought on.
    fn choose(&mut self, sight: &Sight, goal: &Goal) -> Result<Option<char>, String> {
        self.keys_on_goal += 1;
        if self.keys_on_goal > PATIENCE {
            return Err(format!("it is not done after {PATIENCE} keys"));
        }
        if sight.game.is_some_and(Game::is_wiped_out) {
            return Err("the party has fallen".into());
        }
        let key = match sight.game.and_then(|_| self.fighter.next_key(sight)) {
            None => self.planned_key(sight, goal)?,
            key => key,
        };
        match (key, sight.prompt) {
            (Some(key), Prompt::Choice(_)) if key != ESCAPE && !sight.offers_key(key) => Err(
                format!("no choice on screen has the key `{}`", keys::word(key)),
            ),
            _ => Ok(key),
        }
    }

    fn planned_key(&mut self, sight: &Sight, goal: &Goal) -> Result<Option<char>, String> {
        if self.plan.is_empty() {
            let keys = match sight.game.and_then(|game| self.collect_loot(sight, game)) {
                Some(keys) => keys,
                None if self.is_reached => String::new(),
                None => self.pursue(sight, goal)?,
            };
            self.plan.extend(keys.chars());
        }
        Ok(self.plan.pop_front())
    }

    fn collect_loot(&mut self, sight: &Sight, game: &Game) -> Option<String> {
        if sight.offers("search_open") {
            return Some(format!("1{}", care::best_thief(game)));
        }
        (*sight.prompt == Prompt::Command).then_some(())?;
        let before = std::mem::replace(&mut self.searched_for, game.loot.clone());
        (!game.loot.is_empty() && game.loot != before).then(|| "s".into())
    }

    /// Gives no keys only if the goal is reached.
    fn pursue(&mut self, sight: &Sight, goal: &Goal) -> Plan {
        let game = || sight.game.ok_or("no game has begun");
        match goal {
            Goal::Type(keys) => Ok(self.finish_with(keys)),
            Goal::Expect(expectation) => self
                .check(sight.campaign, sight.game, expectation)
                .map(|()| String::new()),
            Goal::Visit(errand) => self.visit(sight, game()?, errand),
            Goal::Go(_) | Goal::Equip if *sight.prompt != Prompt::Command => {
                Ok(decline(sight.prompt).into())
            }
            Goal::Go(destination) => self.go(game()?, sight.campaign, destination),
            Goal::Equip => {
                let change = gear::best_change(game()?, sight.campaign);
                Ok(change.map(|change| change.keys).unwrap_or_default())
            }
        }
    }

    fn finish_with(&mut self, keys: &str) -> String {
        self.is_reached = true;
        keys.into()
    }

    fn go(&mut self, game: &Game, campaign: &Campaign, to: &Destination) -> Plan {
        let here = game.place();
        if let Some(map) = to
            .map
            .as_ref()
            .filter(|map| campaign.names.map(map) != Some(here.map))
        {
            return Err(format!("the party is not in `{map}`"));
        }
        let rest = || care::should_rest(game, campaign).then(|| "ry".into());
        if let Some(keys) =
            (care::cure(game, campaign).or_else(rest)).or_else(|| care::light(game, campaign))
        {
            return Ok(keys);
        }
        if here.tile == to.tile && to.facing.is_none() {
            return Ok(String::new());
        }
        let abilities = game.abilities();
        match first_move(game, campaign, to, abilities) {
            Some(Move::Press(key)) => Ok(key.into()),
            // The tile's script may move the party on, so it is never seen to be there.
            Some(Move::Arrive(key)) => Ok(self.finish_with(&key.to_string())),
            Some(Move::Unlock) => Ok(format!("u{}", care::best_thief(game))),
            None => first_move(
                game,
                campaign,
                to,
                Abilities {
                    water_walk: true,
                    ..abilities
                },
            )
            .and_then(|_| invoke(game, campaign, "walk_on_water", None))
            .ok_or("there is no way there".into()),
        }
    }

    fn visit(&mut self, sight: &Sight, game: &Game, errand: &Errand) -> Plan {
        let campaign = sight.campaign;
        match sight.prompt {
            Prompt::YesNo => return Ok("y".into()),
            Prompt::Choice(_) => {}
            _ => return Err("nobody is serving here".into()),
        }
        let keys = match errand {
            Errand::Train => town::train(game, campaign),
            Errand::Heal => town::heal(game, campaign),
            Errand::Shop => town::shop(game, campaign),
            Errand::Buy(name) => {
                let keys =
                    (campaign.names.item(name)).and_then(|item| town::buy(game, campaign, item));
                let keys =
                    keys.ok_or("it is not for sale, or the party lacks the gold or the room")?;
                return Ok(self.finish_with(&format!("{keys}{ESCAPE}")));
            }
        };
        Ok(keys.unwrap_or_else(|| self.finish_with(&ESCAPE.to_string())))
    }

    fn check(
        &self,
        campaign: &Campaign,
        game: Option<&Game>,
        expectation: &Expectation,
    ) -> Result<(), String> {
        let game = || game.ok_or("no game has begun");
        let (holds, otherwise) = match expectation {
            Expectation::Text(text) => (self.seen.contains(text), "it has not been shown".into()),
            Expectation::Level(level) => {
                let lowest = game()?
                    .members()
                    .map(|member| member.lasting_level)
                    .min()
                    .unwrap_or(0);
                (lowest >= *level, format!("a member is of level {lowest}"))
            }
            Expectation::Party(size) => {
                let count = game()?.world.party.len();
                (count == *size, format!("it has {count} members"))
            }
            Expectation::Variable { name, value } => {
                let number = |kind, word: &str| {
                    (word.parse().ok().or(campaign.names.get(kind, word)))
                        .ok_or(format!("the campaign has no name `{word}`"))
                };
                let found = game()?.variable(number(Kind::Variable, name)?);
                (
                    u32::from(found) == number(Kind::Number, value)?,
                    format!("it is {found}"),
                )
            }
        };
        if holds { Ok(()) } else { Err(otherwise) }
    }
}

/// The key that gets past a question which the route has no answer to.
fn decline(prompt: &Prompt) -> char {
    match prompt {
        Prompt::YesNo => 'n',
        Prompt::Text { .. } | Prompt::Number { .. } => ENTER,
        _ => ESCAPE,
    }
}
