//! Before the first round: surprise, and whether to attack, bribe, hide or run.

use middlegate_formats::Bribe;
use middlegate_rules::character::Goods;
use middlegate_rules::combat::{Approach, Battle, Ending, Surprise};
use middlegate_screen::CellRect;
use middlegate_stage::{Options, Stage, Tune};

use super::screen::{MESSAGES, show_battle, show_heading, tell};

/// Where the choices stand in a row.
const COLUMNS: [u8; 4] = [2, 12, 22, 31];
const BRIBE_DIGITS: u8 = 4;

#[derive(Clone, Copy)]
enum Pick {
    Approach(Approach),
    Bribe,
    Nothing,
}

/// Shows the monsters and asks what to do about them. `None` means a fight.
pub(super) async fn meet(stage: &mut Stage, battle: &mut Battle) -> Option<Ending> {
    stage.play(Tune::Encounter);
    show_battle(stage, battle);
    show_heading(stage, stage.word("encounter"));
    if let Some(surprise) = Surprise::of(&stage.game) {
        let key = match surprise {
            Surprise::Party => "meet_party_surprises",
            Surprise::Monsters => "meet_monsters_surprise",
        };
        stage.print_in(MESSAGES, stage.word(key));
        stage.any_key().await;
        if surprise == Surprise::Monsters {
            return None;
        }
    }
    let approach = loop {
        let pick = ask(stage).await;
        battle.roll_mood(&mut stage.game);
        match pick {
            Pick::Approach(approach) => break approach,
            Pick::Bribe => {
                if let Some(offer) = ask_bribe(stage).await {
                    break offer;
                }
            }
            Pick::Nothing => {}
        }
    };
    let ending = battle.approach(&mut stage.game, approach);
    let key = match (approach, ending) {
        (Approach::Attack, _) => return ending,
        (Approach::Bribe(..), Some(_)) => "meet_bribed",
        (Approach::Bribe(..), None) => "meet_not_bribed",
        (Approach::Hide, Some(_)) => "meet_hidden",
        (Approach::Hide, None) => "meet_not_hidden",
        (Approach::Run, Some(_)) => "fight_fled",
        (Approach::Run, None) => "meet_cut_off",
    };
    let text = stage.word(key).to_owned();
    tell(stage, &text).await;
    ending
}

/// Shows a question, and choices in a row below it.
fn offer<T: Copy>(stage: &Stage, question: &str, choices: &[(char, &str, T)]) -> Options<T> {
    stage.clear(MESSAGES);
    stage.print(COLUMNS[0], MESSAGES.top(), stage.word(question));
    let mut options = Options::default();
    for (&(key, label, value), column) in choices.iter().zip(COLUMNS) {
        let label = format!("{:.6}", stage.word(label));
        options.offer(stage, (column, MESSAGES.bottom()), key, &label, value);
    }
    options
}

async fn ask(stage: &mut Stage) -> Pick {
    let choices = [
        ('A', "fight_attack", Pick::Approach(Approach::Attack)),
        ('B', "meet_bribe", Pick::Bribe),
        ('H', "meet_hide", Pick::Approach(Approach::Hide)),
        ('R', "fight_run", Pick::Approach(Approach::Run)),
    ];
    let mut options = offer(stage, "meet_question", &choices);
    options.otherwise(Pick::Nothing);
    stage.choose(options).await.unwrap_or(Pick::Nothing)
}

async fn ask_bribe(stage: &mut Stage) -> Option<Approach> {
    let choices = [
        ('1', "food", (Bribe::Food, Goods::Food)),
        ('2', "gold", (Bribe::Gold, Goods::Gold)),
        ('3', "gems", (Bribe::Gems, Goods::Gems)),
    ];
    let options = offer(stage, "meet_bribe_with", &choices);
    stage.hint_escape();
    let mut approach = None;
    if let Some((what, goods)) = stage.choose(options).await {
        let question = stage.fill("meet_bribe_amount", &[&stage.game.total(goods)]);
        stage.clear(MESSAGES);
        let (left, top) = (COLUMNS[0], MESSAGES.top());
        stage.print_in(
            CellRect::new(left, top, MESSAGES.right(), top + 1),
            &question,
        );
        let amount = stage.number(left, MESSAGES.bottom(), BRIBE_DIGITS).await;
        approach = (amount.filter(|&amount| amount > 0)).map(|it| Approach::Bribe(what, it as u16));
    }
    stage.footer(None);
    approach
}
