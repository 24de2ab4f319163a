//! The circus.

use middlegate_content::rulebook::special::{Circus, Statistic};
use middlegate_formats::ItemSlot;
use middlegate_rules::special::Prize;
use middlegate_screen::text::areas;
use middlegate_stage::{Cue, Stage, Tune};

use super::choose_numbered;
use crate::party::{item_name, trait_name};

pub(super) async fn circus(stage: &mut Stage, circus: &Circus) {
    stage.print_in(areas::BLOCK, stage.word("circus_greeting"));
    if stage.yes_no().await {
        while let Some(game) = choose_game(stage, circus).await {
            play(stage, circus, game).await;
        }
    }
    stage.cue(Cue::Repaint);
}

async fn choose_game(stage: &mut Stage, circus: &Circus) -> Option<Statistic> {
    let booths = circus.games.iter().map(|&game| {
        let key = format!("circus_{game:?}").to_lowercase();
        (stage.word(&key).to_owned(), game)
    });
    let booths = booths.collect();
    choose_numbered(stage, "circus_choose", booths).await
}

async fn play(stage: &mut Stage, circus: &Circus, game: Statistic) {
    let text = match stage.game.play_game(circus, game) {
        Prize::Raised => {
            stage.play(Tune::Treasure);
            let statistic = trait_name(&stage.campaign, game);
            stage.fill("circus_won", &[&statistic, &circus.prize])
        }
        Prize::Consolation => {
            let item = item_name(&stage.campaign, ItemSlot::plain(circus.consolation));
            stage.fill("circus_consolation", &[&item])
        }
        Prize::Nothing => stage.word("circus_lost").into(),
    };
    stage.tall_block(&format!("\n{text}"));
    stage.any_key().await;
}
