//! The state of a headless game, as JSON.

use middlegate_prompt::{Choice, Prompt};
use middlegate_sysmsg::SysMessages;
use middlegate_title::TitleScreen;
use serde_json::{Value, json};

use super::Headless;

fn choice(choice: &Choice) -> Value {
    let area = choice.area;
    json!({
        "key": choice.key,
        "label": choice.label,
        "enabled": choice.enabled,
        "area": [area.x, area.y, area.width, area.height],
    })
}

impl Headless {
    /// The texts of the system messages that are on screen, oldest first.
    pub fn messages(&self) -> Vec<&str> {
        self.world()
            .resource::<SysMessages>()
            .live(self.now())
            .map(|posted| posted.message.text())
            .collect()
    }

    /// The title screen, while it shows.
    pub fn title(&self) -> Option<&TitleScreen> {
        self.world()
            .try_query::<&TitleScreen>()?
            .iter(self.world())
            .next()
    }

    /// What `replay --dump` prints. What belongs to a game in progress is null at the title.
    pub fn dump(&self) -> Value {
        let game = self.game();
        let choices = match self.prompt() {
            Prompt::Choice(menu) => &menu.choices[..],
            _ => &[],
        };
        json!({
            "map": game.map(|game| game.place().map),
            "x": game.map(|game| game.place().tile.x()),
            "y": game.map(|game| game.place().tile.y()),
            "facing": game.map(|game| game.facing.letter()),
            "day": game.map(|game| game.day()),
            "year": game.map(|game| game.year()),
            "title": self.title().map(|title| format!("{:?}", title.page()).to_lowercase()),
            "prompt": self.prompt().name(),
            "choices": choices.iter().map(choice).collect::<Vec<_>>(),
            "screen": self.screen(),
            "messages": self.messages(),
            "party": game.iter().flat_map(|game| game.members()).collect::<Vec<_>>(),
        })
    }
}
