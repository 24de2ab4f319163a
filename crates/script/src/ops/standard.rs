//! The original game's opcodes.

use super::{Kind, Op, OpSpec, Operand};

/// Declares each opcode's constant and its entry in the table from one line:
/// `number CONSTANT name(operand: Kind / bits modifier, ...) -> outcome "summary";`
/// The outcome is `cond` if it writes the condition, or `end` if it ends the script.
macro_rules! opcodes {
    ($(
        $number:literal $constant:ident $name:ident
        ($($operand:ident: $kind:ident $(/ $bits:literal)? $($modifier:ident)?),*)
        $(-> $outcome:ident)? $summary:literal;
    )*) => {
        impl Op {$(
            #[doc = concat!("`", stringify!($name($($operand),*)), "`: ", $summary)]
            pub const $constant: Self = Self($number);
        )*}

        pub(super) fn specs() -> Vec<OpSpec> {
            vec![$(OpSpec {
                op: Op::$constant,
                name: stringify!($name).into(),
                operands: vec![$(
                    Operand::new(stringify!($operand), Kind::$kind)$(.bits($bits))?$(.$modifier())?
                ),*],
                summary: $summary.into(),
                sets_condition: stringify!($($outcome)?) == "cond",
                ends_script: stringify!($($outcome)?) == "end",
            }),*]
        }
    };
}

opcodes! {
    0x00 INVALID invalid() -> end "A bad opcode: ends the script without cleanup.";
    0x01 LINE line(text: Text) "Shows one centred line in place of the status bar.";
    0x02 BLOCK block(text: Text) "Shows up to four lines in place of the roster.";
    0x03 TALL_BLOCK tall_block(text: Text)
        "Shows up to six lines in place of the status bar and the roster.";
    0x04 LABEL label(text: Text) "Writes a door's name across the top of the view.";
    0x05 POPUP popup(text: Text) "Writes centred lines over the view.";
    0x06 SIGNPOST signpost(text: Text) "Draws a signpost of two short lines over the view.";
    0x07 WAIT wait() "Waits for Space.";
    0x08 WAIT_ANIMATED wait_animated() "Waits for Space while the sign moves.";
    0x09 YES_NO yes_no() -> cond "Waits for Y (`cond` = 1) or N (0).";
    0x0A YES_NO_ANIMATED yes_no_animated() -> cond "As `yes_no`, while the sign moves.";
    0x0B SIGN sign(picture: Picture, frame: Number optional)
        "Shows a picture from the map's table of signs over the view.";
    0x0C TELEPORT teleport(random_tile: Flag / 1, random_map: Flag / 1, map: Map / 6, tile: Tile)
        -> end "Ends the script with cleanup and moves the party. A random map also means a random tile.";
    0x0D SOUND sound(tune: Tune) "Plays a tune.";
    0x0E SERVICE service(selector: Service) -> end
        "Ends the script without cleanup and starts a service or a bank's script.";
    0x0F END end() -> end "Ends the script with cleanup.";
    0x10 SKIP_IF skip_if(count: Skip) "Skips instructions unless `cond` is 0.";
    0x11 SKIP_UNLESS skip_unless(count: Skip) "Skips instructions if `cond` is 0.";
    0x12 FIGHT fight(
        monster1: Monster, monster2: Monster optional, monster3: Monster optional, monster4: Monster optional,
        monster5: Monster optional, monster6: Monster optional, monster7: Monster optional, monster8: Monster optional,
        monster9: Monster optional, monster10: Monster optional, reserve: Monster optional, reserve_count: Number optional
    ) -> end "Ends the script with a fight against exactly these monsters; then the tile is scanned again.";
    0x13 RANDOM_FIGHT random_fight(
        monster1: Monster optional, monster2: Monster optional, monster3: Monster optional, monster4: Monster optional,
        monster5: Monster optional, monster6: Monster optional, monster7: Monster optional, monster8: Monster optional,
        monster9: Monster optional, monster10: Monster optional
    ) -> end "As `fight`, but the game adds monsters to suit the party.";
    0x14 CLEAR_EVENT clear_event() -> end
        "Ends the script with cleanup, and silences this tile until the party leaves the map.";
    0x15 READ_FIELD read_field(from_cond: Flag / 1, who: Who / 7, field: Field, mask: Number optional) -> cond
        "`cond` = the members' bytes, masked and ORed together. Mask 0 keeps every bit.";
    0x16 HAS_ITEM has_item(unused: Unused, item: Item) -> cond
        "`cond` is not 0 if anyone wears or carries the item.";
    0x17 READ_VAR read_var(variable: Variable, unused: Unused) -> cond "`cond` = the variable.";
    0x18 WRITE_FIELD write_field(
        from_cond: Flag / 1, who: Who / 7, field: Field, keep: Number, value: Number
    ) -> cond "Each member's byte becomes (byte AND `keep`) OR `value`; `cond` = 0.";
    0x19 GIVE_ITEM give_item(
        from_cond: Flag / 1, unused: Unused / 7, item: Item, charges: Number optional, bonus: Number optional
    ) -> cond "Puts the item in the first free pack slot (`cond` = 1), or else with the loot (0).";
    0x1A SET_VAR set_var(variable: Variable, value: Number) "Sets the variable.";
    0x1B AT_LEAST at_least(minimum: Number) -> cond "Clears `cond` if it is below the minimum.";
    0x1C ROLL roll(sides: Number) -> cond "`cond` = a random number from 1 to `sides`.";
    0x1D LONG_PAUSE long_pause(length: Number) "Pauses for about 3.5 ticks times `length`.";
    0x1E PAUSE pause(ticks: Number) "Pauses; 50 ticks make a second.";
    0x1F ADD_FIELD add_field(
        from_cond: Flag / 1, who: Who / 7, field: Field, size: Size, amount: Number / 24
    ) -> cond "Adds to each member's field, up to the most that it holds; `cond` = 1.";
    0x20 SUBTRACT_FIELD subtract_field(
        from_cond: Flag / 1, who: Who / 7, field: Field, size: Size, amount: Number / 24
    ) -> cond "Subtracts from each member's field (`cond` = 1), stopping at one who has too little (0).";
    0x21 PATCH_TILE patch_tile(tile: Tile, walls: Walls, collision: Collision)
        "Replaces a tile's two bytes until the party leaves the map.";
    0x22 IN_ERA in_era(first: Number, last: Number) -> cond
        "`cond` = 1 if the era is in the range. A script that starts with this runs in every era.";
    0x23 IN_DAYS in_days(first: Number, last: Number) -> cond
        "`cond` = 1 if the day is in the range. A `first` of 181 means odd days, 182 even days.";
    0x24 PAY_GOLD pay_gold(amount: Number / 16) -> cond
        "Takes gold from the party's pool (`cond` = 1), unless there is too little (0).";
    0x25 PAY_GEMS pay_gems(amount: Number / 16 big_endian) -> cond "As `pay_gold`, for gems.";
    0x26 CHOOSE_MEMBER choose_member() -> cond
        "Waits for a living member, who becomes `cond` and `chosen`. Escape ends the script with cleanup.";
    0x27 CHOOSE_MEMBER_ANIMATED choose_member_animated() -> cond
        "As `choose_member`, while the sign moves.";
    0x28 TAKE_ITEM take_item(unused: Unused, item: Item) -> cond
        "Takes the item from the first pack that holds it (`cond` = 1), if any does (else 0).";
    0x29 STOP stop() -> end "Ends the script without cleanup, so its text stays up until the next key.";
    0x2A TREASURE treasure(
        gold: Number / 24 optional, gems: Number / 16 optional,
        item1: Item optional, charges1: Number optional, bonus1: Number optional,
        item2: Item optional, charges2: Number optional, bonus2: Number optional,
        item3: Item optional, charges3: Number optional, bonus3: Number optional
    ) "Leaves loot for a search to find.";
    0x2B SKIP_IF_VICTORY skip_if_victory(count: Skip)
        "Skips instructions if the party has won a fight since its last step.";
    0x2C ADD_YEARS add_years(years: Number) "Adds to the year of era 9.";
    0x2D PARTY_IS party_is(
        race: Flag / 1, sex: Flag / 1, anyone: Flag / 1, unused1: Unused / 1, value: Number / 4,
        unused2: Unused / 4, other: Number / 4 optional
    ) -> cond "`cond` = 1 if everyone, or anyone, has this race, sex or else class. With no flag set, class `other` passes too.";
    0x2E TEACH_SPELLS teach_spells(clerical: Flag / 1, book_byte: Number / 7, spells: Number)
        "Sets bits of spell-book byte `book_byte` - 110, for sorcerers and archers or for clerics and paladins.";
    0x2F ASK_TEXT ask_text() "Waits for a typed answer of up to ten characters.";
    0x30 ANSWER_IS answer_is(
        letter1: Letter, letter2: Letter, letter3: Letter, letter4: Letter, letter5: Letter,
        letter6: Letter, letter7: Letter, letter8: Letter, letter9: Letter, letter10: Letter
    ) -> cond "`cond` = 1 if the answer, in capitals and padded with spaces, is this password.";
    0x31 DAMAGE damage(from_cond: Flag / 1, who: Who / 7, amount: Number / 16)
        "Hurts members. Ends the script without cleanup if nobody is left standing.";
    0x32 COUNT_SKILL count_skill(skill: Skill) -> cond
        "`cond` = how many times the living members have the skill.";
}
