//! An automatic player, which only looks and presses keys.
//!
//! A [`Walker`] follows a route: a text of goals, one to a line or parted by `;`. A `#` begins a
//! comment. Names are those of the campaign's scripts.
//!
//! | Goal | Meaning |
//! |---|---|
//! | `go [MAP] X,Y [FACING]` | Walk to a tile of the party's map, which must be `MAP` if that is given |
//! | `type KEY...` | Press keys: a letter or digit, `space`, `enter`, `esc` or `ctrl+LETTER` |
//! | `say WORD` | Type a word, and Enter |
//! | `train`, `heal` | At the door of a trainer or a temple: go in, and see to all who need it |
//! | `shop` | At a smith's door: sell what is spare, and buy what is better than the party has |
//! | `buy ITEM` | At a smith's door: buy one thing |
//! | `equip` | Hand round and put on the best of what the party carries |
//! | `expect text WORDS` | These have been on a row of the screen since the last `go` began |
//! | `expect level N`, `expect party N` | Nobody is of a lower level; the party has so many members |
//! | `expect VARIABLE [VALUE]` | The variable has that value, or 1 |
//!
//! On its own the walker turns pages, fights, searches, cures, rests, makes light, picks locks,
//! walks on water where it must, and declines whatever it is offered on the way. At a menu it takes
//! only choices that have a place on screen, so that a pad or a mouse could do the same.
//!
//! A [`Fighter`] is the part that fights.

mod care;
mod fight;
mod gear;
mod keys;
mod route;
mod sight;
mod spells;
mod town;
mod walker;
mod way;

pub use fight::Fighter;
pub use sight::Sight;
pub use walker::Walker;

/// Why a route cannot be read or followed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} of the route, `{goal}`: {cause}{surroundings}")]
pub struct Error {
    /// The line, from 1.
    pub line: usize,
    /// The goal, as it is written.
    pub goal: String,
    /// What is wrong.
    pub cause: String,
    /// Where the party is and what the screen shows, if the route was under way.
    pub surroundings: String,
}
