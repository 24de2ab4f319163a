//! The battle screen: the monster's picture, the list of monsters, messages and the party.

use middlegate_rules::combat::{Afflictions, Battle, Foe};
use middlegate_screen::text::wrap;
use middlegate_screen::{CellRect, Framing, Ink};
use middlegate_stage::{Cue, Options, Stage, Ticks, play_screen};

use crate::party::words::letter;

/// The three rows for messages, commands and questions.
pub const MESSAGES: CellRect = CellRect::new(1, 15, 38, 17);
/// The rows for the ten monsters and the reserves.
pub(super) const LIST: CellRect = CellRect::new(Framing::CloseUp.area().right() + 2, 3, 38, 13);
/// The row above the list.
pub(super) const HEADING: CellRect = CellRect::new(LIST.left(), 1, LIST.right(), 1);
/// Marks those who are in reach of hand weapons.
const IN_REACH: &str = "*";
/// The wording of each affliction, the gravest first.
const AFFLICTIONS: [(Afflictions, &str); 7] = [
    (Afflictions::ENCASED, "foe_encased"),
    (Afflictions::MINDLESS, "foe_mindless"),
    (Afflictions::HELD, "foe_held"),
    (Afflictions::ASLEEP, "foe_asleep"),
    (Afflictions::FRIGHTENED, "foe_frightened"),
    (Afflictions::WEAKENED, "foe_weakened"),
    (Afflictions::SILENCED, "foe_silenced"),
];
const TICKS_IN_SECOND: u16 = 50;

/// Paints the whole battle screen, as after a page that has covered it.
pub fn show_battle(stage: &mut Stage, battle: &Battle) {
    stage.new_page();
    stage.draw(|console| {
        let (last, bar) = (CellRect::SCREEN.right(), LIST.left() - 1);
        console.rule(0, last, MESSAGES.top() - 1);
        console.rule(0, last, MESSAGES.bottom() + 1);
        console.bar(bar, 0, MESSAGES.top() - 1);
        console.rule(bar, last, LIST.top() - 1);
    });
    if let Some(foe) = battle.foes.first() {
        stage.cue(Cue::CloseUp(foe.monster.picture));
    }
    paint_sides(stage, battle);
}

/// Shows a text above the list, in place of what is there.
pub(super) fn show_heading(stage: &Stage, text: &str) {
    stage.clear(HEADING);
    stage.print_bright(HEADING.left() + 1, HEADING.top(), text);
}

/// Paints the monsters and the party as they are now.
pub fn paint_sides(stage: &Stage, battle: &Battle) {
    stage.clear(LIST);
    for index in 0..battle.field().len() {
        paint_foe(stage, battle, index, false);
    }
    if let Some((foe, count)) = battle.reserves() {
        let line = stage.fill("foe_reserves", &[&count, &foe.monster.name]);
        stage.print(LIST.left() + 1, LIST.bottom(), &line);
    }
    stage.paint_roster();
    for place in 0..battle.front_rank.min(stage.game.world.party.len()) {
        let cells = play_screen::roster_cells(place);
        stage.print_bright(cells.left(), cells.top(), IN_REACH);
    }
}

/// Paints one line of the list, inverse for the monster whose turn it is.
pub(super) fn paint_foe(stage: &Stage, battle: &Battle, index: usize, inverse: bool) {
    let Some(foe) = battle.field().get(index) else {
        return;
    };
    let (left, row) = (LIST.left(), foe_cells(index).top());
    if index < battle.foes_in_reach {
        stage.print_bright(left, row, IN_REACH);
    }
    let line = format!("{}) {:14.14}", letter(index), foe.monster.name);
    let ink = Ink {
        inverse,
        ..Ink::default()
    };
    stage.draw(|console| {
        console.with_ink(ink, |console| {
            let line = line.replace(char::is_control, " ");
            console.move_to(left + 1, row).print(&line);
        });
    });
    if let Some(state) = state(foe) {
        stage.print_bright(LIST.right() - 3, row, stage.word(state));
    }
}

/// The wording of a monster's gravest trouble.
fn state(foe: &Foe) -> Option<&'static str> {
    let mut afflictions = AFFLICTIONS.iter();
    let affliction = afflictions.find(|(affliction, _)| foe.afflictions.contains(*affliction));
    let (left, full) = (u32::from(foe.hit_points), foe.monster.hit_points);
    affliction
        .map(|&(_, key)| key)
        .or((left * 4 <= full).then_some("foe_badly_hurt"))
        .or((left < full).then_some("foe_hurt"))
}

fn foe_cells(index: usize) -> CellRect {
    let row = LIST.top() + index as u8;
    CellRect::new(LIST.left(), row, LIST.right(), row)
}

/// Shows both sides as they are now, and a message for as long as the party's delay says.
/// One of over three lines is shown in parts.
pub async fn say(stage: &mut Stage, battle: &Battle, text: &str) {
    paint_sides(stage, battle);
    tell(stage, text).await;
}

/// Shows a message, with its pause, and leaves the rest of the screen as it is.
pub(super) async fn tell(stage: &mut Stage, text: &str) {
    let lines: Vec<_> = wrap(text, MESSAGES.columns()).into_iter().collect();
    for page in lines.chunks(MESSAGES.rows().into()) {
        stage.print_in(MESSAGES, &page.join("\n"));
        let quarter_seconds = u16::from(stage.game.world.delay);
        stage
            .pause(Ticks(quarter_seconds * TICKS_IN_SECOND / 4 + 1))
            .await;
    }
}

/// Waits for the letter of one of the first `count` monsters on the field. `None` is Escape.
/// The caller shows the question.
pub async fn choose_foe(stage: &mut Stage, battle: &Battle, count: usize) -> Option<usize> {
    let mut options = Options::default();
    for (index, foe) in battle.field().iter().enumerate().take(count) {
        options.at(foe_cells(index), letter(index), &foe.monster.name, index);
    }
    stage.choose_or_back(options).await
}
