//! The variables that the original game gives to scripts.

/// A byte of the game's state that scripts read and write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variable {
    /// Its number in a script.
    pub number: u32,
    /// Its name in the event language.
    pub name: &'static str,
}

const fn variable(number: u32, name: &'static str) -> Variable {
    Variable { number, name }
}

/// The original's variables, by number. It has none at the numbers between.
pub static VARIABLES: [Variable; 42] = [
    variable(0x00, "hireling_1"),
    variable(0x01, "hireling_2"),
    variable(0x02, "hireling_3"),
    variable(0x03, "hireling_4"),
    variable(0x04, "hireling_5"),
    variable(0x05, "hireling_6"),
    variable(0x06, "hireling_7"),
    variable(0x07, "hireling_8"),
    variable(0x08, "hireling_9"),
    variable(0x09, "hireling_10"),
    variable(0x0A, "hireling_11"),
    variable(0x0B, "hireling_12"),
    variable(0x0C, "hireling_13"),
    variable(0x0D, "hireling_14"),
    variable(0x0E, "hireling_15"),
    variable(0x0F, "hireling_16"),
    variable(0x10, "hireling_17"),
    variable(0x11, "hireling_18"),
    variable(0x12, "hireling_19"),
    variable(0x13, "hireling_20"),
    variable(0x14, "hireling_21"),
    variable(0x15, "hireling_22"),
    variable(0x16, "hireling_23"),
    variable(0x17, "hireling_24"),
    variable(0x23, "levitate"),
    variable(0x27, "water_transmutation"),
    variable(0x28, "air_transmutation"),
    variable(0x29, "fire_transmutation"),
    variable(0x2A, "earth_transmutation"),
    variable(0x2B, "eagle_eye"),
    variable(0x2C, "wizard_eye"),
    variable(0x32, "quest_1"),
    variable(0x33, "quest_2"),
    variable(0x3B, "quest_3"),
    variable(0x3C, "quest_4"),
    variable(0x3D, "quest_5"),
    variable(0x3E, "quest_6"),
    variable(0x80, "quest_7"),
    variable(0x81, "quest_8"),
    variable(0x82, "quest_9"),
    variable(0x83, "quest_10"),
    variable(0x84, "era"),
];
