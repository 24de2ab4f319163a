//! A host with no Bevy, for tests and simulations that play scenes by the thousand.

use std::future::{poll_fn, ready};
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::{Context, Poll, Waker};

use middlegate_ask::{Answer, Key, Prompt, Ticks};
use middlegate_content::Campaign;
use middlegate_formats::Rgba;
use middlegate_rules::Game;
use middlegate_rules::combat::{Encounter, Outcome};
use middlegate_screen::text::{Console, Windows};
use middlegate_screen::{Buffer, Buffers, CellRect, Framing, Image, Sprite};

use crate::{Cue, Host, Stage, Waiting, play_screen};

/// A scene that fights, with the stage handed to it and back.
type Fights = fn(Stage, Encounter) -> Waiting<(Stage, Outcome)>;

struct State {
    game: Game,
    windows: Windows,
    buffers: Buffers,
    prompt: Prompt,
    answer: Option<Answer>,
    cues: Vec<Cue>,
    paused_screens: Vec<String>,
}

#[derive(Clone)]
struct Understudy {
    state: Arc<Mutex<State>>,
    campaign: Arc<Campaign>,
    fights: Fights,
}

/// Plays one scene by keys or answers. Pauses take no time, and the side panel is blank.
pub struct Rehearsal {
    host: Understudy,
    scene: Option<Waiting<()>>,
}

impl Rehearsal {
    /// Paints the play screen, and runs a scene up to its first prompt.
    ///
    /// The scene is to [close](Stage::close) its stage when it is over.
    pub fn new<F: Future<Output = ()> + Send + 'static>(
        campaign: Arc<Campaign>,
        game: Game,
        fights: Fights,
        scene: impl FnOnce(Stage) -> F,
    ) -> Self {
        let state = Arc::new(Mutex::new(State {
            game: game.clone(),
            windows: Windows::default(),
            buffers: Buffers::default(),
            prompt: Prompt::None,
            answer: None,
            cues: Vec::new(),
            paused_screens: Vec::new(),
        }));
        let host = Understudy {
            state,
            campaign,
            fights,
        };
        host.paint(true);
        let scene = Box::pin(scene(Stage::open(host.clone(), game)));
        let mut rehearsal = Self {
            host,
            scene: Some(scene),
        };
        rehearsal.run();
        rehearsal
    }

    fn run(&mut self) {
        let mut context = Context::from_waker(Waker::noop());
        self.scene
            .take_if(|scene| scene.as_mut().poll(&mut context).is_ready());
    }

    /// Gives the prompt an answer, and runs on to the next.
    pub fn answer(&mut self, answer: Answer) {
        self.host.state().answer = Some(answer);
        self.run();
    }

    /// Presses a key.
    pub fn press(&mut self, key: Key) {
        let answer = self.host.state().prompt.answer_to(key);
        answer.into_iter().for_each(|answer| self.answer(answer));
    }

    /// Presses a key for each character: `\r` is Enter, `\x1B` is Escape, and `\x01` is Ctrl+A.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for character in keys.chars() {
            self.press(match (Key::from(character), character) {
                (Key::Other, '\x01'..='\x1A') => Key::Ctrl(char::from(character as u8 + b'@')),
                (key, _) => key,
            });
        }
        self
    }

    /// Whether the scene has ended.
    pub fn is_over(&self) -> bool {
        self.scene.is_none()
    }

    /// What the scene waits for.
    pub fn prompt(&self) -> Prompt {
        self.host.state().prompt.clone()
    }

    /// The game as it is now.
    pub fn game(&self) -> Game {
        self.host.state().game.clone()
    }

    /// The text cells, a line a row.
    pub fn screen(&self) -> String {
        self.host.state().buffers.front().text().join("\n")
    }

    /// The screen at each pause since the last call.
    pub fn take_paused_screens(&mut self) -> Vec<String> {
        std::mem::take(&mut self.host.state().paused_screens)
    }

    /// Every cue so far.
    pub fn cues(&self) -> Vec<Cue> {
        self.host.state().cues.clone()
    }

    /// The 320×200 picture.
    pub fn picture(&self) -> Rgba {
        let mut image = Image::full_screen([0, 0, 0, 255]);
        let buffers = &mut self.host.state().buffers;
        // Only what has changed is expanded.
        buffers
            .selected()
            .move_cells(CellRect::SCREEN, CellRect::SCREEN);
        buffers.expand_changes(&mut image);
        image.to_rgba()
    }
}

impl Understudy {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no scene has panicked")
    }

    fn paint(&self, with_view: bool) {
        let game = self.state().game.clone();
        self.draw(&mut |console| {
            play_screen::clear_side_panel(console);
            play_screen::paint_chrome(console, &game, &self.campaign.wording);
        });
        if with_view {
            self.paint_view(Framing::Whole, None);
        }
    }

    fn paint_view(&self, framing: Framing, sprite: Option<u16>) {
        let State { game, buffers, .. } = &mut *self.state();
        let (outlook, _) = play_screen::outlook(&self.campaign, game);
        let animation = sprite.and_then(|number| self.campaign.sprite(number));
        let sprite = animation.map(|animation| Sprite::new(animation.clone(), 0));
        framing.paint(&outlook, 0, sprite.as_ref(), buffers);
        buffers.copy(Buffer::Back, framing.area().pixels());
    }
}

impl Host for Understudy {
    fn swap_game(&self, game: &mut Game) {
        std::mem::swap(&mut self.state().game, game);
    }

    fn campaign(&self) -> Arc<Campaign> {
        self.campaign.clone()
    }

    fn draw(&self, draw: &mut dyn FnMut(&mut Console)) {
        let State {
            windows, buffers, ..
        } = &mut *self.state();
        Console::new(windows, buffers.selected()).on_screen(draw);
    }

    fn cue(&self, cue: Cue) {
        match cue {
            Cue::Repaint | Cue::Arrive => self.paint(true),
            Cue::RepaintAroundView => self.paint(false),
            Cue::Sprite(number) | Cue::Still(number) => {
                self.paint_view(Framing::Whole, Some(number))
            }
            Cue::CloseUp(number) => self.paint_view(Framing::CloseUp, Some(number)),
            _ => {}
        }
        self.state().cues.push(cue);
    }

    fn ask(&self, prompt: Prompt) -> Waiting<Answer> {
        self.state().prompt = prompt;
        let host = self.clone();
        Box::pin(poll_fn(move |_| {
            let mut state = host.state();
            state.answer.take().map_or(Poll::Pending, |answer| {
                state.prompt = Prompt::None;
                Poll::Ready(answer)
            })
        }))
    }

    fn pause(&self, _: Ticks) -> Waiting<()> {
        let mut state = self.state();
        let screen = state.buffers.front().text().join("\n");
        state.paused_screens.push(screen);
        Box::pin(ready(()))
    }

    fn fight(&self, encounter: Encounter) -> Waiting<Outcome> {
        let (host, stand_in) = (self.clone(), self.state().game.clone());
        Box::pin(async move {
            let stage = Stage::open(host.clone(), stand_in);
            let (mut stage, outcome) = (host.fights)(stage, encounter).await;
            stage.game.end_fight(&host.campaign, outcome);
            stage.close();
            host.paint(true);
            outcome
        })
    }
}
