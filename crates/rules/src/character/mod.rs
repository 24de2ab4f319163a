//! One character: bonuses, saving throws, wounds, gear and belongings.
