//! Leafing through the members' sheets and the quick reference, and the sheet's commands.

use middlegate_rules::character::{can_act, is_hindered_by_curse};
use middlegate_stage::{Cue, Options, Stage};

use super::character::{NOTE, PROMPT, paint, show_note, tell};
use super::reference::reference;
use super::spell_book::spell_book;
use super::words::{digit, member_name};
use super::{gear, goods};
use crate::magic;

/// One of the pages on the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// The sheet of the member at this place, from 0.
    Sheet(usize),
    /// The whole party.
    QuickReference,
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Cast,
    Use,
    Equip,
    Remove,
    Drop,
    Trade,
    Share,
    Gather,
    SpellBook,
}

enum Pick {
    Turn(Page),
    Command(Command),
    Show(Aside),
    /// Wears what is in this slot of the pack, in place of what rules it out.
    Swap(usize),
}

/// What covers the sheet's lower figures until the next key.
#[derive(Default)]
enum Aside {
    #[default]
    None,
    Note(String),
    /// The offer of a [`Pick::Swap`].
    Swap(usize),
}

const COMMANDS: &[(char, &str, Command)] = &[
    ('C', "sheet_cast", Command::Cast),
    ('U', "sheet_use", Command::Use),
    ('E', "sheet_equip", Command::Equip),
    ('R', "sheet_remove", Command::Remove),
    ('D', "sheet_drop", Command::Drop),
    ('T', "sheet_trade", Command::Trade),
    ('S', "sheet_share", Command::Share),
    ('G', "sheet_gather", Command::Gather),
];
const COMMANDS_IN_FIGHT: &[(char, &str, Command)] = &[('V', "sheet_spells", Command::SpellBook)];

/// The sheet of the member at a place, from 0.
pub async fn sheet(stage: &mut Stage, place: usize) {
    explore(stage, Page::Sheet(place)).await;
}

/// The whole party on one page.
pub async fn quick_reference(stage: &mut Stage) {
    explore(stage, Page::QuickReference).await;
}

/// The pages as a fight allows them: only to look at. The caller repaints.
pub async fn browse_in_fight(stage: &mut Stage, page: Page) {
    browse(stage, page, COMMANDS_IN_FIGHT).await;
}

async fn explore(stage: &mut Stage, page: Page) {
    let from = stage.game.place();
    browse(stage, page, COMMANDS).await;
    let has_moved = stage.game.place() != from;
    if has_moved {
        stage.game.leave_tile();
    }
    stage.game.show_any_protection(&stage.campaign);
    stage.cue(if has_moved { Cue::Arrive } else { Cue::Repaint });
}

async fn browse(stage: &mut Stage, first: Page, commands: &[(char, &str, Command)]) {
    let mut page = Some(first);
    while let Some(shown) = page {
        page = match shown {
            Page::QuickReference => reference(stage).await.map(Page::Sheet),
            Page::Sheet(place) => member_sheet(stage, place, commands).await,
        };
    }
}

/// Takes commands until the player turns to another page, or leaves.
async fn member_sheet(
    stage: &mut Stage,
    place: usize,
    commands: &[(char, &str, Command)],
) -> Option<Page> {
    let slot = *stage.game.world.party.get(place)?;
    let mut aside = Aside::None;
    loop {
        let topics = paint(stage, slot, &format!("{}) ", digit(place)));
        let mut options = Options::default();
        match std::mem::take(&mut aside) {
            Aside::None => {}
            Aside::Note(note) => show_note(stage, &note),
            Aside::Swap(packed) => offer_swap(stage, &mut options, place, packed),
        }
        offer(stage, &mut options, place, commands);
        // These share the key of the sheet that is showing, so only pointing at them takes them.
        for topic in topics {
            let pick = Pick::Show(Aside::Note(topic.note));
            options.at(topic.cells, digit(place), &topic.label, pick);
        }
        stage.footer(Some(stage.word("sheet_footer")));
        match stage.choose(options).await? {
            Pick::Turn(page) => return Some(page),
            Pick::Show(shown) => aside = shown,
            Pick::Swap(packed) => _ = stage.game.swap_gear(&stage.campaign, place, packed),
            Pick::Command(command) => {
                stage.hint_escape();
                aside = obey(stage, place, slot, command).await?;
            }
        }
    }
}

/// The original refuses, and is back at the sheet. So the sheet's own keys stay live beside the
/// two answers, which it has no use for.
fn offer_swap(stage: &Stage, options: &mut Options<Pick>, place: usize, packed: usize) {
    let question = gear::swap_question(stage, place, packed);
    show_note(stage, &question.unwrap_or_default());
    for (column, key, label, pick) in [
        (1, 'Y', "sheet_swap", Pick::Swap(packed)),
        (14, 'N', "sheet_swap_not", Pick::Show(Aside::None)),
    ] {
        let label = format!("{:.10}", stage.word(label));
        options.offer(stage, (column, NOTE.bottom()), key, &label, pick);
    }
}

fn offer(
    stage: &Stage,
    options: &mut Options<Pick>,
    place: usize,
    commands: &[(char, &str, Command)],
) {
    let commands =
        (commands.iter()).map(|&(key, label, command)| (key, label, Pick::Command(command)));
    let reference = ('Q', "sheet_party", Pick::Turn(Page::QuickReference));
    for (n, (key, label, pick)) in (0..).zip(commands.chain([reference])) {
        let cell = (PROMPT.left() + n % 3 * 13, PROMPT.top() + n / 3);
        options.offer(
            stage,
            cell,
            key,
            &format!("{:.10}", stage.word(label)),
            pick,
        );
    }
    let count = stage.game.world.party.len();
    let turn = |place| Pick::Turn(Page::Sheet(place));
    (0..count).for_each(|other| options.key(digit(other), turn(other)));
    if count > 1 {
        for (column, sign, label, other) in [
            (36, "<", "sheet_previous", (place + count - 1) % count),
            (38, ">", "sheet_next", (place + 1) % count),
        ] {
            let cells = stage.print_bright(column, 1, sign);
            options.at(cells, digit(other), stage.word(label), turn(other));
        }
    }
}

/// Carries out a command. `None` if that closes the sheet.
async fn obey(stage: &mut Stage, place: usize, slot: usize, command: Command) -> Option<Aside> {
    let (member, name) = (&stage.game.characters[slot], member_name(stage, place));
    match command {
        Command::SpellBook => spell_book(stage, slot).await,
        Command::Cast if member.lasting_spell_level > 0 && can_act(member) => {
            return (!magic::cast(stage, place).await).then_some(Aside::None);
        }
        Command::Cast => tell(stage, "sheet_cannot_cast", &name).await,
        _ if is_hindered_by_curse(member) => tell(stage, "sheet_hindered", &name).await,
        Command::Use => return (!magic::use_item(stage, place).await).then_some(Aside::None),
        Command::Equip => {
            let packed = gear::equip(stage, place).await;
            return Some(packed.map_or(Aside::None, Aside::Swap));
        }
        Command::Remove => gear::remove(stage, place).await,
        Command::Drop => gear::drop_item(stage, place).await,
        Command::Trade => goods::trade(stage, place).await,
        Command::Share => goods::share(stage, place).await,
        Command::Gather => goods::gather(stage, place).await,
    }
    Some(Aside::None)
}
