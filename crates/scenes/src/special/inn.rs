//! The inn: signing in, and making up a party.

use middlegate_formats::{Roster, World};
use middlegate_rules::special::{Inn, Unwelcome, inns};
use middlegate_screen::CellRect;
use middlegate_screen::text::areas;
use middlegate_stage::{Cue, Options, Stage};

use super::{lodger, print_command, print_title};
use crate::party::{trait_name, view_character};

const LIST: CellRect = CellRect::new(1, 4, 38, 15);
const HINT: CellRect = CellRect::new(1, 17, 38, 17);

/// Where the party is being made up from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Door {
    /// The title screen, where characters can also be renamed and deleted.
    Title,
    /// The game.
    Street,
}

#[derive(Clone)]
enum Command {
    Toggle(usize),
    View(usize),
    TurnPage,
    Visit(Inn),
    SetOut,
}

pub(super) async fn inn(stage: &mut Stage) {
    let number = stage.game.inn(&stage.campaign).number;
    let own = stage
        .campaign
        .wording
        .find(&format!("inn_greeting_{number}"));
    let greeting = own.unwrap_or(stage.word("inn_greeting"));
    stage.print_in(CellRect::new(1, 19, 38, 21), greeting);
    let last_row = CellRect::new(1, areas::BLOCK.bottom(), 38, areas::BLOCK.bottom());
    stage.print_in(last_row, stage.word("inn_sign_in"));
    if !stage.yes_no().await {
        return stage.cue(Cue::Repaint);
    }
    let inn = stage.game.sign_in(&stage.campaign);
    stage.cue(Cue::Save);
    common_room(stage, inn).await;
}

/// Makes up a party during play, and goes on to the street or the title.
pub(super) async fn common_room(stage: &mut Stage, inn: Inn) {
    let has_set_out = make_up_party(stage, inn, Door::Street).await;
    stage.cue(if has_set_out { Cue::Arrive } else { Cue::Title });
}

/// Makes up a party for the title screen, and says whether it set out. The caller repaints.
///
/// A party that sets out stands at its inn's door. Otherwise it is as it was, less any who were
/// deleted, which may leave it empty.
pub async fn choose_party(stage: &mut Stage) -> bool {
    let inn = stage.game.inn(&stage.campaign);
    make_up_party(stage, inn, Door::Title).await
}

async fn make_up_party(stage: &mut Stage, mut inn: Inn, door: Door) -> bool {
    let mut before = stage.game.world.party.clone();
    let mut first_slot = 0;
    let mut hint = "inn_hint";
    loop {
        let options = paint(stage, &inn, first_slot, door);
        stage.print_in(HINT, stage.word(std::mem::replace(&mut hint, "inn_hint")));
        match stage.choose(options).await {
            Some(Command::Toggle(slot)) => match stage.game.toggle_member(slot) {
                Ok(()) => {}
                Err(Unwelcome::Full) => hint = "inn_full",
                Err(Unwelcome::OnlyHirelings) => hint = "inn_too_many",
            },
            Some(Command::View(slot)) if door == Door::Title && slot < Roster::FIRST_HIRELING => {
                lodger::manage(stage, slot).await;
            }
            Some(Command::View(slot)) => view_character(stage, slot).await,
            Some(Command::TurnPage) => first_slot = Roster::FIRST_HIRELING - first_slot,
            Some(Command::Visit(other)) => {
                stage.game.world.party.clear();
                (inn, first_slot) = (other, 0);
            }
            Some(Command::SetOut) => {
                stage.game.set_out(&stage.campaign, &inn);
                return true;
            }
            None if door == Door::Title || confirm_leaving(stage).await => {
                before.retain(|&slot| !stage.game.characters[slot].is_empty());
                stage.game.world.party = before;
                return false;
            }
            None => {}
        }
    }
}

async fn confirm_leaving(stage: &mut Stage) -> bool {
    stage.clear(CellRect::new(1, HINT.top(), 38, 22));
    stage.footer(None);
    stage.print_centred(19, stage.word("inn_leave"));
    stage.yes_no().await
}

fn paint(stage: &mut Stage, inn: &Inn, first_slot: usize, door: Door) -> Options<Command> {
    stage.new_page();
    let title = match inn.name.as_str() {
        "" => stage.word("inn_title").into(),
        name => stage.fill("inn_title_town", &[&name]),
    };
    print_title(stage, 1, &title);
    let [page, other_page, nobody] = match first_slot {
        0 => ["inn_characters", "inn_hirelings", "inn_nobody"],
        _ => ["inn_hirelings", "inn_characters", "inn_no_hirelings"],
    };
    let size = stage.game.world.party.len();
    stage.print(1, 2, stage.word(page));
    let count = stage.fill("inn_count", &[&size, &World::MAX_PARTY]);
    stage.print(20, 2, &format!("{count:>19}"));
    stage.rule(LIST.top() - 1);
    stage.rule(LIST.bottom() + 1);

    let mut options = Options::default();
    let slots = first_slot..first_slot + Roster::FIRST_HIRELING;
    let here = Vec::from_iter(slots.filter(|&slot| stage.game.is_at_inn(slot, inn)));
    if here.is_empty() {
        stage.print_in(LIST, stage.word(nobody));
    }
    for (line, slot) in (0..).zip(here) {
        let cell = (1 + line / LIST.rows() * 19, LIST.top() + line % LIST.rows());
        offer_lodger(stage, &mut options, cell, slot);
    }

    let label = stage.word(other_page);
    let cells = print_command(stage, (1, 18), stage.word("inn_space"), label);
    options.at(cells, ' ', label, Command::TurnPage);
    if size > 0 {
        options.offer(
            stage,
            (27, 18),
            'Z',
            stage.word("inn_set_out"),
            Command::SetOut,
        );
    }
    offer_towns(stage, &mut options);
    stage.footer(Some(stage.word(match door {
        Door::Title => "inn_go_back",
        Door::Street => "inn_escape",
    })));
    options
}

/// A line has two choices: a box with the place in the party, and the name.
fn offer_lodger(stage: &Stage, options: &mut Options<Command>, cell: (u8, u8), slot: usize) {
    let (column, row) = cell;
    let character = &stage.game.characters[slot];
    let letter = (slot % Roster::FIRST_HIRELING) as u8;
    let place = stage.game.world.party.iter().position(|&it| it == slot);
    let (mark, verb) = match place {
        Some(place) => (format!("({})", place + 1), "inn_remove"),
        None => ("( )".into(), "inn_add"),
    };
    let cells = stage.print(column, row, &mark);
    let label = stage.fill(verb, &[&character.name]);
    options.at(cells, char::from(letter + 1), &label, Command::Toggle(slot));

    let key = char::from(b'A' + letter);
    let class = trait_name(&stage.campaign, character.class);
    stage.print_bright(column + 3, row, &key.to_string());
    let line = format!("{:10.10} {class:.2}", character.name);
    let cells = CellRect::new(
        column + 3,
        row,
        stage.print(column + 5, row, &line).right(),
        row,
    );
    let label = stage.fill("inn_view", &[&character.name]);
    options.at(cells, key, &label, Command::View(slot));
}

fn offer_towns(stage: &Stage, options: &mut Options<Command>) {
    let inns = inns(&stage.campaign);
    if inns.len() > 1 {
        stage.print(1, 19, stage.word("inn_other_towns"));
        for (at, inn) in (0..9).zip(inns) {
            let name = match inn.name.as_str() {
                "" => stage.fill("inn_town", &[&inn.number]),
                name => name.into(),
            };
            let cell = (1 + at % 3 * 13, 20 + at / 3);
            let key = char::from(b'1' + at);
            options.offer(
                stage,
                cell,
                key,
                &format!("{name:.10}"),
                Command::Visit(inn),
            );
        }
    }
}
