//! What the player has to go by.

use middlegate_ask::{Choice, Prompt};
use middlegate_content::Campaign;
use middlegate_rules::Game;

/// The game, as it waits for a key.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    /// The game in progress. The title has none.
    pub game: Option<&'a Game>,
    /// The content.
    pub campaign: &'a Campaign,
    /// What is waited for.
    pub prompt: &'a Prompt,
    /// The rows of text cells.
    pub screen: &'a [String],
}

impl Sight<'_> {
    /// The choices that can be pointed at.
    fn choices(&self) -> impl Iterator<Item = &Choice> {
        let choices = match self.prompt {
            Prompt::Choice(menu) => &menu.choices[..],
            _ => &[],
        };
        (choices.iter()).filter(|choice| choice.enabled && choice.area != Default::default())
    }

    /// Whether a choice on screen has this key.
    pub(crate) fn offers_key(&self, key: char) -> bool {
        (self.choices()).any(|choice| choice.key.eq_ignore_ascii_case(&key))
    }

    /// Whether a choice on screen has the label that the wording keeps under this name.
    pub(crate) fn offers(&self, name: &str) -> bool {
        let label = self.campaign.wording.get(name);
        self.choices().any(|choice| choice.label == label)
    }

    /// Whether all that is wanted is a key to go on.
    pub(crate) fn is_page(&self) -> bool {
        matches!(
            self.prompt,
            Prompt::AnyKey | Prompt::Continue | Prompt::Pause { .. }
        )
    }

    /// Where the party is and what is on screen, for an error.
    pub(crate) fn surroundings(&self) -> String {
        let whereabouts = self.game.map_or("There is no party".into(), |game| {
            let (place, facing) = (game.place(), game.facing);
            format!(
                "The party is on map {} at {}, facing {facing}",
                place.map, place.tile
            )
        });
        let (prompt, screen) = (self.prompt.name(), self.screen.join("\n"));
        format!("\n{whereabouts}, and the prompt is `{prompt}`:\n{screen}")
    }
}
