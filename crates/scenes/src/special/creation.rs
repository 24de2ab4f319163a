//! Making characters.

use std::fmt::Debug;

use middlegate_content::rulebook::special::Statistic;
use middlegate_formats::{Alignment, Class, Name, Race, Sex, Stats};
use middlegate_rules::special::{Recruit, qualifies, roll_statistics, statistic};
use middlegate_screen::CellRect;
use middlegate_stage::{Options, Stage, Tune};

use super::{print_command, print_title};
use crate::party::trait_name;

const FIRST_ROW: u8 = 3;
/// The column of the choices, and of what has been chosen.
const RIGHT: u8 = 22;
const QUESTION: CellRect = CellRect::new(1, 12, 38, 13);
/// What helps with the question.
const NOTES: CellRect = CellRect::new(1, 15, 38, 22);

enum Command {
    Exchange(Statistic),
    Choose(Class),
    Reroll,
}

/// Makes characters until Escape. They wait at the party's inn. The caller repaints.
pub async fn create(stage: &mut Stage) {
    let mut recruit = Recruit::default();
    let mut newcomer = None;
    recruit.rolled = roll_statistics(&mut stage.game.rng);
    loop {
        let options = paint_menu(stage, recruit.rolled, newcomer.take());
        match stage.choose_or_back(options).await {
            None => return,
            Some(Command::Reroll) => recruit.rolled = roll_statistics(&mut stage.game.rng),
            Some(Command::Exchange(one)) => {
                if let Some(other) = choose_partner(stage, one).await {
                    recruit.exchange(one, other);
                }
            }
            Some(Command::Choose(class)) => {
                if let Some(whole) = describe(stage, Recruit { class, ..recruit }).await {
                    stage.game.enrol(&stage.campaign, &whole);
                    stage.play(Tune::Chime);
                    newcomer = Some(whole.name);
                    recruit.rolled = roll_statistics(&mut stage.game.rng);
                }
            }
        }
    }
}

/// Begins the page with the statistics and a question.
fn paint_page(stage: &mut Stage, stats: Stats, question: &str) {
    stage.new_page();
    print_title(stage, 1, stage.word("create_title"));
    for (row, which) in (FIRST_ROW..).zip(Statistic::ALL) {
        let name = trait_name(&stage.campaign, which);
        stage.print(4, row, &format!("{name:.11}"));
        stage.print_bright(16, row, &format!("{:3}", statistic(stats, which)));
    }
    stage.rule(QUESTION.top() - 1);
    stage.print_in(QUESTION, question);
    stage.rule(NOTES.top() - 1);
}

fn offer_statistics<T>(stage: &Stage, options: &mut Options<T>, value: fn(Statistic) -> T) {
    for ((row, key), which) in (FIRST_ROW..).zip('A'..).zip(Statistic::ALL) {
        stage.print_bright(2, row, &key.to_string());
        let name = trait_name(&stage.campaign, which);
        options.at(CellRect::new(2, row, 18, row), key, &name, value(which));
    }
}

/// Prints a line of notes: a name and, from a column on, a figure for some statistics.
fn print_note(
    stage: &Stage,
    (column, row): (u8, u8),
    of: impl Debug,
    figures: Vec<(Statistic, String)>,
) {
    let name = trait_name(&stage.campaign, of);
    let figures = figures.into_iter().map(|(which, figure)| {
        let key = format!("{which:?}_short").to_lowercase();
        format!("{:.3}{figure}", stage.word(&key))
    });
    let figures = Vec::from_iter(figures).join(" ");
    stage.print(1, row, &format!("{name:.*}", usize::from(column) - 2));
    stage.print(column, row, &figures);
}

fn paint_menu(stage: &mut Stage, rolled: Stats, newcomer: Option<Name>) -> Options<Command> {
    let has_room = stage.game.free_roster_slot().is_some();
    let question = match newcomer {
        _ if !has_room => stage.word("create_roster_full").into(),
        Some(name) => stage.fill("create_joined", &[&name]),
        None => stage.word("create_choose_class").into(),
    };
    paint_page(stage, rolled, &question);
    let mut options = Options::default();
    let label = stage.word("create_reroll");
    let cells = print_command(
        stage,
        (2, 10),
        stage.word("create_enter"),
        &format!("{label:.12}"),
    );
    options.at(cells, '\r', label, Command::Reroll);
    options.key(' ', Command::Reroll);
    offer_statistics(stage, &mut options, Command::Exchange);
    for ((line, key), &class) in (0..).zip('1'..).zip(Class::ALL) {
        let (row, name) = (FIRST_ROW + line, trait_name(&stage.campaign, class));
        if has_room && qualifies(&stage.campaign, rolled, class) {
            options.offer(stage, (RIGHT, row), key, &name, Command::Choose(class));
        } else {
            stage.print(RIGHT, row, &format!("- {name}"));
        }
        let calling = stage.campaign.rules.special.creation.classes.get(&class);
        let needs = calling.into_iter().flat_map(|calling| &calling.needs);
        let needs = needs.map(|(&which, least)| (which, format!(" {least}")));
        print_note(stage, (12, NOTES.top() + line), class, needs.collect());
    }
    print_heading(stage, "create_needs");
    options
}

/// Names the notes, on the rule above them.
fn print_heading(stage: &Stage, key: &str) {
    stage.print_centred(NOTES.top() - 1, &format!(" {:.34} ", stage.word(key)));
}

async fn choose_partner(stage: &mut Stage, one: Statistic) -> Option<Statistic> {
    let question = stage.fill("create_exchange", &[&trait_name(&stage.campaign, one)]);
    stage.print_in(QUESTION, &question);
    let mut options = Options::default();
    offer_statistics(stage, &mut options, |which| which);
    stage.choose_or_back(options).await
}

/// Asks for all that follows the class. `None` is Escape, or no name.
async fn describe(stage: &mut Stage, mut recruit: Recruit) -> Option<Recruit> {
    let mut chosen = vec![trait_name(&stage.campaign, recruit.class)];
    paint_step(stage, recruit.rolled, &chosen, "create_choose_race");
    paint_races(stage);
    recruit.race = choose_trait(stage, &mut chosen, Race::ALL).await?;
    let stats = recruit.stats(&stage.campaign);
    paint_step(stage, stats, &chosen, "create_choose_alignment");
    recruit.alignment = choose_trait(stage, &mut chosen, Alignment::ALL).await?;
    paint_step(stage, stats, &chosen, "create_choose_sex");
    recruit.sex = choose_trait(stage, &mut chosen, Sex::ALL).await?;
    paint_step(stage, stats, &chosen, "create_choose_name");
    let row = FIRST_ROW + chosen.len() as u8 + 1;
    stage.print(RIGHT, row, &format!("{:.5}", stage.word("create_name")));
    recruit.name = ask_name(stage, RIGHT + 6, row).await?;
    Some(recruit)
}

fn paint_step(stage: &mut Stage, stats: Stats, chosen: &[String], question: &str) {
    let question = stage.word(question).to_owned();
    paint_page(stage, stats, &question);
    for (row, name) in (FIRST_ROW..).zip(chosen) {
        stage.print(RIGHT, row, name);
    }
}

fn paint_races(stage: &Stage) {
    print_heading(stage, "create_adds");
    for (row, race) in (NOTES.top() + 1..).zip(Race::ALL) {
        let heritage = stage.campaign.rules.special.creation.races.get(race);
        let adds = heritage.into_iter().flat_map(|heritage| &heritage.adds);
        let adds = adds.map(|(&which, change)| (which, format!("{change:+}")));
        print_note(stage, (10, row), race, adds.collect());
    }
}

/// Offers values by number below what has been chosen, and adds the choice to that.
async fn choose_trait<T: Copy + Debug>(
    stage: &mut Stage,
    chosen: &mut Vec<String>,
    values: &[T],
) -> Option<T> {
    let mut options = Options::default();
    let rows = FIRST_ROW + chosen.len() as u8 + 1..;
    for ((row, key), &value) in rows.zip('1'..).zip(values) {
        let name = trait_name(&stage.campaign, value);
        options.offer(stage, (RIGHT, row), key, &name, value);
    }
    let value = stage.choose_or_back(options).await?;
    chosen.push(trait_name(&stage.campaign, value));
    Some(value)
}

/// Has a name typed from a cell on. `None` is Escape, or no name.
pub(super) async fn ask_name(stage: &mut Stage, column: u8, row: u8) -> Option<Name> {
    stage.footer(Some(stage.word("name_footer")));
    let typed = stage.text(column, row, Name::MAX_LENGTH as u8).await?;
    Name::new(typed.trim_start())
}
