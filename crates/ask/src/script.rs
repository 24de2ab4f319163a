//! The notation for keys that `replay` takes.

use std::str::FromStr;
use std::time::Duration;

use middlegate_screen::PICTURE;

const LONGEST_WAIT: Duration = Duration::from_secs(3600);
const HELP: &str = "keys are up down left right space enter esc tab backspace, a letter or digit, f1 to f12, \
                    ctrl+LETTER, text:WORD, wait:MILLISECONDS, pad:BUTTON, point:X,Y, click:X,Y and click:right";

const NAMED_KEYS: [(&str, &str); 22] = [
    ("up", "ArrowUp"),
    ("down", "ArrowDown"),
    ("left", "ArrowLeft"),
    ("right", "ArrowRight"),
    ("space", "Space"),
    ("enter", "Enter"),
    ("esc", "Escape"),
    ("escape", "Escape"),
    ("tab", "Tab"),
    ("backspace", "Backspace"),
    ("f1", "F1"),
    ("f2", "F2"),
    ("f3", "F3"),
    ("f4", "F4"),
    ("f5", "F5"),
    ("f6", "F6"),
    ("f7", "F7"),
    ("f8", "F8"),
    ("f9", "F9"),
    ("f10", "F10"),
    ("f11", "F11"),
    ("f12", "F12"),
];

const BUTTONS: [(&str, &str); 12] = [
    ("up", "DPadUp"),
    ("down", "DPadDown"),
    ("left", "DPadLeft"),
    ("right", "DPadRight"),
    ("south", "South"),
    ("east", "East"),
    ("north", "North"),
    ("west", "West"),
    ("start", "Start"),
    ("select", "Select"),
    ("lb", "LeftTrigger"),
    ("rb", "RightTrigger"),
];

/// A press and its release.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tap {
    /// A key that types nothing, by its name in the W3C's list of codes.
    Named(&'static str),
    /// The key that types this.
    Character(char),
    /// The same with Ctrl held.
    Ctrl(char),
    /// A pad's button, by Bevy's name for it.
    Button(&'static str),
    /// A click at a pixel of the picture.
    Click([i32; 2]),
    /// A move of the mouse to there.
    Hover([i32; 2]),
    /// The mouse's other button.
    RightClick,
}

/// One step of a script.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    /// Something is pressed.
    Tap(Tap),
    /// Time passes.
    Wait(Duration),
}

/// Keys, buttons, clicks and waits, separated by white space. `//` begins a comment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeyScript(Vec<Stroke>);

/// A word that is not a stroke.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: `{word:.40}`: {cause}")]
pub struct KeyError {
    line: usize,
    word: String,
    cause: &'static str,
}

fn look_up<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
    table
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(word))
        .map(|&(_, value)| value)
}

fn tap(word: &str) -> Option<Tap> {
    let ctrl = word
        .split_once('+')
        .filter(|(modifier, _)| modifier.eq_ignore_ascii_case("ctrl"));
    match ctrl {
        Some((_, letter)) => letter.parse().ok().map(Tap::Ctrl),
        None => word
            .parse()
            .ok()
            .map(Tap::Character)
            .or_else(|| look_up(&NAMED_KEYS, word).map(Tap::Named)),
    }
}

fn pixel(at: &str) -> Option<[i32; 2]> {
    let (x, y) = at.split_once(',')?;
    Some([x.parse().ok()?, y.parse().ok()?]).filter(|&[x, y]| PICTURE.contains(x, y))
}

impl KeyScript {
    /// Its steps.
    pub fn strokes(&self) -> &[Stroke] {
        &self.0
    }

    fn add(&mut self, word: &str) -> Result<(), &'static str> {
        let (kind, value) = word.split_once(':').unwrap_or_default();
        let stroke = match &*kind.to_ascii_lowercase() {
            "text" => {
                self.0
                    .extend(value.chars().map(Tap::Character).map(Stroke::Tap));
                return Ok(());
            }
            "wait" => (value
                .parse()
                .ok()
                .map(Duration::from_millis)
                .filter(|&time| time <= LONGEST_WAIT))
            .map(Stroke::Wait)
            .ok_or("a wait is a whole number of milliseconds, up to 3600000")?,
            "pad" => look_up(&BUTTONS, value)
                .map(|button| Stroke::Tap(Tap::Button(button)))
                .ok_or("a pad has up down left right south east north west start select lb rb")?,
            "click" if value.eq_ignore_ascii_case("right") => Stroke::Tap(Tap::RightClick),
            kind @ ("click" | "point") => pixel(value)
                .map(if kind == "click" {
                    Tap::Click
                } else {
                    Tap::Hover
                })
                .map(Stroke::Tap)
                .ok_or("the mouse is at X,Y, from 0,0 to 319,199")?,
            _ => tap(word).map(Stroke::Tap).ok_or(HELP)?,
        };
        self.0.push(stroke);
        Ok(())
    }
}

impl FromStr for KeyScript {
    type Err = KeyError;

    fn from_str(text: &str) -> Result<Self, KeyError> {
        let mut script = Self::default();
        for (line, words) in (1..).zip(text.lines()) {
            for word in words
                .split_whitespace()
                .take_while(|word| !word.starts_with("//"))
            {
                script.add(word).map_err(|cause| KeyError {
                    line,
                    word: word.into(),
                    cause,
                })?;
            }
        }
        Ok(script)
    }
}
