//! A character's name.

use std::fmt;

use binrw::binrw;
use serde::{Deserialize, Serialize};

/// A name as stored: up to ten characters and a zero byte. Its serialised form keeps every byte,
/// and `Display` drops the padding.
#[binrw]
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name(pub [u8; Name::MAX_LENGTH + 1]);

impl Name {
    /// The most characters in a name.
    pub const MAX_LENGTH: usize = 10;

    /// A name padded with spaces, as the roster shows it. `None` unless `text` is one to ten
    /// printable ASCII characters, the first not a space.
    pub fn new(text: &str) -> Option<Self> {
        let printable = text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        if !printable || !text.starts_with(|first| first != ' ') {
            return None;
        }
        let padded = format!("{text:<0$}\0", Self::MAX_LENGTH);
        padded.as_bytes().try_into().ok().map(Self)
    }

    /// The bytes before the first zero, padding included.
    pub fn bytes(&self) -> &[u8] {
        self.0.split(|&byte| byte == 0).next().unwrap_or_default()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(encoding_rs::mem::decode_latin1(self.bytes()).trim_end())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", String::from(*self))
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        encoding_rs::mem::decode_latin1(&name.0)
            .trim_end_matches('\0')
            .into()
    }
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut name = Self::default();
        if text.chars().count() > name.0.len() || !encoding_rs::mem::is_str_latin1(&text) {
            return Err(format!("{text:?} does not fit in a character's name"));
        }
        let bytes = encoding_rs::mem::encode_latin1_lossy(&text);
        name.0[..bytes.len()].copy_from_slice(&bytes);
        Ok(name)
    }
}
