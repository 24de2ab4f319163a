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
///
/// It keeps its text, since the strokes would take 24 times the memory.
#[derive(Clone, Debug, Default)]
pub struct KeyScript(String);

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

fn pixel(at: &str) -> Result<[i32; 2], &'static str> {
    (at.split_once(',')
        .and_then(|(x, y)| Some([x.parse().ok()?, y.parse().ok()?])))
    .filter(|&[x, y]| PICTURE.contains(x, y))
    .ok_or("the mouse is at X,Y, from 0,0 to 319,199")
}

/// Each word that is not in a comment, with the number of its line.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).flat_map(|(line, words)| {
        let words = words.split_whitespace();
        let words = words.take_while(|word| !word.starts_with("//"));
        words.map(move |word| (line, word))
    })
}

/// What a word stands for, unless it is a text. The error is the cause.
fn stroke(word: &str) -> Result<Stroke, &'static str> {
    let (kind, value) = word.split_once(':').unwrap_or_default();
    let is = |name| kind.eq_ignore_ascii_case(name);
    let tap = if is("wait") {
        let time = value.parse().ok().map(Duration::from_millis);
        return (time.filter(|&time| time <= LONGEST_WAIT).map(Stroke::Wait))
            .ok_or("a wait is a whole number of milliseconds, up to 3600000");
    } else if is("pad") {
        (look_up(&BUTTONS, value).map(Tap::Button))
            .ok_or("a pad has up down left right south east north west start select lb rb")?
    } else if is("click") && value.eq_ignore_ascii_case("right") {
        Tap::RightClick
    } else if is("click") {
        Tap::Click(pixel(value)?)
    } else if is("point") {
        Tap::Hover(pixel(value)?)
    } else {
        tap(word).ok_or(HELP)?
    };
    Ok(Stroke::Tap(tap))
}

/// The steps of any word.
fn strokes(word: &str) -> Result<impl Iterator<Item = Stroke>, &'static str> {
    let (stroke, typed) = match word.split_once(':') {
        Some((kind, typed)) if kind.eq_ignore_ascii_case("text") => (None, typed),
        _ => (Some(stroke(word)?), ""),
    };
    let typed = typed.chars().map(Tap::Character).map(Stroke::Tap);
    Ok(typed.chain(stroke))
}

impl KeyScript {
    /// Its steps.
    pub fn strokes(&self) -> impl Iterator<Item = Stroke> {
        words(&self.0).flat_map(|(_, word)| strokes(word).expect("every word was checked"))
    }
}

impl FromStr for KeyScript {
    type Err = KeyError;

    fn from_str(text: &str) -> Result<Self, KeyError> {
        for (line, word) in words(text) {
            if let Err(cause) = strokes(word) {
                let word = word.into();
                return Err(KeyError { line, word, cause });
            }
        }
        Ok(Self(text.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_become_strokes_in_order() {
        let script = "UP Text:a:  // down\n: ctrl+q pad:LB click:1,2 point:3,4 click:right wait:5";
        let taps = [
            Tap::Named("ArrowUp"),
            Tap::Character('a'),
            Tap::Character(':'),
            Tap::Character(':'),
            Tap::Ctrl('q'),
            Tap::Button("LeftTrigger"),
            Tap::Click([1, 2]),
            Tap::Hover([3, 4]),
            Tap::RightClick,
        ];
        let mut expected = Vec::from(taps.map(Stroke::Tap));
        expected.push(Stroke::Wait(Duration::from_millis(5)));
        let script: KeyScript = script.parse().unwrap();
        assert_eq!(Vec::from_iter(script.strokes()), expected);
    }

    #[test]
    fn a_faulty_word_is_refused_before_any_is_played() {
        for word in ["jump", "wait:3600001", "pad:x", "click:320,0", "point:"] {
            let error = format!("up\n\n{word}").parse::<KeyScript>().unwrap_err();
            assert!(error.to_string().starts_with(&format!("line 3: `{word}`")));
        }
    }
}
