//! A character's page at the title's inn, where they can be renamed or deleted.

use middlegate_screen::CellRect;
use middlegate_stage::{Options, Stage};

use super::creation::ask_name;
use super::print_command;
use crate::party::{PROMPT, paint_character, spell_book};

enum Command {
    Spells,
    Rename,
    Delete,
}

pub(super) async fn manage(stage: &mut Stage, slot: usize) {
    loop {
        paint_character(stage, slot);
        let mut options = Options::default();
        options.offer(
            stage,
            (2, 20),
            'V',
            stage.word("sheet_spells"),
            Command::Spells,
        );
        for (row, name, key, label, command) in [
            (21, "Ctrl+N", '\x0E', "inn_rename", Command::Rename),
            (22, "Ctrl+D", '\x04', "inn_delete", Command::Delete),
        ] {
            let label = stage.word(label);
            options.at(
                print_command(stage, (2, row), name, label),
                key,
                label,
                command,
            );
        }
        let command = stage.choose_or_back(options).await;
        stage.clear(PROMPT);
        match command {
            None => return,
            Some(Command::Spells) => spell_book(stage, slot).await,
            Some(Command::Rename) => {
                stage.print_in(CellRect::new(2, 21, 14, 21), stage.word("inn_new_name"));
                if let Some(name) = ask_name(stage, 16, 21).await {
                    stage.game.characters[slot].name = name;
                }
            }
            Some(Command::Delete) => {
                let name = stage.game.characters[slot].name;
                stage.print_centred(21, &stage.fill("inn_delete_sure", &[&name]));
                if stage.yes_no().await {
                    return stage.game.delete_character(slot);
                }
            }
        }
    }
}
