//! The end of a campaign: a plain closing page, or the retail game's finale.

use middlegate_content::rulebook::special::Finale;
use middlegate_rules::combat::Outcome;
use middlegate_rules::special::Cipher;
use middlegate_screen::CellRect;
use middlegate_screen::text::areas;
use middlegate_stage::{Cue, Stage, Ticks, Tune};

use super::{inn, print_title};

const TIME_TO_READ: Ticks = Ticks(150);
const LONGEST_CODE: u8 = 10;

pub(super) async fn ending(stage: &mut Stage) {
    stage.new_page();
    print_title(stage, 2, stage.word("ending_title"));
    stage.print_in(CellRect::new(2, 4, 37, 17), stage.word("ending_text"));
    stage.rule(19);
    let world = &stage.game.world;
    let battles = stage.fill("ending_battles", &[&world.battles_won, &world.battles_lost]);
    stage.print_centred(20, &battles);
    print_title(
        stage,
        21,
        &stage.fill("ending_score", &[&stage.game.score()]),
    );
    stage.play(Tune::Victory);
    stage.space().await;
    stage.cue(Cue::Save);
    stage.cue(Cue::Repaint);
}

pub(super) async fn finale(stage: &mut Stage, finale: &Finale) {
    stage.print_in(areas::BLOCK, passage(stage, "ending_guardian"));
    stage.any_key().await;
    let guardians = stage.game.face_guardians(finale);
    if stage.fight(guardians).await != Outcome::Won {
        return;
    }
    if !override_machine(stage, finale).await {
        return stage.cue(Cue::Repaint);
    }
    if !solve_cryptogram(stage, finale).await {
        stage.new_page();
        stage.print_in(CellRect::new(4, 10, 35, 13), stage.word("finale_too_late"));
        stage.pause(TIME_TO_READ).await;
        stage.game.perish();
        return stage.cue(Cue::Repaint);
    }
    stage.game.win_game(finale);
    show_victory(stage);
    stage.any_key().await;
    // The party is home before the save, so that loading it does not lead back here.
    let home = stage.game.inn(&stage.campaign);
    stage.game.set_out(&stage.campaign, &home);
    stage.cue(Cue::Save);
    inn::common_room(stage, home).await;
}

fn passage<'a>(stage: &'a Stage, name: &str) -> &'a str {
    stage.campaign.passage(name).unwrap_or_default()
}

/// Asks until something is typed.
async fn insist_on_text(stage: &mut Stage, column: u8, row: u8, limit: u8) -> String {
    loop {
        let typed = stage.text(column, row, limit).await;
        if let Some(typed) = typed.filter(|typed| !typed.is_empty()) {
            return typed;
        }
    }
}

/// Asks for the code, and says whether it is taken.
async fn override_machine(stage: &mut Stage, finale: &Finale) -> bool {
    stage.print_in(areas::BLOCK, stage.word("finale_drawn_in"));
    stage.pause(TIME_TO_READ).await;
    stage.tall_block(passage(stage, "ending_machine"));
    let typed = insist_on_text(stage, 1, 22, LONGEST_CODE).await;
    let is_taken = stage.game.enter_code(finale, &typed);
    stage.tall_block(stage.word(match is_taken {
        true => "finale_code_right",
        false => "finale_code_wrong",
    }));
    stage.pause(TIME_TO_READ).await;
    is_taken
}

/// Shows the cryptogram, and says whether it is solved in time.
async fn solve_cryptogram(stage: &mut Stage, finale: &Finale) -> bool {
    let cipher = Cipher::roll(&mut stage.game.rng);
    stage.new_page();
    stage.print_in(
        CellRect::new(1, 1, 38, 14),
        passage(stage, "ending_message"),
    );
    let cryptogram = cipher.encipher(passage(stage, "ending_cryptogram"));
    for (row, line) in (16..20).zip(cryptogram.lines()) {
        stage.print_bright(1, row, line);
    }
    stage.print(1, 21, &stage.fill("finale_question", &[&finale.answer]));
    let letters = finale.answer.len().min(36) as u8;
    for minutes in (1..=finale.minutes.max(1)).rev() {
        stage.print_in(
            CellRect::new(1, 20, 38, 20),
            &stage.fill("finale_clock", &[&minutes]),
        );
        let typed = insist_on_text(stage, 1, 22, letters.max(1)).await;
        if cipher.accepts(&finale.answer, &typed) {
            return true;
        }
    }
    false
}

/// The passage of the score leaves gaps for its three figures.
fn show_victory(stage: &mut Stage) {
    stage.new_page();
    stage.play(Tune::Victory);
    stage.print_in(
        CellRect::new(8, 1, 38, 11),
        passage(stage, "ending_victory"),
    );
    stage.print_in(CellRect::new(1, 13, 38, 22), passage(stage, "ending_score"));
    stage.print_bright(13, 13, &stage.game.world.battles_won.to_string());
    stage.print_bright(25, 13, &stage.game.world.battles_lost.to_string());
    stage.print_bright(21, 14, &stage.game.score().to_string());
}
