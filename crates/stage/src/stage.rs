//! A scene's hold on the game, and its waits.

use std::sync::Arc;

use middlegate_ask::{Answer, Key, Prompt, Ticks};
use middlegate_content::Campaign;
use middlegate_rules::Game;
use middlegate_rules::combat::{Encounter, Outcome};
use middlegate_screen::CellRect;
use middlegate_screen::text::Console;

use crate::{Cue, Host, Tune, Waiting};

/// What a scene works with.
pub struct Stage {
    /// The game in progress.
    pub game: Game,
    /// The content. A reload may replace it during any wait.
    pub campaign: Arc<Campaign>,
    host: Box<dyn Host>,
}

impl Stage {
    /// Takes the game from a host, which keeps `stand_in` in its place until [`close`](Self::close).
    pub fn open(host: impl Host + 'static, mut stand_in: Game) -> Self {
        host.swap_game(&mut stand_in);
        Self {
            game: stand_in,
            campaign: host.campaign(),
            host: Box::new(host),
        }
    }

    /// Gives the game back.
    pub fn close(mut self) {
        self.host.swap_game(&mut self.game);
    }

    /// Draws in the whole-screen window.
    pub fn draw(&self, draw: impl FnOnce(&mut Console)) {
        let mut draw = Some(draw);
        self.host
            .draw(&mut |console| _ = draw.take().map(|draw| draw(console)));
    }

    /// Has the host do something.
    pub fn cue(&mut self, cue: Cue) {
        self.host.swap_game(&mut self.game);
        self.host.cue(cue);
        self.host.swap_game(&mut self.game);
    }

    /// Plays a tune.
    pub fn play(&mut self, tune: Tune) {
        self.cue(Cue::Tune(tune));
    }

    async fn wait<T>(&mut self, begin: impl FnOnce(&dyn Host) -> Waiting<T>) -> T {
        self.host.swap_game(&mut self.game);
        let result = begin(&*self.host).await;
        self.host.swap_game(&mut self.game);
        self.campaign = self.host.campaign();
        result
    }

    /// Waits for the answer to any prompt.
    pub async fn ask(&mut self, prompt: Prompt) -> Answer {
        self.wait(|host| host.ask(prompt)).await
    }

    /// Waits this long, or until a key.
    pub async fn pause(&mut self, ticks: Ticks) {
        self.wait(|host| host.pause(ticks)).await;
    }

    /// Has a fight fought, by a mod if one has taken that over, and repaints the play screen.
    pub async fn fight(&mut self, encounter: Encounter) -> Outcome {
        self.wait(|host| host.fight(encounter)).await
    }

    /// Waits for Y or N.
    pub async fn yes_no(&mut self) -> bool {
        self.ask(Prompt::YesNo).await == Answer::YesNo(true)
    }

    /// Says on the frame's bottom edge that any key goes on, and waits for one.
    pub async fn any_key(&mut self) {
        self.footer(Some(self.word("press_any_key")));
        self.ask(Prompt::AnyKey).await;
        self.footer(None);
    }

    /// Says on the frame's bottom edge that Space goes on, and waits for it.
    pub async fn space(&mut self) {
        self.footer(Some(self.word("space_to_continue")));
        self.ask(Prompt::Continue).await;
        self.footer(None);
    }

    /// Waits for a text, which may be empty, and echoes it from a cell on. `None` is Escape.
    pub async fn text(&mut self, column: u8, row: u8, limit: u8) -> Option<String> {
        self.edit(column, row, limit, String::new()).await
    }

    /// As [`text`](Self::text), with something typed already.
    pub async fn edit(&mut self, column: u8, row: u8, limit: u8, old: String) -> Option<String> {
        let prompt = |typed, limit| Prompt::Text { typed, limit };
        self.typed(column, row, limit, old, prompt).await
    }

    /// As [`text`](Self::text), for a number of up to nine digits. No digits make 0.
    pub async fn number(&mut self, column: u8, row: u8, digits: u8) -> Option<u32> {
        let prompt = |typed, limit| Prompt::Number { typed, limit };
        let typed = self
            .typed(column, row, digits, String::new(), prompt)
            .await?;
        Some(typed.parse().unwrap_or(0))
    }

    async fn typed(
        &mut self,
        column: u8,
        row: u8,
        limit: u8,
        mut typed: String,
        prompt: fn(String, usize) -> Prompt,
    ) -> Option<String> {
        let field = CellRect::new(column, row, column.saturating_add(limit), row);
        loop {
            self.print_in(field, &format!("{typed}_"));
            let answer = self.ask(prompt(typed.clone(), limit.into())).await;
            self.print_in(field, &typed);
            match answer {
                Answer::Edited(text) => typed = text,
                Answer::Text(text) => return Some(text),
                Answer::Cancel | Answer::Key(Key::Escape) => return None,
                _ => {}
            }
        }
    }
}
